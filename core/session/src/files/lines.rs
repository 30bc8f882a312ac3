//! Lines of input, read in bounded memory.

use std::io::{self, BufRead, Read};

use grond_engine::text::MAX_LINE;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The lines of a stream, without their LF or CRLF, and without a byte-order mark.
///
/// A line over [`MAX_LINE`] is refused as soon as it passes the limit, and its rest is skipped.
///
/// ```
/// use grond_core::files::{LineError, Lines};
///
/// let mut lines = Lines::new(&b"rest\r\n\xff\npray"[..]);
/// assert_eq!(lines.next().unwrap()?, "rest");
/// assert!(matches!(lines.next(), Some(Err(LineError::NotText))));
/// assert_eq!(lines.next().unwrap()?, "pray");
/// # Ok::<(), LineError>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    in_long_line: bool,
}

/// Why a line was not read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// It is over the limit. The next line can be read.
    #[error("That line is longer than 64 KiB.")]
    TooLong,
    /// It is not UTF-8. The next line can be read.
    #[error("That line is not UTF-8 text.")]
    NotText,
    /// The stream failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`.
    pub const fn new(reader: R) -> Self {
        Self { reader, in_long_line: false }
    }

    fn read(&mut self) -> Result<Option<String>, LineError> {
        if std::mem::take(&mut self.in_long_line) {
            self.reader.skip_until(b'\n')?;
        }
        let room = BYTE_ORDER_MARK.len() + MAX_LINE + "\r\n".len();
        let mut bytes = Vec::new();
        if self.reader.by_ref().take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        self.in_long_line = bytes.len() == room && !bytes.ends_with(b"\n");
        let line = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() > MAX_LINE {
            return Err(LineError::TooLong);
        }
        str::from_utf8(line).map(|line| Some(line.to_owned())).map_err(|_| LineError::NotText)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
