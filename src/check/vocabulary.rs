//! The English words that the reader knows. Other languages are read by their shape alone.

/// A word that says what the values around it are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Keyword {
    From,
    To,
    Disk,
    Peg,
    Move,
    Step,
    /// As in "3 of 7".
    Of,
    /// A word of a stated total.
    Total,
    /// The sign of a power, as in "2^3 - 1".
    Power,
    /// A word of a title or prompt.
    Disks,
    Hanoi,
    /// A word of a timing.
    Time,
}

/// A word for a peg, by its place or by its part in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Name {
    Left,
    Middle,
    Right,
    Start,
    Spare,
    Goal,
}

pub(super) fn keyword(lowercase: &[u8]) -> Option<Keyword> {
    Some(match lowercase {
        b"from" | b"frompeg" | b"fromrod" => Keyword::From,
        b"to" | b"onto" | b"into" | b"topeg" | b"torod" => Keyword::To,
        b"disk" | b"disc" | b"ring" | b"plate" | b"diskid" => Keyword::Disk,
        b"peg" | b"rod" | b"pole" | b"tower" | b"post" | b"pin" | b"stack" | b"pillar"
        | b"column" => Keyword::Peg,
        b"move" | b"moved" | b"moving" | b"put" | b"take" | b"shift" | b"transfer" => Keyword::Move,
        b"step" | b"turn" => Keyword::Step,
        b"of" => Keyword::Of,
        b"moves" | b"steps" | b"total" | b"count" | b"movements" => Keyword::Total,
        b"disks" | b"discs" | b"rings" | b"plates" => Keyword::Disks,
        b"hanoi" => Keyword::Hanoi,
        b"time" | b"elapsed" | b"seconds" | b"sec" | b"ms" => Keyword::Time,
        _ => return None,
    })
}

pub(super) fn name(lowercase: &[u8]) -> Option<Name> {
    Some(match lowercase {
        b"left" | b"leftmost" | b"first" => Name::Left,
        b"middle" | b"mid" | b"center" | b"centre" | b"second" => Name::Middle,
        b"right" | b"rightmost" | b"third" => Name::Right,
        b"source" | b"src" | b"start" | b"origin" | b"begin" | b"beg" => Name::Start,
        b"auxiliary" | b"aux" | b"spare" | b"temp" | b"tmp" | b"temporary" | b"helper" | b"via"
        | b"buffer" | b"intermediate" => Name::Spare,
        b"destination" | b"dest" | b"dst" | b"target" | b"goal" | b"end" => Name::Goal,
        _ => return None,
    })
}
