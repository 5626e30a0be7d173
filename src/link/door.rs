//! The listener's side, until a caller has given the code.

use core::cmp::Reverse;
use core::time::Duration;

use super::message::{Message, Refusal, VERSION};
use super::wire::Wire;
use crate::pc::serial::Listener;
use crate::prelude::*;

pub const MAX_CODE_CHARS: usize = 40;
const MAX_STRANGERS: usize = 32;
/// After a wrong guess, none from that place is looked at for so long.
const GUESS_INTERVAL: Duration = Duration::from_secs(1);
/// The same goes for all, while so many places have just guessed wrong.
const MAX_SUSPECTS: usize = 16;

/// What a friend needs to come in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: String,
    pub code: String,
    pub serves_the_page: bool,
}

/// Eight digits, which the keypad can type.
pub fn random_code(secret: u64) -> String {
    format!("{:08}", secret % 100_000_000)
}

/// A code as it is sent. Spaces and capitals do not matter.
pub fn code_of(text: &str) -> Option<String> {
    let code: String = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    let is_fit = (1..=MAX_CODE_CHARS).contains(&code.chars().count()) && !code.contains(crate::sheet::steers);
    is_fit.then(|| code.to_ascii_lowercase())
}

pub struct Caller {
    pub wire: Wire,
    place: String,
    /// The code that it has given, until that has been looked at.
    guess: Option<String>,
}

pub struct Door {
    listener: Option<Box<dyn Listener>>,
    pub binding: String,
    pub invitation: Invitation,
    /// The oldest first. A silent one may stay, since a null modem is plugged in long before it is used.
    strangers: Vec<Caller>,
    /// The places that have just guessed wrong, and until when they wait.
    suspects: Vec<(String, Duration)>,
}

impl Door {
    pub fn new(listener: Box<dyn Listener>, code: String) -> Door {
        Door {
            binding: listener.binding(),
            invitation: Invitation {
                address: listener.address(),
                code,
                serves_the_page: listener.serves_the_page(),
            },
            listener: Some(listener),
            strangers: Vec::new(),
            suspects: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.listener.is_some()
    }

    pub fn set_listener(&mut self, listener: Option<Box<dyn Listener>>) {
        self.listener = listener;
        self.strangers.clear();
    }

    /// The caller has to give the code again. Its port stays open, since a cable cannot call back.
    pub fn put_out(&mut self, caller: Caller) {
        if self.is_open() {
            self.make_room();
            self.strangers.push(caller);
        }
    }

    /// A caller who has just given the code, if there is one.
    pub fn admit(&mut self, now: Duration) -> Option<Caller> {
        for _ in 0..MAX_STRANGERS / 2 {
            let Some((port, place)) = self.listener.as_mut()?.accept() else { break };
            self.make_room();
            self.strangers.push(Caller { wire: Wire::new(port, now), place, guess: None });
        }
        self.strangers.retain_mut(|stranger| stranger.listen(now));
        self.suspects.retain(|&(_, until)| now < until);
        // The newest goes first, so that guesses which wait their turn do not hold a friend up.
        for index in (0..self.strangers.len()).rev() {
            let stranger = &mut self.strangers[index];
            let must_wait = self.suspects.iter().any(|(place, _)| *place == stranger.place);
            match stranger.guess.take_if(|_| !must_wait && self.suspects.len() < MAX_SUSPECTS) {
                Some(guess) if code_of(&guess).as_ref() == Some(&self.invitation.code) => {
                    return Some(self.strangers.remove(index));
                }
                Some(_) => {
                    stranger.wire.send(&Message::Refused(Refusal::Code), now);
                    self.suspects.push((stranger.place.clone(), now + GUESS_INTERVAL));
                }
                None => {}
            }
        }
        None
    }

    fn make_room(&mut self) {
        if self.strangers.len() >= MAX_STRANGERS {
            let places: Vec<&str> = self.strangers.iter().map(|stranger| stranger.place.as_str()).collect();
            self.strangers.remove(oldest_of_the_most_crowded(&places));
        }
    }
}

/// Which of the callers from these places, the oldest first, has to make room for another.
pub fn oldest_of_the_most_crowded(places: &[&str]) -> usize {
    let crowd = |index: usize| places.iter().filter(|&&place| place == places[index]).count();
    (0..places.len()).min_by_key(|&index| Reverse(crowd(index))).unwrap_or(0)
}

impl Caller {
    pub fn greet(&mut self, version: u32, code: String, now: Duration) {
        match version {
            VERSION => self.guess = Some(code),
            _ => self.wire.send(&Message::Refused(Refusal::Version), now),
        }
    }

    /// Passes over all but a hello, such as a modem's reports. Returns whether the caller is still there.
    fn listen(&mut self, now: Duration) -> bool {
        while self.guess.is_none() {
            match self.wire.receive(now) {
                Ok(Some(Some(Message::Hello { version, code }))) => self.greet(version, code, now),
                // No limit of rate counts moves, so they would keep this loop going.
                Ok(Some(Some(Message::Deed(_))) | None) => return true,
                Ok(Some(_)) => {}
                Err(_) => return false,
            }
        }
        true
    }
}
