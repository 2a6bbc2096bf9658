//! The parts of a picture.

use std::fmt;

use super::Panel;

/// What a shape is a part of. It is the same in every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Title,
    /// A further line of the title.
    Subtitle,
    Caption,
    Ending,
    Cost,
    /// The marks on the lines that calls are at.
    Running,
    /// The mark on a faulty line, and what is said of it.
    Fault,
    Fix,
    #[default]
    Base,
    /// Pegs and disks are known by their numbers.
    Peg(u8),
    PegName(u8),
    Role(u8),
    Disk(u8),
    Block(u8),
    /// The piece of rod in a disk's hole.
    Rod(u8),
    Outline,
    Arrow,
    Cross,
    Panel(Panel),
    LineNumber,
    /// A row of the procedure.
    Line(u16),
    /// A call in the tree.
    Node(u16),
}

/// The name of a shape in a deck.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Peg(number) => write!(f, "Peg {number}"),
            Self::PegName(number) => write!(f, "Name of peg {number}"),
            Self::Role(number) => write!(f, "Role of peg {number}"),
            Self::Disk(number) => write!(f, "Disk {number}"),
            Self::Block(number) => write!(f, "Block {number}"),
            Self::Rod(number) => write!(f, "Rod in disk {number}"),
            Self::Panel(panel) => write!(f, "Panel {panel}"),
            Self::LineNumber => f.write_str("Line number"),
            Self::Line(index) => write!(f, "Line {}", index + 1),
            Self::Node(index) => write!(f, "Call {}", index + 1),
            named => write!(f, "{named:?}"),
        }
    }
}
