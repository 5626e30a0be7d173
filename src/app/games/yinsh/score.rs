//! The third zone: each side's removed rings, the markers left, and the current action.

use super::entry::TurnStep;
use super::places::FELT;
use crate::app::games::{TypedView, colour_of};
use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, Tile};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Game, Side, Yinsh};

/// A removed ring, and its place.
static TRAY: [Tile<4, 2>; 2] = Tile::sheet(include_str!("../../../../font/yinsh/tray.txt"));

pub fn draw(canvas: &mut Canvas, area: Area, view: &TypedView<Yinsh>, texts: &Texts) {
    let position = &view.position;
    for (side, area) in [(Side::White, area), (Side::Black, area.below(3))] {
        canvas.text(area.row(0), texts.play.sides[side.index()], Colour::White);
        let tray = Area { height: 2, ..area.below(1) };
        canvas.fill(tray, FELT);
        for slot in 0..position.win() {
            let place = tray.indented(5 * i32::from(slot));
            let (tile, picture, colour) = if slot < position.score(side) {
                (&TRAY[0], ["▄▀▀▄", "▀▄▄▀"], colour_of(side))
            } else {
                (&TRAY[1], ["┌  ┐", "└  ┘"], Colour::Blue)
            };
            if canvas.has_round_pieces() {
                canvas.ink_tile((place.x, place.y), tile, colour);
            } else {
                canvas.text(place.row(0), picture[0], colour);
                canvas.text(place.row(1), picture[1], colour);
            }
        }
    }
    let returned = view.entry.map_or(0, |entry| entry.markers_returned());
    let rest = canvas.text(area.row(6), texts.yinsh.markers, Colour::LightGrey);
    canvas.text_right(rest, &(position.markers_left() + returned).to_string(), Colour::Yellow);
    canvas.text(area.row(7), texts.yinsh.action, Colour::LightGrey);
    let step = view.entry.map_or_else(|| TurnStep::opening(position), |entry| entry.step());
    canvas.text(area.row(8), step.texts(&texts.yinsh).label, Colour::LightGreen);
}
