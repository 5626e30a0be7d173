//! What is wrong with a move.

use super::{Riposte, punishment};
use crate::engine::Judgement;

/// A point that comes later than at once counts if the score bears it out by half a marble or ring, and if it
/// comes within so many turns of both sides. Further down, a line is a guess, and no lesson for a beginner.
const HALF_A_POINT: i32 = 50;
const TURNS_IN_SIGHT: usize = 4;

/// Each is true of the move that was played, and not of the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The move itself gives the other side a point, as a YINSH move can.
    HandsOver,
    /// The other side can score with its next move.
    Exposes,
    /// The other side now wins by force.
    Loses,
    /// It does not win on the spot.
    MissesEnd,
    /// It does not win by force.
    MissesWin,
    /// It does not score at once.
    MissesPoint,
    /// Its line ends in a draw by repetition.
    AllowsDraw,
    /// Over its line the other side scores more than the mover.
    Costs,
    /// Over its line the mover does not get ahead on points.
    MissesGain,
    /// No point shows, but the search scores it much lower.
    Positional,
}

/// The kinds of fault that a lesson is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Defence,
    Attack,
    Finish,
    Position,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Defence, Theme::Attack, Theme::Finish, Theme::Position];
}

impl Fault {
    /// The point or the game that a move gives away or lets slip, whatever the chances are.
    pub(in crate::engine) fn in_tactics(judgement: &Judgement) -> Option<Fault> {
        let Judgement { before, played, best, .. } = judgement;
        let wins_at_once = |of| before.after(of).is_won_within(before.mover(), 0);
        if judgement.is_best() {
            return None;
        } else if best.is_won() && wins_at_once(best.first()) && !wins_at_once(played.first()) {
            return Some(Fault::MissesEnd);
        } else if played.is_won() {
            return None;
        }
        let (gain, best_gain) = (played.net_gain(before), best.net_gain(before));
        // A sound move may put off a point that cannot get away, or give one to win one back.
        let is_as_good = judgement.is_sound() && !played.is_lost() && gain >= best_gain;
        let is_gambit = is_as_good && gain >= 0;
        let is_borne_out = judgement.fall() >= HALF_A_POINT;
        let [soon, best_soon] = [played, best].map(|line| line.net_gain_within(TURNS_IN_SIGHT, before));
        let gift = punishment(before, played.first()).filter(|_| punishment(before, best.first()).is_none());
        let misses_point = before.scores(best.first()) && !before.scores(played.first());
        let faults = [
            (gift.as_ref().is_some_and(Riposte::is_owed) && !is_gambit, Fault::HandsOver),
            (gift.is_some() && !is_gambit, Fault::Exposes),
            (played.is_lost() && !best.is_lost(), Fault::Loses),
            (best.is_won(), Fault::MissesWin),
            (misses_point && !is_as_good, Fault::MissesPoint),
            (played.is_drawn && !judgement.is_sound(), Fault::AllowsDraw),
            (is_borne_out && gain < best_gain.min(0) && soon < best_soon.min(0), Fault::Costs),
            (is_borne_out && gain.max(soon) <= 0 && best_gain.min(best_soon) > 0, Fault::MissesGain),
        ];
        faults.into_iter().find_map(|(holds, fault)| holds.then_some(fault))
    }

    /// Whether the other side scores before the mover's next turn.
    pub fn is_gift(self) -> bool {
        matches!(self, Fault::HandsOver | Fault::Exposes)
    }

    pub fn theme(self) -> Theme {
        match self {
            Fault::HandsOver | Fault::Exposes | Fault::Costs => Theme::Defence,
            Fault::MissesPoint | Fault::MissesGain => Theme::Attack,
            Fault::Loses | Fault::MissesEnd | Fault::MissesWin | Fault::AllowsDraw => Theme::Finish,
            Fault::Positional => Theme::Position,
        }
    }
}

#[cfg(test)]
mod tests;
