//! English.

mod abalone;
mod abalone_lessons;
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
mod yinsh_lessons;

use super::Texts;
use crate::rules::NamedStart;

pub const TEXTS: Texts = Texts {
    layout_name: NamedStart::english,
    language_name: "English",
    keys: menu::KEYS,
    menu: menu::MENU,
    help: menu::HELP,
    actions: actions::ACTIONS,
    settings: options::SETTINGS,
    options: options::OPTIONS,
    load: library::LOAD,
    files: library::FILES,
    database: database::DATABASE,
    explorer: database::EXPLORER,
    #[cfg(feature = "roomy")]
    transfer: database::TRANSFER,
    play: play::PLAY,
    friend: friend::FRIEND,
    post: post::POST,
    ending: play::ENDING,
    analysis: analysis::ANALYSIS,
    editor: analysis::EDITOR,
    review: review::REVIEW,
    watch: watch::WATCH,
    #[cfg(feature = "desktop")]
    study: watch::STUDY,
    learning: learning::LEARNING,
    progress: learning::PROGRESS,
    training: learning::TRAINING,
    practice: practice::PRACTICE,
    abalone: abalone::ABALONE,
    yinsh: yinsh::YINSH,
    faults: faults::FAULTS,
    records: records::RECORDS,
};
