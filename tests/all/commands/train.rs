//! `tools/train`, at a tiny size, and the command that it runs.

use std::path::Path;
use std::process::Command;

/// The weights that a run gives, which keeps its games in `folder`.
fn train(folder: &Path, options: &str) -> Vec<u8> {
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tools/train"))
        .env("CARGO_TARGET_DIR", folder)
        .args(["--program", env!("CARGO_BIN_EXE_abalone"), "--output"])
        .arg(folder.join("out"))
        .args("--game yinsh --from-nothing --games 40 --nodes 90 --jobs 1".split(' '))
        .args(options.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    std::fs::read(folder.join("out/yinsh-large.weights")).unwrap()
}

#[test]
fn a_run_that_goes_on_gives_the_weights_of_an_unbroken_one() {
    let [broken, unbroken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let early = train(broken.path(), "--generations 1");
    let late = train(broken.path(), "--generations 3");
    assert!(late == train(unbroken.path(), "--generations 3"));
    assert!(late != early);
}

#[test]
fn a_fit_refuses_a_line_that_is_no_game_by_its_number() {
    super::assert_bad_input("selfplay --fit unwritten.weights", "a1b2", "line 1 is no self-play game");
}

#[test]
fn a_fit_replaces_only_weights_and_gives_no_loss_that_it_has_not_measured() {
    let (file, games) = (tempfile::NamedTempFile::new().unwrap(), super::text("selfplay --nodes 50", ""));
    let fit = format!("selfplay --fit {}", super::quoted(file.path()));
    for _ in 0..2 {
        assert!(super::text(&fit, &games).contains("too few games"));
    }
    std::fs::write(&file, &games).unwrap();
    super::assert_bad_input(&fit, &games, "holds something other than weights");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), games);
}
