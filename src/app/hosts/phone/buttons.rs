//! Which of a screen's actions a phone has buttons for, and in what order.

use super::outline::{Button, Outline};
use crate::app::text::Texts;
use crate::app::ui::binding::Binding;
use crate::app::ui::canvas::Target;
use crate::prelude::*;

/// These have a button on any screen that has them, named there or not, since the options do not list them.
const UNLISTED: [&str; 5] = ["back", "options", "page-up", "page-down", "accept"];

/// What is pressed again and again comes first, where no other button can shift it.
fn rank(name: &str) -> u8 {
    match name {
        "back" | "send" => 0,
        "previous" | "next" | "step" | "undo" => 1,
        "accept" | "confirm" => 3,
        // A friend's question may come at any moment, so its answers take no other button's place.
        "yes" | "no" => 4,
        _ => 2,
    }
}

/// `named` are the actions that the screen's legends name.
pub fn buttons(bindings: &[Binding], named: Vec<&str>, outline: &Outline, texts: &Texts) -> Vec<Button> {
    let find = |name: &str| bindings.iter().find(|binding| binding.name == name && binding.is_button);
    // A move that waits to be confirmed leaves two buttons, so that neither can be missed.
    let names =
        if find("confirm").is_some() { vec!["back", "confirm"] } else { [named, UNLISTED.into()].concat() };
    let mut shown: Vec<&Binding> = Vec::new();
    for binding in names.into_iter().filter_map(find) {
        if (outline.is_page || suits_a_dialog(binding, outline))
            && shown.iter().all(|other| other.name != binding.name)
        {
            shown.push(binding);
        }
    }
    shown.sort_by_key(|binding| rank(binding.name));
    let button = |binding: &&Binding| {
        let shares_its_label =
            shown.iter().filter(|other| other.label.short == binding.label.short).count() > 1;
        Button {
            action: binding.name,
            key: binding.keys.first().map(|key| key.name(texts)).unwrap_or_default(),
            label: if shares_its_label { binding.label.full } else { binding.label.short },
            spoken: binding.label.full,
        }
    };
    shown.iter().map(button).collect()
}

/// A dialog has no use for what every screen can do, and the answers of a question are lines already.
fn suits_a_dialog(binding: &Binding, outline: &Outline) -> bool {
    let is_a_line = outline.lines().any(|line| line.target == Some(Target::Action(binding.name)));
    !binding.is_common && !is_a_line
}
