//! Boards of random games, with every mark at once, in both looks.

use super::*;
use crate::app::context::{Context, Preferences};
use crate::app::games::table::{draw_board, draw_score};
use crate::pc::mouse::Pointer;
use crate::pc::vga::{Font, Vga, glyph, is_spare};
use crate::rules::{AnyPoint, AnyPosition, GameKind, by_game, each_game, with_game};
use crate::store::settings::{Language, Pieces};

fn pointer_on(point: impl BoardPoint) -> Pointer {
    let (column, row) = point.on_screen();
    Pointer::at(column, row).unwrap()
}

/// A piece picked up, if there is one to pick, and the mouse on a point to which it may go.
fn half_a_move(position: &AnyPosition, points: &[AnyPoint], view: &View) -> AnyEntry {
    let after = |gestures: &[Gesture]| {
        let mut entry = AnyEntry::new(position.game());
        entry.begin(position, Duration::ZERO);
        let mut entered = None;
        for &gesture in gestures {
            entered = Some(entry.input(position, gesture, view));
        }
        (entry, entered)
    };
    let mut pointers = points.iter().map(|&point| each_game!(point, point => pointer_on(point)));
    let first = pointers.clone().next().unwrap();
    let picks = |&from: &Pointer| matches!(after(&[Gesture::Click(from)]).1, Some(Entered::Nothing));
    let Some(pick) = pointers.clone().find(picks).map(Gesture::Click) else { return after(&[]).0 };
    let to =
        pointers.find(|&to| matches!(after(&[pick, Gesture::Release(Some(to))]).1, Some(Entered::Move(_))));
    after(&[pick, Gesture::Hover(to.unwrap_or(first))]).0
}

/// Calls `check` with the screen at each ply. A test build refuses more glyphs than the font has room for.
fn for_each_screen(game: GameKind, pieces: Pieces, check: impl Fn(&Vga)) {
    let context = Context::for_tests();
    let mut points = by_game!(game, G => Vec::from_iter(<G as Presented>::Point::every())).into_items();
    for seed in 0..crate::fuzz::rounds(3_000) / 100 {
        let mut random = fastrand::Rng::with_seed(seed as u64);
        let (mut position, mut last) = (AnyPosition::start(game), None);
        for _ in 0..80 {
            let moves = position.legal_moves();
            let mut any_move = || random.choice(moves.iter().copied());
            let (Some(played), hint) = (any_move(), any_move()) else { break };
            random.shuffle(&mut points);
            let entry = random.bool().then(|| half_a_move(&position, &points, &context.view()));
            let board = BoardView {
                last,
                hint,
                played: Some(played),
                threats: &points[points.len() - 5..],
                cursor: entry.is_none().then_some(points[0]),
                entry: entry.as_ref(),
                is_turned: random.bool(),
                ..BoardView::still(position)
            };
            check(&screen(pieces, &board));
            (position, last) = (position.after(played), Some((position, played)));
        }
    }
}

fn screen(pieces: Pieces, board: &BoardView) -> Vga {
    let mut canvas = Canvas::new(pieces);
    draw_board(&mut canvas, board);
    draw_score(&mut canvas, board, Texts::of(Language::ALL[0]));
    canvas.vga().clone()
}

#[test]
fn blocks_load_no_glyph_and_leave_the_adapter_at_9_dots() {
    for game in GameKind::ALL {
        for_each_screen(game, Pieces::Blocks, |marked| {
            assert!(!marked.is_eight_dot && *marked.font() == Font::default());
        });
    }
}

#[test]
fn round_pieces_fit_the_spare_codes_and_change_no_other() {
    for game in GameKind::ALL {
        for_each_screen(game, Pieces::Round, |marked| {
            assert!(marked.is_eight_dot && *marked.font() != Font::default());
            let mut others = (0..=255).filter(|&code| !is_spare(code));
            assert!(others.all(|code| marked.font().glyph(code) == glyph(code)));
        });
    }
}

fn points_are_found_where_they_are_shown<P: BoardPoint>() {
    for point in P::every() {
        let (column, row) = point.on_screen();
        let pointer = pointer_on(point);
        assert!(P::under(pointer, &Preferences::default()) == Some(point), "{point}");
        // Half a turn about the middle.
        let (middle, turned) = (
            P::MIDDLE.on_screen(),
            P::under(pointer, &Preferences { is_turned: true, ..Preferences::default() }).unwrap(),
        );
        assert_eq!(turned.on_screen(), (2 * middle.0 - column, 2 * middle.1 - row), "{point}");
    }
}

#[test]
fn a_click_finds_the_point_that_is_shown_there_from_either_side() {
    for game in GameKind::ALL {
        with_game!(game, G => points_are_found_where_they_are_shown::<<G as Presented>::Point>());
    }
}

fn keys_follow_the_screen<P: BoardPoint>(is_turned: bool) {
    for (point, arrow) in P::every().flat_map(|point| P::ARROWS.map(|arrow| (point, arrow))) {
        let mut cursor = Cursor::default();
        cursor.go(Some(point));
        cursor.step(arrow, is_turned);
        let [(x, y), (new_x, new_y)] = [point, cursor.at()].map(|each| each.turned(is_turned).on_screen());
        let has_room = point.turned(is_turned).neighbour(arrow).is_some();
        let expected = if has_room { arrow.offset() } else { (0, 0) };
        assert_eq!(((new_x - x).signum(), (y - new_y).signum()), expected, "{arrow:?} from {point}");
    }
}

#[test]
fn each_key_takes_the_cursor_its_way_across_the_screen_from_either_side() {
    for (game, is_turned) in GameKind::ALL.into_iter().flat_map(|game| [(game, false), (game, true)]) {
        with_game!(game, G => keys_follow_the_screen::<<G as Presented>::Point>(is_turned));
    }
}
