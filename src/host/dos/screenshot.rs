//! The screen as a PNG of 16 colours. It is not compressed, which would take a 486 too long.

use crate::pc::vga::{Colour, HEIGHT, Phase, Raster, Vga, WIDTH};
use crate::prelude::*;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Four bits a pixel, a palette, and the format's usual methods.
const FORMAT: [u8; 5] = [4, 3, 0, 0, 0];
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const NO_FILTER: u8 = 0;
const ADLER_MODULUS: u32 = 65_521;
/// A byte for each pixel of the raster, and half of one in the file.
const MEMORY_NEEDED: usize = WIDTH * HEIGHT * 8 / 5;

/// Nothing, while a long search holds the memory.
pub fn to_png(vga: &Vga) -> Option<Vec<u8>> {
    let mut room = Vec::<u8>::new();
    room.try_reserve(MEMORY_NEEDED).ok()?;
    // The compiler would drop an allocation that it sees no use of.
    drop(core::hint::black_box(room));
    let raster = Raster::of(vga, Phase::LIT);
    let (width, data) = (raster.width() as u32, zlib_stream(&raster));
    drop(raster);
    let header = [&width.to_be_bytes()[..], &(HEIGHT as u32).to_be_bytes(), &FORMAT].concat();
    let palette = Colour::ALL.map(Colour::rgb);
    let mut file = Vec::with_capacity(data.len() + 256);
    file.extend(SIGNATURE);
    for (kind, body) in
        [(b"IHDR", &header[..]), (b"PLTE", palette.as_flattened()), (b"IDAT", &data), (b"IEND", &[])]
    {
        file.extend((body.len() as u32).to_be_bytes());
        let start = file.len();
        file.extend(kind);
        file.extend(body);
        file.extend(crc32fast::hash(&file[start..]).to_be_bytes());
    }
    Some(file)
}

/// Each scan line is a stored block of its own.
fn zlib_stream(raster: &Raster) -> Vec<u8> {
    let length = 1 + raster.width() as u16 / 2;
    let mut stream = Vec::with_capacity(HEIGHT * (usize::from(length) + 5) + 6);
    stream.extend(ZLIB_HEADER);
    let (mut sum, mut sum_of_sums) = (1, 0);
    for line in 0..HEIGHT {
        stream.push(u8::from(line == HEIGHT - 1));
        stream.extend([length, !length].into_iter().flat_map(u16::to_le_bytes));
        let start = stream.len();
        stream.push(NO_FILTER);
        stream.extend(
            raster.line(line).as_chunks().0.iter().map(|&[left, right]| (left as u8) << 4 | right as u8),
        );
        for &byte in &stream[start..] {
            sum += u32::from(byte);
            sum_of_sums += sum;
        }
        (sum, sum_of_sums) = (sum % ADLER_MODULUS, sum_of_sums % ADLER_MODULUS);
    }
    stream.extend((sum_of_sums << 16 | sum).to_be_bytes());
    stream
}
