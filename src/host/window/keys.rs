//! From minifb's key callbacks to the keys of the PC. Polling would lose most quick taps.

use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, Key as HostKey, Window};

use crate::pc::keyboard::Key;

pub fn listen(window: &mut Window) -> Receiver<Key> {
    let (keys, receiver) = mpsc::channel();
    window.set_input_callback(Box::new(Listener { keys, echoes: "" }));
    receiver
}

struct Listener {
    keys: Sender<Key>,
    /// One press can fire both callbacks. These are the characters that would only repeat the last key.
    echoes: &'static str,
}

impl InputCallback for Listener {
    fn set_key_state(&mut self, host_key: HostKey, is_down: bool) {
        let key = by_place(host_key).filter(|_| is_down);
        self.echoes = match key {
            Some(Key::Pad(digit)) => &"0123456789"[usize::from(digit)..][..1],
            Some(Key::PadDot) => ".,",
            Some(Key::PadSlash | Key::PadStar | Key::PadMinus | Key::PadPlus) => "/*-+∕×−÷",
            _ => "",
        };
        self.send(key);
    }

    fn add_char(&mut self, code: u32) {
        let echoes = std::mem::take(&mut self.echoes);
        let typed = char::from_u32(code).filter(|&typed| !typed.is_control() && !echoes.contains(typed));
        self.send(typed.map(Key::Character));
    }
}

impl Listener {
    fn send(&self, key: Option<Key>) {
        // The receiver goes only when the program has left.
        key.into_iter().for_each(|key| _ = self.keys.send(key));
    }
}

/// The keys that are told by their place. The others are told by their character, so any layout works.
fn by_place(key: HostKey) -> Option<Key> {
    use HostKey::*;
    let pad = [NumPad0, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9];
    let functions = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
    let index_in = |row: &[HostKey]| row.iter().position(|&each| each == key).map(|index| index as u8);
    Some(match key {
        NumPadDot => Key::PadDot,
        NumPadSlash => Key::PadSlash,
        NumPadAsterisk => Key::PadStar,
        NumPadMinus => Key::PadMinus,
        NumPadPlus => Key::PadPlus,
        NumLock => Key::NumLock,
        Enter | NumPadEnter => Key::Enter,
        Escape => Key::Esc,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Insert => Key::INSERT,
        Delete => Key::Delete,
        Home => Key::HOME,
        End => Key::END,
        PageUp => Key::PAGE_UP,
        PageDown => Key::PAGE_DOWN,
        Up => Key::UP,
        Down => Key::DOWN,
        Left => Key::LEFT,
        Right => Key::RIGHT,
        _ => {
            return index_in(&pad)
                .map(Key::Pad)
                .or(index_in(&functions).map(|index| Key::Function(index + 1)));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_that_fires_both_callbacks_is_one_key_even_when_it_repeats() {
        let (keys, received) = mpsc::channel();
        let mut listener = Listener { keys, echoes: "" };
        for (key, typed) in
            [(HostKey::NumPad7, '7'), (HostKey::NumPad7, '7'), (HostKey::Enter, '\r'), (HostKey::Key7, '7')]
        {
            listener.set_key_state(key, true);
            listener.add_char(typed.into());
        }
        // With the host's NumLock off the keypad sends no character, and AZERTY's top row sends no key.
        listener.set_key_state(HostKey::NumPad1, true);
        listener.add_char('é'.into());
        let expected =
            [Key::Pad(7), Key::Pad(7), Key::Enter, Key::Character('7'), Key::Pad(1), Key::Character('é')];
        assert_eq!(received.try_iter().collect::<Vec<_>>(), expected);
    }
}
