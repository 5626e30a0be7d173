//! One game of a match, judged by our own rules.

use fastrand::Rng;

use super::Contest;
use super::player::Player;
use crate::arena::openings;
use crate::arena::ugi::Fault;
use crate::engine::{Control, Playable};
use crate::rules::{History, Outcome, Side};

pub struct Played<G: Playable> {
    /// From 0. Games 0 and 1 are the first pair.
    pub index: u32,
    pub side_of_a: Side,
    pub history: History<G>,
    pub outcome: Outcome,
    pub ending: Ending,
}

pub enum Ending {
    Rules,
    PlyLimit,
    Forfeit(Side, Fault),
}

impl<G: Playable> Played<G> {
    /// 0 if A played `side`, 1 if B did.
    pub fn seat_of(&self, side: Side) -> usize {
        usize::from(side != self.side_of_a)
    }
}

impl<G: Playable> Contest<G> {
    /// Plays game `index`, unless it is interrupted.
    pub(super) fn play(&self, index: u32, control: &Control) -> Option<Played<G>> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ u64::from(index / 2)).fork();
        let mut history = openings::random(self.start, self.opening_plies.min(self.max_plies - 1), &mut rng);
        let seeds = [[rng.u64(..), rng.u64(..)], [rng.u64(..), rng.u64(..)]][index as usize % 2];
        let side_of_a = if index.is_multiple_of(2) { G::FIRST } else { G::FIRST.other() };
        let (outcome, ending) = match self.play_out(&mut history, side_of_a, seeds, control) {
            Ok(ended) => ended,
            Err((_, Fault::Interrupted)) => return None,
            Err((side, fault)) => (Outcome::Win(side.other()), Ending::Forfeit(side, fault)),
        };
        Some(Played { index, side_of_a, history, outcome, ending })
    }

    fn play_out(
        &self,
        history: &mut History<G>,
        side_of_a: Side,
        seeds: [u64; 2],
        control: &Control,
    ) -> Result<(Outcome, Ending), (Side, Fault)> {
        let seat_of = |side: Side| usize::from(side != side_of_a);
        let seat = |side: Side| {
            let who = &self.specs[seat_of(side)].contestant;
            Player::seat(who, seeds[side.index()], self.start.win(), self.timeout, control)
                .map_err(|fault| (side, fault))
        };
        let mut players = [seat(Side::Black)?, seat(Side::White)?];
        loop {
            let position = history.position();
            if let Some(outcome) = position.outcome() {
                return Ok((outcome, Ending::Rules));
            }
            if history.moves().len() >= self.max_plies {
                return Ok((position.outcome_by_score(), Ending::PlyLimit));
            }
            let mover = position.mover();
            history.play(players[mover.index()].choose(history, control).map_err(|fault| (mover, fault))?);
        }
    }
}
