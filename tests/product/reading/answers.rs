//! Texts with several lists.

use hanoi::Verdict;

use super::{assert_all, check, passes, solution};

const RIGHT: [&str; 3] = [
    "A -> B\nA -> C\nB -> C",
    "plan = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
    "1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. Move disk 1 from B to C",
];
const WRONG: [&str; 4] = [
    "A -> C\nA -> B\nC -> B",
    "A -> B\nA -> C",
    "plan = [[1, 0, 1], [2, 0, 2], [1, 1",
    "1. Move disk 1 from A to C\n2. Move disk 2 from A to C\n3. Move disk 1 from B to C",
];

/// Each layout, with a draft at # and the answer at @.
fn texts(drafts: &[&str], answers: &[&str]) -> Vec<String> {
    let layouts = [
        "A first try:\n#\nOn second thoughts:\n@",
        "```\n#\n```\n\nBetter:\n\n```\n@\n```\n\nEach disk is moved as rarely as it can be.",
        "<think>\n#\n</think>\n@",
        "#\n</think>@",
        "@\n<thinking>#</thinking>",
        "#\n<answer>@</answer>",
        "<ANSWER>\n@\n</ANSWER>\nCompare:\n#",
    ];
    let mut texts = Vec::new();
    for layout in layouts {
        for draft in drafts {
            texts.extend(
                answers.iter().map(|answer| layout.replace('#', draft).replace('@', answer)),
            );
        }
    }
    texts
}

#[test]
fn the_final_answer_is_judged() {
    assert_all(2, &texts(&WRONG, &RIGHT), |report| {
        matches!(report.verdict(), Verdict::Optimal | Verdict::Unreadable)
            && report.summary().contains("line")
    });
    // Only tags set a draft aside. Without them it may be her answer, and the last list a sample.
    let (tagged, bare): (Vec<_>, Vec<_>) =
        texts(&WRONG, &RIGHT).into_iter().partition(|text| text.contains("</"));
    assert_all(2, &tagged, passes);
    assert_all(2, &bare, |report| !passes(report));
    assert_all(2, &texts(&RIGHT, &WRONG), |report| !passes(report));
}

#[test]
fn thoughts_are_never_the_answer() {
    let layouts = [
        "<think>#</think>",
        "<think>\n#",
        "#\n<answer>I give up</answer>",
        "<think><answer>#</answer></think>",
    ];
    let texts = layouts.map(|own| own.replace('#', RIGHT[0]));
    assert_all(2, &texts, |report| report.verdict() == Verdict::Unreadable);
}

#[test]
fn of_several_runs_the_one_for_the_puzzle_is_judged_or_else_the_last() {
    for heading in ["With # disks:\n", "n = #\n", "\n", "Türme der Höhe #\n", "hanoi(#)\n"] {
        let run = |disks: usize| heading.replace('#', &disks.to_string()) + &solution(disks, "< >");
        let text: String = (1..=4).map(run).collect();
        for (disks, lines) in [(1, "line 2"), (2, "lines 4 to 6"), (4, "lines 16 to 30")] {
            let report = check(disks, &text);
            assert!(
                passes(&report) && report.summary().contains(lines),
                "{heading} {}",
                report.summary()
            );
        }
        let report = check(5, &text);
        assert!(!passes(&report) && report.summary().contains("lines 16 to 30"));
    }
}

#[test]
fn a_list_in_stages_is_one_list() {
    let staged =
        "Clear 2 disks:\nA C\nA B\nC B\nNow the base:\nA C\nRebuild 2 disks:\nB A\nB C\nA C";
    assert_eq!(check(3, staged).summary(), "7 moves");
    assert!(!passes(&check(2, staged)));
    assert!(!passes(&check(3, solution(5, "< >\n"))));
}

#[test]
fn an_outline_or_working_that_agrees_is_no_other_list() {
    let answer = format!("\nSo the answer is:\n{}", solution(3, "[@, <, >],"));
    let steps = solution(3, "Move disk @ from < to >");
    let outline = "Move 2 disks from A to B\nMove disk 3 from A to C\nMove 2 disks from B to C\n";
    let drafts = [format!("{outline}In full:\n{steps}"), steps.replace('\n', "\nThat is legal.\n")];
    assert_all(3, &drafts.map(|draft| draft + &answer), passes);
    let cut_short: String = steps.split_inclusive('\n').take(4).collect();
    let rivals = [cut_short, solution(3, "Move disk @ from < to >\nMove disk @ from < to >")];
    assert_all(3, &rivals.map(|draft| draft + &answer), |report| !passes(report));
}

#[test]
fn a_right_list_is_not_accused_for_a_second_run_or_a_spoilt_end() {
    let list = solution(3, "< -\\> >");
    let texts = [
        format!("{list}Now 4 disks:\n{}", solution(4, "< -\\> >")),
        list.replacen("A -> C", "Aâ†’C", 1),
        list.replacen("A -> C", "Start?", 1),
        list.trim_end().to_owned() + "ada@lab:~$",
    ];
    assert_all(3, &texts, |report| {
        matches!(report.verdict(), Verdict::Optimal | Verdict::Unreadable)
    });
}
