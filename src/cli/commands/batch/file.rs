//! Reading a batch file. An entry is only more arguments for `render`.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Args, Command, FromArgMatches, ValueHint};
use toml::{Table, Value};

use super::Job;
use super::combinations::{self, MAX_JOBS, Setting, has_inner_array, too_many_jobs};
use crate::cli::commands::render::RenderArgs;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::{as_name, read_text};
use crate::story::CAPTION_PLACEHOLDERS;
use crate::{Language, Motion, Stepping, Theme};

const MAX_FILE_MIB: u64 = 4;
const NAMES_OR_FILES: [&str; 2] = ["font", "code"];
const LAYOUT_HINT: &str =
    "begin each entry with a line [[render]], and put shared keys under [defaults]";

pub fn read(path: &Path) -> Result<Vec<Job>> {
    let text = read_text(path, MAX_FILE_MIB)?;
    jobs(&text, path.parent().unwrap_or(path)).map_err(|failure| failure.within(path.display()))
}

fn jobs(text: &str, folder: &Path) -> Result<Vec<Job>> {
    let mut file: Table = text.parse().map_err(|error: toml::de::Error| {
        Failure::new(
            error.to_string().trim_end(),
            "put text in straight quotes, and write / in paths",
        )
    })?;
    let (defaults, entries) = (file.remove("defaults"), file.remove("render"));
    if let Some(key) = file.keys().next() {
        return Err(Failure::new(
            format!("`{key}` is neither [defaults] nor [[render]]"),
            LAYOUT_HINT,
        ));
    }
    let Some(Value::Array(entries)) = entries else {
        return Err(Failure::new("there is no [[render]] entry", LAYOUT_HINT));
    };

    let mut command = RenderArgs::augment_args(Command::new("render"))
        .no_binary_name(true)
        .disable_help_flag(true);
    command.build();
    let mut reader = Reader { parser: command.clone(), command: &command, folder };
    let defaults = defaults.map(|table| reader.settings(&table)).transpose();
    let defaults = defaults.map_err(|failure| failure.within("[defaults]"))?.unwrap_or_default();
    let mut jobs = Vec::new();
    for (number, entry) in (1..).zip(&entries) {
        let name = format!("[[render]] entry {number}");
        let given = reader.settings(entry).map_err(|failure| failure.within(&name))?;
        let kept = reader.defaults_for(&given, &defaults);
        let inherited: Vec<String> = kept.iter().map(|setting| setting.key.into()).collect();
        for combination in combinations::expand(&[kept, given].concat())
            .map_err(|failure| failure.within(&name))?
        {
            let name = format!("{name}{}", combination.label());
            let args = reader.parse(&combination).map_err(|failure| failure.within(&name))?;
            jobs.push(Job { name, args, inherited: inherited.clone() });
        }
        if jobs.len() > MAX_JOBS {
            return Err(too_many_jobs().within(name));
        }
    }
    Ok(jobs)
}

struct Reader<'a> {
    /// The flags, to look things up in.
    command: &'a Command,
    /// A copy, since parsing needs to change it.
    parser: Command,
    folder: &'a Path,
}

impl<'a> Reader<'a> {
    fn flags(&self) -> impl Iterator<Item = (&'a str, &'a Arg)> + use<'a> {
        let named = self.command.get_arguments().filter_map(|flag| Some((flag.get_long()?, flag)));
        named.filter(|&(key, _)| !["interactive", "json"].contains(&key))
    }

    fn flag(&self, typed: &str) -> Result<(&'a str, &'a Arg)> {
        let wanted = typed.replace('_', "-");
        self.flags().find(|&(key, _)| key == wanted).ok_or_else(|| {
            let likeness = self
                .flags()
                .map(|(key, _)| (strsim::jaro_winkler(key, &wanted.to_lowercase()), key));
            let hint = match likeness.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((0.85.., key)) => format!("did you mean `{key}`?"),
                _ => "the keys are the long flags in `hanoi render --help`".into(),
            };
            Failure::new(format!("unknown key `{typed}`"), hint)
        })
    }

    fn settings(&mut self, table: &Value) -> Result<Vec<Setting<'a>>> {
        let table = table
            .as_table()
            .ok_or_else(|| Failure::new("it is not a table of keys", LAYOUT_HINT))?;
        let setting = |(typed, value): (&String, &Value)| {
            let (key, flag) = self.flag(typed)?;
            let is_list = matches!(flag.get_action(), ArgAction::Append);
            // In format 1, an array of fonts is a job for each. Fallbacks go in an inner array.
            let is_list = is_list && (key != "font" || has_inner_array(value));
            // `A..B` is a range of jobs, unless the flag itself takes such text.
            let expands = |text: &str| {
                let parsed = self.parser.try_get_matches_from_mut([format!("--{key}={text}")]);
                parsed.is_err_and(|error| error.kind() == ErrorKind::ValueValidation)
            };
            Setting::new(key, value, is_list, expands)
                .map_err(|failure| failure.within(format_args!("`{key}`")))
        };
        table.iter().map(setting).collect()
    }

    /// An entry's key replaces the default of that name, and any that cannot go with it.
    fn defaults_for(&self, given: &[Setting<'a>], defaults: &[Setting<'a>]) -> Vec<Setting<'a>> {
        let excludes = |a: &str, b: &str| {
            let conflicts = self.flag(a).map(|(_, flag)| self.command.get_arg_conflicts_with(flag));
            conflicts.is_ok_and(|flags| flags.iter().any(|flag| flag.get_long() == Some(b)))
        };
        let is_replaced = |key: &str| {
            given
                .iter()
                .any(|new| new.key == key || excludes(new.key, key) || excludes(key, new.key))
        };
        defaults.iter().filter(|default| !is_replaced(default.key)).cloned().collect()
    }

    fn parse(&mut self, combination: &combinations::Combination) -> Result<RenderArgs> {
        let mut arguments: Vec<OsString> = Vec::new();
        for (key, value) in combination.values() {
            let (_, flag) = self.flag(key)?;
            let is_path = matches!(flag.get_value_hint(), ValueHint::AnyPath | ValueHint::FilePath);
            let value = if key == "caption" {
                self.fill_in_caption(value, combination)?
            } else {
                self.fill_in(value, combination, is_path)?
            };
            match (flag.get_action().takes_values(), value.as_str()) {
                (false, "true") => arguments.push(format!("--{key}").into()),
                (false, "false") => {}
                (false, _) => {
                    return Err(Failure::new(
                        format!("`{key}` cannot be `{value}`"),
                        "use true or false",
                    ));
                }
                // In format 1, a duration with no unit is in milliseconds.
                (true, _) if key == "duration" && value.trim().parse::<f64>().is_ok() => {
                    arguments.push(format!("--duration={value}ms").into())
                }
                (true, _) => {
                    let is_name = NAMES_OR_FILES.contains(&key)
                        && as_name(Path::new(&value)).is_some()
                        && !self.folder.join(&value).is_file();
                    let value = if is_path && !is_name { self.path(&value)? } else { value.into() };
                    arguments.push(OsString::from_iter([format!("--{key}=").into(), value]));
                }
            }
        }
        let matches = self.parser.try_get_matches_from_mut(arguments);
        matches.and_then(|matches| RenderArgs::from_arg_matches(&matches)).map_err(|error| {
            let text = error.to_string();
            let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
            Failure::new(
                cause.trim_end(),
                "a key takes what its flag takes in `hanoi render --help`",
            )
        })
    }

    /// Replaces each `{key}` with that key's value in this job, or else its default.
    fn fill_in(
        &self,
        text: &str,
        combination: &combinations::Combination,
        is_path: bool,
    ) -> Result<String> {
        let plain_value = |typed: &str| {
            let (key, flag) = self.flag(typed).map_err(|unknown| {
                unknown.within("in braces (write {{ and }} for the braces themselves)")
            })?;
            combination.text_of(key).or_else(|| default_of(key, flag)).ok_or_else(|| {
                Failure::new(
                    format!("{{{key}}} has no value"),
                    format!("set `{key}` in the entry or in [defaults]"),
                )
            })
        };
        combinations::fill_in(text, 1, |key| {
            let value = combinations::fill_in(&plain_value(key)?, 1, plain_value)?;
            // A position's slashes must not become folders.
            Ok(if is_path { value.replace(['/', '\\'], "-") } else { value })
        })
    }

    /// A caption keeps its own placeholders and its doubled braces, which are for `--caption`.
    fn fill_in_caption(
        &self,
        text: &str,
        combination: &combinations::Combination,
    ) -> Result<String> {
        combinations::fill_in(text, 2, |key| {
            if CAPTION_PLACEHOLDERS.contains(&key) {
                return Ok(format!("{{{key}}}"));
            }
            let value = self.fill_in(&format!("{{{key}}}"), combination, false)?;
            Ok(value.replace('{', "{{").replace('}', "}}"))
        })
    }

    fn path(&self, text: &str) -> Result<OsString> {
        if text.contains(char::is_control) {
            let hint =
                "write / between folders, since TOML reads \\n and \\t in double quotes as escapes";
            return Err(Failure::new(format!("the path {text:?} holds a control character"), hint));
        }
        let text = text.replace('\\', "/");
        Ok(if text == "-" || Path::new(&text).starts_with("~") {
            text.into()
        } else {
            self.folder.join(text).into()
        })
    }
}

/// The value of a key that is not given, whether the flag or the library supplies it.
fn default_of(key: &str, flag: &Arg) -> Option<String> {
    Some(match key {
        "theme" => Theme::default().to_string(),
        "motion" => Motion::default().to_string(),
        "step" => Stepping::default().to_string(),
        "lang" => Language::default().to_string(),
        _ => flag.get_default_values().first()?.to_string_lossy().into(),
    })
}
