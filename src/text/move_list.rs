//! Move lists, as text for people and for programs.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use super::unnumbered::write_unnumbered;
use crate::puzzle::{CallNode, CallStep, Move, PegId, Rules, Trace};
use crate::story::{Activation, Narrator, check_range};
use crate::support::{Error, choices};

choices! {
    /// How a move list is written.
    #[derive(Default)]
    pub enum MoveFormat {
        /// `Move disk 1 from peg 1 to peg 3`.
        #[default]
        Text = "text",
        /// `1 3`.
        Pairs = "pairs",
        /// A header, then rows of `move,disk,from,to`.
        Csv = "csv",
        /// An array of objects with the keys `move`, `disk`, `from` and `to`.
        Json = "json",
        /// The solver's calls, indented, with their moves.
        Calls = "calls",
        /// A sentence that describes each position, from the one before the first move.
        Alt = "alt",
    }
}

/// A trace as text, with the names and the language of some [`Options`](crate::Options).
///
/// ```
/// use hanoi::{MoveFormat, MoveList, Options, Puzzle};
///
/// let options = Options::default().peg_names(["L", "M", "R"]);
/// let mut text = Vec::new();
/// MoveList::new(&Puzzle::classic(2)?.solve()?, &options)?.write(0..2, MoveFormat::Pairs, &mut text)?;
/// assert_eq!(text, b"L M\nL R\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MoveList {
    /// For descriptions, which are in the chosen language.
    pub(crate) narrator: Narrator,
    /// For the rest, which programs read.
    pub(crate) english: Narrator,
}

impl MoveList {
    /// Writes the moves with these indices, as [`write_moves`](crate::write_moves) does.
    pub fn write(&self, range: Range<u128>, format: MoveFormat, out: impl Write) -> io::Result<()> {
        let trace = self.trace();
        check(trace, &range, format).map_err(io::Error::other)?;
        let mut out = BufWriter::new(out);
        let numbered = (range.start + 1..=range.end).zip(trace.moves_after(range.start));
        let fields = numbered.map(|(number, made)| (number, made.disk(), made.from(), made.to()));
        let pair = |made: Move| format!("{} {}\n", self.peg(made.from()), self.peg(made.to()));
        match format {
            MoveFormat::Text => {
                write_unnumbered(trace, range, &|made| self.sentence(made) + "\n", &mut out)?
            }
            MoveFormat::Pairs => write_unnumbered(trace, range, &pair, &mut out)?,
            MoveFormat::Csv => {
                writeln!(out, "move,disk,from,to")?;
                for (number, disk, from, to) in fields {
                    writeln!(out, "{number},{disk},{from},{to}")?;
                }
            }
            MoveFormat::Json => {
                writeln!(out, "[")?;
                for (number, disk, from, to) in fields {
                    let comma = if number < range.end { "," } else { "" };
                    writeln!(
                        out,
                        r#"{{"move":{number},"disk":{disk},"from":{from},"to":{to}}}{comma}"#
                    )?;
                }
                writeln!(out, "]")?;
            }
            MoveFormat::Calls => self.write_calls(range, &mut out)?,
            MoveFormat::Alt => {
                for number in range.start..=range.end {
                    writeln!(
                        out,
                        "{}",
                        self.narrator.description(&self.narrator.script.beat(number))
                    )?;
                }
            }
        }
        out.flush()
    }

    /// Writes the calls that are in progress as this move is made; for 0, the first call.
    pub(crate) fn write_calls_at(&self, number: u128, mut out: impl Write) -> io::Result<()> {
        check(self.trace(), &(number..number), MoveFormat::Calls).map_err(io::Error::other)?;
        self.write_stack(&self.english.script.beat(number).calls, &mut out)
    }

    /// Writes a JSON array, with the facts of the position after each of these numbers of moves.
    pub(crate) fn write_positions(&self, numbers: &[u128], mut out: impl Write) -> io::Result<()> {
        let facts = |&number: &u128| {
            let beat = self.narrator.script.beat(number);
            self.narrator.facts(&beat, self.narrator.description(&beat)).to_string()
        };
        writeln!(out, "[\n{}\n]", numbers.iter().map(facts).collect::<Vec<_>>().join(",\n"))
    }

    fn trace(&self) -> &Trace {
        &self.english.script.trace
    }

    fn peg(&self, peg: PegId) -> &str {
        &self.english.peg_names[peg.index()]
    }

    fn sentence(&self, made: Move) -> String {
        format!(
            "Move {} from peg {} to peg {}",
            made.load(),
            self.peg(made.from()),
            self.peg(made.to())
        )
    }

    fn write_call(&self, depth: usize, call: &CallNode, out: &mut impl Write) -> io::Result<()> {
        let text = self.english.signature.spell(|name, role| match role.peg(call) {
            Some(peg) => format!("{name}={}", self.peg(peg)),
            None => format!("{name}={}", call.count),
        });
        write_indented(depth, &text, out)
    }

    fn write_stack(&self, calls: &[Activation], out: &mut impl Write) -> io::Result<()> {
        (0..).zip(calls).try_for_each(|(depth, at)| self.write_call(depth, at.call, out))
    }

    /// A range begins with the calls that are in progress at its first move.
    fn write_calls(&self, range: Range<u128>, out: &mut impl Write) -> io::Result<()> {
        let script = &self.english.script;
        if range.is_empty() {
            return Ok(());
        }
        let stack = script.beat(range.start + 1).calls;
        self.write_stack(&stack, out)?;
        let mut moves = (range.clone())
            .zip(self.trace().moves_after(range.start))
            .map(|(_, made)| made)
            .peekable();
        // What is left of each body, and how many calls are around it. A call that makes no move
        // goes with the move of the call that makes it.
        let is_idle = |step: &CallStep| script.calls.length(*step).moves == 0;
        let mut passed = 0;
        let first = script.calls.top.iter().take_while(|&&step| {
            passed += script.calls.length(step).moves;
            passed <= range.start
        });
        let first = first.count() + usize::from(!stack.is_empty());
        let mut rests = vec![&script.calls.top[first..]];
        for (depth, at) in (1..).zip(&stack) {
            let (done, rest) = at.call.steps.split_at(at.step.unwrap_or(0));
            let is_all_idle = done.iter().all(is_idle);
            rests.push(if depth < stack.len() {
                &rest[1..]
            } else if is_all_idle {
                &at.call.steps
            } else {
                rest
            });
        }
        while let Some(rest) = rests.last_mut() {
            let Some(&step) = rest.split_off_first() else {
                rests.pop();
                continue;
            };
            let depth = rests.len() - 1;
            match (script.calls.callee(step), moves.peek()) {
                (_, None) if !is_idle(&step) => break,
                _ if is_idle(&step) && self.trace().puzzle().rules() != Rules::Classic => {}
                (Some(call), _) => {
                    self.write_call(depth, call, out)?;
                    rests.push(&call.steps);
                }
                (None, _) => moves
                    .next()
                    .into_iter()
                    .try_for_each(|made| write_indented(depth, &self.sentence(made), out))?,
            }
        }
        Ok(())
    }
}

fn write_indented(depth: usize, line: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{:1$}{line}", "", 2 * depth)
}

fn check(trace: &Trace, range: &Range<u128>, format: MoveFormat) -> Result<(), Error> {
    check_range(range.start, range.end, trace.move_count())?;
    match format {
        MoveFormat::Calls => trace.solver_actions("--format calls").map(drop),
        MoveFormat::Pairs | MoveFormat::Csv | MoveFormat::Json if trace.tallest_block() > 1 => {
            Err(Error::new(
                format!("{format} has no way to write a block of disks"),
                "leave out --depth, or use --format text or calls",
            ))
        }
        _ => Ok(()),
    }
}
