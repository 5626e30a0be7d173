//! The command line.

mod commands;
mod declared;
mod failure;
mod options;
mod program;
mod selfplay;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::host::console;
use failure::Done;

/// The DOS Abalone of 1994 on a small emulated PC, with YINSH and a modern engine for both
///
/// With no command, it opens the window on the title and the menu.
#[derive(Parser)]
#[command(name = "abalone", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "\
Examples:
  abalone                                  play as in 1994
  abalone --game yinsh --lang en           the other game, in English
  abalone --layout belgian-daisy --win 6   today's tournament rules
  abalone --terminal                       with no window, over SSH too
  abalone think --cpu 386dx33 --time 7s    what would a 386 have played?
  abalone help match                       the options of one command")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: program::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Runs the program with no window on a virtual clock, and prints its last screen
    Script(program::Script),
    #[command(flatten)]
    Screenless(commands::Command),
    /// Prints the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Prints the manual page, in roff
    Man,
    /// Plays the engine against itself and writes positions to train it on
    #[command(hide = true)]
    Selfplay(selfplay::Selfplay),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    console::attach();
    failure::exit_code(run(Cli::parse(), &mut std::io::stdout()))
}

fn run(cli: Cli, out: &mut dyn Write) -> Done {
    match cli.command {
        None => cli.play.run(),
        Some(Command::Script(command)) => command.run(out),
        Some(Command::Screenless(command)) => command.run(out),
        Some(Command::Selfplay(command)) => command.run(out),
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "abalone", &mut script);
            Ok(out.write_all(&script)?)
        }
        Some(Command::Man) => Ok(clap_mangen::Man::new(Cli::command()).render(out)?),
    }
}
