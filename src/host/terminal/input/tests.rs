use super::*;
use crate::fuzz;

fn events(bytes: &[u8]) -> Vec<Event> {
    let mut parser = Parser::default();
    let mut found: Vec<Event> = bytes.iter().filter_map(|&byte| parser.push(byte)).collect();
    found.extend(parser.give_up());
    found
}

#[track_caller]
fn expect_keys(text: &str, keys: &[Key]) {
    assert_eq!(events(text.as_bytes()), keys.iter().map(|&key| Event::Key(key)).collect::<Vec<_>>());
}

#[test]
fn characters_and_a_lone_escape_are_keys() {
    let keys = [Key::Character('é'), Key::Enter, Key::Control('v'), Key::Esc, Key::UP, Key::Esc];
    expect_keys("é\r\x16\x1b\x1b[A\x1b", &keys);
}

#[test]
fn the_keypads_five_accepts_in_each_terminals_spelling() {
    expect_keys("\x1b[E\x1b[G\x1bOE\x1b[1;129E", &[Key::Enter; 4]);
}

#[test]
fn the_application_keypad_is_the_keypad() {
    use Key::*;
    let keys = [Pad(0), Pad(1), Pad(9), PadStar, PadPlus, PadDot, PadMinus, PadDot, PadSlash, Enter];
    expect_keys("\x1bOp\x1bOq\x1bOy\x1bOj\x1bOk\x1bOl\x1bOm\x1bOn\x1bOo\x1bOM", &keys);
}

#[test]
fn function_keys_read_in_each_terminals_spelling() {
    expect_keys("\x1bOP\x1b[[A\x1b[11~\x1b[1;129P", &[Key::Function(1); 4]);
    expect_keys("\x1b[15~\x1b[17~\x1b[21~\x1b[24;2~", &[5, 6, 10, 12].map(Key::Function));
}

#[test]
fn the_kitty_protocol_tells_the_keypad_and_the_top_row() {
    let keypad = [Key::Pad(7), Key::Pad(7), Key::Pad(5), Key::PadMinus, Key::NumLock];
    expect_keys("\x1b[57406;129;55u\x1b[57423u\x1b[57427~\x1b[57412;;45u\x1b[57360;129u", &keypad);
    // AZERTY's 6, BÉPO's 1 and its é, then Shift alone and with the 2 of QWERTY.
    let placed = [('-', Some(6)), ('"', Some(1)), ('é', None), ('@', Some(2))];
    expect_keys(
        "\x1b[45::54;;45u\x1b[34::49;;34u\x1b[233::119;;233u\x1b[57441;2u\x1b[50:64;2;64u",
        &placed.map(|(typed, top_row)| Key::Placed { typed, top_row }),
    );
    // Ctrl-C, also on a Russian layout.
    let others = [Key::Control('c'), Key::Control('c'), Key::Esc, Key::Enter, Key::FULL_SCREEN];
    expect_keys("\x1b[99;133u\x1b[1089::99;5u\x1b[27u\x1b[13u\x1b[13;3u", &others);
}

#[test]
fn what_is_pasted_is_text_and_never_keys() {
    let pasted = Event::Paste("1. a1b2\n7\n\x1b[A\x03".to_owned());
    assert_eq!(events(b"\x1b[200~1. a1b2\r7\r\n\x1b[A\x03\x1b[201~\r"), [pasted, Event::Key(Key::Enter)]);
    assert_eq!(events(b"\x1b[200~cut sh"), [Event::Paste("cut sh".to_owned())]);
}

#[test]
fn a_paste_over_the_limit_is_refused_and_not_cut() {
    let paste = |length: usize| events(&[b"\x1b[200~", &vec![b'a'; length][..], PASTE_END, b"\r"].concat());
    assert!(paste(LONGEST_PASTE)[0] == Event::Paste("a".repeat(LONGEST_PASTE)));
    for over in [1, 100] {
        assert!(paste(LONGEST_PASTE + over) == [Event::PasteTooLong, Event::Key(Key::Enter)]);
    }
}

#[test]
fn a_drag_is_a_click_moves_and_a_release_in_both_forms() {
    let (from, to) =
        (Pointer { column: 0, row: 1, exact: None }, Pointer { column: 79, row: 24, exact: None });
    let drag = [MouseEvent::LeftClick(from), MouseEvent::Moved(to), MouseEvent::LeftRelease(None)];
    assert_eq!(events(b"\x1b[<0;1;2M\x1b[<32;80;25M\x1b[<64;1;1M\x1b[<0;81;25m"), drag.map(Event::Mouse));
    assert_eq!(events(b"\x1b[M !\"\x1b[M@p9\x1b[M#q9"), drag.map(Event::Mouse));
}

#[test]
fn after_any_bytes_and_a_pause_a_key_is_read() {
    for bytes in
        fuzz::mutations("\x1b[<0;1;2M\x1b[45::54;5;45ué\x1bOq\x1b[200~a\x1b[201~\x1b[M !!".as_bytes())
    {
        let mut parser = Parser::default();
        bytes.iter().for_each(|&byte| _ = parser.push(byte));
        parser.give_up();
        assert_eq!(parser.push(b'\r'), Some(Event::Key(Key::Enter)));
    }
}
