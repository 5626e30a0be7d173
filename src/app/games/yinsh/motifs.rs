//! YINSH's motifs in words.

use crate::app::text::{YinshMotifTexts, fill};
use crate::engine::reason::Motifs;
use crate::prelude::*;
use crate::rules::Yinsh;

pub type Motif = <Yinsh as Motifs>::Motif;

pub fn text(motif: Motif, texts: &YinshMotifTexts) -> String {
    let counted =
        |[one, several]: [&str; 2], count: u8| fill(if count == 1 { one } else { several }, &[&count]);
    match motif {
        Motif::MakesRow => texts.makes_row.to_owned(),
        Motif::Takes(ring) => fill(texts.takes, &[&ring]),
        Motif::BlocksRow => texts.blocks_row.to_owned(),
        Motif::ThreatensRow => texts.threatens_row.to_owned(),
        Motif::LinesUp(length) => fill(texts.lines_up, &[&length]),
        Motif::BreaksRun(length) => fill(texts.breaks_run, &[&length]),
        Motif::Flips(count) => counted(texts.flips, count),
        Motif::Frees => texts.frees.to_owned(),
        Motif::Hems => texts.hems.to_owned(),
        Motif::Reaches(count) => fill(texts.reaches, &[&count]),
        Motif::Passes => texts.passes.to_owned(),
        Motif::FlipsOwn(count) => counted(texts.flips_own, count),
        Motif::Cramps => texts.cramps.to_owned(),
    }
}
