//! What is said of a friend and of their line.

use crate::app::context::{Context, View};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::fitted;
use crate::link::Trouble;
use crate::pc::speaker::Tune;
use crate::prelude::*;
use crate::sheet::Scoresheet;

/// So many lines of a notice stay when another thing is said before the next key.
const UNREAD_LINES: usize = 3;
/// What the longest line of chat leaves of a row.
const SPEAKER_WIDTH: i32 = 11;

/// The friend in the game on the board.
pub fn name(view: &View) -> String {
    name_in(view.game.sheet(), view.texts)
}

pub fn name_in(sheet: &Scoresheet, texts: &Texts) -> String {
    let name = sheet.friend.and_then(|friend| sheet.seat(friend.side).known_name());
    fitted(name.unwrap_or(texts.friend.your_friend), 24)
}

pub fn greeting(view: &View) -> String {
    let side = view.game.sheet().own_side().map_or("", |side| view.texts.play.sides[side.index()]);
    fill(view.texts.friend.greeting, &[&name(view), &side])
}

/// A random code is read out in two halves.
pub fn spaced(code: &str) -> String {
    match code.split_at_checked(4) {
        Some((first, second)) if second.len() == 4 && code.bytes().all(|digit| digit.is_ascii_digit()) => {
            format!("{first} {second}")
        }
        _ => code.to_owned(),
    }
}

/// Why the game does not go on, in one line.
pub fn line_state(view: &View) -> String {
    let texts = &view.texts.friend;
    let Some(meeting) = view.meeting else { return texts.no_line.to_owned() };
    let connection = meeting.connection();
    let is_caller = usize::from(connection.invitation().is_none());
    let cause = match connection.trouble() {
        _ if meeting.awaits_consent() => {
            let goes_on = meeting.terms().is_some_and(|sheet| sheet.plies() > 0);
            return texts.do_you_agree[usize::from(goes_on)].to_owned();
        }
        _ if connection.is_up() => return texts.agreeing[is_caller].to_owned(),
        None => return texts.waiting[is_caller].to_owned(),
        Some(Trouble::Port(error)) => texts.line_errors[error as usize],
        Some(Trouble::Refused(cause)) => texts.refusals[cause as usize],
        Some(Trouble::Silence) => texts.silence,
        Some(Trouble::Nonsense) => texts.nonsense,
        Some(Trouble::Declined) if connection.invitation().is_some() => texts.terms_declined,
        Some(Trouble::Declined) if meeting.has_begun() => texts.other_game,
        Some(Trouble::Declined) => texts.you_declined,
        Some(Trouble::Left) => texts.hung_up,
    };
    match connection.is_expecting() {
        true => format!("{cause} {}", texts.still_waiting[is_caller]),
        false => cause.to_owned(),
    }
}

pub fn show_chat(is_own: bool, text: &str, context: &mut Context) {
    let view = context.view();
    let speaker = if is_own { view.texts.friend.you.to_owned() } else { fitted(&name(&view), SPEAKER_WIDTH) };
    let said = fill(view.texts.friend.says, &[&speaker, &fitted(text, i32::MAX)]);
    let earlier = context.line.said.replace(said.clone());
    if is_own {
        return;
    }
    let unread =
        context.notice().filter(|notice| earlier.is_some_and(|earlier| notice.text.ends_with(&earlier)));
    let mut lines: Vec<&str> = unread.map_or(Vec::new(), |notice| notice.text.lines().collect());
    lines.drain(..lines.len().saturating_sub(UNREAD_LINES));
    lines.push(&said);
    let notice = lines.join("\n");
    context.inform(&notice);
    context.sound(Tune::Moved);
}
