//! What could change the calls or the moves of a function, and was not worked out.

use crate::support::Doubt;

pub type Guess = Doubt<Unknown>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unknown {
    Test,
    Loop,
    Token,
    Peg,
    Helper,
    Taking,
    Joining,
    Direction,
    Move,
    Disk,
    Wrapper,
    Counting,
    Numbering,
    Part,
    Laziness,
    Lost,
}

impl Unknown {
    pub fn on(self, line: usize) -> Guess {
        Doubt::on(line, self)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Test => "it is not known whether this test holds",
            Self::Loop => "it is not known how often this runs",
            Self::Token => "a part of this line was not understood",
            Self::Peg => "it is not known which peg is passed here",
            Self::Helper => "it is not known what the function that is called here does",
            Self::Taking => "it is not known whether this takes the top disk off its peg",
            Self::Joining => {
                "moves may be lost here, or joined in another order than they were made"
            }
            Self::Direction => "the words here are not known, so the move may go either way",
            Self::Move => "it is not known whether this line is a move",
            Self::Disk => "this line makes every move, so it may name the wrong disk",
            Self::Wrapper => "it is not known what this decorator does to the calls",
            Self::Counting => "no move was found, so it may only count them",
            Self::Numbering => "it may number its disks or pegs in a way of its own",
            Self::Part => "it is not known which peg this part of a move is",
            Self::Laziness => "a call here may be made only when its result is needed",
            Self::Lost => "it cannot be followed past this line",
        }
    }
}
