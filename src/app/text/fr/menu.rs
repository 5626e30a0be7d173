//! The menu, the names of keys, and the help.

use crate::app::text::shape::*;

pub const KEYS: KeyTexts = KeyTexts {
    title: "Touches",
    star_for_colon: "* tape deux-points",
    letters: "Lettres",
    enter: "Entrée",
    space: "Espace",
    backspace: "Retour arrière",
    grey: ["Inser", "Fin", "↓", "PgSuiv", "←", "", "→", "Origine", "↑", "PgPréc"],
};

pub const HELP: HelpTexts = HelpTexts {
    title: "Aide",
    in_options: "par Options",
    pointing: "^Souris ou doigt^ : toute touche affichée se clique, de même que les lignes d'une liste. Le clic droit revient en arrière.",
};

pub const MENU: MenuTexts = MenuTexts {
    title: "Menu",
    waiting: "une en cours",
    choose: "Choisissez avec les touches 1 à 7.",
    num_lock: "Le menu attend un chiffre : allumez le voyant NumLock.",
    too_small: "Terminal trop petit : {}x{}, il faut 80x25. Agrandissez-le, ou quittez par Ctrl-C.",
    host_cpu: "ce PC",
    players: ["humain", "ordinateur"],
    levels: ["facile", "normal", "dur", "expert", "maître", "max"],
    farewell: [
        "Copyright (C)1994 Patrice ENGEL et Nicolas UNTZ, groupe IUPdesign",
        "Ce programme est en shareware et peut être copié librement.",
        "Le jeu original d'Abalone est copyright (C)1990 Abalone S.A.",
        "ABALONE 94 est une reconstitution indépendante. Merci d'avoir joué !",
    ],
};
