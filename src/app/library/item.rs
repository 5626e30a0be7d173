//! One entry of menu 5: what a folder, a file or a record holds, and how it is summed up.

use alloc::rc::Rc;

use crate::app::canvas::fitted;
use crate::app::context::Context;
use crate::app::screen::{Opened, Origin};
use crate::app::seating;
use crate::app::text::fill;
use crate::prelude::*;
use crate::record::{DefaultStart, Records};
use crate::rules::{Game, Outcome, with_game};
use crate::sheet::Scoresheet;
use crate::store::disk::{Listed, Place};
use crate::store::folder::AUTOSAVE;
use crate::store::record_file::{self, GameFile, MAX_FILE_BYTES};
use crate::store::save::{Save, SaveError};

const NAME_WIDTH: i32 = 24;
const PLAYERS_WIDTH: i32 = 72;

/// Where an entry comes from. It is read only when it comes on screen, so a list may be of any length.
pub enum Source {
    Folder(Listed),
    File(Listed),
    Unsaved(Save),
    /// A game of several, from 1.
    Record(Rc<Records>, usize),
}

pub enum Content {
    Folder(Place),
    /// With what its reader skipped or assumed.
    Game(Opened, Option<String>),
    Games(Rc<Records>),
    Fault(String),
}

pub struct Item {
    /// Name, game, date, plies, score and state.
    pub columns: [String; 6],
    /// Its second line: who played, or what is wrong.
    pub detail: String,
    pub content: Content,
}

impl Item {
    pub fn read(source: &Source, context: &Context) -> Item {
        let texts = context.texts();
        match source {
            Source::Folder(folder) => {
                let remark = if folder.name == ".." { texts.load.parent } else { texts.load.subfolder };
                Item::bare(&format!("[{}]", folder.name), remark, Content::Folder(folder.place.clone()))
            }
            Source::File(file) => Item::of_file(file, context),
            Source::Unsaved(save) => {
                Item::of_save(texts.load.in_memory, Opened::stored(save.clone(), ""), context)
            }
            Source::Record(records, number) => Item::of_record(None, records, *number, context),
        }
    }

    fn bare(name: &str, remark: &str, content: Content) -> Item {
        let mut columns: [String; 6] = Default::default();
        (columns[0], columns[2]) = (fitted(name, NAME_WIDTH), remark.to_owned());
        Item { columns, detail: String::new(), content }
    }

    fn faulty(name: &str, reason: &str, context: &Context) -> Item {
        let item = Item::bare(name, context.texts().load.unreadable, Content::Fault(fitted(reason, 200)));
        Item { detail: fitted(reason, PLAYERS_WIDTH), ..item }
    }

    fn of_file(file: &Listed, context: &Context) -> Item {
        let texts = context.texts();
        let name = if file.name == AUTOSAVE { texts.load.autosave } else { &file.name };
        match context.folder.disk.read(&file.place, MAX_FILE_BYTES) {
            Ok(bytes) => Item::of_bytes(name, &file.name, bytes, context),
            Err(error) => Item::faulty(name, texts.disk_fault(error), context),
        }
    }

    /// It is shown as `name`, and the disk has it as `file_name`.
    pub fn of_bytes(name: &str, file_name: &str, bytes: Vec<u8>, context: &Context) -> Item {
        let texts = context.texts();
        match record_file::decode(bytes, DefaultStart::default()) {
            Ok(GameFile::Save(save)) => Item::of_save(name, Opened::stored(save, file_name), context),
            Ok(GameFile::Records(records)) => Item::of_records(name, records, context),
            Err(error) => Item::faulty(name, &texts.file_fault(&error), context),
        }
    }

    fn of_records(name: &str, records: Records, context: &Context) -> Item {
        match records.count() {
            1 => Item::of_record(Some(name), &records, 1, context),
            count => Item::bare(
                name,
                &fill(context.texts().load.games, &[&count]),
                Content::Games(Rc::new(records)),
            ),
        }
    }

    /// Without a `name`, the game goes by its number and its players.
    fn of_record(name: Option<&str>, records: &Records, number: usize, context: &Context) -> Item {
        let read = records.get(number).and_then(|record| seating::of_record(&record, context));
        let described = read.map_err(|error| context.texts().record_fault(&error)).and_then(|(save, remarks)| {
            with_game!(save.game, G => save.sheet::<G>().map(|sheet| describe_record(&sheet, number, context)))
                .map(|described| (save, remarks, described))
                .map_err(|error| context.texts().save_fault(&error))
        });
        match described {
            Ok((save, remarks, (mut columns, detail))) => {
                columns[0] = fitted(name.unwrap_or(&columns[0]), NAME_WIDTH);
                Item {
                    columns,
                    detail,
                    content: Content::Game(Opened { save, origin: Origin::New }, remarks),
                }
            }
            Err(reason) => Item::faulty(name.unwrap_or(&number.to_string()), &reason, context),
        }
    }

    fn of_save(name: &str, opened: Opened, context: &Context) -> Item {
        let described: Result<_, SaveError> = with_game!(opened.save.game, G => opened.save.sheet::<G>().map(|sheet| {
            (columns(name, &sheet, context), seating::caption(&sheet, context.texts(), PLAYERS_WIDTH))
        }));
        match described {
            Ok((columns, detail)) => Item { columns, detail, content: Content::Game(opened, None) },
            Err(error) => Item::faulty(name, &context.texts().save_fault(&error), context),
        }
    }
}

/// A record goes by the names in it, whoever would take their seats.
fn describe_record<G: Game>(
    sheet: &Scoresheet<G>,
    number: usize,
    context: &Context,
) -> ([String; 6], String) {
    let names: Vec<&str> = sheet.seats.iter().filter_map(|seat| seat.known_name()).collect();
    let event = sheet.tags.known("Event");
    let title = if names.is_empty() { event.unwrap_or_default().to_owned() } else { names.join(" - ") };
    let sides = [G::FIRST, G::FIRST.other()].into_iter().filter_map(|side| {
        Some(format!("{} ({})", context.texts().play.sides[side.index()], sheet.seat(side).known_name()?))
    });
    let detail = sides.chain(event.map(str::to_owned)).collect::<Vec<_>>().join("   ");
    (columns(&format!("{number}. {title}"), sheet, context), fitted(&detail, PLAYERS_WIDTH))
}

fn columns<G: Game>(name: &str, sheet: &Scoresheet<G>, context: &Context) -> [String; 6] {
    let texts = context.texts();
    let played_here = sheet.played_at.and_then(|date| context.date_text(date));
    let date = played_here.as_deref().or(sheet.tags.known("Date"));
    let [first, second] = [G::FIRST, G::FIRST.other()].map(|side| sheet.position().score(side));
    [
        fitted(name, NAME_WIDTH),
        G::KIND.name().to_uppercase(),
        fitted(date.unwrap_or_default(), 17),
        sheet.plies().to_string(),
        format!("{first}-{second}"),
        match sheet.result() {
            None => texts.load.in_progress.to_owned(),
            Some(Outcome::Draw) => texts.load.drawn.to_owned(),
            Some(won) => texts.verdict(won),
        },
    ]
}
