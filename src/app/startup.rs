//! How the program starts: the kept settings, and over them the options of this run.

use core::time::Duration;

use thiserror::Error;

use super::canvas::fitted;
use super::context::Context;
use super::screen::{Opened, Origin};
use super::seating;
use super::text::fill;
use crate::engine::Strength;
use crate::pc::cpu::{ClockSpeed, Cpu, Processor, SpeedError};
use crate::prelude::*;
use crate::record::{self, DefaultStart};
use crate::rules::{Game, GameKind, NamedStart, PositionError, with_game};
use crate::sheet::{Player, Scoresheet};
use crate::store::record_file::{FileError, GameFile};
use crate::store::save::Save;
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
    pub cpu: Option<Cpu>,
    pub clock_speed: Option<ClockSpeed>,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub pieces: Option<Pieces>,
    /// Each side's time, and what a turn adds.
    pub clock: Option<(Duration, Duration)>,
    pub is_mute: bool,
    pub is_full_screen: bool,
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
    /// `seed` stands where the options give none.
    pub(super) fn apply(&self, context: &mut Context, seed: u64) -> Result<(), StartupError> {
        let kept = context.folder.settings();
        let mut settings = kept.as_ref().map(|(settings, _)| *settings).unwrap_or_default();
        let game = self.game.unwrap_or_default();
        if let Some(layout) = self.layout.filter(|layout| layout.game != game) {
            return Err(StartupError::Layout(layout.game, game));
        }
        let chosen = settings.of_mut(game);
        chosen.win = self.win.unwrap_or(chosen.win);
        chosen.layout = self.layout.or(chosen.layout);
        let start = with_game!(game, G => {
            let text = self.position.as_deref().unwrap_or(G::START);
            record::parse_position::<G>(text, chosen.win).map(|start| start.to_string())
        });
        let start = start.map_err(|error| StartupError::Position(game, error))?;
        settings.cpu = Processor::new(self.cpu.unwrap_or(settings.cpu.cpu()), self.clock_speed)?;
        settings.strength = self.strength.unwrap_or(settings.strength);
        settings.is_adaptive &= self.strength.is_none();
        settings.language = self.language.unwrap_or(settings.language);
        settings.pieces = self.pieces.unwrap_or(settings.pieces);
        (settings.clock, settings.increment) = self.clock.unwrap_or((settings.clock, settings.increment));
        settings.sound &= !self.is_mute;
        settings.full_screen |= self.is_full_screen;

        context.settings = settings;
        context.game = game;
        context.position = self.position.is_some().then_some(start);
        context.players = [0, 1].map(|side| self.players[side].unwrap_or(context.players[side]));
        context.next_seed = self.seed.unwrap_or(seed);
        let texts = context.texts();
        match kept.map(|(_, bad_lines)| bad_lines).as_deref() {
            Ok([]) => {}
            Ok([first, others @ ..]) => {
                let named = fill(texts.files.bad_setting, &[&first.number, &fitted(&first.text, 24)]);
                let more = fill(texts.files.more_bad_settings, &[&others.len()]);
                context.warn(if others.is_empty() { named } else { named + " " + &more });
            }
            Err(&error) => context.warn(fill(texts.files.settings_unread, &[&texts.disk_fault(error)])),
        }
        context.read_profile();
        Ok(())
    }

    /// Where a loaded record starts, if it does not say.
    pub fn default_start(&self) -> DefaultStart {
        let layout = self.layout.map(|layout| layout.text.to_owned());
        DefaultStart { game: self.game, position: self.position.clone().or(layout), win: self.win }
    }

    /// Game `index` of a file, from 1, with what the options say in place of what the file says.
    pub(super) fn opened(
        &self,
        file: &GameFile,
        name: &str,
        index: usize,
        context: &mut Context,
    ) -> Result<Opened, FileError> {
        let stored = match file {
            GameFile::Save(save) => save.clone(),
            GameFile::Records(records) => {
                let (save, remarks) = seating::of_record(&records.get(index)?, context)?;
                remarks.into_iter().for_each(|notice| context.inform(&notice));
                save
            }
        };
        let save = with_game!(stored.game, G => Save::of(&self.overrule(stored.sheet::<G>()?)));
        Ok(Opened { save, origin: Origin::Stored { save: stored, name: name.to_owned() } })
    }

    fn overrule<G: Game>(&self, mut sheet: Scoresheet<G>) -> Scoresheet<G> {
        for (seat, player) in sheet.seats.iter_mut().zip(self.players) {
            seat.player = player.unwrap_or(seat.player);
            seat.strength = self.strength.unwrap_or(seat.strength);
        }
        if let Some((initial, increment)) = self.clock {
            sheet.terms.time_controls = [Some(crate::sheet::TimeControl { initial, increment }); 2];
        }
        sheet.seed = self.seed.unwrap_or(sheet.seed);
        sheet
    }
}
