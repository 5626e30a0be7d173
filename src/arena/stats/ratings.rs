//! One rating for each engine, fitted to all pairings at once: the Bradley-Terry model.

use std::f64::consts::LN_10;

use super::{DEVIATIONS_FOR_95, Pairs, expected_score};

/// Elo for one unit of log-odds.
const ELO_A_LOGIT: f64 = 400.0 / LN_10;
/// A pairing's variance starts from this many pairs of games that are independent and never drawn.
const PRIOR_PAIRS: f64 = 2.0;
/// Far from the answer, a whole step of Newton's method can overshoot it.
const LONGEST_STEP: f64 = 200.0;
const SETTLED: f64 = 1e-6;
const MAX_STEPS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub elo: f64,
    /// Half the width of the 95% interval.
    pub error: f64,
}

type Matrix = Vec<Vec<f64>>;

/// The ratings of `engines` engines, from each pairing's two engines and the first one's pairs.
///
/// Zero is their mean, or else the rating of `anchor`. There are none until games link all of the engines.
pub fn ratings(
    engines: usize,
    results: &[([usize; 2], Pairs)],
    anchor: Option<usize>,
) -> Option<Vec<Rating>> {
    let mut results = results.to_vec();
    results.retain(|(_, pairs)| pairs.count() > 0);
    let mut fit = Fit { elos: vec![0.0; engines], results };
    if !fit.links_all() {
        return None;
    }
    for _ in 0..MAX_STEPS {
        if fit.step() < SETTLED {
            break;
        }
    }
    let inverse = fit.inverse_information();
    let (zero, none) = (anchor.map_or(0.0, |anchor| fit.elos[anchor]), vec![0.0; engines]);
    let pull_on_zero = anchor.map_or(&none, |anchor| &inverse[anchor]);
    let rating = |engine: usize| {
        let pull: Vec<f64> = inverse[engine].iter().zip(pull_on_zero).map(|(own, zero)| own - zero).collect();
        let deviation = fit.variance(&pull, &inverse).sqrt();
        Rating { elo: fit.elos[engine] - zero, error: DEVIATIONS_FOR_95 * ELO_A_LOGIT * deviation }
    };
    Some((0..engines).map(rating).collect())
}

struct Fit {
    /// Their mean is zero.
    elos: Vec<f64>,
    results: Vec<([usize; 2], Pairs)>,
}

impl Fit {
    fn links_all(&self) -> bool {
        let mut is_linked = vec![false; self.elos.len()];
        is_linked[0] = true;
        while let Some(&([a, b], _)) = self.results.iter().find(|&&([a, b], _)| is_linked[a] != is_linked[b])
        {
            (is_linked[a], is_linked[b]) = (true, true);
        }
        !is_linked.contains(&false)
    }

    fn expected(&self, [a, b]: [usize; 2]) -> f64 {
        expected_score(self.elos[a] - self.elos[b])
    }

    /// What a pairing's games tell of its difference in log-odds.
    fn information(&self, engines: [usize; 2], pairs: Pairs) -> f64 {
        let expected = self.expected(engines);
        games(pairs) * expected * (1.0 - expected)
    }

    /// Row `i` says how far one more point for each engine moves the rating of engine `i`, in log-odds.
    fn inverse_information(&self) -> Matrix {
        let count = self.elos.len();
        // Results fix only differences. A constant in every cell ties down the mean, and changes none of them.
        let mut matrix = vec![vec![1.0; count]; count];
        for &([a, b], pairs) in &self.results {
            let information = self.information([a, b], pairs);
            matrix[a][a] += information;
            matrix[b][b] += information;
            matrix[a][b] -= information;
            matrix[b][a] -= information;
        }
        inverse(matrix)
    }

    /// Firth's correction, which keeps a sweep finite: a pairing is given a drawn game, or the part of one that
    /// stands for how much the ratings hang on it.
    fn drawn_games(&self, [a, b]: [usize; 2], pairs: Pairs, inverse: &Matrix) -> f64 {
        self.information([a, b], pairs) * (inverse[a][a] + inverse[b][b] - 2.0 * inverse[a][b])
    }

    /// Moves the ratings towards the best fit, and returns the longest move that this called for.
    fn step(&mut self) -> f64 {
        let inverse = self.inverse_information();
        let mut surplus = vec![0.0; self.elos.len()];
        for &([a, b], pairs) in &self.results {
            let expected = self.expected([a, b]);
            let points = games(pairs) * (pairs.mean() - expected)
                + self.drawn_games([a, b], pairs, &inverse) * (0.5 - expected);
            surplus[a] += points;
            surplus[b] -= points;
        }
        let moves: Vec<f64> = inverse.iter().map(|row| ELO_A_LOGIT * dot(row, &surplus)).collect();
        let longest = moves.iter().fold(0.0, |longest: f64, each| longest.max(each.abs()));
        // The correction itself changes with the ratings, and whole steps would swing about the answer.
        let damping = (LONGEST_STEP / longest).min(0.5);
        self.elos.iter_mut().zip(moves).for_each(|(elo, each)| *elo += damping * each);
        longest
    }

    /// The variance of a figure that each engine's points move by `pull`, from the spread that the pairs show.
    fn variance(&self, pull: &[f64], inverse: &Matrix) -> f64 {
        let of_pairing = |&([a, b], pairs): &([usize; 2], Pairs)| {
            let (count, expected) = (f64::from(pairs.count()), self.expected([a, b]));
            let prior = expected * (1.0 - expected) / 2.0;
            let of_a_share =
                (count * pairs.spread_about(expected) + PRIOR_PAIRS * prior) / (count + PRIOR_PAIRS);
            // After a sweep the pairs show no spread at all, and the drawn game is all that is left.
            let of_the_draw = self.drawn_games([a, b], pairs, inverse) * (0.5 - expected).powi(2);
            let of_the_points = 4.0 * count * of_a_share + of_the_draw;
            of_the_points * (pull[a] - pull[b]).powi(2)
        };
        self.results.iter().map(of_pairing).sum()
    }
}

fn games(pairs: Pairs) -> f64 {
    2.0 * f64::from(pairs.count())
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(x, y)| x * y).sum()
}

/// Gauss-Jordan elimination in place. The matrix is positive definite, so no rows need swapping.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|cell| *cell /= divisor);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_engines_are_rated_as_their_match_rates_them() {
        let rated = ratings(2, &[([0, 1], Pairs([34, 54, 63, 64, 75]))], Some(1)).unwrap();
        assert!((rated[0].elo - 55.58).abs() < 0.2 && (rated[0].error - 27.65).abs() < 0.2, "{rated:?}");
        assert_eq!(rated[1], Rating { elo: 0.0, error: 0.0 });
    }

    #[test]
    fn along_a_chain_differences_add_up_and_errors_add_in_quadrature() {
        let (first, second) = (Pairs([340, 540, 630, 640, 750]), Pairs([332, 433, 498, 333, 334]));
        let top = ratings(3, &[([0, 1], first), ([1, 2], second)], Some(2)).unwrap()[0];
        assert!((top.elo - (55.58 - 8.64)).abs() < 0.1, "{top:?}");
        assert!((top.error - (27.65 / 10_f64.sqrt()).hypot(10.33)).abs() < 0.1, "{top:?}");
    }

    #[test]
    fn sweeps_give_finite_ratings_in_order_about_a_mean_of_zero() {
        for (engines, count) in [(2, 1), (4, 5), (4, 500_000), (24, 50)] {
            let pairings = (0..engines).flat_map(|a| (a + 1..engines).map(move |b| [a, b]));
            let results: Vec<_> = pairings.map(|pairing| (pairing, Pairs([0, 0, 0, 0, count]))).collect();
            let rated = ratings(engines, &results, None).unwrap();
            assert!(rated.is_sorted_by(|one, next| one.elo > next.elo + 100.0), "{rated:?}");
            assert!(rated.iter().all(|rating| rating.error.is_finite() && rating.error > 50.0), "{rated:?}");
            assert!(rated.iter().map(|rating| rating.elo).sum::<f64>().abs() < 0.01);
        }
    }

    #[test]
    fn a_lone_sweep_counts_as_if_one_more_game_had_been_drawn() {
        let rated = ratings(2, &[([0, 1], Pairs([0, 0, 0, 0, 5]))], Some(1)).unwrap();
        assert!((rated[0].elo - 400.0 * (10.5_f64 / 0.5).log10()).abs() < 0.01, "{rated:?}");
    }

    #[test]
    fn engines_that_no_games_link_have_no_ratings() {
        let results = [([0, 1], Pairs([1; 5])), ([1, 2], Pairs::default())];
        assert_eq!(ratings(3, &results, None), None);
    }
}
