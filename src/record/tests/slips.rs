//! A record with one typo or one decoration gives the same game, a refusal, or the game that it now spells.

use fastrand::Rng;

use super::*;
use crate::fuzz::rounds;
use crate::rules::NamedStart;

const KEYS: &str = "abcdefghijklnosxzBE0123456789 .,;:-!?()[]{}#/'\n";
const DECORATIONS: [(&str, &str); 14] = [
    ("Hi all,\n\n", ""),
    ("", "\n\nThanks!\nAnn"),
    ("[code]", "[/code]"),
    ("```\n", "\n```"),
    ("> ", ""),
    ("* ", ""),
    ("**", "**"),
    ("\"", "\""),
    ("", " [good]"),
    ("", " (a strong move)"),
    ("", " ; a quiet start"),
    ("", " {so far}"),
    ("", "\n\n"),
    ("-----\n", ""),
];

/// The start of each game, and the moves of all.
#[derive(Debug, PartialEq)]
struct Games {
    starts: Vec<String>,
    moves: Vec<String>,
}

/// A short random game, written in one of the usual ways: its head, its moves, and what they mean.
fn sample<G: Game>(random: &mut Rng) -> (String, String, Games) {
    let layouts: Vec<NamedStart> = NamedStart::of(G::KIND).take(5).collect();
    let (head, start) = match (random.u8(..5), random.choice(layouts)) {
        (0, Some(layout)) => (format!("[Event \"Club\"]\n[Variant \"{}\"]\n\n", layout.name), layout.text),
        (1, Some(layout)) => (format!("{}\n", layout.name.replace('-', " ")), layout.text),
        (2, Some(layout)) => (format!("Variante : {}\n", layout.name), layout.text),
        (3, Some(layout)) => (format!("{}\n", layout.text), layout.text),
        _ => (String::new(), G::START),
    };
    let mut position = G::parse(start, G::DEFAULT_WIN).unwrap();
    let (mut moves, mut body) = (Vec::new(), String::new());
    let (numbered_each, gap) = (random.usize(..3), ["\n", " "][random.usize(..2)]);
    for ply in 0..random.usize(4..16) {
        let legal = position.legal_moves();
        let played = legal[random.usize(..legal.len())];
        match numbered_each {
            0 => body += &format!("{gap}{played}"),
            each if ply % each == 0 => body += &format!("{gap}{}. {played}", ply / each + 1),
            _ => body += &format!(" {played}"),
        }
        moves.push(played.to_string());
        position = position.after(played);
    }
    (head, body[1..].to_owned(), Games { starts: vec![start.to_owned()], moves })
}

fn any_sample(random: &mut Rng) -> (String, String, Games) {
    if random.bool() { sample::<Abalone>(random) } else { sample::<Yinsh>(random) }
}

fn games_of(text: &str) -> Option<(Games, Vec<RemarkKind>)> {
    let (mut games, mut told) = (Games { starts: Vec::new(), moves: Vec::new() }, Vec::new());
    for Reading { sheet, remarks } in read(text).ok()? {
        games.starts.push(sheet.history().start().to_string());
        games.moves.extend(sheet.history().move_texts());
        told.extend(remarks.into_iter().map(|remark| remark.kind));
    }
    Some((games, told))
}

fn with_a_typo(text: &str, random: &mut Rng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let (at, key) = (random.usize(..bytes.len() - 1), KEYS.as_bytes()[random.usize(..KEYS.len())]);
    match random.u8(..4) {
        0 => bytes[at] = key,
        1 => bytes.insert(at, key),
        2 => bytes.swap(at, at + 1),
        _ => drop(bytes.remove(at)),
    }
    String::from_utf8(bytes).unwrap()
}

/// Each letter that a number follows, with that number: a second reader, which knows nothing of lists.
fn cells_in(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let cell = |(at, _): (usize, &str)| {
        let digits: String = text[at + 1..].chars().take_while(char::is_ascii_digit).collect();
        Some(format!("{}{}", &text[at..=at], digits.parse::<u32>().ok()?))
    };
    text.match_indices(char::is_alphabetic).filter_map(cell).collect()
}

/// A broadside may be written from either end, so its cells are told only by their number.
fn spells(text: &str, moves: &[String]) -> bool {
    let mut typed = cells_in(text).into_iter();
    let mut played = moves.iter().map(|each| cells_in(each));
    played.all(|cells| {
        let mut written: Vec<String> = typed.by_ref().take(cells.len()).collect();
        // One marble may be written as both ends of a group.
        if matches!(&written[..], [first, second] if first == second) {
            written[1] = typed.next().unwrap_or_default();
        }
        written == cells || written.len() == 3 && [&written[1], &written[0]] == [&cells[0], &cells[1]]
    }) && typed.next().is_none()
}

fn assert_none(misread: &[String]) {
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(25)].join("\n")
    );
}

#[test]
fn a_typo_in_the_moves_gives_the_same_game_a_refusal_or_the_game_now_spelt() {
    let (mut random, mut misread, mut accepted) = (Rng::with_seed(1994), Vec::new(), 0);
    for _ in 0..rounds(10_000) {
        let (head, body, meant) = any_sample(&mut random);
        let typed = with_a_typo(&body, &mut random);
        let Some((found, told)) = games_of(&format!("{head}{typed}")) else { continue };
        accepted += 1;
        // The typo may open a comment, or spell a move of another notation.
        let is_told =
            told.iter().any(|kind| matches!(kind, RemarkKind::TakenAsComment(_) | RemarkKind::Notation(_)));
        let is_spelt = found.starts[0] == meant.starts[0] && (is_told || spells(&typed, &found.moves));
        if found != meant && !is_spelt {
            misread.push(format!("{:?} gives {:?}", head + &typed, found.moves.join(" ")));
        }
    }
    assert_none(&misread);
    assert!(accepted > rounds(10_000) / 10);
}

#[test]
fn a_typo_in_the_start_gives_the_same_game_a_refusal_or_the_position_now_spelt() {
    let (mut random, mut misread) = (Rng::with_seed(1994), Vec::new());
    for _ in 0..rounds(5_000) {
        let (head, body, meant) = sample::<Abalone>(&mut random);
        if head.is_empty() {
            continue;
        }
        let typed = with_a_typo(&head, &mut random);
        let Some((found, _)) = games_of(&format!("{typed}{body}")) else { continue };
        let spelt = Abalone::parse(&typed, Abalone::MAX_WIN).map(|position| position.to_string());
        let start = found.starts.last().unwrap();
        if found.moves != meant.moves || *start != meant.starts[0] && spelt.as_ref() != Ok(start) {
            misread.push(format!("{typed:?} {body:?}"));
        }
    }
    assert_none(&misread);
}

#[test]
fn a_decoration_of_the_record_or_of_one_line_leaves_the_game_as_it_is() {
    let (mut random, mut misread) = (Rng::with_seed(1994), Vec::new());
    for _ in 0..rounds(3_000) {
        let (head, body, meant) = any_sample(&mut random);
        let (before, after) = DECORATIONS[random.usize(..DECORATIONS.len())];
        let mut lines: Vec<String> = body.lines().map(str::to_owned).collect();
        let line = random.usize(..lines.len());
        let text = if random.bool() || after.contains("Ann") || before.contains("Hi") {
            format!("{before}{head}{body}{after}")
        } else {
            lines[line] = format!("{before}{}{after}", lines[line]);
            head + &lines.join("\n")
        };
        if games_of(&text).is_none_or(|(found, _)| found != meant) {
            misread.push(format!("{text:?}"));
        }
    }
    assert_none(&misread);
}
