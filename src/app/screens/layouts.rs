//! The list of a game's layouts, beside a picture of the one under the bar.

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Area, Canvas, Part, Target};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Jump};
use crate::app::ui::screen::{Bindings, Handler, Layer, Next, Screen};
use crate::app::ui::{keys, zones};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, NamedStart};

const NAMES: Area = Area { width: 36, ..zones::DESK };
const PICTURE: Area = Area::new(NAMES.width, 0, zones::DESK.width - NAMES.width, zones::DESK.height);
const ROWS: usize = NAMES.height as usize - 2;

pub struct LayoutList {
    layouts: Vec<NamedStart>,
    selected: usize,
    /// The first line in sight. It stays while the bar is in sight, so that a click moves no line.
    top: usize,
    /// Gives what the screen below does with the layout.
    on_accept: Box<dyn Fn(NamedStart) -> Handler>,
}

impl LayoutList {
    /// For a `game` that has layouts. The bar starts on `chosen`.
    pub fn new<S: Screen>(
        game: GameKind,
        chosen: Option<NamedStart>,
        view: &View,
        on_accept: impl Fn(&mut S, NamedStart, &mut Context) + Copy + 'static,
    ) -> LayoutList {
        let layouts = in_order(game, view);
        let selected = layouts.iter().position(|&layout| Some(layout) == chosen).unwrap_or(0);
        let top = list::window(selected, layouts.len(), ROWS).start;
        let handler_for =
            move |layout| Handler::new(move |screen, context| on_accept(screen, layout, context));
        LayoutList { layouts, selected, top, on_accept: Box::new(handler_for) }
    }

    fn jump(&mut self, jump: Jump, _context: &mut Context) {
        self.selected = jump.from(self.selected, self.layouts.len());
        self.top = self.top.clamp((self.selected + 1).saturating_sub(ROWS), self.selected);
    }

    fn accept(&mut self, _context: &mut Context) -> Next {
        Next::CloseWith((self.on_accept)(self.layouts[self.selected]))
    }
}

/// The usual layout, that of tournaments, and then the others by their names in the player's language.
fn in_order(game: GameKind, view: &View) -> Vec<NamedStart> {
    let letters = |layout| {
        let name = view.texts.layout(layout).chars();
        name.map(|letter| if letter == 'é' { 'e' } else { letter.to_ascii_lowercase() })
    };
    let is_common = |layout: NamedStart| {
        layout.text == game.start() || game.presentation().tournament_layout == Some(layout.name)
    };
    let mut layouts = Vec::new();
    let mut others: Vec<NamedStart> = Vec::new();
    for layout in NamedStart::of(game) {
        if is_common(layout) {
            layouts.push(layout);
        } else {
            others.insert(others.partition_point(|&other| letters(other).lt(letters(layout))), layout);
        }
    }
    layouts.extend(others);
    layouts
}

/// A small picture of `layout` in a frame, under `title`.
pub fn draw_picture(canvas: &mut Canvas, area: Area, title: &str, layout: NamedStart) {
    canvas.frame(area, title);
    canvas.mark(area, Part::Figure);
    if let Ok(position) = AnyPosition::parse(layout.game, layout.text, layout.game.default_win()) {
        canvas.clipped(area.inset(1, 1), |canvas| position.draw_miniature(canvas, area));
    }
}

impl Screen for LayoutList {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        table.add_unlisted("accept", keys::ACCEPT, &labels.accept, Self::accept);
        table.add("back", keys::BACK, &labels.cancel, |_, _| Next::Close);
        list::bind_lines(&mut table, view.texts, Self::jump);
        list::bind_pages(&mut table, view.texts, ROWS, self.layouts.len(), Self::jump);
        table.finish()
    }

    /// The first click on a line shows its layout, and the second takes it.
    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        if line == self.selected {
            return self.accept(context);
        }
        self.selected = line;
        Next::Stay
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let title = format!("{} {}/{}", texts.settings.layout.full, self.selected + 1, self.layouts.len());
        let inner = canvas.frame(NAMES, &title);
        for (index, &layout) in self.layouts.iter().enumerate().skip(self.top).take(ROWS) {
            let line = inner.row((index - self.top) as i32);
            if index == self.selected {
                canvas.fill(line.inset(-1, 0), Colour::Red);
            }
            canvas.text(line, texts.layout(layout), Colour::White);
            canvas.button(line, Target::Line(index));
        }
        let chosen = self.layouts[self.selected];
        draw_picture(canvas, PICTURE, texts.layout(chosen), chosen);
        canvas.mark(PICTURE, Part::Stage);
        let option = if view.is_by_finger { String::new() } else { format!("--layout {}", chosen.name) };
        legend.draw_messages(canvas, &option, &["up", "down", "page-up", "page-down", "accept", "back"]);
    }
}
