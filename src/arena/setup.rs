//! The modern engine as a command or a SPEC sets it up.

use std::fmt;

use crate::engine::{DEFAULT_HASH_MIB, Engine, Limits, Network, Playable};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EngineSetup {
    pub limits: Limits,
    pub threads: Option<usize>,
    pub hash_mib: Option<usize>,
    pub network: Option<Network>,
}

impl EngineSetup {
    pub fn engine<G: Playable>(self) -> Engine<G> {
        let mut engine = Engine::new();
        engine.set_network(self.network);
        if let Some(threads) = self.threads {
            engine.set_threads(threads);
        }
        if let Some(mib) = self.hash_mib {
            engine.set_hash_mib(mib);
        }
        engine
    }
}

/// A hash table that had to be smaller than it was allowed to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HashShortfall {
    wanted_mib: usize,
    granted_mib: usize,
}

impl HashShortfall {
    pub fn of<G: Playable>(engine: &Engine<G>, wanted_mib: Option<usize>) -> Option<HashShortfall> {
        let (wanted_mib, granted_mib) = (wanted_mib.unwrap_or(DEFAULT_HASH_MIB), engine.hash_mib());
        (granted_mib < wanted_mib).then_some(HashShortfall { wanted_mib, granted_mib })
    }
}

impl fmt::Display for HashShortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let HashShortfall { wanted_mib, granted_mib } = self;
        write!(f, "memory cannot hold a hash table of {wanted_mib} MiB, so it takes {granted_mib} MiB")
    }
}
