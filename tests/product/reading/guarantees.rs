//! No wrong list passes, and no right list is accused.

use hanoi::{Checker, Position, Puzzle, Report, Rules, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{SURROUNDINGS, TEMPLATES, fill, passes};
use crate::support::seeded;

const MORE_TEMPLATES: [&str; 9] = [
    "<>",
    "DISCO @ DE < A >",
    "Sposta il disco @ da < a >",
    "Leva o disco @ de < para o pino >",
    "Halka @: <'den >'ye",
    "{<} to {>}",
    "WARNING:lab:ring @ < -\\> >",
    "把第@个圆盘从<搬到>",
    "円盤@を<から>へ",
];
/// Some are not known, and so may be unreadable.
const NAMES: [&str; 6] = [
    "1 2 3 4 5 6 7 8",
    "0 1 2 3 4 5 6 7",
    "A B C D E F G H",
    "a b c d e f g h",
    "oak elm ash yew fir box bay fig",
    "origen medio destino cuarto quinto sexto norte sur",
];
const MORE_SURROUNDINGS: [(&str, &str); 3] = [
    ("Week 2, Sheet 1\n", "Again? (y/n)\n"),
    ("Ada, group 3\n\n", "\nPress any key to continue . . .\n"),
    ("$ python3 lab.py\n", "$ \n"),
];
const SPOILT: [&str; 6] = ["None", "?", "@", "", "nowhere", "-1"];

#[derive(Clone, Debug)]
struct Style {
    puzzle: Puzzle,
    template: &'static str,
    names: Vec<&'static str>,
    around: (&'static str, &'static str),
}

impl Style {
    fn line(&self, step: usize, disk: u8, [from, to]: [&str; 2]) -> String {
        let values = [
            ('#', step.to_string()),
            ('@', disk.to_string()),
            ('<', from.into()),
            ('>', to.into()),
        ];
        fill(self.template, |sign| {
            values.iter().find(|(known, _)| *known == sign).map(|(_, value)| value.clone())
        })
    }

    fn moves(&self) -> Vec<(u8, [&'static str; 2])> {
        let moves = self.puzzle.solve().unwrap().moves().collect::<Vec<_>>();
        moves
            .iter()
            .map(|made| {
                (
                    made.disk(),
                    [made.from(), made.to()].map(|peg| self.names[usize::from(peg.number()) - 1]),
                )
            })
            .collect()
    }

    fn print(&self, moves: &[(u8, [&str; 2])]) -> String {
        (1..).zip(moves).map(|(step, &(disk, pegs))| self.line(step, disk, pegs) + "\n").collect()
    }

    fn check(&self, list: &str) -> (Report, String) {
        let counts = |text: &str| {
            text.replace('#', &self.moves().len().to_string())
                .replace('@', &self.puzzle.start().disk_count().to_string())
        };
        let text = [&counts(self.around.0), list, &counts(self.around.1)].concat();
        (Checker::new(self.puzzle).check(text.as_bytes()).unwrap(), text)
    }
}

fn styles() -> impl Strategy<Value = Style> {
    let templates = select([TEMPLATES, &MORE_TEMPLATES].concat());
    let surroundings = select([&SURROUNDINGS[..], &MORE_SURROUNDINGS].concat());
    (2..=4_u8, 3..=8_u8, templates, select(&NAMES[..]), surroundings).prop_map(
        |(disks, pegs, template, names, around)| {
            let tower =
                |peg: u8| Position::tower(disks, pegs, peg.to_string().parse().unwrap()).unwrap();
            let puzzle = Puzzle::new(tower(1), tower(pegs), Rules::Classic).unwrap();
            Style { puzzle, template, names: names.split(' ').collect(), around }
        },
    )
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_right_list_is_accused(style in styles()) {
        let (report, text) = style.check(&style.print(&style.moves()));
        let is_fair = matches!(report.verdict(), Verdict::Optimal | Verdict::Unreadable);
        prop_assert!(is_fair && report.cause().is_none(), "{}\n{}", text, report.summary());
    }

    #[test]
    fn no_wrong_list_passes(style in styles(), at in any::<Index>(), corruption in 0..6, spoilt in select(&SPOILT[..])) {
        let mut moves = style.moves();
        let at = at.index(moves.len());
        let (disk, [from, to]) = moves[at];
        let mut after = String::new();
        match corruption {
            0 => _ = moves.remove(at),
            1 => moves.insert(at, moves[at]),
            2 => moves[at].1 = [to, from],
            3 => moves.insert(at, (disk, [from, spoilt])),
            4 => moves.insert(at, (disk, [spoilt, to])),
            _ => {
                after = format!("\nWhat it should print:\n{}", style.print(&moves));
                moves.insert(at, moves[at]);
            }
        }
        let (report, text) = style.check(&(style.print(&moves) + &after));
        // Above a whole list, "nowhere 3" cannot be told from a title such as "Case 3".
        let may_be_title = at == 0 && matches!(corruption, 3 | 4) && !report.warnings().is_empty();
        prop_assert!(!passes(&report) || may_be_title, "{}", text);
    }
}
