//! What menu 5 shows: its entries in columns, and its keys.

use super::{GameList, Scope};
use crate::app::context::View;
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, Target, fitted, width_of};
use crate::app::ui::legend::Legend;
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::store::disk::Place;

/// Where each column begins: name, game, date, plies, score, state.
const COLUMNS: [i32; 7] = [0, 25, 33, 51, 57, 63, 77];

impl GameList {
    pub(super) fn draw_list(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let (title, if_empty) = match &self.scope {
            Scope::Library | Scope::Folder(_) => (texts.actions.load.full, texts.load.none),
            Scope::File(name) => (name.as_str(), texts.load.none),
            Scope::Trash => (texts.actions.trash.full, texts.load.empty_trash),
        };
        let inner = canvas.frame(zones::DESK, title);
        if self.sources.is_empty() {
            canvas.text_centred(inner.row(9), if_empty, Colour::White);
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
            canvas.button(entry, Target::Line(index));
        }
        self.draw_keys(canvas, view, legend);
    }

    fn draw_keys(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let shown_folder =
            self.folder().filter(|folder| !view.is_reproducible() || *folder != Place::DATA_FOLDER);
        let path = shown_folder.map(|folder| view.library.folder().disk.describe(&folder));
        let place = path.map(|path| fill(view.texts.load.folder, &[&tail(&path, 66)]));
        let actions = ["accept", "restore", "review", "analyse", "options", "help", "back"];
        legend.draw_messages(canvas, &place.unwrap_or_default(), &actions);

        let count = format!("{}/{}", self.sources.len().min(self.selected + 1), self.sources.len());
        let keys = zones::CAPTION.indented(width_of(&count) + 2);
        legend.draw_status(canvas, keys, &["page-up", "page-down", "parent-folder"]);
        canvas.text(zones::CAPTION, &count, Colour::Black);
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
