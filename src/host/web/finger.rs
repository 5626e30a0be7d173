//! What the page says of a finger, and of the field that a phone types in.

use super::exports::{event_of, with_app};
use super::page;
use crate::app::App;
use crate::pc::mouse::Pointer;

/// In pixels of the page.
const HALF_FINGERTIP: i32 = 22;

fn place_on_page(left: i32, top: i32) -> Pointer {
    Pointer { column: left / HALF_FINGERTIP, row: top / HALF_FINGERTIP, exact: None }
}

#[unsafe(no_mangle)]
extern "C" fn expect_finger() {
    with_app(App::expect_finger);
}

/// `x` and `y` are in cells of the screen, and `left` and `top` in pixels of the page.
#[unsafe(no_mangle)]
extern "C" fn touch(action: u32, x: f32, y: f32, left: i32, top: i32) {
    if let Some(event) = event_of(action, Pointer::exactly(x, y)) {
        with_app(|app| app.touch(event, place_on_page(left, top)));
    }
}

/// Takes the name of the button's action.
#[unsafe(no_mangle)]
extern "C" fn touch_button(left: i32, top: i32) {
    let action = page::take_text();
    with_app(|app| app.touch_button(&action, place_on_page(left, top)));
}

/// Takes all that the field holds.
#[unsafe(no_mangle)]
extern "C" fn type_text() {
    let text = page::take_text();
    with_app(|app| app.type_text(&text));
}
