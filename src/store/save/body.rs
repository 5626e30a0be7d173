//! The body of a save: a scoresheet without its identity. Names are stored as text, so that no reordering of an enum can change a
//! file's meaning. Times are in nanoseconds.

use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::error::SaveError;
use crate::engine::Strength;
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, Outcome};
use crate::sheet::{
    Cause, Ending, Friend, MAX_PLIES, Mark, Node, Notes, Player, Scoresheet, Seat, Terms, TimeControl,
    harmless, steers,
};

/// No record can have a tag of this name, so none can pass for a game with a friend.
const FRIEND_TAG: &str = "#friend";

#[derive(Default, Serialize, Deserialize)]
pub struct Body {
    pub game: String,
    pub start: String,
    pub win: u8,
    pub seats: [SavedSeat; 2],
    pub seed: u64,
    pub played_at: Option<i64>,
    pub tags: Vec<[String; 2]>,
    /// Each side's initial time and increment.
    pub time_controls: [Option<[u64; 2]>; 2],
    pub repetition_draws: bool,
    pub ply_limit: Option<u32>,
    pub is_assisted: bool,
    /// The outcome and its cause.
    pub stopped: Option<[String; 2]>,
    pub thinking_time: u64,
    /// How far along the main line the game stands.
    pub plies: u32,
    pub start_notes: Option<Box<SavedNotes>>,
    /// In the order of [`Tree::walk`](crate::sheet::Tree::walk).
    pub moves: Vec<SavedMove>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct SavedSeat {
    pub name: String,
    pub player: String,
    pub strength: String,
}

#[derive(Serialize, Deserialize)]
pub struct SavedMove {
    /// From 1. The move follows the latest one of the ply before.
    pub ply: u32,
    pub text: String,
    pub notes: Option<Box<SavedNotes>>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedNotes {
    comment: String,
    mark: Option<String>,
    spent: Option<u64>,
    clock: Option<u64>,
    declared: Option<String>,
}

impl Body {
    /// It leaves out those of the game's first `coded` moves that have no notes.
    pub fn of(sheet: &Scoresheet, coded: usize) -> Body {
        let (start, tree, terms) = (sheet.history().start(), sheet.tree(), sheet.terms);
        let saved_move = |(index, (node, ply)): (usize, (Node, usize))| {
            let is_wanted = index > coded || tree.notes(node) != Notes::NONE;
            let text = tree.played(node).filter(|_| is_wanted)?.to_string();
            Some(SavedMove { ply: ply as u32, text, notes: SavedNotes::of(tree.notes(node)) })
        };
        Body {
            game: sheet.game().name().to_owned(),
            start: start.to_string(),
            win: start.win(),
            seats: sheet.seats.each_ref().map(SavedSeat::of),
            seed: sheet.seed,
            played_at: sheet.played_at,
            tags: sheet
                .tags_with_engines()
                .iter()
                .map(|(name, value)| [name.to_owned(), value.to_owned()])
                .chain(sheet.friend.map(|friend| [FRIEND_TAG.to_owned(), friend.text()]))
                .collect(),
            time_controls: terms.time_controls.map(|control| control.map(TimeControl::nanos)),
            repetition_draws: terms.repetition_draws,
            ply_limit: terms.ply_limit.map(|plies| plies as u32),
            is_assisted: sheet.standing.is_assisted,
            stopped: sheet.stopped.map(|ending| [ending.outcome.to_string(), ending.cause.name().to_owned()]),
            thinking_time: nanos(sheet.thinking_time),
            plies: sheet.plies() as u32,
            start_notes: SavedNotes::of(tree.notes(Node::START)),
            moves: tree.walk().enumerate().filter_map(saved_move).collect(),
        }
    }

    /// `codes` are the first moves, if they are stored apart.
    pub fn sheet(&self, codes: &[u16]) -> Result<Scoresheet, SaveError> {
        if codes.len() > MAX_PLIES || self.moves.iter().any(|saved| saved.ply as usize > MAX_PLIES) {
            return Err(SaveError::TooLong);
        }
        let game = known(GameKind::named(&self.game))?;
        let mut sheet = Scoresheet::new(AnyPosition::parse(game, &self.start, self.win)?);
        self.grow_tree(&mut sheet, codes)?;
        for _ in 0..self.plies {
            sheet.redo().ok_or(SaveError::Damaged)?;
        }
        sheet.terms = Terms {
            time_controls: self.time_controls.map(|saved| saved.map(TimeControl::of_nanos)),
            repetition_draws: self.repetition_draws,
            ply_limit: self.ply_limit.map(|plies| plies as usize),
        };
        sheet.seats = [self.seats[0].seat()?, self.seats[1].seat()?];
        self.tags.iter().for_each(|[name, value]| sheet.tags.add(name, value));
        sheet.take_engine_tags();
        sheet.friend = sheet.tags.get(FRIEND_TAG).map(|text| known(Friend::of_text(text))).transpose()?;
        sheet.tags.remove(FRIEND_TAG);
        if let Some([outcome, cause]) = &self.stopped {
            sheet.stopped =
                Some(Ending { outcome: known(Outcome::named(outcome))?, cause: known(Cause::named(cause))? });
        }
        sheet.seed = self.seed;
        sheet.played_at = self.played_at;
        sheet.standing.is_assisted = self.is_assisted;
        sheet.thinking_time = Duration::from_nanos(self.thinking_time);
        Ok(sheet)
    }

    fn grow_tree(&self, sheet: &mut Scoresheet, codes: &[u16]) -> Result<(), SaveError> {
        if let Some(notes) = &self.start_notes {
            *sheet.notes_mut(Node::START) = notes.notes()?;
        }
        let mut line = Vec::with_capacity(codes.len() + 1);
        line.push((Node::START, sheet.position()));
        for (before, &code) in codes.iter().enumerate() {
            let (parent, position) = line[before];
            let played = known(position.checked(code))?;
            line.push((sheet.add_line(parent, played), position.after(played)));
        }
        for SavedMove { ply, text, notes } in &self.moves {
            let number = *ply as usize;
            let &(parent, position) = known(number.checked_sub(1).and_then(|before| line.get(before)))?;
            let played = position.parse_move(text).map_err(|reason| SaveError::Move { number, reason })?;
            let node = sheet.add_line(parent, played);
            if let Some(notes) = notes {
                *sheet.notes_mut(node) = notes.notes()?;
            }
            if line.get(number).is_none_or(|&(known, _)| known != node) {
                line.truncate(number);
                line.push((node, position.after(played)));
            }
        }
        Ok(())
    }
}

impl SavedSeat {
    fn of(seat: &Seat) -> SavedSeat {
        SavedSeat {
            name: seat.name.clone(),
            player: seat.player.name().to_owned(),
            strength: seat.strength.to_string(),
        }
    }

    fn seat(&self) -> Result<Seat, SaveError> {
        Ok(Seat {
            name: harmless(&self.name),
            player: known(Player::named(&self.player))?,
            strength: known(Strength::named(&self.strength))?,
            ..Seat::default()
        })
    }
}

impl SavedNotes {
    fn of(notes: &Notes) -> Option<Box<SavedNotes>> {
        (notes != Notes::NONE).then(|| {
            Box::new(SavedNotes {
                comment: notes.comment.clone(),
                mark: notes.mark.map(|mark| mark.symbol().to_owned()),
                spent: notes.spent.map(nanos),
                clock: notes.clock.map(nanos),
                declared: notes.declared.map(|outcome| outcome.to_string()),
            })
        })
    }

    fn notes(&self) -> Result<Notes, SaveError> {
        Ok(Notes {
            comment: self.comment.replace(steers, " "),
            mark: self.mark.as_deref().map(|symbol| known(Mark::of_symbol(symbol))).transpose()?,
            spent: self.spent.map(Duration::from_nanos),
            clock: self.clock.map(Duration::from_nanos),
            declared: self.declared.as_deref().map(|name| known(Outcome::named(name))).transpose()?,
        })
    }
}

fn nanos(time: Duration) -> u64 {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX)
}

/// A value that no version of ours would write is damage.
fn known<T>(value: Option<T>) -> Result<T, SaveError> {
    value.ok_or(SaveError::Damaged)
}
