//! The names that records and players give to the layouts.

use crate::record::dialect::LayoutAlias;
use crate::record::words::is_one_of;
use crate::rules::{GameKind, NamedStart};

/// In English and French, without the small words: "le mur" is `mur`, and "face à face" is `face face`.
pub const ALIASES: &[LayoutAlias] = &[
    plain("standard", Some("standard")),
    plain("classic", Some("standard")),
    plain("classique", Some("standard")),
    distinctive("belgian daisy", Some("belgian-daisy")),
    distinctive("belgiandaisy", Some("belgian-daisy")),
    distinctive("marguerite belge", Some("belgian-daisy")),
    plain("belgian", Some("belgian-daisy")),
    distinctive("german daisy", Some("german-daisy")),
    distinctive("germandaisy", Some("german-daisy")),
    distinctive("marguerite allemande", Some("german-daisy")),
    distinctive("dutch daisy", Some("dutch-daisy")),
    distinctive("dutchdaisy", Some("dutch-daisy")),
    distinctive("marguerite hollandaise", Some("dutch-daisy")),
    distinctive("marguerite neerlandaise", Some("dutch-daisy")),
    distinctive("swiss daisy", Some("swiss-daisy")),
    distinctive("swissdaisy", Some("swiss-daisy")),
    distinctive("marguerite suisse", Some("swiss-daisy")),
    plain("face to face", Some("face-to-face")),
    plain("face face", Some("face-to-face")),
    plain("face 2 face", Some("face-to-face")),
    distinctive("alien attack", Some("alien-attack")),
    distinctive("attaque alien", Some("alien-attack")),
    distinctive("attaque extraterrestre", Some("alien-attack")),
    plain("alien", Some("alien-attack")),
    plain("wall", Some("the-wall")),
    plain("mur", Some("the-wall")),
    plain("snakes", Some("snakes")),
    plain("serpents", Some("snakes")),
    plain("domination", Some("domination")),
    distinctive("fujiyama", Some("fujiyama")),
    distinctive("fuji yama", Some("fujiyama")),
    plain("star", Some("star")),
    plain("etoile", Some("star")),
    plain("accelium", Some("accelium")),
    plain("alliances", Some("wedding-rings")),
    distinctive("atomouche", Some("atomouche")),
    distinctive("centrifugeuse", Some("centrifuge")),
    plain("clearing", Some("the-clearing")),
    plain("corners", Some("corners")),
    plain("duel", Some("duel")),
    plain("snakes variant", Some("snakes-variant")),
    plain("snakes variante", Some("snakes-variant")),
    distinctive("grand abalone", None),
];

const fn distinctive(spoken: &'static str, ours: Option<&'static str>) -> LayoutAlias {
    LayoutAlias { spoken, ours, is_distinctive: true }
}

const fn plain(spoken: &'static str, ours: Option<&'static str>) -> LayoutAlias {
    LayoutAlias { spoken, ours, is_distinctive: false }
}

/// There are more daisies than we have. Daisy and Marguerite are first names too.
pub fn is_a_daisy(words: &[&str]) -> bool {
    match words {
        [first, "daisy"] => !is_one_of(first, &["hi", "hello", "dear", "thanks", "vs", "against"]),
        ["marguerite", adjective] => adjective.ends_with('e'),
        _ => false,
    }
}

/// APGN's name for the position written `text`.
pub fn apgn_name(text: &str) -> Option<&'static str> {
    NamedStart::of(GameKind::Abalone).find(|layout| layout.text == text)?.variant()
}
