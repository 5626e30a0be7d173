//! Deleting a game of menu 5, or taking it out of a collection, and bringing the last one back.

use super::{GameList, Line, picture};
use crate::app::context::Context;
use crate::app::screens::files;
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::Question;
use crate::app::ui::screen::{Handler, Next};
use crate::database::{Fault, Home, Role, Row};
use crate::prelude::*;
use crate::store::collection::{HAS_COLLECTIONS, Volume};
use crate::store::disk::{DiskError, Fingerprint};
use crate::store::save;

const REMARK_WIDTH: i32 = 54;

impl GameList {
    pub(super) fn ask_to_delete(&mut self, context: &mut Context) -> Next {
        // A collection that has not been read yet may hold the game too.
        self.follow_chosen(&context.view());
        self.all_rows(context);
        let (view, database) = (context.view(), context.database());
        let Some(line) = self.chosen() else { return Next::Stay };
        let (texts, source) = (view.texts, line.source(database));
        let name = picture::file_name(source, texts);
        let remark = match line {
            Line::Game(row) => format!("{}   {name}", picture::players(database.summary(row), texts)),
            Line::Fault(_) => name.to_owned(),
        };
        let remark = fitted(&remark, REMARK_WIDTH);
        let is_one_game = source.count <= 1 || source.collection.is_some() && matches!(line, Line::Game(_));
        Next::open(match source.home {
            _ if HAS_COLLECTIONS && self.filter.collection.is_some() => {
                Question::new(texts.database.uncollect_question, &remark, Handler::new(Self::uncollect))
            }
            Home::Unsaved(_) => {
                Question::grave(texts.load.erase_question, &remark, Handler::new(Self::erase))
            }
            _ if is_one_game => {
                Question::new(texts.load.delete_question, &remark, Handler::new(Self::delete))
            }
            // The program changes no file of the player's.
            _ => {
                let remark = format!("{}   {}", fitted(name, 36), texts.games(source.count));
                Question::grave(texts.database.delete_file_question, &remark, Handler::new(Self::delete))
            }
        })
    }

    fn delete(&mut self, context: &mut Context) -> Next {
        let Some(line) = self.chosen() else { return Next::Stay };
        let members = match line {
            Line::Game(row) if HAS_COLLECTIONS && row.role < Role::Copy => context.database().members(row),
            _ => Vec::new(),
        };
        let is_collected = line.source(context.database()).collection.is_some();
        let texts = context.texts();
        let success = match self.chosen_row().and_then(|row| context.database().text_file_behind(row)) {
            Some(file) => fill(texts.database.still_in_a_file, &[&fitted(file, 30)]),
            None => texts.load.deleted.to_owned(),
        };
        let deleted = match line {
            Line::Game(row) if HAS_COLLECTIONS && is_collected => self.copy_to_trash(row, context),
            _ => {
                let (name, seen) = self.chosen_file(context);
                context.library.delete(&name, seen).map_err(Fault::from)
            }
        };
        // A browser needs room even to rename a file, and deleting is how room is made.
        if matches!(deleted, Err(Fault::Disk(DiskError::Full))) && !is_collected {
            let (question, name) = (texts.load.erase_question, self.chosen_file(context).0);
            return Next::open(Question::grave(
                question,
                &fitted(&name, REMARK_WIDTH),
                Handler::new(Self::erase),
            ));
        }
        self.finish_deleting(deleted, &members, &success, context);
        Next::Stay
    }

    fn erase(&mut self, context: &mut Context) {
        let (name, seen) = self.chosen_file(context);
        let erased = match self.chosen().map(|line| &line.source(context.database()).home) {
            Some(Home::Unsaved(game)) => {
                let handle = game.handle;
                context.library.delete_unsaved(handle);
                Ok(())
            }
            _ => context.library.erase(&name, seen).map_err(Fault::from),
        };
        self.finish_deleting(erased, &[], context.texts().load.erased, context);
    }

    /// A game that nothing else holds goes among the deleted games.
    fn uncollect(&mut self, context: &mut Context) {
        let (Some(row), Some(name)) = (self.chosen_row(), &self.filter.collection) else { return };
        let (database, texts) = (context.database(), context.texts());
        let members = database.members_in(name, row);
        let lost = members
            .iter()
            .filter(|&&member| member.role < Role::Copy && !database.is_held_beside(member, &members));
        let lost: Vec<Row> = lost.copied().collect();
        let copied = lost.iter().try_for_each(|&member| self.copy_to_trash(member, context));
        let success = if lost.is_empty() { texts.database.uncollected } else { texts.load.deleted };
        self.finish_deleting(copied, &members, success, context);
    }

    /// As a volume of its own, so that it comes back to its collection.
    fn copy_to_trash(&self, row: Row, context: &Context) -> Result<(), Fault> {
        let folder = context.library.folder();
        let games = vec![save::pack(context.database().game(row, &*folder.disk)?.sheet())];
        let name = self.filter.collection.as_ref().or(context.database().source(row).collection.as_ref());
        Ok(folder.volume_to_trash(&Volume { name: name.cloned().unwrap_or_default(), games })?)
    }

    fn finish_deleting(
        &mut self,
        done: Result<(), Fault>,
        members: &[Row],
        success: &str,
        context: &mut Context,
    ) {
        let uncollect =
            || context.database().uncollect(members, context.library.folder()).map_err(Fault::Disk);
        match done.and_then(|()| if HAS_COLLECTIONS { uncollect() } else { Ok(()) }) {
            Ok(()) => {
                self.followed = None;
                context.refresh_database();
                context.inform(success);
            }
            Err(fault) => self.report(&fault, context),
        }
    }

    /// Its name, and its fingerprint when it was listed.
    fn chosen_file(&self, context: &Context) -> (String, Option<Fingerprint>) {
        let source = self.chosen().map(|line| line.source(context.database()));
        source.map_or_else(Default::default, |source| (source.name().to_owned(), source.fingerprint))
    }

    pub(super) fn restore_last(&mut self, context: &mut Context) {
        let Some(last) = context.library.folder().trash().into_iter().next() else {
            return context.refuse(context.texts().load.empty_trash);
        };
        let seen = context.library.folder().fingerprint_of(&last.name);
        let Some(name) = files::restore(&last.name, seen, context) else { return };
        context.refresh_database();
        self.go_to_top();
        context.read_all_games();
        let database = context.database();
        let restored = database.rows().iter().find(|&&row| database.source(row).name() == name);
        self.followed = restored.map(|&row| (database.summary(row).id, name));
    }
}
