//! The layouts that titles, sentences and tags name.

use super::typos::is_one_slip_from;
use crate::prelude::*;
use crate::record::error::excerpt;
use crate::record::layouts::{LayoutNames, is_a_noun, is_a_word_for_a_game, is_an_article, substance};
use crate::record::words::{fold, is_quote};
use crate::rules::NamedStart;

/// A shorter name is an ordinary word, or a slip away from one.
const SHORTEST_TELLING_NAME: usize = 8;

/// A layout of ours, or the name of one that we do not have.
pub type NamedLayout = Result<NamedStart, String>;

/// The layouts that stand alone between punctuation, and those whose names can mean nothing else where they
/// stand. `6-9` is a layout only in a tag.
pub fn layouts_in(text: &str, names: &LayoutNames) -> [Vec<NamedLayout>; 2] {
    let (mut set_apart, mut in_sentences) = (Vec::new(), Vec::new());
    let is_punctuation = |c: char| {
        !c.is_alphanumeric() && (",;:.!?=|/()[]<>\t–—".contains(c) || is_quote(c) && c != '\'' && c != '’')
    };
    let clauses = text.split(is_punctuation).flat_map(|clause| clause.split(" - "));
    let whole = (text.len() < 64 && text.contains(is_punctuation)).then_some(text);
    for clause in whole
        .into_iter()
        .chain(clauses)
        .filter(|clause| clause.len() > 3 || clause.eq_ignore_ascii_case("mur"))
    {
        let folded = fold(clause);
        let words: Vec<&str> = folded.split(' ').filter(|word| !is_an_article(word)).collect();
        match names.of_words(&words).filter(|_| clause.contains(char::is_alphabetic)) {
            Some(layout) if Some(clause) == whole => return [vec![Ok(layout)], Vec::new()],
            Some(layout) => set_apart.push(Ok(layout)),
            None if is_nearly_a_name(substance(&words), names) => set_apart.push(Err(excerpt(clause))),
            None if Some(clause) != whole => in_sentences
                .extend(in_sentence(&words, names).map(|layout| layout.ok_or_else(|| excerpt(clause)))),
            None => {}
        }
    }
    [set_apart, in_sentences]
}

/// There are more daisies and more variants than we have. Daisy and Marguerite are first names too.
fn is_nearly_a_name(words: &[&str], names: &LayoutNames) -> bool {
    let is_long = |name: &str| name.len() >= SHORTEST_TELLING_NAME;
    match *words {
        [first, "daisy"] => !is_ordinary(first),
        ["marguerite", adjective] => adjective.ends_with('e'),
        [ref name @ .., last] if last.starts_with("variant") || last.parse::<u8>().is_ok() => {
            names.of_words(name).is_some()
        }
        _ => {
            let typed = if words.len() <= 4 { words.concat() } else { String::new() };
            is_long(&typed)
                && names.keys_from("").any(|(known, _)| {
                    known.len().abs_diff(typed.len()) <= 1
                        && is_long(known)
                        && is_one_slip_from(&typed, known)
                })
        }
    }
}

/// Of names that begin alike, the longest counts. One with a single word more may be another layout's.
fn in_sentence<'a>(
    words: &'a [&str],
    names: &'a LayoutNames,
) -> impl Iterator<Item = Option<NamedStart>> + 'a {
    let (mut end, kept) = (0, substance(words));
    (0..words.len()).filter_map(move |index| {
        let is_announced = |length: usize| {
            [index.wrapping_sub(1), index + length]
                .iter()
                .any(|&at| words.get(at).is_some_and(|word| is_a_noun(word)))
        };
        // "German setup" and "position belge" name daisies.
        let daisy = || {
            names.of_words(&[words[index], "daisy"]).or_else(|| names.of_words(&["marguerite", words[index]]))
        };
        let Some((layout, length)) = names.opening(&words[index..]).filter(|_| index >= end) else {
            return (index >= end && is_announced(1)).then(daisy).flatten().map(Some);
        };
        end = index + length;
        let name = words[index..end].concat();
        let is_telling = name.len() >= SHORTEST_TELLING_NAME && !is_ordinary(&name)
            || is_announced(length) && name != "69";
        let is_longer = kept.len() == length + 1 && !kept.iter().any(|word| is_ordinary(word))
            || words.get(end).is_some_and(|word| word.starts_with("variant"));
        is_telling.then_some((!is_longer).then_some(layout))
    })
}

/// Whether `line` is a word or two, and none that titles and letters usually have.
pub fn is_a_bare_name(line: &str) -> bool {
    let is_in_a_name = |c: char| c.is_alphabetic() || !c.is_ascii() || " -_'#*=\"([".contains(c);
    let folded = if line.len() < 64 && line.chars().all(is_in_a_name) && !line.contains(" - ") {
        fold(line)
    } else {
        return false;
    };
    let words: Vec<&str> = folded
        .split(' ')
        .filter(|word| !is_an_article(word) && !["de", "du", "d", "of"].contains(word))
        .collect();
    matches!(substance(&words), [name] | [_, name] if name.len() > 2)
        && !words.iter().any(|word| is_ordinary(word) || is_a_word_for_a_game(word))
}

/// Whether a folded word shows that a title is no layout's name, or has a sense of its own in a sentence.
#[rustfmt::skip]
fn is_ordinary(word: &str) -> bool {
    matches!(word, "hi" | "hello" | "dear" | "thanks" | "cheers" | "regards" | "bonjour" | "bonsoir" | "salut"
        | "merci" | "cordialement" | "vs" | "against" | "contre" | "by" | "par" | "club" | "final" | "finale"
        | "championship" | "championnat" | "cup" | "coupe" | "tournament" | "tournoi" | "friendly" | "amicale"
        | "rematch" | "revanche" | "title" | "titre" | "notes" | "analysis" | "analyse" | "example" | "exemple"
        | "test" | "code" | "move" | "moves" | "coup" | "coups" | "black" | "white" | "noirs" | "blancs"
        | "diagram" | "fin" | "end" | "wins"
        | "standard" | "classique" | "classical" | "domination" | "facetoface" | "faceface"
        | "alliances" | "clearing" | "fracture" | "infiltration" | "intimidation" | "serpents")
}

/// "Game 2", "Partie n° 3", "Second game".
pub fn is_a_games_title(line: &str) -> bool {
    let folded = fold(&line[..line.floor_char_boundary(32)]);
    let mut words = folded.split(' ').filter(|word| !matches!(*word, "n" | "no"));
    let is_a_count = |word: &str| {
        let ordinals = "first second third premiere deuxieme seconde troisieme one two three";
        word.starts_with(|c: char| c.is_ascii_digit()) || ordinals.split(' ').any(|ordinal| ordinal == word)
    };
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    is_a_word_for_a_game(first) && is_a_count(second) || is_a_word_for_a_game(second) && is_a_count(first)
}
