//! Why a record is refused, and what was skipped or assumed in one that is not.

use crate::app::text::shape::*;

pub const RECORDS: RecordTexts = RecordTexts {
    in_game: "partie {}, {}",
    on_line: "ligne {}, {}",
    ambiguous: "Cette forme courte convient à plusieurs coups.",
    out_of_turn: "C'est le tour de l'autre camp.",
    loose_move: "{} est peut-être un coup de la partie, mais hors de sa liste.",
    moves_after_result: "les coups continuent après le résultat.",
    not_understood: "ce texte n'est pas compris : {}",
    bad_tag: "la balise {} est refusée.",
    unknown_layout: "\"{}\" nomme peut-être la disposition, et n'est pas compris.",
    out_of_order: "les coups ne sont pas dans l'ordre de leurs numéros.",
    two_starts: "deux positions de départ sont données.",
    other_game: "c'est une partie de {}.",
    broken_off: "le texte s'arrête au milieu d'une balise ou d'un commentaire.",
    foreign_format: "ce format n'est pas lu ; docs/records.md donne ceux qui le sont.",
    try_layout: "La partie est valide sous le titre {}.",
    try_win: "La partie est valide avec une balise Win de {}.",
    skipped: "Ligne {} : \"{}\" est ignoré.",
    skipped_more: "Dès la ligne {} : {} autres textes ignorés.",
    taken_as_comment: "Ligne {} : \"{}\" reste un commentaire.",
    layout: "Ligne {} : la disposition est {}.",
    usual_layout: "Ligne {} : sans nom, la disposition est standard.",
    swapped: "Ligne {} : les joueurs changent de couleur.",
    notation: "Ligne {} : lu en notation {}.",
    win: "Ligne {} : le jeu continue, la partie va donc à {}.",
    also_legal: "Ligne {} : les coups sont aussi valides pour {}.",
    next_game: "Ligne {} : une autre partie commence.",
    misnumbered: "Ligne {} : le numéro {} ne suit pas.",
    more_remarks: "{} (+{})",
};
