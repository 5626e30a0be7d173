//! The adapter's pictures as an animated GIF.
//!
//! Browsers ignore the shape that a GIF gives its pixels, so the picture is stretched to the monitor's 4:3 here.
//! A row that falls on two of the adapter's lines mixes their colours, and a palette holds every such pair.

use std::borrow::Cow;
use std::io::Write;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::pc::vga::{Colour, HEIGHT, Raster};

/// No pixel has this index, since a pair is written with its lower colour first.
const UNCHANGED: u8 = 0x10;

pub struct Animation<W: Write> {
    encoder: Encoder<W>,
    width: usize,
    /// What the frames so far leave on screen.
    shown: Vec<u8>,
}

impl<W: Write> Animation<W> {
    /// For pictures of this width.
    pub fn new(file: W, width: usize) -> Result<Self, EncodingError> {
        let height = width * 3 / 4;
        let mut encoder = Encoder::new(file, width as u16, height as u16, &palette())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Animation { encoder, width, shown: vec![UNCHANGED; width * height] })
    }

    /// A frame holds only the rectangle that has changed, and is transparent where that has not.
    pub fn add(&mut self, picture: &Raster, time: Duration) -> Result<(), EncodingError> {
        let pixels = stretched(picture);
        let ([left, top], [right, bottom]) = self.changed_corners(&pixels).unwrap_or_default();
        let mut buffer = Vec::new();
        for y in top..=bottom {
            let row = y * self.width + left..=y * self.width + right;
            let pairs = pixels[row.clone()].iter().zip(&self.shown[row]);
            buffer.extend(pairs.map(|(&new, &old)| if new == old { UNCHANGED } else { new }));
        }
        self.shown = pixels;
        self.encoder.write_frame(&Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            delay: (time.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<(), EncodingError> {
        Ok(self.encoder.into_inner()?.flush()?)
    }

    /// The top left and the bottom right.
    fn changed_corners(&self, pixels: &[u8]) -> Option<([usize; 2], [usize; 2])> {
        let mut corners = None;
        for (y, (new, old)) in pixels.chunks(self.width).zip(self.shown.chunks(self.width)).enumerate() {
            if new == old {
                continue;
            }
            let differs = |&x: &usize| new[x] != old[x];
            let (first, last) = ((0..self.width).find(differs)?, (0..self.width).rfind(differs)?);
            let ([left, top], [right, _]) = corners.unwrap_or(([first, y], [last, y]));
            corners = Some(([left.min(first), top], [right.max(last), y]));
        }
        corners
    }
}

/// Each pixel is the pair of colours at a quarter and at three quarters of its height.
fn stretched(picture: &Raster) -> Vec<u8> {
    let height = picture.width() * 3 / 4;
    let mut pixels = Vec::with_capacity(picture.width() * height);
    for y in 0..height {
        let [upper, lower] = [1, 3].map(|quarter| picture.line((4 * y + quarter) * HEIGHT / (4 * height)));
        let pairs = upper.iter().zip(lower).map(|(&one, &other)| (one as u8, other as u8));
        pixels.extend(pairs.map(|(one, other)| one.min(other) << 4 | one.max(other)));
    }
    pixels
}

/// The mean light of each pair, as the window's monitor takes it.
fn palette() -> Vec<u8> {
    let mut channels = Vec::new();
    for one in Colour::ALL {
        for other in Colour::ALL {
            let pairs = one.rgb().into_iter().zip(other.rgb());
            channels.extend(
                pairs.map(|(a, b)| (u32::from(a).pow(2).midpoint(u32::from(b).pow(2))).isqrt() as u8),
            );
        }
    }
    channels
}
