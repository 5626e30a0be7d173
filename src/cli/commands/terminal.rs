//! What a long command does besides its result: notes, a progress bar, and Ctrl-C.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::failure::printable;
use crate::engine::Control;

/// A line on standard error, which unlike `eprintln!` survives that stream's closing.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

/// Drawn only if standard error is a terminal.
pub fn progress_bar(steps: usize, unit: &str) -> ProgressBar {
    let template = format!("{{bar:24}} {{pos}}/{{len}} {unit}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let bar =
        ProgressBar::new(steps as u64).with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
    bar.tick();
    bar
}

/// A control that Ctrl-C, or a polite kill, stops. A process can have one.
pub fn stopped_by_ctrl_c() -> Arc<Control> {
    let control = Arc::new(Control::default());
    let to_stop = Arc::clone(&control);
    // Should this fail, Ctrl-C ends the program as usual.
    let _ = ctrlc::set_handler(move || to_stop.stop());
    control
}
