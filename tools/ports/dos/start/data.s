# The stub's variables.

# A descriptor gives a segment's last address, its base, and its kind. `set_base` fills in the bases.
.balign 8
descriptor_table:
    .quad 0
stub_code_descriptor:
    .word 0xFFFF, 0, 0x9A00, 0x0000     # 16-bit code
stub_data_descriptor:
    .word 0xFFFF, 0, 0x9200, 0x0000     # 16-bit data
program_code_descriptor:
    .word DPMI_LAST_PAGE, 0, 0x9A00, 0x00C0   # 32-bit code, counted in pages of 4K
program_data_descriptor:
    .word DPMI_LAST_PAGE, 0, 0x9200, 0x00C0   # 32-bit data
low_memory_descriptor:
    .word 0x010F, 0, 0x9200, 0x00C0     # all that real mode can reach: the BIOS's data, the buffer, the screen
descriptor_table_end:

# src/host/dos/machine.rs reads these, in this order.
.globl DOS_STUB
.balign 4
DOS_STUB:
start_ticks:
    .long 0
stack_size:
    .long STACK_SIZE
own_path:
    .word 0, 0
psp_segment:
    .word 0
stub_segment:
    .word 0
    .word buffer, BUFFER_SIZE
    .word critical_error
    .word on_timer, bios_timer, beats
    .word tune, MOST_NOTES, next_note, beats_to_next_note
    .word on_serial, uart_base
    .word receive_ring, RECEIVE_RING_SIZE, receive_head, receive_tail
    .word transmit_ring, TRANSMIT_RING_SIZE, transmit_head, transmit_tail

# Selectors. A DPMI host gives others in place of these.
program_entry:
    .long unpack_program
program_code:
    .word PROGRAM_CODE
interrupt_entry:
    .long interrupt_for_program
stub_code:
    .word STUB_CODE
stub_data:
    .word STUB_DATA
program_data:
    .word PROGRAM_DATA
low_memory:
    .word LOW_MEMORY
# The bytes that are free below the stack.
spare_size:
    .long DPMI_SPARE_SIZE
has_dpmi:
    .byte 0

.balign 4
program_stack:
    .long 0
own_file:
    .word 0
critical_error:
    .word 0
# An interrupt that cannot be masked may come while the stack is at `registers`.
    .space 64
registers:
    .space 52

# DOS loads the file up to here, and gives the rest as it finds it. The rest takes no room in the block.
.balign 512
.globl stub_end
stub_end:
.set buffer, stub_end
.set receive_ring, buffer + BUFFER_SIZE
.set transmit_ring, receive_ring + RECEIVE_RING_SIZE
.set stub_stack_top, transmit_ring + TRANSMIT_RING_SIZE + STUB_STACK_SIZE
