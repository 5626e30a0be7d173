//! The terminal's modes: set for the game, and put back on every way out, a suspension included.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Print, ResetColor};
use crossterm::{cursor, execute, terminal};

#[cfg(unix)]
use crate::host::signals::Flag;

/// Clicks, every move of the mouse, those in SGR's form, and brackets around what is pasted.
const REPORTS_ON: &str = "\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h";
const REPORTS_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l";
/// The kitty protocol: every key as a sequence (1 and 8), with its place (4) and its text (16).
/// A terminal that lacks it ignores this.
const KITTY_KEYS_ON: &str = "\x1b[>29u";
const KITTY_KEYS_OFF: &str = "\x1b[<u";

static ARE_SET: AtomicBool = AtomicBool::new(false);

pub struct Modes {
    #[cfg(unix)]
    asked_to_stop: Flag,
    #[cfg(unix)]
    continued_or_resized: Flag,
    #[cfg(windows)]
    size: (u16, u16),
}

impl Modes {
    pub fn enter() -> io::Result<Modes> {
        let modes = Modes {
            #[cfg(unix)]
            asked_to_stop: Flag::raised_by(&[libc::SIGTSTP]),
            #[cfg(unix)]
            continued_or_resized: Flag::raised_by(&[libc::SIGCONT, libc::SIGWINCH]),
            #[cfg(windows)]
            size: terminal::size()?,
        };
        // A panic's message would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        set()?;
        Ok(modes)
    }
}

#[cfg(unix)]
impl Modes {
    /// Ctrl-Z. The terminal would stop the whole job, a script that has started us included.
    pub fn suspend(&mut self) {
        stop(0);
    }

    /// Returns whether the screen must be drawn anew.
    pub fn follow_signals(&mut self) -> io::Result<bool> {
        if self.asked_to_stop.take() {
            stop(std::process::id() as libc::pid_t);
        }
        let is_stale = self.continued_or_resized.take() || !ARE_SET.load(Ordering::Relaxed);
        if is_stale {
            // After a stop that cannot be caught, the shell has put its own modes in place of ours.
            terminal::disable_raw_mode()?;
            set()?;
        }
        Ok(is_stale)
    }
}

/// Stops that process, or with 0 our group, and returns once it is continued.
#[cfg(unix)]
fn stop(process: libc::pid_t) {
    restore();
    // SAFETY: an action is plain data, and the zeroed one is the default. Ours is put back as it was.
    unsafe {
        let mut ours: libc::sigaction = std::mem::zeroed();
        // Unlike SIGSTOP, this does nothing where no shell is there to continue us.
        libc::sigaction(libc::SIGTSTP, &std::mem::zeroed(), &mut ours);
        libc::kill(process, libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &ours, std::ptr::null_mut());
    }
}

#[cfg(windows)]
impl Modes {
    /// Windows has no jobs to suspend.
    pub fn suspend(&mut self) {}

    /// Returns whether the screen must be drawn anew.
    pub fn follow_signals(&mut self) -> io::Result<bool> {
        let size = terminal::size()?;
        Ok(std::mem::replace(&mut self.size, size) != size)
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

fn set() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    if ARE_SET.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    #[cfg(windows)]
    crate::host::console::send_sequences(true);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        Print(REPORTS_ON),
        Print(KITTY_KEYS_ON)
    )
}

/// It fails only on a terminal that is gone.
fn restore() {
    if !ARE_SET.swap(false, Ordering::Relaxed) {
        return;
    }
    let _ = execute!(
        io::stdout(),
        Print(KITTY_KEYS_OFF),
        Print(REPORTS_OFF),
        ResetColor,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    #[cfg(windows)]
    crate::host::console::send_sequences(false);
    let _ = terminal::disable_raw_mode();
}
