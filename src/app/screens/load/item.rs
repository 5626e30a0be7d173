//! One line of menu 5: what a file or a record holds, and how it is summed up.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::Timestamp;

use crate::app::canvas::fitted;
use crate::app::context::Context;
use crate::app::text::fill;
use crate::prelude::*;
use crate::record::{DefaultStart, Record, Records};
use crate::rules::{Game, Outcome, with_game};
use crate::store::folder::AUTOSAVE;
use crate::store::record_file::{self, GameFile};
use crate::store::save::{self, Save};

const NAME_WIDTH: i32 = 24;

pub enum Source {
    Folder { unsaved: Vec<Save>, paths: Vec<PathBuf> },
    File(Rc<Records>),
}

pub enum Content {
    Game(Save),
    Games(Rc<Records>),
    Fault(String),
}

pub struct Item {
    /// Name, game, date, plies, score and state.
    pub columns: [String; 6],
    pub content: Content,
}

impl Source {
    pub fn count(&self) -> usize {
        match self {
            Source::Folder { unsaved, paths } => unsaved.len() + paths.len(),
            Source::File(records) => records.count(),
        }
    }

    pub fn item(&self, index: usize, context: &Context) -> Item {
        match self {
            Source::Folder { unsaved, paths } => match unsaved.iter().rev().nth(index) {
                Some(save) => Item::of_save(context.texts().load.in_memory, save.clone(), None, context),
                None => Item::of_file(&paths[index - unsaved.len()], context),
            },
            Source::File(records) => Item::of_record(None, records, index + 1, context),
        }
    }
}

impl Item {
    fn bare(name: &str, remark: String, content: Content) -> Item {
        let mut columns: [String; 6] = Default::default();
        (columns[0], columns[2]) = (fitted(name, NAME_WIDTH), remark);
        Item { columns, content }
    }

    fn faulty(name: &str, reason: String, context: &Context) -> Item {
        Item::bare(name, context.texts().load.unreadable.to_owned(), Content::Fault(fitted(&reason, 200)))
    }

    fn of_file(path: &Path, context: &Context) -> Item {
        let texts = context.texts();
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = if file_name == AUTOSAVE { texts.load.autosave } else { &file_name };
        match record_file::read(path, DefaultStart::default()) {
            Ok(GameFile::Save(save)) => Item::of_save(name, save, None, context),
            Ok(GameFile::Records(records)) if records.count() == 1 => {
                Item::of_record(Some(name), &records, 1, context)
            }
            Ok(GameFile::Records(records)) => Item::bare(
                name,
                fill(texts.load.games, &[&records.count()]),
                Content::Games(Rc::new(records)),
            ),
            Err(error) => Item::faulty(name, texts.file_fault(&error), context),
        }
    }

    /// Without a `name`, the game goes by its number and its players.
    fn of_record(name: Option<&str>, records: &Records, number: usize, context: &Context) -> Item {
        let read = records.get(number).and_then(|record| {
            Ok((
                Save::of_record(&record, context.players, context.settings.level, context.next_seed)?,
                record,
            ))
        });
        match read {
            Ok((save, record)) => {
                let players: Vec<&str> =
                    ["Black", "White"].into_iter().filter_map(|tag| record.tag(tag)).collect();
                let title = if players.is_empty() {
                    record.tag("Event").unwrap_or_default().to_owned()
                } else {
                    players.join(" - ")
                };
                Item::of_save(name.unwrap_or(&format!("{number}. {title}")), save, Some(&record), context)
            }
            Err(error) => Item::faulty(
                name.unwrap_or(&number.to_string()),
                context.texts().record_fault(&error),
                context,
            ),
        }
    }

    /// A game that comes from a `record` has its date, and the result that it claims, such as a resignation.
    fn of_save(name: &str, save: Save, record: Option<&Record>, context: &Context) -> Item {
        let texts = context.texts();
        let summary = with_game!(save.game, G => save.history::<G>().map(|history| {
            let scores = [G::FIRST, G::FIRST.other()].map(|side| history.position().score(side));
            (scores, save::outcome(&history, save.players, save.resigned))
        }));
        let ([first, second], outcome) = match summary {
            Ok(summary) => summary,
            Err(error) => return Item::faulty(name, texts.save_fault(&error), context),
        };
        let zone = context.outside.date().time_zone().clone();
        let saved_at = Timestamp::from_second(save.saved_at)
            .map(|at| at.to_zoned_datetime(zone).strftime(texts.load.date_format).to_string());
        let columns = [
            fitted(name, NAME_WIDTH),
            save.game.name().to_uppercase(),
            fitted(
                record.map_or(saved_at.as_deref().ok(), |record| record.tag("Date")).unwrap_or_default(),
                17,
            ),
            save.moves.len().to_string(),
            format!("{first}-{second}"),
            match outcome.or(record.and_then(|record| record.declared)) {
                None => texts.load.in_progress.to_owned(),
                Some(Outcome::Win(side)) => fill(texts.ending.wins, &[&texts.play.sides[side.index()]]),
                Some(Outcome::Draw) => texts.load.drawn.to_owned(),
            },
        ];
        Item { columns, content: Content::Game(save) }
    }
}
