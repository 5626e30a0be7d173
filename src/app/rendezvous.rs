//! The options that invite or call a friend when the program starts.

use thiserror::Error;

use super::context::Context;
use super::screens::friend;
use super::screens::seating;
use super::ui::screen::Next;
use crate::live::LIVE_PLIES;
use crate::pc::serial::LineError;
use crate::prelude::*;
use crate::rules::{AnyHistory, Side};
use crate::sheet::{Player, Scoresheet};

#[derive(Clone, Debug, Default)]
pub struct FriendOptions {
    pub listen: Option<String>,
    pub call: Option<String>,
    pub code: Option<String>,
    /// Whether Black is to be the friend, and whether White is.
    pub is_remote: [bool; 2],
    /// Whether the player is asked before the call is made, as they are when a link names it.
    pub asks_first: bool,
}

#[derive(Clone, Debug, Error)]
pub enum MeetError {
    #[error("--listen: {0}")]
    Listen(LineError),
    #[error("--call: {0}")]
    Call(LineError),
    #[error("--code needs --listen or --call")]
    LoneCode,
    #[error("a remote player needs --listen; whoever calls takes the side that is left")]
    LoneRemote,
    #[error("only one side can be remote")]
    BothRemote,
    #[error("a game with a friend is between two people, so neither side can be an engine")]
    Engine,
    #[error("--listen: the loaded game is over, or has {LIVE_PLIES} moves")]
    NothingToPlay,
    #[error("--listen: in the loaded game your friend has {0}")]
    OtherSide(Side),
}

impl FriendOptions {
    pub(super) fn meet(
        &self,
        players: [Option<Player>; 2],
        has_board: bool,
        context: &mut Context,
    ) -> Result<Next, MeetError> {
        match (&self.listen, &self.call) {
            _ if self.is_remote == [true; 2] => Err(MeetError::BothRemote),
            (None, _) if self.is_remote.contains(&true) => Err(MeetError::LoneRemote),
            (None, None) if self.code.is_some() => Err(MeetError::LoneCode),
            (None, None) => Ok(Next::Stay),
            _ if players.contains(&Some(Player::Computer)) => Err(MeetError::Engine),
            (Some(address), _) => {
                let proposal = self.proposal(has_board, context)?;
                context.invite(address, self.code.clone(), proposal).map_err(MeetError::Listen)?;
                Ok(friend::wait())
            }
            (None, Some(address)) => match self.code.clone() {
                Some(code) if !self.asks_first => {
                    context.call(address, code).map_err(MeetError::Call)?;
                    Ok(friend::wait())
                }
                code => Ok(friend::confirm_call(address, code, context)),
            },
        }
    }

    /// Nothing, if the loaded game is a live one already. Any other gives its moves to a new game.
    fn proposal(&self, has_board: bool, context: &mut Context) -> Result<Option<Scoresheet>, MeetError> {
        let (loaded, view) = (context.game().sheet(), context.view());
        let history = match loaded.friend {
            _ if !has_board => AnyHistory::new(seating::start(view.next_game.kind, &view)),
            Some(friend) if self.is_remote[friend.side.other().index()] => {
                return Err(MeetError::OtherSide(friend.side));
            }
            _ if loaded.is_live() => return Ok(None),
            _ if loaded.result().is_some() || loaded.plies() >= LIVE_PLIES => {
                return Err(MeetError::NothingToPlay);
            }
            _ => loaded.history().clone(),
        };
        let usual = if self.is_remote[Side::Black.index()] { Side::Black } else { Side::White };
        Ok(Some(friend::proposal(&history, loaded.friend.map_or(usual, |friend| friend.side), context)))
    }
}
