//! Abalone's moves in two bytes, and its board turned.

use super::{Abalone, CELLS, Cell, CellSet, Direction, Move};
use crate::rules::{Compact, Game, Symmetry};

impl Compact for Abalone {
    fn code(Move { first, along, length, direction }: Move) -> u16 {
        first.index() as u16 | (along as u16) << 6 | (direction as u16) << 9 | u16::from(length) << 12
    }

    #[inline(always)]
    fn decode(code: u16) -> Move {
        let direction = |bits: u16| Direction::ALL[usize::from(bits & 7).min(5)];
        Move {
            first: Cell::from_index((code as u8 & 63).min(CELLS as u8 - 1)),
            along: direction(code >> 6),
            direction: direction(code >> 9),
            length: (code >> 12) as u8 & 3,
        }
    }

    /// It works on whole sets, since a collection asks it of every move.
    #[inline]
    fn checked(&self, code: u16) -> Option<Move> {
        let played = Abalone::decode(code);
        let (group, direction) = (played.group(), played.direction);
        let is_a_group = Abalone::code(played) == code
            && played.length > 0
            && group.count() == u32::from(played.length)
            && !group.meets(!(self.own & direction.inland()));
        let entered = direction.ahead(group) & !group;
        let has_room = if played.is_broadside() {
            let is_written_so = played.length > 1 && played.along.axis() == played.along;
            is_written_so && played.along != direction.opposite() && !entered.meets(self.own | self.theirs)
        } else {
            let (mut ahead, mut pushed) = (entered, 0);
            while ahead.meets(self.theirs) {
                ahead = direction.ahead(ahead);
                pushed += 1;
            }
            pushed < played.length && !ahead.meets(self.own)
        };
        (is_a_group && has_room && !self.is_won_on_score()).then_some(played)
    }

    #[inline(always)]
    fn to_the_end(&self) -> Abalone {
        Abalone { win: Abalone::MAX_WIN, ..*self }
    }

    fn image(&self, symmetry: Symmetry) -> Abalone {
        let place = |cell: Cell| (cell.row(), cell.number());
        let turned = |set: CellSet| {
            let places = set.iter().map(|cell| symmetry.map(place(cell), place(Cell::CENTRE)));
            let cells = places.filter_map(|(row, number)| Cell::new(row, number));
            cells.fold(CellSet::EMPTY, |set, cell| set | cell.bit())
        };
        Abalone { own: turned(self.own), theirs: turned(self.theirs), ..self.to_the_end() }
    }

    #[inline(always)]
    fn sketch(&self) -> u64 {
        self.own.0 ^ self.theirs.0.rotate_left(31)
    }
}
