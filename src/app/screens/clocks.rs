//! The clocks of a game.

use core::time::Duration;

use crate::app::context::View;
use crate::app::games::table::draw_name;
use crate::app::ui::canvas::{Area, Canvas, fitted};
use crate::app::ui::zones;
use crate::live::Turn;
use crate::pc::vga::Colour;
use crate::rules::{GameKind, Side};
use crate::sheet::Scoresheet;

pub const LEFT: i32 = 54;
/// Two corners that no board reaches: for the side that sits at the top, and for the other.
const CLOCKS: [Area; 2] = [Area::new(LEFT, 0, 7, 2), Area::new(LEFT, 20, 7, 2)];

/// Those of the game on the board.
pub fn draw(canvas: &mut Canvas, view: &View) {
    let (game, sheet) = (view.game, view.game.sheet());
    let one_runs = game.is_clock_running() || matches!(game.turn(), Turn::Engine(Some(_)));
    for side in Side::BOTH {
        let Some(left) = game.time_left(side, view.machine()) else { continue };
        let colours = match one_runs && side == sheet.position().mover() {
            _ if left <= game.little_time() => (Colour::White, Colour::Red),
            true => (Colour::Yellow, Colour::Black),
            false => (Colour::LightGrey, Colour::Black),
        };
        draw_clock(canvas, view, sheet.game(), side, left, colours);
    }
}

/// What each side's last move has noted of its clock, after so many plies.
pub fn draw_noted(canvas: &mut Canvas, view: &View, sheet: &Scoresheet, plies: usize) {
    let nodes = sheet.tree().line_to(sheet.end());
    for side in Side::BOTH {
        let last = (0..plies).rev().find(|&ply| sheet.history().position_at(ply).mover() == side);
        if let Some(left) = last.and_then(|ply| sheet.tree().notes(nodes[ply + 1]).clock) {
            draw_clock(canvas, view, sheet.game(), side, left, (Colour::LightGrey, Colour::Black));
        }
    }
}

fn draw_clock(
    canvas: &mut Canvas,
    view: &View,
    game: GameKind,
    side: Side,
    left: Duration,
    (ink, paper): (Colour, Colour),
) {
    let area = CLOCKS[usize::from((side == game.first()) != view.is_turned())];
    draw_name(canvas, area.row(0), game, side, view.texts);
    canvas.fill(area.row(1), paper);
    // A clock shows 0:00 only once it has run out.
    let shown = left.saturating_add(Duration::from_nanos(999_999_999));
    canvas.text_centred(area.row(1), &fitted(&zones::minutes_and_seconds(shown), area.width), ink);
}
