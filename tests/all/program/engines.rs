//! Engines in the seats: the computer with a strength and a processor for each side, and guests.

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::*;

const DAISY: [&str; 4] = ["--layout", "belgian-daisy", "--win", "2"];
const BLITZ: [&str; 4] = ["--game", "yinsh", "--win", "1"];

fn output(arguments: &[&str]) -> String {
    let output = support::abalone(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn replayed(path: &Path) -> Value {
    serde_json::from_str(&output(&["replay", "--json", text_of(path)])).unwrap()
}

/// The moves of a record with their comments, which hold each score, depth, time and clock.
fn movetext(path: &Path) -> String {
    output(&["replay", "--record", text_of(path)]).split("\n\n").nth(1).unwrap().to_owned()
}

/// The first game of a match, in which `a` opens.
fn first_game(start: &[&str], a: &str, b: &str, folder: &TempDir) -> std::path::PathBuf {
    let path = folder.path().join("match.apgn");
    let options = ["match", "--a", a, "--b", b, "--games", "1", "--opening-plies", "0", "--seed", "7"];
    output(&[&options, start, &["--out", text_of(&path)]].concat());
    path
}

fn in_folder(folder: &TempDir, options: &[&str], keys: &str) -> Run {
    script(&[&["--lang", "en", "--data-dir", text_of(folder.path())], options].concat(), keys)
}

#[test]
fn two_engines_play_the_first_game_of_their_match() {
    for (start, a, b) in [
        (DAISY, "level=easy", "skill=6,cpu=286"),
        (DAISY, "cpu=286,time=1s", "cpu=pentium100,mhz=50,time=1s"),
        (DAISY, "level=hard,cpu=286,tc=20s+1s", "level=master,cpu=386dx33,tc=30s"),
        (DAISY, "level=easy,cpu=8088,tc=1s", "name=Bo,skill=3"),
        (BLITZ, "random", "nodes=60"),
        (BLITZ, "level=normal,cpu=pentium100,tc=10s+100ms", "cpu=286,tc=1min"),
    ] {
        let folder = tempdir().unwrap();
        let (black, white) = if start == BLITZ { (b, a) } else { (a, b) };
        let seats = ["--black", black, "--white", white, "--seed", "7"];
        let run = in_folder(&folder, &[&start[..], &seats].concat(), "do:play");
        assert!(run.result.is_some());
        let expected = movetext(&first_game(&start, a, b, &folder));
        assert_eq!(movetext(&folder.path().join("autosave.sav")), expected, "{a} against {b}");
    }
}

#[test]
fn the_options_give_each_seat_its_engine_and_keep_it() {
    let folder = tempdir().unwrap();
    let white = "kp8 kp8 kp8 kp8 kp8 kp8 kp8 kp4 kp2 kp4 kp4 kp2 kp6";
    in_folder(&folder, &["--level", "expert"], &format!("do:black do:opponent {white} kp2 kp2 kp6 kp6 kp5"));
    let kept = std::fs::read_to_string(folder.path().join("settings.ini")).unwrap();
    assert!(
        kept.contains("white_cpu = 286 at 16 MHz\n") && kept.contains("black_cpu = pentium100\n"),
        "{kept}"
    );

    let settings = "black_player = computer\nwhite_level = easy\nwhite_cpu = 286 at 16 MHz\n";
    std::fs::write(folder.path().join("settings.ini"), settings).unwrap();
    in_folder(&folder, &[], "").expect("easy - normal");
    in_folder(&folder, &[&DAISY[..], &["--seed", "7"]].concat(), "do:play");
    let expected = movetext(&first_game(&DAISY, "level=normal", "level=easy,cpu=286,mhz=16", &folder));
    assert_eq!(movetext(&folder.path().join("autosave.sav")), expected);
    // The menu's level is that of both seats.
    assert!(!in_folder(&folder, &[], "do:level").expect("normal").shows("easy"));
}

#[test]
fn a_level_in_one_seat_is_the_computer_of_that_level() {
    let keys = "do:play type::a1b2 enter type::a2b3 enter";
    let plain = script(&["--level", "easy", "--seed", "3"], keys);
    let seated = script(&["--white", "level=easy,cpu=286", "--seed", "3"], keys);
    assert_eq!((seated.moves.len(), &seated.moves), (4, &plain.moves));
    assert!(!seated.expect("286 12 MHz").shows("486SX"));
    assert!(seated.clock_ms > plain.clock_ms);
}

const DUEL: [&str; 6] = ["--black", "cpu=286,time=10s", "--white", "cpu=pentium100,time=10s", "--lang", "en"];

#[test]
fn the_screen_shows_what_each_engine_has_found() {
    let run = script(&DUEL, "do:play wait:25s");
    // Ten seconds are 779 positions of the 286, and 27,595 of the Pentium.
    for (row, facts) in
        [(22, ["286 12 MHz", "779", &run.moves[0]]), (23, ["Pentium 100", "27k", &run.moves[1]])]
    {
        assert!(facts.iter().all(|fact| run.screen[row].contains(fact)), "{}", run.screen.join("\n"));
    }
    assert!(!run.shows("486SX"));
}

#[test]
fn a_game_of_engines_is_paused_stepped_and_sped_up_with_the_same_moves() {
    let moves = |keys: &str| script(&DUEL, &format!("do:play wait:15s {keys}")).moves;
    let all = moves("wait:50s");
    assert_eq!(all.len(), 6);
    assert_eq!(moves("do:pause wait:1h"), all[..1]);
    assert_eq!(moves("do:pause wait:1h do:pause wait:4s"), all[..1]);
    assert_eq!(moves("do:pause wait:1h do:pause wait:6s"), all[..2]);
    assert_eq!(moves("do:step wait:1s do:step wait:1h"), all[..3]);
    assert_eq!(moves("do:faster wait:25s"), all);
}

#[test]
fn a_rematch_swaps_the_engines_with_their_machines_and_clocks() {
    let folder = tempdir().unwrap();
    let seats = ["--black", "level=easy,cpu=286,tc=9min", "--white", "name=Bo,nodes=50"];
    in_folder(&folder, &[&BLITZ[..], &seats].concat(), "do:play do:rematch");
    let record = output(&["replay", "--record", text_of(&folder.path().join("autosave.sav"))]);
    for tag in
        ["Black \"Bo\"", "BlackEngine \"name=Bo,nodes=50\"", "WhiteProcessor \"286\"", "WhiteTimeControl"]
    {
        assert!(record.contains(tag), "{record}");
    }
}

#[test]
fn a_game_against_a_built_in_guest_goes_on_from_its_save_and_gives_no_result() {
    let folder = tempdir().unwrap();
    let before = in_folder(&folder, &["--white", "nodes=50"], "do:play type::a1b2 enter");
    assert!(!before.offers("offer-draw"));
    let after = in_folder(&folder, &[], "do:load enter type::a2b3 enter do:resign do:yes");
    assert_eq!((after.moves.len(), after.rating), (4, before.rating));
    assert!(!folder.path().join("progress.a94").exists());
}

#[test]
fn a_bad_engine_is_refused_with_the_cause() {
    for (seat, status, cause) in [
        ("robot", 2, "give human, computer, remote, random"),
        ("level=wizard", 2, "level: give one of"),
        ("depth=1,ugi=/no/such/bot", 1, "cannot start /no/such/bot"),
    ] {
        let output = support::abalone(&["script", "--white", seat]).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

/// A bot that answers `i5h5` once, and then fails. It leaves a file when it starts.
#[cfg(unix)]
fn frail_bot(folder: &TempDir) -> String {
    let path = folder.path().join("bot.sh");
    let script = r#"touch "$0.started"
        while read -r word rest; do case $word in
            ugi) echo id name Frail 1.0; echo ugiok;;
            isready) echo readyok;;
            position) moves=$rest;;
            go) case $moves in *i5h5*) printf 'Error: \033[2Jno idea\n' >&2; exit 3;; esac
                echo info depth 3 nodes 42 score cp 17 pv i5h5 a2b3 nonsense; echo bestmove i5h5;;
        esac; done"#;
    std::fs::write(&path, script).unwrap();
    format!("depth=3,ugi=sh '{}'", text_of(&path))
}

#[cfg(unix)]
#[test]
fn an_outside_engine_that_fails_loses_with_the_reason_and_the_game_is_kept() {
    let folder = tempdir().unwrap();
    let options = ["--white", &frail_bot(&folder)];
    let playing = in_folder(&folder, &options, "do:play type::a1b2 enter");
    assert!(!playing.expect("Frail 1.0").expect("+0.17").expect("i5h5 a2b3").shows("nonsense"));
    let run = in_folder(&folder, &options, "do:play type::a1b2 enter type::a2b3 enter");
    run.expect("crashed or exited").expect("no idea");
    assert_eq!(run.result.as_deref(), Some("black"));
    let kept = replayed(&folder.path().join("autosave.sav"));
    assert_eq!(kept["moves"].as_array().unwrap().len(), 3);
    assert!(kept["tags"].to_string().contains("white crashed or exited"), "{kept}");
    in_folder(&folder, &[], "do:load enter").expect("crashed or exited");
    let taken_back = in_folder(&folder, &options, "do:load enter do:undo");
    assert_eq!((taken_back.moves.len(), taken_back.result), (2, None));
}

#[cfg(unix)]
#[test]
fn only_the_command_line_starts_a_program() {
    let folder = tempdir().unwrap();
    let (bot, started) = (frail_bot(&folder), folder.path().join("bot.sh.started"));
    in_folder(&folder, &["--white", &bot], "do:play type::a1b2 enter");
    let (save, record) = (folder.path().join("kept.sav"), folder.path().join("kept.apgn"));
    std::fs::copy(folder.path().join("autosave.sav"), &save).unwrap();
    std::fs::write(&record, output(&["replay", "--record", text_of(&save)])).unwrap();
    std::fs::remove_file(&started).unwrap();
    for file in [&save, &record] {
        let run = in_folder(&folder, &["--load", text_of(file)], "type::a2b3 enter enter");
        assert_eq!(run.expect("--white").moves.len(), 3);
        assert_eq!(
            in_folder(&folder, &["--load", text_of(file)], "type::a2b3 enter do:play-on").moves.len(),
            4
        );
    }
    assert!(!started.exists());
    in_folder(&folder, &["--load", text_of(&save), "--white", &bot], "type::a2b3 enter").expect("no idea");
}

#[test]
fn a_level_that_is_chosen_for_a_side_holds_in_the_rematch_and_ends_the_matching() {
    let blacks_level = "do:options do:next do:next kp2 kp6 kp1 kp8 kp8 kp8 kp6 kp5";
    let run = script(&["--lang", "en"], &format!("do:play do:resign do:yes {blacks_level} do:rematch"));
    run.expect("Black (skill 2)   White (human)");
    let options = script(&["--lang", "en"], &format!("{blacks_level} do:opponent"));
    assert!(!options.expect("skill 2").shows("matched"));
}

#[test]
fn the_options_say_that_a_processor_waits_only_where_it_does() {
    let slower = "do:play wait:1s do:options do:next do:next kp2 kp2 kp2 kp2 kp4 kp5 wait:1s";
    assert!(!script(&["--lang", "en"], slower).expect("386DX").shows("next game"));
    script(&DUEL, slower).expect("The change holds from the next game on.");
}

#[test]
fn menu_5_and_the_record_tell_two_computers_of_one_level_apart() {
    let folder = tempdir().unwrap();
    let seats = ["--black", "level=easy,cpu=286", "--white", "level=easy,cpu=pentium100"];
    in_folder(&folder, &[&BLITZ[..], &seats].concat(), "do:play");
    script(&["--data-dir", text_of(folder.path())], "do:load type:facile")
        .expect("286 facile")
        .expect("Pentium facile");
    let record = folder.path().join("game.txt");
    std::fs::write(&record, output(&["replay", "--record", text_of(&folder.path().join("autosave.sav"))]))
        .unwrap();
    assert!(std::fs::read_to_string(&record).unwrap().contains("[Black \"ABALONE 94 (easy) on 286\"]"));
    script(&["--lang", "en", "--load", text_of(&record)], "").expect("PC easy  286 12 MHz");
}

#[test]
fn a_record_of_a_match_opens_on_its_engines_with_their_clocks() {
    let folder = tempdir().unwrap();
    let record = first_game(&BLITZ, "cpu=286,tc=1min", "random", &folder);
    let run = script(&["--lang", "en", "--load", text_of(&record)], "");
    assert!(!run.expect("286 12 MHz").expect("White wins").expect(" 0:").shows("486SX"));
}

#[test]
fn going_back_in_a_game_of_engines_shows_the_move_before_and_takes_nothing_back() {
    assert_eq!(script(&DUEL, "do:play wait:25s do:previous wait:1h").moves.len(), 1);
    assert_eq!(script(&DUEL, "do:play wait:25s do:pause do:previous do:back").moves.len(), 2);
}
