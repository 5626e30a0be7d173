//! A game in progress, and its end.

use crate::app::text::shape::*;

pub const PLAY: PlayTexts = PlayTexts {
    sides: ["Noir", "Blanc"],
    thinking: "L'ordinateur réfléchit...",
    must_pass: "Aucun anneau ne peut bouger : le tour passe.",
    last_move: "Coup {} - {} : {}",
    hint: "Conseil : {}, en vert sur le plateau.",
    seeking_hint: "Je cherche un conseil...",
    undone: "Coup annulé. + le rejoue.",
    nothing_to_undo: "Il n'y a aucun coup à annuler.",
    nothing_to_redo: "Il n'y a aucun coup à rejouer.",
    leave: "Quitter la partie ?",
    kept_in_autosave: "Vous la retrouverez au menu 5.",
    kept_in_memory: "Non sauvegardée : au menu 5 jusqu'à la sortie.",
    nothing_played: "Vous n'avez joué aucun nouveau coup.",
    resign: "Abandonner ?",
    resign_remark: "Votre adversaire gagnera la partie.",
    your_move: "Votre coup ►",
    paused: "La partie est arrêtée pendant que vous la regardez.",
    go_on: "La reprendre",
    clocks_wait: "Les pendules partent au prochain coup.",
    new_from_here: "Nouvelle partie d'ici, non classée : {}",
    nothing_to_play: "La partie est finie dans cette position. Reculez d'un coup pour la jouer.",
    draw: "Partie nulle ?",
    draw_remark: "{}, acceptez-vous ?",
    weighing_draw: "L'ordinateur étudie votre offre...",
    draw_declined: "L'ordinateur refuse la nulle.",
};

pub const ENDING: EndingTexts = EndingTexts {
    title: "Fin de la partie",
    victory: "VICTOIRE",
    defeat: "PERDU",
    draw: "NULLE",
    the_end: "FIN",
    declared: "C'est le résultat que donne le fichier.",
    wins: "{} gagne",
    drawn: "Partie nulle",
    resigned: "{} abandonne.",
    too_long: "La limite de coups est atteinte.",
    figures: "Score : {} à {}   Coups joués : {}",
    out_of_time: "{} n'a plus de temps.",
    agreed: "Les deux joueurs sont d'accord.",
    repeated: "La position revient pour la troisième fois.",
    forfeited: "{} perd par forfait.",
};
