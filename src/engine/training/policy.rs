//! Fitting the policy, so that the search's choice gets as much of the chance as it can.

use super::samples::Sample;
use crate::engine::eval::Kernel;
use crate::engine::{Playable, Weights};
use crate::rules::MoveList;
use crate::rules::isa::compiled_for;

/// What a weight of 1 is stored as.
const ONE: f32 = 256.0;
/// The size of the first steps. It falls to nothing by the last.
const RATE: f32 = 0.02;
/// A move with less of a chance than this is not worth the time to correct.
const NEGLIGIBLE: f32 = 0.001;
/// More positions than this add little.
const MOST_SAMPLES: usize = 8_000_000;

pub(super) struct Model {
    weights: Vec<f32>,
}

impl Model {
    pub fn new<G: Playable>(start: Option<Weights>) -> Model {
        let stored = |start: Weights| start.policy.iter().map(|&weight| f32::from(weight) / ONE).collect();
        Model { weights: start.map_or_else(|| vec![0.0; G::POLICY_WEIGHTS], stored) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().flat_map(|weight| ((weight * ONE).round() as i16).to_le_bytes()).collect()
    }

    /// One pass of gradient descent, a position at a time.
    pub fn learn<G: Playable>(&mut self, kernel: impl Kernel, samples: &[Sample<G>]) {
        let samples = &samples[..samples.len().min(MOST_SAMPLES)];
        compiled_for!(kernel, {
            for (seen, sample) in samples.iter().enumerate() {
                let Some(best) = sample.best else { continue };
                let (position, rate) = (&sample.position, RATE * (1.0 - seen as f32 / samples.len() as f32));
                let (survey, moves) = (position.survey(kernel), position.legal_moves());
                // The best move gains just what the others lose, or the weights would creep up for ever.
                let mut taken = 0.0;
                for (&each, chance) in moves.iter().zip(self.chances(position, &survey, &moves)) {
                    if each != best && chance > NEGLIGIBLE {
                        let step = rate * chance;
                        position.move_features(&survey, each, |feature| self.weights[feature] -= step);
                        taken += step;
                    }
                }
                position.move_features(&survey, best, |feature| self.weights[feature] += taken);
            }
        })
    }

    /// The mean of minus the logarithm of the best move's chance.
    pub fn loss<G: Playable>(&self, kernel: impl Kernel, samples: &[Sample<G>]) -> f32 {
        let surprise = |Sample { position, best, .. }: &Sample<G>| {
            let moves = position.legal_moves();
            let place = moves.iter().position(|&each| Some(each) == *best)?;
            Some(-f64::from(self.chances(position, &position.survey(kernel), &moves)[place].ln()))
        };
        let surprises: Vec<f64> = samples.iter().filter_map(surprise).collect();
        (surprises.iter().sum::<f64>() / surprises.len().max(1) as f64) as f32
    }

    /// Each move's chance of being the best.
    #[inline(always)]
    fn chances<G: Playable>(&self, position: &G, survey: &G::Survey, moves: &[G::Move]) -> MoveList<f32> {
        let mut odds = MoveList::new();
        for &each in moves {
            let mut sum = 0.0_f32;
            position.move_features(survey, each, |feature| sum += self.weights[feature]);
            odds.push(sum);
        }
        // Only the differences count, and a large sum would overflow.
        let most = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|each| *each = (*each - most).exp());
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|each| *each /= total);
        odds
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Network;
    use crate::engine::eval::Policy;
    use crate::engine::training::tests::samples;
    use crate::rules::isa::Plain;
    use crate::rules::{Abalone, Game};

    #[test]
    fn large_weights_still_give_chances_that_add_up_to_one() {
        let (position, model) = (Abalone::start(), Model { weights: vec![100.0; Abalone::POLICY_WEIGHTS] });
        let chances = model.chances(&position, &position.survey(Plain), &position.legal_moves());
        assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-5, "{chances:?}");
    }

    /// Every move of Abalone has as many features, so what one gains the others must lose.
    #[test]
    fn learning_moves_the_weights_but_not_their_sum() {
        let start = Weights::built_in::<Abalone>(Network::Small);
        let [before, mut after] = [(); 2].map(|()| Model::new::<Abalone>(start));
        after.learn(Plain, &samples::<Abalone>(20, start).learned);
        let changes = after.weights.iter().zip(&before.weights).map(|(after, before)| after - before);
        let (sum, moved) = (changes.clone().sum::<f32>(), changes.map(f32::abs).sum::<f32>());
        assert!(moved > 10.0 && sum.abs() < 0.01, "{sum} of {moved}");
    }
}
