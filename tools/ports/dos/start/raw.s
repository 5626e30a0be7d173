# Protected mode with no host. DOS, the BIOS and the drivers run only in real mode, so the stub goes back there
# for each call to them and for each hardware interrupt.

# A selector is the place of a descriptor in the table of data.s.
.set STUB_CODE, 0x08
.set STUB_DATA, 0x10
.set PROGRAM_CODE, 0x18
.set PROGRAM_DATA, 0x20
.set LOW_MEMORY, 0x28

# The second interrupt controller ends at vector 77h.
.set VECTORS, 0x78
.set ENTRY_SIZE, 8
.set INTERRUPT_CONTROLLER, 0x20

enter_by_ourselves:
    smsw %ax                            # protected mode already? Then EMM386 or its like owns the processor
    mov $needs_dpmi, %si
    test $1, %al
    jnz refuse

    mov $0x48, %ah                      # allocate BX paragraphs: this fails, and says how many there are
    mov $0xFFFF, %bx
    int $0x21
    mov $needs_low_memory, %si
    cmp $STACK_PARAGRAPHS, %bx
    jb refuse
    push %bx
    mov $0x48, %ah
    int $0x21
    pop %bx
    jc refuse
    call use_low_stack

    call take_memory
    sub %eax, program_stack             # as the program sees it, from the start of its block
    call place_program
    call prepare_tables
    call to_protected_mode
    sti
    jmp load_program

# The processor wants plain addresses, which depend on where DOS has put the stub.
prepare_tables:
    mov %cs, real_mode_entry + 2
    movzwl stub_segment, %eax
    shl $4, %eax
    add %eax, descriptor_table_register + 2
    add %eax, gate_table_register + 2
    mov $stub_code_descriptor, %di
    call set_base
    mov $stub_data_descriptor, %di
    jmp set_base

# Both switches change stacks, so they keep their return address in BP. They leave interrupts off, and DS at
# the stub. They destroy EAX.
to_protected_mode:
    cli
    pop %bp
    lgdtl %cs:descriptor_table_register
    lidtl %cs:gate_table_register
    mov %cr0, %eax
    or $1, %al
    mov %eax, %cr0
    ljmpw $STUB_CODE, $1f
1:  mov $STUB_DATA, %ax
    mov %ax, %ds
    mov %ax, %es
    mov %ax, %fs
    mov %ax, %gs
    mov $PROGRAM_DATA, %ax
    mov %ax, %ss
    mov program_stack, %esp
    jmp *%bp

to_real_mode:
    cli
    pop %bp
    mov $STUB_DATA, %ax                 # a segment keeps its size in real mode, so give each one 64K
    mov %ax, %ds
    mov %ax, %es
    mov %ax, %fs
    mov %ax, %gs
    mov %esp, program_stack
    mov %ax, %ss
    mov $stub_stack_top, %esp
    mov %cr0, %eax
    and $0xFE, %al
    mov %eax, %cr0
    ljmpw *real_mode_entry
in_real_mode:
    mov %cs, %ax
    mov %ax, %ds
    mov %ax, %ss
    lidtl vector_table_register
    jmp *%bp

# Notes where the real-mode handler of interrupt BL is. It is for real mode.
find_handler:
    push $0
    pop %es
    movzbw %bl, %bx
    shl $2, %bx
    mov %es:(%bx), %eax
    mov %eax, handler
    ret

# As `real_mode_interrupt`, with the registers in `registers`. It destroys all of the processor's own.
raw_interrupt:
    call to_real_mode
    call find_handler
    mov $registers, %sp                 # they lie in the order that POPAD wants
    popal
    pop %es                             # skips the flags
    pop %es
    pop %ds
    mov $stub_stack_top, %sp
    pushw $0x0202                       # what INT does: the flags, with interrupts on, and a far call
    lcallw *%cs:handler
    cli
    mov $registers + REGISTERS_SIZE, %sp
    push %ds
    push %es
    pushf
    pushal
    mov $stub_stack_top, %sp
    call to_protected_mode
    cld
    sti
    ret

# Each vector has an entry that pushes its number.
.balign ENTRY_SIZE
interrupt_entries:
.set vector, 0
.rept VECTORS
    pushl $vector
    jmp on_interrupt
    .balign ENTRY_SIZE
    .set vector, vector + 1
.endr

# The PC puts its first eight hardware interrupts on vectors 8 to 15, where the processor has exceptions too.
# Only the interrupt controller can tell which it was.
on_interrupt:
    pushal
    mov 32(%esp), %bx
    cmp $8, %bx
    jb on_exception
    cmp $15, %bx
    jae on_hardware_interrupt
    mov $0x0B, %al                      # which interrupts are being served?
    out %al, $INTERRUPT_CONTROLLER
    in $INTERRUPT_CONTROLLER, %al
    mov %al, %dl
    mov $0x0A, %al                      # back to the register that others expect to read
    out %al, $INTERRUPT_CONTROLLER
    lea -8(%bx), %cx
    bt %cx, %dx
    jc on_hardware_interrupt
    popal
    add $8, %esp                        # the vector, and the error code that these exceptions have
    ljmpl $PROGRAM_CODE, $on_fault

on_exception:
    popal
    add $4, %esp
    ljmpl $PROGRAM_CODE, $on_fault

on_hardware_interrupt:
    push %ds
    push %es
    push %fs
    push %gs
    cld
    call to_real_mode
    call find_handler
    pushf
    lcallw *handler
    call to_protected_mode
    pop %gs
    pop %fs
    pop %es
    pop %ds
    popal
    add $4, %esp
    iretl

# Ends the program with the code in BL.
raw_exit:
    call to_real_mode
    sti
    push %bx
    call release_memory
    pop %ax
    mov $0x4C, %ah
    int $0x21

.balign 8
gate_table:
.set vector, 0
.rept VECTORS
    .word interrupt_entries + vector * ENTRY_SIZE, STUB_CODE
    .word 0x8E00, 0                     # a 32-bit gate that turns interrupts off
    .set vector, vector + 1
.endr

# The last byte of a table, and its address.
descriptor_table_register:
    .word descriptor_table_end - descriptor_table - 1
    .long descriptor_table
gate_table_register:
    .word VECTORS * 8 - 1
    .long gate_table
vector_table_register:
    .word 256 * 4 - 1
    .long 0

real_mode_entry:
    .word in_real_mode, 0
handler:
    .long 0
