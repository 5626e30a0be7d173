//! The words of a key script.

use std::time::Duration;

use thiserror::Error;

use crate::app::Shortcut;
use crate::pc::duration::{self, DurationError};
use crate::pc::keyboard::Key;
use crate::pc::mouse::{MouseEvent, Pointer};

/// The longest script.
pub const MAX_BYTES: usize = 8 << 20;
const QUOTED_CHARACTERS: usize = 40;
const NAMED_KEYS: [(&str, Key); 22] = [
    ("enter", Key::Enter),
    ("kpenter", Key::Enter),
    ("kp/", Key::PadSlash),
    ("kp*", Key::PadStar),
    ("kp-", Key::PadMinus),
    ("kp+", Key::PadPlus),
    ("kp.", Key::PadDot),
    ("numlock", Key::NumLock),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("space", Key::Character(' ')),
    ("backspace", Key::Backspace),
    ("up", Key::UP),
    ("down", Key::DOWN),
    ("left", Key::LEFT),
    ("right", Key::RIGHT),
    ("home", Key::HOME),
    ("end", Key::END),
    ("pgup", Key::PAGE_UP),
    ("pgdn", Key::PAGE_DOWN),
    ("ctrl-c", Key::Control('c')),
    ("ctrl-v", Key::Control('v')),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(Key),
    /// A key that is held until it has repeated many times.
    Hold(Key),
    /// An action of the screen, by its name.
    Do(String),
    Mouse(MouseEvent),
    Wait(Duration),
}

#[derive(Debug, PartialEq, Eq, Error)]
#[error("key {number} of the script, {word:?}: {fault}")]
pub struct ScriptError {
    number: usize,
    word: String,
    fault: Fault,
}

#[derive(Debug, PartialEq, Eq, Error)]
enum Fault {
    #[error("there is no such key; `abalone script --help` lists them")]
    Unknown,
    #[error("a click is click:COLUMN,ROW, from 0,0 to 79,24")]
    Click,
    #[error(transparent)]
    Wait(#[from] DurationError),
}

pub fn parse(script: &str) -> Result<Vec<Step>, ScriptError> {
    let mut steps = Vec::new();
    for (word, number) in script.split_whitespace().zip(1..) {
        match word.split_once(':').filter(|(kind, _)| kind.eq_ignore_ascii_case("type")) {
            Some((_, text)) => steps.extend(text.chars().map(|typed| Step::Key(Key::Character(typed)))),
            None => steps.push(step(word).map_err(|fault| ScriptError {
                number,
                word: word.chars().take(QUOTED_CHARACTERS).collect(),
                fault,
            })?),
        }
    }
    Ok(steps)
}

fn step(word: &str) -> Result<Step, Fault> {
    if let Some(key) = key(word) {
        return Ok(Step::Key(key));
    }
    match word.to_ascii_lowercase().split_once(':') {
        Some(("do", name)) => Ok(Step::Do(name.chars().take(QUOTED_CHARACTERS).collect())),
        Some(("hold", name)) => key(name).map(Step::Hold).ok_or(Fault::Unknown),
        Some(("wait", length)) => Ok(Step::Wait(duration::parse(length)?)),
        Some(("click", place)) => Ok(Step::Mouse(MouseEvent::LeftClick(pointer(place)?))),
        Some(("point", place)) => Ok(Step::Mouse(MouseEvent::Moved(pointer(place)?))),
        Some(("release", place)) => Ok(Step::Mouse(MouseEvent::LeftRelease(Some(pointer(place)?)))),
        _ => Err(Fault::Unknown),
    }
}

fn pointer(place: &str) -> Result<Pointer, Fault> {
    let read = |(column, row): (&str, &str)| Pointer::at(column.parse().ok()?, row.parse().ok()?);
    place.split_once(',').and_then(read).ok_or(Fault::Click)
}

fn key(word: &str) -> Option<Key> {
    if let (Some(typed), None) = (word.chars().next(), word.chars().nth(1)) {
        return Some(Key::Character(typed));
    }
    let name = word.to_ascii_lowercase();
    match name.as_bytes() {
        [b'k', b'p', digit @ b'0'..=b'9'] => Some(Key::Pad(digit - b'0')),
        [b'f', digit @ b'1'..=b'9'] => Some(Key::Function(digit - b'0')),
        [b'f', b'1', digit @ b'0'..=b'2'] => Some(Key::Function(10 + digit - b'0')),
        _ => NAMED_KEYS.into_iter().find(|&(known, _)| known == name).map(|(_, key)| key),
    }
}

/// The words for a bound key. One that the keypad has is spelt as the keypad's.
pub fn words_for(shortcut: Shortcut) -> Vec<String> {
    let key = match shortcut {
        Shortcut::Digit(digit) => return vec![format!("kp{digit}")],
        Shortcut::Function(number) => return vec![format!("f{number}")],
        Shortcut::Symbol(symbol) if shortcut.is_on_keypad() => {
            return vec![format!("kp{}", char::from(symbol))];
        }
        Shortcut::Symbol(b' ') => Key::Character(' '),
        Shortcut::Symbol(symbol) => return vec![char::from(symbol).to_string()],
        Shortcut::Grey(digit) => Key::Grey(digit),
        Shortcut::Control(letter) => Key::Control(letter.into()),
        Shortcut::Enter => Key::Enter,
        Shortcut::Esc => Key::Esc,
        Shortcut::Tab => Key::Tab,
        Shortcut::Backspace => Key::Backspace,
    };
    NAMED_KEYS.into_iter().filter(|&(_, named)| named == key).map(|(name, _)| name.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = "é KP9\tf12\r\ntype:@a click:79,24 wait:1.5s :";

    #[test]
    fn each_kind_of_word_reads() {
        let typed = |character| Step::Key(Key::Character(character));
        let (click, wait) = (
            Step::Mouse(MouseEvent::LeftClick(Pointer { column: 79, row: 24, exact: None })),
            Step::Wait(Duration::from_millis(1500)),
        );
        let expected = [
            typed('é'),
            Step::Key(Key::Pad(9)),
            Step::Key(Key::Function(12)),
            typed('@'),
            typed('a'),
            click,
            wait,
            typed(':'),
        ];
        assert_eq!(parse(SAMPLE), Ok(expected.to_vec()));
    }

    #[test]
    fn a_bad_word_is_named_with_its_place_and_without_its_control_characters() {
        assert_eq!(
            parse("1 click:80,0"),
            Err(ScriptError { number: 2, word: "click:80,0".into(), fault: Fault::Click })
        );
        for error in crate::fuzz::mutations(SAMPLE.as_bytes())
            .filter_map(|bytes| parse(&String::from_utf8_lossy(&bytes)).err())
        {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
}
