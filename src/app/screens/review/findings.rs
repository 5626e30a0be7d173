//! What a review of the player's own game adds to their progress.

use super::Review;
use crate::app::context::Context;
use crate::engine::reason::Theme;
use crate::engine::{Class, Judgement, accuracy};
use crate::sheet::Scoresheet;
use crate::store::profile::{OwnPuzzle, ReviewedGame};

/// It was played here against the computer, and is no side line of the game on the board.
pub fn is_players_game(sheet: &Scoresheet, context: &Context) -> bool {
    let is_the_game = sheet.history().moves().eq(context.game().sheet().history().moves());
    is_the_game && sheet.local_human().is_some()
}

impl Review {
    /// A write is slow on a floppy, so this is done only when the review is whole, or is left.
    pub(super) fn keep_findings(&mut self, context: &mut Context) {
        if !self.is_players_game || self.kept == self.judgements.len() {
            return;
        }
        self.kept = self.judgements.len();
        let today = context.view().today();
        let mistakes = self.own_moves().filter_map(|judgement| OwnPuzzle::of(judgement, today)).collect();
        let whole = self.figures().filter(|_| self.judging.is_finished());
        context.library.note_review(&self.sheet, mistakes, whole);
    }

    fn figures(&self) -> Option<ReviewedGame> {
        // Inaccuracies are so many that they would drown the rest, so they count only where there is no worse.
        let least = self.own_moves().map(Judgement::class).max()?.min(Class::Mistake);
        let counted = || self.own_moves().filter(|each| each.class() >= least).filter_map(|each| each.fault);
        let count = |theme: Theme| counted().filter(|fault| fault.theme() == theme).count() as u16;
        Some(ReviewedGame {
            origin: self.sheet.identity.origin.0,
            date: self.sheet.played_at.unwrap_or_default(),
            accuracy: accuracy(self.own_moves())?,
            mistakes: Theme::ALL.map(count),
        })
    }
}
