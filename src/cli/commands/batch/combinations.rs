//! From an entry's ranges and arrays to one combination of values for each job.

use toml::Value;

use crate::PegId;
use crate::cli::failure::{Failure, Result};
use crate::support::braces::{Piece, pieces};

pub const MAX_JOBS: usize = 10_000;

pub fn too_many_jobs() -> Failure {
    Failure::new(
        format!("this makes more than the limit of {MAX_JOBS} jobs"),
        "narrow the ranges, or split the file",
    )
}

/// A key, and the values that it takes in turn. Each is a list, of one item for most flags.
#[derive(Clone)]
pub struct Setting<'a> {
    pub key: &'a str,
    choices: Vec<Vec<String>>,
}

impl<'a> Setting<'a> {
    /// For a flag that `is_list`, an array is one value, and an array of arrays is several.
    pub fn new(
        key: &'a str,
        value: &Value,
        is_list: bool,
        mut expands: impl FnMut(&str) -> bool,
    ) -> Result<Self> {
        let items =
            |value: &'_ Value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
        let several = !is_list || has_inner_array(value);
        let mut choices = Vec::new();
        for choice in if several { items(value) } else { vec![value.clone()] } {
            let texts = if is_list { items(&choice) } else { vec![choice] };
            let texts: Vec<String> = texts.iter().map(text).collect::<Result<_>>()?;
            match texts.first().and_then(|text| range(text).filter(|_| !is_list && expands(text))) {
                Some((first, last)) => choices.extend(
                    (first..=last).take(MAX_JOBS + 1).map(|number| vec![number.to_string()]),
                ),
                None => choices.push(texts),
            }
            if choices.len() > MAX_JOBS {
                return Err(too_many_jobs());
            }
        }
        if choices.is_empty() {
            return Err(Failure::new(
                "it has no values",
                "fill the array, or write a range from low to high",
            ));
        }
        Ok(Self { key, choices })
    }
}

pub fn has_inner_array(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().any(Value::is_array))
}

fn text(value: &Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) => Ok(number.to_string()),
        Value::Boolean(truth) => Ok(truth.to_string()),
        Value::Datetime(date) => Ok(date.to_string()),
        other => Err(Failure::new(
            format!("a nested {} is not a value", other.type_str()),
            "use text, a number, true, false or an array",
        )),
    }
}

fn range(text: &str) -> Option<(u128, u128)> {
    let (first, last) = text.split_once("..")?;
    first.trim().parse().ok().zip(last.trim().parse().ok())
}

/// One job's value for each key, and whether the key varies within the entry.
#[derive(Clone, Default)]
pub struct Combination<'a>(Vec<(&'a str, Vec<String>, bool)>);

impl Combination<'_> {
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().flat_map(|(key, items, _)| items.iter().map(|item| (*key, item.as_str())))
    }

    pub fn text_of(&self, wanted: &str) -> Option<String> {
        self.0.iter().find(|(key, ..)| *key == wanted).map(|(_, items, _)| items.join(","))
    }

    /// " (disks = 3, to = 2)", or nothing where no key varies.
    pub fn label(&self) -> String {
        let varying = self.0.iter().filter(|(.., varies)| *varies);
        let values: Vec<String> =
            varying.map(|(key, items, _)| format!("{key} = {}", items.join(","))).collect();
        if values.is_empty() { String::new() } else { format!(" ({})", values.join(", ")) }
    }

    fn goes_nowhere(&self) -> bool {
        let peg = |key| self.text_of(key)?.parse::<PegId>().ok();
        peg("from").is_some() && peg("from") == peg("to")
    }
}

/// Every combination, but for those where `from` equals `to` if others remain.
pub fn expand<'a>(settings: &[Setting<'a>]) -> Result<Vec<Combination<'a>>> {
    let mut combinations = vec![Combination::default()];
    for Setting { key, choices } in settings {
        // Twice the limit leaves room for the combinations that are skipped.
        if combinations.len() * choices.len() > 2 * MAX_JOBS {
            return Err(too_many_jobs());
        }
        let copies =
            combinations.into_iter().flat_map(|so_far| std::iter::repeat_n(so_far, choices.len()));
        combinations = copies.collect();
        for (combination, choice) in combinations.iter_mut().zip(choices.iter().cycle()) {
            combination.0.push((key, choice.clone(), choices.len() > 1));
        }
    }
    if !combinations.iter().all(Combination::goes_nowhere) {
        combinations.retain(|combination| !combination.goes_nowhere());
    }
    Ok(combinations)
}

/// Replaces each `{key}` in `text`. Any other brace, single or doubled, becomes this many.
pub fn fill_in(
    text: &str,
    braces: usize,
    value_of: impl Fn(&str) -> Result<String>,
) -> Result<String> {
    let filled = |piece| match piece {
        Piece::Text(text) => Ok(text.into()),
        Piece::Name(key) => value_of(key),
        Piece::Brace(brace) | Piece::Stray(brace) => Ok(brace.repeat(braces)),
    };
    pieces(text).into_iter().map(filled).collect()
}
