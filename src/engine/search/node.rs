//! The search of one position.

use arrayvec::ArrayVec;

use super::order::Queue;
use super::table::{Bound, Entry};
use super::tuning::*;
use super::{MAX_PLY, REPETITION_PLIES, Searcher};
use crate::engine::Playable;
use crate::engine::thought::{WON, final_score};
use crate::rules::MoveList;
use crate::rules::isa::Isa;

/// Only scores strictly between the two need to be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl<G: Playable, I: Isa> Searcher<'_, G, I> {
    #[inline(always)]
    #[allow(clippy::too_many_arguments)]
    pub(super) fn search_move(
        &mut self,
        position: &G,
        next: &G,
        window: Window,
        depth: i32,
        _reduction: i32,
        ply: usize,
        first: bool,
    ) -> i32 {
        if !first {
            let score = self.descend(position, next, Window { beta: window.alpha + 1, ..window }, depth, ply);
            if score <= window.alpha || score >= window.beta {
                return score;
            }
        }
        self.descend(position, next, window, depth, ply)
    }

    #[inline(always)]
    fn descend(&mut self, position: &G, next: &G, window: Window, depth: i32, ply: usize) -> i32 {
        let same = next.mover() == position.mover();
        let window = if same { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        let score = self.isa.run(
            #[inline(always)]
            || self.search(next, window, depth, ply + 1),
        );
        if same { score } else { -score }
    }

    fn search(&mut self, position: &G, mut window: Window, depth: i32, ply: usize) -> i32 {
        self.lines[ply].clear();
        if !self.budget.pay() {
            return 0;
        }
        if let Some(score) = final_score(position, ply) {
            return score;
        }
        let owes = position.owes_action();
        let mut best = -WON;
        let mut moves = MoveList::new();
        if depth <= 0 && !owes || ply >= MAX_PLY {
            best = position.appraise(position.mover()) / 10;
            if best >= window.beta || ply >= MAX_PLY {
                return best;
            }
            window.alpha = window.alpha.max(best);
            position.generate_scoring(&mut moves);
            if moves.is_empty() {
                return best;
            }
        } else {
            position.generate(&mut moves);
        }
        let key = position.key();
        if G::REPEATS && self.path.iter().rev().take(REPETITION_PLIES).any(|&earlier| earlier == key) {
            return if position.mover() == self.task.game.position().mover() { -CONTEMPT } else { CONTEMPT };
        }
        let entry = self.task.table.probe(key, ply);
        if let Some(entry) = entry
            && window.beta - window.alpha == 1
            && entry.depth >= depth
            && entry.settles(window.beta)
        {
            return entry.score;
        }
        let mut hint = entry.map_or(0, |entry| entry.code);
        let mut queue = Queue::new();
        for &each in &moves {
            let code = G::code(each);
            queue.push(if code == hint {
                1 << 20
            } else {
                position.promise(each) + self.experience.merit(position.mover(), code)
            });
        }
        let (mut tried, mut bound) = (ArrayVec::<u16, 512>::new(), Bound::Upper);
        self.path.push(key);
        while let Some(place) = queue.pop() {
            let each = moves[place];
            let score = self.search_move(
                position,
                &position.after(each),
                window,
                depth - i32::from(!owes),
                0,
                ply,
                tried.is_empty(),
            );
            if self.budget.is_spent() {
                return 0;
            }
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, hint, bound) = (score, G::code(each), Bound::Exact);
                if score >= window.beta {
                    bound = Bound::Lower;
                    self.experience.learn(position.mover(), depth.max(0), hint, &tried);
                    break;
                }
                let (line, rest) = self.lines[ply..].split_at_mut(1);
                line[0].clear();
                line[0].push(each);
                line[0].extend(rest[0].iter().copied());
            }
            tried.push(G::code(each));
        }
        self.path.pop();
        self.task.table.store(key, ply, Entry { code: hint, score: best, depth, bound });
        best
    }
}
