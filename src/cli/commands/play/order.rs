//! What a typed line asks for.

use crate::PegId;

pub enum Order {
    Move(PegId, PegId),
    Auto,
    Undo,
    Hint,
    Unknown,
}

/// What rods may be called, besides their numbers. In the lab's own game they have no other names.
pub struct RodNames<'a> {
    pub given: &'a [String],
    pub letters: bool,
}

impl Order {
    pub fn of(line: &str, names: &RodNames) -> Self {
        let numbers: Vec<Option<u8>> =
            line.split_whitespace().take(3).map(|word| word.parse().ok()).collect();
        let numbered = match numbers[..] {
            [Some(0), Some(0)] => return Self::Auto,
            [Some(from), Some(to)] => PegId::new(from).zip(PegId::new(to)),
            _ if line.eq_ignore_ascii_case("undo") => return Self::Undo,
            _ if line.eq_ignore_ascii_case("hint") => return Self::Hint,
            _ => None,
        };
        let letters: Vec<String> =
            ('A'..='H').filter(|_| names.letters).map(String::from).collect();
        let rods = named(line, names.given).or(numbered).or_else(|| named(line, &letters));
        rods.map_or(Self::Unknown, |(from, to)| Self::Move(from, to))
    }
}

impl RodNames<'_> {
    pub fn of(&self, rod: PegId) -> String {
        self.given
            .get(usize::from(rod.number() - 1))
            .map_or(rod.to_string(), |name| name.trim().into())
    }
}

/// Two of `names` in either case, with nothing between but spaces, a comma or an arrow.
fn named(line: &str, names: &[String]) -> Option<(PegId, PegId)> {
    let line = line.to_lowercase();
    let rods =
        || (1..).map_while(PegId::new).zip(names.iter().map(|name| name.trim().to_lowercase()));
    rods().find_map(|(from, first)| {
        let rest = line.strip_prefix(&first)?.trim_start_matches([' ', '\t', ',', '-', '>', '→']);
        rods().find(|(_, second)| rest == second).map(|(to, _)| (from, to))
    })
}
