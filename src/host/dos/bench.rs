//! `ABALONE bench`: the positions that this PC really sees in a second.

use core::time::Duration;

use super::machine::Global;
use super::timer;
use crate::engine::{Control, Level, Playable};
use crate::pc::cpu::{Cpu, Processor};
use crate::prelude::*;
use crate::rules::{Game, GameKind, History, with_game};

/// For each game and each of the two searches.
const TIME: Duration = Duration::from_secs(3);
const QUICK_TIME: Duration = Duration::from_millis(150);
/// `easy` plays this many against itself first, to reach a middle game.
const OPENING_PLIES: usize = 24;

static DEADLINE: Global<Duration> = Global::new(Duration::ZERO);

/// Returns the report's lines.
pub fn run() -> Vec<String> {
    timer::start();
    let mut lines = vec![format!("{:<20}{:>12}{:>12}", "positions a second", "1994", "modern")];
    for kind in GameKind::ALL {
        let [period, modern] = with_game!(kind, G => measure::<G>());
        lines.push(format!("{:<20}{period:>12}{modern:>12}", kind.name()));
    }
    let granted = Processor::from(Cpu::I486Sx25).work_in(Duration::from_secs(1)).unwrap_or_default();
    lines.push(format!("The model grants a 486SX-25 {granted}. A PC that sees fewer thinks for longer."));
    lines
}

/// The modern engine's speed in the slower game, roughly, and soon enough not to hold up the title.
pub fn quick_speed() -> u64 {
    let speed_in = |kind| with_game!(kind, G => speed(Level::Expert, &History::new(G::start()), QUICK_TIME));
    GameKind::ALL.into_iter().map(speed_in).min().unwrap_or_default().max(1)
}

fn measure<G: Playable>() -> [u64; 2] {
    let mut game = History::new(G::start());
    for _ in 0..OPENING_PLIES {
        if let Some(thought) = Level::Easy.think(&game, 0, &Control::default()) {
            game.play(thought.best);
        }
    }
    [Level::Normal, Level::Expert].map(|level| speed(level, &game, TIME))
}

fn speed<G: Playable>(level: Level, game: &History<G>, time: Duration) -> u64 {
    let (started, mut nodes) = (timer::now(), 0);
    *DEADLINE.get() = started + time;
    let control = Control::inline(timer::now, is_before_deadline);
    while is_before_deadline() {
        nodes += level.think(game, 0, &control).map_or(0, |thought| thought.nodes);
    }
    nodes * 1_000 / (timer::now() - started).as_millis() as u64
}

fn is_before_deadline() -> bool {
    timer::now() < *DEADLINE.get()
}
