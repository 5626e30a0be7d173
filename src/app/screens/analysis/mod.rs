//! The analysis board: moves for either side and side lines on the game on the board, with the engine looking on.

mod annotating;
mod bindings;
mod kibitzer;
mod lists;
mod picture;
mod preview;
mod route;

use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::games::table::Table;
use crate::app::screens::seating;
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Gesture;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, GameReport, Next, Screen};
use crate::live::JOB_POLL;
use crate::rules::Outcome;
use crate::sheet::{MAX_PLIES, Node, Notes, Scoresheet, Terms};
use kibitzer::Kibitzer;
use preview::Preview;
use route::Route;

pub struct Analysis {
    /// Whether the screen of the game lies below, so that the game goes on when the board is left.
    is_over_game: bool,
    terms: Terms,
    route: Route,
    /// It shows the route up to its present place.
    table: Table,
    has_written: bool,
    is_engine_on: bool,
    /// None until the next tick, whenever the position changes.
    kibitzer: Option<Kibitzer>,
    /// One of the engine's lines, while it is on the board.
    preview: Option<Preview>,
}

impl Analysis {
    /// It starts after `ply` plies of the game, or at its end if it has fewer.
    pub fn new(ply: usize, is_over_game: bool, context: &mut Context) -> Analysis {
        context.take_help();
        let sheet = context.game().sheet();
        let mut route = Route::through(sheet, sheet.end());
        route.go_to(ply.min(sheet.plies()));
        let table = Table::new(route.history().until(route.ply()), context.now());
        Analysis {
            is_over_game,
            terms: sheet.terms,
            route,
            table,
            has_written: false,
            is_engine_on: true,
            kibitzer: None,
            preview: None,
        }
    }

    fn notes<'a>(&self, sheet: &'a Scoresheet) -> &'a Notes {
        sheet.tree().notes(self.route.node())
    }

    /// How the line on the board has ended, under the game's terms.
    fn outcome(&self) -> Option<Outcome> {
        self.table.position().outcome().or(self.terms.is_drawn(self.table.history()).then_some(Outcome::Draw))
    }

    fn is_at_an_end(&self) -> bool {
        self.outcome().is_some() || self.route.ply() >= MAX_PLIES
    }

    /// Goes along the route.
    pub fn go_to(&mut self, ply: usize, context: &Context) {
        self.route.go_to(ply);
        self.table.show(self.route.history().until(self.route.ply()), context.now());
        self.forget_lines();
    }

    /// Goes to any node of the tree.
    fn show(&mut self, node: Node, context: &Context) {
        self.route = Route::through(context.game().sheet(), node);
        self.go_to(self.route.ply(), context);
    }

    fn forget_lines(&mut self) {
        self.kibitzer = None;
        self.preview = None;
    }

    fn switch_engine(&mut self) {
        self.is_engine_on ^= true;
        self.forget_lines();
    }

    /// Takes one of the ways on from a fork.
    fn step_to(&mut self, node: Node, context: &Context) {
        if self.route.next() == Some(node) {
            self.go_to(self.route.ply() + 1, context)
        } else {
            self.show(node, context)
        }
    }

    /// At a fork the player chooses the way.
    fn step_forwards(&mut self, context: &mut Context) -> Next {
        let (tree, node) = (context.game().sheet().tree(), self.route.node());
        match self.route.next() {
            None => context.inform(context.texts().analysis.end_of_line),
            Some(next) if tree.children(node).nth(1).is_some() => {
                return Next::open(lists::continuations(tree, node, next, context.texts()));
            }
            Some(_) => self.go_to(self.route.ply() + 1, context),
        }
        Next::Stay
    }

    fn show_other_move(&mut self, context: &mut Context) {
        match context.game().sheet().tree().next_alternative(self.route.node()) {
            Some(other) => self.show(other, context),
            None => context.inform(context.texts().analysis.no_other_move),
        }
    }

    /// The file that the game came from may be one that is never written, so it says where the changes are.
    fn leave(&self, context: &mut Context) -> Next {
        let game = context.game();
        let goes_on = self.is_over_game && game.is_own_and_unfinished();
        if self.has_written && !goes_on && !game.is_unsaved(&context.library) {
            context.inform(context.texts().analysis.kept);
        }
        Next::Close
    }

    fn play_on(&mut self, context: &mut Context) -> Next {
        let game = context.game();
        if self.is_over_game && game.is_own_and_unfinished() && self.route.node() == game.sheet().end() {
            return Next::BackToGame;
        }
        seating::play_on(&game.sheet().clone(), self.table.history(), context)
    }
}

impl Screen for Analysis {
    fn bindings(&self, view: &View) -> Bindings {
        if self.preview.is_some() { Analysis::preview_bindings(view) } else { self.board_bindings(view) }
    }

    fn point(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        if self.preview.is_some() { Next::Stay } else { self.enter(gesture, context) }
    }

    /// The plies of the route are numbered first, and then the engine's lines.
    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        match line.checked_sub(self.route.nodes().len()) {
            Some(rank) => self.preview(rank, context),
            None => self.go_to(line, context),
        }
        Next::Stay
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        self.table.help_text(texts)
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        if self.is_engine_on && !self.is_at_an_end() {
            self.kibitzer
                .get_or_insert_with(|| Kibitzer::start(self.table.history(), self.terms, context))
                .listen();
        }
        self.table.hint = self.kibitzer.as_ref().and_then(|kibitzer| Some(kibitzer.lines.first()?.moves[0]));
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        let is_thinking = self.kibitzer.as_ref().is_some_and(Kibitzer::is_thinking);
        if is_thinking { Some(now + JOB_POLL) } else { self.table.busy_until() }
    }

    fn on_hide(&mut self, _context: &mut Context) {
        self.kibitzer = None;
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_all(canvas, view, legend);
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        Some(self.table.report(self.table.position().mover()))
    }
}
