//! Reading within zips, and zips within those. Nothing is unpacked to disk.

use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use super::Result;
use crate::support::Error;

pub const DEEPEST: usize = 3;
const MOST_ENTRIES: usize = 50_000;
const MOST_MIB_IN_ALL: u64 = 1024;
const MOST_MIB_OF_A_FILE: u64 = 32;
/// A zip within a zip is held in memory.
const MOST_MIB_OF_A_ZIP: u64 = 256;
const UNPACK_IT: &str = "unpack it, and give the folder";

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}
type Archive = ZipArchive<Box<dyn Seekable>>;

/// A zip on disk, and the index of an entry in it and in each zip within.
#[derive(Clone, PartialEq)]
pub struct Address {
    pub path: PathBuf,
    pub indices: Vec<usize>,
}

/// The zips that were last read from, outermost first, since the next entry is likely in them.
#[derive(Default)]
pub struct Archives {
    open: Vec<(Address, Archive)>,
    entries_listed: usize,
    bytes_listed: u64,
}

pub fn is_zip(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}

fn most_bytes(name: &str) -> u64 {
    (if is_zip(name) { MOST_MIB_OF_A_ZIP } else { MOST_MIB_OF_A_FILE }) << 20
}

impl Address {
    pub fn of_entry(&self, index: usize) -> Self {
        Self { path: self.path.clone(), indices: [&self.indices[..], &[index]].concat() }
    }

    /// The zip that holds it, and its index there.
    fn split(&self) -> Option<(Self, usize)> {
        let (&index, outer) = self.indices.split_last()?;
        Some((Self { path: self.path.clone(), indices: outer.into() }, index))
    }
}

impl Archives {
    /// The name of each entry of a zip, unless it would take all that are listed past a limit.
    pub fn list(&mut self, zip: &Address) -> Result<Vec<String>> {
        if zip.indices.len() >= DEEPEST {
            return Err(Error::new(
                format!("zips are nested past the limit of {DEEPEST}"),
                UNPACK_IT,
            ));
        }
        let (mut entries, mut bytes) = (self.entries_listed, self.bytes_listed);
        let archive = self.archive(zip)?;
        entries += archive.len();
        if entries > MOST_ENTRIES {
            return Err(Error::new(
                format!("its entries pass the limit of {MOST_ENTRIES}"),
                UNPACK_IT,
            ));
        }
        let mut names = Vec::new();
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).unwrap_or_default().to_owned();
            // An entry that is spoilt or too large is refused when it is read.
            let entry = archive.by_index_raw(index).ok();
            bytes += entry
                .as_ref()
                .map(|entry| entry.size())
                .filter(|&size| size <= most_bytes(&name))
                .unwrap_or(0);
            // A Mac writes UTF-8 without saying so.
            names.push(
                entry
                    .and_then(|entry| str::from_utf8(entry.name_raw()).ok().map(String::from))
                    .unwrap_or(name),
            );
        }
        if bytes > MOST_MIB_IN_ALL << 20 {
            return Err(Error::new(
                format!("unpacked, it passes the limit of {MOST_MIB_IN_ALL} MiB"),
                UNPACK_IT,
            ));
        }
        (self.entries_listed, self.bytes_listed) = (entries, bytes);
        Ok(names)
    }

    /// The bytes of an entry.
    pub fn read(&mut self, entry: &Address) -> Result<Vec<u8>> {
        let (zip, index) = entry.split().expect("an entry is in a zip");
        let file = self.archive(&zip)?.by_index(index).map_err(spoilt)?;
        let (size, most) = (file.size(), most_bytes(file.name()));
        if size > most {
            return Err(Error::new(
                format!("it is larger than the limit of {} MiB", most >> 20),
                UNPACK_IT,
            ));
        }
        let mut bytes = Vec::new();
        match file.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            Ok(_) => Err(spoilt(io::Error::other("it is not of the size that it says").into())),
            Err(error) => Err(spoilt(error.into())),
        }
    }

    fn archive(&mut self, zip: &Address) -> Result<&mut Archive> {
        let depth = zip.indices.len();
        if self.open.get(depth).is_none_or(|(known, _)| known != zip) {
            self.open.truncate(depth);
            let reader: Box<dyn Seekable> = match depth {
                0 => Box::new(BufReader::new(
                    std::fs::File::open(&zip.path).map_err(|error| spoilt(error.into()))?,
                )),
                _ => Box::new(Cursor::new(self.read(zip)?)),
            };
            self.open.push((zip.clone(), ZipArchive::new(reader).map_err(spoilt)?));
        }
        Ok(&mut self.open[depth].1)
    }
}

fn spoilt(error: ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            Error::new("it is locked with a password", UNPACK_IT)
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Error::new("it is packed in a way that is not read", UNPACK_IT)
        }
        _ => Error::new(format!("it cannot be unpacked: {error}"), "download it again"),
    }
}
