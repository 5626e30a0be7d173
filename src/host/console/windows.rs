//! The console of Windows, which a program that opens on a double click does not have.

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, ENABLE_VIRTUAL_TERMINAL_INPUT, GetConsoleMode, GetStdHandle,
    STD_ERROR_HANDLE, STD_INPUT_HANDLE, SetConsoleMode,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONWARNING, MessageBoxW};
use windows_sys::w;

/// Writes to the prompt that has started the program, if one has. Redirected streams stay as they are.
pub fn attach() {
    // SAFETY: it takes no pointer, and fails harmlessly with a console already or with no such prompt.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows `text` in a box, if what is printed goes nowhere. Ctrl+C copies it from there.
pub fn show_if_unseen(text: &str) {
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    // SAFETY: both strings end with a zero and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(std::ptr::null_mut(), text.as_ptr(), w!("ABALONE"), MB_ICONWARNING);
        }
    }
}

/// Has the console send keys and clicks as a terminal's sequences, or not.
pub(super) fn send_sequences(is_on: bool) {
    let mut mode = 0;
    // SAFETY: `mode` outlives the call, and a handle that is no console's is refused.
    unsafe {
        let input = GetStdHandle(STD_INPUT_HANDLE);
        if GetConsoleMode(input, &mut mode) != 0 {
            let sequences = if is_on { ENABLE_VIRTUAL_TERMINAL_INPUT } else { 0 };
            SetConsoleMode(input, mode & !ENABLE_VIRTUAL_TERMINAL_INPUT | sequences);
        }
    }
}
