//! What an engine thought of its move, and the comment in which a game keeps that.

use core::fmt::{self, Write};
use core::time::Duration;

use super::Scoresheet;
use crate::engine::{Thought, plies_to_win};
use crate::pc::duration;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Game};

/// A score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    /// A point of the game's score is about a hundred.
    Hundredths(i32),
    /// The plies to a proved win, or to a loss if negative.
    Mate(i32),
}

impl Evaluation {
    pub fn of(score: i32) -> Evaluation {
        plies_to_win(score).map_or(Evaluation::Hundredths(score), Evaluation::Mate)
    }

    fn read(text: &str) -> Option<Evaluation> {
        let (sign, size) = text.split_at_checked(1).filter(|(sign, _)| ["+", "-"].contains(sign))?;
        let signed = |digits: &str| format!("{sign}{digits}").parse().ok();
        match size.strip_prefix('M') {
            Some(plies) => signed(plies).map(Evaluation::Mate),
            None => {
                let (whole, hundredths) = size.split_once('.').filter(|(_, after)| after.len() == 2)?;
                signed(&[whole, hundredths].concat()).map(Evaluation::Hundredths)
            }
        }
    }
}

/// `+0.35` or `-M4`, as chess programs write it.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Evaluation::Hundredths(number) | Evaluation::Mate(number)) = *self;
        let (sign, size) = (if number < 0 { '-' } else { '+' }, number.unsigned_abs());
        match self {
            Evaluation::Hundredths(_) => write!(f, "{sign}{}.{:02}", size / 100, size % 100),
            Evaluation::Mate(_) => write!(f, "{sign}M{size}"),
        }
    }
}

/// An engine need not give any of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub evaluation: Option<Evaluation>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The play that it expects, from its move on.
    pub line: Vec<AnyMove>,
    /// On its processor.
    pub spent: Duration,
}

impl Figures {
    pub fn of<G: Game>(thought: &Thought<G::Move>, spent: Duration) -> Figures {
        Figures {
            evaluation: Some(Evaluation::of(thought.score)),
            depth: Some(thought.depth),
            nodes: Some(thought.nodes),
            line: thought.pv.iter().copied().map(AnyMove::of::<G>).collect(),
            spent,
        }
    }

    /// As many of `texts` as can be played from `position`, if they begin with the move that was `chosen`.
    pub fn legal_line(mut position: AnyPosition, chosen: AnyMove, texts: &[String]) -> Vec<AnyMove> {
        let mut line = Vec::new();
        for text in texts {
            let Ok(next) = position.parse_move(text) else { break };
            line.push(next);
            position = position.after(next);
        }
        if line.first() == Some(&chosen) { line } else { vec![chosen] }
    }

    /// `+0.35/7 0.120s`: the score, the depth and the time.
    pub fn comment(&self) -> String {
        let mut text = String::with_capacity(24);
        // Writing to a string cannot fail.
        if let Some(evaluation) = self.evaluation {
            let _ = write!(text, "{evaluation}/{} ", self.depth.unwrap_or(0));
        }
        let _ = write!(text, "{}.{:03}s", self.spent.as_secs(), self.spent.subsec_millis());
        text
    }

    /// Those that a comment begins with, if it has a score. It holds no positions and no line.
    pub fn of_comment(comment: &str) -> Option<Figures> {
        let mut words = comment.split(' ');
        let (evaluation, depth) = words.next()?.split_once('/')?;
        Some(Figures {
            evaluation: Some(Evaluation::read(evaluation)?),
            depth: Some(depth.parse().ok()?).filter(|&depth| depth > 0),
            spent: duration::parse(words.next()?).ok()?,
            ..Figures::default()
        })
    }
}

impl Scoresheet {
    /// Charges an engine's clock for its move. Returns whether that came in time, and so is played.
    /// If it `is_noted`, the figures are its comment, unless it has one.
    pub fn play_engines_move(&mut self, chosen: AnyMove, figures: &Figures, is_noted: bool) -> bool {
        self.charge(figures.spent);
        if self.ending().is_some() {
            return false;
        }
        let node = self.play(chosen);
        if is_noted && self.tree().notes(node).comment.is_empty() {
            self.notes_mut(node).comment = figures.comment();
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_gives_back_the_score_the_depth_and_the_time() {
        for (comment, evaluation, depth, millis) in [
            ("+0.35/7 0.120s", Evaluation::Hundredths(35), 7, 120),
            ("-0.05/1 0.000s", Evaluation::Hundredths(-5), 1, 0),
            ("-M4/9 420.000s", Evaluation::Mate(-4), 9, 420_000),
        ] {
            let (evaluation, spent) = (Some(evaluation), Duration::from_millis(millis));
            let figures = Figures { evaluation, depth: Some(depth), spent, ..Figures::default() };
            assert_eq!(figures.comment(), comment);
            assert_eq!(Figures::of_comment(comment), Some(figures));
        }
        for comment in ["", "book", "0.120s", "1/2 1s", "+1.5/2 1s", "+M/2 1s", "é/1 1s", "+0.35/7 soon"] {
            assert_eq!(Figures::of_comment(comment), None, "{comment}");
        }
    }
}
