//! What a saved game says of itself: its puzzle, any help, and the moves that Undo struck out.

use std::io;
use std::ops::ControlFlow;

use super::source::{Source, quoted};
use crate::puzzle::Puzzle;
use crate::support::Doubt;

pub(crate) const HELPED: &str = "# Hint or Finish was used";
/// It stands before a move that was taken back where the rules allow no move back.
pub(crate) const UNDONE: &str = "# Undone: ";
/// A list with no header is searched no further than this for the remark on help.
const LAST_LINE: u32 = 10_000;

#[derive(Default)]
pub struct Played {
    /// The first line, if it is a header.
    header: Option<String>,
    /// The puzzle that the header gives.
    pub puzzle: Option<Puzzle>,
    /// The line that says that there was help.
    helped: Option<u32>,
    pub undone: usize,
}

impl Played {
    pub fn read(source: &mut Source) -> io::Result<Self> {
        let (mut played, mut is_first) = (Self::default(), true);
        source.lines(|number, line| {
            let line = line.trim_ascii();
            if std::mem::take(&mut is_first) && line.starts_with(b"# hanoi ") {
                played.header = Some(String::from_utf8_lossy(line).into());
            }
            played.undone += usize::from(line.starts_with(UNDONE.as_bytes()));
            if line.contains(&b'#') && quoted(line).trim() == HELPED {
                played.helped = Some(number);
            }
            let is_over = played.header.is_none() && number > LAST_LINE;
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        played.puzzle = played.header.as_deref().and_then(Puzzle::of_moves_header);
        source.passes_over = (played.undone > 0).then_some(UNDONE);
        Ok(played)
    }

    /// `is_asked` says whether a puzzle is one that it was judged by.
    pub fn doubts(&self, is_asked: impl Fn(&Puzzle) -> bool) -> Vec<Doubt> {
        let other =
            self.header.as_ref().filter(|_| !self.puzzle.as_ref().is_some_and(is_asked)).map(
                |header| {
                    let flags = quoted(&header.as_bytes()["# hanoi ".len()..]);
                    Doubt::on(
                        1,
                        format!("it was recorded for another puzzle; to judge that, give {flags}"),
                    )
                },
            );
        let helped = self
            .helped
            .map(|line| Doubt::on(line as usize, "it says that Hint or Finish was used"));
        other.into_iter().chain(helped).collect()
    }
}
