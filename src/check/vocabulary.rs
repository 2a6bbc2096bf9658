//! The words that the reader knows. Beyond a few for "disk", other languages are read by shape alone.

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
    /// A word of a title, a prompt or a summary.
    Title,
    /// A peg if a value is next to it, and otherwise a word of a title.
    Tower,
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

pub(super) fn keyword(lowercase: &str) -> Option<Keyword> {
    Some(match lowercase {
        "from" => Keyword::From,
        "to" | "onto" | "into" => Keyword::To,
        "disk" | "disc" | "ring" | "plate" => Keyword::Disk,
        "disco" | "disque" | "scheibe" | "schijf" | "dysk" | "диск" => Keyword::Disk,
        "peg" | "rod" | "pole" | "post" | "pin" | "stack" | "pillar" | "column" => Keyword::Peg,
        "move" | "moved" | "moving" | "put" | "take" | "shift" | "transfer" => Keyword::Move,
        "step" | "turn" => Keyword::Step,
        "of" => Keyword::Of,
        "moves" | "steps" | "total" | "count" | "movements" => Keyword::Total,
        "disks" | "discs" | "rings" | "plates" => Keyword::Title,
        "discos" | "disques" | "scheiben" | "schijven" | "дисков" => Keyword::Title,
        "hanoi" | "solve" | "solving" | "solved" | "successfully" => Keyword::Title,
        "tower" => Keyword::Tower,
        "time" | "elapsed" | "seconds" | "sec" | "ms" => Keyword::Time,
        _ => return None,
    })
}

pub(super) fn name(lowercase: &str) -> Option<Name> {
    Some(match lowercase {
        "left" | "leftmost" | "first" => Name::Left,
        "middle" | "mid" | "center" | "centre" | "second" => Name::Middle,
        "right" | "rightmost" | "third" => Name::Right,
        "source" | "src" | "start" | "origin" | "begin" | "beg" => Name::Start,
        "auxiliary" | "aux" | "spare" | "temp" | "tmp" | "temporary" | "helper" | "via"
        | "buffer" | "intermediate" => Name::Spare,
        "destination" | "dest" | "dst" | "target" | "goal" | "end" => Name::Goal,
        _ => return None,
    })
}
