use alloc::collections::BTreeMap;

use super::*;
use crate::engine::Playable;
use crate::prelude::*;
use crate::rules::isa::Plain;
use crate::rules::{Abalone, MoveList, Yinsh};

/// The positions of some random games that call for a turn.
pub(in crate::engine) fn random_turns<G: Playable>() -> Vec<G> {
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

/// The patterns of each piece, with its side.
#[derive(Default)]
pub(in crate::engine) struct Seen(pub Vec<(usize, Vec<Pattern>)>);

impl Watcher for Seen {
    fn piece<const PATTERNS: usize>(&mut self, side: usize, patterns: [Pattern; PATTERNS]) {
        self.0.push((side, patterns.to_vec()));
    }
}

/// Holds that two pieces see the same pattern just when a plain description says the same of both.
#[derive(Default)]
pub(in crate::engine) struct OneToOne {
    patterns: BTreeMap<String, Pattern>,
    descriptions: BTreeMap<Pattern, String>,
}

impl OneToOne {
    pub fn check(&mut self, description: String, pattern: Pattern) {
        assert_eq!(*self.patterns.entry(description.clone()).or_insert(pattern), pattern, "{description}");
        assert_eq!(*self.descriptions.entry(pattern).or_insert(description.clone()), description);
    }

    pub fn count(&self) -> usize {
        self.patterns.len()
    }
}

fn check_units<G: Playable>() {
    let (network, turns) = (Weights::built_in::<G>().unwrap().network, random_turns::<G>());
    let digits = |pattern: &Pattern| {
        let bytes = network.rows[pattern.row()].0.map(|word| word.wrapping_add(0x8080_8080).to_le_bytes());
        bytes.as_flattened().iter().map(|&byte| i32::from(byte) - 128).collect::<Vec<_>>()
    };
    let overflows = |position: &&G| {
        let mut seen = Seen::default();
        position.show(Plain, &mut seen);
        seen.0.iter().any(|(_, patterns)| {
            let rows: Vec<_> = patterns.iter().map(digits).collect();
            (0..32).any(|unit| !(-128..128).contains(&rows.iter().map(|row| row[unit]).sum::<i32>()))
        })
    };
    let count = turns.iter().filter(overflows).count();
    assert!(count * 100 < turns.len(), "{count} of {}", turns.len());
}

#[test]
fn a_unit_seldom_outgrows_its_byte_even_in_random_games() {
    check_units::<Abalone>();
    check_units::<Yinsh>();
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
        let estimate = Estimate::of(Plain, Weights::built_in::<G>(), &position);
        assert!(generated.is_empty() || estimate.may_score, "{position}");
        with_a_chance += usize::from(!generated.is_empty());
    }
    assert!(with_a_chance > 100);
}

#[test]
fn quiescence_misses_no_move_that_scores() {
    check_chances::<Abalone>();
    check_chances::<Yinsh>();
}
