//! One side of one game. Nothing carries over to the next game, not even an outside engine's process.

use std::time::Duration;

use fastrand::Rng;

use crate::arena::spec::Contestant;
use crate::arena::ugi::{Client, Fault};
use crate::engine::{Control, Engine, Level, Limits, Playable};
use crate::rules::History;

pub enum Player<G: Playable> {
    Random(Rng),
    Level(Level, u64),
    Modern(Box<Engine<G>>, Limits),
    Outside(Client),
}

impl<G: Playable> Player<G> {
    pub fn seat(
        who: &Contestant,
        seed: u64,
        win: u8,
        timeout: Duration,
        control: &Control,
    ) -> Result<Self, Fault> {
        Ok(match *who {
            Contestant::Random => Player::Random(Rng::with_seed(seed)),
            Contestant::Level(level) => Player::Level(level, seed),
            Contestant::Modern(search) => Player::Modern(Box::new(search.engine()), search.limits),
            Contestant::Outside(search, ref command) => {
                Player::Outside(Client::start(command, search, win, timeout, control)?)
            }
        })
    }

    /// A legal move of a game that is not over.
    pub fn choose(&mut self, history: &History<G>, control: &Control) -> Result<G::Move, Fault> {
        let chosen = match self {
            Player::Random(rng) => crate::arena::openings::pick(rng, &history.position().legal_moves()),
            Player::Level(level, seed) => level.think(history, *seed, control).map(|thought| thought.best),
            Player::Modern(engine, limits) => {
                engine.think(history, *limits, control, &mut |_| ()).map(|thought| thought.best)
            }
            Player::Outside(client) => Some(client.choose(history, control)?),
        };
        // A search that was cut short is not this player's real choice.
        chosen.filter(|_| !control.is_stopped()).ok_or(Fault::Interrupted)
    }
}
