//! What happens only on a terminal, which `script` provides.

use crate::support::Folder;

const SHOW_CURSOR: &str = "\x1b[?25h";

fn on_terminal(command: &str) -> String {
    let script = format!(
        "env -u NO_COLOR TERM=xterm-256color script -qc \"stty rows 40 cols 80; {command}\" /dev/null"
    );
    Folder::new().shell(&script).stdout
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_pause_plays_in_place_and_in_colour() {
    let screen = on_terminal("hanoi 2 --pause 20");
    assert_eq!(screen.matches("\x1b[12A").count(), 3, "{screen:?}");
    assert!(
        screen.contains("\x1b[38;5;") && screen.contains("Solved") && screen.ends_with(SHOW_CURSOR)
    );
    assert!(!on_terminal("hanoi 2").contains('\x1b'));
}

#[test]
#[ignore = "needs util-linux's script"]
fn an_interrupt_brings_the_cursor_back() {
    for signal in ["INT", "QUIT"] {
        let screen =
            on_terminal(&format!("timeout --foreground -s {signal} 3 hanoi 20 --pause 100s"));
        assert!(screen.contains("Start") && screen.contains(SHOW_CURSOR), "{signal}: {screen:?}");
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_board_that_does_not_fit_is_said_to_be_cropped() {
    assert!(
        on_terminal("hanoi 20 --range ..1 --pause 20")
            .contains("Cropped: it needs a window of 131x43")
    );
    assert!(!on_terminal("hanoi 5 --range ..1 --pause 20").contains("Cropped"));
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_stop_gives_the_cursor_back_until_it_goes_on() {
    let signals = "sleep 1; kill -TSTP \\$!; sleep 1; echo STOPPED; kill -CONT \\$!; wait";
    let screen = on_terminal(&format!("hanoi 1 --pause 2s & {signals}"));
    let (before, after) = screen.split_once("STOPPED").unwrap();
    assert!(
        before.ends_with(SHOW_CURSOR) && after.contains("\x1b[?25l") && after.contains("Solved"),
        "{screen:?}"
    );
}
