//! The screens that are open: the title, and each that has been opened over it.

use super::ui::screen::{Layer, Screen};
use crate::prelude::*;

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// The place of the screen that the game on the board was opened on. The game leaves the board with it.
    board_owner: Option<usize>,
    /// How many screens have been opened, which tells one from another that takes its place.
    pub opened: usize,
}

impl Stack {
    pub fn new(title: Box<dyn Screen>) -> Stack {
        Stack { screens: vec![title], board_owner: None, opened: 0 }
    }

    pub fn all(&self) -> &[Box<dyn Screen>] {
        &self.screens
    }

    pub fn all_mut(&mut self) -> &mut [Box<dyn Screen>] {
        &mut self.screens
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let last = self.screens.len() - 1;
        &mut *self.screens[last]
    }

    /// The top one that is more than an overlay.
    pub fn active(&self) -> &dyn Screen {
        &*self.screens[self.last_where(|layer| layer != Layer::Overlay)]
    }

    /// The top page, and all that is open over it.
    pub fn shown(&self) -> &[Box<dyn Screen>] {
        &self.screens[self.page_place()..]
    }

    pub fn shown_mut(&mut self) -> &mut [Box<dyn Screen>] {
        let place = self.page_place();
        &mut self.screens[place..]
    }

    pub fn shows_title(&self) -> bool {
        self.page_place() == 0
    }

    pub fn has_board(&self) -> bool {
        self.board_owner.is_some()
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.opened += 1;
        self.screens.push(screen);
    }

    /// Closes the top screen, unless it is the title. Returns whether the game leaves the board with it.
    pub fn pop(&mut self) -> bool {
        self.screens.truncate(self.screens.len().max(2) - 1);
        self.board_owner.take_if(|owner| *owner >= self.screens.len()).is_some()
    }

    pub fn close_overlays(&mut self) {
        self.screens.truncate(self.last_where(|layer| layer != Layer::Overlay) + 1);
    }

    pub fn close_down_to_the_game(&mut self) {
        self.screens.truncate(self.board_owner.unwrap_or(0) + 1);
    }

    /// Closes all but the title, and the screens that open games if `keeps_openers`.
    pub fn close_game(&mut self, keeps_openers: bool) {
        self.screens.retain(|screen| screen.opens_games());
        if !keeps_openers {
            self.screens.truncate(1);
        }
        self.board_owner = None;
    }

    /// The screen that is opened next owns the board.
    pub fn give_board_to_next(&mut self) {
        self.board_owner = Some(self.screens.len());
    }

    fn page_place(&self) -> usize {
        self.last_where(|layer| layer == Layer::Page)
    }

    fn last_where(&self, is_wanted: fn(Layer) -> bool) -> usize {
        self.screens.iter().rposition(|screen| is_wanted(screen.layer())).unwrap_or(0)
    }
}
