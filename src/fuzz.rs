//! Seeded mangling of valid input, for the tests of every parser.

/// How many cases a fuzz test tries. `ABALONE_FUZZ_ROUNDS` raises it for a long run.
pub fn rounds(usual: usize) -> usize {
    std::env::var("ABALONE_FUZZ_ROUNDS").ok().and_then(|text| text.parse().ok()).unwrap_or(usual)
}

/// Copies of `sample`, each with a few bytes changed, dropped, repeated or added.
pub fn mutations(sample: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let splinters =
        ["-", "0", "99999999999999999999", "é", "\u{1b}[2J", "\n", " ", ":", ",", "=", "\0", "\u{feff}"];
    let mut random = fastrand::Rng::with_seed(1994);
    (0..rounds(5_000)).map(move |_| {
        let mut bytes = sample.to_vec();
        for _ in 0..random.usize(1..5) {
            let start = random.usize(..=bytes.len());
            let end = (start + random.usize(..6)).min(bytes.len());
            let patch = match random.u8(..4) {
                0 => Vec::new(),
                1 => (start..end).map(|_| random.u8(..)).collect(),
                2 => bytes[start..end].repeat(3),
                _ => splinters[random.usize(..splinters.len())].into(),
            };
            bytes.splice(start..end, patch);
        }
        bytes
    })
}
