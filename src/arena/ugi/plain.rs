//! An outside engine's words, made fit for a terminal or a file.

use crate::sheet::steers;

/// A line without its end. It keeps its indentation, and whatever could steer a terminal is spelt out.
pub fn plain(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    for c in line.trim_end_matches(['\r', '\n']).chars() {
        match c {
            '\t' => text.push_str("    "),
            _ if !steers(c) => text.push(c),
            _ => text.extend(c.escape_default()),
        }
    }
    text
}

/// The two ends of a text that has more than `most_bytes`.
pub fn shortened(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(most_bytes / 2)];
    let end = &text[text.ceil_char_boundary(text.len() - most_bytes / 2)..];
    format!("{start}…{end}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_steer_a_terminal_is_spelt_out() {
        assert_eq!(plain("  é\t\x1b[2J\r\u{202e}\u{200f}\r\n"), r"  é    \u{1b}[2J\r\u{202e}\u{200f}");
    }

    #[test]
    fn a_long_text_loses_its_middle_and_no_half_of_a_letter() {
        assert_eq!(shortened("abcdef", 6), "abcdef");
        assert_eq!(shortened("abé-----éyz", 6), "ab…yz");
    }
}
