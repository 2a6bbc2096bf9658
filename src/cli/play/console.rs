//! The game's input and output: the lab's exact bytes in a pipe, and more on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use console::{Term, style};
use hanoi::{Game, Move, Position, Puzzle, canvas};

use super::Reply;
use crate::failure::{Result, warn};
use crate::input::read_line;
use crate::interrupt;
use crate::progress::counted;

const DEFAULT_PAUSE: Duration = Duration::from_millis(500);
/// How soon a wait notices Ctrl-C.
const POLL: Duration = Duration::from_millis(40);
/// From the terminal's 256 colours, deep and pale in turn like the light theme's disks.
const DISK_COLORS: [u8; 8] = [166, 220, 30, 117, 27, 218, 97, 149];

pub struct Console {
    is_terminal: bool,
    pause: Duration,
    lines: Receiver<String>,
}

impl Console {
    pub fn new(pause: Option<Duration>) -> Self {
        // Reading on another thread leaves this one free to notice Ctrl-C.
        let (send, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            std::iter::from_fn(read_line).try_for_each(|line| send.send(line))
        });
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self {
            is_terminal,
            pause: pause.unwrap_or(DEFAULT_PAUSE),
            lines,
        }
    }

    /// The answer; `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        writeln!(io::stdout(), "{prompt}")?;
        loop {
            interrupt::check()?;
            match self.lines.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                answer => return Ok(answer.ok()),
            }
        }
    }

    pub fn show_position(&self, puzzle: &Puzzle, position: &Position) -> Result {
        self.show(puzzle, None, position)
    }

    pub fn show_auto_play(
        &self,
        puzzle: &Puzzle,
        steps: impl Iterator<Item = (Move, Position)>,
    ) -> Result {
        for (made, position) in steps {
            self.show(puzzle, Some(made), &position)?;
            let shown = Instant::now();
            interrupt::check()?;
            while let Some(left) = self
                .pause
                .checked_sub(shown.elapsed())
                .filter(|_| self.is_terminal)
            {
                std::thread::sleep(left.min(POLL));
                interrupt::check()?;
            }
        }
        Ok(())
    }

    fn show(&self, puzzle: &Puzzle, auto_move: Option<Move>, position: &Position) -> Result {
        let heading = auto_move.map(|made| format!("Auto moving:{}->{}\n", made.from(), made.to()));
        if !self.is_terminal {
            return Ok(write!(
                io::stdout(),
                "{}{}",
                heading.unwrap_or_default(),
                canvas(position)
            )?);
        }
        let goal = match puzzle.goal().tower_peg() {
            Some(rod) => format!("Move every disk to rod {rod}."),
            None => format!("Reach {}.", puzzle.goal()),
        };
        let heading = heading.unwrap_or(format!(
            "{goal} Also: undo, hint, 0 0 to auto-play, Ctrl-C to leave.\n"
        ));
        Term::stdout().clear_screen()?;
        Ok(write!(
            io::stdout(),
            "{heading}{}",
            colored(&canvas(position))
        )?)
    }

    pub fn show_reply(&self, reply: &Reply) -> Result {
        match reply {
            Reply::Hint(best) => writeln!(io::stdout(), "Hint: {} {}", best.from(), best.to())?,
            Reply::Refusal(reason) if self.is_terminal => {
                writeln!(io::stdout(), "Refused: {reason}.")?
            }
            Reply::Unavailable(reason) => warn(reason),
            Reply::Refusal(_) | Reply::None => {}
        }
        Ok(())
    }

    pub fn show_win(&self, puzzle: &Puzzle, game: &Game) -> Result {
        writeln!(io::stdout(), "Congratulations! You win!")?;
        if self.is_terminal {
            let fewest = puzzle
                .solve()
                .map(|solution| format!("; the minimum is {}", solution.move_count()));
            writeln!(
                io::stdout(),
                "That took {}{}.",
                counted(game.trace().move_count(), "move"),
                fewest.unwrap_or_default()
            )?;
        }
        Ok(())
    }
}

/// Colours each run of stars by its length. `console` leaves the colour out under `NO_COLOR`.
fn colored(canvas: &str) -> String {
    let runs = canvas
        .as_bytes()
        .chunk_by(|a, b| a == b)
        .map(String::from_utf8_lossy);
    let paint = |run: std::borrow::Cow<str>| match run.starts_with('*') {
        true => style(&run)
            .bold()
            .color256(DISK_COLORS[(run.len() / 2 - 1) % DISK_COLORS.len()])
            .to_string(),
        false => run.into_owned(),
    };
    runs.map(paint).collect()
}
