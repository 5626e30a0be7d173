//! A review that is left before it is whole, as it often is on a slow PC.

use super::*;

/// A world in which no search gets past its first reply.
struct Slow;

struct FirstReply(Option<Reply>);

impl Job for FirstReply {
    fn poll(&mut self) -> Option<Reply> {
        self.0.take()
    }
}

impl Outside for Slow {
    fn date(&self) -> i64 {
        0
    }

    fn search(&self, request: Request) -> Box<dyn Job> {
        Box::new(FirstReply(Lab::default().search(request).poll()))
    }
}

#[test]
fn each_way_out_keeps_the_mistakes_found_so_far_and_no_accuracy() {
    let position = "...../.www../...www./..www.../...www.../..b.ww../bbbbbbb/..b.bb/b.bb. b 0 0";
    for way_out in ["back", "play-on", "analyse"] {
        let startup = Startup { position: Some(position.to_owned()), ..Startup::default() };
        let mut app = App::new(&startup, 0, DataFolder::on(MemoryDisk::default()), Box::new(Slow)).unwrap();
        assert!(app.perform("play") && app.perform("type-move"));
        app.paste("b5a5");
        app.press(Key::Enter);
        tour::settle(&mut app);
        assert!(app.perform("review"));
        let kept = |app: &App| {
            let training = &app.context.library.profile().of(GameKind::Abalone).training;
            (training.puzzles.len(), training.games.len())
        };
        assert_eq!(kept(&app), (0, 0));
        assert!(app.perform(way_out));
        assert_eq!(kept(&app), (1, 0), "{way_out}");
    }
}
