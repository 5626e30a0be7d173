//! The menu, and the labels of keys.

use crate::app::text::shape::*;

pub const KEYS: KeyTexts = KeyTexts {
    title: "Touches",
    enter: "Entrée",
    confirm: "Valider",
    back: "Retour",
    cancel: "Annuler",
    hint: "Conseil",
    save: "Sauver",
    options: "Options",
    menu: "Menu",
    previous: "Précédent",
    before: "Préc.",
    next: "Suivant",
    choose: "Choisir",
    change: "Changer",
    yes: "oui",
    no: "non",
    undo: "Annuler",
    erase: "Effacer",
    letters: "Lettres",
};

pub const MENU: MenuTexts = MenuTexts {
    play: "Jouer une partie",
    level: "Niveau de jeu",
    white: "Joueur blanc",
    black: "Joueur noir",
    load: "Charger une partie",
    waiting: "une en cours",
    quit: "Quitter",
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
    looks: ["Rondes", "Blocs"],
};
