//! What an annotator writes on a game: lines, marks and comments.

use super::game::{Event, LiveGame, Turn};
use super::world::World;
use crate::prelude::*;
use crate::rules::AnyMove;
use crate::sheet::{Claim, Mark, Node, TERMINATION};

#[derive(Clone, Debug)]
pub enum Edit {
    /// Writes down moves that are legal from this node on. The game stays as it is.
    AddLine(Node, Vec<AnyMove>),
    /// Makes the line to this node the game.
    Promote(Node),
    /// Deletes the move that leads to this node, and all after it.
    Delete(Node),
    Mark(Node, Option<Mark>),
    Comment(Node, String),
}

impl LiveGame {
    pub(super) fn edit(&mut self, edit: Edit, world: &mut World) {
        self.take_help(world);
        let moves_the_end = match edit {
            Edit::Promote(node) => node != self.sheet().end(),
            Edit::Delete(node) => node != Node::START && self.sheet().passes(node),
            _ => false,
        };
        let branches_off = moves_the_end && self.is_over();
        if branches_off {
            self.branch_off(world);
        }
        let sheet = &mut self.open.sheet;
        match edit {
            Edit::AddLine(mut node, moves) => {
                for played in moves {
                    node = sheet.add_line(node, played);
                }
            }
            Edit::Promote(node) if moves_the_end => sheet.go_to(node),
            Edit::Promote(_) => {}
            Edit::Delete(node) => sheet.delete_line(node),
            Edit::Mark(node, mark) => sheet.notes_mut(node).mark = mark,
            Edit::Comment(node, text) => sheet.notes_mut(node).comment = text,
        }
        if moves_the_end {
            sheet.tags.remove(TERMINATION);
            self.forget_figures();
            self.begin_turn();
            self.events.push(Event::Changed);
        }
        if branches_off && matches!(self.turn, Turn::Engine(_)) {
            self.turn = Turn::Paused;
        }
        self.keep(world.library);
    }

    /// A finished game keeps its moves and its result, so what is made of it is another game.
    fn branch_off(&mut self, world: &mut World) {
        let mut sheet = self.sheet().clone();
        sheet.standing.is_assisted = true;
        sheet.standing.claim = Claim::None;
        sheet.friend = None;
        self.open = world.library.add(sheet);
        self.is_in_play = false;
        self.clocks_wait = true;
    }
}
