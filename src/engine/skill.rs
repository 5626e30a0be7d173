//! The ladder: twenty opponents, each a step above the last. The low ones err by overlooking things.

use core::fmt;
use core::str::FromStr;

use fastrand::Rng;

use super::search::Style;
use super::thought::{PROVED, final_score};
use super::{Control, Engine, Level, Limits, Network, Playable, Thought};
use crate::prelude::*;
use crate::rules::{Game, History, Side};

const SKILLS: usize = 20;
/// The most that a move costs on the emulated PC: two and a half seconds of a 486SX at 25 MHz.
const MOST_WORK: u64 = 1_175;
/// However little a skill notices, it has this many moves to choose among.
const FEWEST_NOTICED: usize = 4;
/// A move that brings back one of this many last positions is not considered.
const MEMORY_PLIES: usize = 64;

/// What a game brings to the ladder.
pub(crate) trait Ladder: Game {
    /// From skill 1 up. `docs/figures.md` says how they were set.
    const RUNGS: [Rung; SKILLS];
    /// In Elo, from the tournament in the same page, which says which of them are only estimates.
    const SKILL_RATINGS: [u16; SKILLS];
    const LEVEL_RATINGS: [u16; Level::ALL.len()];

    /// Whether `later` only puts back the pieces that the same side moved with `earlier`.
    fn retraces(_earlier: Self::Move, _later: Self::Move) -> bool {
        false
    }
}

/// How one skill plays.
#[derive(Clone, Copy)]
pub(crate) struct Rung {
    /// The share of its own moves that it notices, in percent.
    pub sight: u8,
    /// The share of its turns on which it looks for the other side's replies, in percent.
    pub care: u8,
    /// The positions that it then searches.
    pub nodes: u32,
}

impl Rung {
    pub const fn new(sight: u8, care: u8, nodes: u32) -> Rung {
        Rung { sight, care, nodes }
    }
}

/// A rung of the ladder, from 1, which a newcomer can beat, to 20, which is above [`Master`](Level::Master).
///
/// ```
/// use abalone94::engine::{Control, Skill};
/// use abalone94::rules::{Game, History, Yinsh};
///
/// let mut game = History::new(Yinsh::start());
/// let thought = Skill::new(3).unwrap().think(&game, 1994, &Control::default()).unwrap();
/// game.play(thought.best);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Skill(u8);

/// A text that is not the number of a [`Skill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a skill is a whole number from 1 to {SKILLS}")]
#[non_exhaustive]
pub struct SkillError;

impl Skill {
    /// Skill 1.
    pub const LOWEST: Skill = Skill(1);
    /// Skill 20.
    pub const HIGHEST: Skill = Skill(SKILLS as u8);

    /// The skill with this number, from 1 to 20.
    pub const fn new(number: u8) -> Option<Skill> {
        if number >= Skill::LOWEST.0 && number <= Skill::HIGHEST.0 { Some(Skill(number)) } else { None }
    }

    /// All twenty, the weakest first.
    pub fn all() -> impl Iterator<Item = Skill> + Clone {
        (Skill::LOWEST.0..=Skill::HIGHEST.0).map(Skill)
    }

    /// From 1 to 20.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Chooses a move, unless the game is over. The same game, skill and seed give the same move on every host.
    pub fn think<G: Playable>(
        self,
        game: &History<G>,
        seed: u64,
        control: &Control,
    ) -> Option<Thought<G::Move>> {
        self.think_within(game, seed, Limits::default(), control)
    }

    /// [`Skill::think`] in a hurry. The nodes of `limits` count as work on the emulated PC.
    pub(crate) fn think_within<G: Playable>(
        self,
        game: &History<G>,
        seed: u64,
        limits: Limits,
        control: &Control,
    ) -> Option<Thought<G::Move>> {
        let rung = G::RUNGS[usize::from(self.0 - 1)];
        let mut random = Rng::with_seed(seed ^ game.position().key().wrapping_add(game.moves().len() as u64));
        let is_careful = random.u8(..100) < rung.care;
        let mut moves = game.position().legal_moves().to_vec();
        if !is_careful {
            drop_shuffling(&mut moves, game);
        }
        if !game.position().owes_action() {
            keep_noticed(&mut moves, game.position(), rung.sight, &mut random);
        }
        match is_careful {
            true => search(&moves, game, rung.nodes.into(), seed, limits, control),
            false => glance(&moves, game, &mut random),
        }
    }
}

impl FromStr for Skill {
    type Err = SkillError;

    fn from_str(text: &str) -> Result<Skill, SkillError> {
        text.trim().parse().ok().and_then(Skill::new).ok_or(SkillError)
    }
}

/// Its number alone.
impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A search avoids going round in circles by itself, and a glance does not.
fn drop_shuffling<G: Playable>(moves: &mut Vec<G::Move>, game: &History<G>) {
    let position = game.position();
    let played = game.moves().iter().zip(game.positions());
    let own_last = played.rev().find(|(_, before)| before.mover() == position.mover()).map(|(&last, _)| last);
    let shuffles = |each: G::Move| {
        let next = position.after(each);
        let repeats = game.positions().iter().rev().take(MEMORY_PLIES).any(|earlier| *earlier == next);
        repeats || !position.scores(each) && own_last.is_some_and(|last| G::retraces(last, each))
    };
    if G::REPEATS && !moves.iter().all(|&each| shuffles(each)) {
        moves.retain(|&each| !shuffles(each));
    }
}

/// Keeps about `sight` percent of `moves`. One that scores catches the eye, so it gets a second chance.
fn keep_noticed<G: Playable>(moves: &mut Vec<G::Move>, position: &G, sight: u8, random: &mut Rng) {
    let mut draws: Vec<(u8, G::Move)> = Vec::with_capacity(moves.len());
    for &each in moves.iter() {
        let (first, second) = (random.u8(..100), random.u8(..100));
        draws.push((if position.scores(each) { first.min(second) } else { first }, each));
    }
    let mut lowest: Vec<u8> = draws.iter().map(|&(draw, _)| draw).collect();
    lowest.sort_unstable();
    let threshold = lowest.get(FEWEST_NOTICED - 1).map_or(100, |draw| sight.max(draw + 1));
    *moves = draws.into_iter().filter(|&(draw, _)| draw < threshold).map(|(_, each)| each).collect();
}

fn search<G: Playable>(
    moves: &[G::Move],
    game: &History<G>,
    nodes: u64,
    seed: u64,
    limits: Limits,
    control: &Control,
) -> Option<Thought<G::Move>> {
    let full_work = nodes.clamp(1, MOST_WORK);
    let work = limits.nodes.map_or(full_work, |allowed| allowed.min(full_work));
    let mut engine = Engine::asking(Network::Small);
    engine.set_style(Style { seed, presses: true });
    let limits = Limits { nodes: Some(nodes * work / full_work), ..limits };
    let thought = engine.think_among(moves, game, limits, control, &mut |_| {})?;
    Some(Thought { work: thought.nodes.min(work), ..thought })
}

/// The move that looks best by the rules of thumb of 1994, with no thought for what the other side does next.
fn glance<G: Playable>(moves: &[G::Move], game: &History<G>, random: &mut Rng) -> Option<Thought<G::Move>> {
    let (position, noise) = (game.position(), G::noise(1, game.quiet_plies()));
    let judged = moves.iter().map(|&each| {
        let score = first_impression(&position.after(each), position.mover(), 1);
        (score + random.i32(0..=noise), score, each)
    });
    let (_, score, best) = judged.max_by_key(|&(appeal, _, _)| appeal)?;
    let score = if score.abs() < PROVED { score * 100 / G::ONE_AHEAD } else { score };
    let nodes = moves.len() as u64;
    Some(Thought { best, score, depth: 1, nodes, work: nodes, pv: vec![best] })
}

/// What `position` is worth to `viewer`, once the actions that it owes are done in the first way that comes.
fn first_impression<G: Playable>(position: &G, viewer: Side, ply: usize) -> i32 {
    match final_score(position, ply) {
        Some(score) if position.mover() == viewer => score,
        Some(score) => -score,
        None if position.owes_action() => {
            first_impression(&position.after(position.legal_moves()[0]), viewer, ply + 1)
        }
        None => position.evaluate(viewer),
    }
}
