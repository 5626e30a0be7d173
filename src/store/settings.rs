//! What the options page keeps between runs, as lines of `name = value`.

use super::text_file;
use crate::engine::Level;
use crate::pc::cpu::Cpu;
use crate::prelude::*;
use crate::rules::abalone::Layout;
use crate::rules::{Abalone, Game, Yinsh};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    French,
    English,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::French, Language::English];

    pub const fn name(self) -> &'static str {
        ["fr", "en"][self as usize]
    }

    pub fn named(name: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|language| language.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub cpu: Cpu,
    pub level: Level,
    pub layout: Layout,
    /// The marbles that win Abalone.
    pub marbles: u8,
    /// The rings that win YINSH.
    pub rings: u8,
    pub language: Language,
    pub sound: bool,
    pub crt: bool,
}

impl Default for Settings {
    /// Those of 1994.
    fn default() -> Self {
        Settings {
            cpu: Cpu::default(),
            level: Level::default(),
            layout: Layout::STANDARD,
            marbles: Abalone::DEFAULT_WIN,
            rings: Yinsh::DEFAULT_WIN,
            language: Language::French,
            sound: true,
            crt: false,
        }
    }
}

impl Settings {
    /// The settings in a file, or `None` if it is damaged. What it leaves out keeps its default.
    pub(super) fn decode(bytes: &[u8]) -> Option<Settings> {
        let text = text_file::decode(bytes).to_lowercase();
        let lines =
            text.split(['\n', '\r']).map(|line| line.split(['#', ';']).next().unwrap_or_default().trim());
        let mut lines = lines.filter(|line| !line.is_empty()).peekable();
        lines.peek()?;
        let mut settings = Settings::default();
        for line in lines {
            let (name, value) = line.split_once(['=', ':'])?;
            settings.set(name.trim(), value.trim().trim_matches(['"', '“', '”']))?;
        }
        Some(settings)
    }

    pub(super) fn encode(&self) -> String {
        self.entries()
            .iter()
            .fold(format!("version = {VERSION}\n"), |text, (name, value)| format!("{text}{name} = {value}\n"))
    }

    /// Takes over what differs between `before` and `after`, and nothing else.
    pub(super) fn adopt_changes(&mut self, before: &Settings, after: &Settings) {
        for ((name, new), (_, old)) in after.entries().into_iter().zip(before.entries()) {
            if new != old {
                self.set(name, &new);
            }
        }
    }

    fn entries(&self) -> [(&'static str, String); 8] {
        let switch = |on: bool| if on { "on" } else { "off" }.to_owned();
        [
            ("cpu", self.cpu.name().to_owned()),
            ("level", self.level.name().to_owned()),
            ("layout", self.layout.name().to_owned()),
            ("marbles", self.marbles.to_string()),
            ("rings", self.rings.to_string()),
            ("lang", self.language.name().to_owned()),
            ("sound", switch(self.sound)),
            ("crt", switch(self.crt)),
        ]
    }

    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let count = |most: u8| value.parse().ok().filter(|count| (1..=most).contains(count));
        let switch = || match value {
            "on" | "true" | "yes" | "oui" | "1" => Some(true),
            "off" | "false" | "no" | "non" | "0" => Some(false),
            _ => None,
        };
        match name {
            "version" => _ = value.parse::<u32>().ok()?,
            "cpu" => self.cpu = Cpu::named(value)?,
            "level" => self.level = Level::named(value)?,
            "layout" => self.layout = Layout::named(value)?,
            "marbles" => self.marbles = count(Abalone::MAX_WIN)?,
            "rings" => self.rings = count(Yinsh::MAX_WIN)?,
            "lang" => self.language = Language::named(value)?,
            "sound" => self.sound = switch()?,
            "crt" => self.crt = switch()?,
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT_1: &str = include_str!("../../tests/data/settings-1.ini");

    fn sample() -> Settings {
        let layout = Layout::named("belgian-daisy").unwrap();
        let (cpu, level, language) = (Cpu::I386Dx33, Level::Expert, Language::English);
        Settings { cpu, level, layout, marbles: 6, rings: 1, language, sound: false, crt: true }
    }

    #[test]
    fn format_1_opens_whole_and_is_what_we_write() {
        assert_eq!(Settings::decode(FORMAT_1.as_bytes()), Some(sample()));
        assert_eq!(sample().encode(), FORMAT_1);
    }

    #[test]
    fn settings_edited_in_notepad_read_like_clean_ones() {
        let typed = format!("\u{feff}# mine\n\n{}", FORMAT_1.to_uppercase().replace(" = ", "\t="))
            .replace('\n', " \r\n");
        let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Settings::decode(&utf16), Some(sample()));
    }

    #[test]
    fn mangled_settings_are_refused_or_valid() {
        for text in ["", "marbles = 7", "level", "levle = hard"] {
            assert_eq!(Settings::decode(text.as_bytes()), None, "{text}");
        }
        for settings in
            crate::fuzz::mutations(FORMAT_1.as_bytes()).filter_map(|bytes| Settings::decode(&bytes))
        {
            assert_eq!(Settings::decode(settings.encode().as_bytes()), Some(settings));
        }
    }
}
