//! From Windows' key messages to the keys of the PC.

use windows_sys::Win32::Foundation::{LPARAM, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{WM_CHAR, WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN};

use crate::pc::keyboard::{Key, scan};

/// The bits of a key message's second parameter.
const IS_EXTENDED: LPARAM = 1 << 24;
const WITH_ALT: LPARAM = 1 << 29;
const IS_REPEATED: LPARAM = 1 << 30;

/// A message of a key's release has that bit too.
pub fn is_repeat(message: u32, lparam: LPARAM) -> bool {
    message != WM_KEYUP && lparam & IS_REPEATED != 0
}

#[derive(Default)]
pub struct Keyboard {
    /// The last key was told by its place, so the character that follows would only repeat it.
    awaits_echo: bool,
    num_lock_pressed_at: Option<i32>,
    high_surrogate: Option<u16>,
}

impl Keyboard {
    pub fn key(&mut self, message: u32, wparam: WPARAM, lparam: LPARAM, time: i32) -> Option<Key> {
        let (code, scan_code) = (wparam as u16, (lparam >> 16) as u8);
        match (message, code) {
            (WM_KEYDOWN, VK_NUMLOCK) => {
                self.num_lock_pressed_at = self.num_lock_pressed_at.or(Some(time));
                None
            }
            // Wine sets its own lamp right by a press that takes no time, which no finger has made.
            (WM_KEYUP, VK_NUMLOCK) => (self.num_lock_pressed_at.take()? != time).then_some(Key::NumLock),
            (WM_KEYDOWN | WM_SYSKEYDOWN, _) => {
                let key = match by_place(code, lparam & IS_EXTENDED != 0) {
                    Some(Key::Enter) if lparam & WITH_ALT != 0 => Some(Key::FULL_SCREEN),
                    key => key.filter(|_| lparam & WITH_ALT == 0),
                };
                self.awaits_echo = key.is_some();
                key
            }
            (WM_CHAR, _) if std::mem::take(&mut self.awaits_echo) => None,
            (WM_CHAR, 0..0x20) => Key::of_control_code(code as u8),
            (WM_CHAR, 0xD800..0xDC00) => {
                self.high_surrogate = Some(code);
                None
            }
            (WM_CHAR, _) => {
                let typed =
                    char::decode_utf16(self.high_surrogate.take().into_iter().chain([code])).last()?.ok()?;
                let top_row = scan::TOP_ROW.iter().position(|&each| each == scan_code);
                Some(Key::Placed { typed, top_row: top_row.map(|digit| digit as u8) })
            }
            _ => None,
        }
    }
}

/// With NumLock off the keypad has the codes of the grey keys, which alone are extended.
fn by_place(code: VIRTUAL_KEY, is_extended: bool) -> Option<Key> {
    const DOUBLES: [VIRTUAL_KEY; 10] =
        [VK_INSERT, VK_END, VK_DOWN, VK_NEXT, VK_LEFT, VK_CLEAR, VK_RIGHT, VK_HOME, VK_UP, VK_PRIOR];
    Some(match code {
        VK_NUMPAD0..=VK_NUMPAD9 => Key::Pad((code - VK_NUMPAD0) as u8),
        VK_DELETE if is_extended => Key::Delete,
        VK_DELETE | VK_DECIMAL | VK_SEPARATOR => Key::PadDot,
        VK_DIVIDE => Key::PadSlash,
        VK_MULTIPLY => Key::PadStar,
        VK_SUBTRACT => Key::PadMinus,
        VK_ADD => Key::PadPlus,
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Esc,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_F1..=VK_F12 => Key::Function((code - VK_F1) as u8 + 1),
        _ => {
            let digit = DOUBLES.iter().position(|&each| each == code)? as u8;
            if is_extended { Key::Grey(digit) } else { Key::Pad(digit) }
        }
    })
}
