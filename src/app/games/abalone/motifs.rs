//! Abalone's motifs in words.

use crate::app::text::{AbaloneMotifTexts, fill};
use crate::engine::reason::Motifs;
use crate::prelude::*;
use crate::rules::Abalone;

pub type Motif = <Abalone as Motifs>::Motif;

pub fn text(motif: Motif, texts: &AbaloneMotifTexts) -> String {
    match motif {
        Motif::Ejects(cell) => fill(texts.ejects, &[&cell]),
        Motif::Dooms(cell) => fill(texts.dooms, &[&cell]),
        Motif::Saves(cell) => fill(texts.saves, &[&cell]),
        Motif::Sidesteps(cell) => fill(texts.sidesteps, &[&cell]),
        Motif::Threatens(cell) => fill(texts.threatens, &[&cell]),
        Motif::Pushes(own, theirs) => fill(texts.pushes, &[&own, &theirs]),
        Motif::Blocks(cell) => fill(texts.blocks, &[&cell]),
        Motif::Encircles(cell) => fill(texts.encircles, &[&cell]),
        Motif::Centres(1) => texts.centres_one.to_owned(),
        Motif::Centres(count) => fill(texts.centres_in_line, &[&count]),
        Motif::CentresAbreast(count) => fill(texts.centres_abreast, &[&count]),
        Motif::Gathers => texts.gathers.to_owned(),
        Motif::Strays => texts.strays.to_owned(),
        Motif::Scatters => texts.scatters.to_owned(),
    }
}
