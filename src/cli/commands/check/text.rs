//! Verdicts for people.

use std::collections::HashMap;

use crate::class::mark::Mark;
use crate::support::counted;
use crate::{Cause, Report, Verdict, canvas};

/// Text from a download, which must not act on the terminal or pass for another line of the report.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub fn name(mark: &Mark) -> String {
    printable(mark.student.as_ref().unwrap_or(&mark.file))
}

fn heading(mark: &Mark) -> String {
    format!("{}: {}: {}", name(mark), mark.verdict(), printable(&mark.summary))
}

/// The advice with its cause, unless the summary has said it.
fn advice(report: &Report) -> Option<String> {
    let advice = report.advice().filter(|advice| !report.summary().contains(advice))?;
    Some(printable(&report.cause().map_or(advice.into(), |cause| format!("{cause}: {advice}"))))
}

/// The verdict on one line, with the cause or else the rule that was broken.
pub fn line(mark: &Mark) -> String {
    let rule = |report: &Report| {
        report
            .first_illegal()
            .map(|illegal| format!("line {}: {}", illegal.line(), illegal.reason()))
    };
    let why = mark.report.as_ref().and_then(|report| advice(report).or_else(|| rule(report)));
    format!("{}{}\n", heading(mark), why.map_or(String::new(), |why| format!("; {why}")))
}

/// The verdict and its cause, and each move that went wrong with the position before it.
pub fn detail(mark: &Mark) -> String {
    let mut text = heading(mark) + "\n";
    let Some(report) = &mark.report else {
        return text;
    };
    if let Some(advice) = advice(report) {
        text += &format!("  {advice}\n");
    }
    let findings = [("wasted", report.first_wasted()), ("illegal", report.first_illegal())];
    for (kind, finding) in findings {
        if let Some(finding) = finding {
            let number = finding.move_number();
            text += &format!("  move {number} is {kind}: {}\n", finding.reason());
            text += &format!("  line {}: {}\n", finding.line(), finding.text());
            text += &canvas(&finding.position());
        }
    }
    text
}

/// How often each verdict and each cause was given.
#[derive(Default)]
pub struct Tally {
    pub rows: u128,
    counts: HashMap<String, usize>,
}

impl Tally {
    pub fn add(&mut self, mark: &Mark) {
        self.rows += 1;
        let cause = mark.report.as_ref().and_then(Report::cause);
        for name in cause.iter().map(Cause::to_string).chain([mark.verdict().to_string()]) {
            *self.counts.entry(name).or_default() += 1;
        }
    }

    /// "4 files: 3 optimal, 1 illegal", and the causes.
    pub fn text(&self, noun: &str) -> String {
        let counts = |names: &[&str]| {
            let count = |name: &&str| Some(format!("{} {name}", self.counts.get(*name)?));
            names.iter().filter_map(count).collect::<Vec<_>>().join(", ")
        };
        let causes = Some(counts(Cause::NAMES)).filter(|causes| !causes.is_empty());
        let causes = causes.map_or(String::new(), |causes| format!("\ncauses: {causes}"));
        format!("{}: {}{causes}", counted(self.rows, noun), counts(Verdict::NAMES))
    }
}
