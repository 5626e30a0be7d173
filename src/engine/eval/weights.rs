//! The file of weights that `tools/train` writes.
//!
//! It is a [`Network`] as it lies in memory, then a 16-bit weight for each feature of the policy, all
//! little-endian. The engine uses it where it lies.

use super::Features;
use super::network::Network;

const _: () = assert!(cfg!(target_endian = "little"), "the weights are little-endian");

/// The bytes of a file of weights, placed so that vector instructions can load them.
#[repr(C, align(64))]
pub(crate) struct Aligned<Bytes: ?Sized>(pub Bytes);

#[derive(Clone, Copy)]
pub(crate) struct Weights {
    pub(in crate::engine) network: &'static Network,
    pub(in crate::engine) policy: &'static [i16],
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

    fn view<G: Features>(bytes: &'static [u8]) -> Option<Weights> {
        let (network, policy) = bytes.split_at_checked(size_of::<Network>())?;
        // SAFETY: both are made of integers alone, so any bytes are valid.
        match unsafe { (network.align_to::<Network>(), policy.align_to::<i16>()) } {
            (([], [network], []), ([], policy, [])) if policy.len() == G::POLICY_WEIGHTS => {
                Some(Weights { network, policy })
            }
            _ => None,
        }
    }
}
