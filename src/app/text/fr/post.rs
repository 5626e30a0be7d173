//! A game by post.

use crate::app::text::shape::*;

const ACTIONS: PostLabels = PostLabels {
    start: label(
        "Jouer par correspondance",
        "Après chaque coup, vous envoyez une ligne de texte par message.",
    ),
    paste_line: label(
        "Coller la ligne d'un ami",
        "Commence ou poursuit la partie par correspondance qu'il vous envoie.",
    ),
    open_line: label(
        "Ouvrir la ligne d'un ami",
        "Commence ou poursuit la partie par correspondance de son fichier.",
    ),
    send: label("Envoyer la partie", "Vous donne la partie en une ligne de texte, pour votre ami.")
        .short("Envoyer"),
    go_by_post: label(
        "Continuer par courrier",
        "Vous gardez le camp qui vient de jouer, et envoyez la partie à un ami.",
    ),
    paste_answer: label("Coller la réponse", "Prend la ligne de votre ami dans le presse-papiers.")
        .short("Coller"),
    open_answer: label("Ouvrir la réponse", "Prend la ligne de votre ami dans un fichier.").short("Ouvrir"),
    correct: label(
        "Corriger votre coup",
        "L'annule, tant que la partie n'est ni envoyée, ni sauvée, ni quittée.",
    )
    .short("Corriger"),
};

pub const POST: PostTexts = PostTexts {
    actions: ACTIONS,
    copied: "La partie est copiée. Collez-la dans un message à votre ami.",
    shown: "La partie est copiée, si ce terminal le permet. Sinon sélectionnez-la ci-dessous, en tenant Maj. Collez-la dans un message à votre ami.",
    written: "La partie est dans le fichier {}, dans le dossier des données. Envoyez-le à votre ami.",
    declined: "Votre prochain coup dira à votre ami que vous refusez.",
    new_game: "Nouvelle partie par correspondance. Votre camp : {}.",
    has_moved: "{} a joué {}.",
    your_turn: "C'est à vous.",
    offer_waits: "Votre offre de nulle part avec votre prochain envoi.",
    send_the_end: "Envoyez la partie, pour que votre ami en voie la fin.",
    awaited: "En attente de la réponse de votre ami.",
    leave_remark: "Pensez à l'envoyer. Vous la retrouverez au menu 5.",
    send_now: [
        "Envoyez maintenant la partie à votre ami. Puis collez ici sa réponse.",
        "Envoyez maintenant la partie à votre ami. Puis ouvrez le fichier reçu.",
    ],
    own_line: "C'est votre propre ligne : c'est à votre ami de l'ouvrir.",
    same_line: "Cette ligne est déjà reçue, ou sans coup nouveau.",
    older_line: "C'est une ancienne ligne : la partie a continué depuis.",
    late_line: "Cette ligne arrive trop tard : la partie est finie.",
    unchanged: "Rien n'a changé.",
    delivered: "Lignes par correspondance : {} de plus, {} déjà là",
    mismatches: [
        "Cette ligne a d'autres conditions que votre partie.",
        "Cette ligne réécrit le passé : son coup {} n'est pas celui qui a été joué.",
        "Cette ligne joue pour le mauvais camp : son coup {} vous revient.",
        "Cette ligne continue après la fin de la partie, avec son coup {}.",
        "Cette ligne annonce une fausse fin, que vous n'avez pas acceptée.",
    ],
    faults: [
        "la ligne de la partie est tronquée. Demandez-la en entier.",
        "la ligne de la partie est tronquée ou modifiée. Redemandez-la.",
        "la ligne de la partie vient d'une version plus récente du programme.",
        "la partie est trop longue pour ce programme.",
        "l'une des lignes est tronquée ou modifiée, peut-être la plus récente. Ne prenez que la plus récente.",
    ],
    waits: ["A vous de jouer", "A votre ami", "Direct, en pause", "Correspondance", "A envoyer"],
};
