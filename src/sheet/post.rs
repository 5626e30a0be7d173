//! A game by post: who sends its line, and what a friend's line makes of the copy here.

use super::{Cause, Ending, Friend, Identity, Mismatch, Scoresheet, Seat};
use crate::rules::{Outcome, Side};

/// Why a line changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    /// It was sent from the side of the player here.
    Own,
    Same,
    Older,
    /// It has crossed the end of the game.
    Over,
    Refused(Mismatch),
}

/// A number that grows with all that a line can bring: a move, then an offer of a draw, and above all an end.
pub fn stage(plies: usize, has_offer: bool, is_stopped: bool) -> u32 {
    2 * plies as u32 + u32::from(has_offer && !is_stopped) + (u32::from(is_stopped) << 15)
}

impl Scoresheet {
    pub fn is_by_post(&self) -> bool {
        self.friend.is_some_and(|friend| friend.is_by_post)
    }

    pub fn stage(&self) -> u32 {
        stage(self.plies(), self.draw_offer().is_some(), self.stopped.is_some())
    }

    /// The side that sends the line of a game that is held here, if a friend can answer it. Of two people at
    /// this keyboard, it is the one who has just moved.
    pub fn sender(&self) -> Option<Side> {
        if self.friend.is_some() {
            return self.own_side().filter(|_| self.is_by_post());
        }
        let is_open =
            self.played_at.is_some() && self.result().is_none() && self.seats.iter().all(Seat::is_human);
        is_open.then(|| match self.plies() {
            0 => self.position().mover().other(),
            plies => self.history().position_at(plies - 1).mover(),
        })
    }

    /// Gives a friend the seat of `side`, unless one has a seat already. By post there are no clocks.
    pub fn go_by_post(&mut self, side: Side) {
        self.friend = self.friend.or(Some(Friend::new(side, true)));
        self.terms.time_controls = [None; 2];
    }

    /// Notes that the friend has the game as it now stands.
    pub fn note_posted(&mut self) {
        let posted = Some(self.stage());
        self.friend = self.friend.map(|friend| Friend { posted, ..friend });
    }

    /// Whether the friend lacks a line, and the game waits for nothing else.
    pub fn is_due_to_be_sent(&self) -> bool {
        let is_ready = self.result().is_some()
            || self.is_friends(self.position().mover())
            || self.draw_offer() == self.own_side();
        is_ready && self.friend.is_some_and(|friend| friend.is_by_post && friend.posted != Some(self.stage()))
    }

    /// Makes a plain record of a line.
    pub fn forget_sender(&mut self) {
        self.friend = None;
        self.identity = Identity::default();
    }

    /// This game with what is new in `line`, which has its origin and was sent by `sender`.
    pub fn continued_by(&self, line: &Scoresheet, sender: Side) -> Result<Scoresheet, Ignored> {
        let pairs = self.history().moves().zip(line.history().moves());
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        // The sides of an ordinary game change with each move, so only its present line is known as its own.
        if self.sender() == Some(sender) && (self.friend.is_some() || line.plies() == self.plies()) {
            return Err(match shared {
                _ if shared == line.plies() => Ignored::Own,
                _ if shared < self.plies() => Ignored::Refused(Mismatch::Rewritten(shared + 1)),
                _ => {
                    let mut later = line.history().positions().take(line.plies()).skip(shared);
                    let own_move = later.position(|position| position.mover() == sender);
                    Ignored::Refused(Mismatch::WrongSide(shared + own_move.unwrap_or(0) + 1))
                }
            });
        }
        let mut ours = self.clone();
        ours.go_by_post(sender);
        let mut new = ours.caught_up_with(line).map_err(Ignored::Refused)?;
        // Of two ends that have crossed both copies keep the same. Nothing else changes a finished game.
        let has_other_end = new.stopped.is_some() && new.stopped != ours.stopped;
        let has_news = new.plies() > ours.plies() || new.draw_offer() != ours.draw_offer();
        if !has_other_end && (!has_news || ours.result().is_some()) {
            return Err(match line.plies() {
                plies if plies == ours.plies() && line.stopped == ours.stopped => Ignored::Same,
                _ if line.plies() > ours.plies() || line.stopped.is_some() => Ignored::Over,
                _ => Ignored::Older,
            });
        }
        new.note_posted();
        // Two offers that have crossed are an agreement, which the friend has yet to hear of.
        if new.plies() == ours.plies() && new.draw_offer() == Some(sender) && ours.draw_offer().is_some() {
            new.stopped = Some(Ending { outcome: Outcome::Draw, cause: Cause::Agreement });
        }
        Ok(new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{AnyPosition, GameKind};

    /// Black's copy, or a line that White has sent. Beside moves, the words are offers and ends.
    fn game(words: &str) -> Scoresheet {
        let mut sheet = Scoresheet::new(AnyPosition::start(GameKind::Abalone));
        sheet.go_by_post(Side::White);
        for word in words.split_whitespace() {
            match word.split_once('-').map(|(side, deed)| (Side::named(side).unwrap(), deed)) {
                Some((side, "offers")) => sheet.set_draw_offer(Some(side)),
                Some((side, "resigns")) => sheet.stopped = Some(Ending::lost_by(side, Cause::Resignation)),
                Some((side, "flags")) => sheet.stopped = Some(Ending::lost_by(side, Cause::Time)),
                Some(_) => sheet.stopped = Some(Ending { outcome: Outcome::Draw, cause: Cause::Agreement }),
                None => _ = sheet.play(sheet.position().parse_move(word).unwrap()),
            }
        }
        sheet
    }

    #[test]
    fn a_friends_copy_adds_only_what_is_theirs_to_choose() {
        for (ours, theirs, expected) in [
            ("a1b2", "a1b2 i5h5", Ok("a1b2 i5h5")),
            ("a1b2 i5h5 a2b3", "a1b2 i5h5 white-offers", Ok("a1b2 i5h5 a2b3")),
            ("a1b2", "a1b2 white-offers i5h5", Ok("a1b2 i5h5 white-offers")),
            ("a1b2 black-offers", "a1b2 i5h5", Ok("a1b2 i5h5")),
            ("a1b2 black-offers", "a1b2 white-agrees", Ok("a1b2 black-offers white-agrees")),
            ("a1b2", "white-resigns", Ok("a1b2 white-resigns")),
            ("a1b2", "a2b3 i5h5", Err(Mismatch::Rewritten(1))),
            ("a1b2 i5h5 a2b3", "a1b2 i6h6", Err(Mismatch::Rewritten(2))),
            ("a1b2", "a1b2 i5h5 a2b3", Err(Mismatch::WrongSide(3))),
            ("a1b2 white-resigns", "a1b2 i5h5", Err(Mismatch::TooLate(2))),
            ("a1b2", "a1b2 white-agrees", Err(Mismatch::FalseEnd)),
            ("a1b2 black-offers", "a1b2 i5h5 white-agrees", Err(Mismatch::FalseEnd)),
            ("a1b2", "a1b2 black-resigns", Err(Mismatch::FalseEnd)),
            ("a1b2", "a1b2 white-flags", Err(Mismatch::FalseEnd)),
        ] {
            assert_eq!(game(ours).caught_up_with(&game(theirs)), expected.map(game), "{ours} with {theirs}");
        }
        let mut other_terms = game("a1b2 i5h5");
        other_terms.terms.repetition_draws = true;
        assert_eq!(game("a1b2").caught_up_with(&other_terms), Err(Mismatch::Terms));
    }

    #[test]
    fn a_line_that_changes_nothing_is_known_for_what_it_is() {
        for (ours, line, sender, why) in [
            ("a1b2 i5h5", "a1b2 i5h5", Side::White, Ignored::Same),
            ("a1b2 white-resigns", "a1b2 white-resigns", Side::White, Ignored::Same),
            ("a1b2 black-offers", "a1b2", Side::White, Ignored::Same),
            ("a1b2 i5h5 a2b3", "a1b2 i5h5", Side::White, Ignored::Older),
            ("a1b2 i5h5 black-resigns", "a1b2 i5h5 white-offers", Side::White, Ignored::Older),
            ("a1b2 black-resigns", "a1b2 i5h5", Side::White, Ignored::Over),
            ("a1b2 i5h5", "a1b2", Side::Black, Ignored::Own),
            ("a1b2", "a2b3", Side::Black, Ignored::Refused(Mismatch::Rewritten(1))),
            ("a1b2", "a1b2 i5h5 a2b3", Side::Black, Ignored::Refused(Mismatch::WrongSide(3))),
        ] {
            assert_eq!(game(ours).continued_by(&game(line), sender), Err(why), "{ours} with {line}");
        }
    }

    #[test]
    fn two_offers_that_cross_are_a_draw_which_has_yet_to_be_sent() {
        let drawn = game("a1b2 black-offers").continued_by(&game("a1b2 white-offers"), Side::White).unwrap();
        assert_eq!((drawn.result(), drawn.is_due_to_be_sent()), (Some(Outcome::Draw), true));
    }
}
