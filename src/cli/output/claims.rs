//! Finding two outputs that would overwrite each other.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Destination;
use crate::cli::files::resolve;

/// Who writes where. A sequence claims every file that differs from its own only in the number.
pub struct Claims<Owner> {
    places: HashMap<PathBuf, Owner>,
    /// The patterns that would include one of the single files.
    patterns_of_files: HashMap<PathBuf, Owner>,
}

impl<Owner: Copy> Claims<Owner> {
    pub fn new() -> Self {
        Self { places: HashMap::new(), patterns_of_files: HashMap::new() }
    }

    /// Claims a destination, and returns the earlier owner that is in its way, if any.
    pub fn add(&mut self, destination: &Destination, owner: Owner) -> Option<Owner> {
        match destination {
            Destination::Stdout => self.places.insert(PathBuf::new(), owner),
            Destination::Sequence(sequence) => {
                let pattern = resolve(&sequence.path(NUMBER));
                self.patterns_of_files.get(&pattern).copied().or(self.places.insert(pattern, owner))
            }
            Destination::File(path) => {
                let place = resolve(path);
                let patterns = patterns_of(&place);
                let sequence =
                    patterns.iter().find_map(|pattern| self.places.get(pattern)).copied();
                self.patterns_of_files.extend(patterns.into_iter().map(|pattern| (pattern, owner)));
                self.places.insert(place, owner).or(sequence)
            }
        }
    }
}

/// It stands for a frame's number, and no real name has it.
const NUMBER: &str = "\0";

/// The path with each of the numbers in its name, in turn, as a frame's number.
fn patterns_of(path: &Path) -> Vec<PathBuf> {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let (mut patterns, mut start) = (Vec::new(), 0);
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let end = start + run.len();
        if run[0].is_ascii_digit() {
            patterns.push(path.with_file_name([&name[..start], NUMBER, &name[end..]].concat()));
        }
        start = end;
    }
    patterns
}
