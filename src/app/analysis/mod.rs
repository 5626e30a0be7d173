//! The analysis board: moves for either side and side lines, with the engine looking on.

mod annotating;
mod commands;
mod kibitzer;
mod line;
mod lists;
mod picture;
mod preview;

use core::time::Duration;

use super::autosave::Autosave;
use super::canvas::Canvas;
use super::context::Context;
use super::dialogs::LineEditor;
use super::games::Presented;
use super::input::Input;
use super::outside::JOB_POLL;
use super::screen::{GameReport, Next, Opened, Origin, Screen};
use super::seating;
use super::table::Table;
use crate::prelude::*;
use crate::rules::with_game;
use crate::sheet::{Node, Notes, Scoresheet};
use crate::store::save::{Save, SaveError};
use kibitzer::Kibitzer;
use line::Line;
use preview::Preview;

pub struct Analysis<G: Presented> {
    sheet: Scoresheet<G>,
    autosave: Autosave,
    /// Whether the game was being played, and goes on when the board is left.
    is_over_game: bool,
    line: Line<G>,
    /// It holds the line up to the position on the board.
    table: Table<G>,
    is_engine_on: bool,
    /// None until the next tick, whenever the position changes.
    kibitzer: Option<Kibitzer<G>>,
    mode: Mode<G>,
}

enum Mode<G: Presented> {
    Moving,
    Previewing(Preview<G>),
    TypingMove(LineEditor),
    Commenting(LineEditor),
}

/// The board starts after `ply` plies of the game, or at its end if it has fewer.
pub fn open(opened: Opened, ply: usize, context: &mut Context) -> Result<Box<dyn Screen>, SaveError> {
    with_game!(opened.save.game, G => {
        Ok(Box::new(Analysis::<G>::new(opened.save.sheet()?, opened.origin, ply, context)))
    })
}

impl<G: Presented> Analysis<G> {
    fn new(sheet: Scoresheet<G>, origin: Origin, ply: usize, context: &mut Context) -> Self {
        context.game = G::KIND;
        let mut analysis = Analysis {
            is_over_game: matches!(origin, Origin::OnBoard(_)),
            autosave: Autosave::of(origin),
            line: Line::through(&sheet, sheet.end()),
            table: Table::new(Scoresheet::new(*sheet.position()), context.now),
            is_engine_on: true,
            kibitzer: None,
            mode: Mode::Moving,
            sheet,
        };
        analysis.sheet.is_assisted |= analysis.sheet.ending().is_none();
        analysis.go_to(ply.min(analysis.sheet.plies()), context);
        analysis
    }

    fn notes(&self) -> &Notes {
        self.sheet.tree().notes(self.line.node())
    }

    fn is_at_an_end(&self) -> bool {
        self.table.sheet.ending().is_some()
    }

    /// Goes along the line that is shown.
    fn go_to(&mut self, ply: usize, context: &Context) {
        self.line.go_to(ply);
        self.table.sheet = Scoresheet::of_history(&self.line.history().until(self.line.ply()));
        self.table.begin_turn(context.now);
        self.forget_lines();
    }

    /// Goes to any node of the tree.
    fn show(&mut self, node: Node, context: &Context) {
        self.line = Line::through(&self.sheet, node);
        self.go_to(self.line.ply(), context);
    }

    fn forget_lines(&mut self) {
        (self.kibitzer, self.mode) = (None, Mode::Moving);
    }

    /// At a fork the player chooses the way.
    fn step_forwards(&mut self, context: &mut Context) -> Next {
        let (tree, node) = (self.sheet.tree(), self.line.node());
        match self.line.next() {
            None => context.inform(context.texts().analysis.end_of_line),
            Some(next) if tree.children(node).nth(1).is_some() => {
                return Next::open(lists::continuations::<G>(tree, node, next, context.texts()));
            }
            Some(_) => self.go_to(self.line.ply() + 1, context),
        }
        Next::Stay
    }

    fn show_other_move(&mut self, context: &mut Context) {
        match self.sheet.tree().next_alternative(self.line.node()) {
            Some(other) => self.show(other, context),
            None => context.inform(context.texts().analysis.no_other_move),
        }
    }

    /// Ranks go round.
    fn preview(&mut self, rank: usize, context: &mut Context) {
        let lines = self.kibitzer.as_ref().map_or(&[][..], |kibitzer| &kibitzer.lines);
        let Some(rank) = rank.checked_rem(lines.len()) else {
            return context.refuse(context.texts().analysis.no_line);
        };
        self.mode = Mode::Previewing(Preview::of(*self.table.position(), rank, &lines[rank]));
    }

    /// The line on the board as the game of a copy of the sheet.
    fn sheet_to(&self, node: Node) -> Scoresheet<G> {
        let mut sheet = self.sheet.clone();
        if node != sheet.end() {
            sheet.go_to(node);
        }
        sheet
    }

    /// A game of its own, between the menu's players.
    fn play_on(&self, context: &mut Context) -> Next {
        if self.is_over_game && self.line.node() == self.sheet.end() {
            return self.close();
        }
        let mut sheet = self.sheet_to(self.line.node());
        seating::seat_players(&mut sheet, context);
        (sheet.seed, sheet.is_assisted) = (context.take_seed(), true);
        Next::Play(Opened::new(&sheet))
    }

    fn close(&self) -> Next {
        if !self.is_over_game {
            return Next::Close;
        }
        Next::Play(Opened { save: Save::of(&self.sheet), origin: self.autosave.handed_on() })
    }
}

impl<G: Presented> Screen for Analysis<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        match (&self.mode, self.command_of(input)) {
            (Mode::TypingMove(_) | Mode::Commenting(_), _) => self.edit(input, context),
            (Mode::Previewing(_), Some(command)) => self.steer_preview(command, context),
            (Mode::Moving, Some(command)) => return self.obey(command, context),
            (_, None) => {}
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now);
        if self.is_engine_on && !self.is_at_an_end() {
            self.kibitzer.get_or_insert_with(|| Kibitzer::start(self.table.history(), context)).listen();
        }
        self.table.hint = self.kibitzer.as_ref().and_then(|kibitzer| Some(kibitzer.lines.first()?.moves[0]));
    }

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        let is_thinking = self.kibitzer.as_ref().is_some_and(Kibitzer::is_thinking);
        if is_thinking { Some(context.now + JOB_POLL) } else { self.table.busy_until() }
    }

    fn takes_text(&mut self, text: &str) -> bool {
        let (Mode::TypingMove(editor) | Mode::Commenting(editor)) = &mut self.mode else { return false };
        editor.append(text.trim());
        true
    }

    fn leave(&mut self, _context: &mut Context) {
        self.kibitzer = None;
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_all(canvas, context);
    }

    fn report(&self) -> Option<GameReport> {
        Some(self.table.report(self.table.position().mover()))
    }
}
