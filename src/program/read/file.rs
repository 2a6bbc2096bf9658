//! A source file as it was saved: its text, its dialect, and the cells of a notebook.

use std::fmt;
use std::io::{self, Read};
use std::path::Path;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::dialect::Dialect;
use crate::support::{Doubt, Error, Place, decoded};

pub const MOST_BYTES: usize = 64 << 10;
/// A notebook holds its pictures too.
const MOST_NOTEBOOK_BYTES: usize = 32 << 20;

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its lines end in `\n`. A notebook's code cells stand one after another.
    pub text: String,
    pub dialect: Dialect,
    /// The number of each code cell among all cells, and how many lines of `text` are above it.
    cells: Vec<(usize, usize)>,
    /// What a notebook's cells printed when they were last run.
    pub saved_output: String,
    /// The first error that one of them raised.
    pub saved_error: Option<Doubt>,
}

impl SourceFile {
    /// A byte that is not UTF-8 becomes U+FFFD, which does no harm in a comment.
    pub fn read(name: &Path, input: impl Read) -> io::Result<Result<Self, Error>> {
        let is_notebook = name.extension().is_some_and(|end| end.eq_ignore_ascii_case("ipynb"));
        let most = if is_notebook { MOST_NOTEBOOK_BYTES } else { MOST_BYTES };
        let mut bytes = Vec::new();
        decoded(input).take(most as u64 + 1).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        Ok(match bytes.len() > most {
            true => Err(too_large(most)),
            false if is_notebook => Self::of_notebook(name, &text),
            false => Ok(Self::new(name, &text)),
        })
    }

    /// Text with no name, whose dialect is guessed. Markdown's fences would make a string of it.
    pub fn of_text(text: &str) -> Result<Self, Error> {
        let is_short = text.len() <= MOST_BYTES;
        let unfenced = || Self::new(Path::new(""), &text.replace("```", ""));
        is_short.then(unfenced).ok_or_else(|| too_large(MOST_BYTES))
    }

    fn new(name: &Path, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let text: String = text.nfc().collect();
        Self {
            dialect: Dialect::of(name, &text),
            text,
            cells: Vec::new(),
            saved_output: String::new(),
            saved_error: None,
        }
    }

    fn of_notebook(name: &Path, json: &str) -> Result<Self, Error> {
        let spoilt = |why: &dyn fmt::Display| {
            Error::new(format!("it is not a notebook: {why}"), "save it again from Jupyter")
        };
        let notebook: Value = serde_json::from_str(json).map_err(|error| spoilt(&error))?;
        let all = notebook["cells"].as_array().ok_or_else(|| spoilt(&"it has no cells"))?;
        let (mut lines, mut cells) = (Vec::new(), Vec::new());
        let (mut saved_output, mut saved_error) = (String::new(), None);
        for (number, cell) in (1..).zip(all).filter(|(_, cell)| cell["cell_type"] == "code") {
            let code = joined(&cell["source"]);
            cells.push((number, lines.len()));
            // A line for IPython or the shell is no code, nor is a cell for another program.
            let is_foreign = code.starts_with("%%")
                && !["%%time", "%%capture", "%%writefile"]
                    .iter()
                    .any(|magic| code.starts_with(magic));
            let is_code = |line: &str| {
                !is_foreign && !line.trim_start().starts_with(['%', '!', '?'])
                    || line.trim_start().starts_with("% ")
            };
            lines.extend(code.lines().map(|line| if is_code(line) { line } else { "" }.to_owned()));
            for output in cell["outputs"].as_array().into_iter().flatten() {
                saved_output += &joined(&output["text"]);
                if let Some(error) =
                    output["ename"].as_str().filter(|&name| name != "KeyboardInterrupt")
                {
                    let reason = format!("when this cell was last run, it raised {error}");
                    saved_error.get_or_insert(Doubt {
                        place: Some(Place { cell: Some(number), line: 1 }),
                        reason,
                    });
                }
            }
        }
        let text = lines.join("\n");
        if text.len() > MOST_BYTES {
            return Err(too_large(MOST_BYTES));
        }
        let extension = notebook["metadata"]["language_info"]["file_extension"].as_str();
        let name = extension
            .map_or(name.into(), |end| name.with_extension(end.replace(['.', '/', '\\'], "")));
        Ok(Self { cells, saved_output, saved_error, ..Self::new(&name, &text) })
    }

    /// Where a line of the text is, for whoever has the file open.
    pub fn place(&self, line: usize) -> Place {
        match self.cells.iter().rfind(|&&(_, above)| above < line) {
            Some(&(cell, above)) => Place { cell: Some(cell), line: line - above },
            None => Place { cell: None, line },
        }
    }

    /// A doubt about a line of the text, at its place in the file.
    pub fn placed(&self, doubt: Doubt) -> Doubt {
        Doubt { place: doubt.place.map(|place| self.place(place.line)), ..doubt }
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split('\n')
    }

    pub fn line(&self, number: usize) -> &str {
        self.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }
}

/// A notebook has a text as one string, or as a list of them.
fn joined(text: &Value) -> String {
    let pieces = text.as_array().map_or(std::slice::from_ref(text), Vec::as_slice);
    pieces.iter().filter_map(Value::as_str).collect()
}

fn too_large(most: usize) -> Error {
    let limit = match most >> 20 {
        0 => format!("{} KiB", most >> 10),
        mib => format!("{mib} MiB"),
    };
    let hint = "give a file with little more than the function";
    Error::new(format!("the code is larger than the limit of {limit}"), hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notebook_is_its_code_cells_and_a_place_names_the_cell() {
        let json = r#"{"cells": [{"cell_type": "code", "source": "%time\na = 1\n"},
            {"cell_type": "markdown", "source": ["words"]},
            {"cell_type": "code", "source": ["!ls\n", "b = 2"]}]}"#;
        let file = SourceFile::read(Path::new("a.ipynb"), json.as_bytes()).unwrap().unwrap();
        assert_eq!(file.text, "\na = 1\n\nb = 2");
        let places = [2, 4].map(|line| file.place(line).to_string());
        assert_eq!(places, ["cell 1, line 2", "cell 3, line 2"]);
    }
}
