//! The result of a game against the computer, and whether it is rated.

use crate::engine::{Chance, Strength};
use crate::prelude::*;
use crate::rules::{AnyPosition, NamedStart, Outcome, Side};
use crate::sheet::{GameId, Scoresheet};

/// The one layout that is rated although its two sides differ. Players' ratings already rest on it.
const UNEVEN_AND_RATED: &str = "domination";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Seconds since 1970, UTC.
    pub date: i64,
    /// A result from before games had identities names none.
    pub game: Option<GameId>,
    pub origin: GameId,
    /// The player's.
    pub side: Side,
    pub opponent: Strength,
    pub outcome: Outcome,
    /// The player's rating after it, if it counted.
    pub rating: Option<u16>,
}

impl GameResult {
    /// Not yet rated. A game that the player never moved in gives none, and nor does one against a guest.
    pub fn at_end_of(sheet: &Scoresheet) -> Option<GameResult> {
        let side = sheet.lone_human().filter(|side| sheet.seat(side.other()).is_computer())?;
        let has_moved = sheet.history().positions().take(sheet.plies()).any(|before| before.mover() == side);
        has_moved.then_some(GameResult {
            date: sheet.played_at?,
            game: Some(sheet.identity.id),
            origin: sheet.identity.origin,
            side,
            opponent: sheet.seat(side.other()).strength,
            outcome: sheet.outcome()?,
            rating: None,
        })
    }

    /// Whether it is the end at which this very game stands.
    pub fn is_end_of(&self, sheet: &Scoresheet) -> bool {
        (self.game, Some(self.date), Some(self.outcome))
            == (Some(sheet.identity.id), sheet.played_at, sheet.outcome())
    }

    /// What the player got of the point.
    pub fn share(&self) -> Chance {
        Chance::of_outcome(self.outcome, self.side)
    }
}

/// Why a game against the computer does not count for the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    Imported,
    Helped,
    UnusualStart,
    ShortGame,
    Hurried,
}

impl Unrated {
    /// The first reason that the game itself shows.
    pub fn of(sheet: &Scoresheet) -> Option<Unrated> {
        let (standing, start) = (sheet.standing, sheet.history().start());
        let reasons = [
            (Unrated::Imported, standing.is_imported),
            (Unrated::Helped, standing.is_assisted),
            (Unrated::UnusualStart, !is_usual(start)),
            (Unrated::ShortGame, start.win() < start.game().default_win()),
            (Unrated::Hurried, standing.was_hurried),
        ];
        reasons.into_iter().find_map(|(reason, holds)| holds.then_some(reason))
    }
}

fn is_usual(start: AnyPosition) -> bool {
    let parse = |text: &str| AnyPosition::parse(start.game(), text, start.win()).ok();
    let is_fair = |layout: &NamedStart| {
        let (board, rest) = layout.text.split_once(' ').unwrap_or_default();
        let swapped = board.replace('b', "x").replace('w', "b").replace('x', "w");
        let swapped = parse(&format!("{swapped} {rest}"));
        layout.name == UNEVEN_AND_RATED
            || swapped.is_some_and(|other| other.symmetric_key() == start.symmetric_key())
    };
    let layout = NamedStart::of(start.game()).find(|layout| parse(layout.text) == Some(start));
    parse(start.game().start()) == Some(start) || layout.as_ref().is_some_and(is_fair)
}

#[test]
fn the_layouts_that_the_manual_calls_uneven_are_the_ones_that_are_not_rated() {
    let page = include_str!("../../../docs/layouts.md");
    let uneven = page.split("may favour one").nth(1).unwrap().split("\n\n").next().unwrap();
    for layout in NamedStart::all() {
        let start = AnyPosition::parse(layout.game, layout.text, 5).unwrap();
        let is_rated = layout.name == "domination" || !uneven.contains(&format!("`{}`", layout.name));
        assert_eq!(is_usual(start), is_rated, "{}", layout.name);
    }
}
