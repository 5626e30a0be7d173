//! What the options keep between runs.

mod file;
mod values;

use core::time::Duration;

use arrayvec::ArrayString;

pub use file::{BadLine, SettingsFile};

use crate::engine::Strength;
use crate::pc::cpu::Processor;
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::sheet::{Player, TimeControl, harmless};
use values::{Assignment, Field};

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
    fn usual(game: GameKind) -> GameSettings {
        GameSettings { win: game.default_win(), layout: NamedStart::of(game).next(), handicap: None }
    }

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

/// Declares each setting: its field, its type, its value in 1994, and its key in the file.
macro_rules! settings {
    ($($(#[$note:meta])* $field:ident: $kind:ty = $default:expr => $key:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$note])* pub $field: $kind,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Settings { $($field: $default,)* }
            }
        }

        impl Settings {
            fn entries(&self) -> Vec<Assignment> {
                [$(self.$field.entries($key),)*].concat()
            }

            /// Gives nothing unless a setting has that name, and `text` suits it.
            fn set(&mut self, name: &str, text: &str) -> Option<()> {
                None$(.or_else(|| Field::set(&mut self.$field, $key, name, text)))*
            }
        }
    };
}

settings! {
    cpu: Processor = Processor::default() => "cpu";
    strength: Strength = Strength::default() => "level";
    /// In the order of `GameKind::ALL`.
    games: [GameSettings; GameKind::ALL.len()] = GameKind::ALL.map(GameSettings::usual) => "";
    language: Language = Language::French => "lang";
    sound: bool = true => "sound";
    crt: bool = false => "crt";
    pieces: Pieces = Pieces::Blocks => "pieces";
    full_screen: bool = false => "fullscreen";
    shows_moves: bool = false => "moves";
    /// Who plays Black, and who White.
    players: [Player; 2] = [Player::Human, Player::Computer] => "_player";
    /// Black's, then White's. Each is used when a person has that side.
    names: [Name; 2] = [Name::new(); 2] => "";
    /// Each side's time. With none, there are no clocks.
    clock: Duration = Duration::ZERO => "clock";
    increment: Duration = Duration::ZERO => "increment";
    repetition_draws: bool = false => "repetition";
    /// Whether new games take the skill that matches the player's rating, in place of `strength`.
    is_adaptive: bool = false => "adaptive";
    has_coach: bool = false => "coach";
    /// What the computer has in Black's seat and in White's, in place of `strength` and `cpu`.
    own_strengths: [Option<Strength>; 2] = [None; 2] => "_level";
    own_cpus: [Option<Processor>; 2] = [None; 2] => "_cpu";
}

impl Settings {
    pub fn of(&self, game: GameKind) -> GameSettings {
        self.games[game as usize]
    }

    pub fn of_mut(&mut self, game: GameKind) -> &mut GameSettings {
        &mut self.games[game as usize]
    }

    /// For both seats.
    pub fn set_strength(&mut self, strength: Strength) {
        self.strength = strength;
        self.is_adaptive = false;
        self.own_strengths = [None; 2];
    }

    /// The side whose name the player takes to a game with a friend: the first that a person has.
    pub fn own_side(&self) -> Side {
        Side::BOTH.into_iter().find(|side| self.players[side.index()] == Player::Human).unwrap_or(Side::Black)
    }

    pub fn own_name(&self) -> Name {
        self.names[self.own_side().index()]
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        (!self.clock.is_zero()).then_some(TimeControl { initial: self.clock, increment: self.increment })
    }
}
