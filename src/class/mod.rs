//! Marking a class: what arrived, whose it is, and one verdict for each student.
//!
//! node -> layout -> work -> mark

mod archive;
mod file_name;
mod layout;
mod mark;
mod merge;
mod node;
mod only;
mod pattern;
mod site_name;
mod work;

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};

pub use mark::Mark;
pub use node::FEEDBACK_MARK;
pub use only::Only;
pub use pattern::StudentPattern;

use crate::check::{Checker, Report, Verdict};
use crate::support::{Error, each_in_order};
use layout::{Roster, Submission};
use node::Node;
use work::{Author, Work};

const MOST_FILES_OF_A_STUDENT: usize = 2000;
const MOST_FILES_OF_AN_ARGUMENT: usize = 200_000;

/// How a download is marked.
pub struct Marking<'a> {
    pub checker: &'a Checker,
    /// The files that count. With no pattern all do, but for those named as a teacher's.
    pub only: Only<'a>,
    pub threads: usize,
    /// Is told the number of rows as each is done. An error stops the work.
    pub progress: &'a (dyn Fn(usize) -> io::Result<()> + Sync),
}

#[derive(Default)]
pub struct Marks {
    pub rows: Vec<Mark>,
    /// How the students were told apart, if the rows are students.
    pub layout: Option<String>,
    /// The names of the files that counted for nobody.
    pub passed_over: BTreeSet<String>,
    /// Whether there is any source, or a list that can be judged. All else needs `--disks`.
    pub has_size: bool,
}

impl Marking<'_> {
    pub fn each_file(&self, paths: &[PathBuf]) -> io::Result<Marks> {
        let mut files = Vec::new();
        for argument in Node::arguments(paths) {
            let found = Node::files(std::slice::from_ref(&argument), MOST_FILES_OF_AN_ARGUMENT)?;
            if found.is_empty() {
                let cause = format!("the folder {} has no files", argument.path);
                return Err(Error::new(cause, "give the folder of the answers").into());
            }
            files.extend(found.into_iter().filter(|file| self.only.picks(file, false)));
        }
        self.only.require_match(!files.is_empty())?;
        let works = self.each(&files, |file| Work::check(file, self.checker, Author::Student))?;
        let has_size = has_size(works.iter())?;
        let mut seen = HashMap::new();
        let mark = |(file, work): (Node, Work)| {
            let times = *seen.entry(work.path.clone()).and_modify(|times| *times += 1).or_insert(1);
            // A zip may spell one name in two ways.
            let is_repeat = times > 1 && !Path::new(&work.path).exists();
            let number = if is_repeat { format!(" ({times})") } else { String::new() };
            let name = if file.inner_path.is_empty() { &file.name } else { &file.inner_path };
            Mark::of_file(
                format!("{name}{number}"),
                work.path.clone() + &number,
                work,
                self.checker,
            )
        };
        Ok(Marks {
            rows: files.into_iter().zip(works).map(mark).collect(),
            has_size,
            ..Marks::default()
        })
    }

    pub fn each_student(
        &self,
        paths: &[PathBuf],
        pattern: Option<&StudentPattern>,
    ) -> io::Result<Marks> {
        // A mistyped path must not become a student.
        for path in paths.iter().filter(|&path| path != Path::new("-")) {
            path.metadata().map_err(|error| Error::reading(path, error))?;
        }
        let roster = Roster::read(&Node::root(paths), pattern)?;
        let is_alone = roster
            .submissions
            .iter()
            .filter(|own| own.homes.iter().any(layout::may_hold_answers))
            .count()
            == 1;
        let checked = self.each(&roster.submissions, |submission| {
            self.check_all(submission, roster.is_assumed, is_alone)
        })?;
        let mut class = checked.into_iter().collect::<Result<Vec<_>, Error>>()?;
        self.only
            .require_match(class.iter().flatten().any(|file| file.author == Author::Student))?;
        work::find_handouts(&mut class);
        if roster.is_assumed
            && let Some(refusal) = merge::sections(&roster.submissions, &class)
        {
            return Err(refusal.into());
        }

        let (own, others): (Vec<&Work>, Vec<&Work>) =
            class.iter().flatten().partition(|file| file.author == Author::Student);
        let passed_over =
            others.iter().map(|file| file.name.clone()).chain(roster.strays).collect();
        let mark = |(Submission { owner, homes }, files): (Submission, &Vec<Work>)| {
            Mark::of_student(owner, &homes[0].path, files, self.checker)
        };
        Ok(Marks {
            has_size: has_size(own.into_iter())?,
            rows: roster.submissions.into_iter().zip(&class).map(mark).collect(),
            layout: Some(roster.layout),
            passed_over,
        })
    }

    /// Checks a student's files. Only a sign that she is several students is an error.
    fn check_all(
        &self,
        submission: &Submission,
        is_assumed: bool,
        is_alone: bool,
    ) -> Result<Vec<Work>, Error> {
        let files = match Node::files(&submission.homes, MOST_FILES_OF_A_STUDENT) {
            Ok(files) => files,
            Err(error) => return Ok(vec![Work::unopened(&submission.homes[0], error)]),
        };
        let mut folders = submission.homes.iter().filter(|home| is_assumed && home.is_folder());
        if let Some((home, sign)) =
            folders.find_map(|home| Some((home, merge::sign(home, &files, is_alone)?)))
        {
            return Err(merge::refusal(home, sign));
        }
        let check = |file: &Node, checker: &Checker| {
            let is_picked = self.only.picks(file, true)
                && (self.only.is_given() || !submission.has_teachers_name(file));
            Work::check(file, checker, if is_picked { Author::Student } else { Author::Unsure })
        };
        let mut works: Vec<Work> = files.iter().map(|file| check(file, self.checker)).collect();
        // Where her function may choose its goal, so may the moves that it printed.
        let end = |work: &Work| {
            work.report.as_ref().ok().and_then(|Report { trace, .. }| {
                trace.position_after(trace.move_count())?.tower_peg()
            })
        };
        let sources = works.iter().filter(|work| work.verdict() == Verdict::CorrectRecursion);
        let goals: Vec<_> = sources.filter_map(end).collect();
        for (file, work) in files.iter().zip(&mut works) {
            let is_hers = end(work).is_some_and(|peg| goals.contains(&peg));
            if work.verdict() == Verdict::WrongPeg && !work.is_source() && is_hers {
                *work = check(file, &self.checker.or_any_peg());
            }
        }
        Ok(works)
    }

    /// Does each row on some thread.
    fn each<Row: Sync, Done: Send>(
        &self,
        rows: &[Row],
        work: impl Fn(&Row) -> Done + Sync,
    ) -> io::Result<Vec<Done>> {
        each_in_order(rows, self.threads, work, || (self.progress)(rows.len()))
    }
}

/// Whether the number of disks is known or not needed. Fails if games bring different puzzles,
/// since a student could then choose an easier one.
fn has_size<'a>(files: impl Iterator<Item = &'a Work> + Clone) -> Result<bool, Error> {
    let mut games =
        files.clone().filter_map(|file| Some((file, file.report.as_ref().ok()?.own_puzzle?)));
    if let Some((first, puzzle)) = games.next()
        && let Some((other, _)) = games.find(|(_, other)| *other != puzzle)
    {
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let flags = match start
            .tower_peg()
            .zip(goal.tower_peg())
            .filter(|_| puzzle.is_classic_on_three_pegs())
        {
            Some((from, to)) => format!("--disks {} --from {from} --to {to}", start.disk_count()),
            None => puzzle.moves_header().replace("# hanoi ", ""),
        };
        let cause =
            format!("{} and {} were recorded for different puzzles", first.path, other.path);
        return Err(Error::new(cause, format!("say which is meant, as in {flags}")));
    }
    let mut files = files;
    Ok(files.clone().all(|file| !file.has(|report| report.needs_disks))
        || files.any(|file| {
            file.is_source() || file.has(|report| !report.needs_disks && report.has_answer)
        }))
}
