//! The `abalone` binary.

fn main() -> std::process::ExitCode {
    abalone94::main()
}
