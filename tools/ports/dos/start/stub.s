# The stub: the only part of ABALONE.EXE that DOS loads. Read this file first.
#
# DOS runs 16-bit code in the first megabyte, in the processor's real mode. The program is 32-bit code that needs
# more memory than that, and so protected mode. The stub takes it there in four steps:
#
#   1. It checks the machine, and opens its own file.
#   2. It takes a block of extended memory and enters protected mode: through a DPMI host if there is one
#      (dpmi.s), and otherwise by itself (raw.s, memory.s).
#   3. It reads the whole file into the block (load.s).
#   4. It jumps to the program (program.s), and stays behind to call DOS and the BIOS for it.
#
# The program's segments begin at the block, so its addresses need no adjusting, wherever the block lies.
# The syntax is AT&T's: the source comes before the destination, and `$` marks a constant.

.section .stub, "awx"
.code16
.globl start

.set BUFFER_SIZE, 16384
.set HEADER_PARAGRAPHS, 2
.set PSP_COMMAND_LENGTH, 0x80
.set PSP_ENVIRONMENT, 0x2C
.set BIOS_TICKS, 0x46C

# DOS does not load this header. The segments start that much lower, so that an address is a place in the file.
    .ascii "MZ"
    .word 0, STUB_SECTORS               # what DOS loads: whole sectors
    .word 0                             # nothing to relocate
    .word HEADER_PARAGRAPHS
    .word 1, 1                          # the least and the most memory beyond that
    .word -HEADER_PARAGRAPHS, stub_stack_top
    .word 0                             # no checksum
    .word start, -HEADER_PARAGRAPHS
    .word 0x1C, 0, 0, 0                 # where relocations would be, and padding

# DOS starts here, with ES at the program segment prefix (PSP). Up to the end of `check_processor`, and in
# messages.s, there is no instruction that an 8088 lacks.
start:
    push %cs
    pop %ds
    cld
    mov %cs, stub_segment
    mov %es, psp_segment
    call choose_language
    call check_processor
    call check_dos
    call check_vga
    call note_start_time
    call catch_dos_prompts
    call open_own_file

    mov $0x1687, %ax                    # is there a DPMI host?
    int $0x2F
    test %ax, %ax
    jz enter_by_dpmi
    jmp enter_by_ourselves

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
