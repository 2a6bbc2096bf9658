//! The files that this run has read, which no output may replace.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use same_file::Handle;

use super::resolve;
use crate::cli::failure::{Failure, Result};

/// Every file that has been opened, by its canonical path.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Every input is opened here, so that none can be an output too.
pub fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    if path.is_file() {
        INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(path.canonicalize());
    }
    Ok(file)
}

/// Fails if writing to `path` would destroy a file that has been read, or the one behind stdin.
pub fn protect(path: &Path) -> Result {
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    let is_stdin = path.is_file()
        && Handle::stdin()
            .is_ok_and(|stdin| Handle::from_path(path).is_ok_and(|file| file == stdin));
    if is_stdin || !inputs.is_empty() && inputs.contains(&resolve(path)) {
        let cause = format!("{} is an input, and would be overwritten", path.display());
        return Err(Failure::new(cause, "give the output a name of its own"));
    }
    Ok(())
}
