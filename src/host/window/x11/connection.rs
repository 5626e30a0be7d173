//! A connection to the X server, and what happens when the server goes away.

use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::io::Write;
use std::mem::MaybeUninit;

use x11_dl::xlib::{self, Atom, Display, XErrorEvent, XEvent, Xlib};

use crate::host::window::LastResort;

thread_local! {
    static LAST_RESORT: Cell<Option<LastResort>> = const { Cell::new(None) };
}

pub struct Connection {
    pub xlib: Xlib,
    /// Open until the process ends, like the input method and the extensions that hang on it.
    pub display: *mut Display,
}

impl Connection {
    pub fn open(last_resort: LastResort) -> Result<Connection, String> {
        let xlib = Xlib::open().map_err(|_| "the X11 library is not installed")?;
        // SAFETY: a null name means $DISPLAY, and the result is checked. minifb asks for threads later,
        // but that must be the first call of all.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XSetErrorHandler)(Some(ignore_refusal));
            (xlib.XSetIOErrorHandler)(Some(end_without_server));
            (xlib.XOpenDisplay)(std::ptr::null())
        };
        if display.is_null() {
            return Err("no X display answers".to_owned());
        }
        LAST_RESORT.set(Some(last_resort));
        Ok(Connection { xlib, display })
    }

    pub fn root(&self) -> xlib::Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and the name ends with a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// The next event, but for those that go into composing a character.
    pub fn next_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open, and an event is plain data that is valid when zeroed.
        unsafe {
            let mut event = MaybeUninit::<XEvent>::zeroed().assume_init();
            while (self.xlib.XPending)(self.display) > 0 {
                (self.xlib.XNextEvent)(self.display, &mut event);
                if event.get_type() == xlib::MappingNotify {
                    (self.xlib.XRefreshKeyboardMapping)(&mut event.mapping);
                } else if (self.xlib.XFilterEvent)(&mut event, 0) == xlib::False {
                    return Some(event);
                }
            }
        }
        None
    }
}

/// Xlib would end the process, for one thing when another client has destroyed the window.
extern "C" fn ignore_refusal(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

/// Xlib ends the process when this returns, whichever connection it has lost.
extern "C" fn end_without_server(_: *mut Display) -> c_int {
    if let Some(last_resort) = LAST_RESORT.take() {
        last_resort();
    }
    let _ = writeln!(std::io::stderr(), "abalone: the connection to the X display is lost");
    std::process::exit(1)
}
