//! The games that reach a position, by any order of moves and on any side of the board, and how they go on.

use alloc::collections::BTreeMap;
use core::cmp::Reverse;

use super::summary::Summary;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Compact, Game, Outcome, Side, Symmetry, with_game};

/// A position to look for.
pub struct Target {
    position: AnyPosition,
    /// The first is the board as it stands.
    images: [AnyPosition; Symmetry::COUNT],
    /// A bit for each sketch, which is set for those of the images.
    sieve: Vec<u32>,
}

/// Where a game first reaches a target.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub ply: usize,
    /// Which of its images stands there.
    image: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// With those that have no result.
    pub games: usize,
    /// Black's wins, White's, and the draws.
    pub results: [usize; 3],
}

/// What has been played in a position.
#[derive(Default)]
pub struct Exploration {
    /// With the games that end there.
    pub total: Tally,
    /// As the board stands, and the most played first.
    pub moves: Vec<(AnyMove, Tally)>,
}

impl Tally {
    fn add(&mut self, result: Option<Outcome>) {
        self.games += 1;
        if let Some(outcome) = result {
            self.results[outcome.index()] += 1;
        }
    }

    fn absorb(&mut self, other: Tally) {
        self.games += other.games;
        for (ours, theirs) in self.results.iter_mut().zip(other.results) {
            *ours += theirs;
        }
    }

    /// What `side` has got of the points of the games that have a result, in percent.
    pub fn score(&self, side: Side) -> Option<usize> {
        let finished: usize = self.results.iter().sum();
        (100 * self.results[side.index()] + 50 * self.results[2] + finished / 2).checked_div(finished)
    }
}

impl Target {
    pub fn new(position: AnyPosition) -> Target {
        let images = Symmetry::all().map(|symmetry| position.image(symmetry));
        let mut sieve = vec![0; (1 << u16::BITS) / 32];
        for sketch in images.map(|image| image.sketch()) {
            sieve[usize::from(sketch / 32)] |= 1 << (sketch % 32);
        }
        Target { position, images, sieve }
    }

    pub fn meeting(&self, game: &Summary) -> Option<Meeting> {
        self.meeting_within(game, game.moves.len())
    }

    pub fn is_start_of(&self, game: &Summary) -> bool {
        self.meeting_within(game, 0).is_some()
    }

    fn meeting_within(&self, game: &Summary, plies: usize) -> Option<Meeting> {
        let is_likely = |&sketch: &u16| self.sieve[usize::from(sketch / 32)] >> (sketch % 32) & 1 != 0;
        let first = game.sketches[..=plies].iter().position(is_likely)?;
        if game.game() != self.position.game() {
            return None;
        }
        with_game!(game.game(), G => {
            let mut position = game.start.typed::<G>().to_the_end();
            for ply in 0..=plies {
                let is_it = |image: &AnyPosition| *image.typed::<G>() == position;
                if ply >= first && let Some(image) = self.images.iter().position(is_it) {
                    return Some(Meeting { ply, image });
                }
                position = position.after(G::decode(*game.moves.get(ply)?));
            }
            None
        })
    }

    pub fn explore<'a>(&self, games: impl Iterator<Item = &'a Summary>) -> Exploration {
        let (mut total, mut as_played) = (Tally::default(), BTreeMap::<_, Tally>::new());
        for game in games {
            let Some(Meeting { ply, image }) = self.meeting(game) else { continue };
            total.add(game.result);
            if let Some(&code) = game.moves.get(ply) {
                as_played.entry((image, code)).or_default().add(game.result);
            }
        }
        // Moves that lead to images of one position are one move. Where the board itself is symmetric, several
        // of its own do, and the one that most games have played on that very board is shown.
        let mut outcomes = BTreeMap::<u64, Tally>::new();
        for (&(image, code), &tally) in &as_played {
            let Some(played) = self.images[image].checked(code) else { continue };
            outcomes.entry(self.images[image].after(played).symmetric_key()).or_default().absorb(tally);
        }
        let mut candidates = self.position.legal_moves();
        candidates
            .sort_by_key(|each| Reverse(as_played.get(&(0, each.code())).map_or(0, |tally| tally.games)));
        let with_tally =
            |each: AnyMove| Some((each, outcomes.remove(&self.position.after(each).symmetric_key())?));
        let mut moves: Vec<(AnyMove, Tally)> = candidates.into_iter().filter_map(with_tally).collect();
        moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        Exploration { total, moves }
    }
}
