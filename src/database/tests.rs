use super::*;
use crate::fuzz::mutations;
use crate::record;
use crate::rules::{AnyHistory, AnyPosition, GameKind, Outcome, Symmetry};
use crate::sheet::{Mark, Node, Scoresheet};
use crate::store::collection::Volume;
use crate::store::save;

/// It was written byte by byte from `docs/formats.md`, not by this code.
const FORMAT_1: &[u8] = include_bytes!("../../tests/data/collection-1.col");

fn record_of(found: &Found) -> String {
    record::text(found.sheet(), &|_| 0).replace('\n', " ")
}

#[test]
fn a_volume_of_format_1_opens_whole_and_its_games_are_still_packed_so() {
    let contents = Contents::decode(FORMAT_1.to_vec()).unwrap();
    assert_eq!((contents.collection().as_deref(), contents.count()), (Some("Le club"), 2));
    let [first, second] = [1, 2].map(|number| contents.get(number).unwrap());
    for part in ["[Event \"Club\"]", "[Black \"Łucja\"]", "a1b2!? {à voir}", "i5h5 (1... i9h8) 2. c4c5d5 0-1"]
    {
        assert!(record_of(&first).contains(part), "no {part} in {}", record_of(&first));
    }
    assert!(record_of(&second).contains("1.f6 2.e5 *"));
    assert_eq!(
        Volume::decode(FORMAT_1).unwrap().games,
        [first, second].map(|found| save::pack(found.sheet()))
    );
}

#[test]
fn a_mangled_game_of_a_volume_is_refused_or_can_be_written() {
    let packed = Volume::decode(FORMAT_1).unwrap().games;
    for sheet in packed.iter().flat_map(|game| mutations(game)).filter_map(|bytes| save::unpack(&bytes).ok())
    {
        assert_eq!(save::unpack(&save::pack(&sheet)), Ok(sheet));
    }
}

/// The choice of moves is narrow at first, so that games meet.
fn random_game(game: GameKind, random: &mut fastrand::Rng) -> Scoresheet {
    let start = AnyPosition::start(game).image(Symmetry::all()[random.usize(..12)]);
    let mut sheet = Scoresheet::new(AnyPosition::parse(game, &start.to_string(), random.u8(2..=3)).unwrap());
    for _ in 0..random.usize(..90) {
        let moves = sheet.position().legal_moves();
        let Some(&played) = moves.get(random.usize(..moves.len().clamp(1, 3 + sheet.plies()))) else { break };
        sheet.play(played);
    }
    sheet.notes_mut(sheet.end()).declared = random.choice([None, Some(Outcome::Draw)]).unwrap();
    sheet
}

#[test]
fn a_game_with_notes_side_lines_and_undone_moves_is_packed_whole() {
    let mut random = fastrand::Rng::with_seed(94);
    for round in 0..200 {
        let mut sheet = random_game(GameKind::ALL[round % 2], &mut random);
        for _ in 0..random.usize(..9) {
            let nodes: Vec<Node> = sheet.tree().walk().map(|(node, _)| node).collect();
            let node = random.choice(nodes).unwrap();
            match random.choice(sheet.history_to(node).position().legal_moves()) {
                Some(played) if random.bool() => _ = sheet.add_line(node, played),
                _ if random.bool() => sheet.notes_mut(node).mark = Some(Mark::Good),
                _ => _ = sheet.undo(),
            }
        }
        assert_eq!(save::unpack(&save::pack(&sheet)), Ok(sheet));
    }
}

/// The least of the texts of its images.
fn plain_key(position: AnyPosition) -> String {
    Symmetry::all().into_iter().map(|symmetry| position.image(symmetry).to_string()).min().unwrap()
}

#[test]
fn the_explorer_counts_what_a_plain_comparison_of_texts_counts() {
    let mut random = fastrand::Rng::with_seed(94);
    for game in GameKind::ALL {
        let sheets: Vec<Scoresheet> = (0..60).map(|_| random_game(game, &mut random)).collect();
        let summaries: Vec<Summary> = sheets.iter().map(|sheet| Summary::of(sheet, true, &|_| 0)).collect();
        let keys_of = |history: &AnyHistory| history.positions().map(plain_key).collect::<Vec<_>>();
        let keys: Vec<Vec<String>> = sheets.iter().map(|sheet| keys_of(sheet.history())).collect();
        for sheet in &sheets {
            let ply = if random.bool() { random.usize(..4) } else { random.usize(..90) };
            let position = sheet
                .history()
                .position_at(ply.min(sheet.plies()))
                .image(Symmetry::all()[random.usize(..12)]);
            let key = plain_key(position);
            let next_keys =
                keys.iter().filter_map(|keys| Some(keys.get(keys.iter().position(|each| *each == key)? + 1)));
            let next_keys: Vec<Option<&String>> = next_keys.collect();
            let found = Target::new(position).explore(summaries.iter());
            assert_eq!(found.total.games, next_keys.len(), "{position}");
            assert_eq!(
                found.moves.iter().map(|each| each.1.games).sum::<usize>(),
                next_keys.iter().flatten().count()
            );
            for (played, tally) in found.moves {
                let after = plain_key(position.after(played));
                assert_eq!(tally.games, next_keys.iter().filter(|&&next| next == Some(&after)).count());
            }
        }
    }
}

#[test]
fn a_date_is_read_as_far_as_it_is_certain() {
    for (tag, date) in [
        ("2019.03.02", Some("2019.03.02")),
        ("2019-3-2T10:00", Some("2019.03.02")),
        ("2019.??.02", Some("2019.??.??")),
        ("02/03/2019", Some("2019.??.??")),
        ("2 mars 2019", Some("2019.??.??")),
        ("2019.13.01", Some("2019.??.??")),
        ("yesterday", None),
    ] {
        assert_eq!(Date::of_tag(tag).map(|date| date.to_string()).as_deref(), date, "{tag}");
    }
    assert_eq!(Date::parse("2019-03").unwrap().text("D/M/Y"), "03/2019");
}
