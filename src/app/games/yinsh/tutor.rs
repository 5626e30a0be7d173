//! The tutor: a conversation in `@` commands, beside a board that shows each chapter's point.

use core::time::Duration;

use super::board;
use super::chapters::Scene;
use super::places::Lattice;
use super::score;
use crate::app::context::{Context, View};
use crate::app::games::BoardView;
use crate::app::text::{CHAPTERS, Texts};
use crate::app::ui::canvas::{Area, Canvas, Part, Target, width_of, wrap};
use crate::app::ui::dialogs::Prompt;
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::press::Press;
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::{Colour, cp437};
use crate::prelude::*;
use crate::rules::{Game, Yinsh};
use crate::sheet::fold;
use crate::store::settings::{Language, Settings};

const PANE: Area = zones::DESK.indented(50);
/// The chapter that explains the third zone, and so shows it.
const PANEL_CHAPTER: usize = 1;
const LONGEST_LINE: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TutorCommand {
    Chapter(usize),
    Next,
    Restart,
    Thanks,
    Speak(Language),
    Unknown,
}

impl TutorCommand {
    /// Case, accents and spaces do not matter, nor does a forgotten `@`.
    fn parse(line: &str) -> TutorCommand {
        let mut word = String::new();
        fold(line, &mut word);
        word.retain(|letter| letter != ' ' && letter != '@');
        match word.as_bytes() {
            b"" | b"suite" => TutorCommand::Next,
            b"debut" => TutorCommand::Restart,
            b"merci" => TutorCommand::Thanks,
            &[letter @ b'a'..=b'h'] => TutorCommand::Chapter(usize::from(letter - b'a')),
            _ => Language::named(&word).map_or(TutorCommand::Unknown, TutorCommand::Speak),
        }
    }
}

/// What the tutor said last.
#[derive(Clone, Copy, Default)]
enum Speech {
    #[default]
    Welcome,
    Language,
    Chapter(usize),
    Unknown,
}

#[derive(Default)]
pub struct Tutor {
    line: String,
    speech: Speech,
    /// The chapter on the board, and since when.
    shown: Option<(usize, Scene, Duration)>,
}

impl Tutor {
    fn chapter(&self) -> Option<usize> {
        self.shown.as_ref().map(|&(chapter, ..)| chapter)
    }

    /// No command has a digit or one of the keypad's signs in it, so those keys keep their meaning.
    fn is_text(&self, typed: char) -> bool {
        match typed {
            '0'..='9' | '.' | '/' | '*' | '-' | '+' => false,
            _ if cp437::encode(typed).is_none() => false,
            _ => !self.line.is_empty() || typed.is_ascii_alphabetic() || typed == '@' || typed == ' ',
        }
    }

    fn turn_back(&mut self, context: &mut Context) -> Next {
        let previous = (self.chapter().unwrap_or(0) + CHAPTERS - 1) % CHAPTERS;
        self.answer(TutorCommand::Chapter(previous), context)
    }

    /// It drops what has been typed, or else leaves.
    fn go_back(&mut self, context: &mut Context) -> Next {
        if self.line.trim_matches(['@', ' ']).is_empty() {
            return self.answer(TutorCommand::Thanks, context);
        }
        self.line.clear();
        Next::Stay
    }

    fn answer(&mut self, command: TutorCommand, context: &mut Context) -> Next {
        self.line.clear();
        match command {
            TutorCommand::Chapter(chapter) => {
                self.speech = Speech::Chapter(chapter);
                self.shown = Some((chapter, Scene::of(chapter), context.now()));
            }
            TutorCommand::Next => {
                return self.answer(
                    TutorCommand::Chapter(self.chapter().map_or(0, |last| (last + 1) % CHAPTERS)),
                    context,
                );
            }
            TutorCommand::Restart => return self.answer(TutorCommand::Chapter(0), context),
            TutorCommand::Thanks => {
                context.inform(context.texts().yinsh.tutor.goodbye);
                return Next::Close;
            }
            TutorCommand::Speak(language) => {
                context.accept_settings(Settings { language, ..*context.settings() });
                self.speech = Speech::Language;
            }
            TutorCommand::Unknown => self.speech = Speech::Unknown,
        }
        Next::Stay
    }

    fn title_and_text(&self, texts: &Texts) -> (String, String) {
        let tutor = &texts.yinsh.tutor;
        let with_commands =
            |opening: &str| (tutor.title.to_owned(), format!("{opening}\n\n{}", tutor.commands));
        match self.speech {
            Speech::Welcome => with_commands(tutor.welcome),
            Speech::Language => with_commands(tutor.language),
            Speech::Unknown => with_commands(tutor.unknown),
            Speech::Chapter(chapter) => {
                let (title, text) = tutor.chapters[chapter];
                (format!("@{} {title}", char::from(b'a' + chapter as u8)), text.to_owned())
            }
        }
    }
}

impl Screen for Tutor {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        let label = if self.line.is_empty() { &labels.tutor_goes_on } else { &labels.accept };
        table.add_unlisted("accept", Shortcut::Enter | Shortcut::Digit(5), label, |tutor, context| {
            tutor.answer(TutorCommand::parse(&tutor.line), context)
        });
        table.add_steering(
            "previous",
            keys::of_arrow(Arrow::Left) | keys::PREVIOUS,
            &labels.previous_page,
            Self::turn_back,
        );
        table.add_steering(
            "next",
            keys::of_arrow(Arrow::Right) | keys::NEXT,
            &labels.next_page,
            |tutor, context| tutor.answer(TutorCommand::Next, context),
        );
        let label = if self.line.is_empty() { &labels.thank_tutor } else { &labels.back };
        table.add("back", keys::BACK, label, Self::go_back);
        table.add("type-command", Shortcut::Symbol(b':'), &labels.type_command, |_, context| {
            let answer = |tutor: &mut Self, line: &str, context: &mut Context| {
                tutor.answer(TutorCommand::parse(line), context)
            };
            Next::open(Prompt::new(
                context.texts().actions.type_command.full,
                "@",
                LONGEST_LINE as usize,
                answer,
            ))
        });
        table.add_repeating("erase", Shortcut::Backspace, &labels.erase_letter, |tutor, _| {
            _ = tutor.line.pop()
        });
        table.finish()
    }

    fn takes_key(&mut self, press: Press, _context: &mut Context) -> bool {
        let Some(typed) = press.typed.filter(|&typed| self.is_text(typed)) else { return false };
        if self.line.is_empty() && typed.is_alphabetic() {
            self.line.push('@');
        }
        if width_of(&self.line) < LONGEST_LINE {
            self.line.push(typed);
        }
        true
    }

    fn choose(&mut self, chapter: usize, context: &mut Context) -> Next {
        self.answer(TutorCommand::Chapter(chapter), context)
    }

    fn is_still(&self, _now: Duration) -> bool {
        self.shown.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        zones::draw_desk(canvas);
        let shown = self
            .shown
            .as_ref()
            .map_or(BoardView::still(Yinsh::start()), |(_, scene, since)| scene.view(view.now - *since));
        canvas.clipped(zones::DESK, |canvas| board::draw(canvas, Lattice::BesideTheTutor, &shown));
        canvas.mark(Area { width: PANE.x, ..zones::DESK }, Part::Stage);

        let mut pane = PANE;
        if matches!(self.speech, Speech::Chapter(PANEL_CHAPTER)) {
            let panel = canvas.frame(zones::SCORE, texts.yinsh.game.score_title);
            score::draw(canvas, panel, &shown, texts);
            canvas.mark(zones::SCORE, Part::Aside);
            pane = PANE.below(zones::SCORE.height);
        }
        let (title, speech) = self.title_and_text(texts);
        let inner = canvas.frame(pane, &title);
        let margin = i32::from((wrap(&speech, inner.width).len() as i32) < inner.height);
        canvas.paragraph(inner.below(margin), &speech, Colour::White);

        legend.draw_messages(canvas, "", &["accept", "previous", "next", "back"]);
        legend.add_button(canvas, "type-command");
        if !view.is_by_finger {
            let rest = canvas.text(zones::PROMPT, "> ", Colour::LightCyan);
            let rest = canvas.text(rest, &self.line, Colour::White);
            canvas.ink(rest.x, rest.y, ' ', Colour::White);
            canvas.show_cursor(rest.x, rest.y);
        }
        for (chapter, letter) in ('a'..='h').enumerate() {
            let button = Area { width: 4, ..zones::CAPTION.indented(5 * chapter as i32) };
            canvas.text(button, &format!("@{letter}"), Colour::Red);
            canvas.button(button, Target::Line(chapter));
        }
    }
}
