//! What the name of a file or a folder says: its kind, and whether it may name a person.

use crate::program::is_source_file;
use std::ffi::OsStr;
use std::path::Path;

const TEXTS: &str = "txt moves out log html htm md csv json";
const LINKS: &str = "url webloc";
const ARCHIVES: &str = "tar gz tgz bz2 xz 7z rar";
const DOCUMENTS: &str = "pdf doc docx odt rtf pages";
const MEDIA: &str = "png jpg jpeg heic gif mp4 mov pyc class jar exe xlsx yml";

/// Words that name a piece of work. None is a common name of a person.
const WORK: &str = "hanoi tower towers of towerofhanoi towersofhanoi main index program code src \
    source build out output result results lab labs hw homework assignment exercise task problem \
    project part week solution solutions solver answer answers moves final copy backup notes util \
    utils helper helpers recursion recursive export download submissions screenshot img report \
    venv env";
/// Words that name a part of a class.
const SECTIONS: &str =
    "sec section class period cohort late monday tuesday wednesday thursday friday";
/// Words that name what a teacher hands out or keeps.
const TEACHERS: &str = "readme instructions handout syllabus rubric roster grades marks metadata \
    license test tests grader autograder expected sample example starter template reference";

/// In Markdown, these name the text that sets the work.
const TASKS: &str = "assignment lab homework hw exercise task problem project";

/// A name as text. If it is not UTF-8, its other bytes are written as in a URL, so that two
/// names stay two.
fn escaped(name: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'%' | b'\\' | 0x80.. => format!("%{byte:02X}"),
        _ => char::from(byte).into(),
    };
    String::from_utf8(name.into()).unwrap_or_else(|_| name.iter().map(escape).collect())
}

pub fn of_disk(name: &OsStr) -> String {
    escaped(name.as_encoded_bytes())
}

/// A path in a zip, with `/` between its parts. Some tools write `\` there, but in Shift-JIS
/// and Big5 that byte may be the second of a character.
pub fn of_zip(path: &[u8]) -> String {
    let is_utf8 = str::from_utf8(path).is_ok();
    let mut path = path.to_vec();
    for at in 0..path.len() {
        if path[at] == b'\\' && (is_utf8 || at == 0 || path[at - 1].is_ascii()) {
            path[at] = b'/';
        }
    }
    path.split(|&byte| byte == b'/').map(escaped).collect::<Vec<_>>().join("/")
}

/// Whether a word is in a group that has spaces between, in either case.
pub fn holds(group: &str, word: &str) -> bool {
    group.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn has_extension(name: &str, group: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| holds(group, extension))
}

pub fn is_source(name: &str) -> bool {
    is_source_file(Path::new(name))
}

pub fn may_hold_answer(name: &str) -> bool {
    is_source(name) || has_extension(name, "zip txt moves")
}

/// Whether it would give no answer even if it could be opened.
pub fn is_media(name: &str) -> bool {
    has_extension(name, MEDIA) || unread_kind(name).is_some()
}

/// What a file is, if it may hold an answer that only a person can open.
pub fn unread_kind(name: &str) -> Option<&'static str> {
    let kinds =
        [(LINKS, "a link"), (ARCHIVES, "an archive that is no zip"), (DOCUMENTS, "a document")];
    let kind = kinds.iter().find(|(group, _)| has_extension(name, group)).map(|&(_, kind)| kind);
    kind.or((name == "link.html").then_some("a link"))
}

/// The name without its known extensions: `ada.py.txt` is Ada's, but `john.doe` is not John's.
pub fn stem(mut name: &str) -> &str {
    let groups = [TEXTS, LINKS, ARCHIVES, DOCUMENTS, MEDIA, "zip"];
    while let Some((rest, _)) = name.rsplit_once('.')
        && (is_source(name) || groups.iter().any(|group| has_extension(name, group)))
    {
        name = rest;
    }
    name
}

/// `hanoi.py` for the `hanoi-1.py` that Canvas makes of a file that is handed in again.
pub fn first_version(name: &str) -> String {
    let (stem, extensions) = name.split_at(stem(name).len());
    let first = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
    first.map_or(stem, |(first, _)| first).to_owned() + extensions
}

/// The runs of letters and of digits in a stem. A capital after a small letter begins a new one.
pub fn words(name: &str) -> Vec<String> {
    let signs: Vec<char> = stem(name).chars().collect();
    let runs = signs.chunk_by(|a, b| {
        a.is_numeric() && b.is_numeric()
            || a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    });
    runs.filter(|run| run[0].is_alphanumeric())
        .map(|run| String::from_iter(run).to_lowercase())
        .collect()
}

fn is_known(word: &str) -> bool {
    [WORK, SECTIONS, TEACHERS].iter().any(|group| holds(group, word))
}

/// The words that could tell one student from another: `ada` in `ada_output.txt`.
pub fn own_words(name: &str) -> Vec<String> {
    words(name).into_iter().filter(|word| !is_known(word)).collect()
}

/// `ada` for `ada (1)` or `ada_v2`.
pub fn words_before_version(name: &str) -> Option<Vec<String>> {
    let mut words = own_words(name);
    words.pop().filter(|number| number.parse::<u8>().is_ok())?;
    words.pop_if(|word| word == "v");
    Some(words).filter(|words| !words.is_empty())
}

/// Whether it names a piece of work and no person, as `hanoi.py` and `Lab 3` do.
pub fn is_generic(name: &str) -> bool {
    let is_label = |word: &String| word.len() == 1 || word.chars().all(char::is_numeric);
    words(name).iter().any(|word| is_known(word)) && own_words(name).iter().all(is_label)
}

fn is_generic_with(group: &str, name: &str) -> bool {
    is_generic(name) && words(name).iter().any(|word| holds(group, word))
}

pub fn is_section(name: &str) -> bool {
    is_generic_with(SECTIONS, name)
}

pub fn is_teachers(name: &str) -> bool {
    is_generic_with(TEACHERS, name) || has_extension(name, "md") && is_generic_with(TASKS, name)
}

/// Whether it is named as what `source` printed: `a.py.txt` or `a.txt` for `a.py`, or `out.txt`.
pub fn is_output_of(name: &str, source: &str) -> bool {
    has_extension(name, "txt log")
        && (stem(name) == stem(source) || is_generic_with("out output result results", name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_extensions_leave_a_stem() {
        let stems = ["ada.py.txt", "ada.tar.gz", "john.doe", "john.doe.PDF"].map(stem);
        assert_eq!(stems, ["ada", "ada", "john.doe", "john.doe"]);
    }

    #[test]
    fn a_name_is_the_teachers_only_if_no_word_may_be_a_persons() {
        let names = ["HanoiTest.java", "expected_output_3.txt", "ada_test.py", "solution.py"];
        assert_eq!(names.map(is_teachers), [true, true, false, false]);
    }

    #[test]
    fn the_second_byte_of_a_character_is_no_separator() {
        assert_eq!(of_zip(b"\x94\\\x93o/src\\a.py"), "%94%5C%93o/src/a.py");
    }
}
