//! Abalone and its tutorial.

use super::*;

pub const TUTORIAL_PAGES: usize = 8;

texts!(TutorialPage { title, body; captions: &'static [Text] });
texts!(AbaloneMotifTexts {
    ejects,
    dooms,
    saves,
    sidesteps,
    threatens,
    pushes,
    blocks,
    encircles,
    centres_one,
    centres_in_line,
    centres_abreast,
    gathers,
    strays,
    scatters
});
texts!(AbaloneTexts {
    danger, six_directions;
    game: GameTexts,
    motifs: AbaloneMotifTexts,
    /// Black ones, then white ones.
    marbles: [Text; 2],
    phases: [Text; 3],
    /// What a finger does, before and after it has chosen a marble.
    touches: [Text; 2],
    tutorial: [TutorialPage; TUTORIAL_PAGES]
});
