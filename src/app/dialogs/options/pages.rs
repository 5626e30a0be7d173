//! What stands on each page of the options.

use super::Setting;
use crate::app::games::Presented;
use crate::app::input::Command;
use crate::app::text::Texts;
use crate::prelude::*;
use crate::rules::Side;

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
    pub fn groups<G: Presented>(self, offered: &[Command]) -> Vec<Vec<Line>> {
        use Command as C;
        use Setting as S;
        let values = |settings: &[Setting]| -> Vec<Line> {
            settings
                .iter()
                .filter(|setting| setting.suits::<G>())
                .map(|&setting| Line::Value(setting))
                .collect()
        };
        let actions = |commands: &[Command]| -> Vec<Line> {
            let is_offered = |command: &&Command| {
                offered.contains(command)
                    || matches!(command, C::Help | C::Screenshot | C::Paste | C::Progress)
            };
            commands.iter().filter(is_offered).map(|&command| Line::Action(command)).collect()
        };
        let groups = match self {
            Page::Main => vec![
                values(&[S::Turbo]),
                actions(&[
                    C::MoveNow,
                    C::Resign,
                    C::Review,
                    C::TakeBack,
                    C::Export,
                    C::Tutor,
                    C::Puzzles,
                    C::Help,
                    C::Screenshot,
                ]),
                values(&[S::Cpu, S::Level, S::Layout, S::Win, S::Language, S::Sound, S::Crt]),
            ],
            Page::Game => vec![
                actions(&[C::Rematch, C::TypeMove, C::OfferDraw]),
                actions(&[C::Analyse, C::EditPosition]),
                actions(&[C::Copy, C::CopyPosition, C::Paste]),
            ],
            Page::Table => vec![
                values(&[S::Rules]),
                values(&[S::Clock, S::Increment, S::Repetition, S::Handicap]),
                values(&[S::Name(G::FIRST), S::Name(Side::other(G::FIRST))]),
            ],
            Page::Display => vec![values(&[S::Pieces, S::Turned, S::FullScreen, S::MoveList])],
            Page::Learning => vec![actions(&[C::Progress]), values(&[S::Skill, S::Adaptive, S::Coach])],
        };
        groups.into_iter().filter(|group| !group.is_empty()).collect()
    }
}

impl Line {
    /// Its label, and what it is for.
    pub fn texts<G: Presented>(self, texts: &Texts) -> [&'static str; 2] {
        let options = &texts.options;
        let command = match self {
            Line::Value(setting) => return setting.texts::<G>(texts),
            Line::Action(command) => command,
        };
        match command {
            Command::MoveNow => options.move_now,
            Command::Resign => options.resign,
            Command::Review => options.review,
            Command::TakeBack => options.undo,
            Command::Export => options.export,
            Command::Tutor => [G::texts(texts).lessons, options.lessons],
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
            Command::Progress => texts.learning.progress,
            _ => [texts.help.title, options.help],
        }
    }
}
