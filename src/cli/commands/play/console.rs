//! The game's input and output: the lab's exact bytes in a pipe, and more on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use console::Term;

use super::Reply;
use crate::cli::failure::{Result, warn};
use crate::cli::input::read_line;
use crate::cli::terminal::interrupt;
use crate::cli::terminal::playback::{POLL, colored, wait_until};
use crate::support::counted;
use crate::{Game, Move, Position, Puzzle, canvas};

const DEFAULT_PAUSE: Duration = Duration::from_millis(500);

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
        Self { is_terminal, pause: pause.unwrap_or(DEFAULT_PAUSE), lines }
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
            let pause = if self.is_terminal { self.pause } else { Duration::ZERO };
            wait_until(Instant::now() + pause, || false)?;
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
        let heading = heading
            .unwrap_or(format!("{goal} Also: undo, hint, 0 0 to auto-play, Ctrl-C to leave.\n"));
        Term::stdout().clear_screen()?;
        Ok(write!(io::stdout(), "{heading}{}", colored(&canvas(position)))?)
    }

    pub fn show_reply(&self, reply: &Reply) -> Result {
        match reply {
            Reply::Hint([from, to]) => writeln!(io::stdout(), "Hint: {from} {to}")?,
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
