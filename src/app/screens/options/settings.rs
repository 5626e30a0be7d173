//! Each setting as the options show it: its tab, its label, its values, and when it comes into force.

use core::time::Duration;

use super::engines::{self, next_rung};
use super::setting::{Change, Setting};
use crate::app::context::{Preferences, View};
use crate::app::screens::players;
use crate::app::text::{Label, Texts, fill};
use crate::app::ui::canvas::fitted;
use crate::app::ui::list::turn;
use crate::engine::Strength;
use crate::pc::cpu::{Cpu, Processor};
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::sheet::Player;
use crate::store::settings::{GameSettings, Handicap, Language, Pieces, Settings};

const CLOCK_MINUTES: [u64; 11] = [0, 1, 3, 5, 10, 15, 20, 30, 45, 60, 120];
const INCREMENT_SECONDS: [u64; 8] = [0, 1, 2, 3, 5, 10, 20, 30];
const TOURNAMENT_CLOCK: Duration = Duration::from_secs(15 * 60);
const NAME_WIDTH: i32 = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    NextGame,
    Opponent,
    DisplayAndSound,
}

impl Subject {
    pub const ALL: [Subject; 3] = [Subject::NextGame, Subject::Opponent, Subject::DisplayAndSound];

    /// Its settings, with the values that they have in `view`.
    pub fn settings(self, game: GameKind, view: &View) -> Vec<Setting> {
        let form = Form { game, preferences: view.preferences, texts: view.texts };
        match self {
            Subject::NextGame => form.next_game(),
            Subject::Opponent => form.opponent(view),
            Subject::DisplayAndSound => form.display_and_sound(),
        }
    }
}

/// Where a setting is, for a game.
type Access<T> = fn(&mut Preferences, GameKind) -> &mut T;

struct Form {
    game: GameKind,
    preferences: Preferences,
    texts: &'static Texts,
}

impl Form {
    fn next_game(&self) -> Vec<Setting> {
        let labels = &self.texts.settings;
        let clocks = CLOCK_MINUTES.map(Duration::from_mins).into();
        let increments = INCREMENT_SECONDS.map(Duration::from_secs).into();
        let mut terms = vec![self.rules()];
        terms.extend(self.layout());
        terms.extend([
            self.win(),
            self.handicap(),
            self.time(&labels.clock, |all, _| &mut all.settings.clock, clocks),
            self.time(&labels.increment, |all, _| &mut all.settings.increment, increments),
            self.switch(&labels.repetition, |all, _| &mut all.settings.repetition_draws),
        ]);
        let names = self.game.sides().map(|side| self.name(side));
        terms.into_iter().map(Setting::waiting).chain(names).collect()
    }

    fn opponent(&self, view: &View) -> Vec<Setting> {
        let mut settings = vec![
            self.strength(view.strength(self.game)).waiting(),
            self.adaptive().waiting(),
            self.player(Side::White, view).waiting(),
            self.player(Side::Black, view).waiting(),
            // An engine that has a processor of its own keeps it to the end of its game.
            Setting {
                waits: view.game.sheet().seats.iter().any(|seat| seat.processor.is_some()),
                ..self.processor()
            },
        ];
        // A guest has what its SPEC gives it.
        for side in
            [Side::White, Side::Black].into_iter().filter(|&side| view.next_game.guest(side).is_none())
        {
            settings.extend(engines::settings(side, self.game, view));
        }
        settings.push(self.switch(&self.texts.settings.coach, |all, _| &mut all.settings.has_coach));
        settings
    }

    fn display_and_sound(&self) -> Vec<Setting> {
        let labels = &self.texts.settings;
        let (languages, looks) = (Language::ALL.into(), Pieces::ALL.into());
        let language_text = |language| Texts::of(language).language_name.to_owned();
        let look_text = |pieces: Pieces| self.texts.options.looks[pieces as usize].to_owned();
        let mut settings = vec![
            self.choice(&labels.language, |all, _| &mut all.settings.language, languages, &language_text),
            self.switch(&labels.sound, |all, _| &mut all.settings.sound),
            self.switch(&labels.turned, |all, _| &mut all.is_turned),
            self.switch(&labels.move_list, |all, _| &mut all.settings.shows_moves),
        ];
        if !self.preferences.is_in_terminal {
            settings.extend([
                self.choice(&labels.pieces, |all, _| &mut all.settings.pieces, looks, &look_text),
                self.switch(&labels.full_screen, |all, _| &mut all.settings.full_screen),
                self.switch(&labels.crt, |all, _| &mut all.settings.crt),
            ]);
        }
        settings
    }

    fn choice<T: Copy + PartialEq + 'static>(
        &self,
        label: &'static Label,
        access: Access<T>,
        values: Vec<T>,
        text_of: &dyn Fn(T) -> String,
    ) -> Setting {
        let (game, mut preferences) = (self.game, self.preferences);
        let value = text_of(*access(&mut preferences, game));
        Setting::new(label, value, move |draft, forwards| {
            turn(access(draft, game), values.iter().copied(), forwards)
        })
    }

    fn switch(&self, label: &'static Label, access: Access<bool>) -> Setting {
        self.choice(label, access, vec![false, true], &|is_on| self.yes_or_no(is_on))
    }

    fn time(&self, label: &'static Label, access: Access<Duration>, times: Vec<Duration>) -> Setting {
        self.choice(label, access, times, &|time| match time.as_secs() {
            _ if time.is_zero() => self.yes_or_no(false),
            seconds if seconds % 60 == 0 && seconds > 0 => format!("{} min", seconds / 60),
            seconds => format!("{seconds} s"),
        })
    }

    fn player(&self, side: Side, view: &View) -> Setting {
        let label = [&self.texts.actions.black, &self.texts.actions.white][side.index()];
        Setting::new(label, players::name(side, view), move |draft, forwards| {
            turn(&mut draft.settings.players[side.index()], Player::ALL, forwards)
        })
    }

    fn adaptive(&self) -> Setting {
        let is_on = self.preferences.settings.is_adaptive;
        Setting::new(&self.texts.settings.adaptive, self.yes_or_no(is_on), move |draft, _| {
            draft.settings.set_strength(draft.settings.strength);
            draft.settings.is_adaptive = !is_on;
        })
    }

    fn processor(&self) -> Setting {
        let (label, processors) = (&self.texts.settings.cpu, Cpu::ALL.map(Processor::from).into());
        self.choice(label, |all, _| &mut all.settings.cpu, processors, &|cpu| self.texts.cpu(cpu))
    }

    fn win(&self) -> Setting {
        let label = &self.texts.game(self.game).win;
        let scores = (1..=self.game.max_win()).collect();
        self.choice(label, |all, game| &mut all.settings.of_mut(game).win, scores, &|win| win.to_string())
    }

    /// Those of 1994 or of a tournament, which set several of the others.
    fn rules(&self) -> Setting {
        let (game, options) = (self.game, &self.texts.options);
        let settings = &self.preferences.settings;
        let preset = presets(game, settings).iter().position(|preset| preset == settings);
        let value = preset.map_or(options.own_rules, |index| options.presets[index]);
        Setting::new(&self.texts.game(game).rules, value.to_owned(), move |draft, forwards| {
            let presets = presets(game, &draft.settings);
            turn(&mut draft.settings, presets, forwards);
        })
    }

    /// For a game that has a choice of them.
    fn layout(&self) -> Option<Setting> {
        let chosen = self.preferences.settings.of(self.game).layout?;
        let layouts = NamedStart::of(self.game).map(Some).collect();
        let name = |_| self.texts.layout(chosen).to_owned();
        let label = &self.texts.settings.layout;
        let setting = self.choice(label, |all, game| &mut all.settings.of_mut(game).layout, layouts, &name);
        Some(Setting { layout: Some(chosen), ..setting })
    }

    /// None, then each that Black may get, then each that White may.
    fn handicap(&self) -> Setting {
        let chosen = self.preferences.settings.of(self.game);
        let texts = self.texts;
        let for_side = |receiver| (1..chosen.win).map(move |points| Some(Handicap { receiver, points }));
        let handicaps = [None].into_iter().chain(Side::BOTH.into_iter().flat_map(for_side)).collect();
        let text_of = |_| match chosen.handicap_in_force() {
            Some(given) => {
                fill(texts.options.head_start, &[&given.points, &texts.play.sides[given.receiver.index()]])
            }
            None => self.yes_or_no(false),
        };
        let label = &texts.game(self.game).handicap;
        self.choice(label, |all, game| &mut all.settings.of_mut(game).handicap, handicaps, &text_of)
    }

    fn name(&self, side: Side) -> Setting {
        let name = &self.preferences.settings.names[side.index()];
        Setting {
            label: &self.texts.settings.names[side.index()],
            value: if name.is_empty() { "...".to_owned() } else { fitted(name, NAME_WIDTH) },
            waits: false,
            layout: None,
            change: Change::TypeName(side),
        }
    }

    /// Choosing a rung ends the matching to the player's rating.
    fn strength(&self, present: Strength) -> Setting {
        let (game, value) = (self.game, self.texts.opponent(present, self.preferences.settings.is_adaptive));
        Setting::new(&self.texts.settings.strength, value, move |draft, upwards| {
            draft.settings.strength = next_rung(present, upwards, game);
            draft.settings.is_adaptive = false;
        })
    }

    fn yes_or_no(&self, is_on: bool) -> String {
        if is_on { self.texts.actions.yes.full } else { self.texts.actions.no.full }.to_lowercase()
    }
}

/// `settings` with the rules of 1994, and with those of today's tournaments.
fn presets(game: GameKind, settings: &Settings) -> [Settings; 2] {
    let mut usual =
        Settings { clock: Duration::ZERO, increment: Duration::ZERO, repetition_draws: false, ..*settings };
    *usual.of_mut(game) = Settings::default().of(game);
    let mut tournament = Settings { clock: TOURNAMENT_CLOCK, repetition_draws: true, ..usual };
    let layout = game.presentation().tournament_layout.and_then(NamedStart::named);
    *tournament.of_mut(game) = GameSettings { win: game.max_win(), layout, handicap: None };
    [usual, tournament]
}
