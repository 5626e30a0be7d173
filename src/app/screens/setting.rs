//! The lines of the options page that hold a value.

use super::list::turn;
use crate::app::context::Context;
use crate::app::games::Presented;
use crate::app::text::Texts;
use crate::engine::Level;
use crate::pc::cpu::Cpu;
use crate::prelude::*;
use crate::rules::abalone::Layout;
use crate::store::settings::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Turbo,
    Cpu,
    Level,
    Layout,
    Win,
    Language,
    Sound,
    Crt,
}

impl Setting {
    pub fn turn<G: Presented>(self, forwards: bool, context: &mut Context) {
        let settings = &mut context.settings;
        match self {
            Setting::Turbo => context.turbo ^= true,
            Setting::Cpu => turn(&mut settings.cpu, Cpu::ALL, forwards),
            Setting::Level => turn(&mut settings.level, Level::ALL, forwards),
            Setting::Layout => turn(&mut settings.layout, Layout::all(), forwards),
            Setting::Win => turn(G::win_setting(settings), 1..=G::MAX_WIN, forwards),
            Setting::Language => turn(&mut settings.language, Language::ALL, forwards),
            Setting::Sound => settings.sound ^= true,
            Setting::Crt => settings.crt ^= true,
        }
    }

    /// Its label, and what it is for.
    pub fn texts<G: Presented>(self, texts: &Texts) -> [&'static str; 2] {
        let options = &texts.options;
        match self {
            Setting::Turbo => options.turbo,
            Setting::Cpu => options.cpu,
            Setting::Level => options.level,
            Setting::Layout => options.layout,
            Setting::Win => G::texts(texts).win,
            Setting::Language => options.language,
            Setting::Sound => options.sound,
            Setting::Crt => options.crt,
        }
    }

    pub fn value<G: Presented>(self, context: &Context) -> String {
        let (texts, mut settings) = (context.texts(), context.settings);
        let switch = |on: bool| if on { texts.keys.yes } else { texts.keys.no };
        match self {
            Setting::Turbo => switch(context.turbo),
            Setting::Cpu => texts.cpu(settings.cpu),
            Setting::Level => texts.level(settings.level),
            Setting::Layout => {
                texts.abalone.layouts[Layout::all().position(|each| each == settings.layout).unwrap_or(0)]
            }
            Setting::Win => return G::win_setting(&mut settings).to_string(),
            Setting::Language => texts.language_name,
            Setting::Sound => switch(settings.sound),
            Setting::Crt => switch(settings.crt),
        }
        .to_owned()
    }
}
