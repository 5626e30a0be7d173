use std::ops::ControlFlow;
use std::sync::Arc;

use clap::Parser;

use super::super::game_log::GameLog;
use super::super::options::ContestOptions;
use super::super::study::StudyKind;
use super::*;
use crate::arena::contest::{ContestListener, Pairings};
use crate::engine::Control;
use crate::rules::with_game;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    options: ContestOptions,
}

/// Plays a match of two games, and reads back each start of its file, with both kinds of line end.
fn check_every_prefix<G: Playable>(specs: [&str; 2], options: &ContestOptions) {
    let specs = specs.map(|spec| spec.parse().unwrap()).to_vec();
    let contest = options.contest::<G>(specs, Pairings::RoundRobin).unwrap();
    let study = Study { contest, kind: StudyKind::Match(None) };
    let path = options.out.as_ref().unwrap();
    let mut log = GameLog::open(path, &study).unwrap();
    let nobody: ContestListener = Arc::new(|_, _, _| ());
    let ending = study.contest.run(0, 1, &nobody, None, &Control::default(), |mut played| {
        log.add(&mut played).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    assert!(ending.is_continue());
    let written = std::fs::read_to_string(path).unwrap();
    for line_end in ["\n", "\r\n"] {
        let file = written.replace('\n', line_end);
        let second = file.rfind("[Event ").unwrap();
        let [first_result, second_result] = [&file[..second], &file].map(|games| games.trim_end().len());
        for cut in 0..=file.len() {
            let (games, kept) = match cut {
                _ if cut < first_result => (0, 0),
                _ if cut < second_result => (1, cut.min(second)),
                _ => (2, cut),
            };
            let (prefix, mut standings) = (&file.as_bytes()[..cut], Standings::new(&study.contest));
            let found = read_back(prefix, &study, &mut standings);
            assert_eq!(
                (standings.games, found),
                (games, Ok(kept as u64)),
                "{}",
                String::from_utf8_lossy(prefix)
            );
        }
    }
}

#[test]
fn every_prefix_of_a_file_keeps_its_whole_games_and_loses_only_the_rest() {
    for (specs, options) in [
        ([r#"name=é "x"] \,nodes=20,cpu=286,tc=1min"#, "random"], "--max-plies 9 --layout belgian-daisy"),
        (["nodes=20", "random"], "--game yinsh --win 1"),
        (["level=easy,cpu=8088,tc=1ms", "cpu=286,tc=1ms"], "--opening-plies 0 --max-plies 4"),
        (
            ["depth=1", "depth=1"],
            "--opening-plies 0 --position 'wwwww/....../......./......../........./......../..b..../.b..../w.... b 0 4'",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut words = shlex::split(&format!("match --games 2 {options} --out")).unwrap();
        words.push(folder.path().join("games").display().to_string());
        let options = Arguments::parse_from(words).options;
        with_game!(options.start.kind(), G => check_every_prefix::<G>(specs, &options));
    }
}
