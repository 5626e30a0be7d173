//! Handing the game on the board out: as a save, as a record, or on the clipboard.

use crate::app::context::Context;
use crate::app::ui::input::Command;
use crate::prelude::*;
use crate::rules::AnyPosition;

pub const COMMANDS: [Command; 4] = [Command::Save, Command::Export, Command::Copy, Command::CopyPosition];

/// Does one of [`COMMANDS`]. `shown` is the position on the screen.
pub fn handle(command: Command, shown: AnyPosition, context: &mut Context) {
    let (texts, game) = (&context.texts().files, shown.game());
    let record = |context: &Context| context.view().record_of(context.game().sheet());
    match command {
        Command::Save => {
            let written = context.write_copy();
            context.report_write(written, texts.saved);
        }
        Command::Export => {
            let (folder, extension) = (context.library.folder(), game.presentation().record_extension);
            let written = folder.write_numbered(game.name(), extension, record(context).as_bytes());
            context.report_write(written, texts.saved);
        }
        Command::CopyPosition => context.copy(shown.to_string(), texts.position_copied),
        _ => context.copy(record(context), texts.game_copied),
    }
}
