//! `abalone analyse`: what the engine makes of each move of a game.

use std::fmt::Display;
use std::io::Write;

use serde_json::{Value, json};

use super::games::Source;
use super::score_text;
use super::terminal::{note, progress_bar, stopped_by_ctrl_c};
use crate::app::annotate;
use crate::arena::limits;
use crate::cli::failure::Done;
use crate::cli::options::one_of;
use crate::engine::{Chance, Judgement, Repetition};
use crate::host::local_offset;
use crate::record;
use crate::rules::each_game;
use crate::sheet::Scoresheet;
use crate::store::settings::Language;

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Scores are for the side that moves; 100 is about a marble, or a ring. The chance is that side's, after the move.
A move that loses 5 points of it in 100 is an inaccuracy, 10 a mistake, and 20 a blunder.
One that gives away a marble, a row or the game, or lets one slip, is never good, however the game stands.

Examples:
  abalone analyse games.apgn --index 2
  abalone analyse autosave.sav --record > annotated.apgn
  echo 'a1b2 i5h5 b2c3' | abalone analyse - --nodes 100000 --json"
)]
pub struct Analyse {
    /// The positions to search for each move
    #[arg(long, value_name = "N", default_value_t = 50_000, value_parser = limits::nodes)]
    nodes: u64,
    /// Prints a list moves, each with move, side, score, best, loss, chance, best_chance and class
    #[arg(long)]
    json: bool,
    /// Prints the game as a record, with a mark, a comment and a better line for each bad move
    #[arg(long, conflicts_with = "json")]
    record: bool,
    /// The language of those comments [default: en]
    #[arg(long, requires = "record", ignore_case = true, value_parser = one_of(Language::ALL.map(Language::name), Language::named))]
    lang: Option<Language>,
    #[command(flatten)]
    source: Source,
}

impl Analyse {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let games = self.source.open()?;
        let sheet = games.get(self.source.index().unwrap_or(1))?.sheet;
        if self.source.index().is_none() && games.count() > 1 {
            note(format!("analysing the first of {} games; --index picks another", games.count()));
        }
        self.analyse(sheet, out)
    }

    /// After Ctrl-C, the moves judged so far are printed.
    fn analyse(&self, mut sheet: Scoresheet, out: &mut dyn Write) -> Done {
        let (control, is_table) = (stopped_by_ctrl_c(), !self.json && !self.record);
        if is_table {
            let names = ["ply", "side", "move", "score", "best", "loss", "chance", "class"];
            writeln!(out, "{}", table_row(names.map(String::from)))?;
        }
        let (bar, mut judgements) = (progress_bar(sheet.plies(), "plies"), Vec::new());
        let repetition = Repetition::judged(sheet.terms.repetition_draws);
        let judged: Box<dyn Iterator<Item = Judgement>> = each_game!(sheet.history(), game => Box::new(Judgement::of_each(game, 0, repetition, self.nodes, &control)));
        for judgement in judged {
            if is_table {
                bar.suspend(|| writeln!(out, "{}", table_row(cells(judgements.len(), &judgement))))?;
            }
            judgements.push(judgement);
            bar.inc(1);
        }
        drop(bar);
        let is_interrupted = judgements.len() < sheet.plies();
        if self.json {
            let moves: Vec<Value> = judgements.iter().map(as_json).collect();
            writeln!(
                out,
                "{}",
                json!({ "game": sheet.game().name(), "interrupted": is_interrupted, "moves": moves })
            )?;
        } else if self.record {
            if is_interrupted {
                note(format!("interrupted: only the first {} plies are annotated", judgements.len()));
            }
            annotate(&mut sheet, &judgements, self.lang.unwrap_or(Language::English));
            write!(out, "{}", record::text(&sheet, &local_offset))?;
        }
        Ok(())
    }
}

fn table_row([ply, side, played, score, best, loss, chance, class]: [String; 8]) -> String {
    format!("{ply:>5} {side:<5} {played:<12} {score:>10}  {best:<12} {loss:>4} {chance:>7}  {class}")
}

fn cells(ply: usize, judgement: &Judgement) -> [String; 8] {
    let Judgement { before, played, best, .. } = judgement;
    let cells: [&dyn Display; 8] = [
        &(ply + 1),
        &before.mover(),
        &played.first(),
        &score_text(played.score),
        &best.first(),
        &judgement.loss(),
        &judgement.chance(),
        &judgement.class(),
    ];
    cells.map(ToString::to_string)
}

fn as_json(judgement: &Judgement) -> Value {
    let share = |chance: Chance| f64::from(chance.thousandths()) / 1_000.0;
    json!({
        "move": judgement.played.first().to_string(),
        "side": judgement.before.mover().to_string(),
        "score": judgement.played.score,
        "best": judgement.best.first().to_string(),
        "loss": judgement.loss(),
        "chance": share(judgement.chance()),
        "best_chance": share(judgement.best_chance()),
        "class": judgement.class().name(),
    })
}
