//! Which game a record is of, where it starts, at what score it is won and how its moves are written.

use super::dialect::{Dialect, MoveNotation};
use super::error::{PlacedFault, RecordFault, excerpt};
use super::games::{DIALECTS, dialect};
use super::position::game_of;
use super::remark::RemarkKind;
use super::tags::known_name;
use super::titles::{NamedLayout, layout_named, layouts_set_apart, position_in};
use super::transcript::{Transcript, WrittenTag};
use super::words::{fold, line_ends};
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart};

/// Where a game starts if its record does not say, as a plain list of moves does not.
#[derive(Clone, Debug, Default)]
pub struct DefaultStart {
    /// Without it, the game is told from the position or from the moves.
    pub game: Option<GameKind>,
    pub position: Option<String>,
    pub win: Option<u8>,
}

/// A layout that is named at the head of a file, for all its games that name none.
#[derive(Clone, Copy, Debug)]
pub struct FileLayout {
    pub start: NamedStart,
    pub line: usize,
}

impl FileLayout {
    pub fn of(first: &Transcript, text: &str) -> Option<FileLayout> {
        let titled = first.layouts.first().filter(|titled| titled.heads_the_file && !first.has_header)?;
        Some(FileLayout { start: *titled.layout.as_ref().ok()?, line: 1 + line_ends(&text[..titled.at]) })
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    /// Without it, the game's usual opening position.
    pub start: Option<Start>,
    /// Without it, the usual score, or the highest if play goes on past that.
    pub win: Option<u8>,
    /// In the order in which they are tried.
    pub notations: Vec<&'static MoveNotation>,
}

#[derive(Clone, Debug)]
pub struct Start {
    /// Nowhere, if the record does not give it.
    pub at: Option<usize>,
    pub position: String,
    /// The layout's name, if it was taken from a title.
    pub titled: Option<&'static str>,
}

impl Start {
    fn given(at: usize, position: &str) -> Start {
        Start { at: Some(at), position: position.to_owned(), titled: None }
    }

    fn of_title(at: Option<usize>, layout: NamedStart) -> Start {
        Start { at, position: layout.text.to_owned(), titled: Some(layout.name) }
    }

    pub fn remark(&self) -> Option<RemarkKind> {
        self.titled.map(RemarkKind::Layout)
    }
}

/// The game that the tags, the start or the options tell, in that order.
pub fn stated_game(written: &Transcript, default: &DefaultStart) -> Result<Option<GameKind>, PlacedFault> {
    if written.game.is_some() {
        return Ok(written.game);
    }
    if let Some(tag) = written.tag("Game").filter(|tag| !tag.value.starts_with(|c: char| c.is_ascii_digit()))
    {
        let other = || RecordFault::OtherGame(excerpt(&tag.value)).at(tag.at);
        return GameKind::named(&tag.value).map(Some).ok_or_else(other);
    }
    let by_notation = || {
        let asked = written.value("Notation")?;
        DIALECTS.iter().find(|each| !notations_asked(asked, **each).is_empty()).map(|each| each.game())
    };
    let by_position = || {
        let tagged = written.value("Position").or(written.value("FEN"));
        tagged.or(written.position.as_ref().map(|(_, text)| text.as_str())).map(game_of)
    };
    // Any game may call its usual start standard.
    let by_layout = || {
        let tagged = DIALECTS.iter().find_map(|each| layout_named(written.value("Variant")?, *each)?.ok());
        let layout =
            tagged.or(written.layouts.iter().find_map(|titled| titled.layout.as_ref().ok().copied()))?;
        (NamedStart::of(layout.game).next() != Some(layout)).then_some(layout.game)
    };
    let option = default.game.filter(|_| !written.has_header);
    Ok(by_notation().or_else(by_position).or(option).or_else(by_layout))
}

/// The game that the first move suggests, or else the options.
pub fn likeliest_game(written: &Transcript, default: &DefaultStart) -> GameKind {
    let opener =
        written.first_move().and_then(|(_, word)| DIALECTS.iter().find(|each| each.opens_with(word)));
    let by_move = opener.map(|each| each.game());
    let by_position = default.position.as_deref().map(game_of);
    let by_variant = DIALECTS.iter().find_map(|each| layout_named(written.value("Variant")?, *each)?.ok());
    let by_variant = by_variant.map(|layout| layout.game);
    let untagged_position = by_position.filter(|_| !written.has_header);
    untagged_position.or(by_move).or(by_variant).or(default.game).or(by_position).unwrap_or_default()
}

impl Setup {
    pub fn new(
        game: GameKind,
        written: &Transcript,
        default: &DefaultStart,
        file_layout: Option<FileLayout>,
    ) -> Result<Setup, PlacedFault> {
        let dialect = dialect(game);
        let default = Some(default).filter(|default| default.game.is_none_or(|wanted| wanted == game));
        let option = default.and_then(|default| default.position.clone());
        let variant = written.tag("Variant");
        let layout_tag = variant.filter(|_| !dialect.layout_aliases().is_empty());
        let inherited = file_layout.filter(|layout| layout.start.game == game && !written.has_header);
        let start = match stated_start(written, layout_tag, dialect)? {
            Some(start) => Some(start),
            None if written.has_whole_moves => {
                option.map(|position| Start { at: None, position, titled: None })
            }
            None => (hinted_start(written, dialect, option.is_some())?)
                .or(inherited.map(|layout| Start::of_title(None, layout.start)))
                .or(option.map(|position| Start { at: None, position, titled: None })),
        };
        let is_modern = written.has_header || start.as_ref().is_some_and(|start| start.titled.is_some());
        let win = tagged_win(written)?
            .or(variant.and_then(|tag| dialect.variant_win(&tag.value)))
            .or(layout_tag.and(dialect.modern_win()))
            .or(default.and_then(|default| default.win))
            .or(written.usual_win)
            .or(dialect.modern_win().filter(|_| is_modern));
        Ok(Setup { start, win, notations: notations(written, dialect)? })
    }
}

/// A position overrides a variant.
fn stated_start(
    written: &Transcript,
    variant: Option<&WrittenTag>,
    dialect: &dyn Dialect,
) -> Result<Option<Start>, PlacedFault> {
    if let Some(tag) = written.tag("Position").or(written.tag("FEN")) {
        let named = layout_named(&tag.value, dialect).and_then(Result::ok);
        return Ok(Some(Start::given(tag.at, named.map_or(&*tag.value, |layout| layout.text))));
    }
    if let Some((at, text)) = &written.position {
        return Ok(Some(Start::given(*at, text)));
    }
    let Some(tag) = variant else { return Ok(None) };
    match layout_named(&tag.value, dialect) {
        Some(Ok(layout)) => Ok(Some(Start::given(tag.at, layout.text))),
        _ => Err(RecordFault::Variant(excerpt(&tag.value)).at(tag.at)),
    }
}

/// The start that a title names, or a tag that we do not know, which may be a misspelt one.
fn hinted_start(
    written: &Transcript,
    dialect: &dyn Dialect,
    has_option: bool,
) -> Result<Option<Start>, PlacedFault> {
    let is_of_the_end =
        |name: &str| ["fin", "end", "last", "current"].iter().any(|word| fold(name).contains(word));
    let mut layouts: Vec<(usize, NamedLayout)> =
        written.layouts.iter().map(|titled| (titled.at, titled.layout.clone())).collect();
    for tag in written.tags.iter().filter(|tag| known_name(&tag.name).is_none() && !is_of_the_end(&tag.name))
    {
        if let Some((at, found)) = position_in(&tag.value, DIALECTS) {
            return Ok(Some(Start::given(tag.at, &tag.value[at..at + found.length])));
        }
        layouts.extend(layouts_set_apart(&tag.value, dialect).into_iter().map(|layout| (tag.at, layout)));
    }
    let names = || layouts.iter().map(|(_, layout)| layout.as_ref().ok().map(|layout| layout.name));
    // The option settles what the text leaves in doubt.
    if has_option && names().zip(names().skip(1)).any(|(one, other)| one != other) {
        return Ok(None);
    }
    let mut start: Option<Start> = None;
    for (at, layout) in layouts.into_iter().filter(|_| !dialect.layout_aliases().is_empty()) {
        match layout {
            Ok(layout) if start.as_ref().is_some_and(|first| first.titled != Some(layout.name)) => {
                return Err(RecordFault::TwoStarts.at(at));
            }
            Ok(layout) => _ = start.get_or_insert(Start::of_title(Some(at), layout)),
            Err(_) if has_option => {}
            Err(name) => return Err(RecordFault::UnknownLayout(name).at(at)),
        }
    }
    Ok(start)
}

fn bad_value(name: &'static str, tag: &WrittenTag) -> PlacedFault {
    RecordFault::TagValue { name, value: excerpt(&tag.value) }.at(tag.at)
}

fn tagged_win(written: &Transcript) -> Result<Option<u8>, PlacedFault> {
    written.tag("Win").map(|tag| tag.value.parse().map_err(|_| bad_value("Win", tag))).transpose()
}

fn notations_asked(value: &str, dialect: &dyn Dialect) -> Vec<&'static MoveNotation> {
    let asked = value.replace(|c: char| !c.is_alphabetic(), "").to_ascii_lowercase();
    dialect.notations().iter().filter(|notation| notation.asked_as == Some(&asked)).collect()
}

fn notations(written: &Transcript, dialect: &dyn Dialect) -> Result<Vec<&'static MoveNotation>, PlacedFault> {
    let has_a_choice = dialect.notations().len() > 1;
    match written.tag("Notation").filter(|_| has_a_choice) {
        Some(tag) => Some(notations_asked(&tag.value, dialect))
            .filter(|asked| !asked.is_empty())
            .ok_or_else(|| bad_value("Notation", tag)),
        None => Ok(dialect.notations().iter().filter(|notation| notation.is_guessed).collect()),
    }
}
