# The program's side: its entry, and the few things that Rust cannot say. src/host/dos/machine.rs declares them.
# Arguments are on the stack, a result is in EAX, and EBX, ESI, EDI and EBP are preserved, as in C.

.text
.code32
.globl dos_interrupt, dos_exit, dos_sleep, dos_read_low, dos_write_low, dos_in, dos_out

# DS, ES and SS are the block from here on, and FS is the first megabyte.
enter_program:
    call use_program_segments
    mov $IMAGE_SIZE, %edi               # the variables that start as zero are not in the image
    mov $HEAP_START, %ecx
    sub %edi, %ecx
    xor %eax, %eax
    rep stosb
    mov %esp, %eax
    sub $STACK_SIZE, %eax
    sub spare_size, %eax
    pushl spare_size
    push %eax
    push $HEAP_BYTES
    push $HEAP_START
    call run_program

use_program_segments:
    mov %ss, %eax
    mov %eax, %ds
    mov %eax, %es
    mov low_memory, %fs
    cld
    ret

# dos_interrupt(vector, registers)
dos_interrupt:
    pushal
    mov 36(%esp), %ebx
    mov 40(%esp), %edi
    mov stub_data, %ds
    lcall *%ss:interrupt_entry
    call use_program_segments
    popal
    ret

# dos_exit(code)
dos_exit:
    mov 4(%esp), %ebx
    movzwl stub_code, %eax
    push %eax
    push $exit
    lret

# dos_sleep(): until the next interrupt.
dos_sleep:
    cmpb $0, has_dpmi
    jne 1f
    hlt
    ret
1:  mov $0x1680, %eax                   # only the host may halt: give it the rest of our turn
    int $0x2F
    ret

# dos_read_low(to, address, length) and dos_write_low(address, from, length)
dos_read_low:
    push %ds
    push %fs
    pop %ds
    call copy_low
    pop %ds
    ret
dos_write_low:
    push %es
    push %fs
    pop %es
    call copy_low
    pop %es
    ret

# By words, which is as wide as the bus of most video adapters.
copy_low:
    push %esi
    push %edi
    mov 20(%esp), %edi
    mov 24(%esp), %esi
    mov 28(%esp), %ecx
    shr $1, %ecx
    rep movsw
    adc %ecx, %ecx                      # the odd byte, if any
    rep movsb
    pop %edi
    pop %esi
    ret

# dos_in(port)
dos_in:
    mov 4(%esp), %edx
    xor %eax, %eax
    in %dx, %al
    ret

# dos_out(port, byte)
dos_out:
    mov 4(%esp), %edx
    mov 8(%esp), %eax
    out %al, %dx
    ret

# The processor has refused an instruction, and has pushed the flags and its address.
on_fault:
    pushal
    call use_program_segments
    mov %esp, %ebx
    and $-16, %esp
    sub $12, %esp
    push %ebx
    call handle_fault
    mov %ebx, %esp
    popal
    iret

# A DPMI host calls this on a stack of its own, and then goes on from the state that it has put there.
# Change that state to what `on_fault` would find with no host.
.set STATE_EIP, 20
.set STATE_CS, 24
.set STATE_FLAGS, 28
.set STATE_ESP, 32
.set STATE_SS, 36
on_dpmi_exception:
    push %ds
    push %ebx
    lds STATE_ESP(%esp), %ebx
    sub $12, %ebx
    mov %ebx, STATE_ESP(%esp)
    pushl STATE_EIP(%esp)
    popl (%ebx)
    pushl STATE_CS(%esp)
    popl 4(%ebx)
    pushl STATE_FLAGS(%esp)
    popl 8(%ebx)
    movl $on_fault, STATE_EIP(%esp)
    mov %cs, STATE_CS(%esp)
    pop %ebx
    pop %ds
    lret
