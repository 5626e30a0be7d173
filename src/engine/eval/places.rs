//! A byte for each place of a board, worked out for all places at once.

use super::eight_times;

/// [`Kernel::a_byte_each`](super::Kernel::a_byte_each) in plain integers.
#[inline(always)]
pub(super) fn a_byte_each<const SETS: usize, const BYTES: usize, const PLACES: usize>(
    sets: [[u8; BYTES]; SETS],
) -> [u8; PLACES] {
    let mut bytes = [0; PLACES];
    for (index, eight) in bytes.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut word = 0;
        for set in sets.iter().rev() {
            word = word << 1 | SPREAD[usize::from(set[index])];
        }
        *eight = word.to_le_bytes();
    }
    bytes
}

/// Each bit of a byte in a byte of its own.
static SPREAD: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

/// For each place, the bytes of `grid` at three `offsets` from it, as the digits of a number, lowest first.
/// The number must fit a byte.
#[inline(always)]
pub(crate) fn triples<const BASE: u32, const PLACES: usize>(
    grid: &[u8],
    offsets: [usize; 3],
) -> [u8; PLACES] {
    let runs = |digit: usize| grid[offsets[digit]..][..PLACES].as_chunks::<32>().0;
    let (low, middle, high) = (runs(0), runs(1), runs(2));
    let mut numbers = [0; PLACES];
    for (run, numbers) in numbers.as_chunks_mut::<32>().0.iter_mut().enumerate() {
        // Four at a time, for a processor with no vectors.
        eight_times!(word => {
            let four = |bytes: &[u8; 32]| u32::from_ne_bytes(bytes.as_chunks::<4>().0[word]);
            let sums = four(&low[run]) + BASE * (four(&middle[run]) + BASE * four(&high[run]));
            numbers.as_chunks_mut::<4>().0[word] = sums.to_ne_bytes();
        });
    }
    numbers
}

/// A number for a place's distance from the centre, and from the nearest of the three long diagonals, given its
/// distance from each. Places that a turn or a reflection of the board exchanges have the same number.
pub(crate) const fn up_to_symmetry(x: u8, y: u8, z: u8) -> u8 {
    let least = if x < y { x } else { y };
    (x + y + z) / 2 * 3 + if z < least { z } else { least }
}

/// The number of a pair whose order does not matter, from 0 up.
pub(crate) const fn unordered(one: usize, other: usize) -> usize {
    if one < other { other * (other + 1) / 2 + one } else { one * (one + 1) / 2 + other }
}
