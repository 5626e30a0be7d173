//! Judging a move that was played.

use core::fmt;

use super::reason::{Fault, Riposte};
use super::{Chance, Control, Engine, Limits, Line, Playable, Repetition, plies_to_win};
use crate::rules::{AnyMove, AnyPosition, History};

/// Beyond this score a game is as good as decided, and a slower win loses nothing.
const DECISIVE: i32 = 1_000;
/// The thousandths of chance that an inaccuracy, a mistake and a blunder cost at least.
const INACCURACY: u16 = 50;
const MISTAKE: u16 = 100;
const BLUNDER: u16 = 200;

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
    /// How bad the move is.
    pub class: Class,
}

/// How bad a move is, by the chance of winning that it lost.
///
/// In a decided game there is little to lose. So a move that gives away a point or the game, or lets one slip,
/// is never good. A point that it gives at once counts for what it would have lost in a level game.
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

    fn of_cost(thousandths: u16) -> Class {
        match thousandths {
            0..INACCURACY => Class::Good,
            INACCURACY..MISTAKE => Class::Inaccuracy,
            MISTAKE..BLUNDER => Class::Mistake,
            BLUNDER.. => Class::Blunder,
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// All that a [`Verdict`] rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub before: AnyPosition,
    pub played: Line,
    /// It never scores less than `played`.
    pub best: Line,
    /// A good move has none.
    pub fault: Option<Fault>,
}

impl Judgement {
    pub fn new(before: AnyPosition, played: Line, best: Line) -> Judgement {
        let mut judgement = Judgement { before, played, best, fault: None };
        let is_bad = judgement.chance_lost() >= INACCURACY;
        judgement.fault = Fault::in_tactics(&judgement).or(is_bad.then_some(Fault::Positional));
        judgement
    }

    /// Of each move from ply `from` on, until `control` stops it. See [`analyse_move`].
    pub fn of_each<G: Playable>(
        game: &History<G>,
        from: usize,
        repetition: Repetition,
        nodes: u64,
        control: &Control,
    ) -> impl Iterator<Item = Judgement> {
        let mut known_win = None;
        (from..game.moves().len()).map_while(move |ply| {
            let (before, played) = (game.until(ply), game.moves()[ply]);
            let judgement = Judgement::of(&before, played, known_win.take(), repetition, nodes, control)?;
            known_win = judgement.played.win_that_follows(&judgement.before);
            Some(judgement)
        })
    }

    /// `known_win` was proved for the move before, and this search might not see as far.
    fn of<G: Playable>(
        before: &History<G>,
        played: G::Move,
        known_win: Option<Line>,
        repetition: Repetition,
        nodes: u64,
        control: &Control,
    ) -> Option<Judgement> {
        let mut engine = Engine::judging(repetition);
        let thought = engine.think(before, Limits::nodes(nodes), control, &mut |_| {})?;
        let found = Line::of(&thought, before, repetition);
        let choice = known_win.filter(|_| !found.is_won()).unwrap_or(found);
        let mut played = if choice.first() == AnyMove::of::<G>(played) {
            choice.clone()
        } else {
            // Estimates compare fairly only at the same depth, but a slower win needs more to be proved.
            let depth = plies_to_win(choice.score).is_none().then_some(thought.depth);
            let limits = Limits { depth, ..Limits::nodes(nodes) };
            Line::of(
                &engine.think_among(&[played], before, limits, control, &mut |_| {})?,
                before,
                repetition,
            )
        };
        let best = if played.score < choice.score { choice } else { played.clone() };
        let position = AnyPosition::of(*before.position());
        // A small search may end with the move itself, and a bad move is explained by the reply.
        while played != best && !played.is_drawn && Riposte::in_line(&position, &played).is_none() {
            let mut after = before.clone();
            for each in &played.moves {
                after.play(*each.typed());
            }
            let Some(next) = engine.think(&after, Limits::nodes(nodes / 2), control, &mut |_| {}) else {
                break;
            };
            played.moves.extend(next.pv.into_iter().map(AnyMove::of::<G>));
        }
        (!control.is_stopped()).then(|| Judgement::new(position, played, best))
    }

    pub fn chance(&self) -> Chance {
        Chance::in_game(self.before.game(), self.played.score)
    }

    pub fn best_chance(&self) -> Chance {
        Chance::in_game(self.before.game(), self.best.score)
    }

    pub fn is_best(&self) -> bool {
        self.played.first() == self.best.first()
    }

    /// In thousandths.
    fn chance_lost(&self) -> u16 {
        self.best_chance().thousandths().saturating_sub(self.chance().thousandths())
    }

    /// How far the move's score is below the best, however decided the game is.
    pub(super) fn fall(&self) -> i32 {
        self.best.score.saturating_sub(self.played.score)
    }

    /// What the same fall would have lost in a level game.
    fn level_loss(&self) -> u16 {
        Chance::in_game(self.before.game(), self.fall())
            .thousandths()
            .saturating_sub(Chance::EVEN.thousandths())
    }

    /// Whether it is about as good as the best move, however the game stands.
    pub fn is_sound(&self) -> bool {
        self.level_loss() < INACCURACY
    }

    /// The thousandths of chance that it counts for.
    pub fn cost(&self) -> u16 {
        let least = match self.fault {
            None | Some(Fault::Positional) => 0,
            Some(fault) if fault.is_gift() => self.level_loss().max(INACCURACY),
            Some(Fault::MissesEnd | Fault::MissesPoint) => self.level_loss().clamp(INACCURACY, BLUNDER - 1),
            Some(_) => INACCURACY,
        };
        self.chance_lost().max(least)
    }

    pub fn class(&self) -> Class {
        Class::of_cost(self.cost())
    }

    /// Whether one side is all but sure to win, whichever of the two moves is played.
    pub fn is_decided(&self) -> bool {
        self.best_chance().thousandths() < INACCURACY || self.chance().other().thousandths() < INACCURACY
    }

    /// How much better the best move scores.
    pub fn loss(&self) -> i32 {
        let [best, played] = [&self.best, &self.played].map(|line| line.score.clamp(-DECISIVE, DECISIVE));
        best - played
    }
}

/// The mean mark of some moves, from 100 for the best to 0 for a blunder. A decided game would give good marks
/// for nothing, so there only the bad moves count.
pub(crate) fn accuracy<'a>(judgements: impl Iterator<Item = &'a Judgement>) -> Option<u8> {
    let (mut marks, mut count) = (0, 0);
    for judgement in judgements.filter(|each| each.fault.is_some() || !each.is_decided()) {
        marks += u32::from(BLUNDER.saturating_sub(judgement.cost()));
        count += 1;
    }
    (100 * marks).checked_div(count * u32::from(BLUNDER)).map(|percent| percent as u8)
}

/// Judges move number `ply` of a game, from 0, with a search of `nodes` positions for the best move and
/// another for the one played. A repetition is no draw. There is no verdict on a move that the game does not
/// have, or once stopped.
pub fn analyse_move<G: Playable>(
    game: &History<G>,
    ply: usize,
    nodes: u64,
    control: &Control,
) -> Option<Verdict<G::Move>> {
    let judgement = Judgement::of_each(game, ply, Repetition::Harmless, nodes, control).next()?;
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
