# The stub in protected mode, whichever way it got there: it loads the program, and then serves it.

# The registers of a call to real mode, as DPMI lays them out. src/host/dos/machine.rs has the same.
.set REGISTER_BX, 16
.set REGISTER_DX, 20
.set REGISTER_CX, 24
.set REGISTER_AX, 28
.set REGISTER_FLAGS, 32
.set REGISTER_DS, 36
.set REGISTER_SP, 46
.set REGISTER_SS, 48
.set REGISTERS_SIZE, 38                 # up to DS: the rest is for a DPMI host

# DOS can fill only memory in the first megabyte, so the file goes through the buffer, a piece at a time.
load_program:
    mov own_file, %bx
    mov $0x4200, %ax                    # go to the place CX:DX
    xor %cx, %cx
    mov $stub_end, %dx
    call call_dos

    mov program_data, %es
    mov $PACKED_END, %edi
    sub packed_size, %edi
1:  mov own_file, %bx
    mov $0x3F, %ah                      # read CX bytes
    mov $BUFFER_SIZE, %cx
    mov $buffer, %dx
    call call_dos
    testb $1, registers + REGISTER_FLAGS
    jnz refuse_own_file
    movzwl registers + REGISTER_AX, %ecx
    shr $2, %ecx                        # pack.py makes the size a multiple of four
    jz refuse_own_file
    mov $buffer, %esi
    rep movsl (%esi), %es:(%edi)
    cmp $PACKED_END, %edi
    jb 1b

    mov own_file, %bx
    mov $0x3E, %ah                      # close
    call call_dos
    call check_packed_program

    # The block begins with a copy of the stub, where the program finds its variables and the code that unpacks it.
    mov $stub_start, %esi
    mov %esi, %edi
    mov $stub_end - stub_start, %ecx
    rep movsb (%esi), %es:(%edi)
    ljmpl *program_entry

# Fletcher's two sums, over words of 32 bits: the second notices sectors that have changed places. A CRC goes
# byte by byte, and would take about as long as the unpacking.
check_packed_program:
    mov packed_size, %esi
    neg %esi
    xor %eax, %eax
    xor %edx, %edx
1:  add %es:PACKED_END(%esi), %eax
    add %eax, %edx
    add $4, %esi
    jnz 1b
    cmp packed_sums, %eax
    jne refuse_own_file
    cmp packed_sums + 4, %edx
    jne refuse_own_file
    ret

refuse_own_file:
    mov $cannot_read, %si
    jmp refuse_in_protected_mode

# Int 21h with AX, BX, CX and DX, and DS at the stub. The answer is in `registers`.
call_dos:
    push %es
    pushl %edi
    mov %ax, registers + REGISTER_AX
    mov %bx, registers + REGISTER_BX
    mov %cx, registers + REGISTER_CX
    mov %dx, registers + REGISTER_DX
    movw $0, registers + REGISTER_FLAGS
    mov stub_segment, %ax
    mov %ax, registers + REGISTER_DS
    push %ds
    pop %es
    mov $registers, %edi
    mov $0x21, %bl
    call real_mode_interrupt
    popl %edi
    pop %es
    ret

# Runs interrupt BL in real mode, with the registers at ES:EDI, and leaves its answer there. DS is at the stub.
real_mode_interrupt:
    cmpb $0, has_dpmi
    je 1f
    mov stub_segment, %ax               # the host's own stack may be too small for a BIOS
    mov %ax, %es:REGISTER_SS(%edi)
    movw $stub_stack_top - 128, %es:REGISTER_SP(%edi)
    mov $0x0300, %ax
    xor %bh, %bh
    xor %cx, %cx
    int $0x31
    ret

1:  xor %esi, %esi
2:  mov %es:(%edi, %esi), %ax
    mov %ax, registers(%si)
    add $2, %si
    cmp $REGISTERS_SIZE, %si
    jb 2b
    push %es
    push %fs
    pushl %edi
    call raw_interrupt
    popl %edi
    pop %fs
    pop %es
    mov $registers, %esi
    mov $REGISTERS_SIZE / 2, %ecx
    rep movsw (%esi), %es:(%edi)
    ret

# The program calls this, with DS at the stub.
interrupt_for_program:
    call real_mode_interrupt
    lretl

# Prints the message at SI, and ends.
refuse_in_protected_mode:
    call translate
    mov $0x09, %ah
    call call_dos
    mov $1, %bl

# Ends the program with the code in BL. A DPMI host takes back its memory by itself.
exit:
    cmpb $0, %cs:has_dpmi
    je raw_exit
    mov %bl, %al
    mov $0x4C, %ah
    int $0x21
