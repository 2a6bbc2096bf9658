//! The `hanoi` command.

fn main() -> std::process::ExitCode {
    hanoi::cli::main()
}
