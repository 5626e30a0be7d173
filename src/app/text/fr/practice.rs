//! Exercises and puzzles.

use crate::app::text::shape::*;

pub const PRACTICE: PracticeTexts = PracticeTexts {
    exercise: "Exercice",
    exercises: "Exercices",
    puzzle: "Problème",
    win_at_once: "{} joue et gagne en un coup.",
    win_in: "{} joue et gagne en {} coups.",
    not_that: "{} est permis, mais ne répond pas à l'exercice. / donne un conseil.",
    does_not_win: "{} ne gagne pas à temps. Cherchez encore ; / donne un conseil.",
    solved: "Bravo ! Entrée pour la suite.",
    finished: "C'était le dernier. Bonne partie !",
};
