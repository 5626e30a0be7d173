//! The end of a game in words: "resigns", "les Noirs abandonnent", "White wins on time".

use super::tags::player_tag;
use super::transcript::{Claim, Transcript, Winner};
use super::words::{fold, side_named};
use crate::prelude::*;
use crate::rules::Side;
use crate::sheet::Cause;

/// All of these are folded.
const RESIGNS: &str = "resign resigns resigned resignation abandon abandons abandoned forfeit forfait abandonne abandonnent concedes conceded";
const WINS: &str = "wins win won winner gagne gagnent gagnant victoire vainqueur";
const LOSES: &str = "loses lost perd perdent perdu";
const DRAWS: &str = "draw drawn nul nulle egalite";
const ON_TIME: &str = "time temps";
const FILLERS: &str = "and by on the has game agreed here then so i he she \
    et par au le la les de des du a ont partie match ici puis donc j je ai il elle";

/// The claim that `text` makes, if it says nothing else. `written` has the players' names.
pub fn read(text: &str, written: &Transcript) -> Option<Claim> {
    let text = with_sides_for_names(text, written);
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    // "Victoire des Noirs" names its side last.
    let mut subject = text.split(' ').find_map(side_named);
    let (mut winner, mut cause) = (None, None);
    for word in text.split(' ').filter(|word| !is_in(FILLERS, word)) {
        let loss = subject.map_or(Winner::Waiter, |side| Winner::Side(side.other()));
        if let Some(side) = side_named(word) {
            subject = Some(side);
        } else if is_in(RESIGNS, word) {
            (winner, cause) = (winner.or(Some(loss)), Some(Cause::Resignation));
        } else if is_in(LOSES, word) {
            winner = winner.or(subject.map(|_| loss));
        } else if is_in(WINS, word) {
            winner = Some(Winner::Side(subject?));
        } else if is_in(DRAWS, word) {
            winner = Some(Winner::Nobody);
        } else if is_in(ON_TIME, word) {
            cause = Some(Cause::Time);
        } else {
            return None;
        }
    }
    Some(Claim { winner: winner?, cause })
}

/// As [`read`], where the bare name of a side is that of the winner.
pub fn of_result_tag(value: &str, written: &Transcript) -> Option<Claim> {
    let winner = side_named(&with_sides_for_names(value, written));
    winner.map(|side| Claim { winner: Winner::Side(side), cause: None }).or_else(|| read(value, written))
}

fn with_sides_for_names(text: &str, written: &Transcript) -> String {
    let mut text = format!(" {} ", fold(text));
    for side in Side::BOTH {
        let name = fold(written.value(player_tag(side)).unwrap_or_default());
        if !name.is_empty() && side_named(&name).is_none() {
            text = text.replace(&format!(" {name} "), &format!(" {side} "));
        }
    }
    text.trim().to_owned()
}
