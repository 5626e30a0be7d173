//! Keys on screen. A picture only names the actions to show, and their keys and labels come from the bindings.

use super::binding::Binding;
use super::canvas::{Area, Canvas, Part, Target, width_of};
use super::keys::Shortcut;
use super::zones;
use crate::app::text::Texts;
use crate::pc::vga::Colour;
use crate::prelude::*;

/// Where a panel's labels begin, unless they need the room.
const LABEL_COLUMN: i32 = 7;
const ON_DARK: [Colour; 2] = [Colour::Yellow, Colour::LightGrey];
const ON_LIGHT: [Colour; 2] = [Colour::Red, Colour::Black];

/// Each way to draw passes over an action that the screen lacks at the moment.
pub struct Legend<'a> {
    pub bindings: &'a [Binding],
    pub texts: &'a Texts,
    /// Whether the screen is the top one, which gets the keys.
    pub is_live: bool,
}

impl Legend<'_> {
    #[cfg_attr(for_size, optimize(speed))]
    pub fn get(&self, name: &str) -> Option<&Binding> {
        self.bindings.iter().find(|binding| binding.name == name && !binding.keys.is_empty())
    }

    /// Replaces the messages by a prompt, and keys under it.
    pub fn draw_messages(&self, canvas: &mut Canvas, prompt: &str, names: &[&str]) {
        canvas.fill(zones::MESSAGES, Colour::Black);
        canvas.text(zones::PROMPT, prompt, Colour::LightCyan);
        self.draw_line(canvas, zones::REMARK, names);
    }

    /// Side by side, on a dark background.
    pub fn draw_line(&self, canvas: &mut Canvas, line: Area, names: &[&str]) {
        self.draw_side_by_side(canvas, line, names, ON_DARK);
    }

    /// Side by side, in `line` of the status line. No dialog dims that, so it names no key of a screen below.
    pub fn draw_status(&self, canvas: &mut Canvas, line: Area, names: &[&str]) {
        zones::draw_caption(canvas, "");
        if self.is_live {
            self.draw_side_by_side(canvas, line, names, ON_LIGHT);
        }
    }

    /// One under another, against the bottom of a frame's inside.
    pub fn draw_panel(&self, canvas: &mut Canvas, inner: Area, names: &[&str]) {
        let shown = self.named(canvas, names);
        for (binding, row) in shown.iter().zip(inner.height - shown.len() as i32..) {
            // A long label may touch the frame.
            let line = Area { width: inner.width + 1, ..inner.row(row) };
            let column = LABEL_COLUMN.min(line.width - width_of(binding.label.short));
            canvas.text(Area { width: column - 1, ..line }, &self.key_pair(binding, column - 1), ON_DARK[0]);
            canvas.text(line.indented(column), binding.label.short, ON_DARK[1]);
            canvas.button(line, Target::Action(binding.name));
        }
    }

    /// In the bottom of a frame, as a title is in its top.
    pub fn draw_in_frame(&self, canvas: &mut Canvas, frame: Area, name: &str) {
        let Some(binding) = self.named(canvas, &[name]).pop() else { return };
        let keys = self.key_pair(binding, 0);
        let tab = frame.row(frame.height - 1).middle(width_of(&keys) + width_of(binding.label.short) + 3, 1);
        canvas.fill(tab, Colour::Blue);
        let rest = canvas.text(tab.indented(1), &keys, ON_DARK[0]);
        canvas.text(rest.indented(1), binding.label.short, ON_DARK[1]);
        canvas.button(tab, Target::Action(binding.name));
    }

    /// Gives a phone a button for an action that the screen has no room to name.
    pub fn add_button(&self, canvas: &mut Canvas, name: &str) {
        self.named(canvas, &[name]);
    }

    /// Those to draw. An outline gets their names instead, and makes buttons of them.
    fn named(&self, canvas: &mut Canvas, names: &[&str]) -> Vec<&Binding> {
        let mut named: Vec<&Binding> = names.iter().filter_map(|name| self.get(name)).collect();
        if canvas.is_outlined() {
            for binding in named.drain(..) {
                canvas.mark(Area::SCREEN, Part::Key(binding.name));
            }
        }
        named
    }

    /// Neighbours that have one label share it, as in `8 2 Choose`.
    fn draw_side_by_side(&self, canvas: &mut Canvas, mut line: Area, names: &[&str], colours: [Colour; 2]) {
        let mut shown = self.named(canvas, names).into_iter().peekable();
        while let Some(binding) = shown.next() {
            let mut rest = canvas.text(line, &binding.keys[0].name(self.texts), colours[0]);
            let mut gap = 1;
            if shown.peek().is_none_or(|next| next.label.short != binding.label.short) {
                rest = canvas.text(rest.indented(1), binding.label.short, colours[1]);
                gap = 2;
            }
            canvas.button(Area { width: rest.x - line.x, ..line }, Target::Action(binding.name));
            line = rest.indented(gap);
        }
    }

    /// The manual's key and the keypad's, as in `F1   /`, spread over `width` if that is the usual one.
    fn key_pair(&self, binding: &Binding, width: i32) -> String {
        let first = binding.keys[0].name(self.texts);
        match binding.keys.get(1) {
            Some(second @ (Shortcut::Function(_) | Shortcut::Esc)) => {
                let padding = if width == LABEL_COLUMN - 1 { 4 } else { 0 };
                format!("{:<padding$} {first}", second.name(self.texts))
            }
            _ => first,
        }
    }
}
