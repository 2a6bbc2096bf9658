//! `--feedback`: a page for each answer that went wrong, and the marks for a spreadsheet.

use std::collections::HashSet;
use std::io::{self, Seek, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use crate::class::files::Names;
use crate::class::students::Submission;
use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{Given, choice, path};
use crate::cli::input::protect;
use crate::cli::output::write_whole;
use crate::{Animation, Format, Language, Options, Puzzle, Report};

const MARKS: &str = "marks.csv";
const LONGEST_NAME: usize = 50;
/// Windows takes these for devices, with any extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Args)]
#[command(next_help_heading = "Feedback")]
pub struct FeedbackFlags {
    /// Write marks.csv to this folder, and a web page that replays each answer that failed
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, value_parser = path())]
    feedback: Option<PathBuf>,

    /// The language of those pages [default: en]
    #[arg(long, value_name = "L", value_parser = choice::<Language>(Language::NAMES), ignore_case = true, requires = "feedback")]
    lang: Option<Language>,

    /// Show on a page how the function fails, but not its mistake or the fix
    #[arg(long, requires = "feedback")]
    no_fix: bool,
}

pub struct Feedback<'a> {
    folder: &'a Path,
    options: Options,
    /// The name that each row's page would have.
    pages: Vec<String>,
    /// Those that the marks of an earlier run name.
    earlier_pages: HashSet<String>,
}

impl FeedbackFlags {
    pub fn is_given(&self) -> bool {
        self.feedback.is_some()
    }

    /// The folder, if an earlier run wrote it, so that it is not marked with the class around it.
    pub fn earlier(&self) -> Option<PathBuf> {
        self.feedback.as_ref().filter(|folder| folder.join(MARKS).is_file())?.canonicalize().ok()
    }

    /// Checks all that it can before anything is written.
    pub fn plan(&self, submissions: &[Submission]) -> Result<Option<Feedback<'_>>> {
        let Some(folder) = &self.feedback else {
            return Ok(None);
        };
        let options = Options::default()
            .given(self.lang, Options::lang)
            .fix(!self.no_fix)
            .threads(NonZeroUsize::MIN);
        Animation::new(&Puzzle::classic(1)?.solve()?, Format::Html, &options)?;
        let mut names = Names::default();
        let page = |submission: &Submission| {
            let name = file_name(submission.student.as_ref().unwrap_or(&submission.home));
            names.first_new(&name, |number| format!("{name}-{number}"), str::to_lowercase) + ".html"
        };
        let pages: Vec<String> = submissions.iter().map(page).collect();
        pages
            .iter()
            .map(String::as_str)
            .chain([MARKS])
            .try_for_each(|name| protect(&folder.join(name)))?;
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::writing(folder.display(), error))?;
        let earlier = std::fs::read_to_string(folder.join(MARKS)).unwrap_or_default();
        let earlier_pages =
            earlier.lines().filter_map(|row| Some(row.rsplit_once(',')?.1.into())).collect();
        Ok(Some(Feedback { folder, options, pages, earlier_pages }))
    }
}

impl Feedback<'_> {
    pub fn replay(&self, report: &Report) -> std::result::Result<Animation, crate::Error> {
        Animation::new(report.trace(), Format::Html, &self.options.clone().replay(report))
    }

    /// Returns the page's name.
    pub fn write_page(&self, row: usize, animation: &Animation) -> Result<String> {
        self.write(&self.pages[row], |file| animation.write(file))?;
        Ok(self.pages[row].clone())
    }

    /// Removes the page that an earlier run wrote for a row, which would now be untrue.
    pub fn withdraw_page(&self, row: usize) {
        if self.earlier_pages.contains(&self.pages[row]) {
            _ = std::fs::remove_file(self.folder.join(&self.pages[row]));
        }
    }

    /// Without its byte-order mark, Excel would not read the table as UTF-8.
    pub fn write_marks(&self, mut table: impl io::Read + Seek) -> Result<PathBuf> {
        self.write(MARKS, |file| {
            file.write_all("\u{feff}".as_bytes())?;
            table.rewind()?;
            io::copy(&mut table, file).map(drop)
        })
    }

    fn write(
        &self,
        name: &str,
        write: impl FnOnce(&mut std::fs::File) -> io::Result<()>,
    ) -> Result<PathBuf> {
        let path = self.folder.join(name);
        write_whole(&path, write).map_err(|error| Failure::writing(path.display(), error))?;
        Ok(path)
    }
}

/// The last words of a name, joined by hyphens, so that it can lead nowhere else.
fn file_name(name: &str) -> String {
    let is_sign = |sign: char| {
        sign.is_ascii() && !sign.is_alphanumeric() || sign.is_control() || sign.is_whitespace()
    };
    let words: Vec<&str> = name.split(is_sign).filter(|word| !word.is_empty()).collect();
    let joined: Vec<char> = words.join("-").chars().collect();
    let name = String::from_iter(&joined[joined.len().saturating_sub(LONGEST_NAME)..]);
    let bare = name.trim_end_matches(|digit: char| digit.is_ascii_digit()).to_lowercase();
    if name.is_empty() || DEVICES.contains(&&*bare) {
        format!("{name}_")
    } else {
        name.trim_start_matches('-').into()
    }
}
