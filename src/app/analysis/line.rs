//! One way through a game's tree, from the start to a leaf, and a place on it.

use crate::prelude::*;
use crate::rules::{Game, History};
use crate::sheet::{Node, Scoresheet};

pub struct Line<G: Game> {
    /// The one at index `n` stands after `n` plies.
    nodes: Vec<Node>,
    history: History<G>,
    ply: usize,
}

impl<G: Game> Line<G> {
    /// It stands on `node`, and goes on from there by the main line.
    pub fn through(sheet: &Scoresheet<G>, node: Node) -> Self {
        let (tree, leaf) = (sheet.tree(), sheet.tree().leaf_after(node));
        Line {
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
        self.ply = ply.min(self.history.moves().len());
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
    pub fn history(&self) -> &History<G> {
        &self.history
    }

    /// The number of its plies that the game itself has.
    pub fn plies_in_game(&self, sheet: &Scoresheet<G>) -> usize {
        let moves = self.history.moves().iter().zip(sheet.history().moves());
        moves.take_while(|(ours, played)| ours == played).count()
    }
}
