//! The processor: how long a search would have taken on it.
//!
//! Work is counted in positions of the 1994 program, of which a 486SX at 25 MHz saw 470 a second.

use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;
use core::time::Duration;

use thiserror::Error;

use super::decimal;

const POSITIONS_A_SECOND_ON_486SX: u128 = 470;
/// Speeds are DOSBox-X's presets, in its "cycles".
const CYCLES_OF_486SX: u128 = 9_100;
const NANOS_A_SECOND: u128 = 1_000_000_000;
const KILOHERTZ: RangeInclusive<u64> = 100..=10_000_000;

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

    /// The clock speed that it was sold at.
    fn usual_speed(self) -> Option<ClockSpeed> {
        let kilohertz = *[4_770, 12_000, 33_000, 25_000, 66_000, 100_000].get(self as usize)?;
        Some(ClockSpeed { kilohertz })
    }

    /// Its preset, at the usual clock speed.
    fn cycles(self) -> Option<u128> {
        [240, 1_510, 6_075, CYCLES_OF_486SX, 23_880, 53_430].get(self as usize).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SpeedError {
    #[error("give a clock speed in MHz, from 0.1 to 10000, such as 40 or 4.77")]
    Malformed,
    #[error("the host has no clock speed to set: name a processor of the period")]
    OfTheHost,
}

/// It is read and written in megahertz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClockSpeed {
    kilohertz: u32,
}

impl ClockSpeed {
    /// The next that a PC was sold at: above this one, or else below it. At either end it stays.
    pub fn next(self, upwards: bool) -> ClockSpeed {
        let megahertz = [6, 8, 10, 12, 16, 20, 25, 33, 40, 50, 66, 75, 100, 133, 166, 200];
        let all = [4_770].into_iter().chain(megahertz.map(|speed| speed * 1_000));
        let mut all = all.map(|kilohertz| ClockSpeed { kilohertz });
        if upwards { all.find(|&each| each > self) } else { all.rfind(|&each| each < self) }.unwrap_or(self)
    }
}

impl FromStr for ClockSpeed {
    type Err = SpeedError;

    fn from_str(text: &str) -> Result<ClockSpeed, SpeedError> {
        let text = text.trim().to_ascii_lowercase();
        match decimal::parse(text.strip_suffix("mhz").unwrap_or(&text), 1_000) {
            Some(kilohertz) if KILOHERTZ.contains(&kilohertz) => {
                Ok(ClockSpeed { kilohertz: kilohertz as u32 })
            }
            _ => Err(SpeedError::Malformed),
        }
    }
}

impl fmt::Display for ClockSpeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&decimal::thousandths(self.kilohertz.into()))
    }
}

/// A [`Cpu`] at some clock speed. Its memory is taken to keep up, so twice the speed halves every time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Processor {
    cpu: Cpu,
    unusual_speed: Option<ClockSpeed>,
}

impl From<Cpu> for Processor {
    fn from(cpu: Cpu) -> Processor {
        Processor { cpu, unusual_speed: None }
    }
}

impl Processor {
    pub const HOST: Processor = Processor { cpu: Cpu::Host, unusual_speed: None };

    /// With no `speed`, it runs at the one that it was sold at.
    pub fn new(cpu: Cpu, speed: Option<ClockSpeed>) -> Result<Processor, SpeedError> {
        if cpu == Cpu::Host && speed.is_some() {
            return Err(SpeedError::OfTheHost);
        }
        Ok(Processor { cpu, unusual_speed: speed.filter(|_| speed != cpu.usual_speed()) })
    }

    pub fn cpu(self) -> Cpu {
        self.cpu
    }

    /// Its clock speed, unless that is the one that it was sold at.
    pub fn unusual_speed(self) -> Option<ClockSpeed> {
        self.unusual_speed
    }

    /// The host has none.
    pub fn speed(self) -> Option<ClockSpeed> {
        self.unusual_speed.or(self.cpu.usual_speed())
    }

    /// How long `work` positions take: no time at all on the host.
    pub fn time_for(self, work: u64) -> Duration {
        let Some((positions, nanos)) = self.rate() else { return Duration::ZERO };
        Duration::from_nanos(u64::try_from(u128::from(work) * nanos / positions).unwrap_or(u64::MAX))
    }

    /// What a match charges for a search of `work` positions that took the host `real` time, to the nearest
    /// millisecond. A search that gives no count of its work can only be timed on the host.
    pub fn time_spent(self, work: u64, real: Duration) -> Duration {
        let exact = if self == Processor::HOST || work == 0 { real } else { self.time_for(work) };
        Duration::from_millis((exact + Duration::from_micros(500)).as_millis() as u64)
    }

    /// The positions that fit in `time`, at least one. On the host, time is no budget of positions.
    pub fn work_in(self, time: Duration) -> Option<u64> {
        let (positions, nanos) = self.rate()?;
        let work = time.as_nanos().saturating_mul(positions) / nanos;
        Some(u64::try_from(work).unwrap_or(u64::MAX).max(1))
    }

    /// Its speed as an exact fraction: so many positions in so many nanoseconds.
    fn rate(self) -> Option<(u128, u128)> {
        let usual = self.cpu.usual_speed()?;
        let actual = self.unusual_speed.unwrap_or(usual);
        let positions = POSITIONS_A_SECOND_ON_486SX * self.cpu.cycles()? * u128::from(actual.kilohertz);
        let nanos = NANOS_A_SECOND * CYCLES_OF_486SX * u128::from(usual.kilohertz);
        Some((positions, nanos))
    }
}

/// It reads what [`Display`](fmt::Display) writes.
impl FromStr for Processor {
    type Err = SpeedError;

    fn from_str(text: &str) -> Result<Processor, SpeedError> {
        let text = text.to_ascii_lowercase();
        let (name, speed) =
            text.split_once(" at ").map_or((&*text, None), |(name, speed)| (name, Some(speed)));
        let cpu = Cpu::named(name.trim()).ok_or(SpeedError::Malformed)?;
        Processor::new(cpu, speed.map(str::parse).transpose()?)
    }
}

/// `386dx33`, or `386dx33 at 40 MHz`.
impl fmt::Display for Processor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cpu.name())?;
        self.unusual_speed.map_or(Ok(()), |speed| write!(f, " at {speed} MHz"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_486sx_takes_the_manuals_seven_seconds_and_seven_minutes() {
        assert_eq!(Processor::from(Cpu::I486Sx25).time_for(3_290), Duration::from_secs(7));
        assert_eq!(Processor::from(Cpu::I486Sx25).work_in(Duration::from_secs(420)), Some(197_400));
    }

    #[test]
    fn other_processors_scale_by_their_cycles_and_the_host_never_waits() {
        assert_eq!(Processor::from(Cpu::I8088).work_in(Duration::from_secs(7)), Some(3_290 * 240 / 9_100));
        assert_eq!(
            Processor::from(Cpu::Pentium100).work_in(Duration::from_secs(7)),
            Some(3_290 * 53_430 / 9_100)
        );
        assert_eq!(Processor::HOST.time_for(u64::MAX), Duration::ZERO);
    }

    fn at(cpu: Cpu, megahertz: &str) -> Result<Processor, SpeedError> {
        Processor::new(cpu, Some(megahertz.parse()?))
    }

    #[test]
    fn twice_the_clock_speed_halves_the_time() {
        let doubled = at(Cpu::I486Sx25, "50").unwrap();
        assert_eq!(doubled.time_for(3_290), Duration::from_millis(3_500));
        assert_eq!(doubled.work_in(Duration::from_secs(7)), Some(6_580));
        assert_eq!(at(Cpu::I8088, "9,54 MHz").unwrap().to_string(), "8088 at 9.54 MHz");
        assert_eq!(at(Cpu::I8088, "4.77"), Ok(Cpu::I8088.into()));
        assert_eq!(at(Cpu::Pentium100, "0.1").unwrap().time_for(u64::MAX), Duration::from_nanos(u64::MAX));
    }

    #[test]
    fn a_clock_speed_is_in_range_and_not_the_hosts() {
        for text in ["", "0", "-25", "10001", "fast", "1e2", "999999999999999999999999999999999999999999"] {
            assert_eq!(at(Cpu::I286, text), Err(SpeedError::Malformed), "{text}");
        }
        assert_eq!(at(Cpu::Host, "100"), Err(SpeedError::OfTheHost));
    }
}
