//! A mark by which hanoi knows a file that it wrote, and that nobody has changed since.

use std::path::Path;

/// Nothing that hanoi seals is larger.
const MOST_BYTES: u64 = 256 << 20;
const PNG_START: &[u8] = b"\x89PNG";
/// The length of a PNG's last chunk, which the mark must come before.
const PNG_END: usize = 12;

/// A PNG, an SVG or a web page with its mark. The mark holds only for this `identity`, so a copy
/// that is kept under another name does not pass for the original.
pub fn sealed(contents: &[u8], identity: &str) -> Vec<u8> {
    let (body, end) = contents.split_at(contents.len() - end_length(contents));
    let checksum = crc(&[body, identity.as_bytes()]);
    let mark = if end.is_empty() {
        format!("<!-- hanoi {checksum:08x} -->\n").into_bytes()
    } else {
        // A private chunk, which an editor must drop when it changes the picture.
        let chunk = [*b"haNO", checksum.to_be_bytes()].concat();
        [&4_u32.to_be_bytes()[..], &chunk, &crc(&[&chunk]).to_be_bytes()].concat()
    };
    [body, &mark, end].concat()
}

/// Whether the file is just as [`sealed`] made it.
pub fn is_sealed(path: &Path, identity: &str) -> bool {
    let is_plain =
        path.symlink_metadata().is_ok_and(|found| found.is_file() && found.len() <= MOST_BYTES);
    let Some(file) = is_plain.then(|| std::fs::read(path).ok()).flatten() else {
        return false;
    };
    let end = file.len() - end_length(&file);
    let mark_length = sealed(&file, identity).len() - file.len();
    end >= mark_length
        && sealed(&[&file[..end - mark_length], &file[end..]].concat(), identity) == file
}

/// For a file that has no room for a mark.
pub fn checksum(contents: &[u8]) -> String {
    format!("{:08x}", crc(&[contents]))
}

fn end_length(file: &[u8]) -> usize {
    if file.starts_with(PNG_START) { PNG_END.min(file.len()) } else { 0 }
}

fn crc(parts: &[&[u8]]) -> u32 {
    let mut crc = flate2::Crc::new();
    parts.iter().for_each(|part| crc.update(part));
    crc.sum()
}
