//! One side of one game. Nothing carries over to the next game, not even an outside engine's process.

use std::time::Instant;

use fastrand::Rng;

use crate::arena::openings;
use crate::arena::setup::{EngineSetup, HashShortfall};
use crate::arena::spec::{Contestant, Spec};
use crate::arena::ugi::{Client, EngineFault, FaultReport, GoLine, Oversight, Patience};
use crate::engine::{Control, Engine, Limits, Playable, Strength};
use crate::pc::cpu::Processor;
use crate::rules::{AnyMove, History};
use crate::sheet::{Figures, Scoresheet};

/// A move, with what its player thought of it.
pub struct Decision {
    pub chosen: AnyMove,
    pub figures: Figures,
}

/// After a fault, even an interruption, an outside engine is gone, and must be seated again.
pub struct Competitor<'a, G: Playable> {
    spec: &'a Spec,
    chooser: Chooser<G>,
}

enum Chooser<G: Playable> {
    Random(Rng),
    Graded(Strength, u64),
    Modern(Box<Engine<G>>, EngineSetup),
    Outside(Box<Client>, Limits),
}

impl<'a, G: Playable> Competitor<'a, G> {
    /// On Linux, an outside engine dies with the thread that seats it.
    pub fn seat(
        spec: &'a Spec,
        seed: u64,
        sheet: &Scoresheet,
        oversight: &Oversight,
        control: &Control,
    ) -> Result<Self, FaultReport> {
        let chooser = match spec.contestant {
            Contestant::Random => Chooser::Random(Rng::with_seed(seed)),
            Contestant::Graded(strength) => Chooser::Graded(strength, seed),
            Contestant::Modern(setup) => Chooser::Modern(Box::new(setup.engine()), setup),
            Contestant::Outside(setup, ref command) => {
                let mut client = Client::spawn(command, oversight)
                    .map_err(|error| EngineFault::NotStarted(error.to_string()))?;
                client.start_game(setup, &spec.options, sheet, control)?;
                Chooser::Outside(Box::new(client), setup.limits)
            }
        };
        Ok(Competitor { spec, chooser })
    }

    /// What records call it.
    pub fn name(&self) -> String {
        let id_name = if let Chooser::Outside(client, _) = &self.chooser { client.name() } else { None };
        self.spec.record_name(id_name)
    }

    /// A legal move of a game that is not over.
    pub fn choose(&mut self, sheet: &Scoresheet, control: &Control) -> Result<Decision, FaultReport> {
        let (history, processor) = (sheet.history().typed::<History<G>>(), self.spec.processor);
        let time_left = sheet.time_left(sheet.position().mover());
        let share = match time_left.zip(self.spec.clock) {
            Some((left, clock)) => Limits::share_of_clock(left, clock.increment, processor),
            None => Limits::default(),
        };
        let started = Instant::now();
        let thought = match &mut self.chooser {
            Chooser::Graded(strength, seed) => strength.think(history, *seed, share, control),
            Chooser::Modern(engine, setup) => {
                engine.think(history, setup.limits.tightest(share), control, &mut |_| ())
            }
            Chooser::Random(rng) => {
                let chosen =
                    openings::pick(rng, &history.position().legal_moves()).filter(|_| !control.is_stopped());
                let chosen = AnyMove::of::<G>(chosen.ok_or(EngineFault::Interrupted)?);
                return Ok(Decision {
                    chosen,
                    figures: Figures { line: vec![chosen], ..Figures::default() },
                });
            }
            Chooser::Outside(client, fixed) => {
                return ask::<G>(client, sheet, *fixed, share, self.spec, control);
            }
        };
        // A search that was cut short is not this player's real choice.
        let thought = thought.filter(|_| !control.is_stopped()).ok_or(EngineFault::Interrupted)?;
        // The level `max` declares no work, since the program never waits for it.
        let work = if thought.work == 0 { thought.nodes } else { thought.work };
        let figures = Figures::of::<G>(&thought, processor.time_spent(work, started.elapsed()));
        Ok(Decision { chosen: AnyMove::of::<G>(thought.best), figures })
    }

    pub fn hash_shortfall(&self) -> Option<HashShortfall> {
        let Chooser::Modern(engine, setup) = &self.chooser else { return None };
        HashShortfall::of(engine, setup.hash_mib)
    }
}

/// A mistyped command or option is bad input, and no game should be lost for it. Any other fault is left to
/// the game in which it comes.
pub fn check_that_it_starts(spec: &Spec, oversight: &Oversight, control: &Control) -> Result<(), String> {
    let Contestant::Outside(_, command) = &spec.contestant else { return Ok(()) };
    let mut client =
        Client::spawn(command, oversight).map_err(|error| format!("cannot start {}: {error}", command[0]))?;
    if !spec.options.is_empty()
        && let Err(fault @ EngineFault::BadOption(_)) = client.check_options(&spec.options, control)
    {
        return Err(format!("{} {fault}", command.join(" ")));
    }
    Ok(())
}

/// An outside engine shares out a real clock by itself. It knows no emulated one, so that becomes nodes.
fn ask<G: Playable>(
    client: &mut Client,
    sheet: &Scoresheet,
    fixed: Limits,
    share: Limits,
    spec: &Spec,
    control: &Control,
) -> Result<Decision, FaultReport> {
    let time_left = sheet.time_left(sheet.position().mover());
    let real_time_left = time_left.filter(|_| spec.processor == Processor::HOST);
    let limits = fixed.tightest(share);
    let has_only_a_real_clock = real_time_left.is_some() && fixed == Limits::default();
    let go = if has_only_a_real_clock { GoLine::clocks_of(sheet) } else { GoLine::first_of(limits) };
    let go = go.expect("every spec has a limit or a clock");
    let patience = match real_time_left {
        Some(left) => Patience::Clock(left),
        None => Patience::for_move(spec.time_a_move().or(time_left), limits, client.oversight()),
    };
    let answer = client.choose(sheet.history().typed::<History<G>>(), go, limits, patience, control)?;
    // Engines count their nodes loosely, so none is charged for more than it was given.
    let work = answer.info.nodes.into_iter().chain(limits.nodes).min().unwrap_or(0);
    let chosen = AnyMove::of::<G>(answer.chosen);
    let figures = Figures {
        evaluation: answer.info.evaluation,
        depth: answer.info.depth,
        nodes: answer.info.nodes,
        line: Figures::legal_line(sheet.position(), chosen, &answer.info.line),
        spent: spec.processor.time_spent(work, answer.time),
    };
    Ok(Decision { chosen, figures })
}
