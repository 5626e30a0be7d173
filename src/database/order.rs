//! The orders in which games are listed.

use super::catalogue::{Database, Row};
use crate::prelude::*;
use crate::rules::Side;
use crate::sheet::fold;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// The file that was last written first, and its games as it has them.
    #[default]
    Kept,
    Newest,
    Oldest,
    Black,
    White,
    Event,
    Shortest,
    Longest,
}

impl Order {
    pub const ALL: [Order; 8] = {
        use Order::*;
        [Kept, Newest, Oldest, Black, White, Event, Shortest, Longest]
    };

    pub const fn name(self) -> &'static str {
        ["kept", "newest", "oldest", "black", "white", "event", "shortest", "longest"][self as usize]
    }

    pub fn named(name: &str) -> Option<Order> {
        Order::ALL.into_iter().find(|order| order.name().eq_ignore_ascii_case(name))
    }
}

impl Database {
    /// Games that tie keep their order, and those that lack what is compared come last.
    pub fn sort(&self, rows: &mut [Row], order: Order) {
        if order == Order::Kept {
            return;
        }
        let by_text = |text: &str| {
            let mut folded = String::new();
            fold(text, &mut folded);
            (i64::from(matches!(text, "" | "?")), 0, folded)
        };
        rows.sort_by_cached_key(|&row| {
            let game = self.summary(row);
            let day = game
                .date
                .map(|date| i64::from(date.year) << 16 | i64::from(date.month) << 8 | i64::from(date.day));
            let (time, plies) = (game.played_at.unwrap_or(0), game.moves.len() as i64);
            match order {
                Order::Kept | Order::Newest => (day.map_or(i64::MAX, |day| -day), !time, String::new()),
                Order::Oldest => (day.unwrap_or(i64::MAX), time, String::new()),
                Order::Black => by_text(game.name(Side::Black)),
                Order::White => by_text(game.name(Side::White)),
                Order::Event => by_text(&game.event),
                Order::Shortest => (plies, 0, String::new()),
                Order::Longest => (-plies, 0, String::new()),
            }
        });
    }
}
