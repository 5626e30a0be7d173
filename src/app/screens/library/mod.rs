//! Menu 5: the library of games, any other folder, or the games of one file.

mod item;
mod picture;
mod source;

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use core::ops::Range;

pub use source::FoundGame;

use crate::app::context::{Context, View};
use crate::app::screens::review::Review;
use crate::app::text::fill;
use crate::app::ui::canvas::{Canvas, fitted};
use crate::app::ui::dialogs::Question;
use crate::app::ui::input::{Arrow, Asked, Command, Input};
use crate::app::ui::list;
use crate::app::ui::screen::{Next, Screen};
use crate::live::LiveGame;
use crate::prelude::*;
use crate::record::Records;
use crate::store::disk::{Listed, Place};
use crate::store::library::{DeleteError, Library};
use item::{Item, NAME_WIDTH};
use source::{Content, Source};

/// The entries on screen, of two lines each.
const SHOWN: usize = 9;

pub struct GameList {
    title: String,
    /// Unless this is a list of the games in one file.
    folder: Option<Place>,
    sources: Vec<Source>,
    selected: usize,
    first_shown: usize,
    /// The entries on screen.
    items: BTreeMap<usize, Item>,
}

/// Where bytes that no file of the disk holds lead: to their game, which is kept, or to a list of their games.
pub fn open_loose(name: &str, bytes: Vec<u8>, context: &mut Context) -> Next {
    let content = Content::of_bytes("", bytes, &context.view());
    let has_moves = matches!(&content, Content::Game(found) if found.sheet().has_moves());
    let next = open(content, &fitted(name, NAME_WIDTH), Command::Confirm, context);
    if has_moves { next.kept() } else { next }
}

/// Opens what an entry holds, in the way that `command` asks for.
fn open(content: Content, name: &str, command: Command, context: &mut Context) -> Next {
    let texts = context.texts();
    let found = match content {
        Content::Game(found) => found,
        Content::Games(records) => return Next::open(GameList::of_records(name, &records)),
        Content::Folder => return Next::Stay,
        Content::Fault(reason) => {
            context.refuse(&fill(texts.load.refused, &[&name, &fitted(&reason, 200)]));
            return Next::Stay;
        }
    };
    if command == Command::Copy {
        context.copy(context.view().record_of(found.sheet()), texts.files.game_copied);
        return Next::Stay;
    }
    let game = found.open(context);
    match command {
        Command::Review => {
            context.library.note_help(&game);
            Next::open(Review::new(game.sheet, context))
        }
        Command::AnalyseFrom(ply) => Next::analyse(Box::new(LiveGame::open(game)), ply),
        _ => Next::play(Box::new(LiveGame::open(game))),
    }
}

impl GameList {
    /// The games of the data folder, without its folders.
    pub fn of_data_folder(context: &Context) -> GameList {
        let (_, files) = context.library.folder().browse(&Place::DATA_FOLDER).unwrap_or_default();
        let unsaved =
            context.library.unsaved().iter().rev().map(|game| Source::Unsaved(Box::new(game.clone())));
        let sources = unsaved.chain(files.into_iter().map(Source::File)).collect();
        GameList::new(context.texts().menu.load, Some(Place::DATA_FOLDER), sources)
    }

    fn of_records(title: &str, records: &Rc<Records>) -> GameList {
        GameList::new(
            title,
            None,
            (1..=records.count()).map(|number| Source::Record(records.clone(), number)).collect(),
        )
    }

    fn new(title: &str, folder: Option<Place>, sources: Vec<Source>) -> GameList {
        GameList {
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
        let (folders, files) = match context.library.folder().browse(&folder) {
            Ok(listed) => listed,
            Err(error) => return context.refuse(context.texts().disk_fault(error)),
        };
        let parent = context.library.folder().disk.parent(&folder);
        let parent =
            parent.map(|place| Listed { name: "..".to_owned(), place, is_folder: true, modified: 0 });
        let folders: Vec<Listed> = parent.into_iter().chain(folders).collect();
        let left =
            folders.iter().position(|each| Some(&each.place) == self.folder.as_ref() && each.name != "..");
        let sources = folders.into_iter().map(Source::Folder).chain(files.into_iter().map(Source::File));
        *self = GameList {
            selected: left.unwrap_or(0),
            ..GameList::new(&self.title, Some(folder), sources.collect())
        };
    }

    fn parent(&self, library: &Library) -> Option<Place> {
        library.folder().disk.parent(self.folder.as_ref()?)
    }

    /// Only the program's own folder is ever changed.
    fn can_delete(&self) -> bool {
        let is_game = matches!(self.sources.get(self.selected), Some(Source::File(_) | Source::Unsaved(_)));
        is_game && self.folder == Some(Place::DATA_FOLDER)
    }

    fn delete(&mut self, context: &mut Context) {
        let seen = self.items.get(&self.selected).and_then(|item| item.fingerprint);
        match &self.sources[self.selected] {
            Source::Unsaved(game) => context.library.delete_unsaved(game.handle),
            Source::File(file) => match context.library.delete(&file.name, seen) {
                Ok(()) => {}
                Err(DeleteError::Changed) => return self.read_again(context),
                Err(DeleteError::Disk(error)) => return context.refuse(context.texts().disk_fault(error)),
            },
            Source::Folder(_) | Source::Record(..) => return,
        }
        self.sources.remove(self.selected);
        self.selected = self.selected.min(self.sources.len().saturating_sub(1));
        self.items.clear();
        context.inform(context.texts().load.deleted);
    }

    /// For an entry that is no longer what the list says.
    fn read_again(&mut self, context: &mut Context) {
        match self.folder.clone() {
            Some(folder) if folder == Place::DATA_FOLDER => *self = GameList::of_data_folder(context),
            Some(folder) => self.walk_to(folder, context),
            None => {}
        }
        context.refuse(context.texts().load.changed);
    }

    fn shown(&self) -> Range<usize> {
        self.first_shown..(self.first_shown + SHOWN).min(self.sources.len())
    }

    /// The commands that act on the selected entry.
    fn act_on_item(&mut self, command: Command, context: &mut Context) -> Next {
        let Some(item) = self.items.get(&self.selected) else {
            return if command == Command::Confirm { Next::Close } else { Next::Stay };
        };
        let command = match (command, &self.sources[self.selected]) {
            (Command::Confirm | Command::Choose(_) | Command::Step(_), Source::Folder(folder)) => {
                self.walk_to(folder.place.clone(), context);
                return Next::Stay;
            }
            (Command::Options, _) if self.can_delete() => {
                let question = context.texts().load.delete_question;
                return Next::open(Question::new(question, &item.summary(), Asked::Delete));
            }
            (Command::Confirm | Command::Choose(_), _) => Command::Confirm,
            (Command::Hint | Command::Review, _) => Command::Review,
            (Command::Analyse | Command::Minus, _) => Command::AnalyseFrom(0),
            (Command::AnalyseFrom(_), _) => command,
            (Command::Save | Command::Copy, _) => Command::Copy,
            _ => return Next::Stay,
        };
        let (content, fingerprint) = self.sources[self.selected].read(&context.view());
        if fingerprint != item.fingerprint {
            self.read_again(context);
            return Next::Stay;
        }
        open(content, &item.columns[0], command, context)
    }
}

impl Screen for GameList {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        match command {
            Command::Step(Arrow::Left) => {
                if let Some(parent) = self.parent(&context.library) {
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
            self.items.entry(index).or_insert_with(|| Item::read(&self.sources[index], &context.view()));
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.draw_list(canvas, view);
    }
}
