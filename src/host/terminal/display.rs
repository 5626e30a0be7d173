//! The adapter's cells, as a terminal's characters and colours.

use std::io;

use crossterm::style::{Color, Colors, Print, ResetColor, SetColors};
use crossterm::{cursor, queue, terminal};

use crate::app::App;
use crate::pc::vga::{COLUMNS, Colour, Phase, ROWS, Vga, cp437};

/// The nearest of the 256 colours that nearly every terminal has, which no theme changes.
const NEAREST_OF_256: [u8; 16] = [16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231];

/// What the terminal shows, so that only changed lines are sent.
pub struct Display {
    size: (u16, u16),
    has_true_colour: bool,
    shown: Option<(Vga, Phase)>,
}

impl Display {
    pub fn new(size: (u16, u16)) -> Display {
        let has_true_colour =
            std::env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit");
        // The colours are the pieces: without them there is no game to see, whatever NO_COLOR says.
        crossterm::style::force_color_output(true);
        Display { size, has_true_colour, shown: None }
    }

    pub fn fits(&self) -> bool {
        i32::from(self.size.0) >= COLUMNS && i32::from(self.size.1) >= ROWS
    }

    fn colour(&self, colour: Colour) -> Color {
        let [r, g, b] = colour.rgb();
        if self.has_true_colour {
            Color::Rgb { r, g, b }
        } else {
            Color::AnsiValue(NEAREST_OF_256[colour as usize])
        }
    }

    pub fn update(&mut self, output: &mut Vec<u8>, app: &App, phase: Phase) -> io::Result<()> {
        let vga = app.vga();
        if self
            .shown
            .as_ref()
            .is_some_and(|(shown, shown_phase)| !self.fits() || (shown, *shown_phase) == (vga, phase))
        {
            return Ok(());
        }
        let before = self.shown.replace((vga.clone(), phase));
        queue!(output, cursor::Hide)?;
        if before.is_none() {
            queue!(output, ResetColor, terminal::Clear(terminal::ClearType::All), cursor::MoveTo(0, 0))?;
        }
        if !self.fits() {
            return queue!(
                output,
                terminal::EnableLineWrap,
                Print(app.too_small(self.size)),
                terminal::DisableLineWrap
            );
        }
        for row in 0..ROWS {
            let line = glyphs(vga, phase, row);
            if before.as_ref().is_none_or(|(vga, phase)| glyphs(vga, *phase, row) != line) {
                queue!(output, cursor::MoveTo(0, row as u16))?;
                for run in line.chunk_by(|a, b| a.1 == b.1) {
                    let [front, back] = run[0].1.map(|colour| self.colour(colour));
                    queue!(
                        output,
                        SetColors(Colors::new(front, back)),
                        Print(run.iter().map(|glyph| glyph.0).collect::<String>())
                    )?;
                }
            }
        }
        vga.cursor.map_or(Ok(()), |(x, y)| queue!(output, cursor::MoveTo(x as u16, y as u16), cursor::Show))
    }
}

/// Each character of a row, with its colour and its background's.
fn glyphs(vga: &Vga, phase: Phase, row: i32) -> Vec<(char, [Colour; 2])> {
    let cells = (0..COLUMNS).filter_map(|column| vga.cell(column, row));
    cells
        .map(|cell| {
            (
                cp437::decode(cell.code),
                [vga.foreground(cell.attribute, phase), vga.background(cell.attribute)],
            )
        })
        .collect()
}
