//! A tournament's result, best engine first: in words, as JSON and as a plot.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::report::{forfeits_json, forfeits_of, games_text, pairing_json, repeats_text};
use super::study::Study;
use crate::arena::contest::Standings;
use crate::arena::plot::Plot;
use crate::arena::stats::Rating;
use crate::engine::Playable;

pub struct Crosstable<'a, G: Playable> {
    study: &'a Study<G>,
    standings: &'a Standings,
    anchor: Option<usize>,
    ratings: Option<Vec<Rating>>,
    /// The engines, best first. Without ratings they stay in the order given.
    ranking: Vec<usize>,
}

impl<'a, G: Playable> Crosstable<'a, G> {
    pub fn new(study: &'a Study<G>, standings: &'a Standings, anchor: Option<usize>) -> Self {
        let ratings = standings.ratings(anchor);
        let mut ranking: Vec<usize> = (0..study.contest.specs.len()).collect();
        if let Some(ratings) = &ratings {
            ranking.sort_by(|&one, &other| ratings[other].elo.total_cmp(&ratings[one].elo));
        }
        Crosstable { study, standings, anchor, ratings, ranking }
    }

    fn name(&self, engine: usize) -> &'a str {
        self.study.label(engine)
    }

    fn rating(&self, engine: usize) -> Option<Rating> {
        self.ratings.as_ref().map(|ratings| ratings[engine])
    }

    /// The anchor has none, as its rating is a choice and not a measurement.
    fn error(&self, engine: usize) -> Option<f64> {
        self.rating(engine).filter(|_| self.anchor != Some(engine)).map(|rating| rating.error)
    }

    /// What `engine` has scored against each engine of the ranking that it meets.
    fn points_against_each(&self, engine: usize) -> Vec<Option<f64>> {
        self.ranking.iter().map(|&opponent| self.standings.between(engine, opponent).map(points)).collect()
    }

    fn scale(&self) -> String {
        format!("Elo against {}", self.anchor.map_or("the mean", |anchor| self.name(anchor)))
    }

    pub fn json(&self) -> Value {
        let rating = |&engine: &usize| {
            let total @ [wins, losses, draws] = self.standings.total(engine);
            json!({
                "name": self.name(engine), "spec": self.study.contest.specs[engine].text,
                "elo": self.rating(engine).map(|rating| rating.elo), "error": self.error(engine),
                "games": wins + losses + draws, "wins": wins, "losses": losses, "draws": draws, "score": score(total),
            })
        };
        let standings = self.standings;
        let pairings = standings
            .tallies
            .iter()
            .map(|(engines, tally)| pairing_json(engines.map(|each| self.name(each)), tally));
        let crosstable = self.ranking.iter().map(|&engine| self.points_against_each(engine));
        json!({
            "ratings": Vec::from_iter(self.ranking.iter().map(rating)),
            "crosstable": Vec::from_iter(crosstable), "pairings": Vec::from_iter(pairings),
            "anchor": self.anchor.map(|anchor| self.name(anchor)),
            "games": standings.games, "repeated_games": standings.repeated(),
            "forfeits": forfeits_json(standings, |engine| self.name(engine)),
            "interrupted": self.study.was_interrupted(standings),
        })
    }

    pub fn show(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut heading = ["", "engine", "Elo", "error", "games", "score"].map(str::to_owned).to_vec();
        heading.extend((1..=self.ranking.len()).map(|rank| rank.to_string()));
        let mut rows = vec![heading];
        rows.extend(self.ranking.iter().zip(1..).map(|(&engine, rank)| self.row(engine, rank)));
        writeln!(out, "{}", columns(&rows))?;
        writeln!(out, "games   {}", games_text(self.study, self.standings))?;
        match self.ratings {
            Some(_) => writeln!(out, "ratings {}, with 95% errors", self.scale())?,
            None => writeln!(out, "ratings none, until whole pairs of games link all the engines")?,
        }
        if let Some(repeats) = repeats_text(self.standings) {
            writeln!(out, "repeats {repeats}")?;
        }
        for &engine in &self.ranking {
            let name = self.name(engine);
            if let Some(did) = self.sweep(engine) {
                writeln!(
                    out,
                    "sweep   {name} {did} every game, so it may be further from the others than shown"
                )?;
            }
            if let forfeits @ 1.. = forfeits_of(self.standings, engine) {
                writeln!(out, "faults  {name} forfeited {forfeits}")?;
            }
        }
        Ok(())
    }

    /// What it did with every game, if its rating rests on nothing else.
    fn sweep(&self, engine: usize) -> Option<&'static str> {
        match self.standings.total(engine) {
            _ if self.ratings.is_none() => None,
            [0, _, 0] => Some("lost"),
            [_, 0, 0] => Some("won"),
            _ => None,
        }
    }

    fn row(&self, engine: usize, rank: usize) -> Vec<String> {
        let total = self.standings.total(engine);
        let or_dash = |text: Option<String>| text.unwrap_or("-".to_owned());
        let mut cells = vec![
            rank.to_string(),
            self.name(engine).to_owned(),
            or_dash(self.rating(engine).map(|rating| format!("{:+}", rating.elo.round() as i64))),
            or_dash(self.error(engine).map(|error| format!("± {}", error.ceil()))),
            total.iter().sum::<u32>().to_string(),
            or_dash(score(total).map(|score| format!("{:.1}%", 100.0 * score))),
        ];
        let against = self.points_against_each(engine);
        cells.extend(against.into_iter().map(|points| or_dash(points.map(|points| format!("{points:.1}")))));
        cells
    }

    pub fn plot(&self) -> Option<Plot> {
        let ratings = self.ratings.as_ref()?;
        let rows: Vec<_> = self
            .ranking
            .iter()
            .map(|&engine| (self.name(engine), ratings[engine], self.sweep(engine)))
            .collect();
        let title =
            format!("{}, {} games: {}, with 95% intervals", G::KIND, self.standings.games, self.scale());
        Some(Plot::of(&title, &rows))
    }
}

fn points([wins, _, draws]: [u32; 3]) -> f64 {
    f64::from(wins) + f64::from(draws) / 2.0
}

fn score(result: [u32; 3]) -> Option<f64> {
    let games: u32 = result.iter().sum();
    (games > 0).then(|| points(result) / f64::from(games))
}

/// The names are set to the left, and the figures to the right.
fn columns(rows: &[Vec<String>]) -> String {
    const NAME_COLUMN: usize = 1;
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width_of).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column == NAME_COLUMN { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        cells.collect::<Vec<_>>().join("  ") + "\n"
    };
    rows.iter().map(line).collect()
}
