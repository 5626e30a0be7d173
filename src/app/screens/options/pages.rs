//! What stands on each page of the options.

use super::Setting;
use crate::app::text::Texts;
use crate::app::ui::input::Command;
use crate::prelude::*;
use crate::rules::GameKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Main,
    Game,
    Table,
    Display,
    Learning,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Value(Setting),
    Action(Command),
}

impl Page {
    pub const ALL: [Page; 5] = [Page::Main, Page::Game, Page::Table, Page::Display, Page::Learning];

    pub fn title(self, texts: &Texts) -> &'static str {
        texts.options.pages[self as usize]
    }

    /// Its lines, between the rules that divide them. `offered` is what the screen below can do now.
    pub fn groups(self, game: GameKind, offered: &[Command]) -> Vec<Vec<Line>> {
        use Command as C;
        use Setting as S;
        let values = |settings: &[Setting]| -> Vec<Line> {
            settings
                .iter()
                .filter(|setting| setting.suits(game))
                .map(|&setting| Line::Value(setting))
                .collect()
        };
        let actions = |commands: &[Command]| -> Vec<Line> {
            let is_offered = |command: &&Command| {
                offered.contains(command)
                    || matches!(command, C::Help | C::Screenshot | C::Paste | C::Progress(_))
            };
            commands.iter().filter(is_offered).map(|&command| Line::Action(command)).collect()
        };
        // A finished game of other people has no move to take back.
        let way_back = if offered.contains(&C::Resign) || offered.contains(&C::TakeBack) {
            C::TakeBack
        } else {
            C::PlayOn
        };
        let groups = match self {
            Page::Main => vec![
                values(&[S::Turbo]),
                actions(&[
                    C::MoveNow,
                    C::Resign,
                    C::Review,
                    way_back,
                    C::Export,
                    C::Tutor,
                    C::Puzzles,
                    C::Help,
                    C::Screenshot,
                ]),
                values(&[S::Cpu, S::Level, S::Layout, S::Win, S::Language, S::Sound, S::Crt]),
            ],
            Page::Game => vec![
                actions(&[C::Rematch, C::TypeMove, C::OfferDraw, C::PlayOn]),
                actions(&[C::Analyse, C::EditPosition]),
                actions(&[C::Copy, C::CopyPosition, C::Paste]),
            ],
            Page::Table => vec![
                values(&[S::Rules]),
                values(&[S::Clock, S::Increment, S::Repetition, S::Handicap]),
                values(&game.sides().map(S::Name)),
            ],
            Page::Display => vec![values(&[S::Pieces, S::Turned, S::FullScreen, S::MoveList])],
            Page::Learning => vec![actions(&[C::Progress(game)]), values(&[S::Skill, S::Adaptive, S::Coach])],
        };
        groups.into_iter().filter(|group| !group.is_empty()).collect()
    }
}

impl Line {
    /// Its label, and what it is for.
    pub fn texts(self, game: GameKind, texts: &Texts) -> [&'static str; 2] {
        let options = &texts.options;
        let command = match self {
            Line::Value(setting) => return setting.texts(game, texts),
            Line::Action(command) => command,
        };
        match command {
            Command::MoveNow => options.move_now,
            Command::Resign => options.resign,
            Command::Review => options.review,
            Command::TakeBack => options.undo,
            Command::Export => options.export,
            Command::Tutor => [texts.game(game).lessons, options.lessons],
            Command::Puzzles => options.puzzles,
            Command::Screenshot => options.screenshot,
            Command::Rematch => options.rematch,
            Command::TypeMove => options.type_move,
            Command::OfferDraw => options.offer_draw,
            Command::Analyse => options.analyse,
            Command::EditPosition => options.edit_position,
            Command::Copy => options.copy,
            Command::CopyPosition => options.copy_position,
            Command::Paste => options.paste,
            Command::PlayOn => texts.analysis.play_on,
            Command::Progress(_) => texts.learning.progress,
            _ => [texts.help.title, options.help],
        }
    }
}
