//! The picture of a game: moves in motion, each player's cursor, and the four zones around them.

use core::any::Any;
use core::ops::Range;
use core::time::Duration;

use super::any::motion_length;
use super::{AnyEntry, BoardView, Entered, Fraction, colour_of};
use crate::app::context::{Context, View};
use crate::app::text::{Label, Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Part, Target};
use crate::app::ui::input::{Arrow, Gesture};
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::move_list::MoveNumbers;
use crate::app::ui::screen::{Bindings, GameReport, Next};
use crate::app::ui::{list, zones};
use crate::live::forced_move;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::record;
use crate::rules::{AnyHistory, AnyMove, AnyPoint, AnyPosition, GameKind, Side};

/// Room for the longest move, typed with spaces.
pub const MAX_MOVE_LETTERS: usize = 24;

/// The six letters around D, which stand in the same places on AZERTY, QWERTY and QWERTZ.
const LETTER_HEXAGON: [(u8, Arrow); 6] = [
    (b'e', Arrow::UpLeft),
    (b'r', Arrow::UpRight),
    (b's', Arrow::Left),
    (b'f', Arrow::Right),
    (b'x', Arrow::DownLeft),
    (b'c', Arrow::DownRight),
];

pub struct Table {
    /// The moves that lead to what is shown.
    history: AnyHistory,
    entries: [AnyEntry; 2],
    /// When the last move is seen moving.
    motion: Option<Range<Duration>>,
    /// It lasts until the position changes, as the next three do.
    pub hint: Option<AnyMove>,
    /// What a finger has put together. A finger slips, so the move waits to be confirmed.
    unconfirmed: Option<AnyMove>,
    /// The other side's answer to a bad move.
    pub riposte: Option<AnyMove>,
    /// The points or pieces to warn of.
    pub threats: Vec<AnyPoint>,
}

impl Table {
    pub fn new(history: AnyHistory, now: Duration) -> Table {
        let entries = [AnyEntry::new(history.game()), AnyEntry::new(history.game())];
        let mut table = Table {
            history,
            entries,
            motion: None,
            hint: None,
            unconfirmed: None,
            riposte: None,
            threats: Vec::new(),
        };
        table.begin_turn(now);
        table
    }

    pub fn history(&self) -> &AnyHistory {
        &self.history
    }

    pub fn position(&self) -> AnyPosition {
        self.history.position()
    }

    /// Shows a move. `entered` says that a person has put it together on this table.
    pub fn play(&mut self, played: AnyMove, entered: bool, context: &mut Context) {
        let (before, now) = (self.position(), context.now());
        self.history.play(played);
        if !entered {
            context.guard.note_reply();
        }
        if self.position().score(before.mover()) > before.score(before.mover()) {
            context.sound(before.game().presentation().score_tune);
        }
        let end = now + motion_length(played, entered);
        self.begin_turn(end);
        self.motion = (end > now).then_some(now..end);
    }

    /// Shows another line of the same game, with nothing moving and the cursors where they were.
    pub fn show(&mut self, history: AnyHistory, now: Duration) {
        self.history = history;
        self.begin_turn(now);
    }

    /// Drops the move that was being entered.
    pub fn begin_turn(&mut self, at: Duration) {
        self.motion = None;
        self.hint = None;
        self.unconfirmed = None;
        self.riposte = None;
        self.threats.clear();
        let position = self.position();
        self.entries[position.mover().index()].begin(&position, at);
    }

    fn entry(&self) -> &AnyEntry {
        &self.entries[self.position().mover().index()]
    }

    /// Gives a gesture to the mover's entry. A refusal gets the sound and its reason.
    pub fn enter(&mut self, gesture: Gesture, context: &mut Context) -> Entered<AnyMove> {
        // A quick player's key is never lost to an animation.
        if !gesture.is_in_passing() {
            self.motion = None;
        }
        let entered = self.input(gesture, &context.view());
        match entered {
            Entered::Refused(reason) => context.refuse(reason),
            Entered::Move(_) => context.guard.end_turn(),
            Entered::Nothing | Entered::Leave => {}
        }
        entered
    }

    fn input(&mut self, gesture: Gesture, view: &View) -> Entered<AnyMove> {
        let position = self.position();
        let entry = &mut self.entries[position.mover().index()];
        if self.unconfirmed.is_some() && gesture.is_in_passing() {
            return Entered::Nothing;
        }
        match (self.unconfirmed.take(), gesture) {
            (Some(confirmed), Gesture::Accept) => return Entered::Move(confirmed),
            (Some(_), Gesture::Back) => entry.begin(&position, view.now),
            _ => match entry.input(&position, gesture, view) {
                Entered::Move(chosen) if view.is_by_finger && gesture != Gesture::Accept => {
                    self.unconfirmed = Some(chosen)
                }
                entered => return entered,
            },
        }
        Entered::Nothing
    }

    /// Binds the keys of the board. `goes_on` says that accepting leads on from a pause or a success.
    pub fn bind<S: Any>(
        &self,
        table: &mut Bindings<S>,
        texts: &'static Texts,
        goes_on: bool,
        enter: fn(&mut S, Gesture, &mut Context) -> Next,
    ) {
        let labels = &texts.actions;
        if self.unconfirmed.is_some() {
            table.add_unlisted("confirm", keys::ACCEPT, &labels.confirm, entering(enter, Gesture::Accept));
            table.add_unlisted("back", keys::BACK, &labels.cancel, entering(enter, Gesture::Back));
            return;
        }
        bind_board(table, texts, if goes_on { &labels.go_on } else { &labels.accept }, enter);
        if !goes_on && forced_move(self.position()).is_none() {
            table.for_keys_only(&["accept"]);
        }
    }

    /// Gives the entry a gesture that was made on another picture. It may move the cursor or take up a piece, but
    /// it makes no move and is never refused.
    pub fn enter_gently(&mut self, gesture: Gesture, view: &View) {
        let position = self.position();
        let entered = self.entries[position.mover().index()].input(&position, gesture, view);
        if !matches!(entered, Entered::Nothing) {
            self.begin_turn(view.now);
        }
    }

    /// A move that was typed. A refusal gets the sound and its reason.
    pub fn read_move(&self, typed: &str, context: &mut Context) -> Option<AnyMove> {
        let read = record::parse_move(&self.position(), typed.trim());
        read.inspect_err(|&reason| context.refuse(context.texts().refusal(reason))).ok()
    }

    pub fn tick(&mut self, now: Duration) {
        self.motion.take_if(|motion| now >= motion.end);
        self.entries[self.history.position().mover().index()].tick(now);
    }

    pub fn motion_end(&self) -> Option<Duration> {
        self.motion.as_ref().map(|motion| motion.end)
    }

    /// When everything that a person to move is being shown is over.
    pub fn busy_until(&self) -> Option<Duration> {
        self.motion_end().or(self.entry().busy_until())
    }

    /// What the board shows now.
    pub fn board(&self, view: &View, person_to_move: bool) -> BoardView<'_> {
        let progress = |motion: &Range<Duration>| {
            Fraction::of(view.now.saturating_sub(motion.start), motion.end - motion.start)
        };
        BoardView {
            motion: self.motion.as_ref().map(progress),
            hint: self.hint,
            played: self.riposte.or(self.unconfirmed.filter(|_| person_to_move)),
            threats: &self.threats,
            entry: person_to_move.then(|| self.entry()),
            ..BoardView::after(&self.history, self.history.plies(), view.is_turned())
        }
    }

    /// Draws the board, the score and the keys of these `actions`, and a prompt if a person is to move.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &View,
        person_to_move: bool,
        legend: &Legend,
        actions: &[&str],
    ) {
        let board = self.board(view, person_to_move);
        draw_board(canvas, &board);
        draw_score(canvas, &board, view.texts);
        let key_zone = canvas.frame(zones::KEYS, view.texts.keys.title);
        if !canvas.is_outlined() {
            draw_compass(canvas, key_zone, &self.history.game().presentation().arrows, legend);
        }
        let is_confirming = person_to_move && self.unconfirmed.is_some();
        legend.draw_panel(canvas, key_zone, if is_confirming { &["confirm", "back"] } else { actions });
        if person_to_move {
            self.draw_prompt(canvas, view);
        }
    }

    /// Who is to move, and what they have to do next.
    pub fn draw_prompt(&self, canvas: &mut Canvas, view: &View) {
        let rest = draw_mover(canvas, self.position(), view.texts);
        let prompt = match self.unconfirmed {
            Some(chosen) => fill(view.texts.play.confirm, &[&chosen]),
            None => self.entry().prompt(view),
        };
        canvas.paragraph(rest, &prompt, Colour::LightCyan);
    }

    /// The last move, with its number and its side.
    pub fn last_move_text(&self, texts: &Texts) -> Option<String> {
        let played = self.history.last_move()?;
        let ply = self.history.plies() - 1;
        let side = texts.play.sides[self.history.position_at(ply).mover().index()];
        Some(fill(texts.play.last_move, &[&MoveNumbers::of(&self.history).number(ply), &side, &played]))
    }

    pub fn help_text(&self, texts: &'static Texts) -> &'static str {
        texts.game(self.history.game()).pointing
    }

    /// `watcher` is the side whose cursor to report.
    pub fn report(&self, watcher: Side) -> GameReport {
        GameReport {
            position: Some(self.position().to_string()),
            moves: self.history.move_texts(),
            result: self.position().outcome().map(|outcome| outcome.to_string()),
            cursor: Some(self.entries[watcher.index()].cursor()),
            hint: self.hint.map(|hint| hint.to_string()),
        }
    }
}

fn entering<S>(
    enter: fn(&mut S, Gesture, &mut Context) -> Next,
    gesture: Gesture,
) -> impl FnOnce(&mut S, &mut Context) -> Next {
    move |screen, context| enter(screen, gesture, context)
}

/// Binds the keys of a board: the eight directions, and those that accept and go back.
pub fn bind_board<S: Any>(
    table: &mut Bindings<S>,
    texts: &'static Texts,
    accept_label: &'static Label,
    enter: fn(&mut S, Gesture, &mut Context) -> Next,
) {
    for (arrow, label) in Arrow::ALL.into_iter().zip(&texts.actions.steps) {
        let letter = LETTER_HEXAGON.iter().find(|&&(_, way)| way == arrow);
        let keys =
            keys::of_arrow(arrow) | letter.map_or(keys::NONE, |&(letter, _)| Shortcut::Symbol(letter).into());
        table.add_steering(arrow.name(), keys, label, entering(enter, Gesture::Step(arrow)));
    }
    table.add_unlisted("accept", keys::ACCEPT, accept_label, entering(enter, Gesture::Accept));
    table.add_unlisted("back", keys::BACK, &texts.actions.back, entering(enter, Gesture::Back));
}

pub fn draw_board(canvas: &mut Canvas, board: &BoardView) {
    zones::draw_desk(canvas);
    canvas.clipped(zones::BOARD, |canvas| board.draw_pieces(canvas));
    canvas.text(zones::BOARD.indented(1), &title_of(board.position.game()), Colour::Yellow);
    canvas.mark(zones::BOARD, Part::Stage);
}

/// The third zone.
pub fn draw_score(canvas: &mut Canvas, board: &BoardView, texts: &Texts) {
    let inner = canvas.frame(zones::SCORE, texts.game(board.position.game()).score_title);
    board.draw_score(canvas, inner, texts);
    canvas.mark(zones::SCORE, Part::Aside);
}

pub fn title_of(game: GameKind) -> String {
    game.name().to_ascii_uppercase()
}

/// The one that `+` turns to.
pub fn other_game(mut game: GameKind) -> GameKind {
    list::turn(&mut game, GameKind::ALL, true);
    game
}

/// Begins the prompt with the side to move, and returns the rest of it.
pub fn draw_mover(canvas: &mut Canvas, position: AnyPosition, texts: &Texts) -> Area {
    draw_name(canvas, zones::PROMPT, position.game(), position.mover(), texts)
}

/// A side's name on a tab of its own. Returns the rest of the line.
pub fn draw_name(canvas: &mut Canvas, line: Area, game: GameKind, side: Side, texts: &Texts) -> Area {
    let tab = Area { width: 7, ..line };
    canvas.fill(tab, game.presentation().board_colour);
    canvas.text(tab.indented(1), texts.play.sides[side.index()], colour_of(side));
    line.indented(tab.width + 1)
}

/// The direction keys, where they stand on the keypad.
fn draw_compass(canvas: &mut Canvas, area: Area, arrows: &[Arrow], legend: &Legend) {
    let (x, y) = (area.x + area.width / 2 - 1, area.y + 1);
    for &arrow in arrows {
        let Some(binding) = legend.get(arrow.name()) else { return };
        let (across, up) = arrow.offset();
        let key = Area::new(x + across * if up == 0 { 5 } else { 3 } - 1, y - up, 3, 1);
        canvas.text_centred(key, &binding.keys[0].name(legend.texts), Colour::Yellow);
        canvas.button(key, Target::Action(binding.name));
    }
    canvas.ink(x, y, '○', Colour::LightRed);
}
