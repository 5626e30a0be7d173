//! What people, forums and editors put around a text: quotes, bullets, fences, tags and drawings.

use crate::record::tags::{is_in_a_name, known_name};
use crate::record::words::{
    first_line, is_blank, is_dash, is_one_of, is_quote, is_separator, is_space, window,
};

pub const COMMENT_SIGNS: [char; 4] = ['#', '%', ';', '/'];
/// Of BBCode and HTML.
const TAGS: &str = "code quote pre tt b i u s em strong url img color size font center spoiler list li ol ul br p \
    div span blockquote *";
const ORDINAL_ENDINGS: [&str; 9] = ["st", "nd", "rd", "th", "er", "re", "e", "ème", "eme"];
const LONGEST_LABEL_BYTES: usize = 10;
const LONGEST_TAG_NAME_BYTES: usize = 24;
const SHORTEST_DRAWN_LINE: usize = 5;

/// The length of the `[code]`, `[/quote]` or `<br>` that opens `text`.
pub fn tag_length(text: &str) -> Option<usize> {
    let closer = if text.starts_with('<') { '>' } else { ']' };
    let inside = text.strip_prefix(['[', '<'])?;
    let from_name = inside.strip_prefix('/').unwrap_or(inside);
    let after = window(from_name).trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '*');
    let name = &from_name[..window(from_name).len() - after.len()];
    // `[b "x"]` is a tag of a record.
    if after.starts_with(" \"") {
        return None;
    }
    let has_attributes = |rest: &str| !rest.starts_with(is_quote) && (closer == '>' || name.len() > 1);
    let ends_name =
        after.starts_with([closer, '=', '/', ':']) || after.strip_prefix(' ').is_some_and(has_attributes);
    if !ends_name || !TAGS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name)) {
        return None;
    }
    Some(first_line(window(text)).find(closer)? + 1)
}

/// `text` without the decorations that open its line.
pub fn undecorated(mut text: &str) -> &str {
    loop {
        let before = text.len();
        if let Some(fenced) = text.strip_prefix("```").or(text.strip_prefix("~~~")) {
            let after_language =
                fenced.trim_start_matches(['`', '~']).trim_start_matches(|c: char| c.is_ascii_lowercase());
            text = if first_line(window(after_language)).trim().is_empty() { after_language } else { fenced };
        }
        text = text
            .strip_prefix(|c| c != ';' && (is_space(c) || is_separator(c) && !is_blank(c)) || c == '>')
            .unwrap_or(text);
        text = &text[tag_length(text).unwrap_or(0)..];
        text = after_bullet(text).unwrap_or(text);
        if text.len() == before {
            return text;
        }
    }
}

/// A star is also the result of an unfinished game, which only a tag or a comment may follow on its line.
fn after_bullet(text: &str) -> Option<&str> {
    let after = text.strip_prefix(|c| {
        is_dash(c) || matches!(c, '*' | '+' | '•' | '·' | '◦' | '▪' | '‣' | '●' | '■' | '►' | '→' | '✓')
    })?;
    let item = after.strip_prefix(is_space)?.trim_start_matches(is_space);
    let ticked = ["[x] ", "[X] ", "[ ] "].into_iter().find_map(|tick| item.strip_prefix(tick));
    let item = ticked.unwrap_or(item);
    item.starts_with(|c| !is_separator(c) && c != '[' && c != '{').then_some(item)
}

/// The `b)`, `IV.`, `1a.` or `2nd` that opens `text`, before a space.
pub fn label_of(text: &str) -> Option<&str> {
    let length = text.bytes().take(LONGEST_LABEL_BYTES).position(|byte| matches!(byte, b' ' | b'\t'))?;
    let label = &text[..length];
    let bare = label.trim_end_matches(['.', ')', ':']);
    let letters = bare.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_a_letter = matches!(letters.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let is_roman = !bare.is_empty() && bare.chars().all(|c| "ivxlcIVXLC".contains(c));
    let is_ordinal = letters.len() < bare.len() && is_one_of(letters, &ORDINAL_ENDINGS);
    (is_ordinal || bare.len() < label.len() && (is_a_letter || is_roman)).then_some(label)
}

/// Whether the line that opens `text` is one of a drawn board, such as `. 2 2 . 1 1 .` or `I O O + @ @`.
pub fn is_drawn(text: &str) -> bool {
    if !text.chars().take(3).any(|c| c == ' ') {
        return false;
    }
    let is_a_cell = |word: &str| word.chars().count() == 1 && ".012bwBWnNxXoO+@#·●○".contains(word);
    let mut words = first_line(window(text)).split_whitespace();
    let first = words.next().unwrap_or_default();
    let cells = words.clone().take_while(|word| is_a_cell(word));
    let count = cells.clone().count();
    let spells_a_move =
        cells.clone().any(|cell| cell == "b") && cells.clone().any(|cell| cell == "1" || cell == "2");
    count + usize::from(is_a_cell(first)) >= SHORTEST_DRAWN_LINE
        && words.count() <= count + 1
        && !spells_a_move
}

/// A tag's name, and what follows it and any colon.
pub fn split_name(inside: &str) -> (&str, &str) {
    let inside = inside.trim_start_matches([' ', '\t']);
    let (name, rest) = inside.split_at(inside.find(|c| !is_in_a_name(c)).unwrap_or(inside.len()));
    (name, rest.trim_start_matches(|c| is_space(c) || ":=,;".contains(c)))
}

/// The name in the `[Name "` that opens `text`, with quotes of any kind. If the tag is closed, also its value
/// and what follows it.
pub fn quoted_tag(text: &str) -> Option<(&str, Option<(&str, &str)>)> {
    let (name, rest) = split_name(text.strip_prefix('[')?);
    let is_elision = rest.starts_with(['\'', '’']) && text.len() == 1 + name.len() + rest.len();
    Some((name, quoted_value(rest.strip_prefix(is_quote).filter(|_| !name.is_empty() && !is_elision)?)))
}

/// The value and what follows its tag. It ends at the first quote that stands before a bracket.
fn quoted_value(text: &str) -> Option<(&str, &str)> {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' | '\r' => break,
            '\\' if text[at + 1..].starts_with(|next| next == '\\' || is_quote(next)) => drop(chars.next()),
            _ if is_quote(c) => {
                if let Some(rest) =
                    text[at + c.len_utf8()..].trim_start_matches([' ', '\t']).strip_prefix(']')
                {
                    return Some((&text[..at], rest));
                }
            }
            _ => {}
        }
    }
    None
}

/// The name of a tag that we know, and what follows its colon.
pub fn split_plain_tag(line: &str) -> Option<(&'static str, &str)> {
    let colon = line.bytes().take(LONGEST_TAG_NAME_BYTES).position(|byte| matches!(byte, b':' | b'='))?;
    let name = line[..colon].trim_matches(|c: char| !c.is_alphanumeric());
    Some((known_name(name)?, &line[colon + 1..]))
}
