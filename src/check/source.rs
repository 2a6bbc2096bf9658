//! The text of a move list, kept so that its lines can be quoted later.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;

use tempfile::SpooledTempFile;

use crate::support::{Doubt, Error, decoded};

const MIB: u64 = 1 << 20;
const MAX_FILE_MIB: u64 = 128;
const MAX_LINE_MIB: u64 = 16;
const MAX_PAGE_MIB: u64 = 1;
/// Parsing takes time as the square of how deeply they are nested.
const MOST_TAGS: usize = 20_000;
/// In columns. No line of a page is to be wrapped.
const WIDEST_PAGE: usize = 1 << 20;
/// A longer text waits in an unnamed temporary file.
const MOST_IN_MEMORY: usize = 8 << 20;
const QUOTED_CHARACTERS: usize = 120;

pub(super) struct Source {
    text: SpooledTempFile,
    /// Whether it went past the limit, so that only its start is kept.
    pub is_endless: bool,
    /// Lines that begin with this are not shown.
    pub passes_over: Option<&'static str>,
}

impl Source {
    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    pub fn read(input: impl Read) -> io::Result<Self> {
        let mut limited = decoded(input).take(MAX_FILE_MIB * MIB + 1);
        let mut text = tempfile::spooled_tempfile(MOST_IN_MEMORY);
        let mut chunk = Vec::new();
        while limited.by_ref().take(MIB).read_to_end(&mut chunk)? > 0 {
            text.write_all(&chunk).map_err(|error| {
                let folder = std::env::temp_dir();
                let cause = format!("cannot keep a long list in {}: {error}", folder.display());
                io::Error::other(Error::new(cause, "set TMPDIR to a folder with room"))
            })?;
            chunk.clear();
        }
        let is_endless = limited.limit() == 0;
        if is_endless {
            text.rewind()?;
            Read::by_ref(&mut text).take(MIB).read_to_end(&mut chunk)?;
            let whole_lines = chunk.iter().rposition(|&byte| byte == b'\n');
            text.set_len(whole_lines.unwrap_or(0) as u64)?;
        }
        Ok(Self { text, is_endless, passes_over: None })
    }

    /// The text of a web page, as a course site saves what was typed into it.
    pub fn of_page(input: impl Read) -> io::Result<Self> {
        let mut page = Vec::new();
        decoded(input).take(MAX_PAGE_MIB * MIB + 1).read_to_end(&mut page)?;
        let tags = page.iter().filter(|&&byte| byte == b'<').count();
        if page.len() as u64 > MAX_PAGE_MIB * MIB || tags > MOST_TAGS {
            return Err(too_large(format!(
                "the page is past the limit of {MAX_PAGE_MIB} MiB or {MOST_TAGS} tags; save it as text"
            )));
        }
        let plain = html2text::config::plain_no_decorate()
            .allow_width_overflow()
            .string_from_read(&page[..], WIDEST_PAGE);
        let text = plain.map_err(io::Error::other)?.replace("\n\n", "\n");
        Self::read(text.as_bytes())
    }

    /// Whether it is a picture, a document or a compiled program, by its share of control bytes.
    pub fn is_binary(&mut self) -> io::Result<bool> {
        let mut start = Vec::new();
        self.text.rewind()?;
        Read::by_ref(&mut self.text).take(1 << 16).read_to_end(&mut start)?;
        let controls =
            start.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
        Ok(start.starts_with(b"%PDF-") || controls > 2 + start.len() / 16)
    }

    pub fn why_endless() -> String {
        format!("the output never ends, or is longer than the limit of {MAX_FILE_MIB} MiB")
    }

    /// The text, unless it has more bytes than this.
    pub fn whole(&mut self, most: usize) -> io::Result<Option<String>> {
        if self.text.seek(SeekFrom::End(0))? > most as u64 {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        self.text.rewind()?;
        self.text.read_to_end(&mut bytes)?;
        Ok(Some(String::from_utf8_lossy(&bytes).into()))
    }

    /// Shows `visit` each line that is not blank, and its number, until it breaks off.
    pub fn lines(
        &mut self,
        mut visit: impl FnMut(u32, &[u8]) -> ControlFlow<()>,
    ) -> io::Result<()> {
        self.text.rewind()?;
        let mut reader = BufReader::with_capacity(1 << 16, &mut self.text).take(0);
        let mut bytes = Vec::new();
        let mut number = 0;
        loop {
            bytes.clear();
            let ahead = reader.get_mut().fill_buf()?;
            let blank = &ahead[..ahead.len() - ahead.trim_ascii_start().len()];
            if let Some(end) = blank.iter().rposition(|&byte| byte == b'\n') {
                number += blank.iter().filter(|&&byte| byte == b'\n').count() as u32;
                reader.get_mut().consume(end + 1);
                continue;
            }
            reader.set_limit(MAX_LINE_MIB * MIB + 1);
            if reader.read_until(b'\n', &mut bytes)? == 0 {
                return Ok(());
            }
            if reader.limit() == 0 {
                return Err(too_large(format!(
                    "line {} is longer than the limit of {MAX_LINE_MIB} MiB; print one move a line",
                    number + 1
                )));
            }
            for line in bytes.trim_ascii_end().split(|&byte| byte == b'\r') {
                number += 1;
                let is_shown =
                    self.passes_over.is_none_or(|start| !line.starts_with(start.as_bytes()));
                if is_shown && visit(number, line).is_break() {
                    return Ok(());
                }
            }
        }
    }

    /// A doubt about a line, which it quotes.
    pub fn doubt(&mut self, line: u32, what: &str) -> io::Result<Doubt> {
        Ok(Doubt::on(line as usize, format!("`{}` {what}", self.quote(line)?)))
    }

    pub fn quote(&mut self, line: u32) -> io::Result<String> {
        Ok(quoted(&self.line(line)?))
    }

    pub fn line(&mut self, wanted: u32) -> io::Result<Vec<u8>> {
        let mut found = Vec::new();
        self.lines(|number, line| {
            if number < wanted {
                return ControlFlow::Continue(());
            }
            found = line.into();
            ControlFlow::Break(())
        })?;
        Ok(found)
    }
}

/// A line, shortened, and without the escapes that would act on a terminal.
pub(super) fn quoted(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line);
    let mut shown = visible(line.trim());
    let start: String = shown.by_ref().take(QUOTED_CHARACTERS).collect();
    start + shown.next().map_or("", |_| "…")
}

/// What a terminal would show of a line: no colours or window title, and other controls as spaces.
pub(super) fn visible(line: &str) -> impl Iterator<Item = char> {
    let mut rest = line.chars().peekable();
    std::iter::from_fn(move || {
        while rest.next_if_eq(&'\x1b').is_some() {
            match rest.next()? {
                '[' => _ = rest.find(|end| ('@'..='~').contains(end)),
                ']' | 'k' => while rest.next_if(|&end| !end.is_control()).is_some() {},
                '(' | ')' => _ = rest.next(),
                _ => {}
            }
        }
        let next = rest.next()?;
        let is_hidden = next.is_control() && next != '\t';
        Some(if is_hidden { ' ' } else { next })
    })
}

/// An error that gives the verdict `unreadable`, and is no failure to open the file.
pub(super) fn too_large(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_numbers_past_blanks_and_any_line_end() {
        let mut source = Source::read("\u{feff}a\r\n\n  \nb\rc".as_bytes()).unwrap();
        assert_eq!([1, 4, 5].map(|line| source.quote(line).unwrap()), ["a", "b", "c"]);
    }

    #[test]
    fn a_quote_has_nothing_that_acts_on_a_terminal() {
        assert_eq!(quoted(b"\x1b[31mA\x1b[0m\x07C"), "A C");
    }
}
