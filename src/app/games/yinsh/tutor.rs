//! The tutor: a conversation in `@` commands, beside a board that shows each chapter's point.

use core::time::Duration;

use super::board;
use super::chapters::Scene;
use super::places::Lattice;
use super::score;
use crate::app::context::{Context, View};
use crate::app::games::BoardView;
use crate::app::text::{CHAPTERS, Texts};
use crate::app::ui::canvas::{Area, Canvas, width_of, wrap};
use crate::app::ui::input::{Arrow, Command, Input};
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::{Colour, cp437};
use crate::prelude::*;
use crate::rules::{Game, Yinsh};
use crate::store::settings::{Language, Settings};

const PANE: Area = zones::DESK.indented(50);
/// The chapter that explains the third zone, and so shows it.
const PANEL_CHAPTER: usize = 1;
const LONGEST_LINE: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Chapter(usize),
    Next,
    Restart,
    Thanks,
    Speak(Language),
    Unknown,
}

impl Request {
    /// Case, accents and spaces do not matter, nor does a forgotten `@`.
    fn parse(line: &str) -> Request {
        let accented = [("àâäá", 'a'), ("éèêë", 'e'), ("îïìí", 'i'), ("ùûüú", 'u'), ("ç", 'c')];
        let plain = |letter: char| {
            accented.iter().find(|(forms, _)| forms.contains(letter)).map_or(letter, |&(_, bare)| bare)
        };
        let word: String =
            line.to_lowercase().chars().filter(|&each| each != ' ' && each != '@').map(plain).collect();
        match word.as_bytes() {
            b"" | b"suite" => Request::Next,
            b"debut" => Request::Restart,
            b"merci" => Request::Thanks,
            &[letter @ b'a'..=b'h'] => Request::Chapter(usize::from(letter - b'a')),
            _ => Language::named(&word).map_or(Request::Unknown, Request::Speak),
        }
    }
}

/// What the tutor said last.
#[derive(Clone, Copy)]
enum Answer {
    Welcome,
    Language,
    Chapter(usize),
    Unknown,
}

pub struct Tutor {
    line: String,
    answer: Answer,
    /// The chapter on the board, and since when.
    shown: Option<(usize, Scene, Duration)>,
}

impl Tutor {
    pub fn new(typed: Option<char>) -> Tutor {
        Tutor { line: typed.into_iter().collect(), answer: Answer::Welcome, shown: None }
    }

    fn chapter(&self) -> Option<usize> {
        self.shown.as_ref().map(|&(chapter, ..)| chapter)
    }

    /// The keypad keeps its meaning at an empty prompt, and its 0 always does.
    fn is_text(&self, typed: char, is_empty: bool) -> bool {
        match typed {
            '0' => false,
            '1'..='9' => !is_empty,
            _ if cp437::encode(typed).is_none() => false,
            _ => !self.line.is_empty() || typed.is_ascii_alphabetic() || typed == '@' || typed == ' ',
        }
    }

    fn answer(&mut self, request: Request, context: &mut Context) -> Next {
        self.line.clear();
        match request {
            Request::Chapter(chapter) => {
                self.answer = Answer::Chapter(chapter);
                self.shown = Some((chapter, Scene::of(chapter), context.now()));
            }
            Request::Next => {
                return self.answer(
                    Request::Chapter(self.chapter().map_or(0, |last| (last + 1) % CHAPTERS)),
                    context,
                );
            }
            Request::Restart => return self.answer(Request::Chapter(0), context),
            Request::Thanks => {
                context.inform(context.texts().yinsh.tutor.goodbye);
                return Next::Close;
            }
            Request::Speak(language) => {
                context.accept_settings(Settings { language, ..*context.settings() });
                self.answer = Answer::Language;
            }
            Request::Unknown => self.answer = Answer::Unknown,
        }
        Next::Stay
    }

    fn speech(&self, texts: &Texts) -> (String, String) {
        let tutor = &texts.yinsh.tutor;
        let with_commands =
            |opening: &str| (tutor.title.to_owned(), format!("{opening}\n\n{}", tutor.commands));
        match self.answer {
            Answer::Welcome => with_commands(tutor.welcome),
            Answer::Language => with_commands(tutor.language),
            Answer::Unknown => with_commands(tutor.unknown),
            Answer::Chapter(chapter) => {
                let (title, text) = tutor.chapters[chapter];
                (format!("@{} {title}", char::from(b'a' + chapter as u8)), text.to_owned())
            }
        }
    }
}

impl Screen for Tutor {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let is_empty = self.line.trim_matches(['@', ' ']).is_empty();
        if let Some(typed) = input.typed.filter(|&typed| self.is_text(typed, is_empty)) {
            if width_of(&self.line) < LONGEST_LINE && !(typed == '@' && self.line == "@") {
                self.line.push(typed);
            }
            return Next::Stay;
        }
        match input.command {
            Some(Command::Confirm) => return self.answer(Request::parse(&self.line), context),
            Some(Command::Choose(chapter)) => return self.answer(Request::Chapter(chapter), context),
            Some(Command::Step(Arrow::Right)) if is_empty => return self.answer(Request::Next, context),
            Some(Command::Step(Arrow::Left)) if is_empty => {
                let previous = (self.chapter().unwrap_or(0) + CHAPTERS - 1) % CHAPTERS;
                return self.answer(Request::Chapter(previous), context);
            }
            Some(Command::Back) if is_empty => return self.answer(Request::Thanks, context),
            Some(Command::Back) => self.line.clear(),
            Some(Command::Erase) => _ = self.line.pop(),
            _ => {}
        }
        Next::Stay
    }

    fn is_still(&self, _now: Duration) -> bool {
        self.shown.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let texts = view.texts;
        zones::draw_desk(canvas);
        let shown = self
            .shown
            .as_ref()
            .map_or(BoardView::still(Yinsh::start()), |(_, scene, since)| scene.view(view.now - *since));
        canvas.clipped(zones::DESK, |canvas| board::draw(canvas, Lattice::BesideTheTutor, &shown));

        let mut pane = PANE;
        if matches!(self.answer, Answer::Chapter(PANEL_CHAPTER)) {
            let panel = canvas.frame(zones::SCORE, texts.yinsh.game.score_title);
            score::draw(canvas, panel, &shown, texts);
            pane = PANE.below(zones::SCORE.height);
        }
        let (title, speech) = self.speech(texts);
        let inner = canvas.frame(pane, &title);
        let margin = i32::from((wrap(&speech, inner.width).len() as i32) < inner.height);
        canvas.paragraph(inner.below(margin), &speech, Colour::White);

        let keys = [
            (texts.keys.enter, "@suite", Command::Confirm),
            ("4", texts.keys.previous, Command::Step(Arrow::Left)),
            ("6", texts.keys.next, Command::Step(Arrow::Right)),
            ("0", "@merci", Command::Back),
        ];
        zones::draw_legend(canvas, "", &keys);
        let rest = canvas.text(zones::PROMPT, "> ", Colour::LightCyan);
        let rest = canvas.text(rest, &self.line, Colour::White);
        canvas.ink(rest.x, rest.y, ' ', Colour::White);
        canvas.show_cursor(rest.x, rest.y);
        let names: Vec<String> = ('a'..='h').map(|letter| format!("@{letter}")).collect();
        let chapters: Vec<_> = names
            .iter()
            .enumerate()
            .map(|(index, name)| (name.as_str(), "", Command::Choose(index)))
            .collect();
        zones::draw_status_keys(canvas, &chapters);
    }
}
