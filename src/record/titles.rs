//! The layouts and positions that titles, sentences and tags hold.

use super::dialect::{Dialect, Dialects, FoundPosition, LayoutAlias};
use super::error::excerpt;
use super::words::{fold, is_blank, is_line_end, is_one_slip_from, is_quote, is_separator, offset, window};
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart};

/// Folded words that stand beside a layout's name in a title, and add nothing to it.
const FILLERS: &str = "a an the of on in from with de du en la le les l d sur avec une game games partie parties \
    layout variant variante position setup opening ouverture start starting depart disposition initiale";
const LAYOUT_NOUNS: &str =
    "layout variant variante position setup opening ouverture start depart disposition";
/// A shorter one is a slip away from too many ordinary words.
const SHORTEST_MISSPELT_NAME: usize = 6;
/// Fewer than any board has, so that a position with a slip in it is still seen.
const SLASHES_IN_A_POSITION: usize = 3;
const SHORTEST_POSITION_BYTES: usize = 10;
/// The side to move and the counters, in the notation that has most.
const FIELDS_AFTER_A_BOARD: usize = 5;

/// A layout of ours, or the name of one that we do not have.
pub type NamedLayout = Result<NamedStart, String>;

fn layout_of(alias: &LayoutAlias, name: &str) -> NamedLayout {
    alias.ours.and_then(NamedStart::named).ok_or_else(|| excerpt(name))
}

/// The layout that `name` names, with nothing else of substance.
pub fn layout_named(name: &str, dialect: &dyn Dialect) -> Option<NamedLayout> {
    let folded = fold(name);
    let is_filler =
        |word: &str| word.parse::<u32>().is_ok() || is_in(FILLERS, word) || GameKind::named(word).is_some();
    let alias = |spoken: &str| dialect.layout_aliases().iter().find(|alias| alias.spoken == spoken);
    if let Some(alias) = alias(&folded) {
        return Some(layout_of(alias, name));
    }
    let words: Vec<&str> = folded.split(' ').filter(|word| !is_filler(word)).collect();
    let spoken = words.join(" ");
    let is_misspelt = || {
        let mut aliases =
            dialect.layout_aliases().iter().filter(|alias| alias.spoken.len() >= SHORTEST_MISSPELT_NAME);
        aliases
            .any(|alias| is_one_slip_from(&spoken, alias.spoken) || is_one_slip_from(&folded, alias.spoken))
    };
    match alias(&spoken) {
        Some(alias) => Some(layout_of(alias, name)),
        None => (dialect.sounds_like_a_layout(&words) || is_misspelt()).then(|| Err(excerpt(name))),
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// The layouts that stand alone between the punctuation of `text`.
pub fn layouts_set_apart(text: &str, dialect: &dyn Dialect) -> Vec<NamedLayout> {
    let clauses = text.split(|c| ",;:.!?=|/()[]<>\t–—".contains(c) || is_quote(c) && c != '\'' && c != '’');
    let clauses = clauses.flat_map(|clause| clause.split(" - ")).filter(|clause| clause.len() > 2);
    clauses.filter_map(|clause| layout_named(clause, dialect)).collect()
}

/// Those, or else the ones whose names can mean nothing else.
pub fn layouts_in(text: &str, dialect: &dyn Dialect) -> Vec<NamedLayout> {
    if dialect.layout_aliases().is_empty() {
        return Vec::new();
    }
    let apart = layouts_set_apart(text, dialect);
    if !apart.is_empty() {
        return apart;
    }
    let folded = fold(text);
    let named =
        dialect.layout_aliases().iter().filter(|alias| alias.is_distinctive && folded.contains(alias.spoken));
    let named: Vec<NamedLayout> = named.map(|alias| layout_of(alias, alias.spoken)).collect();
    if !named.is_empty() {
        return named;
    }
    let words: Vec<&str> = folded.split(' ').collect();
    words.windows(2).filter_map(|pair| layout_of_pair(pair[0], pair[1], dialect)).collect()
}

/// "Belgian setup" and "position belge" name a layout, and "belgian dasy" is meant for one.
fn layout_of_pair(first: &str, second: &str, dialect: &dyn Dialect) -> Option<NamedLayout> {
    let adjective =
        [(first, second), (second, first)].into_iter().find(|(_, noun)| is_in(LAYOUT_NOUNS, noun));
    let adjective = adjective.map(|(word, _)| word).filter(|word| !dialect.layout_families().contains(word));
    let pair = format!("{first} {second}");
    dialect.layout_aliases().iter().filter(|alias| alias.is_distinctive).find_map(|alias| {
        if alias.ours.is_some() && adjective.is_some_and(|word| is_in(alias.spoken, word)) {
            return Some(layout_of(alias, &pair));
        }
        is_one_slip_from(&pair, alias.spoken).then(|| Err(excerpt(&pair)))
    })
}

/// The first thing in `line` that is meant for a position, and where it begins.
pub fn position_in(line: &str, dialects: Dialects) -> Option<(usize, FoundPosition)> {
    let is_gap = |c| is_blank(c) || is_quote(c) || ":;=|`*([".contains(c);
    line.split(is_gap).filter(|word| !word.is_empty()).find_map(|word| {
        let at = offset(line, word);
        Some((at, position_at(&line[at..], dialects)?))
    })
}

/// The position that `text` opens with, or something that is meant for one.
pub fn position_at(text: &str, dialects: Dialects) -> Option<FoundPosition> {
    let text = window(text);
    let first_word =
        text.bytes().take_while(|byte| !byte.is_ascii_whitespace()).take(SHORTEST_POSITION_BYTES);
    if first_word.count() < SHORTEST_POSITION_BYTES {
        return None;
    }
    board_with_fields(text).or_else(|| dialects.iter().find_map(|each| each.find_position(text)))
}

fn board_with_fields(text: &str) -> Option<FoundPosition> {
    let mut words = text.split(is_line_end).next()?.split(|c| is_separator(c) || "*)]".contains(c));
    let board = words.next().filter(|board| is_a_board(board))?;
    let is_field = |word: &&str| word.len() == 1 || word.bytes().all(|byte| byte.is_ascii_digit());
    let fields = words.filter(|word| !word.is_empty()).take(FIELDS_AFTER_A_BOARD).take_while(is_field);
    let last = fields.last().unwrap_or(board);
    Some(FoundPosition { length: offset(text, last) + last.len(), result: None })
}

fn is_a_board(word: &str) -> bool {
    let count = |is_counted: fn(char) -> bool| word.chars().filter(|&c| is_counted(c)).count();
    let is_an_address = word.starts_with("//") || word.contains("://");
    word.len() >= SHORTEST_POSITION_BYTES
        && !is_an_address
        && count(|c| c == '/') >= SLASHES_IN_A_POSITION
        && count(|c| !c.is_ascii_digit() && !"/-".contains(c)) > 0
        && 5 * count(|c| !c.is_ascii_digit() && !"/.…bwsBWSnNoOxX".contains(c)) <= word.len()
}
