//! `settings.ini`: lines of `name = value`. A change rewrites its own line, and leaves the others as they are.

use core::time::Duration;

use super::{Handicap, Language, Pieces, Settings, name_of};
use crate::engine::Strength;
use crate::pc::cpu::Cpu;
use crate::pc::duration;
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::sheet::Player;
use crate::store::text_file;

const FORMAT: u32 = 1;
const HANDICAP_PREFIX: &str = "handicap_";
const QUOTES: [char; 3] = ['"', '“', '”'];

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
            entries(&Settings::default()).into_iter().map(|(name, value)| format!("{name} = {value}"));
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
        for ((name, new), (_, old)) in entries(after).into_iter().zip(entries(before)) {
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

fn entries(settings: &Settings) -> Vec<(String, String)> {
    let switch = |on: bool| if on { "on" } else { "off" }.to_owned();
    let quoted = |side: Side| format!("\"{}\"", settings.names[side.index()].replace(QUOTES, "\"\""));
    let player = |side: Side| settings.players[side.index()].name().to_owned();
    let time = |time: Duration| if time.is_zero() { switch(false) } else { duration::text(time) };
    let mut entries =
        vec![("cpu", settings.cpu.cpu().name().to_owned()), ("level", settings.strength.to_string())];
    for game in GameKind::ALL {
        entries.extend(settings.of(game).layout.map(|layout| ("layout", layout.name.to_owned())));
        entries.push((game.score_unit(), settings.of(game).win.to_string()));
    }
    entries.extend([
        ("lang", settings.language.name().to_owned()),
        ("sound", switch(settings.sound)),
        ("crt", switch(settings.crt)),
        ("pieces", settings.pieces.name().to_owned()),
        ("fullscreen", switch(settings.full_screen)),
        ("moves", switch(settings.shows_moves)),
        ("black_player", player(Side::Black)),
        ("white_player", player(Side::White)),
        ("black", quoted(Side::Black)),
        ("white", quoted(Side::White)),
        ("clock", time(settings.clock)),
        ("increment", time(settings.increment)),
        ("repetition", switch(settings.repetition_draws)),
        ("adaptive", switch(settings.is_adaptive)),
        ("coach", switch(settings.has_coach)),
    ]);
    let handicaps = GameKind::ALL.map(|game: GameKind| {
        let given = settings.of(game).handicap.map(|given| format!("{} {}", given.receiver, given.points));
        (format!("{HANDICAP_PREFIX}{}", game.score_unit()), given.unwrap_or_else(|| switch(false)))
    });
    entries.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(handicaps).collect()
}

fn set(settings: &mut Settings, name: &str, value: &str) -> Option<()> {
    let switch = match value.to_lowercase().as_str() {
        "on" | "true" | "yes" | "oui" | "1" => Some(true),
        "off" | "false" | "no" | "non" | "0" => Some(false),
        _ => None,
    };
    let is_off = switch == Some(false);
    let time = || if is_off { Some(Duration::ZERO) } else { duration::parse(value).ok() };
    match name {
        "version" => _ = value.parse::<u32>().ok()?,
        "cpu" => settings.cpu = Cpu::named(value)?.into(),
        "level" => settings.strength = Strength::named(value)?,
        "layout" => {
            let layout = NamedStart::named(value)?;
            settings.of_mut(layout.game).layout = Some(layout);
        }
        "lang" => settings.language = Language::named(value)?,
        "sound" => settings.sound = switch?,
        "crt" => settings.crt = switch?,
        "pieces" => settings.pieces = Pieces::named(value)?,
        "fullscreen" => settings.full_screen = switch?,
        "black_player" => settings.players[Side::Black.index()] = Player::named(value)?,
        "white_player" => settings.players[Side::White.index()] = Player::named(value)?,
        "black" => settings.names[Side::Black.index()] = name_of(value),
        "white" => settings.names[Side::White.index()] = name_of(value),
        "clock" => settings.clock = time()?,
        "increment" => settings.increment = time()?,
        "repetition" => settings.repetition_draws = switch?,
        "adaptive" => settings.is_adaptive = switch?,
        "coach" => settings.has_coach = switch?,
        "moves" => settings.shows_moves = switch?,
        _ => {
            let unit = name.strip_prefix(HANDICAP_PREFIX).unwrap_or(name);
            let game = GameKind::ALL.into_iter().find(|&game| game.score_unit() == unit)?;
            let (chosen, most) = (settings.of_mut(game), game.max_win());
            if unit == name {
                chosen.win = value.parse().ok().filter(|win| (1..=most).contains(win))?;
            } else {
                chosen.handicap = if is_off { None } else { Some(handicap(value, most)?) };
            }
        }
    }
    Some(())
}

/// `black 2`.
fn handicap(value: &str, most_win: u8) -> Option<Handicap> {
    let (side, points) = value.split_once(char::is_whitespace)?;
    let receiver = Side::BOTH.into_iter().find(|each| each.to_string().eq_ignore_ascii_case(side))?;
    Some(Handicap {
        receiver,
        points: points.trim().parse().ok().filter(|points| (1..most_win).contains(points))?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Level;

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
    fn format_1_opens_whole_and_is_how_our_files_begin() {
        assert_eq!(read(FORMAT_1), (sample(), Vec::new()));
        assert!(written(&sample()).starts_with(FORMAT_1));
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
