use super::*;
use crate::engine::Playable;
use crate::rules::isa::Plain;
use crate::rules::{Abalone, MoveList, Yinsh};

/// The positions of some random games that call for a turn.
fn random_turns<G: Playable>() -> Vec<G> {
    let (mut random, mut turns) = (fastrand::Rng::with_seed(94), Vec::new());
    for _ in 0..60 {
        let mut position = G::training_start(&mut random);
        for _ in 0..150 {
            let Some(next) = random.choice(position.legal_moves()) else { break };
            turns.extend((!position.owes_action()).then_some(position));
            position.play(next);
        }
    }
    turns
}

/// The evaluation as `tools/training/model.py` defines it, in floating point and from nothing.
fn modelled_score<G: Playable>(position: &G) -> f64 {
    let (weights, planes) = (Weights::built_in::<G>().unwrap(), position.planes(position.mover()));
    let rows = planes.iter().zip(weights.inputs).flat_map(|(plane, rows)| {
        (0..PLANE_BITS).filter(move |bit| plane >> bit & 1 == 1).map(move |bit| &rows[bit])
    });
    let rows: Vec<&Layer> = rows.chain([weights.bias]).collect();
    let unit = |(unit, &output): (usize, &i16)| {
        let sum: f64 = rows.iter().map(|row| f64::from(row.0[unit]) / 256.0).sum();
        sum.clamp(0.0, 1.0).powi(2) * f64::from(output) / 64.0
    };
    let terms = position.terms(Plain).into_iter().zip(weights.terms[position.stage()]);
    let linear: f64 = terms.map(|(term, weight)| f64::from(term) * f64::from(weight) / 2048.0).sum();
    100.0 * (linear + weights.output.0.iter().enumerate().map(unit).sum::<f64>())
}

fn check_scores<G: Playable>() {
    let mut evaluator = Evaluator::new(Plain, Weights::built_in::<G>(), 1);
    for pair in random_turns::<G>().windows(2) {
        evaluator.prepare(&pair[0], 1);
        let error = f64::from(evaluator.estimate(&pair[1], 1).score) - modelled_score(&pair[1]);
        assert!(error.abs() < 1.1, "{error} in {}", pair[1]);
    }
}

#[test]
fn the_updated_integers_give_the_models_score_to_a_point() {
    check_scores::<Abalone>();
    check_scores::<Yinsh>();
}

fn check_chances<G: Playable>() {
    let mut with_a_chance = 0;
    for position in random_turns::<G>() {
        let mover = position.mover();
        let (mut by_the_rules, mut generated) = (position.legal_moves(), MoveList::new());
        by_the_rules.retain(|&mut each| {
            let next = position.after(each);
            // A row is a point that its owner has yet to take.
            let owed = next.legal_moves().first().filter(|_| next.mover() == mover).copied();
            owed.map_or(next, |owed| next.after(owed)).score(mover) > position.score(mover)
        });
        position.generate_scoring(&mut generated);
        assert_eq!(generated, by_the_rules, "{position}");
        assert!(generated.is_empty() || position.terms(Plain)[CHANCES_TO_SCORE] != 0, "{position}");
        with_a_chance += usize::from(!generated.is_empty());
    }
    assert!(with_a_chance > 100);
}

#[test]
fn quiescence_misses_no_move_that_scores() {
    check_chances::<Abalone>();
    check_chances::<Yinsh>();
}
