//! How often `hanoi check` is right, on `tests/lists.toml` and on any folders that are named:
//!
//! ```sh
//! cargo test --test accuracy -- FOLDER...
//! ```
//!
//! A folder has an `expected.tsv`. `HANOI` may name another build to measure.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use serde_json::Value;

struct Case {
    name: String,
    flags: String,
    /// A verdict; or `pass` or `right`; or `fair`, which passes or is `unreadable`; or `wrong`,
    /// which fails and is not; or any other word, which fails.
    outcome: String,
    cause: Option<String>,
    /// The file, or - for `text`.
    path: String,
    text: Vec<u8>,
}

#[derive(Default)]
struct Counts {
    passed: usize,
    unreadable: usize,
    accused: usize,
    wrong_but_passed: usize,
    wrong: usize,
    unexpected: usize,
}

fn kept_cases() -> Vec<Case> {
    let groups: BTreeMap<String, Vec<[String; 3]>> =
        toml::from_str(include_str!("lists.toml")).unwrap();
    let case = |[flags, outcome, text]: [String; 3]| Case {
        name: format!("{text:?}"),
        flags,
        outcome,
        cause: None,
        path: "-".into(),
        text: text.into(),
    };
    groups.into_values().flatten().map(case).collect()
}

fn cases_in(folder: &Path) -> Vec<Case> {
    let path = folder.join("expected.tsv");
    let table = csv::ReaderBuilder::new().delimiter(b'\t').from_path(&path);
    let mut table = table.unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    let headings = table.headers().unwrap().clone();
    let case = |row: csv::Result<csv::StringRecord>| {
        let row = row.unwrap();
        let cell = |name: &str| {
            headings
                .iter()
                .zip(&row)
                .find(|&(heading, cell)| heading == name && !cell.is_empty())
                .map(|(_, cell)| cell.to_owned())
        };
        let name = cell("file").unwrap();
        Case {
            flags: cell("flags")
                .or(cell("disks").map(|disks| format!("--disks {disks}")))
                .unwrap_or_default(),
            outcome: cell("outcome").or(cell("verdict")).unwrap(),
            cause: cell("cause"),
            path: folder.join(&name).to_string_lossy().into(),
            text: Vec::new(),
            name,
        }
    };
    table.records().map(case).collect()
}

fn check(case: &Case) -> Value {
    let program = std::env::var("HANOI").unwrap_or(env!("CARGO_BIN_EXE_hanoi").into());
    let mut command = Command::new(program);
    command.args(["check", "--format", "json", &case.path]).args(case.flags.split_whitespace());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&case.text).unwrap();
    serde_json::from_slice::<Value>(&child.wait_with_output().unwrap().stdout).unwrap()[0].take()
}

impl Counts {
    fn add(&mut self, case: &Case) {
        let report = check(case);
        let (verdict, outcome) = (report["verdict"].as_str().unwrap(), case.outcome.as_str());
        let passes = matches!(verdict, "optimal" | "solved" | "correct-recursion");
        let is_right = matches!(outcome, "optimal" | "solved" | "pass" | "right" | "fair");
        match verdict {
            _ if !is_right => {
                self.wrong += 1;
                self.wrong_but_passed += usize::from(passes);
            }
            _ if passes => self.passed += 1,
            "unreadable" => self.unreadable += 1,
            _ => self.accused += 1,
        }
        let has_outcome = match outcome {
            "pass" | "right" => passes,
            "fair" => passes || verdict == "unreadable",
            "wrong" => !passes && verdict != "unreadable",
            _ if hanoi::Verdict::NAMES.contains(&outcome) => {
                verdict == outcome
                    && (report["warnings"][0].is_null() || !case.flags.contains("--strict"))
            }
            _ => !passes,
        };
        if !has_outcome || case.cause.as_ref().is_some_and(|cause| report["cause"] != **cause) {
            self.unexpected += 1;
            eprintln!(
                "{} should be {outcome}, but is {verdict}: {} {} {}",
                case.name, report["summary"], report["cause"], report["warnings"]
            );
        }
    }
}

fn main() -> ExitCode {
    // Cargo hands its own flags on to every test.
    let folders = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let named = folders.map(|folder| (cases_in(Path::new(&folder)), folder));
    let mut code = ExitCode::SUCCESS;
    for (cases, name) in [(kept_cases(), "tests/lists.toml".into())].into_iter().chain(named) {
        let mut counts = Counts::default();
        cases.iter().for_each(|case| counts.add(case));
        let Counts { passed, unreadable, accused, wrong_but_passed, wrong, unexpected } = counts;
        println!(
            "{name}: right and passed {passed}, right but unreadable {unreadable}, right but accused {accused}, wrong but passed {wrong_but_passed} of {wrong}"
        );
        if unexpected > 0 {
            code = ExitCode::FAILURE;
        }
    }
    code
}
