//! One grammar on every screen. In a test build, drawing also asserts that every text fits.

use super::tour::{screens_of, visit};
use super::*;
use crate::app::ui::binding::Binding;
use crate::app::ui::canvas::width_of;
use crate::app::ui::keys::Shortcut::{self, Digit, Enter, Esc, Function, Symbol};

/// The keys that mean the same everywhere, and the actions that have that meaning.
const GRAMMAR: [([Shortcut; 2], &[&str]); 7] = [
    (
        [Enter, Digit(5)],
        &["accept", "yes", "no", "next", "back", "undo", "retry", "restore", "play-match", "pause"],
    ),
    ([Digit(0), Esc], &["back"]),
    ([Symbol(b'.'), Function(10)], &["options"]),
    ([Symbol(b'/'), Function(1)], &["help", "hint"]),
    ([Symbol(b'*'), Function(2)], &["save"]),
    ([Symbol(b'-'), Function(3)], &["previous", "undo", "page-up", "other-game", "erase", "back"]),
    ([Symbol(b'+'), Function(4)], &["next", "redo", "move-now", "page-down", "other-game", "accept", "step"]),
];

/// What holds for the table of any screen, at any moment.
pub fn check_table(app: &App) {
    let table = app.actions();
    let screen = || app.vga().lines().join("\n");
    let action_of =
        |key| table.iter().find(|binding| binding.keys.contains(&key)).map(|binding| binding.name);
    // At a prompt the keypad picks or types letters, and on the title its 5 is the manual's fifth line.
    let is_a_prompt =
        table.iter().any(|binding| binding.name == "erase" && binding.keys.contains(&Function(3)));
    let is_the_title = action_of(Digit(5)) == Some("load");
    for ([key, twin], meanings) in GRAMMAR {
        let is_exempt = is_a_prompt || is_the_title && key == Enter;
        assert!(is_exempt || action_of(key) == action_of(twin), "{key:?} and {twin:?} in\n{}", screen());
        assert!(action_of(key).is_none_or(|name| meanings.contains(&name)), "{key:?} in\n{}", screen());
    }
    if app.screens.top().bindings(&app.context.view()).rows().is_empty() {
        return;
    }
    assert!(action_of(Function(10)).is_some() && action_of(Function(1)).is_some(), "{}", screen());
    assert!(is_the_title || action_of(Esc).is_some(), "{}", screen());
    for (index, binding) in table.iter().enumerate() {
        for other in &table[..index] {
            let is_apart = other.name != binding.name
                && other.label.full != binding.label.full
                && !other.keys.iter().any(|key| binding.keys.contains(key));
            assert!(is_apart, "{} and {} in\n{}", other.name, binding.name, screen());
        }
        assert!(width_of(binding.label.purpose) <= zones::PROMPT.width, "{}", binding.label.purpose);
    }
}

fn keypad_key(shortcut: Shortcut) -> Option<Key> {
    Some(match shortcut {
        Digit(digit) => Key::Pad(digit),
        Enter => Key::Enter,
        Symbol(b'/') => Key::PadSlash,
        Symbol(b'*') => Key::PadStar,
        Symbol(b'-') => Key::PadMinus,
        Symbol(b'+') => Key::PadPlus,
        Symbol(b'.') => Key::PadDot,
        _ => return None,
    })
}

/// The text under the red bar of the options.
fn chosen_line(app: &App) -> String {
    let cells = app
        .vga()
        .rows()
        .zip(app.vga().lines())
        .take(22)
        .flat_map(|(cells, line)| cells.iter().zip(Vec::from_iter(line.chars())));
    let red = cells.filter(|(cell, _)| app.vga().background(cell.attribute) == Colour::Red);
    red.map(|(_, character)| character).collect::<String>().trim().to_owned()
}

/// By its own key, or else by reading the options until the bar is on its label.
fn do_on_the_keypad(app: &mut App, binding: &Binding, is_in_options: bool) {
    if let Some(key) = binding.keys.iter().copied().find_map(keypad_key) {
        return app.press(key);
    }
    if !is_in_options {
        app.press(Key::PadDot);
    }
    let is_chosen = |app: &App| chosen_line(app).split("  ").next() == Some(binding.label.full);
    for _ in 0..50 {
        if is_chosen(app) {
            return app.press(Key::Pad(5));
        }
        app.press(Key::Pad(2));
    }
    panic!("the options lack {}:\n{}", binding.name, app.vga().lines().join("\n"));
}

#[test]
fn each_action_of_each_screen_is_reached_on_the_keypad_alone_and_leads_to_a_screen_of_the_same_grammar() {
    for (game, language) in [(GameKind::Abalone, Language::French), (GameKind::Yinsh, Language::English)] {
        for (heading, way) in screens_of(game) {
            let is_in_options = heading == "The options";
            // Those that every screen has are lines of the options' first tab, and are tried from below.
            for binding in
                visit(way, game, language).actions().iter().filter(|each| !(is_in_options && each.is_common))
            {
                let [mut by_name, mut by_keypad] = [(); 2].map(|()| visit(way, game, language));
                assert!(by_name.perform(binding.name));
                check_table(&by_name);
                do_on_the_keypad(&mut by_keypad, binding, is_in_options);
                assert_eq!(by_keypad.vga().lines(), by_name.vga().lines(), "{} after {way}", binding.name);
            }
        }
    }
}

fn each_game_and_language() -> impl Iterator<Item = (GameKind, Language)> {
    GameKind::ALL.into_iter().flat_map(|game| Language::ALL.map(|language| (game, language)))
}

#[test]
fn the_help_of_each_screen_names_all_its_actions_and_its_options_begin_with_turbo() {
    for (game, language) in each_game_and_language() {
        for (heading, way) in screens_of(game) {
            let mut app = visit(way, game, language);
            check_table(&app);
            let table = app.actions();
            if heading != "The help" {
                app.press(Key::Function(5));
                let help = app.vga().lines().concat();
                for binding in table.iter().filter(|binding| binding.is_in_help) {
                    assert!(help.contains(binding.label.full), "{} after {way}", binding.name);
                }
                app.press(Key::Pad(0));
            }
            if heading != "The options" {
                app.press(Key::PadDot);
                app.press(Key::Enter);
                assert!(app.context.preferences().turbo, "after {way}");
            }
        }
    }
}

#[test]
fn each_value_of_each_setting_and_each_page_of_the_rules_fits() {
    for (game, language) in each_game_and_language() {
        for tab in ["next", "next next", "previous"] {
            for line in 0..12 {
                let mut app = visit(&format!("options {tab} {}", "down ".repeat(line)), game, language);
                for key in [4, 6] {
                    for _ in 0..26 {
                        app.press(Key::Pad(key));
                    }
                }
                check_table(&app);
            }
        }
        let mut app = visit("tutorial", game, language);
        for _ in 0..8 {
            assert!(app.perform("next"));
        }
    }
}
