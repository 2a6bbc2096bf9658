//! No wrong list passes.

use hanoi::Verdict;
use proptest::prelude::*;
use proptest::sample::select;

use super::{
    PEG_NAMES, SURROUNDINGS, TEMPLATES, assert_all, assert_optimal, check, passes, print, solution,
};
use crate::model::textbook;
use crate::support::seeded;

/// Lines that name the last move without making it.
const FAREWELLS: [&str; 6] = [
    "Finished: everything went from < to >",
    "Expected: < -\\> >",
    "Fertig, der Turm wanderte von < nach >",
    "All @ disks moved from < to >",
    "Still to do: < =\\> >",
    "hanoi(1, <, >)",
];
const UNFILLED: [&str; 6] = ["None", "undefined", "null", "{peg}", "-1", "2.5"];

#[derive(Clone, Debug)]
enum Corruption {
    Drop,
    Repeat,
    Reverse,
    /// A move that leaves the wrong peg is added, in some other wording.
    Intrude(&'static str),
    /// A copy of a move is added, with this for its target.
    Spoil(&'static str),
    Farewell(&'static str),
}

fn corruptions() -> impl Strategy<Value = Corruption> {
    prop_oneof![
        1 => select(&[Corruption::Drop, Corruption::Repeat, Corruption::Reverse][..]),
        2 => select(TEMPLATES).prop_map(Corruption::Intrude),
        1 => select(&UNFILLED[..]).prop_map(Corruption::Spoil),
        1 => select(&FAREWELLS[..]).prop_map(Corruption::Farewell),
    ]
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_corrupted_list_passes(
        disks in 2..=4_usize,
        template in select(TEMPLATES),
        pegs in select(&PEG_NAMES[..]),
        (before, after) in select(&SURROUNDINGS[..]),
        corruption in corruptions(),
        place in any::<prop::sample::Index>(),
    ) {
        let moves = textbook(disks, 0, 2);
        let word = |made: [usize; 3], template, pegs| print(&[made], template, pegs, |disk| disk + 1).remove(0);
        let mut lines = print(&moves, template, pegs, |disk| disk + 1);
        let at = place.index(moves.len());
        let [disk, from, to] = moves[at];
        let is_worded_alike = matches!(corruption, Corruption::Drop | Corruption::Repeat | Corruption::Reverse);
        match corruption {
            Corruption::Drop => _ = lines.remove(at),
            Corruption::Repeat => lines.insert(at, lines[at].clone()),
            Corruption::Reverse => lines[at] = word([disk, to, from], template, pegs),
            Corruption::Intrude(other) => {
                let at = place.index(moves.len() + 1);
                lines.insert(at, word([disks - 1, 1, 0], other, pegs));
            }
            Corruption::Spoil(target) => {
                lines.insert(at, word([disk, 0, 1], template, [pegs[from], target, ""]));
            }
            Corruption::Farewell(farewell) => {
                let last = moves.len() - 1;
                lines[last] = word(moves[last], farewell, pegs);
            }
        }
        let counts = |text: &str| text.replace('#', &moves.len().to_string()).replace('@', &disks.to_string());
        let list = format!("{}{}\n{}", counts(before), lines.join("\n"), counts(after));
        let report = check(disks as u8, &list);
        prop_assert!(!passes(&report), "{}", list);
        // Where every line is a move in one wording, giving up is no answer, unless the line next
        // to the list may be the move that it lacks.
        let is_worded_alike = is_worded_alike && !report.summary().contains("the list lacks");
        prop_assert!(!is_worded_alike || disks == 2 || report.verdict() != Verdict::Unreadable, "{}\n{}", list, report.summary());
    }
}

#[test]
fn a_line_on_which_the_verdict_hangs_is_named() {
    for (list, line, doubt) in [
        ("A -> B\nafterwards A -> C\nB -> C", "afterwards A -> C", "may be a move"),
        ("A -> B\nC A\nA -> C\nB -> C", "C A", "may be a move"),
        ("A B\nA nil\nA C\nB C", "A nil", "looks like a move"),
        ("A -> B\n| 1 | 2 | B | A |\nA -> C\nB -> C", "| 1 | 2 | B | A |", "may be a move"),
        ("A -> B\nPeg 1: 2\nA -> C\nB -> C", "Peg 1: 2", "was not taken as a move"),
        ("1 2\n1 banana\n1 3\n2 3", "1 banana", "looks like a move"),
    ] {
        let report = check(2, list);
        let start = format!("line 2: `{line}` {doubt}");
        assert!(
            report.verdict() == Verdict::Unreadable && report.summary().starts_with(&start),
            "{}",
            report.summary()
        );
    }
}

#[test]
fn a_move_of_several_disks_is_not_passed_over_in_silence() {
    let with_surplus = |template| {
        let list = solution(3, template);
        [list.replacen('\n', "\nMove 2 disks from B to C\n", 1), list + "Move 2 disks from C to B"]
    };
    assert_all(3, &with_surplus("Move 1 disk from < to >"), |report| !passes(report));
    assert_all(3, &with_surplus("Move disk @ from < to >"), |report| {
        !passes(report) && report.summary().contains("Move 2 disks")
    });
}

#[test]
fn an_outline_moves_no_disks() {
    for template in ["Move 1 disk from < to >", "Move disk @ from < to >"] {
        let list = solution(3, template);
        let mut lines: Vec<&str> = list.lines().collect();
        lines.insert(4, "Move 2 disks from B to C");
        lines.insert(0, "Move 2 disks from A to B");
        lines.push("Moved 3 disks from A to C");
        assert_optimal(3, &lines.join("\n"));
    }
}
