//! Lessons, exercises and puzzles.

use crate::app::text::shape::*;

pub const PRACTICE: PracticeTexts = PracticeTexts {
    open_rules: "Entrée ouvre les règles.",
    open_exercise: "Lisez la page, puis Entrée pour jouer son exercice {}.",
    open_puzzle: "Entrée ouvre le problème {}.",
    total: "{} : problèmes résolus, {} sur {}",
    exercise: "Exercice",
    puzzle: "Problème",
    win_at_once: "{} joue et gagne en un coup.",
    win_in: "{} joue et gagne en {} coups.",
    on_track: "Bien joué ! Encore {}.",
    not_that: "{} est permis, mais ne répond pas à l'exercice.",
    fails: "{} échoue.",
    does_not_win: "{} ne gagne pas à temps.",
    reply: "{} répond : {}",
    reply_wins: "{} répond {}, et gagne.",
    reply_at_leisure: "Sans menace directe, {} a le temps de jouer {}.",
    ask_a_hint: "/ donne un conseil.",
    try_again: "Pour réessayer : une ^flèche^ ou un ^clic^.",
    solved: "Bravo ! Entrée pour la suite.",
    finished: "C'était le dernier. Au menu, 8 en propose d'autres. Bonne partie !",
    unit_finished: "C'était le dernier de la liste. Entrée ouvre la suite.",
    rules: [
        "Les règles",
        "Vous débutez ? Commencez ici : les règles sont montrées sur un plateau animé, comme par la touche 6 du menu.\n\nSuivez ensuite les ^leçons^ dans l'ordre. Chacune a une page à lire et quelques positions à jouer.\n\nViennent enfin les ^problèmes^, du plus facile au plus dur. Se tromper ne coûte rien : l'adversaire montre sa réponse, et vous réessayez.\n\nCe qui est résolu reçoit un ^√^, et le garde.",
    ],
    series: [
        [
            "En 1, peu de pièces",
            "Il vous manque un point, et un coup le donne.\n\nLe plateau est presque vide. Commencez ici.",
        ],
        [
            "En 1, plateau plein",
            "Un coup gagne, mais les pièces de toute une partie le cachent.\n\nPassez les vôtres en revue, une à une.",
        ],
        [
            "En 2, peu de pièces",
            "Votre coup, une réponse quelconque, puis votre coup gagnant.\n\nCherchez une menace imparable, ou deux menaces à la fois.",
        ],
        [
            "En 2, plateau plein",
            "Deux premiers coups au plus gagnent en deux.\n\nVoyez d'abord ce que l'adversaire menace : votre coup doit peut-être l'empêcher aussi.",
        ],
        [
            "En 3, peu de pièces",
            "Trois coups à vous, contre la défense la plus longue.\n\nEssayez les coups qui ne laissent qu'une réponse.",
        ],
        [
            "En 3, plateau plein",
            "Deux premiers coups au plus gagnent en trois, et ils sont souvent discrets.\n\nImaginez d'abord la fin, puis cherchez le chemin.",
        ],
        [
            "En 4, plateau plein",
            "Quatre coups à vous et trois réponses. Un seul premier coup gagne.\n\nC'est difficile. Chaque essai manqué vous apprend une défense de plus.",
        ],
    ],
};
