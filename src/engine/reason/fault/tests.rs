//! The verdicts on the moves of low skills, against a reading of the rules that knows only moves and scores.

use std::collections::BTreeSet;

use super::*;
use crate::engine::reason::tests::{is_won, lively_judgements, name_of, points_over, scores_at_once};
use crate::engine::{Class, Control, Line, Repetition, plies_to_win};
use crate::rules::{
    Abalone, AnyHistory, AnyMove, AnyPosition, Game, GameKind, History, Outcome, Side, Yinsh, with_game,
};

/// A fall of the score that loses under 5 points of chance in a level game: 0.2 logits, in either game.
const SMALL_FALL: i32 = 23;

/// Whether `side` has more than `had` points once it has used `turns` turns, whatever the other side takes off
/// the board meanwhile.
fn can_score(position: &AnyPosition, side: Side, had: u8, turns: u8) -> bool {
    let mut next = position.legal_moves().into_iter().map(|each| position.after(each));
    match (position.mover() == side, position.owes_action()) {
        _ if position.score(side) > had => true,
        _ if position.outcome().is_some() => false,
        (true, true) => next.any(|next| can_score(&next, side, had, turns)),
        (true, false) => turns > 0 && next.any(|next| can_score(&next, side, had, turns - 1)),
        (false, true) => next.all(|next| can_score(&next, side, had, turns)),
        (false, false) => false,
    }
}

fn concedes(position: &AnyPosition, played: AnyMove, turns: u8) -> bool {
    let other = position.mover().other();
    can_score(&position.after(played), other, position.score(other), turns)
}

fn wins_at_once(position: &AnyPosition, played: AnyMove) -> bool {
    let next = position.after(played);
    let owed =
        if next.owes_action() && next.mover() == position.mover() { next.legal_moves() } else { Vec::new() };
    next.outcome() == Some(Outcome::Win(position.mover()))
        || owed.into_iter().any(|each| wins_at_once(&next, each))
}

fn balance(position: &AnyPosition, line: &Line) -> i32 {
    let [won, lost] = points_over(position, &line.moves);
    i32::from(won) - i32::from(lost)
}

fn result(line: &Line) -> i32 {
    plies_to_win(line.score).map_or(0, i32::signum)
}

/// Whether the move gives away, or lets slip, what the best move does not, and has no excuse.
fn must_be_named(Judgement { before, played, best, .. }: &Judgement) -> bool {
    let gives = concedes(before, played.first(), 1) && !concedes(before, best.first(), 1);
    let misses = scores_at_once(before, best.first()) && !scores_at_once(before, played.first());
    let is_as_good = result(played) == 0
        && best.score - played.score <= SMALL_FALL
        && balance(before, played) >= balance(before, best);
    result(played) < result(best)
        || wins_at_once(before, best.first()) && !wins_at_once(before, played.first())
        || result(played) < 1 && (gives || misses) && !is_as_good
        || result(played) < 1 && gives && balance(before, played) < 0
}

fn holds(fault: Fault, judgement: &Judgement) -> bool {
    let Judgement { before, played, best, .. } = judgement;
    let (mover, tried, chosen) = (before.mover(), played.first(), best.first());
    match fault {
        Fault::HandsOver => concedes(before, tried, 0) && !concedes(before, chosen, 1),
        Fault::Exposes => concedes(before, tried, 1) && !concedes(before, chosen, 1),
        Fault::Loses => played.score < 0 && is_won(&before.after(tried), mover.other(), played.score),
        Fault::MissesEnd => wins_at_once(before, chosen) && !wins_at_once(before, tried),
        Fault::MissesWin => is_won(before, mover, best.score) && !before.after(tried).is_won_within(mover, 1),
        Fault::MissesPoint => scores_at_once(before, chosen) && !scores_at_once(before, tried),
        Fault::AllowsDraw => false,
        Fault::Costs => balance(before, played) < balance(before, best).min(0),
        Fault::MissesGain => balance(before, best) > 0 && balance(before, played) <= 0,
        Fault::Positional => judgement.best_chance().thousandths() - judgement.chance().thousandths() >= 50,
    }
}

/// It can be played, and one that is said to score does.
fn check_riposte(judgement: &Judgement) {
    let Judgement { before, played, fault, .. } = judgement;
    let Some(riposte) = Riposte::to(judgement) else {
        let is_over = played.moves.iter().fold(*before, |at, &each| at.after(each)).outcome().is_some();
        let is_due =
            matches!(fault, Some(Fault::HandsOver | Fault::Exposes | Fault::Costs | Fault::Positional));
        return assert!(!is_due || is_over, "{judgement:?}");
    };
    let [_, lost] = points_over(before, &[vec![played.first()], riposte.actions()].concat());
    let scores = lost > 0 || scores_at_once(&riposte.position, riposte.action);
    assert_ne!(riposte.position.mover(), before.mover());
    assert!(scores || !fault.is_some_and(Fault::is_gift), "{judgement:?}");
}

#[test]
fn each_fault_is_true_and_no_point_is_lost_without_one() {
    let (mut seen, mut in_decided_games) = (BTreeSet::new(), 0);
    // The search of a 486, and a larger one.
    for (kind, nodes) in GameKind::ALL.into_iter().flat_map(|kind| [(kind, 400), (kind, 3_000)]) {
        for judgement in with_game!(kind, G => lively_judgements::<G>(2_500, nodes)) {
            let about = || format!("{judgement:?} in {}", judgement.before);
            assert_eq!(judgement.fault.is_none(), judgement.class() == Class::Good, "{}", about());
            assert!(judgement.fault.is_none_or(|fault| holds(fault, &judgement)), "{}", about());
            if must_be_named(&judgement) {
                assert!(judgement.fault.is_some_and(|fault| fault != Fault::Positional), "{}", about());
                in_decided_games += usize::from(judgement.is_decided());
            }
            check_riposte(&judgement);
            seen.extend(judgement.fault.map(name_of));
        }
    }
    assert_eq!(seen.len(), 8, "all come up but a draw, and the row that no skill hands over: {seen:?}");
    assert!(in_decided_games > 200, "{in_decided_games}");
}

#[test]
fn a_marble_that_is_won_back_is_no_fault_and_one_that_is_not_is() {
    // After e4e5, White can eject e9. If it does, Black ejects the marble that has taken its place.
    let position =
        Abalone::parse("...../....../......b/.......b/...b..wwb/......../...b.../..w.../..... b 0 0", 5);
    let before = AnyPosition::of(position.unwrap());
    let line = |score, moves: &str| {
        let mut game = AnyHistory::new(before);
        Line {
            score,
            moves: moves.split(' ').map(|text| game.play_text(text).unwrap()).collect(),
            is_drawn: false,
        }
    };
    let fault = |score, moves| Judgement::new(before, line(score, moves), line(-500, "e9d8")).fault;
    assert_eq!(fault(-505, "e4e5 e7e8 g9f9"), None);
    assert_eq!(fault(-505, "e4e5 e7e8"), Some(Fault::Exposes));
    assert_eq!(fault(-600, "e4e5 e7e8 g9f9"), Some(Fault::Exposes));
}

#[test]
fn a_row_that_a_move_makes_for_the_other_side_is_named_even_beside_one_of_its_own() {
    let start = "..../......W/B......./.....W..W/...bbwbb../..wwbww../B........./B.......W/......../B....W./B... w 0 0";
    let mut game = History::new(Yinsh::parse(start, 3).unwrap());
    game.play_text("d6-g6").unwrap();
    for nodes in [400, 30_000] {
        let judgement =
            Judgement::of_each(&game, 0, Repetition::Harmless, nodes, &Control::default()).next().unwrap();
        assert_eq!(judgement.fault, Some(Fault::HandsOver));
        check_riposte(&judgement);
    }
}

#[test]
fn a_win_that_one_verdict_has_proved_is_known_to_the_next() {
    for kind in GameKind::ALL {
        let judgements = with_game!(kind, G => lively_judgements::<G>(2_500, 400));
        let follows = |pair: &&[Judgement]| {
            let [Judgement { before, played, .. }, next] = pair else { return false };
            result(played) < 0
                && before.after(played.first()) == next.before
                && next.before.mover() != before.mover()
        };
        let after_a_loss: Vec<&[Judgement]> = judgements.windows(2).filter(follows).collect();
        assert!(after_a_loss.len() > 20);
        for pair in after_a_loss {
            assert_eq!(result(&pair[1].best), 1, "{pair:?}");
        }
    }
}
