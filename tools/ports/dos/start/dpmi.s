# Protected mode through a DPMI host, such as Windows or CWSDPMI. Its services are the functions of int 31h.

.set INVALID_OPCODE, 6

# The host's answer is still in the registers: ES:DI enters protected mode, and SI is the memory that it wants.
enter_by_dpmi:
    mov %di, dpmi_entry
    mov %es, dpmi_entry + 2
    mov %si, %bx
    mov $dpmi_refuses, %si
    test %bx, %bx
    jz 1f
    mov $0x48, %ah                      # allocate BX paragraphs
    int $0x21
    jc refuse
    mov %ax, %es
1:  mov $1, %ax                         # as a 32-bit program
    lcallw *dpmi_entry
    jc refuse

    # This is protected mode. CS, DS and SS still show the stub.
    movb $1, has_dpmi
    mov %cs, stub_code
    mov %ds, stub_data
    push %ds
    pop %es

    call take_dpmi_memory
    call place_program

    mov $program_code_descriptor, %edi
    call make_selector
    mov %bx, program_code
    mov $program_data_descriptor, %edi
    call make_selector
    mov %bx, program_data
    mov $low_memory_descriptor, %edi
    call make_selector
    mov %bx, low_memory

    mov program_data, %ss
    mov program_stack, %esp
    call catch_exceptions
    jmp load_program

# Returns the block's address in EAX. The stack is in the block if there is room, since some hosts allow no
# segment of 4 GB.
take_dpmi_memory:
    mov $DPMI_STACK_TOP, %ebx
    mov %ebx, program_stack
    call allocate_block
    jnc 1f
    mov $0x0100, %ax                    # allocate BX paragraphs of the memory of DOS
    mov $STACK_PARAGRAPHS, %bx
    int $0x31
    mov $needs_memory, %si
    jc refuse_in_protected_mode
    mov $STACK_PARAGRAPHS, %bx
    call use_low_stack
    mov $HEAP_END, %ebx
    call allocate_block
    mov $needs_memory, %si
    jc refuse_in_protected_mode
    sub %eax, program_stack             # as the program sees it, from the start of its block
1:  ret

# Asks for EBX bytes. It returns their address in EAX, or sets the carry flag.
allocate_block:
    mov $0x0501, %ax                    # the size, and then the address, are in BX:CX
    mov %bx, %cx
    shr $16, %ebx
    int $0x31
    push %bx
    push %cx
    popl %eax
    ret

# Hands the descriptor at ES:EDI to the host, and returns its selector in BX.
make_selector:
    mov $dpmi_refuses, %si
    mov %cs, %ax                        # it must have our privilege level, which is in the low bits of CS
    and $3, %al
    shl $5, %al
    or %al, 5(%di)
    mov $0x0000, %ax                    # allocate CX descriptors
    mov $1, %cx
    int $0x31
    jc refuse_in_protected_mode
    mov %ax, %bx
    mov $0x000C, %ax                    # set a descriptor
    int $0x31
    jc refuse_in_protected_mode
    ret

# From the invalid opcode to the page fault. Those before it are the debugger's, or never raised by Rust.
catch_exceptions:
    mov $INVALID_OPCODE, %bl
1:  mov $0x0203, %ax                    # set the handler of exception BL to CX:EDX
    mov program_code, %cx
    mov $on_dpmi_exception, %edx
    int $0x31
    inc %bl
    cmp $14, %bl
    jbe 1b
    ret

dpmi_entry:
    .long 0
