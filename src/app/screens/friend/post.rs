//! A game by post, on its way out and in.

use super::words;
use crate::app::context::Context;
use crate::app::screens::files::Browser;
use crate::app::screens::seating;
use crate::app::text::fill;
use crate::app::ui::screen::{FirstScreen, Next};
use crate::live::{Action, LiveGame};
use crate::prelude::*;
use crate::record::line;
use crate::sheet::{GameId, Ignored, Scoresheet};
use crate::store::disk::Place;
use crate::store::library::{Delivery, move_number};

/// A notice has room for a line of so many characters.
const MOST_SHOWN: usize = 1_500;
/// No turn has more actions.
const MOST_MOVES_TOLD: usize = 5;

/// Gives the player the line of the game on the board, in the way that their host has.
pub fn send(context: &mut Context) {
    if context.catch_up_with_library() {
        return;
    }
    let (sheet, name) = (context.game().sheet(), context.settings().own_name());
    if let Some(own) =
        sheet.own_side().filter(|&own| sheet.seat(own).known_name().is_none() && !name.is_empty())
    {
        // A game that is over keeps its names.
        let _ = context.act(Action::Rename(own, name.to_string()));
    }
    let (sheet, texts, host) = (context.game().sheet(), context.texts(), context.preferences());
    let Some(sender) = sheet.sender() else { return };
    let line = line::write(sheet, Some(sender));
    if host.lacks_a_clipboard || host.is_in_terminal && line.len() > MOST_SHOWN {
        // Each game and side has one name, so that the file neither piles up nor replaces the friend's.
        let name = format!("line{:04x}.txt", (sheet.identity.origin.0 as u16) << 1 | sender.index() as u16);
        let written = context.library.folder().disk.write(&name, format!("{line}\r\n").as_bytes());
        context.report_write(written.map(|()| name), texts.post.written);
        if written.is_err() {
            return;
        }
    } else if host.is_in_terminal {
        // A terminal does not say whether it has taken a copy.
        context.copy(line.clone(), &format!("{}\n{line}", texts.post.shown));
    } else {
        context.copy(line, texts.post.copied);
    }
    // A game that has a sender does not refuse it.
    let _ = context.act(Action::Send);
}

/// Both players make the same game of it, whoever asks first.
pub fn rematch(context: &mut Context) -> Next {
    let played = context.game().sheet();
    if played.is_due_to_be_sent() {
        context.refuse(context.texts().post.send_the_end);
        return Next::Stay;
    }
    let mut sheet = seating::swapped(played);
    sheet.identity.origin = GameId(played.identity.origin.0.wrapping_add(1));
    let game = context.library.copy_of(&sheet).unwrap_or_else(|| context.library.add_copy(sheet));
    Next::play(Box::new(LiveGame::open(game)))
}

/// Asks the host for a friend's line, or else lets the player find its file.
pub fn fetch(context: &mut Context) -> Next {
    if context.preferences().lacks_a_clipboard {
        return Browser::open(Place::DATA_FOLDER, context);
    }
    context.ask_to_paste();
    Next::Stay
}

/// Leads to the game of a friend's line, and says what the line has made of it.
pub fn open(line: &Scoresheet, first_screen: FirstScreen, context: &mut Context) -> Next {
    let texts = context.texts();
    if context.meeting().is_some() && !context.game().is_over() {
        context.refuse(texts.friend.leave_first);
        return Next::Stay;
    }
    // The line may be for the game on the board.
    context.save_all();
    let (name, date) = (context.settings().own_name(), context.outside().date());
    let (game, delivery) = context.library.deliver(line, &name, date);
    let known_plies = match delivery {
        Delivery::New => last_turn(line),
        Delivery::Continued(plies) => plies,
        Delivery::Ignored(why) => {
            say_why(why, line, context);
            let is_on_board = game.sheet.identity == context.game().sheet().identity;
            return if is_on_board {
                Next::Stay
            } else {
                Next::board(Box::new(LiveGame::open(game)), first_screen)
            };
        }
    };
    greet(&game.sheet, known_plies, delivery == Delivery::New, context);
    Next::board(Box::new(LiveGame::delivered(game, known_plies)), first_screen).kept()
}

/// How many plies came before the sender's turn that ends `line`.
fn last_turn(line: &Scoresheet) -> usize {
    let mut plies = line.plies();
    while plies > 0 && line.is_friends(line.history().position_at(plies - 1).mover()) {
        plies -= 1;
    }
    plies
}

fn say_why(why: Ignored, line: &Scoresheet, context: &mut Context) {
    let texts = context.texts();
    let reason = match why {
        Ignored::Own => texts.post.own_line,
        Ignored::Same => texts.post.same_line,
        Ignored::Older => texts.post.older_line,
        Ignored::Over => texts.post.late_line,
        Ignored::Refused(mismatch) => {
            let reason = texts.mismatch(mismatch, move_number(mismatch, line));
            return context.refuse(&format!("{reason} {}", texts.post.unchanged));
        }
    };
    context.inform(&format!("{reason} {}", texts.post.unchanged));
}

/// A notice would cover an offer's keys, or the game's end.
fn greet(sheet: &Scoresheet, known_plies: usize, is_new: bool, context: &mut Context) {
    let texts = context.texts();
    let Some(own) = sheet.own_side().filter(|_| sheet.draw_offer().is_none() && sheet.result().is_none())
    else {
        return;
    };
    let mut sentences = Vec::new();
    if is_new {
        sentences.push(fill(texts.post.new_game, &[&texts.play.sides[own.index()]]));
    }
    let moves = &sheet.history().move_texts()[known_plies..];
    if (1..=MOST_MOVES_TOLD).contains(&moves.len()) {
        sentences.push(fill(texts.post.has_moved, &[&words::name_in(sheet, texts), &moves.join(" ")]));
    }
    if sheet.position().mover() == own {
        sentences.push(texts.post.your_turn.to_owned());
    }
    context.inform(&sentences.join(" "));
}
