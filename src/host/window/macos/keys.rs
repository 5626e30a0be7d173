//! From AppKit's key events to the keys of the PC. A key's code is its place.

use objc2_app_kit::{NSEvent, NSEventModifierFlags as Modifiers};

use crate::host::window::Event;
use crate::pc::keyboard::Key;

const TOP_ROW: [u16; 10] = [0x1D, 0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19];
const PAD_DIGITS: [u16; 10] = [0x52, 0x53, 0x54, 0x55, 0x56, 0x57, 0x58, 0x59, 0x5B, 0x5C];
const FUNCTIONS: [u16; 12] = [0x7A, 0x78, 0x63, 0x76, 0x60, 0x61, 0x62, 0x64, 0x65, 0x6D, 0x67, 0x6F];

pub fn translate(press: &NSEvent) -> Vec<Event> {
    let holds = |modifier: Modifiers| press.modifierFlags().contains(modifier);
    let text = press.characters().map(|text| text.to_string()).unwrap_or_default();
    let keys = match (by_place(press.keyCode()), text.as_str()) {
        (Some(Key::Enter), _) if holds(Modifiers::Option) => vec![Key::FULL_SCREEN],
        // The menu's own Quit would end the process at once.
        (_, "q" | "w") if holds(Modifiers::Command) => return vec![Event::Closed],
        (_, "c" | "v") if holds(Modifiers::Command) => text.chars().map(Key::Control).collect(),
        _ if holds(Modifiers::Command) => Vec::new(),
        (Some(key), _) => vec![key],
        _ if holds(Modifiers::Control) => text.bytes().filter_map(Key::of_control_code).collect(),
        _ => {
            let top_row = index_in(&TOP_ROW, press.keyCode());
            // The keys that type nothing have characters in Unicode's private area.
            let typed = text.chars().filter(|typed| !('\u{f700}'..='\u{f8ff}').contains(typed));
            typed.map(|typed| Key::Placed { typed, top_row }).collect()
        }
    };
    keys.into_iter().map(|key| Event::of_key(key, press.isARepeat())).collect()
}

fn index_in(row: &[u16], code: u16) -> Option<u8> {
    row.iter().position(|&each| each == code).map(|index| index as u8)
}

fn by_place(code: u16) -> Option<Key> {
    Some(match code {
        0x41 => Key::PadDot,
        0x4B => Key::PadSlash,
        0x43 => Key::PadStar,
        0x4E => Key::PadMinus,
        0x45 => Key::PadPlus,
        // Clear, which stands in its place.
        0x47 => Key::NumLock,
        0x24 | 0x4C => Key::Enter,
        0x35 => Key::Esc,
        0x30 => Key::Tab,
        0x33 => Key::Backspace,
        0x72 => Key::INSERT,
        0x75 => Key::Delete,
        0x73 => Key::HOME,
        0x77 => Key::END,
        0x74 => Key::PAGE_UP,
        0x79 => Key::PAGE_DOWN,
        0x7E => Key::UP,
        0x7D => Key::DOWN,
        0x7B => Key::LEFT,
        0x7C => Key::RIGHT,
        _ => {
            let function = index_in(&FUNCTIONS, code).map(|index| Key::Function(index + 1));
            return index_in(&PAD_DIGITS, code).map(Key::Pad).or(function);
        }
    })
}
