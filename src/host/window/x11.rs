//! What minifb does not do on X11, done on a second connection to the server.
//!
//! minifb keeps only the buttons' state, so a touchpad's tap that begins and ends within one frame is lost.
//! We take the button events over, and with them the pointer's moves and the window's exposure.

use std::mem::MaybeUninit;

use minifb::{Icon, Window};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::Pointing;

const ICON_SIZE: i32 = 48;

pub struct System {
    xlib: Xlib,
    /// Open for as long as this exists.
    display: *mut Display,
    exposed: bool,
}

impl System {
    /// Call it before any other thread exists.
    pub fn connect() -> Result<System, String> {
        // minifb crashes when this names an input method that is not running. "none" keeps dead keys.
        // SAFETY: no other thread exists yet, so none reads the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
        let xlib = Xlib::open().map_err(|_| "the X11 library is not installed")?;
        // SAFETY: a null name means $DISPLAY, and the result is checked.
        let display = unsafe { (xlib.XOpenDisplay)(std::ptr::null()) };
        if display.is_null() {
            return Err("no X display answers".to_owned());
        }
        Ok(System { xlib, display, exposed: false })
    }

    pub fn screen_height(&self) -> f64 {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDisplayHeight)(self.display, (self.xlib.XDefaultScreen)(self.display)) }.into()
    }

    pub fn attach(&mut self, window: &mut Window) {
        let pixels = icon();
        if let Ok(icon) = Icon::try_from(pixels.as_slice()) {
            window.set_icon(icon);
        }
        let Ok(RawDisplayHandle::Xlib(handle)) = window.display_handle().map(|handle| handle.as_raw()) else {
            return;
        };
        let Some(theirs) = handle.display.map(|display| display.as_ptr().cast::<Display>()) else { return };
        let id = window.get_window_handle() as xlib::Window;
        let their_events =
            xlib::StructureNotifyMask | xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        // SAFETY: both displays are open and `id` is a live window. Only one client may ask for button
        // presses, so minifb's connection gives them up, and is synchronised, before ours asks.
        unsafe {
            (self.xlib.XSelectInput)(theirs, id, their_events);
            (self.xlib.XSync)(theirs, xlib::False);
            (self.xlib.XSelectInput)(
                self.display,
                id,
                xlib::ButtonPressMask | xlib::PointerMotionMask | xlib::ExposureMask,
            );
            (self.xlib.XSync)(self.display, xlib::False);
        }
    }

    pub fn pointing(&mut self, _window: &Window) -> Vec<Pointing> {
        let mut found = Vec::new();
        while let Some(event) = self.next_event() {
            let (button, motion) = (xlib::XButtonEvent::from(event), xlib::XMotionEvent::from(event));
            match (event.get_type(), button.button) {
                (xlib::ButtonPress, xlib::Button1) => found.push(Pointing::LeftClick(button.x, button.y)),
                (xlib::ButtonPress, xlib::Button3) => found.push(Pointing::RightClick),
                (xlib::MotionNotify, _) => found.push(Pointing::Moved(motion.x, motion.y)),
                (xlib::Expose, _) => self.exposed = true,
                _ => {}
            }
        }
        found
    }

    /// Whether part of the window has been uncovered since the last call.
    pub fn take_exposure(&mut self) -> bool {
        std::mem::take(&mut self.exposed)
    }

    fn next_event(&self) -> Option<XEvent> {
        let mut event = MaybeUninit::<XEvent>::zeroed();
        // SAFETY: the display is open, and an event is plain data that is valid when zeroed.
        unsafe {
            ((self.xlib.XPending)(self.display) > 0).then(|| {
                (self.xlib.XNextEvent)(self.display, event.as_mut_ptr());
                event.assume_init()
            })
        }
    }
}

impl Drop for System {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

/// A black and a white marble on a brown hexagon: width, height, then ARGB pixels.
fn icon() -> Vec<u64> {
    let pixel = |index: i32| {
        let (x, y) = (index % ICON_SIZE - ICON_SIZE / 2, index / ICON_SIZE - ICON_SIZE / 2);
        let is_on_marble = |centre: i32| (x - centre).pow(2) + y.pow(2) < 80;
        match (is_on_marble(-10), is_on_marble(10)) {
            (true, _) => 0xFF00_0000,
            (_, true) => 0xFFFF_FFFF,
            _ if y.abs() < 21 && 7 * x.abs() + 4 * y.abs() < 7 * ICON_SIZE / 2 => 0xFFAA_5500,
            _ => 0,
        }
    };
    [ICON_SIZE as u64; 2].into_iter().chain((0..ICON_SIZE * ICON_SIZE).map(pixel)).collect()
}
