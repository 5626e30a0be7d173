//! Which game a record is of, where it starts, at what score it is won and how its moves are written.

use alloc::borrow::Cow;
use core::cell::RefCell;

use super::dialect::{Dialect, MoveNotation};
use super::error::{PlacedFault, RecordFault, excerpt};
use super::games::{DIALECTS, dialect};
use super::layouts::LayoutNames;
use super::position::{game_of, parse_position};
use super::remark::RemarkKind;
use super::transcript::{Transcript, WrittenTag};
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, NamedStart, PositionError};

const KNOWN_STARTS: usize = 8;

/// Where a game starts if its record does not say, as a plain list of moves does not.
#[derive(Clone, Debug, Default)]
pub struct DefaultStart {
    /// Without it, the game is told from the position or from the moves.
    pub game: Option<GameKind>,
    pub position: Option<String>,
    pub win: Option<u8>,
}

/// What holds for all the games of a file.
#[derive(Debug)]
pub struct FileSetup {
    pub default: DefaultStart,
    pub names: LayoutNames,
    /// A layout that is named at the head of the file, for the games that name none, and its line.
    pub layout: Option<(NamedStart, usize)>,
    /// The latest positions that games have started from, with their texts.
    known_starts: RefCell<Vec<(String, AnyPosition)>>,
}

impl FileSetup {
    pub fn new(default: DefaultStart) -> FileSetup {
        FileSetup {
            default,
            names: LayoutNames::of_all_games(),
            layout: None,
            known_starts: RefCell::default(),
        }
    }

    /// Most games of a file start alike, and reading a position costs more than a short game does.
    pub fn position(&self, game: GameKind, text: &str, win: u8) -> Result<AnyPosition, PositionError> {
        let mut known = self.known_starts.borrow_mut();
        for (known_text, position) in known.iter() {
            if position.game() == game && position.win() == win && known_text == text {
                return Ok(*position);
            }
        }
        let position = parse_position(game, text, win)?;
        known.truncate(KNOWN_STARTS - 1);
        known.insert(0, (text.to_owned(), position));
        Ok(position)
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
    pub position: Cow<'static, str>,
    /// The layout's name, if it was taken from a title.
    pub titled: Option<&'static str>,
}

impl Start {
    fn given(at: usize, position: Cow<'static, str>) -> Start {
        Start { at: Some(at), position, titled: None }
    }

    fn of_title(at: Option<usize>, layout: NamedStart) -> Start {
        Start { at, position: layout.text.into(), titled: Some(layout.name) }
    }

    pub fn remark(&self) -> Option<RemarkKind> {
        self.titled.map(RemarkKind::Layout)
    }
}

/// The game that the tags, the start or the options tell, in that order.
pub fn stated_game(written: &Transcript, file: &FileSetup) -> Result<Option<GameKind>, PlacedFault> {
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
        DIALECTS.iter().find(|each| notations_asked(asked, **each).next().is_some()).map(|each| each.game())
    };
    let by_position = || {
        let tagged = written.value("Position").or(written.value("FEN"));
        tagged.or(written.position.as_ref().map(|(_, text)| text.as_str())).map(game_of)
    };
    // Any game may call its usual start standard.
    let by_layout = || {
        let titled = || Some(written.layout.as_ref()?.as_ref().ok()?.layout);
        let layout = tagged_layout(written, file).or_else(titled)?;
        (layout.text != layout.game.start()).then_some(layout.game)
    };
    let option = file.default.game.filter(|_| !written.has_header);
    Ok(by_notation().or_else(by_position).or(option).or_else(by_layout))
}

/// The game that the first move suggests, or else the options.
pub fn likeliest_game(written: &Transcript, file: &FileSetup) -> GameKind {
    let default = &file.default;
    let opener =
        written.first_move().and_then(|(_, word)| DIALECTS.iter().find(|each| each.opens_with(word)));
    let by_move = opener.map(|each| each.game());
    let by_position = default.position.as_deref().map(game_of);
    let by_variant = tagged_layout(written, file).map(|layout| layout.game);
    let untagged_position = by_position.filter(|_| !written.has_header);
    untagged_position.or(by_move).or(by_variant).or(default.game).or(by_position).unwrap_or_default()
}

impl Setup {
    pub fn new(game: GameKind, written: &Transcript, file: &FileSetup) -> Result<Setup, PlacedFault> {
        let dialect = dialect(game);
        let default = Some(&file.default).filter(|default| default.game.is_none_or(|wanted| wanted == game));
        let option = default.and_then(|default| default.position.clone());
        let variant = written.tag("Variant");
        let layout_tag = variant.filter(|_| dialect.has_layouts());
        let mut start = stated_start(written, layout_tag, file)?;
        if start.is_none() && dialect.has_layouts() {
            start = titled_start(written, file, option.is_some())?;
        }
        let start =
            start.or(option.map(|position| Start { at: None, position: position.into(), titled: None }));
        // Programs that write positions without slashes play to the modern score.
        let is_compact = written.position.as_ref().is_some_and(|(_, text)| !text.contains('/'));
        let is_modern = written.has_header || start.as_ref().is_some_and(|start| start.titled.is_some());
        let win = tagged_win(written)?
            .or(variant.and_then(|tag| dialect.variant_win(&tag.value)))
            .or(layout_tag.and(dialect.modern_win()))
            .or(default.and_then(|default| default.win))
            .or(dialect.modern_win().filter(|_| is_modern || is_compact));
        Ok(Setup { start, win, notations: notations(written, dialect)? })
    }
}

fn tagged_layout(written: &Transcript, file: &FileSetup) -> Option<NamedStart> {
    file.names.named(written.value("Variant")?)
}

/// A position overrides a variant.
fn stated_start(
    written: &Transcript,
    variant: Option<&WrittenTag>,
    file: &FileSetup,
) -> Result<Option<Start>, PlacedFault> {
    if let Some(tag) = written.tag("Position").or(written.tag("FEN")) {
        let named = (tag.value.matches('/').nth(1).is_none()).then(|| file.names.named(&tag.value)).flatten();
        return Ok(Some(Start::given(
            tag.at,
            named.map_or_else(|| tag.value.to_string().into(), |layout| layout.text.into()),
        )));
    }
    if let Some((at, text)) = &written.position {
        return Ok(Some(Start::given(*at, text.clone().into())));
    }
    let Some(tag) = variant else { return Ok(None) };
    match file.names.named(&tag.value) {
        Some(layout) => Ok(Some(Start::given(tag.at, layout.text.into()))),
        None => Err(RecordFault::Variant(excerpt(&tag.value)).at(tag.at)),
    }
}

/// The start that a title names. An option settles what the titles leave in doubt.
fn titled_start(
    written: &Transcript,
    file: &FileSetup,
    has_option: bool,
) -> Result<Option<Start>, PlacedFault> {
    match &written.layout {
        Some(Ok(titled)) => Ok(Some(Start::of_title(Some(titled.at), titled.layout))),
        Some(Err(doubt)) if !has_option => Err(doubt.clone()),
        Some(Err(_)) => Ok(None),
        None => {
            Ok(file.layout.filter(|_| !written.has_header).map(|(layout, _)| Start::of_title(None, layout)))
        }
    }
}

fn bad_value(name: &'static str, tag: &WrittenTag) -> PlacedFault {
    RecordFault::TagValue { name, value: excerpt(&tag.value) }.at(tag.at)
}

fn tagged_win(written: &Transcript) -> Result<Option<u8>, PlacedFault> {
    written.tag("Win").map(|tag| tag.value.parse().map_err(|_| bad_value("Win", tag))).transpose()
}

fn notations_asked(value: &str, dialect: &dyn Dialect) -> impl Iterator<Item = &'static MoveNotation> {
    let letters = value.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
    let is_asked = move |notation: &&MoveNotation| {
        notation.asked_as.is_some_and(|name| letters.clone().eq(name.bytes()))
    };
    dialect.notations().iter().filter(is_asked)
}

fn notations(written: &Transcript, dialect: &dyn Dialect) -> Result<Vec<&'static MoveNotation>, PlacedFault> {
    let has_a_choice = dialect.notations().len() > 1;
    match written.tag("Notation").filter(|_| has_a_choice) {
        Some(tag) => Some(Vec::from_iter(notations_asked(&tag.value, dialect)))
            .filter(|asked| !asked.is_empty())
            .ok_or_else(|| bad_value("Notation", tag)),
        None => Ok(dialect.notations().iter().filter(|notation| notation.is_guessed).collect()),
    }
}
