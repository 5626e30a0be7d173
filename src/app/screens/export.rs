//! Handing the game on the board out: as a save, as a record, or on the clipboard.

use core::any::Any;

use crate::app::context::Context;
use crate::app::text::Texts;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::screen::Bindings;
use crate::prelude::*;
use crate::rules::AnyPosition;

pub const COPY: &[Shortcut] = &[Shortcut::Control(b'c')];

pub fn bind_save<S: Any>(table: &mut Bindings<S>, texts: &'static Texts) {
    let save = |context: &mut Context| {
        let written = context.write_copy();
        context.report_write(written, context.texts().files.saved);
    };
    table.add_plain("save", &texts.actions.save, save).on(keys::SAVE);
}

/// `shown` gives the position on the screen.
pub fn bind_exports<S: Any>(table: &mut Bindings<S>, texts: &'static Texts, shown: fn(&S) -> AnyPosition) {
    let labels = &texts.actions;
    table.add_plain("export", &labels.export, export);
    table
        .add_plain("copy", &labels.copy, |context| context.copy(record(context), texts.files.game_copied))
        .on(COPY);
    table.add("copy-position", &labels.copy_position, move |screen, context| {
        context.copy(shown(screen).to_string(), texts.files.position_copied);
    });
}

fn record(context: &Context) -> String {
    context.view().record_of(context.game().sheet())
}

fn export(context: &mut Context) {
    let game = context.game().sheet().game();
    let extension = game.presentation().record_extension;
    let written = context.library.folder().write_numbered(game.name(), extension, record(context).as_bytes());
    context.report_write(written, context.texts().files.saved);
}
