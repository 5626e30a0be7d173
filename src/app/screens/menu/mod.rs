//! The title, the credits, and the menu of 1 to 7.

mod farewell;

use crate::app::context::{Context, Preferences, View};
use crate::app::games::rules_screen;
use crate::app::games::table::other_game;
use crate::app::screens::editor::Editor;
use crate::app::screens::friend::Lobby;
use crate::app::screens::library::GameList;
use crate::app::screens::options::Options;
use crate::app::screens::practice::Contents;
use crate::app::screens::progress::ProgressPage;
use crate::app::screens::{players, seating};
use crate::app::ui::canvas::{Area, Canvas, Part, Target, width_of};
use crate::app::ui::input::Gesture;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Jump};
use crate::app::ui::press::Press;
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::app::ui::zones;
use crate::database::Filter;
use crate::engine::{Level, Strength};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;
use crate::sheet::Player;
use farewell::Farewell;

/// The actions of the manual's seven lines.
const ENTRIES: [&str; 7] = ["play", "level", "white", "black", "load", "tutorial", "quit"];
const FRAME: Area = Area::new(18, 13, 44, 9);
const TOP_LINE: Area = Area::SCREEN.inset(1, 0).row(0);
/// The title has more keys than the caption holds, so they take the place of the processor's badge too.
const STATUS_KEYS: Area = Area { width: 56, ..zones::CAPTION };
const ART_COLOURS: [Colour; 9] = {
    use Colour::*;
    [White, White, LightCyan, LightCyan, Cyan, Cyan, LightBlue, LightBlue, Blue]
};

pub struct Menu {
    /// The bar, which appears once the grey arrows or the mouse are used, and goes with any other key.
    bar: Option<usize>,
    /// Whether the game that was last on the board is unfinished.
    has_waiting_game: bool,
}

fn turn_level(context: &mut Context) {
    let mut strength = players::strengths(context.next_game.kind, &context.view())[0];
    list::turn(&mut strength, [Level::Easy, Level::Normal, Level::Hard].map(Strength::Level), true);
    let mut settings = *context.settings();
    settings.set_strength(strength);
    context.accept_settings(settings);
}

fn level_text(view: &View) -> String {
    let (game, texts) = (view.next_game.kind, view.texts);
    match players::strengths(game, view)[..] {
        [one] => texts.opponent(one, view.preferences.settings.is_adaptive && one == view.strength(game)),
        ref both => both.iter().map(|&each| texts.strength(each)).collect::<Vec<_>>().join(" - "),
    }
}

fn turn_player(side: Side, context: &mut Context) {
    let mut settings = *context.settings();
    list::turn(&mut settings.players[side.index()], Player::ALL, true);
    context.accept_settings(settings);
}

impl Menu {
    pub fn new(context: &Context) -> Menu {
        Menu { bar: None, has_waiting_game: context.library.has_waiting_game() }
    }

    /// The bar goes, since Enter is also the key that leaves the game.
    fn play(&mut self, context: &mut Context) -> Next {
        self.bar = None;
        let sheet = seating::new_game(context.next_game.kind, context);
        Next::play(context.start(sheet))
    }

    fn accept(&mut self, context: &mut Context) -> Next {
        let chosen = self.bar.and_then(|line| self.bindings(&context.view()).into_handler(ENTRIES[line]));
        match chosen {
            Some(handler) => handler.run(self, context),
            None => {
                context.inform(context.texts().menu.choose);
                Next::Stay
            }
        }
    }

    fn draw_entries(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let [black, white] = Side::BOTH.map(|side| players::name(side, view));
        let level = level_text(view);
        let waiting = if self.has_waiting_game { texts.menu.waiting } else { "" };
        let values = ["", &level, &white, &black, waiting, "", ""];
        let inner = canvas.frame(FRAME, texts.menu.title);
        for (index, binding) in ENTRIES.iter().filter_map(|name| legend.get(name)).enumerate() {
            let line = inner.row(index as i32);
            if self.bar == Some(index) {
                canvas.fill(line, Colour::Red);
            }
            let rest = canvas.text(line.inset(2, 0), &binding.keys[0].name(texts), Colour::Yellow);
            let rest = canvas.text(rest.indented(2), binding.label.full, Colour::White);
            canvas.text_right(rest, values[index], Colour::LightGreen);
            canvas.button(line, Target::Action(binding.name));
        }
    }
}

impl Screen for Menu {
    fn bindings(&self, view: &View) -> Bindings {
        use Shortcut::{Digit, Enter, Symbol, Tab};

        let (texts, game) = (view.texts, view.next_game.kind);
        let labels = &texts.actions;
        let mut table = Bindings::<Self>::new();
        table.add("friend", Symbol(b'f'), &texts.friend.actions.friend, |_, _| Next::open(Lobby::new()));
        table.add("lessons", Digit(8), &labels.lessons, move |_, context| {
            Next::open(Contents::new(game, context))
        });
        table.add("puzzles", keys::NONE, &labels.puzzles, move |_, context| {
            Next::open(Contents::of_puzzles(game, context))
        });
        table.add("opponent", keys::NONE, &labels.opponent, move |_, context| {
            Next::open(Options::of_opponent(game, context))
        });
        table.add("progress", keys::NONE, &labels.progress, move |_, context| {
            Next::open(ProgressPage::new(game, context))
        });
        table.add("analyse", keys::ANALYSE, &labels.analyse, move |_, context| {
            seating::analyse_from(seating::start(game, &context.view()), context)
        });
        table.add("edit-position", keys::NONE, &labels.edit_position, move |_, context| {
            Next::open(Editor::new(seating::start(game, &context.view())))
        });
        let other = other_game(game);
        table.add(
            "other-game",
            keys::NEXT | keys::PREVIOUS | Tab,
            &texts.game(other).go_over,
            move |_, context| {
                context.next_game.kind = other;
                context.guard.move_on();
            },
        );
        table.add("language", Digit(9), &labels.other_language, |_, _| {
            Next::Switch(Preferences::switch_language)
        });

        table.add("play", Digit(1), &labels.play, Self::play);
        table.add("level", Digit(2), &labels.level, |_, context| turn_level(context));
        table.add("white", Digit(3), &labels.white, |_, context| turn_player(Side::White, context));
        table.add("black", Digit(4), &labels.black, |_, context| turn_player(Side::Black, context));
        table.add("load", Digit(5), &labels.load, |_, context| {
            Next::open(GameList::of_library(Filter::default(), context))
        });
        table.add(
            "tutorial",
            Digit(6) | game.presentation().tutor_keys,
            &texts.game(game).tutorial,
            move |_, context| Next::Open(rules_screen(game, context.now())),
        );
        table.add("quit", Digit(7), &labels.quit, |_, context| Next::open(Farewell::new(context)));
        table.add_unlisted("accept", Enter | Symbol(b' '), &labels.accept, Self::accept);
        table.for_keys_only(&["accept"]);
        table.finish()
    }

    /// The keypad's digits are the lines themselves, so only the grey arrows move the bar.
    fn takes_key(&mut self, press: Press, context: &mut Context) -> bool {
        let mut move_bar =
            |jump: Jump| self.bar = Some(self.bar.map_or(0, |line| jump.from(line, ENTRIES.len())));
        match press.shortcuts {
            _ if press.lacks_num_lock => context.refuse(context.texts().menu.num_lock),
            [Some(Shortcut::Grey(8)), _] => move_bar(Jump::Up),
            [Some(Shortcut::Grey(2)), _] => move_bar(Jump::Down),
            [Some(Shortcut::Digit(0) | Shortcut::Esc), _] => context.inform(context.texts().menu.choose),
            [Some(Shortcut::Enter | Shortcut::Symbol(b' ')), _] => return false,
            _ => {
                self.bar = None;
                return false;
            }
        }
        true
    }

    fn point(&mut self, gesture: Gesture, _context: &mut Context) -> Next {
        if let Gesture::Hover(pointer) = gesture {
            self.bar = (0..ENTRIES.len())
                .find(|&index| FRAME.inner().row(index as i32).contains(pointer.column, pointer.row));
        }
        Next::Stay
    }

    fn opens_games(&self) -> bool {
        true
    }

    fn on_return(&mut self, context: &mut Context) {
        self.has_waiting_game = context.library.has_waiting_game();
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, game) = (view.texts, view.next_game.kind);
        let title_art = game.presentation().title_art;
        let art_width = title_art.lines().map(width_of).max().unwrap_or(0);
        let art = Area::new(0, 1, 80, 9).middle(art_width, 9);
        for ((line, colour), index) in title_art.lines().zip(ART_COLOURS).zip(0..) {
            canvas.text(art.row(index), line, colour);
        }
        legend.draw_line(canvas, TOP_LINE, &["language", "friend"]);
        canvas.text_right(TOP_LINE, &texts.cpu(view.preferences.settings.cpu), Colour::LightGrey);
        let [byline, copyright] = texts.game(game).credits;
        canvas.text_centred(Area::SCREEN.row(9), byline, Colour::White);
        canvas.mark(art.inset(-1, 0), Part::Stage);
        canvas.text_centred(Area::SCREEN.row(11), copyright, Colour::LightGrey);
        self.draw_entries(canvas, view, legend);
        legend.draw_status(canvas, STATUS_KEYS, &["other-game", "lessons", "options", "pieces", "help"]);
    }
}
