//! The lines of the options that hold a value.

use core::time::Duration;

use crate::app::context::Preferences;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::fitted;
use crate::app::ui::list::turn;
use crate::engine::{Level, Skill, Strength};
use crate::pc::cpu::{Cpu, Processor};
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::store::settings::{GameSettings, Handicap, Language, Pieces, Settings};

const CLOCK_MINUTES: [u64; 11] = [0, 1, 3, 5, 10, 15, 20, 30, 45, 60, 120];
const INCREMENT_SECONDS: [u64; 8] = [0, 1, 2, 3, 5, 10, 20, 30];
const TOURNAMENT_CLOCK: Duration = Duration::from_secs(15 * 60);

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
    /// Those of 1994 or of a tournament, which set several of the others.
    Rules,
    Clock,
    Increment,
    Repetition,
    Handicap,
    Name(Side),
    Pieces,
    Turned,
    FullScreen,
    MoveList,
    Skill,
    Adaptive,
    Coach,
}

/// `settings` with the rules of 1994, and with those of today's tournaments.
fn presets(game: GameKind, settings: &Settings) -> [Settings; 2] {
    let mut usual = *settings;
    *usual.of_mut(game) = Settings::default().of(game);
    (usual.clock, usual.increment, usual.repetition_draws) = (Duration::ZERO, Duration::ZERO, false);
    let mut tournament = usual;
    let layout = game.presentation().tournament_layout.and_then(NamedStart::named);
    *tournament.of_mut(game) = GameSettings { win: game.max_win(), layout, handicap: None };
    (tournament.clock, tournament.repetition_draws) = (TOURNAMENT_CLOCK, true);
    [usual, tournament]
}

/// None, then each that Black may get, then each that White may.
fn handicaps(win: u8) -> impl Iterator<Item = Option<Handicap>> {
    let for_side = move |receiver| (1..win).map(move |points| Some(Handicap { receiver, points }));
    [None].into_iter().chain(Side::BOTH.into_iter().flat_map(for_side))
}

/// Choosing a strength ends the matching to the player's rating.
fn turn_strength(settings: &mut Settings, choices: impl IntoIterator<Item = Strength>, forwards: bool) {
    turn(&mut settings.strength, choices, forwards);
    settings.is_adaptive = false;
}

fn time_text(time: Duration, texts: &Texts) -> String {
    match time.as_secs() {
        _ if time.is_zero() => texts.keys.no.to_owned(),
        seconds if seconds % 60 == 0 && seconds > 0 => format!("{} min", seconds / 60),
        seconds => format!("{seconds} s"),
    }
}

impl Setting {
    pub fn suits(self, game: GameKind) -> bool {
        self != Setting::Layout || NamedStart::of(game).next().is_some()
    }

    pub fn turn(self, game: GameKind, forwards: bool, draft: &mut Preferences) {
        let settings = &mut draft.settings;
        let chosen = settings.of(game);
        match self {
            Setting::Turbo => draft.turbo ^= true,
            Setting::Cpu => {
                settings.cpu = settings.cpu.cpu().into();
                turn(&mut settings.cpu, Cpu::ALL.map(Processor::from), forwards)
            }
            Setting::Level => turn_strength(settings, Level::ALL.map(Strength::Level), forwards),
            Setting::Skill => turn_strength(settings, Skill::all().map(Strength::Skill), forwards),
            Setting::Adaptive => settings.is_adaptive ^= true,
            Setting::Coach => settings.has_coach ^= true,
            Setting::Layout => {
                turn(&mut settings.of_mut(game).layout, NamedStart::of(game).map(Some), forwards)
            }
            Setting::Win => turn(&mut settings.of_mut(game).win, 1..=game.max_win(), forwards),
            Setting::Language => turn(&mut settings.language, Language::ALL, forwards),
            Setting::Sound => settings.sound ^= true,
            Setting::Crt => settings.crt ^= true,
            Setting::Rules => {
                let presets = presets(game, settings);
                turn(settings, presets, forwards)
            }
            Setting::Clock => turn(&mut settings.clock, CLOCK_MINUTES.map(Duration::from_mins), forwards),
            Setting::Increment => {
                turn(&mut settings.increment, INCREMENT_SECONDS.map(Duration::from_secs), forwards)
            }
            Setting::Repetition => settings.repetition_draws ^= true,
            Setting::Handicap => turn(&mut settings.of_mut(game).handicap, handicaps(chosen.win), forwards),
            Setting::Name(_) => {}
            Setting::Pieces => turn(&mut settings.pieces, Pieces::ALL, forwards),
            Setting::Turned => draft.is_turned ^= true,
            Setting::FullScreen => settings.full_screen ^= true,
            Setting::MoveList => settings.shows_moves ^= true,
        }
    }

    /// Its label, and what it is for.
    pub fn texts(self, game: GameKind, texts: &Texts) -> [&'static str; 2] {
        let options = &texts.options;
        match self {
            Setting::Turbo => options.turbo,
            Setting::Cpu => options.cpu,
            Setting::Level => options.level,
            Setting::Layout => options.layout,
            Setting::Win => texts.game(game).win,
            Setting::Language => options.language,
            Setting::Sound => options.sound,
            Setting::Crt => options.crt,
            Setting::Rules => [options.rules, texts.game(game).tournament],
            Setting::Clock => options.clock,
            Setting::Increment => options.increment,
            Setting::Repetition => options.repetition,
            Setting::Handicap => texts.game(game).handicap,
            Setting::Name(side) => [options.names[side.index()], options.name],
            Setting::Pieces => options.pieces,
            Setting::Turned => options.turned,
            Setting::FullScreen => options.full_screen,
            Setting::MoveList => options.move_list,
            Setting::Skill => texts.learning.skill_option,
            Setting::Adaptive => texts.learning.adaptive,
            Setting::Coach => texts.learning.coach,
        }
    }

    pub fn value(self, game: GameKind, draft: &Preferences, texts: &Texts) -> String {
        let (settings, options) = (&draft.settings, &texts.options);
        let chosen = settings.of(game);
        let switch = |on: bool| if on { texts.keys.yes } else { texts.keys.no }.to_owned();
        match self {
            Setting::Turbo => switch(draft.turbo),
            Setting::Cpu => texts.cpu(settings.cpu),
            Setting::Level | Setting::Skill if settings.is_adaptive => {
                texts.learning.adaptive_level.to_owned()
            }
            Setting::Level => texts.strength(settings.strength),
            Setting::Skill => match settings.strength {
                Strength::Skill(skill) => skill.to_string(),
                Strength::Level(_) => switch(false),
            },
            Setting::Adaptive => switch(settings.is_adaptive),
            Setting::Coach => switch(settings.has_coach),
            Setting::Layout => {
                let place = NamedStart::of(game).position(|each| Some(each) == chosen.layout);
                texts.layout_names(game)[place.unwrap_or(0)].to_owned()
            }
            Setting::Win => chosen.win.to_string(),
            Setting::Language => texts.language_name.to_owned(),
            Setting::Sound => switch(settings.sound),
            Setting::Crt => switch(settings.crt),
            Setting::Rules => {
                let preset = presets(game, settings).iter().position(|preset| preset == settings);
                preset.map_or(options.own_rules, |index| options.presets[index]).to_owned()
            }
            Setting::Clock => time_text(settings.clock, texts),
            Setting::Increment => time_text(settings.increment, texts),
            Setting::Repetition => switch(settings.repetition_draws),
            Setting::Handicap => chosen.handicap_in_force().map_or(switch(false), |given| {
                fill(options.head_start, &[&given.points, &texts.play.sides[given.receiver.index()]])
            }),
            Setting::Name(side) if settings.names[side.index()].is_empty() => "...".to_owned(),
            Setting::Name(side) => fitted(&settings.names[side.index()], 18),
            Setting::Pieces => options.looks[settings.pieces as usize].to_owned(),
            Setting::Turned => switch(draft.is_turned),
            Setting::FullScreen => switch(settings.full_screen),
            Setting::MoveList => switch(settings.shows_moves),
        }
    }
}
