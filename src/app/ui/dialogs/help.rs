//! The page that lists what the screen below can do, and by which keys.

use crate::app::context::{Context, View};
use crate::app::text::Texts;
use crate::app::ui::binding::Binding;
use crate::app::ui::canvas::{Area, Canvas, Part, width_of};
use crate::app::ui::input::Gesture;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Layer, Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;

const COLUMN_WIDTH: i32 = 36;
const COLUMN_STEP: i32 = 40;

pub struct Help {
    listed: Vec<Binding>,
    help_text: &'static str,
}

impl Help {
    pub fn new(bindings: &[Binding], help_text: &'static str) -> Help {
        let in_help = bindings.iter().filter(|binding| binding.is_in_help).copied();
        let (keyless, mut listed): (Vec<Binding>, Vec<Binding>) =
            in_help.partition(|binding| binding.keys.is_empty());
        listed.extend(keyless);
        Help { listed, help_text }
    }
}

/// Each key is on a cap of its own. Those of the keypad are yellow.
fn draw_binding(canvas: &mut Canvas, line: Area, binding: &Binding, texts: &Texts) {
    canvas.mark(line, Part::Line);
    let mut free = canvas.text(line, binding.label.full, Colour::White).indented(1);
    if binding.keys.is_empty() {
        canvas.text_right(free, texts.help.in_options, Colour::Cyan);
    }
    for key in binding.keys.iter().rev() {
        let name = key.name(texts);
        canvas.fill(free.indented(free.width - width_of(&name)), Colour::Black);
        free = canvas.text_right(
            free,
            &name,
            if key.is_on_keypad() { Colour::Yellow } else { Colour::LightGrey },
        );
        free.width -= 1;
    }
}

impl Screen for Help {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        table.add("back", keys::BACK | keys::ACCEPT, &labels.back, |_, _| Next::Close);
        table
            .add_unlisted("help", keys::HELP | Shortcut::Function(5), &labels.close_help, |_, _| Next::Close);
        table.for_keys_only(&["help"]);
        table.finish()
    }

    fn point(&mut self, gesture: Gesture, _context: &mut Context) -> Next {
        if gesture.is_in_passing() { Next::Stay } else { Next::Close }
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let inner = canvas.frame(zones::DESK, view.texts.help.title);
        let rows = self.listed.len().div_ceil(2) as i32;
        debug_assert!(rows <= inner.height, "the help has more actions than it has room for");
        let top = i32::from(rows < inner.height);
        for (binding, index) in self.listed.iter().zip(0..) {
            let line = inner.row(top + index % rows).indented(index / rows * COLUMN_STEP);
            draw_binding(canvas, Area { width: COLUMN_WIDTH, ..line }, binding, view.texts);
        }
        for row in top..top + rows {
            canvas.ink(inner.x + COLUMN_STEP - 2, inner.y + row, '│', Colour::Cyan);
        }
        canvas.fill(zones::MESSAGES, Colour::Black);
        canvas.paragraph(zones::MESSAGES.inset(1, 0), self.help_text, Colour::LightGrey);
        legend.draw_status(canvas, zones::CAPTION, &["back"]);
    }
}
