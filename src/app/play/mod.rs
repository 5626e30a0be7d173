//! Playing, for any game: the table, the computer's turn, hints, undo, saves, review and practice.

mod autosave;
mod ending;
mod game;
mod graph;
mod practice;
mod review;
mod table;
mod thinking;

pub use practice::{Goal, Practice, Task};

use super::context::Context;
use super::games::Presented;
use super::screen::Screen;
use crate::prelude::*;
use crate::record;
use crate::rules::{History, with_game};
use crate::store::save::{self, Player, Save, SaveError};
use game::Play;
use review::Review;

/// Menu 1.
pub fn new_game<G: Presented>(context: &mut Context) -> Box<dyn Screen> {
    let win = *G::win_setting(&mut context.settings);
    let choices = [context.position.as_deref(), G::layout(&context.settings), Some(G::START)];
    let start =
        choices.into_iter().flatten().find_map(|text| G::parse(text, win).ok()).unwrap_or_else(G::start);
    Box::new(Play::new(History::new(start), context.players, context.take_seed(), context))
}

pub fn review(save: &Save, context: &Context) -> Result<Box<dyn Screen>, SaveError> {
    with_game!(save.game, G => Ok(Box::new(Review::<G>::new(save.history()?, save.players, context))))
}

pub fn resume(save: Save, context: &mut Context) -> Result<Box<dyn Screen>, SaveError> {
    with_game!(save.game, G => Ok(Box::new(Play::<G>::resume(save, context)?)))
}

/// A save as a text record.
pub fn record_of(save: &Save) -> String {
    let name = |player: Player| match player {
        Player::Human => player.name().to_owned(),
        Player::Computer => format!("ABALONE 94 ({})", save.level.name()),
    };
    let [black, white] = save.players.map(name);
    let date =
        jiff::Timestamp::from_second(save.saved_at).unwrap_or_default().strftime("%Y.%m.%d").to_string();
    let tags = [("Date", date.as_str()), ("Black", &black), ("White", &white)];
    with_game!(save.game, G => match save.history::<G>() {
        Ok(history) => record::write(&history, &tags, save::outcome(&history, save.players, save.resigned)),
        Err(_) => save.moves.join(" "),
    })
}
