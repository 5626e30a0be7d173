//! The packages of `tools/dist`, as `tools/test ports` has unpacked them.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::*;

fn folder(variable: &str) -> PathBuf {
    std::env::var_os(variable).expect("tools/test ports sets it").into()
}

fn photograph(desktop: &Desktop, name: &str) {
    desktop.save_screenshot(&folder("ABALONE_SCREENSHOTS").join(format!("{name}.png")));
}

/// Wins a game of Abalone on the keypad, then one of YINSH by clicks that take no time.
fn wins_both_games(desktop: &mut Desktop, name: &str, program: impl Fn(&Desktop) -> Command) {
    let abalone = keypad::game_against_easy::<Abalone>();
    desktop.open_with(program(desktop), &[]);
    photograph(desktop, &format!("{name}-menu"));
    desktop.play("kp2 kp2 kp1");
    play_black(desktop, &abalone, &keypad::abalone_keys(&abalone), 0..abalone.moves().len());
    expect_ending(desktop);
    photograph(desktop, &format!("{name}-abalone-won"));
    desktop.play("kp0 kp7 kp5");
    assert!(desktop.expect_exit().0.contains("shareware"));

    let yinsh = keypad::game_against_easy::<Yinsh>();
    desktop.open_with(program(desktop), &["--game", "yinsh", "--level", "easy"]);
    desktop.resize(1001, 613);
    desktop.play("click:30,14");
    play_black(desktop, &yinsh, &keypad::yinsh_clicks(&yinsh), 0..yinsh.moves().len());
    expect_ending(desktop);
    photograph(desktop, &format!("{name}-yinsh-won"));
    desktop.play("kp0 kp7 kp5");
    desktop.expect_exit();
}

/// It gives a browser its page, and then seats a caller.
fn invites_a_friend(mut program: Command) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    program.args(["script", "--lang", "en", "--code", "1234", "--listen", &address, "--keys", ""]);
    let listener = program.stdout(Stdio::piped()).spawn().unwrap();
    let mut page = String::new();
    eventually("it listens", || TcpStream::connect(&address).is_ok());
    let mut browser = TcpStream::connect(&address).unwrap();
    browser.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    browser.read_to_string(&mut page).unwrap();
    support::abalone(&["script", "--code", "1234", "--call", &address, "--keys", "do:yes"]).output().unwrap();
    let screen = String::from_utf8(listener.wait_with_output().unwrap().stdout).unwrap();
    assert!(screen.contains("You play Black"), "{screen}");
    assert!(page.contains("<title>ABALONE 94") && page.trim_end().ends_with("</html>"));
}

#[test]
#[ignore = "for tools/test ports"]
fn linux_serves_its_page_and_seats_a_friend() {
    invites_a_friend(Command::new(folder("ABALONE_PACKAGE").join("bin/abalone")));
}

#[test]
#[ignore = "for tools/test ports"]
fn linux_has_its_manual_completions_desktop_entry_and_icon() {
    let read = |path: &str| std::fs::read(folder("ABALONE_PACKAGE").join("share").join(path)).expect(path);
    for (path, text) in [
        ("man/man1/abalone.1", ".TH abalone 1"),
        ("bash-completion/completions/abalone", "--fullscreen"),
        ("zsh/site-functions/_abalone", "#compdef abalone"),
        ("fish/vendor_completions.d/abalone.fish", "complete -c abalone"),
        ("applications/abalone94.desktop", "StartupWMClass=Abalone94"),
        ("doc/abalone94/LICENSE", "MIT"),
    ] {
        assert!(String::from_utf8_lossy(&read(path)).contains(text), "{path}");
    }
    let icon = std::io::Cursor::new(read("icons/hicolor/256x256/apps/abalone94.png"));
    assert_eq!(png::Decoder::new(icon).read_info().unwrap().info().size(), (256, 256));
}

#[test]
#[ignore = "for tools/test ports"]
fn linux_plays_both_games_to_the_end() {
    let mut desktop = Desktop::start();
    desktop.start_window_manager();
    wins_both_games(&mut desktop, "linux", |desktop| {
        desktop.command(folder("ABALONE_PACKAGE").join("bin/abalone"))
    });
}

fn under_wine(desktop: &Desktop) -> Command {
    let mut wine = desktop.command(folder("WINE"));
    wine.arg(folder("ABALONE_PACKAGE").join("abalone.exe"));
    wine
}

#[test]
#[ignore = "for tools/test ports"]
fn windows_has_an_icon_and_a_console_only_for_the_prompt() {
    const WINDOWED: u8 = 2;
    const CONSOLE: u8 = 3;
    for (name, subsystem) in [("abalone.exe", WINDOWED), ("abalone.com", CONSOLE)] {
        let file = std::fs::read(folder("ABALONE_PACKAGE").join(name)).unwrap();
        let header = u32::from_le_bytes(file[0x3C..0x40].try_into().unwrap()) as usize;
        assert_eq!(file[header + 92], subsystem, "{name}");
        let large_icon = b"IHDR\0\0\x01\0\0\0\x01\0";
        assert!(file.windows(large_icon.len()).any(|bytes| bytes == large_icon), "{name}");
    }
}

/// At a prompt, and by the windowed program with its output redirected, as a match's manager runs it.
fn prints_what_linux_does(desktop: &Desktop) {
    let commands: [&[&str]; 2] =
        [&["moves", "--game", "yinsh"], &["script", "--level", "hard", "--keys", "1 2 2 5 5 9"]];
    for arguments in commands {
        let expected = support::abalone(arguments).output().unwrap();
        let mut prompt = desktop.command(folder("WINE"));
        prompt.current_dir(folder("ABALONE_PACKAGE")).args(["cmd", "/c", "abalone"]);
        for mut command in [prompt, under_wine(desktop)] {
            let output = command.args(arguments).output().unwrap();
            assert!(output.status.success(), "{output:?}");
            assert_eq!(String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&expected.stdout));
        }
    }
}

/// Wine's own processes stay on the first display that they meet, so all of this takes place on one.
#[test]
#[ignore = "for tools/test ports"]
fn windows_runs_its_commands_plays_both_games_to_the_end_and_minds_its_manners() {
    let mut desktop = Desktop::of_size(1920, 1080);
    desktop.start_window_manager();
    prints_what_linux_does(&desktop);
    invites_a_friend(under_wine(&desktop));
    // Wine learns of it at the first key, and tells the program by a press of its own.
    desktop.play("Num_Lock");
    wins_both_games(&mut desktop, "windows", under_wine);

    let card = SoundCard::plug_in(&desktop, "card");
    desktop.open_with(under_wine(&desktop), &["--white", "human"]);
    assert_eq!(desktop.area()[2..], [1080, 810], "the window fits the monitor");
    desktop.play("kp1 kpenter");
    card.expect_beep();
    manners::pastes_and_copies(&desktop);

    desktop.play("alt+Return");
    desktop.expect_window("Alt+Enter gives the full screen", |area| area == [0, 0, 1920, 1080]);
    photograph(&desktop, "windows-full-screen");
    desktop.play("F11");
    desktop.expect_window("F11 leaves it", |area| area[2..] == [1080, 810]);

    desktop.run("xdotool", &["windowminimize", "--sync", &desktop.window]);
    eventually("the window is minimised", || desktop.colour((0, 24)) != 0xAAAAAA);
    desktop.run("xdotool", &["windowactivate", "--sync", &desktop.window]);
    desktop.expect_window("restored, it has its picture", |area| area[2..] == [1080, 810]);
    desktop.play("alt+F4");
    desktop.expect_exit();
}
