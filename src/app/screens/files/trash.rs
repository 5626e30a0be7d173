//! Deleting a file, bringing it back, and erasing it for good.

use super::Browser;
use crate::app::context::Context;
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::Question;
use crate::app::ui::screen::{Handler, Next};
use crate::prelude::*;
use crate::store::disk::{DiskError, Fingerprint};
use crate::store::library::DeleteError;

/// Brings a file back from the trash, says so, and returns its name.
pub fn restore(deleted: &str, seen: Option<Fingerprint>, context: &mut Context) -> Option<String> {
    let name = context.library.restore(deleted, seen).map_err(|error| refuse(error, context)).ok()?;
    let texts = context.texts();
    context.inform(&match context.library.folder().collection_in(&name) {
        Some(collection) => fill(texts.database.back_in_collection, &[&fitted(&collection, 30)]),
        None => fill(texts.load.restored, &[&fitted(&name, 40)]),
    });
    Some(name)
}

fn refuse(error: DeleteError, context: &mut Context) {
    context.refuse(&context.texts().database_fault(&error.into()));
}

impl Browser {
    /// Its name, its fingerprint, and what the list says of it.
    fn chosen_file(&self, context: &Context) -> (String, Option<Fingerprint>, String) {
        let (name, item) = (self.files[self.bar.line].name.clone(), &self.items[&self.bar.line]);
        let seen = item.fingerprint.or_else(|| context.library.folder().fingerprint_of(&name));
        (name, seen, fitted(&item.columns.join("   "), 54))
    }

    pub(super) fn restore_chosen(&mut self, context: &mut Context) {
        let (name, seen, _) = self.chosen_file(context);
        restore(&name, seen, context);
        self.read_again(context);
    }

    pub(super) fn ask_to_delete(&mut self, context: &mut Context) -> Next {
        let (name, seen, remark) = self.chosen_file(context);
        let delete =
            move |browser: &mut Browser, context: &mut Context| match context.library.delete(&name, seen) {
                // A browser needs room even to rename a file, and deleting is how room is made.
                Err(DeleteError::Disk(DiskError::Full)) => browser.ask_to_erase(context),
                deleted => browser.report(deleted, context.texts().load.deleted, context),
            };
        Next::open(Question::new(context.texts().load.delete_question, &remark, Handler::new(delete)))
    }

    pub(super) fn ask_to_erase(&mut self, context: &mut Context) -> Next {
        let (name, seen, remark) = self.chosen_file(context);
        let erase = move |browser: &mut Browser, context: &mut Context| {
            let erased = context.library.erase(&name, seen);
            browser.report(erased, context.texts().load.erased, context)
        };
        Next::open(Question::grave(context.texts().load.erase_question, &remark, Handler::new(erase)))
    }

    fn report(&mut self, done: Result<(), DeleteError>, success: &str, context: &mut Context) -> Next {
        self.read_again(context);
        match done {
            Ok(()) => context.inform(success),
            Err(error) => refuse(error, context),
        }
        Next::Stay
    }
}
