//! `abalone replay`: checks the games of a file, and shows them.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use serde_json::{Value, json};

use super::games::{Checked, Entry, Source};
use super::verdict;
use crate::cli::failure::Done;
use crate::record;
use crate::rules::{Game, GameKind, Side, with_game};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  abalone replay games.apgn
  abalone replay games.apgn --index 2 --json
  echo 'a1b2 i5h5' | abalone replay - --layout belgian-daisy --record")]
pub struct Replay {
    /// Prints game, start, moves, position, result and more: of the first game, unless --index picks one
    #[arg(long)]
    json: bool,
    /// Prints the games as clean text records
    #[arg(long, conflicts_with = "json")]
    record: bool,
    #[command(flatten)]
    source: Source,
}

impl Replay {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let games = self.source.open()?;
        let wanted = self.source.index().map_or(1..=games.count(), |index| index..=index);
        let mut out = BufWriter::new(out);
        // The one object of JSON is held back until every game has passed.
        let mut report = None;
        for index in wanted.clone() {
            let entry = games.entry(index)?;
            with_game!(entry.game(), G => {
                let game = games.check::<G>(&entry)?;
                if self.json {
                    report.get_or_insert_with(|| as_json(&entry, &game, games.count()));
                } else if self.record {
                    write!(out, "{}", record::write(&game.history, &entry.tags(), game.result.or(game.declared)))?;
                } else if wanted.start() == wanted.end() {
                    show(&entry, &game, &mut out)?;
                } else {
                    writeln!(out, "{index:>5}  {}", summary(&entry, &game))?;
                }
            });
        }
        report.iter().try_for_each(|report| writeln!(out, "{report}"))?;
        Ok(out.flush()?)
    }
}

fn as_json<G: Game>(entry: &Entry, game: &Checked<G>, games: usize) -> Value {
    let history = &game.history;
    json!({
        "game": G::KIND.name(), "win": history.start().win(), "start": history.start().to_string(),
        "moves": history.move_texts(), "position": history.position().to_string(),
        "result": game.result.map(|outcome| outcome.to_string()),
        "declared_result": game.declared.map(|outcome| outcome.to_string()),
        "tags": BTreeMap::from_iter(entry.tags()), "games": games,
    })
}

fn summary<G: Game>(entry: &Entry, game: &Checked<G>) -> String {
    let names: Vec<&str> = entry.tags().into_iter().map(|(_, value)| value).collect();
    let line = format!(
        "{:<7} {:>5} plies  {:<28} {}",
        G::KIND,
        game.history.moves().len(),
        result(game),
        names.join(", ")
    );
    line.trim_end().to_owned()
}

fn show<G: Game>(entry: &Entry, game: &Checked<G>, out: &mut impl Write) -> Done {
    let history = &game.history;
    let position = history.position();
    writeln!(out, "Game      {}, won at {}", G::KIND, position.win())?;
    entry.tags().iter().try_for_each(|(name, value)| writeln!(out, "{name:<9} {value}"))?;
    writeln!(
        out,
        "Start     {}\n\n{}\n\n{}",
        history.start(),
        record::numbered_moves(history),
        diagram(position)
    )?;
    writeln!(out, "Position  {position}")?;
    writeln!(out, "Score     black {}, white {}", position.score(Side::Black), position.score(Side::White))?;
    Ok(writeln!(out, "Result    {}", result(game))?)
}

fn result<G: Game>(game: &Checked<G>) -> String {
    match (game.result, game.declared) {
        (Some(outcome), _) => verdict(outcome),
        (None, Some(outcome)) => format!("{}, off the board", verdict(outcome)),
        (None, None) => format!("unfinished, {} to act", game.history.position().mover()),
    }
}

/// The board, a line of the position's text on each line. Centring them gives both games their hexagon.
fn diagram<G: Game>(position: &G) -> String {
    let names = match G::KIND {
        GameKind::Abalone => "i5 h4 g3 f2 e1 d1 c1 b1 a1",
        GameKind::Yinsh => "a2 b1 c1 d1 e1 f2 g2 h3 i4 j5 k7",
    };
    let text = position.to_string();
    let line = |(cells, first): (&str, &str)| {
        let spaced: String = cells.chars().flat_map(|cell| [' ', cell]).collect();
        format!("{:indent$}{first}{spaced}\n", "", indent = 12 - cells.len())
    };
    text.split(['/', ' ']).zip(names.split(' ')).map(line).collect()
}
