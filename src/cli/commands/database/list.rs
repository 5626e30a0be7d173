//! `abalone games`: a line for each game that passes some filters.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use serde::Serialize;

use super::filters::Filters;
use super::paths::{Paths, Refusals};
use crate::cli::commands::verdict;
use crate::cli::failure::{Done, Failure, printable};
use crate::cli::options::{layout_parser, one_of};
use crate::database::{Database, Filter, Order, RecordQueue, Role, Row, Wait};
use crate::host::local_offset;
use crate::record;
use crate::rules::{AnyPosition, GameKind, NamedStart, Side};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  abalone games --player ann --result loss
  abalone games club.zip --layout belgian-daisy --since 2019 --sort newest
  abalone games --collection club --record > club.apgn")]
pub struct ListGames {
    #[command(flatten)]
    paths: Paths,
    /// Prints games, each with black, white, date, result, plies and more
    #[arg(long)]
    json: bool,
    /// Prints the games as text records
    #[arg(long, conflicts_with = "json")]
    record: bool,
    /// The order of the games
    #[arg(long, value_name = "ORDER", ignore_case = true, default_value = "kept")]
    #[arg(value_parser = one_of(Order::ALL.map(Order::name), Order::named))]
    sort: Order,
    #[command(flatten)]
    filters: Filters,
    /// It is a game of this kind
    #[arg(long, ignore_case = true, value_parser = one_of(GameKind::ALL.map(GameKind::name), GameKind::named))]
    game: Option<GameKind>,
    /// It starts from this layout
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = layout_parser())]
    layout: Option<NamedStart>,
    /// It reaches this position, or the same on a board that is turned or mirrored
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

/// What is not known is null.
#[derive(Serialize)]
struct Entry<'a> {
    game: &'static str,
    black: Option<&'a str>,
    white: Option<&'a str>,
    date: Option<String>,
    event: Option<&'a str>,
    result: Option<String>,
    plies: usize,
    /// In an unfinished game with a friend.
    waits_for: Option<&'static str>,
    collection: Option<&'a str>,
    file: &'a str,
    index: usize,
}

impl ListGames {
    /// A game that is refused is reported, and the others are still listed.
    pub fn run(self, out: &mut dyn Write) -> Done {
        let (position, mut refusals) = (self.position()?, Refusals::default());
        let database = self.paths.read(&mut refusals)?;
        let filter = Filter { game: self.game, layout: self.layout, position, ..self.filters.of(&database)? };
        let mut rows = database.select(&filter, Role::Variant);
        database.sort(&mut rows, self.sort);
        let mut out = BufWriter::new(out);
        if self.json {
            let games: Vec<Entry> = rows.iter().map(|&row| entry(&database, row)).collect();
            serde_json::to_writer(&mut out, &BTreeMap::from([("games", games)]))
                .map_err(std::io::Error::from)?;
            writeln!(out)?;
        } else if self.record {
            self.print_records(&database, &rows, &mut out)?;
        } else {
            for &row in &rows {
                writeln!(out, "{}", line(&database, row))?;
            }
        }
        out.flush()?;
        refusals.finish()
    }

    fn position(&self) -> Result<Option<AnyPosition>, Failure> {
        let Some(text) = &self.position else { return Ok(None) };
        let game = self.game.unwrap_or_else(|| record::game_of(text));
        let position = record::parse_position(game, text, game.max_win());
        position.map(Some).map_err(|error| Failure::input(format!("bad {game} position: {error}")))
    }

    fn print_records(&self, database: &Database, rows: &[Row], out: &mut impl Write) -> Done {
        let mut queue = RecordQueue::default();
        self.paths.fetch(database, rows, &mut |place, found| {
            for record in queue.add(place, found.sheet(), &local_offset) {
                out.write_all(record.as_bytes())?;
            }
            Ok(())
        })
    }
}

fn entry(database: &Database, row: Row) -> Entry<'_> {
    let (game, source) = (database.summary(row), database.source(row));
    let [black, white] = Side::BOTH.map(|side| Some(game.name(side)).filter(|&name| name != "?"));
    Entry {
        game: game.game().name(),
        black,
        white,
        date: game.date.map(|date| date.to_string()),
        event: Some(&*game.event).filter(|event| !event.is_empty()),
        result: game.result.map(|outcome| outcome.to_string()),
        plies: game.moves.len(),
        waits_for: wait_words(database, row).map(|[name, _]| name),
        collection: source.collection.as_deref(),
        file: source.name(),
        index: database.address(row).1,
    }
}

/// What JSON calls it, and what stands in place of a result.
fn wait_words(database: &Database, row: Row) -> Option<[&'static str; 2]> {
    match database.wait(row)? {
        Wait::OwnTurn => Some(["you", "your turn"]),
        Wait::FriendsTurn => Some(["friend", "their turn"]),
        Wait::Meeting => Some(["meeting", "to resume"]),
        Wait::Sending => Some(["sending", "to send"]),
        Wait::Opening => None,
    }
}

fn line(database: &Database, row: Row) -> String {
    let game = database.summary(row);
    let line = format!(
        "{:<10}  {:<7}  {:<20} - {:<20}  {:<10} {:>5} plies  {}",
        game.date.map(|date| date.to_string()).unwrap_or_default(),
        game.game(),
        game.name(Side::Black),
        game.name(Side::White),
        game.result
            .map_or(wait_words(database, row).map_or("unfinished", |[_, state]| state).to_owned(), verdict),
        game.moves.len(),
        game.event,
    );
    printable(line.trim_end())
}
