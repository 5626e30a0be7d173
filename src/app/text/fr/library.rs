//! Menu 5, and what is said of files.

use crate::app::text::shape::*;

pub const LOAD: LoadTexts = LoadTexts {
    none: "Aucune partie ici. En cours de jeu, F2 ou * en sauvegarde une.",
    folder: "Dossier : {}",
    page: "Page",
    open: "Charger",
    autosave: "Sauvegarde automatique",
    in_memory: "En mémoire seulement",
    games: "{} parties",
    unreadable: "illisible",
    in_progress: "en cours",
    drawn: "partie nulle",
    date_format: "%d/%m/%Y %H:%M",
    columns: ["Nom", "Jeu", "Date", "Coups", "Score", "État"],
};

pub const FILES: FileTexts = FileTexts {
    saved: "Partie sauvegardée : {}",
    screenshot_saved: "Capture d'écran écrite : {}",
    set_aside: "Votre partie précédente reste au menu 5 : {}",
    not_written: "Sauvegarde impossible : {}.",
    not_autosaved: "Sauvegarde automatique impossible : {}. La partie continue.",
    settings_damaged: "Le fichier settings.ini est illisible : les réglages par défaut le remplacent.",
    settings_not_kept: "Les réglages ne seront pas conservés : {}.",
    unsaved_record: "Cette partie n'a pas pu être sauvegardée. Copiez-la dans un fichier, que --load ouvrira :",
};
