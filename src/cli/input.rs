//! Reading answers from stdin, and files of a limited size.

use std::io::{self, BufRead, Read};
use std::path::Path;

use crate::cli::failure::{Failure, Result};
use crate::cli::files::open;
use crate::{Checker, Code, Error, Report};

/// A longer line is no valid answer, and is not kept.
const LONGEST_LINE: u64 = 16 << 20;

/// The next line, trimmed; `None` once the input has ended or failed.
pub fn read_line() -> Option<String> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n').ok()?;
        return Some("…".into());
    }
    (length > 0).then(|| encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.trim().to_owned())
}

pub fn read_file(path: &Path, most_mib: u64) -> Result<Vec<u8>> {
    let (most, mut bytes) = (most_mib << 20, Vec::new());
    let read = open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Error::reading(path, error))? as u64 > most {
        let cause = format!("{} is larger than the limit of {most_mib} MiB", path.display());
        return Err(Failure::new(cause, "give a smaller file"));
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub fn read_text(path: &Path, most_mib: u64) -> Result<String> {
    match encoding_rs::UTF_8.decode(&read_file(path, most_mib)?) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Failure::new(
            format!("{}: the text is not UTF-8", path.display()),
            "save it as UTF-8",
        )),
    }
}

/// For a flag that takes a file or a name: the name, if it neither is a file nor looks like one.
pub fn as_name(value: &Path) -> Option<&str> {
    value.to_str().filter(|name| !name.contains(['.', '/', '\\']) && !value.is_file())
}

pub fn read_code(path: &Path) -> Result<Code> {
    let code = open(path).and_then(|file| Code::from_file(path, file));
    code.map_err(|error| match error.downcast::<Error>() {
        Ok(refusal) => Failure::from(refusal).within(path.display()),
        Err(error) => Error::reading(path, error).into(),
    })
}

/// Checks the move list or the source code in a file, or on stdin for `-`.
pub fn check_list(checker: &Checker, path: &Path) -> Result<Report> {
    let report = if path == Path::new("-") {
        checker.check(io::stdin())
    } else {
        open(path).and_then(|file| checker.check_file(path, file))
    };
    Ok(report.map_err(|error| Error::reading(path, error))?)
}
