//! Positions and moves as text.

use core::fmt;

use arrayvec::ArrayString;

use super::position::{MARKERS, RINGS_A_SIDE};
use super::{Move, Piece, Point, PointSet, Row, Yinsh};
use crate::prelude::*;
use crate::rules::typed::{Fields, bare_move, coordinate};
use crate::rules::{Game, MoveError, PositionError, Side};

#[rustfmt::skip]
const COLUMNS: [(char, usize); 11] = [
    ('A', 4), ('B', 7), ('C', 8), ('D', 9), ('E', 10), ('F', 9), ('G', 10), ('H', 9), ('I', 8), ('J', 7), ('K', 4),
];

pub(super) fn parse_position(text: &str, win: u8) -> Result<Yinsh, PositionError> {
    let fields = Fields::split(text, win, Yinsh::MAX_WIN)?;
    let (mut rings, mut markers) = ([PointSet::EMPTY; 2], [PointSet::EMPTY; 2]);
    let mut points = Point::all().enumerate();
    fields.each_piece(&COLUMNS, |place, found| {
        let (_, point) = points.find(|&(index, _)| index == place).expect("the board has its shape");
        match found {
            'B' => rings[Side::Black.index()] |= point.bit(),
            'W' => rings[Side::White.index()] |= point.bit(),
            'b' => markers[Side::Black.index()] |= point.bit(),
            'w' => markers[Side::White.index()] |= point.bit(),
            _ => return Err(PositionError::Cell { found, allowed: "W B w b ." }),
        }
        Ok(())
    })?;
    let markers_down = (markers[0] | markers[1]).count() as u8;
    let markers_left = MARKERS.checked_sub(markers_down).ok_or(PositionError::Markers)?;
    let (turn, [white_score, black_score]) = (fields.side, fields.counters);
    let scores = [black_score, white_score];
    let placed = [0, 1].map(|side| rings[side].count() as u8 + scores[side]);
    let rings_to_place = rings_to_place(placed, turn, markers_down == 0 && scores == [0, 0])?;
    let mut position =
        Yinsh { rings, markers, turn, remover: None, rings_to_place, markers_left, scores, win };
    position.find_remover();
    Ok(position)
}

/// Rings are placed in turn, White first, before anything else happens.
fn rings_to_place(placed: [u8; 2], turn: Side, only_rings: bool) -> Result<u8, PositionError> {
    let [black, white] = placed;
    let in_turn = white == black + u8::from(turn == Side::Black) && white <= RINGS_A_SIDE;
    match Side::BOTH.into_iter().find(|side| placed[side.index()] != RINGS_A_SIDE) {
        Some(side) if !(only_rings && in_turn) => {
            Err(PositionError::Rings { side, rings: placed[side.index()] })
        }
        _ => Ok(2 * RINGS_A_SIDE - black - white),
    }
}

impl fmt::Display for Yinsh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut points = Point::all().map(|point| match self.piece(point) {
            Some(Piece::Ring(side)) => side.letter().to_ascii_uppercase(),
            Some(Piece::Marker(side)) => side.letter(),
            None => '.',
        });
        let columns: Vec<String> =
            COLUMNS.iter().map(|&(_, length)| points.by_ref().take(length).collect()).collect();
        let (white, black) = (self.score(Side::White), self.score(Side::Black));
        write!(f, "{} {} {white} {black}", columns.join("/"), self.turn.letter())
    }
}

/// Reads a move without checking it against a position.
pub(super) fn parse_move(text: &str) -> Result<Move, MoveError> {
    match parse_bare_move(text.as_bytes()) {
        Err(MoveError::Notation) => parse_bare_move(&bare_move(text).ok_or(MoveError::Notation)?),
        parsed => parsed,
    }
}

fn parse_bare_move(text: &[u8]) -> Result<Move, MoveError> {
    let point = |(column, number)| Point::new(column, number).ok_or(MoveError::OffBoard);
    if text == b"pass" {
        return Ok(Move::Pass);
    }
    let removal = text.strip_prefix(b"x");
    let (first, rest) = coordinate(removal.unwrap_or(text)).ok_or(MoveError::Notation)?;
    match (removal, coordinate(rest)) {
        (None, None) if rest.is_empty() => Ok(Move::Place(point(first)?)),
        (None, Some((to, []))) if !rest.starts_with(b"x") => {
            Ok(Move::Slide { from: point(first)?, to: point(to)? })
        }
        (Some(_), Some((last, [b'x', ring @ ..]))) => {
            let Some((ring, [])) = coordinate(ring) else { return Err(MoveError::Notation) };
            let ring = point(ring)?;
            Ok(Move::Remove { row: Row::between(point(first)?, point(last)?).ok_or(MoveError::NoRow)?, ring })
        }
        _ => Err(MoveError::Notation),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = ArrayString::<16>::new();
        let mut put = |before: &str, point: Point| {
            text.push_str(before);
            text.push(char::from(b'a' + point.column()));
            text.push_str(if point.number() > 9 { "1" } else { "" });
            text.push(char::from(b'0' + point.number() % 10));
        };
        match *self {
            Move::Place(point) => put("", point),
            Move::Slide { from, to } => {
                put("", from);
                put("-", to);
            }
            Move::Remove { row, ring } => {
                let [first, last] = row.ends();
                put("x", first);
                put("-", last);
                put("x", ring);
            }
            Move::Pass => text.push_str("pass"),
        }
        f.pad(&text)
    }
}
