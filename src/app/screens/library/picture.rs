//! What menu 5 shows: its games in columns, the filter, and more about the chosen one.

use super::{GameList, Line, SHOWN};
use crate::app::context::View;
use crate::app::games::table::title_of;
use crate::app::screens::{files, filters};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Target, fitted, width_of};
use crate::app::ui::legend::Legend;
use crate::app::ui::{list, zones};
use crate::database::{Database, Filter, Home, Order, Row, Source, Summary, Wait};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Outcome, Side};
use crate::store::disk::Place;
use crate::store::folder::AUTOSAVE;

/// Date, game, Black, White, winner, plies, and whose turn it is with a friend, or the event, or else the file.
const WIDTHS: [i32; 7] = [10, 3, 14, 14, 6, 5, 18];

impl GameList {
    pub(super) fn draw_list(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, database) = (view.texts, self.database(view));
        let filter = self.filter_in_force(texts);
        let title = match (&self.file, &filter.collection) {
            (Some(file), _) => file.sources()[0].name(),
            (None, Some(name)) => name,
            (None, None) => texts.actions.load.full,
        };
        let inner = canvas.frame(zones::DESK, &fitted(title, 60));
        if !self.lines.is_empty() {
            list::draw_columns(canvas, inner.row(0), &WIDTHS, &texts.database.columns, &|_| {
                Colour::LightCyan
            });
        } else if database.progress().is_none() {
            let is_filtered = filter != Filter::default();
            canvas.text_centred(
                inner.row(9),
                if is_filtered { texts.database.no_match } else { texts.load.none },
                Colour::White,
            );
        }
        for (index, row) in self.bar.shown(self.lines.len(), SHOWN).zip(1..) {
            let (line, is_chosen) = (inner.row(row), index == self.bar.line);
            if is_chosen {
                canvas.fill(line.inset(-1, 0), Colour::Red);
            }
            match self.lines[index] {
                Line::Game(game) => draw_game(canvas, line, database, game, is_chosen, texts),
                Line::Fault(place) => draw_fault(canvas, line, &database.sources()[place], texts),
            }
            canvas.button(line, Target::Line(index));
        }
        self.draw_filter(canvas, &filter, texts);
        let actions = [
            "accept",
            if self.file.is_some() { "save" } else { "review" },
            "analyse",
            "options",
            "help",
            "back",
        ];
        legend.draw_messages(canvas, &fitted(&self.detail(view), zones::PROMPT.width), &actions);
        self.draw_count(canvas, database, legend);
    }

    /// In the bottom of the frame.
    fn draw_filter(&self, canvas: &mut Canvas, filter: &Filter, texts: &Texts) {
        let mut parts = filters::describe(&Filter { collection: None, ..filter.clone() }, texts);
        let (is_plain, order) =
            (parts.is_empty() && self.order == Order::Kept, texts.database.orders[self.order as usize]);
        parts.extend((self.order != Order::Kept).then(|| order.to_lowercase()));
        let text =
            if is_plain { texts.database.type_to_search.to_owned() } else { fitted(&parts.join(", "), 74) };
        let tab = Area { width: width_of(&text) + 2, ..zones::DESK.row(zones::DESK.height - 1).indented(2) };
        canvas.fill(tab, if is_plain { Colour::Blue } else { Colour::Black });
        canvas.text(tab.indented(1), &text, if is_plain { Colour::Cyan } else { Colour::Yellow });
        canvas.button(tab, Target::Action(if is_plain { "search" } else { "options" }));
    }

    fn draw_count(&self, canvas: &mut Canvas, database: &Database, legend: &Legend) {
        let mut count = format!("{}/{}", self.lines.len().min(self.bar.line + 1), self.lines.len());
        let mut keys: &[&str] = &["page-up", "page-down", "parent-folder"];
        if let Some(percent) = database.progress() {
            count = format!("{count}  {}", fill(legend.texts.database.reading, &[&percent]));
            keys = &[];
        } else if database.is_cut_short() {
            count = format!("{count}  {}", legend.texts.database.cut_short);
            keys = &[];
        }
        legend.draw_status(canvas, zones::CAPTION.indented(width_of(&count) + 2), keys);
        canvas.text(zones::CAPTION, &count, Colour::Black);
    }

    /// What the columns have no room for.
    fn detail(&self, view: &View) -> String {
        let (texts, database) = (view.texts, self.database(view));
        let row = match self.chosen() {
            Some(Line::Game(row)) => row,
            Some(Line::Fault(place)) => return texts.source_fault(&database.sources()[place]),
            None => return files::describe(&Place::DATA_FOLDER, view),
        };
        let (game, source) = (database.summary(row), database.source(row));
        let [black, white] = game.scores;
        let state = texts.state(game.result, game.played_at.is_some());
        let time = game.played_at.and_then(|date| view.date_text(date));
        let mut parts = vec![format!("{} {black}-{white}, {state}", title_of(game.game()))];
        parts.extend(time.filter(|_| game.event.is_empty()));
        parts.push(fitted(file_name(source, texts), 24));
        for (text, column) in [(&game.names[0], 2), (&game.names[1], 3), (&game.event, 6)] {
            parts.extend(Some(texts.player(text)).filter(|shown| width_of(shown) > WIDTHS[column]));
        }
        parts.join("   ")
    }
}

/// What the player calls the file, or its collection.
pub(super) fn file_name<'a>(source: &'a Source, texts: &Texts) -> &'a str {
    match (&source.home, &source.collection) {
        (Home::Unsaved(_), _) => texts.load.in_memory,
        (_, Some(collection)) => collection,
        _ if source.name() == AUTOSAVE => texts.load.autosave,
        _ => source.name(),
    }
}

pub(super) fn players(game: &Summary, texts: &Texts) -> String {
    Side::BOTH.map(|side| fitted(&texts.player(game.name(side)), 14)).join(" - ")
}

fn draw_game(canvas: &mut Canvas, line: Area, database: &Database, row: Row, is_chosen: bool, texts: &Texts) {
    let (game, source) = (database.summary(row), database.source(row));
    let winner = match game.result {
        Some(Outcome::Win(side)) => texts.play.sides[side.index()],
        Some(Outcome::Draw) => texts.database.nobody,
        None => "...",
    };
    let wait = database.wait(row);
    let origin = wait.map(|wait| texts.post.waits[wait as usize]).or(database.event(row));
    let origin = origin.unwrap_or(file_name(source, texts));
    let columns = [
        game.date.map(|date| date.text(texts.load.date_format)).unwrap_or_default(),
        title_of(game.game()).chars().take(3).collect::<String>().to_uppercase(),
        texts.player(game.name(Side::Black)),
        texts.player(game.name(Side::White)),
        winner.to_owned(),
        format!("{:>5}", game.moves.len()),
        origin.to_owned(),
    ];
    let colour = |column: usize| match column {
        2 | 3 if game.result == Some(Outcome::Win(Side::BOTH[column - 2])) => Colour::Yellow,
        2 | 3 => Colour::White,
        6 if matches!(wait, Some(Wait::OwnTurn | Wait::Sending)) => Colour::LightGreen,
        _ if is_chosen => Colour::White,
        6 => Colour::Cyan,
        _ => Colour::LightGrey,
    };
    list::draw_columns(canvas, line, &WIDTHS, &columns, &colour);
}

fn draw_fault(canvas: &mut Canvas, line: Area, source: &Source, texts: &Texts) {
    let state = match source.count {
        0 | 1 => texts.load.unreadable.to_owned(),
        count => fill(texts.database.refused, &[&source.refused(), &count]),
    };
    let text = fill(texts.load.refused, &[&fitted(file_name(source, texts), 40), &state]);
    canvas.text(line, &text, Colour::LightMagenta);
}
