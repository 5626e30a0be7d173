//! Text measured, wrapped, and reduced to what the screen can show.

use crate::pc::vga::cp437;
use crate::prelude::*;
use crate::sheet::nearest;

/// In a paragraph, this switches the emphasis on or off.
pub const EMPHASIS: char = '^';

#[cfg_attr(for_size, optimize(speed))]
pub fn width_of(text: &str) -> i32 {
    text.chars().count() as i32
}

/// Text from a user or a file, cut to `width`, with the nearest letter for each that the screen lacks.
pub fn fitted(text: &str, width: i32) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            EMPHASIS => shown.push('?'),
            _ if cp437::encode(character).is_some() => shown.push(character),
            _ => shown.push_str(nearest(character).unwrap_or("?")),
        }
    }
    if width_of(&shown) <= width {
        return shown;
    }
    let room = width.max(0) as usize;
    shown.chars().take(room.saturating_sub(1)).chain(['~']).take(room).collect()
}

/// The lines of a paragraph. French sets a space before some punctuation, which must not start a line.
pub fn wrap(text: &str, width: i32) -> Vec<String> {
    let visible = |text: &str| text.chars().filter(|&each| each != EMPHASIS).count() as i32;
    let glued = [':', ';', '!', '?']
        .iter()
        .fold(text.to_owned(), |text, mark| text.replace(&format!(" {mark}"), &format!("\u{a0}{mark}")));
    let mut lines = Vec::new();
    for block in glued.split('\n') {
        let mut line = String::new();
        for word in block.split(' ') {
            if !line.is_empty() && visible(&line) + visible(word) > width {
                lines.push(core::mem::take(&mut line));
            }
            for letter in word.chars() {
                // Only a user's text has a word that is longer than a line.
                if letter != EMPHASIS && line.len() as i32 >= width && visible(&line) >= width {
                    lines.push(core::mem::take(&mut line));
                }
                line.push(letter);
            }
            line.push(' ');
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim_end().replace('\u{a0}', " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_the_screen_lacks_is_shown_as_its_nearest() {
        for (name, shown) in [
            ("Zoé Müller", "Zoé Müller"),
            ("Łukasz Żółć", "Lukasz Zólc"),
            ("Erdős, Søren, Ștefan", "Erdos, Soren, Stefan"),
            ("Ève “Cœur” d’Île", "Eve \"Coeur\" d'Ile"),
            ("Nguyễn Dvořák", "Nguyen Dvorák"),
            ("Zoe\u{301}", "Zoe"),
            ("李\u{1b}^", "???"),
        ] {
            assert_eq!(fitted(name, 30), shown);
        }
    }

    #[test]
    fn a_text_is_cut_after_its_letters_are_replaced() {
        assert_eq!([5, 4, 1, 0].map(|width| fitted("cœur", width)), ["coeur", "coe~", "~", ""]);
    }
}
