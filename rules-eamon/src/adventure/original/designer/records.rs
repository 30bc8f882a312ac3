//! The records and fields of an Apple II text file.

use crate::prelude::*;

/// The width of the Apple's screen.
const COLUMNS: usize = 40;

/// A text file of records that are all of one length.
#[derive(Clone, Copy)]
pub(in crate::adventure::original) struct Records<'a> {
    pub bytes: &'a [u8],
    pub length: usize,
}

impl<'a> Records<'a> {
    /// The bytes from the start of a record to the end of the file. A record past the end has none.
    fn onwards(self, number: usize) -> &'a [u8] {
        self.bytes.get(number * self.length..).unwrap_or_default()
    }

    /// The fields that begin within a record. A line that is too long for it runs on.
    pub fn fields(self, number: usize) -> Vec<String> {
        self.at_least(0, number)
    }

    /// A record's fields. If it is full before it has `wanted` of them, the rest are read from the
    /// next record, where BASIC wrote them.
    pub fn at_least(self, wanted: usize, number: usize) -> Vec<String> {
        let (mut fields, mut read) = (Vec::new(), 0);
        for line in lines(self.onwards(number)) {
            if read >= self.length && fields.len() >= wanted {
                break;
            }
            read += line.len() + 1;
            fields.extend(split(&ascii(line)));
        }
        fields
    }

    /// The first line of a record. Text in capitals was laid out for 40 columns, so that words
    /// touch where the screen's lines end.
    pub fn prose(self, number: usize) -> String {
        let line = lines(self.onwards(number)).next().unwrap_or_default();
        let line = ascii(&line[..line.len().min(self.length)]);
        let line = unquoted(&line).map_or(&*line, |(inside, _)| inside);
        if line.contains(char::is_lowercase) {
            return one_line(line);
        }
        let rows: Vec<_> = line.as_bytes().chunks(COLUMNS).map(String::from_utf8_lossy).collect();
        one_line(&rows.join(" "))
    }

    /// Whether something was written at the start of a record, and not in the middle of a line.
    pub fn begins_line(self, number: usize) -> bool {
        let before = (number * self.length).checked_sub(1).and_then(|at| self.bytes.get(at));
        self.is_written(number) && before.is_none_or(|byte| is_line_end(*byte))
    }

    pub fn is_written(self, number: usize) -> bool {
        self.onwards(number).first().is_some_and(|byte| byte & 0x7f != 0)
    }

    /// How many records the file reaches into, record 0 included.
    pub const fn extent(self) -> usize {
        self.bytes.len().div_ceil(self.length)
    }
}

const fn is_line_end(byte: u8) -> bool {
    matches!(byte & 0x7f, 0 | b'\r')
}

/// The lines up to the first zero byte. One is cut at 255 bytes, the most that a BASIC string holds.
pub(super) fn lines(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        bytes.first().filter(|byte| *byte & 0x7f != 0)?;
        let length = bytes.iter().take(257).take_while(|byte| !is_line_end(**byte)).count();
        let (line, rest) = bytes.split_at(length);
        bytes = if rest.first().is_some_and(|it| it & 0x7f == b'\r') { &rest[1..] } else { &[] };
        Some(line)
    })
}

pub(super) fn ascii(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| char::from(byte & 0x7f)).collect()
}

/// The fields of a line. A comma outside quotes parts them.
pub(super) fn split(line: &str) -> Vec<String> {
    let (mut fields, mut rest) = (Vec::new(), Some(line));
    while let Some(line) = rest {
        let (inside, after) = unquoted(line).map_or((None, line), |(a, b)| (Some(a), b));
        let bare = after.split_once(',').map_or(after, |(field, _)| field);
        fields.push(one_line(inside.unwrap_or(bare)));
        rest = after.get(bare.len() + 1..);
    }
    fields
}

/// What is inside the quotes that the text opens with, and what follows. They need not be closed.
pub(super) fn unquoted(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix('"')?;
    Some(inside.split_once('"').unwrap_or((inside, "")))
}

/// BASIC also writes fractions, and forms such as `1E+09`.
pub(in crate::adventure::original) fn number(field: &str) -> Option<i64> {
    let number = field.parse::<f64>().ok().filter(|number| number.is_finite());
    number.map(|number| number.round().clamp(-2e9, 2e9) as i64)
}

/// The number in one of a record's fields, or 0.
pub(super) fn figure(fields: &[String], index: usize) -> i64 {
    fields.get(index).and_then(|field| number(field)).unwrap_or(0)
}
