//! How the program starts: the kept settings, and over them the options of this run.

use core::time::Duration;

use thiserror::Error;

use super::context::{Context, Entrant, NextGame, Preferences, View};
use super::rendezvous::FriendOptions;
use super::screens::friend::post;
use super::screens::library::open_found;
use super::screens::{players, seating};
use super::text::fill;
use super::ui::canvas::fitted;
use super::ui::screen::{FirstScreen, Next};
use crate::database::Contents;
use crate::engine::Strength;
use crate::live::{LiveGame, Outside};
use crate::pc::cpu::{ClockSpeed, Cpu, Processor, SpeedError};
use crate::prelude::*;
use crate::record::{self, DefaultStart};
use crate::rules::{GameKind, NamedStart, PositionError, Side};
use crate::sheet::{Player, Scoresheet, TimeControl};
use crate::store::folder::DataFolder;
use crate::store::library::Library;
use crate::store::record_file::{FileError, GameFile};
use crate::store::settings::{Language, Pieces};

/// What these options set holds for one run, and is not kept in the settings.
#[derive(Clone, Debug, Default)]
pub struct Startup {
    pub game: Option<GameKind>,
    /// Where new games start, in place of the layout.
    pub position: Option<String>,
    pub layout: Option<NamedStart>,
    pub win: Option<u8>,
    pub strength: Option<Strength>,
    /// Black, then White.
    pub players: [Option<Player>; 2],
    pub entrants: [Option<Entrant>; 2],
    pub cpu: Option<Cpu>,
    pub clock_speed: Option<ClockSpeed>,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub pieces: Option<Pieces>,
    /// Each side's time, and what a turn adds.
    pub clock: Option<(Duration, Duration)>,
    pub is_mute: bool,
    pub is_full_screen: bool,
    pub friend: FriendOptions,
}

#[derive(Clone, Debug, Error)]
pub enum StartupError {
    #[error("bad {0} position: {1}")]
    Position(GameKind, PositionError),
    #[error("--layout is for {0}, not {1}")]
    Layout(GameKind, GameKind),
    #[error("--mhz: {0}")]
    Speed(#[from] SpeedError),
}

impl Startup {
    pub(super) fn context(
        &self,
        entropy: u64,
        folder: DataFolder,
        outside: Box<dyn Outside>,
    ) -> Result<Context, StartupError> {
        let kept = folder.settings();
        let mut settings = kept.as_ref().map(|(settings, _)| *settings).unwrap_or_default();
        let game = self.game.unwrap_or_default();
        if let Some(layout) = self.layout.filter(|layout| layout.game != game) {
            return Err(StartupError::Layout(layout.game, game));
        }
        let chosen = settings.of_mut(game);
        chosen.win = self.win.unwrap_or(chosen.win);
        chosen.layout = self.layout.or(chosen.layout);
        let start =
            record::parse_position(game, self.position.as_deref().unwrap_or(game.start()), chosen.win);
        let start = start.map_err(|error| StartupError::Position(game, error))?;
        if self.names_a_processor() {
            settings.cpu = Processor::new(self.cpu.unwrap_or(settings.cpu.cpu()), self.clock_speed)?;
            settings.own_cpus = [None; 2];
        }
        if let Some(strength) = self.strength {
            settings.set_strength(strength);
        }
        for (index, entrant) in self.entrants.iter().enumerate() {
            if let Some(Entrant { seat, .. }) = entrant.as_ref().filter(|entrant| entrant.seat.is_computer())
            {
                settings.own_strengths[index] = Some(seat.strength);
                settings.own_cpus[index] = seat.processor;
            }
        }
        settings.language = self.language.unwrap_or(settings.language);
        settings.pieces = self.pieces.unwrap_or(settings.pieces);
        (settings.clock, settings.increment) = self.clock.unwrap_or((settings.clock, settings.increment));
        settings.sound &= !self.is_mute;
        settings.full_screen |= self.is_full_screen;
        settings.players = [0, 1].map(|side| self.players[side].unwrap_or(settings.players[side]));

        let next_game = NextGame {
            kind: game,
            position: self.position.is_some().then(|| start.to_string()),
            seed: self.seed.unwrap_or(if outside.is_reproducible() { 0 } else { entropy }),
            entrants: self.entrants.clone(),
        };
        let preferences = Preferences { settings, ..Preferences::default() };
        let mut context = Context::new(preferences, next_game, Library::open(folder, entropy), outside);
        let texts = context.texts();
        match kept.map(|(_, bad_lines)| bad_lines).as_deref() {
            Ok([]) => {}
            Ok([first, others @ ..]) => {
                let named = fill(texts.files.bad_setting, &[&first.number, &fitted(&first.text, 24)]);
                let more = fill(texts.files.more_bad_settings, &[&others.len()]);
                context.warn(&if others.is_empty() { named } else { named + " " + &more });
            }
            Err(&error) => context.warn(&fill(texts.files.settings_unread, &[&texts.disk_fault(error)])),
        }
        Ok(context)
    }

    fn names_a_processor(&self) -> bool {
        self.cpu.is_some() || self.clock_speed.is_some()
    }

    /// Where a loaded record starts, if it does not say.
    pub fn default_start(&self) -> DefaultStart {
        let layout = self.layout.map(|layout| layout.text.to_owned());
        DefaultStart { game: self.game, position: self.position.clone().or(layout), win: self.win }
    }

    /// Game `index` of a file, from 1. If it is unfinished, the options stand in place of what the file says.
    pub(super) fn open(
        &self,
        file: GameFile,
        name: &str,
        index: usize,
        context: &mut Context,
    ) -> Result<Next, FileError> {
        let found = Contents::Plain(file).get(index)?;
        if found.is_posted() {
            return Ok(post::open(found.sheet(), FirstScreen::Play, context));
        }
        let mut game = open_found(found, name, context);
        context.next_game.kind = game.sheet.game();
        // The terms of a game with a friend are theirs too.
        if game.sheet.result().is_none() && game.sheet.friend.is_none() {
            self.overrule(&mut game.sheet, &context.view());
            if let Some(sheet) = self.with_other_players(&game.sheet, &context.view()) {
                return Ok(seating::start_from_here(sheet, context));
            }
        }
        Ok(Next::play(Box::new(LiveGame::open(game))))
    }

    fn overrule(&self, sheet: &mut Scoresheet, view: &View) {
        let has_moves = sheet.has_moves();
        for side in Side::BOTH {
            let (seat, entrant) = (&mut sheet.seats[side.index()], self.entrants[side.index()].as_ref());
            if !seat.is_computer() || view.next_game.guest(side).is_some() {
                continue;
            }
            let strength = entrant.map(|entrant| entrant.seat.strength).or(self.strength);
            sheet.standing.is_assisted |= has_moves && strength.is_some_and(|new| new != seat.strength);
            seat.strength = strength.unwrap_or(seat.strength);
            if entrant.is_some() || self.names_a_processor() && seat.processor.is_some() {
                let own = entrant.and_then(|entrant| entrant.seat.processor);
                seat.processor = own.or(Some(view.machine().processor));
            }
            if self.players[side.index()] == Some(Player::Computer) {
                // It is asked for, so it need not wait to be told to go on.
                seat.name.clear();
            }
        }
        if self.entrants.iter().any(Option::is_some) {
            players::settle_engines(&mut sheet.seats, view);
        }
        self.set_clocks(sheet, view);
        sheet.seed = self.seed.unwrap_or(sheet.seed);
    }

    fn set_clocks(&self, sheet: &mut Scoresheet, view: &View) {
        let for_both = self.clock.map(|(initial, increment)| TimeControl { initial, increment });
        for side in Side::BOTH {
            if let Some(clock) = players::own_clock(side, sheet.seat(side), view).or(for_both) {
                sheet.terms.time_controls[side.index()] = Some(clock);
            }
        }
    }

    /// Nobody moves for another's seat, so a change of players makes a new game from where this one stands.
    fn with_other_players(&self, stored: &Scoresheet, view: &View) -> Option<Scoresheet> {
        let is_changed = |side: Side| {
            let (seat, guest) = (stored.seat(side), view.next_game.guest(side));
            let is_same_guest = match guest {
                Some(guest) => guest.spec == seat.spec && stored.standing.is_own(),
                None => !seat.is_guest(),
            };
            self.players[side.index()].is_some_and(|player| player != seat.player || !is_same_guest)
        };
        if !Side::BOTH.into_iter().any(is_changed) {
            return None;
        }
        let table = players::table(stored.game(), view);
        let mut sheet = Scoresheet::of_history(stored.history());
        sheet.seats = Side::BOTH
            .map(|side| if is_changed(side) { &table[side.index()] } else { stored.seat(side) }.clone());
        players::settle_engines(&mut sheet.seats, view);
        sheet.terms = stored.terms;
        self.set_clocks(&mut sheet, view);
        sheet.seed = stored.seed;
        sheet.inherit_from(stored);
        Some(sheet)
    }
}
