//! The signals that end a program, caught so that it can save its game and tidy up first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Raised by a signal.
#[derive(Default)]
pub struct Flag(Arc<AtomicBool>);

impl Flag {
    /// Whether a signal has come since the last call.
    pub fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }

    /// Should a signal not be caught, it does what it usually does.
    #[cfg(unix)]
    pub fn raised_by(signals: &[libc::c_int]) -> Flag {
        let flag = Flag::default();
        for &signal in signals.iter().filter(|&&signal| !is_ignored(signal)) {
            let _ = signal_hook::flag::register(signal, Arc::clone(&flag.0));
        }
        flag
    }

    #[cfg(unix)]
    pub fn to_leave() -> Flag {
        Flag::raised_by(&[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT])
    }

    #[cfg(not(unix))]
    pub fn to_leave() -> Flag {
        let flag = Flag::default();
        let raised = Arc::clone(&flag.0);
        let _ = ctrlc::set_handler(move || raised.store(true, Ordering::Relaxed));
        flag
    }
}

/// As `nohup` has it for the hang-up.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: the action is plain data, and with no new one given the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
