//! Handing a game out: as a save, as a record, or on the clipboard.

use super::context::Context;
use super::games::Presented;
use super::input::Command;
use crate::prelude::*;
use crate::record;
use crate::rules::with_game;
use crate::sheet::Scoresheet;
use crate::store::save::{Save, SaveError};

pub const COMMANDS: [Command; 4] = [Command::Save, Command::Export, Command::Copy, Command::CopyPosition];

/// Obeys one of [`COMMANDS`]. `shown` is the position on the board.
pub fn obey<G: Presented>(command: Command, sheet: &Scoresheet<G>, shown: &G, context: &mut Context) {
    let texts = &context.texts().files;
    let mut sheet = sheet.clone();
    if command == Command::Save || sheet.played_at.is_none() && sheet.tags.iter().len() == 0 {
        sheet.played_at = Some(context.outside.date());
    }
    match command {
        Command::Save => context.report_write(context.folder.write_copy(&Save::of(&sheet)), texts.saved),
        Command::Export => {
            let text = record::text(&sheet);
            let written = context.folder.write_numbered(G::KIND.name(), G::RECORD_EXTENSION, text.as_bytes());
            context.report_write(written, texts.saved);
        }
        Command::CopyPosition => context.copy(shown.to_string(), texts.position_copied),
        _ => context.copy(record::text(&sheet), texts.game_copied),
    }
}

pub fn record_of(save: &Save) -> Result<String, SaveError> {
    with_game!(save.game, G => Ok(record::text(&save.sheet::<G>()?)))
}
