use super::*;

#[test]
fn a_missed_win_is_a_loss_and_a_win_taken_is_none() {
    let verdict = |played: &str| {
        json(&format!("analyse - --nodes 2000 --position '{WIN_IN_ONE}'"), played)["moves"][0].clone()
    };
    let (missed, taken) = (verdict("b2c3"), verdict("c3b2"));
    assert!(
        missed["move"] == "b2c3" && missed["best"] == "c3b2" && missed["loss"].as_i64().unwrap() > 0,
        "{missed}"
    );
    assert!(taken["best"] == "c3b2" && taken["loss"] == 0, "{taken}");
    assert!(taken["score"].as_i64() > missed["score"].as_i64());
}

#[test]
fn every_ply_of_a_record_or_a_save_is_judged() {
    for name in ["records/yinsh.txt", "format-1.sav"] {
        let file = quoted(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR")).as_ref());
        let report = json(&format!("analyse {file} --nodes 100"), "");
        let judged: Value =
            report["moves"].as_array().unwrap().iter().map(|row| row["move"].clone()).collect();
        assert_eq!(judged, json(&format!("replay {file}"), "")["moves"]);
        assert_eq!(
            text(&format!("analyse {file} --nodes 100"), "").lines().count(),
            judged.as_array().unwrap().len() + 1
        );
    }
}

/// White threatens to win on e9. Black is far ahead once that marble is safe.
const THREAT: &str = "ww.../....../......./..bbb.../...bbbwwb/..bbb.../......./....../..... b 4 4";

#[test]
fn a_move_is_classed_by_the_chance_that_it_loses() {
    let report = json(&format!("analyse - --nodes 2000 --position '{THREAT}'"), "d3c3 e7e8");
    let judged =
        |ply: usize| (report["moves"][ply]["chance"].as_f64(), report["moves"][ply]["class"].as_str());
    assert_eq!([judged(0), judged(1)], [(Some(0.0), Some("blunder")), (Some(1.0), Some("good"))]);
}

#[test]
fn the_annotated_record_keeps_the_game_and_its_comments_and_adds_each_remark_once() {
    let command = format!("analyse - --nodes 2000 --record --position '{THREAT}'");
    let annotated = text(&command, "d3c3 {mine} e7e8");
    let words = annotated.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words.contains("d3c3??") && words.contains("{mine Blunder") && words.contains("(1. "),
        "{annotated}"
    );
    assert_eq!(json("replay -", &annotated)["moves"], serde_json::json!(["d3c3", "e7e8"]));
    assert_eq!(text(&command, &annotated), annotated);
}

/// Black is three marbles up.
const FAR_AHEAD: &str = "ww.../www.../.ww..../..bbb.../..bbbb.../..bbbb../..bbb../ww..../ww... b 0 3";

#[test]
fn only_a_third_repetition_under_the_tournament_rule_is_judged_a_draw() {
    let there_and_back = "c5b5 i5i6 b5c5 i7i6";
    let judged = |tags: &str, nodes: u32| {
        let record = format!("{tags}[Position \"{FAR_AHEAD}\"]\n\n{there_and_back} {there_and_back} *");
        json(&format!("analyse - --nodes {nodes}"), &record)["moves"].as_array().unwrap().clone()
    };
    let chance = |verdict: &Value| verdict["chance"].as_f64().unwrap();
    for nodes in [400, 20_000] {
        let (free, ruled) = (judged("", nodes), judged("[Repetition \"draw\"]\n", nodes));
        assert!(
            free.iter().step_by(2).all(|black| chance(black) > 0.95 && black["class"] != "blunder"),
            "{free:?}"
        );
        assert!(chance(&free[7]) < 0.05 && chance(&ruled[2]) > 0.95 && chance(&ruled[4]) > 0.95, "{ruled:?}");
        // Black's last move lets White make the start stand for the third time.
        assert_eq!([chance(&ruled[6]), chance(&ruled[7])], [0.5, 0.5]);
        assert_eq!([&ruled[6]["class"], &ruled[7]["class"]], ["blunder", "good"]);
    }
}
