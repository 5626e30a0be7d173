# Unpacks the program, which is one block of LZ4. This is 32-bit code, and runs in the block's copy of the stub.
#
# LZ4 is a series of sequences. Each has a token, some bytes to take as they are, and the distance back to a
# match: bytes to copy from what has been unpacked. The token's two halves are the lengths of both.

.set SHORTEST_MATCH, 4
.set LONG_LENGTH, 15

.code32

# The stub has checked the sums, so no length or distance needs checking here.
unpack_program:
    push %es
    pop %ds
    mov $PACKED_END, %esi
    sub packed_size, %esi
    mov $stub_end, %edi
    xor %eax, %eax
next_sequence:
    movzbl (%esi), %ebx
    inc %esi
    mov %ebx, %ecx
    shr $4, %ecx
    jz copy_match
    cmp $LONG_LENGTH, %ecx
    jne 1f
    call extend_length
1:  rep movsb
    cmp $IMAGE_SIZE, %edi               # the last sequence has no match
    jae enter_program

copy_match:
    movzwl (%esi), %edx
    add $2, %esi
    and $0x0F, %ebx
    lea SHORTEST_MATCH(%ebx), %ecx
    cmp $LONG_LENGTH, %ebx
    jne 1f
    call extend_length
1:  mov %esi, %ebx
    mov %edi, %esi
    sub %edx, %esi
    rep movsb                           # byte by byte, since a match may run into its own copy
    mov %ebx, %esi
    jmp next_sequence

# A long length goes on in the next bytes, up to one that is not 255. They are added to ECX.
extend_length:
    lodsb
    add %eax, %ecx
    cmp $255, %al
    je extend_length
    ret

.code16
