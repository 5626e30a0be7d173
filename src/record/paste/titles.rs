//! The layouts that titles, sentences and tags name.

use super::markup::split_plain_tag;
use super::typos::is_one_slip_from;
use crate::prelude::*;
use crate::record::error::excerpt;
use crate::record::layouts::{LayoutNames, is_a_noun, is_a_word_for_a_game, is_an_article, substance};
use crate::record::words::fold;
use crate::rules::NamedStart;

/// A shorter name is an ordinary word, or a slip away from one.
const SHORTEST_TELLING_NAME: usize = 8;

/// A layout of ours, or the name of one that we do not have.
pub type NamedLayout = Result<NamedStart, String>;

/// The layouts that a text names.
#[derive(Default)]
pub struct Naming {
    pub layouts: Vec<NamedLayout>,
    /// Whether they stand alone between punctuation, and not in a sentence.
    pub is_set_apart: bool,
}

/// In a sentence, a name counts only where it can mean nothing else. `6-9` is a layout only in a tag.
pub fn layouts_in(text: &str, names: &LayoutNames) -> Naming {
    let is_punctuation = |c: char| !c.is_alphanumeric() && ",;:.!?=|/()[]<>\t–—\"“”„‘«»".contains(c);
    let (mut set_apart, mut in_sentences) = (Vec::new(), Vec::new());
    // A name may have punctuation inside it, as "Snakes (variante)" has.
    let whole = (text.len() < 64 && text.contains(is_punctuation)).then_some(text);
    let clauses = whole.into_iter().chain(text.split(is_punctuation).flat_map(|clause| clause.split(" - ")));
    for clause in clauses.filter(|clause| clause.len() > 2 && clause.contains(char::is_alphabetic)) {
        let folded = fold(clause);
        let words: Vec<&str> = folded.split(' ').filter(|word| !is_an_article(word)).collect();
        match names.of_words(&words) {
            Some(layout) if Some(clause) == whole => {
                return Naming { layouts: vec![Ok(layout)], is_set_apart: true };
            }
            Some(layout) => set_apart.push(Ok(layout)),
            None if is_nearly_a_name(substance(&words), names) => set_apart.push(Err(excerpt(clause))),
            None if Some(clause) == whole => {}
            None => in_sentences.extend(in_sentence(clause, &words, names)),
        }
    }
    if set_apart.is_empty() && in_sentences.is_empty() {
        set_apart.extend(announced(text));
    }
    let is_set_apart = !set_apart.is_empty();
    Naming { layouts: if is_set_apart { set_apart } else { in_sentences }, is_set_apart }
}

/// The name in `Starting position: pagoda`.
fn announced(text: &str) -> Option<NamedLayout> {
    let (tag, name) = split_plain_tag(text)?;
    let is_a_start = matches!(tag, "Position" | "SetUp" | "Variant") && name.contains(char::is_alphabetic);
    is_a_start.then(|| Err(excerpt(name)))
}

/// There are more daisies and more variants than we have. Daisy and Marguerite are first names too.
fn is_nearly_a_name(words: &[&str], names: &LayoutNames) -> bool {
    match *words {
        [first, "daisy"] => !is_ordinary(first),
        ["marguerite", adjective] => adjective.ends_with('e'),
        [ref name @ .., last] if last.starts_with("variant") || last.parse::<u8>().is_ok() => {
            names.of_words(name).is_some()
        }
        _ => {
            let typed = words.concat();
            let is_near = |known: &str| {
                let is_alike = known.len() >= SHORTEST_TELLING_NAME && known.len().abs_diff(typed.len()) <= 1;
                is_alike && is_one_slip_from(&typed, known)
            };
            typed.len() >= SHORTEST_TELLING_NAME && names.keys_from("").any(|(known, _)| is_near(known))
        }
    }
}

/// Of names that begin alike, the longest counts. One with a single word more may be another layout's.
fn in_sentence(clause: &str, words: &[&str], names: &LayoutNames) -> Vec<NamedLayout> {
    let (mut layouts, mut start, kept) = (Vec::new(), 0, substance(words));
    while let Some(&word) = words.get(start) {
        let found = names.opening(&words[start..]);
        let end = start + found.map_or(1, |(_, length)| length);
        let (before, after) = (words[..start].last().unwrap_or(&""), words.get(end).unwrap_or(&""));
        let is_announced = is_a_noun(before) || is_a_noun(after);
        if let Some((layout, length)) = found {
            let name = words[start..end].concat();
            let is_longer = kept.len() == length + 1 && !kept.iter().any(|word| is_ordinary(word));
            if name.len() >= SHORTEST_TELLING_NAME && !is_ordinary(&name) || is_announced && name != "69" {
                let is_ours = !is_longer && !after.starts_with("variant");
                layouts.push(if is_ours { Ok(layout) } else { Err(excerpt(clause)) });
            }
        } else if is_announced {
            // "German setup" and "position belge" name daisies.
            layouts
                .extend(names.of_words(&[word, "daisy"]).or(names.of_words(&["marguerite", word])).map(Ok));
        }
        start = end;
    }
    layouts
}

/// Whether `line` is a word or two, and none that titles and letters usually have.
pub fn is_a_bare_name(line: &str) -> bool {
    let is_in_a_name = |c: char| c.is_alphabetic() || !c.is_ascii() || " -_'#*=\"([".contains(c);
    if line.len() >= 64 || !line.chars().all(is_in_a_name) || line.contains(" - ") {
        return false;
    }
    let folded = fold(line);
    let is_a_link = |word: &str| is_an_article(word) || matches!(word, "de" | "du" | "d" | "of");
    let words: Vec<&str> = folded.split(' ').filter(|word| !is_a_link(word)).collect();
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
        word.starts_with(|c: char| c.is_ascii_digit())
            || matches!(word, "first" | "second" | "third" | "one" | "two" | "three")
            || matches!(word, "premiere" | "deuxieme" | "seconde" | "troisieme")
    };
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    is_a_word_for_a_game(first) && is_a_count(second) || is_a_word_for_a_game(second) && is_a_count(first)
}
