//! Typing one line. A panel of letters serves the keypad alone, the mouse and a finger.

use alloc::rc::{Rc, Weak};
use core::cell::RefCell;

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Area, Canvas, Target, fitted, width_of, wrap};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::press::Press;
use crate::app::ui::screen::{Bindings, Handler, Layer, Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::sheet::steers;

const SPACE: char = '_';
const SHIFT: char = '↑';
const PANEL: &str = "abcdefghijklmnopqrstuvwxyz_↑1234567890éèàç-'.,!?:";
const PANEL_SIDE: usize = 7;
/// Where a text shows that is too long for its line.
const OVERFLOW: Area = zones::BOARD.inset(2, 0);

pub struct Prompt {
    label: String,
    text: Rc<RefCell<String>>,
    most_letters: usize,
    /// Gives what the screen below does with the text.
    on_accept: Box<dyn Fn(String) -> Handler>,
    /// The place in the panel that the keypad has reached.
    picked: usize,
    is_shifted: bool,
    /// Once the keyboard has given a letter, the keypad gives digits instead of steering.
    is_typing: bool,
    /// Whether the keypad gives digits from the start, and keeps its other keys.
    is_for_digits: bool,
}

impl Prompt {
    pub fn new<S: Screen>(
        label: &str,
        text: &str,
        most_letters: usize,
        on_accept: impl Fn(&mut S, &str, &mut Context) -> Next + Copy + 'static,
    ) -> Prompt {
        let handler_for =
            move |text: String| Handler::new(move |screen, context| on_accept(screen, &text, context));
        Prompt::leading_to(label, text, most_letters, Box::new(handler_for))
    }

    pub fn leading_to(
        label: &str,
        text: &str,
        most_letters: usize,
        on_accept: Box<dyn Fn(String) -> Handler>,
    ) -> Prompt {
        Prompt {
            label: label.to_owned(),
            text: Rc::new(RefCell::new(text.to_owned())),
            most_letters,
            on_accept,
            picked: 0,
            is_shifted: false,
            is_typing: false,
            is_for_digits: false,
        }
    }

    /// For an address or a code. On the keypad `*` types a colon, `-` erases, and `+` leads to the letters.
    pub fn for_digits(self) -> Prompt {
        Prompt { is_typing: true, is_for_digits: true, ..self }
    }

    /// The text as it is being typed, until the prompt is closed.
    pub fn echo(&self) -> Weak<RefCell<String>> {
        Rc::downgrade(&self.text)
    }

    /// Its label, its text and its limit, for a host that has a field to type in.
    #[cfg(any(feature = "web", test))]
    pub fn field(&self) -> (String, String, usize) {
        (self.label.clone(), self.text.borrow().clone(), self.most_letters)
    }

    #[cfg(any(feature = "web", test))]
    pub fn is_for_digits(&self) -> bool {
        self.is_for_digits
    }

    #[cfg(any(feature = "web", test))]
    pub fn replace_text(&mut self, text: &str) {
        self.text.borrow_mut().clear();
        self.append(text);
    }

    /// Adds what there is room for, on one line.
    fn append(&mut self, text: &str) {
        let room = self.most_letters.saturating_sub(self.text.borrow().chars().count());
        self.text
            .borrow_mut()
            .extend(text.chars().take(room).map(|letter| if steers(letter) { ' ' } else { letter }));
    }

    fn steer(&mut self, arrow: Arrow) {
        let (across, up) = arrow.offset();
        let moved = |from: usize, by: i32| (from as i32 + by).rem_euclid(PANEL_SIDE as i32) as usize;
        self.picked =
            moved(self.picked / PANEL_SIDE, -up) * PANEL_SIDE + moved(self.picked % PANEL_SIDE, across);
        self.is_typing = false;
    }

    fn pick(&mut self) {
        let letter = self.panel().nth(self.picked);
        match letter {
            Some(SHIFT) => self.is_shifted ^= true,
            Some(SPACE) => self.append(" "),
            Some(letter) => {
                self.append(letter.encode_utf8(&mut [0; 4]));
                self.is_shifted = false;
            }
            None => {}
        }
    }

    fn panel(&self) -> impl Iterator<Item = char> {
        PANEL.chars().map(|letter| if self.is_shifted { letter.to_ascii_uppercase() } else { letter })
    }

    /// As much of the text's end as there is room for.
    fn draw_overflow(&self, canvas: &mut Canvas) {
        let room = OVERFLOW.inner();
        let lines = wrap(&fitted(&self.text.borrow(), i32::MAX), room.width);
        let shown = &lines[lines.len().saturating_sub(room.height as usize)..];
        let inner = canvas.frame(OVERFLOW.below(room.height - shown.len() as i32), &self.label);
        for (line, row) in shown.iter().zip(0..) {
            canvas.text(inner.row(row), &fitted(line, inner.width), Colour::White);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, inner: Area) {
        for (place, letter) in self.panel().enumerate() {
            let key = Area::new(
                inner.x + 2 * (place % PANEL_SIDE) as i32,
                inner.y + (place / PANEL_SIDE) as i32,
                2,
                1,
            );
            let is_picked = place == self.picked && !self.is_typing;
            canvas.put(
                key.x,
                key.y,
                letter,
                Colour::White.on(if is_picked { Colour::Red } else { Colour::Blue }),
            );
            canvas.button(key, Target::Line(place));
        }
    }
}

impl Screen for Prompt {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        let accept =
            |prompt: &mut Self, _: &mut Context| Next::CloseWith((prompt.on_accept)(prompt.text.take()));
        table.add_unlisted("accept", Shortcut::Enter, &labels.accept, accept);
        table.add("back", keys::BACK, &labels.cancel, |_, _| Next::Close);
        table.add_repeating(
            "erase",
            keys::PREVIOUS | Shortcut::Backspace,
            &labels.erase_letter,
            |prompt, _| _ = prompt.text.borrow_mut().pop(),
        );
        if self.is_typing && self.is_for_digits {
            table.add_unlisted("next", keys::NEXT, &labels.to_letters, |prompt, _| prompt.is_typing = false);
        }
        if self.is_typing {
            table.add_unlisted("options", keys::OPTIONS, &labels.options, |_, _| Next::Options);
            table.add_unlisted("help", keys::HELP, &labels.help, |_, _| Next::Help);
        } else {
            table.add_unlisted("pick", Shortcut::Digit(5), &labels.pick_letter, |prompt, _| prompt.pick());
        }
        for (arrow, label) in Arrow::ALL.into_iter().zip(&labels.steps) {
            table.add_steering(arrow.name(), keys::of_arrow(arrow), label, move |prompt, _| {
                prompt.steer(arrow)
            });
        }
        table.for_keys_only(&["options"]);
        let mut table = table.finish();
        if self.is_typing && self.is_for_digits {
            table.drop_keys(|key| matches!(key, Shortcut::Digit(_) | Shortcut::Symbol(b'.')));
        } else if self.is_typing {
            table.drop_keys(|key| matches!(key, Shortcut::Digit(_) | Shortcut::Symbol(_)));
        }
        table
    }

    fn takes_key(&mut self, press: Press, _context: &mut Context) -> bool {
        let Some(typed) = press.typed.filter(|_| self.is_typing || !press.is_on_keypad) else { return false };
        let typed = match typed {
            _ if !self.is_for_digits || !press.is_on_keypad => typed,
            '*' => ':',
            ',' => '.',
            '-' | '+' | '/' => return false,
            _ => typed,
        };
        self.is_typing = true;
        self.append(typed.encode_utf8(&mut [0; 4]));
        true
    }

    fn takes_text(&mut self, text: &str, _context: &mut Context) -> bool {
        self.append(text.trim());
        true
    }

    fn choose(&mut self, place: usize, _context: &mut Context) -> Next {
        self.picked = place;
        self.pick();
        Next::Stay
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        legend.draw_messages(canvas, "", &["accept", "back", "erase", "next"]);
        if self.is_typing && self.is_for_digits && !canvas.is_outlined() {
            canvas.text_right(zones::REMARK, view.texts.keys.star_for_colon, Colour::LightGrey);
        }
        let field = canvas.text(zones::PROMPT, &format!("{} ► ", self.label), Colour::LightCyan);
        let hidden = (width_of(&self.text.borrow()) - (field.width - 1)).max(0);
        let shown: String = self.text.borrow().chars().skip(hidden as usize).collect();
        let rest = canvas.text(field, &fitted(&shown, field.width), Colour::White);
        canvas.show_cursor(rest.x, rest.y);
        if hidden > 0 {
            self.draw_overflow(canvas);
        }
        let inner = canvas.frame(zones::KEYS, view.texts.keys.letters);
        self.draw_panel(canvas, inner);
        legend.draw_panel(canvas, inner, &["pick"]);
    }
}
