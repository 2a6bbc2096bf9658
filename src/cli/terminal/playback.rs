//! The text canvas on a terminal: in colour, and in time.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use console::{Term, style, truncate_str};

use crate::Animation;
use crate::cli::failure::harmless;
use crate::cli::terminal::interrupt::{self, Guard, Suspension};

/// How soon a wait notices Ctrl-C.
pub const POLL: Duration = Duration::from_millis(40);
/// From the terminal's 256 colours, the nearest to the pictures' disks.
const DISK_COLORS: [u8; 8] = [160, 208, 221, 71, 30, 26, 98, 212];

/// Shows each frame in the place of the one before. The cursor comes back however it ends.
pub fn play_in_place(animation: &Animation) -> io::Result<()> {
    let (_guard, terminal) = (Guard::new(), Term::buffered_stdout());
    let played = play(animation, &terminal);
    terminal.show_cursor()?;
    terminal.flush()?;
    played
}

fn play(animation: &Animation, terminal: &Term) -> io::Result<()> {
    let suspension = Suspension::new();
    let (mut index, mut shown, mut due) = (0, 0, Instant::now());
    while let Some((screen, delay)) = animation.screen(index).zip(animation.delay(index)) {
        shown = show(&screen, shown, terminal)?;
        // The last frame stays, so there is no need to hold it.
        due += if index + 1 < animation.frame_count() { delay } else { Duration::ZERO };
        wait_until(due, || suspension.is_asked())?;
        if !suspension.is_asked() {
            index += 1;
            continue;
        }
        terminal.show_cursor()?;
        terminal.flush()?;
        suspension.stop_until_resumed();
        // The shell has written below the frame meanwhile.
        (shown, due) = (0, Instant::now());
    }
    Ok(())
}

/// Writes over the `shown` lines above the cursor, and returns how many there are then.
fn show(screen: &str, shown: usize, mut terminal: &Term) -> io::Result<usize> {
    // The cursor cannot come back over lines that have wrapped or scrolled away.
    let (rows, columns) = terminal.size();
    let (rows, columns) = (usize::from(rows).saturating_sub(1), usize::from(columns));
    let screen = harmless(screen);
    let mut lines: Vec<String> = screen.lines().map(colored).collect();
    let board = screen.lines().filter(|line| line.contains("-|-"));
    let width = board.map(str::len).max().unwrap_or(0);
    if lines.len() > rows || width > columns {
        lines.push(format!("Cropped: it needs a window of {width}x{}", lines.len() + 1));
    }
    let lines = &lines[lines.len().saturating_sub(rows)..];
    if shown == 0 {
        terminal.hide_cursor()?;
    }
    write!(terminal, "\r")?;
    terminal.move_cursor_up(shown)?;
    if lines.len() < shown {
        terminal.clear_to_end_of_screen()?;
    }
    for line in lines {
        terminal.clear_line()?;
        terminal.write_line(&truncate_str(line, columns, ""))?;
    }
    terminal.flush().map(|()| lines.len())
}

/// Ends early when `is_over`. Fails as soon as the user interrupts.
pub fn wait_until(due: Instant, is_over: impl Fn() -> bool) -> io::Result<()> {
    interrupt::check()?;
    while let Some(left) = due.checked_duration_since(Instant::now()).filter(|_| !is_over()) {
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
            .color256(DISK_COLORS[(run.len() / 2).saturating_sub(1) % DISK_COLORS.len()])
            .to_string()
    };
    canvas.as_bytes().chunk_by(|&a, &b| (a == b'*') == (b == b'*')).map(paint).collect()
}
