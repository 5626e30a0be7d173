//! Two programs on loopback, with a relay between them that splits, delays and cuts the stream.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use abalone94::engine::Playable;
use abalone94::rules::{Abalone, History, Side, Yinsh};

use super::*;

/// A script that is running beside the test.
struct Started(Child);

impl Started {
    fn new(options: &[&str], keys: &str) -> Started {
        let mut command = support::abalone(&["script", "--json", "--lang", "en", "--keys", keys]);
        Started(command.args(options).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// With its address and its code.
    fn listening(options: &[&str], keys: &str) -> (Started, String, String) {
        let mut started = Started::new(&[options, &["--listen", "127.0.0.1:0"]].concat(), keys);
        let mut note = String::new();
        BufReader::new(started.0.stderr.as_mut().unwrap()).read_line(&mut note).unwrap();
        let (address, code) = note.trim().split_once(" --code ").unwrap_or_else(|| panic!("{note}"));
        (started, address.rsplit(' ').next().unwrap().to_owned(), code.to_owned())
    }

    /// What it has printed, or else its error.
    fn finish(mut self) -> Result<Run, String> {
        eventually("the script ends", || self.0.try_wait().unwrap().is_some());
        let read = |pipe: &mut dyn Read| std::io::read_to_string(pipe).unwrap();
        let report = read(self.0.stdout.as_mut().unwrap());
        serde_json::from_str(&report).map_err(|_| read(self.0.stderr.as_mut().unwrap()))
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Passes bytes a few at a time, and cuts each of its first three calls after more bytes than the last.
/// Returns its address, and how many calls it has had.
fn relay(to: String) -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, calls) = (listener.local_addr().unwrap().to_string(), Arc::new(AtomicUsize::new(0)));
    let counted = Arc::clone(&calls);
    std::thread::spawn(move || {
        for caller in listener.incoming().flatten() {
            let call = counted.fetch_add(1, Ordering::Relaxed);
            let Ok(callee) = TcpStream::connect(&to) else { continue };
            let ways = [(caller.try_clone().unwrap(), callee.try_clone().unwrap()), (callee, caller)];
            for (from, to) in ways {
                let budget = [150, 230, 290].get(call).copied().unwrap_or(usize::MAX);
                std::thread::spawn(move || pass(from, to, budget));
            }
        }
    });
    (address, calls)
}

fn pass(mut from: TcpStream, mut to: TcpStream, mut budget: usize) {
    let (mut random, mut buffer) = (fastrand::Rng::with_seed(budget as u64), [0; 9]);
    to.set_nodelay(true).unwrap();
    while let Ok(count @ 1..) = from.read(&mut buffer[..random.usize(1..=9).min(budget)]) {
        std::thread::sleep(Duration::from_millis(random.u64(..4)));
        budget -= count;
        if to.write_all(&buffer[..count]).is_err() {
            break;
        }
    }
    let _ = to.shutdown(if budget == 0 { Shutdown::Both } else { Shutdown::Write });
}

/// Types those moves of `side` that do not play themselves.
fn typed<G: Playable>(game: &History<G>, side: Side, plies: std::ops::Range<usize>) -> String {
    let is_forced = |position: &G| position.owes_action() && position.legal_moves().len() == 1;
    let own =
        plies.filter(|&ply| game.positions()[ply].mover() == side && !is_forced(&game.positions()[ply]));
    own.map(|ply| format!("do:type-move type:{} enter ", game.moves()[ply])).collect()
}

fn record_in(folder: &Path) -> String {
    let output = support::abalone(&["games", "--record", "--data-dir", text_of(folder)]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn a_whole_game_passes_the_relay<G: Playable>(kind: &str) {
    let (game, folders) = (keypad::game_against_easy::<G>(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let [white, black] = [Side::White, Side::Black].map(|side| typed(&game, side, 0..game.moves().len()));
    let options = [
        "--game",
        kind,
        "--clock",
        "20min+3s",
        "--black",
        "remote",
        "--data-dir",
        text_of(folders[0].path()),
    ];
    let (listener, address, code) = Started::listening(&options, &white);
    let (address, calls) = relay(address);
    let options = ["--call", &address, "--code", &code, "--data-dir", text_of(folders[1].path())];
    let caller = Started::new(&options, &format!("do:yes {black}"));
    for run in [listener, caller].map(|started| started.finish().unwrap()) {
        assert_eq!((&run.moves, run.result.as_deref()), (&keypad::texts(&game), Some("black")));
    }
    assert!(calls.load(Ordering::Relaxed) >= 4);
    assert!(record_in(folders[0].path()).contains("%clk"));
    assert_eq!(record_in(folders[0].path()), record_in(folders[1].path()));
}

#[test]
fn a_whole_game_of_abalone_passes_a_bad_relay_and_both_records_have_the_same_clocks() {
    a_whole_game_passes_the_relay::<Abalone>("abalone");
}

#[test]
fn a_whole_game_of_yinsh_does_too() {
    a_whole_game_passes_the_relay::<Yinsh>("yinsh");
}

#[test]
fn friends_who_meet_again_go_on_with_their_one_game_whoever_invites() {
    let (game, folders) =
        (keypad::game_against_easy::<Abalone>(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    for (round, host) in [Side::Black, Side::White, Side::Black].into_iter().enumerate() {
        let plies = 4 * round..4 * round + 4;
        let folder = |side: Side| text_of(folders[side.index()].path());
        let (listener, address, code) =
            Started::listening(&["--data-dir", folder(host)], &typed(&game, host, plies.clone()));
        let keys = format!("do:yes {}", typed(&game, host.other(), plies.clone()));
        let caller =
            Started::new(&["--call", &address, "--code", &code, "--data-dir", folder(host.other())], &keys);
        for started in [listener, caller] {
            assert_eq!(started.finish().unwrap().moves, keypad::texts(&game)[..plies.end]);
        }
    }
    assert!(folders.iter().all(|folder| record_in(folder.path()).matches("[Event").count() == 1));
}

#[test]
fn the_keypad_alone_joins_takes_a_draw_and_plays_a_rematch() {
    let (listener, address, code) = Started::listening(&[], "do:offer-draw do:yes");
    let on_the_keypad =
        |text: &str| String::from_iter(text.replace(':', "*").chars().map(|key| format!("kp{key} ")));
    let join = format!(
        "kp. kp2 kp5 kp2 kp5 {} kp9 kp- kpenter {} kpenter kp5",
        on_the_keypad(&address),
        on_the_keypad(&code)
    );
    let game = keypad::game_against_easy::<Abalone>();
    let (accept, rematch) = ("kp. kp2 kp5", "kp. kp2 kp2 kp2 kp5");
    let caller = Started::new(&[], &format!("{join} {accept} {rematch} {}", keypad::abalone_keys(&game)[0]));
    for started in [listener, caller] {
        assert_eq!(started.finish().unwrap().moves, keypad::texts(&game)[..1]);
    }
}

#[test]
fn a_wrong_code_is_named_and_leaves_the_seat_free() {
    let (listener, address, code) = Started::listening(&["--code", "Sesame"], "do:resign do:yes");
    let error = Started::new(&["--call", &address, "--code", "barley"], "do:yes").finish().unwrap_err();
    assert!(error.contains("--call: the code is wrong"), "{error}");
    Started::new(&["--call", &address, "--code", &code], "do:yes").finish().unwrap().expect("Black resigns");
    assert_eq!(listener.finish().unwrap().result.as_deref(), Some("white"));
}

#[test]
fn options_that_make_no_meeting_are_refused_with_their_cause() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    for (options, cause) in [
        ("--code 12", "--code needs --listen or --call"),
        ("--white remote", "a remote player needs --listen"),
        ("--listen 127.0.0.1:0 --black remote --white remote", "only one side"),
        ("--listen 127.0.0.1:0 --black computer", "between two people"),
        ("--listen 127.0.0.1:99999", "--listen: that is not an address"),
        (&format!("--listen {}", taken.local_addr().unwrap()), "another program is using that port"),
    ] {
        let error = Started::new(&Vec::from_iter(options.split(' ')), "").finish().unwrap_err();
        assert!(error.contains(cause), "{options}: {error}");
    }
}
