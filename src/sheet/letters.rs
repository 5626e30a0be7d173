//! People's names, as they are shown on a plain screen and as they are searched for.

use crate::prelude::*;

/// Runs of Unicode's Latin letters, each from its first, without their accents.
const BARE_LETTERS: [(char, &str); 7] = [
    ('À', "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"),
    ('Ā', "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"),
    ('ŀ', "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"),
    ('Ơ', "Oo"),
    ('Ư', "Uu"),
    ('Ș', "SsTt"),
    ('Ạ', "AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy"),
];

/// The plain letters that stand for a character beyond ASCII.
pub fn nearest(character: char) -> Option<&'static str> {
    let bare = |&(first, letters): &(char, &'static str)| {
        let index = (character as usize).checked_sub(first as usize)?;
        letters.get(index..=index)
    };
    Some(match character {
        'Œ' => "OE",
        'œ' => "oe",
        'Ĳ' => "IJ",
        'ĳ' => "ij",
        'Þ' => "Th",
        'þ' => "th",
        '…' => "...",
        '‘' | '’' | '‚' | '′' | '´' | 'ʼ' => "'",
        '“' | '”' | '„' | '″' => "\"",
        '‐'..='―' | '−' => "-",
        '\u{2000}'..='\u{200a}' | '\u{202f}' => " ",
        // An accent that is written after its letter.
        '\u{300}'..='\u{36f}' => "",
        _ => BARE_LETTERS.iter().find_map(bare)?,
    })
}

/// Puts in `folded` what `text` is without its capitals and its accents.
pub fn fold(text: &str, folded: &mut String) {
    folded.clear();
    if text.is_ascii() {
        folded.push_str(text);
    } else {
        for character in text.chars() {
            match nearest(character) {
                Some(plain) => folded.push_str(plain),
                None => folded.extend(character.to_lowercase()),
            }
        }
    }
    folded.make_ascii_lowercase();
}
