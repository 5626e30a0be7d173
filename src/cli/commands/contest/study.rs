//! A contest as one of the two commands runs it.

use crate::arena::contest::{Contest, Pairings, Standings, Tally};
use crate::arena::spec::Spec;
use crate::arena::stats::{Hypothesis, Sprt};
use crate::engine::{Network, Playable};

pub struct Study<G: Playable> {
    pub contest: Contest<G>,
    pub kind: StudyKind,
}

#[derive(Clone, Copy)]
pub enum StudyKind {
    Match(Option<Sprt>),
    Tournament(Pairings),
}

impl<G: Playable> Study<G> {
    /// What notes call an engine.
    pub fn label(&self, engine: usize) -> &str {
        match self.kind {
            StudyKind::Match(_) => ["A", "B"][engine],
            StudyKind::Tournament(_) => &self.contest.specs[engine].name,
        }
    }

    pub fn sprt(&self) -> Option<Sprt> {
        if let StudyKind::Match(test) = self.kind { test } else { None }
    }

    pub fn accepted(&self, standings: &Standings) -> Option<Hypothesis> {
        self.sprt()?.accepted(standings.tallies[0].1.distinct_pairs)
    }

    pub fn is_decided(&self, standings: &Standings) -> bool {
        self.accepted(standings).is_some()
    }

    pub fn was_interrupted(&self, standings: &Standings) -> bool {
        standings.games < standings.planned && !self.is_decided(standings)
    }

    /// What fits beside the progress bar.
    pub fn brief(&self, standings: &Standings) -> String {
        let StudyKind::Match(test) = self.kind else {
            let pairings = standings.tallies.len() as u32;
            return format!("round {} of {}", standings.games.div_ceil(pairings), self.contest.games);
        };
        let Tally { wins, losses, draws, distinct_pairs, .. } = standings.tallies[0].1;
        let llr = test.map(|test| format!(", LLR {:.2}", test.llr(distinct_pairs))).unwrap_or_default();
        format!("+{wins} -{losses} ={draws}{llr}")
    }

    pub fn event(&self) -> String {
        let kind = if matches!(self.kind, StudyKind::Match(_)) { "Match" } else { "Tournament" };
        format!("{kind} with seed {}", self.contest.seed)
    }

    /// All that decides which games are played and how, as words of `key=value`. Long values are checksums.
    pub fn settings(&self) -> String {
        let contest = &self.contest;
        let pairings = match self.kind {
            StudyKind::Match(_) => "match",
            StudyKind::Tournament(pairings) => pairings.name(),
        };
        let starts =
            contest.book.iter().map(|line| format!("{} {}", line.start(), line.move_texts().join(" ")));
        let asks_large_network = contest.specs.iter().any(Spec::asks_large_network);
        let weights = asks_large_network.then_some(&G::WEIGHTS_FILES[Network::Large as usize].0);
        let engines = contest.specs.iter().map(|spec| spec.text.as_bytes()).chain(weights);
        [
            format!("pairings={pairings}"),
            format!("game={}", G::KIND),
            format!("engines={}", checksum(engines)),
            format!("win={}", contest.book[0].start().win()),
            format!("starts={}", checksum(starts)),
            format!("opening-plies={}", contest.opening_plies),
            format!("seed={}", contest.seed),
            format!("max-plies={}", contest.max_plies),
            self.sprt().map_or("sprt=none".to_owned(), |test| format!("sprt={},{}", test.elo0, test.elo1)),
        ]
        .join(" ")
    }
}

fn checksum(lines: impl Iterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for line in lines {
        hasher.update(line.as_ref());
        hasher.update(b"\n");
    }
    format!("{:08x}", hasher.finalize())
}
