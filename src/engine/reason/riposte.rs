//! The other side's answer that shows a move to be bad.

use super::Fault;
use crate::engine::{Judgement, Line};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition};

#[derive(Clone, Debug)]
pub(crate) struct Riposte {
    /// The actions that are owed between the bad move and the answer, as a removal is.
    owed: Vec<AnyMove>,
    /// Where they lead.
    pub position: AnyPosition,
    pub action: AnyMove,
}

impl Riposte {
    /// A move that only lets something slip has none.
    pub fn to(judgement: &Judgement) -> Option<Riposte> {
        let Judgement { before, played, fault, .. } = judgement;
        match (*fault)? {
            Fault::HandsOver | Fault::Exposes => Riposte::to_gift(before, played),
            Fault::Loses | Fault::AllowsDraw | Fault::Costs | Fault::Positional => {
                Riposte::in_line(before, played)
            }
            Fault::MissesEnd | Fault::MissesWin | Fault::MissesPoint | Fault::MissesGain => None,
        }
    }

    /// The [`punishment`] of a line's first move. Among several, it is the one that the line has.
    pub fn to_gift(start: &AnyPosition, line: &Line) -> Option<Riposte> {
        let gift = punishment(start, line.first())?;
        let expected = Riposte::in_line(start, line).filter(|reply| !gift.is_owed() && reply.scores());
        Some(expected.unwrap_or(gift))
    }

    /// The other side's first turn in a line.
    pub fn in_line(start: &AnyPosition, line: &Line) -> Option<Riposte> {
        let (place, position) = line.next_turn(start, start.mover().other())?;
        Some(Riposte { owed: line.moves[1..place].to_vec(), position, action: line.moves[place] })
    }

    /// All that follows the bad move, up to the answer itself.
    pub fn actions(&self) -> Vec<AnyMove> {
        [&self.owed[..], &[self.action]].concat()
    }

    /// Whether it only takes a point that the bad move has made.
    pub fn is_owed(&self) -> bool {
        self.position.owes_action()
    }

    pub fn wins(&self) -> bool {
        self.position.after(self.action).is_won_within(self.position.mover(), 0)
    }

    pub fn threatens(&self) -> bool {
        !self.position.after(self.action).threats(self.position.mover()).is_empty()
    }

    pub fn scores(&self) -> bool {
        takes_a_point(&self.position, self.action)
    }
}

/// How the other side scores before the mover's next turn, if it can however the mover finishes this one.
pub(crate) fn punishment(position: &AnyPosition, played: AnyMove) -> Option<Riposte> {
    let next = position.after(played);
    let actions = next.legal_moves();
    if next.mover() != position.mover() {
        let action = actions.into_iter().find(|&action| takes_a_point(&next, action))?;
        return Some(Riposte { owed: Vec::new(), position: next, action });
    }
    let (&first, others) = actions.split_first()?;
    let mut riposte = punishment(&next, first)?;
    riposte.owed.insert(0, first);
    others.iter().all(|&owed| punishment(&next, owed).is_some()).then_some(riposte)
}

/// Whether an action makes a point, or takes one that was made for it.
fn takes_a_point(position: &AnyPosition, action: AnyMove) -> bool {
    let side = position.mover();
    position.scores(action)
        || position.owes_action() && position.after(action).score(side) > position.score(side)
}
