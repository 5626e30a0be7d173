//! Judging a move that was played.

use core::fmt;

use super::{Chance, Control, Engine, Limits, Playable};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, History};

/// Beyond this score a game is as good as decided, and a slower win loses nothing.
const DECISIVE: i32 = 1_000;

/// What the engine makes of one move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict<M> {
    /// The move of the game.
    pub played: M,
    /// Its score for the side that played it, on the scale of [`Thought::score`](super::Thought::score).
    pub score: i32,
    /// The engine's choice, which is `played` if it finds nothing better.
    pub best: M,
    /// How much better `best` scores, from 0 to 2,000: scores count up to 1,000 either way.
    pub loss: i32,
    /// The mover's chance after `played`.
    pub chance: Chance,
    /// What it would have been after `best`.
    pub best_chance: Chance,
    /// How much of that chance the move threw away.
    pub class: Class,
}

/// How bad a move is, by the chance of winning that it lost. In a decided game there is little to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// Under 5 points in 100.
    Good,
    /// From 5.
    Inaccuracy,
    /// From 10.
    Mistake,
    /// From 20.
    Blunder,
}

impl Class {
    /// `good`, `inaccuracy`, `mistake` or `blunder`.
    pub const fn name(self) -> &'static str {
        ["good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    fn of_loss(thousandths: u16) -> Class {
        match thousandths {
            0..50 => Class::Good,
            50..100 => Class::Inaccuracy,
            100..200 => Class::Mistake,
            200.. => Class::Blunder,
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A move, the play that the engine expects after it, and its score for the mover.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub score: i32,
    /// At least one.
    pub moves: Vec<AnyMove>,
}

impl Line {
    pub fn first(&self) -> AnyMove {
        self.moves[0]
    }
}

/// All that a [`Verdict`] rests on.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub before: AnyPosition,
    pub played: Line,
    /// It never scores less than `played`.
    pub best: Line,
}

impl Judgement {
    /// See [`analyse_move`].
    pub fn of<G: Playable>(
        game: &History<G>,
        ply: usize,
        nodes: u64,
        control: &Control,
    ) -> Option<Judgement> {
        let played = *game.moves().get(ply)?;
        let (before, mut engine) = (game.until(ply), Engine::new());
        let choice = engine.think(&before, Limits::nodes(nodes), control, &mut |_| {})?;
        let actual = if choice.best == played {
            choice.clone()
        } else {
            // Scores compare fairly only at the same depth.
            let limits = Limits { depth: Some(choice.depth), ..Limits::nodes(nodes) };
            engine.think_among(&[played], &before, limits, control, &mut |_| {})?
        };
        let [choice, played] = [choice, actual].map(|thought| Line {
            score: thought.score,
            moves: thought.pv.into_iter().map(AnyMove::of::<G>).collect(),
        });
        let best = if played.score < choice.score { choice } else { played.clone() };
        (!control.is_stopped()).then_some(Judgement {
            before: AnyPosition::of(*before.position()),
            played,
            best,
        })
    }

    pub fn chance(&self) -> Chance {
        Chance::in_game(self.before.game(), self.played.score)
    }

    pub fn best_chance(&self) -> Chance {
        Chance::in_game(self.before.game(), self.best.score)
    }

    /// In thousandths.
    pub fn chance_lost(&self) -> u16 {
        self.best_chance().thousandths().saturating_sub(self.chance().thousandths())
    }

    pub fn class(&self) -> Class {
        Class::of_loss(self.chance_lost())
    }

    /// How much better the best move scores.
    pub fn loss(&self) -> i32 {
        let [best, played] = [&self.best, &self.played].map(|line| line.score.clamp(-DECISIVE, DECISIVE));
        best - played
    }
}

/// Judges move number `ply` of a game, from 0, with a search of `nodes` positions for the best move and
/// another for the one played. There is no verdict on a move that the game does not have, or once stopped.
pub fn analyse_move<G: Playable>(
    game: &History<G>,
    ply: usize,
    nodes: u64,
    control: &Control,
) -> Option<Verdict<G::Move>> {
    let judgement = Judgement::of(game, ply, nodes, control)?;
    Some(Verdict {
        played: *judgement.played.first().typed(),
        score: judgement.played.score,
        best: *judgement.best.first().typed(),
        loss: judgement.loss(),
        chance: judgement.chance(),
        best_chance: judgement.best_chance(),
        class: judgement.class(),
    })
}
