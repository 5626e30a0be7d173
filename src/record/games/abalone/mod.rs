//! Abalone's records: APGN, PlayStrategy's export, and the notations of its blogs and programs.

mod compact;
mod fen;
mod nacre;
mod playstrategy;

use crate::prelude::*;
use crate::record::dialect::{Dialect, FoundPosition, MoveNotation};
use crate::record::error::MoveFault;
use crate::record::transcript::Transcript;
use crate::rules::abalone::{Abalone, Move};
use crate::rules::{AnyMove, AnyPosition, Game, GameKind, MoveError, NamedStart};

/// APGN has no tag for it: its games all end at six marbles.
const APGN_WIN: u8 = 6;

const NOTATIONS: [MoveNotation; 5] = [
    MoveNotation {
        name: "Aba-Pro",
        asked_as: Some("abapro"),
        is_guessed: true,
        is_of_the_rules: true,
        parse: |position, text| parse(Abalone::parse_move, position, text),
    },
    MoveNotation {
        name: "Nacre",
        asked_as: Some("nacre"),
        is_guessed: true,
        is_of_the_rules: false,
        parse: |position, text| parse(nacre::parse_move, position, text),
    },
    MoveNotation {
        name: "PlayStrategy",
        asked_as: None,
        is_guessed: true,
        is_of_the_rules: false,
        parse: |position, text| parse(playstrategy::parse_exact_move, position, text),
    },
    MoveNotation {
        name: "PlayStrategy",
        asked_as: Some("playstrategy"),
        is_guessed: false,
        is_of_the_rules: false,
        parse: |position, text| parse(playstrategy::parse_move, position, text),
    },
    MoveNotation {
        name: "early PlayStrategy",
        asked_as: Some("playstrategy"),
        is_guessed: false,
        is_of_the_rules: false,
        parse: |position, text| parse(playstrategy::parse_early_move, position, text),
    },
];

fn parse(
    parse: fn(&Abalone, &str) -> Result<Move, MoveError>,
    position: &AnyPosition,
    text: &str,
) -> Result<AnyMove, MoveFault> {
    Ok(AnyMove::of::<Abalone>(parse(position.typed(), text)?))
}

pub struct AbaloneDialect;

impl Dialect for AbaloneDialect {
    fn game(&self) -> GameKind {
        GameKind::Abalone
    }

    fn counts_turns(&self) -> bool {
        false
    }

    fn notations(&self) -> &'static [MoveNotation] {
        &NOTATIONS
    }

    /// Two cells open a game of YINSH too, if it starts from a position.
    fn opens_with(&self, _word: &str) -> bool {
        false
    }

    fn start_tags(&self, position: &str, win: u8) -> Vec<(&'static str, String)> {
        let named =
            NamedStart::of(self.game()).find(|layout| layout.text == position).and_then(NamedStart::variant);
        let mut tags = Vec::from_iter(named.map(|name| ("Variant", name.to_owned())));
        tags.push(("Notation", NOTATIONS[0].name.to_owned()));
        // Programs differ on the rarer layouts, so those are spelled out too.
        if !matches!(named, Some("standard" | "belgian")) {
            tags.extend([("SetUp", "1".to_owned()), ("Position", fen::apgn_position(position))]);
        }
        tags.extend((win != APGN_WIN).then(|| ("Win", win.to_string())));
        tags
    }

    fn line_names(&self) -> &'static [&'static str] {
        &["i5", "h4", "g3", "f2", "e1", "d1", "c1", "b1", "a1"]
    }

    fn modern_win(&self) -> Option<u8> {
        Some(APGN_WIN)
    }

    fn has_layouts(&self) -> bool {
        true
    }

    fn adopt(&self, written: &mut Transcript) {
        playstrategy::adopt(written);
    }

    fn find_position(&self, text: &str) -> Option<FoundPosition> {
        compact::find(text)
    }

    fn translate_position(&self, text: &str) -> Option<String> {
        if text.contains('/') { fen::translate(text) } else { compact::translate(text) }
    }
}
