//! The end of a game in words: "resigns", "les Noirs abandonnent", "White wins on time".

use crate::prelude::*;
use crate::record::tags::player_tag;
use crate::record::transcript::{Claim, Transcript, Winner};
use crate::record::words::{fold, side_named};
use crate::rules::Side;
use crate::sheet::Cause;

const LONGEST_CLAIM_BYTES: usize = 128;

/// The claim that `text` makes, if it says nothing else. `written` has the players' names.
#[rustfmt::skip]
pub fn read(text: &str, written: &Transcript) -> Option<Claim> {
    let text = (text.len() <= LONGEST_CLAIM_BYTES).then(|| with_sides_for_names(text, written))?;
    // "Victoire des Noirs" names its side last.
    let mut subject = text.split(' ').find_map(side_named);
    let (mut winner, mut cause) = (None, None);
    for word in text.split(' ') {
        let loss = subject.map_or(Winner::Waiter, |side| Winner::Side(side.other()));
        match word {
            "resign" | "resigns" | "resigned" | "resignation" | "abandon" | "abandons" | "abandoned" | "forfeit"
            | "forfait" | "abandonne" | "abandonnent" | "concedes" | "conceded" => {
                (winner, cause) = (winner.or(Some(loss)), Some(Cause::Resignation));
            }
            "loses" | "lost" | "perd" | "perdent" | "perdu" => winner = winner.or(subject.map(|_| loss)),
            "wins" | "win" | "won" | "winner" | "gagne" | "gagnent" | "gagnant" | "victoire" | "vainqueur" => {
                winner = Some(Winner::Side(subject?));
            }
            "draw" | "drawn" | "nul" | "nulle" | "egalite" => winner = Some(Winner::Nobody),
            "time" | "temps" => cause = Some(Cause::Time),
            "and" | "by" | "on" | "the" | "has" | "game" | "agreed" | "here" | "then" | "so" | "i" | "he" | "she"
            | "et" | "par" | "au" | "le" | "la" | "les" | "de" | "des" | "du" | "a" | "ont" | "partie" | "match"
            | "ici" | "puis" | "donc" | "j" | "je" | "ai" | "il" | "elle" => {}
            _ => subject = Some(side_named(word)?),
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
    let mut text = fold(text);
    for side in Side::BOTH {
        let name = written.value(player_tag(side)).filter(|name| name.len() <= LONGEST_CLAIM_BYTES / 2);
        if let Some(name) = name.map(fold).filter(|name| !name.is_empty() && side_named(name).is_none()) {
            text = format!(" {text} ").replace(&format!(" {name} "), &format!(" {side} ")).trim().to_owned();
        }
    }
    text
}
