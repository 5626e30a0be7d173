//! Choosing the processor's instructions at run time, so that one portable binary is fast everywhere.
//!
//! Hot code is written once, generic over [`Isa`] and marked `#[inline(always)]`. Whatever is inlined into
//! a closure given to [`Isa::run`] is compiled for that instruction set.

/// An instruction set. Holding a value proves that the host has it.
pub(crate) trait Isa: Copy + Send + Sync {
    /// Calls `job` in a function of its own, compiled for these instructions.
    fn run<T>(self, job: impl FnOnce() -> T) -> T;
}

/// What every processor of the target has.
#[derive(Clone, Copy)]
pub(crate) struct Plain;

impl Isa for Plain {
    #[inline(never)]
    #[cfg_attr(for_size, optimize(speed))]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }
}

pub(crate) use vector::Vector;
#[cfg(target_arch = "x86_64")]
pub(crate) use vector::Wide;

#[cfg(target_arch = "x86_64")]
mod vector {
    /// AVX2 and the bit instructions that came with it.
    #[derive(Clone, Copy)]
    pub(crate) struct Vector(());

    impl Vector {
        #[cfg(feature = "std")]
        pub(crate) fn detect() -> Option<Vector> {
            use std::arch::is_x86_feature_detected as has;
            (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt"))
                .then_some(Vector(()))
        }

        /// Only `std` can ask the processor.
        #[cfg(not(feature = "std"))]
        pub(crate) fn detect() -> Option<Vector> {
            None
        }
    }

    impl super::Isa for Vector {
        #[inline(always)]
        fn run<T>(self, job: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_features<T>(job: impl FnOnce() -> T) -> T {
                job()
            }
            // SAFETY: only `detect` makes a `Vector`, and it has found these features.
            unsafe { with_features(job) }
        }
    }

    /// AVX-512, as processors have it that do not slow down for it.
    #[derive(Clone, Copy)]
    pub(crate) struct Wide(Vector);

    impl Wide {
        pub(crate) fn detect() -> Option<Wide> {
            #[cfg(feature = "std")]
            {
                use std::arch::is_x86_feature_detected as has;
                if has!("avx512bw")
                    && has!("avx512dq")
                    && has!("avx512vl")
                    && has!("avx512vbmi")
                    && has!("avx512vnni")
                {
                    return Vector::detect().map(Wide);
                }
            }
            None
        }

        #[inline(always)]
        pub(crate) fn narrow(self) -> Vector {
            self.0
        }
    }

    impl super::Isa for Wide {
        #[inline(always)]
        fn run<T>(self, job: impl FnOnce() -> T) -> T {
            #[target_feature(
                enable = "avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vnni,bmi1,bmi2,lzcnt,popcnt"
            )]
            fn with_features<T>(job: impl FnOnce() -> T) -> T {
                job()
            }
            // SAFETY: only `detect` makes a `Wide`, and it has found these features.
            unsafe { with_features(job) }
        }
    }
}

#[cfg(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
))]
mod vector {
    /// NEON or simd128, which the whole build assumes.
    #[derive(Clone, Copy)]
    pub(crate) struct Vector(());

    impl Vector {
        pub(crate) fn detect() -> Option<Vector> {
            Some(Vector(()))
        }
    }

    impl super::Isa for Vector {
        #[inline(never)]
        fn run<T>(self, job: impl FnOnce() -> T) -> T {
            job()
        }
    }
}

#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
mod vector {
    /// This target has no vector path, so nothing is compiled twice.
    pub(crate) type Vector = super::Plain;

    impl Vector {
        pub(crate) fn detect() -> Option<Vector> {
            None
        }
    }
}

#[cfg(test)]
impl Vector {
    /// [`Vector::detect`] for a test of the vector path, which says so if it has to be skipped.
    pub(crate) fn detect_for_test() -> Option<Vector> {
        use std::io::Write;

        let vector = Vector::detect();
        if vector.is_none() {
            // `eprintln` would be captured, and shown only if the test failed.
            let test = std::thread::current().name().unwrap_or("a test").to_owned();
            let _ = writeln!(std::io::stderr(), "SKIPPED {test}: this host has no vector instructions");
        }
        vector
    }
}

/// Evaluates `$body` with `$isa` set to the best instructions that the host has.
macro_rules! with_best_isa {
    ($isa:ident => $body:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($isa) = $crate::rules::isa::Wide::detect() {
                break 'chosen ($body);
            }
            if let Some($isa) = $crate::rules::isa::Vector::detect() {
                break 'chosen ($body);
            }
            let $isa = $crate::rules::isa::Plain;
            $body
        }
    };
}
pub(crate) use with_best_isa;

/// Evaluates `$body` in a function of its own, compiled for `$isa`. A `return` leaves only `$body`.
macro_rules! compiled_for {
    ($isa:expr, $body:expr) => {
        $isa.run(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use compiled_for;

/// Evaluates a long `$body` in place. A build `for_size`, as that for DOS is, keeps one copy and calls it.
macro_rules! one_copy_if_small {
    ($body:expr) => {{
        #[cfg(not(for_size))]
        let result = $body;
        #[cfg(for_size)]
        let result = $crate::rules::isa::Isa::run(
            $crate::rules::isa::Plain,
            #[inline(always)]
            || $body,
        );
        result
    }};
}
pub(super) use one_copy_if_small;

/// The low and the high word of a product.
#[inline(always)]
pub(crate) fn wide_product(one: u64, other: u64) -> (u64, u64) {
    // WebAssembly has no such instruction, and the compiler would call a function for it.
    if cfg!(target_arch = "wasm32") { product_by_halves(one, other) } else { one.carrying_mul(other, 0) }
}

#[inline(always)]
fn product_by_halves(one: u64, other: u64) -> (u64, u64) {
    let halves = |word: u64| (word & 0xFFFF_FFFF, word >> 32);
    let ((one_low, one_high), (other_low, other_high)) = (halves(one), halves(other));
    let (middle, carry) = halves(one_high * other_low + ((one_low * other_low) >> 32));
    let high = one_high * other_high + carry + ((one_low * other_high + middle) >> 32);
    (one.wrapping_mul(other), high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_by_halves_is_the_whole_product() {
        let mut random = fastrand::Rng::with_seed(1994);
        let words: Vec<u64> = (0..60).map(|_| random.u64(..)).chain([0, 1, 0xFFFF_FFFF, u64::MAX]).collect();
        for (&one, &other) in words.iter().flat_map(|one| words.iter().map(move |other| (one, other))) {
            assert_eq!(product_by_halves(one, other), one.carrying_mul(other, 0));
        }
    }
}
