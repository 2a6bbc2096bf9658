//! A class as it is downloaded: zips, and the files of each student.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::support::Folder;

pub const RIGHT: &[u8] = include_bytes!("../../examples/move.py");
pub const WRONG: &[u8] = include_bytes!("../../examples/slip.py");
pub const SOLUTION: &[u8] = b"A C\nA B\nC B\nA C\nB A\nB C\nA C\n";
pub const FAILURE: &[u8] = b"A -> C\nA -> C\nB -> C\n";
pub const COMPILED: &[u8] = b"\xa7\r\r\n\0\0\0\0\x01\x02 1 3\0\0\0\n 1 3\0\0";

pub fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn with_zip(entries: &[(&str, &[u8])]) -> Folder {
    let folder = Folder::new();
    folder.write("class.zip", zipped(entries));
    folder
}

pub fn rows(folder: &Folder, arguments: &str) -> Vec<Value> {
    serde_json::from_str(&folder.hanoi(&format!("check --format json {arguments}")).stdout).unwrap()
}

pub fn verdicts(rows: &[Value], key: &str) -> Vec<String> {
    rows.iter()
        .map(|row| format!("{} {}", row[key].as_str().unwrap(), row["verdict"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_zip_stands_for_its_folder_and_so_does_one_inside_it() {
    let inner = zipped(&[("src\\a.py", WRONG), ("__MACOSX/src/._a.py", COMPILED)]);
    let page = b"<style>p {}</style><p>A -&gt; C<br>A&nbsp;-&gt; B</p><p>C -&gt; B</p>";
    let folder =
        with_zip(&[("bo.zip", &inner), ("a.pyc", COMPILED), ("ada.py", RIGHT), ("cy.html", page)]);
    let rows = rows(&folder, "-n 3 class.zip");
    let expected = [
        "a.pyc unreadable",
        "ada.py correct-recursion",
        "bo.zip/src/a.py illegal",
        "cy.html unfinished",
    ];
    assert_eq!(verdicts(&rows, "file"), expected.map(|row| format!("class.zip/{row}")));
    assert!(rows[0]["summary"].as_str().unwrap().contains("not text") && rows[3]["moves"] == 3);
    assert_eq!(folder.list(""), ["class.zip"]);
}

#[test]
fn a_spoilt_locked_or_too_deep_entry_stops_nothing() {
    let deep = (0..3).fold(zipped(&[("a.py", RIGHT)]), |inner, _| zipped(&[("in.zip", &inner)]));
    let mut locked = zipped(&[("a.py", RIGHT)]);
    let directory = locked.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    (locked[6], locked[directory + 8]) = (1, 1);
    let folder = with_zip(&[
        ("a.zip", b"PK cut short"),
        ("b.zip", &locked),
        ("c.zip", &deep),
        ("d.py", RIGHT),
    ]);
    let run = folder.hanoi("check class.zip").refused("3 files could not be checked");
    assert!(run.says("password").says("limit of 3").stdout.contains("d.py: correct-recursion"));
    let students = verdicts(&rows(&folder, "class.zip --by-student"), "student");
    assert_eq!(students, ["a unreadable", "b unreadable", "c unreadable", "d correct-recursion"]);
}

#[test]
fn what_would_unpack_past_a_limit_is_not_unpacked() {
    let folder = with_zip(&[("a.txt", &vec![b' '; 33 << 20]), ("b.py", RIGHT)]);
    assert!(
        folder
            .hanoi("check class.zip")
            .refused("limit of 32 MiB")
            .stdout
            .contains("b.py: correct-recursion")
    );
    folder.write("deep.html", "<div>".repeat(30_000));
    assert!(folder.hanoi("check -n 3 deep.html").stdout.contains("20000 tags"));
}

#[test]
fn two_files_never_have_one_name() {
    let folder = with_zip(&[("x/a.py", RIGHT), ("x\\a.py", WRONG)]);
    assert_eq!(
        verdicts(&rows(&folder, "class.zip"), "file"),
        ["class.zip/x/a.py correct-recursion", "class.zip/x/a.py (2) illegal"]
    );
}

#[test]
fn the_files_from_a_course_site_are_grouped_by_name_and_id() {
    let typed = b"<p>A C</p><p>A B</p><p>C B</p><p>A C</p><p>B A</p><p>B C</p><p>A C</p>";
    let readme = ("lab/README.md", &b"Hand in by Friday."[..]);
    let canvas = with_zip(&[
        ("lab/leeann_101_9001_hanoi.py", RIGHT),
        ("lab/leeann_101_9002_out.txt", SOLUTION),
        ("lab/leeann_LATE_102_9003_hanoi.py", WRONG),
        readme,
    ]);
    let students = verdicts(&rows(&canvas, "-n 3 class.zip --by-student"), "student");
    assert_eq!(students, ["leeann (101) optimal", "leeann (102) illegal"]);
    let moodle = with_zip(&[
        ("lab/Zoë Ng_7_assignsubmission_onlinetext_/onlinetext.html", typed),
        ("lab/Zoë Ng_7_assignsubmission_file_/photo.png", COMPILED),
        readme,
    ]);
    let csv =
        moodle.hanoi("check -n 3 class.zip --by-student --format csv").ok().says("Moodle").stdout;
    assert!(csv.contains(",cause_line,student,id\n") && csv.ends_with(",Zoë Ng (7),7\n"), "{csv}");
}

#[test]
fn source_and_output_are_two_witnesses() {
    let folder = Folder::new();
    for (name, bytes) in [
        ("ada/a.py", RIGHT),
        ("ada/main.py", b"import a"),
        ("ada/a.pyc", COMPILED),
        ("ada/out.txt", SOLUTION),
        ("bo/a.py", WRONG),
        ("bo/out.txt", FAILURE),
        ("cy/a.py", RIGHT),
        ("cy/out.txt", FAILURE),
        ("di/README.md", b"# Lab 3\n\nPrint each move.\nFor example:\nA -> C\nGood luck"),
        ("ed/.keep", b""),
        ("flo/loop.py", b"for move in range(7): pass"),
        ("flo/out.txt", SOLUTION),
    ] {
        folder.write(&format!("lab/{name}"), bytes);
    }
    let rows = rows(&folder, "-n 3 lab --by-student");
    let expected = [
        "ada optimal",
        "bo illegal",
        "cy unreadable",
        "di missing",
        "ed missing",
        "flo unreadable",
    ];
    assert_eq!(verdicts(&rows, "student"), expected);
    assert!(rows[1]["cause"] == "second-call" && rows[1]["cause_line"] == 6);
    let summary = rows[2]["summary"].as_str().unwrap();
    assert!(
        summary.contains("a.py is correct-recursion") && summary.contains("out.txt is illegal"),
        "{summary}"
    );
    let warned: Vec<bool> = rows.iter().map(|row| row["warnings"][0].is_string()).collect();
    assert_eq!(warned, [false; 6]);
}

#[test]
fn only_the_files_that_count_earn_a_mark() {
    let folder = with_zip(&[
        ("ada/sample.txt", SOLUTION),
        ("ada/Hanoi.py", WRONG),
        ("bo/sample.txt", SOLUTION),
        ("cy/hanoi.py", RIGHT),
    ]);
    let students =
        verdicts(&rows(&folder, "-n 3 class.zip --by-student --only hanoi.py"), "student");
    assert_eq!(students, ["ada illegal", "bo missing", "cy correct-recursion"]);
    folder.hanoi("check class.zip --only '*.java'").refused("--only");
}

#[test]
fn any_number_of_threads_gives_the_same_rows() {
    let names: Vec<String> = (0..40).map(|number| format!("{number:02}.py")).collect();
    let entries: Vec<_> = names
        .iter()
        .zip([RIGHT, WRONG, b""].into_iter().cycle())
        .map(|(name, bytes)| (&**name, bytes))
        .collect();
    let folder = with_zip(&entries);
    assert_eq!(rows(&folder, "class.zip --threads 1"), rows(&folder, "class.zip --threads 7"));
}

#[test]
fn no_student_is_merged_into_a_wrapper_or_a_section() {
    let students = |entries: &[(&str, &[u8])]| {
        verdicts(&rows(&with_zip(entries), "-n 3 class.zip --by-student"), "student")
    };
    let roster = students(&[
        ("roster.csv", b"name"),
        ("all/ada/a.py", RIGHT),
        ("all/bo/README.md", SOLUTION),
    ]);
    assert_eq!(roster, ["ada correct-recursion", "bo unreadable"]);
    let sections = students(&[
        ("am/ada_1_901_a.py", RIGHT),
        ("am/bo_2_902_a.py", b"def hanoi(n, a, b, c): pass"),
        ("pm/cy_3_903_a.py", WRONG),
        ("pm/notes.txt", b""),
    ]);
    assert_eq!(sections, ["ada (1) correct-recursion", "bo (2) missing", "cy (3) illegal"]);
}

#[test]
fn output_that_crashed_or_has_no_moves_stops_a_pass() {
    let crash = b"Traceback (most recent call last):\n  File \"a.py\", line 9\nTypeError: no";
    let folder =
        with_zip(&[("ada.py", RIGHT), ("ada.py.txt", crash), ("bo.py", RIGHT), ("bo.py.txt", b"")]);
    let rows = rows(&folder, "-n 3 class.zip --by-student");
    assert_eq!(verdicts(&rows, "student"), ["ada unreadable", "bo unreadable"]);
    assert!(rows[0]["cause"] == "crashed" && rows[1]["summary"].to_string().contains("no moves"));
}

#[test]
fn saved_output_counts_with_the_program_that_only_picks() {
    let folder = with_zip(&[("ada/a.py", RIGHT), ("ada/a.py.txt", FAILURE), ("bo/a.py", RIGHT)]);
    let rows = rows(&folder, "-n 3 class.zip --by-student --only '*.py'");
    assert_eq!(verdicts(&rows, "student"), ["ada unreadable", "bo correct-recursion"]);
}

#[test]
fn a_loose_stub_beside_folders_is_a_student_but_a_roster_is_none() {
    let loose: [(&str, &[u8]); 2] =
        [("cy.py", b"def hanoi(n, a, b, c): pass"), ("roster.csv", b"name,mark")];
    let folder = with_zip(&[&[("ada/a.py", RIGHT), ("bo/a.py", RIGHT)], &loose[..]].concat());
    let students = verdicts(&rows(&folder, "class.zip --by-student"), "student");
    assert_eq!(students, ["ada correct-recursion", "bo correct-recursion", "cy missing"]);
}

#[test]
fn a_game_that_was_saved_before_any_move_has_its_puzzle() {
    let folder = Folder::new();
    folder.hanoi_with("play 4 --record a.moves", "q\n");
    let run = folder.hanoi("check a.moves");
    assert!(run.code == Some(1) && run.stdout.contains("the game of 4 disks"), "{}", run.stderr);
}
