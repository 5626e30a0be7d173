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
