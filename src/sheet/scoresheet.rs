//! What has happened in a game.

use core::time::Duration;

use super::{Ending, Friend, Identity, Node, Notes, Seat, Standing, Tags, Terms, Tree};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, AnyPosition, GameKind, MoveError, Side};

/// The tag of a game that has gone on from moves that its players did not make.
const INHERITED_PLIES: &str = "InheritedPlies";

/// A game with all that is known about it.
///
/// The game proper runs from the start to [`end`](Scoresheet::end), always along the tree's main line. What
/// lies beyond the end has been undone.
#[derive(Clone, Debug)]
pub struct Scoresheet {
    pub identity: Identity,
    pub standing: Standing,
    /// Black, then White.
    pub seats: [Seat; 2],
    /// If one of the seats is that of a person with a program of their own.
    pub friend: Option<Friend>,
    /// Only what no other field says: not the names, the start or the result.
    pub tags: Tags,
    pub terms: Terms,
    /// With the strength and the moves, it fixes the computer's replies.
    pub seed: u64,
    /// When it was last played here, in seconds since 1970, UTC.
    pub played_at: Option<i64>,
    /// An end that the board does not show, such as a resignation. Any change of the game takes it back.
    pub stopped: Option<Ending>,
    /// What the mover's clock has run since the last move.
    pub thinking_time: Duration,
    tree: Tree,
    end: Node,
    /// The positions from the start to `end`.
    history: AnyHistory,
}

impl Scoresheet {
    /// A game between two nameless people, with no move yet.
    pub fn new(start: AnyPosition) -> Self {
        Scoresheet::with_capacity(start, 0)
    }

    /// As [`Scoresheet::new`], with room for so many moves.
    pub fn with_capacity(start: AnyPosition, plies: usize) -> Self {
        Scoresheet {
            identity: Identity::default(),
            standing: Standing::default(),
            seats: Default::default(),
            friend: None,
            tags: Tags::default(),
            terms: Terms::default(),
            seed: 0,
            played_at: None,
            stopped: None,
            thinking_time: Duration::ZERO,
            tree: Tree::with_capacity(plies),
            end: Node::START,
            history: AnyHistory::with_capacity(start, plies),
        }
    }

    pub fn of_history(history: &AnyHistory) -> Self {
        let mut sheet = Scoresheet::new(history.start());
        for played in history.moves() {
            sheet.play(played);
        }
        sheet
    }

    pub fn game(&self) -> GameKind {
        self.history.game()
    }

    /// The game proper, without side lines or undone moves.
    pub fn history(&self) -> &AnyHistory {
        &self.history
    }

    pub fn position(&self) -> AnyPosition {
        self.history.position()
    }

    pub fn plies(&self) -> usize {
        self.history.plies()
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side.index()]
    }

    /// The side of the person, in a game against the computer.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).is_human() && !self.seat(side.other()).is_human())
    }

    /// The side of the person, in a game that they have played here against the computer.
    pub fn local_human(&self) -> Option<Side> {
        self.lone_human().filter(|_| !self.standing.is_imported)
    }

    /// How many of its first moves were made by others, before its players took over.
    pub fn inherited_plies(&self) -> usize {
        self.tags.get(INHERITED_PLIES).and_then(|plies| plies.parse().ok()).unwrap_or(0)
    }

    /// Says who has made the moves so far, in a new game that takes them from a line of `source`.
    pub fn inherit_from(&mut self, source: &Scoresheet) {
        let is_same_player = source.local_human().is_some() && source.local_human() == self.lone_human();
        let is_its_game = self.history.moves().eq(source.history.moves().take(self.plies()));
        let plies = if is_same_player && is_its_game {
            source.inherited_plies().min(self.plies())
        } else {
            self.plies()
        };
        if plies > 0 {
            self.tags.add(INHERITED_PLIES, &plies.to_string());
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Where the game stands.
    pub fn end(&self) -> Node {
        self.end
    }

    /// Whether there is any move, even one that was undone.
    pub fn has_moves(&self) -> bool {
        self.tree.children(Node::START).next().is_some()
    }

    /// Plays a legal move, and presses the clock. Moves that had been undone here become a side line.
    pub fn play(&mut self, legal_move: AnyMove) -> Node {
        let (clock, spent) = (self.clock_after(legal_move), self.thinking_time);
        self.let_offers_lapse();
        let node = self.tree.add_first(self.end, legal_move);
        self.move_end(node);
        self.history.play(legal_move);
        if clock.is_some() {
            let notes = self.notes_mut(node);
            (notes.clock, notes.spent) = (clock, Some(spent));
        }
        node
    }

    /// Reads a move, and plays it if it is legal. No clock is pressed.
    #[inline]
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        let node = self.tree.add_first(self.end, self.history.play_text(text)?);
        self.move_end(node);
        Ok(())
    }

    /// Steps back over the last move, which stays in the tree.
    pub fn undo(&mut self) -> Option<AnyMove> {
        self.move_end(self.tree.parent(self.end)?);
        self.history.undo()
    }

    pub fn may_redo(&self) -> bool {
        self.tree.children(self.end).next().is_some()
    }

    /// Steps forward over the move that was last undone here.
    pub fn redo(&mut self) -> Option<AnyMove> {
        let next = self.tree.children(self.end).next()?;
        let played = self.tree.played(next)?;
        self.move_end(next);
        self.history.play(played);
        Some(played)
    }

    /// Makes the line to `node` the game.
    pub fn go_to(&mut self, node: Node) {
        self.tree.line_to(node).into_iter().for_each(|step| self.tree.promote(step));
        self.history = self.history_to(node);
        self.move_end(node);
    }

    /// The positions from the start to any node.
    pub fn history_to(&self, node: Node) -> AnyHistory {
        let moves = self.tree.line_to(node).into_iter().filter_map(|step| self.tree.played(step));
        AnyHistory::of_moves(self.history.start(), moves)
    }

    /// Writes down a move that is legal after `node`, without changing the game, and returns its node.
    pub fn add_line(&mut self, node: Node, legal_move: AnyMove) -> Node {
        self.tree.add(node, legal_move)
    }

    /// Whether the game proper goes through `node`.
    pub fn passes(&self, node: Node) -> bool {
        self.tree.ancestors(self.end).any(|step| step == node)
    }

    /// Whether it has all the moves, comments and marks of `other`, and the same end if `other` has one.
    pub fn covers(&self, other: &Scoresheet) -> bool {
        let has_same_end =
            other.result().is_none() || (self.result(), &self.history) == (other.result(), &other.history);
        has_same_end && self.history.start() == other.history.start() && self.tree.covers(&other.tree)
    }

    /// Deletes the move that leads to `node`, and all after it. A game that went that way now ends before it.
    pub fn delete_line(&mut self, node: Node) {
        let Some(parent) = self.tree.parent(node) else { return };
        if self.passes(node) {
            self.go_to(parent);
        }
        self.tree.detach(node);
    }

    /// Those of the start speak of the whole game.
    pub fn notes_mut(&mut self, node: Node) -> &mut Notes {
        self.tree.notes_mut(node)
    }

    fn move_end(&mut self, node: Node) {
        self.end = node;
        self.stopped = None;
        self.thinking_time = Duration::ZERO;
    }
}

/// Nodes are numbered in the order in which they were added, so their numbers are not compared.
#[cfg(test)]
impl PartialEq for Scoresheet {
    fn eq(&self, other: &Self) -> bool {
        let about =
            |sheet: &Self| (sheet.terms, sheet.seed, sheet.played_at, sheet.stopped, sheet.thinking_time);
        about(self) == about(other)
            && (self.identity, self.standing, self.friend) == (other.identity, other.standing, other.friend)
            && (&self.seats, &self.tags, &self.history) == (&other.seats, &other.tags, &other.history)
            && self.tree == other.tree
    }
}
