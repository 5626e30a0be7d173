//! The clocks of the game on the board.

use core::time::Duration;

use crate::app::context::View;
use crate::app::games::table::draw_name;
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::zones;
use crate::live::Turn;
use crate::pc::vga::Colour;
use crate::rules::Side;

/// Two corners that no board reaches: for the side that sits at the top, and for the other.
const CLOCKS: [Area; 2] = [Area::new(54, 0, 7, 2), Area::new(54, 20, 7, 2)];

pub fn draw(canvas: &mut Canvas, view: &View) {
    let (game, sheet) = (view.game, view.game.sheet());
    let one_runs = game.is_clock_running() || matches!(game.turn(), Turn::Engine(Some(_)));
    for side in Side::BOTH {
        let Some(left) = game.time_left(side, view.machine()) else { continue };
        let area = CLOCKS[usize::from((side == sheet.game().first()) != view.is_turned())];
        draw_name(canvas, area.row(0), sheet.game(), side, view.texts);
        let (colour, background) = match one_runs && side == sheet.position().mover() {
            _ if left <= game.little_time() => (Colour::White, Colour::Red),
            true => (Colour::Yellow, Colour::Black),
            false => (Colour::LightGrey, Colour::Black),
        };
        canvas.fill(area.row(1), background);
        // A clock shows 0:00 only once it has run out.
        let shown = left + Duration::from_nanos(999_999_999);
        canvas.text_centred(area.row(1), &zones::minutes_and_seconds(shown), colour);
    }
}
