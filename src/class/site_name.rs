//! The names that Canvas and Moodle give to what a student hands in.

use std::fmt;

use super::file_name;

/// Whose an entry of a download is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        self.id.iter().filter(|&id| *id != self.name).try_for_each(|id| write!(f, " ({id})"))
    }
}

/// An entry's owner, and what she called it.
pub type Owned = (Owner, String);

/// `FULL NAME_ID_assignsubmission_KIND[_FILE]`. A group has no id.
pub fn of_moodle(entry: &str) -> Option<Owned> {
    let (head, tail) = entry.split_once("_assignsubmission_")?;
    let (name, id) = match head.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id.into())),
        _ => (head, None),
    };
    let own = tail.split_once('_').map_or(tail, |(_, own)| own);
    Some((Owner { name: name.into(), id, is_late: false }, own.into()))
}

/// `NAME_[LATE_]USERID_FILEID_FILE` or `NAME_[LATE_]USERID_text.html`.
pub fn of_canvas(entry: &str) -> Option<Owned> {
    let parts: Vec<&str> = entry.split('_').collect();
    (1..parts.len()).find_map(|at| {
        let name: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
        let (id, rest) = (parts[at], &parts[at + 1..]);
        let own_at = match rest {
            _ if !(is_number(id) || name == ["anon"] && id != "LATE") => return None,
            ["LATE", _, ..] => at + 2 + usize::from(rest.len() > 2),
            ["text.html" | "link.html"] => at + 1,
            // The name of a group may end on a number, which is shorter than its id.
            [user, file, _, ..]
                if is_number(user)
                    && is_number(file)
                    && id.len() < 3
                    && user.len() > 2
                    && file.len() > 3 =>
            {
                return None;
            }
            // The numbers in `lab_1_2_ada.py` are too short to be ids.
            [file, _, ..] if is_number(file) && file.len().max(id.len()) > 2 => at + 2,
            _ => return None,
        };
        let is_late = parts[..own_at].contains(&"LATE");
        Some((
            Owner { name: name.join("_"), id: Some(id.into()), is_late },
            parts[own_at..].join("_"),
        ))
    })
}

/// Why names that read as Canvas's cannot be: they would merge students.
pub fn fault_of_canvas(entries: &[&Owned]) -> Option<String> {
    let mut entries = entries.to_vec();
    entries.sort_by_key(|(owner, own)| (&owner.id, own));
    let (first, last) = (&entries.first()?.0, &entries.last()?.0);
    let sources = entries.iter().filter(|(_, own)| file_name::is_source(own)).count();
    // Two students may share a name, but one as short as `cs` or `math` is their course's.
    let is_course = first.name.len() <= 4
        && first.name != "anon"
        && entries.iter().all(|(owner, _)| owner.name == first.name);
    if let Some((owner, _)) = entries.iter().find(|(owner, _)| file_name::is_generic(&owner.name)) {
        return Some(format!("`{}` would be a student", owner.name));
    } else if first.id != last.id && is_course {
        return Some(format!("every student would be called `{}`", first.name));
    } else if first.id == last.id && sources > 1 {
        return Some(format!("all {} files would be those of `{}`", entries.len(), first.name));
    }
    entries.windows(2).filter(|pair| pair[0].0.id == pair[1].0.id).find_map(|pair| {
        let [(one, own), (other, other_own)] = [pair[0], pair[1]];
        if one.name != other.name {
            Some(format!("`{}` and `{}` would have one id", one.name, other.name))
        } else {
            (own == other_own).then(|| format!("`{}` would have {own} twice", one.name))
        }
    })
}

fn is_number(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_course_site_names_the_student_and_her_file() {
        for (entry, expected) in [
            ("lovelaceada_101_9001_my_hanoi.py", "lovelaceada 101 false my_hanoi.py"),
            ("de_la_cruz_LATE_7_9002_1_2.py", "de_la_cruz 7 true 1_2.py"),
            ("team_1_205_9004_a.py", "team_1 205 false a.py"),
            ("wubo_102_text.html", "wubo 102 false text.html"),
            ("anon_x7Kq2_9003_a.c", "anon x7Kq2 false a.c"),
            ("Zoë Ng_55_assignsubmission_file_", "Zoë Ng 55 false "),
            ("Zoë Ng_55_assignsubmission_file_a_b.py", "Zoë Ng 55 false a_b.py"),
            ("Default group_assignsubmission_file_", "Default group  false "),
            ("lab_1_2_ada.py", ""),
        ] {
            let found = of_moodle(entry).or(of_canvas(entry)).map(|(owner, own)| {
                format!("{} {} {} {own}", owner.name, owner.id.unwrap_or_default(), owner.is_late)
            });
            assert_eq!(found.unwrap_or_default(), expected);
        }
    }
}
