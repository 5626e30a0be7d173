//! The position editor: a cursor on the board, and a list of tools beside it.

use crate::app::context::{Context, View};
use crate::app::games::table::draw_board;
use crate::app::games::{AnyCursor, BoardView, EMPTY, Setup};
use crate::app::screens::seating;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Canvas, fitted};
use crate::app::ui::dialogs::Question;
use crate::app::ui::input::{Asked, Command, Input};
use crate::app::ui::list;
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::record;
use crate::rules::{AnyPosition, GameKind, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    /// One of the game's kinds of piece.
    Piece(usize),
    Eraser,
    Mover,
    Score(Side),
    Clear,
    Start,
    Play,
    Analyse,
}

pub struct Editor {
    setup: Setup,
    /// As the editor opened, or as it was last kept.
    untouched: Setup,
    cursor: AnyCursor,
    tool: Tool,
}

/// In groups, with a gap between them.
fn tools(game: GameKind) -> [Vec<Tool>; 4] {
    [
        (0..game.presentation().pieces.len()).map(Tool::Piece).chain([Tool::Eraser]).collect(),
        vec![Tool::Mover, Tool::Score(game.first()), Tool::Score(game.first().other())],
        vec![Tool::Clear, Tool::Start],
        vec![Tool::Play, Tool::Analyse],
    ]
}

impl Editor {
    pub fn new(position: AnyPosition) -> Self {
        let setup = Setup::of(position);
        Editor {
            untouched: setup.clone(),
            setup,
            cursor: AnyCursor::new(position.game()),
            tool: Tool::Piece(0),
        }
    }

    /// The position, or why nothing can be played from it.
    fn position(&self, texts: &Texts) -> Result<AnyPosition, String> {
        let position = self.setup.position().map_err(|error| texts.position_fault(&error))?;
        match position.outcome() {
            Some(outcome) => Err(fill(texts.editor.is_over, &[&texts.verdict(outcome)])),
            None => Ok(position),
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Next {
        let (game, setup) = (self.setup.game, &mut self.setup);
        match tool {
            Tool::Piece(index) => setup.toggle(self.cursor.at(), game.presentation().pieces[index]),
            Tool::Eraser => setup.toggle(self.cursor.at(), EMPTY),
            Tool::Mover => setup.mover = setup.mover.other(),
            Tool::Score(side) => list::turn(&mut setup.scores[side.index()], 0..setup.win, true),
            Tool::Clear => setup.clear(),
            Tool::Start => *setup = Setup::of(seating::start(game, &context.view())),
            Tool::Play | Tool::Analyse => match self.position(context.texts()) {
                Ok(start) => return self.hand_over(start, tool, context),
                Err(reason) => context.refuse(&reason),
            },
        }
        Next::Stay
    }

    /// The game is kept at once, since the editor closes.
    fn hand_over(&mut self, start: AnyPosition, tool: Tool, context: &mut Context) -> Next {
        self.untouched = self.setup.clone();
        // It may be the position of the game that is being played.
        context.take_help();
        let next = if tool == Tool::Play {
            let sheet = seating::game_from(start, context);
            Next::play(context.start(sheet))
        } else {
            let study = seating::study_from(start, context);
            Next::analyse(context.start(study), 0)
        };
        next.kept()
    }

    /// A piece is taken in hand, and any other tool acts at once.
    fn pick(&mut self, tool: Tool, context: &mut Context) -> Next {
        if !matches!(tool, Tool::Piece(_) | Tool::Eraser) {
            return self.use_tool(tool, context);
        }
        self.tool = tool;
        Next::Stay
    }

    /// Its label and its value.
    fn tool_texts(&self, tool: Tool, texts: &Texts) -> (String, String) {
        let (editor, name) = (&texts.editor, |side: Side| texts.play.sides[side.index()]);
        let (label, value) = match tool {
            Tool::Piece(index) => (
                texts.game(self.setup.game).pieces[index],
                self.setup.count(self.setup.game.presentation().pieces[index]).to_string(),
            ),
            Tool::Eraser => (editor.eraser, String::new()),
            Tool::Mover => (editor.mover, name(self.setup.mover).to_owned()),
            Tool::Score(side) => {
                return (fill(editor.score, &[&name(side)]), self.setup.scores[side.index()].to_string());
            }
            Tool::Clear => (editor.clear, String::new()),
            Tool::Start => (editor.start, String::new()),
            Tool::Play => (editor.play, String::new()),
            Tool::Analyse => (texts.options.analyse[0], String::new()),
        };
        (label.to_owned(), value)
    }

    fn draw_tools(&self, canvas: &mut Canvas, texts: &Texts) {
        canvas.frame(zones::SIDE, texts.editor.tools);
        let mut rest = zones::SIDE.inset(1, 1).below(1);
        let mut index = 0;
        for group in tools(self.setup.game) {
            for tool in group {
                let (line, (label, value)) = (rest.row(0), self.tool_texts(tool, texts));
                if tool == self.tool {
                    canvas.fill(line, Colour::Red);
                }
                let free = canvas.text(line, &label, Colour::White);
                canvas.text_right(free, &value, Colour::LightGreen);
                canvas.button(line, Command::Choose(index));
                (rest, index) = (rest.below(1), index + 1);
            }
            rest = rest.below(1);
        }
    }
}

impl Screen for Editor {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        let (texts, tools) = (context.texts(), tools(self.setup.game).concat());
        match command {
            Command::Step(arrow) => self.cursor.step(arrow, context.preferences().is_turned),
            Command::Hover(pointer) => _ = self.cursor.follow(pointer, context.preferences().is_turned),
            Command::Click(pointer) => {
                let is_on_a_point = self.cursor.follow(pointer, context.preferences().is_turned);
                if !matches!(self.tool, Tool::Piece(_) | Tool::Eraser) {
                    self.tool = Tool::Piece(0);
                }
                if is_on_a_point {
                    return self.use_tool(self.tool, context);
                }
            }
            Command::Confirm => return self.use_tool(self.tool, context),
            Command::Erase => return self.use_tool(Tool::Eraser, context),
            Command::Analyse => return self.use_tool(Tool::Analyse, context),
            Command::Choose(index) => return self.pick(tools[index], context),
            Command::Plus | Command::Tab | Command::Minus => {
                list::turn(&mut self.tool, tools, command != Command::Minus)
            }
            Command::Copy | Command::Save => {
                context.copy(self.setup.to_string(), texts.files.position_copied)
            }
            Command::Back if self.setup != self.untouched => {
                return Next::open(Question::new(
                    texts.editor.leave,
                    texts.editor.leave_remark,
                    Asked::Leave,
                ));
            }
            Command::Back | Command::Yes(Asked::Leave) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    /// A pasted position comes on the board. No other text takes the place of one that is being composed.
    fn takes_text(&mut self, text: &str, context: &mut Context) -> bool {
        match record::parse_position(self.setup.game, text.trim(), self.setup.win) {
            Ok(position) => self.setup = Setup::of(position),
            Err(_) if self.setup == self.untouched => return false,
            Err(_) => context.refuse(context.texts().editor.no_position),
        }
        true
    }

    /// The program ends, or a file is opened, and there is no time to ask.
    fn on_hide(&mut self, context: &mut Context) {
        if self.setup == self.untouched {
            return;
        }
        let texts = context.texts();
        let Ok(start) = self.setup.position() else { return context.warn(texts.editor.dropped) };
        let mut study = seating::study_from(start, context);
        study.played_at = Some(context.outside().date());
        let mut study = context.library.add(study);
        context.library.shelve(&mut study);
        context.inform(texts.editor.kept);
        self.untouched = self.setup.clone();
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let texts = view.texts;
        let board = BoardView::still(self.setup.sketch());
        draw_board(
            canvas,
            &BoardView { cursor: Some(self.cursor.at()), is_turned: view.is_turned(), ..board },
        );
        self.draw_tools(canvas, texts);
        let is_piece = matches!(self.tool, Tool::Piece(_));
        let keys = [
            ("- +", texts.editor.tool, Command::Plus),
            (
                texts.keys.enter,
                if is_piece { texts.editor.place } else { texts.keys.confirm },
                Command::Confirm,
            ),
            ("*", texts.load.copy, Command::Copy),
            ("0", texts.keys.back, Command::Back),
        ];
        zones::draw_legend(canvas, "", &keys);
        match self.position(texts) {
            Ok(_) => canvas.text(zones::PROMPT, texts.editor.is_valid, Colour::LightGreen),
            Err(reason) => {
                canvas.text(zones::PROMPT, &fitted(&reason, zones::PROMPT.width), Colour::LightRed)
            }
        };
        zones::draw_caption(canvas, &format!("{}   {}", texts.options.edit_position[0], self.cursor.at()));
    }
}
