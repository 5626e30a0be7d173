//! Whole games by post, between two data folders.

use std::fs;

use super::*;

const SAMPLE: &str = include_str!("../../data/line-1.txt");

/// Somebody with a data folder of their own.
struct Person(tempfile::TempDir);

impl Person {
    fn named(name: &str) -> Person {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.ini"), format!("lang = en\nblack = \"{name}\"\n")).unwrap();
        Person(folder)
    }

    /// With all that this one has so far.
    fn twin(&self) -> Person {
        let folder = tempfile::tempdir().unwrap();
        for file in self.0.path().read_dir().unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        Person(folder)
    }

    fn plays(&self, options: &[&str], keys: &str) -> Run {
        script(&[&["--data-dir", text_of(self.0.path())], options].concat(), keys)
    }

    fn opens(&self, line: &str, keys: &str) -> Run {
        self.plays(&["--load", line], keys)
    }

    /// In the game that was last on the board.
    fn goes_on(&self, keys: &str) -> Run {
        self.plays(&[], &format!("do:load do:accept {keys}"))
    }

    fn line(&self) -> String {
        output(&["replay", "--line", text_of(&self.0.path().join("autosave.sav"))]).unwrap()
    }

    fn runs(&self, words: &[&str]) -> Result<String, String> {
        output(&[words, &["--data-dir", text_of(self.0.path())]].concat())
    }

    fn games(&self) -> usize {
        self.runs(&["games"]).unwrap().lines().count()
    }

    fn autosave(&self) -> Vec<u8> {
        fs::read(self.0.path().join("autosave.sav")).unwrap()
    }
}

fn output(words: &[&str]) -> Result<String, String> {
    let output = support::abalone(words).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

fn typed(played: &str) -> String {
    format!("do:type-move type:{played} enter")
}

/// Ann has played a1b2, and Bob has her line.
fn begun() -> (Person, Person) {
    let (ann, bob) = (Person::named("Ann"), Person::named("Bob"));
    ann.plays(&[], &format!("do:friend do:post {} do:send", typed("a1b2"))).expect("The game is copied");
    bob.opens(&ann.line(), "").expect("You play White. Ann has played a1b2. It is your turn.");
    (ann, bob)
}

#[test]
fn a_whole_game_of_either_kind_goes_by_post_and_each_has_it_once() {
    let crisis = "ww.../....../......./..bbb.../...bbbwwb/..bbb.../......./....../..... b 4 4";
    for terms in [["--game", "yinsh", "--win", "1"], ["--position", crisis, "--win", "6"]] {
        let people = [Person::named("Ann"), Person::named("Bob")];
        let mut run = people[0].plays(&terms, "do:friend do:post do:send");
        let (mut line, mut sender) = (people[0].line(), 0);
        while run.result.is_none() {
            let reader = &people[1 - sender];
            run = reader.opens(&format!("https://example.org/#{line}"), "");
            while run.offers("type-move") {
                assert!(!run.shows("Now send") && !run.offers("hint") && !run.offers("analyse"));
                let game = if terms[1] == "yinsh" { "yinsh" } else { "abalone" };
                // The first to win plays well, and the other does not.
                let level = ["easy", "expert"][sender];
                let thought = output(&["think", "--game", game, "--level", level, "--moves", &reader.line()]);
                run = reader.goes_on(&typed(&thought.unwrap()));
            }
            (line, sender) = (reader.line(), 1 - sender);
        }
        run.expect("so that your friend sees its end");
        let other = people[1 - sender].opens(&line, "");
        assert_eq!((&other.moves, &other.result), (&run.moves, &run.result));
        assert!(other.offers("review") && !other.shows("Now send"));
        assert_eq!(people.each_ref().map(Person::games), [1, 1]);
        assert!(people[1].runs(&["games"]).unwrap().contains("Ann                  - Bob"));
    }
}

#[test]
fn the_screen_and_menu_5_say_what_comes_next() {
    let (ann, bob) = begun();
    bob.plays(&[], "do:load").expect("Your turn");
    bob.goes_on(&typed("i5h5")).expect("Now send the game").expect("P Send  Ctrl-V Paste");
    bob.goes_on("").expect("Now send the game");
    bob.goes_on("p");
    bob.goes_on("").expect("Waiting for your friend's answer");
    bob.plays(&[], "do:load").expect("Their turn");
    ann.opens(&bob.line(), "").expect("Bob has played i5h5");
    assert!(ann.runs(&["games", "--json"]).unwrap().contains(r#""waits_for":"you""#));
}

#[test]
fn a_line_that_is_known_or_false_says_so_and_changes_nothing() {
    let (ann, bob) = begun();
    let (own, cheat) = (ann.line(), bob.twin());
    cheat.goes_on(&typed("i6h6"));
    bob.goes_on(&typed("i5h5"));
    let (first_answer, unchanged) = (bob.line(), |line: &str, words: &str| {
        let before = ann.autosave();
        ann.opens(line, "").expect(words);
        assert_eq!((ann.autosave(), ann.games()), (before, 1));
    });
    ann.opens(&first_answer, "");
    unchanged(&first_answer, "You have had that line already");
    unchanged(&own, "That is your own line");
    unchanged(&cheat.line(), "rewrites the past: its move 1 is not");
    assert!(ann.runs(&["import", &cheat.line()]).unwrap_err().contains("rewrites the past"));
    ann.goes_on(&typed("a2b3"));
    unchanged(&first_answer, "That is an older line");
    bob.opens(&ann.line(), &typed("i6h6"));
    ann.goes_on("do:resign do:yes");
    unchanged(&bob.line(), "too late: the game is over");
    unchanged(&first_answer, "That is an older line");
    assert_eq!(bob.opens(&ann.line(), "").result.as_deref(), Some("white"));
}

#[test]
fn a_line_that_is_pasted_over_its_game_on_the_board_is_known() {
    let (_, bob) = begun();
    bob.goes_on(&format!("{} do:send do:paste", typed("i5h5"))).expect("That is your own line");
    assert_eq!(bob.games(), 1);
}

#[test]
fn a_draw_is_offered_declined_and_agreed_and_a_rematch_swaps_the_sides() {
    let (ann, bob) = begun();
    bob.goes_on(&format!("do:offer-draw {}", typed("i5h5")));
    ann.opens(&bob.line(), "").expect("Bob offers a draw").expect("White: i5h5");
    assert!(!ann.goes_on("do:no").offers("yes"));
    ann.goes_on(&typed("a2b3"));
    assert!(!bob.opens(&ann.line(), "kp2").shows("draw"));
    bob.goes_on("do:offer-draw").expect("goes with the next line");
    ann.opens(&bob.line(), "do:yes").expect("Now send the game");
    assert_eq!(bob.opens(&ann.line(), "").result.as_deref(), Some("draw"));
    ann.plays(&[], "do:load").expect("To send");
    assert_eq!(ann.goes_on("do:rematch").result.as_deref(), Some("draw"));
    ann.goes_on("do:send do:rematch do:send");
    bob.goes_on(&format!("do:rematch {}", typed("a1b2")));
    ann.opens(&bob.line(), "").expect("Bob has played a1b2. It is your turn.");
    assert_eq!([ann.games(), bob.games()], [2, 2]);
}

#[test]
fn a_move_can_be_corrected_until_its_game_is_sent_saved_or_left() {
    let (ann, bob) = begun();
    ann.goes_on("do:offer-draw");
    bob.opens(&ann.line(), &format!("{} do:undo", typed("i6h6"))).expect("Ann offers a draw");
    assert!(!bob.twin().goes_on(&format!("{} do:send", typed("i5h5"))).offers("undo"));
    assert!(!bob.twin().goes_on(&format!("{} do:save", typed("i5h5"))).offers("undo"));
    assert!(bob.goes_on(&typed("i5h5")).offers("undo"));
    assert!(!bob.goes_on("").offers("undo"));
    assert_eq!(ann.opens(&bob.line(), "").moves, ["a1b2", "i5h5"]);
}

#[test]
fn a_game_between_two_people_here_goes_on_by_post_with_its_notes() {
    for send in ["do:send", ""] {
        let (ann, bob) = (Person::named("Ann"), Person::named("Bob"));
        let note = "do:analyse do:comment type:solid enter do:back";
        ann.plays(&["--white", "human", "--clock", "5min"], &format!("1 {} {note} {send}", typed("a1b2")));
        ann.opens(&ann.line(), "").expect("That is your own line");
        bob.opens(&ann.line(), &typed("i5h5"));
        assert!(!ann.opens(&bob.line(), "").expect("Bob has played i5h5").offers("hint"));
        assert!(ann.runs(&["games", "--record"]).unwrap().contains("solid"));
        assert_eq!(ann.games(), 1);
    }
}

#[test]
fn a_line_that_moves_for_both_sides_is_named() {
    let (ann, bob) = (Person::named("Ann"), Person::named("Bob"));
    ann.plays(&["--white", "human"], &format!("1 {}", typed("a1b2")));
    bob.opens(&ann.line(), "");
    ann.goes_on(&format!("{} {}", typed("i5h5"), typed("a2b3")));
    assert_eq!(bob.opens(&ann.line(), "").expect("moves for the wrong side: its move 1").moves, ["a1b2"]);
}

#[test]
fn a_file_in_the_data_folder_is_listed_until_it_is_opened_and_an_import_continues_the_game_too() {
    let (ann, bob) = begun();
    bob.goes_on(&typed("i5h5"));
    fs::write(ann.0.path().join("bob.txt"), format!("Hello!\r\n{}\r\n", bob.line())).unwrap();
    let importer = ann.twin();
    ann.plays(&[], "do:load").expect("A line by post").expect("1/2");
    ann.plays(&[], "do:load do:down do:accept").expect("Bob has played i5h5");
    ann.plays(&[], "do:load").expect("Your turn").expect("1/1");
    for report in ["1 new, 0 known", "0 new, 1 known"] {
        assert!(importer.runs(&["import", &bob.line()]).unwrap().contains(report));
    }
    assert_eq!((importer.goes_on("").moves.len(), importer.games()), (2, 1));
}

#[test]
fn of_two_lines_that_differ_only_by_an_offer_the_later_is_listed() {
    let (ann, bob) = begun();
    for (file, keys) in [("1.txt", typed("i5h5")), ("2.txt", "do:offer-draw".to_owned())] {
        bob.goes_on(&keys);
        fs::write(ann.0.path().join(file), bob.line()).unwrap();
    }
    let listed = output(&["games", "--json", text_of(ann.0.path())]).unwrap();
    assert!(listed.contains("/2.txt") && !listed.contains("/1.txt"), "{listed}");
}

#[test]
fn the_friends_win_is_not_the_players() {
    let (ann, bob) = begun();
    ann.goes_on("do:resign do:yes");
    bob.opens(&ann.line(), "");
    let wins =
        |person: &Person| person.runs(&["games", "--mine", "--result", "win"]).unwrap().lines().count();
    assert_eq!([wins(&ann), wins(&bob)], [0, 1]);
}

#[test]
fn an_earlier_copy_opens_where_the_game_now_stands() {
    let (_, bob) = begun();
    bob.goes_on(&format!("do:save {}", typed("i5h5")));
    let run = bob.opens(text_of(&bob.0.path().join("abalone-001.sav")), "");
    assert_eq!(run.expect("That game has gone on since").moves, ["a1b2", "i5h5"]);
}

#[test]
fn a_restored_game_goes_on() {
    let ((ann, bob), moved) = (begun(), Person::named("Ann"));
    let zip = bob.0.path().join("ann.zip");
    ann.runs(&["backup", text_of(&zip)]).unwrap();
    moved.runs(&["restore", text_of(&zip)]).unwrap();
    bob.goes_on(&typed("i5h5"));
    assert!(!moved.opens(&bob.line(), "").shows("A new game"));
    assert_eq!(moved.games(), 1);
}

#[test]
fn the_sample_of_a_save_with_a_friend_is_continued_by_the_sample_of_a_line() {
    let bob = Person::named("Bob");
    fs::write(bob.0.path().join("autosave.sav"), include_bytes!("../../data/friend-3.sav")).unwrap();
    assert_eq!(bob.goes_on("").expect("Waiting for your friend's answer").moves, ["f6", "a2"]);
    let run = bob.opens(SAMPLE.lines().next().unwrap(), "");
    assert_eq!(run.expect("Zoé offers a draw").moves, ["f6", "a2", "k10"]);
    assert_eq!(bob.games(), 1);
}

#[test]
fn the_commands_read_a_line_and_one_without_a_sender_is_a_record() {
    for line in SAMPLE.lines() {
        assert_eq!(output(&["replay", "--line", line]).unwrap(), line);
        assert!(output(&["replay", &line[..40]]).unwrap_err().contains("cut short"));
    }
    assert!(output(&["replay", SAMPLE.lines().last().unwrap()]).unwrap().contains("white wins"));
    let ann = Person::named("Ann");
    let played = ann.plays(&[], &format!("1 {}", typed("a1b2"))).moves;
    let opened = Person::named("Bob").opens(&ann.line(), "");
    assert!(opened.moves == played && opened.offers("hint") && !opened.offers("send"));
}
