//! Who handed in what. One layout is chosen for the whole download, and a doubt refuses it.

use std::collections::{BTreeMap, HashMap};

use super::file_name::{self, is_generic, is_source, is_teachers, may_hold_answer};
use super::node::Node;
use super::pattern::{Named, StudentPattern};
use super::site_name::{self, Owned, Owner};
use crate::support::Error;

const MOST_WRAPPERS: usize = 8;
/// Sites whose names would merge or split students, and the pattern that reads each.
const OTHER_SITES: [(&str, &str); 3] = [
    ("Blackboard", "*_{id}_attempt_*"),
    ("Brightspace", "{id}-* - {name} - *"),
    ("a Canvas quiz", "{name}_question_*"),
];

pub struct Roster {
    /// How the students are named, in words that follow "24 students, ".
    pub layout: String,
    pub submissions: Vec<Submission>,
    /// The entries that are no student's.
    pub strays: Vec<String>,
    /// Whether each folder was assumed to be one student, and so must be checked for several.
    pub is_assumed: bool,
}

pub struct Submission {
    pub owner: Owner,
    /// Her files, folders and zips at the top of the download.
    pub homes: Vec<Node>,
}

pub fn refusal(seen: impl std::fmt::Display, pattern: &str) -> Error {
    Error::new(
        format!("cannot tell who the students are: {seen}"),
        format!("say where a path names its student, as in --students '{pattern}'"),
    )
}

impl Roster {
    pub fn read(root: &Node, pattern: Option<&StudentPattern>) -> Result<Self, Error> {
        let levels = levels(root)?;
        let mut roster = match pattern {
            Some(pattern) => Self::by_pattern(&levels, pattern)?,
            None => Self::of_levels(&levels)?,
        };
        let is_wrapped = |entry: &&Node| !roster.submissions.iter().any(|own| own.holds(entry));
        let outer = levels.iter().flatten().filter(|entry| !entry.is_folder()).filter(is_wrapped);
        let outer: Vec<String> = outer.map(|entry| entry.name.clone()).collect();
        roster.strays.extend(outer);
        if roster.submissions.is_empty() {
            let cause = format!("{} holds no student's files", root.path);
            return Err(Error::new(cause, "give the folder of the answers"));
        }
        Ok(roster)
    }

    fn of_levels(levels: &[Vec<Node>]) -> Result<Self, Error> {
        let (top, wrappers) = levels.split_last().expect("the root is a level");
        for (site, text) in OTHER_SITES {
            let pattern: StudentPattern = text.parse()?;
            if let Some(entry) = top.iter().find(|entry| pattern.owner(&entry.name).is_some()) {
                return Err(refusal(format!("`{}` is named as by {site}", entry.name), text));
            }
        }
        if let Some(roster) = Self::by_site(top).or_else(|| Self::by_site_in_sections(top)) {
            return roster;
        }
        // A lone folder that holds only names like `hanoi.py` is one student, and no wrapper.
        let mut named = top.iter().filter(|entry| !is_stray(entry, false));
        let person = wrappers.iter().skip(1).rfind(|level| level.iter().any(is_persons_folder));
        let is_lone_file = matches!(top[..], [ref only] if !only.is_folder());
        if let Some(level) = person.filter(|_| is_lone_file) {
            return Self::by_folder(level);
        } else if named
            .clone()
            .all(|entry| is_generic(&entry.name) && !file_name::is_section(&entry.name))
            && let Some(level) = person.or(wrappers.first())
        {
            return Self::by_site(level).unwrap_or_else(|| Self::by_folder(level));
        } else if person.is_some()
            && !top.iter().any(is_persons_folder)
            && let Some(entry) = named.find(|entry| is_generic(&entry.name))
        {
            return Err(refusal(
                format!("{} may be a student, or one's file", entry.path),
                "{name}.*",
            ));
        }
        Self::by_folder(top)
    }

    /// `None` unless most entries are named as by Canvas or Moodle.
    fn by_site(entries: &[Node]) -> Option<Result<Self, Error>> {
        let is_moodle = entries.iter().any(|entry| site_name::of_moodle(&entry.name).is_some());
        let (site, read): (_, fn(&str) -> _) = if is_moodle {
            ("Moodle", site_name::of_moodle)
        } else {
            ("Canvas", site_name::of_canvas)
        };
        let named: Vec<Named> =
            entries.iter().map(|entry| (entry.clone(), read(&entry.name))).collect();
        let owned: Vec<&Owned> = named.iter().filter_map(|(_, owned)| owned.as_ref()).collect();
        let has_file =
            named.iter().any(|(entry, owned)| owned.is_some() && !entry.is_plain_folder());
        if !is_moodle && (!has_file || owned.len() < left_out(&named).count()) {
            return None;
        }
        let misfit = left_out(&named).next().map(|entry| format!("{} is not", entry.path));
        Some(match misfit.or(site_name::fault_of_canvas(&owned).filter(|_| !is_moodle)) {
            Some(fault) => {
                // What all the names begin with is no student.
                let is_shared = owned.iter().all(|(owner, _)| owner.name == owned[0].0.name);
                let pattern = if is_shared { "*_{name}.*" } else { "{name}_{id}_*" };
                Err(refusal(format!("files are named as by {site}, but {fault}"), pattern))
            }
            None => Ok(Self::gather(format!("as {site} names them"), named)),
        })
    }

    /// Folders that each hold only a site's names are parts of one class.
    fn by_site_in_sections(entries: &[Node]) -> Option<Result<Self, Error>> {
        let mut all = Vec::new();
        for entry in entries {
            all.extend(levels(entry).ok()?.pop()?);
        }
        let roster = Self::by_site(&all)?.ok()?;
        let is_owned = |entry: &Node| roster.submissions.iter().any(|own| own.holds(entry));
        let mut programs =
            all.iter().filter(|entry| is_source(&entry.name) && !is_teachers(&entry.name));
        let has_answers = all.iter().any(|entry| is_owned(entry) && may_hold_answers(entry));
        let has_no_empty_folder = entries.iter().filter(|entry| entry.is_folder()).all(|section| {
            all.iter().any(|entry| entry.path.starts_with(&section.path) && is_owned(entry))
        });
        (has_answers && has_no_empty_folder && programs.all(is_owned)).then_some(Ok(roster))
    }

    /// A student is a folder, a zip, or the files of one stem.
    fn by_folder(entries: &[Node]) -> Result<Self, Error> {
        let has_folders = entries.iter().any(is_persons_folder);
        let named = entries.iter().map(|entry| {
            let name =
                if entry.is_plain_folder() { &entry.name } else { persons_name(entry, entries) };
            let owned = (Owner { name: name.into(), ..Owner::default() }, entry.name.clone());
            (
                entry.clone(),
                Some(owned).filter(|_| entries.len() == 1 || !is_stray(entry, has_folders)),
            )
        });
        let layout =
            if has_folders { "a folder or zip each" } else { "by the names of their files" };
        let roster = Self { is_assumed: true, ..Self::gather(layout.into(), named.collect()) };
        roster.refuse_split_students()?;
        Ok(roster)
    }

    /// Fails if two names may be one student's.
    fn refuse_split_students(&self) -> Result<(), Error> {
        // `ada_hanoi.py` and `ada_output.txt` differ only in words that name no person.
        let mut seen = HashMap::new();
        for Submission { owner, homes } in &self.submissions {
            let words = file_name::own_words(&owner.name);
            let is_plain = words == file_name::words(&owner.name);
            if let Some((other, was_plain)) = seen.insert(words, (&homes[0].name, is_plain))
                && !(is_plain && was_plain || is_generic(other))
            {
                return Err(refusal(
                    format!("{other} and {} may be one student's", homes[0].name),
                    "{name}_*",
                ));
            }
        }
        // Folders are named by a site or the marker, and `ada2` may be another login.
        for Submission { owner, homes } in &self.submissions {
            if !homes[0].is_plain_folder()
                && let Some((first, _)) =
                    file_name::words_before_version(&owner.name).and_then(|words| seen.get(&words))
            {
                return Err(refusal(
                    format!("{} may be a version of {first}", homes[0].name),
                    "{name}.*",
                ));
            }
        }
        Ok(())
    }

    /// The pattern may begin below any wrapper. The innermost place where it fits at all is meant.
    fn by_pattern(levels: &[Vec<Node>], pattern: &StudentPattern) -> Result<Self, Error> {
        // A leading `*` never stands for the argument, whose sections would then be students.
        for level in levels.iter().skip(usize::from(pattern.parts[0] == "*")).rev() {
            let named = pattern.apply(level)?;
            if named.iter().all(|(_, owned)| owned.is_none()) {
                continue;
            } else if let Some(entry) = left_out(&named).next() {
                return Err(pattern.misfit(format!("does not fit {}", entry.path)));
            }
            return Ok(Self::gather(format!("by --students '{}'", pattern.text), named));
        }
        Err(pattern.misfit("fits nothing".into()))
    }

    fn gather(layout: String, named: Vec<Named>) -> Self {
        let (mut students, mut strays) = (BTreeMap::new(), Vec::new());
        for (mut entry, owned) in named {
            let Some((owner, name)) = owned else {
                strays.push(entry.name);
                continue;
            };
            let (key, is_late) =
                ((owner.name.to_lowercase(), owner.name.clone(), owner.id.clone()), owner.is_late);
            let student = students.entry(key).or_insert(Submission { owner, homes: Vec::new() });
            student.owner.is_late |= is_late;
            entry.name = name;
            student.homes.push(entry);
        }
        Self { layout, submissions: students.into_values().collect(), strays, is_assumed: false }
    }
}

impl Submission {
    /// Whether one of her files, or a folder of hers that it is in, is named as a teacher's.
    pub fn has_teachers_name(&self, file: &Node) -> bool {
        let mut below =
            self.homes.iter().filter_map(|home| file.inner_path.strip_prefix(&home.inner_path));
        is_teachers(&file.name) || below.any(|path| path.split('/').any(is_teachers))
    }

    fn holds(&self, entry: &Node) -> bool {
        self.homes.iter().any(|home| std::path::Path::new(&entry.path).starts_with(&home.path))
    }
}

/// The root, what is in it, and so on down through each folder that only wraps another level.
fn levels(root: &Node) -> Result<Vec<Vec<Node>>, Error> {
    let mut levels = vec![vec![root.clone()]];
    let mut wrapper = Some(root.clone()).filter(Node::is_folder);
    while let Some(folder) = wrapper.filter(|_| levels.len() <= MOST_WRAPPERS) {
        let entries = folder.children()?;
        let named: Vec<&Node> = entries.iter().filter(|entry| !is_stray(entry, true)).collect();
        wrapper = match named[..] {
            [only] if only.is_folder() && site_name::of_moodle(&only.name).is_none() => {
                Some(only.clone())
            }
            _ => None,
        };
        levels.push(entries);
    }
    Ok(levels)
}

/// A file's stem. The `c` of `mary.c.py` is an initial, unless `mary.c` is among the `entries`.
fn persons_name<'a>(file: &'a Node, entries: &[Node]) -> &'a str {
    let stem = file_name::stem(&file.name);
    let has_initial = file.name.as_bytes().get(stem.len() + 2) == Some(&b'.');
    let longer = has_initial.then(|| &file.name[..stem.len() + 2]);
    longer.filter(|&longer| entries.iter().all(|entry| entry.name != longer)).unwrap_or(stem)
}

fn is_persons_folder(entry: &Node) -> bool {
    entry.is_folder() && !is_generic(&entry.name)
}

/// Whether its name shows it to be the teacher's. Beside the students' folders, so does
/// `hanoi.py`. Gradescope adds a file of its own.
fn is_stray(entry: &Node, is_beside_folders: bool) -> bool {
    let is_material = !entry.is_folder() && (is_beside_folders || !may_hold_answer(&entry.name));
    let is_empty = || entry.children().is_ok_and(|children| children.is_empty());
    is_teachers(&entry.name)
        || entry.name == "submission_metadata.yml"
        || is_generic(&entry.name) && (is_material || entry.is_plain_folder() && is_empty())
}

/// The entries with no owner that may be a student's, who would then be dropped.
fn left_out(named: &[Named]) -> impl Iterator<Item = &Node> {
    let unowned = named.iter().filter(|(_, owned)| owned.is_none()).map(|(entry, _)| entry);
    unowned.filter(|entry| may_hold_answers(entry) && !is_stray(entry, true))
}

pub fn may_hold_answers(entry: &Node) -> bool {
    entry.is_folder() || may_hold_answer(&entry.path)
}
