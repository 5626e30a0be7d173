//! The files of any folder, or those that were deleted. A file is read only when it is shown or chosen, so a
//! folder may be of any size.

mod item;
mod trash;

use alloc::collections::BTreeMap;

pub use trash::restore;

use crate::app::context::{Context, View};
use crate::app::screens::library::open_contents;
use crate::app::text::fill;
use crate::app::ui::canvas::{Canvas, Target, fitted, width_of};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Bar, Jump};
use crate::app::ui::screen::{Bindings, FirstScreen, Next, Screen};
use crate::app::ui::zones;
use crate::database::Contents;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::store::disk::{Listed, MAX_FILE_BYTES, Place};
use item::Item;

const SHOWN: usize = 20;
/// The name, and what it holds.
const WIDTHS: [i32; 2] = [28, 47];
const PARENT: &str = "..";

#[derive(Default)]
pub struct Browser {
    /// With none, it lists the trash.
    folder: Option<Place>,
    files: Vec<Listed>,
    bar: Bar,
    /// Those on screen.
    items: BTreeMap<usize, Item>,
}

/// Where a folder is. The end of a path says the most.
pub fn describe(folder: &Place, view: &View) -> String {
    if view.is_reproducible() && *folder == Place::DATA_FOLDER {
        return String::new();
    }
    let path = view.library.folder().disk.describe(folder);
    let hidden = (width_of(&path) - 65).max(0) as usize;
    let shown: String = (hidden > 0).then_some('~').into_iter().chain(path.chars().skip(hidden)).collect();
    fill(view.texts.load.folder, &[&fitted(&shown, 66)])
}

impl Browser {
    pub fn open(folder: Place, context: &mut Context) -> Next {
        let mut browser = Browser { folder: Some(Place::DATA_FOLDER), ..Browser::default() };
        if browser.walk_to(folder, context) { Next::open(browser) } else { Next::Stay }
    }

    pub fn of_trash(context: &Context) -> Browser {
        Browser { files: context.library.folder().trash(), ..Browser::default() }
    }

    /// Shows `folder`, with the bar on the one that was just left. Returns whether it could.
    fn walk_to(&mut self, folder: Place, context: &mut Context) -> bool {
        let (folders, files) = match context.library.folder().browse(&folder) {
            Ok(listed) => listed,
            Err(error) => {
                context.refuse(context.texts().disk_fault(error));
                return false;
            }
        };
        let parent = context.library.folder().disk.parent(&folder);
        let parent =
            parent.map(|place| Listed { name: PARENT.to_owned(), place, is_folder: true, modified: 0 });
        let files: Vec<Listed> = parent.into_iter().chain(folders).chain(files).collect();
        let left =
            files.iter().position(|each| Some(&each.place) == self.folder.as_ref() && each.name != PARENT);
        *self = Browser { folder: Some(folder), files, ..Browser::default() };
        self.bar.line = left.unwrap_or(0);
        true
    }

    /// Lists the same place afresh, with the bar on the same file if it is still there.
    fn read_again(&mut self, context: &mut Context) {
        let (bar, chosen) = (self.bar, self.chosen().map(|file| file.name.clone()));
        match self.folder.clone() {
            Some(folder) => _ = self.walk_to(folder, context),
            None => *self = Browser::of_trash(context),
        }
        self.bar = bar;
        self.bar.line =
            self.files.iter().position(|file| Some(&file.name) == chosen.as_ref()).unwrap_or(bar.line);
    }

    fn chosen(&self) -> Option<&Listed> {
        self.files.get(self.bar.line)
    }

    fn jump(&mut self, jump: Jump, _context: &mut Context) {
        self.bar.jump(jump, self.files.len());
    }

    fn open_chosen(&mut self, first_screen: FirstScreen, context: &mut Context) -> Next {
        let Some(file) = self.chosen().cloned() else { return Next::Stay };
        if file.is_folder {
            self.walk_to(file.place, context);
            return Next::Stay;
        }
        #[cfg(feature = "roomy")]
        if file.is_zip() {
            return super::transfer::open_zip(file, context);
        }
        let texts = context.texts();
        match context.library.folder().disk.read(&file.place, MAX_FILE_BYTES).map(Contents::decode) {
            Ok(Ok(contents)) => open_contents(contents, &file.name, first_screen, context),
            Ok(Err(error)) => context.refuse_file(&file.name, &texts.file_fault(&error)),
            Err(error) => context.refuse_file(&file.name, texts.disk_fault(error)),
        }
    }

    fn accept(&mut self, context: &mut Context) -> Next {
        if self.folder.is_some() {
            return self.open_chosen(FirstScreen::Play, context);
        }
        self.restore_chosen(context);
        Next::Stay
    }

    fn bind_file(&self, table: &mut Bindings<Self>, file: &Listed, view: &View) {
        let labels = &view.texts.actions;
        table.add("accept", keys::ACCEPT | keys::of_arrow(Arrow::Right), &labels.open, Self::accept);
        if self.items.get(&self.bar.line).is_some_and(|item| item.is_a_game) {
            table.add("review", keys::REVIEW, &labels.review, |browser, context| {
                browser.open_chosen(FirstScreen::Review, context)
            });
            table.add("analyse", keys::ANALYSE | Shortcut::Tab, &labels.analyse, |browser, context| {
                browser.open_chosen(FirstScreen::Analysis(0), context)
            });
        }
        #[cfg(feature = "roomy")]
        if file.name != PARENT {
            let input = crate::database::Input::Listed(file.clone());
            table.add("import", Shortcut::Symbol(b'i'), &labels.import, |_, context| {
                super::transfer::ask_to_import(vec![input], context)
            });
        }
        // Only the program's own folder is ever changed.
        if self.folder == Some(Place::DATA_FOLDER) && !file.is_folder {
            table.add("delete", Shortcut::Backspace, &labels.delete_file, Self::ask_to_delete);
        }
    }
}

impl Screen for Browser {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        match self.chosen() {
            Some(file) if self.folder.is_some() => self.bind_file(&mut table, file, view),
            Some(_) => {
                table.add("restore", keys::ACCEPT, &labels.restore, Self::accept);
                table.add("erase", keys::NONE, &labels.erase_file, Self::ask_to_erase);
            }
            None => {}
        }
        if let Some(parent) =
            self.folder.as_ref().and_then(|folder| view.library.folder().disk.parent(folder))
        {
            table.add(
                "parent-folder",
                keys::of_arrow(Arrow::Left),
                &labels.parent_folder,
                |browser, context| {
                    browser.walk_to(parent, context);
                },
            );
        }
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        list::bind_lines(&mut table, view.texts, Self::jump);
        list::bind_pages(&mut table, view.texts, SHOWN, self.files.len(), Self::jump);
        table.finish()
    }

    /// The first click chooses a line, and the second opens it.
    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        if core::mem::replace(&mut self.bar.line, line) == line { self.accept(context) } else { Next::Stay }
    }

    fn opens_games(&self) -> bool {
        true
    }

    fn on_return(&mut self, context: &mut Context) {
        self.read_again(context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.bar.settle(self.files.len(), SHOWN);
        let shown = self.bar.shown(self.files.len(), SHOWN);
        self.items.retain(|index, _| shown.contains(index));
        for index in shown {
            self.items.entry(index).or_insert_with(|| Item::read(&self.files[index], &context.view()));
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let (title, if_empty) = match self.folder {
            Some(_) => (texts.database.files, texts.load.none),
            None => (texts.actions.trash.full, texts.load.empty_trash),
        };
        let inner = canvas.frame(zones::DESK, title);
        if self.files.is_empty() {
            canvas.text_centred(inner.row(9), if_empty, Colour::White);
        }
        for ((&index, item), row) in self.items.iter().zip(0..) {
            let line = inner.row(row);
            if index == self.bar.line {
                canvas.fill(line.inset(-1, 0), Colour::Red);
            }
            list::draw_columns(canvas, line, &WIDTHS, &item.columns, &|column| {
                [Colour::White, Colour::LightGrey][column]
            });
            canvas.button(line, Target::Line(index));
        }
        let place = self.folder.as_ref().map(|folder| describe(folder, view)).unwrap_or_default();
        legend.draw_messages(
            canvas,
            &place,
            &["accept", "restore", "import", "analyse", "options", "help", "back"],
        );
        let count = format!("{}/{}", self.files.len().min(self.bar.line + 1), self.files.len());
        legend.draw_status(
            canvas,
            zones::CAPTION.indented(width_of(&count) + 2),
            &["page-up", "page-down", "parent-folder"],
        );
        canvas.text(zones::CAPTION, &count, Colour::Black);
    }
}
