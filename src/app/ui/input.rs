//! What each key means.

use crate::pc::keyboard::{GREY_KEY, Keystroke, scan};
use crate::pc::mouse::Pointer;
use crate::rules::GameKind;
use crate::sheet::{Mark, Node};

const CTRL_C: u8 = 0x03;
const CTRL_V: u8 = 0x16;
/// The six letters around D, which stand in the same places on AZERTY, QWERTY and QWERTZ.
const LETTER_HEXAGON: [(char, u8); 6] = [('e', 7), ('r', 9), ('s', 4), ('f', 6), ('x', 1), ('c', 3)];

/// The eight keys around the keypad's 5, by their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    DownLeft = 1,
    Down = 2,
    DownRight = 3,
    Left = 4,
    Right = 6,
    UpLeft = 7,
    Up = 8,
    UpRight = 9,
}

impl Arrow {
    pub const ALL: [Arrow; 8] = {
        use Arrow::*;
        [DownLeft, Down, DownRight, Left, Right, UpLeft, Up, UpRight]
    };

    pub fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }

    /// The steps to the right and upwards, from -1 to 1 each.
    pub fn offset(self) -> (i32, i32) {
        let place = self as i32 - 1;
        (place % 3 - 1, place / 3 - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Arrow),
    Confirm,
    Back,
    Hint,
    Save,
    /// The keypad's `-`, or F3: a step back in whatever the screen goes through.
    Minus,
    /// The keypad's `+`, or F4: a step on.
    Plus,
    Options,
    Tab,
    Tutor,
    Help,
    Review,
    Screenshot,
    Erase,
    Copy,
    Paste,
    TypeMove,
    Analyse,
    Turbo,
    TurnBoard,
    Pieces,
    FullScreen,
    Click(Pointer),
    Hover(Pointer),
    /// The end of a drag that began with a `Click` on this screen, unless it is off the screen.
    Release(Option<Pointer>),
    // The rest have no key: they come from a list, a question or a button.
    /// A line of a list.
    Choose(usize),
    Yes(Asked),
    MoveNow,
    Resign,
    TakeBack,
    OfferDraw,
    Rematch,
    /// A new game from the position that is shown.
    PlayOn,
    Export,
    CopyPosition,
    /// From a review, after so many plies.
    AnalyseFrom(usize),
    Board(BoardAction),
    EditPosition,
    Puzzles,
    /// Those that follow the rules of a game.
    Exercises(GameKind),
    Progress(GameKind),
}

impl Command {
    /// The mouse does these on its way, so they dismiss nothing and cut nothing short.
    pub fn is_in_passing(self) -> bool {
        matches!(self, Command::Hover(_) | Command::Release(_))
    }
}

/// What only the analysis board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// A ply of the line that is shown.
    GoTo(usize),
    /// One of the ways on from a fork.
    Follow(Node),
    /// One of the engine's lines, by its rank.
    Preview(usize),
    Comment,
    ChooseMark,
    Mark(Option<Mark>),
    Promote,
    SwitchEngine,
    Options,
}

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Leave,
    Resign,
    Draw,
    Delete,
}

/// A key or a click, in each of the ways that a screen may want it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    pub command: Option<Command>,
    /// The printable character, for a prompt.
    pub typed: Option<char>,
    /// The digit, for the menu.
    pub digit: Option<u8>,
    /// It would have been a digit with NumLock on.
    pub lacks_num_lock: bool,
    /// It is one of the keypad's ten digits, with or without NumLock.
    pub is_pad_digit: bool,
    /// It comes from the keyboard, and not from a list or a button.
    pub is_key: bool,
}

impl From<Command> for Input {
    fn from(command: Command) -> Input {
        Input { command: Some(command), ..Input::default() }
    }
}

impl From<Keystroke> for Input {
    fn from(key: Keystroke) -> Input {
        let pad_digit = scan::PAD_DIGITS.iter().position(|&code| code == key.scan).map(|digit| digit as u8);
        if pad_digit.is_some() && matches!(key.character, 0 | GREY_KEY) {
            let lacks_num_lock = key.character == 0;
            return Input {
                command: pad_digit.map(digit_command),
                lacks_num_lock,
                is_pad_digit: lacks_num_lock,
                is_key: true,
                ..Input::default()
            };
        }
        let typed = key.typed;
        if let Some(command) = place_command(key.scan).or(control_command(key.character)) {
            return Input { command: Some(command), typed, is_key: true, ..Input::default() };
        }
        let digit = typed.and_then(|typed| typed_digit(typed, key.scan));
        let command = digit.map(digit_command).or_else(|| typed.and_then(character_command));
        Input {
            command,
            typed,
            digit,
            lacks_num_lock: false,
            is_pad_digit: pad_digit.is_some(),
            is_key: true,
        }
    }
}

fn place_command(code: u8) -> Option<Command> {
    let function = scan::FUNCTIONS.iter().position(|&each| each == code).map(|index| index + 1);
    Some(match (code, function) {
        (scan::ENTER, _) => Command::Confirm,
        (scan::ESC, _) => Command::Back,
        (scan::TAB, _) => Command::Tab,
        (scan::BACKSPACE, _) => Command::Erase,
        (_, Some(1)) => Command::Hint,
        (_, Some(2)) => Command::Save,
        (scan::PAD_MINUS, _) | (_, Some(3)) => Command::Minus,
        (_, Some(4)) => Command::Plus,
        (_, Some(5)) => Command::Help,
        (_, Some(6)) => Command::Review,
        (_, Some(7)) => Command::TurnBoard,
        (_, Some(8)) => Command::Turbo,
        (_, Some(9)) => Command::Pieces,
        (scan::PAD_DOT, _) | (_, Some(10)) => Command::Options,
        (_, Some(11)) => Command::FullScreen,
        (_, Some(12)) => Command::Screenshot,
        _ => return None,
    })
}

fn control_command(character: u8) -> Option<Command> {
    match character {
        CTRL_C => Some(Command::Copy),
        CTRL_V => Some(Command::Paste),
        _ => None,
    }
}

/// The top row needs no Shift on any layout, except where its symbol has a meaning of its own.
fn typed_digit(typed: char, code: u8) -> Option<u8> {
    if typed.is_ascii_digit() {
        return Some(typed as u8 - b'0');
    }
    let place = scan::TOP_ROW.iter().position(|&each| each == code)?;
    character_command(typed).is_none().then_some(place as u8)
}

fn digit_command(digit: u8) -> Command {
    match Arrow::ALL.into_iter().find(|&arrow| arrow as u8 == digit) {
        Some(arrow) => Command::Step(arrow),
        None if digit == 0 => Command::Back,
        None => Command::Confirm,
    }
}

fn character_command(typed: char) -> Option<Command> {
    Some(match typed.to_ascii_lowercase() {
        ' ' => Command::Confirm,
        '/' => Command::Hint,
        '*' => Command::Save,
        '+' => Command::Plus,
        '.' | ',' => Command::Options,
        'a' => Command::Analyse,
        ':' => Command::TypeMove,
        '@' => Command::Tutor,
        letter => digit_command(LETTER_HEXAGON.iter().find(|&&(each, _)| each == letter)?.1),
    })
}
