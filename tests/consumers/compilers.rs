//! Solvers run by their own compilers, against what following them says.

use hanoi::{Checker, Code, DiskNumbers, Puzzle, Report, Verdict};

use crate::support::{Folder, Run, files};

/// The file of each sample, and how it is run.
const PROGRAMS: [(&str, &str); 6] = [
    ("a.py", "python3 a.py"),
    ("Hanoi.java", "javac Hanoi.java && java Hanoi"),
    ("a.c", "cc -Wall -Wextra -Werror a.c && ./a.out"),
    ("a.cpp", "c++ -Wall -Wextra -Werror a.cpp && ./a.out"),
    ("a.js", "node a.js"),
    ("a.rs", "rustc -D warnings a.rs && ./a"),
];

#[test]
#[ignore = "needs Python, Java, C, C++ and Node.js"]
fn each_sample_prints_a_right_list() {
    for (name, (file, run)) in Code::SAMPLES.iter().zip(PROGRAMS) {
        let folder = Folder::new();
        folder.write(file, Code::sample(name).unwrap());
        let check = folder.shell(&format!("{run} | hanoi check -n 3 --strict -"));
        assert_eq!(check.ok().stdout, "-: optimal: 7 moves\n");
    }
}

/// One-line edits of a sample: each other order of a recursive call's pegs, the move's pegs
/// reversed, and the move left out, made twice, made first, or joined by another.
fn edits(sample: &str) -> Vec<String> {
    let lines: Vec<&str> = sample.lines().collect();
    let first = lines.iter().position(|line| line.contains("n - 1")).unwrap();
    let [call, step, last] = [0, 1, 2].map(|offset| lines[first + offset]);
    let with = |body: &[&str]| [&lines[..first], body, &lines[first + 3..]].concat().join("\n");
    let swapped =
        |line: &str, a: &str, b: &str| line.replace(a, "\0").replace(b, a).replace('\0', b);
    let mut edits = vec![
        with(&[call, last]),
        with(&[call, step, step, last]),
        with(&[step, call, last]),
        with(&[call, last, step]),
        with(&[step, last]),
        with(&[step, call, step, last]),
        with(&[call, step, last, &swapped(step, "src", "aux")]),
        with(&[call, &swapped(step, "dst", "aux"), step, last]),
    ];
    for (a, b) in [("src", "dst"), ("src", "aux"), ("dst", "aux")] {
        edits.push(with(&[&swapped(call, a, b), step, last]));
        edits.push(with(&[call, &swapped(step, a, b), last]));
        edits.push(with(&[call, step, &swapped(last, a, b)]));
    }
    edits
}

#[test]
#[ignore = "needs Python, Java, C, C++ and Node.js"]
fn each_edit_of_a_sample_is_followed_as_it_really_runs() {
    for (name, (file, run)) in Code::SAMPLES.iter().zip(PROGRAMS) {
        let run = run.replace(" -Wall -Wextra -Werror", "").replace("-D warnings", "-A warnings");
        for source in edits(Code::sample(name).unwrap()) {
            let folder = Folder::new();
            folder.write(file, &source);
            let printed = folder.shell(&run).ok().stdout;
            let checker =
                Checker::new(Puzzle::classic(3).unwrap()).peg_names(["A", "B", "C"]).unwrap();
            let real = checker.check(printed.as_bytes()).unwrap();
            let followed = checker.check_file("a.pseudo".as_ref(), source.as_bytes()).unwrap();
            let outcome = |report: &Report| {
                (report.first_illegal().is_some(), report.trace().moves().collect::<Vec<_>>())
            };
            assert_eq!(outcome(&followed), outcome(&real), "{source}");
            assert!(followed.cause().is_some(), "{source}");
            if let Some(fixed) = with_fixes(&source, &followed) {
                folder.write(file, &fixed);
                assert_eq!(verdict(&folder.shell(&run).ok()), Verdict::Optimal, "{fixed}");
            } else {
                assert!(!followed.cause().unwrap().to_string().ends_with("call"), "{source}");
            }
        }
    }
}

fn checker() -> Checker {
    Checker::new(Puzzle::classic(3).unwrap())
}

fn verdict(run: &Run) -> Verdict {
    checker().check(run.stdout.as_bytes()).unwrap().verdict()
}

/// The source with each fix pasted in as its words say, if each is a line to write or to remove.
fn with_fixes(source: &str, report: &Report) -> Option<String> {
    let mut lines: Vec<String> = source.lines().map(String::from).collect();
    for fix in report.corrections().iter().rev() {
        let at = fix.line() as usize - 1;
        if fix.fix().starts_with("Remove line") {
            lines.remove(at);
            continue;
        }
        let indent = &lines[at][..lines[at].len() - lines[at].trim_start().len()];
        let line = format!("{indent}{}", fix.code()?);
        match fix.fix() {
            words if words.starts_with("Before line") => lines.insert(at, line),
            words if words.starts_with("After line") => lines.insert(at + 1, line),
            _ => lines[at] = line,
        }
    }
    (!report.corrections().is_empty()).then(|| lines.join("\n"))
}

/// How each kind of file in `tests/solvers` is run. Those in C leave out their headers.
const RUNS: [(&str, &str); 5] = [
    ("py", "python3 a.py"),
    ("js", "node a.js"),
    ("java", "java a.java"),
    ("c", "cc -w -include stdio.h -include stdlib.h a.c && ./a.out"),
    ("cpp", "c++ -w -include cstdio -include stack -include vector a.cpp && ./a.out"),
];

#[test]
#[ignore = "needs Python, Java, C, C++ and Node.js"]
fn each_kept_solver_runs_as_it_was_followed_and_its_fixes_work() {
    let mut pasted = 0;
    for (extension, command) in RUNS {
        let run = |source: &str| {
            let folder = Folder::new();
            folder.write(&format!("a.{extension}"), source);
            folder.shell(&format!("({command}) | head -n 1000"))
        };
        for path in files("tests/solvers", extension) {
            let source = std::fs::read_to_string(&path).unwrap();
            let followed = checker().check_file(&path, source.as_bytes()).unwrap();
            if followed.code().is_none() {
                continue;
            }
            let ran = run(&source);
            let mut real = checker().check(ran.stdout.as_bytes()).unwrap();
            if path.ends_with("right.largest-is-one.py") {
                real = checker()
                    .disk_numbers(DiskNumbers::LargestOne)
                    .check(ran.stdout.as_bytes())
                    .unwrap();
            }
            // One that goes a long way round passes too, with a fix.
            let passes = followed.verdict().passes();
            let is_shortest = passes && followed.corrections().is_empty();
            let run_text = format!("{path:?}: {}{}", ran.stdout, ran.stderr);
            assert_eq!(real.verdict() == Verdict::Optimal, is_shortest, "{run_text}");
            assert!(real.verdict().passes() || !passes, "{run_text}");
            if followed.first_illegal().is_some() && real.first_illegal().is_some() {
                assert_eq!(real.trace().move_count(), followed.trace().move_count(), "{path:?}");
            }
            if let Some(fixed) = with_fixes(&source, &followed) {
                assert_eq!(verdict(&run(&fixed)), Verdict::Optimal, "{fixed}");
                pasted += 1;
            }
        }
    }
    assert!(pasted >= 6, "{pasted}");
}
