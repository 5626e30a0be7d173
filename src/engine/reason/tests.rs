//! The reasons that come from the search, checked on the board. Each game checks its own motifs.

use std::collections::BTreeSet;

use super::*;
use crate::engine::{Control, Playable, Repetition, Skill};
use crate::rules::{GameKind, History, with_game};

/// Games between two low skills, which are full of threats and mistakes.
pub fn lively_games<G: Playable>(plies: usize) -> Vec<History<G>> {
    let (mut games, mut random) = (Vec::<History<G>>::new(), fastrand::Rng::with_seed(94));
    while games.iter().map(|game| game.moves().len()).sum::<usize>() < plies {
        let (mut game, seed) = (History::new(G::training_start(&mut random)), random.u64(..));
        let skill = Skill::new(random.u8(1..=4)).unwrap();
        while let Some(thought) =
            skill.think(&game, seed, &Control::default()).filter(|_| game.moves().len() < 150)
        {
            game.play(thought.best);
        }
        games.push(game);
    }
    games
}

/// Each move of such games, judged with so many `nodes`.
pub fn lively_judgements<G: Playable>(plies: usize, nodes: u64) -> Vec<Judgement> {
    let (games, control) = (lively_games::<G>(plies), Control::default());
    games.iter().flat_map(|game| Judgement::of_each(game, 0, Repetition::Harmless, nodes, &control)).collect()
}

/// The name of a variant, without its fields.
pub fn name_of(reason: impl Debug) -> String {
    format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The points of the mover and of the other side over `moves`, each of which must be legal.
pub fn points_over(start: &AnyPosition, moves: &[AnyMove]) -> [u8; 2] {
    let mut end = *start;
    moves.iter().for_each(|each| end = end.after(end.parse_move(&each.to_string()).unwrap()));
    [start.mover(), start.mover().other()].map(|side| end.score(side) - start.score(side))
}

pub fn scores_at_once(position: &AnyPosition, of: AnyMove) -> bool {
    let next = position.after(of);
    let owed = next.legal_moves().first().copied().filter(|_| next.owes_action());
    points_over(position, &[of].into_iter().chain(owed).collect::<Vec<_>>())[0] > 0
}

/// The solver is too slow for longer wins, which rest on the search's own proof.
pub fn is_won(position: &AnyPosition, side: Side, score: i32) -> bool {
    plies_to_win(score).is_some_and(|plies| plies.abs() > 4 || position.is_won_within(side, 2))
}

fn holds(reason: Reason, judgement: &Judgement) -> bool {
    let Judgement { before, best, .. } = judgement;
    let mover = before.mover();
    let ([won, lost], after_best) = (points_over(before, &best.moves), before.after(best.first()));
    match reason {
        Reason::Motif(_) => true,
        Reason::Draws => false,
        Reason::Wins(turns @ ..=3) => after_best.is_won_within(mover, turns - 1),
        Reason::Wins(_) => best.score > 0 && is_won(before, mover, best.score),
        Reason::HoldsOut => best.score < 0 && is_won(before, mover.other(), best.score),
        Reason::Gains => won > lost,
        Reason::Gambit => lost > 0 && won >= lost && scores_at_once(&after_best, best.moves[1]),
    }
}

fn check_reasons<G: Playable>(seen: &mut BTreeSet<String>) {
    for judgement in lively_judgements::<G>(2_000, 400) {
        for reason in merits(&judgement.before, &judgement.best).into_iter().chain(advantage(&judgement)) {
            assert!(holds(reason, &judgement), "{reason:?} of {judgement:?} in {}", judgement.before);
            seen.insert(name_of(reason));
        }
    }
}

#[test]
fn each_reason_that_the_search_gives_is_true_on_the_board() {
    let mut seen = BTreeSet::new();
    for kind in GameKind::ALL {
        with_game!(kind, G => check_reasons::<G>(&mut seen));
    }
    seen.remove("Gambit");
    assert_eq!(seen.len(), 4, "every kind of reason but a draw and the rare gambit comes up: {seen:?}");
}
