//! Playing the steps of a transcript by the rules, side lines and all. Nothing here recurses.

use super::comment;
use super::dialect::MoveNotation;
use super::error::{MoveFault, PlacedFault, RecordFault, excerpt};
use super::numbering::move_numbers;
use super::remark::RemarkKind;
use super::transcript::{Step, StepKind};
use super::words::{cells, is_cross, is_separator};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, MoveError};
use crate::sheet::{MAX_PLIES, Node, Scoresheet};

/// As in `x e4 i4 x h5`.
const MOST_PIECES: usize = 5;
const MAX_REMARKS: usize = 5;
/// Few games are longer, so few sheets have to grow.
const USUAL_PLIES: usize = 200;

#[derive(Clone, Copy)]
struct Standpoint {
    node: Node,
    position: AnyPosition,
    ply: usize,
}

/// Where a line stands, and where a side line may leave it.
#[derive(Clone, Copy)]
struct Origins {
    now: Standpoint,
    before_move: Standpoint,
    before_turn: Standpoint,
}

impl Origins {
    fn advance(&mut self, node: Node, played: AnyMove) {
        if self.before_move.position.mover() != self.now.position.mover() {
            self.before_turn = self.now;
        }
        self.before_move = self.now;
        self.now = Standpoint { node, position: self.now.position.after(played), ply: self.now.ply + 1 };
    }
}

/// A side line that is being read.
struct SideLine {
    origins: Origins,
    /// Its bytes, brackets included.
    span: core::ops::Range<usize>,
    /// Where its steps begin, until it has a move.
    first_step: Option<usize>,
}

/// A written move that is legal.
struct Understood {
    /// Most records leave out a forced pass.
    pass: Option<AnyMove>,
    played: AnyMove,
    pieces: usize,
}

/// Why a move is not played, and its text with the pieces that were joined to it.
type Refusal = (MoveFault, String);

pub struct Playback<'a> {
    pub sheet: Scoresheet,
    pub remarks: Vec<(usize, RemarkKind)>,
    text: &'a str,
    steps: &'a [Step<'a>],
    notation: &'a MoveNotation,
    /// Each branches from the one before it, and the first from the end of the sheet.
    side_lines: Vec<SideLine>,
}

impl<'a> Playback<'a> {
    /// `text` is what `steps` were read from.
    pub fn run(
        start: AnyPosition,
        text: &'a str,
        steps: &'a [Step<'a>],
        notation: &'a MoveNotation,
    ) -> Result<Self, PlacedFault> {
        let sheet = Scoresheet::with_capacity(start, steps.len().min(USUAL_PLIES));
        let mut playback =
            Playback { sheet, remarks: Vec::new(), text, steps, notation, side_lines: Vec::new() };
        let mut index = 0;
        loop {
            index += playback.play_plain_moves(&steps[index..]);
            if index == steps.len() {
                return Ok(playback);
            }
            index = playback.step(index)?;
        }
    }

    /// Plays the whole and legal moves of the main line that open `steps`, in the notation of the rules, and
    /// counts them. Nearly every step is one.
    fn play_plain_moves(&mut self, steps: &[Step]) -> usize {
        if !self.notation.is_of_the_rules || !self.side_lines.is_empty() {
            return 0;
        }
        let most = steps.len().min(MAX_PLIES.saturating_sub(self.sheet.plies()));
        for (index, step) in steps[..most].iter().enumerate() {
            let StepKind::Move(written) = &step.kind else { return index };
            let next = steps.get(index + 1).map(|next| &next.kind);
            let goes_on = matches!(next, Some(StepKind::Move(next)) if next.may_continue);
            if goes_on || written.side.is_some() || self.sheet.play_text(&written.text).is_err() {
                return index;
            }
        }
        most
    }

    /// Returns the index of the next step.
    fn step(&mut self, index: usize) -> Result<usize, PlacedFault> {
        let Step { at, kind } = &self.steps[index];
        let has_no_move = self.side_lines.last().is_some_and(|line| line.first_step.is_some());
        match kind {
            StepKind::Move(_) => match self.side_lines.pop() {
                Some(line) => return Ok(self.side_move(line, index)),
                None => return self.main_move(index),
            },
            StepKind::Mention(text) => self.check_mention(text).map_err(|fault| fault.at(*at))?,
            StepKind::Open { .. } | StepKind::Close if has_no_move => {
                let line = self.side_lines.pop().expect("it has no move");
                return Ok(self.give_up(&line, index));
            }
            StepKind::Open { end } => {
                let origins = self.side_lines.last().map_or_else(|| self.main_origins(), |line| line.origins);
                self.side_lines.push(SideLine { origins, span: *at..*end, first_step: Some(index + 1) });
            }
            StepKind::Close => drop(self.side_lines.pop()),
            _ if has_no_move => {}
            note => self.annotate(
                self.side_lines.last().map_or(self.sheet.end(), |line| line.origins.now.node),
                note,
            ),
        }
        Ok(index + 1)
    }

    fn annotate(&mut self, node: Node, note: &StepKind) {
        match note {
            StepKind::Mark(mark) if node != Node::START => self.sheet.notes_mut(node).mark = Some(*mark),
            StepKind::Comment(text) => comment::read(self.sheet.game(), text, self.sheet.notes_mut(node)),
            StepKind::Aside(text) => comment::append(text, self.sheet.notes_mut(node)),
            _ => {}
        }
    }

    fn main_move(&mut self, index: usize) -> Result<usize, PlacedFault> {
        let at = self.steps[index].at;
        let understood = self.understand(&self.sheet.position(), index).map_err(|(reason, text)| {
            let number = move_numbers(self.sheet.history()).last().unwrap_or(1);
            RecordFault::Move { number, ply: self.sheet.plies() + 1, text: excerpt(&text), reason }.at(at)
        })?;
        for played in understood.pass.into_iter().chain([understood.played]) {
            self.sheet.play(played);
        }
        if self.sheet.plies() > MAX_PLIES {
            return Err(RecordFault::TooManyPlies.at(at));
        }
        Ok(index + understood.pieces)
    }

    fn main_origins(&self) -> Origins {
        let nodes = self.sheet.tree().ancestors(self.sheet.end());
        let mut backwards = nodes.zip((0..=self.sheet.plies()).rev()).map(|(node, ply)| Standpoint {
            node,
            position: self.sheet.history().position_at(ply),
            ply,
        });
        let now = backwards.next().expect("a line has a start");
        let before_move = backwards.next().unwrap_or(now);
        let same_turn =
            backwards.take_while(|earlier| earlier.position.mover() == before_move.position.mover());
        Origins { now, before_move, before_turn: same_turn.last().unwrap_or(before_move) }
    }

    /// A side line replaces the last move. Failing that it replaces the last turn, or goes on from there.
    fn side_move(&mut self, mut line: SideLine, index: usize) -> usize {
        let Origins { now, before_move, before_turn } = line.origins;
        let tried = if line.first_step.is_some() { &[before_move, before_turn, now][..] } else { &[now] };
        let mut tried = tried.iter().filter(|origin| origin.ply < MAX_PLIES);
        let found = tried.find_map(|origin| Some((*origin, self.understand(&origin.position, index).ok()?)));
        let Some((origin, understood)) = found else { return self.give_up(&line, index) };
        if line.first_step.is_some() {
            line.origins = Origins { now: origin, before_move: origin, before_turn: origin };
        }
        for played in understood.pass.into_iter().chain([understood.played]) {
            let node = self.sheet.add_line(line.origins.now.node, played);
            line.origins.advance(node, played);
        }
        // What stands before a line's first move has no other place.
        for step in &self.steps[line.first_step.take().unwrap_or(index)..index] {
            self.annotate(line.origins.now.node, &step.kind);
        }
        self.side_lines.push(line);
        index + understood.pieces
    }

    /// Round brackets hold prose as often as moves, so what is no legal line is kept as a comment.
    fn give_up(&mut self, line: &SideLine, index: usize) -> usize {
        let from = if line.first_step.is_some() { line.span.start + 1 } else { self.steps[index].at };
        let rest = &self.text[from..line.span.end - 1];
        comment::append(rest, self.sheet.notes_mut(line.origins.now.node));
        let mut words = rest.split(|c| is_separator(c) || "().!?".contains(c));
        if self.remarks.len() < MAX_REMARKS && words.any(|word| cells(word).is_some()) {
            self.remarks.push((from, RemarkKind::TakenAsComment(excerpt(rest))));
        }
        index + self.steps[index..].iter().take_while(|step| step.at < line.span.end).count()
    }

    /// A move inside a sentence is passed over only where the game cannot go on with it.
    fn check_mention(&self, text: &str) -> Result<(), RecordFault> {
        match self.legal_move(&self.sheet.position(), text) {
            Err(MoveFault::Illegal(MoveError::Notation)) => Ok(()),
            Err(_) if self.sheet.plies() > 0 => Ok(()),
            _ => Err(RecordFault::LooseMove(excerpt(text))),
        }
    }

    fn understand(&self, position: &AnyPosition, index: usize) -> Result<Understood, Refusal> {
        self.join_pieces(position, index).or_else(|reason| {
            let pass = position.parse_move("pass").map_err(|_| reason)?;
            Ok(Understood { pass: Some(pass), ..self.join_pieces(&position.after(pass), index)? })
        })
    }

    /// Spaces may stand inside a move, so the most pieces that make a legal move are one.
    fn join_pieces(&self, position: &AnyPosition, index: usize) -> Result<Understood, Refusal> {
        let written =
            |step: &'a Step| if let StepKind::Move(written) = &step.kind { Some(written) } else { None };
        let first = written(&self.steps[index]).ok_or((MoveError::Notation.into(), String::new()))?;
        if let Some(side) =
            first.side.filter(|&side| side != position.mover() && position.outcome().is_none())
        {
            return Err((MoveFault::OutOfTurn(side), first.text.to_string()));
        }
        let alone = self.legal_move(position, &first.text);
        let next = self.steps[index + 1..].iter().take(MOST_PIECES - 1).map_while(written);
        let next = next.take_while(|piece| piece.may_continue).map(|piece| &*piece.text);
        let is_a_fragment = |text: &str| text.len() < 4 || text.starts_with(is_cross);
        let mut found = alone
            .map(|played| Understood { pass: None, played, pieces: 1 })
            .map_err(|reason| (reason, first.text.to_string()));
        if alone.is_err() || next.clone().next().is_some_and(is_a_fragment) {
            let mut joined = first.text.to_string();
            for (piece, pieces) in next.zip(2..) {
                joined.push_str(piece);
                match (self.legal_move(position, &joined), &found) {
                    (Ok(played), _) => found = Ok(Understood { pass: None, played, pieces }),
                    (Err(reason), Err((MoveFault::Illegal(MoveError::Notation), _)))
                        if is_a_fragment(piece) && reason != MoveError::Notation.into() =>
                    {
                        found = Err((reason, joined.clone()));
                    }
                    _ => {}
                }
            }
        }
        found
    }

    fn legal_move(&self, position: &AnyPosition, text: &str) -> Result<AnyMove, MoveFault> {
        (self.notation.parse)(position, text)
    }
}
