//! The window's icon, from the drawing that the packages use too.

use std::ffi::c_ulong;

use crate::pc::vga::Colour;

/// A line for each row, and for each pixel a colour of the VGA in hexadecimal, or a dot for none.
const DRAWING: &str = include_str!("../../../../font/icon.txt");

/// The width, the height, then ARGB pixels.
pub fn pixels() -> Vec<c_ulong> {
    let pixel = |digit: char| {
        let Some(index) = digit.to_digit(16) else { return 0 };
        let [red, green, blue] = Colour::ALL[index as usize].rgb();
        u32::from_be_bytes([0xFF, red, green, blue]).into()
    };
    let size = DRAWING.lines().count() as c_ulong;
    [size, size].into_iter().chain(DRAWING.lines().flat_map(str::chars).map(pixel)).collect()
}
