//! Deleting an entry of menu 5, bringing it back, and erasing it for good.

use super::GameList;
use super::source::Source;
use crate::app::context::Context;
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::Question;
use crate::app::ui::screen::{Handler, Next};
use crate::prelude::*;
use crate::store::disk::{DiskError, Fingerprint};
use crate::store::library::DeleteError;

impl GameList {
    pub(super) fn ask_to_delete(&mut self, context: &mut Context) -> Next {
        if matches!(self.sources[self.selected], Source::Unsaved(_)) {
            return self.ask_to_erase(context);
        }
        let summary = self.items[&self.selected].summary();
        Next::open(Question::new(context.texts().load.delete_question, &summary, Handler::new(Self::delete)))
    }

    pub(super) fn ask_to_erase(&mut self, context: &mut Context) -> Next {
        let summary = self.items[&self.selected].summary();
        Next::open(Question::grave(context.texts().load.erase_question, &summary, Handler::new(Self::erase)))
    }

    pub(super) fn restore_chosen(&mut self, context: &mut Context) {
        let (name, seen) = self.chosen_file();
        if self.restore(&name, seen, context).is_some() {
            self.drop_chosen();
        }
    }

    pub(super) fn restore_last(&mut self, context: &mut Context) {
        let Some(last) = context.library.folder().trash().into_iter().next() else {
            return context.refuse(context.texts().load.empty_trash);
        };
        let deleted = last.name.clone();
        let (_, seen) = Source::File(last).read(&context.view());
        if let Some(name) = self.restore(&deleted, seen, context) {
            self.read_again(Some(&name), context);
        }
    }

    /// Returns the file's name.
    fn restore(&mut self, deleted: &str, seen: Option<Fingerprint>, context: &mut Context) -> Option<String> {
        let restored = context.library.restore(deleted, seen);
        let name = restored.map_err(|error| self.report(error, context)).ok()?;
        context.inform(&fill(context.texts().load.restored, &[&fitted(&name, 40)]));
        Some(name)
    }

    fn delete(&mut self, context: &mut Context) -> Next {
        let (name, seen) = self.chosen_file();
        match context.library.delete(&name, seen) {
            Ok(()) => {
                self.drop_chosen();
                context.inform(context.texts().load.deleted);
                Next::Stay
            }
            // A browser needs room even to rename a file, and deleting is how room is made.
            Err(DeleteError::Disk(DiskError::Full)) => self.ask_to_erase(context),
            Err(error) => {
                self.report(error, context);
                Next::Stay
            }
        }
    }

    fn erase(&mut self, context: &mut Context) {
        let (name, seen) = self.chosen_file();
        if let Source::Unsaved(game) = &self.sources[self.selected] {
            context.library.delete_unsaved(game.handle);
        } else if let Err(error) = context.library.erase(&name, seen) {
            return self.report(error, context);
        }
        self.drop_chosen();
        context.inform(context.texts().load.erased);
    }

    /// Its name, and its fingerprint when it was listed.
    fn chosen_file(&self) -> (String, Option<Fingerprint>) {
        let name = self.sources[self.selected].file_name().unwrap_or_default();
        (name.to_owned(), self.items[&self.selected].fingerprint)
    }

    fn drop_chosen(&mut self) {
        self.sources.remove(self.selected);
        self.selected = self.selected.min(self.sources.len().saturating_sub(1));
        self.items.clear();
    }

    fn report(&mut self, error: DeleteError, context: &mut Context) {
        match error {
            DeleteError::Changed => self.report_change(context),
            DeleteError::Disk(error) => context.refuse(context.texts().disk_fault(error)),
        }
    }
}
