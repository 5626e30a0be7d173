//! Formats that are not read, so that they are called that and no line of them is blamed.

use super::error::RecordFault;
use super::format::Format;
use super::transcript::{Step, StepKind, Transcript};
use super::words::{is_blank, strip_word, window};

const SIGNATURES: [(&str, &str); 5] =
    [("<?xml", "XML"), ("<!doctype", "HTML"), ("<html", "HTML"), ("%PDF-", "PDF"), ("{\\rtf", "RTF")];

#[derive(Debug)]
pub struct Foreign;

impl Format for Foreign {
    fn recognises(&self, text: &str) -> bool {
        name_of(text).is_some()
    }

    fn first_game<'a>(&self, text: &'a str) -> Option<(Transcript<'a>, usize)> {
        let mut transcript = Transcript::default();
        transcript.refuse(0, RecordFault::Foreign(name_of(text)?));
        Some((transcript, text.len()))
    }
}

/// Chess has tags and numbers like ours, and a pawn's move reads as a cell.
pub fn is_chess(written: &Transcript) -> bool {
    let is_a_pieces_move = |text: &str| {
        let square = text.strip_prefix(['N', 'B', 'R', 'Q', 'K']).map(|rest| rest.trim_start_matches('x'));
        text == "O-O" || matches!(square.map(str::as_bytes), Some([b'a'..=b'h', b'1'..=b'8']))
    };
    let of_chess = |step: &&Step| matches!(&step.kind, StepKind::Move(each) if is_a_pieces_move(&each.text));
    written.steps.iter().filter(of_chess).count() > 1
}

fn name_of(text: &str) -> Option<&'static str> {
    let text = window(text.trim_start_matches(is_blank));
    let signed = SIGNATURES.into_iter().find(|(signature, _)| strip_word(text, signature).is_some());
    signed.map(|(_, name)| name).or(opens_an_object(text).then_some("JSON"))
}

/// `{"name":`, perhaps as the first of a list.
fn opens_an_object(text: &str) -> bool {
    let object = text.trim_start_matches(|c| c == '[' || is_blank(c)).strip_prefix('{');
    let key = object.and_then(|inside| inside.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, after)| after.trim_start().starts_with(':'))
}
