//! The program at work: the devices are served in turns, and a search has the time between them.

use core::time::Duration;

use super::keyboard::{self, Pressed};
use super::machine::Global;
use super::mouse::Mouse;
use super::video::Video;
use super::{entropy, jobs, speaker, timer, timings};
use crate::app::{App, ClipboardRequest};
use crate::prelude::*;

/// How often the keyboard, the mouse and the line are looked at.
const TURN: Duration = Duration::from_millis(8);
/// How often a picture that changes by itself is drawn, if nothing is due sooner.
const RESTING_FRAME: Duration = Duration::from_millis(90);
/// On a slow PC such pictures are this many times their own cost apart, so that they take little from a search
/// and seldom hold up a key.
const FRAME_IN_PICTURES: u32 = 24;
/// Clocks show seconds.
const LONGEST_FRAME: Duration = Duration::from_millis(900);

/// A search's callback has no argument, so it finds the session here.
static SESSION: Global<Option<Session>> = Global::new(None);

struct Session {
    app: App,
    video: Video,
    mouse: Option<Mouse>,
    /// DOS has none, so copying and pasting stay within the program.
    clipboard: String,
    is_broken_off: bool,
    last_turn: Duration,
    last_picture: Duration,
    /// What the last picture took to draw.
    picture_cost: Duration,
}

/// Runs the program until the player leaves it. The devices are left for the caller to restore.
pub fn run(app: App) -> App {
    *SESSION.get() = Some(Session::open(app));
    while with_session(Session::take_turn) {
        if jobs::is_any_unfinished() {
            jobs::run_newest(keep_searching);
        } else {
            timer::sleep_until(with_session(|session| session.next_turn()));
        }
    }
    SESSION.get().take().expect("the session is open").app
}

fn keep_searching() -> bool {
    let goes_on = with_session(|session| {
        // A second turn comes at once if the first has drawn, since a key may have come meanwhile.
        (0..2).all(|_| timer::now() < session.last_turn + TURN || session.take_turn()) && !session.is_over()
    });
    goes_on && jobs::may_go_on()
}

fn with_session<T>(work: impl FnOnce(&mut Session) -> T) -> T {
    work(SESSION.get().as_mut().expect("the session is open"))
}

impl Session {
    fn open(mut app: App) -> Session {
        let mut video = Video::take_over();
        app.run_under_dos();
        app.set_num_lock(keyboard::num_lock());
        video.show(app.vga(), None);
        timings::note_title();
        Session {
            app,
            video,
            // A serial mouse takes a second to reset, so it comes after the title.
            mouse: Mouse::find(),
            clipboard: String::new(),
            is_broken_off: false,
            last_turn: timer::now(),
            last_picture: timer::now(),
            picture_cost: Duration::ZERO,
        }
    }

    /// Gives the program its line, and then a key, or the mouse, or the time. Returns whether it goes on.
    fn take_turn(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        let now = timer::now();
        let last_turn = core::mem::replace(&mut self.last_turn, now);
        if self.app.set_num_lock(keyboard::num_lock()) {
            self.present();
        }
        // This comes before the keys, so that one which is held cannot stop the heartbeat.
        if self.app.serve_line(now) {
            self.present();
        }
        match keyboard::read() {
            Some(Pressed::Break) => self.is_broken_off = true,
            Some(Pressed::Key(key)) => {
                entropy::stir();
                self.app.strike(key, now);
                self.present();
                timings::note_key(key, last_turn);
            }
            None if self.follow_mouse(now) => self.present(),
            None if jobs::take_news() || now >= self.next_picture() => {
                self.app.tick(now);
                self.present();
                self.picture_cost = self.last_picture - now;
            }
            None => {}
        }
        !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.is_broken_off || self.app.has_exited()
    }

    /// Returns whether it has done anything.
    fn follow_mouse(&mut self, now: Duration) -> bool {
        let events = self.mouse.as_mut().map(Mouse::events).unwrap_or_default();
        for &event in &events {
            self.app.set_clock(now);
            self.app.mouse(event);
        }
        !events.is_empty()
    }

    fn next_picture(&self) -> Duration {
        let frame =
            self.last_picture + (self.picture_cost * FRAME_IN_PICTURES).clamp(RESTING_FRAME, LONGEST_FRAME);
        // While a search runs, the program asks to be polled all the time. Its replies will tell us when.
        let event = self.app.next_event().filter(|_| !jobs::is_any_unfinished());
        // A picture begun just before an event would make it late.
        event.filter(|&event| event < frame + self.picture_cost).unwrap_or(frame)
    }

    fn next_turn(&self) -> Duration {
        self.next_picture().min(self.last_turn + TURN)
    }

    fn present(&mut self) {
        match self.app.take_clipboard_request() {
            Some(ClipboardRequest::Copy(text)) => self.clipboard = text,
            Some(ClipboardRequest::Paste) => self.app.paste(&self.clipboard),
            None => {}
        }
        self.video.show(self.app.vga(), self.mouse.as_ref().and_then(Mouse::pointer));
        speaker::play(&self.app.take_tones());
        self.last_picture = timer::now();
    }
}
