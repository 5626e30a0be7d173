# Extended memory where there is no DPMI host: from an XMS driver such as HIMEM.SYS, or else from the BIOS.
#
# It can be reached only while address line 20 is on. A PC starts with that line off, so that addresses past
# the first megabyte wrap around as they did on the 8088.

.set KEYBOARD_DATA, 0x60
.set KEYBOARD_COMMAND, 0x64
.set SYSTEM_CONTROL, 0x92

# Returns the block's address in EAX, or refuses to go on.
take_memory:
    mov $0x4300, %ax                    # is there an XMS driver?
    int $0x2F
    cmp $0x80, %al
    jne take_bios_memory

    mov $0x4310, %ax                    # where is it?
    int $0x2F
    mov %bx, xms_driver
    mov %es, xms_driver + 2
    mov $0x09, %ah                      # allocate DX KiB
    mov $BLOCK_KIB, %dx
    lcallw *xms_driver
    mov $needs_memory, %si
    test %ax, %ax
    jz refuse
    mov %dx, xms_block
    mov $0x05, %ah                      # turn line 20 on
    lcallw *xms_driver
    mov $0x0C, %ah                      # lock the block, which gives its address in DX:BX
    mov xms_block, %dx
    lcallw *xms_driver
    test %ax, %ax
    jz 1f
    mov %dx, %ax
    shl $16, %eax
    mov %bx, %ax
    ret
1:  call release_memory
    mov $needs_memory, %si
    jmp refuse

# Takes the top of extended memory, since RAM disks of that time fill it from the bottom.
take_bios_memory:
    mov $0x88, %ah                      # how many KiB are there above the first megabyte?
    int $0x15
    mov $needs_memory, %si
    jc refuse
    sub $BLOCK_KIB, %ax
    jb refuse
    push %ax
    call turn_a20_on
    pop %ax
    movzwl %ax, %eax
    add $1024, %eax
    shl $10, %eax
    ret

release_memory:
    cmpl $0, xms_driver
    je restore_a20
    mov $0x0D, %ah                      # unlock
    mov xms_block, %dx
    lcallw *xms_driver
    mov $0x0A, %ah                      # free
    mov xms_block, %dx
    lcallw *xms_driver
    mov $0x06, %ah                      # we no longer need line 20
    lcallw *xms_driver
    ret

# Most PCs switch the line through the keyboard controller, and the PS/2 through a port of its own.
turn_a20_on:
    call wait_for_a20
    jne 1f
    movb $1, was_a20_off
    mov $0xDF, %bl
    call write_controller_port
    call wait_for_a20
    jne 1f
    in $SYSTEM_CONTROL, %al
    or $2, %al
    and $0xFE, %al                      # bit 0 would reset the PC
    out %al, $SYSTEM_CONTROL
    call wait_for_a20
    mov $needs_a20, %si
    je refuse
1:  ret

restore_a20:
    cmpb $0, was_a20_off
    je 1f
    mov $0xDD, %bl
    call write_controller_port
1:  ret

# Clears the zero flag once the line is on: a word of ours then differs from the word one megabyte above it.
wait_for_a20:
    push $0
    pop %fs
    push $0xFFFF
    pop %gs
    mov $0x1000, %cx                    # tries, since the controller takes its time
    cli
1:  mov %fs:0, %ax
    cmp %gs:0x10, %ax
    jne 2f
    notw %fs:0                          # they may be equal by chance
    mov %fs:0, %ax
    cmp %gs:0x10, %ax
    notw %fs:0
    loope 1b
2:  sti
    ret

# Writes BL to the keyboard controller's output port, whose bit 1 is line 20.
write_controller_port:
    cli
    call wait_for_controller
    mov $0xD1, %al
    out %al, $KEYBOARD_COMMAND
    call wait_for_controller
    mov %bl, %al
    out %al, $KEYBOARD_DATA
    call wait_for_controller
    sti
    ret

wait_for_controller:
    xor %cx, %cx                        # 65,536 tries
1:  in $KEYBOARD_COMMAND, %al
    test $2, %al                        # is it still busy with the last byte?
    loopnz 1b
    ret

xms_driver:
    .long 0
xms_block:
    .word 0
was_a20_off:
    .byte 0
