//! Keeping the game in progress: on disk if the disk will have it, and else in memory.

use crate::app::context::Context;
use crate::app::text::fill;
use crate::store::save::Save;

#[derive(Default)]
pub struct Autosave {
    /// This game as the disk last had it.
    written: Option<Save>,
    /// This game as it stands among the unsaved ones.
    held: Option<Save>,
    /// Whether the game has changed since it was started or loaded.
    pub was_needed: bool,
}

impl Autosave {
    pub fn of_loaded(save: Save) -> Autosave {
        Autosave { written: Some(save.clone()), held: Some(save), was_needed: false }
    }

    pub fn has_failed(&self, context: &Context) -> bool {
        self.held.as_ref().is_some_and(|held| context.unsaved.contains(held))
    }

    pub fn keep(&mut self, save: Save, context: &mut Context) {
        self.was_needed = true;
        if let Some(held) = self.held.take() {
            context.unsaved.retain(|unsaved| *unsaved != held);
        }
        let texts = context.texts();
        match context.folder.autosave(&save, self.written.as_ref()) {
            Ok(set_aside) => {
                self.written = Some(save);
                set_aside.into_iter().for_each(|name| context.inform(fill(texts.files.set_aside, &[&name])));
            }
            Err(error) => {
                context.warn(fill(texts.files.not_autosaved, &[&texts.disk_fault(&error)]));
                context.unsaved.push(save.clone());
                self.held = Some(save);
            }
        }
    }
}
