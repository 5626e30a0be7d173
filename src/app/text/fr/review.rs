//! The review.

use crate::app::text::shape::*;

pub const REVIEW: ReviewTexts = ReviewTexts {
    evaluation: "Évaluation",
    moves: "Coups",
    end: "fin",
    played: "joue {}",
    better: "Mieux : {} (écart {})",
    last_position: "Dernière position. 4 remonte la partie, 3 va aux pires coups.",
    no_mistake: "Le moteur n'a relevé aucune erreur.",
    start: "Début",
    mistake: "Erreur",
    graph: "Courbe",
    play_on: "Jouer d'ici",
    analysing: "Analyse en cours : {}/{}",
    analysed: "Coups analysés : {}/{}",
};
