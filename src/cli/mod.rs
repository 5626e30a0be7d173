//! The command line.

mod commands;
mod failure;
mod options;
mod selfplay;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "abalone", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Screenless(commands::Command),
    /// Plays the engine against itself and writes positions to train it on
    #[command(hide = true)]
    Selfplay(selfplay::Selfplay),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let mut out = std::io::stdout();
    failure::exit_code(match Cli::parse().command {
        Command::Screenless(command) => command.run(&mut out),
        Command::Selfplay(command) => command.run(&mut out),
    })
}
