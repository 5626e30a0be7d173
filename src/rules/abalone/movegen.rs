//! The legal moves, found for all marbles at once.

use super::cell::BOARD;
use super::{Cell, Direction, Move};
use crate::rules::{MoveList, bits, each_direction};

/// The moves in one direction, as sets of their first marbles.
struct Advances {
    /// For groups of one, two and three marbles.
    in_line: [u64; 3],
    /// For each of the two other axes: the axis, then groups of two and of three.
    broadside: [(Direction, [u64; 2]); 2],
}

#[inline(always)]
fn advances(own: u64, theirs: u64, direction: Direction) -> Advances {
    let behind = |set: u64| direction.behind(set);
    let before_empty = behind(BOARD & !(own | theirs));
    let before_one = behind(theirs & (before_empty | !direction.inland()));
    let before_two = behind(theirs & before_one);
    let singles = own & before_empty;
    let pairs = own & behind(own & (before_empty | before_one));
    let triples = own & behind(own & behind(own & (before_empty | before_one | before_two)));
    let abreast = |turn: usize| {
        let axis = Direction::ALL[(direction as usize + turn) % 3];
        let two = singles & axis.behind(singles);
        (axis, [two, two & axis.behind(two)])
    };
    Advances { in_line: [singles, pairs, triples], broadside: [abreast(1), abreast(2)] }
}

#[inline(always)]
pub(super) fn generate(own: u64, theirs: u64, moves: &mut MoveList<Move>) {
    each_direction!(direction => {
        let Advances { in_line: [singles, pairs, triples], broadside } = advances(own, theirs, direction);
        for first in bits(singles | pairs | triples) {
            let length = 1 + (pairs >> first & 1) as u8 + 2 * (triples >> first & 1) as u8;
            moves.push(Move { first: Cell::from_index(first), along: direction, length, direction });
        }
        for (along, [two, three]) in broadside {
            for first in bits(two) {
                let pair = Move { first: Cell::from_index(first), along, length: 2, direction };
                moves.push(pair);
                if three >> first & 1 != 0 {
                    moves.push(Move { length: 3, ..pair });
                }
            }
        }
    });
}

/// The moves that push a marble off the board, traced back from the edge.
#[inline(always)]
pub(super) fn generate_ejections(own: u64, theirs: u64, moves: &mut MoveList<Move>) {
    each_direction!(direction => {
        let behind = |set: u64| direction.behind(set);
        let before_one = behind(theirs & !direction.inland());
        let pairs = own & behind(own & before_one);
        let triples = own & behind(pairs | own & behind(own & behind(theirs & before_one)));
        for first in bits(pairs | triples) {
            let length = 2 + (triples >> first & 1) as u8;
            moves.push(Move { first: Cell::from_index(first), along: direction, length, direction });
        }
    });
}

#[inline(always)]
pub(super) fn count(own: u64, theirs: u64) -> usize {
    let mut total = 0;
    each_direction!(direction => {
        let Advances { in_line: [singles, pairs, triples], broadside } = advances(own, theirs, direction);
        // A marble is the rear of at most one in-line move in a direction.
        total += (singles | pairs | triples).count_ones();
        for (_, [two, three]) in broadside {
            total += two.count_ones() + three.count_ones();
        }
    });
    total as usize
}

#[inline(always)]
pub(super) fn can_move(own: u64, theirs: u64) -> bool {
    own & Direction::East.behind(BOARD & !(own | theirs)) != 0 || count(own, theirs) > 0
}
