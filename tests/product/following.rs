//! Following a function: every way to write a right one, and the picture of a wrong one.

use hanoi::{Checker, Code, Puzzle, Verdict};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Folder, hanoi, seeded, slide_texts};

/// Each file in `tests/solvers` is named `CAUSE.LINE.what.ext`, or `guessed.LINE.what.ext` if
/// it is right under a guess, or else it begins with `right`, `missing`, `unfixed` or `unreadable`.
/// One that begins with `fair` is right, and must not be accused.
fn solvers() -> Vec<(Vec<String>, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solvers")).unwrap();
    let named = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        (name.split('.').map(String::from).collect(), format!("'{}'", entry.path().display()))
    };
    folder.map(named).collect()
}

fn report(path: &str) -> Value {
    let run = hanoi(&format!("check -n 3 --format json {path}"));
    serde_json::from_str::<Value>(&run.stdout).unwrap()[0].take()
}

fn bug(name: &str) -> String {
    let found = solvers().into_iter().find(|(parts, _)| parts[2..].concat() == name);
    found.unwrap().1
}

#[test]
fn each_kept_solver_gets_its_verdict_cause_and_line() {
    for (name, path) in solvers() {
        let (report, drawn) =
            (report(&path), hanoi(&format!("solve 4 --format calls --code {path}")));
        match name[0].as_str() {
            "right" => {
                assert_eq!(report["verdict"], "correct-recursion", "{report}");
                assert!(report["warnings"][0].is_null(), "{report}");
                assert_eq!(drawn.ok().stdout.matches("Move disk").count(), 15, "{path}");
            }
            "guessed" => {
                let line = format!("line {}: ", name[1]);
                assert_eq!(report["verdict"], "unreadable", "{report}");
                assert!(report["summary"].as_str().unwrap().starts_with(&line), "{report}");
                assert_eq!(
                    drawn.ok().says(&line).stdout.matches("Move disk").count(),
                    15,
                    "{path}"
                );
            }
            "fair" => assert!(
                ["correct-recursion", "unreadable"].contains(&report["verdict"].as_str().unwrap()),
                "{report}"
            ),
            "missing" => {
                assert_eq!(report["verdict"], "missing", "{report}");
                drawn.refused("hint:");
            }
            "syntax" => {
                let found = [&report["verdict"], &report["cause"], &report["cause_line"]]
                    .map(Value::to_string);
                assert_eq!(found, ["\"unreadable\"", "\"syntax\"", &name[1]], "{report}");
            }
            kind @ ("unreadable" | "unfixed") => {
                let replay = hanoi(&format!("render 3 --replay {path} --size 640x360 -o a.gif"));
                if kind == "unfixed" {
                    replay.ok().says("no fix was found");
                } else {
                    replay.refused("hint:");
                }
                assert_eq!(report["verdict"], "unreadable", "{report}");
                assert!(report["advice"].is_null() && report["cause"].is_null(), "{report}");
                drawn.refused("hint:");
            }
            cause => {
                assert_eq!(
                    (&report["cause"], report["cause_line"].to_string()),
                    (&cause.into(), name[1].clone()),
                    "{report}"
                );
                drawn.refused("--replay");
                hanoi(&format!("render 3 --base 0 --code {path} -o a.gif")).refused("--replay");
                hanoi(&format!("render 3 --replay {path} --size 640x360 -o a.gif"))
                    .ok()
                    .says("warning");
            }
        }
    }
}

#[test]
fn several_mistakes_are_all_given_in_the_order_of_their_lines() {
    let report = report(&bug("three-mistakespy"));
    let fixes = report["fixes"].as_array().unwrap().iter();
    let found: Vec<_> =
        fixes.map(|fix| format!("{} {}", fix["line"], fix["cause"].as_str().unwrap())).collect();
    assert_eq!(found, ["2 base-case", "4 first-call", "6 second-call"]);
    let goes_on = self::report(&bug("goes-on-by-the-sparepy"));
    assert_eq!(goes_on["fixes"][0]["fix"], "After line 2: The base case should end with a return");
    assert_eq!(goes_on["fixes"][1]["fix"], "It should move disk 1 from `src` to `dst`");
    let habit = self::report(&bug("steps-the-countc"));
    assert!(
        habit["fixes"][1]["line"] == 5 && habit["fixes"][1]["cause"] == "second-call",
        "{habit}"
    );
}

#[test]
fn a_function_that_goes_a_long_way_round_has_solved_the_puzzle() {
    let path = bug("by-the-sparepy");
    let report = report(&path);
    assert_eq!((&report["verdict"], &report["moves"]), (&"correct-recursion".into(), &11.into()));
    assert_eq!(hanoi(&format!("check --require-optimal {path}")).code, Some(1));
    assert!(hanoi(&format!("check -n 40 {path}")).stdout.contains(": unreadable: "));
}

#[test]
fn a_function_in_a_markdown_fence_is_followed_and_never_read_as_moves() {
    let checker = Checker::new(Puzzle::classic(3).unwrap());
    for (source, verdict) in [
        (include_str!("../../examples/move.py"), Verdict::CorrectRecursion),
        (include_str!("../../examples/slip.py"), Verdict::Illegal),
        (include_str!("../solvers/unfixed.wrong-when-odd.py"), Verdict::Unreadable),
        (include_str!("../solvers/unreadable.traces-its-calls.py"), Verdict::Unreadable),
    ] {
        let text = format!("Here's my `hanoi`:\n```python\n{source}```\nThat's all.");
        for line_end in ["\n", "\r\n", "\r"] {
            let report = checker.check(text.replace('\n', line_end).as_bytes()).unwrap();
            assert!(report.verdict() == verdict && report.summary().contains('`'), "{report:?}");
        }
    }
}

#[test]
fn moves_on_the_line_of_a_fence_are_judged_before_a_function() {
    let text = format!("{}```A -> C, A -> C, B -> C```", include_str!("../../examples/move.py"));
    let report = Checker::new(Puzzle::classic(3).unwrap()).check(text.as_bytes()).unwrap();
    assert_eq!((report.verdict(), report.trace().move_count()), (Verdict::Illegal, 1));
}

#[test]
fn a_function_beside_lines_that_may_be_moves_does_not_pass() {
    let verdict = |rest: &str| {
        let text = format!("{}{rest}", include_str!("../../examples/move.py"));
        Checker::new(Puzzle::classic(3).unwrap()).check(text.as_bytes()).unwrap().verdict()
    };
    assert_eq!(verdict(""), Verdict::CorrectRecursion);
    assert_eq!(verdict("1 3\n1 2\n7 7\n8 9\n9 8\n9 9\n"), Verdict::Unreadable);
}

#[test]
fn a_line_that_only_turns_one_mistake_into_another_is_not_given() {
    let source =
        "def f(n, a, b):\n  if n:\n    f(n-1, a, b-1)\n    print(a, b)\n    f(n-1, a+1, b)";
    let report = Checker::new(Puzzle::classic(3).unwrap())
        .check_file("a.pseudo".as_ref(), source.as_bytes())
        .unwrap();
    let lines: Vec<_> = report.corrections().iter().map(|fix| (fix.line(), fix.code())).collect();
    assert_eq!(lines, [(3, None), (5, None)]);
    assert_eq!(report.advice().unwrap().matches("passes the wrong pegs").count(), 2);
}

#[test]
fn only_one_wrong_call_is_blamed_beside_a_guess() {
    let verdict = |first: &str, second: &str| {
        let source = format!(
            "def f(n, a, b, c):\n  if n == 0: return\n  f(n - 1, {first})\n  slide(a, b)\n  f(n - 1, {second})"
        );
        let report = Checker::new(Puzzle::classic(3).unwrap())
            .check_file("a.pseudo".as_ref(), source.as_bytes())
            .unwrap();
        (report.verdict(), report.warnings().len())
    };
    assert_eq!(verdict("a, c, b", "c, b, a"), (Verdict::Unreadable, 0));
    assert_eq!(verdict("a, b, c", "c, b, a"), (Verdict::Illegal, 0));
    assert_eq!(verdict("a, b, c", "a, b, c"), (Verdict::Unreadable, 0));
}

#[test]
fn her_own_first_call_is_drawn_and_held_against_the_puzzle() {
    let folder = Folder::new();
    let function = "def f(n, a, b, c):\n  if n:\n    f(n - 1, a, c, b)\n    print(a, b)\n    f(n - 1, c, b, a)\n";
    folder.write("a.py", format!("{function}f(3, 'x', 'y', c='z')"));
    let open = folder.hanoi("check a.py --strict").ok();
    assert!(open.stdout.contains("to peg y, as either other peg will do"), "{}", open.stdout);
    folder.hanoi("check a.py --strict --to any").ok();
    let asked = folder.hanoi("check a.py --to 3");
    assert!(asked.code == Some(1) && asked.stdout.contains("wrong-peg"), "{}", asked.stdout);
    assert!(asked.stdout.contains(
        "Line 6 has the mistake: the call that starts the recursion moves the tower from x to y"
    ));
    for call in ["f(3, 'x', 'x', 'z')", "f('x', 3, 'y', 'z')", "f(3, 'z', 'y', 'z')"] {
        folder.write("b.py", format!("{function}{call}"));
        let run = folder.hanoi("check b.py");
        assert!(run.code == Some(1) && run.stdout.contains("line 6"), "{}", run.stdout);
    }
    let path = folder.path("a.py");
    let slides = |flags: &str| {
        slide_texts(&format!("2 --step calls {flags} '{}'", path.display())).concat().concat()
    };
    let own = slides("--to 3 --replay");
    assert!(own.contains("call f(2, x, y, z)") && own.contains("On the wrong peg"), "{own}");
    assert!(slides("--replay").contains("Solved"));
    assert!(slides("--code").contains("call f(2, A, C, B)"));
}

#[test]
fn a_replay_shows_the_failure_first_and_then_why_and_the_fix() {
    let texts = |flags: &str| -> Vec<String> {
        slide_texts(&format!("-n 3 {flags} --replay {}", bug("pegspy")))
            .iter()
            .map(|texts| texts.concat())
            .collect()
    };
    let english = texts("");
    let (last, earlier) = english.split_last().unwrap();
    assert!(earlier.iter().all(|text| !text.contains("Line 6")));
    let why = report(&bug("pegspy"))["fixes"][0]["why"].as_str().unwrap().replace('`', "");
    assert!(last.contains(&format!("Line 6 has the mistake: {why}")), "{last}");
    assert!(last.contains("shift(n - 1, via, dst, src)") && last.contains("is illegal"), "{last}");
    assert!(texts("--lang de").pop().unwrap().contains("der zweite rekursive Aufruf legt"));
}

#[test]
fn no_fix_gives_nothing_away_in_any_text_or_mark() {
    let folder = Folder::new();
    let run = folder
        .hanoi(&format!("render 3 --replay {} --no-fix -o a.html -o a.svg -o a.vtt", bug("pegspy")))
        .ok();
    let notes = slide_texts(&format!("3 --no-fix --replay {}", bug("pegspy"))).concat().concat();
    for text in
        [run.stderr, notes, folder.text("a.html"), folder.text("a.svg"), folder.text("a.vtt")]
    {
        assert!(text.contains("illegal"));
        assert!(
            !text.contains("has the mistake")
                && !text.contains("should be")
                && !text.contains("recursive call")
        );
    }
}

#[test]
fn endless_recursion_shows_the_count_going_past_zero() {
    let path = bug("missingjs");
    let last = slide_texts(&format!("-n 2 --replay {path}")).pop().unwrap().concat();
    assert!(last.contains("never ends") && last.contains("shift(−2,"), "{last}");
    assert_eq!(report(&path)["verdict"], "unfinished");
}

#[test]
fn a_returned_count_is_shown_even_in_64_disks() {
    let path = solvers().into_iter().find(|(name, _)| name[1] == "count").unwrap().1;
    let last = |flags: &str| {
        slide_texts(&format!("--code {path} --step calls {flags}")).pop().unwrap().concat()
    };
    assert!(last("-n 2").contains("shift(2, A, C, B) returns 3"));
    assert!(last("-n 64 --at 1000000000000").contains("Step"));
}

#[test]
fn a_replayed_list_keeps_its_names_for_pegs() {
    let texts = slide_texts("-n 1 --moves 'left->right'").concat();
    assert!(texts.contains(&"left".into()) && texts.contains(&"right".into()), "{texts:?}");
}

/// The size in points of the code on the first slide.
fn code_points(source: &str) -> u32 {
    let folder = Folder::new();
    folder.write("a.py", source);
    let deck = folder.hanoi("render 3 --code a.py --at 1 --format pptx -o -").ok().bytes;
    let mut deck = zip::ZipArchive::new(std::io::Cursor::new(deck)).unwrap();
    let xml = std::io::read_to_string(deck.by_name("ppt/slides/slide1.xml").unwrap()).unwrap();
    let before = &xml[..xml.rfind("shift").unwrap()];
    let size = before.rsplit(" sz=\"").next().unwrap();
    size[..size.find('"').unwrap()].parse::<u32>().unwrap() / 100
}

#[test]
fn ten_lines_of_fifty_columns_are_20_points_whatever_their_docstring() {
    let body = "    if n == 0:\n        return\n    smaller = n - 1\n    shift(smaller, source, spare, target)\n    \
        line = f'Move disk {n}: {source} -> {target}.'\n    print(line)\n    total[0] += 1\n    \
        shift(smaller, spare, target, source)\n    return\n";
    let heading = "def shift(n, source, target, spare):\n";
    let docstring = format!("    \"\"\"\n{}    \"\"\"\n", "    Words \u{10ffff}.\n".repeat(20));
    assert!(code_points(&[heading, body].concat()) >= 20);
    assert!(code_points(&[heading, &docstring, body].concat()) >= 20);
    assert!(code_points(&[heading, &body.replace("Move", "\u{10ffff}")].concat()) >= 20);
}

#[test]
fn what_is_nested_deeply_is_read_once() {
    let c = "void f(int n, int a, int b, int c) { f(n - 1, a, c, b); @ }";
    let haskell = "f 0 a b c = []\nf n a b c = f (n - 1) a c b ++ @";
    for (function, nest) in [
        (c, "switch (n) { case 1: case 2: @ }"),
        (c, "switch (@) { case 1: x; case 2: y; case 3: z; }"),
        (c, "{ a, b = @, 1; }"),
        (haskell, "(case @ of 1 -> a; 2 -> b; 3 -> c)"),
    ] {
        let source = (0..35).fold(function.to_owned(), |source, _| source.replace('@', nest));
        let error = source.replace('@', "n").parse::<Code>().unwrap_err();
        assert!(error.to_string().contains("`f` "), "{error}");
    }
}

#[test]
fn a_very_long_token_is_drawn_by_its_ends() {
    let folder = Folder::new();
    folder.write(
        "a.py",
        include_str!("../../examples/move.py")
            .replace("\"->\"", &format!("'{}'", "-".repeat(4000))),
    );
    let texts = slide_texts(&format!("--at 1 --code '{}'", folder.path("a.py").display())).concat();
    assert!(
        texts.iter().any(|text| text.contains("-…-")) && texts.iter().all(|text| text.len() < 120)
    );
}

#[test]
fn a_case_for_three_disks_is_not_drawn_as_blocks() {
    let folder = Folder::new();
    let three = "[(a, b), (a, c), (b, c), (a, b), (c, a), (c, b), (a, b)]";
    let source = format!(
        "def f(n, a, b, c):\n  if n == 0: return []\n  if n == 3: return {three}\n  \
        return f(n - 1, a, c, b) + [(a, b)] + f(n - 1, c, b, a)"
    );
    folder.write("a.py", &source);
    folder.hanoi("render 4 --code a.py --depth 1 -o a.svg").ok();
    folder.hanoi("render 4 --code a.py --depth 2 -o a.svg").refused("--depth");
}

fn sources() -> Vec<String> {
    let read = |(_, path): (_, String)| std::fs::read_to_string(path.trim_matches('\'')).unwrap();
    let mut sources: Vec<String> = solvers().into_iter().map(read).collect();
    sources.sort();
    sources
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn damaged_code_is_accused_only_with_a_run_that_fails(
        mut source in prop::sample::select(sources()),
        damage in prop::collection::vec((
            any::<prop::sample::Index>(),
            0..12_usize,
            "([(){}\\[\\]<>,;:=|$#%\"'\n\t ]|n|if|else|end|def |-1|99999999999|\\PC){0,4}",
        ), 1..4),
    ) {
        for (place, cut, patch) in damage {
            let mut characters: Vec<char> = source.chars().collect();
            let at = place.index(characters.len());
            characters.splice(at..characters.len().min(at + cut), patch.chars());
            source = characters.into_iter().collect();
        }
        let report = Checker::new(Puzzle::classic(3).unwrap()).check_file("a.pseudo".as_ref(), source.as_bytes()).unwrap();
        let trace = report.trace();
        let is_solved = trace.position_after(trace.move_count()) == Some(trace.puzzle().goal());
        match report.verdict() {
            Verdict::CorrectRecursion => prop_assert!(is_solved),
            Verdict::Unreadable | Verdict::Missing => {
                prop_assert!(matches!(report.cause(), None | Some(hanoi::Cause::Syntax)));
            }
            Verdict::WrongPeg if report.cause() == Some(hanoi::Cause::TopCall) => prop_assert!(!is_solved),
            verdict => {
                prop_assert!(!verdict.passes() && (1..=3).contains(&report.corrections().len()));
                prop_assert!(report.first_illegal().is_some() || !is_solved || report.summary().contains("never ends"));
            }
        }
        for fix in report.corrections() {
            let line = source.replace('\r', "\n").lines().nth(fix.line() as usize - 1).map(|line| line.trim().to_owned());
            prop_assert!(fix.code().is_none() || fix.code() != line.as_deref());
        }
    }
}
