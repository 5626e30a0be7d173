//! A game in progress: whose turn it is, and what each key does to it.

use core::time::Duration;

use super::autosave::Autosave;
use super::ending::Ending;
use super::practice::Practice;
use super::record_of;
use super::review::Review;
use super::table::{Table, draw_name};
use super::thinking::{Advice, Thinking};
use crate::app::canvas::Canvas;
use crate::app::context::Context;
use crate::app::games::{Entered, Presented};
use crate::app::input::{Command, Input};
use crate::app::outside::JOB_POLL;
use crate::app::screen::{GameReport, Next, Screen};
use crate::app::screens::{Options, Question};
use crate::app::text::{Texts, fill};
use crate::app::zones;
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Game, History, Outcome, Side};
use crate::store::save::{self, Player, Save, SaveError};

/// Time to read that a pass is forced, or to see the last position before the ending covers it.
const PAUSE: Duration = Duration::from_millis(1_200);

/// What the game is waiting for.
enum Turn<G: Presented> {
    Human {
        advice: Option<Advice<G>>,
    },
    Computer(Thinking<G>),
    /// The only move plays itself.
    Forced {
        only: G::Move,
        at: Duration,
    },
    LastLook {
        until: Duration,
    },
    Over,
}

pub struct Play<G: Presented> {
    table: Table<G>,
    turn: Turn<G>,
    players: [Player; 2],
    seed: u64,
    resigned: Option<Side>,
    /// The moves that can be redone, the next one last.
    undone: Vec<G::Move>,
    autosave: Autosave,
}

fn forced_move<G: Game>(position: &G) -> Option<G::Move> {
    (position.owes_action() && position.count_moves() == 1).then(|| position.legal_moves()[0])
}

impl<G: Presented> Play<G> {
    pub fn new(history: History<G>, players: [Player; 2], seed: u64, context: &mut Context) -> Self {
        Play::seated(history, players, seed, None, context)
    }

    pub fn resume(save: Save, context: &mut Context) -> Result<Self, SaveError> {
        let history = save.history()?;
        context.settings.level = save.level;
        let play = Play::seated(history, save.players, save.seed, save.resigned, context);
        Ok(Play { autosave: Autosave::of_loaded(save), ..play })
    }

    fn seated(
        history: History<G>,
        players: [Player; 2],
        seed: u64,
        resigned: Option<Side>,
        context: &mut Context,
    ) -> Self {
        context.game = G::KIND;
        let table = Table::new(history, context.now);
        let mut play = Play {
            table,
            turn: Turn::Over,
            players,
            seed,
            resigned,
            undone: Vec::new(),
            autosave: Autosave::default(),
        };
        if play.outcome().is_none() {
            play.turn = play.next_turn(context);
        }
        play
    }

    fn outcome(&self) -> Option<Outcome> {
        save::outcome(self.table.history(), self.players, self.resigned)
    }

    fn is_human(&self, side: Side) -> bool {
        self.players[side.index()] == Player::Human
    }

    /// The side at the keyboard: the mover, unless only the other side is human.
    fn watcher(&self) -> Side {
        let mover = self.table.position().mover();
        if !self.is_human(mover) && self.is_human(mover.other()) { mover.other() } else { mover }
    }

    fn next_turn(&self, context: &Context) -> Turn<G> {
        let after_a_pause = self.table.motion_end().unwrap_or(context.now) + PAUSE;
        match forced_move(self.table.position()) {
            _ if self.outcome().is_some() => Turn::LastLook { until: after_a_pause },
            Some(only) => Turn::Forced { only, at: after_a_pause },
            None if self.is_human(self.table.position().mover()) => Turn::Human { advice: None },
            None => Turn::Computer(Thinking::start(self.table.history(), self.seed, context)),
        }
    }

    fn to_save(&self, context: &Context) -> Save {
        let save = Save::of(self.table.history(), self.players, context.settings.level, self.seed);
        Save { saved_at: context.outside.date().timestamp().as_second(), resigned: self.resigned, ..save }
    }

    /// What follows every change to the game.
    fn go_on(&mut self, context: &mut Context) {
        self.turn = self.next_turn(context);
        self.autosave.keep(self.to_save(context), context);
    }

    fn play(&mut self, played: G::Move, entered: bool, context: &mut Context) {
        self.undone.clear();
        self.table.play(played, entered, context);
        self.go_on(context);
    }

    /// Undo and redo stop where a human has something to decide.
    fn is_decision(&self, position: &G) -> bool {
        self.is_human(position.mover()) && forced_move(position).is_none()
    }

    fn undo(&mut self, context: &mut Context) {
        if self.resigned.take().is_none() {
            let history = self.table.history();
            let earlier = &history.positions()[..history.moves().len()];
            let Some(plies) = earlier.iter().rposition(|position| self.is_decision(position)) else {
                return context.refuse(context.texts().play.nothing_to_undo);
            };
            self.undone.extend(history.moves()[plies..].iter().rev());
            self.table.rewrite(context.now, |history| *history = history.until(plies));
        }
        context.inform(context.texts().play.undone);
        self.go_on(context);
    }

    fn redo(&mut self, context: &mut Context) {
        if self.undone.is_empty() {
            return context.refuse(context.texts().play.nothing_to_redo);
        }
        while let Some(next) = self.undone.pop() {
            self.table.rewrite(context.now, |history| history.play(next));
            if self.is_decision(self.table.position()) {
                break;
            }
        }
        self.go_on(context);
    }

    fn write_file(&self, extension: &str, bytes: &[u8], context: &mut Context) {
        let written = context.folder.write_numbered(G::KIND.name(), extension, bytes);
        context.report_write(written, |texts, name| fill(texts.files.saved, &[&name]));
    }

    fn ask_to_leave(&self, context: &Context) -> Next {
        let texts = &context.texts().play;
        let remark = match self.autosave.has_failed(context) {
            true => texts.kept_in_memory,
            false if self.autosave.was_needed => texts.kept_in_autosave,
            false => texts.nothing_played,
        };
        Next::open(Question::new(texts.leave, remark, Command::LeaveGame))
    }

    /// The actions that the options page offers now.
    fn actions(&self) -> Vec<Command> {
        let is_over = self.outcome().is_some();
        let offered = [
            (Command::MoveNow, matches!(self.turn, Turn::Computer(_))),
            (Command::Resign, !is_over && self.is_human(self.watcher())),
            (Command::Review, true),
            (Command::Undo, is_over && self.is_human(self.watcher())),
            (Command::Export, true),
        ];
        offered.into_iter().filter_map(|(command, offered)| offered.then_some(command)).collect()
    }

    /// The commands whose meaning depends on whose turn it is.
    fn act_in_turn(&mut self, command: Command, input: Input, context: &mut Context) -> Next {
        match (&mut self.turn, command) {
            // Enter, and not the 5 or the space that may be left over from the last move.
            (Turn::Over, Command::Confirm) if input.typed.is_none() => return Next::Close,
            (Turn::Over, Command::Back) => return Next::Close,
            (Turn::Over, Command::Undo) if input.is_key => {}
            (_, Command::Undo) => self.undo(context),
            (Turn::Over | Turn::LastLook { .. }, _) => {}
            (Turn::Computer(thinking), Command::Redo | Command::MoveNow) => thinking.hurry(),
            (_, Command::Redo) => self.redo(context),
            (Turn::Human { advice }, Command::Hint) if self.table.hint.is_none() => {
                advice.get_or_insert_with(|| Advice::start(self.table.history(), context));
            }
            (Turn::Human { .. }, _) => match self.table.enter(command, context) {
                Entered::Move(chosen) => self.play(chosen, true, context),
                Entered::Leave => return self.ask_to_leave(context),
                Entered::Nothing | Entered::Refused(_) => {}
            },
            (_, Command::Back) => return self.ask_to_leave(context),
            _ => {}
        }
        Next::Stay
    }

    fn draw_last_move(&self, canvas: &mut Canvas, texts: &Texts) {
        let history = self.table.history();
        if let Some(last) = history.moves().last().filter(|_| self.table.hint.is_none()) {
            let side = texts.play.sides[history.positions()[history.moves().len() - 1].mover().index()];
            canvas.text_right(
                zones::REMARK,
                &fill(texts.play.last_move, &[&history.moves().len(), &side, last]),
                Colour::LightGrey,
            );
        }
    }

    fn draw_turn(&self, canvas: &mut Canvas, context: &Context) {
        let (texts, mover) = (context.texts(), self.table.position().mover());
        let ending =
            self.outcome().map(|outcome| Ending { outcome, players: self.players, resigned: self.resigned });
        match (&self.turn, ending) {
            (Turn::Over, Some(ending)) => ending.draw(canvas, self.table.history(), texts),
            (_, Some(ending)) => _ = canvas.text(zones::PROMPT, &ending.verdict(texts), Colour::Yellow),
            (Turn::Computer(thinking), _) => {
                let rest = draw_name::<G>(canvas, zones::PROMPT, mover, texts);
                thinking.draw(canvas, rest, context);
                let keys =
                    [("+", texts.options.move_now[0], Command::MoveNow), ("F8", "Turbo", Command::Turbo)];
                zones::draw_keys(canvas, zones::REMARK, &keys);
            }
            (Turn::Forced { .. }, _) => {
                let rest = draw_name::<G>(canvas, zones::PROMPT, mover, texts);
                canvas.text(rest, texts.play.must_pass, Colour::Yellow);
            }
            (Turn::Human { advice: Some(_) }, _) => {
                _ = canvas.text(zones::REMARK, texts.play.seeking_hint, Colour::LightGreen)
            }
            _ => self.table.draw_hint_text(canvas, texts),
        }
    }
}

impl<G: Presented> Screen for Play<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        let texts = context.texts();
        match command {
            Command::Options => return Next::open(Options::<G>::new(self.actions(), context)),
            Command::Tutor if G::HAS_TUTOR || !input.is_key => {
                return Next::Open(G::lessons(context, input.typed));
            }
            Command::Puzzles => return Next::open(Practice::<G>::puzzles(context.now)),
            Command::Review => {
                return Next::open(Review::over_game(self.table.history().clone(), self.players, context));
            }
            Command::Resign => {
                return Next::open(Question::new(
                    texts.play.resign,
                    texts.play.resign_remark,
                    Command::GiveUp,
                ));
            }
            Command::LeaveGame => return Next::Close,
            Command::Save => self.write_file("sav", &self.to_save(context).encode(), context),
            Command::Export => {
                self.write_file(G::RECORD_EXTENSION, record_of(&self.to_save(context)).as_bytes(), context)
            }
            Command::GiveUp if self.outcome().is_none() => {
                self.resigned = Some(self.watcher());
                self.go_on(context);
                self.turn = Turn::Over;
            }
            _ => return self.act_in_turn(command, input, context),
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now);
        match &mut self.turn {
            Turn::Human { advice } => {
                if let Some(hint) = advice.as_ref().and_then(Advice::poll) {
                    (self.table.hint, *advice) = (Some(hint), None);
                }
            }
            Turn::Computer(thinking) if thinking.level != context.settings.level => {
                self.turn = self.next_turn(context)
            }
            Turn::Computer(thinking) => {
                if let Some(chosen) = thinking.poll(context).filter(|_| self.table.motion_end().is_none()) {
                    self.play(chosen, false, context);
                }
            }
            &mut Turn::Forced { only, at } if context.now >= at => self.play(only, false, context),
            &mut Turn::LastLook { until } if context.now >= until => {
                self.turn = Turn::Over;
                if self.outcome() != Some(Outcome::Draw) {
                    context.sound(Tune::Victory);
                }
            }
            _ => {}
        }
    }

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        match &self.turn {
            Turn::Human { advice: Some(_) } => Some(context.now + JOB_POLL),
            Turn::Human { advice: None } => self.table.busy_until(),
            Turn::Computer(thinking) => {
                Some(self.table.motion_end().unwrap_or_else(|| thinking.due(context).max(context.now)))
            }
            &(Turn::Forced { at, .. } | Turn::LastLook { until: at }) => Some(at),
            Turn::Over => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let mut keys = vec![
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("Esc  0", texts.keys.back, Command::Back),
            ("F1   /", texts.keys.hint, Command::Hint),
            ("F2   *", texts.keys.save, Command::Save),
            ("F10  .", texts.keys.options, Command::Options),
        ];
        keys.extend(G::HAS_TUTOR.then_some(("@", G::texts(texts).lessons, Command::Tutor)));
        self.table.draw(canvas, context, matches!(self.turn, Turn::Human { .. }), &keys);
        self.draw_last_move(canvas, texts);
        self.draw_turn(canvas, context);
        let name = |side: Side| {
            let player =
                if self.is_human(side) { texts.menu.players[0] } else { texts.level(context.settings.level) };
            format!("{} ({player})", texts.play.sides[side.index()])
        };
        zones::draw_caption(canvas, &format!("{}   {}", name(G::FIRST), name(G::FIRST.other())));
    }

    fn report(&self) -> Option<GameReport> {
        Some(self.table.report(self.outcome(), self.watcher()))
    }
}
