//! One way through a game's tree, from the start to a leaf, and a place on it.

use crate::prelude::*;
use crate::rules::AnyHistory;
use crate::sheet::{Node, Scoresheet};

pub struct Route {
    /// The one at index `n` stands after `n` plies.
    nodes: Vec<Node>,
    history: AnyHistory,
    ply: usize,
}

impl Route {
    /// It stands on `node`, and goes on from there by the main line.
    pub fn through(sheet: &Scoresheet, node: Node) -> Self {
        let (tree, leaf) = (sheet.tree(), sheet.tree().leaf_after(node));
        Route {
            nodes: tree.line_to(leaf),
            history: sheet.history_to(leaf),
            ply: tree.ancestors(node).count() - 1,
        }
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    /// A ply beyond the leaf leads to the leaf.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.history.plies());
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn node(&self) -> Node {
        self.nodes[self.ply]
    }

    pub fn next(&self) -> Option<Node> {
        self.nodes.get(self.ply + 1).copied()
    }

    /// All of it, to the leaf.
    pub fn history(&self) -> &AnyHistory {
        &self.history
    }

    /// The number of its plies that the game itself has.
    pub fn plies_in_game(&self, sheet: &Scoresheet) -> usize {
        let moves = self.history.moves().zip(sheet.history().moves());
        moves.take_while(|(ours, played)| ours == played).count()
    }
}
