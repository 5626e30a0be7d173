//! The levels attack from the standard layout, and waiting does not beat them.

use abalone94::engine::{Control, Engine, Level, Limits};
use abalone94::rules::{Abalone, Game, History, Outcome, Side};

use super::think;

#[test]
fn expert_beats_a_patient_search_of_an_eighth_of_its_budget() {
    let (mut won, mut lost) = (0, 0);
    for seed in 0..20 {
        let (mut game, mut patient) = (History::new(Abalone::start()), Engine::new());
        let expert = Side::BOTH[seed as usize % 2];
        while game.position().outcome().is_none() && game.moves().len() < 400 {
            let thought = match game.position().mover() == expert {
                true => think(Level::Expert, &game, seed),
                false => patient.think(&game, Limits::nodes(400), &Control::default(), &mut |_| {}).unwrap(),
            };
            game.play(thought.best);
        }
        if let Outcome::Win(winner) = game.position().outcome_by_score() {
            *(if winner == expert { &mut won } else { &mut lost }) += 1;
        }
    }
    // It should win 70% of its games. An engine that does wins fewer than 11 of 20 only one time in 20.
    assert!(won >= 11 && lost <= 1, "{won} won, {lost} lost");
}
