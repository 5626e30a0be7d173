//! Windows: the keys, the mouse and the window's manners, in a window procedure before minifb's.

mod keys;
mod placement;

use std::cell::{Cell, RefCell};
use std::ptr::{null, null_mut};

use minifb::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Event, LastResort};
use keys::Keyboard;

/// The icon's number among the resources that the package links in.
const ICON: usize = 1;

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
    static KEYBOARD: RefCell<Keyboard> = RefCell::default();
    static LAST_RESORT: Cell<Option<LastResort>> = const { Cell::new(None) };
}

pub struct System {
    window: HWND,
    /// Where the window was, while it covers a monitor.
    before: Option<WINDOWPLACEMENT>,
}

impl System {
    pub fn connect(last_resort: LastResort) -> Result<System, String> {
        // Sizes are then in the monitor's own pixels, and Windows does not blur the picture to enlarge it.
        // SAFETY: it takes no pointer.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        LAST_RESORT.set(Some(last_resort));
        Ok(System { window: null_mut(), before: None })
    }

    /// The width and height of the monitor that the window will open on.
    pub fn room(&self) -> [f64; 2] {
        let monitor = placement::monitor_under_mouse().rcMonitor;
        [(monitor.right - monitor.left).into(), (monitor.bottom - monitor.top).into()]
    }

    pub fn attach(&mut self, window: &mut Window) -> Result<(), String> {
        self.window = window.get_window_handle();
        // SAFETY: the window lives, on this thread. A missing icon is null, which means none.
        unsafe {
            if SetWindowSubclass(self.window, Some(procedure), 0, 0) == 0 {
                return Err("its messages cannot be read".to_owned());
            }
            let icon = LoadIconW(GetModuleHandleW(null()), std::ptr::without_provenance(ICON));
            for size in [ICON_SMALL, ICON_BIG] {
                SendMessageW(self.window, WM_SETICON, size as WPARAM, icon as LPARAM);
            }
        }
        // minifb follows the window's size only from its first update on.
        window.update();
        placement::centre(self.window, window.get_size());
        Ok(())
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        EVENTS.take()
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        if let Some(before) = self.before.take() {
            placement::restore(self.window, &before);
        }
        self.before = is_on.then(|| placement::cover_monitor(self.window));
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _subclass: usize,
    _data: usize,
) -> LRESULT {
    let report = |event: Event| EVENTS.with_borrow_mut(|events| events.push(event));
    let (x, y) = (i32::from(lparam as i16), i32::from((lparam >> 16) as i16));
    // SAFETY: the window lives, and the parameters are what Windows documents for each message.
    unsafe {
        match message {
            WM_KEYDOWN | WM_KEYUP | WM_CHAR | WM_SYSKEYDOWN | WM_SYSKEYUP => {
                let time = GetMessageTime();
                let key = KEYBOARD.with_borrow_mut(|keyboard| keyboard.key(message, wparam, lparam, time));
                if let Some(key) = key {
                    report(Event::of_key(key, keys::is_repeat(message, lparam)));
                }
                // minifb would swallow Alt+F4.
                return DefWindowProcW(window, message, wparam, lparam);
            }
            // Windows beeps at Alt+Enter, as at any shortcut that no menu has.
            WM_SYSCHAR => return 0,
            WM_MOUSEMOVE => report(Event::Moved(x, y)),
            WM_LBUTTONDOWN => {
                // So that the release comes, wherever it happens.
                SetCapture(window);
                report(Event::LeftDown(x, y));
            }
            WM_LBUTTONUP => {
                ReleaseCapture();
                report(Event::LeftUp(x, y));
            }
            WM_RBUTTONDOWN => report(Event::RightDown),
            WM_DPICHANGED => placement::follow_scale(window, *(lparam as *const RECT)),
            WM_ENDSESSION if wparam != 0 => {
                LAST_RESORT.take().into_iter().for_each(|last_resort| last_resort())
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}
