//! Reading lines from a peer that may send anything.

use std::io::{BufRead, BufReader, Read};

/// Ten times the `position` line of the longest game allowed.
pub const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// The lines of `input`, until it ends or fails. The rest of a line that is too long is dropped.
pub fn lines(input: impl Read) -> impl Iterator<Item = Result<String, TooLong>> {
    let mut input = BufReader::new(input);
    let mut in_long_line = false;
    std::iter::from_fn(move || {
        if in_long_line {
            input.skip_until(b'\n').ok()?;
        }
        let mut line = Vec::new();
        input
            .by_ref()
            .take(MAX_LINE_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&read| read > 0)?;
        in_long_line = line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n");
        Some(if in_long_line { Err(TooLong) } else { Ok(String::from_utf8_lossy(&line).into_owned()) })
    })
}
