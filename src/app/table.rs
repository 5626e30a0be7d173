//! The board with a game on it: moves in motion, each player's cursor, and the four zones around them.

use core::ops::Range;
use core::time::Duration;

use crate::app::canvas::{Area, Canvas};
use crate::app::context::Context;
use crate::app::games::{BoardPoint, Entered, Fraction, MoveEntry, Presented, View, colour_of};
use crate::app::input::{Arrow, Command};
use crate::app::screen::GameReport;
use crate::app::text::Texts;
use crate::app::zones::{self, KeyLabel};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::record;
use crate::rules::{History, Side};
use crate::sheet::Scoresheet;

/// Room for the longest move, typed with spaces.
pub const MAX_MOVE_LETTERS: usize = 24;

pub struct Table<G: Presented> {
    pub sheet: Scoresheet<G>,
    entries: [G::Entry; 2],
    /// When the last move is seen moving.
    motion: Option<Range<Duration>>,
    /// It lasts until the position changes, as `threats` do.
    pub hint: Option<G::Move>,
    /// The points or pieces to warn of.
    pub threats: Vec<G::Point>,
}

impl<G: Presented> Table<G> {
    pub fn new(sheet: Scoresheet<G>, now: Duration) -> Self {
        let mut table =
            Table { sheet, entries: Default::default(), motion: None, hint: None, threats: Vec::new() };
        table.begin_turn(now);
        table
    }

    pub fn history(&self) -> &History<G> {
        self.sheet.history()
    }

    pub fn position(&self) -> &G {
        self.sheet.position()
    }

    /// Plays a move, and shows it. `entered` says that a human has put it together on this table.
    pub fn play(&mut self, played: G::Move, entered: bool, context: &mut Context) {
        let before = *self.position();
        self.sheet.play(played);
        if self.position().score(before.mover()) > before.score(before.mover()) {
            context.sound(G::SCORE_TUNE);
        }
        let end = context.now + G::motion_length(played, entered);
        self.begin_turn(end);
        self.motion = (end > context.now).then_some(context.now..end);
    }

    /// Follows a change of the game, with nothing shown moving.
    pub fn begin_turn(&mut self, at: Duration) {
        (self.motion, self.hint) = (None, None);
        self.threats.clear();
        let position = *self.position();
        self.entries[position.mover().index()].begin(&position, at);
    }

    fn entry(&self) -> &G::Entry {
        &self.entries[self.position().mover().index()]
    }

    /// Gives a command to the mover's entry. A refusal gets the sound and its reason.
    pub fn enter(&mut self, command: Command, context: &mut Context) -> Entered<G::Move> {
        // A quick player's key is never lost to an animation.
        if !command.is_in_passing() {
            self.motion = None;
        }
        let position = *self.position();
        let entered = self.entries[position.mover().index()].input(&position, command, context);
        if let Entered::Refused(reason) = entered {
            context.refuse(reason);
        }
        entered
    }

    /// A move that was typed. A refusal gets the sound and its reason.
    pub fn read_move(&self, typed: &str, context: &mut Context) -> Option<G::Move> {
        let read = record::parse_move(self.position(), typed.trim());
        read.inspect_err(|&reason| context.refuse(context.texts().refusal(reason))).ok()
    }

    pub fn tick(&mut self, now: Duration) {
        self.motion.take_if(|motion| now >= motion.end);
        self.entries[self.sheet.position().mover().index()].tick(now);
    }

    pub fn motion_end(&self) -> Option<Duration> {
        self.motion.as_ref().map(|motion| motion.end)
    }

    /// When everything that a human to move is being shown is over.
    pub fn busy_until(&self) -> Option<Duration> {
        self.motion_end().or(self.entry().busy_until())
    }

    /// What the board shows now.
    pub fn view(&self, context: &Context, human_to_move: bool) -> View<'_, G> {
        let progress = |motion: &Range<Duration>| {
            Fraction::of(context.now.saturating_sub(motion.start), motion.end - motion.start)
        };
        View {
            motion: self.motion.as_ref().map(progress),
            hint: self.hint,
            threats: &self.threats,
            entry: human_to_move.then(|| self.entry()),
            ..view_after(self.history(), self.sheet.plies(), context)
        }
    }

    /// Draws the board, the score and the keys, and a prompt if a human is to move.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context, human_to_move: bool, keys: &[KeyLabel]) {
        let texts = context.texts();
        let view = self.view(context, human_to_move);
        draw_board(canvas, &view);
        let score = canvas.frame(zones::SCORE, G::texts(texts).score_title);
        G::draw_score(canvas, score, &view, texts);
        let key_zone = canvas.frame(zones::KEYS, texts.keys.title);
        draw_compass(canvas, key_zone, &G::Point::ARROWS);
        zones::draw_key_list(canvas, key_zone, keys);
        if human_to_move {
            self.draw_prompt(canvas, texts);
        }
    }

    /// Who is to move, and what they have to do next.
    pub fn draw_prompt(&self, canvas: &mut Canvas, texts: &Texts) {
        let rest = draw_name::<G>(canvas, zones::PROMPT, self.position().mover(), texts);
        canvas.paragraph(rest, &self.entry().prompt(texts), Colour::LightCyan);
    }

    /// `watcher` is the side whose cursor to report.
    pub fn report(&self, watcher: Side) -> GameReport {
        GameReport {
            position: Some(self.position().to_string()),
            moves: self.history().move_texts(),
            result: self.sheet.outcome().map(|outcome| outcome.to_string()),
            cursor: Some(self.entries[watcher.index()].cursor()),
            hint: self.hint.map(|hint| hint.to_string()),
        }
    }
}

/// The board after `plies` moves, with the last of them marked.
pub fn view_after<G: Presented>(history: &History<G>, plies: usize, context: &Context) -> View<'static, G> {
    let last = plies.checked_sub(1).map(|ply| (history.positions()[ply], history.moves()[ply]));
    View { last, is_turned: context.is_turned, ..View::still(history.positions()[plies]) }
}

pub fn draw_board<G: Presented>(canvas: &mut Canvas, view: &View<G>) {
    zones::draw_desk(canvas);
    canvas.clipped(zones::BOARD, |canvas| G::draw_board(canvas, view));
    canvas.text(zones::BOARD.indented(1), &G::KIND.name().to_uppercase(), Colour::Yellow);
}

/// A side's name on a tab of its own. Returns the rest of the line.
pub fn draw_name<G: Presented>(canvas: &mut Canvas, line: Area, side: Side, texts: &Texts) -> Area {
    let tab = Area { width: 7, ..line };
    canvas.fill(tab, G::BOARD_COLOUR);
    canvas.text(tab.indented(1), texts.play.sides[side.index()], colour_of(side));
    line.indented(tab.width + 1)
}

/// The direction keys, where they stand on the keypad.
fn draw_compass(canvas: &mut Canvas, area: Area, arrows: &[Arrow]) {
    let (x, y) = (area.x + area.width / 2 - 1, area.y + 1);
    canvas.ink(x, y, '○', Colour::LightRed);
    for &arrow in arrows {
        let (across, up) = arrow.offset();
        let key = Area::new(x + across * if up == 0 { 5 } else { 3 } - 1, y - up, 3, 1);
        canvas.text_centred(key, &arrow.digit().to_string(), Colour::Yellow);
        canvas.button(key, Command::Step(arrow));
    }
}
