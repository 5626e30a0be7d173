/* An address is a place in the block of extended memory, and in the image that pack.py makes ABALONE.EXE from. */
ENTRY(start)

STACK_SIZE = 448K;
/* The hash table of `master` needs 800K of it. With less, that level would not play the desktop's moves. */
HEAP_SIZE = 1130K;
/* More heap lies below the stack: this much from a DPMI host, or else what DOS has left. */
DPMI_SPARE_SIZE = 256K;

SECTIONS {
    .stub 0 : { KEEP(*(.stub)) }
    .text : { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }
    /* The byte makes sure that the image reaches this far. */
    .data : { *(.data .data.*) *(.got .got.*) BYTE(0) }
    IMAGE_SIZE = .;
    /* The image overwrites its packed form as it grows. LZ4 needs a lead of one byte in 255 for that to be safe. */
    PACKED_END = ALIGN(IMAGE_SIZE + IMAGE_SIZE / 255 + 32, 4);

    .bss (NOLOAD) : { *(.bss .bss.*) }
    HEAP_START = .;
    HEAP_END = ALIGN(HEAP_START + HEAP_SIZE, 4K);
    /* Only a DPMI host with memory to spare puts the stack here: see use_low_stack in stub.s. */
    DPMI_STACK_TOP = HEAP_END + DPMI_SPARE_SIZE + STACK_SIZE;

    /DISCARD/ : { *(.eh_frame* .comment .note*) }
}

/* The same sizes in the units that DOS, XMS and the processor want. */
HEAP_BYTES = HEAP_END - HEAP_START;
STUB_SECTORS = ABSOLUTE(stub_end) / 512;
STACK_PARAGRAPHS = STACK_SIZE / 16;
BLOCK_KIB = HEAP_END / 1K;
DPMI_LAST_PAGE = DPMI_STACK_TOP / 4K - 1;
