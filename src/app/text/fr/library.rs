//! Menu 5, and what is said of files.

use crate::app::text::shape::*;

pub const LOAD: LoadTexts = LoadTexts {
    none: "Aucune partie ici. Chaque partie que vous jouerez y sera gardée.",
    folder: "Dossier : {}",
    autosave: "Sauvegarde auto.",
    in_memory: "En mémoire seule",
    unreadable: "illisible",
    in_progress: "en cours",
    drawn: "partie nulle",
    date_format: "D/M/Y",
    parent: "dossier parent",
    subfolder: "dossier",
    delete_question: "Supprimer ?",
    deleted: "C'est supprimé. Les options permettent de le rétablir.",
    restored: "C'est rétabli au menu 5, sous le nom {}.",
    empty_trash: "Il n'y a aucune partie supprimée.",
    erase_question: "Effacer pour de bon ?",
    erased: "C'est effacé pour de bon.",
    changed: "Ce fichier a changé entre-temps : rien n'a été fait. La liste est maintenant à jour.",
    clipboard: "Presse-papiers",
    refused: "{} : {}",
};

pub const FILES: FileTexts = FileTexts {
    saved: "Partie sauvegardée : {}",
    screenshot_saved: "Capture d'écran écrite : {}",
    set_aside: "Votre partie précédente reste au menu 5 : {}",
    replaced: "Cette position est une nouvelle partie. La précédente reste au menu 5.",
    split: "Il existe une autre version de cette partie. Les deux sont gardées, au menu 5.",
    not_written: "Sauvegarde impossible : {}.",
    not_autosaved: "Sauvegarde automatique impossible : {}. La partie continue.",
    settings_not_kept: "Les réglages ne seront pas conservés : {}.",
    unsaved_record: "Cette partie n'a pas pu être sauvegardée. Copiez-la dans un fichier, que --load ouvrira :",
    bad_setting: "settings.ini : la ligne {} est ignorée ({}).",
    more_bad_settings: "Autres lignes ignorées : {}.",
    settings_unread: "settings.ini est illisible ({}) : les réglages par défaut le remplacent.",
    game_copied: "La partie est copiée dans le presse-papiers.",
    position_copied: "La position est copiée dans le presse-papiers.",
    paste_too_long: "Le texte collé est trop long. Ouvrez-le comme fichier.",
    nothing_pasted: "Le presse-papiers est vide ou hors d'atteinte. Dans un terminal, collez par son propre raccourci.",
};
