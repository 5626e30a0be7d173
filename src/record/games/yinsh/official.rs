//! The official notation as it is typed: turns of several actions, and the short form of a removal.

use crate::prelude::*;
use crate::record::error::MoveFault;
use crate::record::transcript::{Step, StepKind, WrittenMove};
use crate::record::words::{cells, is_cross};
use crate::rules::{AnyMove, AnyPosition, MoveError, Yinsh};

/// Both sides' rings.
const PLACEMENTS: usize = 10;

/// `x` and one point remove that ring, and the only row that there is.
pub fn parse_move(position: &AnyPosition, text: &str) -> Result<AnyMove, MoveFault> {
    let Some(ring) = text.strip_prefix(is_cross).filter(|ring| cells(ring) == Some(1)) else {
        return Ok(position.parse_move(text)?);
    };
    match position.typed::<Yinsh>().rows()[..] {
        _ if position.outcome().is_some() => Err(MoveError::GameOver.into()),
        [] => Err(MoveError::NoRow.into()),
        [row] => {
            let [first, last] = row.ends();
            Ok(position.parse_move(&format!("x{first}-{last}x{ring}"))?)
        }
        _ => Err(MoveFault::Ambiguous),
    }
}

/// Cuts `h3-h5xe4-i4xh5` at each cross; playing joins the halves of a removal again. A scrap among the
/// placements becomes a move, which is refused: without it the rings would change colour.
pub fn prepare(steps: &mut Vec<Step>) {
    let is_placing =
        matches!(first_move(steps), Some(text) if cells(text) == Some(1) && !text.contains(is_cross));
    let mut moves = 0;
    for Step { at, kind } in core::mem::take(steps) {
        match kind {
            StepKind::Scrap(text) if is_placing && moves < PLACEMENTS => {
                steps.push(Step { at, kind: StepKind::Move(WrittenMove::whole(text, None)) });
            }
            StepKind::Move(written) if written.text.contains(is_cross) && cells(&written.text).is_some() => {
                steps.extend(pieces(&written).map(|piece| Step { at, kind: StepKind::Move(piece) }));
            }
            kind => {
                moves += usize::from(matches!(kind, StepKind::Move(_)));
                steps.push(Step { at, kind });
            }
        }
    }
}

fn first_move<'a>(steps: &'a [Step]) -> Option<&'a str> {
    steps
        .iter()
        .find_map(|step| if let StepKind::Move(written) = &step.kind { Some(&*written.text) } else { None })
}

fn pieces<'a>(written: &WrittenMove) -> impl Iterator<Item = WrittenMove<'a>> {
    let parts = written.text.split(is_cross).enumerate();
    let texts = parts.map(|(index, part)| if index == 0 { part.to_owned() } else { format!("x{part}") });
    texts.filter(|text| !text.is_empty()).enumerate().map(|(index, text)| match index {
        0 => WrittenMove { text: text.into(), side: written.side, may_continue: written.may_continue },
        _ => WrittenMove { text: text.into(), side: None, may_continue: true },
    })
}
