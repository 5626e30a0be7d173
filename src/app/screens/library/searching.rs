//! Narrowing the list with each letter: typed straight at it, or at a prompt that the keypad can fill.

use super::GameList;
use crate::app::context::Context;
use crate::app::ui::dialogs::Prompt;
use crate::app::ui::keys::Shortcut;
use crate::app::ui::press::Press;
use crate::app::ui::screen::Next;
use crate::database::Filter;
use crate::prelude::*;

const MOST_LETTERS: usize = 30;

impl GameList {
    pub(super) fn set_text(&mut self, text: String) {
        self.set_filter(Filter { text, ..self.filter.clone() });
    }

    /// A letter begins a search. Once it has, all that is typed off the keypad goes on with it.
    pub(super) fn takes_letter(&mut self, press: Press) -> bool {
        let mut text = self.filter.text.clone();
        let is_a_digit = press.shortcuts.iter().any(|key| matches!(key, Some(Shortcut::Digit(_))));
        let goes_on = !text.is_empty() && !press.is_on_keypad;
        match press.typed {
            Some(letter) if goes_on || letter.is_alphabetic() && !is_a_digit => {
                text.extend((text.chars().count() < MOST_LETTERS).then_some(letter));
            }
            _ if self.has_typed && press.shortcuts[0] == Some(Shortcut::Backspace) => _ = text.pop(),
            _ => return false,
        }
        self.has_typed = true;
        if text != self.filter.text {
            self.set_text(text);
        }
        true
    }

    pub(super) fn ask_for_a_text(&mut self, context: &mut Context) -> Next {
        let accept = |list: &mut GameList, text: &str, _: &mut Context| {
            list.has_typed = true;
            list.set_text(text.trim().to_owned());
            Next::Stay
        };
        let prompt =
            Prompt::new(context.texts().actions.search.short, &self.filter.text, MOST_LETTERS, accept);
        self.echo = prompt.echo();
        Next::open(prompt)
    }
}
