# What the stub says when the program cannot run: one line, with what to do.

# French, unless a word of the command line is "en", as in --lang en, --lang=en or /lang:en. ES is at the PSP.
choose_language:
    mov $PSP_COMMAND_LENGTH, %di
    xor %cx, %cx
    mov %es:(%di), %cl
    jcxz 3f
1:  inc %di
    mov %es:1(%di), %ax
    or $0x2020, %ax                     # in lower case
    cmp $0x6E65, %ax                    # "en"
    jne 2f
    cmpb $'A', %es:(%di)                # with no letter before it
    jae 2f
    cmpb $' ', %es:3(%di)               # and nothing after
    ja 2f
    movb $1, is_english
2:  loop 1b
3:  ret

# From the message at SI to its text in the chosen language, at DX.
translate:
    cmpb $0, is_english
    je 2f
1:  lodsb
    cmp $'$', %al
    jne 1b
2:  mov %si, %dx
    ret

# Prints the message at SI, and ends. It is for real mode.
refuse:
    call translate
    mov $0x09, %ah
    int $0x21
    mov $0x4C01, %ax
    int $0x21

is_english:
    .byte 0

# DOS prints up to a dollar sign. In code page 437, \202 is an e with an acute accent.
cannot_read:
    .ascii "ABALONE.EXE est incomplet ou endommag\202 : copiez-le de nouveau.\r\n$"
    .ascii "ABALONE.EXE is incomplete or damaged: copy it again.\r\n$"
needs_386:
    .ascii "ABALONE demande un processeur 386 ou mieux : lancez-le sur un autre PC.\r\n$"
    .ascii "ABALONE needs a 386 processor or better: run it on another PC.\r\n$"
needs_newer_dos:
    .ascii "ABALONE demande DOS 3.3 ou mieux : d\202marrez sur un DOS plus r\202cent.\r\n$"
    .ascii "ABALONE needs DOS 3.3 or later: start the PC from a newer DOS.\r\n$"
needs_vga:
    .ascii "ABALONE demande une carte VGA : installez-en une, ou changez de PC.\r\n$"
    .ascii "ABALONE needs a VGA adapter: fit one, or run it on another PC.\r\n$"
needs_memory:
    .ascii "M\202moire insuffisante : il faut un PC de 4 Mo, sans SMARTDRV ni RAMDRIVE.\r\n$"
    .ascii "Not enough memory: use a PC with 4 MB, and remove SMARTDRV and RAMDRIVE.\r\n$"
needs_low_memory:
    .ascii "Il faut 480 Ko libres sous les 640 Ko : retirez des programmes r\202sidents.\r\n$"
    .ascii "ABALONE needs 480 KB free below 640 KB: remove some resident programs.\r\n$"
needs_a20:
    .ascii "La m\202moire \202tendue ne r\202pond pas : ajoutez HIMEM.SYS dans CONFIG.SYS.\r\n$"
    .ascii "Extended memory does not answer: add HIMEM.SYS to CONFIG.SYS.\r\n$"
needs_dpmi:
    .ascii "EMM386 est actif : retirez-le de CONFIG.SYS, ou lancez d'abord CWSDPMI -p.\r\n$"
    .ascii "EMM386 is active: remove it from CONFIG.SYS, or run CWSDPMI -p first.\r\n$"
dpmi_refuses:
    .ascii "Le serveur DPMI refuse ce programme 32 bits : red\202marrez sans lui.\r\n$"
    .ascii "The DPMI host refuses this 32-bit program: start the PC without it.\r\n$"
