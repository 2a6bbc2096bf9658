//! Lists that are not one worded move to a line, and what the reader is told about them.

use hanoi::{Checker, Puzzle, Report, Verdict};

use super::{assert_all, check, passes, solution};

fn is_clean(report: &Report) -> bool {
    report.verdict() == Verdict::Optimal && report.warnings().is_empty()
}

fn two_disks() -> Checker {
    Checker::new(Puzzle::classic(2).unwrap())
}

/// What a teacher's own function prints, with a line for each call down to 0 disks.
fn traced(disks: u8, [from, spare, to]: [&str; 3], call: &str, text: &mut String) {
    let line = call.replace('#', &disks.to_string()).replace('<', from);
    *text += &(line.replace('~', spare).replace('>', to) + "\n");
    if disks > 0 {
        traced(disks - 1, [from, to, spare], call, text);
        *text += &format!("  Move disk {disks} from {from} to {to}\n");
        traced(disks - 1, [spare, from, to], call, text);
    }
}

#[test]
fn any_function_may_be_traced() {
    let calls = [
        "move(n=#, src=<, aux=~, dst=>)",
        "h(a=<, b=>, c=~, k=#)",
        "move_disk(disk=#, start=<, end=>, other=~)",
        "tower_of_hanoi2(from=<, to=>, via=~, height=#)",
        "bouger(départ=<, arrivée=>, pivot=~, n=#)",
    ];
    let namings = [["A", "B", "C"], ["1", "2", "3"], ["Left", "Middle", "Right"]];
    for (disks, pegs) in (1..=4).flat_map(|disks| namings.map(|pegs| (disks, pegs))) {
        let lists = calls.map(|call| {
            let mut text = String::new();
            traced(disks, pegs, call, &mut text);
            text
        });
        assert_all(disks, &lists, is_clean);
    }
}

#[test]
fn a_bad_byte_makes_no_peg_and_a_failure_blames_the_encoding() {
    let right = b"A\xe7\xe3o: a b\nA\xe7\xe3o: a c\nA\xe7\xe3o: b c";
    assert!(is_clean(&check(2, right)) && !check(2, right).summary().contains("UTF-8"));
    assert!(is_clean(&check(
        2,
        b"B\xe2ton A C\xf4t\xe9 B\nB\xe2ton A C\xf4t\xe9 C\nB\xe2ton B C\xf4t\xe9 C"
    )));
    assert!(check(2, &right[..20]).summary().contains("save it as UTF-8"));
}

#[test]
fn unknown_names_come_with_the_flag_to_type() {
    let namings = [
        ["oak", "elm", "ash"],
        ["20", "40", "30"],
        ["source", "shelf", "sink"],
        ["red pin", "blue", "green"],
        ["Q", "W", "E"],
    ];
    for (names, template) in namings.iter().zip([
        "< >",
        "@: < -\\> >",
        "Move disk @ from < to >",
        "< =\\> >",
        "@: < -\\> >",
    ]) {
        let moves = crate::model::textbook(3, 0, 2);
        let list = super::print(&moves, template, *names, |disk| disk + 1).join("\n");
        let summary = check(3, &list).summary().replace('"', "");
        assert!(summary.ends_with(&format!("--peg-names {}", names.join(","))), "{summary}");
        let told = Checker::new(Puzzle::classic(3).unwrap()).peg_names(names);
        assert!(is_clean(&told.unwrap().check(list.as_bytes()).unwrap()));
    }
}

#[test]
fn a_timing_is_no_total() {
    let endings =
        ["Total time: 12", "Total: 0.25 s", "total 15 ms", "Elapsed: 4", "Took 2 seconds in total"];
    assert_all(2, &endings.map(|own| solution(2, "< >") + own), is_clean);
    let long = solution(11, "< >");
    assert!(is_clean(&check(11, long.clone() + "Total moves: 2,047")));
    assert!(check(11, long + "Total moves: 2048").warnings()[0].contains("total of 2048"));
}

#[test]
fn reasons_use_the_lists_own_names() {
    for (list, words) in [
        ("y z", "peg y is empty"),
        ("Middle -> Left", "peg Middle is empty"),
        ("0 1\n2 0", "peg 2 is empty"),
    ] {
        assert_eq!(check(2, list).first_illegal().unwrap().reason(), words);
    }
    assert!(check(1, "X Y").summary().contains("on peg Y, not peg Z; give --to 2"));
}

#[test]
fn a_template_overrides_the_roles() {
    let list = "B gets 1 of A\nC gets 2 of A\nC gets 1 of B";
    assert!(!passes(&check(2, list)));
    let told = two_disks().template("{to} gets {disk} of {from}").unwrap();
    assert!(is_clean(&told.check(list.as_bytes()).unwrap()));
    assert!(!passes(&told.check(format!("{list}\nA gets 1 of").as_bytes()).unwrap()));
    for template in ["", "{from}", "{to}", "{from} {to} {to}", "{from} {to} {peg}"] {
        assert!(two_disks().template(template).is_err(), "{template}");
    }
}

#[test]
fn the_explanation_gives_a_template_that_can_be_typed() {
    let list = "Go!\n1. Put ring 1 (A -> B)\n2. Put ring 2 (A -> C)\n3. Put ring 1 (B -> C)\n[] [] [2, 1]\n3 moves";
    let run = crate::support::Folder::new().hanoi_with("check -n 2 --explain -", list).ok();
    let lines: Vec<&str> = run.stdout.lines().skip(1).collect();
    let template = "{step}. put ring {disk} ({from} -> {to})";
    assert_eq!(lines[0].to_lowercase(), format!("template: {template}"));
    assert!(lines[1].contains("arrow"));
    let fates = lines[2..].iter().map(|line| line.split_whitespace().nth(1).unwrap());
    assert!(fates.eq(["prose", "move", "move", "move", "position", "total"]));
    let told = two_disks().template(template).unwrap();
    assert!(is_clean(&told.check(list.as_bytes()).unwrap()));
}

#[test]
fn a_game_that_was_recorded_for_another_puzzle_says_so() {
    let flags = "--start 1// --goal /1/ --rules classic";
    let report = check(1, format!("# hanoi {flags}\n1 2"));
    assert_eq!(report.verdict(), Verdict::Unreadable);
    assert!(report.summary().ends_with(flags));
}
