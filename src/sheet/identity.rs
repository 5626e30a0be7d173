//! Which game a scoresheet is, and how it stands with the player's rating.

/// What tells a game from every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub id: GameId,
    /// What it shares with the games that have split from it. Together they give one result at most.
    pub origin: GameId,
    /// How often it has been written to the library.
    pub revision: u32,
}

impl Identity {
    pub fn new(id: GameId) -> Identity {
        Identity { id, origin: id, revision: 0 }
    }
}

/// What a game asks of the player's results. It is saved with the game, so a result that could not be written
/// is entered later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Claim {
    #[default]
    None,
    /// It was played to its end here.
    Ended,
    /// Its end was taken back.
    TakenBack,
}

impl Claim {
    const ALL: [Claim; 3] = [Claim::None, Claim::Ended, Claim::TakenBack];

    pub const fn name(self) -> &'static str {
        ["none", "ended", "taken back"][self as usize]
    }

    pub fn named(name: &str) -> Option<Claim> {
        Claim::ALL.into_iter().find(|claim| claim.name() == name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Whether it came from a record, or from a save of another library.
    pub is_imported: bool,
    /// Whether a player has had help: a hint, a move taken back, or the engine's opinion.
    pub is_assisted: bool,
    /// Whether the computer has had to think less than its strength asks for.
    pub was_hurried: bool,
    pub claim: Claim,
}

impl Standing {
    /// Whether the game was begun here, or played to its end here.
    pub fn is_own(self) -> bool {
        !self.is_imported || self.claim != Claim::None
    }
}
