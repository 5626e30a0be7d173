//! The names that records give to layouts. A name is matched whole, since one more word may mean another board.

use super::words::fold;
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart};

/// Every name of every layout, sorted by its [`key`].
#[derive(Debug)]
pub struct LayoutNames(Vec<(String, NamedStart)>);

impl LayoutNames {
    pub fn of_all_games() -> LayoutNames {
        let mut names: Vec<(String, NamedStart)> = Vec::new();
        for layout in NamedStart::all() {
            for key in layout.names().map(|name| key(fold(name).split(' '))) {
                if let Err(place) = names.binary_search_by(|(known, _)| known.cmp(&key)) {
                    names.insert(place, (key, layout));
                }
            }
        }
        LayoutNames(names)
    }

    /// The layout that `text` names, with nothing else of substance.
    pub fn named(&self, text: &str) -> Option<NamedStart> {
        self.get(text).or_else(|| self.of_words(&fold(text).split(' ').collect::<Vec<_>>()))
    }

    /// As [`LayoutNames::named`], for folded words.
    pub fn of_words(&self, words: &[&str]) -> Option<NamedStart> {
        let whole = |words: &[&str]| self.get(&key(words.iter().copied()));
        whole(words)
            .or_else(|| Some(substance(words)).filter(|kept| kept.len() < words.len()).and_then(whole))
    }

    fn get(&self, key: &str) -> Option<NamedStart> {
        self.keys_from(key).next().filter(|(known, _)| known == key).map(|&(_, layout)| layout)
    }

    /// The layout with the longest name that these folded words open with, and how many words that has.
    pub fn opening(&self, words: &[&str]) -> Option<(NamedStart, usize)> {
        let (mut found, mut key) = (None, String::new());
        for (word, count) in words.iter().zip(1..) {
            key.push_str(word);
            match self.keys_from(&key).next() {
                Some((known, layout)) if *known == key => found = Some((*layout, count)),
                Some((known, _)) if known.starts_with(&key) => {}
                _ => break,
            }
        }
        found
    }

    /// In their order, from the first that does not come before `key`.
    pub fn keys_from(&self, key: &str) -> impl Iterator<Item = &(String, NamedStart)> + use<'_> {
        self.0[self.0.partition_point(|(known, _)| known.bytes().lt(key.bytes()))..].iter()
    }
}

/// Folded words without their articles and spaces: "le mur" is `mur`, and "Fuji Yama" is `fujiyama`.
fn key<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.filter(|word| !is_an_article(word)).collect()
}

pub fn is_an_article(word: &str) -> bool {
    matches!(word, "a" | "an" | "the" | "l" | "le" | "la" | "les")
}

/// Whether a folded word announces a layout.
#[rustfmt::skip]
pub fn is_a_noun(word: &str) -> bool {
    matches!(word, "layout" | "variant" | "variante" | "position" | "setup" | "opening" | "ouverture" | "start"
        | "depart" | "disposition")
}

#[rustfmt::skip]
pub fn is_a_word_for_a_game(word: &str) -> bool {
    matches!(word, "game" | "games" | "partie" | "parties" | "round" | "ronde" | "manche" | "match")
}

/// Folded words without those at their ends that add nothing to a name, as in "Game 2 on the Star layout".
pub fn substance<'a, 'b>(mut words: &'a [&'b str]) -> &'a [&'b str] {
    #[rustfmt::skip]
    let is_a_filler = |word: &str| {
        matches!(word, "of" | "on" | "in" | "from" | "with" | "de" | "du" | "en" | "d" | "sur" | "avec" | "une" | "my"
            | "ma" | "starting" | "initiale" | "tournament" | "tournoi")
            || is_an_article(word) || is_a_noun(word) || is_a_word_for_a_game(word) || GameKind::named(word).is_some()
    };
    let is_a_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    loop {
        words = match words {
            [first, rest @ ..] if is_a_filler(first) || is_a_number(first) => rest,
            // "Snakes variant" is another board than "Snakes", and "Star 2" may be another than "Star".
            [rest @ .., last] if is_a_filler(last) && !last.starts_with("variant") => rest,
            [rest @ .., last] if is_a_number(last) && last.len() == "1994".len() => rest,
            [rest @ .., noun, last] if is_a_word_for_a_game(noun) && is_a_number(last) => rest,
            _ => return words,
        };
    }
}
