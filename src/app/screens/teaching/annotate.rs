//! Writing the engine's judgements on a scoresheet.

use super::Voice;
use crate::app::text::Texts;
use crate::engine::{Class, Judgement};
use crate::prelude::*;
use crate::sheet::{Mark, Node, Scoresheet};
use crate::store::settings::Language;

/// The rest of a line is searched too little to be worth writing down.
const SIDE_LINE_PLIES: usize = 6;

pub fn mark_of(class: Class) -> Option<Mark> {
    match class {
        Class::Good => None,
        Class::Inaccuracy => Some(Mark::Dubious),
        Class::Mistake => Some(Mark::Mistake),
        Class::Blunder => Some(Mark::Blunder),
    }
}

/// Gives each bad move a mark, a comment, and the better line beside it. `judgements` are of the game's first
/// moves. What people wrote stays, and so does their mark.
pub fn annotate(sheet: &mut Scoresheet, judgements: &[Judgement], language: Language) {
    // A record is for anyone to read.
    let voice = Voice { texts: Texts::of(language), reader: None };
    let nodes = sheet.tree().line_to(sheet.end());
    for (judgement, pair) in judgements.iter().zip(nodes.windows(2)) {
        let Some(mark) = mark_of(judgement.class()) else { continue };
        let (before, played) = (pair[0], pair[1]);
        sheet.notes_mut(played).mark.get_or_insert(mark);
        add_comment(sheet, played, &format!("{}. {}", voice.heading(judgement), voice.fault(judgement)));
        let better = sheet.add_line(before, judgement.best.first());
        add_comment(sheet, better, &voice.merits(&judgement.before, &judgement.best));
        let rest = judgement.best.moves.iter().take(SIDE_LINE_PLIES).skip(1);
        rest.fold(better, |node, &each| sheet.add_line(node, each));
    }
}

/// A game that is annotated twice gets each remark once.
fn add_comment(sheet: &mut Scoresheet, node: Node, on_screen: &str) {
    let (comment, remark) = (&mut sheet.notes_mut(node).comment, on_screen.replace('^', ""));
    if !comment.contains(&remark) {
        *comment = format!("{comment} {remark}").trim_start().to_owned();
    }
}
