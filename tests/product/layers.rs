//! Each folder of the library, and each stage of the checker, uses only those before it.

use std::path::{Path, PathBuf};

use crate::support::ROOT;

const FOLDERS: &str = "support puzzle language code program check class story text drawing picture raster export render";
const STAGES: &str = "source tokens crash played piles records roles templates lists ledger correction report assignment naming cause columns program judge";

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|end| end == "rs").then_some(path)),
    }
}

/// The names that a path may go on with: one, or the first of each item in braces.
fn next_names(path: &str) -> Vec<&str> {
    fn first_name(item: &str) -> &str {
        let mut names = item.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_');
        names.next().unwrap()
    }
    let Some(group) = path.strip_prefix('{') else {
        return vec![first_name(path)];
    };
    let (items, _) = group.split_once(';').unwrap();
    let mut depth = 0;
    let items = items.split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    });
    items.map(first_name).filter(|name| !name.is_empty()).collect()
}

/// What a file's code names in the module that lies `depth` modules above its own.
fn names_in(code: &str, absolute: &str, depth: usize) -> Vec<String> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    // In a file's tests, `super` is the file itself.
    let (body, _) = code.split_once("#[cfg(test)]").unwrap_or((&code, ""));
    let relative = "super::".repeat(depth);
    let paths = code.split(absolute).skip(1).chain(body.split(&relative).skip(1));
    let names = paths.flat_map(next_names).filter(|&name| name != "super");
    names.map(String::from).collect()
}

/// Every use, by a child of `module`, of something in it that is not an earlier child.
fn backward_uses(module: &str, order: &str) -> Vec<String> {
    let order: Vec<&str> = order.split(' ').collect();
    let home = Path::new(ROOT).join(module.replacen("crate", "src", 1).replace("::", "/"));
    let mut found = Vec::new();
    for file in sources(home.clone()) {
        let name = file.strip_prefix(&home).unwrap().with_extension("");
        let modules: Vec<_> = name.iter().filter(|&part| part != "mod").collect();
        let Some(&child) =
            modules.first().filter(|&&child| child != "lib" && child != "cli" && child != "main")
        else {
            continue;
        };
        let place = order.iter().position(|&known| child == known);
        let allowed = &order[..=place.unwrap_or_else(|| panic!("{child:?} has no place"))];
        let code = std::fs::read_to_string(&file).unwrap();
        let mut used = names_in(&code, &format!("{module}::"), modules.len());
        used.retain(|used| !allowed.contains(&used.as_str()));
        found.extend(used.iter().map(|used| format!("{} uses {used}", name.display())));
    }
    found
}

#[test]
fn no_folder_uses_a_later_one() {
    assert_eq!(backward_uses("crate", FOLDERS), [""; 0]);
}

#[test]
fn no_stage_of_the_checker_uses_a_later_one() {
    assert_eq!(backward_uses("crate::check", STAGES), [""; 0]);
}

#[test]
fn a_cycle_would_be_seen() {
    let swapped = FOLDERS.replace("drawing picture", "picture drawing");
    assert!(backward_uses("crate", &swapped).contains(&"picture/stage uses drawing".into()));
    let swapped = STAGES.replace("source tokens", "tokens source");
    assert!(backward_uses("crate::check", &swapped).contains(&"tokens/scan uses source".into()));
}
