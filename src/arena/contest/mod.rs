//! A match or a tournament: pairs of games from one opening, with the colours swapped.

mod competitor;
mod referee;
mod schedule;
mod standings;
mod tally;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

pub use competitor::{Competitor, check_that_it_starts};
pub use referee::Played;
pub use schedule::{Fixture, Pairings};
pub use standings::{Forfeit, Standings};
pub use tally::Tally;

use super::spec::Spec;
use super::ugi::{EngineEvent, Oversight};
use crate::engine::{Control, Playable};
use crate::rules::{AnyMove, History};
use crate::sheet::{Figures, Scoresheet};

/// Hears of the outside engines: a game's number from 1, an engine's place in `specs`, and what happened.
pub type ContestListener = Arc<dyn Fn(u32, usize, EngineEvent) + Send + Sync>;

/// Sees games as they are played. It may hold a game up, since a clock runs only while its engine thinks.
pub trait Spectator {
    fn is_watching(&self) -> bool;

    fn see_start(&self, fixture: Fixture, sheet: &Scoresheet);

    fn see_move(&self, played: AnyMove, figures: Figures);
}

/// A game depends on these and on its number alone, so any number of jobs, or of runs, gives one result.
pub struct Contest<G: Playable> {
    pub specs: Vec<Spec>,
    /// Who meets whom, by their places in `specs`.
    pub pairings: Vec<[usize; 2]>,
    /// For each pairing.
    pub games: u32,
    /// The lines that games start from, in turn: at least one, and all shorter than `max_plies`.
    pub book: Vec<History<G>>,
    /// The random plies that follow a line of the book.
    pub opening_plies: usize,
    pub seed: u64,
    pub max_plies: usize,
    /// How much longer than its time an outside engine may take, if the user has said so.
    pub timeout: Option<Duration>,
    /// Whether each move gets a comment, which only a written game needs.
    pub is_annotated: bool,
}

impl<G: Playable> Contest<G> {
    /// [Checks](check_that_it_starts) each engine. To `listener`, that is game 0.
    pub fn check_engines(&self, listener: &ContestListener, control: &Control) -> Result<(), String> {
        for (engine, spec) in self.specs.iter().enumerate() {
            check_that_it_starts(spec, &self.oversight(0, engine, listener), control)?;
        }
        Ok(())
    }

    fn oversight(&self, game: u32, engine: usize, listener: &ContestListener) -> Oversight {
        let listener = Arc::clone(listener);
        Oversight {
            timeout: self.timeout,
            listener: Some(Arc::new(move |event| listener(game, engine, event))),
        }
    }

    /// Plays the games that follow the first `done`, `jobs` at a time, and hands them to `take` in order until
    /// it has enough. For as long as a `spectator` watches, they are played one at a time.
    ///
    /// When `control` is stopped, a game that follows an unfinished one is dropped. Short games finish first,
    /// so counting it would bias the result.
    pub fn run<B>(
        &self,
        mut done: u32,
        jobs: usize,
        listener: &ContestListener,
        spectator: Option<&dyn Spectator>,
        control: &Control,
        mut take: impl FnMut(Played) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut schedule = self.schedule().skip(done as usize);
        while spectator.is_some_and(Spectator::is_watching)
            && let Some((fixture, opening)) = schedule.next()
        {
            match self.play(fixture, &opening, listener, spectator, control) {
                Some(played) => take(played)?,
                None => return ControlFlow::Continue(()),
            }
            done += 1;
        }
        let schedule = Mutex::new(schedule);
        let next_game = || schedule.lock().ok()?.next();
        let (finish, finished) = mpsc::sync_channel(jobs);
        thread::scope(|scope| {
            for _ in 0..jobs.min((self.planned() - done) as usize) {
                let finish = finish.clone();
                scope.spawn(move || {
                    let mut games = std::iter::from_fn(next_game);
                    games.try_for_each(|(fixture, opening)| {
                        finish.send(self.play(fixture, &opening, listener, None, control)?).ok()
                    })
                });
            }
            drop(finish);
            let (mut early, mut due) = (BTreeMap::new(), done);
            for played in finished {
                early.insert(played.fixture.index, played);
                while let Some(played) = early.remove(&due) {
                    due += 1;
                    take(played).map_break(|reason| {
                        control.stop();
                        reason
                    })?;
                }
            }
            ControlFlow::Continue(())
        })
    }
}
