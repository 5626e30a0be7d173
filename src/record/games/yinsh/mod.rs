//! YINSH's records: its official notation, Boardspace's SGF and Board Game Arena's log.

mod board_game_arena;
mod boardspace;
mod official;
mod sgf;

pub use board_game_arena::BoardGameArena;
pub use boardspace::Boardspace;

use crate::prelude::*;
use crate::record::dialect::{Dialect, MoveNotation};
use crate::record::transcript::Step;
use crate::record::words::{cells, is_cross};
use crate::rules::{Game, GameKind, Yinsh};

const OFFICIAL: MoveNotation = MoveNotation {
    name: "Official",
    asked_as: None,
    is_guessed: true,
    is_of_the_rules: true,
    parse: official::parse_move,
};

pub struct YinshDialect;

impl Dialect for YinshDialect {
    fn game(&self) -> GameKind {
        GameKind::Yinsh
    }

    fn counts_turns(&self) -> bool {
        true
    }

    fn notations(&self) -> &'static [MoveNotation] {
        &[OFFICIAL]
    }

    fn opens_with(&self, word: &str) -> bool {
        match cells(word) {
            Some(1) => true,
            Some(2) => word.starts_with(is_cross),
            Some(_) => word.contains(is_cross),
            None => false,
        }
    }

    fn start_tags(&self, position: &str, win: u8) -> Vec<(&'static str, String)> {
        let mut tags = vec![("Notation", OFFICIAL.name.to_owned()), ("Game", "YINSH".to_owned())];
        if position == Yinsh::START {
            tags.push(("Variant", "standard".to_owned()));
        } else {
            tags.extend([("SetUp", "1".to_owned()), ("Position", position.to_owned())]);
        }
        tags.extend((win != Yinsh::DEFAULT_WIN).then(|| ("Win", win.to_string())));
        tags
    }

    fn line_names(&self) -> &'static [&'static str] {
        &["a2", "b1", "c1", "d1", "e1", "f2", "g2", "h3", "i4", "j5", "k7"]
    }

    fn variant_win(&self, variant: &str) -> Option<u8> {
        variant.to_ascii_lowercase().contains("blitz").then_some(1)
    }

    fn prepare(&self, steps: &mut Vec<Step>) {
        official::prepare(steps);
    }
}
