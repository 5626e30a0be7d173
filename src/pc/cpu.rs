//! The processor: how long a search would have taken on it.
//!
//! Work is counted in positions of the 1994 program, of which a 486SX at 25 MHz saw 470 a second.

use core::time::Duration;

const POSITIONS_A_SECOND_ON_486SX: u128 = 470;
/// Speeds are DOSBox-X's presets, in its "cycles".
const CYCLES_OF_486SX: u128 = 9_100;
const NANOS_A_SECOND: u128 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cpu {
    I8088,
    I286,
    I386Dx33,
    #[default]
    I486Sx25,
    I486Dx66,
    Pentium100,
    /// The real machine: nothing is emulated and nothing waits.
    Host,
}

impl Cpu {
    /// Slowest first.
    pub const ALL: [Cpu; 7] =
        [Cpu::I8088, Cpu::I286, Cpu::I386Dx33, Cpu::I486Sx25, Cpu::I486Dx66, Cpu::Pentium100, Cpu::Host];

    /// Its name on the command line and in the settings.
    pub const fn name(self) -> &'static str {
        ["8088", "286", "386dx33", "486sx25", "486dx2-66", "pentium100", "host"][self as usize]
    }

    pub fn named(name: &str) -> Option<Cpu> {
        Cpu::ALL.into_iter().find(|cpu| cpu.name().eq_ignore_ascii_case(name))
    }

    /// What its case said. The host has no badge.
    pub fn badge(self) -> Option<&'static str> {
        let badges =
            ["8088 4.77 MHz", "286 12 MHz", "386DX 33 MHz", "486SX 25 MHz", "486DX2 66 MHz", "Pentium 100"];
        badges.get(self as usize).copied()
    }

    fn cycles(self) -> Option<u128> {
        [240, 1_510, 6_075, CYCLES_OF_486SX, 23_880, 53_430].get(self as usize).copied()
    }

    /// How long `work` positions take: no time at all on the host.
    pub fn time_for(self, work: u64) -> Duration {
        self.cycles().map_or(Duration::ZERO, |cycles| {
            let nanos =
                u128::from(work) * NANOS_A_SECOND * CYCLES_OF_486SX / (POSITIONS_A_SECOND_ON_486SX * cycles);
            Duration::from_nanos(u64::try_from(nanos).unwrap_or(u64::MAX))
        })
    }

    /// The positions that fit in `time`, at least one. On the host, time is no budget of positions.
    pub fn work_in(self, time: Duration) -> Option<u64> {
        let work = time.as_nanos() * POSITIONS_A_SECOND_ON_486SX * self.cycles()?
            / (CYCLES_OF_486SX * NANOS_A_SECOND);
        Some(u64::try_from(work).unwrap_or(u64::MAX).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_486sx_takes_the_manuals_seven_seconds_and_seven_minutes() {
        assert_eq!(Cpu::I486Sx25.time_for(3_290), Duration::from_secs(7));
        assert_eq!(Cpu::I486Sx25.work_in(Duration::from_secs(420)), Some(197_400));
    }

    #[test]
    fn other_processors_scale_by_their_cycles_and_the_host_never_waits() {
        assert_eq!(Cpu::I8088.work_in(Duration::from_secs(7)), Some(3_290 * 240 / 9_100));
        assert_eq!(Cpu::Pentium100.work_in(Duration::from_secs(7)), Some(3_290 * 53_430 / 9_100));
        assert_eq!(Cpu::Host.time_for(u64::MAX), Duration::ZERO);
    }
}
