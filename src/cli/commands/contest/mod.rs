//! `abalone match`: two engines, pairs of games.

mod game_log;
mod standing;

use std::io::Write;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use super::terminal::{note, progress_bar, stopped_by_ctrl_c};
use super::unfinished;
use crate::arena::contest::Contest;
use crate::arena::limits;
use crate::arena::spec::{Contestant, Spec};
use crate::arena::stats::Sprt;
use crate::arena::ugi::Process;
use crate::cli::failure::{Done, Failure};
use crate::cli::options::StartOptions;
use crate::engine::Playable;
use crate::rules::with_game;
use crate::sheet::ENGINE_GAME_PLIES;
use game_log::GameLog;
use standing::Standing;

const MAX_GAMES: u32 = 1_000_000;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
A SPEC is random, or settings joined by commas:
  level=NAME                  easy, normal, hard, expert, master or max
  nodes=N, depth=N, time=T    the modern engine, until the first of these limits
  cpu=NAME                    the processor that time= is counted on [default: host]
  threads=N, hash=MIB         the engine's threads and hash table
  ugi=COMMAND                 an outside UGI engine; it comes last, after its limit

Examples:
  abalone match --a level=expert --b level=normal --games 20
  abalone match --a cpu=pentium100,time=7s --b cpu=286,time=7s --games 100 --sprt 0,20
  abalone match --a nodes=5000 --b 'nodes=500,ugi=abalone engine' --games 4 --out games.apgn"
)]
pub struct Match {
    /// The side that the result is told for
    #[arg(long, value_name = "SPEC")]
    a: Spec,
    /// Its opponent
    #[arg(long, value_name = "SPEC")]
    b: Spec,
    /// The number of games; each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = |text: &str| limits::up_to(MAX_GAMES, text))]
    games: u32,
    /// Games played at a time [default: as many as the cores can serve]
    #[arg(long, value_name = "N", value_parser = limits::threads)]
    jobs: Option<usize>,
    /// Stops once A is shown to be ELO0 or ELO1 stronger, with 5% of error either way
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Fixes the openings and every other random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Random plies that open each pair of games
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(0..=100))]
    opening_plies: u8,
    /// A game is stopped at this length, and won on score or drawn
    #[arg(long, value_name = "N", default_value_t = ENGINE_GAME_PLIES, value_parser = limits::plies)]
    max_plies: usize,
    /// How much longer than its time= an outside engine may take over an answer
    #[arg(long, value_name = "TIME", default_value = "10s", allow_hyphen_values = true, value_parser = limits::time)]
    timeout: Duration,
    /// Writes the games to this new file, as text records
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Prints wins, losses, draws, elo, elo_error and more
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartOptions,
}

impl Match {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.start.kind(), G => self.play(&self.contest::<G>()?, out))
    }

    fn contest<G: Playable>(&self) -> Result<Contest<G>, Failure> {
        Ok(Contest {
            specs: [self.a.clone(), self.b.clone()],
            start: unfinished(self.start.start()?)?,
            games: self.games,
            seed: self.seed,
            opening_plies: self.opening_plies.into(),
            max_plies: self.max_plies,
            timeout: self.timeout,
        })
    }

    fn play<G: Playable>(&self, contest: &Contest<G>, out: &mut dyn Write) -> Done {
        let control = stopped_by_ctrl_c();
        contest.specs.iter().try_for_each(check_that_it_starts)?;
        let mut log = self.out.as_deref().map(GameLog::create).transpose()?;
        let mut standing = Standing::new(&contest.specs, self.games, self.sprt);
        let bar = progress_bar(self.games as usize, "games");
        let ending = contest.run(self.jobs(), &control, |played| {
            if let Some(forfeit) = standing.add(&played) {
                bar.suspend(|| note(forfeit));
            }
            bar.set_message(standing.brief());
            bar.inc(1);
            match log.as_mut().map_or(Ok(()), |log| log.add(contest, &played)) {
                Ok(()) if standing.accepted().is_none() => ControlFlow::Continue(()),
                done => ControlFlow::Break(done),
            }
        });
        drop(bar);
        if self.json {
            writeln!(out, "{}", standing.json())?
        } else {
            write!(out, "{standing}")?
        }
        ending.break_value().unwrap_or(Ok(()))
    }

    fn jobs(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.unwrap_or((cores / self.a.cores_used(cores).max(self.b.cores_used(cores))).max(1))
    }
}

/// A mistyped command is bad input, not a match lost by forfeit.
fn check_that_it_starts(spec: &Spec) -> Done {
    let Contestant::Outside(_, command) = &spec.contestant else { return Ok(()) };
    Process::spawn(command)
        .map(drop)
        .map_err(|error| Failure::input(format!("cannot start {}: {error}", command[0])))
}
