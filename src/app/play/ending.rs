//! The screen that ends a game.

use crate::app::canvas::{Area, Canvas, width_of};
use crate::app::games::Presented;
use crate::app::input::Command;
use crate::app::text::{Texts, fill};
use crate::app::zones;
use crate::pc::vga::{Colour, cp437, glyph};
use crate::prelude::*;
use crate::rules::{Outcome, Side};
use crate::sheet::{Cause, Ending, Scoresheet};

const FRAME: Area = zones::DESK.middle(78, 12);
/// The first of the ten rows of a glyph that a capital fills.
const CAPITAL_TOP: usize = 2;
const GOLD: [Colour; 3] = [Colour::White, Colour::Yellow, Colour::LightRed];
const STEEL: [Colour; 3] = [Colour::White, Colour::LightCyan, Colour::Cyan];

fn cause_text<G: Presented>(position: &G, ending: Ending, texts: &Texts) -> String {
    let winner = Side::BOTH.into_iter().find(|&side| ending.outcome == Outcome::Win(side));
    let loser = winner.map_or("", |side| texts.play.sides[side.other().index()]);
    let template = match ending.cause {
        Cause::Rules if winner.is_some_and(|side| position.score(side) == position.win()) => {
            G::texts(texts).reached
        }
        Cause::Rules => G::texts(texts).stuck,
        Cause::PlyLimit => texts.ending.too_long,
        Cause::Repetition => texts.ending.repeated,
        Cause::Resignation => texts.ending.resigned,
        Cause::Time => texts.ending.out_of_time,
        Cause::Agreement => texts.ending.agreed,
        Cause::Forfeit => texts.ending.forfeited,
    };
    fill(template, &[&loser])
}

pub fn draw<G: Presented>(
    canvas: &mut Canvas,
    sheet: &Scoresheet<G>,
    ending: Ending,
    rating_remark: Option<&str>,
    texts: &Texts,
) {
    let (word, colours, first) = match ending.outcome {
        Outcome::Draw => (texts.ending.draw, STEEL, G::FIRST),
        Outcome::Win(side) if !sheet.seat(side).is_human() && sheet.seat(side.other()).is_human() => {
            (texts.ending.defeat, STEEL, side)
        }
        Outcome::Win(side) => (texts.ending.victory, GOLD, side),
    };
    canvas.dim(zones::DESK);
    let inner = canvas.frame(FRAME, texts.ending.title);
    draw_banner(canvas, inner.below(1), word, colours);
    let (position, verdict) = (sheet.position(), texts.verdict(ending.outcome));
    canvas.text_centred(
        inner.row(7),
        &format!("{verdict}. {}", cause_text(position, ending, texts)),
        Colour::White,
    );
    let figures =
        fill(texts.ending.figures, &[&position.score(first), &position.score(first.other()), &sheet.plies()]);
    canvas.text_centred(inner.row(8), &figures, Colour::LightCyan);
    canvas.text_centred(inner.row(9), rating_remark.unwrap_or_default(), Colour::Yellow);
    canvas.forget_buttons();
    let keys = [
        (texts.keys.enter, texts.keys.menu, Command::Confirm),
        ("F6", texts.options.review[0], Command::Review),
        ("*", texts.keys.save, Command::Save),
        (".", texts.keys.options, Command::Options),
        ("Tab", texts.options.rematch[0], Command::Rematch),
    ];
    zones::draw_legend(canvas, &verdict, &keys);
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
