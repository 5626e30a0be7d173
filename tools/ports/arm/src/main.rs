//! Plays a game of each kind at `expert`, and prints every thought. All processors must print the same.

#![cfg_attr(target_os = "none", no_std, no_main)]

extern crate alloc;

#[cfg(target_os = "none")]
mod bare;

use alloc::format;
use alloc::string::String;

use abalone94::engine::{Control, Level, Playable};
use abalone94::rules::{Abalone, History, Yinsh};

const PLIES: usize = 80;

fn thoughts<G: Playable>() -> String {
    let (mut game, mut text) = (History::new(G::start()), String::new());
    while game.moves().len() < PLIES
        && let Some(thought) = Level::Expert.think(&game, 1994, &Control::default())
    {
        text += &format!("{thought:?}\n");
        game.play(thought.best);
    }
    text
}

fn report() -> String {
    thoughts::<Abalone>() + &thoughts::<Yinsh>()
}

#[cfg(not(target_os = "none"))]
fn main() {
    print!("{}", report());
}
