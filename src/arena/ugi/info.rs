//! `info` lines, as our engine writes them and as a match reads any engine's.

use std::time::Duration;

use crate::engine::Thought;
use crate::sheet::Evaluation;

/// Of a longer line of play, the rest is not kept.
const LONGEST_LINE: usize = 64;

/// `rank` counts from 1, and is given only when several lines were asked for.
pub fn line(thought: &Thought<impl ToString>, rank: Option<usize>, elapsed: Duration) -> String {
    let Thought { depth, nodes, score, .. } = *thought;
    let rank = rank.map(|rank| format!(" multipv {rank}")).unwrap_or_default();
    let score = match Evaluation::of(score) {
        Evaluation::Hundredths(score) => format!("cp {score}"),
        Evaluation::Mate(plies) => format!("mate {plies}"),
    };
    let (time, nps) = (elapsed.as_millis(), u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let pv: Vec<String> = thought.pv.iter().map(ToString::to_string).collect();
    format!("info depth {depth}{rank} time {time} nodes {nodes} nps {nps} score {score} pv {}", pv.join(" "))
}

/// The latest that an engine has said of its search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchInfo {
    pub evaluation: Option<Evaluation>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The words after `pv`, which need not be moves.
    pub line: Vec<String>,
}

impl SearchInfo {
    /// Takes what it can from a line, which may be anything.
    pub fn hear(&mut self, line: &str) {
        let words: Vec<&str> =
            line.split_whitespace().take_while(|&word| word != "string" && word != "pv").collect();
        let is_a_side_line = words.windows(2).any(|pair| pair[0] == "multipv" && pair[1] != "1");
        if words.first() != Some(&"info") || is_a_side_line {
            return;
        }
        let mut rest = line.split_whitespace().skip(words.len());
        if rest.next() == Some("pv") {
            self.line = rest.take(LONGEST_LINE).map(str::to_owned).collect();
        }
        for pair in words.windows(2) {
            let value = pair[1];
            match pair[0] {
                "depth" => self.depth = value.parse().ok(),
                "nodes" => self.nodes = value.parse().ok(),
                "cp" => self.evaluation = value.parse().ok().map(Evaluation::Hundredths),
                "mate" => self.evaluation = value.parse().ok().map(Evaluation::Mate),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_best_lines_figures_are_kept() {
        let mut info = SearchInfo::default();
        for line in [
            "info depth 2 score cp 5",
            "info score mate -3 depth 4 multipv 1 pv depth 9",
            "info depth 5 multipv 2 score cp 7",
            "info nodes 70 string depth 8",
            "depth 6",
        ] {
            info.hear(line);
        }
        let line = vec!["depth".to_owned(), "9".to_owned()];
        assert_eq!(
            info,
            SearchInfo { evaluation: Some(Evaluation::Mate(-3)), depth: Some(4), nodes: Some(70), line }
        );
    }
}
