//! Who plays a side.

use fastrand::Rng;

use super::{Scoresheet, Tags};
use crate::engine::{Level, Strength};
use crate::pc::cpu::Processor;
use crate::prelude::*;
use crate::rules::Side;

/// What stands before and after the strength, where a record names the computer.
const COMPUTER_NAME: [&str; 2] = ["ABALONE 94 (", ")"];
/// What stands between that name and a processor of its own.
pub const ON_PROCESSOR: &str = " on ";
/// Saves and records keep in these tags what an engine has of its own: Black's, then White's.
const PROCESSOR_TAGS: [&str; 2] = ["BlackProcessor", "WhiteProcessor"];
const SPEC_TAGS: [&str; 2] = ["BlackEngine", "WhiteEngine"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Human,
    Computer,
}

impl Player {
    pub const ALL: [Player; 2] = [Player::Human, Player::Computer];

    pub const fn name(self) -> &'static str {
        ["human", "computer"][self as usize]
    }

    pub fn named(name: &str) -> Option<Player> {
        Player::ALL.into_iter().find(|player| player.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// Empty if nobody gave one. A record's `?` stays, and says that the player is not known.
    pub name: String,
    pub player: Player,
    /// How well the computer plays, if it has this seat.
    pub strength: Strength,
    /// What an engine of its own thinks on. Without one, the computer thinks on the PC's.
    pub processor: Option<Processor>,
    /// The SPEC of a guest: an engine that the host runs, in place of a strength. It is only text here.
    pub spec: Option<String>,
}

impl Seat {
    pub fn new(player: Player, strength: Strength) -> Seat {
        Seat { player, strength, ..Seat::default() }
    }

    pub fn is_human(&self) -> bool {
        self.player == Player::Human
    }

    pub fn is_guest(&self) -> bool {
        !self.is_human() && self.spec.is_some()
    }

    /// Whether the program itself plays here, at a level or a skill.
    pub fn is_computer(&self) -> bool {
        !self.is_human() && self.spec.is_none()
    }

    pub fn known_name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !matches!(*name, "" | "?"))
    }

    /// The seat of a record's player. Only this program's own name seats the computer.
    pub fn of_record_name(name: &str) -> Seat {
        let seat = Seat::of_computers_name(name).unwrap_or_default();
        Seat { name: if name == Player::Human.name() { String::new() } else { name.to_owned() }, ..seat }
    }

    fn of_computers_name(name: &str) -> Option<Seat> {
        let (strength, rest) = name.strip_prefix(COMPUTER_NAME[0])?.split_once(COMPUTER_NAME[1])?;
        let processor = match rest {
            "" => None,
            _ => Some(rest.strip_prefix(ON_PROCESSOR)?.parse().ok()?),
        };
        Some(Seat { processor, ..Seat::new(Player::Computer, Strength::named(strength)?) })
    }

    /// What a record calls whoever sits here. The processor tells two computers of one strength apart.
    pub fn record_name(&self) -> String {
        if !self.name.is_empty() {
            return self.name.clone();
        }
        match self.processor.filter(|_| !self.is_max()) {
            Some(processor) => format!("{}{ON_PROCESSOR}{processor}", self.record_name_alone()),
            None => self.record_name_alone(),
        }
    }

    /// The same with no processor.
    pub fn record_name_alone(&self) -> String {
        let is_named = !self.name.is_empty() && Seat::of_computers_name(&self.name).is_none();
        match self.player {
            Player::Computer if !is_named => {
                format!("{}{}{}", COMPUTER_NAME[0], self.strength, COMPUTER_NAME[1])
            }
            _ if self.name.is_empty() => self.player.name().to_owned(),
            _ => self.name.clone(),
        }
    }

    /// It thinks on the host, whatever its processor.
    fn is_max(&self) -> bool {
        self.is_computer() && self.strength == Strength::Level(Level::Max)
    }
}

/// The dice of a match's pair of games. After its opening they give each game's seeds: Black's, then White's.
pub fn dice_of_pair(seed: u64, pair: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ pair).fork()
}

impl Scoresheet {
    /// Whether two engines of their own play it. It is then played as the first game of a match is.
    pub fn is_engine_match(&self) -> bool {
        self.seats.iter().all(|seat| !seat.is_human() && seat.processor.is_some())
    }

    /// What fixes the random choices of the engine of `side`.
    pub fn seed_of(&self, side: Side) -> u64 {
        let mut dice = dice_of_pair(self.seed, 0);
        if self.is_engine_match() { [dice.u64(..), dice.u64(..)][side.index()] } else { self.seed }
    }

    /// What the engine of `side` thinks on, unless that is the PC's. A record says so too, with no seat taken.
    pub fn processor_of(&self, side: Side) -> Option<Processor> {
        match self.seat(side) {
            seat if seat.is_max() => Some(Processor::HOST),
            seat => seat.processor.or_else(|| self.tagged_processor(side)),
        }
    }

    pub fn tagged_spec(&self, side: Side) -> Option<&str> {
        self.tags.get(SPEC_TAGS[side.index()])
    }

    fn tagged_processor(&self, side: Side) -> Option<Processor> {
        self.tags.get(PROCESSOR_TAGS[side.index()])?.parse().ok()
    }

    /// Its tags, and those that stand for its engines.
    pub fn tags_with_engines(&self) -> Tags {
        let mut tags = self.tags.clone();
        for (index, seat) in self.seats.iter().enumerate() {
            let processor =
                seat.processor.and(self.processor_of(Side::BOTH[index])).map(|own| own.to_string());
            for (name, value) in [(SPEC_TAGS[index], &seat.spec), (PROCESSOR_TAGS[index], &processor)] {
                if let Some(value) = value {
                    tags.remove(name);
                    tags.add(name, value);
                }
            }
        }
        tags
    }

    /// Moves what the tags say of engines to the seats that engines have.
    pub fn take_engine_tags(&mut self) {
        for side in Side::BOTH {
            let index = side.index();
            if self.seats[index].is_human() {
                continue;
            }
            if let Some(processor) = self.tagged_processor(side) {
                self.seats[index].processor = Some(processor);
                self.tags.remove(PROCESSOR_TAGS[index]);
            }
            if let Some(spec) = self.tagged_spec(side) {
                self.seats[index].spec = Some(spec.to_owned());
                self.tags.remove(SPEC_TAGS[index]);
            }
        }
    }
}
