//! The monitors, and the window's place on one of them.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromPoint, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{AdjustWindowRectExForDpi, GetDpiForWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

fn describe(monitor: HMONITOR) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    // SAFETY: `info` states its own size.
    unsafe { GetMonitorInfoW(monitor, &mut info) };
    info
}

pub fn monitor_under_mouse() -> MONITORINFO {
    let mut mouse = POINT::default();
    // SAFETY: `mouse` outlives the call.
    describe(unsafe {
        GetCursorPos(&mut mouse);
        MonitorFromPoint(mouse, MONITOR_DEFAULTTONEAREST)
    })
}

/// Puts a picture of that size in the middle of the mouse's monitor. Windows would start it anywhere.
pub fn centre(window: HWND, (width, height): (usize, usize)) {
    let room = monitor_under_mouse().rcWork;
    let mut frame = RECT { left: 0, top: 0, right: width as i32, bottom: height as i32 };
    // SAFETY: a window that is gone is refused, and `frame` outlives the call.
    unsafe {
        // The title bar's height depends on the monitor's scale, so the window goes there first.
        SetWindowPos(window, null_mut(), room.left, room.top, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
        AdjustWindowRectExForDpi(&mut frame, style(window), 0, 0, GetDpiForWindow(window));
    }
    let (width, height) = (frame.right - frame.left, frame.bottom - frame.top);
    let left = room.left + (room.right - room.left - width).max(0) / 2;
    let top = room.top + (room.bottom - room.top - height).max(0) / 2;
    place(window, RECT { left, top, right: left + width, bottom: top + height });
}

/// Takes the frame that Windows suggests on a monitor of another scale, unless the window covers it.
pub fn follow_scale(window: HWND, suggested: RECT) {
    if style(window) & WS_CAPTION != 0 {
        place(window, suggested);
    }
}

/// Returns where the window was.
pub fn cover_monitor(window: HWND) -> WINDOWPLACEMENT {
    let mut before = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    // SAFETY: a window that is gone is refused, and `before` states its own size.
    let monitor = unsafe {
        GetWindowPlacement(window, &mut before);
        SetWindowLongW(window, GWL_STYLE, (style(window) & !WS_OVERLAPPEDWINDOW) as i32);
        MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST)
    };
    place(window, describe(monitor).rcMonitor);
    before
}

pub fn restore(window: HWND, before: &WINDOWPLACEMENT) {
    // SAFETY: a window that is gone is refused, and `before` states its own size.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, (style(window) | WS_OVERLAPPEDWINDOW) as i32);
        SetWindowPlacement(window, before);
        SetWindowPos(
            window,
            null_mut(),
            0,
            0,
            0,
            0,
            SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED,
        );
    }
}

fn style(window: HWND) -> WINDOW_STYLE {
    // SAFETY: a window that is gone is refused.
    unsafe { GetWindowLongW(window, GWL_STYLE) as WINDOW_STYLE }
}

fn place(window: HWND, RECT { left, top, right, bottom }: RECT) {
    // SAFETY: a window that is gone is refused.
    unsafe { SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED) };
}
