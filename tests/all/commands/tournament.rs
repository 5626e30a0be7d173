use super::*;

const FIELD: &str = "tournament --game yinsh --win 1 --engine name=dice,random --engine 'name=<fast> & co,nodes=200' \
                     --engine nodes=20";

fn column<'a>(report: &'a Value, field: &str) -> Vec<&'a Value> {
    report["ratings"].as_array().unwrap().iter().map(|rating| &rating[field]).collect()
}

#[test]
fn a_round_robin_rates_every_engine_best_first_and_agrees_with_its_games() {
    let (report, games) = study(&format!("{FIELD} --games 8 --jobs 3"));
    assert_eq!((report.clone(), games.clone()), study(&format!("{FIELD} --games 8 --jobs 1")));
    let names = column(&report, "name");
    assert_eq!((count(&report, "games"), names[2].as_str()), (24, Some("dice")));
    let elos = Vec::from_iter(column(&report, "elo").iter().map(|elo| elo.as_f64().unwrap()));
    assert!(elos.is_sorted_by(|one, next| one >= next) && elos.iter().sum::<f64>().abs() < 1e-3);
    assert!(column(&report, "error").iter().all(|error| error.as_f64().unwrap() > 20.0));

    let mut points = [[0.0; 3]; 3];
    for index in 1..=24 {
        let game = json(&format!("replay - --index {index}"), &games);
        let [black, white] = ["Black", "White"]
            .map(|side| names.iter().position(|&name| *name == game["tags"][side]).unwrap());
        let of_black = if game["result"] == "draw" { 0.5 } else { f64::from(game["result"] == "black") };
        points[black][white] += of_black;
        points[white][black] += 1.0 - of_black;
    }
    for (row, column) in (0..3).flat_map(|row| [(row, 0), (row, 1), (row, 2)]) {
        assert_eq!(
            report["crosstable"][row][column].as_f64(),
            (row != column).then_some(points[row][column])
        );
    }
}

#[test]
fn a_gauntlet_and_a_chain_play_only_their_pairings() {
    let engines =
        "--engine name=a,random --engine name=b,random --engine name=c,random --games 2 --max-plies 6";
    for (format, expected) in [("--gauntlet", ["ab", "ac"]), ("--chain", ["ab", "bc"])] {
        let report = json(&format!("tournament {engines} {format} --anchor b"), "");
        let names = |pairing: &Value| ["a", "b"].map(|side| pairing[side].as_str().unwrap()).concat();
        assert_eq!(Vec::from_iter(report["pairings"].as_array().unwrap().iter().map(names)), expected);
        let anchor = column(&report, "name").iter().position(|&name| name == "b").unwrap();
        assert!(report["ratings"][anchor]["elo"] == 0.0 && report["ratings"][anchor]["error"].is_null());
    }
}

#[test]
fn the_plot_is_a_picture_in_which_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, png] = ["plot.svg", "plot.PNG"].map(|name| {
        let path = folder.path().join(name);
        assert!(text(&format!("{FIELD} --games 2 --plot {}", quoted(&path)), "").contains("<fast> & co"));
        std::fs::read(path).unwrap()
    });
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.starts_with("<svg ") && svg.contains(">&lt;fast&gt; &amp; co</text>"), "{svg}");
    let header = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    assert!(svg.contains(&format!("width=\"{}\" height=\"{}\"", header.info().width, header.info().height)));
}

#[test]
fn without_whole_pairs_there_are_no_ratings_and_twins_get_names_of_their_own() {
    let report = json("tournament --engine random --engine random --games 1 --max-plies 6", "");
    assert_eq!(column(&report, "name"), ["random", "random #2"]);
    assert!(column(&report, "elo").iter().all(|elo| elo.is_null()));
}

#[test]
fn a_tournament_that_cannot_be_played_is_refused() {
    for (options, cause) in [
        ("--engine random", "2 to 64 engines"),
        ("--engine name=x,random --engine name=x,depth=1", "two engines have the name x"),
        ("--engine random --engine depth=1 --anchor y", "no engine has the name y"),
        ("--engine random --engine depth=1 --engine depth=2 --games 400000", "too many"),
        ("--engine random --engine depth=1 --plot no/such/folder.svg", "no such folder"),
    ] {
        assert_bad_input(&format!("tournament {options}"), "", cause);
    }
    assert_bad_usage("tournament --engine random --engine depth=1 --plot x.gif", ".svg or .png");
}
