//! Checking a whole class's files.

use serde_json::Value;

use crate::support::Folder;

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("lab/ana.txt", "A B\nA C\nB C\n4 moves");
    folder.write("lab/ben.txt", "A C\nA C\nB C");
    folder.write("lab/late/cy.txt", "A B\nC B");
    folder.write("lab/.hidden", "");
    folder
}

#[test]
fn a_folder_gives_a_line_for_each_file_and_a_tally() {
    let run = class().hanoi("check -n 2 lab");
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert_eq!((run.code, lines.len()), (Some(1), 6), "{}", run.stdout);
    assert!(lines[0].ends_with("ana.txt: optimal: 3 moves"));
    assert!(lines[1].contains("ben.txt: illegal: after 1 legal move; first-call: the first"));
    assert!(lines[2].ends_with("cy.txt: illegal: after 1 legal move; line 2: peg C is empty"));
    assert_eq!(lines[4..], ["3 files: 1 optimal, 2 illegal", "causes: 1 first-call"]);
    let verbose = class().hanoi("check -n 2 --verbose lab").stdout;
    assert!(verbose.contains("  line 2: C B\n") && verbose.contains("-|-"));
}

#[test]
fn only_move_lists_need_the_number_of_disks() {
    let folder = class();
    folder.write("source/ada.py", include_str!("../../examples/move.py"));
    let run = folder.hanoi("check source").ok();
    assert!(run.stdout.contains("correct-recursion: 7 moves"), "{}", run.stdout);
    let mixed = folder.hanoi("check source lab");
    assert!(
        mixed.code == Some(1)
            && mixed
                .stdout
                .contains("ben.txt: unreadable: a list needs the number of disks; give --disks")
    );
    folder.hanoi("check lab").refused("give --disks");
    folder.hanoi_with("check -", "A C").refused("give --disks");
}

#[test]
fn an_empty_folder_is_no_pass() {
    let folder = Folder::new();
    folder.write("lab/.keep", "");
    folder.hanoi("check -n 2 lab").refused("has no files");
}

#[test]
fn tables_have_the_cause_the_reason_and_the_warnings() {
    let csv = class().hanoi("check -n 2 --format csv lab").stdout;
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[1].ends_with(",,,\"line 4 states a total of 4, but the list has 3 moves\",,"));
    assert!(rows[3].ends_with(",,peg C is empty,,,"));
    let json =
        class().hanoi("check -n 2 --format json --explain lab").says("template: {from} {to}");
    let json: Value = serde_json::from_str(&json.stdout).unwrap();
    assert!(json[0]["cause"].is_null() && json[1]["cause"] == "first-call");
}

#[test]
fn strict_fails_a_warning() {
    class().hanoi("check -n 2 lab/ana.txt").ok();
    let run = class().hanoi("check -n 2 --strict lab/ana.txt");
    assert!(run.code == Some(1) && run.stdout.contains("optimal"));
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let folder = class();
    for (arguments, code) in [("lab", 1), ("--format csv lab", 1), ("lab/ana.txt", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hanoi"));
        command.args(["check", "-n", "2"]).args(arguments.split(' '));
        let run = command.current_dir(folder.path("")).stdout(writer).output();
        assert_eq!(run.unwrap().status.code(), Some(code), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn trouble_with_the_temporary_folder_is_not_the_files() {
    let folder = Folder::new();
    folder.write("long.txt", "1 3\n".repeat(3 << 20));
    let run = folder.shell("TMPDIR=nowhere hanoi check -n 2 long.txt");
    assert!(
        run.code == Some(2) && run.stderr.contains("TMPDIR") && !run.stderr.contains("long.txt")
    );
}

#[test]
fn a_replay_takes_a_template() {
    let arguments = "render -n 1 --replay - --template '{to} after {from}'";
    let run = Folder::new().hanoi_with(arguments, "C after A").ok();
    assert!(run.stdout.contains("1->3"));
}

#[test]
fn a_saved_game_brings_its_puzzle_and_owns_up_to_help() {
    let folder = Folder::new();
    let header = "# hanoi --start 2,1// --goal /2,1/ --rules classic\r\n";
    folder.write("helped.txt", format!("{header}1 3\n1 2\n3 2\n# Hint or Finish was used\n"));
    folder.write("wrong.moves", format!("{header}1 -> 2\n1 -> 3\n2 -> 3\n"));
    for (flags, why) in [("", "Hint or Finish was used"), ("-n 2", "recorded for another puzzle")] {
        let run = folder.hanoi(&format!("check {flags} helped.txt"));
        assert!(run.code == Some(1) && run.stdout.contains(why), "{}", run.stdout);
    }
    assert!(folder.hanoi("render --replay helped.txt").ok().stdout.contains("3->2"));
    let wrong: Value =
        serde_json::from_str(&folder.hanoi("check wrong.moves --format json").stdout).unwrap();
    assert!(wrong[0]["verdict"] == "wrong-peg" && wrong[0]["advice"].is_null(), "{wrong}");
}
