use super::*;
use crate::rules::{GameKind, with_game};

/// The searches are only queued: nothing runs them.
fn fuzz<G: Playable>() {
    let moves = crate::arena::openings::random(G::start(), 2, &mut fastrand::Rng::with_seed(1))
        .move_texts()
        .join(" ");
    let sample = format!(
        "ugi\nsetoption name Win value 2\nsetoption name MaxPlies value 9\nposition fen {} moves {moves}\n\
             query result\ngo p1time 900 p2time 900 p1inc 9 p2inc 9 movetime 5 depth 3 nodes 70\nuginewgame\nmoves {moves}",
        G::START
    );
    for bytes in crate::fuzz::mutations(sample.as_bytes()) {
        let (jobs, queued) = mpsc::channel();
        let mut server = Server::new(
            G::start(),
            ServerOptions {
                max_plies: 400,
                threads: 1,
                hash_mib: 1,
                network: None,
                skill: None,
                seed: 0,
                processor: Processor::HOST,
            },
            jobs,
        );
        let input = String::from_utf8_lossy(&bytes);
        let answers: Vec<String> = input
            .lines()
            .chain(["isready"])
            .flat_map(|line| server.on(Traffic::Line(Ok(line.to_owned()))))
            .collect();
        assert_eq!(answers.last().unwrap(), "readyok");
        assert!(!answers.concat().contains(char::is_control), "{answers:?}");
        assert!(queued.try_iter().all(|job| job.infinite || job.limits != Default::default()));
    }
}

#[test]
fn no_mangled_line_silences_the_engine() {
    for game in GameKind::ALL {
        with_game!(game, G => fuzz::<G>());
    }
}
