//! The player's Elo rating, on the scale of the ladder.

use super::{GameResult, Progress};
use crate::engine::{Chance, Skill, Strength};

/// A lead of this many points multiplies the odds by e: 400 over the logarithm of 10.
const ELO_A_LOGIT: i32 = 174;
const LOWEST_RATING: i32 = 100;
/// Elo's K is the most that one game can move the rating. At first an even game moves it by about a rung.
const FIRST_K: i32 = 360;
const K_STEP: i32 = 30;
const SETTLED_K: i32 = 80;
/// So many wins running, or losses, show a rating that is far off, and K goes back to its first value.
const STREAK: usize = 3;

impl Progress {
    /// The games that counted, oldest first, each with the rating after it.
    pub fn rated(&self) -> impl DoubleEndedIterator<Item = (&GameResult, u16)> {
        self.results.iter().filter_map(|result| Some((result, result.rating?)))
    }

    /// A newcomer starts level with the lowest skill.
    pub fn first_rating(&self) -> u16 {
        Strength::Skill(Skill::LOWEST).rating(self.game)
    }

    pub fn rating(&self) -> u16 {
        self.rating_before(self.results.len())
    }

    /// The rating before the result at `place`.
    pub fn rating_before(&self, place: usize) -> u16 {
        self.results[..place].iter().rev().find_map(|result| result.rating).unwrap_or(self.first_rating())
    }

    /// The skill that is rated nearest to the player.
    pub fn matching_skill(&self) -> Skill {
        let rating = self.rating();
        let gap = |&skill: &Skill| Strength::Skill(skill).rating(self.game).abs_diff(rating);
        Skill::all().min_by_key(gap).unwrap_or(Skill::LOWEST)
    }

    /// The rating after one more game, in which the player got `share` of the point.
    pub fn rating_after(&self, opponent: Strength, share: Chance) -> u16 {
        let rating = i32::from(self.rating());
        let expected = Chance::logistic(rating - i32::from(opponent.rating(self.game)), ELO_A_LOGIT);
        let surprise = i32::from(share.thousandths()) - i32::from(expected.thousandths());
        let change = self.k_factor(share) * surprise / i32::from(Chance::CERTAIN.thousandths());
        (rating + change).clamp(LOWEST_RATING, u16::MAX.into()) as u16
    }

    fn k_factor(&self, share: Chance) -> i32 {
        let shares = self.rated().rev().map(|(result, _)| result.share());
        let run =
            shares.take(STREAK).take_while(|&earlier| earlier == share && share != Chance::EVEN).count();
        let games = if run == STREAK { 0 } else { self.rated().take(100).count() as i32 };
        (FIRST_K - K_STEP * games).max(SETTLED_K)
    }
}
