//! The names that Canvas and Moodle give to what a student hands in.

use super::files::Entry;

/// A name that a course site gave.
#[derive(Debug, PartialEq)]
pub struct SiteName<'a> {
    pub student: String,
    /// What she called the file.
    own: &'a str,
}

impl<'a> SiteName<'a> {
    fn of(name: &'a str) -> Option<Self> {
        Self::of_moodle(name).or_else(|| Self::of_canvas(name))
    }

    /// `FULL NAME_ID_assignsubmission_KIND[_FILE]`.
    fn of_moodle(name: &'a str) -> Option<Self> {
        let (head, tail) = name.split_once("_assignsubmission_")?;
        let (student, id) = head.rsplit_once('_')?;
        Some(Self {
            student: format!("{student} ({id})"),
            own: tail.split_once('_').map_or("", |(_, own)| own),
        })
    }

    /// `NAME_[LATE_]USERID_FILEID_FILE` or `NAME_[LATE_]USERID_text.html`.
    fn of_canvas(name: &'a str) -> Option<Self> {
        let parts: Vec<&str> = name.split('_').collect();
        let is_number =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        (1..parts.len()).find_map(|at| {
            let (student, id) = (parts[..at].iter().filter(|part| **part != "LATE"), parts[at]);
            let student = student.copied().collect::<Vec<_>>().join("_");
            let rest = &parts[at + 1..];
            let is_id = is_number(id) || student == "anon" && id != "LATE";
            let own_at = match rest {
                _ if !is_id => return None,
                ["LATE", ..] => at + 2 + usize::from(rest.len() > 2),
                ["text.html" | "link.html"] => at + 1,
                // The numbers in `lab_1_2_ada.py` are too short to be ids.
                [file, _, ..] if is_number(file) && file.len().max(id.len()) > 2 => at + 2,
                _ => return None,
            };
            Some(Self {
                student: format!("{student} ({id})"),
                own: name.splitn(own_at + 1, '_').last()?,
            })
        })
    }
}

/// The file's name as its student gave it.
pub fn own_name(entry: &Entry) -> &str {
    SiteName::of(entry.file_name()).map_or(entry.file_name(), |name| name.own)
}

/// The first name on the way to an entry that a course site gave, and its place there.
pub fn site_part(entry: &Entry) -> Option<(usize, SiteName<'_>)> {
    let names = entry
        .parts
        .iter()
        .map(String::as_str)
        .chain([entry.file_name()].into_iter().filter(|_| !entry.is_folder()));
    names.enumerate().find_map(|(at, name)| Some((at, SiteName::of(name)?)))
}

#[cfg(test)]
mod tests {
    use super::SiteName;

    #[test]
    fn a_course_site_names_the_student_and_her_file() {
        for (name, expected) in [
            ("lovelaceada_101_9001_my_hanoi.py", Some(("lovelaceada (101)", "my_hanoi.py"))),
            ("de_la_cruz_LATE_7_9002_1_2.py", Some(("de_la_cruz (7)", "1_2.py"))),
            ("wubo_102_text.html", Some(("wubo (102)", "text.html"))),
            ("anon_x7Kq2_9003_a.c", Some(("anon (x7Kq2)", "a.c"))),
            ("Zoë Ng_55_assignsubmission_file_", Some(("Zoë Ng (55)", ""))),
            ("Zoë Ng_55_assignsubmission_file_a_b.py", Some(("Zoë Ng (55)", "a_b.py"))),
            ("lab_1_2_ada.py", None),
            ("hanoi.py", None),
        ] {
            let found = SiteName::of(name);
            assert_eq!(found.as_ref().map(|site| (&*site.student, site.own)), expected, "{name}");
        }
    }
}
