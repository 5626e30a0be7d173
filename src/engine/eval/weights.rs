//! The file of weights that `tools/train` writes.
//!
//! It is a [`Header`], the [`Layers`] as they lie in memory, then a 16-bit weight for each feature of the policy,
//! all little-endian. The engine uses it where it lies.

use thiserror::Error;

#[cfg(feature = "roomy")]
use super::network::Large;
use super::network::{BLOCK_UNITS, Layers, ROWS, STAGES, Small};
use super::{Features, Network, TERMS};

const _: () = assert!(cfg!(target_endian = "little"), "the weights are little-endian");

/// The bytes of a file of weights, placed so that vector instructions can load them.
#[repr(C, align(64))]
pub(crate) struct Aligned<Bytes: ?Sized>(pub Bytes);

/// Four fields of 16 bytes, each filled up with zeros: [`MAGIC`], the game's name, and two of sizes in 32 bits.
/// Those are the units, neurons, rows, stages and terms, and the weights of the policy.
type Header = [[u8; 16]; 4];
/// Its last byte is the version of the format.
const MAGIC: [u8; 16] = *b"ABALONE94 NET\0\0\x01";

/// Why some bytes are not a game's weights.
#[derive(Debug, Error, PartialEq, Eq)]
pub(crate) enum WeightsError {
    #[error("it lacks the header of a file of weights, version 1")]
    NoHeader,
    #[error("it is for another game")]
    OtherGame,
    #[error("its sizes are those of neither network")]
    OtherSizes,
    #[error("it is shorter or longer than its header says")]
    WrongLength,
}

#[derive(Clone, Copy)]
pub(in crate::engine) enum AnyLayers {
    Small(&'static Small),
    #[cfg(feature = "roomy")]
    Large(&'static Large),
}

/// Evaluates `$body` with `$layers` set to the [`Layers`] of some [`Weights`].
macro_rules! with_layers {
    ($weights:expr, $layers:ident => $body:expr) => {
        match $weights.layers {
            $crate::engine::eval::AnyLayers::Small($layers) => $body,
            #[cfg(feature = "roomy")]
            $crate::engine::eval::AnyLayers::Large($layers) => $body,
        }
    };
}
pub(in crate::engine) use with_layers;

#[derive(Clone, Copy)]
pub(crate) struct Weights {
    pub(in crate::engine) layers: AnyLayers,
    pub(in crate::engine) policy: &'static [i16],
}

impl Weights {
    /// The weights that game `G` brings for `network`. A build with no room for the large one takes the small.
    pub(crate) fn built_in<G: Features>(network: Network) -> Option<Weights> {
        let file = G::WEIGHTS_FILES.get(network as usize).or(G::WEIGHTS_FILES.first())?;
        Some(Weights::view::<G>(&file.0).expect("the built-in weights fit"))
    }

    pub(crate) fn network(self) -> Network {
        match self.layers {
            AnyLayers::Small(_) => Network::Small,
            #[cfg(feature = "roomy")]
            AnyLayers::Large(_) => Network::Large,
        }
    }

    /// Whether `bytes` start as a file of weights does, for any game.
    #[cfg(feature = "desktop")]
    pub(crate) fn has_header(bytes: &[u8]) -> bool {
        bytes.starts_with(&MAGIC)
    }

    /// Reads weights of either size for game `G`. They stay until the program ends.
    #[cfg(feature = "desktop")]
    pub(crate) fn read<G: Features>(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let blocks = Vec::leak(bytes.chunks(64).map(|_| Aligned([0_u8; 64])).collect());
        // SAFETY: the blocks are plain bytes with no padding between them.
        let placed = &mut unsafe { blocks.align_to_mut::<u8>() }.1[..bytes.len()];
        placed.copy_from_slice(bytes);
        Weights::view::<G>(placed)
    }

    fn view<G: Features>(bytes: &'static [u8]) -> Result<Weights, WeightsError> {
        let header: &Header = bytes.as_chunks().0.first_chunk().ok_or(WeightsError::NoHeader)?;
        let (body, small) = (&bytes[size_of::<Header>()..], Small::header::<G>());
        match header {
            _ if *header == small => Weights::of::<G, _>(body, AnyLayers::Small),
            #[cfg(feature = "roomy")]
            _ if *header == Large::header::<G>() => Weights::of::<G, _>(body, AnyLayers::Large),
            [MAGIC, game, ..] if *game == small[1] => Err(WeightsError::OtherSizes),
            [MAGIC, ..] => Err(WeightsError::OtherGame),
            _ => Err(WeightsError::NoHeader),
        }
    }

    fn of<G: Features, L>(
        body: &'static [u8],
        sized: fn(&'static L) -> AnyLayers,
    ) -> Result<Weights, WeightsError> {
        let (layers, policy) = body.split_at_checked(size_of::<L>()).ok_or(WeightsError::WrongLength)?;
        // SAFETY: layers and policy are made of integers alone, so any bytes are valid.
        match unsafe { (layers.align_to::<L>(), policy.align_to::<i16>()) } {
            (([], [layers], []), ([], policy, [])) if policy.len() == G::POLICY_WEIGHTS => {
                Ok(Weights { layers: sized(layers), policy })
            }
            _ => Err(WeightsError::WrongLength),
        }
    }
}

impl<const BLOCKS: usize, const NEURONS: usize> Layers<BLOCKS, NEURONS> {
    pub(in crate::engine) fn header<G: Features>() -> Header {
        let (mut header, name) = ([MAGIC, [0; 16], [0; 16], [0; 16]], G::KIND.name().as_bytes());
        header[1][..name.len()].copy_from_slice(name);
        let sizes = [BLOCKS * BLOCK_UNITS, NEURONS, ROWS, STAGES, TERMS, G::POLICY_WEIGHTS];
        for (field, size) in header[2..].as_flattened_mut().as_chunks_mut().0.iter_mut().zip(sizes) {
            *field = (size as u32).to_le_bytes();
        }
        header
    }
}
