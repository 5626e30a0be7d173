//! By post, on the hosts that a script does not stand for.

use super::tour::{settle, visit};
use super::*;
use crate::record::line;

/// The friend is to move, and has not been sent the game.
fn due_to_send() -> App {
    visit("friend side post", GameKind::Abalone, Language::English)
}

fn screen(app: &App) -> String {
    app.vga().lines().concat()
}

fn sent_line(app: &mut App) -> String {
    assert!(app.perform("send"));
    let Some(ClipboardRequest::Copy(line)) = app.take_clipboard_request() else { panic!("{}", screen(app)) };
    line
}

#[test]
fn without_a_clipboard_the_line_goes_to_one_file_that_menu_5_does_not_list() {
    let mut app = due_to_send();
    app.context.accept(Preferences { lacks_a_clipboard: true, ..app.context.preferences() });
    assert!(app.perform("send") && app.perform("send") && app.take_clipboard_request().is_none());
    let (_, files) = app.context.library.folder().browse(&crate::store::disk::Place::DATA_FOLDER).unwrap();
    let [file] = &Vec::from_iter(files.iter().filter(|file| file.name.starts_with("line")))[..] else {
        panic!()
    };
    assert!(screen(&app).contains(&file.name) && file.name.len() <= 12);
    let text = app.context.library.folder().read(&file.name, 999).unwrap().unwrap();
    assert!(matches!(line::read_all(&String::from_utf8(text).unwrap())[..], [Ok(_)]));
    assert!(["back", "yes", "load"].iter().all(|action| app.perform(action)));
    settle(&mut app);
    assert!(screen(&app).contains("Their turn") && !screen(&app).contains("A line by post"));
}

#[test]
fn a_terminal_shows_a_line_that_can_be_read_off_its_screen() {
    let mut app = due_to_send();
    app.run_in_terminal();
    let line = sent_line(&mut app);
    assert_eq!(line::read_all(&screen(&app)), line::read_all(&line));
}

#[test]
fn an_answer_continues_the_game_on_the_board_even_if_the_disk_is_full() {
    for is_full in [false, true] {
        let disks = [MemoryDisk::default(), MemoryDisk::default()];
        disks[0].is_full.set(is_full);
        let [mut ann, mut bob] = [0, 1].map(|index| {
            let folder = DataFolder::on(disks[index].clone());
            App::new(&Startup::default(), index as u64, folder, Box::new(Lab::default())).unwrap()
        });
        assert!(ann.perform("friend") && ann.perform("post"));
        let (mut mover, mut other) = (&mut ann, &mut bob);
        for played in ["a1b2", "i5h5", "a2b3", "i6h6"] {
            assert!(mover.perform("type-move"));
            mover.paste(played);
            mover.press(Key::Enter);
            other.paste(&sent_line(mover));
            settle(other);
            assert_eq!(other.game().unwrap().moves.last().unwrap(), played);
            core::mem::swap(&mut mover, &mut other);
        }
        let unsaved = ann.context.library.unsaved().iter().map(|game| game.sheet.plies());
        assert_eq!(Vec::from_iter(unsaved), Vec::from_iter(is_full.then_some(4)));
        assert_eq!(disks[0].files.borrow().len(), usize::from(!is_full));
    }
}
