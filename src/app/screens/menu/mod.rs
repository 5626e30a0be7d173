//! The title, the credits, and the menu of 1 to 7.

mod farewell;

use crate::app::context::{Context, View};
use crate::app::games::rules_screen;
use crate::app::games::table::{other_game, title_of};
use crate::app::screens::editor::Editor;
use crate::app::screens::library::GameList;
use crate::app::screens::options::Options;
use crate::app::screens::practice::Contents;
use crate::app::screens::seating;
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, width_of};
use crate::app::ui::input::{Arrow, Command, Input};
use crate::app::ui::list;
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::engine::{Level, Strength};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;
use crate::sheet::Player;
use farewell::Farewell;

const ENTRIES: usize = 7;
const FRAME: Area = Area::new(18, 13, 44, 9);
const ART_COLOURS: [Colour; 9] = {
    use Colour::*;
    [White, White, LightCyan, LightCyan, Cyan, Cyan, LightBlue, LightBlue, Blue]
};

pub struct Menu {
    /// The bar, which appears once the grey arrows or the mouse are used.
    bar: Option<usize>,
    /// Whether the game that was last on the board is unfinished.
    has_waiting_game: bool,
}

/// Menu entry `index`, from 0.
fn choose(index: usize, context: &mut Context) -> Next {
    let (game, mut settings) = (context.next_game.kind, *context.settings());
    match index + 1 {
        1 => {
            let sheet = seating::new_game(game, context);
            return Next::play(context.start(sheet));
        }
        2 => {
            let levels = [Level::Easy, Level::Normal, Level::Hard].map(Strength::Level);
            list::turn(&mut settings.strength, levels, true);
            settings.is_adaptive = false;
        }
        3 => list::turn(&mut settings.players[Side::White.index()], Player::ALL, true),
        4 => list::turn(&mut settings.players[Side::Black.index()], Player::ALL, true),
        5 => return Next::open(GameList::of_data_folder(context)),
        6 => return Next::Open(rules_screen(game, context.now(), None)),
        7 => return Next::open(Farewell::new(context.now())),
        _ => {}
    }
    context.accept_settings(settings);
    Next::Stay
}

impl Menu {
    pub fn new(context: &Context) -> Menu {
        Menu { bar: None, has_waiting_game: context.library.has_waiting_game() }
    }
}

impl Screen for Menu {
    fn on_return(&mut self, context: &mut Context) {
        self.has_waiting_game = context.library.has_waiting_game();
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let game = context.next_game.kind;
        if input.lacks_num_lock {
            context.refuse(context.texts().menu.num_lock);
            return Next::Stay;
        }
        match (input.digit, input.command) {
            (Some(digit @ 1..=7), _) => return choose(usize::from(digit) - 1, context),
            (Some(_), _) => context.inform(context.texts().menu.choose),
            (_, Some(Command::Choose(index))) => return choose(index, context),
            (_, Some(Command::Confirm)) => match self.bar {
                Some(index) => return choose(index, context),
                None => context.inform(context.texts().menu.choose),
            },
            (_, Some(Command::Step(arrow @ (Arrow::Up | Arrow::Down)))) => {
                self.bar = Some(self.bar.map_or(0, |line| list::moved(line, ENTRIES, arrow)));
            }
            (_, Some(Command::Hover(pointer))) => {
                self.bar = (0..ENTRIES)
                    .find(|&index| FRAME.inner().row(index as i32).contains(pointer.column, pointer.row));
            }
            (_, Some(Command::Tab | Command::Plus)) => context.next_game.kind = other_game(game),
            (_, Some(Command::Options)) => {
                let actions = vec![Command::Tutor, Command::Puzzles, Command::Analyse, Command::EditPosition];
                return Next::open(Options::new(game, actions, context));
            }
            (_, Some(Command::Analyse)) => {
                let study = seating::study_from(seating::start(game, &context.view()), context);
                return Next::analyse(context.start(study), 0);
            }
            (_, Some(Command::EditPosition)) => {
                return Next::open(Editor::new(seating::start(game, &context.view())));
            }
            (_, Some(Command::Puzzles)) => return Next::open(Contents::of_puzzles(game, context)),
            (_, Some(Command::Hint)) => return Next::open(Contents::new(game, context)),
            (_, Some(Command::Tutor)) if game.presentation().has_tutor || !input.is_key => {
                return Next::Open(rules_screen(game, context.now(), input.typed));
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let (texts, game) = (view.texts, view.next_game.kind);
        let title_art = game.presentation().title_art;
        let art_width = title_art.lines().map(width_of).max().unwrap_or(0);
        let art = Area::new(0, 1, 80, 9).middle(art_width, 9);
        for ((line, colour), index) in title_art.lines().zip(ART_COLOURS).zip(0..) {
            canvas.text(art.row(index), line, colour);
        }
        canvas.text_right(
            Area::SCREEN.inset(1, 0).row(0),
            &texts.cpu(view.preferences.settings.cpu),
            Colour::LightGrey,
        );
        let [byline, copyright] = texts.game(game).credits;
        canvas.text_centred(Area::SCREEN.row(9).middle(width_of(byline), 1), byline, Colour::White);
        canvas.text_centred(Area::SCREEN.row(11), copyright, Colour::LightGrey);

        let inner = canvas.frame(FRAME, texts.keys.menu);
        let player =
            |side: Side| texts.menu.players[view.preferences.settings.players[side.index()] as usize];
        let level = texts.strength(view.strength(game));
        let level = if view.preferences.settings.is_adaptive {
            fill(texts.learning.matched, &[&level])
        } else {
            level
        };
        let entries: [(&str, &str); ENTRIES] = [
            (texts.menu.play, ""),
            (texts.menu.level, &level),
            (texts.menu.white, player(Side::White)),
            (texts.menu.black, player(Side::Black)),
            (texts.menu.load, if self.has_waiting_game { texts.menu.waiting } else { "" }),
            (texts.game(game).lessons, ""),
            (texts.menu.quit, ""),
        ];
        for (index, (label, value)) in entries.into_iter().enumerate() {
            let line = inner.row(index as i32);
            if self.bar == Some(index) {
                canvas.fill(line, Colour::Red);
            }
            let rest = canvas.text(line.inset(2, 0), &format!("{}  ", index + 1), Colour::Yellow);
            let rest = canvas.text(rest, label, Colour::White);
            canvas.text_right(rest, value, Colour::LightGreen);
            canvas.button(line, Command::Choose(index));
        }
        let other = title_of(other_game(game));
        let mut keys = vec![
            ("+", other.as_str(), Command::Tab),
            (".", texts.keys.options, Command::Options),
            ("F5", texts.help.title, Command::Help),
        ];
        let other_look = texts.menu.looks[view.preferences.settings.pieces as usize];
        keys.extend((!view.preferences.keeps_to_blocks).then_some(("F9", other_look, Command::Pieces)));
        keys.push(("/", texts.practice.lessons, Command::Hint));
        zones::draw_menu_keys(canvas, &keys);
    }
}
