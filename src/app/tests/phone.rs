//! The program under a finger, and its screens as a phone gets them.

use super::tour::{screens_of, settle, visit};
use super::*;
use crate::app::hosts::phone::Outline;
use crate::app::ui::canvas::{Area, Target};
use crate::pc::vga::{Phase, Raster};

/// A column and a row, in pixels of a phone that gives 390 to the board.
const CELL: (f32, f32) = (390.0 / 62.0, 390.0 / 62.0 * 2.4);
const ANYWHERE: Pointer = Pointer { column: 0, row: 0, exact: None };

/// White is to move, and one ring can jump the markers on f5 and f6.
const JUMP: &str =
    "..../W....../W......./........./........../..Wbb..../........../.....B.../B......W/B.....B/W..B w 0 0";

fn start(game: GameKind, position: Option<&str>, pieces: Pieces) -> App {
    let startup = Startup {
        game: Some(game),
        language: Some(Language::English),
        position: position.map(str::to_owned),
        players: [Some(Player::Human); 2],
        pieces: Some(pieces),
        ..Startup::default()
    };
    let folder = DataFolder::on(MemoryDisk::default());
    let mut app = App::new(&startup, 0, folder, Box::new(Lab::default())).unwrap();
    app.perform("play");
    app
}

fn wait(app: &mut App) {
    app.tick(app.context.now() + Duration::from_secs(1));
}

fn tap(app: &mut App, (x, y): (f32, f32)) {
    let pointer = Pointer::exactly(x, y).unwrap();
    wait(app);
    app.touch(MouseEvent::LeftClick(pointer), pointer);
    app.touch(MouseEvent::LeftRelease(Some(pointer)), pointer);
}

fn press_button(app: &mut App, action: &str) {
    assert!(actions_of(&app.outline()).contains(&action), "no button for {action}");
    wait(app);
    app.touch_button(action, ANYWHERE);
}

fn actions_of(outline: &Outline) -> Vec<&'static str> {
    outline.buttons.iter().map(|button| button.action).collect()
}

fn moves(app: &App) -> Vec<String> {
    app.game().unwrap().moves
}

/// All that an outline says, with a space between any two fields.
fn text_of(outline: &Outline) -> String {
    let fields =
        outline.lines().chain(&outline.messages).flat_map(|line| line.fields.iter().chain(&line.note));
    let texts = fields.map(|field| field.spans.iter().map(|span| span.text.as_str()).collect::<String>());
    let titles = outline.stage.iter().chain(&outline.panels).map(|panel| panel.title.clone());
    texts.chain(titles).collect::<Vec<_>>().join(" ")
}

fn every_screen() -> impl Iterator<Item = (String, App)> {
    GameKind::ALL.into_iter().flat_map(|game| {
        screens_of(game).flat_map(move |(_, way)| {
            Language::ALL.map(|language| (format!("{game} {language:?} {way}"), visit(way, game, language)))
        })
    })
}

/// The middle of the pixels of the board that are white now and were not before, in columns and rows.
fn centre_of_new_piece(before: &Raster, app: &App) -> (f32, f32) {
    let after = Raster::of(app.vga(), Phase::LIT);
    let dots = after.width() / 80;
    let is_new =
        |&(x, y): &(usize, usize)| after.line(y)[x] == Colour::White && before.line(y)[x] != Colour::White;
    let pixels: Vec<(usize, usize)> =
        (0..22 * 16).flat_map(|y| (0..62 * dots).map(move |x| (x, y))).filter(is_new).collect();
    let middle = |of: fn(&(usize, usize)) -> usize| {
        (pixels.iter().map(of).min().unwrap() + pixels.iter().map(of).max().unwrap() + 1) as f32 / 2.0
    };
    (middle(|pixel| pixel.0) / dots as f32, middle(|pixel| pixel.1) / 16.0)
}

#[test]
fn a_touch_within_14_pixels_of_a_piece_as_it_is_drawn_takes_its_point() {
    for (pieces, is_turned) in [(Pieces::Blocks, false), (Pieces::Round, false), (Pieces::Round, true)] {
        for point in crate::rules::yinsh::Point::all() {
            let [mut app, mut placed] = [(); 2].map(|()| start(GameKind::Yinsh, None, pieces));
            if is_turned {
                app.perform("turn-board");
                placed.perform("turn-board");
            }
            placed.perform("type-move");
            placed.type_text(&point.to_string());
            placed.perform("accept");
            let centre = centre_of_new_piece(&Raster::of(app.vga(), Phase::LIT), &placed);
            for turn in 0..24 {
                let (sine, cosine) = (turn as f32 * 15_f32.to_radians()).sin_cos();
                tap(&mut app, (centre.0 + 14.0 * cosine / CELL.0, centre.1 + 14.0 * sine / CELL.1));
                assert_eq!(app.game().unwrap().cursor.unwrap(), point.to_string(), "{pieces:?} at {turn}");
            }
        }
    }
}

#[test]
fn no_touch_or_drag_on_the_board_plays_a_move() {
    let mut random = fastrand::Rng::with_seed(0);
    for (game, position) in
        [(GameKind::Abalone, None), (GameKind::Yinsh, None), (GameKind::Yinsh, Some(JUMP))]
    {
        let (mut app, mut offered) = (start(game, position, Pieces::Blocks), 0);
        for _ in 0..600 {
            let mut anywhere = || (62.0 * random.f32(), 22.0 * random.f32());
            let (from, to) = (anywhere(), anywhere());
            tap(&mut app, from);
            tap(&mut app, from);
            let [from, to] = [from, to].map(|(x, y)| Pointer::exactly(x, y).unwrap());
            for event in
                [MouseEvent::LeftClick(from), MouseEvent::Moved(to), MouseEvent::LeftRelease(Some(to))]
            {
                app.touch(event, from);
            }
            offered += usize::from(actions_of(&app.outline()) == ["back", "confirm"]);
        }
        assert!(offered > 0 && moves(&app).is_empty(), "{game}: {offered} offered, {:?} played", moves(&app));
    }
}

#[test]
fn a_move_is_shown_with_its_flips_and_then_changed_or_cancelled_or_confirmed() {
    let [ring, past_the_markers, above] = [(30.5, 14.5), (30.5, 8.5), (30.5, 16.5)];
    let mut app = start(GameKind::Yinsh, Some(JUMP), Pieces::Blocks);
    let flips = |app: &App| app.vga().lines()[..22].concat().matches('↕').count();
    tap(&mut app, ring);
    tap(&mut app, past_the_markers);
    assert!(text_of(&app.outline()).contains("f4-f7  Confirm this move"));
    assert_eq!(flips(&app), 2);
    tap(&mut app, above);
    assert!(text_of(&app.outline()).contains("f4-f3  Confirm this move"));
    assert_eq!(flips(&app), 0);
    press_button(&mut app, "back");
    assert!(text_of(&app.outline()).contains("Choose the ring") && moves(&app).is_empty());

    tap(&mut app, ring);
    tap(&mut app, past_the_markers);
    press_button(&mut app, "confirm");
    // The second half of a double tap finds another button in the same place.
    app.touch_button("undo", ANYWHERE);
    assert_eq!(moves(&app), ["f4-f7"]);
}

#[test]
fn a_key_confirms_a_fingers_move_and_the_mouse_needs_no_confirming() {
    let [c3, d4, g5, f5] = [(25, 14), (28, 12), (25, 6), (28, 8)];
    let mut app = start(GameKind::Abalone, None, Pieces::Blocks);
    app.expect_finger();
    assert!(text_of(&app.outline()).contains("Touch a marble."));
    for (column, row) in [c3, d4] {
        tap(&mut app, (column as f32 + 0.5, row as f32 + 0.5));
    }
    app.press(Key::Pad(5));
    assert!(!app.is_by_finger());
    for (column, row) in [g5, f5] {
        wait(&mut app);
        app.mouse(MouseEvent::LeftClick(Pointer::at(column, row).unwrap()));
    }
    assert_eq!(moves(&app), ["c3d4", "g5f5"]);
}

#[test]
fn an_outline_has_every_word_that_is_not_in_one_of_its_pictures() {
    for (name, app) in every_screen() {
        let outline = app.outline();
        let figures = outline.stage.iter().chain(&outline.panels).filter_map(|panel| panel.figure);
        let figures: Vec<Area> = figures.chain(outline.aside).collect();
        let said = text_of(&outline);
        let rows = if outline.typing.is_some() { 22 } else { 25 };
        let mut canvas = Canvas::outlined(Pieces::Blocks);
        let (top, view) = (app.screens.top(), app.context.view_with(app.shown_preferences));
        top.draw(&mut canvas, &view, &Legend { bindings: &app.actions(), texts: view.texts, is_live: true });
        let picture = if outline.typing.is_some() { &outline.picture } else { canvas.vga() };
        for (line, y) in picture.lines().iter().zip(0..rows) {
            let unpictured = line.chars().zip(0..).map(|(letter, x)| {
                if figures.iter().any(|figure| figure.contains(x, y)) { ' ' } else { letter }
            });
            for word in unpictured.collect::<String>().split(|letter: char| !letter.is_alphanumeric()) {
                assert!(
                    said.contains(word) || word == app.context.texts().keys.title,
                    "{name}: {word} in {said}"
                );
            }
        }
    }
}

#[test]
fn a_finger_reaches_every_action_that_does_more_than_steer() {
    let steering = [
        "up",
        "down",
        "left",
        "right",
        "up-left",
        "up-right",
        "down-left",
        "down-right",
        "first",
        "last",
        "pick",
    ];
    let mut unreached = Vec::new();
    for (name, app) in every_screen().filter(|(_, app)| app.outline().typing.is_none()) {
        let outline = app.outline();
        let buttons = actions_of(&outline);
        for binding in app.actions().iter().filter(|binding| binding.is_button && !binding.is_common) {
            let is_a_line = outline.lines().any(|line| line.target == Some(Target::Action(binding.name)));
            let is_listed = binding.is_in_options && buttons.contains(&"options");
            let is_reached = buttons.contains(&binding.name) || is_a_line || is_listed || !binding.is_in_help;
            if !is_reached && !steering.contains(&binding.name) {
                unreached.push(format!("{name}: {}", binding.name));
            }
        }
    }
    assert_eq!(unreached, [""; 0]);
}

#[test]
fn a_list_that_a_search_has_narrowed_keeps_its_button_for_the_options() {
    let mut app = visit("load search", GameKind::Abalone, Language::English);
    app.type_text("ann");
    press_button(&mut app, "accept");
    assert!(actions_of(&app.outline()).contains(&"options"));
}

#[test]
fn a_question_in_a_game_leaves_the_board_in_sight() {
    let board = visit("play", GameKind::Yinsh, Language::English).outline();
    let question = visit("play resign", GameKind::Yinsh, Language::English).outline();
    assert!(text_of(&question).contains("Resign?") && question.picture == board.picture);
    assert_eq!(question.stage.unwrap().figure, Some(Area::new(0, 0, 62, 22)));
}

#[test]
fn a_finger_chooses_a_setting_before_it_changes_it() {
    let mut app = visit("opponent", GameKind::Abalone, Language::English);
    for expected in ["White player computer ►", "White player human ►"] {
        tap(&mut app, (5.0, 5.0));
        assert!(text_of(&app.outline()).contains(expected), "{}", text_of(&app.outline()));
    }
}

#[test]
fn the_field_of_a_prompt_takes_any_text_as_one_line_within_its_limit() {
    let mut app = visit("analyse comment", GameKind::Abalone, Language::English);
    let most = app.outline().typing.unwrap().most_letters;
    app.type_text(&"é".repeat(most + 9));
    assert_eq!(app.outline().typing.unwrap().text, "é".repeat(most));
    app.type_text("Łukasz\nplays ^well");
    assert_eq!(actions_of(&app.outline()), ["back", "accept"]);
    press_button(&mut app, "accept");
    settle(&mut app);
    app.perform("comment");
    assert_eq!(app.outline().typing.unwrap().text, "Łukasz plays ^well");
}
