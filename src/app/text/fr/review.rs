//! The review.

use crate::app::text::shape::*;

pub const REVIEW: ReviewTexts = ReviewTexts {
    small_graph: "Chances {}",
    large_graph: "Chances de gain de {}, coup par coup",
    moves: "Coups",
    end: "fin",
    not_judged: "Le moteur étudie ce coup...",
    counts: "Gaffes : {}   Erreurs : {}   Imprécisions : {}",
    last_position: "Dernière position. ^4^ remonte la partie.",
    worst_first: "^3^ les montre, la pire en premier. ^Entrée^ vous les fait rejouer.",
    no_mistake: "Le moteur n'a relevé aucune erreur de votre part.",
    no_mistake_yet: "Aucune erreur jusqu'ici : l'analyse continue.",
    summary: "Bilan",
    analysing: "Analyse : {}/{}",
    analysed: "Coups analysés : {}/{}",
    mistake: "Erreur {} sur {}",
    retrying: "Nouvel essai : erreur {} sur {}",
    help: "^?!^, ^?^ et ^??^ signalent une perte de 5, 10 et 20 points de chances de gain. Un point donné ou manqué est signalé où qu'en soit la partie.",
    find_better: "Dans la partie, {} a été joué. Trouvez mieux.",
    well_done: "Bravo !",
    will_do: "Cela suffit.",
    found: "{}, contre {} dans la partie. ^Entrée^ continue.",
    kept_as_puzzles: "Elles deviennent des problèmes, à refaire dans ^Mes progrès^.",
    columns: ["gaffes", "erreurs", "imprécisions", "précision"],
};
