//! Handing the game on the board out: as a save, as a record, or on the clipboard.

use core::any::Any;

use crate::app::context::Context;
use crate::app::text::Texts;
use crate::app::ui::keys;
use crate::app::ui::screen::Bindings;
use crate::prelude::*;
use crate::rules::AnyPosition;

pub fn bind_save<S: Any>(table: &mut Bindings<S>, texts: &'static Texts) {
    table.add("save", keys::SAVE, &texts.actions.save, |_, context| {
        let written = context.write_copy();
        context.report_write(written, context.texts().files.saved);
    });
}

/// `shown` gives the position on the screen.
pub fn bind_exports<S: Any>(table: &mut Bindings<S>, texts: &'static Texts, shown: fn(&S) -> AnyPosition) {
    let labels = &texts.actions;
    table.add("export", keys::NONE, &labels.export, |_, context| export(context));
    table.add("copy", keys::COPY, &labels.copy, |_, context| {
        context.copy(record(context), texts.files.game_copied)
    });
    table.add("copy-position", keys::NONE, &labels.copy_position, move |screen, context| {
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
