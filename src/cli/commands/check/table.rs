//! Verdicts for programs and spreadsheets.

use std::io;

use serde_json::{Value, json};

use super::text::printable;
use crate::class::Mark;
use crate::{Correction, Finding};

/// Each column's name, and the way to its value in a row's JSON. The last two are a student's.
const COLUMNS: [(&str, &str); 16] = [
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
    ("student", "/student"),
    ("id", "/id"),
];
const GRADEBOOK: &str = "student,id,verdict,late,cause,line,reason,advice,warnings,file,page";

pub fn json(mark: &Mark) -> Value {
    let report = &mark.report;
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
    let mut row = json!({
        "file": mark.path,
        "verdict": report.verdict().to_string(),
        "moves": report.trace().move_count(),
        "optimal_moves": report.optimal_moves(),
        "first_illegal": report.first_illegal().map(finding),
        "first_wasted": report.first_wasted().map(finding),
        "summary": report.summary(),
        "warnings": report.warnings(),
        "cause": report.cause().map(|cause| cause.to_string()),
        "cause_line": report.cause_line(),
        "cause_cell": report.cause_cell(),
        "advice": report.advice(),
        "fixes": report.corrections().iter().map(correction).collect::<Value>(),
    });
    if mark.is_student {
        (row["student"], row["id"]) = (json!(mark.label()), json!(mark.owner.id));
    }
    row
}

/// The table of `--format csv`.
pub fn csv(rows: &[Mark]) -> io::Result<Vec<u8>> {
    let columns = &COLUMNS[..COLUMNS.len() - if rows[0].is_student { 0 } else { 2 }];
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(columns.iter().map(|(name, _)| name))?;
    for row in rows.iter().map(json) {
        table.write_record(
            columns.iter().map(|(_, way)| cell(row.pointer(way).unwrap_or(&Value::Null))),
        )?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

/// The first two cells of a row of the gradebook.
pub fn who(mark: &Mark) -> [String; 2] {
    [json!(mark.owner.name), json!(mark.owner.id)].map(|value| cell(&value))
}

/// `marks.csv`. Without its byte-order mark, Excel would not read it as UTF-8.
pub fn gradebook(rows: &[Mark], pages: &[Option<String>]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::from("\u{feff}"));
    table.write_record(GRADEBOOK.split(','))?;
    for (mark, page) in rows.iter().zip(pages) {
        let report = &mark.report;
        let illegal = report.first_illegal();
        let line = match report.place {
            Some(place) if place.cell.is_some() => json!(place.to_string()),
            Some(place) => json!(place.line),
            None => json!(illegal.or(report.first_wasted()).map(Finding::line)),
        };
        let cells = [
            json!(report.verdict().to_string()),
            json!(mark.owner.is_late.then_some("yes")),
            json!(report.cause().map(|cause| cause.to_string())),
            line,
            json!(illegal.map_or(report.summary(), Finding::reason)),
            json!(report.advice()),
            json!(report.warnings()),
            json!(mark.path),
            json!(page),
        ];
        table.write_record(who(mark).into_iter().chain(cells.iter().map(cell)))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => inert(&printable(text)),
        Value::Array(texts) => {
            let texts: Vec<&str> = texts.iter().filter_map(Value::as_str).collect();
            inert(&printable(&texts.join(" | ")))
        }
        number => number.to_string(),
    }
}

/// Text that no spreadsheet takes for a formula, even one that splits cells at semicolons.
fn inert(text: &str) -> String {
    let guard = |cell: &str| {
        let start = cell.trim_start_matches('"');
        // LibreOffice may trim spaces, but knows a formula only by its `=`.
        let is_formula = start.starts_with(['+', '-', '@']) || start.trim_start().starts_with('=');
        if is_formula && start.len() > 1 { format!("'{cell}") } else { cell.to_owned() }
    };
    text.split_inclusive(';').map(guard).collect()
}
