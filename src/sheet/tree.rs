//! The moves of a game with their side lines. Nothing here recurses, so a tree may be of any depth.

use core::iter::successors;

use super::Notes;
use crate::prelude::*;
use crate::rules::AnyMove;

/// A place in a [`Tree`]: the start, or the position after one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u32);

impl Node {
    pub const START: Node = Node(0);
}

#[derive(Clone, Debug)]
struct Links {
    /// The node before, and the move that leads from there to here.
    from: Option<(Node, AnyMove)>,
    first_child: Option<Node>,
    next_sibling: Option<Node>,
    /// Most moves have none.
    notes: Option<Box<Notes>>,
}

/// A node's first child is its main line, and the others are its side lines.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Links>,
}

impl Tree {
    pub(super) fn with_capacity(moves: usize) -> Self {
        let mut nodes = Vec::with_capacity(1 + moves);
        nodes.push(Links { from: None, first_child: None, next_sibling: None, notes: None });
        Tree { nodes }
    }

    /// The move that leads to `node`, unless it is the start.
    pub fn played(&self, node: Node) -> Option<AnyMove> {
        self.links(node).from.map(|(_, played)| played)
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        self.links(node).from.map(|(parent, _)| parent)
    }

    /// The main line first.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(self.links(node).first_child, |&child| self.links(child).next_sibling)
    }

    pub fn child(&self, node: Node, played: AnyMove) -> Option<Node> {
        self.children(node).find(|&child| self.played(child) == Some(played))
    }

    /// The next move that is written in place of the one that leads to `node`, going round, if there is one.
    pub fn next_alternative(&self, node: Node) -> Option<Node> {
        let first = self.links(self.parent(node)?).first_child;
        self.links(node).next_sibling.or(first).filter(|&other| other != node)
    }

    /// Where the main line from `node` ends.
    pub fn leaf_after(&self, node: Node) -> Node {
        successors(Some(node), |&node| self.links(node).first_child).last().unwrap_or(node)
    }

    /// `node`, its parent, and so on up to the start.
    pub fn ancestors(&self, node: Node) -> impl Iterator<Item = Node> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The nodes from the start to `node`, both included: the one at index `n` stands after `n` plies.
    pub fn line_to(&self, node: Node) -> Vec<Node> {
        let mut line: Vec<Node> = self.ancestors(node).collect();
        line.reverse();
        line
    }

    /// Every node with its ply, each before its children, and main lines before side lines.
    pub fn walk(&self) -> impl Iterator<Item = (Node, usize)> {
        successors(Some((Node::START, 0)), |&(node, ply)| {
            let below = self.links(node).first_child.map(|child| (child, ply + 1));
            let mut upwards = self.ancestors(node).zip((0..=ply).rev());
            below.or_else(|| upwards.find_map(|(above, ply)| Some((self.links(above).next_sibling?, ply))))
        })
    }

    pub fn notes(&self, node: Node) -> &Notes {
        self.links(node).notes.as_deref().unwrap_or(Notes::NONE)
    }

    pub(super) fn covers(&self, other: &Tree) -> bool {
        let mut line = vec![Node::START];
        other.walk().all(|(theirs, ply)| {
            if let Some(played) = other.played(theirs) {
                let Some(ours) = self.child(line[ply - 1], played) else { return false };
                line.truncate(ply);
                line.push(ours);
            }
            let (ours, theirs) = (self.notes(line[ply]), other.notes(theirs));
            ours.comment.contains(&theirs.comment) && (theirs.mark.is_none() || ours.mark == theirs.mark)
        })
    }

    pub(super) fn notes_mut(&mut self, node: Node) -> &mut Notes {
        self.links_mut(node).notes.get_or_insert_default()
    }

    /// The node that `played` leads to from `parent`. If it is new, it comes after the other children.
    pub(super) fn add(&mut self, parent: Node, played: AnyMove) -> Node {
        if let Some(known) = self.child(parent, played) {
            return known;
        }
        let new = self.push(parent, played);
        match self.children(parent).last() {
            Some(last) => self.links_mut(last).next_sibling = Some(new),
            None => self.links_mut(parent).first_child = Some(new),
        }
        new
    }

    /// As [`Tree::add`], and the node becomes the first of the children.
    #[inline]
    pub(super) fn add_first(&mut self, parent: Node, played: AnyMove) -> Node {
        if self.links(parent).first_child.is_some() {
            return self.add_before_others(parent, played);
        }
        let new = self.push(parent, played);
        self.links_mut(parent).first_child = Some(new);
        new
    }

    #[cold]
    fn add_before_others(&mut self, parent: Node, played: AnyMove) -> Node {
        let node = self.add(parent, played);
        self.promote(node);
        node
    }

    #[inline]
    fn push(&mut self, parent: Node, played: AnyMove) -> Node {
        self.nodes.push(Links {
            from: Some((parent, played)),
            first_child: None,
            next_sibling: None,
            notes: None,
        });
        Node(self.nodes.len() as u32 - 1)
    }

    /// Makes `node` the first of its parent's children.
    pub(super) fn promote(&mut self, node: Node) {
        let Some(parent) = self.parent(node) else { return };
        self.detach(node);
        self.links_mut(node).next_sibling = self.links_mut(parent).first_child.replace(node);
    }

    /// Takes `node`, and all that follows it, out of its parent's children.
    pub(super) fn detach(&mut self, node: Node) {
        let Some(parent) = self.parent(node) else { return };
        let after = self.links_mut(node).next_sibling.take();
        match self.children(parent).take_while(|&child| child != node).last() {
            Some(before) => self.links_mut(before).next_sibling = after,
            None => self.links_mut(parent).first_child = after,
        }
    }

    fn links(&self, node: Node) -> &Links {
        &self.nodes[node.0 as usize]
    }

    fn links_mut(&mut self, node: Node) -> &mut Links {
        &mut self.nodes[node.0 as usize]
    }
}

/// Trees are equal if they have the same lines and notes, in whatever order those were added.
#[cfg(test)]
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let ours = self.walk().map(|(node, ply)| (ply, self.played(node), self.notes(node)));
        ours.eq(other.walk().map(|(node, ply)| (ply, other.played(node), other.notes(node))))
    }
}
