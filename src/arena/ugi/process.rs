//! An outside program, held so that it can neither block us nor outlive us.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::lines::{TooLong, lines};
use crate::arena::pace::POLL;
use crate::engine::Control;

/// More than this before one answer is a flood.
const MAX_BYTES_AN_ANSWER: usize = 8 << 20;
const MAX_LINES_AN_ANSWER: usize = 100_000;
const LINES_READ_AHEAD: usize = 32;
const TIME_TO_QUIT: Duration = Duration::from_millis(200);

/// Why an engine gave no legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineFault {
    #[error("could not be started: {0}")]
    NotStarted(String),
    #[error("crashed or exited before {0}")]
    Crashed(&'static str),
    #[error("hung: no {0} within {1:?}")]
    Hung(&'static str, Duration),
    #[error("flooded its output")]
    Flooded,
    #[error("played the illegal move {0:?}: {1}")]
    Illegal(String, crate::rules::MoveError),
    #[error("ran out of time")]
    OutOfTime,
    /// No fault of the engine's: the match was told to stop.
    #[error("was interrupted")]
    Interrupted,
}

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Result<String, TooLong>>,
}

impl Process {
    /// Starts `words`, a program and its arguments. On Linux it dies with the calling thread.
    pub fn spawn(words: &[String]) -> io::Result<Process> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        tether(&mut command);
        let mut child = command.spawn()?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        // Each pipe has a thread, since a program that stops reading would block a plain write for good.
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (read, output) = mpsc::sync_channel(LINES_READ_AHEAD);
        thread::spawn(move || lines(stdout).try_for_each(|line| read.send(line)));
        Ok(Process { child, input, output })
    }

    /// A program that has gone is noticed by the next [`Process::read_until`].
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Shows each line to `overhear` until one begins with `keyword`, and returns the rest of that one.
    pub fn read_until(
        &self,
        keyword: &'static str,
        patience: Duration,
        control: &Control,
        mut overhear: impl FnMut(&str),
    ) -> Result<String, EngineFault> {
        let deadline = Instant::now() + patience;
        let (mut bytes, mut count) = (0, 0);
        while !control.is_stopped() {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(left.min(POLL)) {
                Ok(Ok(line)) if line.split_whitespace().next() == Some(keyword) => {
                    return Ok(line.trim_start()[keyword.len()..].trim().to_owned());
                }
                Ok(Ok(line)) if bytes < MAX_BYTES_AN_ANSWER && count < MAX_LINES_AN_ANSWER => {
                    (bytes, count) = (bytes + line.len(), count + 1);
                    overhear(&line);
                }
                Ok(_) => return Err(EngineFault::Flooded),
                Err(RecvTimeoutError::Disconnected) => return Err(EngineFault::Crashed(keyword)),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if Instant::now() > deadline {
                return Err(EngineFault::Hung(keyword, patience));
            }
        }
        Err(EngineFault::Interrupted)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        // The end of its output tells that it has quit. Reaping it first would free its group's number.
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline
            && self.output.recv_timeout(POLL) != Err(RecvTimeoutError::Disconnected)
        {}
        #[cfg(unix)]
        // SAFETY: a plain system call, on a group that is ours for as long as its leader is not reaped.
        unsafe {
            libc::killpg(self.child.id().cast_signed(), libc::SIGKILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Gives the program a process group of its own: Ctrl-C then reaches only us, and we can end all it starts.
#[cfg(unix)]
fn tether(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    command.process_group(0);
    #[cfg(target_os = "linux")]
    // SAFETY: `prctl` takes no lock and allocates nothing, so it may run between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            Ok(())
        });
    }
}

#[cfg(windows)]
fn tether(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
}
