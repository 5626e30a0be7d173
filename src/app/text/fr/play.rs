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
    declared: "Résultat déclaré : {}. Vous pouvez jouer la suite.",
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
