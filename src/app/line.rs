//! What a friend's program makes happen here, whichever screen is open.

use core::any::Any;
use core::time::Duration;

use super::App;
use super::screens::friend::{self, Waiting};
use super::screens::play::Play;
use super::text::fill;
use super::ui::screen::{Arrival, FirstScreen, Layer};
use crate::link::Trouble;
use crate::live::{Tidings, Turn};
use crate::pc::serial::LineError;
use crate::pc::speaker::Tune;
use crate::prelude::*;

/// What a script has to wait for before its next step.
pub enum Awaited {
    /// A first call, or the friend's move or answer.
    Friend,
    /// An answer to its call, which has failed so far for this reason.
    Answer(String),
    /// A line that has dropped, and may come back.
    Return,
    /// Nothing: its call has been refused for this reason.
    Refused(String),
}

impl App {
    pub fn has_line(&self) -> bool {
        self.context.meeting().is_some()
    }

    #[cfg(feature = "desktop")]
    pub fn invitation(&self) -> Option<&crate::link::Invitation> {
        self.context.meeting()?.connection().invitation()
    }

    /// Reads and answers the line, and returns whether the picture has changed. It costs little if nothing has come.
    pub fn serve_line(&mut self, now: Duration) -> bool {
        if !self.has_line() {
            return false;
        }
        let was_over = self.context.game().is_over();
        self.set_clock(now);
        let has_news = self.follow_line();
        if has_news {
            self.refresh();
        }
        has_news || self.context.game().is_over() != was_over
    }

    pub fn awaited(&self) -> Option<Awaited> {
        let (meeting, game) = (self.context.meeting()?, self.context.game());
        let connection = meeting.connection();
        let is_asking =
            self.screens.top().layer() != Layer::Page && (meeting.is_playing() || !meeting.has_begun());
        if is_asking || meeting.awaits_consent() {
            return None;
        }
        if meeting.is_playing() {
            let friend = game.sheet().friend?.side;
            let waits = matches!(game.turn(), Turn::Friend)
                || game.request_of(friend.other()).is_some()
                || meeting.wants_rematch()[0];
            return (waits && game.request_of(friend).is_none()).then_some(Awaited::Friend);
        }
        let trouble = connection.trouble().unwrap_or(Trouble::Port(LineError::NoAnswer));
        match (meeting.has_begun(), connection.is_expecting()) {
            (true, is_expecting) => (is_expecting && !game.is_over()).then_some(Awaited::Return),
            (false, true) if connection.invitation().is_some() => Some(Awaited::Friend),
            (false, true) => Some(Awaited::Answer(trouble.to_string())),
            (false, false) => {
                matches!(trouble, Trouble::Refused(_)).then(|| Awaited::Refused(trouble.to_string()))
            }
        }
    }

    /// Returns whether anything has happened.
    pub(super) fn follow_line(&mut self) -> bool {
        let Some(meeting) = self.context.meeting() else { return false };
        // The analysis board has made another game of the finished one.
        if meeting.has_begun() && !self.context.game().sheet().is_live() {
            self.context.hang_up();
            return true;
        }
        let (before, was_asked, was_consenting) = (self.standing(), self.is_asked(), self.awaits_consent());
        let (mut has_news, opened) = (false, self.screens.opened);
        while let Some(tidings) = self.context.serve_line() {
            has_news = true;
            self.show_tidings(tidings);
        }
        if self.awaits_consent() && !was_consenting {
            let now = self.context.now();
            self.context.guard.show_result(now);
        }
        let is_newly_asked = self.is_asked() && !was_asked;
        if self.screens.opened == opened && (is_newly_asked || self.standing() != before) {
            self.call_to_the_board(is_newly_asked);
        }
        has_news
    }

    /// Clears the way for what the game's screen has to say, or else tells the player to look there.
    pub(super) fn call_to_the_board(&mut self, is_asked: bool) {
        let is_in_sight = (self.screens.top() as &dyn Any).is::<Play>();
        let (texts, said) = (&self.context.texts().friend, self.context.line.said.as_deref());
        let shows_chat =
            self.context.notice().zip(said).is_some_and(|(notice, said)| notice.text.ends_with(said));
        if !is_in_sight {
            let is_over = self.context.game().is_over() && !is_asked;
            self.context.inform(if is_over { texts.game_has_ended } else { texts.look_at_the_game });
        } else if is_asked || !shows_chat {
            self.context.drop_information();
        }
        if is_asked || !is_in_sight {
            self.context.sound(Tune::Moved);
        }
    }

    fn standing(&self) -> (usize, bool) {
        (self.context.game().sheet().plies(), self.context.game().is_over())
    }

    fn is_asked(&self) -> bool {
        let game = self.context.game();
        game.sheet().friend.is_some_and(|friend| game.request_of(friend.side).is_some())
            || self.context.meeting().is_some_and(|meeting| meeting.wants_rematch()[1])
    }

    fn awaits_consent(&self) -> bool {
        self.context.meeting().is_some_and(|meeting| meeting.awaits_consent())
    }

    fn show_tidings(&mut self, tidings: Tidings) {
        let texts = &self.context.texts().friend;
        match tidings {
            Tidings::Begin(game) => {
                let meeting = self.context.line.meeting.take();
                self.put_on_board(Arrival { game, first_screen: FirstScreen::Play, is_loose: false });
                self.context.line.meeting = meeting;
                self.context.guard.move_on();
                self.context.sound(Tune::Moved);
                if !self.context.game().is_over() {
                    self.context.inform(&friend::greeting(&self.context.view()));
                }
            }
            Tidings::Resumed => {
                if self.screens.all().iter().any(|screen| (&**screen as &dyn Any).is::<Waiting>()) {
                    self.screens.close_down_to_the_game();
                }
                self.context.sound(Tune::Moved);
                self.context.inform(texts.resumed);
            }
            Tidings::Said(text) => friend::show_chat(false, &text, &mut self.context),
            Tidings::Faint => self.context.drop_information(),
            Tidings::Lost => {
                self.context.drop_information();
                self.context.sound(Tune::LittleTime);
            }
            Tidings::RematchDeclined => {
                self.context.inform(&fill(texts.declines, &[&friend::name(&self.context.view())]));
            }
            Tidings::Other => {}
        }
    }
}
