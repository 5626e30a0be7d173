//! The speaker. A tune is handed to the stub, whose timer interrupt plays it.

use core::time::Duration;

use super::machine::{self, STUB};
use super::timer::BEAT;
use crate::pc::speaker::Tone;
use crate::prelude::*;

const CONTROL: u16 = 0x61;
/// The bits of that port that join the timer to the speaker.
const CONNECTED: u8 = 0b11;
const SILENCE: u16 = 0;

/// Starts the tones now, in place of what is playing.
pub fn play(tones: &[Tone]) {
    let Some(first) = tones.first() else { return };
    let beat_of = |time: Duration| (time.saturating_sub(first.at).as_nanos() / BEAT.as_nanos()) as u16;
    let (mut notes, mut reached) = (Vec::new(), 0);
    for tone in tones {
        for (divisor, until) in [(SILENCE, beat_of(tone.at)), (tone.divisor, beat_of(tone.end()))] {
            if until > reached {
                notes.push([divisor, until - reached]);
                reached = until;
            }
        }
    }
    notes.truncate(usize::from(STUB.most_notes) - 1);
    notes.push([SILENCE, 0]);
    let bytes: Vec<u8> = notes.into_iter().flatten().flat_map(u16::to_le_bytes).collect();

    // A countdown from 0 takes minutes, which keeps the interrupt off the notes while they change.
    machine::write_word(STUB.address(STUB.beats_to_next_note), 0);
    machine::write(STUB.address(STUB.tune), &bytes);
    machine::write_word(STUB.address(STUB.next_note), STUB.tune);
    machine::write_word(STUB.address(STUB.beats_to_next_note), 1);
}

pub fn silence() {
    machine::port_out(CONTROL, machine::port_in(CONTROL) & !CONNECTED);
}
