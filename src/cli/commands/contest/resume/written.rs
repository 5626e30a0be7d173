//! A study's file, taken apart into games. An editor may have changed its line ends and its spaces.

use std::io::{BufReader, Bytes, Read};
use std::iter::Peekable;

/// Several times the longest game, with its clocks and comments.
const MAX_GAME_BYTES: u64 = 4 << 20;
pub const NOT_A_STUDY: &str =
    "it holds something other than the games of a match or a tournament with a Study tag";

/// A game's tags, a blank line, its moves and another blank line; or as much of that as there is.
#[derive(Default)]
pub struct WrittenGame {
    /// Of its first line, in the file.
    pub offset: u64,
    pub line_number: usize,
    pub tags: Vec<String>,
    pub has_blank_after_tags: bool,
    pub moves: Vec<String>,
    pub has_blank_after_moves: bool,
}

impl WrittenGame {
    pub fn tag(&self, name: &str) -> Option<&str> {
        let opening = format!("[{name} \"");
        self.tags.iter().find_map(|line| line.strip_prefix(&opening)?.strip_suffix("\"]"))
    }

    /// Whether its moves end in its result, which is the last thing to be written.
    pub fn is_whole(&self) -> bool {
        let last_word = self.moves.last().and_then(|line| line.split_whitespace().next_back());
        last_word.is_some() && last_word == self.tag("Result")
    }

    pub fn text(&self) -> String {
        format!("{}\n\n{}\n", self.tags.join("\n"), self.moves.join("\n"))
    }
}

pub struct WrittenGames<R: Read> {
    bytes: Peekable<Bytes<BufReader<R>>>,
    /// The bytes read so far. Zeros at the end do not count: a power cut leaves them for the last writes.
    pub offset: u64,
    line_number: usize,
}

impl<R: Read> WrittenGames<R> {
    pub fn new(file: R) -> Self {
        WrittenGames { bytes: BufReader::new(file).bytes().peekable(), offset: 0, line_number: 0 }
    }

    pub fn next_game(&mut self) -> Result<Option<WrittenGame>, String> {
        let mut game = WrittenGame::default();
        while !game.has_blank_after_moves {
            if game.tags.is_empty() {
                game.offset = self.offset;
                game.line_number = self.line_number + 1;
            }
            let Some(line) = self.next_line(game.offset + MAX_GAME_BYTES)? else { break };
            let number = self.line_number;
            if line.is_empty() {
                game.has_blank_after_tags = !game.tags.is_empty();
                game.has_blank_after_moves = !game.moves.is_empty();
            } else if game.has_blank_after_tags && line.starts_with("[Event ") {
                return Err(format!("line {number}: a game begins with no result and blank line before it"));
            } else if game.has_blank_after_tags {
                game.moves.push(line);
            } else if line.starts_with('[') {
                game.tags.push(line);
            } else if game.tag(super::STUDY_TAG).is_some() {
                return Err(format!(
                    "line {number}: the blank line between a game's tags and its moves is missing"
                ));
            } else {
                return Err(format!("line {number}: {NOT_A_STUDY}"));
            }
        }
        Ok(Some(game).filter(|game| !game.tags.is_empty()))
    }

    /// A line without the spaces around it. It ends in LF, CRLF or CR, and before the offset `limit`.
    fn next_line(&mut self, limit: u64) -> Result<Option<String>, String> {
        let mut line = Vec::new();
        while let Some(byte) = self.bytes.next().transpose().map_err(|error| error.to_string())? {
            line.push(byte);
            if self.offset + line.len() as u64 > limit {
                return Err(NOT_A_STUDY.to_owned());
            }
            if byte == b'\n' || byte == b'\r' && !matches!(self.bytes.peek(), Some(Ok(b'\n'))) {
                break;
            }
        }
        while line.last() == Some(&0) {
            line.pop();
        }
        self.offset += line.len() as u64;
        self.line_number += 1;
        let text = String::from_utf8_lossy(&line);
        Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}
