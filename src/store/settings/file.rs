//! `settings.ini`: lines of `name = value`. A change rewrites its own line, and leaves the others as they are.

use super::Settings;
use super::values::QUOTES;
use crate::prelude::*;
use crate::store::text_file;

const FORMAT: u32 = 1;

/// A line whose name is not known, or whose value does not suit it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

pub struct SettingsFile {
    lines: Vec<String>,
    line_end: &'static str,
}

impl Default for SettingsFile {
    fn default() -> Self {
        let entries =
            Settings::default().entries().into_iter().map(|(name, value)| format!("{name} = {value}"));
        SettingsFile {
            lines: [format!("version = {FORMAT}")].into_iter().chain(entries).collect(),
            line_end: "\n",
        }
    }
}

impl SettingsFile {
    pub fn decode(bytes: &[u8]) -> SettingsFile {
        let text = text_file::decode(bytes);
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        SettingsFile { lines: text.lines().map(str::to_owned).collect(), line_end }
    }

    pub fn text(&self) -> String {
        self.lines.join(self.line_end) + self.line_end
    }

    /// What the file leaves out keeps its default.
    pub fn read(&self) -> (Settings, Vec<BadLine>) {
        let (mut settings, mut bad_lines) = (Settings::default(), Vec::new());
        for (line, number) in self.lines.iter().zip(1..) {
            let (content, _) = split_comment(line);
            // DOS's editors may end a file with Ctrl-Z.
            if content.trim_matches(|c: char| c.is_whitespace() || c == '\x1A').is_empty() {
                continue;
            }
            if name_and_value(content).and_then(|(name, value)| set(&mut settings, &name, &value)).is_none() {
                bad_lines.push(BadLine { number, text: line.trim().to_owned() });
            }
        }
        (settings, bad_lines)
    }

    /// Takes over what differs between `before` and `after`, and nothing else.
    pub fn adopt_changes(&mut self, before: &Settings, after: &Settings) {
        for ((name, new), (_, old)) in after.entries().into_iter().zip(before.entries()) {
            if new != old {
                self.put(&name, &new);
            }
        }
    }

    /// Of several lines with one name, the last counts.
    fn put(&mut self, name: &str, value: &str) {
        let has_name =
            |line: &&mut String| name_and_value(split_comment(line).0).is_some_and(|found| found.0 == name);
        match self.lines.iter_mut().rfind(has_name) {
            Some(line) => *line = format!("{name} = {value} {}", split_comment(line).1).trim_end().to_owned(),
            None => self.lines.push(format!("{name} = {value}")),
        }
    }
}

impl Settings {
    /// These, with what differs between `before` and `after`.
    pub fn with_changes(&self, before: &Settings, after: &Settings) -> Settings {
        let mut file = SettingsFile::default();
        file.adopt_changes(&Settings::default(), self);
        file.adopt_changes(before, after);
        file.read().0
    }
}

/// A comment starts at a `#` or a `;` that is not between quotes.
fn split_comment(line: &str) -> (&str, &str) {
    let mut is_quoted = false;
    let start = line.find(|c: char| {
        is_quoted ^= QUOTES.contains(&c);
        !is_quoted && matches!(c, '#' | ';')
    });
    line.split_at(start.unwrap_or(line.len()))
}

/// Within quotes, a doubled quote is a quote.
fn name_and_value(content: &str) -> Option<(String, String)> {
    let (name, value) = content.split_once(['=', ':'])?;
    let value = value.trim();
    let unquoted = value.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(value);
    Some((name.trim().to_lowercase(), unquoted.replace("\"\"", "\"")))
}

fn set(settings: &mut Settings, name: &str, value: &str) -> Option<()> {
    match name {
        "version" => value.parse::<u32>().ok().map(drop),
        _ => settings.set(name, value),
    }
}

#[cfg(test)]
mod tests {
    use core::time::Duration;

    use super::*;
    use crate::engine::{Level, Strength};
    use crate::pc::cpu::Cpu;
    use crate::rules::{GameKind, NamedStart, Side};
    use crate::sheet::Player;
    use crate::store::settings::{Handicap, Language, name_of};

    const FORMAT_1: &str = include_str!("../../../tests/data/settings-1.ini");

    fn sample() -> Settings {
        let (cpu, strength) = (Cpu::I386Dx33.into(), Strength::Level(Level::Expert));
        let mut settings = Settings {
            cpu,
            strength,
            language: Language::English,
            sound: false,
            crt: true,
            ..Settings::default()
        };
        settings.of_mut(GameKind::Abalone).layout = NamedStart::named("belgian-daisy");
        settings.of_mut(GameKind::Abalone).win = 6;
        settings.of_mut(GameKind::Yinsh).win = 1;
        settings
    }

    fn read(bytes: impl AsRef<[u8]>) -> (Settings, Vec<BadLine>) {
        SettingsFile::decode(bytes.as_ref()).read()
    }

    fn written(settings: &Settings) -> String {
        let mut file = SettingsFile::default();
        file.adopt_changes(&Settings::default(), settings);
        file.text()
    }

    #[test]
    fn format_1_opens_whole_and_each_of_its_lines_is_still_written() {
        assert_eq!(read(FORMAT_1), (sample(), Vec::new()));
        let written = written(&sample());
        assert!(FORMAT_1.lines().all(|old| written.lines().any(|line| line == old)), "{written}");
    }

    #[test]
    fn the_manual_names_each_setting_of_the_file() {
        for (name, _) in Settings::default().entries() {
            assert!(include_str!("../../../docs/formats.md").contains(&format!("`{name}`")), "{name}");
        }
    }

    #[test]
    fn settings_edited_in_notepad_read_like_clean_ones() {
        let typed = format!("\u{feff}# mine\n\n{}", FORMAT_1.to_uppercase().replace(" = ", "\t="))
            .replace('\n', " \r\n");
        let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(utf16), (sample(), Vec::new()));
    }

    #[test]
    fn a_bad_line_is_named_and_a_change_keeps_every_other_line_and_comment() {
        let mut file =
            SettingsFile::decode(b"# mine\r\nvolume = 3\r\nLANG = en ; for Bob\r\nmarbles = 7\r\n");
        let (before, bad_lines) = file.read();
        let bad: Vec<_> = bad_lines.iter().map(|line| (line.number, line.text.as_str())).collect();
        assert_eq!((before.language, bad), (Language::English, vec![(2, "volume = 3"), (4, "marbles = 7")]));
        file.adopt_changes(&before, &Settings { language: Language::French, crt: true, ..before });
        assert_eq!(file.text(), "# mine\r\nvolume = 3\r\nlang = fr ; for Bob\r\nmarbles = 7\r\ncrt = on\r\n");
    }

    #[test]
    fn the_table_is_kept_and_a_name_stays_text() {
        let mut settings = Settings {
            names: [name_of("\"Bo\" #1; x=Ł"), name_of("Zoé\nlang = en")],
            players: [Player::Computer, Player::Human],
            clock: Duration::from_secs(900),
            increment: Duration::from_millis(2_500),
            ..Settings::default()
        };
        settings.of_mut(GameKind::Yinsh).handicap = Some(Handicap { receiver: Side::White, points: 2 });
        assert_eq!(read(written(&settings)), (settings, Vec::new()));
    }

    #[test]
    fn whatever_is_read_from_mangled_settings_can_be_kept() {
        for (settings, _) in crate::fuzz::mutations(FORMAT_1.as_bytes()).map(read) {
            assert_eq!(read(written(&settings)), (settings, Vec::new()));
        }
    }
}
