//! The file of weights that `tools/train` writes.
//!
//! It is a run of little-endian 16-bit integers: the terms' weights for each stage, the hidden units' output
//! weights, their biases, then their weights for each input.

use core::array;

use super::kernel::{HIDDEN, Layer};
use super::{Features, PLANE_BITS, TERMS, Terms};
use crate::prelude::*;

pub(crate) struct Weights {
    pub(super) terms: Vec<Terms>,
    pub(super) output: Layer,
    pub(super) bias: Layer,
    pub(super) inputs: Vec<[Layer; PLANE_BITS]>,
}

impl Weights {
    /// Reads the weights for game `G`, if that is what `bytes` holds.
    pub(crate) fn read<G: Features>(bytes: &[u8]) -> Option<Weights> {
        let planes = G::Planes::default().as_ref().len();
        if bytes.len() != 2 * (G::STAGES * TERMS + (2 + planes * PLANE_BITS) * HIDDEN) {
            return None;
        }
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = |_| numbers.next().unwrap_or_default();
        let terms = (0..G::STAGES).map(|_| array::from_fn(&mut next)).collect();
        let mut layer = || Layer(array::from_fn(&mut next));
        let (output, bias) = (layer(), layer());
        let inputs = (0..planes).map(|_| array::from_fn(|_| layer())).collect();
        output.0.iter().all(|weight| (-127..=127).contains(weight)).then_some(Weights {
            terms,
            output,
            bias,
            inputs,
        })
    }
}
