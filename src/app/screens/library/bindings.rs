//! What menu 5 can do, and by which keys.

use super::{GameList, Line, SHOWN};
use crate::app::context::{Context, View};
use crate::app::screens::explorer::Explorer;
use crate::app::screens::files::Browser;
use crate::app::screens::filters;
use crate::app::ui::dialogs::{Choice, Offer};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Keys, Shortcut};
use crate::app::ui::list;
use crate::app::ui::screen::{Bindings, FirstScreen, Handler, Next};
use crate::database::{Filter, Order, Verdict};
use crate::prelude::*;
use crate::store::collection::HAS_COLLECTIONS;
use crate::store::disk::Place;

impl GameList {
    pub(super) fn table(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        self.bind_chosen(&mut table, view);
        table.add("search", Shortcut::Control(b'f'), &labels.search, Self::ask_for_a_text);
        for subject in filters::Subject::ALL {
            table.add(subject.name(), keys::NONE, subject.label(view.texts), move |list, context| {
                let view = context.view();
                subject.choose(&list.filter_in_force(view.texts), list.database(&view), &view, Self::applying)
            });
        }
        table.add("clear-filters", keys::NONE, &labels.clear_filters, |list, _| {
            list.set_filter(Filter { collection: list.filter.collection.clone(), ..Filter::default() })
        });
        table.add("sort", keys::NONE, &labels.sort, Self::choose_order);
        if HAS_COLLECTIONS {
            self.bind_collections(&mut table, view);
        }
        if self.file.is_none() && self.filter.collection.is_none() {
            bind_files(&mut table, view);
        }
        table.add("back", keys::BACK, &labels.back, Self::back);
        list::bind_lines(&mut table, view.texts, Self::jump);
        list::bind_pages(&mut table, view.texts, SHOWN, self.lines.len(), Self::jump);
        table.finish()
    }

    fn bind_chosen(&self, table: &mut Bindings<Self>, view: &View) {
        let (Some(line), labels) = (self.chosen(), &view.texts.actions) else { return };
        table.add("accept", keys::ACCEPT | keys::of_arrow(Arrow::Right), &labels.open, Self::load_chosen);
        if let Line::Game(row) = line {
            table.add("review", keys::REVIEW, &labels.review, |list, context| {
                list.open_chosen(FirstScreen::Review, context)
            });
            table.add("analyse", Shortcut::Tab, &labels.analyse, Self::analyse_chosen);
            // The explorer leads to the analysis board, which waits for the end of a game with a friend.
            if self.file.is_none() && view.database.wait(row).is_none() {
                table.add("explore", keys::NONE, &labels.explore, move |list, context| {
                    let line = context.database().summary(row).line(list.ply_of_position(&context.view()));
                    let filter = Filter { position: None, ..list.filter_in_force(context.texts()) };
                    Next::open(Explorer::new(line, filter, None, context))
                });
            }
            table.add("copy", keys::COPY, &labels.copy, Self::copy_chosen);
        }
        // Only the program's own folder is ever changed.
        if self.file.is_none() {
            let keys: Keys = if self.has_typed { keys::NONE } else { Shortcut::Backspace.into() };
            let label =
                if self.filter.collection.is_some() { &labels.uncollect } else { &labels.delete_game };
            table.add("delete", keys, label, Self::ask_to_delete);
        }
    }

    pub(super) fn applying(filter: Filter) -> Handler {
        Handler::new(|list: &mut GameList, _| list.set_filter(filter))
    }

    fn choose_order(&mut self, context: &mut Context) -> Next {
        let texts = context.texts();
        let offers = Order::ALL.map(|order| {
            let sort = move |list: &mut GameList, _: &mut Context| {
                list.order = order;
                list.go_to_top();
            };
            Offer::new(texts.database.orders[order as usize], Handler::new(sort))
        });
        Next::open(Choice::new(texts.actions.sort.full, offers.into(), self.order as usize))
    }

    /// A search is a step of its own.
    fn back(&mut self, _context: &mut Context) -> Next {
        if self.filter.text.is_empty() {
            return Next::Close;
        }
        // Wins, losses and sides were those of the name.
        if self.filter.who.is_none() {
            self.filter.side = None;
            self.filter.verdict.take_if(|verdict| matches!(verdict, Verdict::Won | Verdict::Lost));
        }
        self.set_text(String::new());
        Next::Stay
    }
}

fn bind_files(table: &mut Bindings<GameList>, view: &View) {
    let labels = &view.texts.actions;
    table.add("undo", keys::NONE, &labels.restore_last, GameList::restore_last);
    table.add("trash", keys::NONE, &labels.trash, |_, context| Next::open(Browser::of_trash(context)));
    table.add("files", keys::NONE, &labels.files, |_, context| Browser::open(Place::DATA_FOLDER, context));
    if let Some(parent) = view.library.folder().disk.parent(&Place::DATA_FOLDER) {
        table.add("parent-folder", keys::of_arrow(Arrow::Left), &labels.parent_folder, |_, context| {
            Browser::open(parent, context)
        });
    }
}
