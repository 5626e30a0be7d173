//! X11: the keys, the mouse and the window's manners, on a second connection to the server.

mod connection;
mod icon;
mod keys;
mod placement;

use std::ffi::{c_uint, c_ulong};

use minifb::{Icon, Window};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, XButtonEvent, XKeyEvent, XMotionEvent};

use super::{Event, LastResort};
use connection::Connection;
use keys::Keyboard;
use placement::Placement;

/// The instance and the class, by which a task bar finds the desktop entry.
const WM_CLASS: &[u8] = b"abalone\0Abalone94\0";

pub struct System {
    connection: Connection,
    placement: Placement,
    window: xlib::Window,
    keyboard: Option<Keyboard>,
    /// The code of the key that was last let go, and when.
    last_release: Option<(c_uint, xlib::Time)>,
}

impl System {
    pub fn connect(last_resort: LastResort) -> Result<System, String> {
        let connection = Connection::open(last_resort)?;
        Ok(System { connection, placement: Placement::new(), window: 0, keyboard: None, last_release: None })
    }

    /// The width and height of the monitor that the window will open on.
    pub fn room(&self) -> [f64; 2] {
        self.placement.room(&self.connection)
    }

    pub fn attach(&mut self, window: &mut Window) -> Result<(), String> {
        self.window = window.get_window_handle() as c_ulong;
        let Connection { xlib, display } = &self.connection;
        let their_display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let theirs = their_display.ok_or("minifb does not use Xlib")?.as_ptr().cast();
        let ours = xlib::KeyPressMask
            | xlib::KeyReleaseMask
            | xlib::ButtonPressMask
            | xlib::ButtonReleaseMask
            | xlib::PointerMotionMask
            | xlib::ExposureMask
            | xlib::StructureNotifyMask;
        // SAFETY: both displays are open, the window lives, and the property is as long as is said.
        unsafe {
            let (name, kind, length) = (xlib::XA_WM_CLASS, xlib::XA_STRING, WM_CLASS.len() as i32);
            let replace = xlib::PropModeReplace;
            (xlib.XChangeProperty)(theirs, self.window, name, kind, 8, replace, WM_CLASS.as_ptr(), length);
            // Only one client may ask for button presses, so minifb gives them up before we ask.
            (xlib.XSelectInput)(theirs, self.window, xlib::StructureNotifyMask | xlib::FocusChangeMask);
            (xlib.XSync)(theirs, xlib::False);
            (xlib.XSelectInput)(*display, self.window, ours);
            (xlib.XSync)(*display, xlib::False);
        }
        if let Ok(icon) = Icon::try_from(icon::pixels().as_slice()) {
            window.set_icon(icon);
        }
        self.placement.centre(&self.connection, self.window);
        self.keyboard = Some(Keyboard::attach(&self.connection, self.window)?);
        Ok(())
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let mut found = Vec::new();
        while let Some(event) = self.connection.next_event() {
            let (button, motion) = (XButtonEvent::from(event), XMotionEvent::from(event));
            match (event.get_type(), button.button) {
                (xlib::KeyPress, _) => found.extend(self.key_events(event.into())),
                (xlib::KeyRelease, _) => {
                    let release = XKeyEvent::from(event);
                    self.last_release = Some((release.keycode, release.time));
                }
                (xlib::ButtonPress, xlib::Button1) => found.push(Event::LeftDown(button.x, button.y)),
                (xlib::ButtonRelease, xlib::Button1) => found.push(Event::LeftUp(button.x, button.y)),
                (xlib::ButtonPress, xlib::Button3) => found.push(Event::RightDown),
                (xlib::MotionNotify, _) => found.push(Event::Moved(motion.x, motion.y)),
                (xlib::Expose, _) => found.push(Event::Exposed),
                (xlib::DestroyNotify, _) => found.push(Event::Closed),
                _ => {}
            }
        }
        found
    }

    /// The server repeats a held key as a release and a press at the same instant.
    fn key_events(&self, press: XKeyEvent) -> Vec<Event> {
        let is_repeat = self.last_release == Some((press.keycode, press.time));
        let keys = self.keyboard.iter().flat_map(|keyboard| keyboard.keys(&self.connection, press));
        keys.map(|key| Event::of_key(key, is_repeat)).collect()
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        self.placement.set_full_screen(&self.connection, self.window, is_on);
    }
}
