//! What a search through many games needs: moves in two bytes, and the twelve symmetries of the board.

use super::{AnyMove, AnyPosition, Game, each_game, map_game};

/// One of the ways to turn or mirror a hexagon onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub const COUNT: usize = 12;

    /// The first leaves the board as it is.
    pub fn all() -> [Symmetry; Symmetry::COUNT] {
        core::array::from_fn(|index| Symmetry(index as u8))
    }

    /// Where it takes a place, given as a letter and a number, on a board with this `centre`.
    pub(super) fn map(self, place: (u8, u8), centre: (u8, u8)) -> (u8, u8) {
        let (mut x, mut y) = (place.0 as i8 - centre.0 as i8, place.1 as i8 - centre.1 as i8);
        if self.0 >= 6 {
            (x, y) = (y, x);
        }
        for _ in 0..self.0 % 6 {
            (x, y) = (y, y - x);
        }
        (centre.0.wrapping_add_signed(x), centre.1.wrapping_add_signed(y))
    }
}

pub(crate) trait Compact: Game {
    /// Collections store it, so it never changes. `docs/formats.md` describes it.
    fn code(played: Self::Move) -> u16;

    /// The move of a code that a legal move has given.
    fn decode(code: u16) -> Self::Move;

    /// The move of any code, if it is legal here.
    fn checked(&self, code: u16) -> Option<Self::Move>;

    /// The same board in a game to the highest score, so that games to any score compare.
    fn to_the_end(&self) -> Self;

    /// The board under `symmetry`, in a game to the highest score.
    fn image(&self, symmetry: Symmetry) -> Self;

    /// A word that is quick to get, and that equal positions share.
    fn sketch(&self) -> u64;
}

impl AnyMove {
    pub fn code(self) -> u16 {
        super::with_game!(self.game(), G => G::code(*self.typed()))
    }
}

impl AnyPosition {
    pub fn checked(&self, code: u16) -> Option<AnyMove> {
        Some(map_game!(self, position => position.checked(code)?))
    }

    pub fn image(&self, symmetry: Symmetry) -> AnyPosition {
        map_game!(self, position => position.image(symmetry))
    }

    pub fn key(&self) -> u64 {
        each_game!(self, position => position.key())
    }

    /// Two bytes that equal boards share, whatever score wins.
    pub fn sketch(&self) -> u16 {
        super::mix(0, each_game!(self, position => position.sketch())) as u16
    }

    /// A hash that it shares with its images, whatever score wins.
    pub fn symmetric_key(&self) -> u64 {
        Symmetry::all().into_iter().fold(u64::MAX, |least, symmetry| least.min(self.image(symmetry).key()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;

    fn positions() -> impl Iterator<Item = AnyPosition> {
        GameKind::ALL.into_iter().flat_map(|game| {
            let mut random = fastrand::Rng::with_seed(94);
            let next =
                move |position: &AnyPosition| Some(position.after(random.choice(position.legal_moves())?));
            core::iter::successors(Some(AnyPosition::start(game)), next).take(300)
        })
    }

    #[test]
    fn the_codes_that_pass_the_check_are_those_of_the_legal_moves() {
        for position in positions().step_by(3) {
            let mut legal: Vec<_> =
                position.legal_moves().into_iter().map(|each| (each.code(), each)).collect();
            legal.sort_by_key(|&(code, _)| code);
            let passed = (0..=u16::MAX).filter_map(|code| Some((code, position.checked(code)?)));
            assert_eq!(Vec::from_iter(passed), legal, "{position}");
        }
    }

    #[test]
    fn the_moves_of_an_image_lead_to_the_images_of_the_moves() {
        let keys = |positions: &mut dyn Iterator<Item = AnyPosition>| {
            alloc::collections::BTreeSet::from_iter(positions.map(|position| position.key()))
        };
        for position in positions().filter(|position| position.outcome().is_none()).step_by(7) {
            for symmetry in Symmetry::all() {
                let image = position.image(symmetry);
                assert_eq!(
                    keys(&mut image.legal_moves().into_iter().map(|each| image.after(each))),
                    keys(
                        &mut position
                            .legal_moves()
                            .into_iter()
                            .map(|each| position.after(each).image(symmetry))
                    ),
                );
            }
        }
        let lopsided = positions().nth(9).unwrap();
        assert_eq!(keys(&mut Symmetry::all().into_iter().map(|symmetry| lopsided.image(symmetry))).len(), 12);
    }
}
