//! Keeps a key or a click that was meant for one picture from acting on the next.

use core::time::Duration;

use crate::pc::keyboard::Keystroke;
use crate::pc::mouse::Pointer;

/// The longest double click, as Windows counts it.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A PC's keyboard repeats a key every 92 ms, and today's keyboards are faster. Fingers are slower.
const TYPEMATIC_GAP: Duration = Duration::from_millis(110);
/// How long a result stays before a key can accept it.
const GLANCE: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Guard {
    /// The action of the key that is down, if that may repeat.
    held: Option<&'static str>,
    last_click: Option<(Pointer, Duration)>,
    has_moved_on: bool,
    /// Whether it has moved on by a move, and by nothing since.
    awaits_reply: bool,
    result_stays_until: Duration,
    last_key: Option<Keystroke>,
    /// How often in a row it has come.
    key_count: u32,
    last_key_at: Duration,
}

impl Guard {
    /// Says that the picture now asks for something else: it is another screen, or another turn.
    pub fn move_on(&mut self) {
        self.held = None;
        self.has_moved_on = true;
        self.awaits_reply = false;
    }

    /// Says that the player has made a move.
    pub fn end_turn(&mut self) {
        self.move_on();
        self.awaits_reply = true;
    }

    /// Says that the other side has moved. If that answers the player's move, the next click answers it in turn.
    pub fn note_reply(&mut self) {
        if self.awaits_reply {
            self.last_click = None;
        }
    }

    /// Says that a result has just appeared, which one Enter too many must not skip.
    pub fn show_result(&mut self, now: Duration) {
        self.result_stays_until = now + GLANCE;
    }

    /// When a result that has just appeared can be accepted.
    pub fn busy_until(&self, now: Duration) -> Option<Duration> {
        (now < self.result_stays_until).then_some(self.result_stays_until)
    }

    /// Says that a key has gone down, with the action that it may repeat.
    pub fn note_key(&mut self, repeated_action: Option<&'static str>) {
        self.last_click = None;
        self.held = repeated_action;
    }

    /// Whether the key that is down may do this action again.
    pub fn is_held(&self, action: &str) -> bool {
        self.held == Some(action)
    }

    /// The second half of a double click acts only if the first has left the picture asking for the same.
    pub fn admits_click(&mut self, pointer: Pointer, now: Duration) -> bool {
        let is_second_half = self.last_click.is_some_and(|(first, at)| {
            let distance = first.column.abs_diff(pointer.column).max(first.row.abs_diff(pointer.row));
            distance <= 1 && now < at + DOUBLE_CLICK
        });
        if is_second_half && self.has_moved_on {
            return false;
        }
        self.last_click = Some((pointer, now));
        self.has_moved_on = false;
        true
    }

    /// For a keyboard that does not say when a key is let go. The first repeat comes after a long pause, and
    /// cannot be told from a second press.
    pub fn looks_repeated(&mut self, key: Keystroke, now: Duration) -> bool {
        self.key_count = if self.last_key == Some(key) { self.key_count.saturating_add(1) } else { 1 };
        self.last_key = Some(key);
        let gap = now.saturating_sub(self.last_key_at);
        self.last_key_at = now;
        self.key_count > 2 && gap < TYPEMATIC_GAP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_looks_repeated_from_its_third_time_at_a_typematic_rate() {
        let repeats = |times: &[u64]| {
            let (mut guard, key) =
                (Guard::default(), Keystroke { scan: 0x37, character: b'*', typed: Some('*') });
            Vec::from_iter(times.iter().map(|&time| guard.looks_repeated(key, Duration::from_millis(time))))
        };
        assert_eq!(repeats(&[0, 500, 592, 684]), [false, false, true, true]);
        assert_eq!(repeats(&[0, 60, 220, 380]), [false; 4]);
    }
}
