//! The legal moves, found for all marbles at once.

use super::cell::BOARD;
use super::{CellSet, Direction, Move};
use crate::rules::{MoveList, each_direction};

/// The moves in one direction, as sets of their first marbles.
struct Advances {
    /// For groups of one, two and three marbles.
    in_line: [CellSet; 3],
    /// For each of the two other axes: the axis, then groups of two and of three.
    broadside: [(Direction, [CellSet; 2]); 2],
}

#[inline(always)]
fn advances(own: CellSet, theirs: CellSet, direction: Direction) -> Advances {
    let behind = |set: CellSet| direction.behind(set);
    let before_empty = behind(BOARD & !(own | theirs));
    // The cells in front of which stand one, or two, opposing marbles that can give way.
    let can_give_way = before_empty | !direction.inland();
    let before_one = behind(theirs & can_give_way);
    let before_two = behind(theirs & before_one);
    let singles = own & before_empty;
    let heads_of_pairs = own & (before_empty | before_one);
    let heads_of_triples = heads_of_pairs | (own & before_two);
    let pairs = own & behind(heads_of_pairs);
    let triples = own & behind(own & behind(heads_of_triples));
    let abreast = |turn: usize| {
        let axis = Direction::ALL[(direction as usize + turn) % 3];
        let two = singles & axis.behind(singles);
        (axis, [two, two & axis.behind(two)])
    };
    Advances { in_line: [singles, pairs, triples], broadside: [abreast(1), abreast(2)] }
}

#[inline(always)]
pub(super) fn generate(own: CellSet, theirs: CellSet, moves: &mut MoveList<Move>) {
    each_direction!(direction => {
        let Advances { in_line: [singles, pairs, triples], broadside } = advances(own, theirs, direction);
        for first in (singles | pairs | triples).iter() {
            let length = 1 + u8::from(pairs.contains(first)) + 2 * u8::from(triples.contains(first));
            moves.push(Move { first, along: direction, length, direction });
        }
        for (along, [two, three]) in broadside {
            for first in two.iter() {
                let pair = Move { first, along, length: 2, direction };
                moves.push(pair);
                if three.contains(first) {
                    moves.push(Move { length: 3, ..pair });
                }
            }
        }
    });
}

/// The moves that push a marble off the board, traced back from the edge.
#[inline(always)]
pub(super) fn generate_ejections(own: CellSet, theirs: CellSet, moves: &mut MoveList<Move>) {
    each_direction!(direction => {
        let behind = |set: CellSet| direction.behind(set);
        let before_one = behind(theirs & !direction.inland());
        let pairs = own & behind(own & before_one);
        let before_two = behind(theirs & before_one);
        let pairs_before_two = own & behind(own & before_two);
        let triples = own & behind(pairs | pairs_before_two);
        for first in (pairs | triples).iter() {
            let length = 2 + u8::from(triples.contains(first));
            moves.push(Move { first, along: direction, length, direction });
        }
    });
}

#[inline(always)]
pub(super) fn count(own: CellSet, theirs: CellSet) -> usize {
    let mut total = 0;
    each_direction!(direction => {
        let Advances { in_line: [singles, pairs, triples], broadside } = advances(own, theirs, direction);
        // A marble is the rear of at most one in-line move in a direction.
        total += (singles | pairs | triples).count();
        for (_, [two, three]) in broadside {
            total += two.count() + three.count();
        }
    });
    total as usize
}

#[inline(always)]
pub(super) fn can_move(own: CellSet, theirs: CellSet) -> bool {
    let empty = BOARD & !(own | theirs);
    own.meets(Direction::East.behind(empty)) || count(own, theirs) > 0
}
