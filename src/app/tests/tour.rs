//! The way to each screen of the program.

use super::*;
use crate::rules::NamedStart;

/// Each screen by its heading in the manual, and the actions that lead there from the title. `'blunder` types
/// a losing move, `'name` any text, `both` gives the computer both seats, and `think` stops while it thinks.
/// The words with `friend-` are what another program does, and those with `line-` what it sends by post.
/// The library holds a record of two games.
pub const SCREENS: [(&str, &str); 52] = [
    ("The title", ""),
    ("A game", "play"),
    ("A game", "white black play think"),
    ("A game", "play hint"),
    ("The hint's reasons", "play hint hint"),
    ("The coach's warning", "opponent last right accept play type-move 'blunder"),
    ("A game of two engines", "both play think"),
    ("A game of two engines", "both play think pause engines"),
    ("The end of a game", "play resign yes"),
    ("The end of a game", "both play engines"),
    ("The options", "opponent"),
    ("The options", "play options"),
    ("The options", "play options next"),
    ("The options", "play options previous"),
    ("The options", "play options next down"),
    ("The list of layouts", "play options next down layouts"),
    ("The help", "play help"),
    ("A question", "play resign"),
    ("Typing", "play type-move"),
    ("Menu 5", "load"),
    ("Menu 5", "load files accept"),
    ("Menu 5", "load collect-all 'name collections down accept"),
    ("A list of choices", "load filter-player"),
    ("A list of choices", "load filter-date"),
    ("Typing", "load search"),
    ("The files", "load files"),
    ("An import", "load files import accept"),
    ("The explorer", "load explore"),
    ("The explorer", "analyse explore"),
    ("The deleted games", "load delete yes trash"),
    ("The review", "play type-move 'blunder review next-mistake"),
    ("Trying a mistake again", "play type-move 'blunder review retry"),
    ("A replay", "play type-move 'blunder replay think"),
    ("A replay", "play type-move 'blunder replay"),
    ("The analysis board", "analyse"),
    ("The engine's lines", "analyse hint"),
    ("A list of choices", "analyse type-move 'blunder back mark"),
    ("The position editor", "edit-position"),
    ("The tutorial and the tutor", "tutorial"),
    ("The list of lessons", "lessons"),
    ("An exercise or a puzzle", "puzzles accept"),
    ("My progress", "play type-move 'blunder review progress"),
    ("My progress", "progress"),
    ("Trying a mistake again", "play type-move 'blunder review progress retry"),
    ("Playing a friend", "friend"),
    ("An invitation or a call", "friend invite"),
    ("A game with a friend", "friend invite friend-joins friend-offers"),
    ("A game with a friend", "friend invite friend-joins friend-leaves"),
    ("A game by post", "friend post offer-draw"),
    ("A game by post", "friend side post"),
    ("A game by post", "friend side post resign yes"),
    ("A game by post", "friend post line-offers"),
];

/// Those that `game` has.
pub fn screens_of(game: GameKind) -> impl Iterator<Item = (&'static str, &'static str)> {
    let has_layouts = NamedStart::of(game).next().is_some();
    SCREENS.into_iter().filter(move |(_, way)| has_layouts || !way.contains("layouts"))
}

/// A position in which the mover has one move that wins and others that lose, and one of those.
fn crisis(game: GameKind) -> (&'static str, &'static str) {
    match game {
        GameKind::Abalone => {
            ("ww.../....../......./..bbb.../...bbbwwb/..bbb.../......./....../..... b 4 4", "d3c3")
        }
        GameKind::Yinsh => (
            "..../W....../W......./........./........../.wwwwW.../........../.bbbbB.../......../......B/...B w 2 2",
            "b1-b2",
        ),
    }
}

/// The program after the actions of `way`.
pub fn visit(way: &str, game: GameKind, language: Language) -> App {
    let disk = MemoryDisk::default();
    disk.write("club.txt", b"[Black \"Ann\"]\n1. a1b2 i5h5 *\n\n[Black \"Bob\"]\n1. a2b3 *\n").unwrap();
    let (position, blunder) = crisis(game);
    let mut players = [Some(Player::Computer); 2];
    players[game.first().index()] = Some(Player::Human);
    let startup = Startup {
        game: Some(game),
        language: Some(language),
        position: Some(position.to_owned()),
        players,
        ..Startup::default()
    };
    let lab = Lab::default();
    let mut app = App::new(&startup, 0, DataFolder::on(disk), Box::new(lab.clone())).unwrap();
    let mut friend = None;
    let mut words = way.split_whitespace().peekable();
    while let Some(word) = words.next() {
        match word {
            "think" => {}
            "friend-joins" => friend = Some(join(&mut app, &lab)),
            "friend-offers" => assert!(friend.as_mut().unwrap().perform("offer-draw")),
            "friend-leaves" => friend = None,
            "line-offers" => {
                let mut line = app.context.game().sheet().clone();
                let sender = line.friend.map(|friend| friend.side);
                line.set_draw_offer(sender);
                assert!(app.perform("send"));
                app.paste(&crate::record::line::write(&line, sender));
            }
            "both" => assert!(app.perform(&game.first().to_string())),
            "'blunder" | "'name" => {
                app.paste(blunder);
                app.press(Key::Enter);
            }
            _ => assert!(app.perform(word), "{way}: no {word} in\n{}", app.vga().lines().join("\n")),
        }
        app.serve_line(app.context.now());
        if word != "think" && words.peek() != Some(&"think") {
            settle(&mut app);
        }
    }
    // The friend stays on the line for as long as the program is looked at.
    core::mem::forget(friend);
    app
}

fn join(host: &mut App, lab: &Lab) -> App {
    let mut friend =
        App::new(&Startup::default(), 1, DataFolder::on(MemoryDisk::default()), Box::new(lab.clone()))
            .unwrap();
    let invitation = host.context.meeting().unwrap().connection().invitation().unwrap().clone();
    let mut startup = Startup::default();
    (startup.friend.call, startup.friend.code) = (Some(invitation.address), Some(invitation.code));
    friend.meet(&startup).unwrap();
    for _ in 0..4 {
        host.serve_line(host.context.now());
        friend.serve_line(Duration::ZERO);
        friend.perform("yes");
    }
    friend
}

pub fn settle(app: &mut App) {
    while let Some(next) = app.next_event().filter(|_| !app.needs_human()) {
        app.tick(next.max(app.context.now()));
    }
}
