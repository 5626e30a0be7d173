//! The structure that each language fills, a file a subject.

mod abalone;
mod actions;
mod analysis;
mod database;
mod faults;
mod friend;
mod learning;
mod library;
mod menu;
mod options;
mod play;
mod post;
mod practice;
mod records;
mod review;
mod watch;
mod yinsh;

pub use abalone::*;
pub use actions::*;
pub use analysis::*;
pub use database::*;
pub use faults::*;
pub use friend::*;
pub use learning::*;
pub use library::*;
pub use menu::*;
pub use options::*;
pub use play::*;
pub use post::*;
pub use practice::*;
pub use records::*;
pub use review::*;
pub use watch::*;
pub use yinsh::*;

use crate::rules::NamedStart;

pub type Text = &'static str;

/// What an action or a setting is called.
pub struct Label {
    /// In the options and the help.
    pub full: Text,
    /// Beside its key, on a screen.
    pub short: Text,
    /// What it is for, in a sentence. What is no line of the options needs none.
    pub purpose: Text,
}

pub const fn label(full: Text, purpose: Text) -> Label {
    Label { full, short: full, purpose }
}

impl Label {
    pub const fn short(self, short: Text) -> Label {
        Label { short, ..self }
    }
}

/// Declares a structure of labels. `name[2]` is an array of two.
macro_rules! labels {
    ($name:ident: $($field:ident$([$length:literal])?),*) => {
        pub struct $name {
            $(pub $field: labels!(@type $($length)?),)*
        }
    };
    (@type) => { Label };
    (@type $length:literal) => { [Label; $length] };
}
use labels;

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
    /// The names of the layouts stand beside their positions, since records use them too.
    pub(super) layout_name: fn(NamedStart) -> Text,
    pub keys: KeyTexts,
    pub menu: MenuTexts,
    pub options: OptionTexts,
    pub help: HelpTexts,
    pub actions: ActionLabels,
    pub settings: SettingLabels,
    pub load: LoadTexts,
    pub files: FileTexts,
    pub database: DatabaseTexts,
    pub explorer: ExplorerTexts,
    #[cfg(feature = "roomy")]
    pub transfer: TransferTexts,
    pub play: PlayTexts,
    pub friend: FriendTexts,
    pub post: PostTexts,
    pub ending: EndingTexts,
    pub analysis: AnalysisTexts,
    pub editor: EditorTexts,
    pub review: ReviewTexts,
    pub watch: WatchTexts,
    #[cfg(feature = "desktop")]
    pub study: StudyTexts,
    pub learning: LearningTexts,
    pub progress: ProgressTexts,
    pub training: TrainingTexts,
    pub practice: PracticeTexts,
    pub abalone: AbaloneTexts,
    pub yinsh: YinshTexts,
    pub(super) faults: FaultTexts,
    pub(super) records: RecordTexts,
}

texts!(GameTexts {
    score_title, reached, stuck, pointing;
    credits: [Text; 2], tutorial: Label, go_over: Label, rules: Label, win: Label, handicap: Label,
    pieces: &'static [Text],
    points: PointTexts, course: &'static [LessonTexts]
});
