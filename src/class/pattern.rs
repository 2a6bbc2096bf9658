//! `--students PATTERN`: the marker's own word on where a path names its student.

use std::collections::HashMap;
use std::str::FromStr;

use super::file_name::{is_teachers, stem};
use super::node::Node;
use super::site_name::{Owned, Owner};
use crate::support::Error;

const HOLES: [&str; 3] = ["{name}", "{id}", "*"];

/// An entry of the download, and its owner if it has one.
pub type Named = (Node, Option<Owned>);

/// A path such as `*/{name}/*`, as far as the part that names the student.
#[derive(Clone, Debug)]
pub struct StudentPattern {
    pub text: String,
    pub parts: Vec<String>,
    /// Whether its last part must be a folder or a zip.
    ends_in_folder: bool,
}

impl FromStr for StudentPattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts: Vec<String> = text.split('/').map(String::from).collect();
        let last = parts.iter().rposition(|part| part.contains("{name}") || part.contains("{id}"));
        let rest = parts.split_off(last.map_or(0, |last| last + 1));
        let counts = HOLES.map(|hole| text.matches(hole).count());
        let is_open = rest.iter().all(|part| part.chars().all(|sign| sign == '*'));
        if parts.is_empty()
            || !is_open
            || counts[0].max(counts[1]) > 1
            || text.matches('{').count() > counts[0] + counts[1]
        {
            return Err(Error::new(
                "it must have {name} or {id}, each once at most, and no name of a file after them",
                "write it as '*/{name}/*' or '*_{id}_attempt_*', and pick files with --only",
            ));
        }
        Ok(Self { text: text.into(), parts, ends_in_folder: !rest.is_empty() })
    }
}

impl StudentPattern {
    /// The entries that are as deep below `top` as the pattern goes. Fails if it merges students.
    pub fn apply(&self, top: &[Node]) -> Result<Vec<Named>, Error> {
        let mut entries: Vec<_> = top.iter().map(|entry| (String::new(), entry.clone())).collect();
        for _ in 1..self.parts.len() {
            for (above, entry) in std::mem::take(&mut entries) {
                if entry.is_folder() && !is_teachers(&entry.name) {
                    let inside = format!("{above}{}/", entry.name);
                    entries
                        .extend(entry.children()?.into_iter().map(|child| (inside.clone(), child)));
                } else {
                    entries.push((above, entry));
                }
            }
        }
        let mut leads = HashMap::new();
        let name = |(above, entry): (String, Node)| {
            let is_zip = self.ends_in_folder && !entry.is_plain_folder();
            let path = above + if is_zip { stem(&entry.name) } else { &entry.name };
            let may_be_hers =
                (entry.is_folder() || !self.ends_in_folder) && !is_teachers(&entry.name);
            let Some((owned, lead)) = self.owner(&path).filter(|_| may_be_hers) else {
                return Ok((entry, None));
            };
            match leads.insert(owned.0.to_string(), (lead.to_owned(), entry.path.clone())) {
                Some((other_lead, other)) if other_lead != lead => {
                    Err(self.misfit(format!("makes one student of {other} and {}", entry.path)))
                }
                _ => Ok((entry, Some(owned))),
            }
        };
        entries.into_iter().map(name).collect()
    }

    pub fn misfit(&self, seen: String) -> Error {
        let hint = "change the pattern, or move what is no student's out of the download";
        Error::new(format!("--students '{}' {seen}", self.text), hint)
    }

    /// The owner of a path of as many parts as the pattern has, and the text before her name.
    pub fn owner<'a>(&self, path: &'a str) -> Option<(Owned, &'a str)> {
        let mut found = Vec::new();
        fits(&self.parts.join("/"), path, 0, &mut found).then_some(())?;
        let text = |wanted: &str| {
            found
                .iter()
                .find(|(hole, _)| *hole == wanted)
                .map(|(_, at)| path[at.clone()].to_owned())
        };
        let id = text("{id}");
        let owner = Owner { name: text("{name}").or(id.clone())?, id, is_late: false };
        let start = found.iter().filter(|(hole, _)| *hole != "*").map(|(_, at)| at.start).min()?;
        // What a last `*` stands for is her own name for the file, if it has the extension.
        let tail = text("*").filter(|tail| path.ends_with(tail) && tail.contains('.'));
        let own = tail.or(path.rsplit('/').next().map(String::from))?;
        Some(((owner, own), &path[..start]))
    }
}

/// Matches `text` from `at` on, and notes what fills each hole, the last first. A `*` takes all
/// that it can, and a name as little as it must.
fn fits(
    pattern: &str,
    text: &str,
    at: usize,
    found: &mut Vec<(&'static str, std::ops::Range<usize>)>,
) -> bool {
    let Some(hole) = HOLES.into_iter().find(|hole| pattern.starts_with(hole)) else {
        let length = pattern.find(['*', '{']).unwrap_or(pattern.len());
        return match length {
            0 => at == text.len(),
            _ => {
                text[at..].starts_with(&pattern[..length])
                    && fits(&pattern[length..], text, at + length, found)
            }
        };
    };
    let last = text[at..].find('/').map_or(text.len(), |slash| at + slash);
    let mut ends: Vec<usize> = (at..=last).filter(|&end| text.is_char_boundary(end)).collect();
    if hole == "*" {
        ends.reverse()
    } else {
        ends.retain(|&end| end > at)
    }
    let end = ends.into_iter().find(|&end| fits(&pattern[hole.len()..], text, end, found));
    found.extend(end.map(|end| (hole, at..end)));
    end.is_some()
}
