//! Who the students of a download are, and whose its files are.

use crate::downloads::{FAILURE, RIGHT, SOLUTION, WRONG, rows, verdicts, with_zip, zipped};
use crate::support::Folder;

const STUB: &[u8] = b"def hanoi(n, a, b, c):\n    pass\n";
const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\0\0\0";

/// Paths with a sign for what each holds: `+` is right, `-` wrong, `=` the solution, `0` a stub,
/// `_` nothing.
fn entries(paths: &str) -> Vec<(&str, &'static [u8])> {
    let entry = |path| match str::split_at(path, 1) {
        ("+", path) => (path, RIGHT),
        ("-", path) => (path, WRONG),
        ("=", path) => (path, SOLUTION),
        ("0", path) => (path, STUB),
        ("_", path) => (path, &b"# to do\n"[..]),
        _ => (path, PICTURE),
    };
    paths.split(", ").map(entry).collect()
}

fn on_disk(paths: &str) -> Folder {
    let folder = with_zip(&entries(paths));
    entries(paths).iter().for_each(|(path, bytes)| folder.write(&format!("class/{path}"), bytes));
    folder
}

/// The students and their verdicts, which must be the same from a zip and from a folder.
#[track_caller]
fn marked(paths: &str, flags: &str) -> String {
    let folder = on_disk(paths);
    let [zip, unpacked] = ["class.zip", "class"].map(|class| {
        verdicts(&rows(&folder, &format!("-n 3 --by-student {flags} {class}")), "student")
    });
    assert_eq!(zip, unpacked);
    zip.join(", ").replace("correct-recursion", "right")
}

#[test]
fn one_layout_names_the_whole_class() {
    for paths in [
        "+export_2026_10_14/ada/hanoi.py, -export_2026_10_14/bo/hanoi.py",
        "+CS_101_2026_Fall/ada.py, -CS_101_2026_Fall/bo.py",
        "+ada/hanoi_2026_10_14.py, -bo/hanoi_2026_10_15.py",
        "+ada/a.py, ada/Screenshot_20261005_101500_Chrome.png, -bo/a.py",
        "handout.pdf, +lab/ada.py, -lab/bo.py",
        "+ada/plain.py, +ada/memo.py, -bo/hanoi.py",
        "+ada/a.py, _ada/__init__.py, -bo/a.py, submission_metadata.yml",
        "+ada/src/main/a.py, ada/photos/a.png, -bo.py, roster.csv, +solution.py, +tests/a.py",
        "+ada/a.py, 0ada/venv/lib/x.py, ada/venv/pyvenv.cfg, -ada/node_modules/a/a.js, -ada/.git/a.py, -bo/a.py",
    ] {
        assert_eq!(marked(paths, ""), "ada right, bo illegal", "{paths}");
    }
    assert_eq!(marked("=john.smith, =john.doe", ""), "john.doe optimal, john.smith optimal");
    assert_eq!(marked("+jo.c.py, -jo.r.py", ""), "jo.c right, jo.r illegal");
    assert_eq!(marked("+ada.py, =ada.py.txt, +bo.c, bo.c.pdf", "").matches(", ").count(), 1);
    assert_eq!(marked("+ada/hanoi.py, =ada/out.txt", ""), "ada optimal");
    assert_eq!(marked("+ada/towers_by_ada.py", ""), "ada right");
    assert_eq!(marked("+hanoi.py, =out.txt", "").split(' ').next_back(), Some("optimal"));
}

#[test]
fn a_site_names_its_students_in_any_wrapper_or_section() {
    for paths in [
        "+export_2026_10_14/ada_101_9001_a.py, -export_2026_10_14/bo_LATE_102_9002_a.py",
        "+am/ada_101_9001_a.py, -pm/bo_102_9002_a.py, pm/notes.txt, +test_hanoi.py",
        "+ada_101_assignsubmission_file/a.py, -bo_102_assignsubmission_file_a.py",
    ] {
        assert_eq!(marked(paths, ""), "ada (101) right, bo (102) illegal", "{paths}");
    }
    let run = on_disk("+ada_101_9001_a.py, -bo_102_9002_a.py").hanoi("check class --by-student");
    assert!(run.stdout.contains("\n2 students, as Canvas names them: "), "{}", run.stdout);
}

#[cfg(unix)]
#[test]
fn paths_that_the_shell_lists_are_one_class() {
    let folder = on_disk("+ada/hanoi.py, -bo/hanoi.py");
    let whole = folder.hanoi("check class --by-student --format csv").stdout;
    for paths in ["class/*", "class/*/", "class/*/hanoi.py", "class class/*"] {
        assert_eq!(
            folder.shell(&format!("hanoi check {paths} --by-student --format csv")).stdout,
            whole
        );
    }
}

#[test]
fn a_layout_in_doubt_is_refused_and_a_pattern_settles_it() {
    let two = "ada right, bo illegal";
    for (paths, pattern, students) in [
        ("+sec1/ada/a.py, -sec2/bo/b.py", "*/{name}/*", two),
        (
            "+all/mon/ada/a.py, -all/mon/bo/a.py, 0all/tue/cy/a.py",
            "*/{name}/*",
            "ada right, bo illegal, cy missing",
        ),
        ("+sec1/ada.py, -sec2/bo.py", "*/{name}.*", two),
        ("+mon/ada.py, -mon/bo.py, +tue/cy.py", "*/{name}.*", "ada right, bo illegal, cy right"),
        ("+ada_hanoi.py, ada_report.png, -bo_hanoi.py", "{name}_*", two),
        ("intro.pdf, +spring/ada.py, -spring/bo.py", "spring/{name}.py", two),
        (
            "+lab_3_20260001_ada.py, -lab_3_20260002_bo.py",
            "lab_3_{id}_{name}.*",
            "ada (20260001) right, bo (20260002) illegal",
        ),
        (
            "+Lab_3_ada_attempt_2026-10-05_a.py, +Lab_3_ada_attempt_2026-10-06_b.py, -Lab_3_bo_attempt_2026-10-05_a.py",
            "*_{id}_attempt_*",
            two,
        ),
        ("+ada_2026_10_14_a.py, -bo_2026_10_14_a.py", "{name}_*", two),
    ] {
        let run =
            on_disk(paths).hanoi("check class --by-student --feedback out").refused("--students");
        assert_eq!(run.stdout, "", "{paths}");
        assert_eq!(marked(paths, &format!("--students '{pattern}'")), students, "{paths}");
    }
}

#[test]
fn the_pattern_that_a_refusal_offers_keeps_everyone_apart() {
    let three = "ada right, bo unreadable, cy illegal";
    for (paths, students) in [
        ("+lab_3_20260001_ada.py, lab_3_20260002_bo.pdf, -lab_3_20260003_cy.py", three),
        ("+cs_1010_20260001_ada.py, cs_1010_20260002_bo.pdf, -cs_1020_20260003_cy.py", three),
        ("+am/ada.py, am/bo.pdf, -pm/cy.py", three),
        ("+sec1/ada.py, sec1/bo.pdf, -sec2/cy.py", three),
        ("+am/ada/a.py, am/bo/a.pdf, -pm/cy/b.py", three),
        ("+ada.py, -ada (1).py", "ada right, ada (1) illegal"),
    ] {
        let run = on_disk(paths).hanoi("check class --by-student").refused("--students '");
        let offer = &run.stderr[run.stderr.rfind("--students").unwrap()..];
        assert_eq!(marked(paths, offer.trim()), students, "{paths}");
    }
}

#[test]
fn a_pattern_drops_and_merges_nobody() {
    let folder = on_disk("+sec1/ada/a.py, -sec2/ada/a.py, +sec2/cy.py");
    folder.hanoi("check class --students '*/{name}/*'").refused("makes one student of");
    folder.hanoi("check class --students '{id}/{name}/*'").refused("does not fit class/sec2/cy.py");
    folder.hanoi("check class --students '*/*'").refused("{name}");
}

#[test]
fn names_that_are_not_utf_8_stay_apart() {
    let mut zip = zipped(&[("@@A1/a.py", RIGHT), ("@@B2/a.py", WRONG)]);
    for (mark, name) in [(b"@@A1", b"\x94\\\x93o"), (b"@@B2", b"\x94\\\x90\xa8")] {
        while let Some(at) = zip.windows(4).position(|bytes| bytes == mark) {
            zip[at..at + 4].copy_from_slice(name);
        }
    }
    let folder = Folder::new();
    folder.write("class.zip", zip);
    let students = verdicts(&rows(&folder, "class.zip --by-student"), "student");
    assert_eq!(students, ["%94%5C%90%A8 illegal", "%94%5C%93o correct-recursion"]);
}

#[test]
fn everyone_has_a_row_that_says_what_she_handed_in() {
    let folder = on_disk("+ada_1_901_a.py, bo_2_link.html, cy_3_903_a.tar.gz, di_4_904_a.pdf");
    let found = rows(&folder, "class.zip --by-student");
    for (row, kind) in found[1..].iter().zip(["a link", "an archive", "a document"]) {
        assert!(
            row["verdict"] == "unreadable" && row["summary"].to_string().contains(kind),
            "{row}"
        );
    }
    let loose = marked("+ada/a.py, bo.pdf, cy.tar.gz, di/.keep", "");
    assert_eq!(loose, "ada right, bo unreadable, cy unreadable, di missing");
}

#[test]
fn two_entries_of_one_name_are_not_one() {
    let mut zip = zipped(&[("ada/a.py", WRONG), ("ada/b.py", RIGHT), ("bo/a.py", RIGHT)]);
    while let Some(at) = zip.windows(4).position(|bytes| bytes == b"b.py") {
        zip[at] = b'a';
    }
    let folder = Folder::new();
    folder.write("class.zip", zip);
    let found = rows(&folder, "class.zip --by-student");
    assert_eq!(verdicts(&found, "student"), ["ada unreadable", "bo correct-recursion"]);
    folder.hanoi("check class.zip").refused("two files of this name");
}

#[test]
fn the_teachers_files_earn_nothing() {
    for handout in [
        "+test_hanoi.py",
        "=INSTRUCTIONS.md",
        "=assignment.md",
        "=expected_output.txt",
        "+tests/check.py",
        "+given.py",
        "=given.txt",
    ] {
        let (sign, name) = handout.split_at(1);
        let paths = format!(
            "{sign}ada/{name}, {sign}bo/{name}, {sign}cy/{name}, {sign}di/{name}, +ada/a.py, -bo/a.py, 0cy/a.py"
        );
        assert_eq!(marked(&paths, ""), "ada right, bo illegal, cy missing, di missing", "{name}");
        on_disk(&paths)
            .hanoi("check -n 3 class --by-student")
            .says(name.rsplit('/').next().unwrap());
    }
    assert_eq!(marked("=ada/lab3.md, =bo/lab3.md", ""), "ada missing, bo missing");
    let blanks = "+ada/given.py, _ada/a.py, +bo/given.py, _bo/b.py";
    assert_eq!(marked(blanks, ""), "ada missing, bo missing");
    let readmes = "=ada_1_901_README.md, -ada_1_902_a.py, =bo_2_903_README.md";
    assert_eq!(marked(readmes, ""), "ada (1) illegal, bo (2) missing");
}

#[test]
fn a_file_that_may_be_hers_or_the_teachers_goes_to_a_person() {
    assert_eq!(marked("+ada/test.py, 0bo/a.py, +bo/mine.py", ""), "ada unreadable, bo unreadable");
    assert_eq!(marked("+ada/test.py, -bo/a.py", "--only '*.py'"), "ada right, bo illegal");
}

#[test]
fn only_takes_a_file_that_was_handed_in_again() {
    let paths = "+ada_1_901_hanoi-1.py, -bo_2_902_hanoi.py, +bo_2_903_other.py";
    assert_eq!(marked(paths, "--only hanoi.py"), "ada (1) right, bo (2) illegal");
}

#[test]
fn a_limit_stops_only_the_student_who_passes_it() {
    let names: Vec<String> = (0..2100).map(|number| format!("bo/data/{number}.txt")).collect();
    let mut files: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, FAILURE)).collect();
    files.push(("ada/a.py", RIGHT));
    let found = rows(&with_zip(&files), "class.zip --by-student");
    assert_eq!(verdicts(&found, "student"), ["ada correct-recursion", "bo unreadable"]);
    assert!(found[1]["summary"].to_string().contains("2,000 files"));
}

#[test]
fn output_may_end_where_her_first_call_does_and_be_of_any_size() {
    let to_middle = String::from_utf8_lossy(RIGHT).replace(r#""B", "C""#, r#""C", "B""#);
    let folder = with_zip(&[
        ("ada.py", to_middle.as_bytes()),
        ("ada.txt", b"A B\nA C\nB C\nA B\nC A\nC B\nA B"),
        ("bo.py", RIGHT),
        ("bo.txt", FAILURE),
    ]);
    let students = |flags: &str| {
        verdicts(&rows(&folder, &format!("class.zip --by-student {flags}")), "student")
    };
    assert_eq!(students("-n 3"), ["ada optimal", "bo unreadable"]);
    assert_eq!(students(""), ["ada correct-recursion", "bo unreadable"]);
}

#[test]
fn games_of_different_puzzles_need_a_flag() {
    let folder = Folder::new();
    folder.hanoi_with("play 1 --record lab/ada.moves", "1 2\n").ok();
    folder.hanoi_with("play 2 --record lab/bo.moves", "1 3\n1 2\n3 2\n").ok();
    folder.hanoi("check lab --by-student").refused("--disks 1 --from 1 --to 2");
    let students = verdicts(&rows(&folder, "lab --by-student -n 2 --to 2"), "student");
    assert_eq!(students, ["ada unreadable", "bo optimal"]);
}
