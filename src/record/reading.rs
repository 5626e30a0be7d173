//! One game of a file, and the search for the one reading of it that the rules accept.

use super::dialect::MoveNotation;
use super::error::{MoveFault, PlacedFault, RecordError, RecordFault, Remedy, excerpt};
use super::games::{DIALECTS, dialect};
use super::playback::Playback;
use super::remark::{Remark, RemarkKind};
use super::setup::{FileSetup, Setup, likeliest_game, stated_game};
use super::transcript::Transcript;
use super::words::{cells, line_ends};
use super::{foreign, header};
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, MoveError, NamedStart};
use crate::sheet::Scoresheet;

/// A search for a remedy costs as much as many games do, and the first of a file show what it needs.
const GAMES_WITH_A_REMEDY: usize = 10;
const SPARE_REMEDY_BYTES: usize = 1 << 16;

/// The part of a file that one game takes.
#[derive(Clone, Copy, Debug)]
pub struct Passage<'a> {
    /// The game's place in its file, from 1.
    pub index: usize,
    pub first_line: usize,
    pub text: &'a str,
}

impl Passage<'_> {
    fn line(&self, at: usize) -> usize {
        self.first_line + line_ends(&self.text[..at.min(self.text.len())])
    }

    fn error(&self, PlacedFault { at, fault }: PlacedFault) -> RecordError {
        RecordError { line: Some(self.line(at)), ..fault.of_game(self.index) }
    }
}

/// One game as it was written. [`Record::reading`] checks it against the rules.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    pub game: GameKind,
    passage: Passage<'a>,
    written: Transcript<'a>,
    setup: Setup,
    file: &'a FileSetup,
}

/// A game, and what was skipped or assumed to read it.
#[derive(Clone, Debug)]
pub struct Reading {
    pub sheet: Scoresheet,
    /// In the order of their lines.
    pub remarks: Vec<Remark>,
}

impl<'a> Record<'a> {
    pub(super) fn new(
        passage: Passage<'a>,
        mut written: Transcript<'a>,
        file: &'a FileSetup,
    ) -> Result<Self, RecordError> {
        for dialect in DIALECTS {
            dialect.adopt(&mut written);
        }
        if let Some(fault) = written.fault {
            return Err(passage.error(fault));
        }
        let as_game = |game, mut written: Transcript<'a>| {
            let setup = Setup::new(game, &written, file).map_err(|fault| passage.error(fault))?;
            if !written.has_whole_moves {
                dialect(game).prepare(&mut written.steps);
            }
            Ok(Record { game, passage, written, setup, file })
        };
        if let Some(game) = stated_game(&written, file).map_err(|fault| passage.error(fault))? {
            return as_game(game, written);
        }
        let likeliest = likeliest_game(&written, file);
        // A lone cell is a whole move of one game, and half a move of another that is typed with spaces.
        let opens_with_a_cell = written.first_move().is_some_and(|(_, word)| cells(word) == Some(1));
        let is_open = opens_with_a_cell && written.steps.len() > 1;
        let others = DIALECTS.iter().map(|each| each.game()).filter(|&game| is_open && game != likeliest);
        let rivals: Vec<_> = others.map(|game| as_game(game, written.clone())).collect();
        rivals.into_iter().try_fold(as_game(likeliest, written)?, |record, rival| match rival {
            Ok(rival) => Ok(record.or_rival(rival)),
            Err(error) if record.fails_at_once(&record.best_playback().err()) => Err(error),
            Err(_) => Ok(record),
        })
    }

    fn fails_at_once(&self, fault: &Option<PlacedFault>) -> bool {
        fault.as_ref().is_some_and(|fault| fault.at <= self.first_move())
    }

    fn first_move(&self) -> usize {
        self.written.first_move().map_or(0, |(at, _)| at)
    }

    /// Whichever of two readings of a text goes further by its rules.
    fn or_rival(mut self, rival: Self) -> Self {
        let fails_at = |record: &Record| record.best_playback().err();
        let first_move = self.first_move();
        let theirs = fails_at(&rival);
        if self.fails_at_once(&theirs) {
            return self;
        }
        match (fails_at(&self), theirs) {
            (None, None) => self.written.remarks.push((first_move, RemarkKind::AlsoLegalAs(rival.game))),
            (Some(_), None) => return rival,
            (Some(ours), Some(theirs)) if theirs.at > ours.at => return rival,
            _ => {}
        }
        self
    }

    /// The game with all that its record says of it, if it is one of `game`.
    pub fn sheet_of(&self, game: GameKind) -> Result<Scoresheet, RecordError> {
        if self.game != game {
            return Err(RecordFault::OtherGame(self.game.to_string()).of_game(self.passage.index));
        }
        self.reading().map(|reading| reading.sheet)
    }

    /// The game with all that its record says of it, and what the user should be told.
    pub fn reading(&self) -> Result<Reading, RecordError> {
        let refuse = |fault: PlacedFault| match foreign::is_chess(&self.written) {
            true => self.passage.error(RecordFault::Foreign("the notation of chess").at(fault.at)),
            false => RecordError { remedy: self.remedy(&fault), ..self.passage.error(fault) },
        };
        let Playback { mut sheet, remarks: mut placed, .. } = self.best_playback().map_err(refuse)?;
        header::fill(&mut sheet, &self.written, &self.file.names, &mut placed)
            .map_err(|fault| self.passage.error(fault))?;
        placed.extend(self.written.remarks.iter().cloned());
        placed.extend(self.written.more_remarks.map(|(at, count)| (at, RemarkKind::SkippedMore(count))));
        let mut remarks: Vec<Remark> =
            placed.into_iter().map(|(at, kind)| Remark { line: self.passage.line(at), kind }).collect();
        if let Some(layout) = self.layout_remark() {
            let is_understood =
                |other: &Remark| other.line == layout.line && matches!(other.kind, RemarkKind::Skipped(_));
            remarks.retain(|other| layout.kind == RemarkKind::UsualLayout || !is_understood(other));
            remarks.push(layout);
        }
        remarks.sort_by_key(|remark| remark.line);
        Ok(Reading { sheet, remarks })
    }

    fn layout_remark(&self) -> Option<Remark> {
        let Some(start) = &self.setup.start else {
            let at = self.written.first_title.filter(|_| dialect(self.game).has_layouts())?;
            return Some(Remark { line: self.passage.line(at), kind: RemarkKind::UsualLayout });
        };
        let kind = start.remark()?;
        let line = start.at.map(|at| self.passage.line(at)).or(self.file.layout.map(|(_, line)| line))?;
        Some(Remark { line, kind })
    }

    fn best_playback(&self) -> Result<Playback<'_>, PlacedFault> {
        let position = self.setup.start.as_ref().map_or(self.game.start(), |start| &start.position);
        self.playback_from(position, self.setup.win)
    }

    /// By the first notation that makes a legal game. If none does, the one that goes furthest has the fault.
    fn playback_from(&self, position: &str, win: Option<u8>) -> Result<Playback<'_>, PlacedFault> {
        let mut furthest: Option<PlacedFault> = None;
        for (tried, notation) in self.setup.notations.iter().enumerate() {
            match self.playback_in(notation, position, win) {
                Ok(mut playback) => {
                    let first_move = self.first_move();
                    playback
                        .remarks
                        .extend((tried > 0).then_some((first_move, RemarkKind::Notation(notation.name))));
                    return Ok(playback);
                }
                Err(fault) if furthest.as_ref().is_none_or(|other| fault.at > other.at) => {
                    furthest = Some(fault)
                }
                Err(_) => {}
            }
        }
        Err(furthest.expect("a game has a notation"))
    }

    fn playback_in(
        &self,
        notation: &'static MoveNotation,
        position: &str,
        win: Option<u8>,
    ) -> Result<Playback<'_>, PlacedFault> {
        let played_to =
            |win| Playback::run(self.start(position, win)?, self.passage.text, &self.written.steps, notation);
        match played_to(win.unwrap_or(self.game.default_win())) {
            Err(stop)
                if win.is_none()
                    && self.game.default_win() < self.game.max_win()
                    && may_be_past_the_win(&stop.fault) =>
            {
                let mut playback = played_to(self.game.max_win())?;
                playback.remarks.push((stop.at, RemarkKind::Win(self.game.max_win())));
                Ok(playback)
            }
            played => played,
        }
    }

    fn start(&self, position: &str, win: u8) -> Result<AnyPosition, PlacedFault> {
        self.file.position(self.game, position, win).map_err(|error| {
            let is_known =
                position.contains('/') || dialect(self.game).translate_position(position).is_some();
            let fault = if is_known {
                RecordFault::Position(error)
            } else {
                RecordFault::BrokenPosition(excerpt(position))
            };
            fault.at(self.setup.start.as_ref().and_then(|start| start.at).unwrap_or(0))
        })
    }

    /// What the user could give to have a refused game read.
    fn remedy(&self, stop: &PlacedFault) -> Option<Remedy> {
        if self.passage.index > GAMES_WITH_A_REMEDY {
            return None;
        }
        let position = self.setup.start.as_ref().map_or(self.game.start(), |start| &start.position);
        if may_be_past_the_win(&stop.fault) && self.playback_from(position, Some(self.game.max_win())).is_ok()
        {
            return Some(Remedy::Win(self.game.max_win()));
        }
        let is_unstated =
            self.setup.start.as_ref().is_none_or(|start| start.at.is_none() && start.titled.is_none());
        let is_a_move = matches!(stop.fault, RecordFault::Move { .. });
        if !is_unstated || !is_a_move {
            return None;
        }
        // Most layouts fail at once. Moves that go far in many of them are not played once for each.
        let mut bytes_left = self.passage.text.len() + SPARE_REMEDY_BYTES;
        for layout in NamedStart::of(self.game) {
            match self.playback_from(layout.text, self.setup.win) {
                Ok(_) => return Some(Remedy::Layout(layout.name)),
                Err(fault) => bytes_left = bytes_left.checked_sub(fault.at)?,
            }
        }
        None
    }
}

fn may_be_past_the_win(fault: &RecordFault) -> bool {
    matches!(
        fault,
        RecordFault::Position(_) | RecordFault::Move { reason: MoveFault::Illegal(MoveError::GameOver), .. }
    )
}
