//! The page of keys.

use crate::app::text::shape::*;

pub const HELP: HelpTexts = HelpTexts {
    title: "Aide",
    table: [
        ["", "Pavé numérique", "Reste du clavier"],
        ["Directions d'Abalone", "7 9 4 6 1 3", "E R S F X C, ou les chiffres"],
        ["Directions de YINSH", "7 8 9 1 2 3", "Orig ↑ PgPréc Fin ↓ PgSuiv"],
        ["Tout droit, en zigzag", "8 2, ou 4 6", "les flèches"],
        ["Valider", "Entrée, 5", "Entrée, Espace"],
        ["Revenir, quitter la partie", "0", "Esc"],
        ["Conseil ; au menu, leçons", "/", "F1"],
        ["Sauvegarder", "*", "F2"],
        ["Annuler un coup, le rejouer", "- +", "F3 F4"],
        ["Faire jouer l'ordinateur", "+", "F4"],
        ["Options, abandon, problèmes", ".", "F10"],
        ["Turbo", ". puis Entrée", "F8"],
        ["Aide, revoir, capture d'écran", "dans Options", "F5 F6 F12"],
        ["Retourner, pièces, plein écran", "dans Options", "F7 F9 F11"],
        ["Coups, taper, analyser, coller", "dans Options", "Tab : A Ctrl-V"],
        ["Tuteur de YINSH", "dans Options", "@"],
        ["L'autre jeu, au menu", "+", "Tab"],
    ],
    remarks: "^Souris^ : cliquez sur une pièce puis sur sa destination, ou faites-la glisser. Un groupe se désigne par sa première et sa dernière bille. Le bouton droit revient en arrière, et les touches affichées sont cliquables.",
};
