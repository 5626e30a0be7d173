//! The page of an invitation or a call, until the game begins.

use super::name::ask_for_name;
use super::terms;
use super::words::{line_state, spaced};
use crate::app::context::{Context, View};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Part, fitted};
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Handler, Next, Screen};
use crate::app::ui::zones;
use crate::link::Invitation;
use crate::live::Meeting;
use crate::pc::serial::Medium;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::NamedStart;
use crate::sheet::Scoresheet;

const FRAME: Area = Area { width: 40, ..zones::DESK };
/// For the QR code, or else the position, in a game that has small pictures of them.
const BESIDE: Area = zones::DESK.indented(FRAME.width);

pub struct Waiting {
    pub(super) call_again: fn(&mut Context) -> Next,
}

fn page_address(invitation: &Invitation) -> String {
    format!("http://{}/#code={}", invitation.address, invitation.code)
}

fn answer(agrees: bool, context: &mut Context) -> Next {
    let name = context.settings().own_name();
    context.with_meeting(|meeting, game, world| match agrees {
        true => meeting.accept_terms(&name, game, world),
        false => meeting.decline_terms(world.machine.now),
    });
    context.guard.move_on();
    Next::Stay
}

/// The game that is being agreed on, or the one on the board that is to go on.
fn game<'a>(meeting: &'a Meeting, view: &'a View) -> Option<&'a Scoresheet> {
    meeting.terms().or(Some(view.game.sheet()).filter(|sheet| sheet.is_live()))
}

fn draw_invitation(canvas: &mut Canvas, area: Area, invitation: &Invitation, view: &View) {
    let texts = &view.texts.friend;
    let advice = texts.tell_your_friend[usize::from(view.medium() == Some(Medium::ComPort))];
    let mut rest = canvas.paragraph(area, advice, Colour::LightGrey);
    for (label, value) in [(texts.address, &invitation.address), (texts.code, &spaced(&invitation.code))] {
        // An address of IPv6 needs a line to itself.
        let (line, value) = (rest.row(0), fitted(value, rest.width));
        canvas.mark(line, Part::Line);
        let free = canvas.text_right(line, &value, Colour::Yellow);
        canvas.text(free, &fitted(label, free.width), Colour::LightCyan);
        rest = rest.below(1);
    }
    if invitation.serves_the_page {
        canvas.paragraph(rest.below(1), texts.scan, Colour::LightGrey);
    }
    #[cfg(feature = "desktop")]
    if invitation.serves_the_page {
        super::qr::draw(canvas, BESIDE.middle(BESIDE.width, 19), &page_address(invitation));
    }
}

fn copy_invitation(invitation: &Invitation, texts: &Texts) -> String {
    match invitation.serves_the_page {
        true => page_address(invitation),
        false => fill(texts.friend.address_and_code, &[&invitation.address, &invitation.code]),
    }
}

impl Screen for Waiting {
    fn bindings(&self, view: &View) -> Bindings {
        let (labels, mut table) = (&view.texts.friend.actions, Bindings::<Self>::new());
        if view.meeting.is_some_and(Meeting::awaits_consent) {
            let yes = keys::ACCEPT | Shortcut::Symbol(b'y') | Shortcut::Symbol(b'o');
            table.add("yes", yes, &labels.agree, |_, context| answer(true, context));
            table.add("no", Shortcut::Symbol(b'n'), &labels.decline, |_, context| answer(false, context));
            table.add("name", Shortcut::Tab, &labels.name, |_, context| ask_for_name(context));
        }
        if view.meeting.is_some_and(|meeting| !meeting.connection().is_expecting() && !meeting.has_begun()) {
            table.add("retry", keys::ACCEPT, &labels.retry, |waiting, _| {
                Next::CloseWith(Handler::plain(waiting.call_again))
            });
        }
        let invitation = view.meeting.and_then(|meeting| meeting.connection().invitation());
        if let Some(invitation) = invitation.filter(|_| view.medium() == Some(Medium::Tcp)) {
            let text = copy_invitation(invitation, view.texts);
            table.add("copy", Shortcut::Symbol(b'c') | keys::COPY, &labels.copy_invitation, |_, context| {
                context.copy(text, context.texts().friend.invitation_copied)
            });
        }
        table.add("back", keys::BACK, &view.texts.actions.back, |_, _| Next::Close);
        table.finish()
    }

    fn on_close(&mut self, context: &mut Context) {
        if context.meeting().is_some_and(|meeting| !meeting.has_begun()) {
            context.hang_up();
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        zones::draw_desk(canvas);
        let Some(meeting) = view.meeting else { return legend.draw_messages(canvas, "", &["back"]) };
        let invitation = meeting.connection().invitation();
        let title = texts.friend.waiting_titles[usize::from(invitation.is_none())];
        let mut rest = canvas.frame(FRAME, title).below(1);
        if let Some((sheet, own)) = game(meeting, view).and_then(|sheet| Some((sheet, sheet.own_side()?))) {
            rest = terms::draw(canvas, rest, sheet, own, view).below(1);
            if !invitation.is_some_and(|invitation| invitation.serves_the_page)
                && NamedStart::of(sheet.game()).next().is_some()
            {
                canvas.mark(BESIDE, Part::Figure);
                canvas.clipped(BESIDE, |canvas| sheet.position().draw_miniature(canvas, BESIDE));
            }
        }
        match invitation {
            Some(invitation) => draw_invitation(canvas, rest, invitation, view),
            None => {
                terms::draw_line(canvas, rest.row(0), texts.friend.address, meeting.connection().address())
            }
        }
        legend.draw_messages(
            canvas,
            &line_state(view),
            &["yes", "no", "name", "retry", "copy", "options", "back"],
        );
    }
}
