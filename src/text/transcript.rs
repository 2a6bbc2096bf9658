//! The console lab's transcript of a solution.

use std::io::{self, Write};

use super::canvas;
use crate::story::{Ending, Event, Script, Timeline};
use crate::support::Progress;

pub(crate) fn write(
    script: &Script,
    timeline: &Timeline,
    out: &mut dyn Write,
    progress: Progress,
) -> io::Result<()> {
    let mut previous = None;
    for index in 0..timeline.frame_count() {
        let beat = script.beat(timeline.frame(index).beat);
        let number = beat.number;
        match (beat.event, previous) {
            (Event::Refusal(refusal), _) => {
                writeln!(out, "Move {number} is illegal: {}", refusal.illegal)?
            }
            _ if beat.ending == Some(Ending::Endless) => {
                writeln!(out, "The recursion never ends.")?
            }
            (_, None) => {}
            (Event::Move(made), Some(previous)) if number == previous + 1 => {
                write!(out, "Auto moving:{}->{}", made.from(), made.to())?;
                if made.is_block() {
                    write!(out, " ({})", made.load())?;
                }
                writeln!(out)?;
            }
            _ => writeln!(out, "After move {number}:")?,
        }
        out.write_all(canvas(&beat.position).as_bytes())?;
        previous = Some(number);
        progress(1)?;
    }
    if previous == Some(script.last) && script.beat(script.last).ending == Some(Ending::Solved) {
        writeln!(out, "Congratulations! You win!")?;
    }
    Ok(())
}
