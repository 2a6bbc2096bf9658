//! The feedback folder: the marks, the pages, and what a second run does to them.

use crate::downloads::{COMPILED, FAILURE, RIGHT, WRONG, with_zip};
use crate::support::Folder;

const MARK: &str = "check -n 3 lab --by-student --feedback out";

fn marked_lab() -> Folder {
    let folder = Folder::new();
    folder.write("lab/ada.py", WRONG);
    folder.write("lab/bo.py", RIGHT);
    folder.hanoi(MARK).says("1 page");
    folder
}

#[test]
fn each_failure_has_a_page_and_marks_that_name_it() {
    let folder = with_zip(&[
        ("../../Zoë/a.py", WRONG),
        ("ada/a.py", RIGHT),
        ("=bo/out.txt", FAILURE),
        ("cy/a.pyc", COMPILED),
    ]);
    let run = folder.hanoi("check -n 3 class.zip --by-student --feedback out --lang de");
    assert_eq!(run.says("2 pages").code, Some(1));
    assert_eq!(folder.list("out"), [".hanoi-marks", "Zoë.html", "bo.html", "marks.csv"]);
    let marks = folder.text("out/marks.csv");
    assert!(marks.contains("\n'=bo,,illegal,") && marks.ends_with(",Zoë.html\n"), "{marks}");
    let page = folder.text("out/Zoë.html");
    assert!(page.contains("Zeile 6") && !page.contains("ada/"));
    folder.hanoi("check -n 3 class.zip --by-student --feedback hint --no-fix");
    assert!(!folder.text("hint/Zoë.html").contains("should be"));
}

#[test]
fn the_marks_are_for_a_gradebook() {
    let folder = with_zip(&[("ada_LATE_101_9001_a.py", WRONG), ("bo_102_9002_a.py", b"print(1)")]);
    folder.hanoi("check class.zip --by-student --feedback out");
    let marks = folder.text("out/marks.csv");
    assert!(marks.starts_with(
        "\u{feff}student,id,verdict,late,cause,line,reason,advice,warnings,file,page\n"
    ));
    let rows: Vec<_> =
        csv::Reader::from_reader(marks.as_bytes()).into_records().flatten().collect();
    assert!(
        rows[0].iter().take(6).eq(["ada", "101", "illegal", "yes", "second-call", "6"]),
        "{marks}"
    );
    assert_eq!([&rows[0][10], &rows[1][7]], ["ada-101.html", ""]);
    assert!(rows[1][6].contains("no recursion") && !marks.contains('\''), "{marks}");
}

#[test]
fn no_input_is_overwritten_and_no_page_is_marked_the_next_time() {
    let folder = Folder::new();
    folder.write("lab/ada.py", WRONG);
    folder.write("lab/bo.html", FAILURE);
    folder.hanoi("check -n 3 lab --by-student --feedback lab").refused("would be overwritten");
    folder
        .hanoi("check -n 3 lab/ada.py lab/bo.html --by-student --feedback lab")
        .refused("bo.html");
    assert_eq!(folder.list("lab"), ["ada.py", "bo.html"]);
    let mark = || folder.hanoi("check -n 3 lab --by-student --feedback lab/pages").stdout;
    assert_eq!(mark(), mark());
}

#[test]
fn a_page_is_taken_away_once_its_student_passes_unless_it_was_changed() {
    for (note, files) in [("", 2), ("<p>See me.", 3)] {
        let folder = marked_lab();
        folder.write("out/ada.html", folder.text("out/ada.html") + note);
        folder.write("lab/ada.py", RIGHT);
        folder.hanoi(MARK).ok();
        assert_eq!(folder.list("out").len(), files);
    }
}

#[test]
fn a_rerun_replaces_nothing_that_was_edited_and_drops_nobody() {
    for name in ["out/marks.csv", "out/ada.html"] {
        let folder = marked_lab();
        let edited = folder.text(name) + "A+";
        folder.write(name, &edited);
        folder.hanoi(MARK).refused(name).says("rename it");
        assert_eq!(folder.text(name), edited);
    }
    let folder = marked_lab();
    let marks = folder.text("out/marks.csv");
    folder.hanoi("check lab/bo.py --by-student --feedback out").refused("`ada`");
    assert!(folder.text("out/marks.csv") == marks && folder.path("out/ada.html").exists());
}

#[test]
fn a_download_that_broke_off_leaves_the_marks_alone() {
    let folder = with_zip(&[("ada.py", RIGHT), ("bo.zip", b"PK cut short")]);
    let command = "check class.zip --by-student --feedback out";
    assert!(folder.hanoi(command).stdout.contains("bo.zip: it cannot be unpacked"));
    let marks = folder.text("out/marks.csv");
    folder.write("class.zip", "PK cut short");
    folder.hanoi(command).refused("download it again");
    assert_eq!(folder.text("out/marks.csv"), marks);
}

#[test]
fn a_pages_name_is_stable_and_has_none_of_the_markers_paths() {
    let folder = Folder::new();
    folder.write("home/lab/a b/x.py", WRONG);
    let mark = |lab: &str| folder.hanoi(&format!("check '{lab}' --feedback out")).says("wrote");
    mark(folder.path("home/lab").to_str().unwrap());
    assert_eq!(folder.list("out")[1], "a-b-x-py.html");
    let page = folder.text("out/a-b-x-py.html");
    folder.write("home/lab/a b-x.py", WRONG);
    mark("home/lab");
    assert!(folder.list("out").len() == 4 && folder.text("out/a-b-x-py.html") == page);
}

/// The words and the code under the last picture of a page.
fn lesson(folder: &Folder, page: &str) -> Vec<String> {
    let page = folder.text(page);
    let data = page.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    let paragraph = |parts: &serde_json::Value| match parts[2].as_str() {
        Some(code) => format!("{} `{code}`", parts[1].as_str().unwrap()),
        None => parts[1].as_str().unwrap().into(),
    };
    data["parts"][0]["lesson"].as_array().unwrap().iter().map(paragraph).collect()
}

#[test]
fn the_page_the_marks_and_the_terminal_word_each_fix_alike() {
    let folder = Folder::new();
    let solvers = format!("'{}/tests/solvers'", crate::support::ROOT);
    let rows = crate::downloads::rows(&folder, &format!("{solvers} --feedback out"));
    let marks = folder.text("out/marks.csv");
    for (row, mark) in
        rows.iter().zip(csv::Reader::from_reader(marks.as_bytes()).into_records().flatten())
    {
        let fixes = row["fixes"].as_array().unwrap();
        assert_eq!(
            mark[10].is_empty(),
            fixes.is_empty() || row["verdict"] == "correct-recursion",
            "{row}"
        );
        for fix in fixes.iter().filter(|_| !mark[10].is_empty()) {
            let page = lesson(&folder, &format!("out/{}", &mark[10])).concat();
            let [why, fix] = ["why", "fix"].map(|key| fix[key].as_str().unwrap());
            // Where a line is to be added stands before the reason there, and before the fix here.
            let is_added = fix.starts_with("Before line") || fix.starts_with("After line");
            for words in fix.splitn(1 + usize::from(is_added), ": ").chain([why]) {
                assert!(page.contains(words) && mark[7].contains(words), "{words} in {page}");
            }
        }
    }
}

#[test]
fn a_missing_line_is_placed_and_no_right_line_is_marked() {
    let folder = Folder::new();
    let head = "def f(disk, a, b, c):\n  if disk == 1:\n    print(a, b)\n    return\n";
    folder.write("lab/stops.py", format!("{head}  f(disk - 1, a, c, b)"));
    folder.write(
        "lab/all.py",
        format!("{head}  f(disk, a, c, b)\n  print(a, b)\n  f(disk - 1, c, b, a)"),
    );
    folder.write("lab/bare.py", include_str!("../solvers/move-wrong.5.no-f.py"));
    let cell = format!("{head}  f(disk - 1, a, c, b)\n  f(disk - 1, c, b, a)");
    folder.write(
        "lab/cell.ipynb",
        serde_json::json!({"cells": [{"cell_type": "code", "source": cell}]}).to_string(),
    );
    folder.hanoi("check lab --by-student --feedback out");
    let page = |name: &str| lesson(&folder, &format!("out/{name}.html")).join("\n");
    assert_eq!(page("stops").matches("After line 5: ").count(), 2);
    assert!(page("cell").starts_with("Before line 6 (cell 1): "), "{}", page("cell"));
    assert!(
        page("all").contains("passes `disk`, and not one disk fewer")
            && page("bare").contains("(f\"")
    );
    let is_marked = |name: &str| {
        let last = crate::support::still(&format!(
            "3 --at last --no-caption --replay '{}'",
            folder.path(name).display()
        ));
        let upper = image::imageops::crop_imm(&last, 0, 0, 1280, 360).to_image();
        crate::support::extent(&upper, [0xd0, 0x1f, 0x2e]).is_some()
    };
    assert_eq!([is_marked("lab/all.py"), is_marked("lab/stops.py")], [true, false]);
}

#[test]
fn the_page_for_a_list_has_all_that_the_marker_sees() {
    let folder = with_zip(&[("Zoë <b>.txt", FAILURE), ("long.txt", b"Go\n1 3\n3 2\n1 3\n2 3")]);
    folder.hanoi("check -n 2 class.zip --by-student --require-optimal --feedback out");
    let wrong = lesson(&folder, "out/Zoë-b.html");
    assert_eq!(wrong[1], "Move 2, on line 2, breaks a rule: `A -> C`");
    assert!(folder.text("out/marks.csv").contains(&wrong[2..4].join(". ")), "{wrong:?}");
    assert!(folder.text("out/Zoë-b.html").contains(">Zoë &lt;b&gt; · Zoë &lt;b&gt;.txt</h1>"));
    assert_eq!(
        lesson(&folder, "out/long.html"),
        [
            "Move 1, on line 2, is the first to leave the shortest way: `1 3`",
            "Goal: peg 3 holds disks 2, 1 · Moves: 4 · Fewest: 3"
        ]
    );
    assert!(!folder.text("out/long.html").contains("Solved"));
}
