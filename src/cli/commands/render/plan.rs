//! From the flags of `render` to its outputs, all checked before any is written.

use std::path::PathBuf;

use hanoi::{Format, Options, Report, Trace, Verdict};

use super::RenderArgs;
use crate::failure::{Failure, Result};
use crate::flags::{Given, Numbers, Span};
use crate::input::check_list;
use crate::output::{Claims, Destination, Output, sequence_of};

/// Everything that one run will write, all checked.
pub struct Plan {
    pub outputs: Vec<Output>,
    pub warnings: Vec<String>,
    /// The flags that none of the outputs takes any notice of.
    pub ignored: Vec<&'static str>,
}

impl RenderArgs {
    pub fn plan(&self) -> Result<Plan> {
        let mut warnings = Vec::new();
        let mut trace = match self.read_list()? {
            Some((name, report)) => self.replay(&name, &report, &mut warnings)?,
            None => self.puzzle.puzzle()?.solve()?,
        };
        if let Some(depth) = self.moves.depth {
            trace = trace.to_depth(depth)?;
        }
        let options = self
            .look
            .options_without_grid(&self.puzzle)?
            .given(self.moves.range, |options, Span { first, last }| {
                options.range(first, last)
            })
            .step(self.moves.step)
            .given(self.moves.every, Options::every)
            .given(self.moves.at.clone(), |options, Numbers(moves)| {
                options.at_each(moves)
            });

        let mut outputs = self.outputs(&trace, &options, &mut warnings)?;
        self.check_outputs(&outputs, &mut warnings)?;
        // A closed pipe ends the run, so stdout waits until the files are safe.
        outputs.sort_by_key(Output::is_stdout);
        Ok(Plan {
            ignored: self.ignored(&outputs),
            outputs,
            warnings,
        })
    }

    fn outputs(
        &self,
        trace: &Trace,
        options: &Options,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Output>> {
        let stdout = [PathBuf::from("-")];
        let paths = if self.output.is_empty() {
            &stdout[..]
        } else {
            &self.output
        };
        let format_of = |path: &PathBuf| Ok(Destination::new(path, self.writing.format)?.1);
        let formats = paths.iter().map(format_of).collect::<Result<Vec<_>>>()?;
        // Batch files write a handout beside an animation or its frames, and those must stay whole.
        let is_for_pdf_alone = self.look.picture.is_handout()
            && formats.contains(&Format::Pdf)
            && !formats.contains(&Format::Png)
            && !formats.contains(&Format::Pptx);
        let mut outputs = Vec::new();
        for (path, format) in paths.iter().zip(formats) {
            let keeps_frames = is_for_pdf_alone && (format == Format::Svg || format.is_sequence());
            if keeps_frames {
                warnings.push(format!(
                    "--grid is for the PDF; to make {} a figure, write it on its own",
                    path.display()
                ));
            }
            let gridded = self
                .look
                .picture
                .with_grid(options.clone(), format == Format::Pdf);
            let options = if keeps_frames { options } else { &gridded };
            outputs.push(Output::plan(path, trace, options, &self.writing)?);
        }
        Ok(outputs)
    }

    /// The move list to draw, if there is one, and what to call it.
    fn read_list(&self) -> Result<Option<(String, Report)>> {
        let checker = || {
            self.moves
                .list
                .checker(&self.puzzle, &self.look.words.peg_names)
        };
        Ok(match (&self.moves.replay, &self.moves.typed) {
            (Some(path), _) => Some((path.display().to_string(), check_list(&checker()?, path)?)),
            (_, Some(list)) => Some(("--moves".into(), checker()?.check(list.as_bytes())?)),
            _ => None,
        })
    }

    fn replay(&self, name: &str, report: &Report, warnings: &mut Vec<String>) -> Result<Trace> {
        if report.verdict() == Verdict::Unreadable {
            let cause = format!("{name}: {}", report.summary());
            return Err(Failure::new(
                cause,
                "`hanoi solve` prints lists that can be replayed",
            ));
        }
        let ending = report.first_illegal().map(|illegal| {
            let size = if self.puzzle.gives_disks() {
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
        warnings.extend(
            report
                .warnings()
                .iter()
                .cloned()
                .chain(ending)
                .map(|warning| format!("{name}: {warning}")),
        );
        Ok(report.trace().clone())
    }

    fn check_outputs(&self, outputs: &[Output], warnings: &mut Vec<String>) -> Result {
        let mut claims = Claims::new();
        if let Some(list) = &self.moves.replay {
            claims.add(&Destination::File(list.clone()), ());
        }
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

    fn ignored(&self, outputs: &[Output]) -> Vec<&'static str> {
        let mut flags = outputs[0].animation.ignored().to_vec();
        flags.retain(|flag| {
            outputs
                .iter()
                .all(|output| output.animation.ignored().contains(flag))
        });
        let has_list = self.moves.replay.is_some() || self.moves.typed.is_some();
        let is_unused = |format: Format| {
            outputs
                .iter()
                .all(|output| ![Some(format), sequence_of(format)].contains(&Some(output.format)))
        };
        let own = [
            ("format", self.writing.format.is_some_and(is_unused)),
            (
                "clean",
                self.writing.clean && !outputs.iter().any(|output| output.format.is_sequence()),
            ),
            (
                "paper",
                self.look.picture.has_paper_alone() && is_unused(Format::Pdf),
            ),
            ("seed", self.puzzle.has_idle_seed()),
            (
                "disk-numbers",
                self.moves.list.disk_numbers.is_some() && !has_list,
            ),
            ("template", self.moves.list.template.is_some() && !has_list),
        ];
        flags.retain(|&flag| !(has_list && flag == "peg-names"));
        flags.extend(
            own.into_iter()
                .filter(|&(_, is_ignored)| is_ignored)
                .map(|(flag, _)| flag),
        );
        flags
    }
}

/// The warning for flags that these outputs ignore.
pub fn no_effect(flags: &[&str], outputs: &[Output]) -> Option<String> {
    let verb = match flags.len() {
        0 => return None,
        1 => "has",
        _ => "have",
    };
    let place = match outputs {
        [only] if only.format == Format::Ascii => "text; give -o a picture, such as out.gif".into(),
        [only] => only.destination.to_string(),
        _ => "these outputs".into(),
    };
    Some(format!(
        "--{} {verb} no effect on {place}",
        flags.join(", --")
    ))
}
