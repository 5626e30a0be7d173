//! Keeping to the speed of an emulated processor.

use std::thread;
use std::time::{Duration, Instant};

use crate::engine::Control;

/// How soon a wait notices that it was told to stop.
pub const POLL: Duration = Duration::from_millis(10);
/// Starting a search costs the host a moment, however few positions it then sees.
const START_UP: Duration = Duration::from_millis(50);

/// Sleeps until `deadline`, or until stopped.
pub fn wait_until(deadline: Instant, control: &Control) {
    while let Some(left) = deadline.checked_duration_since(Instant::now()).filter(|_| !control.is_stopped()) {
        thread::sleep(left.min(POLL));
    }
}

/// Whether the host took over 2% longer than the processor that it emulates would have.
pub fn host_is_too_slow(host: Duration, emulated: Duration) -> bool {
    !emulated.is_zero() && host > emulated + (emulated / 50).max(START_UP)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_too_slow_from_two_percent_behind() {
        let too_slow =
            |host, emulated| host_is_too_slow(Duration::from_millis(host), Duration::from_millis(emulated));
        assert!(!too_slow(7_100, 7_000));
        assert!(too_slow(7_200, 7_000));
        assert!(!too_slow(30, 1), "starting up is no slowness");
        assert!(!too_slow(7_000, 0), "the host cannot lag behind itself");
    }
}
