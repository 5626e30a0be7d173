//! From a line of menu 5, or from a file, to a game on the board.

use super::{GameList, Line};
use crate::app::context::{Context, View};
use crate::app::screens::friend::post;
use crate::app::screens::players;
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::screen::{FirstScreen, Next};
use crate::database::{Contents, Database, Fault, Found, Home, Row, Target};
use crate::live::{LiveGame, seat_record};
use crate::prelude::*;
use crate::record::Reading;
use crate::store::collection::HAS_COLLECTIONS;
use crate::store::library::OpenGame;
use crate::store::record_file::FileError;

/// It writes nothing. `name` is that of its file. The player is told what the reader has skipped or assumed.
pub fn open_found(found: Found, name: &str, context: &mut Context) -> OpenGame {
    let mut game = match found {
        Found::Save(sheet, version) => {
            let game = context.library.open_save(sheet, version, name);
            let Some(later) = context.library.later_version(&game) else { return game };
            context.inform(context.texts().friend.gone_on);
            return later;
        }
        Found::Collected(sheet) => context.library.open_collected(sheet),
        Found::Record(Reading { sheet, remarks }) => {
            if let Some(remarks) = context.texts().remarks(&remarks) {
                context.inform(&remarks);
            }
            context.library.open_record(sheet)
        }
    };
    // It has never been on a board, here or elsewhere.
    if game.sheet.played_at.is_none() && game.sheet.identity.revision == 0 {
        let table = players::table(game.sheet.game(), &context.view());
        seat_record(&mut game.sheet, table);
        game.sheet.seed = context.next_game.seed;
    }
    game
}

/// Where a file leads: to its one game, or to the list of its games.
pub fn open_contents(
    contents: Contents,
    name: &str,
    first_screen: FirstScreen,
    context: &mut Context,
) -> Next {
    if contents.count() != 1 {
        return Next::open(GameList { file: Some(Database::of_file(name, contents)), ..GameList::default() });
    }
    match contents.get(1) {
        Ok(found) => found_to_board(found, name, first_screen, context),
        Err(error) => context.refuse_file(name, &context.texts().file_fault(&error)),
    }
}

/// The same for what no file of the disk holds. Its one game is kept.
pub fn open_loose(name: &str, contents: Result<Contents, FileError>, context: &mut Context) -> Next {
    let contents = match contents {
        Ok(contents) => contents,
        Err(error) => return context.refuse_file(name, &context.texts().file_fault(&error)),
    };
    let has_moves = contents.get(1).is_ok_and(|found| found.sheet().has_moves() || found.is_posted());
    if contents.count() > 1 {
        if HAS_COLLECTIONS {
            context.inform(context.texts().database.not_kept);
        }
    } else if !has_moves && context.game().is_under_way() {
        context.inform(context.texts().files.replaced);
    }
    let next = open_contents(contents, name, FirstScreen::Play, context);
    if has_moves { next.kept() } else { next }
}

fn found_to_board(found: Found, name: &str, first_screen: FirstScreen, context: &mut Context) -> Next {
    if found.is_posted() {
        return post::open(found.sheet(), first_screen, context);
    }
    to_board(open_found(found, name, context), first_screen)
}

fn to_board(game: OpenGame, first_screen: FirstScreen) -> Next {
    let game = Box::new(LiveGame::open(game));
    let is_looked_at = first_screen == FirstScreen::Play && game.is_over();
    Next::board(game, if is_looked_at { FirstScreen::Look } else { first_screen })
}

impl GameList {
    /// The games of a collection or of a file are browsed, whether they are finished or not.
    pub(super) fn load_chosen(&mut self, context: &mut Context) -> Next {
        let view = context.view();
        let database = self.database(&view);
        match self.chosen() {
            Some(Line::Fault(place)) => {
                let source = &database.sources()[place];
                let (name, reason) = (source.name().to_owned(), view.texts.source_fault(source));
                context.refuse_file(&name, &reason)
            }
            _ if self.filter.position.is_some() => self.analyse_chosen(context),
            // Stepping back through it would take its moves back on the screen of a game.
            Some(Line::Game(row))
                if !database.members(row).is_empty() && database.summary(row).is_left_open() =>
            {
                self.open_chosen(FirstScreen::Analysis(usize::MAX), context)
            }
            Some(Line::Game(row)) if database.source(row).count > 1 || self.filter.collection.is_some() => {
                self.open_chosen(FirstScreen::Look, context)
            }
            _ => self.open_chosen(FirstScreen::Play, context),
        }
    }

    /// Where the chosen game reaches the position that the list has looked for, or else 0.
    pub(super) fn ply_of_position(&self, view: &View) -> usize {
        let game = self.chosen_row().map(|row| self.database(view).summary(row));
        let meeting =
            self.filter.position.zip(game).and_then(|(position, game)| Target::new(position).meeting(game));
        meeting.map_or(0, |meeting| meeting.ply)
    }

    pub(super) fn analyse_chosen(&mut self, context: &mut Context) -> Next {
        self.open_chosen(FirstScreen::Analysis(self.ply_of_position(&context.view())), context)
    }

    pub(super) fn open_chosen(&mut self, first_screen: FirstScreen, context: &mut Context) -> Next {
        let (Some(row), view) = (self.chosen_row(), context.view()) else { return Next::Stay };
        self.follow_chosen(&view);
        let source = self.database(&view).source(row);
        if let Home::Unsaved(game) = &source.home {
            return to_board(OpenGame::clone(game), first_screen);
        }
        let name = source.name().to_owned();
        match self.read(row, context) {
            Some(found) => found_to_board(found, &name, first_screen, context),
            None => Next::Stay,
        }
    }

    pub(super) fn copy_chosen(&mut self, context: &mut Context) {
        if let Some(found) = self.chosen_row().and_then(|row| self.read(row, context)) {
            context.copy(context.view().record_of(found.sheet()), context.texts().files.game_copied);
        }
    }

    /// The whole game, unless its file has changed since it was listed.
    pub(super) fn read(&mut self, row: Row, context: &mut Context) -> Option<Found> {
        let read = self.database(&context.view()).game(row, &*context.library.folder().disk);
        read.map_err(|fault| self.report(&fault, context)).ok()
    }

    pub(super) fn report(&mut self, fault: &Fault, context: &mut Context) {
        if matches!(fault, Fault::Changed) {
            context.read_database_again();
            self.go_to_top();
        }
        context.refuse(&context.texts().database_fault(fault));
    }
}

impl Context {
    pub fn refuse_file(&mut self, name: &str, reason: &str) -> Next {
        self.refuse(&fill(self.texts().load.refused, &[&fitted(name, 24), &fitted(reason, 200)]));
        Next::Stay
    }
}
