//! The files that a student handed in, checked, and which of them are really the teacher's.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;

use super::file_name::{self, is_output_of};
use super::node::Node;
use crate::check::{Checker, Report, Verdict};
use crate::support::Error;

/// No larger file is compared with those of other students.
const MOST_COMPARED: u64 = 1 << 20;

/// Whose work a file is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Student,
    /// It earns nothing, but a person should look if she has no other answer.
    Unsure,
    Teacher,
}

pub struct Work {
    pub path: String,
    pub name: String,
    pub report: Result<Report, Error>,
    pub author: Author,
    /// Whether it is a list that lacks `--disks`, but solves a tower of some size.
    pub solves_some_size: bool,
    pub is_blank: bool,
    /// A hash of its name and its bytes.
    fingerprint: Option<u64>,
}

impl Work {
    pub fn check(file: &Node, checker: &Checker, author: Author) -> Self {
        let mut start = Vec::new();
        let report = file.open().and_then(|mut input| {
            let read = input.by_ref().take(MOST_COMPARED).read_to_end(&mut start);
            let report =
                read.and_then(|_| checker.check_file(file.path.as_ref(), start.chain(input)));
            report.map_err(|error| file.unread(error))
        });
        let lacks_size =
            report.as_ref().is_ok_and(|report| report.needs_disks && report.has_answer);
        let mut hasher = DefaultHasher::new();
        (file_name::first_version(&file.name), &start).hash(&mut hasher);
        let is_whole = report.is_ok() && (start.len() as u64) < MOST_COMPARED;
        Self {
            path: file.path.clone(),
            name: file.name.clone(),
            author,
            solves_some_size: lacks_size
                && checker.at_any_size(&start).iter().any(|verdict| verdict.passes()),
            is_blank: is_whole && start.trim_ascii().is_empty()
                || report.as_ref().is_ok_and(|report| report.verdict == Verdict::Missing),
            fingerprint: is_whole.then(|| hasher.finish()),
            report,
        }
    }

    /// Stands for all the files in a folder that is past a limit.
    pub fn unopened(folder: &Node, error: Error) -> Self {
        let (path, name) = (folder.path.clone(), folder.name.clone());
        Self {
            path,
            name,
            report: Err(error),
            author: Author::Student,
            solves_some_size: false,
            is_blank: false,
            fingerprint: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.report.as_ref().map_or(Verdict::Unreadable, Report::verdict)
    }

    /// Whether it was opened, and its report is so.
    pub fn has(&self, is_so: impl Fn(&Report) -> bool) -> bool {
        self.report.as_ref().is_ok_and(is_so)
    }

    pub fn has_answer(&self) -> bool {
        self.has(|report| report.has_answer)
    }

    pub fn is_source(&self) -> bool {
        file_name::is_source(&self.path) || self.has(|report| report.code.is_some())
    }

    /// Source with no code is one too, unless it is Python's `__init__.py`.
    pub fn is_stub(&self) -> bool {
        self.verdict() == Verdict::Missing && !self.name.starts_with("__")
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict(), Verdict::Illegal | Verdict::Unfinished | Verdict::WrongPeg)
    }
}

/// Finds the files that the teacher handed out. Each stands byte for byte with several students,
/// and is named as hers, or stands beside their stubs or beside answers that disagree with it.
pub fn find_handouts(class: &mut [Vec<Work>]) {
    // A reference solver goes first, or it would make the stubs beside it look like handouts.
    for is_stubs_turn in [false, true] {
        let mut tallies: HashMap<u64, (usize, usize)> = HashMap::new();
        for files in class.iter() {
            let mut own: Vec<&Work> = files
                .iter()
                .filter(|file| (file.is_stub() || file.is_wrong()) == is_stubs_turn)
                .collect();
            own.sort_by_key(|file| file.fingerprint);
            own.dedup_by_key(|file| file.fingerprint);
            for (file, fingerprint) in own.iter().filter_map(|file| Some((file, file.fingerprint?)))
            {
                let (holders, opposed) = tallies.entry(fingerprint).or_default();
                *holders += 1;
                *opposed += usize::from(is_opposed(file, files));
            }
        }
        for file in class.iter_mut().flatten() {
            file.author = match file.fingerprint.and_then(|fingerprint| tallies.get(&fingerprint)) {
                Some((2.., 2..)) => Author::Teacher,
                Some((2.., _)) if file.author == Author::Unsure => Author::Teacher,
                Some((2.., 1)) if file.verdict().passes() => Author::Unsure,
                _ => file.author,
            };
        }
    }
}

/// Whether another of a student's files shows that she did not write this one. Output that
/// disagrees with its source shows no such thing.
fn is_opposed(file: &Work, files: &[Work]) -> bool {
    let mut others =
        files.iter().filter(|other| other.author == Author::Student && other.path != file.path);
    others.any(|other| {
        let is_pair =
            is_output_of(&file.name, &other.name) && other.is_source() && !other.is_stub()
                || file.is_source() && !other.is_source();
        match file.verdict().passes() {
            _ if is_pair => false,
            true => other.is_stub() || other.is_wrong(),
            false if file.is_stub() || file.is_wrong() => {
                file.is_source() && other.verdict().passes()
            }
            false => other.is_stub(),
        }
    })
}
