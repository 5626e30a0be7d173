use super::file::{MAGIC, MOST_RESULTS, NAME, encode};
use super::*;
use crate::engine::{Chance, Level, Skill};
use crate::rules::{Abalone, Yinsh};
use crate::store::disk::{Disk, DiskError};
use crate::store::folder::DataFolder;
use crate::store::memory_disk::MemoryDisk;
use crate::store::sealed;

const FORMAT_1: &[u8] = include_bytes!("../../../tests/data/progress-1.a94");

fn skill(number: u8) -> Strength {
    Strength::Skill(Skill::new(number).unwrap())
}

fn result(opponent: Strength, outcome: Outcome, rating: Option<u16>) -> GameResult {
    GameResult { date: 757_382_400, game_id: 94, side: Side::Black, opponent, outcome, rating }
}

fn sample() -> Profile {
    let mut profile = Profile::default();
    profile.of_mut(GameKind::Abalone).results = vec![
        result(skill(1), Outcome::Win(Side::Black), Some(680)),
        result(Strength::Level(Level::Hard), Outcome::Draw, None),
    ];
    profile.of_mut(GameKind::Yinsh).add_solved("a position");
    profile
}

fn folder_with(bytes: &[u8]) -> (DataFolder, MemoryDisk) {
    let disk = MemoryDisk { has_short_names: true, ..MemoryDisk::default() };
    disk.write(NAME, bytes).unwrap();
    (DataFolder::on(disk.clone()), disk)
}

#[test]
fn format_1_is_read_and_written_as_its_sample_has_it() {
    assert_eq!(folder_with(FORMAT_1).0.profile(), Ok((sample(), None)));
    assert_eq!(encode(&sample()), FORMAT_1);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_never_panics() {
    let (content, _) = FORMAT_1.split_last_chunk::<4>().unwrap();
    let resealed = crate::fuzz::mutations(content).map(sealed::with_checksum);
    for bytes in crate::fuzz::mutations(FORMAT_1).chain(resealed) {
        let (folder, _) = folder_with(&bytes);
        match folder.profile() {
            Ok((profile, Some(name))) => {
                assert_eq!((profile, name.as_str()), (Profile::default(), "dam001.a94"));
                assert_eq!(folder.read(&name, usize::MAX), Ok(Some(bytes)));
            }
            Ok((_, None)) | Err(_) => assert_eq!(folder.read(NAME, usize::MAX), Ok(Some(bytes))),
        }
    }
}

#[test]
fn a_file_that_is_newer_or_cannot_be_set_aside_stays_as_it_is() {
    for (bytes, is_full, error) in [
        (sealed::seal(MAGIC, 2, &"news"), false, ProfileError::Newer),
        (b"damaged".to_vec(), true, ProfileError::Disk(DiskError::Full)),
    ] {
        let (folder, disk) = folder_with(&bytes);
        disk.is_full.set(is_full);
        assert_eq!(folder.change_profile(&mut |_| {}), Err(error));
        assert_eq!(*disk.files.borrow(), [(NAME.to_owned(), bytes)]);
    }
}

#[test]
fn two_programs_add_to_one_profile() {
    let (one, disk) = folder_with(FORMAT_1);
    let other = DataFolder::on(disk);
    for (folder, puzzle) in [(&one, "first"), (&other, "second"), (&one, "second")] {
        folder.change_profile(&mut |profile| profile.of_mut(GameKind::Yinsh).add_solved(puzzle)).unwrap();
    }
    assert_eq!(other.profile().unwrap().0.of(GameKind::Yinsh).solved, ["a position", "first", "second"]);
}

#[test]
fn a_full_profile_drops_its_oldest_results_and_still_opens() {
    let (folder, _) = folder_with(FORMAT_1);
    let newest = vec![result(skill(20), Outcome::Win(Side::White), Some(1_994)); MOST_RESULTS];
    let mut fill =
        |profile: &mut Profile| profile.games.iter_mut().for_each(|game| game.results.extend(&newest));
    folder.change_profile(&mut fill).unwrap();
    assert!(folder.profile().unwrap().0.games.iter().all(|game| game.results == newest));
}

#[test]
fn a_first_game_against_an_equal_moves_the_rating_by_half_of_k() {
    let (newcomer, start) = (Progress::default(), Progress::first_rating::<Abalone>());
    let after = [Chance::CERTAIN, Chance::EVEN, Chance::NONE]
        .map(|share| newcomer.rating_after::<Abalone>(skill(1), share));
    assert_eq!(after, [start + 180, start, start - 180]);
    assert_eq!(newcomer.rating_after::<Abalone>(skill(20), Chance::NONE), start, "nothing was expected");
}

#[test]
fn matched_games_find_a_player_of_any_strength_within_thirty_games() {
    let mut random = fastrand::Rng::with_seed(1);
    for own in Skill::all() {
        let (mut progress, true_rating) = (Progress::default(), Strength::Skill(own).rating::<Yinsh>());
        for _ in 0..30 {
            let opponent = Strength::Skill(progress.matching_skill::<Yinsh>());
            let lead = f64::from(true_rating) - f64::from(opponent.rating::<Yinsh>());
            let wins = random.f64() < 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
            let outcome = Outcome::Win(if wins { Side::Black } else { Side::White });
            let rating = progress.rating_after::<Yinsh>(opponent, Chance::of_outcome(outcome, Side::Black));
            progress.results.push(result(opponent, outcome, Some(rating)));
        }
        assert!(progress.matching_skill::<Yinsh>().number().abs_diff(own.number()) <= 2, "skill {own}");
    }
}
