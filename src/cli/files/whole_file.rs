//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Seek};
use std::path::{Component, Path, PathBuf};

use crate::cli::terminal::interrupt::{self, Guard};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Has `write` fill a temporary file, which then takes the place of `path`, and returns its size.
///
/// Missing folders are made. Links are followed, and devices and pipes are written in place.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<u64> {
    let previous = match fs::metadata(path) {
        Ok(found) if found.is_file() => Some(found),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error)
            if matches!(error.kind(), ErrorKind::NotADirectory | ErrorKind::PermissionDenied)
                && cfg!(unix) =>
        {
            return Err(in_folder(path.parent().unwrap_or(path), &error));
        }
        // Windows has no metadata for a device such as NUL.
        _ => return write(&mut open_device(path)?).map(|()| 0),
    };
    if previous.as_ref().is_some_and(|previous| previous.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let path = follow_links(path);
    let folder = path.parent().unwrap_or(&path);
    if previous.is_none() {
        fs::create_dir_all(folder).map_err(|error| in_folder(folder, &error))?;
    }

    let _guard = Guard::new();
    interrupt::check()?;
    // `tempfile`'s own way of creating a file would make it private.
    let mut file = tempfile::Builder::new()
        .prefix(".hanoi-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))
        .map_err(|error| in_folder(folder, &error))?;
    if let Some(previous) = previous {
        file.as_file().set_permissions(previous.permissions())?;
    }
    write(file.as_file_mut())?;
    // A still is written at one go, and so has not noticed a signal.
    interrupt::check()?;
    let size = file.stream_position()?;
    file.persist(path).map_err(|failure| failure.error)?;
    Ok(size)
}

/// Names the folder, and not the temporary file that could not be made there.
pub fn in_folder(folder: &Path, error: &io::Error) -> io::Error {
    let name = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    io::Error::new(
        error.kind(),
        format!("the folder {} cannot be written: {}", name.display(), error.kind()),
    )
}

fn open_device(path: &Path) -> io::Result<File> {
    let device = File::options().write(true).open(path)?;
    if device.is_terminal() {
        return Err(io::Error::other("it is a terminal"));
    }
    Ok(device)
}

/// Where the last link leads, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

/// One spelling for each place, whether or not it exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let mut resolved = std::env::current_dir().unwrap_or_default();
    for component in follow_links(path).components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            _ => resolved.push(component),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}
