//! What the tests share.

/// The rows of a table in `tests/data`, without its heading.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

/// Five games from the standard layout. The second is the first with two moves exchanged, and the third begins
/// as the first does in a mirror.
pub const CLUB: &str = include_str!("../data/records/club.apgn");

/// The binary, ready to run with these arguments.
pub fn abalone(arguments: &[&str]) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_abalone"));
    command.args(arguments);
    command
}
