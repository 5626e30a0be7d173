//! An outside program's standard error. It is read as it comes, so that it never blocks, and its end is kept.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::oversight::{EngineEvent, Oversight};
use super::plain::{plain, shortened};

/// Enough for six frames of a Python traceback.
const LINES_KEPT: usize = 20;
const BYTES_KEPT_OF_A_LINE: usize = 300;
/// A longer line is taken as several.
const MAX_LINE_BYTES: usize = 64 << 10;
/// Only a flood has more, and it would fill the disk that a log is on.
const MAX_MIB_TOLD: usize = 16;
/// The pipe closes with the program's group, unless a process that has left the group holds it.
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

pub struct StderrReader {
    tail: SharedTail,
    /// Nothing is sent on it. It disconnects at the end of the pipe.
    is_reading: Receiver<()>,
}

impl StderrReader {
    pub fn start(mut pipe: impl Read + Send + 'static, oversight: Oversight) -> StderrReader {
        let tail = SharedTail(Arc::new(Mutex::new(Some(Tail { oversight, ..Tail::default() }))));
        let (while_reading, is_reading) = mpsc::channel();
        let mut writer = tail.clone();
        thread::spawn(move || {
            let _ = io::copy(&mut pipe, &mut writer);
            drop(while_reading);
        });
        StderrReader { tail, is_reading }
    }

    /// The last lines of a program that has ended. They are given once.
    pub fn finish(&self) -> Vec<String> {
        let _ = self.is_reading.recv_timeout(TIME_TO_CLOSE);
        let Some(mut tail) = self.tail.0.lock().ok().and_then(|mut tail| tail.take()) else {
            return Vec::new();
        };
        if !tail.open_line.is_empty() {
            tail.end_line();
        }
        tail.lines.into()
    }
}

/// Once the tail is taken, a write fails, which ends the thread that reads.
#[derive(Clone)]
struct SharedTail(Arc<Mutex<Option<Tail>>>);

impl Write for SharedTail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut tail = self.0.lock().map_err(|_| io::ErrorKind::BrokenPipe)?;
        tail.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Default)]
struct Tail {
    lines: VecDeque<String>,
    open_line: Vec<u8>,
    oversight: Oversight,
    bytes_told: usize,
}

impl Tail {
    fn add(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.open_line.extend(piece);
            if piece.ends_with(b"\n") || self.open_line.len() >= MAX_LINE_BYTES {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let line = plain(&String::from_utf8_lossy(&self.open_line));
        self.open_line.clear();
        self.tell(&line);
        if line.trim().is_empty() {
            return;
        }
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(shortened(&line, BYTES_KEPT_OF_A_LINE));
    }

    fn tell(&mut self, line: &str) {
        // A log puts about this much before each line, so that even empty ones count.
        const BYTES_OF_A_HEADING: usize = 50;
        if self.bytes_told > MAX_MIB_TOLD << 20 {
            return;
        }
        self.oversight.tell(EngineEvent::Stderr(line));
        self.bytes_told += BYTES_OF_A_HEADING + line.len();
        if self.bytes_told > MAX_MIB_TOLD << 20 {
            let excuse = format!("(after {MAX_MIB_TOLD} MiB, the rest is left out)");
            self.oversight.tell(EngineEvent::Stderr(&excuse));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_takes_little_memory_and_its_end_is_kept() {
        for flood in ["x", "x\n"] {
            let mut tail = Tail::default();
            for _ in 0..100 {
                tail.add(flood.repeat(4_096).as_bytes());
                assert!(
                    tail.open_line.len() < 100_000
                        && tail.lines.iter().map(String::len).sum::<usize>() < 7_000
                );
            }
            tail.add(b"the end\n\n");
            assert!(tail.lines.back().unwrap().ends_with("the end"));
        }
    }

    #[test]
    fn a_listener_is_told_where_a_flood_is_cut_short() {
        let (tell, told) = mpsc::channel();
        let listener = move |event: EngineEvent| tell.send(format!("{event:?}")).unwrap();
        let oversight = Oversight { listener: Some(Arc::new(listener)), timeout: None };
        let mut tail = Tail { oversight, ..Tail::default() };
        let line = format!("{}\n", "x".repeat(1 << 20));
        for _ in 0..18 {
            tail.add(line.as_bytes());
        }
        let told: Vec<String> = told.try_iter().collect();
        assert_eq!(told.len(), 17);
        assert!(told[16].contains("the rest is left out"));
    }
}
