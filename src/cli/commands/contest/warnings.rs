//! The notes that come up while a study is played. What would only repeat is said once.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use crate::arena::contest::{Forfeit, Played, Standings};
use crate::arena::ugi::EngineEvent;
use crate::pc::duration;

/// For each engine.
const MOST_ERRORS_SHOWN: usize = 3;

#[derive(Default)]
pub struct Warnings {
    has_told_of_repeats: bool,
    has_told_of_memory: bool,
    /// For each engine, the last line of each standard error that was shown.
    errors_shown: HashMap<usize, Vec<String>>,
}

impl Warnings {
    /// The reason, and the end of the engine's standard error unless one that ends alike has been shown.
    pub fn of_forfeit(&mut self, forfeit: &Forfeit, label: &str) -> Vec<String> {
        let mut lines = vec![format!("game {}: {label} loses, as it {}", forfeit.game, forfeit.reason)];
        let shown = self.errors_shown.entry(forfeit.engine).or_default();
        let Some(last) = forfeit.stderr.last() else { return lines };
        if shown.contains(last) || shown.len() == MOST_ERRORS_SHOWN {
            return lines;
        }
        shown.push(last.clone());
        lines.push("  the end of its standard error:".to_owned());
        lines.extend(forfeit.stderr.iter().map(|line| format!("  | {line}")));
        if shown.len() == MOST_ERRORS_SHOWN {
            lines.push("  no more of it will be shown: --json and --log have that of each game".to_owned());
        }
        lines
    }

    pub fn of_repeats(&mut self, standings: &Standings) -> Option<String> {
        if self.has_told_of_repeats || standings.repeated() == 0 {
            return None;
        }
        self.has_told_of_repeats = true;
        let advice = "Vary them with more --opening-plies or --openings";
        Some(format!("warning: games repeat move for move, and repeated games add no certainty. {advice}"))
    }

    pub fn of_memory(&mut self, played: &Played) -> Option<String> {
        let shortfall = played.hash_shortfall.filter(|_| !self.has_told_of_memory)?;
        self.has_told_of_memory = true;
        Some(format!("game {}: {shortfall}", played.fixture.index + 1))
    }
}

/// The engines that the user knows to be slow.
#[derive(Default)]
pub struct LongWaits(Mutex<HashSet<String>>);

impl LongWaits {
    pub fn of(&self, game: u32, label: &str, event: EngineEvent) -> Option<String> {
        let EngineEvent::LongWait(most) = event else { return None };
        let is_news = self.0.lock().ok()?.insert(label.to_owned());
        let most = duration::text(most);
        is_news.then(|| {
            format!("game {game}: still waiting for a move from {label}, which counts as hung after {most}")
        })
    }
}
