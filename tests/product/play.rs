use crate::support::{Folder, pictures};

const ASK: &str = "How many disks do you want? (1 ~ 5)\n";
const PROMPT: &str = "Move a disk. Format: x y\n";
const WIN: &str = "Congratulations! You win!\n";

fn play(flags: &str, input: impl Into<Vec<u8>>) -> String {
    Folder::new().hanoi_with(&format!("play {flags}"), input).ok().stdout
}

fn canvas(position: &str) -> String {
    hanoi::canvas(&position.parse().unwrap())
}

fn turns(positions: &[&str]) -> String {
    positions.iter().map(|position| canvas(position) + PROMPT).collect()
}

#[test]
fn the_disk_prompt_asks_again_until_q() {
    assert_eq!(play("", "0\n6\nq\n\n-1\n2 2\nQ\n1\n"), ASK.repeat(7));
    assert_eq!(play("", ""), ASK);
}

#[test]
fn only_a_tower_on_rod_two_wins() {
    let round = turns(&["1//", "//1"]) + &canvas("/1/") + WIN;
    assert_eq!(play("", "1\n1 3\n3 2\nQ\n"), format!("{ASK}{round}{ASK}"));
}

#[test]
fn a_bad_command_changes_nothing() {
    let bad: [&[u8]; 11] = [
        b"1 3",
        b"2 1",
        b"3 3",
        b"1 4",
        b"0 1",
        b"Q",
        b"a b",
        b"",
        b"1 2 3",
        b"\xff\xfe",
        &[b'9'; 100_000],
    ];
    let input = [b"2\n1 3\n", &bad.join(&b'\n')[..], b"\n"].concat();
    assert_eq!(play("", input), ASK.to_owned() + &turns(&["2,1//"]) + &turns(&["2//1"; 12]));
}

#[test]
fn windows_input_and_extra_spaces_do_no_harm() {
    assert_eq!(play("", "\u{feff}1 \r\n  1 \t 2\r\nQ\r\n"), play("", "1\n1 2\nQ"));
}

#[test]
fn auto_play_undoes_newest_first_and_then_solves() {
    let steps = [
        ("2->1", "2//1"),
        ("3->1", "2,1//"),
        ("1->3", "2//1"),
        ("1->2", "/2/1"),
        ("3->2", "/2,1/"),
    ];
    let auto: String = steps
        .iter()
        .map(|(made, position)| format!("Auto moving:{made}\n{}", canvas(position)))
        .collect();
    assert_eq!(
        play("--disks 2", "1 3\n1 2\n0 0\n"),
        turns(&["2,1//", "2//1", "/2/1"]) + &auto + WIN
    );
}

#[test]
fn undo_and_hint() {
    let hint = canvas("2/1/") + "Hint: 2 3\n" + PROMPT;
    assert_eq!(
        play("-n 2", "1 2\nhint\nundo\nundo\n"),
        turns(&["2,1//", "2/1/"]) + &hint + &turns(&["2,1//"; 2])
    );
}

#[test]
fn other_puzzles_can_be_played() {
    assert!(play("--start 2/1/ --goal 2//1", "2 3\n").ends_with(WIN));
    assert!(play("-n 1 --pegs 4", "1 2\n2 4\n").ends_with(&(canvas("///1") + WIN)));
    assert_eq!(play("-n 1 --rules cyclic --to 3", "1 3\n"), turns(&["1//"; 2]));
    let large = Folder::new()
        .hanoi_with("play -n 12 --pegs 4", "1 2\nhint\n0 0\n")
        .ok()
        .says("hint is unavailable");
    assert!(large.stdout.ends_with(WIN));
}

#[test]
fn the_last_round_is_recorded_finished_or_not() {
    let folder = Folder::new();
    folder
        .hanoi_with("play --record a.gif --theme dark --width 320", "1\n1 2\n3\n1 3\n1 3\n1 2\n")
        .ok();
    folder.hanoi_with("play --record a.moves", "1\n1 2\n3\n1 3\n1 3\n1 2\n").ok();
    folder.hanoi("render --replay a.moves -n 3 --to 2 --theme dark --width 320 -o b.gif").ok();
    assert_eq!(pictures(&folder.read("a.gif")).len(), 1 + 2 * 39);
    assert!(folder.read("a.gif") == folder.read("b.gif"));
}

#[test]
fn a_record_is_a_legal_list_that_owns_up_to_undo_and_help() {
    for (rules, input, verdict) in [
        ("classic", "1 2\nundo\n1 3\n1 2\n3 2\n", "solved: 5"),
        ("cyclic", "1 2\nundo\n1 2\n2 3\n1 2\n3 1\n1 2\n", "solved: 5 moves, after 1 move undone"),
        ("classic", "1 3\n0 0\n", "Hint or Finish was used"),
        ("classic", "hint\n1 3\n1 2\n3 2\n", "Hint or Finish was used"),
        ("classic", "", "unfinished: 0"),
    ] {
        let folder = Folder::new();
        folder.hanoi_with(&format!("play -n 2 --rules {rules} --record a.moves"), input).ok();
        let check = folder.hanoi(&format!("check -n 2 --to 2 --rules {rules} a.moves"));
        assert!(
            check.stdout.contains(verdict) && check.stderr.is_empty(),
            "{}{}",
            check.stdout,
            check.stderr
        );
    }
}

#[test]
fn a_recorded_transcript_owns_up_to_help_too() {
    for (input, verdict) in [("0 0\n", "Hint or Finish was used"), ("1 3\n1 2\n3 2\n", "optimal")] {
        let folder = Folder::new();
        folder.hanoi_with("play -n 2 --record a.txt", input).ok();
        let check = folder.hanoi("check -n 2 --to 2 a.txt").stdout;
        assert!(check.contains(verdict), "{check}");
    }
}

#[test]
fn a_record_that_cannot_be_made_is_refused_before_the_round() {
    for flags in ["--record a.png", "--record a.jpg", "--record a.gif --panel stack", "--record -"]
    {
        assert_eq!(
            Folder::new().hanoi_with(&format!("play {flags}"), "1\n").refused("hint:").stdout,
            ""
        );
    }
}

#[test]
fn an_empty_round_replaces_no_recorded_game() {
    for name in ["a.moves", "a.gif"] {
        let folder = Folder::new();
        folder.hanoi_with(&format!("play --record {name}"), "1\n1 2\n").ok();
        let game = folder.read(name);
        folder.hanoi_with(&format!("play --record {name}"), "1\n1 2\n3\n").ok();
        folder.hanoi(&format!("play 4 --record {name}")).ok().says("left as it is");
        assert!(folder.read(name) == game, "{name}");
    }
}
