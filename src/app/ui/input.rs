//! What a player does on a board: a step, a choice, or something with the mouse.

use crate::pc::mouse::Pointer;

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
    /// As they are read on the keypad, from its top left.
    pub const ALL: [Arrow; 8] = {
        use Arrow::*;
        [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight]
    };

    /// The name of the action that steps this way.
    pub fn name(self) -> &'static str {
        match self {
            Arrow::UpLeft => "up-left",
            Arrow::Up => "up",
            Arrow::UpRight => "up-right",
            Arrow::Left => "left",
            Arrow::Right => "right",
            Arrow::DownLeft => "down-left",
            Arrow::Down => "down",
            Arrow::DownRight => "down-right",
        }
    }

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
pub enum Gesture {
    Step(Arrow),
    Accept,
    Back,
    Click(Pointer),
    Hover(Pointer),
    /// The end of a drag that began with a `Click` on this screen, unless it is off the screen.
    Release(Option<Pointer>),
}

impl Gesture {
    /// The mouse does these on its way, so they dismiss nothing and cut nothing short.
    pub fn is_in_passing(self) -> bool {
        matches!(self, Gesture::Hover(_) | Gesture::Release(_))
    }
}
