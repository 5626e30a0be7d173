//! The explorer: what the library's games have played in a position. It walks a line of its own, and so writes
//! nothing on the game on the board.

mod picture;

use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::screens::analysis::Analysis;
use crate::app::screens::filters::{self, Subject};
use crate::app::screens::library::GameList;
use crate::app::screens::seating;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Jump};
use crate::app::ui::screen::{Bindings, GameReport, Handler, Next, Screen};
use crate::database::{Exploration, Filter};
use crate::prelude::*;
use crate::record;
use crate::rules::{AnyHistory, AnyMove};
use crate::sheet::GameId;
use crate::store::collection::HAS_COLLECTIONS;

pub struct Explorer {
    line: AnyHistory,
    filter: Filter,
    /// The game whose analysis board it was opened from. Opening another game closes that board.
    board: Option<GameId>,
    found: Exploration,
    /// The generation of the database that `found` is from. There is none once the line or the filter changes.
    generation: Option<u64>,
    selected: usize,
    /// The move that the bar goes to, after a step back.
    taken_back: Option<AnyMove>,
    is_reading: bool,
}

impl Explorer {
    pub fn new(line: AnyHistory, filter: Filter, board: Option<GameId>, context: &mut Context) -> Explorer {
        context.refresh_database();
        let found = Exploration::default();
        Explorer {
            line,
            filter,
            board,
            found,
            generation: None,
            selected: 0,
            taken_back: None,
            is_reading: false,
        }
    }

    fn chosen(&self) -> Option<AnyMove> {
        self.found.moves.get(self.selected).map(|&(played, _)| played)
    }

    fn look_again(&mut self, taken_back: Option<AnyMove>) {
        self.generation = None;
        self.selected = 0;
        self.taken_back = taken_back;
    }

    fn step_forwards(&mut self, context: &mut Context) {
        match self.chosen() {
            Some(played) => {
                self.line.play(played);
                self.look_again(None);
            }
            None => context.inform(context.texts().explorer.no_move),
        }
    }

    fn step_back(&mut self, _context: &mut Context) {
        if let Some(undone) = self.line.undo() {
            self.look_again(Some(undone));
        }
    }

    fn jump(&mut self, jump: Jump, _context: &mut Context) {
        self.selected = jump.from(self.selected, self.found.moves.len());
    }

    fn applying(filter: Filter) -> Handler {
        Handler::new(|explorer: &mut Explorer, _| {
            explorer.filter = filter;
            explorer.look_again(None);
        })
    }

    /// The filter, and the position on the board.
    fn filter_here(&self) -> Filter {
        Filter { position: Some(self.line.position()), ..self.filter.clone() }
    }

    fn analyse(&mut self, context: &mut Context) -> Next {
        let line = self.line.clone();
        if self.board == Some(context.game().sheet().identity.id) {
            Next::CloseWith(Handler::new(move |board: &mut Analysis, context| board.go_along(&line, context)))
        } else {
            seating::analyse_line(&line, context)
        }
    }
}

impl Screen for Explorer {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        let forwards = keys::ACCEPT | keys::NEXT;
        table.add_repeating("next", forwards, &labels.play_explored, Self::step_forwards);
        table.add_repeating("previous", keys::PREVIOUS, &labels.previous_move, Self::step_back);
        table.add("games", Shortcut::Symbol(b'g'), &labels.games_here, |explorer, context| {
            Next::open(GameList::of_library(explorer.filter_here(), context))
        });
        table.add("analyse", keys::ANALYSE, &labels.analyse_here, Self::analyse);
        for subject in [Subject::Player, Subject::Side, Subject::Date] {
            table.add(subject.name(), keys::NONE, subject.label(view.texts), move |explorer, context| {
                let filter = Filter { game: Some(explorer.line.game()), ..explorer.filter.clone() };
                subject.choose(&filter, context.database(), &context.view(), Self::applying)
            });
        }
        if HAS_COLLECTIONS {
            table.add("collections", keys::NONE, &labels.collections, |explorer, context| {
                context.read_all_games();
                filters::choose_collection(&explorer.filter, &context.view(), Self::applying)
            });
        }
        table.add("clear-filters", keys::NONE, &labels.clear_filters, |explorer, _| {
            explorer.filter = Filter::default();
            explorer.look_again(None);
        });
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        list::bind_lines(&mut table, view.texts, Self::jump);
        table.finish()
    }

    /// The first click shows a move, and the second plays it.
    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        if core::mem::replace(&mut self.selected, line) == line {
            self.step_forwards(context);
        }
        Next::Stay
    }

    fn takes_text(&mut self, text: &str, _context: &mut Context) -> bool {
        let game = record::game_of(text);
        let Ok(position) = record::parse_position(game, text.trim(), game.max_win()) else { return false };
        self.line = AnyHistory::new(position);
        self.board = None;
        self.filter.game = None;
        self.look_again(None);
        true
    }

    fn opens_games(&self) -> bool {
        true
    }

    fn on_close(&mut self, context: &mut Context) {
        context.make_room_for_searches();
    }

    fn on_return(&mut self, context: &mut Context) {
        context.refresh_database();
    }

    fn tick(&mut self, context: &mut Context) {
        context.read_some_games();
        let database = context.database();
        self.is_reading = database.progress().is_some();
        if self.generation != Some(database.generation()) {
            let is_on_a_move = self.generation.is_some() && self.selected > 0;
            let followed = if is_on_a_move { self.chosen() } else { self.taken_back };
            self.found = database.explore(self.line.position(), &self.filter);
            self.selected = self.found.moves.iter().position(|each| Some(each.0) == followed).unwrap_or(0);
            self.generation = Some(database.generation());
            self.taken_back = None;
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        self.is_reading.then_some(now)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_all(canvas, view, legend);
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        let position = Some(self.line.position().to_string());
        Some(GameReport { position, moves: self.line.move_texts(), ..GameReport::default() })
    }
}
