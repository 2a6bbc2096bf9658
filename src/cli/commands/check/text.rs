//! Verdicts for people.

use crate::class::{Mark, Marks};
use crate::support::counted;
use crate::{Cause, Report, Verdict, canvas};

/// Text from a download, which must not act on the terminal or pass for another line of the report.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn heading(mark: &Mark) -> String {
    printable(&format!("{}: {}: {}", mark.label(), mark.report.verdict(), mark.report.summary()))
}

/// The advice with its cause, unless the summary has said it.
fn advice(report: &Report) -> Option<String> {
    let advice = report.advice().filter(|advice| !report.summary().contains(advice))?;
    Some(printable(&report.cause().map_or(advice.into(), |cause| format!("{cause}: {advice}"))))
}

/// The verdict on one line, with the cause or else the rule that was broken.
pub fn line(mark: &Mark) -> String {
    let illegal = mark.report.first_illegal();
    let rule = illegal.map(|illegal| format!("line {}: {}", illegal.line(), illegal.reason()));
    let why = advice(&mark.report).or(rule).map_or(String::new(), |why| format!("; {why}"));
    format!("{}{why}\n", heading(mark))
}

/// The verdict and its cause, and each move that went wrong with the position before it.
pub fn detail(mark: &Mark) -> String {
    let (mut text, report) = (heading(mark) + "\n", &mark.report);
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

/// "4 files", or "24 students, as Canvas names them".
pub fn head_count(Marks { rows, layout, .. }: &Marks) -> String {
    match layout {
        Some(layout) => format!("{}, {layout}", counted(rows.len(), "student")),
        None => counted(rows.len(), "file"),
    }
}

/// How often each verdict and each cause was given.
pub fn tally(marks: &Marks) -> String {
    let counts = |names: &[&str], name_in: fn(&Report) -> Option<String>| {
        let count = |&name: &&str| {
            let rows =
                marks.rows.iter().filter(|row| name_in(&row.report).as_deref() == Some(name));
            Some(rows.count()).filter(|&count| count > 0).map(|count| format!("{count} {name}"))
        };
        names.iter().filter_map(count).collect::<Vec<_>>().join(", ")
    };
    let verdicts = counts(Verdict::NAMES, |report| Some(report.verdict().to_string()));
    let causes = counts(Cause::NAMES, |report| Some(report.cause()?.to_string()));
    let causes = if causes.is_empty() { causes } else { format!("causes: {causes}\n") };
    format!("\n{}: {verdicts}\n{causes}", head_count(marks))
}
