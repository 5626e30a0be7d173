//! Menu 5: the library of games, any other folder, or the games of one file.

mod item;

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use core::ops::Range;

use super::canvas::{Area, Canvas, fitted, width_of};
use super::context::Context;
use super::dialogs::{Question, list};
use super::export;
use super::input::{Arrow, Asked, Command, Input};
use super::review;
use super::screen::{Next, Origin, Screen};
use super::text::fill;
use super::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::record::Records;
use crate::store::disk::{Listed, Place};
use item::{Content, Item, Source};

/// The entries on screen, of two lines each.
const SHOWN: usize = 9;
/// Where each column begins: name, game, date, plies, score, state.
const COLUMNS: [i32; 7] = [0, 25, 33, 51, 57, 63, 77];

pub struct Library {
    title: String,
    /// Unless this is a list of the games in one file.
    folder: Option<Place>,
    sources: Vec<Source>,
    selected: usize,
    first_shown: usize,
    /// The entries on screen.
    items: BTreeMap<usize, Item>,
}

/// Where text from the clipboard leads: to its game, or to a list of its games.
pub fn open_pasted(text: &str, context: &mut Context) -> Next {
    open_loose(context.texts().load.clipboard, text.into(), context)
}

/// The same for any bytes that no file of the disk holds.
pub fn open_loose(name: &str, bytes: Vec<u8>, context: &mut Context) -> Next {
    let mut item = Item::of_bytes(name, "", bytes, context);
    if let Content::Game(opened, _) = &mut item.content {
        opened.origin = Origin::Loose;
    }
    open(&item, false, context)
}

fn open(item: &Item, to_review: bool, context: &mut Context) -> Next {
    match &item.content {
        Content::Game(opened, remarks) => {
            if let Some(remarks) = remarks {
                context.inform(remarks);
            }
            if to_review { review::open(&opened.save, context) } else { Next::Play(opened.clone()) }
        }
        Content::Games(records) => Next::open(Library::of_records(&item.columns[0], records)),
        Content::Folder(_) => Next::Stay,
        Content::Fault(reason) => {
            context.refuse(fill(context.texts().load.refused, &[&item.columns[0], reason]));
            Next::Stay
        }
    }
}

impl Library {
    /// The games of the data folder, without its folders.
    pub fn of_data_folder(context: &Context) -> Library {
        let (_, files) = context.folder.browse(&Place::DATA_FOLDER).unwrap_or_default();
        let unsaved = context.unsaved.iter().rev().cloned().map(Source::Unsaved);
        let sources = unsaved.chain(files.into_iter().map(Source::File)).collect();
        Library::new(context.texts().menu.load, Some(Place::DATA_FOLDER), sources)
    }

    fn of_records(title: &str, records: &Rc<Records>) -> Library {
        Library::new(
            title,
            None,
            (1..=records.count()).map(|number| Source::Record(records.clone(), number)).collect(),
        )
    }

    fn new(title: &str, folder: Option<Place>, sources: Vec<Source>) -> Library {
        Library {
            title: title.to_owned(),
            folder,
            sources,
            selected: 0,
            first_shown: 0,
            items: BTreeMap::new(),
        }
    }

    /// Shows `folder` with its folders, and with the bar on the one that was just left.
    fn walk_to(&mut self, folder: Place, context: &mut Context) {
        let (folders, files) = match context.folder.browse(&folder) {
            Ok(listed) => listed,
            Err(error) => return context.refuse(context.texts().disk_fault(error)),
        };
        let parent = context.folder.disk.parent(&folder);
        let parent =
            parent.map(|place| Listed { name: "..".to_owned(), place, is_folder: true, modified: 0 });
        let folders: Vec<Listed> = parent.into_iter().chain(folders).collect();
        let left =
            folders.iter().position(|each| Some(&each.place) == self.folder.as_ref() && each.name != "..");
        let sources = folders.into_iter().map(Source::Folder).chain(files.into_iter().map(Source::File));
        *self = Library {
            selected: left.unwrap_or(0),
            ..Library::new(&self.title, Some(folder), sources.collect())
        };
    }

    fn parent(&self, context: &Context) -> Option<Place> {
        context.folder.disk.parent(self.folder.as_ref()?)
    }

    /// Only the program's own folder is ever changed.
    fn can_delete(&self) -> bool {
        let is_game = matches!(self.sources.get(self.selected), Some(Source::File(_) | Source::Unsaved(_)));
        is_game && self.folder == Some(Place::DATA_FOLDER)
    }

    fn delete(&mut self, context: &mut Context) {
        match &self.sources[self.selected] {
            Source::Unsaved(save) => context.unsaved.retain(|unsaved| unsaved != save),
            Source::File(file) => {
                if let Err(error) = context.folder.disk.remove(&file.name) {
                    return context.refuse(context.texts().disk_fault(error));
                }
            }
            Source::Folder(_) | Source::Record(..) => return,
        }
        self.sources.remove(self.selected);
        self.selected = self.selected.min(self.sources.len().saturating_sub(1));
        self.items.clear();
        context.inform(context.texts().load.deleted);
    }

    fn shown(&self) -> Range<usize> {
        self.first_shown..(self.first_shown + SHOWN).min(self.sources.len())
    }

    /// The commands that act on the selected entry.
    fn act_on_item(&mut self, command: Command, context: &mut Context) -> Next {
        let Some(item) = self.items.get(&self.selected) else {
            return if command == Command::Confirm { Next::Close } else { Next::Stay };
        };
        let texts = context.texts();
        match (command, &item.content) {
            (Command::Confirm | Command::Choose(_) | Command::Step(_), Content::Folder(place)) => {
                self.walk_to(place.clone(), context)
            }
            (Command::Confirm | Command::Choose(_), _) => return open(item, false, context),
            (Command::Hint | Command::Review, _) => return open(item, true, context),
            (Command::Analyse | Command::Minus, Content::Game(opened, _)) => {
                return Next::Analyse(opened.clone(), 0);
            }
            (Command::AnalyseFrom(ply), Content::Game(opened, _)) => {
                return Next::Analyse(opened.clone(), ply);
            }
            (Command::Save | Command::Copy, Content::Game(opened, _)) => {
                if let Ok(text) = export::record_of(&opened.save) {
                    context.copy(text, texts.files.game_copied);
                }
            }
            (Command::Options, content) if self.can_delete() => {
                let about =
                    if matches!(content, Content::Games(_)) { &item.columns[2] } else { &item.columns[5] };
                let remark = format!("{}   {about}", item.columns[0]);
                return Next::open(Question::new(texts.load.delete_question, remark.trim(), Asked::Delete));
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw_keys(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let mut keys = vec![
            (texts.keys.enter, texts.load.open, Command::Confirm),
            ("/", texts.load.review, Command::Review),
            ("*", texts.load.copy, Command::Copy),
            ("+", texts.load.paste, Command::Paste),
        ];
        keys.extend(self.can_delete().then_some((".", texts.load.delete, Command::Options)));
        keys.push(("0", texts.keys.back, Command::Back));
        let hides_path = context.outside.is_reproducible() && self.folder == Some(Place::DATA_FOLDER);
        let path =
            self.folder.as_ref().filter(|_| !hides_path).map(|folder| context.folder.disk.describe(folder));
        let place = path.map(|path| fill(texts.load.folder, &[&tail(&path, 66)]));
        zones::draw_legend(canvas, &place.unwrap_or_default(), &keys);

        let count = format!("{}/{}", self.sources.len().min(self.selected + 1), self.sources.len());
        let mut keys = vec![("9 3", count.as_str(), Command::Step(Arrow::DownRight))];
        keys.push(("-", texts.options.analyse[0], Command::Analyse));
        keys.extend(self.parent(context).map(|_| ("4", texts.load.folders, Command::Step(Arrow::Left))));
        zones::draw_status_keys(canvas, &keys);
    }
}

/// The end of a path says the most.
fn tail(path: &str, width: i32) -> String {
    let hidden = width_of(path) - width;
    let shown: String = if hidden > 0 {
        "~".chars().chain(path.chars().skip(hidden as usize + 1)).collect()
    } else {
        path.into()
    };
    fitted(&shown, width)
}

fn draw_columns(canvas: &mut Canvas, line: Area, columns: &[impl AsRef<str>], colours: [Colour; 2]) {
    for (index, text) in columns.iter().enumerate() {
        let width = COLUMNS[index + 1] - COLUMNS[index] - 1;
        canvas.text(Area { width, ..line.indented(COLUMNS[index]) }, text.as_ref(), colours[index.min(1)]);
    }
}

impl Screen for Library {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        match command {
            Command::Step(Arrow::Left) => {
                if let Some(parent) = self.parent(context) {
                    self.walk_to(parent, context);
                }
            }
            Command::Step(arrow) if arrow != Arrow::Right => {
                self.selected = list::moved(self.selected, self.sources.len(), arrow)
            }
            Command::Choose(index) if index != self.selected => self.selected = index,
            Command::Plus => context.ask_to_paste(),
            Command::Yes(Asked::Delete) => self.delete(context),
            Command::Back => return Next::Close,
            _ => return self.act_on_item(command, context),
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        let last_full_page = self.sources.len().saturating_sub(SHOWN);
        let lowest = (self.selected + 1).saturating_sub(SHOWN);
        self.first_shown = self.first_shown.min(last_full_page).clamp(lowest, self.selected);
        let shown = self.shown();
        self.items.retain(|index, _| shown.contains(index));
        for index in shown {
            self.items.entry(index).or_insert_with(|| Item::read(&self.sources[index], context));
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let inner = canvas.frame(zones::DESK, &self.title);
        if self.sources.is_empty() {
            canvas.text_centred(inner.row(9), texts.load.none, Colour::White);
        } else {
            draw_columns(canvas, inner.row(0), &texts.load.columns, [Colour::LightCyan; 2]);
        }
        for ((&index, item), row) in self.items.iter().zip((2..).step_by(2)) {
            let entry = Area { height: 2, ..inner.row(row) };
            let is_selected = index == self.selected;
            if is_selected {
                canvas.fill(entry.inset(-1, 0), Colour::Red);
            }
            let facts = if is_selected { Colour::Yellow } else { Colour::LightGrey };
            draw_columns(canvas, entry.row(0), &item.columns, [Colour::White, facts]);
            canvas.text(
                entry.row(1).indented(2),
                &item.detail,
                if is_selected { Colour::White } else { Colour::Cyan },
            );
            canvas.button(entry, Command::Choose(index));
        }
        self.draw_keys(canvas, context);
    }
}
