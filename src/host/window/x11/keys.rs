//! From X11's key events to the keys of the PC.

use std::ffi::{c_uint, c_void};
use std::ptr::null_mut;

use x11_dl::keysym::*;
use x11_dl::xlib::{self, XIC, XKeyEvent};

use super::connection::Connection;
use crate::pc::keyboard::Key;

const ALT: c_uint = xlib::Mod1Mask;
const SUPER: c_uint = xlib::Mod4Mask;

/// An input context, which composes dead keys.
pub struct Keyboard(XIC);

impl Keyboard {
    pub fn attach(connection: &Connection, window: xlib::Window) -> Result<Keyboard, String> {
        let Connection { xlib, display } = connection;
        // SAFETY: the display is open, each result is checked, and the list of settings ends with a null.
        let context = unsafe {
            let method = (xlib.XOpenIM)(*display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return Err("X11 has no input method".to_owned());
            }
            (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                null_mut::<c_void>(),
            )
        };
        if context.is_null() {
            return Err("X11 has no input context".to_owned());
        }
        // SAFETY: the context has just been made.
        unsafe { (xlib.XSetICFocus)(context) };
        Ok(Keyboard(context))
    }

    /// The keys of one press, which are several only for a composed text.
    pub fn keys(&self, connection: &Connection, mut press: XKeyEvent) -> Vec<Key> {
        let Connection { xlib, display } = connection;
        let (mut text, mut symbol, mut status) = ([0_u8; 32], 0, 0);
        // SAFETY: the context lives, and the buffer is as long as is said.
        let length = unsafe {
            let buffer = text.as_mut_ptr().cast();
            (xlib.Xutf8LookupString)(self.0, &mut press, buffer, text.len() as i32, &mut symbol, &mut status)
        };
        let text = String::from_utf8_lossy(text.get(..length as usize).unwrap_or_default());
        // What the key gives alone, and with Shift or NumLock. A composed character has the key code 0.
        let levels = [0, 1].map(|level| {
            // SAFETY: the display is open, and any key code may be asked for.
            unsafe { (xlib.XkbKeycodeToKeysym)(*display, press.keycode as u8, 0, level) as c_uint }
        });
        let holds = |modifiers: c_uint| press.state & modifiers != 0;
        match keypad_key(levels).or_else(|| named_key(symbol as c_uint)) {
            Some(Key::Enter) if holds(ALT) => vec![Key::FULL_SCREEN],
            // The desktop's shortcuts, which get here when it has no use for them.
            _ if holds(ALT | SUPER) => Vec::new(),
            Some(key) => vec![key],
            None if holds(xlib::ControlMask) => text.bytes().filter_map(Key::of_control_code).collect(),
            None => {
                let digit = levels.iter().find_map(|&symbol| char::from_u32(symbol)?.to_digit(10));
                let top_row = digit.map(|digit| digit as u8);
                text.chars().map(|typed| Key::Placed { typed, top_row }).collect()
            }
        }
    }
}

/// The keypad goes by its place, whatever the host's NumLock.
#[allow(non_upper_case_globals, reason = "the names are X11's")]
fn keypad_key([alone, locked]: [c_uint; 2]) -> Option<Key> {
    Some(match (alone, locked) {
        (_, digit @ XK_KP_0..=XK_KP_9) | (digit @ XK_KP_0..=XK_KP_9, _) => Key::Pad((digit - XK_KP_0) as u8),
        // With NumLock it is a point, a comma or a separator, by the country.
        (XK_KP_Delete | XK_KP_Decimal | XK_KP_Separator, _) => Key::PadDot,
        (XK_KP_Divide, _) => Key::PadSlash,
        (XK_KP_Multiply, _) => Key::PadStar,
        (XK_KP_Subtract, _) => Key::PadMinus,
        (XK_KP_Add, _) => Key::PadPlus,
        _ => return None,
    })
}

#[allow(non_upper_case_globals, reason = "the names are X11's")]
fn named_key(symbol: c_uint) -> Option<Key> {
    Some(match symbol {
        XK_Num_Lock => Key::NumLock,
        XK_Return | XK_KP_Enter => Key::Enter,
        XK_Escape => Key::Esc,
        XK_Tab | XK_ISO_Left_Tab => Key::Tab,
        XK_BackSpace => Key::Backspace,
        XK_Insert => Key::INSERT,
        XK_Delete => Key::Delete,
        XK_Home => Key::HOME,
        XK_End => Key::END,
        XK_Page_Up => Key::PAGE_UP,
        XK_Page_Down => Key::PAGE_DOWN,
        XK_Up => Key::UP,
        XK_Down => Key::DOWN,
        XK_Left => Key::LEFT,
        XK_Right => Key::RIGHT,
        XK_F1..=XK_F12 => Key::Function((symbol - XK_F1) as u8 + 1),
        _ => return None,
    })
}
