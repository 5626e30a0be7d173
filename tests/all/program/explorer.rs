//! The explorer of the analysis board.

use super::database::{club, pairings};
use super::files::{OPENING, in_folder, saves_in};

#[test]
fn it_walks_the_moves_of_the_library_and_writes_nothing() {
    let folder = club();
    in_folder(&folder, "a do:explore")
        .expect(" 5 parties ")
        .expect("1. a1b2 : 4 parties. Noir gagne 1, Blanc 1, nulles 1");
    let walked = in_folder(&folder, "a do:explore kp5 kp2 kp5 kp- kp5");
    assert_eq!(walked.expect("Aucune partie ne va plus loin").moves, ["a1b2", "i9h8"]);
    assert!(
        in_folder(&folder, "a do:explore kp5 kp5 kp0").moves.is_empty() && saves_in(folder.path()).is_empty()
    );
    assert_eq!(in_folder(&folder, "a do:explore kp5 kp5 do:analyse").moves, ["a1b2", "i5h5"]);
}

#[test]
fn it_goes_to_a_position_that_is_pasted() {
    let copied = "a : type:a5b5 enter esc do:copy-position kp- do:explore ctrl-v";
    in_folder(&club(), copied).expect("i9h8 : 2 parties");
}

#[test]
fn it_keeps_to_one_player_or_to_my_own_games() {
    let folder = club();
    in_folder(&folder, &format!("{OPENING} f2"));
    in_folder(&folder, "a do:explore").expect(" 6 parties ");
    in_folder(&folder, "a do:explore do:filter-player kp2 kp5")
        .expect("c4d5 : 1 partie")
        .expect("Mes parties");
    in_folder(&folder, "a do:explore do:filter-player kp2 kp2 kp5 do:filter-side kp2 kp5")
        .expect(" 2 parties ");
}

#[test]
fn the_games_of_a_position_open_at_it_and_lead_back_to_the_explorer() {
    let folder = club();
    let list = "a do:explore kp2 kp5 kp5 kp5 do:games";
    assert_eq!(pairings(&in_folder(&folder, list)), ["Hélène-Bob", "Bob-Hélène", "Ann-Helene Roy"]);
    assert_eq!(in_folder(&folder, &format!("{list} kp1 kp5")).moves, ["a5b5", "i9h8", "b1c1"]);
    let back = in_folder(&folder, &format!("{list} kp5 kp0 kp0 kp5 do:analyse"));
    assert_eq!(back.moves, ["b6c7", "i5h5", "a1b2", "h5g5"]);
    assert_eq!(pairings(&in_folder(&folder, "5 kp2 do:analyse kp+ do:explore do:games")), ["Bob-Hélène"]);
}
