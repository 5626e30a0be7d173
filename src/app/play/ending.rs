//! The screen that ends a game.

use crate::app::canvas::{Area, Canvas, width_of};
use crate::app::games::Presented;
use crate::app::input::Command;
use crate::app::text::{Texts, fill};
use crate::app::zones;
use crate::pc::vga::{Colour, cp437, glyph};
use crate::prelude::*;
use crate::rules::{Game, History, Outcome, Side};
use crate::store::save::Player;

const FRAME: Area = zones::DESK.middle(78, 12);
/// The first of the ten rows of a glyph that a capital fills.
const CAPITAL_TOP: usize = 2;
const GOLD: [Colour; 3] = [Colour::White, Colour::Yellow, Colour::LightRed];
const STEEL: [Colour; 3] = [Colour::White, Colour::LightCyan, Colour::Cyan];

pub struct Ending {
    pub outcome: Outcome,
    pub players: [Player; 2],
    pub resigned: Option<Side>,
}

impl Ending {
    pub fn verdict(&self, texts: &Texts) -> String {
        match self.outcome {
            Outcome::Win(side) => fill(texts.ending.wins, &[&texts.play.sides[side.index()]]),
            Outcome::Draw => texts.ending.drawn.to_owned(),
        }
    }

    fn cause<G: Game>(
        &self,
        position: &G,
        reached: &'static str,
        stuck: &'static str,
        texts: &Texts,
    ) -> String {
        match (self.resigned, position.outcome()) {
            (_, Some(Outcome::Win(side))) if position.score(side) == position.win() => {
                fill(reached, &[&position.win()])
            }
            (_, Some(_)) => stuck.to_owned(),
            (Some(side), None) => fill(texts.ending.resigned, &[&texts.play.sides[side.index()]]),
            (None, None) => texts.ending.too_long.to_owned(),
        }
    }

    pub fn draw<G: Presented>(&self, canvas: &mut Canvas, history: &History<G>, texts: &Texts) {
        let (word, colours, first) = match self.outcome {
            Outcome::Draw => (texts.ending.draw, STEEL, G::FIRST),
            Outcome::Win(side) => {
                let against = [side, side.other()].map(|side| self.players[side.index()]);
                let beaten = against == [Player::Computer, Player::Human];
                if beaten { (texts.ending.defeat, STEEL, side) } else { (texts.ending.victory, GOLD, side) }
            }
        };
        canvas.dim(zones::DESK);
        let inner = canvas.frame(FRAME, texts.ending.title);
        draw_banner(canvas, inner.below(1), word, colours);
        let (position, game) = (history.position(), G::texts(texts));
        let cause = self.cause(position, game.reached, game.stuck, texts);
        canvas.text_centred(inner.row(7), &format!("{}. {cause}", self.verdict(texts)), Colour::White);
        let figures = fill(
            texts.ending.figures,
            &[&position.score(first), &position.score(first.other()), &history.moves().len()],
        );
        canvas.text_centred(inner.row(8), &figures, Colour::LightCyan);
        canvas.forget_buttons();
        let keys = [
            (texts.keys.enter, texts.keys.menu, Command::Confirm),
            ("F6", texts.options.review[0], Command::Review),
            ("*", texts.keys.save, Command::Save),
            (".", texts.keys.options, Command::Options),
        ];
        zones::draw_legend(canvas, &self.verdict(texts), &keys);
    }
}

/// Capitals of the screen's own font, at one half cell a pixel.
fn draw_banner(canvas: &mut Canvas, area: Area, word: &str, colours: [Colour; 3]) {
    let left = area.middle(9 * width_of(word) - 2, area.height).x;
    for (letter, index) in word.chars().filter_map(cp437::encode).zip(0..) {
        for (column, row) in Area::new(0, 0, 8, 10).cells() {
            if glyph(letter)[CAPITAL_TOP + row as usize] << column & 0x80 != 0 {
                canvas.pixel(left + 9 * index + column, 2 * area.y + row, colours[(row as usize + 2) / 4]);
            }
        }
    }
}
