//! Numbered files, one for each frame.

use std::fmt::Display;
use std::fs::DirEntry;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Written, write_whole};
use crate::cli::failure::{Failure, Result, warn};
use crate::cli::terminal::interrupt::Guard;
use crate::cli::terminal::progress::Progress;
use crate::support::counted;
use crate::{Animation, Format};

const MOST_DIGITS: usize = 40;

pub struct Sequence {
    folder: PathBuf,
    prefix: String,
    least_digits: usize,
    suffix: String,
}

impl Sequence {
    pub fn in_folder(folder: &Path, format: Format) -> Self {
        Self {
            folder: folder.into(),
            prefix: "frame_".into(),
            least_digits: 4,
            suffix: format!(".{format}"),
        }
    }

    /// The sequence for a file name with `%d` or `%03d` in it, where `%%` is then a percent sign.
    pub fn of_pattern(path: &Path) -> Result<Option<Self>> {
        let Some(mut rest) = path.file_name().and_then(|name| name.to_str()) else {
            return Ok(None);
        };
        let (mut text, mut numbers) = (String::new(), Vec::new());
        while let Some((before, after)) = rest.split_once('%') {
            text += before;
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            // In "100%done" the d begins a word.
            let tail = after[digits..]
                .strip_prefix('d')
                .filter(|tail| digits > 0 || !tail.starts_with(char::is_alphabetic));
            match tail {
                Some(_) => numbers
                    .push((std::mem::take(&mut text), format!("0{}", &after[..digits]).parse())),
                None => text.push('%'),
            }
            rest = tail.or(after.strip_prefix('%')).unwrap_or(after);
        }
        match &numbers[..] {
            [] => Ok(None),
            [(prefix, Ok(least_digits @ ..=MOST_DIGITS))] => Ok(Some(Self {
                folder: path.parent().unwrap_or(path).into(),
                prefix: prefix.clone(),
                least_digits: *least_digits,
                suffix: text + rest,
            })),
            _ => Err(Failure::new(
                format!("{} is not a usable pattern", path.display()),
                format!(
                    "use one %d or %03d of at most {MOST_DIGITS} digits, and %% for a percent sign"
                ),
            )),
        }
    }

    pub fn path(&self, number: impl Display) -> PathBuf {
        self.folder.join(format!("{}{number}{}", self.prefix, self.suffix))
    }

    /// Every number has the width of the last.
    fn digits(&self, count: u128) -> usize {
        self.least_digits.max((count - 1).to_string().len())
    }

    fn numbered(&self, index: u128, count: u128) -> PathBuf {
        self.path(format_args!("{index:00$}", self.digits(count)))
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
            let size = write_whole(&self.numbered(index, count), |file| file.write_all(contents))?;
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
        let leftovers = self.leftovers(count);
        if clean {
            leftovers.iter().try_for_each(std::fs::remove_file)?;
        }
        let warning = leftovers.first().filter(|_| !clean).map(|first| {
            let files = counted(leftovers.len() as u128, "file");
            format!(
                "an earlier run left {files} of this pattern, from {}; --clean removes them",
                first.display()
            )
        });
        Ok(Written { bytes: bytes.into_inner(), warning })
    }

    /// The files that writing so many frames would replace, or with `clean` remove.
    pub fn touched(&self, count: u128, clean: bool) -> Vec<PathBuf> {
        // There may be far more frames than files.
        let entries = Path::new(".").join(&self.folder).read_dir().into_iter().flatten();
        let frame = |entry: io::Result<DirEntry>| {
            let name = entry.ok()?.file_name().into_string().ok()?;
            let index = name.get(self.prefix.len()..)?.get(..self.digits(count))?.parse().ok()?;
            (index < count).then(|| self.numbered(index, count))
        };
        let removed = clean.then(|| self.leftovers(count));
        entries.filter_map(frame).chain(removed.into_iter().flatten()).collect()
    }

    /// What an earlier, longer run left: the unbroken run of files that follows the last of `count`
    /// frames.
    pub fn leftovers(&self, count: u128) -> Vec<PathBuf> {
        let paths = (count..).map(|index| self.numbered(index, count));
        paths.take_while(|path| path.is_file()).collect()
    }
}
