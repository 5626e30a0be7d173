//! What a game with a friend has beside its scoresheet.

use crate::link::Deed;
use crate::prelude::*;
use crate::rules::Side;

#[derive(Default)]
pub struct Contact {
    /// Whether the two programs are in step, over a line that is up.
    pub is_up: bool,
    /// Who has asked to take a move back.
    pub take_back: Option<Side>,
    /// What the friend has yet to be sent.
    pub outbox: Vec<Deed>,
    /// By post, the plies and the offer of a draw from before the player's turn, until its line is sent.
    pub before_turn: Option<(usize, Option<Side>)>,
    /// By post, whether the player has said no to the offer. It stands until their move tells the friend.
    pub has_declined: bool,
}
