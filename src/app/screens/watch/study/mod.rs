//! The games of a match or a tournament, as they are played. The study waits for this screen to take each move.

mod picture;
mod standings;

use core::time::Duration;

pub use standings::{Scores, Tally};

use super::pace::{MOST_ARREARS, Pace};
use crate::app::context::{Context, Preferences, View};
use crate::app::games::table::Table;
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Jump};
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::live::JOB_POLL;
use crate::prelude::*;
use crate::rules::AnyMove;
use crate::sheet::{Figures, Scoresheet};

/// How long a result stays, and then the table, at the first speed or a lower one.
const RESULT_TIME: Duration = Duration::from_secs(2);
const TABLE_TIME: Duration = Duration::from_secs(3);
/// A table that stayed for less would only flicker.
const SHORTEST_TABLE_TIME: Duration = Duration::from_secs(1);
const FINAL_TABLE_TIME: Duration = Duration::from_secs(5);
/// The keys are read between one handful and the next.
const MOST_BULLETINS_A_TICK: usize = 32;

/// What a study tells its viewer.
pub enum Bulletin {
    /// Before the first game: a study that is resumed has results already.
    Scores(Scores),
    Start(Bout),
    Move(AnyMove, Figures),
    /// It has no start before it if an engine has failed to sit down.
    End(Bout, Scores),
    Over,
    /// It has failed, and the terminal says why.
    Cut,
}

/// One game of a study.
pub struct Bout {
    /// From 1.
    pub number: u32,
    /// The places of Black's engine and of White's in the scores.
    pub engines: [usize; 2],
    pub sheet: Scoresheet,
}

/// Gives the next bulletin, if one is ready.
pub type Feed = Box<dyn FnMut() -> Option<Bulletin>>;

pub struct StudyViewer {
    feed: Feed,
    scores: Scores,
    board: Option<Board>,
    pace: Pace,
    stage: Stage,
    /// When the stage has begun, or the last move has come.
    since: Duration,
    /// Whether all before the next game's start goes by unseen.
    is_skipping: bool,
    /// Whether the standings have been asked for.
    keeps_table: bool,
    first_line: usize,
}

struct Board {
    bout: Bout,
    table: Table,
    /// Those of each side's last move.
    figures: [Option<Figures>; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Game,
    Result,
    BetweenGames,
    Over,
    Left,
}

impl Board {
    fn new(bout: Bout, now: Duration) -> Board {
        Board { table: Table::new(bout.sheet.history().clone(), now), bout, figures: [None, None] }
    }

    fn play(&mut self, played: AnyMove, figures: Figures) {
        let mover = self.bout.sheet.position().mover();
        self.bout.sheet.play_engines_move(played, &figures, true);
        self.figures[mover.index()] = Some(figures);
    }
}

impl StudyViewer {
    pub fn new(feed: Feed) -> StudyViewer {
        StudyViewer {
            feed,
            scores: Scores::default(),
            board: None,
            pace: Pace::BRISK,
            stage: Stage::BetweenGames,
            since: Duration::ZERO,
            is_skipping: true,
            keeps_table: false,
            first_line: 0,
        }
    }

    fn shows_table(&self) -> bool {
        self.keeps_table || self.is_skipping || !matches!(self.stage, Stage::Game | Stage::Result)
    }

    fn motion_end(&self) -> Option<Duration> {
        self.board.as_ref()?.table.motion_end()
    }

    /// `time`, or less at a higher speed.
    fn stay(&self, time: Duration) -> Duration {
        time.min(time * Pace::BRISK.speed() / self.pace.speed())
    }

    /// When it goes on, unless it waits for a key.
    fn due(&self) -> Option<Duration> {
        let length = match self.stage {
            Stage::Left => return None,
            Stage::Over => return Some(self.since + FINAL_TABLE_TIME).filter(|_| !self.pace.is_held()),
            _ if self.is_skipping => return Some(Duration::ZERO),
            Stage::Game => self.pace.move_time(),
            Stage::Result => self.stay(RESULT_TIME),
            Stage::BetweenGames => self.stay(TABLE_TIME),
        };
        self.pace.due((self.since + length).max(self.motion_end().unwrap_or_default()))
    }

    /// Returns whether the study had anything ready.
    fn advance(&mut self, due: Duration, context: &mut Context) -> bool {
        let now = context.now();
        match self.stage {
            Stage::Over => self.stage = Stage::Left,
            Stage::Result if self.stay(TABLE_TIME) >= SHORTEST_TABLE_TIME => {
                self.begin(Stage::BetweenGames, now)
            }
            _ => match (self.feed)() {
                Some(bulletin) => self.follow(bulletin, due, context),
                None => return false,
            },
        }
        true
    }

    fn follow(&mut self, bulletin: Bulletin, due: Duration, context: &mut Context) {
        let now = context.now();
        match bulletin {
            Bulletin::Scores(scores) => self.scores = scores,
            Bulletin::Start(bout) => {
                self.board = Some(Board::new(bout, now));
                self.is_skipping = false;
                self.begin(Stage::Game, now);
            }
            Bulletin::Move(played, figures) => {
                let Some(board) = &mut self.board else { return };
                board.play(played, figures);
                self.pace.show(played, &mut board.table, context);
                self.since = due.max(now.saturating_sub(MOST_ARREARS));
            }
            Bulletin::End(bout, scores) => {
                match self.board.as_mut().filter(|board| board.bout.number == bout.number) {
                    // Its own sheet has the scores for the graph, which a study without a file does not note.
                    Some(board) => {
                        board.bout.sheet.stopped = bout.sheet.stopped;
                        board.bout.sheet.tags = bout.sheet.tags;
                    }
                    None => {
                        self.board = Some(Board::new(bout, now));
                        self.is_skipping = false;
                    }
                }
                self.scores = scores;
                self.begin(Stage::Result, now);
            }
            Bulletin::Over => self.begin(Stage::Over, now),
            Bulletin::Cut => self.stage = Stage::Left,
        }
    }

    /// That takes a step, as a move does.
    fn begin(&mut self, stage: Stage, now: Duration) {
        self.stage = stage;
        self.since = now;
        if self.pace.is_stepping() {
            self.pace.pause();
        }
    }

    fn turn_page(&mut self, jump: Jump, _context: &mut Context) {
        let first_lines = self.scores.engines.len().saturating_sub(standings::SHOWN) + 1;
        self.first_line = jump.from(self.first_line, first_lines);
        self.keeps_table = true;
    }

    fn back(&mut self, _context: &mut Context) {
        if self.keeps_table && self.stage != Stage::Over {
            self.keeps_table = false;
        } else {
            self.stage = Stage::Left;
        }
    }
}

impl Screen for StudyViewer {
    fn bindings(&self, view: &View) -> Bindings {
        let (labels, own) = (&view.texts.actions, &view.texts.study);
        let mut table = Bindings::<Self>::new();
        if self.stage == Stage::Over {
            self.pace.bind_pause(&mut table, view.texts, |viewer| &mut viewer.pace);
        } else {
            self.pace.bind(&mut table, view.texts, |viewer| &mut viewer.pace);
            table.add("next-game", keys::of_arrow(Arrow::DownLeft), &own.next_game, |viewer, _| {
                viewer.is_skipping = true
            });
            let label = &own.standings[usize::from(self.keeps_table)];
            table.add("standings", Shortcut::Tab, label, |viewer, _| viewer.keeps_table ^= true);
        }
        let engines = self.scores.engines.len();
        if self.shows_table() && engines > standings::SHOWN {
            list::bind_pages(&mut table, view.texts, standings::SHOWN, engines, Self::turn_page);
        }
        table.add("language", keys::NONE, &labels.other_language, |_, _| {
            Next::Switch(Preferences::switch_language)
        });
        let label = if self.keeps_table && self.stage != Stage::Over { &labels.back } else { &own.close };
        table.add("back", keys::BACK, label, Self::back);
        let mut table = table.finish();
        // Their twins take a step, so they turn no page either.
        table.drop_keys(|key| keys::PREVIOUS.contains(&key));
        table
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        texts.watch.help
    }

    fn tick(&mut self, context: &mut Context) {
        let now = context.now();
        if let Some(board) = &mut self.board {
            board.table.tick(now);
        }
        for _ in 0..MOST_BULLETINS_A_TICK {
            let Some(due) = self.due().filter(|&due| due <= now) else { break };
            if !self.advance(due, context) {
                break;
            }
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        let due = self.due().map(|due| if due > now { due } else { now + JOB_POLL });
        self.motion_end().into_iter().chain(due).min()
    }

    fn ends_the_program(&self) -> bool {
        self.stage == Stage::Left
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_study(canvas, view, legend);
    }
}
