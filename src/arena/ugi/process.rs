//! An outside program, held so that it can neither block us nor outlive us.

use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::fault::EngineFault;
use super::lines::{TooLong, lines};
use super::oversight::{EngineEvent, Oversight};
use super::plain::plain;
use super::stderr::StderrReader;
use crate::arena::pace::POLL;
use crate::engine::Control;

/// More than this before one answer is a flood.
const MAX_BYTES_AN_ANSWER: usize = 8 << 20;
const MAX_LINES_AN_ANSWER: usize = 100_000;
const LINES_READ_AHEAD: usize = 32;
const TIME_TO_QUIT: Duration = Duration::from_millis(200);
/// A program may close its output first, and only then say why it fails.
const TIME_TO_FAIL: Duration = Duration::from_secs(1);

pub enum Heard {
    /// The rest of the line that was waited for.
    Answer(String),
    OtherLine(String),
    Nothing,
}

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Result<String, TooLong>>,
    stderr: StderrReader,
    oversight: Oversight,
    bytes_since_answer: usize,
    lines_since_answer: usize,
    is_reaped: bool,
}

impl Process {
    /// Starts `words`, a program and its arguments. On Linux it dies with the calling thread.
    pub fn spawn(words: &[String], oversight: &Oversight) -> io::Result<Process> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        tether(&mut command);
        let mut child = command.spawn()?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let stderr = StderrReader::start(child.stderr.take().expect("it is piped"), oversight.clone());
        // Each pipe has a thread, since a program that stops reading would block a plain write for good.
        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (read, output) = mpsc::sync_channel(LINES_READ_AHEAD);
        let overseer = oversight.clone();
        thread::spawn(move || {
            lines(stdout).try_for_each(|line| {
                let text = line.as_deref().unwrap_or("(a line that is too long)");
                overseer.tell(EngineEvent::Received(&plain(text)));
                read.send(line)
            })
        });
        Ok(Process {
            child,
            input,
            output,
            stderr,
            oversight: oversight.clone(),
            bytes_since_answer: 0,
            lines_since_answer: 0,
            is_reaped: false,
        })
    }

    /// A program that has gone is noticed by the next [`Process::listen_for`].
    pub fn send(&self, line: &str) {
        self.oversight.tell(EngineEvent::Sent(line));
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Waits a moment for a line. The answer is one that begins with `keyword`.
    pub fn listen_for(&mut self, keyword: &'static str, control: &Control) -> Result<Heard, EngineFault> {
        if control.is_stopped() {
            return Err(EngineFault::Interrupted);
        }
        let line = match self.output.recv_timeout(POLL) {
            // A child of its own may hold its output open. Its last lines may still be on their way.
            Err(RecvTimeoutError::Timeout) if self.failure().is_some() => {
                self.output.recv_timeout(TIME_TO_QUIT)
            }
            Err(RecvTimeoutError::Timeout) => return Ok(Heard::Nothing),
            received => received,
        };
        let line = line.map_err(|_| self.crash(keyword))?.map_err(|TooLong| EngineFault::Flooded)?;
        if line.split_whitespace().next() == Some(keyword) {
            self.bytes_since_answer = 0;
            self.lines_since_answer = 0;
            return Ok(Heard::Answer(line.trim_start()[keyword.len()..].trim().to_owned()));
        }
        if self.bytes_since_answer >= MAX_BYTES_AN_ANSWER || self.lines_since_answer >= MAX_LINES_AN_ANSWER {
            return Err(EngineFault::Flooded);
        }
        self.bytes_since_answer += line.len();
        self.lines_since_answer += 1;
        Ok(Heard::OtherLine(line))
    }

    /// Ends the program and its group, and returns the last lines of its standard error.
    pub fn end(&mut self) -> Vec<String> {
        if self.is_reaped {
            return Vec::new();
        }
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
        self.is_reaped = true;
        self.stderr.finish()
    }

    fn crash(&mut self, awaited: &'static str) -> EngineFault {
        let deadline = Instant::now() + TIME_TO_FAIL;
        while !self.is_reaped && exit_status(&mut self.child).is_none() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        EngineFault::Crashed(awaited, self.failure())
    }

    /// Success tells nothing, since a launcher ends with it while the engine goes on.
    fn failure(&mut self) -> Option<ExitStatus> {
        if self.is_reaped {
            return None;
        }
        exit_status(&mut self.child).filter(|status| !status.success())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// How the program has ended, if it has. Unlike `try_wait`, this leaves it unreaped.
#[cfg(unix)]
fn exit_status(child: &mut Child) -> Option<ExitStatus> {
    use std::os::unix::process::ExitStatusExt;

    // SAFETY: zeros are a valid `siginfo_t`, and `waitid` writes to nothing else.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        libc::waitid(libc::P_PID, child.id(), &raw mut info, libc::WEXITED | libc::WNOHANG | libc::WNOWAIT);
        // A wait status has an exit code in its second byte, or else a signal in its first.
        let shift = if info.si_code == libc::CLD_EXITED { 8 } else { 0 };
        (info.si_pid() != 0).then(|| ExitStatus::from_raw(info.si_status() << shift))
    }
}

#[cfg(windows)]
fn exit_status(child: &mut Child) -> Option<ExitStatus> {
    child.try_wait().ok()?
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
