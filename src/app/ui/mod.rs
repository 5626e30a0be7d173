//! What all screens are made of: the canvas, its zones, lists, dialogs, keys and bindings.

pub mod binding;
pub mod canvas;
pub mod dialogs;
pub mod guard;
pub mod input;
pub mod keys;
pub mod legend;
pub mod list;
pub mod move_list;
pub mod press;
pub mod screen;
pub mod zones;
