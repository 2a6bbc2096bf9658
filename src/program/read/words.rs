//! What the words in a program mean: in its strings, and in the names of its variables and calls.

use unicode_normalization::char::is_combining_mark;

use crate::code::Role;
use crate::language::roles::*;

const ARROWS: [(&str, Role); 5] =
    [("->", Role::To), ("=>", Role::To), ("→", Role::To), ("<-", Role::From), ("←", Role::From)];
const CALL_WORDS: &str = "call calling enter entering solve solving";
const PLAIN_WORDS: &str =
    "step tower the top of number no nr th and it is now next then one single piece block";
/// "From" and "to" in other languages. They mean other things too, so they only confirm an order.
/// Japanese and Korean put their "from" after the source, where it parts the pegs as "to" would.
const LINKS: [(Role, &str); 2] = [
    (Role::From, "de del desde da von aus van från fra z ze с со из з dari từ από 从 從 由"),
    (
        Role::To,
        "a al à au hacia hasta para pra vers sur verso nach auf zu zum naar till til na на в до ke \
        menuju sang qua đến tới στο στον στη إلى الى 到 至 向 往 から 에서",
    ),
];

/// What a word in a string says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    /// It gives the role of what follows. The role of a count is that of the disk.
    Cue(Role),
    Link(Role),
    /// It speaks of a whole tower, or of a call.
    Tower,
    Number(i128),
    Plain,
    Foreign,
}

impl Word {
    pub fn of(word: &str) -> Self {
        let word = word.to_lowercase();
        let is_in = |lists: &[&str]| lists.iter().any(|list| is_among(list, &word));
        if let Some((_, role)) = ARROWS.into_iter().find(|(arrow, _)| *arrow == word) {
            return Self::Cue(role);
        }
        match word.parse() {
            Ok(number) => Self::Number(number),
            _ if is_in(&[FROM_WORDS]) => Self::Cue(Role::From),
            _ if is_in(&[TO_WORDS]) => Self::Cue(Role::To),
            _ if is_in(&["via using"]) => Self::Cue(Role::Spare),
            _ if is_in(&[DISK_WORDS]) && word != "个" => Self::Cue(Role::Count),
            _ if is_in(&[DISKS_WORDS, CALL_WORDS]) => Self::Tower,
            _ if is_in(&[PLAIN_WORDS, PEG_WORDS, MOVE_WORDS]) => Self::Plain,
            _ => link(&word).map_or(Self::Foreign, Self::Link),
        }
    }

    /// The words of a text that may bear on a move.
    pub fn meaningful_in(text: &str) -> Vec<Self> {
        let mut words = Self::all_in(text);
        words.retain(|word| *word != Self::Plain);
        words.dedup();
        words
    }

    fn all_in(text: &str) -> Vec<Self> {
        let spaced = ARROWS
            .iter()
            .fold(text.to_owned(), |text, (arrow, _)| text.replace(arrow, &format!(" {arrow} ")));
        let is_letter = |c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
        let words = spaced.split(' ').flat_map(|chunk| match Self::of(chunk) {
            Self::Foreign | Self::Link(_) => chunk.split(|c| !is_letter(c)).collect(),
            _ => vec![chunk],
        });
        words.filter(|word| !word.is_empty()).map(Self::of).collect()
    }
}

/// Where a script has no spaces, the last link within the word.
fn link(word: &str) -> Option<Role> {
    let place = |known: &str| match known.starts_with(|first| first >= '\u{3000}') {
        true => word.rfind(known),
        false => (known == word).then_some(0),
    };
    let last =
        |(role, links): (Role, &str)| Some((links.split(' ').filter_map(place).max()?, role));
    LINKS.into_iter().filter_map(last).max_by_key(|(at, _)| *at).map(|(_, role)| role)
}

/// The role that a name says, by one of its words: `fromPeg`, `dst_rod`, `num_disks`.
pub fn role_by_name(name: &str) -> Option<Role> {
    let lists = [
        (Role::From, [FROM_WORDS, PARTS[0], PARTS_IN_CODE[0]]),
        (Role::To, [TO_WORDS, PARTS[2], PARTS_IN_CODE[2]]),
        (Role::Spare, ["", PARTS[1], PARTS_IN_CODE[1]]),
        (Role::Count, ["n height count", "disk disc", DISKS_WORDS]),
    ];
    let mut spaced = String::new();
    for (character, before) in name.chars().zip(" ".chars().chain(name.chars())) {
        spaced.extend((character.is_uppercase() && !before.is_uppercase()).then_some('_'));
        spaced.extend(character.to_lowercase());
    }
    let says = |word| lists.iter().find(|(_, lists)| lists.iter().any(|list| is_among(list, word)));
    spaced
        .split(['_', '-', '$'])
        .filter(|word| !word.is_empty())
        .find_map(says)
        .map(|(role, _)| *role)
}

/// What a function does, as far as its name tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Take,
    Give,
    Show,
    /// It makes a text, a list or a copy of what it is given, and does nothing else.
    Build,
    Unknown,
}

impl Verb {
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let begins = |verbs: &str| verbs.split(' ').any(|verb| name.starts_with(verb));
        let holds = |verbs: &str| verbs.split(' ').any(|verb| name.contains(verb));
        if begins("pop remove take poll shift dequeue delete") {
            Self::Take
        } else if holds("format sprint join")
            || begins(
                "str to_s tostr to_owned clone copy list cons concat tuple pair make_ vec array",
            )
            || is_among("int of plus", &name)
        {
            Self::Build
        } else if holds("print write log show display draw render puts echo alert")
            && !holds("move")
        {
            Self::Show
        } else if begins("push append add put place insert unshift enqueue receive emplace extend")
        {
            Self::Give
        } else {
            Self::Unknown
        }
    }
}

/// Whether a way to take or give works on the front of a list, which may not be its top.
pub fn is_at_the_front(name: &str) -> bool {
    let name = name.to_lowercase();
    "shift poll dequeue insert first front left".split(' ').any(|part| name.contains(part))
}

/// Whether a word is one of some that have spaces between.
pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || is_combining_mark(character)
}

#[cfg(test)]
mod tests {
    use super::{Role::*, *};

    #[test]
    fn a_name_says_its_role_by_a_whole_word() {
        let roles = ["fromPeg", "DST_ROD", "$aux", "numDisks", "tower", "total"].map(role_by_name);
        assert_eq!(roles, [Some(From), Some(To), Some(Spare), Some(Count), None, None]);
    }

    #[test]
    fn only_english_and_arrows_give_roles() {
        use Word::*;
        assert_eq!(Word::all_in("Move disk 1:-->"), [Plain, Cue(Count), Number(1), Cue(To)]);
        assert_eq!(Word::all_in("von Stab, nach"), [Link(From), Foreign, Link(To)]);
        assert_eq!(Word::all_in("从柱子移动到 \u{fffd}"), [Link(To), Foreign]);
    }

    #[test]
    fn a_verb_is_known_by_its_start_or_a_part() {
        let verbs = ["pop_back", "addLast", "WriteLine", "sprintf", "showMove"].map(Verb::of);
        assert_eq!(verbs, [Verb::Take, Verb::Give, Verb::Show, Verb::Build, Verb::Unknown]);
    }
}
