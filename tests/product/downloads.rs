//! A class as it is downloaded: zips, students, and the feedback folder.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::support::Folder;

const RIGHT: &[u8] = include_bytes!("../../examples/move.py");
const WRONG: &[u8] = include_bytes!("../../examples/slip.py");
const SOLUTION: &[u8] = b"A C\nA B\nC B\nA C\nB A\nB C\nA C\n";
const FAILURE: &[u8] = b"A -> C\nA -> C\nB -> C\n";
const COMPILED: &[u8] = b"\xa7\r\r\n\0\0\0\0\x01\x02 1 3\0\0\0\n 1 3\0\0";

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn with_zip(entries: &[(&str, &[u8])]) -> Folder {
    let folder = Folder::new();
    folder.write("class.zip", zipped(entries));
    folder
}

fn rows(folder: &Folder, arguments: &str) -> Vec<Value> {
    serde_json::from_str(&folder.hanoi(&format!("check --format json {arguments}")).stdout).unwrap()
}

fn verdicts(rows: &[Value], key: &str) -> Vec<String> {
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
    assert!(run.says("password").says("limit of 3").stdout.contains("d.py: optimal"));
    let students = verdicts(&rows(&folder, "class.zip --by-student"), "student");
    assert_eq!(students, ["a unreadable", "b unreadable", "c unreadable", "d optimal"]);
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
    let folder = with_zip(&[
        ("lab/leeann_101_9001_hanoi.py", RIGHT),
        ("lab/leeann_101_9002_out.txt", SOLUTION),
        ("lab/leeann_LATE_102_9003_hanoi.py", WRONG),
        ("lab/Zoë Ng_7_assignsubmission_onlinetext_/onlinetext.html", typed),
        ("lab/Zoë Ng_7_assignsubmission_file_/photo.png", COMPILED),
        ("lab/README.md", b"Hand in by Friday."),
    ]);
    let students = verdicts(&rows(&folder, "-n 3 class.zip --by-student"), "student");
    assert_eq!(
        students,
        ["leeann (101) correct-recursion", "leeann (102) illegal", "Zoë Ng (7) optimal"]
    );
    let csv = folder.hanoi("check -n 3 class.zip --by-student --format csv").stdout;
    assert!(
        csv.lines().next().unwrap().ends_with(",cause_line,student")
            && csv.ends_with(",Zoë Ng (7)\n")
    );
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
        "ada correct-recursion",
        "bo illegal",
        "cy unreadable",
        "di unreadable",
        "ed unreadable",
        "flo optimal",
    ];
    assert_eq!(verdicts(&rows, "student"), expected);
    assert!(rows[1]["cause"] == "second-call" && rows[1]["cause_line"] == 6);
    let summary = rows[2]["summary"].as_str().unwrap();
    assert!(
        summary.contains("a.py is optimal") && summary.contains("out.txt is illegal"),
        "{summary}"
    );
    let warned: Vec<bool> = rows.iter().map(|row| row["warnings"][0].is_string()).collect();
    assert_eq!(warned, [false, false, false, false, false, true]);
}

#[test]
fn only_the_files_that_count_earn_a_mark() {
    let folder = with_zip(&[
        ("ada/sample.txt", SOLUTION),
        ("ada/Hanoi.py", WRONG),
        ("bo/sample.txt", SOLUTION),
        ("cy_101_9001_hanoi.py", RIGHT),
    ]);
    let students =
        verdicts(&rows(&folder, "-n 3 class.zip --by-student --only hanoi.py"), "student");
    assert_eq!(students, ["ada illegal", "bo unreadable", "cy (101) optimal"]);
    folder.hanoi("check class.zip --only '*.java'").refused("--only");
}

#[test]
fn feedback_has_a_page_for_each_failure_and_marks_that_name_it() {
    let folder = with_zip(&[
        ("../../Zoë/a.py", WRONG),
        ("ada/a.py", RIGHT),
        ("=bo/out.txt", FAILURE),
        ("cy/a.pyc", COMPILED),
    ]);
    let run = folder.hanoi("check -n 3 class.zip --by-student --feedback out --lang de");
    assert_eq!(run.says("2 pages").code, Some(1));
    assert_eq!(folder.list("out"), ["Zoë.html", "bo.html", "marks.csv"]);
    let marks = folder.text("out/marks.csv");
    assert!(
        marks.starts_with("\u{feff}file,")
            && marks.contains(",'=bo,bo.html\n")
            && marks.ends_with(",Zoë,Zoë.html\n"),
        "{marks}"
    );
    let page = folder.text("out/Zoë.html");
    assert!(page.contains("Der Fehler steht in Zeile 6") && !page.contains("ada/"));
    folder.hanoi("check -n 3 class.zip --by-student --feedback hint --no-fix");
    assert!(!folder.text("hint/Zoë.html").contains("has the mistake"));
}

#[test]
fn feedback_overwrites_no_input_and_is_not_marked_the_next_time() {
    let folder = Folder::new();
    folder.write("lab/ada.py", WRONG);
    folder.write("lab/bo.html", FAILURE);
    folder.hanoi("check -n 3 lab --by-student --feedback lab").refused("would be overwritten");
    assert_eq!(folder.list("lab"), ["ada.py", "bo.html"]);
    let mark = || folder.hanoi("check -n 3 lab --by-student --feedback lab/pages").stdout;
    assert_eq!(mark(), mark());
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
        ("am/bo_2_902_a.py", b"pass"),
        ("pm/cy_3_903_a.py", WRONG),
        ("pm/notes.txt", b""),
    ]);
    assert_eq!(sections, ["ada (1) optimal", "bo (2) unreadable", "cy (3) illegal"]);
}

#[test]
fn output_that_crashed_disagrees_and_output_with_no_moves_warns() {
    let crash = b"Traceback (most recent call last):\n  File \"a.py\", line 9\nTypeError: no";
    let folder =
        with_zip(&[("ada.py", RIGHT), ("ada.py.txt", crash), ("bo.py", RIGHT), ("bo.py.txt", b"")]);
    let rows = rows(&folder, "-n 3 class.zip --by-student");
    assert_eq!(verdicts(&rows, "student"), ["ada unreadable", "bo optimal"]);
    assert!(
        rows[0]["summary"].as_str().unwrap().contains("disagree")
            && rows[1]["warnings"][0].is_string()
    );
}

#[test]
fn a_page_is_withdrawn_once_its_student_passes() {
    let folder = Folder::new();
    folder.write("out/notes.html", "mine");
    for (source, files) in [(WRONG, 3), (RIGHT, 2)] {
        folder.write("lab/ada.py", source);
        folder.hanoi("check lab --by-student --feedback out");
        assert_eq!(folder.list("out").len(), files);
    }
}

#[test]
fn saved_output_counts_with_the_program_that_only_picks() {
    let folder = with_zip(&[("ada/a.py", RIGHT), ("ada/a.py.txt", FAILURE), ("bo/a.py", RIGHT)]);
    let rows = rows(&folder, "-n 3 class.zip --by-student --only '*.py'");
    assert_eq!(verdicts(&rows, "student"), ["ada unreadable", "bo optimal"]);
}

#[test]
fn a_download_that_broke_off_leaves_the_marks_alone() {
    let folder = with_zip(&[("ada.py", RIGHT), ("bo.zip", b"PK cut short")]);
    let command = "check class.zip --by-student --feedback out";
    assert!(folder.hanoi(command).stdout.contains("not every file could be opened"));
    let marks = folder.text("out/marks.csv");
    folder.write("class.zip", "PK cut short");
    folder.hanoi(command).refused("download it again");
    assert_eq!(folder.text("out/marks.csv"), marks);
}

#[test]
fn a_loose_stub_beside_folders_is_a_student_but_a_roster_is_none() {
    let loose: [(&str, &[u8]); 2] = [("cy.py", b"pass"), ("roster.csv", b"name,mark")];
    let folder = with_zip(&[&[("ada/a.py", RIGHT), ("bo/a.py", RIGHT)], &loose[..]].concat());
    let students = verdicts(&rows(&folder, "class.zip --by-student"), "student");
    assert_eq!(students, ["ada correct-recursion", "bo optimal", "cy unreadable"]);
}

#[test]
fn a_game_that_was_saved_before_any_move_has_its_puzzle() {
    let folder = Folder::new();
    folder.hanoi_with("play 4 --record a.moves", "q\n");
    let run = folder.hanoi("check a.moves");
    assert!(run.code == Some(1) && run.stdout.contains("the game of 4 disks"), "{}", run.stderr);
}
