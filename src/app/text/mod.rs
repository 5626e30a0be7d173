//! All that the player reads. Each language fills the same structure, so a missing text cannot compile.
//!
//! `{}` takes a value, in order. In a paragraph, what stands between two `^` is emphasised.

mod database;
mod en;
mod faults;
mod fr;
mod records;
mod shape;

use core::fmt::Display;

pub use shape::*;

use crate::engine::Strength;
use crate::pc::cpu::Processor;
use crate::prelude::*;
use crate::rules::{NamedStart, Outcome};
use crate::store::settings::Language;

impl Texts {
    pub fn of(language: Language) -> &'static Texts {
        match language {
            Language::French => &fr::TEXTS,
            Language::English => &en::TEXTS,
        }
    }

    pub fn strength(&self, strength: Strength) -> String {
        match strength {
            Strength::Level(level) => self.menu.levels[level as usize].to_owned(),
            Strength::Skill(skill) => fill(self.learning.skill, &[&skill]),
        }
    }

    /// The strength of the next opponent, which may be matched to the player's rating.
    pub fn opponent(&self, strength: Strength, is_matched: bool) -> String {
        let name = self.strength(strength);
        if is_matched { fill(self.learning.matched, &[&name]) } else { name }
    }

    pub fn cpu(&self, processor: Processor) -> String {
        let badge = processor.cpu().badge().unwrap_or(self.menu.host_cpu);
        let chip = badge.split(' ').next().unwrap_or_default();
        processor.unusual_speed().map_or_else(|| badge.to_owned(), |speed| format!("{chip} {speed} MHz"))
    }

    /// The same in few letters: it names only an unusual clock speed.
    pub fn chip(&self, processor: Processor) -> String {
        match processor.cpu().badge().and_then(|badge| badge.split_once(' ')) {
            Some((chip, _)) if processor.unusual_speed().is_none() => chip.to_owned(),
            _ => self.cpu(processor),
        }
    }

    pub fn layout(&self, layout: NamedStart) -> &'static str {
        (self.layout_name)(layout)
    }

    pub fn verdict(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(side) => fill(self.ending.wins, &[&self.play.sides[side.index()]]),
            Outcome::Draw => self.ending.drawn.to_owned(),
        }
    }
}

/// `template` with each `{}` replaced by the next of `values`.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter().map(ToString::to_string);
    let mut parts = template.split("{}");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + &values.next().unwrap_or_default() + part)
}

#[cfg(test)]
mod tests {
    use crate::pc::vga::cp437;

    #[test]
    fn every_text_can_be_shown_in_code_page_437() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/text");
        for file in ["fr", "en"].iter().flat_map(|language| folder.join(language).read_dir().unwrap()) {
            let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let missing: String =
                source.chars().filter(|&each| !each.is_ascii() && cp437::encode(each).is_none()).collect();
            assert_eq!(missing, "");
        }
    }
}
