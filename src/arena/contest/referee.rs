//! One game of a contest. Its scoresheet judges it.

use super::{Competitor, Contest, ContestListener, Fixture, Spectator};
use crate::arena::openings::Opening;
use crate::arena::setup::HashShortfall;
use crate::arena::spec::Spec;
use crate::arena::ugi::{EngineFault, FaultReport};
use crate::engine::{Control, Playable};
use crate::rules::{AnyHistory, Outcome, Side};
use crate::sheet::{Cause, Ending, Player, Scoresheet, Seat, TERMINATION};

/// A game that is over.
pub struct Played {
    pub fixture: Fixture,
    pub sheet: Scoresheet,
    pub ending: Ending,
    pub hash_shortfall: Option<HashShortfall>,
    /// The end of the standard error of an engine that has failed. The sheet lacks it, as people share games.
    pub stderr: Vec<String>,
}

impl Played {
    /// The side that lost off the board, and what it did. After a forfeit, a tag gives both.
    pub fn fault(&self) -> Option<(Side, String)> {
        let Outcome::Win(winner) = self.ending.outcome else { return None };
        let reason = match self.ending.cause {
            Cause::Time => EngineFault::OutOfTime.to_string(),
            Cause::Forfeit => self.sheet.tags.get(TERMINATION)?.split_once(' ')?.1.to_owned(),
            _ => return None,
        };
        Some((winner.other(), reason))
    }
}

impl<G: Playable> Contest<G> {
    /// Plays a game, unless it is interrupted.
    pub(super) fn play(
        &self,
        fixture: Fixture,
        opening: &Opening<G>,
        listener: &ContestListener,
        spectator: Option<&dyn Spectator>,
        control: &Control,
    ) -> Option<Played> {
        let mut sheet = self.sheet(fixture, opening);
        // Each pairing has the same openings, but dice of its own.
        let seeds = opening.seeds[fixture.leg].map(|seed| seed ^ ((fixture.pairing as u64) << 32));
        let mut hash_shortfall = None;
        let mut stderr = Vec::new();
        match self.play_out(&mut sheet, fixture, seeds, listener, spectator, control) {
            Ok(shortfall) => hash_shortfall = shortfall,
            Err((side, report)) => {
                match report.reason {
                    EngineFault::Interrupted => return None,
                    EngineFault::OutOfTime => sheet.stopped = Some(Ending::lost_by(side, Cause::Time)),
                    reason => sheet.forfeit(side, &reason.to_string()),
                }
                stderr = report.stderr;
            }
        }
        Some(Played { fixture, ending: sheet.ending()?, sheet, hash_shortfall, stderr })
    }

    /// A game read back from its record, if it is finished and began with `opening`.
    pub fn restore(&self, fixture: Fixture, opening: &Opening<G>, mut sheet: Scoresheet) -> Option<Played> {
        if sheet.history().until(opening.history.moves().len()) != AnyHistory::of(&opening.history) {
            return None;
        }
        sheet.terms.ply_limit = Some(self.max_plies);
        if sheet.ending().is_none() {
            let cause = sheet.tags.get(TERMINATION).and_then(Cause::named).unwrap_or(Cause::Forfeit);
            let is_off_the_board = matches!(cause, Cause::Time | Cause::Forfeit);
            sheet.stopped =
                sheet.declared().filter(|_| is_off_the_board).map(|outcome| Ending { outcome, cause });
        }
        Some(Played { fixture, ending: sheet.ending()?, sheet, hash_shortfall: None, stderr: Vec::new() })
    }

    /// The clocks start after the opening, whose moves earn no increment.
    fn sheet(&self, fixture: Fixture, opening: &Opening<G>) -> Scoresheet {
        let mut sheet = Scoresheet::of_history(&AnyHistory::of(&opening.history));
        sheet.terms.ply_limit = Some(self.max_plies);
        for side in Side::BOTH {
            let (spec, seat) = (&self.specs[fixture.engine_of(side)], &mut sheet.seats[side.index()]);
            seat.player = Player::Computer;
            seat.processor = Some(spec.processor);
            name_seat(seat, spec.name.clone(), spec);
            sheet.terms.time_controls[side.index()] = spec.clock;
        }
        if self.is_annotated {
            for node in sheet.tree().line_to(sheet.end()).into_iter().skip(1) {
                sheet.notes_mut(node).comment = "book".to_owned();
            }
        }
        sheet
    }

    fn play_out(
        &self,
        sheet: &mut Scoresheet,
        fixture: Fixture,
        seeds: [u64; 2],
        listener: &ContestListener,
        spectator: Option<&dyn Spectator>,
        control: &Control,
    ) -> Result<Option<HashShortfall>, (Side, FaultReport)> {
        // Both are seated even if Black fails, so that White has the name that it has in its other games.
        let [black, white] = Side::BOTH.map(|side| {
            let engine = fixture.engine_of(side);
            let (spec, oversight) =
                (&self.specs[engine], self.oversight(fixture.index + 1, engine, listener));
            let competitor = Competitor::<G>::seat(spec, seeds[side.index()], sheet, &oversight, control)
                .map_err(|fault| (side, fault))?;
            name_seat(&mut sheet.seats[side.index()], competitor.name(), spec);
            Ok(competitor)
        });
        let mut competitors = [black?, white?];
        if let Some(spectator) = spectator {
            spectator.see_start(fixture, sheet);
        }
        while sheet.ending().is_none() {
            let mover = sheet.position().mover();
            let decision =
                competitors[mover.index()].choose(sheet, control).map_err(|fault| (mover, fault))?;
            let is_played = sheet.play_engines_move(decision.chosen, &decision.figures, self.is_annotated);
            if is_played && let Some(spectator) = spectator {
                spectator.see_move(decision.chosen, decision.figures);
            }
        }
        Ok(competitors.iter().find_map(Competitor::hash_shortfall))
    }
}

/// A seat keeps the SPEC unless its name already says it.
fn name_seat(seat: &mut Seat, name: String, spec: &Spec) {
    seat.spec = (name != spec.text).then(|| spec.text.clone());
    seat.name = name;
}
