//! Reading a game that is a list of moves, with or without tags above it.

use super::error::excerpt;
use super::result::WrittenResult;
use super::tags::{MAX_TAGS, Tags};
use super::tokens::{Token, Tokens, unescape};
use super::words::{is_yinsh_move, looks_like_a_move, push_yinsh_plies};
use super::{DefaultStart, Fault, MAX_PLIES, Record, position, variant};
use crate::prelude::*;
use crate::rules::GameKind;

/// APGN has no tag for it: its games all end at six marbles.
pub(super) const APGN_WIN: u8 = 6;

/// A game cut into its parts, not yet understood.
#[derive(Default)]
pub(super) struct Parts<'a> {
    tags: Vec<(&'a str, &'a str)>,
    position: Option<&'a str>,
    words: Vec<&'a str>,
    score: Option<WrittenResult>,
}

/// Cuts the first game off `text`, and returns it with the text after it.
pub(super) fn cut(text: &str) -> Result<Option<(Parts<'_>, &str)>, Fault> {
    let mut tokens = Tokens { rest: text };
    let mut parts = Parts::default();
    loop {
        let before = tokens.rest;
        match tokens.next(parts.tags.is_empty() && parts.words.is_empty())? {
            None => return Ok(parts.is_a_game().then_some((parts, ""))),
            Some(Token::Tag { name, value }) => {
                let starts_again =
                    parts.tags.first().is_some_and(|(first, _)| first.eq_ignore_ascii_case(name));
                if parts.is_a_game() && (starts_again || !parts.words.is_empty()) && !parts.is_a_title() {
                    return Ok(Some((parts, before)));
                }
                parts.words.clear();
                parts.tags.push((name, value));
            }
            Some(Token::Position(line)) => parts.position = Some(line),
            Some(Token::Word(word)) => parts.words.push(word),
            Some(Token::Score(score)) => {
                return Ok(Some((Parts { score: Some(score), ..parts }, tokens.rest)));
            }
        }
        // A YINSH removal may be typed as several words.
        if parts.words.len() > MAX_PLIES + 32 {
            return Err(Fault::TooManyPlies);
        }
        if parts.tags.len() > MAX_TAGS {
            return Err(Fault::TooManyTags);
        }
    }
}

impl Parts<'_> {
    fn is_a_game(&self) -> bool {
        !self.tags.is_empty() || !self.words.is_empty() || self.position.is_some()
    }

    /// Whether words above the first tag are prose after all, such as `A1 club, 2016`.
    fn is_a_title(&self) -> bool {
        self.tags.is_empty()
            && 2 * self.words.iter().filter(|word| looks_like_a_move(word)).count() <= self.words.len()
    }

    pub fn record(&self, index: usize, default: &DefaultStart) -> Result<Record, Fault> {
        let mut tags = Tags::default();
        self.tags.iter().try_for_each(|(name, value)| tags.add(name, &unescape(value)))?;
        let given = tags.get("Position").or(tags.get("FEN")).or(self.position);
        let game = self.game(&tags, given, default)?;
        let named = tags.get("Variant").filter(|_| game == GameKind::Abalone);
        let default = Some(default).filter(|default| default.game.is_none_or(|wanted| wanted == game));
        let position = match (given, named) {
            (Some(text), _) => Some(text.to_owned()),
            (None, Some(name)) => {
                Some(variant::layout(name).ok_or(Fault::Variant(excerpt(name)))?.text().to_owned())
            }
            (None, None) => default.and_then(|default| default.position.clone()),
        };
        let is_apgn = game == GameKind::Abalone && !tags.is_empty();
        let is_blitz = game == GameKind::Yinsh && tags.get("Variant").is_some_and(variant::is_blitz);
        let win = value_of(&tags, "Win", |text| text.parse().ok())?
            .or(is_blitz.then_some(1))
            .or(named.map(|_| APGN_WIN))
            .or(default.and_then(|default| default.win))
            .or(is_apgn.then_some(APGN_WIN));
        let is_nacre = game == GameKind::Abalone && value_of(&tags, "Notation", names_nacre)? == Some(true);
        let declared = crate::rules::with_game!(game, G => self.score(&tags)?.outcome::<G>());
        Ok(Record { game, index, declared, tags, position, win, is_nacre, moves: self.plies(game) })
    }

    /// By the first of these that tells: the tags, the position, the options, the first move.
    fn game(&self, tags: &Tags, given: Option<&str>, default: &DefaultStart) -> Result<GameKind, Fault> {
        if let Some(name) = tags.get("Game").filter(|name| !name.starts_with(|c: char| c.is_ascii_digit())) {
            return GameKind::named(name).ok_or(Fault::OtherGame(excerpt(name)));
        }
        let says_abalone = tags.get("Notation").and_then(names_nacre).is_some();
        let opens_as_yinsh = self.words.first().is_some_and(|word| is_yinsh_move(word));
        Ok((says_abalone.then_some(GameKind::Abalone))
            .or(given.map(position::game_of))
            .or(default.game.filter(|_| tags.is_empty()))
            .or(opens_as_yinsh.then_some(GameKind::Yinsh))
            .or(tags.get("Variant").and_then(variant::layout).map(|_| GameKind::Abalone))
            .or(default.game)
            .or(default.position.as_deref().map(position::game_of))
            .unwrap_or_default())
    }

    fn score(&self, tags: &Tags) -> Result<WrittenResult, Fault> {
        match (tags.get("Result").and_then(WrittenResult::read), self.score) {
            (Some(above), Some(below)) if above != below => Err(Fault::TwoResults),
            (above, below) => Ok(above.or(below).unwrap_or(WrittenResult::Unknown)),
        }
    }

    fn plies(&self, game: GameKind) -> Vec<String> {
        let mut plies = Vec::with_capacity(self.words.len());
        for &word in &self.words {
            match game {
                GameKind::Abalone => plies.push(word.to_owned()),
                GameKind::Yinsh => push_yinsh_plies(word, &mut plies),
            }
        }
        plies
    }
}

fn value_of<T>(tags: &Tags, name: &'static str, read: fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
    tags.get(name).map(|value| read(value).ok_or(Fault::TagValue { name, value: excerpt(value) })).transpose()
}

/// Which of Abalone's two notations this names, if either.
fn names_nacre(notation: &str) -> Option<bool> {
    match notation.replace(|c: char| !c.is_alphabetic(), "").to_ascii_lowercase().as_str() {
        "abapro" => Some(false),
        "nacre" => Some(true),
        _ => None,
    }
}
