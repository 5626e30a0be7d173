//! The end of a game: its result around the last position, and for a moment a banner over it.

use crate::app::context::View;
use crate::app::screens::progress::rating_change;
use crate::app::screens::result::{cause_text, stated_cause};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Part, fitted, width_of};
use crate::app::ui::zones;
use crate::live::Fortune;
use crate::pc::vga::{Colour, cp437, glyph};
use crate::prelude::*;
use crate::rules::Outcome;
use crate::store::profile::Unrated;

const FRAME: Area = zones::DESK.middle(78, 9);
/// The first of the ten rows of a glyph that a capital fills.
const CAPITAL_TOP: usize = 2;
const GOLD: [Colour; 3] = [Colour::White, Colour::Yellow, Colour::LightRed];
const STEEL: [Colour; 3] = [Colour::White, Colour::LightCyan, Colour::Cyan];

/// What the player's results say of the game.
fn rating_remark(view: &View) -> Option<String> {
    let (sheet, texts) = (view.game.sheet(), &view.texts.progress);
    let progress = view.progress(sheet.game());
    let place = progress.place_of(sheet)?;
    let result = progress.results[place];
    Some(match result.rating {
        _ if !result.is_end_of(sheet) => texts.already_counted.to_owned(),
        Some(after) => {
            let change = rating_change(progress.rating_before(place), after);
            fill(texts.new_rating, &[&change, &progress.matching_skill()])
        }
        // Help that was taken on another copy of the game is known only to the profile.
        None => texts.why_unrated[Unrated::of(sheet).unwrap_or(Unrated::Helped) as usize].to_owned(),
    })
}

/// The word for the end, and its colours.
fn headline(fortune: Fortune, texts: &Texts) -> (&'static str, [Colour; 3]) {
    match fortune {
        Fortune::Victory => (texts.ending.victory, GOLD),
        Fortune::Defeat => (texts.ending.defeat, STEEL),
        Fortune::Draw => (texts.ending.draw, STEEL),
        Fortune::Spectator => (texts.ending.the_end, STEEL),
    }
}

/// It leaves the board in sight. `has_just_ended` is false for a game that was opened as it is, whose rating is
/// old news.
pub fn draw(canvas: &mut Canvas, view: &View, has_just_ended: bool) {
    let (sheet, texts) = (view.game.sheet(), view.texts);
    let (Some(outcome), Some(fortune)) = (sheet.result(), view.game.fortune()) else { return };
    let (word, colours) = headline(fortune, texts);
    let panel = zones::KEYS.inset(1, 1);
    canvas.fill(panel.row(0), Colour::Red);
    canvas.text_centred(panel.row(0), word, colours[1]);
    let first = if let Outcome::Win(winner) = outcome { winner } else { sheet.game().first() };
    let [own, other] = [first, first.other()].map(|side| sheet.position().score(side));
    canvas.text_centred(panel.row(1), &fill(texts.ending.score, &[&own, &other]), Colour::LightCyan);
    let sentence =
        format!("{}. {}. {}", texts.ending.title, texts.verdict(outcome), cause_text(sheet, texts));
    canvas.text(zones::PROMPT, &sentence, Colour::Yellow);
    let stated = stated_cause(sheet).map(|cause| fitted(cause, zones::REMARK.width));
    match has_just_ended.then(|| rating_remark(view)).flatten().or(stated) {
        Some(remark) => canvas.text(zones::REMARK, &remark, Colour::White),
        None => canvas.text(zones::REMARK, &fill(texts.ending.moves, &[&sheet.plies()]), Colour::LightGrey),
    };
}

pub fn draw_banner(canvas: &mut Canvas, view: &View) {
    let Some(fortune) = view.game.fortune() else { return };
    let (word, colours) = headline(fortune, view.texts);
    canvas.dim(zones::DESK);
    let inner = canvas.frame(FRAME, view.texts.ending.title);
    draw_capitals(canvas, inner.below(1), word, colours);
    canvas.mark(zones::DESK, Part::Stage);
    // A phone shows it without the keys that lie under it.
    if view.is_by_finger {
        canvas.forget_buttons();
    }
}

/// Capitals of the screen's own font, at one half cell a pixel.
fn draw_capitals(canvas: &mut Canvas, area: Area, word: &str, colours: [Colour; 3]) {
    let left = area.middle(9 * width_of(word) - 2, area.height).x;
    for (letter, index) in word.chars().filter_map(cp437::encode).zip(0..) {
        for (column, row) in Area::new(0, 0, 8, 10).cells() {
            if glyph(letter)[CAPITAL_TOP + row as usize] << column & 0x80 != 0 {
                canvas.pixel(left + 9 * index + column, 2 * area.y + row, colours[(row as usize + 2) / 4]);
            }
        }
    }
}
