//! What the options keep between runs.

mod file;

use core::time::Duration;

use arrayvec::ArrayString;

pub use file::{BadLine, SettingsFile};

use crate::engine::Strength;
use crate::pc::cpu::Processor;
use crate::rules::{GameKind, NamedStart, Side};
use crate::sheet::{Player, TimeControl, harmless};

pub const MAX_NAME_CHARS: usize = 24;

/// A player's name. A letter takes four bytes at most.
pub type Name = ArrayString<{ 4 * MAX_NAME_CHARS }>;

pub fn name_of(text: &str) -> Name {
    let mut name = Name::new();
    harmless(text).chars().take(MAX_NAME_CHARS).for_each(|letter| name.push(letter));
    name
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    French,
    English,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::French, Language::English];

    pub const fn name(self) -> &'static str {
        ["fr", "en"][self as usize]
    }

    pub fn named(name: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|language| language.name().eq_ignore_ascii_case(name))
    }
}

/// The look of the boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pieces {
    /// Plain CP437.
    #[default]
    Blocks,
    /// Glyphs of our own.
    Round,
}

impl Pieces {
    pub const ALL: [Pieces; 2] = [Pieces::Blocks, Pieces::Round];

    pub const fn name(self) -> &'static str {
        ["blocks", "round"][self as usize]
    }

    pub fn named(name: &str) -> Option<Pieces> {
        Pieces::ALL.into_iter().find(|pieces| pieces.name().eq_ignore_ascii_case(name))
    }
}

/// How the next game of one kind starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameSettings {
    /// The score that wins.
    pub win: u8,
    /// For a game that has a choice of them.
    pub layout: Option<NamedStart>,
    pub handicap: Option<Handicap>,
}

impl GameSettings {
    /// A handicap never wins the game by itself.
    pub fn handicap_in_force(self) -> Option<Handicap> {
        let limited = self.handicap.map(|given| Handicap { points: given.points.min(self.win - 1), ..given });
        limited.filter(|given| given.points > 0)
    }
}

/// The points that one side has before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub receiver: Side,
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub cpu: Processor,
    pub strength: Strength,
    /// In the order of `GameKind::ALL`.
    pub games: [GameSettings; GameKind::ALL.len()],
    pub language: Language,
    pub sound: bool,
    pub crt: bool,
    pub pieces: Pieces,
    pub full_screen: bool,
    /// Who plays Black, and who White.
    pub players: [Player; 2],
    /// Black's, then White's. Each is used when a person has that side.
    pub names: [Name; 2],
    /// Each side's time. With none, there are no clocks.
    pub clock: Duration,
    pub increment: Duration,
    pub repetition_draws: bool,
    pub shows_moves: bool,
    /// Whether new games take the skill that matches the player's rating, in place of `strength`.
    pub is_adaptive: bool,
    pub has_coach: bool,
}

impl Default for Settings {
    /// Those of 1994.
    fn default() -> Self {
        let usual = |game: GameKind| GameSettings {
            win: game.default_win(),
            layout: NamedStart::of(game).next(),
            handicap: None,
        };
        Settings {
            cpu: Processor::default(),
            strength: Strength::default(),
            games: GameKind::ALL.map(usual),
            language: Language::French,
            sound: true,
            crt: false,
            pieces: Pieces::Blocks,
            full_screen: false,
            players: [Player::Human, Player::Computer],
            names: Default::default(),
            clock: Duration::ZERO,
            increment: Duration::ZERO,
            repetition_draws: false,
            shows_moves: false,
            is_adaptive: false,
            has_coach: false,
        }
    }
}

impl Settings {
    pub fn of(&self, game: GameKind) -> GameSettings {
        self.games[game as usize]
    }

    pub fn of_mut(&mut self, game: GameKind) -> &mut GameSettings {
        &mut self.games[game as usize]
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        (!self.clock.is_zero()).then_some(TimeControl { initial: self.clock, increment: self.increment })
    }
}
