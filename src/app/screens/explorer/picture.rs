//! What the explorer shows: the board with the chosen move, and the moves with their numbers.

use super::Explorer;
use crate::app::context::View;
use crate::app::games::BoardView;
use crate::app::games::table::draw_board;
use crate::app::screens::filters;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, fitted, width_of};
use crate::app::ui::legend::Legend;
use crate::app::ui::move_list::{self, ListRow, MoveNumbers};
use crate::app::ui::zones;
use crate::database::{Filter, Tally};
use crate::pc::vga::Colour;
use crate::prelude::*;

const KEYS: Area = zones::SIDE.below(zones::SIDE.height - 5);
const MOVES: Area = Area { height: KEYS.y, ..zones::SIDE };

impl Explorer {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let board = BoardView::after(&self.line, self.line.plies(), view.is_turned());
        draw_board(canvas, &BoardView { plain: self.chosen(), last: None, ..board });
        let title = texts.games(self.found.total.games);
        move_list::draw_rows(canvas, MOVES, &title, self.found.moves.len(), Some(self.selected), &|index| {
            self.row(index)
        });
        let inner = canvas.frame(KEYS, texts.keys.title);
        legend.draw_panel(canvas, inner, &["games", "analyse", "options"]);
        legend.draw_in_frame(canvas, KEYS, "back");

        let keys = ["up", "down", "next", "previous", "help"];
        legend.draw_messages(canvas, &fitted(&self.about_chosen(texts), zones::PROMPT.width), &keys);
        let parts = filters::describe(&Filter { game: None, ..self.filter.clone() }, texts);
        let caption = match view.database.progress() {
            Some(percent) => fill(texts.database.reading, &[&percent]),
            None if view.database.is_cut_short() => texts.database.cut_short.to_owned(),
            None if parts.is_empty() => texts.database.all_games.to_owned(),
            None => parts.join(", "),
        };
        zones::draw_caption(canvas, &fitted(&caption, zones::CAPTION.width));
    }

    /// The move, its games, and what its side has scored, if there is room for that.
    fn row(&self, index: usize) -> ListRow {
        let (played, tally) = self.found.moves[index];
        let score =
            tally.score(self.line.position().mover()).map_or("-".to_owned(), |score| format!("{score}%"));
        let (played, games) = (played.to_string(), tally.games.to_string());
        let room = (MOVES.width - 2 - width_of(&played)) as usize;
        let numbers =
            Some(format!("{games} {score:>4}")).filter(|numbers| numbers.len() < room).unwrap_or(games);
        ListRow { text: format!("{played}{numbers:>room$}"), colour: Colour::White }
    }

    fn about_chosen(&self, texts: &Texts) -> String {
        let Some(&(played, tally)) = self.found.moves.get(self.selected) else {
            return match self.found.total.games {
                _ if self.is_reading => String::new(),
                0 => texts.explorer.no_game.to_owned(),
                _ => texts.explorer.all_end.to_owned(),
            };
        };
        let Tally { games, results: [black, white, draws] } = tally;
        let number = MoveNumbers::of(&self.line).before(self.line.plies());
        let mover = self.line.position().mover();
        let score = tally
            .score(mover)
            .map(|score| fill(texts.explorer.score, &[&texts.play.sides[mover.index()], &score]));
        fill(
            texts.explorer.results,
            &[&number, &played, &texts.games(games), &black, &white, &draws, &score.unwrap_or_default()],
        )
    }
}
