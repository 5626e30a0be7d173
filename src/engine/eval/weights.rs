//! The file of weights that `tools/train` writes.
//!
//! It is a run of little-endian 16-bit integers: the terms' weights for each stage, the hidden units' output
//! weights, their biases, then their weights for each input; and last the policy's. The engine uses it where it lies.

use super::kernel::Layer;
use super::{Features, PLANE_BITS, Terms};

const _: () = assert!(cfg!(target_endian = "little"), "the weights are little-endian");

/// The bytes of a file of weights, placed so that vector instructions can load them.
#[repr(C, align(64))]
pub(crate) struct Aligned<Bytes: ?Sized>(pub Bytes);

#[derive(Clone, Copy)]
pub(crate) struct Weights {
    pub(super) terms: &'static [Terms],
    pub(super) output: &'static Layer,
    pub(super) bias: &'static Layer,
    pub(super) inputs: &'static [[Layer; PLANE_BITS]],
    pub(super) policy: &'static [i16],
}

impl Weights {
    /// The weights that game `G` brings, if it has a network.
    pub(crate) fn built_in<G: Features>() -> Option<Weights> {
        G::weights_file().map(|file| Weights::view::<G>(&file.0).expect("the built-in weights fit"))
    }

    /// Reads the weights for game `G`, if that is what `bytes` holds. They stay until the program ends.
    #[cfg(feature = "desktop")]
    pub(crate) fn read<G: Features>(bytes: &[u8]) -> Option<Weights> {
        let (blocks, []) = bytes.as_chunks::<64>() else { return None };
        let blocks = Vec::leak(blocks.iter().copied().map(Aligned).collect());
        // SAFETY: the blocks are plain bytes with no padding between them.
        let (_, placed, _) = unsafe { blocks.align_to::<u8>() };
        Weights::view::<G>(placed)
    }

    fn view<G: Features>(mut bytes: &'static [u8]) -> Option<Weights> {
        let weights = Weights {
            terms: take(&mut bytes, G::STAGES)?,
            output: take(&mut bytes, 1)?.first()?,
            bias: take(&mut bytes, 1)?.first()?,
            inputs: take(&mut bytes, G::PLANES)?,
            policy: take(&mut bytes, G::POLICY_WEIGHTS)?,
        };
        let output_fits_a_byte = weights.output.0.iter().all(|weight| (-127..=127).contains(weight));
        (bytes.is_empty() && output_fits_a_byte).then_some(weights)
    }
}

/// A type that is made of integers alone.
///
/// # Safety
/// Any bytes must be a valid value of it.
unsafe trait Integers {}

// SAFETY: each is an integer, or integers with nothing between them.
unsafe impl Integers for i16 {}
unsafe impl Integers for Layer {}
unsafe impl<T: Integers, const N: usize> Integers for [T; N] {}

/// Splits `count` values off the front of `bytes`.
fn take<T: Integers>(bytes: &mut &'static [u8], count: usize) -> Option<&'static [T]> {
    let front = bytes.split_off(..count * size_of::<T>())?;
    // SAFETY: `Integers` promises it.
    let (_, values, _) = unsafe { front.align_to::<T>() };
    (values.len() == count).then_some(values)
}
