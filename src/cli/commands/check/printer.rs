//! Writing each row as soon as it is known, and what follows the last.

use std::io::{self, Write};

use clap::ValueEnum;

use super::table::{self, Csv};
use super::text::{self, Tally};
use crate::class::mark::Mark;
use crate::cli::failure::{tell, warn};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    Text,
    Csv,
    Json,
}

pub struct Printer {
    pub layout: Layout,
    pub by_student: bool,
    pub is_class: bool,
    pub is_verbose: bool,
    pub tally: Tally,
}

impl Printer {
    pub fn row(&mut self, mark: &Mark) -> io::Result<()> {
        let (name, is_first) = (text::name(mark), self.tally.rows == 0);
        self.tally.add(mark);
        mark.trouble
            .iter()
            .for_each(|trouble| crate::cli::failure::Failure::from(trouble.clone()).print());
        for warning in &mark.warnings {
            warn(format_args!("{name}: {}", text::printable(warning)));
        }
        let explanation = mark.report.as_ref().and_then(|report| report.explanation());
        // Stdout holds only the table.
        if let Some(explanation) = explanation.filter(|_| self.layout != Layout::Text) {
            tell(format_args!("{name}:\n{}", explanation.trim_end()));
        }
        let (mut out, explanation) = (io::stdout(), explanation.unwrap_or_default());
        unless_closed(match self.layout {
            Layout::Text if mark.trouble.is_some() => Ok(()),
            Layout::Text if self.is_class && !self.is_verbose => {
                write!(out, "{}{explanation}", text::line(mark))
            }
            Layout::Text => write!(out, "{}{explanation}", text::detail(mark)),
            Layout::Json => write!(out, "{}", table::json_item(&table::row(mark), is_first)),
            Layout::Csv => self.csv().write_row(&table::row(mark), out),
        })
    }

    pub fn begin(&self) -> io::Result<()> {
        unless_closed(if self.layout == Layout::Csv {
            self.csv().write_heading(io::stdout())
        } else {
            Ok(())
        })
    }

    pub fn end(&self) -> io::Result<()> {
        let noun = if self.by_student { "student" } else { "file" };
        unless_closed(match self.layout {
            Layout::Text if self.is_class => writeln!(io::stdout(), "\n{}", self.tally.text(noun)),
            Layout::Json if self.tally.rows == 0 => writeln!(io::stdout(), "[]"),
            Layout::Json => writeln!(io::stdout(), "\n]"),
            _ => Ok(()),
        })
    }

    fn csv(&self) -> Csv {
        Csv(if self.by_student { &["student"] } else { &[] })
    }
}

/// A closed pipe does not end the run, since the exit code still tells the verdict.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
