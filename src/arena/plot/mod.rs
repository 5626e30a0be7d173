//! A tournament's ratings as a picture: a row for each engine, with a bar for its 95% interval.

mod png;
mod svg;

use super::stats::Rating;

/// The cell of the VGA's font, in pixels. An SVG's font is chosen to fit it.
const CHAR_WIDTH: usize = 8;
const CHAR_HEIGHT: usize = 16;
const ROW_HEIGHT: usize = 28;
const MARGIN: usize = 24;
const AXIS_WIDTH: usize = 480;
const MOST_TICKS: f64 = 7.0;
const LONGEST_NAME: usize = 40;

type Rgb = [u8; 3];
const PAPER: Rgb = [0xFF, 0xFF, 0xFF];
const INK: Rgb = [0x20, 0x20, 0x20];
const GRID: Rgb = [0xDC, 0xDC, 0xDC];
const ZERO_LINE: Rgb = [0x90, 0x90, 0x90];
const BAR: Rgb = [0x1F, 0x5F, 0xB4];

/// Each is placed by its top left corner.
enum Stroke {
    Rectangle { x: usize, y: usize, width: usize, height: usize, colour: Rgb },
    Label { x: usize, y: usize, text: String },
}

/// A name, a rating, and "won" or "lost" if that is all that the engine did. It may then lie beyond its bar.
pub type Row<'a> = (&'a str, Rating, Option<&'a str>);

pub struct Plot {
    width: usize,
    height: usize,
    strokes: Vec<Stroke>,
}

impl Plot {
    /// `rows` go from the top down, and there is at least one.
    pub fn of(title: &str, rows: &[Row]) -> Plot {
        let names: Vec<String> =
            rows.iter().map(|(name, ..)| name.chars().take(LONGEST_NAME).collect()).collect();
        let figures: Vec<String> = rows.iter().map(|&(_, rating, sweep)| figure(rating, sweep)).collect();
        let widest = |texts: &[String]| texts.iter().map(|text| width_of(text)).max().unwrap_or(0);
        let left = MARGIN + widest(&names) + MARGIN;
        let right = left + AXIS_WIDTH + MARGIN;
        let top = MARGIN + CHAR_HEIGHT + MARGIN;
        let bottom = top + rows.len() * ROW_HEIGHT;
        let width = (right + widest(&figures)).max(MARGIN + width_of(title)) + MARGIN;
        let mut plot = Plot { width, height: bottom + CHAR_HEIGHT + MARGIN + 8, strokes: Vec::new() };

        let ticks = ticks(rows);
        let (lowest, highest) = (ticks[0], ticks[ticks.len() - 1]);
        let x_of =
            |elo: f64| left + ((elo - lowest) / (highest - lowest) * AXIS_WIDTH as f64).round() as usize;
        plot.label(MARGIN, MARGIN, title);
        for tick in ticks {
            let (text, colour) =
                if tick == 0.0 { ("0".to_owned(), ZERO_LINE) } else { (format!("{tick:+}"), GRID) };
            plot.rectangle(x_of(tick), top, 1, bottom - top, colour);
            plot.label(x_of(tick).saturating_sub(width_of(&text) / 2), bottom + 8, &text);
        }
        for (row, (_, Rating { elo, error }, _)) in rows.iter().enumerate() {
            let middle = top + row * ROW_HEIGHT + ROW_HEIGHT / 2;
            let (low, high) = (x_of(elo - error), x_of(elo + error));
            plot.label(MARGIN, middle - CHAR_HEIGHT / 2, &names[row]);
            plot.rectangle(low, middle - 1, high - low, 2, BAR);
            plot.rectangle(low - 1, middle - 5, 2, 10, BAR);
            plot.rectangle(high - 1, middle - 5, 2, 10, BAR);
            plot.rectangle(x_of(*elo) - 4, middle - 4, 8, 8, BAR);
            plot.label(right, middle - CHAR_HEIGHT / 2, &figures[row]);
        }
        plot
    }

    fn rectangle(&mut self, x: usize, y: usize, width: usize, height: usize, colour: Rgb) {
        self.strokes.push(Stroke::Rectangle { x, y, width, height, colour });
    }

    fn label(&mut self, x: usize, y: usize, text: &str) {
        self.strokes.push(Stroke::Label { x, y, text: text.to_owned() });
    }
}

fn figure(Rating { elo, error }: Rating, sweep: Option<&str>) -> String {
    let figure = if error == 0.0 {
        "anchor".to_owned()
    } else {
        format!("{:+} ± {}", elo.round() as i64, error.ceil())
    };
    figure + &sweep.map(|did| format!(", {did} every game")).unwrap_or_default()
}

fn width_of(text: &str) -> usize {
    CHAR_WIDTH * text.chars().count()
}

/// Round figures, evenly spaced, from below every interval to above them.
fn ticks(rows: &[Row]) -> Vec<f64> {
    let lowest = rows.iter().map(|(_, rating, _)| rating.elo - rating.error).fold(-1.0, f64::min);
    let highest = rows.iter().map(|(_, rating, _)| rating.elo + rating.error).fold(1.0, f64::max);
    let mut steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let step = steps.find(|step| step * MOST_TICKS >= highest - lowest).expect("the steps have no end");
    let (first, last) = ((lowest / step).floor() as i32, (highest / step).ceil() as i32);
    (first..=last).map(|count| f64::from(count) * step).collect()
}
