//! Errors in the player's language.

use super::{Text, Texts, fill};
use crate::prelude::*;
use crate::rules::{MoveError, PositionError, Side};
use crate::store::disk::DiskError;
use crate::store::record_file::FileError;
use crate::store::save::SaveError;

impl Texts {
    pub fn refusal(&self, reason: MoveError) -> Text {
        let faults = &self.faults;
        match reason {
            MoveError::Notation => faults.notation,
            MoveError::GameOver => faults.game_over,
            MoveError::NotInLine => faults.not_in_line,
            MoveError::Taken => faults.taken,
            MoveError::OffBoard => faults.off_board,
            MoveError::NotOwnMarble => faults.not_own_marble,
            MoveError::TooManyMarbles => faults.too_many_marbles,
            MoveError::Pac => faults.pac,
            MoveError::OwnMarbleInTheWay => faults.own_marble_in_the_way,
            MoveError::NotOwnRing => faults.not_own_ring,
            MoveError::RingInTheWay => faults.ring_in_the_way,
            MoveError::PastMarkers => faults.past_markers,
            MoveError::PlacementOwed => faults.placement_owed,
            MoveError::AllRingsPlaced => faults.all_rings_placed,
            MoveError::RemovalOwed => faults.removal_owed,
            MoveError::NoRow => faults.no_row,
            MoveError::CanMove => faults.can_move,
        }
    }

    /// Why a position that was composed on the board is not valid.
    pub fn position_fault(&self, error: &PositionError) -> String {
        let (editor, name) = (&self.editor, |side: &Side| self.play.sides[side.index()]);
        match error {
            PositionError::Marbles(side) => fill(editor.too_many_marbles, &[&name(side)]),
            PositionError::Markers => editor.too_many_markers.to_owned(),
            PositionError::Rings { side, rings } => fill(editor.wrong_rings, &[&name(side), rings]),
            PositionError::Counter(_) | PositionError::TwoWinners => editor.bad_score.to_owned(),
            _ => self.faults.bad_position.to_owned(),
        }
    }

    pub fn disk_fault(&self, error: DiskError) -> Text {
        let faults = &self.faults;
        match error {
            DiskError::Full => faults.disk_full,
            DiskError::Denied => faults.read_only,
            DiskError::Missing => faults.no_folder,
            DiskError::TooLarge => faults.file_too_large,
            DiskError::Exists | DiskError::Failed => faults.disk_error,
        }
    }

    fn save_fault(&self, error: &SaveError) -> String {
        let faults = &self.faults;
        match error {
            SaveError::Foreign => faults.foreign.to_owned(),
            SaveError::Damaged => faults.damaged.to_owned(),
            SaveError::Newer(_) => faults.newer.to_owned(),
            SaveError::TooLong => faults.too_large.to_owned(),
            SaveError::Position(_) => faults.bad_position.to_owned(),
            SaveError::Move { number, reason } => fill(faults.bad_move, &[number, &self.refusal(*reason)]),
        }
    }

    pub fn file_fault(&self, error: &FileError) -> String {
        let faults = &self.faults;
        match error {
            FileError::Unreadable(_) => faults.disk_error,
            FileError::Empty => faults.empty,
            FileError::TooLarge | FileError::LineTooLong => faults.too_large,
            FileError::NotText => faults.foreign,
            FileError::Save(error) => return self.save_fault(error),
            FileError::Record(error) => return self.record_fault(error),
        }
        .to_owned()
    }
}
