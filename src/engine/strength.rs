//! How well the computer plays in a seat.

use core::fmt;

use super::skill::Ladder;
use super::{Control, Level, Limits, Playable, Skill, Thought};
use crate::prelude::*;
use crate::rules::{GameKind, History, with_game};

const SKILL: &str = "skill";

/// It is written as saves and settings keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Level(Level),
    Skill(Skill),
}

impl Default for Strength {
    fn default() -> Self {
        Strength::Level(Level::default())
    }
}

impl Strength {
    /// A level's name, or a skill's such as `skill 7`.
    pub fn named(name: &str) -> Option<Strength> {
        match name.split_at_checked(SKILL.len()) {
            Some((word, number)) if word.eq_ignore_ascii_case(SKILL) => {
                number.parse().ok().map(Strength::Skill)
            }
            _ => Level::named(name).map(Strength::Level),
        }
    }

    /// Its Elo in `game`, on a scale that holds only among the skills and levels.
    pub fn rating(self, game: GameKind) -> u16 {
        match self {
            Strength::Level(level) => with_game!(game, G => G::LEVEL_RATINGS[level as usize]),
            Strength::Skill(skill) => {
                with_game!(game, G => G::SKILL_RATINGS[usize::from(skill.number() - 1)])
            }
        }
    }

    /// Chooses a move, and keeps within `limits` if it can. A limit of nodes makes `max` repeatable.
    pub fn think<G: Playable>(
        self,
        game: &History<G>,
        seed: u64,
        limits: Limits,
        control: &Control,
    ) -> Option<Thought<G::Move>> {
        match (self, limits.nodes) {
            (Strength::Level(Level::Max), Some(nodes)) => Level::think_as_max(game, seed, nodes, control),
            (Strength::Level(level), _) => level.think_within(game, seed, limits, control),
            (Strength::Skill(skill), _) => skill.think_within(game, seed, limits, control),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strength::Level(level) => f.pad(level.name()),
            Strength::Skill(skill) => f.pad(&format!("{SKILL} {skill}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_strength_is_read_back_from_its_name() {
        for strength in Level::ALL.map(Strength::Level).into_iter().chain(Skill::all().map(Strength::Skill)) {
            assert_eq!(Strength::named(&strength.to_string()), Some(strength));
        }
        assert_eq!(Strength::named("SKILL7"), Skill::new(7).map(Strength::Skill));
        assert_eq!(["skill", "skill 0", "skill 21", "skilé"].map(Strength::named), [None; 4]);
    }
}
