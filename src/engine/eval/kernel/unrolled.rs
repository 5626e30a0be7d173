//! The two long loops, written out for a build `for_size`, in which the compiler leaves loops as they are.
//! They are most of a search's work on a 486.

use super::{HIDDEN, ONE};

const RUN: usize = 16;

macro_rules! each_of_a_run {
    ($index:ident => $body:expr) => {
        each_of_a_run!($index in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] => $body)
    };
    ($index:ident in [$($value:literal)*] => $body:expr) => {
        $({
            let $index = $value;
            $body;
        })*
    };
}

const _: () = assert!(HIDDEN.is_multiple_of(RUN));

#[inline(never)]
pub(super) fn add(sums: &mut [i16; HIDDEN], row: &[i16; HIDDEN], sign: i16) {
    let runs = sums.as_chunks_mut::<RUN>().0.iter_mut().zip(row.as_chunks::<RUN>().0);
    if sign < 0 {
        for (sums, row) in runs {
            each_of_a_run!(index => sums[index] = sums[index].wrapping_sub(row[index]));
        }
    } else {
        for (sums, row) in runs {
            each_of_a_run!(index => sums[index] = sums[index].wrapping_add(row[index]));
        }
    }
}

/// The sum of the clipped units' squares, each times its weight. Most units are off, and cost no multiplying.
#[inline(never)]
pub(super) fn weighed_squares(sums: &[i16; HIDDEN], weights: &[i16; HIDDEN]) -> i32 {
    let mut total = 0_i32;
    for (sums, weights) in sums.as_chunks::<RUN>().0.iter().zip(weights.as_chunks::<RUN>().0) {
        each_of_a_run!(index => if sums[index] > 0 {
            let unit = i32::from(sums[index]).min(ONE.into());
            total = total.wrapping_add(unit * unit * i32::from(weights[index]));
        });
    }
    total
}

#[cfg(test)]
mod tests {
    use super::super::{Layer, OUTPUT_SHIFT};
    use super::*;
    use crate::rules::isa::Plain;

    #[test]
    fn the_loops_written_out_give_what_the_plain_kernel_does() {
        let mut random = fastrand::Rng::with_seed(486);
        let mut layer = |most: i16| Layer(core::array::from_fn(|_| random.i16(-most..=most)));
        for sign in [1, -1, 1, -1] {
            let (mut expected, row, weights) = (layer(400), layer(200), layer(127));
            let mut sums = expected.0;
            expected.add(Plain, &row, sign);
            add(&mut sums, &row.0, sign);
            assert_eq!(sums, expected.0);
            assert_eq!(weighed_squares(&sums, &weights.0) >> OUTPUT_SHIFT, expected.output(Plain, &weights));
        }
    }
}
