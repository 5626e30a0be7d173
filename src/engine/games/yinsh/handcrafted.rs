//! YINSH as a program of 1994 would see it: rings won, markers, markers in line, and room to move.

use crate::engine::minimax::Handcrafted;
use crate::rules::yinsh::{Action, Direction};
use crate::rules::{Game, Side, Yinsh};

const RING: i32 = 1_000;
const MARKER: i32 = 16;
const THREE_IN_LINE: i32 = 12;
const RING_MOVE: i32 = 2;

impl Handcrafted for Yinsh {
    /// YINSH has fewer moves than Abalone, so its positions must cost more to keep the manual's times.
    const COST_OF_100: [u64; 3] = [100, 225, 310];
    const ONE_AHEAD: i32 = RING;

    #[inline(always)]
    fn evaluate(&self, computer: Side) -> i32 {
        worth(self, computer) - worth(self, computer.other())
    }

    fn noise(_depth: u32, _quiet_plies: usize) -> i32 {
        8
    }

    fn is_setting_up(&self) -> bool {
        self.action() == Some(Action::Place)
    }
}

#[inline(always)]
fn worth(position: &Yinsh, side: Side) -> i32 {
    let markers = position.markers[side.index()];
    let threes = |axis: Direction| (markers & axis.shift(markers, 1) & axis.shift(markers, 2)).count();
    RING * i32::from(position.score(side))
        + MARKER * markers.count() as i32
        + THREE_IN_LINE
            * (threes(Direction::North) + threes(Direction::NorthEast) + threes(Direction::SouthEast)) as i32
        + RING_MOVE * position.mobility(side) as i32
}
