//! How much of a stretch is moves, and how much is prose. What stands in round brackets is neither.

use super::token::{MoveNumber, Token, TokenKind};

#[derive(Clone, Copy, Default)]
pub struct Survey {
    pub moves: usize,
    pub words: usize,
    /// The moves that come before any word.
    pub leading_moves: usize,
    /// Whether one is longer than a lone cell, which many a name looks like.
    pub has_long_move: bool,
    /// The number that stands before any move or word.
    pub number: Option<MoveNumber>,
}

impl Survey {
    pub fn of(tokens: &[Token]) -> Survey {
        let (mut survey, mut depth) = (Survey::default(), 0_usize);
        for token in tokens {
            match token.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                TokenKind::Word => survey.words += 1,
                TokenKind::Move(_) | TokenKind::MistypedMove => {
                    survey.moves += 1;
                    survey.leading_moves += usize::from(survey.words == 0);
                    survey.has_long_move |= token.text.len() > 3 && token.kind != TokenKind::Move(0);
                }
                _ if survey.moves + survey.words == 0 => survey.number = survey.number.or(token.number()),
                _ => {}
            }
        }
        survey
    }

    pub fn is_only_moves(&self) -> bool {
        self.words == 0 && self.moves > 0
    }
}
