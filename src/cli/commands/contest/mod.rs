//! `abalone match` and `abalone tournament`: what they share is the running of a contest.

mod crosstable;
mod duel;
mod game_log;
mod options;
mod report;
mod resume;
mod study;
mod tournament;

use std::ops::ControlFlow;

pub use duel::Match;
pub use tournament::Tournament;

use super::terminal::{note, progress_bar, stopped_by_ctrl_c};
use crate::arena::contest::{Played, Standings};
use crate::arena::spec::{Contestant, Spec};
use crate::arena::ugi::Process;
use crate::cli::failure::{Done, Failure};
use crate::engine::Playable;
use game_log::GameLog;
use options::ContestOptions;
use study::Study;

const SPEC_HELP: &str = "\
A SPEC is random, or settings joined by commas:
  name=TEXT                   what results and records call it
  level=NAME                  easy, normal, hard, expert, master or max
  skill=N                     a rung of the ladder, 1 to 20
  nodes=N, depth=N, time=T    the modern engine, until the first of these limits on each move
  tc=10s+100ms                a clock for the game, and what each move adds to it
  cpu=NAME, mhz=N             the processor that time= and tc= are counted on [default: host]
  threads=N, hash=MIB         the engine's threads and hash table
  ugi=COMMAND                 an outside UGI engine; it comes last, after its limit";

/// Plays what is left of `study`. The standings come with the failure, if any, that cut it short.
fn conduct<G: Playable>(study: &Study<G>, options: &ContestOptions) -> Result<(Standings, Done), Failure> {
    let (contest, control) = (&study.contest, stopped_by_ctrl_c());
    contest.specs.iter().try_for_each(check_that_it_starts)?;
    let mut standings = Standings::new(contest);
    let mut log = options.out.as_deref().map(|path| GameLog::open(path, study)).transpose()?;
    match &mut log {
        Some(log) if options.resume => log.resume(&mut standings)?,
        Some(log) => log.check_that_it_is_new()?,
        None => {}
    }
    introduce(study, options, &standings);
    let mut warnings = Warnings::default();
    warnings.of_repeats(&standings).into_iter().for_each(note);
    if study.is_decided(&standings) {
        return Ok((standings, Ok(())));
    }

    let bar = progress_bar(standings.planned as usize, "games").with_position(standings.games.into());
    bar.reset_eta();
    let ending = contest.run(standings.games, options.jobs(&contest.specs), &control, |mut played| {
        let forfeit = standings.add(&played).map(|forfeit| {
            format!("game {}: {} loses, as it {}", forfeit.game, study.label(forfeit.engine), forfeit.reason)
        });
        for news in
            [forfeit, warnings.of_repeats(&standings), warnings.of_memory(&played)].into_iter().flatten()
        {
            bar.suspend(|| note(news));
        }
        if !bar.is_hidden() {
            bar.set_message(study.brief(&standings));
            bar.inc(1);
        }
        match log.as_mut().map_or(Ok(()), |log| log.add(&mut played)) {
            Ok(()) if !study.is_decided(&standings) => ControlFlow::Continue(()),
            done => ControlFlow::Break(done),
        }
    });
    drop(bar);
    if log.is_some() && study.was_interrupted(&standings) && ending.is_continue() {
        note("interrupted: the same command with --resume goes on from here");
    }
    Ok((standings, ending.break_value().unwrap_or(Ok(()))))
}

/// A mistyped command is bad input, not a match lost by forfeit.
fn check_that_it_starts(spec: &Spec) -> Done {
    let Contestant::Outside(_, command) = &spec.contestant else { return Ok(()) };
    Process::spawn(command)
        .map(drop)
        .map_err(|error| Failure::input(format!("cannot start {}: {error}", command[0])))
}

/// Says, before the first move, how the options were understood.
fn introduce<G: Playable>(study: &Study<G>, options: &ContestOptions, standings: &Standings) {
    for (engine, spec) in study.contest.specs.iter().enumerate() {
        if let Some(meaning) = spec.whose_time() {
            note(format!("{}: {meaning}", study.label(engine)));
        }
    }
    if let Some(path) = &options.openings {
        note(format!("different openings in {}: {}", path.display(), study.contest.book.len()));
    }
    if let Some(path) = options.out.as_ref().filter(|_| options.resume) {
        note(format!("{} holds {} of the {} games", path.display(), standings.games, standings.planned));
    }
}

/// Each is given once.
#[derive(Default)]
struct Warnings {
    has_told_of_repeats: bool,
    has_told_of_memory: bool,
}

impl Warnings {
    fn of_repeats(&mut self, standings: &Standings) -> Option<String> {
        if self.has_told_of_repeats || standings.repeated() == 0 {
            return None;
        }
        self.has_told_of_repeats = true;
        let advice = "Vary them with more --opening-plies or --openings";
        Some(format!("warning: games repeat move for move, and repeated games add no certainty. {advice}"))
    }

    fn of_memory(&mut self, played: &Played) -> Option<String> {
        let shortfall = played.hash_shortfall.filter(|_| !self.has_told_of_memory)?;
        self.has_told_of_memory = true;
        Some(format!("game {}: {shortfall}", played.fixture.index + 1))
    }
}
