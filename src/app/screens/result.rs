//! How a game has ended, in words.

use crate::app::text::{Texts, fill};
use crate::prelude::*;
use crate::rules::{Outcome, Side};
use crate::sheet::{Cause, Scoresheet, TERMINATION};

/// A result that a record declares has a cause only if the record gives one that the board need not show.
fn cause_of(sheet: &Scoresheet) -> Option<Cause> {
    let stated = sheet.tags.get(TERMINATION).and_then(Cause::named).filter(|cause| match cause {
        Cause::Resignation | Cause::Time | Cause::Forfeit => sheet.result() != Some(Outcome::Draw),
        Cause::Agreement => sheet.result() == Some(Outcome::Draw),
        Cause::Rules | Cause::PlyLimit | Cause::Repetition => false,
    });
    sheet.ending().map(|ending| ending.cause).or(stated)
}

pub fn cause_text(sheet: &Scoresheet, texts: &Texts) -> String {
    let (position, own) = (sheet.position(), texts.game(sheet.game()));
    let winner = Side::BOTH.into_iter().find(|&side| sheet.result() == Some(Outcome::Win(side)));
    let loser = winner.map_or("", |side| texts.play.sides[side.other().index()]);
    let template = match cause_of(sheet) {
        Some(Cause::Rules) if winner.is_some_and(|side| position.score(side) == position.win()) => {
            own.reached
        }
        Some(Cause::Rules) => own.stuck,
        Some(Cause::PlyLimit) => texts.ending.too_long,
        Some(Cause::Repetition) => texts.ending.repeated,
        Some(Cause::Resignation) => texts.ending.resigned,
        Some(Cause::Time) => texts.ending.out_of_time,
        Some(Cause::Agreement) => texts.ending.agreed,
        Some(Cause::Forfeit) => texts.ending.forfeited,
        None => texts.ending.declared,
    };
    fill(template, &[&loser])
}

/// A record may give the cause in words of its own, such as why an engine has forfeited.
pub fn stated_cause(sheet: &Scoresheet) -> Option<&str> {
    let is_unexplained = matches!(cause_of(sheet), None | Some(Cause::Forfeit));
    sheet.tags.get(TERMINATION).filter(|stated| is_unexplained && Cause::named(stated).is_none())
}

/// The result and its cause.
pub fn sentences(sheet: &Scoresheet, texts: &Texts) -> String {
    let Some(outcome) = sheet.result() else { return String::new() };
    let verdict = texts.verdict(outcome);
    match stated_cause(sheet) {
        Some(stated) => format!("{verdict} ({stated})."),
        None => format!("{verdict}. {}", cause_text(sheet, texts)),
    }
}
