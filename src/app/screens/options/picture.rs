//! What the options show: their tabs, and under them the actions or the settings of one subject.

use super::setting::Setting;
use super::{Options, Tab};
use crate::app::context::View;
use crate::app::screens::layouts;
use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, Target, width_of};
use crate::app::ui::legend::Legend;
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;

/// The tabs, and the rule under them.
const HEAD_ROWS: i32 = 2;
const COLUMN_WIDTH: i32 = 36;
const COLUMN_STEP: i32 = 40;
const SETTING_WIDTH: i32 = 39;
const PREVIEW: Area = Area::new(42, 3, 38, 18);

impl Options {
    pub(super) fn draw_options(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let settings = self.settings(view);
        let rows = if self.tab == Tab::Actions { self.column_height() } else { settings.len() } as i32;
        debug_assert!(HEAD_ROWS + rows + 2 <= zones::DESK.height, "the options have more lines than room");
        let inner =
            canvas.frame(Area { height: HEAD_ROWS + rows + 2, ..zones::DESK }, texts.actions.options.full);
        self.draw_tabs(canvas, inner, texts);
        let body = inner.below(HEAD_ROWS);
        let chosen = match self.tab {
            Tab::Actions => {
                self.draw_actions(canvas, body, legend);
                self.actions[self.selected].label
            }
            Tab::Settings(..) => {
                self.draw_settings(canvas, body, &settings, texts);
                if let Some(layout) = settings[self.selected].layout {
                    layouts::draw_picture(canvas, PREVIEW, texts.layout(layout), layout);
                }
                settings[self.selected].label
            }
        };
        legend.draw_messages(
            canvas,
            chosen.purpose,
            &["up", "down", "left", "right", "previous", "next", "accept", "back"],
        );
    }

    fn draw_tabs(&self, canvas: &mut Canvas, inner: Area, texts: &Texts) {
        let mut rest = inner.row(0);
        for (index, &tab) in self.tabs.iter().enumerate() {
            let title = match tab {
                Tab::Actions => texts.options.actions,
                Tab::Settings(subject, _) => texts.options.subjects[subject as usize],
            };
            let button = Area { width: width_of(title) + 2, ..rest };
            let is_open = tab == self.tab;
            canvas.fill(button, if is_open { Colour::LightGrey } else { Colour::Black });
            canvas.text(button.indented(1), title, if is_open { Colour::Black } else { Colour::LightCyan });
            canvas.button(button, Target::Line(index));
            rest = rest.indented(button.width + 2);
        }
        canvas.text(inner.row(1), &"─".repeat(inner.width as usize), Colour::Cyan);
    }

    /// Draws the bar and the label of a line, and returns the rest of it.
    fn draw_label(&self, canvas: &mut Canvas, line: Area, index: usize, label: &str) -> Area {
        if index == self.selected {
            canvas.fill(line.inset(-1, 0), Colour::Red);
        }
        canvas.button(line, Target::Line(self.tabs.len() + index));
        canvas.text(line, label, Colour::White)
    }

    /// An action is shown with a key only if that key does it here too, and there are keys.
    fn draw_actions(&self, canvas: &mut Canvas, body: Area, legend: &Legend) {
        let height = self.column_height();
        for (index, binding) in self.actions.iter().enumerate() {
            let line = body.row((index % height) as i32).indented((index / height) as i32 * COLUMN_STEP);
            let rest =
                self.draw_label(canvas, Area { width: COLUMN_WIDTH, ..line }, index, binding.label.full);
            let here = legend
                .get(binding.name)
                .filter(|here| here.label.full == binding.label.full && !canvas.is_outlined());
            if let Some(key) = here.and_then(|here| binding.keys.iter().find(|key| here.keys.contains(key))) {
                canvas.text_right(rest, &key.name(legend.texts), Colour::Yellow);
            }
        }
    }

    fn draw_settings(&self, canvas: &mut Canvas, body: Area, settings: &[Setting], texts: &Texts) {
        for (index, Setting { label, value, waits, .. }) in settings.iter().enumerate() {
            let line = body.row(index as i32);
            let rest = self.draw_label(canvas, Area { width: SETTING_WIDTH, ..line }, index, label.full);
            if index == self.selected && canvas.is_outlined() {
                // The whole line is one button there, which goes forwards.
                canvas.text_right(rest, &format!("{value} ►"), Colour::Yellow);
            } else if index == self.selected {
                let free = canvas.text_right(rest, &format!("◄ {value} ►"), Colour::Yellow);
                canvas.button(Area::new(free.x + free.width - 1, line.y, 3, 1), Target::Action("left"));
            } else {
                canvas.text_right(rest, &format!("{value}  "), Colour::LightGreen);
            }
            if *waits {
                canvas.text(line.indented(SETTING_WIDTH + 3), texts.options.waits, Colour::Cyan);
            }
        }
    }
}
