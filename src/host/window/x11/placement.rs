//! The monitors, and the window's place on one of them.

use std::ffi::c_long;
use std::ptr::null_mut;

use x11_dl::xinerama::Xlib as Xinerama;
use x11_dl::xlib::{self, Atom, Window, XClientMessageEvent, XEvent};

use super::connection::Connection;

#[derive(Clone, Copy)]
struct Area {
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Area {
    fn of(connection: &Connection, window: Window) -> Area {
        let (mut root, mut left, mut top, mut width, mut height) = (0, 0, 0, 0, 0);
        let (mut border, mut depth) = (0, 0);
        // SAFETY: the display is open, and each pointer is to a number of the right type.
        unsafe {
            (connection.xlib.XGetGeometry)(
                connection.display,
                window,
                &mut root,
                &mut left,
                &mut top,
                &mut width,
                &mut height,
                &mut border,
                &mut depth,
            )
        };
        Area { left, top, width: width as i32, height: height as i32 }
    }

    fn contains(self, (x, y): (i32, i32)) -> bool {
        (0..self.width).contains(&(x - self.left)) && (0..self.height).contains(&(y - self.top))
    }

    fn centre(self) -> (i32, i32) {
        (self.left + self.width / 2, self.top + self.height / 2)
    }
}

pub struct Placement {
    /// Without it all the monitors count as one.
    xinerama: Option<&'static Xinerama>,
    /// Where the window was, while it covers a monitor with no window manager's help.
    before: Option<Area>,
}

impl Placement {
    pub fn new() -> Placement {
        // Xlib keeps pointers into the library, so it is never unloaded.
        Placement {
            xinerama: Xinerama::open().ok().map(|library| &*Box::leak(Box::new(library))),
            before: None,
        }
    }

    /// The size of the monitor that the mouse is on.
    pub fn room(&self, connection: &Connection) -> [f64; 2] {
        let monitor = self.monitor_at(connection, mouse(connection));
        [monitor.width.into(), monitor.height.into()]
    }

    /// minifb takes the middle of all the monitors together, which may be the gap between two.
    pub fn centre(&self, connection: &Connection, window: Window) {
        if self.monitors(connection).len() > 1 {
            let (monitor, area) =
                (self.monitor_at(connection, mouse(connection)), Area::of(connection, window));
            let left = monitor.left + (monitor.width - area.width).max(0) / 2;
            let top = monitor.top + (monitor.height - area.height).max(0) / 2;
            place(connection, window, Area { left, top, ..area });
        }
    }

    pub fn set_full_screen(&mut self, connection: &Connection, window: Window, is_on: bool) {
        let full_screen = connection.atom(c"_NET_WM_STATE_FULLSCREEN");
        if let Some(before) = self.before.take() {
            place(connection, window, before);
        } else if manager_supports(connection, full_screen) {
            ask_for_state(connection, window, full_screen, is_on);
        } else if is_on {
            let area = *self.before.insert(Area::of(connection, window));
            place(connection, window, self.monitor_at(connection, area.centre()));
        }
    }

    fn monitor_at(&self, connection: &Connection, point: (i32, i32)) -> Area {
        let monitors = self.monitors(connection);
        let found = monitors.iter().find(|monitor| monitor.contains(point)).or(monitors.first());
        found.copied().unwrap_or_else(|| Area::of(connection, connection.root()))
    }

    fn monitors(&self, connection: &Connection) -> Vec<Area> {
        let Some(xinerama) = self.xinerama else { return Vec::new() };
        let mut count = 0;
        // SAFETY: the display is open. The list has `count` monitors, and is freed once they are copied.
        unsafe {
            let list = (xinerama.XineramaQueryScreens)(connection.display, &mut count);
            if list.is_null() {
                return Vec::new();
            }
            let monitors = std::slice::from_raw_parts(list, count as usize).iter().map(|monitor| Area {
                left: monitor.x_org.into(),
                top: monitor.y_org.into(),
                width: monitor.width.into(),
                height: monitor.height.into(),
            });
            let monitors = monitors.collect();
            (connection.xlib.XFree)(list.cast());
            monitors
        }
    }
}

fn mouse(connection: &Connection) -> (i32, i32) {
    let (mut root, mut child, mut x, mut y, mut inner_x, mut inner_y, mut buttons) = (0, 0, 0, 0, 0, 0, 0);
    // SAFETY: the display is open, and each pointer is to a number of the right type.
    unsafe {
        (connection.xlib.XQueryPointer)(
            connection.display,
            connection.root(),
            &mut root,
            &mut child,
            &mut x,
            &mut y,
            &mut inner_x,
            &mut inner_y,
            &mut buttons,
        )
    };
    (x, y)
}

fn place(connection: &Connection, window: Window, Area { left, top, width, height }: Area) {
    let Connection { xlib, display } = connection;
    // SAFETY: the display is open.
    unsafe {
        (xlib.XMoveResizeWindow)(*display, window, left, top, width as u32, height as u32);
        (xlib.XFlush)(*display);
    }
}

/// Whether a window manager runs, and lists that hint among those that it follows.
fn manager_supports(connection: &Connection, hint: Atom) -> bool {
    let (mut kind, mut format, mut count, mut rest, mut list) = (0, 0, 0, 0, null_mut());
    // SAFETY: the display is open. A list of format 32 is `count` longs, and is freed once it is read.
    unsafe {
        (connection.xlib.XGetWindowProperty)(
            connection.display,
            connection.root(),
            connection.atom(c"_NET_SUPPORTED"),
            0,
            4096,
            xlib::False,
            xlib::XA_ATOM,
            &mut kind,
            &mut format,
            &mut count,
            &mut rest,
            &mut list,
        );
        if list.is_null() {
            return false;
        }
        let is_listed =
            format == 32 && std::slice::from_raw_parts(list.cast::<Atom>(), count as usize).contains(&hint);
        (connection.xlib.XFree)(list.cast());
        is_listed
    }
}

fn ask_for_state(connection: &Connection, window: Window, state: Atom, is_on: bool) {
    const FROM_AN_APPLICATION: c_long = 1;
    let mut request = XEvent::from(XClientMessageEvent {
        type_: xlib::ClientMessage,
        serial: 0,
        send_event: xlib::True,
        display: connection.display,
        window,
        message_type: connection.atom(c"_NET_WM_STATE"),
        format: 32,
        data: [is_on.into(), state as c_long, 0, FROM_AN_APPLICATION, 0].into(),
    });
    let to_the_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
    let Connection { xlib, display } = connection;
    // SAFETY: the display is open, and the event is whole.
    unsafe {
        (xlib.XSendEvent)(*display, connection.root(), xlib::False, to_the_manager, &mut request);
        (xlib.XFlush)(*display);
    }
}
