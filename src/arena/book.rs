//! A file of openings: positions, lines of moves, or records.

use std::collections::HashSet;

use super::move_list;
use crate::record::{DefaultStart, Records, parse_position};
use crate::rules::{AnyMove, AnyPosition, Game, History};
use crate::sheet::Scoresheet;

/// The openings of `text`, in order, for games that are won as `start` is. Bare moves are played from there.
///
/// Each is cut to `most_plies`, and must leave a game to play within `ply_limit`. One that reaches the same
/// position as an earlier one is left out.
pub fn read<G: Game>(
    text: &str,
    start: G,
    most_plies: Option<usize>,
    ply_limit: usize,
) -> Result<Vec<History<G>>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let found = match by_lines(&text, start) {
        Ok(found) => found,
        Err(cause) if is_meant_as_lines(&text, start) => return Err(cause),
        Err(_) => by_records(&text, start)?,
    };
    let (mut book, mut ends) = (Vec::new(), HashSet::new());
    for (place, whole) in found {
        let from = with_win(whole.start(), start.win()).map_err(|cause| format!("{place}: {cause}"))?;
        let mut sheet = Scoresheet::new(AnyPosition::of(from));
        sheet.terms.ply_limit = Some(ply_limit);
        for &played in whole.moves().iter().take(most_plies.unwrap_or(usize::MAX)) {
            if sheet.ending().is_none() {
                sheet.play(AnyMove::of::<G>(played));
            }
        }
        if sheet.ending().is_some() {
            let advice = if sheet.has_moves() { "; --book-plies N takes only its first plies" } else { "" };
            return Err(format!("{place}: the game is over before the engines can move{advice}"));
        }
        let history: &History<G> = sheet.history().typed();
        if ends.insert(history.position().key()) {
            book.push(history.clone());
        }
    }
    if book.is_empty() { Err("it holds no opening".to_owned()) } else { Ok(book) }
}

/// Openings, each after the words that say where it stands in the file.
type Placed<G> = Vec<(String, History<G>)>;

/// Whether `text` has an opening on each line, so that a faulty line is not taken to go on with the one before.
fn is_meant_as_lines<G: Game>(text: &str, start: G) -> bool {
    let mut first_two = filled_lines(text).take(2);
    let begins_with_openings =
        first_two.all(|(_, line)| of_line(line, start).is_ok_and(|opening| opening.moves().len() > 1));
    !has_tags(text) && (begins_with_openings || text.lines().any(is_position))
}

/// The lines that hold more than a `#` comment, with their numbers.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn has_tags(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(['[', '(']))
}

/// A result has two strokes, and every board more.
fn is_position(line: &str) -> bool {
    line.matches('/').count() > 2
}

fn with_win<G: Game>(position: &G, win: u8) -> Result<G, String> {
    G::parse(&position.to_string(), win).map_err(|error| format!("bad position: {error}"))
}

fn by_lines<G: Game>(text: &str, start: G) -> Result<Placed<G>, String> {
    let opening = |(number, line)| match of_line(line, start) {
        Ok(history) => Ok((format!("line {number}"), history)),
        Err(cause) => Err(format!("line {number}: {cause}")),
    };
    filled_lines(text).map(opening).collect()
}

/// A position, a position followed by `moves …`, or moves alone.
fn of_line<G: Game>(line: &str, start: G) -> Result<History<G>, String> {
    let (start, moves) = if is_position(line) {
        let (position, moves) = line.split_once("moves").unwrap_or((line, ""));
        let position = parse_position(G::KIND, position.trim(), start.win());
        (position.map_err(|error| format!("bad {} position: {error}", G::KIND))?, moves)
    } else if line.starts_with(|c: char| c.is_ascii_digit()) && !line.starts_with("1.") {
        return Err("it goes on with the line before".to_owned());
    } else {
        (AnyPosition::of(start), line)
    };
    let history = move_list::read(start, moves).map_err(|error| error.to_string())?;
    Ok(history.typed::<History<G>>().clone())
}

fn by_records<G: Game>(text: &str, start: G) -> Result<Placed<G>, String> {
    let default =
        DefaultStart { game: Some(G::KIND), position: Some(start.to_string()), win: Some(start.win()) };
    let records = Records::new(text.to_owned(), default).map_err(|error| error.to_string())?;
    let opening = |index| {
        let sheet = records
            .get(index)
            .and_then(|record| record.sheet_of(G::KIND))
            .map_err(|error| error.to_string())?;
        Ok((format!("game {index}"), sheet.history().typed::<History<G>>().clone()))
    };
    (1..=records.count()).map(opening).collect()
}
