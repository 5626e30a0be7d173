//! What people, forums and editors put around a text: quotes, bullets, fences, tags and drawings.

use super::typos::names_a_move;
use crate::record::tags::{self, is_in_a_name, known_name};
use crate::record::words::{first_line, is_dash, is_one_of, is_quote, is_separator, is_space, window};

pub const COMMENT_SIGNS: [char; 4] = ['#', '%', ';', '/'];
/// Of BBCode and HTML, and the tick of a list.
const TAGS: &str = "code quote pre tt b i u s em strong url img color size font center spoiler list li ol ul br p \
    div span blockquote * x";
const ORDINAL_ENDINGS: [&str; 9] = ["st", "nd", "rd", "th", "er", "re", "e", "ème", "eme"];
const LONGEST_LABEL_BYTES: usize = 10;
const LONGEST_TAG_NAME_BYTES: usize = 24;
const SHORTEST_DRAWN_LINE: usize = 5;

/// The length of the `[code]`, `[/quote]` or `<br>` that opens `text`.
pub fn tag_length(text: &str) -> Option<usize> {
    let (inside, _) = first_line(window(text.strip_prefix(['[', '<'])?)).split_once([']', '>'])?;
    // In `[b "x"]` and `[I think so]`, what follows the space is no attribute.
    let ends_name = |c| c == '=' || c == ':' || c == ' ' && inside.contains('=');
    let name = inside.trim_matches(['/', ' ']).split(ends_name).next()?;
    (inside == " " || TAGS.split_ascii_whitespace().any(|tag| tag.eq_ignore_ascii_case(name)))
        .then_some(inside.len() + 2)
}

/// `text` without the decorations that open its line.
pub fn undecorated(mut text: &str) -> &str {
    loop {
        let before = text.len();
        text = after_fence(text).unwrap_or(text);
        text = text.trim_start_matches(|c| c == '>' || is_separator(c) && !";`\n\r".contains(c));
        text = &text[tag_length(text).unwrap_or(0)..];
        text = after_bullet(text).unwrap_or(text);
        if text.len() == before {
            return text;
        }
    }
}

/// The name of a language may end the line.
fn after_fence(text: &str) -> Option<&str> {
    let fenced = text.strip_prefix('`').or(text.strip_prefix("~~~"))?.trim_start_matches(['`', '~']);
    let after_language = fenced.trim_start_matches(|c: char| c.is_ascii_lowercase());
    Some(if first_line(window(after_language)).trim().is_empty() { after_language } else { fenced })
}

/// A star is also the result of an unfinished game, which only a tag or a comment may follow on its line.
fn after_bullet(text: &str) -> Option<&str> {
    let is_a_bullet = |c| is_dash(c) || "*+•·◦▪‣●■►→✓".contains(c);
    let item = text.strip_prefix(is_a_bullet)?.strip_prefix(is_space)?.trim_start_matches(is_space);
    (tag_length(item).is_some() || item.starts_with(|c| !is_separator(c) && c != '[' && c != '{'))
        .then_some(item)
}

/// The `b)`, `IV.`, `1a.` or `2nd` that opens `text`, before a space.
pub fn label_of(text: &str) -> Option<&str> {
    let length = text.bytes().take(LONGEST_LABEL_BYTES).position(|byte| matches!(byte, b' ' | b'\t'))?;
    let label = &text[..length];
    let bare = label.trim_end_matches(['.', ')', ':']);
    let letters = bare.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_a_letter = matches!(letters.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let is_roman = !bare.is_empty() && bare.bytes().all(|byte| b"ivxlcIVXLC".contains(&byte));
    let is_ordinal = letters.len() < bare.len() && is_one_of(letters, &ORDINAL_ENDINGS);
    (is_ordinal || bare.len() < label.len() && (is_a_letter || is_roman)).then_some(label)
}

/// Whether the line that opens `text` is one of a drawn board, such as `. 2 2 . 1 1 .` or `I O O + @ @`.
pub fn is_drawn(text: &str) -> bool {
    if !text.chars().take(3).any(|c| c == ' ') {
        return false;
    }
    let line = first_line(window(text));
    let is_a_cell = |word: &&str| word.chars().count() == 1 && ".012bwBWnNxXoO+@#·●○".contains(word);
    // The line may have a name at each end.
    let mut words = line.split_whitespace().skip(1);
    let cells = words.by_ref().take_while(is_a_cell).count();
    let spells_a_move = || line.contains("b 1") || line.contains("b 2");
    1 + cells >= SHORTEST_DRAWN_LINE && words.next().is_none() && !spells_a_move()
}

/// A tag's name, and what follows it and any colon.
pub fn split_name(inside: &str) -> (&str, &str) {
    let inside = inside.trim_start_matches([' ', '\t']);
    let (name, rest) = inside.split_at(inside.find(|c| !is_in_a_name(c)).unwrap_or(inside.len()));
    (name, rest.trim_matches(|c| is_separator(c) || c == ':' || c == '='))
}

/// The name and the guarded value of the `[Name "value"]` that opens `text`, and what follows it. The quotes
/// may be of any kind.
pub fn quoted_tag(text: &str) -> Option<(&str, &str, &str)> {
    tags::split(text).or_else(|| {
        let (inside, rest) = text[1..].split_at(text[1..].find(['[', ']', '\n', '\r'])?);
        let (name, value) = inside.trim_end().strip_suffix(is_quote)?.split_once(is_quote)?;
        let name = name.trim_matches(|c| is_separator(c) || c == ':' || c == '=');
        let is_a_name = !name.is_empty() && name.chars().all(is_in_a_name) && !names_a_move(value);
        (is_a_name || known_name(name).is_some()).then_some((name, value, rest.strip_prefix(']')?))
    })
}

/// The name of a tag that we know, and what follows its colon.
pub fn split_plain_tag(text: &str) -> Option<(&'static str, &str)> {
    let ends_a_name = |byte| matches!(byte, b':' | b'=' | b'\n' | b'\r');
    let (name, rest) = text.split_at(text.bytes().take(LONGEST_TAG_NAME_BYTES).position(ends_a_name)?);
    let after = rest.strip_prefix([':', '='])?;
    Some((known_name(name.trim_matches(|c: char| !c.is_alphanumeric()))?, after))
}
