//! Typing one line. A panel of letters serves the keypad alone, the mouse and a finger.

use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, fitted, width_of};
use crate::app::ui::input::{Arrow, Command, Input};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::sheet::steers;

const SPACE: char = '_';
const SHIFT: char = '↑';
const PANEL: &str = "abcdefghijklmnopqrstuvwxyz_↑1234567890éèàç-'.,!?:";
const PANEL_SIDE: usize = 7;

pub enum Edited {
    Going,
    Accepted,
    Cancelled,
}

pub struct LineEditor {
    pub text: String,
    most_letters: usize,
    /// The place in the panel that the keypad has reached.
    picked: usize,
    is_shifted: bool,
    /// Once the keyboard has given a letter, the keypad gives digits instead of steering.
    is_typing: bool,
}

impl LineEditor {
    pub fn new(text: &str, most_letters: usize) -> LineEditor {
        LineEditor { text: text.to_owned(), most_letters, picked: 0, is_shifted: false, is_typing: false }
    }

    /// Adds what there is room for, on one line.
    pub fn append(&mut self, text: &str) {
        let room = self.most_letters.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().take(room).map(|letter| if steers(letter) { ' ' } else { letter }));
    }

    pub fn input(&mut self, input: Input) -> Edited {
        if let Some(typed) = input.typed.filter(|_| self.is_typing || !input.is_pad_digit) {
            self.is_typing = true;
            self.append(typed.encode_utf8(&mut [0; 4]));
            return Edited::Going;
        }
        match input.command {
            Some(Command::Confirm) if input.is_pad_digit => self.pick(self.picked),
            Some(Command::Confirm) => return Edited::Accepted,
            Some(Command::Back) if input.is_pad_digit && !self.text.is_empty() => _ = self.text.pop(),
            Some(Command::Back) => return Edited::Cancelled,
            Some(Command::Erase) => _ = self.text.pop(),
            Some(Command::Choose(place)) => self.pick(place),
            Some(Command::Step(arrow)) => self.steer(arrow),
            _ => {}
        }
        Edited::Going
    }

    fn steer(&mut self, arrow: Arrow) {
        let (across, up) = arrow.offset();
        let moved = |from: usize, by: i32| (from as i32 + by).rem_euclid(PANEL_SIDE as i32) as usize;
        self.picked =
            moved(self.picked / PANEL_SIDE, -up) * PANEL_SIDE + moved(self.picked % PANEL_SIDE, across);
        self.is_typing = false;
    }

    fn pick(&mut self, place: usize) {
        self.picked = place;
        let letter = self.panel().nth(place);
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

    /// Takes the messages and the zone of the keys.
    pub fn draw(&self, canvas: &mut Canvas, label: &str, texts: &Texts) {
        canvas.forget_buttons();
        let keys = [
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("Esc", texts.keys.cancel, Command::Back),
            ("◄─", texts.keys.erase, Command::Erase),
        ];
        zones::draw_legend(canvas, "", &keys);
        let field = canvas.text(zones::PROMPT, label, Colour::LightCyan).indented(1);
        let hidden = (width_of(&self.text) - (field.width - 1)).max(0);
        let shown: String = self.text.chars().skip(hidden as usize).collect();
        let rest = canvas.text(field, &fitted(&shown, field.width), Colour::White);
        canvas.show_cursor(rest.x, rest.y);

        let inner = canvas.frame(zones::KEYS, texts.keys.letters);
        for (place, letter) in self.panel().enumerate() {
            let (column, row) = ((place % PANEL_SIDE) as i32, (place / PANEL_SIDE) as i32);
            let key = Area::new(inner.x + 2 * column, inner.y + row, 2, 1);
            let is_picked = place == self.picked && !self.is_typing;
            canvas.put(
                key.x,
                key.y,
                letter,
                Colour::White.on(if is_picked { Colour::Red } else { Colour::Blue }),
            );
            canvas.button(key, Command::Choose(place));
        }
        if !self.is_typing {
            let erases = if self.text.is_empty() { texts.keys.cancel } else { texts.keys.erase };
            let keys =
                [("5", texts.keys.choose, Command::Choose(self.picked)), ("0", erases, Command::Erase)];
            zones::draw_key_list(canvas, inner, &keys);
        }
    }
}
