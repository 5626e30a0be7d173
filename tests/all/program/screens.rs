//! Whole screens, against copies that were checked by eye. `ABALONE_BLESS=1` rewrites the copies.

use super::*;

const MIDGAME: &str =
    "..../......./.B.BW.../.wWbwb.../..WbbbbB../bbwbW.Bw./..bwb.w.../....W..../.....w../......./..w. w 0 1";

#[test]
fn the_screens_are_as_expected() {
    let screens: [(&str, &[&str], &str); 11] = [
        ("menu", &[], ""),
        ("abalone", &["--white", "human"], "1 kp2 kp2 kp5 kp6 kp5 kp9 kp8 kp8 kp5 kp6 kp5"),
        ("options", &["--lang", "en"], "1 do:options do:next do:down do:right"),
        ("actions", &[], "1 do:options"),
        ("help", &["--lang", "en"], "1 do:help"),
        ("ending", &["--white", "human"], "1 : type:a1b2 enter do:resign do:yes"),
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
