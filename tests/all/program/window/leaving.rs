//! However the program ends, a game that the disk has refused is printed.

use super::*;

/// A game of one move, with a file in the data folder's place.
fn game_without_a_disk() -> Desktop {
    let mut desktop = Desktop::start();
    std::fs::write(desktop.path("data"), "").unwrap();
    desktop.launch(&["--white", "human"]);
    desktop.play("kp1 kp2 kp2 kp5 kp5 kp9");
    expect_board(&desktop, ["d5", "i9"]);
    desktop
}

#[test]
fn the_record_is_printed_when_the_x_server_goes_away() {
    let mut desktop = game_without_a_disk();
    desktop.stop_server();
    let output = desktop.expect_end();
    assert!(String::from_utf8_lossy(&output.stdout).contains("c4d5"), "{output:?}");
    assert_eq!(output.stderr, b"abalone: the connection to the X display is lost\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn the_record_is_printed_when_the_window_is_destroyed_or_a_signal_comes() {
    for is_signal in [false, true] {
        let mut desktop = game_without_a_disk();
        match is_signal {
            true => desktop.run("sh", &["-c", &format!("kill {}", desktop.process_id())]),
            false => desktop.run("xdotool", &["windowclose", &desktop.window]),
        };
        assert!(desktop.expect_exit().0.contains("c4d5"));
    }
}
