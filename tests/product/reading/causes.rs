//! Naming the mistake in a program from what it prints.

use hanoi::{Cause, Verdict};

use super::{PEG_NAMES, assert_all, check, print, solution};

/// A student's `hanoi(n, a, b, c)` from a to c. Its body is a word for each statement: `acb` calls
/// it with those pegs, and `ac` prints a move.
fn run(disks: usize, pegs: [usize; 3], base: &str, body: &str, moves: &mut Vec<[usize; 3]>) {
    for statement in if disks == 1 { base } else { body }.split_whitespace() {
        let named: Vec<usize> =
            statement.bytes().map(|own| pegs[usize::from(own - b'a')]).collect();
        match named[..] {
            [a, b, c] => run(disks - 1, [a, b, c], base, body, moves),
            _ => moves.push([disks - 1, named[0], named[1]]),
        }
    }
}

fn output(
    disks: usize,
    pegs: [usize; 3],
    base: &str,
    body: &str,
    template: &str,
    names: [&str; 3],
) -> String {
    let mut moves = Vec::new();
    run(disks, pegs, base, body, &mut moves);
    print(&moves, template, names, |disk| disk + 1).join("\n")
}

const BODY: &str = "acb ac bac";

#[test]
fn each_single_mistake_is_named() {
    let mut programs = vec![
        (Cause::MoveMisplaced, [0, 1, 2], "ac", "ac acb bac".to_owned()),
        (Cause::MoveMisplaced, [0, 1, 2], "ac", "acb bac ac".into()),
        (Cause::MoveReversed, [0, 1, 2], "ca", "acb ca bac".into()),
        (Cause::MoveReversed, [0, 1, 2], "ac", "acb ca bac".into()),
        (Cause::BaseCase, [0, 1, 2], "ac ac", BODY.into()),
        (Cause::BaseCase, [0, 1, 2], "ab", BODY.into()),
        (Cause::MoveWrong, [0, 1, 2], "ac", "acb ab bac".into()),
        (Cause::MoveWrong, [0, 1, 2], "ab", "acb ab bac".into()),
        (Cause::MoveCount, [0, 1, 2], "ac", "acb bac".into()),
        (Cause::MoveCount, [0, 1, 2], "ac", "acb ac ac bac".into()),
    ];
    for order in ["abc", "bca", "cab", "cba"] {
        programs.push((Cause::FirstCall, [0, 1, 2], "ac", format!("{order} ac bac")));
        programs.push((Cause::SecondCall, [0, 1, 2], "ac", format!("acb ac {order}")));
    }
    for pegs in [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        programs.push((Cause::TopCall, pegs, "ac", BODY.into()));
    }
    for (cause, pegs, base, body) in programs {
        for disks in 3..=5 {
            for template in ["< >", "@ < >", "#. Move disk @ from < to >"] {
                let lists =
                    PEG_NAMES.map(|names| output(disks, pegs, base, &body, template, names));
                // With no word for its direction, the solution in other columns or names may be meant.
                let is_solution = !template.contains("from") && (base == "ca" || pegs[0] != 0);
                assert_all(disks as u8, &lists, |report| match is_solution {
                    true => report.summary().contains("two columns of the list are the solution"),
                    false => report.cause() == Some(cause),
                });
            }
        }
    }
}

#[test]
fn the_advice_says_what_to_change() {
    let list = output(3, [0, 1, 2], "ac", "acb ac bca", "< >", PEG_NAMES[2]);
    let advice = "from the spare peg to the source peg. That call should move one disk fewer from the spare peg to the target peg";
    assert!(check(3, list).advice().unwrap().ends_with(advice));
}

#[test]
fn a_missing_disk_is_named_only_if_the_list_shows_which() {
    let skipping = |template| output(4, [0, 1, 2], "", BODY, template, PEG_NAMES[2]);
    assert_eq!(check(4, skipping("@ < >")).cause(), Some(Cause::BaseCase));
    assert_eq!(check(4, solution(3, "@ < >")).cause(), Some(Cause::DiskCount));
    assert_eq!(check(4, solution(5, "< >")).cause(), Some(Cause::DiskCount));
    let either = check(4, skipping("< >"));
    let advice = either.advice().unwrap();
    assert!(
        either.cause().is_none()
            && advice.contains("solves 3 disks")
            && advice.contains("smallest disk")
    );
}

#[test]
fn a_slip_or_two_mistakes_have_no_cause() {
    let right = solution(4, "< >");
    let swapped = output(4, [0, 1, 2], "ac", "abc ac bac", "< >", PEG_NAMES[2]);
    let lists = [
        right.replacen("B A", "B C", 1),
        right[..right.len() - 4].into(),
        output(4, [0, 1, 2], "ac", "abc ac cab", "< >", PEG_NAMES[2]),
        swapped + "\nA C",
        right,
    ];
    assert_all(4, &lists, |report| report.cause().is_none());
}

#[test]
fn a_crash_is_named_and_puts_a_right_list_in_doubt() {
    let crashes = [
        (
            true,
            "Traceback (most recent call last):\n  File \"h.py\", line 3, in f\n    f(n, a, c, b)\nRecursionError: maximum recursion depth exceeded",
        ),
        (
            true,
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat H.f(H.java:1)\n\tat H.f(H.java:1)",
        ),
        (
            true,
            "RangeError: Maximum call stack size exceeded\n    at f (/h.js:2:3)\n    at f (/h.js:2:3)",
        ),
        (true, "thread 'main' has overflowed its stack"),
        (true, "h.rb:2:in `f': stack level too deep (SystemStackError)"),
        (
            false,
            "Traceback (most recent call last):\n    print(f\"Move disk {n} from {a} to {b}\")\nNameError: name 'b' is not defined",
        ),
        (false, "panic: runtime error: index out of range [3] with length 3"),
        (false, "TypeError: pegs.pop is not a function"),
        (false, "Error: no disk to take"),
        (false, "zsh: segmentation fault  ./a.out"),
    ];
    for (is_endless, crash) in crashes {
        let alone = check(3, crash);
        assert_eq!(
            (alone.verdict(), alone.cause()),
            (Verdict::Unreadable, Some(Cause::Crashed)),
            "{crash}"
        );
        assert_eq!(alone.advice().unwrap().contains("never ends"), is_endless);
        let lists = ["< >", "Move disk @ from < to >"].map(|own| solution(3, own) + crash);
        assert_all(3, &lists, |report| {
            report.verdict() == Verdict::Unreadable && report.cause() == Some(Cause::Crashed)
        });
    }
    let talk = [
        "No error was found",
        "A very tall tower could cause a stack overflow in this kind of program.",
    ];
    assert_all(3, &talk.map(|own| solution(3, "< >") + own), |report| report.cause().is_none());
}
