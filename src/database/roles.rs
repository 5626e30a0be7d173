//! A game may stand in several files: in a save and in its copies, in collections, in an export. This decides
//! which of them speaks for it.

use alloc::collections::BTreeMap;
use core::cmp::Reverse;

use super::summary::Summary;
use crate::prelude::*;

/// What holds a game. Of two that hold one version, the earlier here speaks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Save,
    Volume,
    Text,
    /// A record that the program has written of one game, which may have gone on since.
    Export,
}

/// From the one that counts for most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It stands for its game, and is counted.
    Main,
    /// It is listed and not counted: a game with other notes than its twin, an import whose moves have been
    /// changed, or an export of an earlier day.
    Variant,
    /// A save that holds no more than another file does. Menu 5 lists it, since the player may have asked for it.
    Copy,
    Hidden,
}

/// For each of `games`, its role, and the place of the one that has taken over from it, or else its own.
pub fn roles(games: &[(&Summary, Holder)]) -> Vec<(Role, u32)> {
    let mut roles: Vec<(Role, u32)> = (0..games.len() as u32).map(|place| (Role::Main, place)).collect();
    let outdone =
        |place: u32| if games[place as usize].1 == Holder::Save { Role::Copy } else { Role::Hidden };

    let versions = games
        .iter()
        .zip(0..)
        .map(|(&(game, holder), place)| (game.id, Reverse(game.revision), holder, place));
    let mut versions: Vec<_> = versions.collect();
    versions.sort_unstable();
    let mut latest = Vec::new();
    for versions in versions.chunk_by(|one, other| one.0 == other.0) {
        let held = |place: u32| games[place as usize];
        let (oldest, oldest_holder) = held(versions[versions.len() - 1].3);
        // A game of one's own goes on. Somebody else's stays as it was imported, whatever is played in it here.
        let is_imported = oldest_holder != Holder::Save && !oldest.is_local;
        let mut speakers = [None; 2];
        for &(.., holder, place) in versions {
            let game = held(place).0;
            let is_changed = is_imported && game.likeness.play != oldest.likeness.play;
            match *speakers[usize::from(is_changed)].get_or_insert(place) {
                first if first != place => roles[place as usize] = (outdone(place), first),
                _ if is_changed => roles[place as usize].0 = Role::Variant,
                _ => latest.push((
                    game.sameness(),
                    !game.is_local,
                    holder == Holder::Export,
                    game.likeness.notes == 0,
                    holder,
                    place,
                )),
            }
        }
    }

    latest.sort_unstable();
    for twins in latest.chunk_by(|one, other| one.0 == other.0).filter(|twins| twins.len() > 1) {
        let (.., main) = twins[0];
        let mut shown = BTreeMap::from([(0, main)]);
        for &(.., place) in twins {
            let game = games[place as usize].0;
            // Two games that were played here are two games, however alike they are.
            match *shown.entry(game.likeness.notes).or_insert(place) {
                _ if place == main || game.is_local => {}
                first if first == place => roles[place as usize].0 = Role::Variant,
                first => roles[place as usize] = (outdone(place), first),
            }
        }
    }
    hide_known_lines(games, &mut roles);
    for place in 0..roles.len() {
        if games[place].1 == Holder::Export {
            roles[place].0 = roles[place].0.max(Role::Variant);
        }
        roles[place].1 = roles[roles[place].1 as usize].1;
    }
    roles
}

/// A file with a line of a game by post is listed only while no other file has as much of that game.
fn hide_known_lines(games: &[(&Summary, Holder)], roles: &mut [(Role, u32)]) {
    let mut stages = Vec::new();
    for (&(game, holder), place) in games.iter().zip(0u32..) {
        stages.extend(game.shared.map(|shared| (shared.origin, Reverse(shared.stage), holder, place)));
    }
    stages.sort_unstable();
    let mut first = 0;
    for (index, &(origin, _, holder, place)) in stages.iter().enumerate() {
        if origin != stages[first].0 {
            first = index;
        }
        if holder >= Holder::Text {
            roles[place as usize] = (if index == first { Role::Main } else { Role::Hidden }, stages[first].3);
        }
    }
}
