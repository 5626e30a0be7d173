//! What the players have been told, in plain lists, and the checks of a folder against it.

use std::collections::BTreeSet;

use super::*;
use crate::rules::Outcome;
use crate::sheet::{Claim, GameId};
use crate::store::profile::Progress;

#[derive(Default)]
pub struct Model {
    /// The last version of each game that was said to be kept.
    kept: Vec<Scoresheet>,
    /// What each open game was, when it was last read or written.
    bases: Vec<(Handle, Option<String>)>,
    copies: Vec<(String, String)>,
    /// The origins that have had any help, and those whose help the disk was there to hear of.
    helped: Vec<GameId>,
    surely_helped: Vec<GameId>,
    /// The games that came to their end after that.
    barred: Vec<GameId>,
    /// A result outlives its game, and an older copy of that game may come back.
    deleted: Vec<GameId>,
    splits: usize,
}

/// What the runs have come across, so that none of the checks is idle.
#[derive(Default)]
pub struct Coverage(BTreeSet<&'static str>);

impl Coverage {
    fn note(&mut self, what: &'static str, has_happened: bool) {
        self.0.extend(has_happened.then_some(what));
    }

    pub fn check(&self) {
        let all =
            ["a copy", "a late result", "a rated result", "a split", "a take-back", "an unrated result"];
        assert_eq!(self.0, BTreeSet::from(all));
    }
}

/// All that a player could see of a game.
pub fn contents(sheet: &Scoresheet) -> String {
    let record = crate::record::text(sheet, &|_| 0);
    format!("{:?} {:?} {:?}\n{record}", sheet.played_at, sheet.thinking_time, sheet.standing)
}

pub fn saves_on(disk: &MemoryDisk) -> Vec<(String, Vec<u8>)> {
    disk.files.borrow().iter().filter(|(name, _)| name.ends_with(".sav")).cloned().collect()
}

pub fn is_a_copy(name: &str) -> bool {
    GameKind::ALL.iter().any(|game| name.starts_with(game.name()))
}

impl Model {
    pub fn open(&mut self, handle: Handle, base: Option<String>) {
        self.bases.retain(|(known, _)| *known != handle);
        self.bases.push((handle, base));
    }

    /// The game that had the identity `id` was written as `sheet`. Returns 1 if it has split off.
    pub fn note_written(&mut self, handle: Handle, id: GameId, sheet: &Scoresheet) -> usize {
        let base = self.bases.iter().find(|(known, _)| *known == handle).unwrap().1.clone();
        let has_split = sheet.identity.id != id;
        if has_split {
            self.helped.push(sheet.identity.origin);
            self.splits += 1;
        } else if let Some(place) = self.kept.iter().position(|kept| kept.identity.id == id) {
            let replaced = self.kept.remove(place);
            assert_eq!(base, Some(contents(&replaced)), "it has replaced a version that it had not seen");
            if replaced.result().is_some()
                && sheet.result().is_some()
                && replaced.played_at == sheet.played_at
            {
                assert_eq!(replaced.history(), sheet.history(), "an edit has replaced a finished game");
            }
            if replaced.result().is_none() && self.surely_helped.contains(&sheet.identity.origin) {
                self.barred.push(id);
            }
        }
        self.kept.push(sheet.clone());
        self.open(handle, Some(contents(sheet)));
        usize::from(has_split)
    }

    /// A game that waited in memory is no longer said to.
    pub fn note_written_later(&mut self, game: &OpenGame, disk: &MemoryDisk) -> usize {
        let saves = saves_on(disk).into_iter().rev().filter(|(name, _)| !is_a_copy(name));
        let is_it = |found: &Scoresheet| {
            let mut as_it_was = found.clone();
            as_it_was.identity = game.sheet.identity;
            as_it_was.standing.is_assisted = game.sheet.standing.is_assisted;
            as_it_was == game.sheet
                && found.identity.origin == game.sheet.identity.origin
                && !self.kept.contains(found)
        };
        let found = saves.map(|(_, bytes)| save::decode(&bytes).unwrap()).find(is_it);
        self.note_written(
            game.handle,
            game.sheet.identity.id,
            &found.expect("a game has left memory for nowhere"),
        )
    }

    pub fn note_copy(&mut self, name: &str, sheet: &Scoresheet) {
        // A game that has not changed since its last copy is given that one again.
        let copy = (name.to_owned(), contents(sheet));
        if !self.copies.contains(&copy) {
            self.copies.push(copy);
        }
    }

    pub fn note_deleted(&mut self, id: GameId) {
        self.kept.retain(|kept| kept.identity.id != id);
        self.deleted.push(id);
    }

    pub fn note_help(&mut self, sheet: &Scoresheet, is_sure: bool) {
        let is_first = !self.helped.contains(&sheet.identity.origin);
        if sheet.result().is_none() || sheet.standing.is_imported {
            self.helped.push(sheet.identity.origin);
            self.surely_helped.extend((is_sure && is_first).then_some(sheet.identity.origin));
        }
    }

    pub fn note_undo(&mut self, sheet: &Scoresheet) {
        self.helped.push(sheet.identity.origin);
    }

    pub fn check(&self, disk: &MemoryDisk, seen: &mut Coverage) {
        self.check_games(disk);
        // What the next start would find, on a copy of the folder.
        let twin = MemoryDisk::default();
        twin.files.borrow_mut().clone_from(&disk.files.borrow());
        let mut library = Library::open(DataFolder::on(twin.clone()), 0);
        library.refresh_profile();
        self.check_games(&twin);
        for game in GameKind::ALL {
            self.check_results(game, library.profile().of(game), seen);
            check_ratings(library.profile().of(game));
        }
        seen.note("a late result", saves_on(disk).iter().any(|(name, _)| name.starts_with("uncounted")));
        seen.note("a split", self.splits > 0);
        seen.note("a copy", !self.copies.is_empty());
    }

    fn check_games(&self, disk: &MemoryDisk) {
        let saves = saves_on(disk).into_iter().map(|(name, bytes)| (name, save::decode(&bytes).unwrap()));
        let (copies, games): (Vec<_>, Vec<_>) = saves.partition(|(name, _)| is_a_copy(name));
        let found: Vec<_> = copies.iter().map(|(name, sheet)| (name.clone(), contents(sheet))).collect();
        assert_eq!(found, self.copies, "the player's copies never change");
        for (name, sheet) in &games {
            assert!(self.kept.contains(sheet), "{name} holds what nobody was told of");
            let is_a_person = |seat: &Seat| ["Ann", "Bob", "Noir", "Blanc"].contains(&seat.name.as_str());
            assert!(sheet.seats.iter().all(|seat| seat.is_human() || !is_a_person(seat)), "{name}");
        }
        for kept in &self.kept {
            let count = games.iter().filter(|(_, sheet)| sheet.identity.id == kept.identity.id).count();
            let has_a_copy = copies.iter().any(|(_, copy)| copy == kept);
            assert!(count == 1 || count == 0 && has_a_copy, "it stands {count} times: {}", contents(kept));
        }
    }

    fn check_results(&self, game: GameKind, progress: &Progress, seen: &mut Coverage) {
        let origins: BTreeSet<u64> = progress.results.iter().map(|result| result.origin.0).collect();
        assert_eq!(origins.len(), progress.results.len(), "a game has counted twice");
        for kept in
            self.kept.iter().filter(|kept| kept.game() == game && !self.deleted.contains(&kept.identity.id))
        {
            let own = progress.results.iter().find(|result| result.game == Some(kept.identity.id));
            let has_moved = |side| kept.history().positions().take(kept.plies()).any(|at| at.mover() == side);
            let has_ended_here = kept.standing.claim == Claim::Ended;
            seen.note("a take-back", kept.standing.claim == Claim::TakenBack);
            let Some(result) = own else {
                let is_owed = has_ended_here && kept.lone_human().is_some_and(has_moved);
                let shares_its_origin = self
                    .kept
                    .iter()
                    .any(|other| other != kept && other.identity.origin == kept.identity.origin);
                let is_excused = origins.contains(&kept.identity.origin.0) || shares_its_origin;
                assert!(!is_owed || is_excused, "its result is lost: {}", contents(kept));
                continue;
            };
            assert_eq!(
                (Some(result.outcome), result.side),
                (kept.result(), Side::Black),
                "{}",
                contents(kept)
            );
            match result.rating {
                Some(_) => assert!(!self.barred.contains(&kept.identity.id) && !kept.standing.is_imported),
                None => assert!(self.helped.contains(&result.origin), "it is not rated: {}", contents(kept)),
            }
            seen.note(if result.rating.is_some() { "a rated result" } else { "an unrated result" }, true);
        }
    }
}

/// Elo's formula, as `docs/learning.md` gives it. Every opponent here is skill 1, at 500.
fn check_ratings(progress: &Progress) {
    let (mut rating, mut shares) = (500.0, Vec::new());
    for (result, after) in progress.rated() {
        let share = match result.outcome {
            Outcome::Draw => 0.5,
            Outcome::Win(winner) => f64::from(winner == result.side),
        };
        let is_a_streak = share != 0.5 && shares.ends_with(&[share; 3]);
        let k = if is_a_streak { 360.0 } else { (360.0 - 30.0 * shares.len() as f64).max(80.0) };
        let expected = 1.0 / (1.0 + 10_f64.powf((500.0 - rating) / 400.0));
        let plain = (rating + k * (share - expected)).max(100.0);
        assert!((plain - f64::from(after)).abs() < 2.0, "{rating} has become {after}, and not {plain}");
        rating = f64::from(after);
        shares.push(share);
    }
}
