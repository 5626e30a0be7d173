//! The third zone: each side's removed rings, the markers left, and the current action.

use super::board::FELT;
use super::entry::Step;
use crate::app::canvas::{Area, Canvas};
use crate::app::games::{View, colour_of};
use crate::app::text::Texts;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Game, Side, Yinsh};

pub fn draw(canvas: &mut Canvas, area: Area, view: &View<Yinsh>, texts: &Texts) {
    let position = &view.position;
    for (side, area) in [(Side::White, area), (Side::Black, area.below(3))] {
        canvas.text(area.row(0), texts.play.sides[side.index()], Colour::White);
        let tray = Area { height: 2, ..area.below(1) };
        canvas.fill(tray, FELT);
        for slot in 0..position.win() {
            let place = tray.indented(5 * i32::from(slot));
            let (picture, colour) = if slot < position.score(side) {
                (["▄▀▀▄", "▀▄▄▀"], colour_of(side))
            } else {
                (["┌  ┐", "└  ┘"], Colour::Blue)
            };
            canvas.text(place.row(0), picture[0], colour);
            canvas.text(place.row(1), picture[1], colour);
        }
    }
    let returned = view.entry.map_or(0, |entry| entry.markers_returned());
    let rest = canvas.text(area.row(6), texts.yinsh.markers, Colour::LightGrey);
    canvas.text_right(rest, &(position.markers_left() + returned).to_string(), Colour::Yellow);
    canvas.text(area.row(7), texts.yinsh.action, Colour::LightGrey);
    let step = view.entry.map_or_else(|| Step::opening(position), |entry| entry.step());
    canvas.text(area.row(8), step.texts(&texts.yinsh).label, Colour::LightGreen);
}
