# The serial port's interrupt, in real mode. It moves bytes between the UART and two rings, so that none waits for
# a picture, a search or a floppy. src/host/dos/uart.rs installs it.

# The UART's registers, from its base. The base itself is RBR to read, and THR to write.
.set IIR, 2
.set LSR, 5
.set IIR_NONE_PENDING, 0x01
.set LSR_DR, 0x01
.set LSR_THRE, 0x20

# The interrupt controller sees only a rising edge, so this must not end while the UART has a cause left.
on_serial:
    push %ax
    push %bx
    push %dx
1:  mov %cs:uart_base, %dx
    add $IIR, %dx
    in %dx, %al
    test $IIR_NONE_PENDING, %al
    jnz 2f
    add $LSR - IIR, %dx
    in %dx, %al
    mov %al, %ah
    sub $LSR, %dx
    call receive_byte
    call transmit_byte
    jmp 1b
2:  mov $0x20, %al                      # end of interrupt
    out %al, $INTERRUPT_CONTROLLER
    pop %dx
    pop %bx
    pop %ax
    iret

# Both take the line's status in AH, and the UART's base in DX. A full ring loses the byte.
receive_byte:
    test $LSR_DR, %ah
    jz 1f
    in %dx, %al
    mov %cs:receive_head, %bx
    mov %al, %cs:receive_ring(%bx)
    inc %bx
    and $RECEIVE_RING_SIZE - 1, %bx
    cmp %cs:receive_tail, %bx
    je 1f
    mov %bx, %cs:receive_head
1:  ret

transmit_byte:
    test $LSR_THRE, %ah
    jz 1f
    mov %cs:transmit_tail, %bx
    cmp %cs:transmit_head, %bx
    je 1f
    mov %cs:transmit_ring(%bx), %al
    out %al, %dx
    inc %bx
    and $TRANSMIT_RING_SIZE - 1, %bx
    mov %bx, %cs:transmit_tail
1:  ret

# Bytes go in at a ring's head and out at its tail. Each of those has one writer, so neither needs a lock.
.balign 2
uart_base:
    .word 0
receive_head:
    .word 0
receive_tail:
    .word 0
transmit_head:
    .word 0
transmit_tail:
    .word 0
