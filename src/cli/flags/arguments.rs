//! From the words that were typed to a command.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};

use super::{near_miss, short_help};
use crate::cli::Command;
use crate::cli::failure::tell;

/// Prints help, or an error with the command that was probably meant, and then exits.
pub fn parse() -> Command {
    // On Windows the shell leaves *.txt to the program.
    let words = with_command(wild::args_os().collect());
    let mut parser = Command::command();
    if words.iter().any(|word| word == "-h") {
        parser = short_help::shorten(parser);
    }
    let parsed =
        parser.try_get_matches_from(&words).and_then(|matches| Command::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| match near_miss::fixed(&words).filter(|_| error.use_stderr()) {
        Some(command) => {
            tell(format_args!(
                "{}\nhint: try `{}`",
                error.to_string().split("\n\n").next().unwrap_or_default().trim_end(),
                command_line(&command[1..])
            ));
            std::process::exit(error.exit_code())
        }
        None if error.kind() == ErrorKind::InvalidSubcommand => {
            let cause = error.to_string();
            tell(format_args!(
                "{}\n\n{}",
                cause.lines().next().unwrap_or_default(),
                Command::command().render_help()
            ));
            std::process::exit(error.exit_code())
        }
        None => error.exit(),
    })
}

/// A count or a flag with no command before it is for `render`.
fn with_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let first = words.get(1).and_then(|word| word.to_str()).unwrap_or_default();
    let is_flag = first.starts_with('-') && !["-h", "--help", "-V", "--version"].contains(&first);
    if is_flag || first.starts_with(|character: char| character.is_ascii_digit()) {
        words.insert(1, "render".into());
    }
    words
}

/// A `hanoi` command with these arguments, quoted for this system's shell.
pub fn command_line(arguments: &[impl AsRef<str>]) -> String {
    let quoted = arguments.iter().map(|word| quote(word.as_ref(), cfg!(windows)));
    std::iter::once("hanoi".into()).chain(quoted).collect::<Vec<_>>().join(" ")
}

/// cmd knows no single quotes.
fn quote(word: &str, is_for_cmd: bool) -> String {
    let is_safe = |character: char| {
        character.is_alphanumeric()
            || "-_./:,=%".contains(character)
            || is_for_cmd && character == '\\'
    };
    if !word.is_empty() && word.chars().all(is_safe) {
        word.into()
    } else if is_for_cmd {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        shlex::try_quote(word).expect("an argument holds no NUL").into()
    }
}

#[cfg(test)]
mod tests {
    use super::quote;

    #[test]
    fn each_shell_gets_quotes_that_it_knows() {
        assert_eq!([false, true].map(|cmd| quote("a & b", cmd)), ["'a & b'", "\"a & b\""]);
        assert_eq!([false, true].map(|cmd| quote("out/a.gif", cmd)), ["out/a.gif"; 2]);
    }
}
