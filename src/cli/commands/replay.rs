//! `abalone replay`: checks the games of a file, and shows them.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};

use super::database::Refusals;
use super::games::{Checked, Source};
use super::gif::GifOptions;
use super::verdict;
use crate::cli::failure::{Done, Failure};
use crate::host::local_offset;
use crate::record;
use crate::rules::Side;

const RESULT_COLUMN: &str = "                            ";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  abalone replay games.apgn
  abalone replay games.apgn --index 2 --json
  abalone replay games.apgn --index 2 --gif game.gif --pieces round --lang en
  abalone replay autosave.sav --line
  echo 'a1b2 i5h5' | abalone replay - --layout belgian-daisy --record")]
pub struct Replay {
    /// Prints game, start, moves, position, result and more: of the first game, unless --index picks one
    #[arg(long)]
    json: bool,
    /// Prints the games as clean text records
    #[arg(long, conflicts_with = "json")]
    record: bool,
    /// Prints each game as one line, to send to a friend (see docs/post.md)
    #[arg(long, conflicts_with_all = ["json", "record", "gif"])]
    line: bool,
    #[command(flatten)]
    animation: GifOptions,
    #[command(flatten)]
    source: Source,
}

impl Replay {
    /// A game that is refused is reported, and the others are still read.
    pub fn run(self, out: &mut dyn Write) -> Done {
        if let Some(path) = &self.animation.gif {
            return self.animation.write(&self.source, path, out);
        }
        let games = self.source.open()?;
        let wanted = self.source.index().map_or(1..=games.count(), |index| index..=index);
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let mut notes = BufWriter::new(io::stderr());
        // The one object of JSON is held back until every game has passed.
        let (mut report, mut refusals) = (None, Refusals::default());
        for index in wanted {
            match games.get_with_notes(index, &mut notes) {
                Ok(game) => self.print(&game, index, games.count(), &mut report, &mut out)?,
                Err(Failure::Input(cause)) => {
                    let _ = notes.flush();
                    refusals.add_named(cause);
                }
                Err(other) => return Err(other),
            }
        }
        // The notes come before the games that they speak of.
        drop(notes);
        let done = refusals.finish();
        if let Some(report) = report.filter(|_| done.is_ok()) {
            writeln!(out, "{report}")?;
        }
        out.flush()?;
        done
    }

    fn print(
        &self,
        game: &Checked,
        index: usize,
        games: usize,
        report: &mut Option<Value>,
        out: &mut impl Write,
    ) -> Done {
        if self.json {
            report.get_or_insert_with(|| as_json(game, games));
        } else if self.line {
            writeln!(out, "{}", record::line::write(&game.sheet, game.sender))?;
        } else if self.record {
            write!(out, "{}", record::text(&game.sheet, &local_offset))?;
        } else if self.source.index().is_some() || games == 1 {
            show(game, out)?;
        } else {
            out.write_all(summary(index, game).as_bytes())?;
        }
        Ok(())
    }
}

fn as_json(game: &Checked, games: usize) -> Value {
    let history = game.sheet.history();
    json!({
        "game": game.sheet.game().name(), "win": history.start().win(), "start": history.start().to_string(),
        "moves": history.move_texts(), "position": history.position().to_string(),
        "result": game.result.map(|outcome| outcome.to_string()),
        "declared_result": game.sheet.declared().map(|outcome| outcome.to_string()),
        "tags": BTreeMap::from_iter(game.tags().iter()), "games": games,
    })
}

/// One line. `format!` pads a space at a time, which shows in a large collection.
fn summary(index: usize, game: &Checked) -> String {
    let mut line = String::with_capacity(128);
    // A string takes all that is written to it.
    let _ = write!(line, "{index:>5}  {:<7} {:>5} plies  ", game.sheet.game(), game.sheet.plies());
    let result = result(game);
    line.extend([&result, &RESULT_COLUMN[result.len().min(RESULT_COLUMN.len())..]]);
    for ((_, value), index) in game.main_tags().zip(0..) {
        line.extend([if index == 0 { " " } else { ", " }, value]);
    }
    line.truncate(line.trim_end().len());
    line.push('\n');
    line
}

fn show(game: &Checked, out: &mut impl Write) -> Done {
    let history = game.sheet.history();
    let position = history.position();
    writeln!(out, "Game      {}, won at {}", game.sheet.game(), position.win())?;
    game.tags().iter().try_for_each(|(name, value)| writeln!(out, "{name:<9} {value}"))?;
    writeln!(
        out,
        "Start     {}\n\n{}\n\n{}",
        history.start(),
        record::numbered_moves(history),
        record::diagram(&position)
    )?;
    writeln!(out, "Position  {position}")?;
    writeln!(out, "Score     black {}, white {}", position.score(Side::Black), position.score(Side::White))?;
    Ok(writeln!(out, "Result    {}", result(game))?)
}

fn result(game: &Checked) -> String {
    match (game.result, game.sheet.declared()) {
        (Some(outcome), _) => verdict(outcome),
        (None, Some(outcome)) => format!("{}, off the board", verdict(outcome)),
        (None, None) => format!("unfinished, {} to act", game.sheet.position().mover()),
    }
}
