//! YINSH and its tutor.

use super::*;

pub const CHAPTERS: usize = 8;

texts!(StepTexts { label, prompt });
texts!(TutorTexts {
    title, welcome, language, unknown, commands, goodbye;
    /// A title and a text each.
    chapters: [(Text, Text); CHAPTERS]
});
texts!(YinshMotifTexts {
    makes_row, takes, blocks_row, threatens_row, lines_up, breaks_run, frees, hems, reaches, passes, cramps;
    /// For one marker, and for several.
    flips: [Text; 2], flips_own: [Text; 2]
});
texts!(YinshTexts {
    markers, action;
    game: GameTexts, place: StepTexts, pick_ring: StepTexts, land: StepTexts, first_marker: StepTexts,
    last_marker: StepTexts, row_leaves: StepTexts, remove_ring: StepTexts, pass: StepTexts, over: StepTexts,
    tutor: TutorTexts, motifs: YinshMotifTexts
});
