//! A verdict on a move, in the messages. That on a bad move takes a third line, from the foot of the board.

use super::Voice;
use crate::app::games::table::draw_name;
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, Part};
use crate::app::ui::zones;
use crate::engine::{Class, Judgement};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyPosition, Side};

/// With less of a chance, in percent, the best move only puts off the end.
const HOPELESS: u16 = 5;

/// Empties the messages, and heads them with a side's name. Returns the rest of that line.
pub fn draw_heading(canvas: &mut Canvas, position: &AnyPosition, side: Side, voice: Voice) -> Area {
    canvas.fill(zones::MESSAGES, Colour::Black);
    canvas.fill(zones::HEADING.inset(-1, 0), Colour::Black);
    canvas.mark(zones::HEADING.inset(-1, 0), Part::Heading);
    draw_name(canvas, zones::HEADING, position.game(), side, voice.texts)
}

/// It leaves the remark's line free.
pub fn draw_criticism(canvas: &mut Canvas, judgement: &Judgement, voice: Voice) {
    let rest = draw_heading(canvas, &judgement.before, judgement.before.mover(), voice);
    canvas.text(rest, &voice.heading(judgement), Colour::LightRed);
    canvas.paragraph(zones::PROMPT, &voice.fault(judgement), Colour::LightRed);
}

/// Whether a move has earned praise: it is as good as the best, or nearly, and there was something to play for.
pub fn is_praised(judgement: &Judgement) -> bool {
    let Judgement { before, played, best, fault } = judgement;
    let is_slower = played.is_won() && played.score < best.score;
    fault.is_none()
        && judgement.is_sound()
        && !is_slower
        && judgement.chance().percent() >= HOPELESS
        && before.legal_moves().len() > 1
}

/// The verdict on a move that is not bad.
pub fn comment(judgement: &Judgement, voice: Voice) -> String {
    let texts = &voice.texts.learning;
    let verdict = match (is_praised(judgement), judgement.is_best()) {
        (true, true) => texts.best_move,
        (true, false) => texts.classes[Class::Good as usize],
        (false, true) => texts.nothing_better,
        (false, false) => &fill(texts.stronger, &[&judgement.best.first()]),
    };
    format!("{verdict}. {}", voice.chance(judgement.before.mover(), judgement.chance()))
}
