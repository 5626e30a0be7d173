//! The third zone: the marbles that each side has lost, and the danger.

use super::slab::WOOD;
use crate::app::text::AbaloneTexts;
use crate::app::ui::canvas::{Area, Canvas, Tile};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Abalone, Game, Side};

/// An ejected marble, and its place.
static TRAY: [Tile<2, 1>; 2] = Tile::sheet(include_str!("../../../../font/abalone/tray.txt"));

pub fn draw(canvas: &mut Canvas, area: Area, position: &Abalone, texts: &AbaloneTexts) {
    for (side, colour, area) in
        [(Side::White, Colour::White, area.below(1)), (Side::Black, Colour::Black, area.below(5))]
    {
        let (lost, win) = (position.score(side.other()), position.win());
        let in_danger = lost > 0 && lost + 1 == win && position.outcome().is_none();
        let rest = canvas.text(area.row(0), texts.marbles[side.index()], Colour::White);
        canvas.text_right(rest, &lost.to_string(), if in_danger { Colour::LightRed } else { Colour::Yellow });
        canvas.fill(area.row(1), WOOD);
        let tray = area.row(1).middle(2 * i32::from(win) - 1, 1);
        for slot in 0..win {
            let (sign, colour) = if slot < lost { ('■', colour) } else { ('·', Colour::Black) };
            let x = tray.x + 2 * i32::from(slot);
            if canvas.has_round_pieces() {
                canvas.ink_tile((x, tray.y), &TRAY[usize::from(slot >= lost)], colour);
            } else {
                canvas.ink(x, tray.y, sign, colour);
            }
        }
        if in_danger {
            canvas.fill(area.row(2), Colour::Red);
            canvas.text_centred(area.row(2), texts.danger, Colour::Yellow);
        }
    }
}
