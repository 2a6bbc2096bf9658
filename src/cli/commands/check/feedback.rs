//! `--feedback`: a page for each answer that went wrong, and the marks for a gradebook.

use std::collections::HashMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::table;
use super::text::printable;
use crate::class::{FEEDBACK_MARK, Mark};
use crate::cli::failure::{Failure, Result, warn};
use crate::cli::files::seal::{checksum, is_sealed, sealed};
use crate::cli::files::{resolve, write_whole};
use crate::cli::flags::{Given, choice, path};
use crate::{Animation, Format, Language, Options, Puzzle};

const MARKS: &str = "marks.csv";
const LONGEST_NAME: usize = 50;
/// Windows takes these for devices, with any extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
const ANOTHER_FOLDER: &str = "give --feedback another folder";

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

/// A folder of feedback, in which nothing that a person made is replaced or removed.
pub struct Feedback<'a> {
    folder: &'a Path,
    options: Options,
    /// The page, or "", that the last run gave each student and id.
    earlier: HashMap<[String; 2], String>,
}

impl FeedbackFlags {
    /// Fails before any work is done if the folder has marks that must be kept.
    pub fn open(&self, arguments: &[PathBuf]) -> Result<Option<Feedback<'_>>> {
        let Some(folder) = &self.feedback else {
            return Ok(None);
        };
        if arguments.iter().any(|argument| resolve(argument) == resolve(folder)) {
            let cause = format!("{} holds answers, which would be overwritten", folder.display());
            return Err(Failure::new(cause, ANOTHER_FOLDER));
        }
        let options = Options::default().given(self.lang, Options::lang);
        let options = options.fix(!self.no_fix).threads(NonZeroUsize::MIN);
        // A language may lack its font.
        Animation::new(&Puzzle::classic(1)?.solve()?, Format::Html, &options)?;
        Ok(Some(Feedback { folder, options, earlier: earlier_pages(folder)? }))
    }
}

fn earlier_pages(folder: &Path) -> Result<HashMap<[String; 2], String>> {
    let path = folder.join(MARKS);
    let table = match std::fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(HashMap::new()),
        read => read.map_err(|error| crate::Error::reading(&path, error))?,
    };
    if std::fs::read_to_string(folder.join(FEEDBACK_MARK)).ok() != Some(checksum(&table)) {
        return Err(not_ours(&path));
    }
    let rows = csv::Reader::from_reader(&table[..]).into_records().flatten();
    Ok(rows.map(|row| ([0, 1].map(|at| row[at].into()), row[row.len() - 1].into())).collect())
}

fn not_ours(path: &Path) -> Failure {
    let cause = format!("{} is not as hanoi left it, so nothing was written", path.display());
    Failure::new(cause, format!("rename it to keep it, or {ANOTHER_FOLDER}"))
}

impl Feedback<'_> {
    pub fn marks_path(&self) -> PathBuf {
        self.folder.join(MARKS)
    }

    /// The name of the page of each row that `needs` one. Fails if anything would be lost.
    pub fn plan(
        &self,
        rows: &[Mark],
        needs: impl Fn(&Mark) -> bool,
    ) -> Result<Vec<Option<String>>> {
        let mut dropped = self.earlier.clone();
        let mut uses = HashMap::<String, usize>::new();
        for row in rows {
            dropped.remove(&table::who(row));
            *uses.entry(page_name(row).to_lowercase()).or_default() += 1;
        }
        if let Some([name, _]) = dropped.keys().min() {
            let path = self.marks_path();
            let cause = format!("{} has `{name}`, whom this run would drop", path.display());
            return Err(Failure::new(cause, format!("mark the whole class, or {ANOTHER_FOLDER}")));
        }
        let page = |row: &Mark| {
            let name = match (self.earlier.get(&table::who(row)), page_name(row)) {
                (Some(earlier), _) if !earlier.is_empty() => earlier.clone(),
                (_, name) if uses[&name.to_lowercase()] == 1 => name + ".html",
                (_, name) => format!("{name}-{}.html", checksum(row.owner.to_string().as_bytes())),
            };
            let path = self.folder.join(&name);
            if path.symlink_metadata().is_ok() && !is_sealed(&path, &name) {
                return Err(not_ours(&path));
            }
            Ok(name)
        };
        rows.iter().map(|row| needs(row).then(|| page(row)).transpose()).collect()
    }

    pub fn replay(&self, row: &Mark) -> std::result::Result<Animation, crate::Error> {
        let heading = if row.is_student {
            format!("{} · {}", row.owner.name, row.file_name)
        } else {
            row.owner.name.clone()
        };
        let options = self.options.clone().replay(&row.report).addressed_to(printable(&heading));
        Animation::new(row.report.trace(), Format::Html, &options)
    }

    pub fn write_page(&self, name: &str, replay: &Animation) -> Result {
        let mut page = Vec::new();
        replay.write(&mut page)?;
        self.write(name, &sealed(&page, name))
    }

    /// Writes the marks, and takes away each earlier page that they no longer name.
    pub fn write_marks(&self, rows: &[Mark], pages: &[Option<String>]) -> Result {
        let table = table::gradebook(rows, pages)?;
        self.write(MARKS, &table)?;
        self.write(FEEDBACK_MARK, checksum(&table).as_bytes())?;
        let is_stale =
            |name: &&String| !name.is_empty() && !pages.iter().flatten().any(|page| page == *name);
        for name in self.earlier.values().filter(is_stale) {
            let path = self.folder.join(name);
            if is_sealed(&path, name) {
                std::fs::remove_file(&path)
                    .map_err(|error| Failure::writing(path.display(), error))?;
            } else if path.exists() {
                warn(format_args!(
                    "{} no longer holds, but was kept since it was changed",
                    path.display()
                ));
            }
        }
        Ok(())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result {
        let path = self.folder.join(name);
        let written = write_whole(&path, |file| file.write_all(bytes));
        written.map(drop).map_err(|error| Failure::writing(path.display(), error))
    }
}

/// The last words of her name and id, joined by hyphens, so that it can lead nowhere else.
fn page_name(row: &Mark) -> String {
    let is_sign = |sign: char| {
        sign.is_ascii() && !sign.is_alphanumeric() || sign.is_control() || sign.is_whitespace()
    };
    let name = row.owner.to_string();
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
