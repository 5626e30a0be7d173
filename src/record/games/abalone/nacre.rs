//! Nacre notation: the first marble of a group, then the cell where its last marble lands.

use crate::rules::MoveError;
use crate::rules::abalone::{Abalone, Cell, Direction, Move};
use crate::rules::typed::{bare_move, coordinate};

/// Where two moves fit, the smaller group is meant.
pub fn parse_move(position: &Abalone, text: &str) -> Result<Move, MoveError> {
    let [first, landing] = two_cells(text)?;
    let readings = Direction::ALL.into_iter().filter_map(|direction| {
        let last = landing.step(direction.opposite())?;
        let (along, steps) = if last == first { (direction, 0) } else { first.line_to(last)? };
        (along != direction.opposite()).then(|| (steps, position.group_move(first, last, direction)))
    });
    // Failing a legal reading, one of the mover's own marbles gives the most telling reason.
    let best = readings
        .min_by_key(|&(steps, reading)| (reading.is_err(), reading == Err(MoveError::NotOwnMarble), steps));
    best.map_or(Err(MoveError::NotInLine), |(_, reading)| reading)
}

pub fn two_cells(text: &str) -> Result<[Cell; 2], MoveError> {
    let bare = bare_move(text).ok_or(MoveError::Notation)?;
    let (first, rest) = coordinate(&bare).ok_or(MoveError::Notation)?;
    let Some((second, [])) = coordinate(rest) else { return Err(MoveError::Notation) };
    let cell = |(row, number)| Cell::new(row, number).ok_or(MoveError::OffBoard);
    Ok([cell(first)?, cell(second)?])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prelude::*;
    use crate::rules::Game;
    use crate::rules::abalone::Layout;

    #[test]
    fn every_move_can_be_said_in_nacre_unless_a_smaller_group_fits_too() {
        let position = Layout::named("star").unwrap().position(6).unwrap();
        for position in [Abalone::start(), position] {
            for each in position.legal_moves() {
                let marbles: Vec<_> = each.marbles().collect();
                let landing = marbles[marbles.len() - 1].step(each.direction()).unwrap();
                let read = parse_move(&position, &format!("{}{landing}", marbles[0])).unwrap();
                assert!(read == each || read.marbles().count() < marbles.len(), "{each} was read as {read}");
            }
        }
    }
}
