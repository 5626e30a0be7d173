//! The window among others: its size, its class, the full screen, the clipboard and the mouse.

use super::*;

#[test]
fn the_first_window_fits_an_upright_monitor_and_has_a_class() {
    let mut desktop = Desktop::of_size(1080, 1920);
    desktop.open(&[]);
    let [left, _, width, height] = desktop.area();
    assert!(
        left >= 0 && left + width <= 1080 && width > 900 && height == width * 3 / 4,
        "{width} by {height}"
    );
    let class = desktop.run("xprop", &["-id", &desktop.window, "WM_CLASS"]);
    assert_eq!(class.trim(), r#"WM_CLASS(STRING) = "abalone", "Abalone94""#);
}

#[test]
fn of_two_monitors_the_window_opens_on_the_mouses_and_covers_that_one() {
    let mut desktop = Desktop::of_size(2080, 1024);
    desktop.run("xrandr", &["--setmonitor", "large", "1280/320x1024/256+0+0", "screen"]);
    desktop.run("xrandr", &["--setmonitor", "small", "800/200x600/150+1280+0", "none"]);
    desktop.run("xdotool", &["mousemove", "1500", "300"]);
    desktop.open(&[]);
    assert_eq!(desktop.area(), [1280 + 40, 30, 720, 540]);
    desktop.play("F11");
    desktop.expect_window("it covers the small monitor", |area| area == [1280, 0, 800, 600]);
}

#[test]
fn full_screen_comes_and_goes_at_4_to_3_with_or_without_a_window_manager() {
    for has_manager in [false, true] {
        let mut desktop = Desktop::of_size(1600, 900);
        if has_manager {
            desktop.start_window_manager();
        }
        desktop.open(&["--fullscreen", "--white", "human"]);
        desktop.expect_window("it starts full", |area| area == [0, 0, 1600, 900]);
        assert_eq!([(-1, 24), (80, 24)].map(|cell| desktop.colour(cell)), [0, 0], "black bars");
        desktop.play("alt+Return");
        desktop.expect_window("Alt+Enter leaves it", |area| area[2..] == [720, 540]);
        desktop.play("F11");
        desktop.expect_window("F11 brings it back", |area| area == [0, 0, 1600, 900]);
        desktop.play("kp1 kp2 kp2 kp5 kp5 kp9");
        desktop.expect_moves(&["c4d5".to_owned()]);
    }
}

#[test]
fn a_game_is_pasted_from_the_clipboard_and_copied_to_it() {
    let mut desktop = Desktop::start();
    desktop.launch(&["--white", "human"]);
    pastes_and_copies(&desktop);
}

pub fn pastes_and_copies(desktop: &Desktop) {
    desktop.set_clipboard("1. c4d5 g6f5\n");
    // Wine takes a while to notice what X11's clipboard holds.
    eventually("the pasted game is on the board", || {
        desktop.play("ctrl+v");
        std::thread::sleep(Duration::from_millis(200));
        shows_board(desktop, ["d5", "f5"])
    });
    desktop.play("ctrl+c");
    eventually("the copy has the game's tags and moves", || {
        let copied = desktop.clipboard();
        copied.contains("[Event ") && copied.contains("c4d5 g6f5")
    });
}

#[test]
fn a_marble_is_dragged_to_its_neighbouring_cell() {
    let mut desktop = Desktop::start();
    desktop.launch(&["--white", "human"]);
    let [from, to] = ["c4", "d5"].map(keypad::cell).map(|(column, row)| format!("{column},{row}"));
    desktop.play(&format!("kp1 press:{from} release:{to}"));
    desktop.expect_moves(&["c4d5".to_owned()]);
}
