//! Whole screens, against copies that were checked by eye. `ABALONE_BLESS=1` rewrites the copies.

use super::*;

const MIDGAME: &str =
    "..../......./.B.BW.../.wWbwb.../..WbbbbB../bbwbW.Bw./..bwb.w.../....W..../.....w../......./..w. w 0 1";

#[test]
fn the_screens_are_as_expected() {
    let screens: [(&str, &[&str], &str); 8] = [
        ("menu", &[], ""),
        ("abalone", &["--white", "human"], "1 kp2 kp2 kp5 kp6 kp5 kp9 kp8 kp8 kp5 kp6 kp5"),
        ("options", &["--lang", "en"], "1 kp. kp8 kp8 kp8 kp8 kp8 kp6"),
        ("tutorial", &[], "6 kp6 kp6 kp6"),
        ("yinsh", &["--game", "yinsh", "--white", "human", "--position", MIDGAME], "1 kp5 kp8"),
        (
            "abalone-round",
            &["--pieces", "round", "--white", "human"],
            "1 kp2 kp2 kp5 kp6 kp5 kp9 f7 kp2 kp2 kp5 kp5",
        ),
        (
            "yinsh-round",
            &["--pieces", "round", "--game", "yinsh", "--white", "human", "--position", MIDGAME],
            "1 kp5 kp3 kp3",
        ),
        ("tutor", &["--game", "yinsh"], "6 kp6 kp6"),
    ];
    for (name, options, keys) in screens {
        let run = script(options, keys);
        let found = [run.screen, run.attributes].concat().join("\n") + "\n";
        let path = format!("{}/tests/data/screens/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("ABALONE_BLESS").is_some() {
            std::fs::write(&path, &found).unwrap();
        }
        assert!(found == std::fs::read_to_string(&path).unwrap(), "{name} is now\n{found}");
    }
}

/// A debug build refuses to draw a text that does not fit its zone, so it is enough to visit each page.
#[test]
#[cfg_attr(not(debug_assertions), ignore = "a release build cuts a long text off in silence")]
fn every_page_fits_its_zones_in_both_languages() {
    let each_value_of_each_option = format!("kp. {} kp0", format!("{} kp2 ", "kp6 ".repeat(12)).repeat(16));
    for language in ["fr", "en"] {
        for game in ["abalone", "yinsh"] {
            let lessons = "kp6 ".repeat(8);
            let puzzles = format!("kp. kp2 kp2 kp5 {} kp0", "kp+ ".repeat(24));
            let keys = format!(
                "5 kp0 f5 kp0 6 type:@? enter {lessons} kp0 {puzzles} 1 f2 {each_value_of_each_option} kp0 kp5 5 kp0 7"
            );
            assert!(script(&["--lang", language, "--game", game], &keys).exited);
        }
    }
}
