# The compiler calls these to copy, fill and compare memory, and there is no C library to provide them.

.globl memcpy, memmove, memset, memcmp

memmove:
    mov 4(%esp), %eax
    sub 8(%esp), %eax
    cmp 12(%esp), %eax
    jb copy_backwards                   # the destination begins inside the source
memcpy:
    mov %esi, %edx
    push %edi
    mov 8(%esp), %edi
    mov 12(%esp), %esi
    mov 16(%esp), %ecx
    mov %edi, %eax
    shr $2, %ecx
    rep movsl
    mov 16(%esp), %ecx
    and $3, %ecx
    rep movsb
    pop %edi
    mov %edx, %esi
    ret

copy_backwards:
    mov %esi, %edx
    push %edi
    mov 8(%esp), %eax
    mov 12(%esp), %esi
    mov 16(%esp), %ecx
    lea -1(%eax, %ecx), %edi
    lea -1(%esi, %ecx), %esi
    std
    rep movsb
    cld
    pop %edi
    mov %edx, %esi
    ret

memset:
    push %edi
    mov 8(%esp), %edi
    movzbl 12(%esp), %eax
    imul $0x01010101, %eax
    mov 16(%esp), %ecx
    shr $2, %ecx
    rep stosl
    mov 16(%esp), %ecx
    and $3, %ecx
    rep stosb
    mov 8(%esp), %eax
    pop %edi
    ret

memcmp:
    mov %esi, %edx
    push %edi
    mov 8(%esp), %esi
    mov 12(%esp), %edi
    mov 16(%esp), %ecx
    xor %eax, %eax                      # which also says "equal", if there is nothing to compare
    repe cmpsb
    je 1f
    sbb %eax, %eax                      # -1 if the first is less
    or $1, %eax
1:  pop %edi
    mov %edx, %esi
    ret
