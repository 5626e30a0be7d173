# The stub: the only part of ABALONE.EXE that DOS loads. Read this file first.
#
# DOS runs 16-bit code in the first megabyte, in the processor's real mode. The program is 32-bit code that needs
# more memory than that, and so protected mode. The stub takes it there in four steps:
#
#   1. It checks itself and the machine, and opens its own file (prepare.s).
#   2. It takes a block of extended memory and enters protected mode: through a DPMI host if there is one
#      (dpmi.s), and otherwise by itself (raw.s, memory.s).
#   3. It reads the rest of the file into the block (load.s), and unpacks the program there (unpack.s).
#   4. It jumps to the program (program.s), and stays behind to call DOS and the BIOS for it.
#
# The program's segments begin at the block, so its addresses need no adjusting, wherever the block lies.
# The syntax is AT&T's: the source comes before the destination, and `$` marks a constant.

.section .stub, "awx"
.code16
.globl start

.set BUFFER_SIZE, 16384
.set STUB_STACK_SIZE, 2048
# Powers of two. At 9,600 baud, the first holds what arrives in eight seconds.
.set RECEIVE_RING_SIZE, 8192
.set TRANSMIT_RING_SIZE, 1024
.set SPARE_PARAGRAPHS, (BUFFER_SIZE + STUB_STACK_SIZE + RECEIVE_RING_SIZE + TRANSMIT_RING_SIZE) / 16
.set HEADER_PARAGRAPHS, 2
.set PSP_COMMAND_LENGTH, 0x80
.set PSP_ENVIRONMENT, 0x2C
.set BIOS_TICKS, 0x46C

# DOS does not load this header. The segments start that much lower, so that an address is a place in the file.
    .ascii "MZ"
    .word 0, STUB_SECTORS               # what DOS loads: whole sectors
    .word 0                             # nothing to relocate
    .word HEADER_PARAGRAPHS
    .word SPARE_PARAGRAPHS              # the least memory beyond that
    .word SPARE_PARAGRAPHS              # and the most
    .word -HEADER_PARAGRAPHS, stub_stack_top
    .word 0                             # no checksum
    .word start, -HEADER_PARAGRAPHS
    .word 0x1C, 0, 0, 0                 # where relocations would be, and padding

# pack.py fills these in, and expects them right after the header.
stub_start:
packed_size:
    .long 0
packed_sums:
    .long 0, 0
    .word 0                             # makes the stub's words add up to zero

# DOS starts here, with ES at the program segment prefix (PSP). Up to the end of `check_processor`, there is no
# instruction that an 8088 lacks.
start:
    push %cs
    pop %ds
    cld
    call check_stub
    mov %cs, stub_segment
    mov %es, psp_segment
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

# DOS runs a file even if it is damaged or cut short. So this comes first, and all that it needs is in the first
# sector. It chooses the language only after the sum, since that changes a variable.
check_stub:
    mov $stub_start, %si
    xor %bx, %bx
1:  lodsw
    add %ax, %bx
    cmp $stub_end, %si
    jb 1b
    call choose_language
    mov $cannot_read, %si
    test %bx, %bx
    jz 2f
    jmp refuse
2:  ret
