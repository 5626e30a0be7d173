//! The title, the credits, and the menu of 1 to 7.

use super::canvas::{Area, Canvas, width_of};
use super::context::Context;
use super::dialogs::{Options, list};
use super::editor::Editor;
use super::farewell::Farewell;
use super::games::Presented;
use super::input::{Arrow, Command, Input};
use super::library::Library;
use super::practice::Contents;
use super::screen::{Next, Opened, Screen};
use super::text::fill;
use super::{seating, zones};
use crate::engine::{Level, Strength};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{GameKind, Side, with_game};
use crate::sheet::Player;

const ENTRIES: usize = 7;
const FRAME: Area = Area::new(18, 13, 44, 9);
const ART_COLOURS: [Colour; 9] = {
    use Colour::*;
    [White, White, LightCyan, LightCyan, Cyan, Cyan, LightBlue, LightBlue, Blue]
};

#[derive(Default)]
pub struct Menu {
    /// The bar, which appears once the grey arrows or the mouse are used.
    bar: Option<usize>,
}

fn other_game(game: GameKind) -> GameKind {
    let mut other = game;
    list::turn(&mut other, GameKind::ALL, true);
    other
}

/// Menu entry `index`, from 0.
fn choose<G: Presented>(index: usize, context: &mut Context) -> Next {
    match index + 1 {
        1 => return Next::Play(Opened::new(&seating::new_game::<G>(context))),
        2 => {
            let before = context.settings;
            list::turn(
                &mut context.settings.strength,
                [Level::Easy, Level::Normal, Level::Hard].map(Strength::Level),
                true,
            );
            context.settings.is_adaptive = false;
            context.keep_settings(&before);
        }
        3 => list::turn(&mut context.players[Side::White.index()], Player::ALL, true),
        4 => list::turn(&mut context.players[Side::Black.index()], Player::ALL, true),
        5 => return Next::open(Library::of_data_folder(context)),
        6 => return Next::Open(G::lessons(context, None)),
        7 => return Next::open(Farewell::new(context.now)),
        _ => {}
    }
    Next::Stay
}

impl Menu {
    fn input_for<G: Presented>(&mut self, input: Input, context: &mut Context) -> Next {
        if input.lacks_num_lock {
            context.refuse(context.texts().menu.num_lock);
            return Next::Stay;
        }
        match (input.digit, input.command) {
            (Some(digit @ 1..=7), _) => return choose::<G>(usize::from(digit) - 1, context),
            (Some(_), _) => context.inform(context.texts().menu.choose),
            (_, Some(Command::Choose(index))) => return choose::<G>(index, context),
            (_, Some(Command::Confirm)) => match self.bar {
                Some(index) => return choose::<G>(index, context),
                None => context.inform(context.texts().menu.choose),
            },
            (_, Some(Command::Step(arrow @ (Arrow::Up | Arrow::Down)))) => {
                self.bar = Some(self.bar.map_or(0, |line| list::moved(line, ENTRIES, arrow)));
            }
            (_, Some(Command::Hover(pointer))) => {
                self.bar = (0..ENTRIES)
                    .find(|&index| FRAME.inner().row(index as i32).contains(pointer.column, pointer.row));
            }
            (_, Some(Command::Tab | Command::Plus)) => context.game = other_game(context.game),
            (_, Some(Command::Options)) => {
                let actions = vec![Command::Tutor, Command::Puzzles, Command::Analyse, Command::EditPosition];
                return Next::open(Options::<G>::new(actions, context));
            }
            (_, Some(Command::Analyse)) => {
                let start = seating::start::<G>(context);
                return Next::Analyse(Opened::new(&seating::study_from(start, context)), 0);
            }
            (_, Some(Command::EditPosition)) => return Next::open(Editor::new(seating::start::<G>(context))),
            (_, Some(Command::Puzzles)) => return Next::open(Contents::<G>::of_puzzles(context)),
            (_, Some(Command::Hint)) => return Next::open(Contents::<G>::new(context)),
            (_, Some(Command::Tutor)) if G::HAS_TUTOR || !input.is_key => {
                return Next::Open(G::lessons(context, input.typed));
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw_for<G: Presented>(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let art_width = G::TITLE_ART.lines().map(width_of).max().unwrap_or(0);
        let art = Area::new(0, 1, 80, 9).middle(art_width, 9);
        for ((line, colour), index) in G::TITLE_ART.lines().zip(ART_COLOURS).zip(0..) {
            canvas.text(art.row(index), line, colour);
        }
        canvas.text_right(
            Area::SCREEN.inset(1, 0).row(0),
            &texts.cpu(context.settings.cpu),
            Colour::LightGrey,
        );
        let [byline, copyright] = G::texts(texts).credits;
        canvas.text_centred(Area::SCREEN.row(9).middle(width_of(byline), 1), byline, Colour::White);
        canvas.text_centred(Area::SCREEN.row(11), copyright, Colour::LightGrey);

        let inner = canvas.frame(FRAME, texts.keys.menu);
        let player = |side: Side| texts.menu.players[context.players[side.index()] as usize];
        let level = texts.strength(context.strength(G::KIND));
        let level =
            if context.settings.is_adaptive { fill(texts.learning.matched, &[&level]) } else { level };
        let entries: [(&str, &str); ENTRIES] = [
            (texts.menu.play, ""),
            (texts.menu.level, &level),
            (texts.menu.white, player(Side::White)),
            (texts.menu.black, player(Side::Black)),
            (texts.menu.load, ""),
            (G::texts(texts).lessons, ""),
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
        let other = other_game(context.game).name().to_uppercase();
        let mut keys = vec![
            ("+", other.as_str(), Command::Tab),
            (".", texts.keys.options, Command::Options),
            ("F5", texts.help.title, Command::Help),
        ];
        let other_look = texts.menu.looks[context.settings.pieces as usize];
        keys.extend((!context.keeps_to_blocks).then_some(("F9", other_look, Command::Pieces)));
        keys.push(("/", texts.practice.lessons, Command::Hint));
        zones::draw_menu_keys(canvas, &keys);
    }
}

impl Screen for Menu {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        with_game!(context.game, G => self.input_for::<G>(input, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        with_game!(context.game, G => self.draw_for::<G>(canvas, context));
    }
}
