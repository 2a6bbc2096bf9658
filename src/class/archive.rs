//! Reading zips, and zips within those. Nothing is unpacked to disk.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use zip::ZipArchive;
use zip::result::ZipError;

use crate::support::Error;

const MOST_MIB_OF_A_FILE: u64 = 32;
/// A zip within a zip is held in memory.
const MOST_MIB_OF_A_ZIP: u64 = 256;
pub const UNPACK_IT: &str = "unpack it, and give the folder";

/// One file in a zip.
#[derive(Clone)]
pub struct Entry {
    archive: ZipArchive<Bytes>,
    index: usize,
}

/// A zip's bytes. A copy of a file starts closed, so that a class of zips keeps none open.
pub enum Bytes {
    Held(Cursor<Arc<[u8]>>),
    OnDisk(Arc<Path>, Option<BufReader<File>>),
}

trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

impl Bytes {
    fn reader(&mut self) -> io::Result<&mut dyn Seekable> {
        Ok(match self {
            Self::Held(bytes) => bytes,
            Self::OnDisk(_, Some(file)) => file,
            Self::OnDisk(path, closed) => closed.insert(BufReader::new(File::open(path)?)),
        })
    }
}

impl Clone for Bytes {
    fn clone(&self) -> Self {
        match self {
            Self::Held(bytes) => Self::Held(bytes.clone()),
            Self::OnDisk(path, _) => Self::OnDisk(path.clone(), None),
        }
    }
}

impl Read for Bytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader()?.read(buffer)
    }
}

impl Seek for Bytes {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.reader()?.seek(place)
    }
}

/// A name in a zip, as its bytes, and its entry. A name that stands twice has none, since either
/// could be meant.
pub type Listing = (Vec<u8>, Option<Entry>);

pub fn list(bytes: Bytes) -> Result<Vec<Listing>, Error> {
    let mut archive = ZipArchive::new(bytes.clone()).map_err(spoilt)?;
    let repeated = repeated_names(bytes, archive.central_directory_start());
    let repeated = repeated.map_err(|error| spoilt(error.into()))?;
    let count = archive.len();
    let entry = |index| {
        let mut name = Vec::from(archive.name_for_index(index).unwrap_or_default());
        // The library decodes a name as CP437 unless it is flagged, which a Mac does not do.
        if let Some(Ok(entry)) = (!name.is_ascii()).then(|| archive.by_index_raw(index)) {
            name = entry.name_raw().into();
        }
        let entry = (!repeated.contains(&name)).then(|| Entry { archive: archive.clone(), index });
        (name, entry)
    };
    Ok((0..count).map(entry).collect())
}

/// Reads the zip's directory again, since the library keeps only the last entry of a name.
fn repeated_names(mut bytes: Bytes, start: u64) -> io::Result<HashSet<Vec<u8>>> {
    let (mut seen, mut repeated) = (HashSet::new(), HashSet::new());
    let mut header = [0; 46];
    bytes.seek(SeekFrom::Start(start))?;
    while bytes.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let [name, extra, comment] =
            [28, 30, 32].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
        let mut fields = vec![0; name + extra + comment];
        bytes.read_exact(&mut fields)?;
        fields.truncate(name);
        repeated.extend(seen.replace(fields));
    }
    Ok(repeated)
}

impl Entry {
    /// Its size when unpacked, as the zip states it.
    pub fn size(&self) -> u64 {
        self.archive.clone().by_index_raw(self.index).map_or(0, |file| file.size())
    }

    pub fn read(&self, is_zip: bool) -> Result<Vec<u8>, Error> {
        let mut archive = self.archive.clone();
        let file = archive.by_index(self.index).map_err(spoilt)?;
        let (size, most) =
            (file.size(), if is_zip { MOST_MIB_OF_A_ZIP } else { MOST_MIB_OF_A_FILE });
        if size > most << 20 {
            return Err(Error::new(
                format!("it is larger than the limit of {most} MiB"),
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
}

fn spoilt(error: ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            Error::new("it is locked with a password", UNPACK_IT)
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Error::new("it uses a compression that is not supported", UNPACK_IT)
        }
        _ => Error::new(format!("it cannot be unpacked: {error}"), "download it again"),
    }
}
