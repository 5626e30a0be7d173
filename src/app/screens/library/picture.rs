//! What menu 5 shows: its entries in columns, and its keys.

use super::GameList;
use crate::app::context::View;
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, fitted, width_of};
use crate::app::ui::input::{Arrow, Command};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::store::disk::Place;

/// Where each column begins: name, game, date, plies, score, state.
const COLUMNS: [i32; 7] = [0, 25, 33, 51, 57, 63, 77];

impl GameList {
    pub(super) fn draw_list(&self, canvas: &mut Canvas, view: &View) {
        let texts = view.texts;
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
        self.draw_keys(canvas, view);
    }

    fn draw_keys(&self, canvas: &mut Canvas, view: &View) {
        let texts = view.texts;
        let mut keys = vec![
            (texts.keys.enter, texts.load.open, Command::Confirm),
            ("/", texts.load.review, Command::Review),
            ("*", texts.load.copy, Command::Copy),
            ("+", texts.load.paste, Command::Paste),
        ];
        keys.extend(self.can_delete().then_some((".", texts.load.delete, Command::Options)));
        keys.push(("0", texts.keys.back, Command::Back));
        let hides_path = view.is_reproducible() && self.folder == Some(Place::DATA_FOLDER);
        let path = self
            .folder
            .as_ref()
            .filter(|_| !hides_path)
            .map(|folder| view.library.folder().disk.describe(folder));
        let place = path.map(|path| fill(texts.load.folder, &[&tail(&path, 66)]));
        zones::draw_legend(canvas, &place.unwrap_or_default(), &keys);

        let count = format!("{}/{}", self.sources.len().min(self.selected + 1), self.sources.len());
        let mut keys = vec![("9 3", count.as_str(), Command::Step(Arrow::DownRight))];
        keys.push(("-", texts.options.analyse[0], Command::Analyse));
        keys.extend(self.parent(view.library).map(|_| ("4", texts.load.folders, Command::Step(Arrow::Left))));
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
