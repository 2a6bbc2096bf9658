//! Who handed in each file, as its name and its folder tell.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::archive::is_zip;
use super::files::{Entry, Names};
use super::site_name::site_part;
use crate::Code;

/// The files of one row of the table.
pub struct Submission<'a> {
    /// Her name and id, unless the rows are files.
    pub student: Option<String>,
    /// The first file or folder that is hers.
    pub home: String,
    pub files: Vec<&'a Entry>,
    /// Whether it is a loose file, which is no student unless it holds an answer.
    pub may_be_stray: bool,
}

pub fn each_file<'a>(files: impl Iterator<Item = &'a Entry>) -> Vec<Submission<'a>> {
    files
        .map(|file| Submission {
            student: None,
            home: file.name.clone(),
            files: vec![file],
            may_be_stray: false,
        })
        .collect()
}

/// Each student, by name, with those of her files that `count`.
pub fn each_student<'a>(
    entries: &'a [Entry],
    counts: impl Fn(&Entry) -> bool,
) -> Vec<Submission<'a>> {
    let mut students: BTreeMap<String, Submission> = BTreeMap::new();
    let classes = entries.chunk_by(|a, b| a.argument == b.argument);
    let has_several = classes.clone().filter(|class| class[0].is_folder()).count() > 1;
    for entries in classes {
        let class = Class::new(entries, has_several);
        for entry in entries {
            let Some(Owner { student, level, may_be_stray }) = class.owner(entry) else {
                continue;
            };
            let submission = students.entry(student).or_insert_with(|| Submission {
                student: None,
                home: entry.name_down_to(level),
                files: Vec::new(),
                may_be_stray,
            });
            submission.may_be_stray &= may_be_stray;
            submission.files.extend((!entry.is_folder() && counts(entry)).then_some(entry));
        }
    }
    let mut all: Vec<_> = students.into_iter().collect();
    all.sort_by_cached_key(|(student, _)| student.to_lowercase());
    let mut names = Names::default();
    all.into_iter()
        .map(|(name, own)| Submission { student: Some(names.unique(&name)), ..own })
        .collect()
}

/// The entries that one argument stands for.
struct Class<'a> {
    name: &'a str,
    /// Whether a student goes by the name of her class too, since two may each have an Ada.
    is_one_of_several: bool,
    /// How many folders only wrap it.
    depth: usize,
    /// Whether any student has a folder, or a name from a course site.
    has_homes: bool,
    /// The folders that hold a course site's names, and so are no students.
    sections: HashSet<&'a String>,
}

/// Whose an entry is.
struct Owner {
    student: String,
    /// Which of the names on the way to the entry is hers.
    level: usize,
    may_be_stray: bool,
}

impl<'a> Class<'a> {
    fn new(entries: &'a [Entry], is_one_of_several: bool) -> Self {
        let depth = wrappers(entries);
        let has_home = |entry: &Entry| entry.parts.len() > depth + 1 || site_part(entry).is_some();
        let is_in_section = |entry: &&Entry| site_part(entry).is_some_and(|(at, _)| at > depth);
        Self {
            name: &entries[0].name,
            is_one_of_several,
            depth,
            has_homes: entries.iter().any(has_home),
            sections: entries
                .iter()
                .filter(is_in_section)
                .map(|entry| &entry.parts[depth])
                .collect(),
        }
    }

    /// A folder that only holds students is nobody's.
    fn owner(&self, entry: &Entry) -> Option<Owner> {
        if let Some((level, site)) = site_part(entry) {
            return Some(Owner { student: site.student, level, may_be_stray: false });
        }
        let top = entry.parts.get(self.depth);
        let is_in_section = top.is_some_and(|top| self.sections.contains(top));
        if entry.is_folder() && (top.is_none() || is_in_section) {
            return None;
        } else if is_in_section {
            let level = entry.parts.len();
            return Some(Owner { student: entry.name.clone(), level, may_be_stray: true });
        }
        let name = top.map_or(entry.file_name(), String::as_str);
        let is_loose = entry.parts.len() <= self.depth + 1 && !entry.is_folder();
        let is_beside_class = self.has_homes || top.is_none() && self.depth > 0 || is_readme(name);
        let is_handed_in = is_zip(name) || Code::is_source_file(name.as_ref());
        let own = if is_loose || is_zip(name) { stem(name) } else { name };
        let class = if self.is_one_of_several && !entry.parts.is_empty() { self.name } else { "" };
        Some(Owner {
            student: Path::new(class).join(own).to_string_lossy().into(),
            level: self.depth,
            may_be_stray: is_loose && !is_handed_in && is_beside_class,
        })
    }
}

pub fn is_readme(name: &str) -> bool {
    stem(name).eq_ignore_ascii_case("readme")
}

/// How many folders only wrap the class. A roster or a README may lie beside one, but one that
/// holds a single file is a student's.
fn wrappers(class: &[Entry]) -> usize {
    let is_wrapper = |&depth: &usize| {
        let inside = class.iter().filter(|entry| entry.parts.len() > depth);
        let deeper = inside.clone().filter(|entry| entry.parts.len() > depth + 1);
        let Some(name) = deeper.clone().next().map(|first| &first.parts[depth]) else {
            return false;
        };
        let has_folders = deeper.clone().any(|entry| entry.parts.len() > depth + 2);
        let is_aside = |entry: &Entry| {
            let name = entry.file_name();
            entry.parts.len() == depth + 1
                && !entry.is_folder()
                && !is_zip(name)
                && !Code::is_source_file(name.as_ref())
                && (has_folders || is_readme(name) || name.ends_with(".csv"))
        };
        (has_folders || deeper.count() > 1)
            && inside.clone().all(|entry| entry.parts[depth] == *name || is_aside(entry))
    };
    (0..).take_while(is_wrapper).count()
}

/// `ada.py` and the `ada.py.txt` that it printed are both Ada's.
fn stem(name: &str) -> &str {
    let without_end =
        |name| Path::file_stem(Path::new(name)).and_then(|stem| stem.to_str()).unwrap_or(name);
    let stem: &str = without_end(name);
    if Code::is_source_file(stem.as_ref()) && !Code::is_source_file(name.as_ref()) {
        without_end(stem)
    } else {
        stem
    }
}
