//! The options.

use crate::app::text::shape::*;

pub const OPTIONS: OptionTexts = OptionTexts {
    actions: "Actions",
    subjects: ["Next game", "Opponent", "Display and sound"],
    waits: "from the next game on",
    game_goes_on: "This game goes on as it began. The change holds from the next game on.",
    too_late: "The game has gone on meanwhile, so that is no longer possible.",
    own_rules: "your own",
    head_start: "+{} for {}",
    as_above: "as above",
    presets: ["1994", "tournament"],
    looks: ["blocks", "round"],
};

const OWN_STRENGTH: &str = "For the computer, when it plays this side.";
const OWN_CPU: &str = "The computer's on this side. On a clock, a slow one must think less.";
const OWN_SPEED: &str = "That of this side's processor. Twice the speed halves the think time.";

pub const SETTINGS: SettingLabels = SettingLabels {
    layout: label("Layout", "The opening position. For the list of them, press 3 or click."),
    layouts: label("List the layouts", ""),
    clock: label("Clock", "Each side's time. Running out of it loses."),
    increment: label("Increment", "What each move adds to the clock, in a game that has one."),
    repetition: label("Draw by repetition", "A draw when a position stands for the third time."),
    names: [
        label("Black's name", "For a person who plays this side. To type it, press 6 or click."),
        label("White's name", "For a person who plays this side. To type it, press 6 or click."),
    ],
    strength: label("Level", "From the weakest up. Skill 1 is for a newcomer, and easy to hard are 1994's."),
    adaptive: label("Match my rating", "Each new game takes the skill that is nearest to your rating."),
    cpu: label("Processor", "Changes the think time, never the move."),
    coach: label("Coach", "Shows threats, and offers to take back a blunder. Such games are not rated."),
    language: label("Language", "Français / English"),
    sound: label("Sound", "The PC speaker."),
    turned: label("Board turned round", "The board from the other side, until you quit."),
    move_list: label("Move list", "During play, in place of the keys."),
    pieces: label("Pieces", "Blocks as in 1994, or round."),
    full_screen: label("Full screen", "The picture fills the screen."),
    crt: label("CRT look", "The scan lines of a monitor of the day."),
    own_strength: [label("Black's level", OWN_STRENGTH), label("White's level", OWN_STRENGTH)],
    own_cpu: [label("Black's processor", OWN_CPU), label("White's processor", OWN_CPU)],
    own_speed: [label("Black's clock speed", OWN_SPEED), label("White's clock speed", OWN_SPEED)],
};
