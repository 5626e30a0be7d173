//! What the policy sees of an Abalone move: where it starts and ends, and what stands around both places.
//!
//! Everything is turned so that the move heads east, which lets six directions share their weights.

use super::middles::Middles;
use crate::engine::eval::{Kernel, MOVER, Policy, Tables};
use crate::rules::abalone::{CELLS, Cell, CellSet, Direction, Move};
use crate::rules::{Abalone, each_direction};

/// One, two and three marbles in line; two and three that push; two and three abreast, slanting either way.
const SHAPES: usize = 9;
/// Five neighbours, of two bits each. The sixth follows from the shape.
const RING_PATTERNS: usize = 1 << 10;

const TABLES_OF_A_SHAPE: Tables<8> = Tables::new([
    64,            // where it starts
    RING_PATTERNS, // the neighbours that it leaves
    RING_PATTERNS, // the neighbours that it finds
    256,           // each side's marbles two steps from its start
    256,           // and from its end
    512,           // the threats that it answers, makes and gives up
    256,           // how far it starts from the middle of each side's marbles
    256,           // and how far it ends
]);

/// What the features of all of a position's moves are read from.
pub(crate) struct Survey {
    /// For each cell, two bits for each neighbour: empty, own, theirs, or off the board. The six come twice
    /// over, so that a shift turns them. The top byte has the number of each side's marbles two steps away.
    surroundings: [u32; 64],
    /// For each cell, what a move gives up by leaving it, and what it does by taking it.
    leaving: [u8; 64],
    taking: [u8; 64],
    /// The mover's marbles that could be pushed off.
    in_danger: CellSet,
    /// For each cell, how far it is from the middle of each side's marbles.
    bearings: [u8; 64],
}

impl Policy for Abalone {
    const POLICY_WEIGHTS: usize = SHAPES * TABLES_OF_A_SHAPE.size();
    type Survey = Survey;

    #[inline(always)]
    fn survey(&self, kernel: impl Kernel) -> Survey {
        let (own, theirs, mut surroundings) = (seen(self.own), seen(self.theirs), [0; 64]);
        for cell in 0..64 {
            let neighbours = u32::from((EDGES[cell] | own[cell] | theirs[cell] << 1) & 0xFFF);
            let crowds = u32::from(own[cell] >> 12 | (theirs[cell] >> 12) << 4);
            surroundings[cell] = neighbours | neighbours << 12 | crowds << 24;
        }
        let (attack, defence) = (Attack::new(self.own, self.theirs), Attack::new(self.theirs, self.own));
        let anywhere = if defence.ejectable.is_empty() { CellSet::EMPTY } else { !CellSet::EMPTY };
        let leaving = [anywhere, defence.pushable, defence.held, attack.pushers];
        let taking =
            [self.theirs, defence.pushers, defence.line_of_fire, attack.push_points, attack.ejection_points];
        let (middles, mut bearings) = (Middles::of(self), [0; 64]);
        for (cell, bearing) in bearings.iter_mut().enumerate() {
            *bearing = middles.bearing(MOVER, cell) as u8;
        }
        Survey {
            surroundings,
            leaving: kernel.a_byte_each(leaving.map(|set| set.0.to_le_bytes())),
            taking: kernel.a_byte_each(taking.map(|set| set.0.to_le_bytes())),
            in_danger: defence.ejectable,
            bearings,
        }
    }

    #[inline(always)]
    fn move_features(&self, survey: &Survey, of: Move, mut add: impl FnMut(usize)) {
        let span = &SPANS[of.direction as usize][of.along as usize][usize::from(of.length) % 4];
        let tail = usize::from(WRAPPED[(of.first.index() + usize::from(span.tail)) % 128]) % 64;
        let head = usize::from(WRAPPED[(of.first.index() + usize::from(span.head)) % 128]) % 64;
        let (leaving, taking) = (usize::from(survey.leaving[tail]), usize::from(survey.taking[head]));
        let (behind, ahead) = (survey.surroundings[tail], survey.surroundings[head]);
        let (pushes, flees) = (taking % 2, usize::from(of.group().meets(survey.in_danger)));

        let shape = (usize::from(span.shape) + 2 * pushes).min(SHAPES - 1) * TABLES_OF_A_SHAPE.size();
        let mut add = |table: usize, entry: usize| add(shape + TABLES_OF_A_SHAPE.start(table) + entry);
        add(0, usize::from(HEADING_EAST[of.direction as usize][tail]) % 64);
        add(1, (behind >> span.tail_turn) as usize % RING_PATTERNS);
        add(2, (ahead >> span.head_turn) as usize % RING_PATTERNS);
        add(3, (behind >> 24) as usize);
        add(4, (ahead >> 24) as usize);
        add(5, (leaving << 5 | (taking - pushes) | flees) % 512);
        add(6, survey.bearings[tail].into());
        add(7, survey.bearings[head].into());
    }
}

/// What one side's marbles do to the other's.
#[derive(Default)]
struct Attack {
    pushable: CellSet,
    ejectable: CellSet,
    /// The attacker's marbles that make those pushes.
    pushers: CellSet,
    /// The defender's marbles that back up one in front of an attacking pair.
    held: CellSet,
    /// The cells just in front of an attacking pair.
    line_of_fire: CellSet,
    /// The cells on which one more attacker would threaten a push, and an ejection.
    push_points: CellSet,
    ejection_points: CellSet,
}

impl Attack {
    #[inline(always)]
    fn new(attackers: CellSet, defenders: CellSet) -> Attack {
        let mut attack = Attack::default();
        each_direction!(direction => attack.add(attackers, defenders, direction));
        attack
    }

    #[inline(always)]
    fn add(&mut self, attackers: CellSet, defenders: CellSet, direction: Direction) {
        let (ahead, behind) = (|set| direction.ahead(set), |set| direction.behind(set));
        let after_one = ahead(attackers);
        let after_two = ahead(attackers & after_one);
        let after_three = ahead(attackers & after_two);
        let unbacked = defenders & !behind(attackers | defenders);
        let on_the_brink = defenders & !direction.inland();
        let pushable = unbacked & (after_two | ahead(defenders & after_three));
        let leaders = attackers & behind(pushable | (defenders & behind(pushable)));
        let seconds = attackers & behind(leaders);
        let missing_attackers = |targets: CellSet| {
            let before_one = behind(targets);
            let before_two = behind(defenders & before_one);
            let second_of_three = behind(attackers & before_two);
            (after_one & (before_one | second_of_three))
                | (after_two & before_two)
                | behind(attackers & (before_one | second_of_three))
        };
        self.pushable |= pushable;
        self.ejectable |= pushable & on_the_brink;
        self.pushers |= leaders | seconds;
        self.held |= ahead(defenders & after_two);
        self.line_of_fire |= after_two;
        self.push_points |= missing_attackers(unbacked);
        self.ejection_points |= missing_attackers(on_the_brink);
    }
}

/// For each cell: bit `2 * direction` if that neighbour is in `marbles`, and from bit 12 up, the number of
/// them two steps away.
#[inline(always)]
fn seen(marbles: CellSet) -> [u16; 64] {
    let mut sums = [0; 64];
    for marble in marbles.iter() {
        let row = &SEEN_FROM[marble.index()];
        for cell in 0..64 {
            sums[cell] = u16::wrapping_add(sums[cell], row[cell]);
        }
    }
    sums
}

/// Indices modulo 61.
static WRAPPED: [u8; 128] = {
    let (mut table, mut index) = ([0; 128], 0);
    while index < 128 {
        table[index] = (index % CELLS) as u8;
        index += 1;
    }
    table
};

/// The rearmost cell that a move leaves and the foremost that it takes, as offsets from its first marble.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Span {
    tail: u8,
    head: u8,
    shape: u8,
    /// The shifts that bring the five neighbours of each to the lowest bits.
    tail_turn: u8,
    head_turn: u8,
}

/// By direction, by the line that the marbles stand in, and by their number.
static SPANS: [[[Span; 4]; 6]; 6] = {
    let mut table = [[[Span { tail: 0, head: 0, shape: 0, tail_turn: 0, head_turn: 0 }; 4]; 6]; 6];
    let mut case = 0;
    while case < 6 * 6 * 3 {
        let (direction, along, others) = (case / 18, case / 3 % 6, case as u32 % 3);
        let (step, last) = (Direction::ALL[direction].stride(), others * Direction::ALL[along].stride());
        let (tail, head, shape) = match (6 + direction - along) % 6 {
            0 => (0, last + step, others),
            1 => (0, last + step, 4 + others),
            4 => (last, step, 4 + others),
            5 => (0, last + step, 6 + others),
            _ => (last, step, 6 + others),
        };
        table[direction][along][others as usize + 1] = Span {
            tail: (tail % CELLS as u32) as u8,
            head: (head % CELLS as u32) as u8,
            shape: shape as u8,
            tail_turn: 2 * direction as u8 + 2,
            head_turn: 2 * ((direction as u8 + 3) % 6) + 2,
        };
        case += 1;
    }
    table
};

/// Where each cell is once the board is turned so that a direction points east. With cells numbered
/// modulo 61, a turn about the centre is a multiplication.
static HEADING_EAST: [[u8; 64]; 6] = {
    let (mut table, mut case) = ([[0; 64]; 6], 0);
    while case < 6 * CELLS {
        let (direction, cell) = (case / CELLS, case % CELLS);
        let turn_back = Direction::ALL[(6 - direction) % 6].stride() as usize;
        table[direction][cell] = ((CELLS + cell - Cell::CENTRE.index()) * turn_back % CELLS) as u8;
        case += 1;
    }
    table
};

/// What a marble on each cell adds to [`seen`].
static SEEN_FROM: [[u16; 64]; CELLS] = {
    let (mut table, mut case) = ([[0; 64]; CELLS], 0);
    while case < CELLS * CELLS {
        let (marble, cell) = (Cell::from_index((case / CELLS) as u8), Cell::from_index((case % CELLS) as u8));
        let mut direction = 0;
        while direction < 6 {
            if Direction::ALL[direction].ahead(cell.bit()).contains(marble) {
                table[marble.index()][cell.index()] = 1 << (2 * direction);
            }
            direction += 1;
        }
        if marble.distance(cell) == 2 {
            table[marble.index()][cell.index()] = 1 << 12;
        }
        case += 1;
    }
    table
};

/// For each cell, both bits of each neighbour that is off the board.
const EDGES: [u16; 64] = {
    let (mut table, mut case) = ([0; 64], 0);
    while case < 6 * CELLS {
        let (direction, cell) = (case / CELLS, case % CELLS);
        if !Direction::ALL[direction].inland().contains(Cell::from_index(cell as u8)) {
            table[cell] |= 3 << (2 * direction);
        }
        case += 1;
    }
    table
};
