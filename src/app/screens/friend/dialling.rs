//! Opening a line: the address and the code that the player is asked for.

use super::waiting::Waiting;
use crate::app::context::Context;
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::{Prompt, Question};
use crate::app::ui::screen::{Handler, Next};
use crate::link::{MAX_CODE_CHARS, code_of};
use crate::pc::serial::{LineError, Medium};
use crate::prelude::*;
use crate::sheet::Scoresheet;

const MAX_ADDRESS_CHARS: usize = 100;
const USUAL_COM_PORT: &str = "COM1";

/// To `proposal`, or else to the game on the board. A PC with COM ports is asked which one has the cable.
pub fn invite(proposal: Option<Scoresheet>, context: &mut Context) -> Next {
    if context.view().medium() != Some(Medium::ComPort) {
        return listen("", proposal, context);
    }
    let on_accept = move |port: String| {
        let proposal = proposal.clone();
        Handler::plain(move |context| listen(port.trim(), proposal, context))
    };
    let label = context.texts().friend.which_port;
    Next::open(Prompt::leading_to(label, USUAL_COM_PORT, MAX_ADDRESS_CHARS, Box::new(on_accept)).for_digits())
}

fn listen(address: &str, proposal: Option<Scoresheet>, context: &mut Context) -> Next {
    match context.invite(address, None, proposal) {
        Ok(()) => wait(),
        Err(error) => refuse(context.texts().friend.cannot_invite, error, context),
    }
}

pub fn ask_to_call(context: &mut Context) -> Next {
    let medium = context.view().medium().unwrap_or(Medium::Tcp);
    let address = match context.line.called.as_str() {
        "" if medium == Medium::ComPort => USUAL_COM_PORT,
        address => address,
    };
    let on_accept = |address: String| Handler::plain(move |context| ask_for_code(address.trim(), context));
    let label = context.texts().friend.which_address[usize::from(medium == Medium::ComPort)];
    Next::open(Prompt::leading_to(label, address, MAX_ADDRESS_CHARS, Box::new(on_accept)).for_digits())
}

/// The address of an invitation's page has the code in it.
fn ask_for_code(address: &str, context: &mut Context) -> Next {
    if address.is_empty() {
        return Next::Stay;
    }
    if let Some((page, code)) = address.split_once("/#code=") {
        return call(page.trim_start_matches("http://"), code, context);
    }
    let address = address.to_owned();
    context.line.called = address.clone();
    let on_accept = move |code: String| {
        let address = address.clone();
        Handler::plain(move |context| match code.trim() {
            "" => Next::Stay,
            code => call(&address, code, context),
        })
    };
    let label = context.texts().friend.which_code;
    Next::open(Prompt::leading_to(label, "", MAX_CODE_CHARS, Box::new(on_accept)).for_digits())
}

/// For a call that a link has named. Without a code, it asks for one.
pub fn confirm_call(address: &str, code: Option<String>, context: &mut Context) -> Next {
    let Some(code) = code else { return ask_for_code(address, context) };
    context.line.called = address.to_owned();
    let (shown, address) = (fitted(address, 54), address.to_owned());
    let on_yes = Handler::plain(move |context| call(&address, &code, context));
    Next::open(Question::new(context.texts().friend.join_question, &shown, on_yes))
}

fn call(address: &str, code: &str, context: &mut Context) -> Next {
    let texts = &context.texts().friend;
    let Some(code) = code_of(code) else {
        context.refuse(texts.refusals[0]);
        return Next::Stay;
    };
    match context.call(address, code) {
        Ok(()) => wait(),
        Err(error) => refuse(texts.cannot_call, error, context),
    }
}

/// Opens the page of the line that is being made.
pub fn wait() -> Next {
    Next::open(Waiting { call_again: ask_to_call })
}

fn refuse(template: &str, error: LineError, context: &mut Context) -> Next {
    context.refuse(&fill(template, &[&context.texts().friend.line_errors[error as usize]]));
    Next::Stay
}
