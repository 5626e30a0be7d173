//! A search as plain data, so that a host can run it on a thread, in another process, or inline.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Control, Engine, Judgement, Limits, Line, Playable, Repetition, Strength, Thought};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyPosition, GameKind, History, with_game};

/// A game in its notation, and what is asked about it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    game: String,
    start: String,
    win: u8,
    moves: Vec<String>,
    repetition_draws: bool,
    pub query: Query,
}

pub(crate) type Search = Box<dyn FnMut(&Control, &mut dyn FnMut(Reply))>;

/// The most that a search may use.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Allowance {
    pub nodes: Option<u64>,
    /// Real time.
    pub time: Option<Duration>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    /// The computer's move, at the [`Strength`] of this name. It is answered by one [`Reply::Move`].
    Move { strength: String, seed: u64, allowance: Allowance },
    /// The modern engine's best line. It is answered by one [`Reply::Lines`].
    Advice(Allowance),
    /// The best `count` lines: a [`Reply::Lines`] after each depth, and then [`Reply::Finished`].
    Lines { count: usize, allowance: Allowance },
    /// A [`Reply::Judgement`] of each move of the game in order, from ply `from` on.
    Review { from: usize, nodes: u64 },
}

#[cfg(test)]
impl Query {
    /// Makes it quick.
    pub fn limit_to(&mut self, most_nodes: u64) {
        match self {
            Query::Move { allowance, .. } | Query::Advice(allowance) | Query::Lines { allowance, .. } => {
                allowance.nodes = Some(most_nodes)
            }
            Query::Review { nodes, .. } => *nodes = most_nodes,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// `work` is the cost on the emulated PC.
    Move {
        best: String,
        line: Variation,
        nodes: u64,
        work: u64,
    },
    /// The best first.
    Lines(Vec<Variation>),
    Finished,
    /// The move of the game and the engine's choice, which may be the same.
    Judgement {
        played: Variation,
        best: Variation,
    },
}

/// A line of play that the engine expects, and its score for the side to move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variation {
    pub score: i32,
    pub depth: u32,
    pub moves: Vec<String>,
    is_drawn: bool,
}

impl Variation {
    /// Its moves, if they can be played from `position`.
    pub(crate) fn line_from(&self, position: AnyPosition) -> Option<Line> {
        let line = Line::parse(position, self.score, self.moves.iter().map(String::as_str))?;
        Some(Line { is_drawn: self.is_drawn, ..line })
    }

    fn of(line: &Line, depth: u32) -> Variation {
        Variation { score: line.score, depth, moves: line.move_texts(), is_drawn: line.is_drawn }
    }
}

impl From<Allowance> for Limits {
    fn from(Allowance { nodes, time }: Allowance) -> Limits {
        Limits { nodes, time, ..Limits::default() }
    }
}

impl Request {
    /// `repetition_draws` is that of the game's terms. The computer's own moves do not depend on it.
    pub fn new(game: &AnyHistory, repetition_draws: bool, query: Query) -> Request {
        let start = game.start();
        Request {
            game: start.game().name().to_owned(),
            start: start.to_string(),
            win: start.win(),
            moves: game.move_texts(),
            repetition_draws,
            query,
        }
    }

    /// Runs the search, and hands each reply to `send`. A game that is over gets none.
    pub fn answer(&self, control: &Control, send: &mut dyn FnMut(Reply)) {
        if let Some(kind) = GameKind::named(&self.game) {
            with_game!(kind, G => self.answer_for::<G>(&mut None, control, send));
        }
    }

    /// [`Request::answer`], to be called again after a stop. The engine of [`Query::Lines`] keeps its hash table
    /// from one call to the next, and so is soon back at the depth where it was.
    #[allow(dead_code, reason = "only the web page uses it")]
    pub(crate) fn into_search(self) -> Option<Search> {
        with_game!(GameKind::named(&self.game)?, G => {
            let mut engine = None;
            Some(Box::new(move |control, send| _ = self.answer_for::<G>(&mut engine, control, send)))
        })
    }

    fn answer_for<G: Playable>(
        &self,
        engine: &mut Option<Engine<G>>,
        control: &Control,
        send: &mut dyn FnMut(Reply),
    ) -> Option<()> {
        let mut game = History::new(G::parse(&self.start, self.win).ok()?);
        for text in &self.moves {
            game.play_text(text).ok()?;
        }
        let repetition = Repetition::judged(self.repetition_draws);
        let variation =
            |thought: &Thought<G::Move>| Variation::of(&Line::of(thought, &game, repetition), thought.depth);
        match &self.query {
            Query::Move { strength, seed, allowance } => {
                let thought = Strength::named(strength)?.think(&game, *seed, (*allowance).into(), control)?;
                let Thought { best, nodes, work, .. } = thought;
                send(Reply::Move { best: best.to_string(), line: variation(&thought), nodes, work });
            }
            Query::Advice(allowance) => {
                let thought =
                    Engine::judging(repetition).think(&game, (*allowance).into(), control, &mut |_| {})?;
                send(Reply::Lines(vec![variation(&thought)]));
            }
            Query::Lines { count, allowance } => {
                let mut report =
                    |lines: &[Thought<G::Move>]| send(Reply::Lines(lines.iter().map(variation).collect()));
                let last = engine.get_or_insert_with(|| Engine::judging(repetition)).think_lines(
                    *count,
                    &game,
                    (*allowance).into(),
                    control,
                    &mut report,
                );
                report(&last);
                send(Reply::Finished);
            }
            Query::Review { from, nodes } => {
                for Judgement { played, best, .. } in
                    Judgement::of_each(&game, *from, repetition, *nodes, control)
                {
                    let [played, best] = [played, best].map(|line| Variation::of(&line, 0));
                    send(Reply::Judgement { played, best });
                }
            }
        }
        Some(())
    }
}
