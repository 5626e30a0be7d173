//! The lists that open over the analysis board.

use crate::app::text::Texts;
use crate::app::ui::dialogs::Choice;
use crate::app::ui::dialogs::Offer;
use crate::app::ui::input::{BoardAction, Command};
use crate::prelude::*;
use crate::sheet::{Mark, Node, Tree};

/// All that the board can do. `is_after_a_move` says that there is a move to mark or delete.
pub fn actions(is_after_a_move: bool, is_engine_on: bool, texts: &Texts) -> Choice {
    use BoardAction as A;
    let (analysis, options) = (&texts.analysis, &texts.options);
    let on_a_move = [
        (analysis.mark, "! ?", Command::Board(A::ChooseMark)),
        (analysis.promote, "", Command::Board(A::Promote)),
        (analysis.delete, "◄─", Command::Erase),
    ];
    let always = [
        (options.type_move, ":", Command::TypeMove),
        (analysis.to_start, "<", Command::Board(A::GoTo(0))),
        (analysis.to_end, ">", Command::Board(A::GoTo(usize::MAX))),
        (analysis.engine[usize::from(is_engine_on)], "", Command::Board(A::SwitchEngine)),
        (options.review, "F6", Command::Review),
        (analysis.play_on, "", Command::PlayOn),
        (options.edit_position, "", Command::EditPosition),
        (analysis.save, "*", Command::Save),
        (options.export, "", Command::Export),
        (options.copy, "", Command::Copy),
        (options.copy_position, "", Command::CopyPosition),
        (analysis.options, "", Command::Board(A::Options)),
    ];
    let lines = [(analysis.comment, ";", Command::Board(A::Comment))]
        .into_iter()
        .chain(on_a_move.into_iter().filter(|_| is_after_a_move))
        .chain(always);
    let offer = |([label, purpose], key, command): ([&str; 2], &'static str, Command)| Offer {
        label: label.to_owned(),
        key,
        purpose: purpose.to_owned(),
        command,
    };
    Choice::new(analysis.title, lines.map(offer).collect(), 0)
}

pub fn marks(given: Option<Mark>, texts: &Texts) -> Choice {
    use Mark::*;
    let marks =
        [None, Some(Brilliant), Some(Good), Some(Interesting), Some(Dubious), Some(Mistake), Some(Blunder)];
    let offers = marks.iter().zip(texts.analysis.marks).map(|(&mark, label)| Offer {
        label: label.to_owned(),
        key: mark.map_or("", Mark::symbol),
        purpose: String::new(),
        command: Command::Board(BoardAction::Mark(mark)),
    });
    let selected = marks.iter().position(|&mark| mark == given);
    Choice::new(texts.analysis.mark[0], offers.collect(), selected.unwrap_or(0))
}

/// The moves that go on from `fork`, with the bar on `usual`.
pub fn continuations(tree: &Tree, fork: Node, usual: Node, texts: &Texts) -> Choice {
    let offers = tree.children(fork).filter_map(|child| {
        let notes = tree.notes(child);
        Some(Offer {
            label: tree.played(child)?.to_string(),
            key: notes.mark.map_or("", Mark::symbol),
            purpose: notes.comment.clone(),
            command: Command::Board(BoardAction::Follow(child)),
        })
    });
    let selected = tree.children(fork).position(|child| child == usual);
    Choice::new(texts.analysis.continuations, offers.collect(), selected.unwrap_or(0))
}
