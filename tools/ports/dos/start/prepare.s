# The stub's first steps in real mode, and what both ways into protected mode share.

# Bits 12 to 15 of the flags are always set on an 8088, and always clear on a 286 in real mode.
check_processor:
    mov $needs_386, %si
    pushf
    mov $0x7000, %ax
    push %ax
    popf
    pushf
    pop %ax
    popf
    test $0x8000, %ax
    jnz 1f
    test $0x7000, %ax
    jz 1f
    ret
1:  jmp refuse

check_dos:
    mov $0x30, %ah                      # the version
    int $0x21
    xchg %al, %ah
    mov $needs_newer_dos, %si
    cmp $0x031E, %ax                    # 3.30
    jb refuse
    ret

check_vga:
    mov $0x1A00, %ax                    # which display? Older adapters do not answer
    int $0x10
    mov $needs_vga, %si
    cmp $0x1A, %al
    jne refuse
    sub $7, %bl                         # 7 and 8 are a VGA with a monochrome or a colour monitor
    cmp $1, %bl
    ja refuse
    ret

note_start_time:
    push $0
    pop %es
    mov %es:BIOS_TICKS, %eax
    mov %eax, start_ticks
    ret

# DOS puts both handlers back when the program ends.
catch_dos_prompts:
    mov $0x2523, %ax
    mov $on_control_c, %dx
    int $0x21
    mov $0x2524, %ax
    mov $on_critical_error, %dx
    int $0x21
    ret

# DOS would end the program on the spot, with the devices as they are.
on_control_c:
    iret

# DOS would ask "Abort, Retry, Fail?". This notes the cause, which is in DI, and answers Fail.
on_critical_error:
    mov %di, %cs:critical_error
    mov $3, %al
    iret

# The program's path comes after the environment's variables, which end with two zeros, and a count.
open_own_file:
    mov psp_segment, %es
    mov %es:PSP_ENVIRONMENT, %es
    xor %di, %di
1:  cmpw $0, %es:(%di)
    je 2f
    inc %di
    jmp 1b
2:  lea 4(%di), %dx
    mov %dx, own_path
    mov %es, own_path + 2

    push %ds
    push %es
    pop %ds
    mov $0x3D00, %ax                    # open for reading
    int $0x21
    pop %ds
    mov $cannot_read, %si
    jc refuse
    mov %ax, own_file
    ret

# Writes the base address EAX into the segment descriptor at DI, which keeps it in three pieces.
set_base:
    mov %ax, 2(%di)
    ror $16, %eax
    mov %al, 4(%di)
    mov %ah, 7(%di)
    ror $16, %eax
    ret

# Makes the program's two segments begin at the address EAX.
place_program:
    mov $program_code_descriptor, %di
    call set_base
    mov $program_data_descriptor, %di
    jmp set_base

# A PC of 4 MB has no extended memory to spare, so the stack goes in the first megabyte: at the top of BX
# paragraphs from the segment AX. That is below the program's data segment, which therefore gets all 4 GB: its
# addresses then wrap around to there.
use_low_stack:
    movzwl %ax, %eax
    movzwl %bx, %ebx
    add %ebx, %eax
    shl $4, %eax
    mov %eax, program_stack
    shl $4, %ebx
    sub $STACK_SIZE, %ebx
    mov %ebx, spare_size
    movw $0xFFFF, program_data_descriptor
    orb $0x0F, program_data_descriptor + 6
    ret
