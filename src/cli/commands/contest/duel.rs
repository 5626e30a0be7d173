//! `abalone match`: two engines, pairs of games.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::options::ContestOptions;
use super::report::{elo_text, forfeits_json, forfeits_of, games_text, pairing_json, repeats_text};
use super::study::{Study, StudyKind};
use super::{SPEC_HELP, conduct};
use crate::arena::contest::{Pairings, Standings, Tally};
use crate::arena::spec::Spec;
use crate::arena::stats::Sprt;
use crate::cli::failure::Done;
use crate::engine::Playable;
use crate::rules::with_game;

const EXAMPLES: &str = "Examples:
  abalone match --a level=expert --b level=normal --games 20
  abalone match --a cpu=pentium100,time=7s --b cpu=286,time=7s --games 100 --sprt 0,20
  abalone match --a cpu=486sx25,tc=5min+2s --b level=normal --out games.apgn --resume
  abalone match --a nodes=5000 --b 'nodes=500,ugi=abalone engine' --games 4";

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = format!("{SPEC_HELP}\n\n{EXAMPLES}"))]
pub struct Match {
    /// The side that the result is told for
    #[arg(long, value_name = "SPEC")]
    a: Spec,
    /// Its opponent
    #[arg(long, value_name = "SPEC")]
    b: Spec,
    /// Stops once A is shown to be ELO0 or ELO1 stronger, with 5% of error either way
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Prints wins, losses, draws, elo, elo_error, elo_interval and more
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: ContestOptions,
}

impl Match {
    pub fn run(self, out: &mut dyn Write) -> Done {
        with_game!(self.options.start.kind(), G => self.play::<G>(out))
    }

    fn play<G: Playable>(&self, out: &mut dyn Write) -> Done {
        let contest =
            self.options.contest::<G>(vec![self.a.clone(), self.b.clone()], Pairings::RoundRobin)?;
        let study = Study { contest, kind: StudyKind::Match(self.sprt) };
        let (standings, ending) = conduct(&study, &self.options)?;
        if self.json {
            writeln!(out, "{}", self.as_json(&study, &standings))?;
        } else {
            self.show(&study, &standings, out)?;
        }
        ending
    }

    fn as_json<G: Playable>(&self, study: &Study<G>, standings: &Standings) -> Value {
        let tally = &standings.tallies[0].1;
        let mut report = pairing_json([&self.a.name, &self.b.name], tally);
        report["sprt"] = json!(self.sprt.map(|test| {
            let (llr, accepted) = (test.llr(tally.distinct_pairs), study.accepted(standings));
            json!({ "elo0": test.elo0, "elo1": test.elo1, "llr": llr, "accepted": accepted })
        }));
        report["forfeits"] = forfeits_json(standings, |engine| ["a", "b"][engine]);
        report["interrupted"] = json!(study.was_interrupted(standings));
        report
    }

    fn show<G: Playable>(
        &self,
        study: &Study<G>,
        standings: &Standings,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let tally = &standings.tallies[0].1;
        let Tally { wins, losses, draws, pairs, distinct_pairs, at_ply_limit, longest, .. } = *tally;
        writeln!(out, "A       {}\nB       {}", self.a.name, self.b.name)?;
        writeln!(out, "games   {}", games_text(study, standings))?;
        let Some((score, plies)) = tally.score().zip(tally.mean_plies()) else { return Ok(()) };
        writeln!(out, "result  A won {wins}, lost {losses} and drew {draws}: {:.1}%", 100.0 * score)?;
        writeln!(out, "Elo     {}", elo_text(distinct_pairs))?;
        writeln!(out, "pairs   {:?} scored 0, ½, 1, 1½ and 2", pairs.0)?;
        writeln!(
            out,
            "plies   {plies:.0} on average, {longest} at most; games at the limit: {at_ply_limit}"
        )?;
        if let Some(repeats) = repeats_text(standings) {
            writeln!(out, "repeats {repeats}")?;
        }
        if !standings.forfeits.is_empty() {
            let [by_a, by_b] = [0, 1].map(|engine| forfeits_of(standings, engine));
            writeln!(out, "faults  A forfeited {by_a}, and B {by_b}; on time: {}", tally.on_time)?;
        }
        let Some(test @ Sprt { elo0, elo1 }) = self.sprt else { return Ok(()) };
        let verdict =
            study.accepted(standings).map_or("undecided".to_owned(), |which| format!("{which:?} accepted"));
        let llr = test.llr(distinct_pairs);
        writeln!(out, "SPRT    [{elo0}, {elo1}]: LLR {llr:.2} of ±{}, {verdict}", Sprt::BOUND)
    }
}
