//! Going where an action leads: to another screen, back, or to another game.

use super::App;
use super::context::Preferences;
use super::screens::analysis::Analysis;
use super::screens::options::Options;
use super::screens::play::Play;
use super::screens::review::Review;
use super::ui::dialogs::Help;
use super::ui::screen::{Arrival, FirstScreen, Handler, Layer, Next, Screen};
use crate::prelude::*;

impl App {
    pub(super) fn run(&mut self, handler: Handler) {
        let next = handler.run(self.screens.top_mut(), &mut self.context);
        self.follow(next);
    }

    pub(super) fn follow(&mut self, next: Next) {
        if !matches!(next, Next::Stay | Next::Screenshot) {
            self.is_dragging = false;
            self.context.guard.move_on();
        }
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.open(screen),
            Next::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Next::Close => self.close_top(),
            Next::CloseWith(handler) => {
                self.close_top();
                return self.run(handler);
            }
            Next::CloseAndDo(name) => {
                self.close_top();
                self.refresh();
                if self.perform(name) {
                    return;
                }
                // The computer has moved while the options were open.
                self.context.refuse(self.context.texts().options.too_late);
            }
            Next::BackToGame => {
                self.screens.top_mut().on_close(&mut self.context);
                self.screens.close_down_to_the_game();
            }
            Next::FromTitle(handler) => {
                self.leave_board(false);
                return self.run(handler);
            }
            Next::Board(arrival) => self.put_on_board(arrival),
            Next::Options => self.open_options(),
            Next::Help => {
                let advice =
                    self.screens.top().help_text(self.context.view_with(self.shown_preferences).texts);
                self.open(Box::new(Help::new(&self.actions(), advice)));
            }
            Next::Switch(switch) => self.switch(switch),
            Next::Screenshot => self.save_screenshot(),
        }
        self.refresh();
    }

    pub(super) fn hide_screens(&mut self) {
        for screen in self.screens.all_mut() {
            screen.on_hide(&mut self.context);
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if screen.layer() == Layer::Page {
            self.hide_screens();
        }
        self.screens.push(screen);
    }

    /// Only a page has the settings among its options, so there is never more than one draft of them.
    fn open_options(&mut self) {
        let has_settings = self.screens.top().layer() == Layer::Page && !self.context.preferences().is_viewer;
        let options = Options::new(&self.actions(), has_settings.then(|| self.chosen_game()), &self.context);
        self.open(Box::new(options));
    }

    fn close_top(&mut self) {
        self.screens.top_mut().on_close(&mut self.context);
        self.last_game = self.game();
        let was_a_page = self.screens.top().layer() == Layer::Page;
        if self.screens.pop() {
            self.context.clear_board();
        }
        if was_a_page {
            for screen in self.screens.shown_mut() {
                screen.on_return(&mut self.context);
            }
        }
    }

    fn leave_board(&mut self, keeps_openers: bool) {
        self.hide_screens();
        self.screens.close_game(keeps_openers);
        self.context.clear_board();
    }

    pub(super) fn put_on_board(&mut self, Arrival { game, mut first_screen, is_loose }: Arrival) {
        if game.sheet().bars_help() && matches!(first_screen, FirstScreen::Review | FirstScreen::Analysis(_))
        {
            self.context.refuse(self.context.texts().friend.no_help);
            first_screen = FirstScreen::Look;
        }
        self.leave_board(first_screen != FirstScreen::Play);
        self.screens.give_board_to_next();
        self.context.make_room_for_searches();
        self.context.put_on_board(*game, is_loose);
        self.screens.push(match first_screen {
            FirstScreen::Play | FirstScreen::Look => Box::new(Play::new(&self.context)),
            FirstScreen::Review => Box::new(Review::of_stored_game(&mut self.context)),
            FirstScreen::Analysis(ply) => Box::new(Analysis::new(ply, false, &mut self.context)),
        });
    }

    fn switch(&mut self, switch: fn(&mut Preferences)) {
        for draft in self.screens.all_mut().iter_mut().filter_map(|screen| screen.draft()) {
            switch(draft);
        }
        let mut changed = self.context.preferences();
        switch(&mut changed);
        self.context.accept(changed);
    }

    fn save_screenshot(&mut self) {
        let Some(picture) = self.context.outside().picture(self.vga()) else { return };
        let written = self.context.library.folder().write_numbered("screenshot", "png", &picture);
        self.context.report_write(written, self.context.texts().files.screenshot_saved);
    }
}
