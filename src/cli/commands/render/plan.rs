//! From the flags of `render` to its outputs, all checked before any is written.

use std::path::PathBuf;

use super::RenderArgs;
use crate::cli::failure::{Failure, Result, no_effect};
use crate::cli::flags::{At, Given, Span};
use crate::cli::input::check_list;
use crate::cli::output::{Claims, Output, sequence_of};
use crate::program::is_source_file;
use crate::render::TextOutput;
use crate::{Checker, Format, Options, Report, Trace, Verdict};

/// Everything that one run will write, all checked.
pub struct Plan {
    pub outputs: Vec<Output>,
    warnings: Vec<String>,
    /// The flags that none of the outputs takes any notice of.
    pub ignored: Vec<&'static str>,
}

impl RenderArgs {
    /// `plays` says that text is played on a terminal.
    pub fn plan(&self, plays: bool) -> Result<Plan> {
        let mut warnings = Vec::new();
        let replayed = self.read_list()?;
        let mut trace = match &replayed {
            Some((name, report)) => self.replay(name, report, &mut warnings)?,
            None => self.puzzle.puzzle()?.solve()?,
        };
        if let Some(depth) = self.moves.depth {
            trace = trace.to_depth(depth)?;
        }
        let options = self
            .look
            .options(&self.puzzle)?
            .given(self.moves.range, |options, Span { first, last }| options.range(first, last))
            .given(&replayed, |options, (_, report)| options.replay(report))
            .fix(!self.moves.no_fix)
            .given(self.moves.step, Options::step)
            .given(self.moves.every, Options::every)
            .given(self.moves.at.clone(), |options, at| match at {
                At::Each(moves) => options.at_each(moves),
                At::Last => options.at_last(),
            });

        let mut outputs = self.outputs(&trace, &options)?;
        self.check_outputs(&outputs, &mut warnings)?;
        // A closed pipe ends the run, so stdout waits until the files are safe.
        outputs.sort_by_key(Output::is_stdout);
        let mut ignored =
            if plays { options.ignored_by(TextOutput::Playback) } else { ignored_by_all(&outputs) };
        // The reader of a list takes the pegs' names too.
        ignored.retain(|&flag| !(self.has_list() && flag == "peg-names"));
        ignored.extend(self.idle_flags(&outputs));
        Ok(Plan { ignored, outputs, warnings })
    }

    fn outputs(&self, trace: &Trace, options: &Options) -> Result<Vec<Output>> {
        let stdout = [PathBuf::from("-")];
        let paths = if self.output.is_empty() { &stdout[..] } else { &self.output };
        paths.iter().map(|path| Output::plan(path, trace, options, &self.writing)).collect()
    }

    /// The move list to draw, if there is one, and what to call it.
    fn read_list(&self) -> Result<Option<(String, Report)>> {
        let checker = || -> Result<Checker> {
            let mut checker = self.moves.list.checker(&self.puzzle, &self.look.words.peg_names)?;
            checker.assignment.is_for_replay = true;
            Ok(checker)
        };
        Ok(match (&self.moves.replay, &self.moves.typed) {
            (Some(path), _) => Some((path.display().to_string(), check_list(&checker()?, path)?)),
            (_, Some(list)) => Some(("--moves".into(), checker()?.check(list.as_bytes())?)),
            _ => None,
        })
    }

    fn replay(&self, name: &str, report: &Report, warnings: &mut Vec<String>) -> Result<Trace> {
        if matches!(report.verdict(), Verdict::Unreadable | Verdict::Missing)
            && report.code().is_none()
        {
            let cause = format!("{name}: {}", report.summary());
            let hint = match &self.moves.replay {
                Some(path) if is_source_file(path) => "--replay takes that output too",
                _ => {
                    "--replay takes a list as `hanoi solve` prints one, or a recursive solver's source"
                }
            };
            return Err(Failure::new(cause, hint));
        }
        let ending = report.first_illegal().map(|illegal| {
            let size = if self.puzzle.gives_disks()
                || report.code().is_some()
                || report.trace().puzzle().start().disk_count() != 3
            {
                ""
            } else {
                "; give --disks if there are not 3"
            };
            format!(
                "move {} on line {} is illegal, so the replay ends there: {}{size}",
                illegal.move_number(),
                illegal.line(),
                illegal.reason()
            )
        });
        let failure = report
            .code()
            .filter(|_| report.advice().is_some() || !report.verdict().passes())
            .map(|_| {
                let failure = format!("{}: {}", report.verdict(), report.summary());
                let advice = report.advice().filter(|_| !self.moves.no_fix);
                advice.map_or(failure.clone(), |advice| format!("{failure}; {advice}"))
            });
        let all = report.warnings().iter().cloned().chain(failure.or(ending));
        warnings.extend(all.map(|warning| format!("{name}: {warning}")));
        Ok(report.trace().clone())
    }

    fn check_outputs(&self, outputs: &[Output], warnings: &mut Vec<String>) -> Result {
        let length = |formats: [Format; 2]| {
            let found = outputs.iter().filter(move |output| formats.contains(&output.format));
            found.map(|output| output.animation.duration())
        };
        if length([Format::Mp4, Format::Webm])
            .any(|video| length([Format::Vtt, Format::Srt]).any(|subtitles| subtitles != video))
        {
            return Err(Failure::new(
                "--fit shortens the video, so the subtitles would not keep time with it",
                "choose its length yourself, with --duration",
            ));
        }
        let mut claims = Claims::new();
        for output in outputs {
            if claims.add(&output.destination, ()).is_some() {
                return Err(Failure::new(
                    format!("{} is named twice", output.destination),
                    "give each output a name of its own",
                ));
            }
            let new: Vec<String> = output
                .animation
                .warnings()
                .iter()
                .filter(|note| !warnings.contains(note))
                .cloned()
                .collect();
            warnings.extend(new);
        }
        Ok(())
    }

    fn has_list(&self) -> bool {
        self.moves.replay.is_some() || self.moves.typed.is_some()
    }

    /// The flags that the library never sees, where they have nothing to act on.
    fn idle_flags(&self, outputs: &[Output]) -> impl Iterator<Item = &'static str> {
        let writes = |format: Format| {
            let formats = [Some(format), sequence_of(format)];
            outputs.iter().any(|output| formats.contains(&Some(output.format)))
        };
        let has_sequence = outputs.iter().any(|output| output.format.is_sequence());
        let list = &self.moves.list;
        let flags = [
            ("format", self.writing.format.is_some_and(|format| !writes(format))),
            ("clean", self.writing.clean && !has_sequence),
            ("disk-numbers", list.disk_numbers.is_some() && !self.has_list()),
            ("no-fix", self.moves.no_fix && !self.has_list()),
            ("template", list.template.is_some() && !self.has_list()),
        ];
        let idle = flags.into_iter().filter(|&(_, is_idle)| is_idle);
        idle.map(|(flag, _)| flag).chain(self.puzzle.ignored())
    }
}

impl Plan {
    /// The warnings, and one for the flags that are ignored.
    pub fn all_warnings(&self) -> impl Iterator<Item = String> {
        let place = match &self.outputs[..] {
            [only] if only.format == Format::Ascii => {
                "text; give -o a picture, such as out.gif".into()
            }
            [only] => only.destination.to_string(),
            _ => "these outputs".into(),
        };
        self.warnings.iter().cloned().chain(no_effect(&self.ignored, place))
    }
}

fn ignored_by_all(outputs: &[Output]) -> Vec<&'static str> {
    let mut flags = outputs[0].animation.ignored().to_vec();
    for output in outputs {
        flags.retain(|flag| output.animation.ignored().contains(flag));
    }
    flags
}
