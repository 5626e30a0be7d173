# The timer's interrupt, in real mode. It counts the time and plays the tune, so that neither waits for a search
# or a floppy. src/host/dos/timer.rs installs it, and speeds the timer up by this much:
.set BEATS_A_BIOS_TICK, 32

.set TIMER_CHANNEL_2, 0x42
.set TIMER_MODE, 0x43
.set SPEAKER_CONTROL, 0x61
.set MOST_NOTES, 64

on_timer:
    incl %cs:beats
    decw %cs:beats_to_next_note
    jnz 1f
    call start_note
1:  testb $BEATS_A_BIOS_TICK - 1, %cs:beats
    jz 2f
    push %ax
    mov $0x20, %al                      # end of interrupt
    out %al, $INTERRUPT_CONTROLLER
    pop %ax
    iret
2:  ljmpw *%cs:bios_timer               # which keeps the time of day, and ends the interrupt itself

# A note is a divisor for the timer, or 0 for silence, and a length in beats. One of no length ends the tune.
start_note:
    pusha
    mov %cs:next_note, %bx
    mov %cs:(%bx), %dx
    mov %cs:2(%bx), %cx
    mov %cx, %cs:beats_to_next_note
    jcxz 1f
    addw $4, %cs:next_note
1:  in $SPEAKER_CONTROL, %al
    and $0xFC, %al                      # the two low bits join the timer to the speaker
    test %dx, %dx
    jz 2f
    push %ax
    mov $0xB6, %al                      # channel 2: a square wave, whose divisor follows
    out %al, $TIMER_MODE
    mov %dl, %al
    out %al, $TIMER_CHANNEL_2
    mov %dh, %al
    out %al, $TIMER_CHANNEL_2
    pop %ax
    or $3, %al
2:  out %al, $SPEAKER_CONTROL
    popa
    ret

.balign 4
beats:
    .long 0
bios_timer:
    .long 0
next_note:
    .word tune
beats_to_next_note:
    .word 0
tune:
    .space MOST_NOTES * 4
