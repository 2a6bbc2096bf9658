//! A solution as text: the console lab's transcript, or with a grid, a handout.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::canvas::Board;
use crate::puzzle::Move;
use crate::story::{Beat, Ending, Event, Narrator, Timeline};
use crate::support::Progress;

/// The spaces between two cells of a handout.
const GUTTER: usize = 4;

pub(crate) struct Transcript {
    pub narrator: Narrator,
    pub timeline: Timeline,
    pub title: Option<String>,
    /// Columns and rows.
    pub grid: Option<(u32, u32)>,
}

impl Transcript {
    pub fn write(&self, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
        if let Some((columns, rows)) = self.grid {
            return self.write_handout(columns as usize, rows, out, progress);
        }
        write!(out, "{}", self.heading())?;
        let mut previous = None;
        for beat in self.beats() {
            let number = beat.number;
            match (beat.event, previous) {
                _ if self.narrator.leaves_blank(&beat) => writeln!(out, "After move {number}:")?,
                (Event::Refusal(refusal), _) => {
                    writeln!(out, "Move {number} is illegal: {}", refusal.illegal)?
                }
                _ if beat.ending == Some(Ending::Endless) => {
                    writeln!(out, "The recursion never ends.")?
                }
                (_, None) => {}
                (Event::Move(made), Some(previous)) if number == previous + 1 => {
                    writeln!(out, "Auto moving:{}", self.route(made))?
                }
                _ => writeln!(out, "After move {number}:")?,
            }
            out.write_all(self.canvas(&beat).as_bytes())?;
            previous = Some(number);
            progress(1)?;
        }
        if previous.is_some_and(|last| self.is_won(&self.narrator.script.beat(last))) {
            writeln!(out, "Congratulations! You win!")?;
        }
        Ok(())
    }

    /// The title and an empty line, if there is a title.
    pub fn heading(&self) -> String {
        let lines = self.title.iter().flat_map(|title| title.lines().chain([""]));
        lines.flat_map(|line| [line, "\n"]).collect()
    }

    /// The lab's canvas, with the pegs' names if they were given any.
    pub fn canvas(&self, beat: &Beat) -> String {
        let board = Board::of_the_lab(&beat.position);
        let canvas = board.draw(&beat.position, !self.narrator.leaves_blank(beat));
        if self.narrator.has_own_peg_names {
            canvas + &board.label(&self.narrator.peg_names)
        } else {
            canvas
        }
    }

    fn beats(&self) -> impl Iterator<Item = Beat<'_>> {
        self.timeline.beats().map(|number| self.narrator.script.beat(number))
    }

    fn is_won(&self, beat: &Beat) -> bool {
        beat.ending == Some(Ending::Solved) && !self.narrator.leaves_blank(beat)
    }

    /// "1->3". The lab has only numbers, however the pegs were typed.
    fn route(&self, made: Move) -> String {
        let is_named = self.narrator.has_own_peg_names || self.grid.is_some();
        let [from, to] = [made.from(), made.to()].map(|peg| {
            if is_named { self.narrator.peg_names[peg.index()].clone() } else { peg.to_string() }
        });
        if made.is_block() {
            format!("{from}->{to} ({})", made.load())
        } else {
            format!("{from}->{to}")
        }
    }

    /// A form feed begins each page after the first.
    fn write_handout(
        &self,
        columns: usize,
        rows: u32,
        out: &mut dyn Write,
        progress: Progress,
    ) -> io::Result<()> {
        let (mut beats, mut row) = (self.beats().peekable(), 0_u128);
        while beats.peek().is_some() {
            match row % u128::from(rows) {
                0 => write!(out, "{}{}", if row == 0 { "" } else { "\x0c" }, self.heading())?,
                _ => writeln!(out)?,
            }
            let cells: Vec<String> =
                beats.by_ref().take(columns).map(|beat| self.cell(&beat)).collect();
            out.write_all(side_by_side(&cells).as_bytes())?;
            row += 1;
            progress(cells.len() as u64)?;
        }
        Ok(())
    }

    fn cell(&self, beat: &Beat) -> String {
        let (names, is_blank) = (&self.narrator.peg_names, self.narrator.leaves_blank(beat));
        let (board, number) = (Board::compact(&beat.position, names), beat.number);
        let caption = match beat.event {
            Event::Start => "Start".into(),
            _ if is_blank => format!("Move {number}"),
            Event::Move(made) if self.is_won(beat) => {
                format!("Move {number}: {}\nSolved", self.route(made))
            }
            Event::Move(made) => format!("Move {number}: {}", self.route(made)),
            Event::Refusal(refusal) => {
                format!("Move {number} is illegal:\n{}", wrapped(&refusal.illegal.to_string()))
            }
            Event::Call(_) | Event::Return(_) => "It never ends".into(),
        };
        board.draw(&beat.position, !is_blank) + &board.label(names) + &caption
    }
}

/// A reason, three words to a line, which is about as wide as a cell.
fn wrapped(reason: &str) -> String {
    let words: Vec<&str> = reason.split(' ').collect();
    words.chunks(3).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n")
}

fn side_by_side(cells: &[String]) -> String {
    let mut lines =
        vec![String::new(); cells.iter().map(|cell| cell.lines().count()).max().unwrap_or(0)];
    let mut left = 0;
    for cell in cells {
        for (line, part) in lines.iter_mut().zip(cell.lines()) {
            line.extend(
                std::iter::repeat_n(' ', left - line.width().min(left)).chain(part.chars()),
            );
        }
        left += cell.lines().map(UnicodeWidthStr::width).max().unwrap_or(0) + GUTTER;
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
