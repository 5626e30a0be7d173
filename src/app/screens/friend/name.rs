//! The name that the player gives a friend.

use crate::app::context::Context;
use crate::app::ui::dialogs::Prompt;
use crate::app::ui::screen::{Handler, Next};
use crate::prelude::*;
use crate::store::settings::{MAX_NAME_CHARS, name_of};

pub fn ask_for_name(context: &Context) -> Next {
    let on_accept = |text: String| {
        Handler::plain(move |context| {
            let mut settings = *context.settings();
            settings.names[settings.own_side().index()] = name_of(&text);
            context.accept_settings(settings);
        })
    };
    let label = context.texts().friend.actions.name.full;
    Next::open(Prompt::leading_to(label, &context.settings().own_name(), MAX_NAME_CHARS, Box::new(on_accept)))
}
