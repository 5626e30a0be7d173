//! The program's options, as clap reads them from their table.

use super::*;

#[test]
fn an_option_that_breaks_its_declaration_is_bad_usage() {
    assert_bad_usage("script --win 7", "a whole number from 1 to 6");
    assert_bad_usage("script --lang de", "fr, en");
    assert_bad_usage("script --level easy --skill 3", "cannot be used with");
    assert_bad_usage("moves --layout standard --position x", "cannot be used with");
    assert_bad_usage("script --index 2", "--load");
    assert_bad_usage("moves --mute", "unexpected argument");
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_need_not_be_utf_8() {
    use std::os::unix::ffi::OsStrExt;
    let root = tempfile::tempdir().unwrap();
    let [data, game] =
        [b"donn\xE9es", b"\xE9t\xE9.txt"].map(|name| root.path().join(std::ffi::OsStr::from_bytes(name)));
    std::fs::write(&game, "a1b2 i5h5").unwrap();
    let mut script = abalone(&["script", "--keys", "do:save"]);
    assert!(script.arg("--data-dir").arg(&data).arg("--load").arg(game).output().unwrap().status.success());
    assert!(data.is_dir());
}
