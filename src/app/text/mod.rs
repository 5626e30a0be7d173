//! All that the player reads. Each language fills the same structure, so a missing text cannot compile.
//!
//! `{}` takes a value, in order. In a paragraph, what stands between two `^` is emphasised.

mod en;
mod faults;
mod fr;

use std::fmt::Display;

use crate::engine::Level;
use crate::pc::cpu::Cpu;
use crate::store::settings::Language;
use faults::FaultTexts;

pub const TUTORIAL_PAGES: usize = 8;
pub const EXERCISES: usize = 6;
pub const CHAPTERS: usize = 8;

type Text = &'static str;
/// A line of the options page, and what it is for.
type Described = [Text; 2];

/// Declares a structure of plain texts, and after `;` its other fields.
macro_rules! texts {
    ($name:ident { $($text:ident),* $(; $($(#[$note:meta])* $field:ident: $kind:ty),*)? }) => {
        pub struct $name {
            $(pub $text: Text,)*
            $($($(#[$note])* pub $field: $kind,)*)?
        }
    };
}
use texts;

pub struct Texts {
    pub language_name: Text,
    pub keys: KeyTexts,
    pub menu: MenuTexts,
    pub options: OptionTexts,
    pub help: HelpTexts,
    pub load: LoadTexts,
    pub files: FileTexts,
    pub play: PlayTexts,
    pub ending: EndingTexts,
    pub review: ReviewTexts,
    pub practice: PracticeTexts,
    pub abalone: AbaloneTexts,
    pub yinsh: YinshTexts,
    faults: FaultTexts,
}

texts!(KeyTexts {
    title,
    enter,
    confirm,
    back,
    cancel,
    hint,
    save,
    options,
    menu,
    previous,
    before,
    next,
    choose,
    change,
    yes,
    no
});
texts!(MenuTexts {
    play, level, white, black, load, quit, choose, num_lock, too_small, host_cpu;
    /// Human, then computer.
    players: [Text; 2],
    levels: [Text; 6],
    farewell: [Text; 4]
});
texts!(OptionTexts {
    lessons, help;
    turbo: Described, move_now: Described, resign: Described, review: Described, undo: Described,
    export: Described, puzzles: Described, screenshot: Described, cpu: Described, level: Described,
    layout: Described, language: Described, sound: Described, crt: Described
});
texts!(HelpTexts { title, remarks; table: [[Text; 3]; 15] });
texts!(LoadTexts {
    none, folder, page, open, autosave, in_memory, games, unreadable, in_progress, drawn, date_format;
    columns: [Text; 6]
});
texts!(FileTexts {
    saved,
    screenshot_saved,
    set_aside,
    not_written,
    not_autosaved,
    settings_damaged,
    settings_not_kept,
    unsaved_record
});
texts!(PlayTexts {
    thinking, must_pass, last_move, hint, seeking_hint, undone, nothing_to_undo, nothing_to_redo, leave,
    kept_in_autosave, kept_in_memory, nothing_played, resign, resign_remark;
    /// Black, then White.
    sides: [Text; 2]
});
texts!(EndingTexts { title, victory, defeat, draw, wins, drawn, resigned, too_long, figures });
texts!(ReviewTexts {
    evaluation,
    moves,
    end,
    played,
    better,
    last_position,
    no_mistake,
    start,
    mistake,
    graph,
    play_on,
    analysing,
    analysed
});
texts!(PracticeTexts {
    exercise,
    exercises,
    puzzle,
    win_at_once,
    win_in,
    not_that,
    does_not_win,
    solved,
    finished
});
texts!(GameTexts { lessons, score_title, reached, stuck; credits: [Text; 2], win: Described });
texts!(TutorialPage { title, body; captions: &'static [Text] });
texts!(AbaloneTexts {
    danger, six_directions;
    game: GameTexts,
    /// Black ones, then white ones.
    marbles: [Text; 2],
    phases: [Text; 3],
    /// In the order of `Layout::all`.
    layouts: [Text; 12],
    tutorial: [TutorialPage; TUTORIAL_PAGES],
    exercises: [Text; EXERCISES]
});
texts!(StepTexts { label, prompt });
texts!(TutorTexts {
    title, welcome, language, unknown, commands, goodbye;
    /// A title and a text each.
    chapters: [(Text, Text); CHAPTERS]
});
texts!(YinshTexts {
    markers, action;
    game: GameTexts, place: StepTexts, pick_ring: StepTexts, land: StepTexts, first_marker: StepTexts,
    last_marker: StepTexts, row_leaves: StepTexts, remove_ring: StepTexts, pass: StepTexts, over: StepTexts,
    tutor: TutorTexts
});

impl Texts {
    pub fn of(language: Language) -> &'static Texts {
        match language {
            Language::French => &fr::TEXTS,
            Language::English => &en::TEXTS,
        }
    }

    pub fn level(&self, level: Level) -> Text {
        self.menu.levels[level as usize]
    }

    pub fn cpu(&self, cpu: Cpu) -> Text {
        cpu.badge().unwrap_or(self.menu.host_cpu)
    }
}

/// `template` with each `{}` replaced by the next of `values`.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter().map(ToString::to_string);
    let mut parts = template.split("{}");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + &values.next().unwrap_or_default() + part)
}

#[cfg(test)]
mod tests {
    use crate::pc::vga::cp437;

    #[test]
    fn every_text_can_be_shown_in_code_page_437() {
        for source in [include_str!("fr.rs"), include_str!("en.rs")] {
            let missing: String =
                source.chars().filter(|&each| !each.is_ascii() && cp437::encode(each).is_none()).collect();
            assert_eq!(missing, "");
        }
    }
}
