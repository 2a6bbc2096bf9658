//! `--only`: which files count, by their names.

use glob::{MatchOptions, Pattern};

use super::node::Node;
use super::{file_name, site_name};
use crate::support::Error;

/// With no pattern, every file counts.
#[derive(Clone, Copy)]
pub struct Only<'a>(pub &'a [Pattern]);

impl Only<'_> {
    pub fn is_given(self) -> bool {
        !self.0.is_empty()
    }

    /// Whether a file counts, or `with_output`, whether the program that printed it does. A zip
    /// that was not opened may hold one that counts.
    pub fn picks(self, file: &Node, with_output: bool) -> bool {
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            ..MatchOptions::new()
        };
        let parts: Vec<&str> = file.inner_path.split('/').collect();
        let mut names: Vec<String> =
            (0..parts.len()).map(|first| parts[first..].join("/")).collect();
        let own = site_name::of_moodle(&file.name).or(site_name::of_canvas(&file.name));
        for name in own.iter().map(|(_, own)| own).chain([&file.name]) {
            names.extend([name.clone(), file_name::first_version(name)]);
        }
        let programs = names.iter().filter_map(|name| name.strip_suffix(".txt"));
        let programs = programs.filter(|name| with_output && file_name::is_source(name));
        let mut names = names.iter().map(String::as_str).chain(programs);
        !self.is_given()
            || file.is_folder()
            || names.any(|name| self.0.iter().any(|only| only.matches_with(name, options)))
    }

    pub fn require_match(self, has_match: bool) -> Result<(), Error> {
        if self.is_given() && !has_match {
            let hint = "give a file's name, or a pattern in quotes such as '*.py'";
            return Err(Error::new("no file matches --only", hint));
        }
        Ok(())
    }
}
