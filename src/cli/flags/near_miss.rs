//! Fixing a command that is nearly right. A fixed one is offered only if it parses.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use clap::{Error, Parser};

use crate::cli::Command;
use crate::program::is_source_file;
use crate::{Format, PegId};

const MOST_FIXES: usize = 4;
/// What people type, and what it is called here.
const SYNONYMS: [(&str, &[&str]); 17] = [
    ("render", &["draw", "animate", "show", "run", "make", "video", "export", "simulate"]),
    ("solve", &["moves", "list", "print", "steps"]),
    ("check", &["verify", "validate", "grade", "test", "judge"]),
    ("play", &["game", "interactive"]),
    ("--disks", &["--n", "-d", "--discs", "--rings", "--num", "--number"]),
    ("--output", &["--out", "--file", "--save"]),
    ("--pause", &["--delay", "--interval"]),
    ("--from", &["--source", "--src", "--start"]),
    ("--to", &["--target", "--dest", "--dst", "--end", "--goal"]),
    ("--goal", &["--end"]),
    ("--lang", &["--language", "--locale"]),
    ("--peg-names", &["--names", "--labels"]),
    ("--motion smooth", &["--smooth", "--animate"]),
    ("--format json", &["--json"]),
    ("--format csv", &["--csv"]),
    ("--theme dark", &["--dark"]),
    ("--panel", &["--show"]),
];

pub(super) fn fixed(words: &[OsString]) -> Option<Vec<String>> {
    let words: Option<Vec<String>> =
        words.iter().map(|word| word.to_str().map(Into::into)).collect();
    fix(words?, MOST_FIXES)
}

fn fix(words: Vec<String>, fixes_left: usize) -> Option<Vec<String>> {
    match Command::try_parse_from(&words) {
        Ok(_) => Some(words),
        Err(error) if fixes_left > 0 => {
            guesses(&words, &error).into_iter().find_map(|guess| fix(guess, fixes_left - 1))
        }
        Err(_) => None,
    }
}

/// The command with the word that the parser stopped at changed, likeliest first.
fn guesses(words: &[String], error: &Error) -> Vec<Vec<String>> {
    let context = |kinds: &[ContextKind]| {
        kinds.iter().find_map(|&kind| match error.get(kind)? {
            ContextValue::String(text) => Some(text.as_str()),
            ContextValue::Strings(texts) => texts.last().map(String::as_str),
            _ => None,
        })
    };
    let Some(culprit) = context(&[
        ContextKind::InvalidValue,
        ContextKind::InvalidArg,
        ContextKind::InvalidSubcommand,
    ]) else {
        return Vec::new();
    };
    let suggestion = context(&[
        ContextKind::SuggestedValue,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
    ]);
    // Of -disks, the parser reports only -d.
    let is_culprit = |word: &String| {
        word == culprit
            || word.split_once('=').is_some_and(|(_, value)| value == culprit)
            || culprit.starts_with('-') && word.starts_with(culprit)
    };
    let Some(at) = words.iter().rposition(is_culprit).filter(|&at| at > 0 && !culprit.is_empty())
    else {
        return Vec::new();
    };

    let with = |at: usize, new: Vec<String>| [&words[..at], &new, &words[at + 1..]].concat();
    let is_value = words[at - 1].starts_with('-') && error.get(ContextKind::InvalidValue).is_some();
    let mut guesses: Vec<Vec<String>> = Vec::new();
    // A speed is no time, so its value goes too.
    if culprit == "--speed" {
        let rest = words.get(at + if words[at] == culprit { 2 } else { 1 }..).unwrap_or_default();
        return vec![[&words[..at], &["--pause".into(), "300ms".into()], rest].concat()];
    }
    // A value may be right for another flag, as a peg is after --start.
    let flag = at - usize::from(is_value && !words[at].starts_with("--"));
    guesses.extend(
        rewordings(&words[flag], flag == 1)
            .into_iter()
            .map(|new| with(flag, new))
            .filter(|guess| guess != words),
    );
    // The flag may be another command's, but what `render` writes as text is no move list.
    let is_text = |word: &String| [".txt", ".csv", ".json"].iter().any(|end| word.ends_with(end));
    if at > 1 && culprit.starts_with('-') && !words.iter().any(is_text) {
        let others = ["render", "solve"]
            .into_iter()
            .filter(|&other| other != words[1] && words[1] != "check");
        guesses.extend(others.map(|other| with(1, vec![other.into()])));
    }
    // The parser finds `solve` like `slides`.
    let suggestion =
        suggestion.filter(|known| at > 1 || strsim::damerau_levenshtein(known, culprit) <= 2);
    guesses.extend(suggestion.map(|known| with(at, vec![words[at].replacen(culprit, known, 1)])));
    guesses
}

fn rewordings(word: &str, is_command: bool) -> Vec<Vec<String>> {
    let (name, value) =
        word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
    let spell = |flags: &str, value: Option<&str>| {
        flags.split(' ').chain(value).map(String::from).collect()
    };
    let synonyms =
        SYNONYMS.iter().filter(|(_, typed)| typed.contains(&name.to_lowercase().as_str()));
    let mut found: Vec<Vec<String>> = synonyms.map(|(known, _)| spell(known, value)).collect();
    let command = if is_command { "render " } else { "" };
    let bare = name.trim_start_matches('-');
    let extension = Path::new(word).extension().and_then(|extension| extension.to_str());
    if !name.starts_with('-')
        && extension.is_some_and(|extension| extension.parse::<Format>().is_ok())
    {
        found.push(spell(&format!("{command}-o"), Some(word)));
    } else if bare.parse::<Format>().is_ok() && (is_command || name.starts_with("--")) {
        found.push(spell(&format!("{command}-o"), Some(&format!("hanoi.{bare}"))));
    } else if !name.starts_with('-') && is_source_file(Path::new(word)) {
        found.extend(is_command.then(|| spell("check --disks 3", Some(word))));
        found.push(spell(&format!("{command}--code"), Some(word)));
    } else if is_command && extension.is_some() {
        found.push(spell(
            if extension == Some("toml") { "batch" } else { "check --disks 3" },
            Some(word),
        ));
    } else if word.parse::<PegId>().is_ok_and(|peg| peg.number() <= 3) && !is_command {
        found.extend(["--from", "--to"].map(|flag| spell(flag, Some(word))));
    } else if bare.len() > 1 && format!("--{bare}") != name && (value.is_some() || !is_command) {
        found.push(spell(&format!("{command}--{bare}"), value));
    }
    found
}
