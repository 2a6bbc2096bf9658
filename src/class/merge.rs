//! The signs that a folder holds several students. One right file would then pass them all.

use std::collections::{BTreeSet, HashMap};

use super::file_name::{
    is_generic, is_section, is_source, may_hold_answer, own_words, stem, unread_kind,
};
use super::layout::{self, Submission};
use super::node::Node;
use super::site_name::of_canvas;
use super::work::{Author, Work};
use crate::support::Error;

/// What shows that the `files` in `home` are not one student's. If `is_alone`, no other entry of
/// the download holds answers.
pub fn sign(home: &Node, files: &[Node], is_alone: bool) -> Option<String> {
    let paths = files.iter().filter(|file| may_hold_answer(&file.name));
    let paths = paths.filter_map(|file| file.inner_path.strip_prefix(&home.inner_path));
    let paths: Vec<Vec<&str>> =
        paths.map(|path| path.trim_start_matches('/').split('/').collect()).collect();

    let mut places = HashMap::new();
    for (name, folders) in paths.iter().filter_map(|path| path.split_last()) {
        let place: Vec<&str> =
            folders.iter().copied().filter(|folder| !is_generic(folder)).collect();
        let is_program = is_source(name) && !name.starts_with("__");
        if is_program
            && !place.is_empty()
            && places.insert(name, place.clone()).is_some_and(|other| other != place)
        {
            return Some(format!("{} has {name} twice", home.path));
        }
    }

    let owners = paths.iter().filter_map(|path| of_canvas(path.last()?));
    let owners: BTreeSet<String> =
        owners.map(|(owner, _)| owner.name).filter(|name| !is_generic(name)).collect();
    if owners.len() > 1 {
        return Some(format!(
            "{} has the files of {} students from Canvas",
            home.path,
            owners.len()
        ));
    }

    let has_own_source = paths.iter().any(|path| matches!(path[..], [name] if is_source(name)));
    let may_be_class = is_alone || is_generic(&home.name);
    let firsts = paths.iter().filter(|path| may_be_class || path.len() > 1 && !has_own_source);
    let people: BTreeSet<&str> = firsts
        .map(|path| stem(path[0]))
        .filter(|name| !name.is_empty() && !is_generic(name))
        .collect();
    let are_many = people.len() > usize::from(!is_section(&home.name));
    are_many.then(|| {
        format!("{} may hold students, such as `{}`", home.path, Vec::from_iter(people)[0])
    })
}

/// What shows that the folders are sections, as in `monday/ada.py` and `monday/bo.py`: most answers
/// have a name that is neither generic nor their folder's nor used elsewhere, and a folder has two.
pub fn sections(submissions: &[Submission], class: &[Vec<Work>]) -> Option<Error> {
    let names: Vec<_> =
        submissions.iter().zip(class).map(|(own, files)| names_in(own, files)).collect();
    let is_person = |name: &&String| {
        !name.is_empty() && names.iter().filter(|folder| folder.contains(*name)).count() == 1
    };
    let (section, person) = submissions.iter().zip(&names).find_map(|(submission, folder)| {
        Some((&submission.homes[0], folder.iter().filter(is_person).nth(1)?))
    })?;
    let (people, others): (Vec<_>, Vec<_>) = names.iter().flatten().partition(is_person);
    (people.len() > 2 * others.len()).then(|| {
        refusal(section, format!("{} may hold students, such as `{person}`", section.path))
    })
}

/// For each entry of a folder that may be an answer, the words of its name that could be another
/// person's.
fn names_in(submission: &Submission, files: &[Work]) -> BTreeSet<String> {
    let folder = own_words(&submission.owner.name);
    let name = |file: &Work| {
        let below = submission.homes.iter().find_map(|home| file.path.strip_prefix(&home.path));
        let entry = below.and_then(|path| path.split(['/', '\\']).find(|part| !part.is_empty()));
        let mut words = own_words(entry.unwrap_or_default());
        words
            .retain(|word| word.matches(char::is_alphabetic).count() > 1 && !folder.contains(word));
        words.join(" ")
    };
    let may_be_answer =
        |file: &&Work| may_hold_answer(&file.name) || unread_kind(&file.name).is_some();
    files
        .iter()
        .filter(|file| file.author == Author::Student)
        .filter(may_be_answer)
        .map(name)
        .collect()
}

/// Offers the `--students` pattern that looks one level below `home`.
pub fn refusal(home: &Node, sign: String) -> Error {
    let has_folders = home.children().is_ok_and(|entries| entries.iter().any(Node::is_folder));
    layout::refusal(sign, if has_folders { "*/{name}/*" } else { "*/{name}.*" })
}
