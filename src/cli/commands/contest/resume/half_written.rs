//! The proof that the end of a file is the start of a study's next game, and holds nothing of anybody else's.

use super::written::WrittenGame;
use crate::rules::{Game, History};

/// All that a study writes.
#[rustfmt::skip]
const TAGS: [&str; 22] = [
    "Event", "Date", "Black", "White", "Variant", "Result", "Notation", "SetUp", "Position", "Termination",
    "Plies", "Game", "Win", "Round", "Study", "TimeControl", "BlackTimeControl", "WhiteTimeControl",
    "BlackEngine", "WhiteEngine", "BlackProcessor", "WhiteProcessor",
];
/// A study's comments hold these words, and figures.
const COMMENT_WORDS: [&str; 3] = ["book", "[%clk", "[%emt"];
const IN_A_FIGURE: &str = "0123456789+-M/.:s]";

/// Whether `written` could be the start of a game from `opening` with the `known` tags, `Event` first.
pub fn is_start_of<G: Game>(written: &WrittenGame, known: &[(&str, &str)], opening: &History<G>) -> bool {
    let has_known_tags = known.iter().all(|&(name, value)| written.tag(name) == Some(value));
    !written.has_blank_after_moves
        && are_our_tags(written, known)
        && (!written.has_blank_after_tags || has_known_tags && are_our_moves(written, opening))
}

fn are_our_tags(written: &WrittenGame, known: &[(&str, &str)]) -> bool {
    let mut unused = TAGS.to_vec();
    for (index, line) in written.tags.iter().enumerate() {
        let may_be_cut = index + 1 == written.tags.len() && !written.has_blank_after_tags;
        let fits = |name: &&str| match known.iter().find(|(each, _)| each == name) {
            Some((_, value)) => is_or_starts(line, &format!("[{name} \"{value}\"]"), may_be_cut),
            None => index > 0 && is_tag(line, name, may_be_cut),
        };
        match unused.iter().position(fits) {
            Some(place) if index > 0 || place == 0 => unused.remove(place),
            _ => return false,
        };
    }
    true
}

/// Whether `line` is the tag `name`, with any value.
fn is_tag(line: &str, name: &str, may_be_cut: bool) -> bool {
    let opening = format!("[{name} \"");
    let Some(rest) = line.strip_prefix(&opening) else { return may_be_cut && opening.starts_with(line) };
    match rest.replace(r"\\", "").replace("\\\"", "").split_once('"') {
        Some((_, end)) => is_or_starts(end, "]", may_be_cut),
        None => may_be_cut,
    }
}

/// A study writes each move as `12. a1b2 {comment}`, and then the result.
fn are_our_moves<G: Game>(written: &WrittenGame, opening: &History<G>) -> bool {
    let mut position = *opening.start();
    for (ply, piece) in written.moves.join(" ").split_inclusive('}').enumerate() {
        if written.tag("Result").is_some_and(|result| result.starts_with(piece.trim())) {
            return true;
        }
        let (numbered, comment) = piece.split_once('{').unwrap_or((piece, ""));
        let text =
            numbered.trim().trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(['.', ' ']);
        let may_be_cut = !piece.contains(['{', '}']);
        let due = opening.moves().get(ply);
        let mut moves = position.legal_moves().into_iter().filter(|each| due.is_none_or(|due| due == each));
        match moves.find(|each| is_or_starts(text, &each.to_string(), may_be_cut)) {
            Some(played) if is_our_comment(comment.trim_end_matches('}')) => {
                position = position.after(played)
            }
            _ => return false,
        }
    }
    true
}

fn is_our_comment(comment: &str) -> bool {
    comment.split_whitespace().all(|word| {
        COMMENT_WORDS.iter().any(|known| known.starts_with(word))
            || word.chars().all(|c| IN_A_FIGURE.contains(c))
    })
}

fn is_or_starts(text: &str, whole: &str, may_be_cut: bool) -> bool {
    if may_be_cut { whole.starts_with(text) } else { whole == text }
}
