//! Reading back the games of a study that was cut short. A game at a time is held, so a file may be any size.

mod half_written;
mod written;

use std::io::Read;

use super::study::Study;
use crate::arena::contest::Standings;
use crate::engine::Playable;
use crate::record::{DefaultStart, Records};
use crate::sheet::Scoresheet;
use written::{NOT_A_STUDY, WrittenGame, WrittenGames};

/// A game's number in its study, from 1.
pub const ROUND_TAG: &str = "Round";
/// Holds [`Study::settings`].
pub const STUDY_TAG: &str = "Study";

/// Adds the whole games of `file` to `standings`, and returns how many of its bytes are to be kept.
///
/// Whatever follows those games must be the beginning of the study's next one, and only that is not kept.
pub fn read_back<G: Playable>(
    file: impl Read,
    study: &Study<G>,
    standings: &mut Standings,
) -> Result<u64, String> {
    let (event, settings) = (study.event(), study.settings());
    let mut games = WrittenGames::new(file);
    for (fixture, opening) in study.contest.endless_schedule() {
        let Some(written) = games.next_game()? else { break };
        let (number, line) = ((standings.games + 1).to_string(), written.line_number);
        match written.tag(STUDY_TAG) {
            Some(found) => check_settings(found, &settings)?,
            None if written.has_blank_after_tags => return Err(format!("line {line}: {NOT_A_STUDY}")),
            None => {}
        }
        if !written.is_whole() {
            let known = [("Event", event.as_str()), (ROUND_TAG, &number), (STUDY_TAG, &settings)];
            if half_written::is_start_of(&written, &known, &opening.history) {
                return Ok(written.offset);
            }
            return Err(format!(
                "from line {line} on, it holds something other than a whole game or the start of game {number}"
            ));
        }
        if standings.games == standings.planned || study.is_decided(standings) {
            return Err(format!("it holds more than the {} games of this run", standings.games));
        }
        let sheet = sheet_of::<G>(&written).map_err(|cause| format!("game {number}: {cause}"))?;
        let is_in_its_place = sheet.tags.get(ROUND_TAG) == Some(&number);
        let played = study.contest.restore(fixture, &opening, sheet).filter(|_| is_in_its_place);
        standings.add(&played.ok_or(format!("game {number} is not the one that this run would have there"))?);
    }
    Ok(games.offset)
}

fn check_settings(found: &str, settings: &str) -> Result<(), String> {
    if found == settings {
        return Ok(());
    }
    let difference = found.split(' ').zip(settings.split(' ')).find(|(theirs, ours)| theirs != ours);
    let (theirs, ours) = difference.unwrap_or((found, settings));
    Err(match ours.split_once('=') {
        Some(("engines", _)) => {
            "its games have other settings: other engines, another order, or the network of another release"
                .to_owned()
        }
        Some(("starts", _)) => "its games have other settings: another start, or other openings".to_owned(),
        _ => format!("its games have other settings: {theirs}, where this run has {ours}"),
    })
}

fn sheet_of<G: Playable>(written: &WrittenGame) -> Result<Scoresheet, String> {
    let records = Records::new(written.text(), DefaultStart::default());
    records.and_then(|records| records.get(1)?.sheet_of(G::KIND)).map_err(|error| error.fault.to_string())
}

#[cfg(test)]
mod tests;
