//! The manual's tables of keys and of settings are those of the program. `ABALONE_BLESS=1` rewrites them.

use super::tour::{SCREENS, screens_of, visit};
use super::*;
use crate::app::screens::options::Subject;
use crate::app::text::Texts;
use crate::rules::NamedStart;

/// Holds the first table under `heading` to these rows.
fn check_table(page: &str, heading: &str, columns: &[&str], rows: &[String]) {
    let path = format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap();
    let section = text.find(&format!("# {heading}\n")).unwrap_or_else(|| panic!("{page} lacks {heading}"));
    let start = section + text[section..].find("\n|").unwrap() + 1;
    let end = text[start..].find("\n\n").map_or(text.len(), |length| start + length + 1);
    let table = format!("| {} |\n{}|\n{}", columns.join(" | "), "|---".repeat(columns.len()), rows.concat());
    if std::env::var_os("ABALONE_BLESS").is_some() {
        std::fs::write(&path, [&text[..start], &table, &text[end..]].concat()).unwrap();
    } else {
        assert_eq!(text[start..end], table, "{page}, under {heading}");
    }
}

/// An action's name, and its row in the page.
type KeyRow = (&'static str, String);

/// The rows of the screen that `way` leads to.
fn key_rows(way: &str, game: GameKind) -> Vec<KeyRow> {
    let texts = Texts::of(Language::English);
    let table = visit(way, game, Language::English).actions();
    let rows = table.iter().filter(|binding| binding.is_in_help).map(|binding| {
        let keys: Vec<String> = binding.keys.iter().map(|key| format!("`{}`", key.name(texts))).collect();
        let keys = if keys.is_empty() { "in the options".to_owned() } else { keys.join(" ") };
        (binding.name, format!("| {} | {keys} | `{}` |\n", binding.label.full, binding.name))
    });
    rows.collect()
}

fn shared_rows(one: &str, other: &str) -> Vec<KeyRow> {
    let others = key_rows(other, GameKind::Abalone);
    key_rows(one, GameKind::Abalone).into_iter().filter(|row| others.contains(row)).collect()
}

/// Checks a section, which names each action once and leaves out what has been `said` of it. Returns its rows.
fn check_keys(heading: &str, rows: Vec<KeyRow>, said: &[KeyRow]) -> Vec<KeyRow> {
    let mut new: Vec<KeyRow> = Vec::new();
    for row in rows {
        if !said.contains(&row) && new.iter().all(|(name, _)| *name != row.0) {
            new.push(row);
        }
    }
    let lines: Vec<String> = new.iter().map(|(_, line)| line.clone()).collect();
    check_table("keys.md", heading, &["action", "keys", "in a script"], &lines);
    new
}

#[test]
fn the_page_of_keys_has_the_bindings_of_each_screen() {
    let mut said = check_keys("Every screen", shared_rows("", "lessons"), &[]);
    said.extend(check_keys("Every board", shared_rows("play", "puzzles accept"), &said));
    said.extend(check_keys("Every list", shared_rows("lessons", "progress"), &said));
    for screens in SCREENS.chunk_by(|one, next| one.0 == next.0) {
        let heading = screens[0].0;
        let mut rows = Vec::new();
        for game in GameKind::ALL {
            let ways = screens_of(game).filter(|screen| screens.contains(screen));
            rows.extend(ways.flat_map(|(_, way)| key_rows(way, game)));
        }
        let mut said = said.clone();
        if [
            "The coach's warning",
            "A game of two engines",
            "The end of a game",
            "A game with a friend",
            "A game by post",
        ]
        .contains(&heading)
        {
            let of_a_game = GameKind::ALL.into_iter().flat_map(|game| key_rows("play", game));
            said.extend(of_a_game);
        }
        check_keys(heading, rows, &said);
    }
}

#[test]
fn the_page_of_layouts_has_each_layout() {
    let row = |layout: NamedStart| {
        let variant = layout.variant().map_or(String::new(), |name| format!("`{name}` "));
        format!("| `{}` | {} | {} | {variant}|\n", layout.name, layout.english(), layout.french())
    };
    let rows: Vec<String> = NamedStart::all().map(row).collect();
    check_table("layouts.md", "Layouts", &["`--layout`", "English", "French", "APGN"], &rows);
}

#[test]
fn the_page_of_options_has_the_settings_of_each_tab() {
    let context = Context::for_tests();
    let mut view = context.view();
    view.texts = Texts::of(Language::English);
    for subject in Subject::ALL {
        let mut rows: Vec<String> = Vec::new();
        for setting in GameKind::ALL.into_iter().flat_map(|game| subject.settings(game, &view)) {
            let when = if setting.waits { "the next game" } else { "at once" };
            let row = format!(
                "| {} | {} | {} | {when} |\n",
                setting.label.full, setting.label.purpose, setting.value
            );
            if !rows.contains(&row) {
                rows.push(row);
            }
        }
        let heading = view.texts.options.subjects[subject as usize];
        check_table("options.md", heading, &["setting", "what it does", "at first", "holds from"], &rows);
    }
}
