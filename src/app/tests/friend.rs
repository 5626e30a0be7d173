//! Two programs on a line in memory.

use super::grammar::check_table;
use super::*;
use crate::link::loopback::ADDRESS;
use crate::live::Turn;
use crate::rules::{Outcome, Side};
use crate::sheet::{Cause, Ending, Scoresheet};
use crate::store::settings::{Settings, name_of};

const HOST: usize = 0;
const GUEST: usize = 1;

struct Pair {
    apps: [App; 2],
    disks: [MemoryDisk; 2],
    startup: Startup,
    lab: Lab,
    now: Duration,
    boots: u64,
}

impl Pair {
    /// Ann invites Bob, who has the terms on his screen.
    fn meeting(game: GameKind, clock: Option<(u64, u64)>) -> Pair {
        let clock = clock.map(|(time, more)| (Duration::from_secs(time), Duration::from_secs(more)));
        let startup =
            Startup { game: Some(game), language: Some(Language::English), clock, ..Startup::default() };
        let (disks, lab) = ([MemoryDisk::default(), MemoryDisk::default()], Lab::default());
        for (disk, name) in disks.iter().zip(["Ann", "Bob"]) {
            let named =
                Settings { names: [name_of(name), name_of("")], has_coach: true, ..Settings::default() };
            DataFolder::on(disk.clone()).keep_settings(&Settings::default(), &named).unwrap();
        }
        let idle =
            || App::new(&startup, 0, DataFolder::on(MemoryDisk::default()), Box::new(lab.clone())).unwrap();
        let mut pair = Pair { apps: [idle(), idle()], disks, startup, lab, now: Duration::ZERO, boots: 0 };
        pair.restart(HOST);
        pair.restart(GUEST);
        pair.wait(100);
        pair
    }

    fn playing(game: GameKind, clock: Option<(u64, u64)>) -> Pair {
        let mut pair = Pair::meeting(game, clock);
        pair.does(GUEST, "yes");
        pair
    }

    /// Kills a program, and starts it again with the same options.
    fn restart(&mut self, who: usize) {
        self.boots += 1;
        if self.apps[who].has_line() {
            self.lab.lines.cut();
        }
        let folder = DataFolder::on(self.disks[who].clone());
        self.apps[who] = App::new(&self.startup, self.boots, folder, Box::new(self.lab.clone())).unwrap();
        let mut startup = self.startup.clone();
        startup.friend.code = Some("1234".to_owned());
        *[&mut startup.friend.listen, &mut startup.friend.call][who] = Some(ADDRESS.to_owned());
        self.apps[who].set_clock(self.now);
        self.apps[who].meet(&startup).unwrap();
    }

    fn wait(&mut self, millis: u64) {
        let until = self.now + Duration::from_millis(millis);
        while self.now < until {
            self.now = until.min(self.now + Duration::from_millis(100));
            for who in [HOST, GUEST, HOST, GUEST, HOST, GUEST] {
                self.apps[who].serve_line(self.now);
            }
            self.apps.iter_mut().for_each(|app| app.tick(self.now));
        }
    }

    #[track_caller]
    fn does(&mut self, who: usize, actions: &str) {
        for action in actions.split(' ') {
            assert!(self.apps[who].perform(action), "no {action} in\n{}", self.screen(who));
            self.wait(1);
        }
    }

    fn offers(&self, who: usize, action: &str) -> bool {
        self.apps[who].actions().iter().any(|binding| binding.name == action)
    }

    fn types(&mut self, who: usize, action: &str, text: &str) {
        assert!(self.apps[who].perform(action), "no {action} in\n{}", self.screen(who));
        self.apps[who].paste(text);
        self.apps[who].press(Key::Enter);
    }

    fn moves(&mut self, count: usize) {
        for _ in 0..count {
            let who = usize::from(!self.offers(HOST, "type-move"));
            self.types(who, "type-move", &self.sheet(who).position().legal_moves()[0].to_string());
            self.wait(1_000);
        }
    }

    fn sheet(&self, who: usize) -> &Scoresheet {
        self.apps[who].context.game().sheet()
    }

    fn screen(&self, who: usize) -> String {
        self.apps[who].vga().lines().join("\n")
    }

    #[track_caller]
    fn shows(&self, who: usize, text: &str) {
        assert!(self.screen(who).contains(text), "no {text:?} in\n{}", self.screen(who));
    }

    #[track_caller]
    fn agree(&self) {
        let state = |sheet: &Scoresheet| {
            let clocks = sheet.ending().map(|_| Side::BOTH.map(|side| sheet.time_left(side)));
            let names = sheet.seats.each_ref().map(|seat| seat.name.clone());
            (sheet.identity.origin, sheet.history().move_texts(), sheet.ending(), clocks, names)
        };
        assert_eq!(
            state(self.sheet(HOST)),
            state(self.sheet(GUEST)),
            "\n{}\n{}",
            self.screen(HOST),
            self.screen(GUEST)
        );
    }
}

#[test]
fn the_caller_sees_the_terms_first_and_nothing_is_kept_unless_they_agree() {
    let mut pair = Pair::meeting(GameKind::Yinsh, Some((300, 2)));
    for text in ["YINSH", "Black        Ann", "White        You (Bob)", "5min+2s", "Do you agree"] {
        pair.shows(GUEST, text);
    }
    pair.wait(1_000);
    pair.types(GUEST, "name", "by");
    pair.shows(GUEST, "You (Bobby)");
    pair.does(GUEST, "no");
    pair.shows(HOST, "Your friend has declined the terms. Waiting for a call...");
    pair.shows(GUEST, "You have declined the terms.");
    assert!(pair.apps.iter().all(|app| !app.context.library.has_waiting_game()));
    pair.does(GUEST, "retry accept");
    pair.apps[GUEST].paste("12 34");
    pair.does(GUEST, "accept");
    pair.shows(GUEST, "Do you agree");
    pair.does(HOST, "back");
    assert!(!pair.lab.lines.is_listening());
}

#[test]
fn help_is_off_until_the_game_is_over_and_the_door_closes_until_a_rematch() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.moves(3);
    let helps = ["hint", "review", "analyse", "edit-position", "play-on", "redo"];
    assert!(helps.iter().all(|help| !pair.offers(HOST, help) && !pair.offers(GUEST, help)));
    assert!(!pair.sheet(HOST).standing.is_assisted, "the coach has had a word");
    pair.does(HOST, "resign yes");
    pair.shows(HOST, "DEFEAT");
    pair.shows(GUEST, "VICTORY");
    assert!(pair.offers(GUEST, "analyse") && !pair.lab.lines.is_listening());
    pair.does(GUEST, "rematch");
    pair.shows(HOST, "Bob asks for a rematch.");
    pair.does(HOST, "yes");
    pair.agree();
    assert_eq!((pair.sheet(HOST).own_side(), pair.sheet(HOST).plies()), (Some(Side::White), 0));
    assert!(pair.lab.lines.is_listening());
    pair.does(GUEST, "back yes load analyse");
    assert!(!pair.offers(GUEST, "promote"));
}

#[test]
fn a_move_is_taken_back_only_by_consent_and_enter_answers_nothing() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.moves(4);
    for (asker, answer, plies) in [(HOST, "no", 4), (GUEST, "no", 4), (GUEST, "yes", 3), (GUEST, "yes", 1)] {
        pair.does(asker, "undo");
        pair.apps[1 - asker].press(Key::Enter);
        pair.does(1 - asker, answer);
        assert_eq!(pair.sheet(HOST).plies(), plies);
        pair.agree();
    }
    pair.does(HOST, "offer-draw");
    pair.moves(1);
    assert!(!pair.offers(GUEST, "yes"), "a move declines");
    pair.does(HOST, "offer-draw");
    pair.moves(1);
    pair.does(GUEST, "yes");
    assert_eq!(pair.sheet(HOST).ending(), Some(Ending { outcome: Outcome::Draw, cause: Cause::Agreement }));
}

#[test]
fn a_clock_runs_behind_any_screen_and_stands_while_the_line_is_down() {
    let mut pair = Pair::playing(GameKind::Abalone, Some((30, 0)));
    pair.lab.lines.0.is_stalled.set(true);
    pair.wait(6_000);
    pair.shows(HOST, "Nothing has come down the line");
    pair.wait(60_000);
    pair.shows(HOST, "The line has gone silent.");
    assert!(!pair.offers(HOST, "type-move"));
    assert_eq!(pair.sheet(HOST).time_left(Side::Black), Some(Duration::from_secs(30 - 10)));
    pair.lab.lines.0.is_stalled.set(false);
    pair.wait(3_000);
    pair.does(HOST, "tutorial");
    pair.wait(20_000);
    assert_eq!(pair.sheet(GUEST).ending(), Some(Ending::lost_by(Side::Black, Cause::Time)));
    pair.agree();
}

#[test]
fn programs_that_were_killed_go_on_from_the_move_that_was_on_its_way() {
    for killed in [&[HOST][..], &[GUEST], &[HOST, GUEST]] {
        let mut pair = Pair::playing(GameKind::Abalone, Some((300, 2)));
        pair.moves(4);
        pair.lab.lines.0.is_stalled.set(true);
        pair.moves(1);
        killed.iter().for_each(|&who| pair.restart(who));
        pair.lab.lines.0.is_stalled.set(false);
        pair.wait(3_000);
        if killed.contains(&GUEST) {
            pair.shows(GUEST, "go on with it?");
            pair.does(GUEST, "yes");
        }
        assert_eq!(pair.sheet(GUEST).plies(), 5);
        pair.agree();
    }
}

#[test]
fn an_end_that_never_arrived_is_settled_at_the_next_meeting_and_then_no_more() {
    for loser in [HOST, GUEST] {
        let mut pair = Pair::playing(GameKind::Abalone, None);
        pair.moves(2);
        pair.lab.lines.0.is_stalled.set(true);
        pair.does(loser, "resign yes");
        for ending in [Some(Ending::lost_by(Side::BOTH[loser], Cause::Resignation)), None] {
            pair.restart(HOST);
            pair.restart(GUEST);
            pair.lab.lines.0.is_stalled.set(false);
            pair.wait(100);
            pair.does(GUEST, "yes");
            assert_eq!(pair.sheet(1 - loser).ending(), ending);
            pair.agree();
        }
    }
}

#[test]
fn the_line_comes_back_for_a_move_that_has_crossed_the_end() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.moves(1);
    assert!(pair.apps[HOST].perform("resign"));
    pair.lab.lines.0.is_stalled.set(true);
    assert!(pair.apps[HOST].perform("yes"));
    pair.types(GUEST, "type-move", "i5h5");
    pair.lab.lines.0.is_stalled.set(false);
    pair.apps[GUEST].serve_line(pair.now);
    pair.lab.lines.cut();
    pair.wait(2_000);
    pair.agree();
    assert!(!pair.lab.lines.is_listening());
}

#[test]
fn a_take_back_that_is_lost_with_the_line_still_holds() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.moves(4);
    pair.does(HOST, "undo");
    assert!(pair.apps[GUEST].perform("yes") && pair.apps[GUEST].perform("undo"));
    pair.apps[HOST].serve_line(pair.now);
    pair.types(HOST, "type-move", "c5d5");
    pair.lab.lines.cut();
    pair.wait(2_000);
    assert_eq!(pair.sheet(GUEST).history().move_texts()[2..], ["c5d5"]);
    pair.agree();
}

#[test]
fn a_caller_who_declines_the_unfinished_game_is_offered_the_new_one() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.moves(2);
    pair.restart(HOST);
    pair.restart(GUEST);
    pair.wait(100);
    pair.does(GUEST, "no yes");
    assert_eq!(pair.sheet(HOST).plies(), 0);
    assert_eq!(pair.apps[HOST].context.library.live_games().count(), 2);
}

#[test]
fn a_question_is_noticed_behind_any_screen_and_moves_no_button_of_a_phone() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.moves(2);
    let buttons =
        |pair: &Pair| Vec::from_iter(pair.apps[GUEST].outline().buttons.iter().map(|each| each.action));
    pair.apps[GUEST].expect_finger();
    let before = buttons(&pair);
    pair.does(GUEST, "help");
    pair.does(HOST, "undo");
    pair.shows(GUEST, "Something has happened in the game");
    pair.does(GUEST, "back");
    assert_eq!(buttons(&pair), [before, vec!["yes", "no"]].concat());
}

#[test]
fn a_program_that_has_slept_calls_again_at_once_and_has_lost_no_more_time_than_its_line_lived() {
    let mut pair = Pair::playing(GameKind::Abalone, Some((30, 0)));
    pair.moves(1);
    for _ in 0..60 {
        pair.now += Duration::from_secs(1);
        pair.apps[HOST].tick(pair.now);
    }
    pair.apps[GUEST].tick(pair.now);
    assert!(!pair.offers(GUEST, "chat"));
    assert_eq!(pair.sheet(GUEST).time_left(Side::White).unwrap().as_secs(), 30 - 1 - 10);
    pair.wait(1_500);
    assert!(pair.offers(GUEST, "chat") && pair.offers(HOST, "chat"));
}

#[test]
fn a_game_by_post_that_has_gone_on_in_another_window_catches_up_before_it_takes_a_move() {
    let (startup, disk) =
        (Startup { language: Some(Language::English), ..Startup::default() }, MemoryDisk::default());
    let window = |entropy| {
        App::new(&startup, entropy, DataFolder::on(disk.clone()), Box::new(Lab::default())).unwrap()
    };
    let (mut stale, mut fresh) = (window(1), window(2));
    assert!(["friend", "post", "send"].iter().all(|action| stale.perform(action)));
    assert!(fresh.perform("load"));
    tour::settle(&mut fresh);
    assert!(fresh.perform("accept"));
    for (app, played) in [(&mut fresh, "a1b2"), (&mut stale, "a2b3")] {
        assert!(app.perform("type-move"));
        app.paste(played);
        app.press(Key::Enter);
        assert_eq!(app.game().unwrap().moves, ["a1b2"]);
    }
    assert!(stale.vga().lines().concat().contains("That game has gone on since"));
}

#[test]
fn another_game_that_the_analysis_board_makes_of_the_finished_one_hangs_up() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.moves(2);
    pair.does(HOST, "resign yes analyse delete");
    pair.apps[HOST].perform("yes");
    pair.wait(100);
    pair.shows(GUEST, "Your friend has hung up.");
}

#[test]
fn chat_stays_text() {
    let mut pair = Pair::playing(GameKind::Abalone, None);
    pair.types(HOST, "chat", "a^b\u{1b}[2J\nbye");
    pair.types(HOST, "chat", &"w".repeat(500));
    pair.wait(1);
    pair.shows(GUEST, "Ann: a?b [2J bye");
    assert_eq!(pair.screen(GUEST).matches("wwwww").count(), 64 / 5);
    assert!(pair.offers(GUEST, "chat"));
}

#[test]
fn a_program_that_cheats_changes_nothing() {
    let moves_for_both = "move 2 i5h5 0\nmove 3 a2b3 0";
    let lies = [
        "move 2 a2b3 0",
        "move 3 i5h5 0",
        "move 2 i5h5 999999",
        "end 1 agreement 0",
        "end 1 forfeit 0",
        "back 0",
        "yes 1 take-back\nstart",
        "over 1 white 0",
    ];
    for (lie, plies) in lies.map(|lie| (lie, 1)).into_iter().chain([(moves_for_both, 2)]) {
        let mut pair = Pair::playing(GameKind::Abalone, Some((60, 0)));
        pair.moves(1);
        let accept = crate::record::line::write_live(pair.sheet(GUEST));
        pair.does(GUEST, "back yes");
        let mut port = pair.lab.lines.call_from("cheat");
        port.write(b"hello abalone94 1 1234\n");
        pair.wait(1);
        port.write(format!("holds\naccept {accept}\n").as_bytes());
        pair.wait(1);
        assert!(matches!(pair.apps[HOST].context.game().turn(), Turn::Friend));
        port.write(format!("{lie}\n").as_bytes());
        pair.wait(1);
        pair.shows(HOST, "The other program has broken the rules of the line.");
        assert_eq!((pair.sheet(HOST).plies(), pair.sheet(HOST).ending()), (plies, None), "{lie}");
    }
}

#[test]
fn the_copies_agree_whatever_crosses_on_a_line_that_stalls_and_drops() {
    let mut ends = HashSet::new();
    for seed in 0..crate::fuzz::rounds(150) as u64 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut pair = Pair::playing(GameKind::ALL[seed as usize % 2], (seed % 3 > 0).then_some((8, 0)));
        for _ in 0..random.usize(10..120) {
            let who = random.usize(..2);
            match random.u8(..100) {
                0..40 if pair.offers(who, "type-move") => {
                    let chosen = random.choice(pair.sheet(who).position().legal_moves()).unwrap();
                    pair.types(who, "type-move", &chosen.to_string());
                }
                40..50 => _ = pair.offers(who, "resign") && pair.apps[who].perform("undo"),
                50..62 => _ = pair.apps[who].perform(["yes", "yes", "no"][random.usize(..3)]),
                62..64 => _ = pair.apps[who].perform("offer-draw"),
                64..66 if random.bool() && pair.apps[who].perform("resign") => {
                    assert!(pair.apps[who].perform("yes"))
                }
                66..80 => pair.lab.lines.0.is_stalled.set(random.bool()),
                80..82 => pair.lab.lines.cut(),
                _ => pair.wait(random.u64(..900)),
            }
            check_table(&pair.apps[who]);
        }
        pair.lab.lines.0.is_stalled.set(false);
        // One side may take ten seconds to learn that the other has given the line up.
        pair.wait(15_000);
        println!("seed {seed}");
        pair.agree();
        ends.insert(pair.sheet(HOST).ending().map(|ending| ending.cause.name()));
    }
    assert!(
        [None, Some("resignation"), Some("time"), Some("agreement")].iter().all(|end| ends.contains(end))
    );
}
