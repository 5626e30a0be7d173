//! A plot as SVG.

use super::{CHAR_HEIGHT, INK, PAPER, Plot, Rgb, Stroke};

/// The size at which a usual monospace font is as wide as the VGA's.
const FONT_SIZE: &str = "13.3";
/// From the top of a character's cell to its baseline.
const ASCENT: usize = CHAR_HEIGHT * 3 / 4;

impl Plot {
    pub fn svg(&self) -> String {
        let Plot { width, height, .. } = *self;
        let paper = Stroke::Rectangle { x: 0, y: 0, width, height, colour: PAPER };
        let elements: String = std::iter::once(&paper).chain(&self.strokes).map(element).collect();
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let font = format!(r#"font-family="monospace" font-size="{FONT_SIZE}" fill="{}""#, hex(INK));
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {font}>\n{elements}</svg>\n")
    }
}

fn element(stroke: &Stroke) -> String {
    match stroke {
        Stroke::Rectangle { x, y, width, height, colour } => {
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
                hex(*colour)
            )
        }
        Stroke::Label { x, y, text } => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            // XML has no way to write these two.
            let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
            format!("<text x=\"{x}\" y=\"{}\">{text}</text>\n", y + ASCENT)
        }
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
