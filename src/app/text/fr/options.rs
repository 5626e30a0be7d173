//! The options.

use crate::app::text::shape::*;

pub const OPTIONS: OptionTexts = OptionTexts {
    turbo: ["Turbo", "L'ordinateur joue le même coup, sans vous faire attendre."],
    move_now: ["Jouer maintenant", "L'ordinateur joue ce coup-ci tout de suite."],
    resign: ["Abandonner", "Laisse la victoire à l'adversaire."],
    review: ["Revoir la partie", "Coup par coup, avec l'avis du moteur."],
    undo: ["Reprendre le dernier coup", "Rouvre la partie avant votre dernier coup."],
    export: ["Exporter en texte", "Écrit la partie dans un fichier que d'autres programmes lisent."],
    puzzles: ["Problèmes", "Des fins de partie à gagner en 1, 2 ou 3 coups."],
    screenshot: ["Capture d'écran", "Écrit une image PNG dans le dossier des sauvegardes."],
    lessons: "Les règles, montrées sur le plateau.",
    help: "Toutes les touches, sur une page.",
    cpu: ["Processeur", "Change le temps de réflexion, jamais le coup joué."],
    level: ["Niveau", "facile, normal, dur : comme en 1994. expert, maître, max : le moteur moderne."],
    layout: ["Disposition", "La position de départ de la prochaine partie."],
    language: ["Langue", "Français / English"],
    sound: ["Son", "Le haut-parleur du PC."],
    crt: ["Écran cathodique", "Les lignes de balayage d'un moniteur d'époque."],
};
