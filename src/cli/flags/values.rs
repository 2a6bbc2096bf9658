//! The syntax of flags' values. The library checks their limits.

use std::num::NonZeroU16;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};

use crate::Color;

/// One of the library's named choices.
pub fn choice<T>(names: &[&'static str]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = crate::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names.iter().copied()).try_map(|name| name.parse())
}

/// A path in which a first `~` is the home folder. A shell leaves it alone after `--output=`.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.strip_prefix("~") {
        Ok(rest) => {
            let home =
                std::env::home_dir().ok_or("there is no home folder, so give the whole path")?;
            // A last slash says that it is a folder.
            let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            Ok(if is_folder { home.join(rest).join("") } else { home.join(rest) })
        }
        Err(_) => Ok::<_, &str>(path),
    })
}

/// A time that has its unit, since a bare number could be meant as seconds.
pub fn length(text: &str) -> Result<Duration, String> {
    match text.trim() {
        number if number.parse::<f64>().is_ok() => {
            Err(format!("give it a unit, as in {number}s, {number}ms or 2m"))
        }
        _ => time(text),
    }
}

/// `500`, `500ms`, `0.5s` or `2m`.
pub fn time(text: &str) -> Result<Duration, String> {
    let text = text.trim().to_ascii_lowercase();
    let units = [("ms", 1.0), ("s", 1e3), ("m", 60e3), ("min", 60e3), ("h", 3600e3)];
    let with_unit =
        units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)));
    let (number, unit) = with_unit.unwrap_or((&text, 1.0));
    match number.trim().parse::<f64>().map(|number| number * unit) {
        Ok(ms) if ms >= 0.0 && (ms - ms.round()).abs() < 1e-6 => {
            Ok(Duration::from_millis(ms.round() as u64))
        }
        _ => Err("use whole milliseconds, written as 500ms, 0.5s or 2m".into()),
    }
}

/// `1280x720` or `3x4`.
pub fn pair(text: &str) -> Result<(u32, u32), String> {
    let sides = text.split_once(['x', 'X', '×']);
    let numbers =
        sides.and_then(|(across, down)| across.trim().parse().ok().zip(down.trim().parse().ok()));
    numbers.ok_or("use two whole numbers with an x between, across and then down".into())
}

/// `A..B`, with either end left out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub first: u128,
    pub last: Option<u128>,
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let syntax = "use two move counts such as 5..40, or leave one out as in 5.. or ..40";
        let end =
            |text: &str| (!text.trim().is_empty()).then(|| text.trim().parse::<u128>()).transpose();
        let (first, last) = text.split_once("..").ok_or(syntax)?;
        match (end(first).map_err(|_| syntax)?.unwrap_or(0), end(last).map_err(|_| syntax)?) {
            (first, Some(last)) if first > last => {
                Err(format!("it runs backwards; write {last}..{first}"))
            }
            (first, last) => Ok(Self { first, last }),
        }
    }
}

/// `3` or `3,6,9`.
#[derive(Clone, Debug)]
pub struct Numbers(pub Vec<u128>);

impl FromStr for Numbers {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Captions write 1,000 for a thousand, so that must not be taken for two numbers.
        let number = |(index, text): (usize, &str)| match text.trim() {
            digits if index > 0 && digits.len() > 1 && digits.starts_with('0') => None,
            digits => digits.parse().ok(),
        };
        let numbers: Option<_> = text.split(',').enumerate().map(number).collect();
        numbers
            .map(Self)
            .ok_or("use a number such as 1000, or a list such as 3,6,9; --range takes A..B")
    }
}

/// [`Numbers`], or `last`.
#[derive(Clone, Debug)]
pub enum At {
    Each(Vec<u128>),
    Last,
}

impl FromStr for At {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("last") {
            return Ok(Self::Last);
        }
        text.parse().map(|Numbers(numbers)| Self::Each(numbers))
    }
}

/// A number of plays; `None` is for ever.
#[derive(Clone, Copy, Debug)]
pub struct Plays(pub Option<NonZeroU16>);

impl FromStr for Plays {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(plays) => Ok(Self(Some(plays))),
            Err(_) if text.eq_ignore_ascii_case("forever") => Ok(Self(None)),
            Err(_) => Err(format!("use 1 to {}, or forever", u16::MAX)),
        }
    }
}

/// Colours with commas between, where `rgb(1,2,3)` is one.
#[derive(Clone, Debug)]
pub struct Colors(pub Vec<Color>);

impl FromStr for Colors {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, crate::Error> {
        let mut inside = false;
        let separates = |character| {
            inside = character == '(' || inside && character != ')';
            character == ',' && !inside
        };
        text.split(separates).map(|color| color.trim().parse()).collect::<Result<_, _>>().map(Self)
    }
}

/// Applies a setting only if its flag was given, so that the defaults stay the library's.
pub trait Given: Sized {
    fn given<T>(self, flag: impl IntoIterator<Item = T>, set: impl FnMut(Self, T) -> Self) -> Self {
        flag.into_iter().fold(self, set)
    }
}

impl Given for crate::Options {}
