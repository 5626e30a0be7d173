//! The collections of menu 5: choosing one, adding to it, renaming, exporting and deleting it.

use super::GameList;
use crate::app::context::{Context, View};
use crate::app::screens::filters;
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::{Choice, Offer, Prompt, Question};
use crate::app::ui::keys;
use crate::app::ui::screen::{Bindings, Handler, Next};
use crate::database::{Fault, Filter, Row};
use crate::prelude::*;
use crate::store::collection::{MAX_NAME_CHARS, name_of};

/// Which games go into a collection.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Chosen,
    All,
}

impl GameList {
    pub(super) fn bind_collections(&self, table: &mut Bindings<Self>, view: &View) {
        let labels = &view.texts.actions;
        if self.chosen_row().is_some() {
            table.add("collect", keys::NONE, &labels.collect, |list, context| {
                list.choose_home(Scope::Chosen, context)
            });
            table.add("collect-all", keys::NONE, &labels.collect_all, |list, context| {
                list.choose_home(Scope::All, context)
            });
            table.add("export", keys::NONE, &labels.export_list, Self::export);
        }
        if self.file.is_some() {
            table.add("save", keys::SAVE, &labels.import_list, |list, context| {
                context.refresh_database();
                context.read_all_games();
                list.ask_for_a_name(Scope::All, context)
            });
            return;
        }
        table.add("collections", keys::NONE, &labels.collections, |list, context| {
            context.read_all_games();
            filters::choose_collection(&list.filter, &context.view(), Self::applying)
        });
        if self.filter.collection.is_some() {
            table.add("rename", keys::NONE, &labels.rename_collection, Self::ask_for_a_new_name);
            table.add(
                "delete-collection",
                keys::NONE,
                &labels.delete_collection,
                Self::ask_to_delete_collection,
            );
        } else {
            #[cfg(feature = "roomy")]
            crate::app::screens::transfer::bind(table, view.texts);
        }
    }

    fn choose_home(&mut self, scope: Scope, context: &mut Context) -> Next {
        self.follow_chosen(&context.view());
        if self.file.is_some() {
            context.refresh_database();
        }
        context.read_all_games();
        let texts = context.texts();
        let offers = context.database().collections().into_iter().map(|collection| Offer {
            sign: collection.games.to_string(),
            ..Offer::new(
                &collection.name.clone(),
                Handler::new(move |list: &mut GameList, context| {
                    list.collect(scope, &collection.name, context)
                }),
            )
        });
        let ask = move |list: &mut GameList, context: &mut Context| list.ask_for_a_name(scope, context);
        let mut offers: Vec<Offer> = offers.collect();
        if offers.is_empty() {
            return ask(self, context);
        }
        offers.push(Offer::new(texts.database.new_collection, Handler::new(ask)));
        Next::open(Choice::new(texts.database.to_which_collection, offers, 0))
    }

    fn ask_for_a_name(&mut self, scope: Scope, context: &mut Context) -> Next {
        let collect = move |list: &mut GameList, text: &str, context: &mut Context| {
            if let Some(name) = named(text, context) {
                list.collect(scope, &name, context);
            }
            Next::Stay
        };
        let file = self.file.as_ref().map_or("", |file| file.sources()[0].name());
        let stem = name_of(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        Next::open(Prompt::new(context.texts().database.collection_name, &stem, MAX_NAME_CHARS, collect))
    }

    fn collect(&mut self, scope: Scope, name: &str, context: &mut Context) {
        let all = self.all_rows(context);
        let rows: Vec<Row> = if scope == Scope::All { all } else { self.chosen_row().into_iter().collect() };
        let view = context.view();
        match view.database.collect(self.database(&view), &rows, name, view.library.folder()) {
            Ok(added) => {
                let counts = [view.texts.games(added), view.texts.games(rows.len() - added)];
                let text = fill(view.texts.database.collected, &[&fitted(name, 30), &counts[0], &counts[1]]);
                context.refresh_database();
                context.inform(&text);
            }
            Err(fault) => self.report(&fault, context),
        }
    }

    fn export(&mut self, context: &mut Context) {
        let (rows, view) = (self.all_rows(context), context.view());
        let exported = self.database(&view).export(&rows, view.library.folder(), &view.zone());
        match exported {
            Ok(names) => {
                let names = fitted(&names.join(", "), 120);
                context.inform(&fill(
                    context.texts().database.exported,
                    &[&context.texts().games(rows.len()), &names],
                ));
            }
            Err(fault) => self.report(&fault, context),
        }
    }

    fn ask_for_a_new_name(&mut self, context: &mut Context) -> Next {
        let name = self.filter.collection.as_deref().unwrap_or_default();
        Next::open(Prompt::new(
            context.texts().database.collection_name,
            name,
            MAX_NAME_CHARS,
            Self::ask_to_rename,
        ))
    }

    /// Two collections cannot be parted again, so the player is asked first.
    fn ask_to_rename(&mut self, text: &str, context: &mut Context) -> Next {
        context.read_all_games();
        let Some(name) = named(text, context).filter(|name| Some(name) != self.filter.collection.as_ref())
        else {
            return Next::Stay;
        };
        if context.database().volumes(&name).is_empty() {
            self.rename(name, context);
            return Next::Stay;
        }
        let remark = fitted(&name, 54);
        let rename = Handler::new(|list: &mut GameList, context| list.rename(name, context));
        Next::open(Question::grave(context.texts().database.merge_question, &remark, rename))
    }

    fn rename(&mut self, new_name: String, context: &mut Context) {
        let name = self.filter.collection.clone().unwrap_or_default();
        match context.database().rename_collection(&name, &new_name, context.library.folder()) {
            Ok(()) => self.filter.collection = Some(new_name),
            Err(error) => self.report(&Fault::Disk(error), context),
        }
        context.refresh_database();
    }

    fn ask_to_delete_collection(&mut self, context: &mut Context) -> Next {
        let remark = fitted(self.filter.collection.as_deref().unwrap_or_default(), 54);
        let question = context.texts().database.delete_collection_question;
        Next::open(Question::grave(question, &remark, Handler::new(Self::delete_collection)))
    }

    fn delete_collection(&mut self, context: &mut Context) {
        context.read_all_games();
        let volumes = context.database().volumes(self.filter.collection.as_deref().unwrap_or_default());
        let files: Vec<_> =
            volumes.iter().map(|(_, source)| (source.name().to_owned(), source.fingerprint)).collect();
        if let Err(error) = files.iter().try_for_each(|(name, seen)| context.library.delete(name, *seen)) {
            return self.report(&error.into(), context);
        }
        self.set_filter(Filter::default());
        context.refresh_database();
        context.inform(context.texts().load.deleted);
    }
}

fn named(text: &str, context: &mut Context) -> Option<String> {
    let name = Some(name_of(text)).filter(|name| !name.is_empty());
    if name.is_none() {
        context.refuse(context.texts().database.no_name);
    }
    name
}
