//! Reading back the games of a study that was cut short. A game at a time is held, so a file may be any size.

use std::io::{BufRead, BufReader, Read};

use super::study::Study;
use crate::arena::contest::Standings;
use crate::engine::Playable;
use crate::record::{DefaultStart, Records};
use crate::sheet::Scoresheet;

/// A game's number in its study, from 1.
pub const ROUND_TAG: &str = "Round";
/// Holds [`Study::settings`].
pub const STUDY_TAG: &str = "Study";
/// Several times the longest game, with its clocks and comments.
const MAX_GAME_BYTES: u64 = 4 << 20;
const NOT_A_STUDY: &str =
    "it holds something other than the games of a match or a tournament with a Study tag";

/// Adds the whole games of `file` to `standings`, and returns the bytes that they take.
///
/// Whatever follows them must be the beginning of the study's next game.
pub fn read_back<G: Playable>(
    file: impl Read,
    study: &Study<G>,
    standings: &mut Standings,
) -> Result<u64, String> {
    let (mut file, settings) = (BufReader::new(file), study.settings());
    let (mut schedule, mut whole_bytes) = (study.contest.schedule(), 0);
    loop {
        let written = WrittenGame::next(&mut file)?;
        written.check_that_it_is_of(&study.event(), &settings)?;
        if !written.is_whole() {
            return Ok(whole_bytes);
        }
        let number = standings.games + 1;
        let next = schedule.next().filter(|_| !study.is_decided(standings));
        let (fixture, opening) =
            next.ok_or(format!("it holds more than the {} games of this run", standings.games))?;
        let sheet = written.sheet::<G>().map_err(|cause| format!("game {number}: {cause}"))?;
        let is_in_its_place = sheet.tags.get(ROUND_TAG) == Some(&number.to_string());
        let played = study.contest.restore(fixture, &opening, sheet).filter(|_| is_in_its_place);
        standings.add(&played.ok_or(format!("game {number} is not the one that this run would have there"))?);
        whole_bytes += written.bytes;
    }
}

/// A game's tags, a blank line, its moves and another blank line; or as much of that as there is.
struct WrittenGame {
    text: String,
    bytes: u64,
    blank_lines: usize,
}

impl WrittenGame {
    fn next(file: &mut impl BufRead) -> Result<WrittenGame, String> {
        let (mut file, mut bytes, mut blank_lines) = (file.take(MAX_GAME_BYTES), Vec::new(), 0);
        while blank_lines < 2 {
            let start = bytes.len();
            if file.read_until(b'\n', &mut bytes).map_err(|error| error.to_string())? == 0 {
                break;
            }
            blank_lines += usize::from(matches!(bytes[start..], [b'\n'] | [b'\r', b'\n']));
        }
        if file.limit() == 0 {
            return Err(NOT_A_STUDY.to_owned());
        }
        // After a power cut, a file may end in zeros where its last writes should be.
        let text = String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned();
        Ok(WrittenGame { text, bytes: bytes.len() as u64, blank_lines })
    }

    fn is_whole(&self) -> bool {
        self.blank_lines == 2
    }

    fn check_that_it_is_of(&self, event: &str, settings: &str) -> Result<(), String> {
        let opening = format!("[{STUDY_TAG} \"");
        let found = self.text.lines().find_map(|line| line.strip_prefix(&opening)?.strip_suffix("\"]"));
        let Some(found) = found else {
            let first_line = format!("[Event \"{event}\"]");
            let begins_as_ours = self.text.starts_with(&first_line) || first_line.starts_with(&self.text);
            let was_cut_in_its_tags = begins_as_ours && self.blank_lines == 0;
            return if was_cut_in_its_tags { Ok(()) } else { Err(NOT_A_STUDY.to_owned()) };
        };
        if found == settings {
            return Ok(());
        }
        let difference = found.split(' ').zip(settings.split(' ')).find(|(theirs, ours)| theirs != ours);
        let (theirs, ours) = difference.unwrap_or((found, settings));
        Err(match ours.split_once('=') {
            Some(("engines", _)) => {
                "its games have other settings: other engines, or another order".to_owned()
            }
            Some(("starts", _)) => {
                "its games have other settings: another start, or other openings".to_owned()
            }
            _ => format!("its games have other settings: {theirs}, where this run has {ours}"),
        })
    }

    fn sheet<G: Playable>(&self) -> Result<Scoresheet, String> {
        let records = Records::new(self.text.clone(), DefaultStart::default());
        records.and_then(|records| records.get(1)?.sheet_of(G::KIND)).map_err(|error| error.fault.to_string())
    }
}
