//! Format 3: a head that says which game it is, and then a [body](super::body).

use serde::{Deserialize, Serialize};

use super::error::SaveError;
use crate::prelude::*;
use crate::sheet::{Claim, GameId, Identity, Scoresheet};

#[derive(Serialize, Deserialize)]
pub struct Head {
    pub id: u64,
    pub origin: u64,
    pub revision: u32,
    is_imported: bool,
    was_hurried: bool,
    claim: String,
}

impl Head {
    pub fn of(sheet: &Scoresheet) -> Head {
        let Scoresheet { identity, standing, .. } = sheet;
        Head {
            id: identity.id.0,
            origin: identity.origin.0,
            revision: identity.revision,
            is_imported: standing.is_imported,
            was_hurried: standing.was_hurried,
            claim: standing.claim.name().to_owned(),
        }
    }

    /// Adds what it says to the game of its body.
    pub fn complete(self, mut sheet: Scoresheet) -> Result<Scoresheet, SaveError> {
        sheet.identity =
            Identity { id: GameId(self.id), origin: GameId(self.origin), revision: self.revision };
        sheet.standing.is_imported = self.is_imported;
        sheet.standing.was_hurried = self.was_hurried;
        sheet.standing.claim = Claim::named(&self.claim).ok_or(SaveError::Damaged)?;
        Ok(sheet)
    }
}
