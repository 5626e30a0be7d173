//! Sets of the places of a board, a bit each.

use core::ops::{BitAnd, BitOr, Not};

/// What code can do to a whole board at once, be it one set or a set for each side in a vector register.
pub(crate) trait Bitboard:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// Every bit moved up by `bits`, from 1 to 63.
    fn up(self, bits: u32) -> Self;

    /// Every bit moved down by `bits`, from 1 to 63.
    fn down(self, bits: u32) -> Self;
}

/// Declares `$Set`, a set of `$Place` in a `$Word`. A place has `index` and `from_index`.
macro_rules! bitboard {
    ($(#[$doc:meta])* $Set:ident($Word:ty) of $Place:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $Set(pub(crate) $Word);

        impl $Set {
            pub(crate) const EMPTY: $Set = $Set(0);

            #[inline(always)]
            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether the two have a place in common.
            #[inline(always)]
            pub(crate) const fn meets(self, other: $Set) -> bool {
                self.0 & other.0 != 0
            }

            #[inline(always)]
            pub(crate) const fn contains(self, place: $Place) -> bool {
                (self.0 >> place.index()) & 1 != 0
            }

            #[inline(always)]
            pub(crate) const fn count(self) -> u32 {
                self.0.count_ones()
            }

            /// The place with the lowest index, in a set that is not empty.
            #[inline(always)]
            pub(crate) const fn lowest(self) -> $Place {
                <$Place>::from_index(self.0.trailing_zeros() as u8)
            }

            /// Its places, from the lowest index up.
            #[inline(always)]
            pub(crate) fn iter(mut self) -> impl Iterator<Item = $Place> {
                core::iter::from_fn(move || {
                    let lowest = (!self.is_empty()).then(|| self.lowest())?;
                    self.0 &= self.0 - 1;
                    Some(lowest)
                })
            }
        }

        impl core::ops::Not for $Set {
            type Output = $Set;

            /// It includes the bits that are beyond the board.
            #[inline(always)]
            fn not(self) -> $Set {
                $Set(!self.0)
            }
        }

        bitboard!($Set, BitAnd bitand, BitAndAssign bitand_assign);
        bitboard!($Set, BitOr bitor, BitOrAssign bitor_assign);
        bitboard!($Set, BitXor bitxor, BitXorAssign bitxor_assign);
    };
    ($Set:ident, $Operator:ident $operator:ident, $Assign:ident $assign:ident) => {
        impl core::ops::$Operator for $Set {
            type Output = $Set;

            #[inline(always)]
            fn $operator(self, other: $Set) -> $Set {
                $Set(core::ops::$Operator::$operator(self.0, other.0))
            }
        }

        impl core::ops::$Assign for $Set {
            #[inline(always)]
            fn $assign(&mut self, other: $Set) {
                core::ops::$Assign::$assign(&mut self.0, other.0);
            }
        }
    };
}
pub(super) use bitboard;
