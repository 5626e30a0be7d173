//! What the database keeps of a game.

use alloc::collections::BTreeSet;

use super::date::Date;
use crate::prelude::*;
use crate::record;
use crate::rules::{AnyHistory, AnyMove, AnyPosition, GameKind, Outcome, Side};
use crate::sheet::{GameId, Scoresheet};
use crate::store::likeness::Likeness;

/// Gives the seconds by which the player's clocks were ahead of UTC at a date.
pub type Zone<'a> = &'a dyn Fn(i64) -> i32;

#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    pub revision: u32,
    pub likeness: Likeness,
    pub start: AnyPosition,
    /// The codes of the game's own moves, without its side lines.
    pub moves: Box<[u16]>,
    /// The [sketch](AnyPosition::sketch) of each position, so that a search plays through few games.
    pub sketches: Box<[u16]>,
    /// Black's, then White's, as a record has them.
    pub names: [Box<str>; 2],
    /// Empty if it is not known.
    pub event: Box<str>,
    pub date: Option<Date>,
    /// When it was last played here, in seconds since 1970, UTC.
    pub played_at: Option<i64>,
    pub result: Option<Outcome>,
    /// Black's, then White's.
    pub scores: [u8; 2],
    /// For each side, whether a person has played it here.
    pub is_own: [bool; 2],
    /// Whether it was begun here, or played to its end here.
    pub is_local: bool,
    /// If it is played with a friend.
    pub shared: Option<Shared>,
}

#[derive(Clone, Copy, Debug)]
pub struct Shared {
    pub origin: GameId,
    pub stage: u32,
    pub wait: Option<Wait>,
}

/// What a game with a friend waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    OwnTurn,
    FriendsTurn,
    /// The two programs have to meet again.
    Meeting,
    /// It is only a line in a file, which has to be opened.
    Opening,
    /// The friend has yet to be sent the last move, or the end.
    Sending,
}

impl Shared {
    fn of(sheet: &Scoresheet, is_a_record: bool) -> Option<Shared> {
        let wait = match sheet.friend? {
            _ if is_a_record => Some(Wait::Opening),
            _ if sheet.is_due_to_be_sent() => Some(Wait::Sending),
            _ if sheet.result().is_some() => None,
            friend if !friend.is_by_post => Some(Wait::Meeting),
            friend if friend.side == sheet.position().mover() => Some(Wait::FriendsTurn),
            _ => Some(Wait::OwnTurn),
        };
        Some(Shared { origin: sheet.identity.origin, stage: sheet.stage(), wait })
    }
}

impl Summary {
    /// A record that has no identity yet goes by the one that it would get.
    pub fn of(sheet: &Scoresheet, is_a_record: bool, zone: Zone) -> Summary {
        let likeness = Likeness::of(sheet);
        let is_local = !is_a_record && sheet.standing.is_own();
        let day_played = || Date::of_time(record::local_time(sheet.played_at?, zone(sheet.played_at?))?);
        Summary {
            id: if is_a_record { likeness.id(sheet) } else { sheet.identity.id },
            revision: sheet.identity.revision,
            likeness,
            start: sheet.history().start(),
            moves: codes(sheet),
            sketches: sheet.history().positions().map(|position| position.sketch()).collect(),
            names: sheet.seats.each_ref().map(|seat| seat.record_name().into()),
            event: sheet.tags.known("Event").unwrap_or_default().into(),
            date: sheet.tags.known("Date").map_or_else(day_played, Date::of_tag),
            played_at: sheet.played_at,
            result: sheet.result(),
            scores: Side::BOTH.map(|side| sheet.position().score(side)),
            is_own: Side::BOTH.map(|side| is_local && sheet.seat(side).is_human() && !sheet.is_friends(side)),
            is_local,
            shared: Shared::of(sheet, is_a_record),
        }
    }

    pub fn game(&self) -> GameKind {
        self.start.game()
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[side.index()]
    }

    /// Whether it is somebody else's, and has no result.
    pub fn is_left_open(&self) -> bool {
        !self.is_local && self.result.is_none() && self.shared.is_none()
    }

    /// Its first `plies` moves.
    pub fn line(&self, plies: usize) -> AnyHistory {
        let mut line = AnyHistory::new(self.start);
        for &code in &self.moves[..plies] {
            line.play(line.position().checked(code).expect("it has been played"));
        }
        line
    }

    /// What it shares with every other record of the same game.
    pub fn sameness(&self) -> (u64, Option<Date>) {
        (self.likeness.play, self.date)
    }
}

fn codes(sheet: &Scoresheet) -> Box<[u16]> {
    let mut codes = Vec::with_capacity(sheet.plies());
    codes.extend(sheet.history().moves().map(AnyMove::code));
    codes.into()
}

/// Games by their sameness and their notes.
#[derive(Default)]
pub struct Games(BTreeSet<((u64, Option<Date>), u64)>);

impl Games {
    /// Returns whether it adds anything: a game, or notes on one.
    pub fn insert(&mut self, game: &Summary) -> bool {
        let is_new = self.0.insert((game.sameness(), 0));
        self.0.insert((game.sameness(), game.likeness.notes)) || is_new
    }
}
