//! What a game by post has of its own: a line that comes, a line that goes, and a turn that has not gone yet.

use super::action::Action;
use super::game::{Event, LiveGame, Turn};
use super::world::World;
use crate::store::library::{Library, OpenGame};

impl LiveGame {
    /// A game that a friend's line has begun or continued. Its moves after `plies` have yet to be shown.
    pub fn delivered(open: OpenGame, plies: usize) -> LiveGame {
        let mut game = LiveGame::open(open);
        game.events.extend(game.open.sheet.history().moves().skip(plies).map(Event::Moved));
        game.is_dirty = true;
        game.bring_into_play();
        game
    }

    /// How many of its plies the screen has been told of.
    pub fn shown_plies(&self) -> usize {
        let moves = self.events.iter().filter(|event| matches!(event, Event::Moved(_)));
        self.sheet().plies().saturating_sub(moves.count())
    }

    /// Once the game has left the board, its line may have been taken from its save.
    pub fn may_correct_turn(&self) -> bool {
        self.contact.before_turn.is_some() && !self.is_over()
    }

    /// Takes what another window has made of this game by post, and returns whether there was anything.
    pub fn catch_up_with_library(&mut self, library: &mut Library) -> bool {
        let later = self.sheet().is_by_post().then(|| library.later_version(&self.open)).flatten();
        let Some(later) = later else { return false };
        *self = LiveGame::open(later);
        self.events.push(Event::Changed);
        true
    }

    /// Returns whether that is all there is to the action.
    pub(super) fn act_by_post(&mut self, action: &Action, world: &mut World) -> bool {
        let Some(own) = self.sheet().sender() else { return false };
        let (is_by_post, may_correct) = (self.sheet().is_by_post(), self.may_correct_turn());
        let is_asked = self.request_of(own.other()).is_some();
        let (sheet, contact) = (&mut self.open.sheet, &mut self.contact);
        match (action, contact.before_turn) {
            (Action::Send, _) => {
                sheet.go_by_post(own.other());
                sheet.note_posted();
                contact.before_turn = None;
                self.begin_turn();
                self.events.extend((!is_by_post).then_some(Event::Changed));
                self.keep(world.library);
            }
            _ if !is_by_post => return false,
            (Action::Answer(false), _) if is_asked => contact.has_declined = true,
            (Action::Undo, Some((plies, offer))) if may_correct => {
                sheet.delete_line(sheet.tree().line_to(sheet.end())[plies + 1]);
                sheet.set_draw_offer(offer);
                contact.before_turn = None;
                self.note_play(Event::Changed, world);
            }
            (Action::Move(_), None) if matches!(self.turn, Turn::Person(_)) => {
                contact.before_turn = Some((sheet.plies(), sheet.draw_offer()));
                return false;
            }
            _ => return false,
        }
        true
    }
}
