//! The position editor: a cursor on the board, and a list of tools beside it.

use super::canvas::{Canvas, fitted};
use super::context::Context;
use super::dialogs::{Question, list};
use super::games::{BoardPoint, Cursor, EMPTY, Presented, Setup, View};
use super::input::{Asked, Command, Input};
use super::screen::{Next, Opened, Screen};
use super::table::draw_board;
use super::text::{Texts, fill};
use super::{seating, zones};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::record;
use crate::rules::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    /// One of [`Presented::PIECES`].
    Piece(usize),
    Eraser,
    Mover,
    Score(Side),
    Clear,
    Start,
    Play,
    Analyse,
}

pub struct Editor<G: Presented> {
    setup: Setup<G>,
    /// As the editor opened.
    untouched: Setup<G>,
    cursor: Cursor<G::Point>,
    tool: Tool,
}

/// In groups, with a gap between them.
fn tools<G: Presented>() -> [Vec<Tool>; 4] {
    [
        (0..G::PIECES.len()).map(Tool::Piece).chain([Tool::Eraser]).collect(),
        vec![Tool::Mover, Tool::Score(G::FIRST), Tool::Score(G::FIRST.other())],
        vec![Tool::Clear, Tool::Start],
        vec![Tool::Play, Tool::Analyse],
    ]
}

impl<G: Presented> Editor<G> {
    pub fn new(position: G) -> Self {
        let setup = Setup::of(&position);
        Editor { untouched: setup.clone(), setup, cursor: Cursor::default(), tool: Tool::Piece(0) }
    }

    /// The position, or why nothing can be played from it.
    fn position(&self, texts: &Texts) -> Result<G, String> {
        let position = self.setup.position().map_err(|error| texts.position_fault(&error))?;
        match position.outcome() {
            Some(outcome) => Err(fill(texts.editor.is_over, &[&texts.verdict(outcome)])),
            None => Ok(position),
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Next {
        let setup = &mut self.setup;
        match tool {
            Tool::Piece(index) => setup.toggle(self.cursor.at(), G::PIECES[index]),
            Tool::Eraser => setup.toggle(self.cursor.at(), EMPTY),
            Tool::Mover => setup.mover = setup.mover.other(),
            Tool::Score(side) => list::turn(&mut setup.scores[side.index()], 0..setup.win, true),
            Tool::Clear => setup.clear(),
            Tool::Start => *setup = Setup::of(&seating::start::<G>(context)),
            Tool::Play | Tool::Analyse => match self.position(context.texts()) {
                Ok(start) if tool == Tool::Play => {
                    return Next::Play(Opened::new(&seating::game_from(start, context)));
                }
                Ok(start) => return Next::Analyse(Opened::new(&seating::study_from(start, context)), 0),
                Err(reason) => context.refuse(reason),
            },
        }
        Next::Stay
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
            Tool::Piece(index) => {
                (G::texts(texts).pieces[index], self.setup.count(G::PIECES[index]).to_string())
            }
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
        for group in tools::<G>() {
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

impl<G: Presented> Screen for Editor<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        let (texts, tools) = (context.texts(), tools::<G>().concat());
        match command {
            Command::Step(arrow) => self.cursor.step(arrow, context.is_turned),
            Command::Hover(pointer) => self.cursor.go(G::Point::under(pointer, context.is_turned)),
            Command::Click(pointer) => {
                let point = G::Point::under(pointer, context.is_turned);
                self.cursor.go(point);
                if !matches!(self.tool, Tool::Piece(_) | Tool::Eraser) {
                    self.tool = Tool::Piece(0);
                }
                if point.is_some() {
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

    /// A pasted position comes on the board.
    fn takes_text(&mut self, text: &str) -> bool {
        let pasted = record::parse_position::<G>(text.trim(), self.setup.win);
        pasted.map(|position| self.setup = Setup::of(&position)).is_ok()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let view = View::still(G::sketch(&mut self.setup.pieces()));
        draw_board(canvas, &View { cursor: Some(self.cursor.at()), is_turned: context.is_turned, ..view });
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
