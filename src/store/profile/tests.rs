use super::file::{MAGIC, decode, encode};
use super::*;
use crate::engine::{Chance, Judgement, Level, Skill, Strength};
use crate::rules::{Outcome, Side};
use crate::sheet::{Cause, Ending, Identity};
use crate::store::save::tests::sheet;
use crate::store::sealed;

const FORMAT_1: &[u8] = include_bytes!("../../../tests/data/progress-1.a94");
/// These two were written byte by byte from `docs/formats.md`, not by this code.
const FORMAT_2: &[u8] = include_bytes!("../../../tests/data/progress-2.a94");
const FORMAT_3: &[u8] = include_bytes!("../../../tests/data/progress-3.a94");

fn skill(number: u8) -> Strength {
    Strength::Skill(Skill::new(number).unwrap())
}

fn result(opponent: Strength, outcome: Outcome, rating: Option<u16>) -> GameResult {
    GameResult {
        date: 757_382_400,
        game: None,
        origin: GameId(94),
        side: Side::Black,
        opponent,
        outcome,
        rating,
    }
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

/// A game that Black has resigned here to skill 1.
fn lost_game(id: u64) -> Scoresheet {
    let mut game = sheet("a1b2 i5h5");
    game.identity = Identity::new(GameId(id));
    game.seats[1].strength = skill(1);
    game.stopped = Some(Ending::lost_by(Side::Black, Cause::Resignation));
    game.standing.claim = Claim::Ended;
    game
}

fn newcomer(game: GameKind) -> Progress {
    Profile::default().of(game).clone()
}

#[test]
fn format_1_opens_whole() {
    assert_eq!(decode(FORMAT_1), Ok(Some(sample())));
}

fn sample_with_identities() -> Profile {
    let mut profile = sample();
    profile.of_mut(GameKind::Abalone).results[1].game = Some(GameId(95));
    profile.of_mut(GameKind::Abalone).add_helped(GameId(96));
    profile
}

#[test]
fn format_2_opens_whole() {
    assert_eq!(decode(FORMAT_2), Ok(Some(sample_with_identities())));
}

#[test]
fn format_3_opens_whole_and_is_what_we_write() {
    let mut profile = decode(FORMAT_3).unwrap().unwrap();
    assert_eq!(encode(&profile), FORMAT_3);
    let mut training = core::mem::take(&mut profile.of_mut(GameKind::Abalone).training);
    assert_eq!(profile, sample_with_identities());
    assert_eq!(
        training.games,
        [ReviewedGame { origin: 94, date: 757_382_400, accuracy: 61, mistakes: [3, 0, 1, 2] }]
    );
    assert_eq!((training.learnt, training.puzzles[0].days_to_wait(Day(8_917))), (2, 1));
    let Judgement { before, played, best, .. } = training.puzzles[0].mistake(GameKind::Abalone).unwrap();
    assert_eq!((played.score, played.moves[1].to_string(), best.score), (-296, "f6e6".to_owned(), -228));
    training.note_try(&before, true, Day(8_918));
    assert_eq!(training.puzzles[0].days_to_wait(Day(8_918)), 4, "it had been solved once");
    assert_eq!(decode(&sealed::seal(MAGIC, 4, &"news")), Err(ProfileError::Newer));
}

#[test]
fn a_forged_file_with_a_good_checksum_is_refused_or_reads_back() {
    for sample in [FORMAT_1, FORMAT_2, FORMAT_3] {
        for bytes in crate::fuzz::mutations(&sample[..sample.len() - 4]).map(sealed::with_checksum) {
            if let Ok(Some(profile)) = decode(&bytes) {
                for puzzle in profile.of(GameKind::Abalone).training.due(Day(9_000)) {
                    assert!(puzzle.mistake(GameKind::Abalone).is_none_or(|mistake| mistake.cost() <= 1_000));
                }
                assert_eq!(decode(&encode(&profile)), Ok(Some(profile)));
            }
        }
    }
}

#[test]
fn a_result_that_is_taken_back_leaves_the_ratings_as_if_it_had_never_been() {
    let (mut with, mut without) = (newcomer(GameKind::Abalone), newcomer(GameKind::Abalone));
    let mut first = lost_game(1);
    for game in [&first, &lost_game(2), &lost_game(2)] {
        with.settle(game);
    }
    assert_eq!(with.results.len(), 2);
    first.stopped = None;
    first.standing.claim = Claim::TakenBack;
    with.settle(&first);
    without.settle(&lost_game(2));
    without.add_helped(GameId(1));
    assert_eq!((with.rating(), &with), (320, &without));
}

#[test]
fn a_full_profile_drops_its_oldest_results_for_good() {
    let mut progress = newcomer(GameKind::Abalone);
    progress.settle(&lost_game(1));
    let later = GameResult { date: 800_000_000, ..result(skill(20), Outcome::Draw, Some(1_994)) };
    progress.results.extend([later; MOST_RESULTS - 1]);
    let mut newest = lost_game(2);
    newest.played_at = Some(later.date);
    progress.settle(&newest);
    assert_eq!((progress.results.len(), progress.place_of(&lost_game(1))), (MOST_RESULTS, None));
    assert!(progress.agrees_with(&lost_game(1)));
}

#[test]
fn a_first_game_against_an_equal_moves_the_rating_by_half_of_k() {
    let (newcomer, start) = (newcomer(GameKind::Abalone), 500);
    let after =
        [Chance::CERTAIN, Chance::EVEN, Chance::NONE].map(|share| newcomer.rating_after(skill(1), share));
    assert_eq!(after, [start + 180, start, start - 180]);
    assert_eq!(newcomer.rating_after(skill(20), Chance::NONE), start, "nothing was expected");
}

#[test]
fn matched_games_find_a_player_of_any_strength_within_thirty_games() {
    let mut random = fastrand::Rng::with_seed(1);
    for own in Skill::all() {
        let (mut progress, true_rating) =
            (newcomer(GameKind::Yinsh), Strength::Skill(own).rating(GameKind::Yinsh));
        for _ in 0..30 {
            let opponent = Strength::Skill(progress.matching_skill());
            let lead = f64::from(true_rating) - f64::from(opponent.rating(GameKind::Yinsh));
            let wins = random.f64() < 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
            let outcome = Outcome::Win(if wins { Side::Black } else { Side::White });
            let rating = progress.rating_after(opponent, Chance::of_outcome(outcome, Side::Black));
            progress.results.push(result(opponent, outcome, Some(rating)));
        }
        assert!(progress.matching_skill().number().abs_diff(own.number()) <= 2, "skill {own}");
    }
}
