//! The puzzles that are built in, and the table that holds them.
//!
//! A row has the turns to win, the position, the first moves that do, and the series. Then comes a page for
//! each position on the way that is too far from the end to be solved while a player waits.
//!
//! A page starts with a letter for each legal move, in the alphabetical order of the moves. A capital says
//! that the move wins, and its place in the alphabet says which of the replies after it answers the move.
//! The actions of one reply are joined by commas, and `-` is no reply at all.

use core::fmt::{self, Display};

use super::Playable;
use super::solver::{Provable, Solver, winning_moves};
use crate::prelude::*;
use crate::rules::{Game, GameKind, Side, with_game};

pub(crate) const HEADING: &str = "turns\tposition\tsolutions\tseries\tpages";
/// Wins of up to this many turns need no page: a 486 solves them in the time of a key.
const QUICK_TURNS: u32 = 2;
const MOST_REPLIES: usize = 26;

/// What the puzzles of a series have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grade {
    pub turns: u32,
    /// Whether most pieces that play no part have been taken off.
    pub is_sparse: bool,
}

/// Series 1 and on, easiest first.
pub(crate) const GRADES: [Grade; 7] = [
    Grade { turns: 1, is_sparse: true },
    Grade { turns: 1, is_sparse: false },
    Grade { turns: 2, is_sparse: true },
    Grade { turns: 2, is_sparse: false },
    Grade { turns: 3, is_sparse: true },
    Grade { turns: 3, is_sparse: false },
    Grade { turns: 4, is_sparse: false },
];

/// A line of the table, which is cheap to list.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub position: &'static str,
    pub series: usize,
    row: &'static str,
}

impl Listed {
    pub(crate) fn all(game: GameKind) -> impl Iterator<Item = Listed> {
        with_game!(game, G => G::PUZZLES).lines().skip(1).filter_map(|row| {
            let mut fields = row.split('\t');
            Some(Listed { position: fields.nth(1)?, series: fields.nth(1)?.parse().ok()?, row })
        })
    }

    pub(crate) fn of_series(game: GameKind, series: usize) -> impl Iterator<Item = Listed> {
        Listed::all(game).filter(move |puzzle| puzzle.series == series)
    }

    pub(crate) fn puzzle<G: Playable>(self) -> Puzzle<G> {
        Puzzle::parse(self.row).expect("the table of puzzles is valid")
    }
}

/// What a try is worth, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer<M> {
    pub wins: bool,
    /// The longest defence if it wins, and else its refutation.
    pub reply: Vec<M>,
}

impl<M: Copy> Answer<M> {
    fn find<G: Playable<Move = M>>(solver: &mut Solver<G>, position: &G, tried: M, turns: u32) -> Answer<M> {
        let wins = solver.wins_after(position, tried, turns);
        let (next, left) = (position.after(tried), solver.turns_after(position, tried, turns).unwrap_or(0));
        Answer { wins, reply: if wins { solver.defence(next, left) } else { solver.refutation(next, left) } }
    }
}

/// The answer to every move of a position.
#[derive(Debug, PartialEq, Eq)]
struct Page<G: Game> {
    position: G,
    /// In the alphabetical order of the moves.
    answers: Vec<(G::Move, Answer<G::Move>)>,
}

fn alphabetical<G: Game>(position: &G) -> Vec<G::Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(ToString::to_string);
    moves
}

fn joined<M: Display>(moves: &[M], between: &str) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(between)
}

impl<G: Playable> Page<G> {
    /// There is none if the letters would not do for its replies.
    fn prove(position: G, turns: u32) -> Option<Self> {
        let mut solver = Solver::new(position.mover());
        let answer = |tried| (tried, Answer::find(&mut solver, &position, tried, turns));
        let page = Page { position, answers: alphabetical(&position).into_iter().map(answer).collect() };
        (page.replies().len() <= MOST_REPLIES).then_some(page)
    }

    fn parse(position: G, text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let ((letters, replies), moves) = (words.split_first()?, alphabetical(&position));
        let answer = |(&tried, letter): (&G::Move, u8)| {
            let reply = replies.get(usize::from(letter.to_ascii_lowercase().checked_sub(b'a')?))?;
            let mut now = position.after(tried);
            let actions = reply.split(',').filter(|&action| action != "-");
            let reply = actions.map(|action| now.parse_move(action).ok().inspect(|&each| now.play(each)));
            Some((tried, Answer { wins: letter.is_ascii_uppercase(), reply: reply.collect::<Option<_>>()? }))
        };
        let answers = moves.iter().zip(letters.bytes()).map(answer).collect::<Option<_>>()?;
        (letters.len() == moves.len()).then_some(Page { position, answers })
    }

    /// Each different one, as text. One text may stand for groups of different lengths.
    fn replies(&self) -> Vec<String> {
        let mut replies: Vec<String> = self.answers.iter().map(|(_, answer)| reply_text(answer)).collect();
        replies.sort();
        replies.dedup();
        replies
    }

    /// Where its first winning move and the defence lead.
    fn sequel(&self) -> Option<G> {
        let (first, answer) = self.answers.iter().find(|(_, answer)| answer.wins)?;
        Some(answer.reply.iter().fold(self.position.after(*first), |now, &each| now.after(each)))
    }
}

fn reply_text<M: Display>(answer: &Answer<M>) -> String {
    if answer.reply.is_empty() { "-".to_owned() } else { joined(&answer.reply, ",") }
}

impl<G: Playable> Display for Page<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let replies = self.replies();
        for (_, answer) in &self.answers {
            let index = replies.binary_search(&reply_text(answer)).unwrap_or_default();
            write!(f, "{}", char::from(if answer.wins { b'A' } else { b'a' } + index as u8))?;
        }
        write!(f, " {}", replies.join(" "))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Puzzle<G: Game> {
    /// The side to move wins in this many turns, and no fewer.
    pub turns: u32,
    pub position: G,
    pub solutions: Vec<G::Move>,
    pub series: usize,
    pages: Vec<Page<G>>,
}

impl<G: Playable> Puzzle<G> {
    /// Works out the row of a position that is won in `turns`, unless the table cannot hold it.
    pub(crate) fn prove(position: G, turns: u32, series: usize) -> Option<Self> {
        let pages = Puzzle::pages(position, turns, |position, left| Page::prove(position, left))?;
        let mut puzzle = Puzzle { turns, position, solutions: Vec::new(), series, pages };
        puzzle.solutions = puzzle.winning_moves(&position, turns);
        Some(puzzle)
    }

    fn parse(row: &str) -> Option<Self> {
        let mut fields = row.split('\t');
        let turns = fields.next()?.parse().ok()?;
        let position = G::parse(fields.next()?, G::DEFAULT_WIN).ok()?;
        let solutions = fields.next()?.split(' ').map(|text| position.parse_move(text).ok());
        let (solutions, series) = (solutions.collect::<Option<_>>()?, fields.next()?.parse().ok()?);
        let pages = Puzzle::pages(position, turns, |position, _| Page::parse(position, fields.next()?))?;
        Some(Puzzle { turns, position, solutions, series, pages })
    }

    /// `page` is given each position that needs one, with the turns left there.
    fn pages(start: G, turns: u32, mut page: impl FnMut(G, u32) -> Option<Page<G>>) -> Option<Vec<Page<G>>> {
        let mut pages: Vec<Page<G>> = Vec::new();
        for left in (QUICK_TURNS + 1..=turns).rev() {
            let position = pages.last().map_or(Some(start), Page::sequel)?;
            if position.mover() != start.mover() || position.owes_action() {
                return None;
            }
            pages.push(page(position, left)?);
        }
        Some(pages)
    }

    pub(crate) fn attacker(&self) -> Side {
        self.position.mover()
    }

    fn stored(&self, position: &G, tried: G::Move) -> Option<&Answer<G::Move>> {
        let page = self.pages.iter().find(|page| page.position == *position)?;
        page.answers.iter().find(|(each, _)| *each == tried).map(|(_, answer)| answer)
    }

    /// For a position on the way, in which the attacker has `turns` left.
    pub(crate) fn answer(&self, position: &G, tried: G::Move, turns: u32) -> Answer<G::Move> {
        let found = || Answer::find(&mut Solver::new(self.attacker()), position, tried, turns);
        self.stored(position, tried).cloned().unwrap_or_else(found)
    }

    /// The same for all the moves that win there, in the order of the rules.
    pub(crate) fn winning_moves(&self, position: &G, turns: u32) -> Vec<G::Move> {
        if self.pages.iter().all(|page| page.position != *position) {
            return winning_moves(position, turns).collect();
        }
        let wins = |&each: &G::Move| self.stored(position, each).is_some_and(|answer| answer.wins);
        position.legal_moves().into_iter().filter(wins).collect()
    }

    /// Each position in which the attacker acts on the way to the win, with the turns left, and then the end.
    pub(crate) fn main_line(&self) -> Vec<(G, u32)> {
        let (mut line, solver) = (vec![(self.position, self.turns)], Solver::new(self.attacker()));
        while let Some(&(position, turns)) = line.last()
            && let Some(&best) = self.winning_moves(&position, turns).first()
        {
            let reply = self.answer(&position, best, turns).reply;
            let next = reply.into_iter().fold(position.after(best), |now, each| now.after(each));
            line.push((next, solver.turns_after(&position, best, turns).unwrap_or(0)));
        }
        line
    }
}

impl<G: Playable> Display for Puzzle<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}\t{}", self.turns, self.position, joined(&self.solutions, " "), self.series)?;
        self.pages.iter().try_for_each(|page| write!(f, "\t{page}"))
    }
}

#[cfg(test)]
mod tests;
