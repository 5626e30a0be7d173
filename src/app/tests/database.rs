//! Menu 5 and the screens around it, under actions that come in any order.

use super::tour::visit;
use super::*;
use crate::database::{Database, Role};
use crate::rules::Side;
use crate::store::library::Library;

/// They may erase a game for good, or lead to no screen of the database.
const LEFT_OUT: [&str; 5] = ["erase", "quit", "screenshot", "review", "play-on"];

/// Whether Ann's game of `club.txt` is in the library, or in a file among the deleted games.
fn has_first_game(library: &Library) -> bool {
    let (mut database, folder) = (Database::default(), library.folder());
    database.refresh(library, &|_| 0);
    database.read_the_rest(&*folder.disk, &|_| 0);
    let is_it =
        |&row: &_| database.summary(row).name(Side::Black) == "Ann" && database.summary(row).moves.len() == 2;
    let is_listed = database.select(&Default::default(), Role::Variant).iter().any(is_it);
    let holds_it =
        |name: &str| folder.read(name, 1 << 20).unwrap().unwrap().windows(3).any(|word| word == b"Ann");
    is_listed || folder.trash().iter().any(|file| holds_it(&file.name))
}

#[test]
fn no_order_of_actions_panics_or_loses_a_game() {
    let mut random = fastrand::Rng::with_seed(94);
    for _ in 0..crate::fuzz::rounds(60) {
        let mut app = visit("load collect-all 'name", GameKind::Abalone, Language::French);
        let mut done = Vec::new();
        for _ in 0..80 {
            let actions = app.actions();
            let is_on_title = actions.iter().any(|action| action.name == "load");
            let offered =
                actions.iter().filter(|action| !action.is_common && !LEFT_OUT.contains(&action.name));
            let name =
                if is_on_title { "load" } else { random.choice(Vec::from_iter(offered)).unwrap().name };
            done.push(name);
            app.perform(name);
            if random.u8(..8) == 0 {
                app.press(Key::Character(random.choice(['a', 'b', 'z']).unwrap()));
            }
        }
        assert!(has_first_game(&app.context.library), "{done:?}");
    }
}
