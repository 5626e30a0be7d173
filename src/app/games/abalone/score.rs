//! The third zone: the marbles that each side has lost, and the danger.

use super::board::WOOD;
use crate::app::canvas::{Area, Canvas};
use crate::app::text::AbaloneTexts;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Abalone, Game, Side};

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
            canvas.ink(tray.x + 2 * i32::from(slot), tray.y, sign, colour);
        }
        if in_danger {
            canvas.fill(area.row(2), Colour::Red);
            canvas.text_centred(area.row(2), texts.danger, Colour::Yellow);
        }
    }
}
