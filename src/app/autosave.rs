//! Keeping the game on the board: on disk if the disk will have it, and else in memory.

use super::context::Context;
use super::text::fill;
use crate::prelude::*;
use crate::rules::Game;
use crate::sheet::Scoresheet;
use crate::store::save::Save;

/// Where a game comes from.
#[derive(Clone)]
pub enum Origin {
    /// It holds nothing yet that could be lost.
    New,
    /// It was stored like this, in a file of this name.
    Stored { save: Save, name: String },
    /// No file holds it, as when it is pasted.
    Loose,
    /// It is being played, and passes between its table and the analysis board.
    OnBoard(Box<Autosave>),
}

#[derive(Clone, Default)]
pub struct Autosave {
    /// This game as the disk last had it.
    written: Option<Save>,
    /// This game as it stands among the unsaved ones.
    held: Option<Save>,
    /// The file that it came from, which the autosave may take the place of.
    source: Option<String>,
    /// Whether the game has changed since it was started or loaded.
    pub was_needed: bool,
}

impl Autosave {
    pub fn of(origin: Origin) -> Autosave {
        match origin {
            Origin::Stored { save, name } => Autosave {
                written: Some(save.clone()),
                held: Some(save),
                source: Some(name),
                was_needed: false,
            },
            Origin::OnBoard(autosave) => *autosave,
            Origin::New | Origin::Loose => Autosave::default(),
        }
    }

    /// For the screen that takes the game over.
    pub fn handed_on(&self) -> Origin {
        Origin::OnBoard(Box::new(self.clone()))
    }

    pub fn has_failed(&self, context: &Context) -> bool {
        self.held.as_ref().is_some_and(|held| context.unsaved.contains(held))
    }

    pub fn keep<G: Game>(&mut self, sheet: &mut Scoresheet<G>, context: &mut Context) {
        sheet.played_at = Some(context.outside.date());
        let (save, texts) = (Save::of(sheet), context.texts());
        self.was_needed = true;
        if let Some(held) = self.held.take() {
            context.unsaved.retain(|unsaved| *unsaved != held);
        }
        match context.folder.autosave(&save, self.written.as_ref()) {
            Ok(shelved) => {
                if let Some(source) = self.source.take() {
                    context.folder.unshelve(&source, &save);
                }
                if let Some(name) = shelved {
                    context.inform(fill(texts.files.set_aside, &[&name]));
                }
                self.written = Some(save);
                shelve_unsaved(context);
            }
            Err(error) => {
                context.warn(fill(texts.files.not_autosaved, &[&texts.disk_fault(error)]));
                context.unsaved.push(save.clone());
                self.held = Some(save);
            }
        }
    }
}

/// Offers the disk again the games that it has refused.
pub fn shelve_unsaved(context: &mut Context) {
    context.unsaved.retain(|game| context.folder.shelve(game).is_err());
}
