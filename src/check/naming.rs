//! The ways that a list may name its pegs and number its disks.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::assignment::{Assignment, DiskNumbers};
use super::ledger::{Fate, Ledger};
use super::roles::Statement;
use super::tokens::vocabulary::{PARTS, PLACES, SIZES, rank};
use super::tokens::{Kind, Lexer, ListToken};
use crate::puzzle::{NamedMove, PegId, Position, Puzzle};

/// Initials by place from the left, and by part: start, spare, goal.
const BY_PLACE: [&str; 7] = ["ABCDEFGH", "XYZ", "LMR", "LCR", "PQR", "АВС", "АБВ"];
const BY_PART: [&str; 6] = ["SAD", "STD", "SHD", "SID", "SAT", "STE"];

/// For each peg from the left, the names that it goes by.
type PegSet = Vec<Vec<String>>;

/// One way to understand a whole list.
pub struct Naming {
    /// What the list calls each peg, from the left.
    pub pegs: Vec<String>,
    pub first_peg: u16,
    pub disks: DiskNumbers,
    /// What each of the ledger's statements then means.
    pub moves: Vec<NamedMove>,
}

impl Naming {
    /// The namings that the list's own symbols leave open, the usual one first. There is none if
    /// its pegs have unknown names.
    pub fn all(assignment: &Assignment, ledger: &Ledger, lexer: &Lexer) -> Vec<Self> {
        use DiskNumbers::{LargestZero, SmallestOne, SmallestZero};
        let start = assignment.puzzle.start();
        let is_numbered = |made: &Statement| {
            made.disk.is_some_and(|disk| {
                matches!(disk.kind, Kind::Number | Kind::Letter | Kind::Capital)
            })
        };
        let numberings = match assignment.disk_numbers {
            Some(given) => vec![given],
            None if ledger.moves().any(is_numbered) => vec![SmallestOne, SmallestZero, LargestZero],
            None => vec![SmallestOne],
        };
        let pegs = ledger.moves().flat_map(Statement::pegs);
        let written: Vec<String> = pegs.map(|peg| lexer.spelling(peg)).collect();
        let mut all = Vec::new();
        for pegs in peg_sets(&written, assignment) {
            for &disks in &numberings {
                all.push(Self::new(&pegs, disks, ledger, lexer, &start));
            }
        }
        let has_only_real_disks = |naming: &Self| {
            let mut moves = naming.moves.iter().zip(&ledger.statements);
            moves.all(|(named, (_, fate))| *fate == Fate::Suspect || named.has_disk(&start))
        };
        if all.iter().any(has_only_real_disks) {
            all.retain(has_only_real_disks);
        }
        all
    }

    pub fn new(
        pegs: &[Vec<String>],
        disks: DiskNumbers,
        ledger: &Ledger,
        lexer: &Lexer,
        start: &Position,
    ) -> Self {
        let statements = || ledger.statements.iter().map(|(statement, _)| statement);
        let has_medium =
            statements().any(|made| made.disk.and_then(|disk| size(disk, lexer)) == Some(1));
        let count = start.disk_count().into();
        let disk = |token: ListToken| match size(token, lexer) {
            Some(size) => disks_of_size(size, count, has_medium),
            None => {
                let disk = disks.disk(token, count, lexer);
                disk..=disk
            }
        };
        let peg = |token: ListToken| match (token.kind, lexer.spelling(token)) {
            (Kind::Place, _) => Ok(PegId::at(token.id as u8)),
            (_, name) => find(pegs, &name).map(|at| PegId::at(at as u8)).ok_or(name),
        };
        let named = |made: &Statement| NamedMove {
            disk: made.disk.map(disk),
            from: made.from.map(peg),
            to: peg(made.to),
        };
        // A peg is called as the list spells it, and one that it never names by its first name.
        let spelled = |(id, names): (PegId, &Vec<String>)| match statements()
            .flat_map(Statement::pegs)
            .find(|&token| peg(token) == Ok(id))
        {
            Some(token) => lexer.spelling(token),
            None => names[0].clone(),
        };
        Self {
            pegs: start.pegs().zip(pegs).map(spelled).collect(),
            first_peg: u16::from(pegs[0][0] != "0"),
            disks,
            moves: statements().map(named).collect(),
        }
    }

    pub fn peg(&self, peg: PegId) -> String {
        format!("peg {}", self.pegs[peg.index()])
    }

    /// The flag that would choose this naming over another.
    pub fn flag(&self, other: &Self) -> String {
        if self.first_peg == other.first_peg {
            return format!("--disk-numbers {}", self.disks);
        }
        format!("--peg-names {}", self.pegs.join(","))
    }
}

impl DiskNumbers {
    /// The disk, from 1 at the smallest, that a number or a letter stands for.
    fn disk(self, token: ListToken, count: i32, lexer: &Lexer) -> i32 {
        let initial = lexer.spelling(token).to_lowercase().chars().next();
        let letter = initial.map_or(0, |letter| letter as i32 - 'a' as i32);
        let written = token.number().map_or(letter, i32::from);
        match self {
            _ if token.kind == Kind::Place => token.id.into(),
            Self::SmallestOne => written,
            Self::SmallestZero => written + 1,
            Self::LargestZero => count - written,
            Self::LargestOne => count + 1 - written,
        }
    }
}

/// Small, medium or large, from 0.
fn size(disk: ListToken, lexer: &Lexer) -> Option<usize> {
    rank(SIZES, &lexer.spelling(disk)).filter(|_| disk.kind == Kind::Size)
}

fn disks_of_size(size: usize, count: i32, has_medium: bool) -> RangeInclusive<i32> {
    match size {
        0 => 1..=(count / 2).max(1),
        1 => 2..=(count - 1).max(2),
        _ if has_medium => count.min((count + 3) / 2)..=count,
        // With only two sizes, any disk that is not the base case may be called large.
        _ => count.min(2)..=count,
    }
}

/// The sets of names that the written pegs may be from. Numbers from 1 and from 0 may both be
/// open; of other names, the first that fit best are meant.
fn peg_sets(written: &[String], assignment: &Assignment) -> Vec<PegSet> {
    let known = |set: &PegSet| written.iter().filter_map(|name| find(set, name)).count();
    let mut sets = vec![set_of(&assignment.peg_names)];
    if known(&sets[0]) == 0 {
        let count = assignment.puzzle.start().peg_count();
        let numbered = |first: u8| set_of(first..first + count);
        sets = vec![numbered(1), numbered(0)];
        sets.extend(alphabets(&assignment.puzzle, written));
    }
    let most = sets.iter().map(known).max().unwrap_or(0);
    let is_numbers = |set: &PegSet| set[0][0].parse::<u8>().is_ok();
    sets.retain(|set| {
        known(set) == most || is_numbers(set) && known(set) > 0 && most < written.len()
    });
    let are_both_open = most > 0 && sets.iter().take(2).all(is_numbers);
    sets.truncate(if are_both_open { 2 } else { 1 });

    let distinct: FxHashSet<String> = written.iter().map(|name| name.to_lowercase()).collect();
    let is_strange = |name: &String| {
        find(&sets[0], name).is_none()
            && name.parse::<PegId>().is_err()
            && name.parse::<u16>().is_err()
    };
    if 2 * most < written.len()
        || distinct.len() == sets[0].len() && distinct.iter().any(is_strange)
    {
        sets.clear();
    }
    sets
}

/// Whether these are the given names, or a set that is known without them.
pub fn are_known(names: &[String], assignment: &Assignment) -> bool {
    let mut sets = alphabets(&assignment.puzzle, names);
    sets.push(set_of(&assignment.peg_names));
    sets.iter().any(|set| names.iter().all(|name| find(set, name).is_some()))
}

/// Pegs that have one name each.
pub fn set_of(names: impl IntoIterator<Item = impl ToString>) -> PegSet {
    names.into_iter().map(|name| vec![name.to_string()]).collect()
}

/// The peg that has this among its names.
fn find(pegs: &[Vec<String>], name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    pegs.iter().position(|names| names.iter().any(|known| known.to_lowercase() == name))
}

/// The sets of letters and of words for the pegs, the most usual first.
fn alphabets(puzzle: &Puzzle, written: &[String]) -> Vec<PegSet> {
    let pegs = usize::from(puzzle.start().peg_count());
    let letters = |set: &str| set_of(set.chars().take(pegs));
    let words = |groups: [&str; 3]| {
        groups.map(|group| group.split(' ').map(String::from).collect()).to_vec()
    };
    let mut sets: Vec<PegSet> = BY_PLACE.map(letters).into();
    sets.push(words(PLACES));
    let ends = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
    if let Some((from, to)) = ends.filter(|(from, to)| from != to && pegs == 3) {
        let has_s = written.iter().any(|name| name.eq_ignore_ascii_case("s"));
        let mut parts: PegSet = words(PARTS);
        parts[1].extend(["middle".into(), "mid".into()]);
        for set in BY_PART.map(letters).into_iter().filter(|_| has_s).chain([parts]) {
            let mut placed: Vec<_> = [from, from.third(to), to].into_iter().zip(set).collect();
            placed.sort_by_key(|(peg, _)| peg.index());
            sets.push(placed.into_iter().map(|(_, names)| names).collect());
        }
    }
    sets.retain(|set| set.len() == pegs);
    sets
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first name of each peg, in each set that the written names leave open.
    fn sets(written: &str) -> Vec<String> {
        let written: Vec<String> = written.split(' ').map(String::from).collect();
        let sets = peg_sets(&written, &Assignment::new(Puzzle::classic(2).unwrap()));
        let names = |set: &PegSet| set.iter().map(|names| names[0].clone()).collect();
        sets.iter().map(names).collect()
    }

    #[test]
    fn numbers_may_count_from_either_end_until_one_is_ruled_out() {
        assert_eq!(sets("1 2"), ["123", "012"]);
        assert_eq!(sets("0 1 2"), ["012"]);
    }

    #[test]
    fn initials_are_by_place_or_by_part_and_other_names_are_unknown() {
        assert_eq!(
            [sets("a c b"), sets("S D A"), sets("Rom Oslo Bern")],
            [&["ABC"][..], &["SAD"], &[]]
        );
    }
}
