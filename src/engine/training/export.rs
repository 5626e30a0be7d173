//! Samples in binary, for a trainer outside the program.

use super::Samples;
use crate::engine::Playable;
use crate::engine::eval::{Pattern, Watcher};
use crate::rules::isa::Plain;

/// The samples of a line of self-play, the last position first, unless the line is something else.
///
/// A sample is the planes, a byte for each term, a byte for the stage, and the mover's chance of winning as
/// an `f32`, all little-endian.
pub(crate) fn samples<G: Playable>(line: &str) -> Option<Vec<u8>> {
    let (mut samples, mut bytes) = (Samples::<G>::new(), Vec::new());
    samples.add_game(line)?;
    for sample in samples.learned.iter().filter(|sample| !sample.position.owes_action()) {
        bytes.extend(sample.position.planes().iter().flat_map(|plane| plane.to_le_bytes()));
        bytes.extend(sample.position.show(Plain, &mut NoOne).map(|term| term as u8));
        bytes.push(sample.position.stage() as u8);
        bytes.extend(sample.target.to_le_bytes());
    }
    Some(bytes)
}

struct NoOne;

impl Watcher for NoOne {
    fn piece<const PATTERNS: usize>(&mut self, _side: usize, _patterns: [Pattern; PATTERNS]) {}
}
