//! The mouse on Windows and macOS, where minifb's polling is all that there is.

use minifb::{MouseButton, MouseMode, Window};

use super::Pointing;

#[derive(Default)]
pub struct System {
    /// The left and the right button, at the last look.
    were_down: [bool; 2],
}

impl System {
    pub fn connect() -> Result<System, String> {
        Ok(System::default())
    }

    /// minifb does not tell, so take a small laptop's.
    pub fn screen_height(&self) -> f64 {
        900.0
    }

    pub fn attach(&mut self, _window: &mut Window) {}

    pub fn pointing(&mut self, window: &Window) -> Vec<Pointing> {
        let down = [MouseButton::Left, MouseButton::Right].map(|button| window.get_mouse_down(button));
        let before = std::mem::replace(&mut self.were_down, down);
        let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Discard) else { return Vec::new() };
        let (x, y) = (x as i32, y as i32);
        let clicks = [Pointing::LeftClick(x, y), Pointing::RightClick];
        let fresh = (0..2).filter(|&button| down[button] && !before[button]).map(|button| clicks[button]);
        [Pointing::Moved(x, y)].into_iter().chain(fresh).collect()
    }

    pub fn take_exposure(&mut self) -> bool {
        false
    }
}
