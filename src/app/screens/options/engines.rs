//! The settings that give the computer in one seat a strength and a processor of its own.

use super::setting::Setting;
use crate::app::context::View;
use crate::app::ui::list::turn;
use crate::engine::{Level, Skill, Strength};
use crate::pc::cpu::{Cpu, Processor};
use crate::prelude::*;
use crate::rules::{GameKind, Side};

/// A value that comes back to the one for both seats follows that one again.
pub fn settings(side: Side, game: GameKind, view: &View) -> [Setting; 3] {
    let (texts, chosen, index) = (view.texts, &view.preferences.settings, side.index());
    let (labels, as_above) = (&texts.settings, || texts.options.as_above.to_owned());
    let (shared_strength, strength) = (view.strength(game), view.strength_of(side, game));
    let (shared_cpu, own_cpu) = (chosen.cpu, chosen.own_cpus[index]);
    let cpu = own_cpu.unwrap_or(shared_cpu);
    let own = move |cpu: Processor| (cpu != shared_cpu).then_some(cpu);

    let strength_text = chosen.own_strengths[index].map_or_else(as_above, |own| texts.strength(own));
    let cpu_text = own_cpu.map_or_else(as_above, |own| texts.cpu(own));
    let speed_text = match own_cpu.map(Processor::speed) {
        None => as_above(),
        Some(speed) => speed.map_or("-".to_owned(), |speed| format!("{speed} MHz")),
    };
    [
        Setting::new(&labels.own_strength[index], strength_text, move |draft, upwards| {
            let next = next_rung(strength, upwards, game);
            draft.settings.strength = shared_strength;
            draft.settings.is_adaptive = false;
            draft.settings.own_strengths[index] = (next != shared_strength).then_some(next);
        }),
        Setting::new(&labels.own_cpu[index], cpu_text, move |draft, forwards| {
            let mut next = cpu.cpu();
            turn(&mut next, Cpu::ALL, forwards);
            draft.settings.own_cpus[index] = own(next.into());
        }),
        Setting::new(&labels.own_speed[index], speed_text, move |draft, upwards| {
            let speed = cpu.speed().map(|speed| speed.next(upwards));
            draft.settings.own_cpus[index] = Processor::new(cpu.cpu(), speed).ok().and_then(own);
        }),
    ]
    .map(Setting::waiting)
}

/// The skills and the levels make one ladder, which has two ends.
pub fn next_rung(present: Strength, upwards: bool, game: GameKind) -> Strength {
    let mut ladder: Vec<Strength> =
        Skill::all().map(Strength::Skill).chain(Level::ALL.map(Strength::Level)).collect();
    ladder.sort_by_key(|strength| strength.rating(game));
    let rung = ladder.iter().position(|&each| each == present).unwrap_or(0);
    ladder[if upwards { (rung + 1).min(ladder.len() - 1) } else { rung.saturating_sub(1) }]
}
