//! The text canvas on a terminal: in colour, and in time.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use console::{Term, style, truncate_str};

use crate::cli::terminal::interrupt::{self, Guard};
use crate::{Animation, canvas};

/// How soon a wait notices Ctrl-C.
pub const POLL: Duration = Duration::from_millis(40);
/// From the terminal's 256 colours, the nearest to the pictures' disks.
const DISK_COLORS: [u8; 8] = [160, 208, 221, 71, 30, 26, 98, 212];

/// Shows each frame in the place of the one before. The cursor comes back however it ends.
pub fn play_in_place(animation: &Animation) -> io::Result<()> {
    let (_guard, terminal) = (Guard::new(), Term::buffered_stdout());
    terminal.hide_cursor()?;
    let played = play(animation, &terminal);
    terminal.show_cursor()?;
    terminal.flush()?;
    played
}

fn play(animation: &Animation, mut terminal: &Term) -> io::Result<()> {
    let frame = |index| {
        Some((animation.position(index)?, animation.caption(index)?, animation.delay(index)?))
    };
    let (mut shown, mut due) = (0, Instant::now());
    for (position, caption, delay) in (0..).map_while(frame) {
        wait_until(due)?;
        due += delay;
        let (rows, columns) = terminal.size();
        let text = colored(&canvas(&position)) + &caption.replace(char::is_control, " ");
        // The cursor cannot come back over lines that have wrapped or scrolled away.
        let lines: Vec<&str> =
            text.lines().rev().take(usize::from(rows).saturating_sub(1)).collect();
        write!(terminal, "\r")?;
        terminal.move_cursor_up(std::mem::replace(&mut shown, lines.len()))?;
        for line in lines.into_iter().rev() {
            terminal.clear_line()?;
            terminal.write_line(&truncate_str(line, columns.into(), ""))?;
        }
        terminal.flush()?;
    }
    Ok(())
}

/// Fails as soon as the user interrupts.
pub fn wait_until(due: Instant) -> io::Result<()> {
    interrupt::check()?;
    while let Some(left) = due.checked_duration_since(Instant::now()) {
        std::thread::sleep(left.min(POLL));
        interrupt::check()?;
    }
    Ok(())
}

/// Colours each run of stars by its length. `console` leaves the colour out under `NO_COLOR`.
pub fn colored(canvas: &str) -> String {
    let paint = |run: &[u8]| {
        let text = String::from_utf8_lossy(run);
        if run[0] != b'*' {
            return text.into_owned();
        }
        style(text)
            .bold()
            .color256(DISK_COLORS[(run.len() / 2 - 1) % DISK_COLORS.len()])
            .to_string()
    };
    canvas.as_bytes().chunk_by(|a, b| a == b).map(paint).collect()
}
