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

fn check_units<G: Playable>(network: Network) {
    let (weights, turns) = (Weights::built_in::<G>(network).unwrap(), random_turns::<G>());
    let digits = |pattern: &Pattern| {
        let row: &[network::Block] = with_layers!(weights, layers => &layers.rows[pattern.row()]);
        let words = row.iter().flat_map(|block| block.0);
        let bytes = words.flat_map(|word| word.wrapping_add(0x8080_8080).to_le_bytes());
        bytes.map(|byte| i32::from(byte) - 128).collect::<Vec<_>>()
    };
    let overflows = |position: &&G| {
        let mut seen = Seen::default();
        position.show(Plain, &mut seen);
        seen.0.iter().any(|(_, patterns)| {
            let rows: Vec<_> = patterns.iter().map(digits).collect();
            (0..rows[0].len())
                .any(|unit| !(-128..128).contains(&rows.iter().map(|row| row[unit]).sum::<i32>()))
        })
    };
    let count = turns.iter().filter(overflows).count();
    assert!(count * 100 < turns.len(), "{count} of {}", turns.len());
}

#[test]
fn a_unit_seldom_outgrows_its_byte_even_in_random_games() {
    for network in Network::BOTH {
        check_units::<Abalone>(network);
        check_units::<Yinsh>(network);
    }
}

#[test]
fn a_file_that_is_not_the_games_weights_is_refused_with_the_cause() {
    use weights::WeightsError::*;
    let refusal = |bytes: &[u8]| Weights::read::<Abalone>(bytes).err();
    for network in Network::BOTH {
        let file = &Abalone::WEIGHTS_FILES[network as usize].0;
        assert_eq!(Weights::read::<Abalone>(file).map(Weights::network), Ok(network));
        assert_eq!(refusal(&Yinsh::WEIGHTS_FILES[network as usize].0), Some(OtherGame));
        assert_eq!(refusal(&[&file[..32], &[64], &file[33..]].concat()), Some(OtherSizes));
        for bytes in [&file[64..], &file[..63], &[], &vec![0; file.len()]] {
            assert_eq!(refusal(bytes), Some(NoHeader));
        }
        for bytes in [&file[..64], &file[..file.len() - 1], &[file, &[0, 0]].concat()] {
            assert_eq!(refusal(bytes), Some(WrongLength));
        }
    }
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
        let estimate = Estimate::of(Plain, Weights::built_in::<G>(Network::Small), &position);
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
