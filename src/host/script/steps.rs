//! The words of a key script.

use std::time::Duration;

use thiserror::Error;

use crate::pc::duration::{self, DurationError};
use crate::pc::keyboard::Key;
use crate::pc::mouse::{MouseEvent, Pointer};

/// The longest script.
pub const MAX_BYTES: usize = 8 << 20;
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Key(Key),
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
    if let (Some(typed), None) = (word.chars().next(), word.chars().nth(1)) {
        return Ok(Step::Key(Key::Character(typed)));
    }
    let word = word.to_ascii_lowercase();
    match word.split_once(':') {
        Some(("wait", length)) => Ok(Step::Wait(duration::parse(length)?)),
        Some(("click", place)) => Ok(Step::Mouse(MouseEvent::LeftClick(pointer(place)?))),
        Some(("point", place)) => Ok(Step::Mouse(MouseEvent::Moved(pointer(place)?))),
        Some(("release", place)) => Ok(Step::Mouse(MouseEvent::LeftRelease(Some(pointer(place)?)))),
        _ => key(&word).map(Step::Key).ok_or(Fault::Unknown),
    }
}

fn pointer(place: &str) -> Result<Pointer, Fault> {
    let read = |(column, row): (&str, &str)| Pointer::at(column.parse().ok()?, row.parse().ok()?);
    place.split_once(',').and_then(read).ok_or(Fault::Click)
}

fn key(name: &str) -> Option<Key> {
    Some(match name {
        "enter" | "kpenter" => Key::Enter,
        "kp/" => Key::PadSlash,
        "kp*" => Key::PadStar,
        "kp-" => Key::PadMinus,
        "kp+" => Key::PadPlus,
        "kp." => Key::PadDot,
        "numlock" => Key::NumLock,
        "esc" => Key::Esc,
        "tab" => Key::Tab,
        "space" => Key::Character(' '),
        "backspace" => Key::Backspace,
        "up" => Key::UP,
        "down" => Key::DOWN,
        "left" => Key::LEFT,
        "right" => Key::RIGHT,
        "home" => Key::HOME,
        "end" => Key::END,
        "pgup" => Key::PAGE_UP,
        "pgdn" => Key::PAGE_DOWN,
        _ => {
            let pad = (0..=9).find(|digit| name == format!("kp{digit}")).map(Key::Pad);
            return pad.or_else(|| (1..=12).find(|number| name == format!("f{number}")).map(Key::Function));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = "é KP9\tf12\r\ntype:@a click:79,24 wait:1.5s :";

    #[test]
    fn each_kind_of_word_reads() {
        let typed = |character| Step::Key(Key::Character(character));
        let (click, wait) = (
            Step::Mouse(MouseEvent::LeftClick(Pointer { column: 79, row: 24 })),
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
