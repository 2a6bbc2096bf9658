//! Judging a function by following it.

use super::assignment::Assignment;
use super::cause;
use super::report::{Finding, Report, Verdict};
use super::source::quoted;
use crate::code::Advice;
use crate::language::Phrase;
use crate::program::{
    self, Cause, Code, Correction, End, FirstCall, Found, NO_RECURSION, PROVING_SIZE, SourceFile,
};
use crate::puzzle::{Call, PegId, Position, Puzzle, Rules, Trace};
use crate::support::{Doubt, Error, Place, counted};

const RUN_IT: &str = "run the program, and check what it prints";

impl Assignment {
    pub fn judge_source(&self, file: Result<SourceFile, Error>) -> Report {
        match file {
            Ok(file) => self.judge_found(program::find_solver(file)),
            Err(error) => self.unreadable(error.to_string()),
        }
    }

    /// The report on a function within a text, such as pseudocode, and the text without it. Even
    /// one that cannot be followed is taken out, or its calls would be read as moves.
    pub fn judge_within(&self, text: &str) -> Option<(Report, String)> {
        let file = SourceFile::of_text(text).ok()?;
        let found = program::find_solver(file.clone());
        let own = match &found {
            Found::Function(code) if code.is_right() || !code.fixes().is_empty() => {
                code.shown.excerpt.first_line..=code.shown.excerpt.last_line()
            }
            Found::Stub(_) | Found::NoRecursion => return None,
            _ => program::lines_of_solver(&file)?,
        };
        let lines = (1..).zip(file.lines());
        let rest: Vec<&str> =
            lines.map(|(number, line)| if own.contains(&number) { "" } else { line }).collect();
        Some((self.judge_found(found), rest.join("\n")))
    }

    fn judge_found(&self, found: Found) -> Report {
        let doubtful = |doubt: Doubt| self.unreadable(String::new()).doubted([doubt]);
        let to_run = |doubt: Doubt| {
            doubtful(Doubt { reason: format!("{}; {RUN_IT}", doubt.reason), ..doubt })
        };
        match found {
            Found::Function(code) => {
                match code.syntax_error.clone().filter(|_| !self.is_for_replay) {
                    Some(error) => self.judge_found(Found::SyntaxError(error)),
                    None => self
                        .judge_code(*code)
                        .unwrap_or_else(|error| to_run(Doubt::new(error.message()))),
                }
            }
            Found::SyntaxError(error) => Report {
                cause: Some(Cause::Syntax),
                advice: Some(error.to_string()),
                ..doubtful(error)
            },
            Found::Unknown(doubt) => to_run(doubt),
            Found::NoRecursion => Report { has_answer: false, ..to_run(Doubt::new(NO_RECURSION)) },
            Found::Stub(place) => Report {
                place,
                verdict: Verdict::Missing,
                has_answer: false,
                ..self.unreadable("no solver has been written".into())
            },
        }
    }

    fn judge_code(&self, code: Code) -> Result<Report, Error> {
        let asked = code.call_for(&self.puzzle)?;
        let own = code.first_call().filter(|call| call.from != call.to);
        let ends = own.as_ref().map_or([asked.from, asked.to], |call| [call.from, call.to]);
        let names = own.as_ref().map_or_else(Vec::new, |call| call.peg_names.clone());
        let mut doubts = code.doubts.clone();
        let mut report = if code.is_right() {
            let trace = tower(asked.count, ends)?.solve()?;
            let summary = counted(trace.move_count(), "move");
            Report { verdict: Verdict::CorrectRecursion, trace, ..self.unreadable(summary) }
        } else {
            self.wrong(&code, self.first_failure(&code, asked.count, ends, &names)?)
        };
        if let Some(call) = own.filter(|_| report.verdict.passes()) {
            doubts.extend(self.judge_first_call(
                &call,
                asked,
                code.file.place(call.line),
                &mut report,
            ));
        }
        report.summary += &format!(
            " (the function `{}` on {}, which was followed and not run)",
            code.shown.signature.name, code.shown.place
        );
        report.warnings.extend(code.misnamed());
        Ok(self.weigh(Report { code: Some(code), peg_names: names, ..report }, doubts))
    }

    /// Checks the pegs of a right function's first call against the puzzle's.
    fn judge_first_call(
        &self,
        call: &FirstCall,
        asked: Call,
        place: Place,
        report: &mut Report,
    ) -> Option<Doubt> {
        let [from, to, start, goal] =
            [call.from, call.to, asked.from, asked.to].map(|peg| &call.peg_names[peg.index()]);
        if from != start {
            let reason = format!("the first call takes the tower from {from}, not {start}");
            return Some(Doubt { place: Some(place), reason });
        } else if to != goal && (self.has_open_goal || self.accepts_any_peg()) {
            report.summary += &format!(" to peg {to}, as either other peg will do");
        } else if to != goal {
            report.trace = report.trace.clone().aimed_at(self.puzzle.goal());
            report.summary += &format!(" put the tower on peg {to}, not peg {goal}");
            (report.verdict, report.place) = (Verdict::WrongPeg, Some(place));
            let advice = cause::top_call([from.clone(), to.clone()], [start.clone(), goal.clone()]);
            report.advise(Some(Cause::TopCall), vec![advice.at(Phrase::Faulty, place)]);
        }
        None
    }

    fn wrong(&self, code: &Code, failure: Report) -> Report {
        // Without a fix the function may have been misread, so it is only unreadable.
        let Some(first) = code.fixes().first() else {
            let summary = format!(
                "no fix was found, so {RUN_IT}; as read it is {}: {}",
                failure.verdict, failure.summary
            );
            let lesson = vec![Advice::new(Phrase::NoFix.into(), None)];
            return Report { trace: failure.trace, lesson, ..self.unreadable(summary) };
        };
        let lesson =
            |fixes: &[Correction]| Vec::from_iter(fixes.iter().map(|fix| fix.advice.clone()));
        let mut all = lesson(code.fixes());
        for other in &code.repairs[1..] {
            let mut advice = lesson(other).into_iter();
            all.extend(advice.next().map(Advice::or_else).into_iter().chain(advice));
        }
        Report {
            cause: Some(first.cause),
            place: Some(first.place),
            corrections: code.fixes().into(),
            advice: Some(Advice::paragraph(&all)),
            lesson: lesson(code.fixes()),
            ..failure
        }
    }

    /// Follows it for `count` disks, or if that does not fail, for the fewest that do. If none
    /// fails, it may still go a long way round.
    fn first_failure(
        &self,
        code: &Code,
        count: u8,
        ends: [PegId; 2],
        names: &[String],
    ) -> Result<Report, Error> {
        let mut detour = None;
        for disks in [count].into_iter().chain(1..=PROVING_SIZE) {
            match self.failure(code, tower(disks, ends)?, names) {
                Some(report) if report.verdict == Verdict::CorrectRecursion => {
                    detour = detour.or((disks == count).then_some(report));
                }
                Some(report) if disks == count => return Ok(report),
                Some(report) => {
                    let summary = format!("with {}: {}", counted(disks, "disk"), report.summary);
                    return Ok(Report { summary, ..report });
                }
                None => {}
            }
        }
        detour.ok_or_else(|| {
            let name = &code.shown.signature.name;
            Error::new(
                format!("`{name}` is not a right solver, but no run of it shows why"),
                RUN_IT,
            )
        })
    }

    fn failure(&self, code: &Code, puzzle: Puzzle, names: &[String]) -> Option<Report> {
        let root = puzzle.root_call()?;
        let run = code.run(&puzzle, root);
        let name = |peg: PegId| names.get(peg.index()).cloned().unwrap_or(peg.letter().into());
        let (made, end) = (counted(run.moves.len(), "move"), run.position);
        let (mut refusal, mut first_illegal) = (None, None);
        let (verdict, summary) = match run.end {
            End::Lost => return None,
            End::Returned if run.is_shortest(root.to) => return None,
            End::Returned if end == puzzle.goal() => (
                Verdict::CorrectRecursion,
                format!("{made}, where {} would do", run.fewest_moves()),
            ),
            End::Returned if puzzle.is_on_wrong_peg(&end) => {
                (Verdict::WrongPeg, format!("{made} put the tower on the spare peg"))
            }
            End::Returned => (
                Verdict::Unfinished,
                format!("{made}, ending at {end} instead of {}", puzzle.goal()),
            ),
            End::Endless => {
                (Verdict::Unfinished, format!("the recursion never ends, after {made}"))
            }
            End::Refused(refused, line) => {
                first_illegal = Some(Finding {
                    move_number: run.moves.len() as u64 + 1,
                    line: code.file.place(line).line as u64,
                    text: quoted(code.file.line(line).as_bytes()),
                    reason: refused.illegal.reason(|peg| format!("peg {}", name(peg))),
                    position: end,
                });
                refusal = Some(refused);
                (Verdict::Illegal, format!("after {}", counted(run.moves.len(), "legal move")))
            }
        };
        let trace = Trace::of_moves(puzzle, &run.moves).ending_in(refusal);
        Some(Report { verdict, trace, first_illegal, ..self.unreadable(summary) })
    }
}

fn tower(disks: u8, [from, to]: [PegId; 2]) -> Result<Puzzle, Error> {
    Puzzle::new(Position::tower(disks, 3, from)?, Position::tower(disks, 3, to)?, Rules::Classic)
}
