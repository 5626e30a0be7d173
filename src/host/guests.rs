//! The engines of `match` in the seats of the program, each on a thread of its own.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::app::Entrant;
use crate::arena::contest::{Competitor, check_that_it_starts};
use crate::arena::spec::{Contestant, Spec};
use crate::arena::ugi::{EngineFault, FaultReport, Oversight};
use crate::engine::{Control, Level, Playable, Strength};
use crate::live::{Choice, Guest, GuestAnswer};
use crate::pc::cpu::Processor;
use crate::rules::with_game;
use crate::sheet::{Player, Scoresheet, Seat};

/// A plain level or skill is the computer, which every host has and which gives a rating. Any other is a guest.
pub fn entrant(spec: &Spec) -> Entrant {
    let processor = spec.is_tied_to_its_processor.then_some(spec.processor);
    let seat = match spec.contestant {
        Contestant::Graded(strength) if is_plain(spec, strength) => Seat::new(Player::Computer, strength),
        _ => Seat {
            name: spec.name.clone(),
            player: Player::Computer,
            spec: Some(spec.text.clone()),
            ..Seat::default()
        },
    };
    Entrant { seat: Seat { processor, ..seat }, clock: spec.clock }
}

/// The computer has no name, and no clock in real time. Its `max` has nothing but real time.
fn is_plain(spec: &Spec, strength: Strength) -> bool {
    let is_emulated = spec.processor != Processor::HOST && strength != Strength::Level(Level::Max);
    spec.name == spec.text && (spec.clock.is_none() || is_emulated)
}

/// The engines that the command line has named.
#[derive(Default)]
pub struct Guests(Vec<Spec>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Later,
    /// For a script, in which no time passes during a search.
    AtOnce,
}

impl Guests {
    /// A mistyped command or option is refused here, before any game.
    pub fn named(specs: &[Spec]) -> Result<Guests, String> {
        for spec in specs {
            check_that_it_starts(spec, &Oversight::default(), &Control::default())?;
        }
        Ok(Guests(specs.to_vec()))
    }

    /// `text` may come from a file, so no program is started for it that the command line has not named.
    pub fn seat(&self, text: &str, processor: Processor, answers: Answers) -> Option<Box<dyn Guest>> {
        let is_built_in = |spec: &Spec| !matches!(spec.contestant, Contestant::Outside(..));
        let named = self.0.iter().find(|spec| spec.text == text).cloned();
        let mut spec = named.or_else(|| text.parse().ok().filter(is_built_in))?;
        spec.processor = processor;
        let control = Arc::new(Control::default());
        let ((questions, asked), (answer, replies)) = (mpsc::channel::<Scoresheet>(), mpsc::channel());
        let shared = Arc::clone(&control);
        let thread = thread::spawn(move || {
            let Ok(first) = asked.recv() else { return };
            with_game!(first.game(), G => serve::<G>(spec, first, &asked, &answer, &shared));
        });
        Some(Box::new(Seated { questions: Some(questions), replies, answers, control, thread: Some(thread) }))
    }
}

fn serve<G: Playable>(
    mut spec: Spec,
    first: Scoresheet,
    asked: &Receiver<Scoresheet>,
    answer: &Sender<GuestAnswer>,
    control: &Control,
) {
    let side = first.position().mover();
    spec.clock = first.terms.time_controls[side.index()].or(spec.clock);
    let as_in_a_match = |mut sheet: Scoresheet| {
        sheet.terms.time_controls[side.index()] = spec.clock;
        sheet.terms.ply_limit = Some(sheet.ply_limit());
        sheet
    };
    let first = as_in_a_match(first);
    let seated = Competitor::<G>::seat(&spec, first.seed_of(side), &first, &Oversight::default(), control);
    // Sending fails only once nobody wants the answer.
    let mut competitor = match seated {
        Ok(competitor) => competitor,
        Err(fault) => return drop(answer.send(GuestAnswer { name: None, choice: failure(fault) })),
    };
    for sheet in [first].into_iter().chain(asked.iter().map(as_in_a_match)) {
        let choice = match competitor.choose(&sheet, control) {
            Ok(decision) => Choice::Move(decision.chosen, decision.figures),
            Err(fault) => failure(fault),
        };
        let _ = answer.send(GuestAnswer { name: Some(competitor.name()), choice });
    }
}

fn failure(fault: FaultReport) -> Choice {
    match fault.reason {
        EngineFault::OutOfTime => Choice::OutOfTime,
        reason => Choice::Forfeit(reason.to_string(), fault.stderr),
    }
}

struct Seated {
    questions: Option<Sender<Scoresheet>>,
    replies: Receiver<GuestAnswer>,
    answers: Answers,
    control: Arc<Control>,
    thread: Option<JoinHandle<()>>,
}

impl Guest for Seated {
    fn think(&mut self, sheet: &Scoresheet) {
        if let Some(questions) = &self.questions {
            // The thread ends only after a forfeit, and then nothing more is asked.
            let _ = questions.send(sheet.clone());
        }
    }

    fn poll(&mut self) -> Option<GuestAnswer> {
        match self.answers {
            Answers::Later => self.replies.try_recv().ok(),
            Answers::AtOnce => self.replies.recv().ok(),
        }
    }
}

/// It waits for the thread, so that no program outlives its game.
impl Drop for Seated {
    fn drop(&mut self) {
        self.control.stop();
        self.questions = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
