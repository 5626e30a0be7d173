//! The engine's reasons as sentences. Each has a move for its subject.

use crate::app::text::{Texts, fill};
use crate::engine::reason::{self, Reason};
use crate::engine::{Class, Judgement, Line};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPoint, AnyPosition, GameKind, Side};

/// A warning names no more places than this.
const MOST_SPOTS: usize = 3;

fn phrase(reason: Reason, game: GameKind, texts: &Texts) -> String {
    let (shared, own) = (&texts.learning.reasons, &texts.game(game).points);
    let text = match reason {
        Reason::Motif(motif) => return texts.motif(motif),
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
pub fn merits(position: &AnyPosition, line: &Line, texts: &Texts) -> String {
    let phrases: Vec<String> =
        reason::merits(position, line).into_iter().map(|each| phrase(each, position.game(), texts)).collect();
    format!("{} {}.", line.first(), phrases.join(texts.learning.reasons.and))
}

/// The first of those reasons, in one line.
pub fn main_merit(position: &AnyPosition, line: &Line, texts: &Texts) -> String {
    format!("{} {}.", line.first(), phrase(reason::merits(position, line)[0], position.game(), texts))
}

/// What any legal move does on the board, or else only its name.
pub fn deed(position: &AnyPosition, played: AnyMove, texts: &Texts) -> String {
    match position.merits(played).first() {
        Some(&motif) => format!("{played} {}.", texts.motif(motif)),
        None => format!("{played}."),
    }
}

/// A bad move's class, the chances before and after it, and what is wrong with it.
pub fn criticism(judgement: &Judgement, texts: &Texts) -> String {
    let fault = format!(
        "{} {}.",
        judgement.played.first(),
        phrase(reason::fault(judgement), judgement.before.game(), texts)
    );
    let class = texts.learning.classes[judgement.class() as usize];
    fill(texts.learning.criticism, &[&class, &judgement.best_chance(), &judgement.chance(), &fault])
}

/// What stands in its place for a good move.
pub fn approval(judgement: &Judgement, texts: &Texts) -> String {
    let is_best = judgement.played.first() == judgement.best.first();
    let class = if is_best { texts.learning.best_move } else { texts.learning.classes[Class::Good as usize] };
    fill(texts.learning.approval, &[&class, &judgement.chance()])
}

pub fn better(judgement: &Judgement, texts: &Texts) -> String {
    let advantage = phrase(reason::advantage(judgement), judgement.before.game(), texts);
    fill(texts.learning.better, &[&format!("{} {advantage}.", judgement.best.first())])
}

/// That `attacker` threatens to score at `spots`.
pub fn warning(game: GameKind, attacker: Side, spots: &[AnyPoint], texts: &Texts) -> String {
    let names: Vec<String> = spots.iter().take(MOST_SPOTS).map(ToString::to_string).collect();
    fill(texts.game(game).points.threat, &[&texts.play.sides[attacker.index()], &names.join(", ")])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::ui::canvas::wrap;
    use crate::app::ui::zones::PROMPT;
    use crate::engine::Control;
    use crate::engine::reason::tests::lively_games;
    use crate::rules::with_game;
    use crate::store::settings::Language;

    /// What a side's name takes of the prompt.
    const NAME_WIDTH: i32 = 8;

    fn check_fit(judgement: &Judgement, texts: &Texts) {
        let Judgement { before, played, best } = judgement;
        let spots: Vec<AnyPoint> = before.threats(Side::White);
        let verdict = if judgement.class() == Class::Good { approval } else { criticism };
        for (sentence, width, lines) in [
            (merits(before, best, texts), PROMPT.width, 2),
            (main_merit(before, best, texts), PROMPT.width, 1),
            (better(judgement, texts), PROMPT.width, 1),
            (warning(before.game(), Side::White, &spots, texts), PROMPT.width, 1),
            (deed(before, played.first(), texts), PROMPT.width - NAME_WIDTH, 1),
            (verdict(judgement, texts), PROMPT.width - NAME_WIDTH, 1),
        ] {
            assert!(wrap(&sentence, width).len() <= lines && !sentence.contains('{'), "{sentence}");
        }
    }

    #[test]
    fn every_sentence_fits_its_place_in_each_language() {
        for kind in GameKind::ALL {
            with_game!(kind, G => for game in lively_games::<G>(1_500) {
                for judgement in (0..).map_while(|ply| Judgement::of(&game, ply, 200, &Control::default())) {
                    Language::ALL.into_iter().for_each(|language| check_fit(&judgement, Texts::of(language)));
                }
            });
        }
    }
}
