//! What all screens are made of: the canvas, its zones, lists, dialogs, and the meaning of keys.

pub mod canvas;
pub mod dialogs;
pub mod input;
pub mod line_editor;
pub mod list;
pub mod move_list;
pub mod screen;
pub mod zones;
