//! The lists that open over the analysis board.

use super::Analysis;
use crate::app::context::Context;
use crate::app::text::Texts;
use crate::app::ui::dialogs::{Choice, Offer};
use crate::app::ui::screen::{Handler, Next};
use crate::prelude::*;
use crate::sheet::{Mark, Node, Tree};

pub fn marks(board: &Analysis, context: &Context) -> Next {
    use Mark::*;
    let texts = context.texts();
    let marks =
        [None, Some(Brilliant), Some(Good), Some(Interesting), Some(Dubious), Some(Mistake), Some(Blunder)];
    let offers = marks.iter().zip(texts.analysis.marks).map(|(&mark, label)| Offer {
        label: label.to_owned(),
        sign: mark.map_or("", Mark::symbol).to_owned(),
        purpose: String::new(),
        handler: Handler::new(move |board: &mut Analysis, context| board.mark(mark, context)),
    });
    let given = board.notes(context.game().sheet()).mark;
    let selected = marks.iter().position(|&mark| mark == given);
    Next::open(Choice::new(texts.actions.mark.full, offers.collect(), selected.unwrap_or(0)))
}

/// The moves that go on from `fork`, with the bar on `usual`.
pub fn continuations(tree: &Tree, fork: Node, usual: Node, texts: &Texts) -> Choice {
    let offers = tree.children(fork).filter_map(|child| {
        let notes = tree.notes(child);
        Some(Offer {
            label: tree.played(child)?.to_string(),
            sign: notes.mark.map_or("", Mark::symbol).to_owned(),
            purpose: notes.comment.clone(),
            handler: Handler::new(move |board: &mut Analysis, context| board.step_to(child, context)),
        })
    });
    let selected = tree.children(fork).position(|child| child == usual);
    Choice::new(texts.analysis.continuations, offers.collect(), selected.unwrap_or(0))
}
