//! The PC in a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::style::{Color, Colors, Print, ResetColor, SetColors};
use crossterm::{cursor, execute, queue, terminal};

use super::real_time::{Clock, FRAME};
use super::sound::Sound;
use crate::app::App;
use crate::pc::keyboard::Key;
use crate::pc::mouse::{MouseEvent, Pointer};
use crate::pc::vga::{COLUMNS, Colour, Phase, ROWS, Vga, cp437};

/// The nearest of the 256 colours that nearly every terminal has, which no theme changes.
const NEAREST_OF_256: [u8; 16] = [16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231];

/// Puts the terminal back as it was, on every way out.
struct RawScreen;

impl RawScreen {
    fn enter() -> io::Result<RawScreen> {
        terminal::enable_raw_mode()?;
        let guard = RawScreen;
        // A panic's message would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            event::EnableMouseCapture
        )?;
        Ok(guard)
    }
}

impl Drop for RawScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// It fails only on a terminal that is gone.
fn restore() {
    let _ = execute!(
        io::stdout(),
        event::DisableMouseCapture,
        ResetColor,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

/// Runs the program until it leaves, or Ctrl-C or a signal ends it.
pub fn run(app: &mut App) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return Err(io::Error::other("standard output is not a terminal; `abalone script` runs without one"));
    }
    let signalled = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&signalled);
    ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed)).map_err(io::Error::other)?;
    let _screen = RawScreen::enter()?;
    let events = read_events();
    // Over SSH the sound card is in another room.
    let mut sound = std::env::var_os("SSH_CONNECTION").is_none().then(Sound::default);
    let (mut clock, mut display) = (Clock::start(), Display::new(terminal::size()?));
    while !app.has_exited() && !signalled.load(Ordering::Relaxed) {
        let mut output = Vec::new();
        display.update(&mut output, app, app.vga().visible_phase(clock.now()))?;
        match &mut sound {
            Some(sound) => sound.follow(app),
            None => output.extend(app.take_tones().first().map(|_| b'\x07')),
        }
        io::stdout().write_all(&output).and_then(|()| io::stdout().flush())?;
        match events.recv_timeout(FRAME).ok().transpose()? {
            None => clock.tick_if_due(app),
            Some(Event::Resize(columns, rows)) => display = Display::new((columns, rows)),
            Some(Event::Key(KeyEvent {
                code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL, ..
            })) => break,
            Some(event) if display.fits() => {
                clock.tick(app);
                forward(&event, app);
            }
            Some(_) => {}
        }
    }
    Ok(())
}

/// On a thread of its own, because crossterm never returns from a terminal that has hung up.
fn read_events() -> std::sync::mpsc::Receiver<io::Result<Event>> {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

fn forward(event: &Event, app: &mut App) {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            key_of(key).into_iter().for_each(|key| app.press(key))
        }
        Event::Mouse(mouse) => match (mouse.kind, Pointer::at(mouse.column.into(), mouse.row.into())) {
            (MouseEventKind::Down(MouseButton::Left), Some(pointer)) => {
                app.mouse(MouseEvent::LeftClick(pointer))
            }
            (MouseEventKind::Down(MouseButton::Right), _) => app.mouse(MouseEvent::RightClick),
            (MouseEventKind::Moved, Some(pointer)) => app.mouse(MouseEvent::Moved(pointer)),
            _ => {}
        },
        _ => {}
    }
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    Some(match event.code {
        // A terminal cannot tell the keypad's minus from the other, and undo needs it.
        KeyCode::Char('-') => Key::PadMinus,
        KeyCode::Char('j') if event.modifiers == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char('h') if event.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char(_) if event.modifiers == KeyModifiers::CONTROL => return None,
        KeyCode::Char(typed) => Key::Character(typed),
        KeyCode::Enter | KeyCode::KeypadBegin => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::INSERT,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::HOME,
        KeyCode::End => Key::END,
        KeyCode::PageUp => Key::PAGE_UP,
        KeyCode::PageDown => Key::PAGE_DOWN,
        KeyCode::Up => Key::UP,
        KeyCode::Down => Key::DOWN,
        KeyCode::Left => Key::LEFT,
        KeyCode::Right => Key::RIGHT,
        KeyCode::F(number) => Key::Function(number),
        _ => return None,
    })
}

/// What the terminal shows, so that only changed lines are sent.
struct Display {
    size: (u16, u16),
    has_true_colour: bool,
    shown: Option<(Vga, Phase)>,
}

impl Display {
    fn new(size: (u16, u16)) -> Display {
        let has_true_colour =
            std::env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit");
        // The colours are the pieces: without them there is no game to see, whatever NO_COLOR says.
        crossterm::style::force_color_output(true);
        Display { size, has_true_colour, shown: None }
    }

    fn fits(&self) -> bool {
        i32::from(self.size.0) >= COLUMNS && i32::from(self.size.1) >= ROWS
    }

    fn colour(&self, colour: Colour) -> Color {
        let [r, g, b] = colour.rgb();
        if self.has_true_colour {
            Color::Rgb { r, g, b }
        } else {
            Color::AnsiValue(NEAREST_OF_256[colour as usize])
        }
    }

    fn update(&mut self, output: &mut Vec<u8>, app: &App, phase: Phase) -> io::Result<()> {
        let vga = app.vga();
        if self
            .shown
            .as_ref()
            .is_some_and(|(shown, shown_phase)| !self.fits() || (shown, *shown_phase) == (vga, phase))
        {
            return Ok(());
        }
        let before = self.shown.replace((vga.clone(), phase));
        queue!(output, cursor::Hide)?;
        if before.is_none() {
            queue!(output, ResetColor, terminal::Clear(terminal::ClearType::All), cursor::MoveTo(0, 0))?;
        }
        if !self.fits() {
            return queue!(
                output,
                terminal::EnableLineWrap,
                Print(app.too_small(self.size)),
                terminal::DisableLineWrap
            );
        }
        for row in 0..ROWS {
            let line = glyphs(vga, phase, row);
            if before.as_ref().is_none_or(|(vga, phase)| glyphs(vga, *phase, row) != line) {
                queue!(output, cursor::MoveTo(0, row as u16))?;
                for run in line.chunk_by(|a, b| a.1 == b.1) {
                    let [front, back] = run[0].1.map(|colour| self.colour(colour));
                    queue!(
                        output,
                        SetColors(Colors::new(front, back)),
                        Print(run.iter().map(|glyph| glyph.0).collect::<String>())
                    )?;
                }
            }
        }
        vga.cursor.map_or(Ok(()), |(x, y)| queue!(output, cursor::MoveTo(x as u16, y as u16), cursor::Show))
    }
}

/// Each character of a row, with its colour and its background's.
fn glyphs(vga: &Vga, phase: Phase, row: i32) -> Vec<(char, [Colour; 2])> {
    let cells = (0..COLUMNS).filter_map(|column| vga.cell(column, row));
    cells
        .map(|cell| {
            (
                cp437::decode(cell.code),
                [vga.foreground(cell.attribute, phase), vga.background(cell.attribute)],
            )
        })
        .collect()
}
