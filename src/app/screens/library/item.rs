//! How an entry of menu 5 is summed up.

use super::source::{Content, FoundGame, Source};
use crate::app::context::View;
use crate::app::games::table::title_of;
use crate::app::screens::seating;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::fitted;
use crate::prelude::*;
use crate::rules::Outcome;
use crate::sheet::Scoresheet;
use crate::store::disk::Fingerprint;

pub const NAME_WIDTH: i32 = 24;
const PLAYERS_WIDTH: i32 = 72;

pub struct Item {
    /// Name, game, date, plies, score and state.
    pub columns: [String; 6],
    /// Its second line: who played, or what is wrong.
    pub detail: String,
    /// That of its file, when it was summed up.
    pub fingerprint: Option<Fingerprint>,
    pub is_a_game: bool,
}

impl Item {
    pub fn read(source: &Source, view: &View) -> Item {
        let (texts, mut name) = (view.texts, source.name(view));
        let (content, fingerprint) = source.read(view);
        let (mut columns, mut detail): ([String; 6], String) = Default::default();
        let is_a_game = matches!(content, Content::Game(_));
        match content {
            Content::Folder if name == "[..]" => columns[2] = texts.load.parent.to_owned(),
            Content::Folder => columns[2] = texts.load.subfolder.to_owned(),
            Content::Games(records) => columns[2] = fill(texts.load.games, &[&records.count()]),
            Content::Fault(reason) => {
                columns[2] = texts.load.unreadable.to_owned();
                detail = reason;
            }
            Content::Game(found) => {
                columns = columns_of(found.sheet(), view);
                detail = match &*found {
                    FoundGame::Record(reading) => names_and_event(&reading.sheet, texts),
                    _ => seating::caption(found.sheet(), texts, PLAYERS_WIDTH),
                };
                if matches!(source, Source::Record(..)) {
                    name = format!("{name}. {}", title(found.sheet()));
                }
            }
        }
        columns[0] = fitted(&name, NAME_WIDTH);
        Item { columns, detail: fitted(&detail, PLAYERS_WIDTH), fingerprint, is_a_game }
    }

    /// Its name, and its state or else what it is.
    pub fn summary(&self) -> String {
        let [name, _, kind, _, _, state] = &self.columns;
        format!("{name}   {}", if state.is_empty() { kind } else { state })
    }
}

/// A record goes by the names in it, whoever would take the other seats.
fn title(sheet: &Scoresheet) -> String {
    let names: Vec<&str> = sheet.seats.iter().filter_map(|seat| seat.known_name()).collect();
    if names.is_empty() {
        sheet.tags.known("Event").unwrap_or_default().to_owned()
    } else {
        names.join(" - ")
    }
}

fn names_and_event(sheet: &Scoresheet, texts: &Texts) -> String {
    let sides = sheet.game().sides().into_iter().filter_map(|side| {
        Some(format!("{} ({})", texts.play.sides[side.index()], sheet.seat(side).known_name()?))
    });
    sides.chain(sheet.tags.known("Event").map(str::to_owned)).collect::<Vec<_>>().join("   ")
}

/// All but the name.
fn columns_of(sheet: &Scoresheet, view: &View) -> [String; 6] {
    let played_here = sheet.played_at.and_then(|date| view.date_text(date));
    let date = played_here.as_deref().or(sheet.tags.known("Date"));
    let [first, second] = sheet.game().sides().map(|side| sheet.position().score(side));
    [
        String::new(),
        title_of(sheet.game()),
        fitted(date.unwrap_or_default(), 17),
        sheet.plies().to_string(),
        format!("{first}-{second}"),
        match sheet.result() {
            None => view.texts.load.in_progress.to_owned(),
            Some(Outcome::Draw) => view.texts.load.drawn.to_owned(),
            Some(won) => view.texts.verdict(won),
        },
    ]
}
