//! Numbered files, one for each frame.

use std::fmt::Display;
use std::fs::DirEntry;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Written;
use crate::cli::failure::{Failure, Result, warn};
use crate::cli::files::seal::{is_sealed, sealed};
use crate::cli::files::write_whole;
use crate::cli::terminal::interrupt::Guard;
use crate::cli::terminal::progress::Progress;
use crate::support::counted;
use crate::{Animation, Format};

const MOST_DIGITS: usize = 40;

pub struct Sequence {
    folder: PathBuf,
    prefix: String,
    least_digits: usize,
    /// Whether every number has the width of the last, so that the names sort.
    has_one_width: bool,
    suffix: String,
}

pub enum Pattern {
    File(PathBuf),
    Sequence(Sequence),
}

impl Sequence {
    pub fn in_folder(folder: &Path, format: Format) -> Self {
        Self {
            folder: folder.into(),
            prefix: "frame_".into(),
            least_digits: 4,
            has_one_width: true,
            suffix: format!(".{format}"),
        }
    }

    /// Reads a file's name as printf would: `%d` or `%03d` makes it a sequence, and `%%` is `%`.
    pub fn or_file(path: &Path) -> Result<Pattern> {
        let Some(mut rest) =
            path.file_name().and_then(|name| name.to_str()).filter(|name| name.contains('%'))
        else {
            return Ok(Pattern::File(path.into()));
        };
        let (mut text, mut numbers) = (String::new(), Vec::new());
        while let Some((before, after)) = rest.split_once('%') {
            text += before;
            let (width, letters) =
                after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            // "100%done" has a percentage, and no number.
            let is_percentage = |tail: &str| {
                width.is_empty()
                    && text.ends_with(char::is_numeric)
                    && tail.starts_with(char::is_alphabetic)
            };
            let tail = letters.strip_prefix('d').filter(|tail| !is_percentage(tail));
            match tail {
                Some(_) => numbers.push((std::mem::take(&mut text), width)),
                None => text.push('%'),
            }
            rest = tail.or(after.strip_prefix('%')).unwrap_or(after);
        }
        let refusal = |hint: String| {
            Failure::new(format!("{} is not a usable pattern", path.display()), hint)
        };
        let (prefix, width) = match &numbers[..] {
            [] => return Ok(Pattern::File(path.with_file_name(text + rest))),
            [only] => only,
            _ => return Err(refusal("use one %d or %03d, and %% for a percent sign".into())),
        };
        if !width.is_empty() && !width.starts_with('0') {
            return Err(refusal(format!(
                "%{width}d would pad with spaces; write %0{width}d for zeros, or %%{width}d for a percent sign"
            )));
        }
        let digits = format!("0{width}").parse().ok().filter(|&digits| digits <= MOST_DIGITS);
        Ok(Pattern::Sequence(Self {
            folder: path.parent().unwrap_or(path).into(),
            prefix: prefix.clone(),
            least_digits: digits
                .ok_or_else(|| refusal(format!("use at most {MOST_DIGITS} digits")))?,
            has_one_width: false,
            suffix: text + rest,
        }))
    }

    pub fn path(&self, number: impl Display) -> PathBuf {
        self.folder.join(format!("{}{number}{}", self.prefix, self.suffix))
    }

    pub fn numbered(&self, index: u128, count: u128) -> PathBuf {
        let widest = if self.has_one_width { (count - 1).to_string().len() } else { 0 };
        self.path(format_args!("{index:00$}", self.least_digits.max(widest)))
    }

    /// The files that are there under this pattern, with their numbers. There may be far fewer of
    /// them than frames.
    fn existing(&self) -> Vec<(u128, PathBuf)> {
        let entries = Path::new(".").join(&self.folder).read_dir().into_iter().flatten();
        let frame = |entry: io::Result<DirEntry>| {
            let name = entry.ok()?.file_name().into_string().ok()?;
            let digits = name.strip_prefix(&self.prefix)?.strip_suffix(&self.suffix)?;
            let index: u128 = digits.parse().ok()?;
            let width = self.least_digits.max(if self.has_one_width { digits.len() } else { 0 });
            (format!("{index:0width$}") == digits).then(|| (index, self.path(digits)))
        };
        let mut files: Vec<_> = entries.filter_map(frame).collect();
        files.sort();
        files
    }

    pub fn describe(&self, count: u128) -> String {
        let first = self.numbered(0, count).display().to_string();
        if count == 1 {
            first
        } else {
            format!("{first} to {}", self.numbered(count - 1, count).display())
        }
    }

    pub fn write(
        &self,
        animation: &Animation,
        clean: bool,
        progress: &Progress,
    ) -> io::Result<Written> {
        let count = animation.frame_count();
        let (bytes, files) = (AtomicU64::new(0), AtomicU64::new(0));
        let replaces = self.numbered(0, count).exists();
        // A signal must wait until the user has been told what the folder holds.
        let _guard = Guard::new();
        let saved = animation.write_sequence(|index, contents| {
            let contents = sealed(contents, &index.to_string());
            let size = write_whole(&self.numbered(index, count), |file| file.write_all(&contents))?;
            bytes.fetch_add(size, Relaxed);
            files.fetch_add(1, Relaxed);
            progress.advance(1)
        });
        if let (Err(_), written @ 1..) = (&saved, files.into_inner()) {
            let state = if replaces { "part old, part new" } else { "incomplete" };
            warn(format_args!(
                "{} is {state}: {written} of {count} frames were written",
                self.path("*").display()
            ));
        }
        saved?;

        let Leftovers { removed, kept } = self.leftovers(count, clean);
        removed.iter().try_for_each(std::fs::remove_file)?;
        let warning = kept.first().map(|first| {
            let files = counted(kept.len(), "file");
            format!(
                "kept {files} after the last frame, from {}; hanoi removes only its own frames, unchanged, unless you give --clean",
                first.display()
            )
        });
        Ok(Written { bytes: bytes.into_inner(), removed, warning })
    }

    /// The files that writing so many frames would replace or remove.
    pub fn touched(&self, count: u128, clean: bool) -> Vec<PathBuf> {
        let replaced = self.existing().into_iter().filter(|&(index, _)| index < count);
        let replaced = replaced.map(|(index, _)| self.numbered(index, count));
        replaced.chain(self.leftovers(count, clean).removed).collect()
    }

    /// Frames of an earlier run are removed. Other files that follow on from the last frame, as
    /// ffmpeg would read them, are removed only with `clean`.
    pub fn leftovers(&self, count: u128, clean: bool) -> Leftovers {
        let (mut leftovers, mut next) = (Leftovers::default(), count);
        for (index, path) in self.existing() {
            let has_this_width = path == self.numbered(index, count);
            let follows_on = index == next && has_this_width && path.is_file();
            next += u128::from(follows_on);
            if index < count && has_this_width {
                continue;
            } else if follows_on && clean || is_sealed(&path, &index.to_string()) {
                leftovers.removed.push(path);
            } else if follows_on {
                leftovers.kept.push(path);
            }
        }
        leftovers
    }
}

#[derive(Default)]
pub struct Leftovers {
    pub removed: Vec<PathBuf>,
    pub kept: Vec<PathBuf>,
}
