//! The position editor: a cursor on the board, and a list of tools beside it.

use crate::app::context::{Context, View};
use crate::app::games::table::{bind_board, draw_board};
use crate::app::games::{AnyCursor, BoardView, EMPTY, Setup};
use crate::app::screens::layouts::LayoutList;
use crate::app::screens::seating;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Canvas, Target, fitted};
use crate::app::ui::dialogs::Question;
use crate::app::ui::input::Gesture;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list;
use crate::app::ui::screen::{Bindings, Handler, Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::record;
use crate::rules::{AnyHistory, AnyPosition, GameKind, NamedStart, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    /// One of the game's kinds of piece.
    Piece(usize),
    Eraser,
    Mover,
    Score(Side),
    Clear,
    Start,
    Layout,
    Undo,
    Play,
    Analyse,
}

impl Tool {
    /// Any other tool acts as soon as it is clicked.
    fn is_held_in_hand(self) -> bool {
        matches!(self, Tool::Piece(_) | Tool::Eraser)
    }
}

pub struct Editor {
    setup: Setup,
    /// What it was before each change.
    earlier: Vec<Setup>,
    /// As the editor opened, or as it was last kept.
    untouched: Setup,
    has_been_kept: bool,
    cursor: AnyCursor,
    tool: Tool,
}

/// In groups, with a gap between them.
fn tools(game: GameKind) -> [Vec<Tool>; 4] {
    let layout = NamedStart::of(game).next().map(|_| Tool::Layout);
    [
        (0..game.presentation().pieces.len()).map(Tool::Piece).chain([Tool::Eraser]).collect(),
        vec![Tool::Mover, Tool::Score(game.first()), Tool::Score(game.first().other())],
        [Tool::Clear, Tool::Start].into_iter().chain(layout).chain([Tool::Undo]).collect(),
        vec![Tool::Play, Tool::Analyse],
    ]
}

impl Editor {
    pub fn new(position: AnyPosition) -> Self {
        let setup = Setup::of(position);
        Editor {
            untouched: setup.clone(),
            has_been_kept: false,
            setup,
            earlier: Vec::new(),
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
        let (game, mut setup) = (self.setup.game, self.setup.clone());
        match tool {
            Tool::Piece(index) => setup.toggle(self.cursor.at(), game.presentation().pieces[index]),
            Tool::Eraser => setup.toggle(self.cursor.at(), EMPTY),
            Tool::Mover => setup.mover = setup.mover.other(),
            Tool::Score(side) => list::turn(&mut setup.scores[side.index()], 0..setup.win, true),
            Tool::Clear => setup.clear(),
            Tool::Start => setup = Setup::of(seating::start(game, &context.view())),
            Tool::Layout => {
                let chosen = context.settings().of(game).layout;
                return Next::open(LayoutList::new(game, chosen, &context.view(), Self::set_out));
            }
            Tool::Undo => {
                self.undo(context);
                return Next::Stay;
            }
            Tool::Play | Tool::Analyse => match self.position(context.texts()) {
                Ok(start) => return self.hand_over(start, tool, context),
                Err(reason) => context.refuse(&reason),
            },
        }
        self.change_to(setup);
        Next::Stay
    }

    fn set_out(&mut self, layout: NamedStart, _context: &mut Context) {
        if let Ok(position) = AnyPosition::parse(layout.game, layout.text, self.setup.win) {
            self.change_to(Setup::of(position));
        }
    }

    fn change_to(&mut self, setup: Setup) {
        if setup != self.setup {
            self.earlier.push(core::mem::replace(&mut self.setup, setup));
        }
    }

    fn undo(&mut self, context: &mut Context) {
        match self.earlier.pop() {
            Some(earlier) => self.setup = earlier,
            None => context.refuse(context.texts().editor.nothing_to_undo),
        }
    }

    /// The game is kept at once, so that the editor can be left with no question.
    fn hand_over(&mut self, start: AnyPosition, tool: Tool, context: &mut Context) -> Next {
        self.untouched = self.setup.clone();
        self.has_been_kept = true;
        // It may be the position of the game that is being played.
        context.take_help();
        let next = if tool == Tool::Play {
            let sheet = seating::game_from(start, context);
            Next::play(context.start(sheet))
        } else {
            seating::analyse_from(start, context)
        };
        next.kept()
    }

    fn enter(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let preferences = context.preferences();
        match gesture {
            Gesture::Step(arrow) => self.cursor.step(arrow, preferences.is_turned),
            Gesture::Hover(pointer) => _ = self.cursor.follow(pointer, &preferences),
            Gesture::Click(pointer) if self.cursor.follow(pointer, &preferences) => {
                if !self.tool.is_held_in_hand() {
                    self.tool = Tool::Piece(0);
                }
                return self.use_tool(self.tool, context);
            }
            Gesture::Accept => return self.use_tool(self.tool, context),
            Gesture::Back if self.setup == self.untouched => return Next::Close,
            Gesture::Back => {
                let texts = &context.texts().editor;
                return Next::open(Question::grave(
                    texts.leave,
                    texts.leave_remark,
                    Handler::plain(|_| Next::Close),
                ));
            }
            Gesture::Click(_) | Gesture::Release(_) => {}
        }
        Next::Stay
    }

    fn turn_tool(&mut self, forwards: bool) {
        list::turn(&mut self.tool, tools(self.setup.game).concat(), forwards);
    }

    /// Puts the position in the library, unless it is there. Returns whether it is valid.
    fn keep(&mut self, context: &mut Context) -> bool {
        let Ok(start) = self.setup.position() else { return false };
        if !self.has_been_kept || self.setup != self.untouched {
            let mut study = seating::study_of(&AnyHistory::new(start), context);
            study.played_at = Some(context.outside().date());
            let mut study = context.library.add(study);
            context.library.shelve(&mut study);
        }
        context.inform(context.texts().editor.kept);
        self.untouched = self.setup.clone();
        self.has_been_kept = true;
        true
    }

    fn save(&mut self, context: &mut Context) {
        match self.position(context.texts()) {
            Ok(_) => _ = self.keep(context),
            Err(reason) => context.refuse(&reason),
        }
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
            Tool::Layout => (texts.settings.layout.full, String::new()),
            Tool::Undo => (texts.actions.undo_change.short, String::new()),
            Tool::Play => (editor.play, String::new()),
            Tool::Analyse => (texts.actions.analyse.short, String::new()),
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
                canvas.button(line, Target::Line(index));
                rest = rest.below(1);
                index += 1;
            }
            rest = rest.below(1);
        }
    }
}

impl Screen for Editor {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        let accept_label =
            if matches!(self.tool, Tool::Piece(_)) { &labels.put_piece } else { &labels.accept };
        bind_board(&mut table, view.texts, accept_label, Self::enter);
        table.add_steering("previous", keys::PREVIOUS, &labels.previous_tool, |editor, _| {
            editor.turn_tool(false)
        });
        table.add_steering("next", keys::NEXT | Shortcut::Tab, &labels.next_tool, |editor, _| {
            editor.turn_tool(true)
        });
        table.add("play-on", keys::NONE, &labels.play_on, |editor, context| {
            editor.use_tool(Tool::Play, context)
        });
        table.add("analyse", keys::ANALYSE, &labels.analyse, |editor, context| {
            editor.use_tool(Tool::Analyse, context)
        });
        table.add("erase", Shortcut::Backspace, &labels.remove_piece, |editor, context| {
            editor.use_tool(Tool::Eraser, context)
        });
        table.add("undo", keys::NONE, &labels.undo_change, Self::undo);
        table.add("save", keys::SAVE, &labels.save_position, Self::save);
        table.add("copy-position", keys::COPY, &labels.copy_position, |editor, context| {
            context.copy(editor.setup.to_string(), context.texts().files.position_copied);
        });
        table.for_keys_only(&["accept", "previous", "next"]);
        table.finish()
    }

    fn point(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        self.enter(gesture, context)
    }

    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        let tool = tools(self.setup.game).concat()[line];
        if !tool.is_held_in_hand() {
            return self.use_tool(tool, context);
        }
        self.tool = tool;
        Next::Stay
    }

    /// A pasted position comes on the board. No other text takes the place of one that is being composed.
    fn takes_text(&mut self, text: &str, context: &mut Context) -> bool {
        match record::parse_position(self.setup.game, text.trim(), self.setup.win) {
            Ok(position) => self.change_to(Setup::of(position)),
            Err(_) if self.setup == self.untouched => return false,
            Err(_) => context.refuse(context.texts().editor.no_position),
        }
        true
    }

    fn opens_games(&self) -> bool {
        true
    }

    /// The program ends, or a file is opened, and there is no time to ask.
    fn on_hide(&mut self, context: &mut Context) {
        if self.setup != self.untouched && !self.keep(context) {
            context.warn(context.texts().editor.dropped);
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let board = BoardView::still(self.setup.sketch());
        draw_board(
            canvas,
            &BoardView { cursor: Some(self.cursor.at()), is_turned: view.is_turned(), ..board },
        );
        self.draw_tools(canvas, texts);
        legend.draw_messages(canvas, "", &["previous", "next", "accept", "save", "options", "back"]);
        match self.position(texts) {
            Ok(_) => canvas.text(zones::PROMPT, texts.editor.is_valid, Colour::LightGreen),
            Err(reason) => {
                canvas.text(zones::PROMPT, &fitted(&reason, zones::PROMPT.width), Colour::LightRed)
            }
        };
        zones::draw_caption(canvas, &format!("{}   {}", texts.actions.edit_position.full, self.cursor.at()));
    }
}
