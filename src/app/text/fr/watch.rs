//! A game that is watched.

use crate::app::text::shape::*;

pub const WATCH: WatchTexts = WatchTexts {
    paused: "Pause",
    real_time: "temps réel",
    depth: "prof. {}",
    positions: "{} pos.",
    start: "Position de départ",
    no_move: "Aucun coup n'a encore été joué.",
    unfinished: "La partie s'arrête ici, sans résultat.",
    help: "Chaque moteur note son propre camp : ^+1.00^ vaut environ un point d'avance, et ^+M5^ un gain en 5 demi-coups. Le graphique vient de ces notes.",
    replay: label("Faire défiler la partie", "Elle se joue toute seule, à la vitesse de votre choix.")
        .short("Défiler"),
    pause: label("Pause", "Arrête la partie où elle en est."),
    go_on: label("Continuer", "Met fin à la pause.").short("Suite"),
    again: label("Encore une fois", "Fait défiler la partie depuis le début.").short("Encore"),
    step: label("Un coup", "Montre le coup suivant, puis fait une pause.").short("►"),
    faster: label("Plus vite", "Jusqu'à 1000 fois.").short("Vite"),
    slower: label("Moins vite", "Jusqu'à x1.").short("Lent"),
};

#[cfg(feature = "desktop")]
pub const STUDY: StudyTexts = StudyTexts {
    title: "Classement - parties jouées : {} sur {}",
    game: "Partie {}/{}",
    over: "L'étude est finie.",
    closes: "Cette fenêtre se ferme dans un instant.",
    columns: ["gagnées", "nulles", "perdues", "points", "score"],
    next_game: label("Partie suivante", "Celle-ci se termine sans être montrée.").short("Passer"),
    standings: [
        label("Montrer le classement", "Il remplace le plateau, et les parties continuent.").short("Tableau"),
        label("Montrer le plateau", "A la place du classement.").short("Plateau"),
    ],
    close: label("Fermer la fenêtre", "Les parties qui restent se jouent sans être montrées.")
        .short("Fermer"),
};
