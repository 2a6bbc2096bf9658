//! The text of a move list, kept so that its lines can be quoted later.

use std::io::{self, BufRead, BufReader, Read, Seek};
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::SpooledTempFile;

const MIB: u64 = 1 << 20;
const MAX_FILE_MIB: u64 = 128;
const MAX_LINE_MIB: u64 = 16;
/// A longer text waits in an unnamed temporary file.
const MOST_IN_MEMORY: usize = 8 << 20;
const QUOTED_CHARACTERS: usize = 120;

pub(super) struct Source(SpooledTempFile);

impl Source {
    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    pub fn read(input: impl Read) -> io::Result<Self> {
        let decoded = DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .utf8_passthru(true)
            .build(input);
        let mut text = tempfile::spooled_tempfile(MOST_IN_MEMORY);
        if io::copy(&mut decoded.take(MAX_FILE_MIB * MIB + 1), &mut text)? > MAX_FILE_MIB * MIB {
            return Err(too_large(format!(
                "the list is longer than the limit of {MAX_FILE_MIB} MiB; check a run with fewer disks"
            )));
        }
        Ok(Self(text))
    }

    /// Shows `visit` each line and its number, until it breaks off.
    pub fn lines(
        &mut self,
        mut visit: impl FnMut(u32, &[u8]) -> ControlFlow<()>,
    ) -> io::Result<()> {
        self.0.rewind()?;
        let (mut reader, mut bytes, mut number) = (
            BufReader::with_capacity(1 << 16, &mut self.0),
            Vec::new(),
            0,
        );
        while reader
            .by_ref()
            .take(MAX_LINE_MIB * MIB + 1)
            .read_until(b'\n', &mut bytes)?
            > 0
        {
            if bytes.len() as u64 > MAX_LINE_MIB * MIB {
                return Err(too_large(format!(
                    "line {} is longer than the limit of {MAX_LINE_MIB} MiB; print one move a line",
                    number + 1
                )));
            }
            for line in bytes.trim_ascii_end().split(|&byte| byte == b'\r') {
                number += 1;
                if visit(number, line).is_break() {
                    return Ok(());
                }
            }
            bytes.clear();
        }
        Ok(())
    }

    /// A line, shortened, and without the escapes that would act on a terminal.
    pub fn quote(&mut self, wanted: u32) -> io::Result<String> {
        let mut quoted = String::new();
        self.lines(|number, line| {
            if number < wanted {
                return ControlFlow::Continue(());
            }
            let line = String::from_utf8_lossy(line);
            let mut shown = super::token::visible(line.trim());
            quoted = shown.by_ref().take(QUOTED_CHARACTERS).collect();
            quoted.extend(shown.next().map(|_| '…'));
            ControlFlow::Break(())
        })?;
        Ok(quoted)
    }
}

fn too_large(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}
