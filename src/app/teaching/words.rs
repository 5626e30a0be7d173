//! The engine's reasons as sentences. Each has a move for its subject.

use crate::app::games::Presented;
use crate::app::text::{Texts, fill};
use crate::engine::reason::{self, Reason};
use crate::engine::{Class, Judgement, Line};
use crate::prelude::*;
use crate::rules::Side;

/// A warning names no more places than this.
const MOST_SPOTS: usize = 3;

fn phrase<G: Presented>(reason: Reason<G::Motif>, texts: &Texts) -> String {
    let (shared, own) = (&texts.learning.reasons, &G::texts(texts).points);
    let text = match reason {
        Reason::Motif(motif) => return G::motif_text(motif, texts),
        Reason::Wins(1) => shared.wins,
        Reason::Wins(turns) => return fill(shared.wins_in, &[&turns]),
        Reason::HoldsOut => shared.holds_out,
        Reason::Gains => own.gains,
        Reason::Gambit => own.gambit,
        Reason::Soundest => shared.soundest,
        Reason::Loses => shared.loses,
        Reason::MissesWin => shared.misses_win,
        Reason::MissesPoint => own.misses,
        Reason::Costs => own.costs,
        Reason::Weakens => shared.weakens,
    };
    text.to_owned()
}

/// Why the engine chose `line`, in two lines of the screen at most.
pub fn merits<G: Presented>(position: &G, line: &Line<G::Move>, texts: &Texts) -> String {
    let phrases: Vec<String> =
        reason::merits(position, line).into_iter().map(|each| phrase::<G>(each, texts)).collect();
    format!("{} {}.", line.first(), phrases.join(texts.learning.reasons.and))
}

/// The first of those reasons, in one line.
pub fn main_merit<G: Presented>(position: &G, line: &Line<G::Move>, texts: &Texts) -> String {
    format!("{} {}.", line.first(), phrase::<G>(reason::merits(position, line)[0], texts))
}

/// What any legal move does on the board, or else only its name.
pub fn deed<G: Presented>(position: &G, played: G::Move, texts: &Texts) -> String {
    match position.merits(played).first() {
        Some(&motif) => format!("{played} {}.", G::motif_text(motif, texts)),
        None => format!("{played}."),
    }
}

/// A bad move's class, the chances before and after it, and what is wrong with it.
pub fn criticism<G: Presented>(judgement: &Judgement<G>, texts: &Texts) -> String {
    let fault = format!("{} {}.", judgement.played.first(), phrase::<G>(reason::fault(judgement), texts));
    let class = texts.learning.classes[judgement.class() as usize];
    fill(texts.learning.criticism, &[&class, &judgement.best_chance(), &judgement.chance(), &fault])
}

/// What stands in its place for a good move.
pub fn approval<G: Presented>(judgement: &Judgement<G>, texts: &Texts) -> String {
    let is_best = judgement.played.first() == judgement.best.first();
    let class = if is_best { texts.learning.best_move } else { texts.learning.classes[Class::Good as usize] };
    fill(texts.learning.approval, &[&class, &judgement.chance()])
}

pub fn better<G: Presented>(judgement: &Judgement<G>, texts: &Texts) -> String {
    let advantage = phrase::<G>(reason::advantage(judgement), texts);
    fill(texts.learning.better, &[&format!("{} {advantage}.", judgement.best.first())])
}

/// That `attacker` threatens to score at `spots`.
pub fn warning<G: Presented>(attacker: Side, spots: &[G::Point], texts: &Texts) -> String {
    let names: Vec<String> = spots.iter().take(MOST_SPOTS).map(ToString::to_string).collect();
    fill(G::texts(texts).points.threat, &[&texts.play.sides[attacker.index()], &names.join(", ")])
}
