//! Verdicts for programs and spreadsheets.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::text::printable;
use crate::class::mark::Mark;
use crate::{Correction, Finding, Report};

/// Each column's name, and the way to its value in a row's JSON.
const COLUMNS: [(&str, &str); 14] = [
    ("file", "/file"),
    ("verdict", "/verdict"),
    ("moves", "/moves"),
    ("optimal_moves", "/optimal_moves"),
    ("first_illegal_move", "/first_illegal/move"),
    ("first_illegal_line", "/first_illegal/line"),
    ("first_wasted_move", "/first_wasted/move"),
    ("first_wasted_line", "/first_wasted/line"),
    ("summary", "/summary"),
    ("cause", "/cause"),
    ("reason", "/first_illegal/reason"),
    ("warnings", "/warnings"),
    ("advice", "/advice"),
    ("cause_line", "/cause_line"),
];

pub fn row(mark: &Mark) -> Value {
    let report = mark.report.as_ref();
    let finding = |finding: &Finding| {
        json!({
            "move": finding.move_number(),
            "line": finding.line(),
            "text": finding.text(),
            "reason": finding.reason(),
            "position": finding.position().to_string(),
        })
    };
    let correction = |correction: &Correction| {
        json!({
            "cause": correction.cause().to_string(),
            "line": correction.line(),
            "cell": correction.cell(),
            "why": correction.why(),
            "fix": correction.fix(),
            "code": correction.code(),
        })
    };
    let corrections = report.map_or(&[][..], Report::corrections);
    let mut row = json!({
        "file": mark.file,
        "verdict": mark.verdict().to_string(),
        "moves": report.map_or(0, |report| report.trace().move_count()),
        "optimal_moves": report.and_then(Report::optimal_moves),
        "first_illegal": report.and_then(Report::first_illegal).map(finding),
        "first_wasted": report.and_then(Report::first_wasted).map(finding),
        "summary": mark.summary,
        "warnings": mark.warnings,
        "cause": report.and_then(Report::cause).map(|cause| cause.to_string()),
        "cause_line": report.and_then(Report::cause_line),
        "cause_cell": report.and_then(Report::cause_cell),
        "advice": report.and_then(Report::advice),
        "fixes": corrections.iter().map(correction).collect::<Value>(),
    });
    if let Some(student) = &mark.student {
        row["student"] = json!(student);
    }
    row
}

/// A row as an item of an array, with what stands before it.
pub fn json_item(row: &Value, is_first: bool) -> String {
    let item = format!("\n{row:#}").replace('\n', "\n  ");
    format!("{}{item}", if is_first { "[" } else { "," })
}

/// A table with the usual columns, and then some that are keys of a row.
pub struct Csv(pub &'static [&'static str]);

impl Csv {
    pub fn write_heading(&self, out: impl Write) -> io::Result<()> {
        let names = COLUMNS.iter().map(|(name, _)| name).chain(self.0);
        write_record(names.map(|&name| name.into()), out)
    }

    pub fn write_row(&self, row: &Value, out: impl Write) -> io::Result<()> {
        let values = COLUMNS
            .iter()
            .map(|(_, way)| row.pointer(way))
            .chain(self.0.iter().map(|key| row.get(key)));
        write_record(values.map(cell), out)
    }
}

fn write_record(cells: impl Iterator<Item = String>, mut out: impl Write) -> io::Result<()> {
    let mut line = csv::Writer::from_writer(Vec::new());
    line.write_record(cells)?;
    line.flush()?;
    out.write_all(line.get_ref())
}

fn cell(value: Option<&Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => inert(&printable(text)),
        Some(Value::Array(texts)) => {
            let texts: Vec<&str> = texts.iter().filter_map(Value::as_str).collect();
            inert(&printable(&texts.join(" | ")))
        }
        Some(number) => number.to_string(),
    }
}

/// Text that no spreadsheet takes for a formula, even one that splits cells at semicolons or tabs.
fn inert(text: &str) -> String {
    let guard = |cell: &str| {
        let start = cell.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{cell}")
        } else {
            cell.to_owned()
        }
    };
    text.split_inclusive([';', '\t', '\r', '\n']).map(guard).collect()
}
