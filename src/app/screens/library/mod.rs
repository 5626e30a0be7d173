//! Menu 5: the library of games, any other folder, the games of one file, or those that were deleted.

mod deleting;
mod item;
mod picture;
mod source;

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use core::ops::Range;

pub use source::FoundGame;

use crate::app::context::{Context, View};
use crate::app::text::fill;
use crate::app::ui::canvas::{Canvas, fitted};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Jump};
use crate::app::ui::screen::{Bindings, FirstScreen, Next, Screen};
use crate::live::LiveGame;
use crate::prelude::*;
use crate::record::Records;
use crate::store::disk::{Listed, Place};
use crate::store::library::Library;
use item::{Item, NAME_WIDTH};
use source::{Content, Source};

/// The entries on screen, of two lines each.
const SHOWN: usize = 9;

pub struct GameList {
    scope: Scope,
    sources: Vec<Source>,
    selected: usize,
    first_shown: usize,
    /// The entries on screen.
    items: BTreeMap<usize, Item>,
}

/// What is listed.
#[derive(Clone, PartialEq, Eq)]
enum Scope {
    /// The games of the data folder, without its folders.
    Library,
    Folder(Place),
    /// The games of the file of this name.
    File(String),
    Trash,
}

/// Where bytes that no file of the disk holds lead: to their game, which is kept, or to a list of their games.
pub fn open_loose(name: &str, bytes: Vec<u8>, context: &mut Context) -> Next {
    let content = Content::of_bytes("", bytes, &context.view());
    let has_moves = matches!(&content, Content::Game(found) if found.sheet().has_moves());
    if matches!(content, Content::Game(_)) && !has_moves && context.game().is_under_way() {
        context.inform(context.texts().files.replaced);
    }
    let next = open(content, &fitted(name, NAME_WIDTH), FirstScreen::Play, context);
    if has_moves { next.kept() } else { next }
}

fn open(content: Content, name: &str, first_screen: FirstScreen, context: &mut Context) -> Next {
    match content {
        Content::Game(found) => {
            let game = Box::new(LiveGame::open(found.open(context)));
            let first_screen = if first_screen == FirstScreen::Play && game.is_over() {
                FirstScreen::Look
            } else {
                first_screen
            };
            Next::board(game, first_screen)
        }
        Content::Games(records) => Next::open(GameList::of_records(name, &records)),
        Content::Folder => Next::Stay,
        Content::Fault(reason) => {
            context.refuse(&fill(context.texts().load.refused, &[&name, &fitted(&reason, 200)]));
            Next::Stay
        }
    }
}

impl GameList {
    pub fn of_data_folder(context: &Context) -> GameList {
        let (_, files) = context.library.folder().browse(&Place::DATA_FOLDER).unwrap_or_default();
        let unsaved =
            context.library.unsaved().iter().rev().map(|game| Source::Unsaved(Box::new(game.clone())));
        GameList::new(Scope::Library, unsaved.chain(files.into_iter().map(Source::File)).collect())
    }

    fn of_trash(context: &Context) -> GameList {
        GameList::new(Scope::Trash, context.library.folder().trash().into_iter().map(Source::File).collect())
    }

    fn of_records(name: &str, records: &Rc<Records>) -> GameList {
        let sources = (1..=records.count()).map(|number| Source::Record(records.clone(), number));
        GameList::new(Scope::File(name.to_owned()), sources.collect())
    }

    fn new(scope: Scope, sources: Vec<Source>) -> GameList {
        GameList { scope, sources, selected: 0, first_shown: 0, items: BTreeMap::new() }
    }

    fn folder(&self) -> Option<Place> {
        match &self.scope {
            Scope::Library => Some(Place::DATA_FOLDER),
            Scope::Folder(folder) => Some(folder.clone()),
            Scope::File(_) | Scope::Trash => None,
        }
    }

    fn parent(&self, library: &Library) -> Option<Place> {
        library.folder().disk.parent(&self.folder()?)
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
        let last_folder = self.folder();
        let left =
            folders.iter().position(|each| Some(&each.place) == last_folder.as_ref() && each.name != "..");
        let sources = folders.into_iter().map(Source::Folder).chain(files.into_iter().map(Source::File));
        *self = GameList {
            selected: left.unwrap_or(0),
            ..GameList::new(Scope::Folder(folder), sources.collect())
        };
    }

    /// Lists the same place afresh, with the bar on the file `name`, or else at the top.
    fn read_again(&mut self, name: Option<&str>, context: &mut Context) {
        let first_shown = self.first_shown;
        match self.scope.clone() {
            Scope::Library => *self = GameList::of_data_folder(context),
            Scope::Folder(folder) => self.walk_to(folder, context),
            Scope::Trash => *self = GameList::of_trash(context),
            Scope::File(_) => return,
        }
        self.selected =
            self.sources.iter().position(|source| name.is_some() && source.file_name() == name).unwrap_or(0);
        self.first_shown = first_shown;
    }

    /// For an entry that is no longer what the list says.
    fn report_change(&mut self, context: &mut Context) {
        self.read_again(None, context);
        context.refuse(context.texts().load.changed);
    }

    fn shown(&self) -> Range<usize> {
        self.first_shown..(self.first_shown + SHOWN).min(self.sources.len())
    }

    fn jump(&mut self, jump: Jump, _context: &mut Context) {
        self.selected = jump.from(self.selected, self.sources.len());
        if matches!(jump, Jump::PageUp(_) | Jump::PageDown(_)) {
            self.first_shown = jump.from(self.first_shown, self.sources.len());
        }
    }

    /// What the chosen entry holds, unless it has changed since it was listed.
    fn chosen_content(&mut self, context: &mut Context) -> Option<Content> {
        let seen = self.items.get(&self.selected)?.fingerprint;
        let (content, fingerprint) = self.sources[self.selected].read(&context.view());
        if fingerprint != seen {
            self.report_change(context);
            return None;
        }
        Some(content)
    }

    fn open_chosen(&mut self, first_screen: FirstScreen, context: &mut Context) -> Next {
        if let Some(Source::Folder(folder)) = self.sources.get(self.selected) {
            self.walk_to(folder.place.clone(), context);
            return Next::Stay;
        }
        let Some(content) = self.chosen_content(context) else { return Next::Stay };
        open(content, &self.items[&self.selected].columns[0], first_screen, context)
    }

    /// The games of one file are browsed, whether they are finished or not.
    fn load_chosen(&mut self, context: &mut Context) -> Next {
        let is_browsing = matches!(self.scope, Scope::File(_));
        self.open_chosen(if is_browsing { FirstScreen::Look } else { FirstScreen::Play }, context)
    }

    fn copy_chosen(&mut self, context: &mut Context) {
        if let Some(Content::Game(found)) = self.chosen_content(context) {
            context.copy(context.view().record_of(found.sheet()), context.texts().files.game_copied);
        }
    }

    fn bind_entry(&self, table: &mut Bindings<Self>, item: &Item, view: &View) {
        let labels = &view.texts.actions;
        if self.scope == Scope::Trash {
            table.add("restore", keys::ACCEPT, &labels.restore, Self::restore_chosen);
            table.add("erase", keys::NONE, &labels.erase_file, Self::ask_to_erase);
            return;
        }
        table.add("accept", keys::ACCEPT | keys::of_arrow(Arrow::Right), &labels.open, Self::load_chosen);
        if item.is_a_game {
            table.add("review", keys::REVIEW, &labels.review, |list, context| {
                list.open_chosen(FirstScreen::Review, context)
            });
            table.add("analyse", keys::ANALYSE, &labels.analyse, |list, context| {
                list.open_chosen(FirstScreen::Analysis, context)
            });
            table.add("copy", keys::COPY, &labels.copy, Self::copy_chosen);
        }
        // Only the program's own folder is ever changed.
        if self.folder() == Some(Place::DATA_FOLDER)
            && !matches!(self.sources[self.selected], Source::Folder(_))
        {
            table.add("delete", Shortcut::Backspace, &labels.delete_file, Self::ask_to_delete);
        }
    }
}

impl Screen for GameList {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        if let Some(item) = self.items.get(&self.selected) {
            self.bind_entry(&mut table, item, view);
        }
        if self.folder() == Some(Place::DATA_FOLDER) {
            table.add("undo", keys::NONE, &labels.restore_last, Self::restore_last);
            table.add("trash", keys::NONE, &labels.trash, |_, context| {
                Next::open(GameList::of_trash(context))
            });
        }
        if let Some(parent) = self.parent(view.library) {
            table.add(
                "parent-folder",
                keys::of_arrow(Arrow::Left),
                &labels.parent_folder,
                |list, context| list.walk_to(parent, context),
            );
        }
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        list::bind_lines(&mut table, view.texts, Self::jump);
        list::bind_pages(&mut table, view.texts, SHOWN, [keys::PREVIOUS, keys::NEXT], Self::jump);
        table.finish()
    }

    /// The first click chooses an entry, and the second opens it.
    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        if line != self.selected {
            self.selected = line;
            return Next::Stay;
        }
        if self.scope == Scope::Trash {
            self.restore_chosen(context);
            Next::Stay
        } else {
            self.load_chosen(context)
        }
    }

    fn opens_games(&self) -> bool {
        true
    }

    /// A game that has been written to meanwhile is now the autosave, at the top.
    fn on_return(&mut self, context: &mut Context) {
        let chosen = self.sources.get(self.selected).and_then(Source::file_name).map(str::to_owned);
        self.read_again(chosen.as_deref(), context);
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

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_list(canvas, view, legend);
    }
}
