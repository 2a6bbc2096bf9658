//! A mend in English, for the student.

use super::mend::{Flaw, Mend};
use super::recursion::{ASIDE, Deed, Order};

/// What a program calls things.
pub(crate) struct Names<'a> {
    pub count: &'a str,
    /// The source, the target and the spare.
    pub pegs: [&'a str; 3],
    /// How it would write a right call, if its source is at hand.
    pub call: Option<&'a dyn Fn(Order) -> String>,
}

impl Names<'_> {
    fn way(&self, pegs: [i32; 2]) -> String {
        let [from, to] = pegs.map(|place| {
            usize::try_from(place)
                .ok()
                .and_then(|place| self.pegs.get(place))
                .unwrap_or(&"a peg that does not exist")
        });
        format!("from {from} to {to}")
    }

    fn counted(&self, more: i32) -> String {
        match more {
            0 => self.count.into(),
            ..0 => format!("{} - {}", self.count, more.unsigned_abs()),
            _ => format!("{} + {more}", self.count),
        }
    }

    fn right_call(&self, order: Order) -> String {
        match self.call {
            Some(spell) => format!("it should be {}", spell(order)),
            None => format!(
                "make it move them {}",
                self.way([order[0] as i32, order[1] as i32])
            ),
        }
    }
}

impl Mend {
    /// What is wrong, and what to do.
    pub fn advice(&self, names: &Names) -> (String, String) {
        let which = |order| {
            if order == ASIDE {
                "the first recursive call"
            } else {
                "the second recursive call"
            }
        };
        let (count, right_way) = (names.count, names.way([0, 1]));
        let stop = format!("return at once when {count} is 0");
        let (fault, remedy): (String, String) = match self.flaw {
            Flaw::Call(order, call, caller) => {
                let fault = match call.count.saturating_sub(caller) {
                    -1 if call.pegs[..2] == order.map(|place| place as i32)[..2] => {
                        "passes the wrong spare peg".into()
                    }
                    -1 => format!(
                        "moves the smaller disks {}",
                        names.way([call.pegs[0], call.pegs[1]])
                    ),
                    more => format!("passes {} disks", names.counted(more)),
                };
                (format!("{} {fault}", which(order)), names.right_call(order))
            }
            Flaw::Spare => (
                "the spare peg is worked out wrongly".into(),
                format!(
                    "it should be the peg that is neither {} nor {}",
                    names.pegs[0], names.pegs[1]
                ),
            ),
            Flaw::MissingCall(order) => (
                format!("{} is missing", which(order)),
                names.right_call(order),
            ),
            Flaw::Move(
                Deed::Move {
                    pegs: [0, 1],
                    disk: Some(disk),
                },
                1,
            ) => (
                format!("the base case names disk {disk}"),
                "it moves disk 1".into(),
            ),
            Flaw::Move(
                Deed::Move {
                    pegs: [0, 1],
                    disk: Some(disk),
                },
                caller,
            ) => (
                format!(
                    "the move names disk {}",
                    names.counted(disk.saturating_sub(caller))
                ),
                format!("it moves disk {count}"),
            ),
            Flaw::Move(Deed::Move { pegs, .. }, caller) => {
                let subject = if caller == 1 {
                    "the base case moves its disk"
                } else {
                    "the move goes"
                };
                (
                    format!("{subject} {}", names.way(pegs)),
                    format!("it should go {right_way}"),
                )
            }
            Flaw::Move(Deed::Call(_), _) => (
                "the call in the middle does not make the move".into(),
                format!("it should move one disk {right_way}"),
            ),
            Flaw::Misplaced { is_early } => {
                let side = if is_early { "before" } else { "after" };
                (
                    format!("the move is made {side} both recursive calls"),
                    "make it between them".into(),
                )
            }
            Flaw::MissingMove => (
                "the largest disk is never moved".into(),
                format!("move it {right_way} between the two calls"),
            ),
            Flaw::RepeatedMove => ("the move is made twice".into(), "make it once".into()),
            Flaw::EarlyReturn { is_of_call: true } => (
                "nothing runs after the first recursive call".into(),
                "remove its `return`".into(),
            ),
            Flaw::EarlyReturn { .. } => (
                format!("this `return` runs whatever {count} is"),
                "make it a part of the base case".into(),
            ),
            Flaw::NoBaseCase => ("there is no base case".into(), stop),
            Flaw::BaseGoesOn => (
                "the base case does not end the call".into(),
                "return after it".into(),
            ),
            Flaw::SmallestSkipped => (
                "the base case never moves the smallest disk".into(),
                "move it there, or stop at 0 disks".into(),
            ),
            Flaw::MovesNoDisk => (
                "the base case moves a disk when there is none".into(),
                "make it only return, or stop at 1 disk".into(),
            ),
            Flaw::WrongGuard => (
                "the recursion does not stop where it should".into(),
                format!("{stop}, and go on for any more"),
            ),
        };
        (fault, remedy)
    }
}
