//! `--interactive`: asking for what the flags have not said.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use super::RenderArgs;
use crate::cli::failure::{Failure, Result, tell};
use crate::cli::flags::arguments::command_line;
use crate::cli::flags::{Target, TypedPeg, time};
use crate::cli::input::read_line;
use crate::cli::output::Destination;
use crate::{Format, Motion, PegId};

/// Fills `args` in from the answers, and prints the command that would do the same.
pub fn ask(args: &mut RenderArgs) -> Result {
    let typed = std::env::args_os().skip(1).filter(|word| word != "--interactive");
    let mut interview =
        Interview { command: typed.map(|word| word.to_string_lossy().into_owned()).collect() };
    let default_output = args.output.is_empty().then(|| free_name(args.writing.format));
    args.output.extend(default_output.iter().map(Into::into));
    // A wrong name should not cost six answers.
    args.output
        .iter()
        .try_for_each(|path| Destination::new(path, args.writing.format).map(drop))?;
    let (puzzle, picture, timing) =
        (&mut args.puzzle, &mut args.look.picture, &mut args.look.timing);

    if !puzzle.gives_disks() {
        puzzle.disks = Some(interview.number("--disks", "Number of disks", 2..=10)? as u8);
    }
    let pegs = puzzle.peg_count();
    if puzzle.from.is_none() && puzzle.start.is_none() {
        let end = puzzle.target_peg().or(puzzle.typed_goal().and_then(|goal| goal.tower_peg()));
        puzzle.from = Some(interview.peg("--from", "Start peg", pegs, end)?);
    }
    if puzzle.to.is_none() && puzzle.goal.is_none() {
        let start =
            puzzle.source_peg().or(puzzle.typed_start().and_then(|start| start.tower_peg()));
        puzzle.to = Some(Target::Peg(interview.peg("--to", "End peg", pegs, start)?));
    }
    if timing.pause.is_none() && timing.duration.is_none() {
        let in_ms = |answer: &str| Some(time(answer).ok()?.as_millis());
        let pause =
            interview.ask("--pause", "Pause in milliseconds", 1..=1_000_000, in_ms, None)?;
        timing.pause = Some(Duration::from_millis(pause.into()));
    }
    if picture.size.is_none() && picture.width.is_none() {
        picture.width = Some(interview.number("--width", "Width in pixels", 800..=4096)?);
    }
    if picture.size.is_none() && picture.height.is_none() {
        picture.height = Some(interview.number("--height", "Height in pixels", 600..=2160)?);
    }
    // The course's animation has one frame for each position.
    if timing.motion.is_none() {
        timing.motion = Some(Motion::Step);
        interview.command.extend(["--motion", "step"].map(String::from));
    }
    interview.command.extend(default_output.into_iter().flat_map(|name| ["-o".into(), name]));

    let command = command_line(&interview.command);
    // The command must not get into a picture on stdout, nor a closed pipe stop the work.
    if args.output.iter().any(|path| path == Path::new("-"))
        || writeln!(io::stdout(), "{command}").is_err()
    {
        tell(command);
    }
    Ok(())
}

/// hanoi.gif, or else hanoi-2.gif and so on, since no name was asked for.
fn free_name(format: Option<Format>) -> String {
    let extension = match format.unwrap_or(Format::Gif) {
        Format::Ascii => "txt".into(),
        format => format.to_string(),
    };
    let (mut name, mut number) = (format!("hanoi.{extension}"), 1);
    while Path::new(&name).symlink_metadata().is_ok() {
        number += 1;
        name = format!("hanoi-{number}.{extension}");
    }
    name
}

struct Interview {
    /// The arguments so far.
    command: Vec<String>,
}

impl Interview {
    fn number(&mut self, flag: &str, subject: &str, range: RangeInclusive<u32>) -> Result<u32> {
        self.ask(flag, subject, range, |answer| answer.parse().ok(), None)
    }

    fn peg(
        &mut self,
        flag: &str,
        subject: &str,
        pegs: u8,
        taken: Option<PegId>,
    ) -> Result<TypedPeg> {
        let parse = |answer: &str| {
            answer.parse().ok().or(answer.parse().ok().map(|peg: PegId| peg.number().into()))
        };
        let number =
            self.ask(flag, subject, 1..=pegs.into(), parse, taken.map(|peg| peg.number().into()))?;
        Ok(number.to_string().parse()?)
    }

    fn ask(
        &mut self,
        flag: &str,
        subject: &str,
        range: RangeInclusive<u32>,
        parse: impl Fn(&str) -> Option<u128>,
        taken: Option<u32>,
    ) -> Result<u32> {
        let (least, most) = (range.start(), range.end());
        let except = taken.map(|peg| format!(", but not {peg}")).unwrap_or_default();
        loop {
            tell(format_args!("{subject} ({least} to {most}{except})?"));
            let answer = read_line().ok_or_else(|| {
                Failure::new(
                    "the input ended before all the questions were answered",
                    format!("answer each on a line, or give {flag}"),
                )
            })?;
            match parse(&answer).map(|number| u32::try_from(number).unwrap_or(u32::MAX)) {
                None => tell(format_args!("That is not a whole number from {least} to {most}.")),
                Some(number) if !range.contains(&number) => {
                    tell(format_args!("That is outside the range {least} to {most}."))
                }
                Some(number) if Some(number) == taken => {
                    tell("The start peg and the end peg must be different.")
                }
                Some(number) => {
                    self.command.extend([flag.into(), number.to_string()]);
                    return Ok(number);
                }
            }
        }
    }
}
