//! The files that the arguments stand for, in folders and in zips.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::Result;
use super::archive::{Address, Archives, is_zip};
use crate::support::Error;
use crate::{Checker, Report};

pub struct Entry {
    /// What it is called in the table.
    pub name: String,
    /// The index of the argument that stands for it.
    pub argument: usize,
    /// The names on the way to it from that argument. There are none if it is the argument.
    pub parts: Vec<String>,
    pub content: Content,
}

pub enum Content {
    /// A folder or a zip, whose entries follow it.
    Folder,
    File(PathBuf),
    Zipped(Address),
    Trouble(Error),
}

impl Entry {
    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    /// Its name without its folders.
    pub fn file_name(&self) -> &str {
        let of_argument = self.name.rsplit(std::path::is_separator).next();
        self.parts.last().map(String::as_str).or(of_argument).unwrap_or_default()
    }

    /// Its name as far as one of its `parts`.
    pub fn name_down_to(&self, level: usize) -> String {
        let below = self.parts.len().saturating_sub(level + 1);
        Path::new(&self.name)
            .ancestors()
            .nth(below)
            .unwrap_or(Path::new(""))
            .to_string_lossy()
            .into()
    }

    pub fn check(&self, checker: &Checker, archives: &mut Archives) -> Result<Report> {
        match &self.content {
            Content::File(path) if path == Path::new("-") => {
                checker.check(io::stdin()).map_err(|error| Error::reading(path, error))
            }
            Content::File(path) => std::fs::File::open(path)
                .and_then(|file| checker.check_file(path, file))
                .map_err(|error| Error::reading(path, error)),
            Content::Zipped(address) => {
                let bytes = archives.read(address).map_err(|failure| failure.within(&self.name))?;
                let report = checker.check_file(self.file_name().as_ref(), &bytes[..]);
                report.map_err(|error| Error::reading(self.name.as_ref(), error))
            }
            Content::Trouble(failure) => Err(failure.clone().within(&self.name)),
            Content::Folder => unreachable!("only files are checked"),
        }
    }

    fn inner(&self, name: &str, content: Content) -> Self {
        Self {
            name: Path::new(&self.name).join(name).to_string_lossy().into(),
            parts: self.parts.iter().cloned().chain([name.into()]).collect(),
            argument: self.argument,
            content,
        }
    }
}

/// Each argument, and all that is in and below it by name, except what is hidden, linked folders
/// and the folder to `skip`.
pub fn expand(arguments: &[PathBuf], skip: Option<PathBuf>) -> Result<Vec<Entry>> {
    let mut listing = Listing { entries: Vec::new(), archives: Archives::default(), skip };
    let mut given = HashMap::new();
    for (argument, path) in arguments.iter().enumerate() {
        let before = listing.entries.len();
        let name = path.to_string_lossy().into();
        let entry = Entry { name, argument, parts: Vec::new(), content: Content::Folder };
        listing.add(entry, path, path != Path::new("-") && path.is_dir());
        if listing.entries[before..].iter().all(Entry::is_folder) {
            let cause = format!("the folder {} has no files", path.display());
            return Err(Error::new(cause, "give the folder of the answers"));
        }
    }
    let mut names = Names::default();
    for entry in listing.entries.iter_mut().filter(|entry| !entry.is_folder()) {
        // One file that is given twice is still one file.
        entry.name = match &entry.content {
            Content::File(path) => {
                given.entry(path.clone()).or_insert_with(|| names.unique(&entry.name)).clone()
            }
            _ => names.unique(&entry.name),
        };
    }
    Ok(listing.entries)
}

/// Names that are told apart by a number where they would look the same.
#[derive(Default)]
pub struct Names(HashSet<String>);

impl Names {
    pub fn unique(&mut self, name: &str) -> String {
        self.first_new(
            name,
            |number| format!("{name} ({number})"),
            |name| name.replace(char::is_control, "\u{fffd}"),
        )
    }

    /// The name, or else the first of its `numbered` forms, whose `look` is new.
    pub fn first_new(
        &mut self,
        name: &str,
        numbered: impl Fn(u32) -> String,
        look: fn(&str) -> String,
    ) -> String {
        let mut names = std::iter::once(name.to_owned()).chain((2..).map(numbered));
        names.find(|name| self.0.insert(look(name))).unwrap_or_default()
    }
}

struct Listing {
    entries: Vec<Entry>,
    archives: Archives,
    skip: Option<PathBuf>,
}

impl Listing {
    fn add(&mut self, entry: Entry, path: &Path, is_folder: bool) {
        let listing =
            is_folder.then(|| path.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>));
        let Some(Ok(mut within)) = listing else {
            if is_zip(&entry.name) && path.is_file() {
                return self.add_zip(entry, &Address { path: path.into(), indices: Vec::new() });
            }
            // Checking it reports why it cannot be read, and does not stop the rest.
            return self.entries.push(Entry { content: Content::File(path.into()), ..entry });
        };
        let folder = self.entries.len();
        self.entries.push(entry);
        within.sort_by_key(|item| item.file_name());
        for item in within {
            let (path, name) = (item.path(), item.file_name().to_string_lossy().into_owned());
            let is_folder = item.file_type().is_ok_and(|kind| kind.is_dir());
            let is_skipped = is_hidden(&name)
                || is_folder && self.skip.is_some() && path.canonicalize().ok() == self.skip;
            if !is_skipped && (is_folder || path.is_file() || !path.exists()) {
                self.add(self.entries[folder].inner(&name, Content::Folder), &path, is_folder);
            }
        }
    }

    fn add_zip(&mut self, zip: Entry, address: &Address) {
        let names = match self.archives.list(address) {
            Ok(names) => names,
            Err(failure) => {
                return self.entries.push(Entry { content: Content::Trouble(failure), ..zip });
            }
        };
        let parts = |name: &'_ String| -> Vec<String> {
            name.split(['/', '\\'])
                .filter(|part| !["", ".", ".."].contains(part))
                .map(String::from)
                .collect()
        };
        let mut within: Vec<(Vec<String>, usize)> = names.iter().map(parts).zip(0..).collect();
        within.sort();
        let outer = self.entries.len();
        self.entries.push(zip);
        for (parts, index) in within {
            // What is hidden still shows that its folder is there.
            let shown = parts.iter().take_while(|part| !is_hidden(part)).count();
            let is_folder = shown < parts.len() || names[index].ends_with(['/', '\\']);
            let Some((first, rest)) = parts[..shown].split_first() else {
                continue;
            };
            let top = self.entries[outer].inner(first, Content::Folder);
            let entry = rest.iter().fold(top, |folder, part| folder.inner(part, Content::Folder));
            match address.of_entry(index) {
                _ if is_folder => self.entries.push(entry),
                inner if is_zip(&entry.name) => self.add_zip(entry, &inner),
                inner => self.entries.push(Entry { content: Content::Zipped(inner), ..entry }),
            }
        }
    }
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}
