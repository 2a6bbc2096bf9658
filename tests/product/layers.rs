//! The shape of the tree: which folder may use which, no circles, and no crowded folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::support::ROOT;

const GROUND: &str = "support puzzle language code";
const DRAWING: &str = "story text drawing picture raster export";
const MARKING: &str = "program check class";
const JOINING: &str = "render cli main";
const STAGES: &str = "source tokens crash played piles records roles templates lists ledger report assignment naming cause columns program judge checker reading saved_output";
const MOST_FILES: usize = 20;

/// A module's names, from the crate's root down.
type Module = Vec<String>;

fn entries(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn all_below(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().flat_map(|path| [all_below(&path), vec![path]].concat()).collect()
}

/// The paths in `a::{b, c::{d, e}}`, and the text after it.
fn paths(text: &str) -> (Vec<Module>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        while !rest.starts_with('}') {
            let (some, after) = paths(rest);
            all.extend(some);
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches([',', ' ', '\n']);
        }
        return (all, &rest[1..]);
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), paths);
    (tails.into_iter().map(|tail| [vec![name.into()], tail].concat()).collect(), rest)
}

/// Each module's paths, from the root. A file's own tests may use anything.
fn named_paths() -> BTreeMap<Module, Vec<Module>> {
    let source = Path::new(ROOT).join("src");
    let files =
        all_below(&source).into_iter().filter(|path| path.extension() == Some("rs".as_ref()));
    let read = |file: PathBuf| {
        let name = file.strip_prefix(&source).unwrap().with_extension("");
        let names = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let module: Module = names.filter(|name| name != "mod" && name != "lib").collect();
        let code = std::fs::read_to_string(&file).unwrap();
        let lines = code.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code: String = lines
            .filter(|line| !line.trim().starts_with("//"))
            .flat_map(|line| [line, "\n"])
            .collect();
        let starts = ["use ", "crate::", "super::"].into_iter().flat_map(|mark| {
            code.match_indices(mark).map(move |(at, _)| if mark == "use " { at + 4 } else { at })
        });
        let starts = starts.filter(|&at| !code[..at].ends_with([':', '$']));
        let absolute = |path: Module| match path.iter().take_while(|name| *name == "super").count()
        {
            _ if path[0] == "crate" => path[1..].to_vec(),
            ups => [&module[..module.len() - ups], &path[ups..]].concat(),
        };
        let named = starts.flat_map(|at| paths(&code[at..]).0).map(absolute).collect();
        (module, named)
    };
    files.map(read).filter(|(module, _)| module.last().is_none_or(|name| name != "tests")).collect()
}

/// Each module, with each that defines something that it names.
fn uses() -> BTreeSet<(Module, Module)> {
    let named = named_paths();
    let home = |path: &Module| {
        let mut path = path.clone();
        loop {
            let depth =
                (0..=path.len()).rfind(|&depth| named.contains_key(&path[..depth])).unwrap();
            // A folder may hand on a name from one of its files.
            let is_its_source = |other: &&Module| {
                other.len() > depth + 1
                    && other.last() == path.get(depth)
                    && named.contains_key(&other[..=depth])
            };
            match named[&path[..depth]].iter().find(is_its_source) {
                Some(source) => path = source.clone(),
                None => return path[..depth].to_vec(),
            }
        }
    };
    named
        .iter()
        .flat_map(|(user, paths)| paths.iter().map(|path| (user.clone(), home(path))))
        .collect()
}

/// The files or folders that use, through others in their own folder, what uses them.
fn circles(uses: &BTreeSet<(Module, Module)>) -> Vec<String> {
    let siblings = |(user, used): &(Module, Module)| {
        let shared = user.iter().zip(used).take_while(|(a, b)| a == b).count();
        Some((user.get(..=shared)?.join("/"), used.get(..=shared)?.join("/")))
    };
    let mut edges: BTreeSet<_> = uses.iter().filter_map(siblings).collect();
    loop {
        let known = edges.clone();
        edges.retain(|(user, used)| {
            known.iter().any(|next| next.0 == *used) && known.iter().any(|last| last.1 == *user)
        });
        if edges.len() == known.len() {
            return edges.iter().map(|(user, used)| format!("{user} uses {used}")).collect();
        }
    }
}

#[test]
fn drawing_and_marking_know_nothing_of_each_other() {
    let layer = |module: &Module| {
        let holds = |folders: &&str| folders.split(' ').any(|folder| folder == module[0]);
        [GROUND, DRAWING, MARKING, JOINING].into_iter().find(holds).expect("it has a layer")
    };
    for (user, used) in uses().iter().filter(|(user, used)| !user.is_empty() && !used.is_empty()) {
        let is_allowed = layer(user) == JOINING || [GROUND, layer(user)].contains(&layer(used));
        assert!(is_allowed, "{user:?} uses {used:?}");
    }
}

#[test]
fn no_folder_and_no_stage_of_the_checker_uses_a_later_one() {
    let folders = [GROUND, MARKING, DRAWING, JOINING].join(" ");
    for (user, used) in uses() {
        let (order, depth) =
            if user.first() == used.first() && user.first().is_some_and(|name| name == "check") {
                (STAGES, 1)
            } else {
                (&*folders, 0)
            };
        let place = |module: &Module| {
            order.split(' ').position(|name| Some(name) == module.get(depth).map(|own| &**own))
        };
        assert!(place(&user).is_none_or(|own| place(&used) <= Some(own)), "{user:?} uses {used:?}");
    }
}

#[test]
fn nothing_is_in_a_circle() {
    assert_eq!(circles(&uses()), [""; 0]);
}

#[test]
fn a_circle_would_be_seen() {
    let mut uses = uses();
    uses.insert((vec!["drawing".into(), "area".into()], vec!["picture".into(), "stage".into()]));
    assert!(circles(&uses).contains(&"picture uses drawing".into()));
}

#[test]
fn no_folder_is_crowded() {
    for folder in all_below(&Path::new(ROOT).join("src")) {
        let files = entries(&folder).iter().filter(|path| path.is_file()).count();
        assert!(files <= MOST_FILES, "{} has {files} files", folder.display());
    }
}
