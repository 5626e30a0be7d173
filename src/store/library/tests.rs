//! The files that the library makes. `live::tests` holds its promises against a model.

use super::*;
use crate::rules::{GameKind, Side};
use crate::sheet::{Cause, Ending};
use crate::store::disk::{Disk, MAX_FILE_BYTES, Place};
use crate::store::memory_disk::MemoryDisk;
use crate::store::profile::file::NAME;
use crate::store::save;
use crate::store::save::tests::{in_format_2, sheet};
use crate::store::sealed;

const PROGRESS_1: &[u8] = include_bytes!("../../../tests/data/progress-1.a94");

fn library_on(disk: &MemoryDisk, entropy: u64) -> Library {
    Library::open(DataFolder::on(disk.clone()), entropy)
}

fn kept(library: &mut Library, moves: &str) -> OpenGame {
    let mut game = library.add(sheet(moves));
    library.keep(&mut game);
    game
}

fn play(library: &mut Library, game: &mut OpenGame, text: &str) {
    game.sheet.play(game.sheet.position().parse_move(text).unwrap());
    library.keep(game);
}

fn resign(library: &mut Library, game: &mut OpenGame) {
    game.sheet.stopped = Some(Ending::lost_by(Side::Black, Cause::Resignation));
    game.sheet.standing.claim = Claim::Ended;
    library.keep(game);
}

fn take_end_back(library: &mut Library, game: &mut OpenGame) {
    library.identify_result(game);
    game.sheet.stopped = None;
    game.sheet.standing.claim = Claim::TakenBack;
    library.keep(game);
}

fn reopened(library: &mut Library, name: &str) -> OpenGame {
    let bytes = library.folder.read(name, MAX_FILE_BYTES).unwrap().unwrap();
    library.open_save(save::decode(&bytes).unwrap(), Version::of(&bytes), name)
}

/// Each file's name and moves, as menu 5 orders them.
fn games_in(library: &Library) -> Vec<String> {
    let moves = |name: &str| library.folder.game_in(name).unwrap().history().move_texts().join(" ");
    let (_, files) = library.folder.browse(&Place::DATA_FOLDER).unwrap();
    files.iter().map(|file| format!("{}: {}", file.name, moves(&file.name))).collect()
}

#[test]
fn a_new_game_shelves_the_one_before_whether_it_was_finished_or_not() {
    let library = &mut library_on(&MemoryDisk::default(), 0);
    let mut first = kept(library, "a1b2");
    play(library, &mut first, "i5h5");
    let mut second = kept(library, "a2b3");
    assert_eq!(library.take_news(), [News::Shelved("unfinished-001.sav".to_owned())]);
    resign(library, &mut second);
    kept(library, "a2b3 i5h5");
    let expected = ["autosave.sav: a2b3 i5h5", "finished-001.sav: a2b3", "unfinished-001.sav: a1b2 i5h5"];
    assert_eq!(games_in(library), expected);
}

#[test]
fn a_game_needs_no_file_beside_a_copy_of_its_very_version() {
    let library = &mut library_on(&MemoryDisk::default(), 0);
    let mut first = kept(library, "a1b2");
    library.write_copy(&mut first).unwrap();
    kept(library, "a2b3");
    assert_eq!(games_in(library), ["autosave.sav: a2b3", "abalone-001.sav: a1b2"]);
    let mut first = reopened(library, "abalone-001.sav");
    play(library, &mut first, "i5h5");
    assert!(!first.sheet.standing.is_assisted && !library.take_news().contains(&News::Split));
    assert_eq!(
        games_in(library),
        ["autosave.sav: a1b2 i5h5", "unfinished-001.sav: a2b3", "abalone-001.sav: a1b2"]
    );
}

#[test]
fn an_autosave_that_we_cannot_read_is_kept() {
    let disk = MemoryDisk::default();
    disk.write(AUTOSAVE, b"from the future").unwrap();
    kept(&mut library_on(&disk, 0), "a1b2");
    assert_eq!(disk.read(&Place::named("unfinished-001.sav"), 100).unwrap(), b"from the future");
}

#[test]
fn a_game_that_two_copies_go_on_with_stays_in_both_versions() {
    let disk = MemoryDisk::default();
    let (one, other) = (&mut library_on(&disk, 1), &mut library_on(&disk, 2));
    let mut ours = kept(one, "a1b2");
    let mut theirs = reopened(other, AUTOSAVE);
    play(one, &mut ours, "i5h5");
    play(other, &mut theirs, "i9h8");
    assert!(other.take_news().contains(&News::Split));
    play(one, &mut ours, "a2b3");
    assert_eq!(one.take_news(), []);
    assert_eq!(games_in(one), ["autosave.sav: a1b2 i5h5 a2b3", "unfinished-002.sav: a1b2 i9h8"]);
}

/// A folder of the older formats. Its first result is the win that `finished-001.sav` ends in, and
/// `abalone-001.sav` is an earlier copy of that game.
fn older_folder() -> MemoryDisk {
    let (disk, mut game) = (MemoryDisk::default(), sheet("a1b2 i5h5"));
    game.played_at = Some(757_382_399);
    disk.write("abalone-001.sav", &in_format_2(&game)).unwrap();
    game.stopped = Some(Ending::lost_by(Side::White, Cause::Time));
    disk.write("finished-001.sav", &in_format_2(&game)).unwrap();
    // As `docs/formats.md` defines it.
    let table = format!("{} black hard", GameKind::Abalone.start());
    let key = 94 ^ u64::from(crc32fast::hash(table.as_bytes())) << 32;
    let at = PROGRESS_1.windows(8).position(|bytes| bytes == 94_u64.to_le_bytes()).unwrap();
    let progress =
        [&PROGRESS_1[..at], &key.to_le_bytes(), &PROGRESS_1[at + 8..PROGRESS_1.len() - 4]].concat();
    disk.write(NAME, &sealed::with_checksum(progress)).unwrap();
    disk
}

#[test]
fn a_result_of_format_1_is_neither_doubled_nor_withdrawn_by_a_copy_of_its_game() {
    let library = &mut library_on(&older_folder(), 0);
    let before = library.profile().clone();
    let mut game = reopened(library, "abalone-001.sav");
    resign(library, &mut game);
    assert_eq!((library.profile(), before.of(GameKind::Abalone).results.len()), (&before, 2));
    take_end_back(library, &mut game);
    assert_eq!(library.profile(), &before);
}

#[test]
fn a_result_of_format_1_is_withdrawn_with_the_end_that_gave_it() {
    let library = &mut library_on(&older_folder(), 0);
    let before = library.profile().of(GameKind::Abalone).results.clone();
    let mut game = reopened(library, "finished-001.sav");
    take_end_back(library, &mut game);
    assert_eq!(library.profile().of(GameKind::Abalone).results, before[1..]);
}

#[test]
fn a_damaged_file_of_progress_is_set_aside_whole() {
    for bytes in crate::fuzz::mutations(PROGRESS_1).filter(|bytes| bytes != PROGRESS_1) {
        let disk = MemoryDisk { has_short_names: true, ..MemoryDisk::default() };
        disk.write(NAME, &bytes).unwrap();
        let mut library = library_on(&disk, 0);
        assert_eq!(library.take_news(), [News::ProgressSetAside("dam001.a94".to_owned())]);
        assert_eq!(
            (library.profile(), disk.read(&Place::named("dam001.a94"), usize::MAX)),
            (&Profile::default(), Ok(bytes))
        );
    }
}

#[test]
fn a_file_of_progress_that_is_newer_or_cannot_be_set_aside_stays_as_it_is() {
    for (bytes, is_full, error) in [
        (sealed::seal(b"ABAL94P\x1A", 4, &"news"), false, ProfileError::Newer),
        (b"damaged".to_vec(), true, ProfileError::Disk(DiskError::Full)),
    ] {
        let disk = MemoryDisk::default();
        disk.write(NAME, &bytes).unwrap();
        disk.is_full.set(is_full);
        let mut library = library_on(&disk, 0);
        library.note_solved(AnyPosition::start(GameKind::Yinsh));
        assert_eq!(library.take_news().pop(), Some(News::ProgressNotSaved(error)));
        assert_eq!(*disk.files.borrow(), [(NAME.to_owned(), bytes)]);
    }
}

#[test]
fn two_programs_add_to_one_profile() {
    let disk = MemoryDisk::default();
    let (one, other) = (&mut library_on(&disk, 1), &mut library_on(&disk, 2));
    one.note_solved(sheet("a1b2").position());
    other.note_solved(sheet("a2b3").position());
    one.note_solved(sheet("a2b3").position());
    assert_eq!(library_on(&disk, 3).profile().of(GameKind::Abalone).solved_count(), 2);
}
