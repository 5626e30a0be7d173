//! Filling a scoresheet with what a record says beside its moves.

use super::error::{PlacedFault, RecordFault, excerpt};
use super::games::dialect;
use super::layouts::LayoutNames;
use super::paste::claim;
use super::remark::RemarkKind;
use super::result::WrittenResult;
use super::tags::{is_held_by_a_field, player_tag};
use super::terms;
use super::transcript::{Claim, Transcript, Winner, WrittenTag};
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, Outcome, Side};
use crate::sheet::{Scoresheet, TERMINATION};

/// What the writer calls a start that has no name.
pub const CUSTOM_VARIANT: &str = "custom";

/// Puts the names, the tags, the terms and the declared result on a sheet whose moves are played.
pub fn fill(
    sheet: &mut Scoresheet,
    written: &Transcript,
    names: &LayoutNames,
    remarks: &mut Vec<(usize, RemarkKind)>,
) -> Result<(), PlacedFault> {
    let game = sheet.game();
    for side in Side::BOTH {
        sheet.seats[side.index()].name = written.value(player_tag(side)).unwrap_or("?").to_owned();
    }
    for tag in written.tags.iter().filter(|tag| !is_said_by_the_sheet(game, tag, names)) {
        sheet.tags.add(tag.name, &tag.value);
    }
    sheet.terms = terms::take(&mut sheet.tags);
    if let Some(outcome) = declared(&sheet.position(), written, remarks)? {
        sheet.notes_mut(sheet.end()).declared.get_or_insert(outcome);
    }
    let claimed = written.claim.and_then(|(_, claim)| claim.cause);
    match (sheet.tags.get(TERMINATION), sheet.ending(), claimed) {
        // It would be wrong once a move is taken back.
        (Some(cause), Some(ending), _) if cause == ending.cause.name() => sheet.tags.remove(TERMINATION),
        (None, None, Some(cause)) => sheet.tags.add(TERMINATION, cause.name()),
        _ => {}
    }
    Ok(())
}

fn is_said_by_the_sheet(game: GameKind, tag: &WrittenTag, names: &LayoutNames) -> bool {
    let value = &*tag.value;
    match tag.name {
        "Game" => GameKind::named(value).is_some(),
        // The name of a layout that we do not have says more than its position.
        "Variant" => {
            !dialect(game).has_layouts()
                || ["", CUSTOM_VARIANT].contains(&value)
                || names.named(value).is_some()
        }
        name => is_held_by_a_field(name),
    }
}

/// The result that the tag, the end of the moves and any words there agree on.
fn declared(
    end: &AnyPosition,
    written: &Transcript,
    remarks: &mut Vec<(usize, RemarkKind)>,
) -> Result<Option<Outcome>, PlacedFault> {
    let tag = written.tag("Result").filter(|tag| tag.value != "?");
    let above = tag.and_then(|tag| WrittenResult::read(&tag.value));
    if let Some((at, _)) = written.result.filter(|&(_, below)| above.is_some_and(|above| above != below)) {
        return Err(RecordFault::TwoResults.at(at));
    }
    let mut outcome =
        above.or(written.result.map(|(_, below)| below)).and_then(|result| result.outcome(end.game()));
    if let Some(Outcome::Win(winner)) = outcome.as_mut().filter(|_| written.is_swapped) {
        *winner = winner.other();
    }
    let mut claims = Vec::from_iter(written.foretold.into_iter().chain(written.claim));
    if let Some(tag) = tag.filter(|_| above.is_none()) {
        match claim::of_result_tag(&tag.value, written) {
            Some(claim) => claims.push((tag.at, claim)),
            None => remarks.push((tag.at, RemarkKind::Skipped(excerpt(&format!("Result {}", tag.value))))),
        }
    }
    for (at, Claim { winner, .. }) in claims {
        let claimed = match winner {
            Winner::Side(side) => Outcome::Win(side),
            Winner::Nobody => Outcome::Draw,
            // A player may give up on either side's turn, so any other word on the result counts for more.
            Winner::Mover | Winner::Waiter if outcome.is_some() || end.outcome().is_some() => continue,
            Winner::Mover => Outcome::Win(end.mover()),
            Winner::Waiter => Outcome::Win(end.mover().other()),
        };
        if outcome.replace(claimed).is_some_and(|other| other != claimed) {
            return Err(RecordFault::TwoResults.at(at));
        }
    }
    Ok(outcome)
}
