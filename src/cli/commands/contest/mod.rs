//! `abalone match` and `abalone tournament`: what they share is the running of a contest.

mod crosstable;
mod duel;
mod engine_log;
mod game_log;
mod options;
mod report;
mod resume;
mod study;
mod tournament;
mod warnings;
mod watch;

use std::ops::ControlFlow;
use std::sync::Arc;

use indicatif::ProgressBar;

pub use duel::Match;
pub use tournament::Tournament;

use super::terminal::{note, progress_bar, stopped_by_ctrl_c};
use crate::arena::contest::{ContestListener, Spectator, Standings};
use crate::cli::failure::Failure;
use crate::engine::{Control, Playable};
use engine_log::EngineLog;
use game_log::GameLog;
use options::ContestOptions;
use study::Study;
use warnings::{LongWaits, Warnings};
use watch::{Broadcast, Conducted};

const SPEC_HELP: &str = "\
A SPEC is random, or settings joined by commas:
  name=TEXT                   what results and records call it
  level=NAME                  easy, normal, hard, expert, master or max
  skill=N                     a rung of the ladder, 1 to 20
  nodes=N, depth=N, time=T    the modern engine, until the first of these limits on each move
  tc=10s+100ms                a clock for the game, and what each move adds to it
  cpu=NAME, mhz=N             the processor that time= and tc= are counted on [default: host]
  threads=N, hash=MIB         the engine's threads and hash table
  network=SIZE                its network, small or large [default: large in real time, or else small]
  option.NAME=VALUE           one of an outside engine's UGI options
  ugi=COMMAND                 an outside UGI engine; it comes last, after its limit";

/// Plays what is left of `study`. The standings come with the failure, if any, that cut it short.
fn conduct<G: Playable>(study: &Study<G>, options: &ContestOptions) -> Conducted {
    if options.watch {
        watch::in_a_window(study, options, |control, broadcast| {
            play(study, options, control, Some(broadcast))
        })
    } else {
        play(study, options, &stopped_by_ctrl_c(), None)
    }
}

fn play<G: Playable>(
    study: &Study<G>,
    options: &ContestOptions,
    control: &Control,
    broadcast: Option<&Broadcast>,
) -> Conducted {
    let contest = &study.contest;
    let engine_log = EngineLog::open(options)?.map(Arc::new);
    let engine_log_is_whole = || engine_log.as_ref().map_or(Ok(()), |log| log.check());
    let unseen = ProgressBar::hidden();
    contest.check_engines(&listener(study, engine_log.clone(), unseen), control).map_err(Failure::input)?;
    engine_log_is_whole()?;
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
    if let Some(broadcast) = broadcast {
        broadcast.standings(&standings);
    }
    if study.is_decided(&standings) {
        return Ok((standings, Ok(())));
    }

    let bar = progress_bar(standings.planned as usize, "games").with_position(standings.games.into());
    bar.reset_eta();
    let listener = listener(study, engine_log.clone(), bar.clone());
    let spectator = broadcast.map(|broadcast| broadcast as &dyn Spectator);
    let ending = contest.run(
        standings.games,
        options.jobs(&contest.specs),
        &listener,
        spectator,
        control,
        |mut played| {
            let mut news = match standings.add(&played) {
                Some(forfeit) => warnings.of_forfeit(forfeit, study.label(forfeit.engine)),
                None => Vec::new(),
            };
            news.extend(warnings.of_repeats(&standings));
            news.extend(warnings.of_memory(&played));
            for line in news {
                bar.suspend(|| note(line));
            }
            if !bar.is_hidden() {
                bar.set_message(study.brief(&standings));
                bar.inc(1);
            }
            let written = log.as_mut().map_or(Ok(()), |log| log.add(&mut played));
            if let Some(broadcast) = broadcast {
                broadcast.result(&played, &standings);
            }
            match written.and_then(|()| engine_log_is_whole()) {
                Ok(()) if !study.is_decided(&standings) => ControlFlow::Continue(()),
                done => ControlFlow::Break(done),
            }
        },
    );
    bar.finish_and_clear();
    if log.is_some() && study.was_interrupted(&standings) && ending.is_continue() {
        note("interrupted: the same command with --resume goes on from here");
    }
    Ok((standings, ending.break_value().unwrap_or(Ok(()))))
}

/// Passes what the outside engines do to the log, and tells of long waits above the `bar`.
fn listener<G: Playable>(study: &Study<G>, log: Option<Arc<EngineLog>>, bar: ProgressBar) -> ContestListener {
    let labels: Vec<String> =
        (0..study.contest.specs.len()).map(|engine| study.label(engine).to_owned()).collect();
    let long_waits = LongWaits::default();
    Arc::new(move |game, engine, event| {
        if let Some(log) = &log {
            log.add(game, &labels[engine], event);
        }
        if let Some(news) = long_waits.of(game, &labels[engine], event) {
            bar.suspend(|| note(news));
        }
    })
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
