//! The ladder, the hint, the coach and the player's progress.

use crate::app::text::shape::*;

pub const LEARNING: LearningTexts = LearningTexts {
    skill: "force {}",
    matched: "{} (adaptée)",
    expected: "Suite prévue",
    end_of_line: "La suite que prévoit le moteur s'arrête ici.",
    only_a_line: "Ce n'est qu'une prévision : rien n'est joué.",
    chances: "Chances de gain de {} : {}",
    criticism: "{} {}→{} : {}",
    approval: "{}. Chances de gain : {}.",
    best_move: "Le meilleur coup",
    better: "Mieux : {}",
    checking: "Le coach examine votre coup...",
    classes: ["Bon coup", "Imprécision", "Erreur", "Gaffe"],
    reasons: ReasonTexts {
        and: ", et ",
        wins: "gagne la partie",
        wins_in: "gagne en {} coups, quoi que fasse l'adversaire",
        holds_out: "résiste, mais l'adversaire peut forcer le gain",
        soundest: "garde les meilleures chances, d'après le moteur",
        loses: "laisse l'adversaire forcer le gain",
        misses_win: "laisse passer un gain forcé",
        weakens: "affaiblit la position",
    },
};

pub const PROGRESS: ProgressTexts = ProgressTexts {
    rating: "Classement",
    best: "Record",
    matching: "Adversaire",
    rated: "Parties classées",
    solved: "Problèmes résolus",
    results: "Résultats",
    against: "contre {}",
    unrated: "non classée",
    how_to_start: "Finissez une partie contre l'ordinateur, sans conseil ni coup repris : votre courbe commencera ici.",
    own_scale: "Le classement vous situe parmi les 20 forces. Ce n'est pas un Elo de club.",
    new_game: "Commencer une nouvelle partie ?",
    new_game_remark: "Vous quitteriez celle qui est en cours.",
    new_rating: "Votre classement : {}. Adversaire à votre mesure : force {}.",
    why_unrated: [
        "Partie non classée : elle vient d'ailleurs.",
        "Partie non classée : aide reçue, coup repris, ou variante d'une autre.",
        "Partie non classée : handicap, ou position de départ libre.",
        "Partie non classée : elle se gagnait à moins que le score habituel.",
        "Partie non classée : l'ordinateur a dû abréger sa réflexion.",
    ],
    already_counted: "Cette partie figure déjà dans vos résultats.",
    set_aside: "Le fichier de vos progrès était abîmé. Il est mis de côté sous le nom {}.",
    newer: "Le fichier de vos progrès vient d'une version plus récente : il reste tel quel.",
    not_kept: "Vos progrès ne sont pas conservés : {}.",
    totals: ["Victoires", "Nulles", "Défaites"],
    outcomes: ["gagnée", "nulle", "perdue"],
};
