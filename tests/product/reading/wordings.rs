//! Reading move lists in many wordings.

use hanoi::{Checker, DiskNumbers, Puzzle, Rules, Verdict};
use proptest::prelude::*;

use super::{PEG_NAMES, SURROUNDINGS, TEMPLATES, assert_optimal, check, fill, print};
use crate::model::{self, textbook};
use crate::support::seeded;

#[test]
fn every_wording_is_read_with_every_naming_and_surrounding() {
    for (disks, template) in [1, 2, 3, 5]
        .into_iter()
        .flat_map(|disks| TEMPLATES.iter().map(move |template| (disks, template)))
    {
        let moves = textbook(disks, 0, 2);
        for (pegs, (before, after)) in
            PEG_NAMES.into_iter().flat_map(|pegs| SURROUNDINGS.map(|around| (pegs, around)))
        {
            let counts = |text| {
                fill(text, |sign| {
                    [('#', moves.len()), ('@', disks)]
                        .iter()
                        .find(|pair| pair.0 == sign)
                        .map(|pair| pair.1.to_string())
                })
            };
            let lines = print(&moves, template, pegs, |disk| disk + 1).join("\n");
            assert_optimal(disks as u8, &format!("{}{lines}\n{}", counts(before), counts(after)));
        }
    }
}

#[test]
fn many_moves_may_share_a_line() {
    let forms = [
        ("< >", " "),
        ("< >", ", "),
        ("<>", " "),
        ("<>", ","),
        ("<-\\>>", " "),
        ("[<,>]", ","),
        ("(@, <, >)", ", "),
        ("@ < >", "; "),
        ("Move disk @ from < to >.", " "),
        ("#. < to >", ", "),
    ];
    for (disks, (template, between)) in
        [2, 3, 4].into_iter().flat_map(|disks| forms.map(|form| (disks, form)))
    {
        for pegs in &PEG_NAMES[..4] {
            let line =
                print(&textbook(disks, 0, 2), template, *pegs, |disk| disk + 1).join(between);
            assert_optimal(disks as u8, &line);
            assert_optimal(disks as u8, &format!("Moves for {disks} disks: [{line}]"));
        }
    }
}

#[test]
fn encodings_are_read() {
    let text = "\u{feff}A → B\r\nA → C\r\nB → C\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [
        text.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        b"de A \xe0 B\nde A \xe0 C\nde B \xe0 C".to_vec(),
    ] {
        assert_eq!(check(2, bytes).verdict(), Verdict::Optimal);
    }
}

#[test]
fn lines_that_are_left_out_are_mentioned() {
    let lists = [
        ("Soluzione da A a C\nda A a B\nda A a C\nda B a C", "line 1"),
        ("1 2\n1 3\n2 3\nTotal moves: 4", "total of 4"),
        ("7\n1 2\n1 3\n2 3", "total of 7"),
        ("From A to C\nA -> B\nA -> C\nB -> C", "line 1"),
        ("A -> B\nA -> C\nB -> C\nIn short\nput disk 2 from A to C", "line 5"),
    ];
    for (list, words) in lists {
        let report = check(2, list);
        assert!(
            report.verdict() == Verdict::Optimal && report.warnings().concat().contains(words),
            "{list}"
        );
    }
}

#[test]
fn a_closing_sentence_does_not_finish_the_puzzle() {
    let list = "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nDone! Tower moved from A to C";
    assert!(check(3, list).summary().contains("may be the move that the list lacks"));
    assert_eq!(
        check(1, r#"{"n": 1, "from": "A", "to": "C", "moves": []}"#).verdict(),
        Verdict::Unreadable
    );
}

#[test]
fn a_broken_move_is_never_dropped() {
    for broken in [
        "Move disk 2 from A to",
        "A ->",
        "Move disk 2 from ? to C",
        "Move disk 2",
        "A -> C -> B",
        "Move disk 2 from here to there",
    ] {
        let report = check(2, format!("A -> B\n{broken}\nA -> C\nB -> C"));
        assert!(
            report.verdict() == Verdict::Unreadable && report.summary().contains("line 2"),
            "{broken}"
        );
    }
    for broken in ["1", "1 x", "-1 3", "1.5 3"] {
        let verdict = check(2, format!("1 2\n{broken}\n1 3\n2 3")).verdict();
        assert!(matches!(verdict, Verdict::Unreadable | Verdict::Illegal), "{broken}");
    }
}

#[test]
fn unknown_names_and_two_readings_name_the_flag_that_settles_them() {
    let german = "links -> Mitte\nlinks -> ganz rechts\nMitte -> ganz rechts";
    assert!(check(2, german).summary().contains("--peg-names"));
    let named = Checker::new(Puzzle::classic(2).unwrap())
        .peg_names(["links", "mitte", "ganz rechts"])
        .unwrap();
    assert_eq!(named.check(german.as_bytes()).unwrap().verdict(), Verdict::Optimal);

    let from_middle = || {
        Checker::new(
            Puzzle::new("/1/".parse().unwrap(), "//1".parse().unwrap(), Rules::Classic).unwrap(),
        )
    };
    let report = from_middle().check(&b"1 2"[..]).unwrap();
    assert!(
        report.verdict() == Verdict::Unreadable && report.summary().contains("--peg-names 0,1,2")
    );
    assert_eq!(
        from_middle().peg_names(["0", "1", "2"]).unwrap().check(&b"1 2"[..]).unwrap().verdict(),
        Verdict::Optimal
    );

    let upside_down = "disk 2: A B\ndisk 1: A C\ndisk 2: B C";
    let report = check(2, upside_down);
    assert!(report.verdict() == Verdict::Unreadable && report.summary().contains("--disk-numbers"));
    let told = Checker::new(Puzzle::classic(2).unwrap()).disk_numbers(DiskNumbers::LargestOne);
    assert_eq!(told.check(upside_down.as_bytes()).unwrap().verdict(), Verdict::Optimal);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_list_in_any_style_is_judged_as_the_rules_say(
        disks in 3..=4_usize,
        (kept, wandering) in (4..=15_usize, prop::collection::vec((0..3_usize, 1..3_usize, 0..12), 0..12)),
        template in prop::sample::select(TEMPLATES),
        pegs in prop::sample::select(&PEG_NAMES[..]),
        numbering in 0..3,
    ) {
        // Part of the solution, then moves at random, of which most illegal ones are left out.
        let (mut state, mut moves, mut illegal) = (vec![0; disks], Vec::new(), false);
        let opening = textbook(disks, 0, 2).into_iter().take(kept).map(|[_, from, to]| (from, to, 1));
        let goal = vec![2; disks];
        let (distances, mut wasted) = (model::distances_from(&goal, 3, Rules::Classic), None);
        for (from, to, odds) in opening.chain(wandering.iter().map(|&(from, hop, odds)| (from, (from + hop) % 3, odds))) {
            let made = [model::top(&state, from).unwrap_or(0), from, to];
            match model::after(&state, from, to, 3, Rules::Classic) {
                Some(next) => {
                    moves.push(made);
                    wasted = wasted.or((distances[&next] >= distances[&state]).then_some(moves.len() as u64));
                    state = next;
                }
                None if odds == 0 => {
                    moves.push(made);
                    illegal = true;
                    break;
                }
                None => {}
            }
        }
        let verdict = match (illegal, &state[..]) {
            (true, _) => Verdict::Illegal,
            _ if state == goal => if wasted.is_none() { Verdict::Optimal } else { Verdict::Solved },
            _ if state == vec![1; disks] => Verdict::WrongPeg,
            _ => Verdict::Unfinished,
        };
        let list = print(&moves, template, pegs, |disk| [disk + 1, disk, disks - 1 - disk][numbering as usize]).join("\n");
        let report = check(disks as u8, &list);
        let found = (report.verdict(), report.trace().move_count() as usize, report.first_wasted().map(|found| found.move_number()));
        prop_assert_eq!(found, (verdict, moves.len() - usize::from(illegal), wasted), "{}", list);
    }

    #[test]
    fn no_bytes_make_the_reader_panic(
        pieces in prop::collection::vec(prop_oneof![
            1 => prop::collection::vec(any::<u8>(), 1..4),
            4 => "[0-3]|[0-9]{1,12}|[a-dA-D]{1,2}".prop_map(String::into_bytes),
            5 => "[ \n ,:;.()\\[\\]{}/^'\r\x1b→-]|->|<-".prop_map(String::into_bytes),
            3 => " (from|to|disk|disks|move|moves|peg|of|step|total|hanoi|source|target|left|time|nach|盘) ".prop_map(String::into_bytes),
        ], 0..80),
        disks in 1..=4_u8,
    ) {
        let report = check(disks, pieces.concat());
        let solved = report.trace().position_after(report.trace().move_count()) == Some(report.trace().puzzle().goal());
        prop_assert!(solved || !matches!(report.verdict(), Verdict::Optimal | Verdict::Solved));
    }
}
