//! The structure that each language fills, a file a subject.

mod abalone;
mod analysis;
mod faults;
mod help;
mod learning;
mod library;
mod menu;
mod options;
mod play;
mod practice;
mod records;
mod review;
mod yinsh;

pub use abalone::*;
pub use analysis::*;
pub use faults::*;
pub use help::*;
pub use learning::*;
pub use library::*;
pub use menu::*;
pub use options::*;
pub use play::*;
pub use practice::*;
pub use records::*;
pub use review::*;
pub use yinsh::*;

pub type Text = &'static str;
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
    pub analysis: AnalysisTexts,
    pub editor: EditorTexts,
    pub review: ReviewTexts,
    pub learning: LearningTexts,
    pub progress: ProgressTexts,
    pub practice: PracticeTexts,
    pub abalone: AbaloneTexts,
    pub yinsh: YinshTexts,
    pub(super) faults: FaultTexts,
    pub(super) records: RecordTexts,
}

texts!(GameTexts {
    lessons, score_title, reached, stuck, tournament;
    credits: [Text; 2], win: Described, handicap: Described, pieces: &'static [Text],
    points: PointTexts, course: &'static [LessonTexts]
});
