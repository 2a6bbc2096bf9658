//! Commands as they are typed before the docs are read.

use crate::support::{Folder, hanoi};

#[test]
fn a_count_needs_no_flag_and_no_command() {
    for (guess, full) in [
        ("3", "render --disks 3"),
        ("4 --format gif -o -", "render --disks 4 --format gif -o -"),
        ("-n 2", "render --disks 2"),
        ("2 --pause 1s", "render --disks 2"),
        ("solve 4", "solve --disks 4"),
        ("solve 4 --at last", "solve 4 --at 15"),
        ("2 --step calls --at last --format svg", "2 --step calls --at 9 --format svg"),
        ("play 4", "play --disks 4"),
    ] {
        assert!(hanoi(guess).ok().bytes == hanoi(full).bytes, "{guess}");
    }
    let check = Folder::new().hanoi_with("check 1 -", "A C");
    assert_eq!(check.ok().stdout, "-: optimal: 1 move\n");
}

#[test]
fn a_near_miss_is_given_a_command_that_works() {
    for (typed, meant) in [
        ("draw 3", "render 3"),
        ("3 out.gif", "render 3 -o out.gif"),
        ("3 --smooth --out a.gif", "render 3 --motion smooth --output a.gif"),
        ("solve -disks 4", "solve --disks 4"),
        ("solve 3 A C", "solve 3 --from A --to C"),
        ("solve 3 -o a.gif", "render 3 -o a.gif"),
        ("render --theme drak --title 'A b'", "render --theme dark --title 'A b'"),
        ("gif 3", "render -o hanoi.gif 3"),
        ("solve 3 --json", "solve 3 --format json"),
        ("3 --gif", "render 3 -o hanoi.gif"),
    ] {
        hanoi(typed).refused(&format!("try `hanoi {meant}`"));
        hanoi(meant).ok();
    }
    hanoi("a.py -o a.gif").refused("try `hanoi render --code a.py -o a.gif`");
}

#[test]
fn a_flag_that_the_output_ignores_gets_a_warning() {
    for (flags, flag) in [
        ("3 --theme dark", "theme"),
        ("3 --motion step --fps 10 -o a.gif", "fps"),
        ("3 --plays 2 -o a.pdf", "plays"),
        ("3 --grid 2x2 -o a.gif", "grid"),
        ("3 --at 1 --motion smooth -o a.png", "motion"),
        ("3 --paper a4 -o a.svg", "paper"),
        ("3 --grid 4x2 --paper a4 -o a.png", "paper"),
        ("3 --grid 4x2 --paper letter -o a.png", "paper"),
        ("3 --theme light", "theme"),
        ("3 --theme dark -o a.vtt", "theme"),
        ("3 --motion step --fps 25 -o a.gif", "fps"),
        ("3 --seed 1 -o a.gif", "seed"),
        ("3 --template '{from} {to}' -o a.gif", "template"),
        ("solve --lang de", "lang"),
        ("play 1 --panel tree -o a.html", "panel"),
    ] {
        hanoi(flags).ok().says(&format!("--{flag} has no effect"));
    }
    assert_eq!(hanoi("3 -q --plays 2 -o a.pdf -o a.gif").ok().stderr, "");
}

#[test]
fn short_help_fits_a_screen() {
    for command in ["", "render", "solve", "play", "check", "batch"] {
        let help = hanoi(&format!("{command} -h")).ok().stdout;
        assert!(help.lines().count() <= 24, "{help}");
    }
}

#[test]
fn play_takes_letters_and_names_once_a_flag_has_named_the_puzzle() {
    let wins = |flags: &str, input: &str| {
        let run = Folder::new().hanoi_with(&format!("play {flags}"), input);
        run.ok().stdout.contains("You win")
    };
    assert!(wins("1", "a b\n") && wins("1 --to C", "A->C\n"));
    assert!(wins("1 --peg-names left,mid,right", "Left mid\n"));
    assert!(wins("", "1\n1 2\n") && !wins("", "1\nA B\n"));
}

#[test]
fn a_word_that_is_no_command_gets_the_list_and_no_guess() {
    let run = hanoi("slides 3");
    assert!(run.code == Some(2) && run.stderr.contains("batch") && !run.stderr.contains("hint:"));
}

#[test]
fn a_size_of_another_shape_is_offered_where_none_of_this_shape_would_do() {
    let flags = "render 64 --depth 3 --step calls --code java --panel binary,tree --theme classic --text-scale 1.5 --at 1 -o a.png";
    let refusal = hanoi(&format!("{flags} --size 500x500")).refused("would do").stderr;
    let size = refusal.rsplit("--size ").next().unwrap().split(' ').next().unwrap();
    hanoi(&format!("{flags} --size {size}")).ok();
}
