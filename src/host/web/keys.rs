//! From a `KeyboardEvent` to the keys of the PC.

use crate::pc::keyboard::Key;

/// `code` is the key's place, and `label` what the layout makes of it.
pub fn key(code: &str, label: &str, has_control: bool) -> Option<Key> {
    let mut letters = label.chars();
    let typed = letters.next().filter(|_| letters.next().is_none());
    if has_control {
        return Some(typed?.to_ascii_lowercase())
            .filter(|letter| matches!(letter, 'c' | 'f'))
            .map(Key::Control);
    }
    let top_row = number_after("Digit", code);
    on_keypad(code).or_else(|| by_label(label)).or(typed.map(|typed| Key::Placed { typed, top_row }))
}

/// The keypad goes by place, whatever the host's NumLock says.
fn on_keypad(code: &str) -> Option<Key> {
    Some(match code {
        "NumLock" => Key::NumLock,
        "NumpadDecimal" | "NumpadComma" => Key::PadDot,
        "NumpadDivide" => Key::PadSlash,
        "NumpadMultiply" => Key::PadStar,
        "NumpadSubtract" => Key::PadMinus,
        "NumpadAdd" => Key::PadPlus,
        _ => Key::Pad(number_after("Numpad", code)?),
    })
}

fn by_label(label: &str) -> Option<Key> {
    Some(match label {
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Insert" => Key::INSERT,
        "Delete" => Key::Delete,
        "Home" => Key::HOME,
        "End" => Key::END,
        "PageUp" => Key::PAGE_UP,
        "PageDown" => Key::PAGE_DOWN,
        "ArrowUp" => Key::UP,
        "ArrowDown" => Key::DOWN,
        "ArrowLeft" => Key::LEFT,
        "ArrowRight" => Key::RIGHT,
        _ => Key::Function(number_after("F", label).filter(|number| (1..=12).contains(number))?),
    })
}

fn number_after(prefix: &str, name: &str) -> Option<u8> {
    name.strip_prefix(prefix)?.parse().ok()
}
