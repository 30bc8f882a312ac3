//! How DOS BASIC stores text and numbers: code page 437, and 16 bits with the low byte first.

use grond_documents::clean;
use oem_cp::code_table::{DECODING_TABLE_CP437, ENCODING_TABLE_CP437};
use oem_cp::{decode_string_complete_table, encode_char_lossy};

/// A string of fixed width, without its padding.
pub(in crate::adventure::original) fn text_in(bytes: &[u8]) -> String {
    clean(&decode_string_complete_table(bytes, &DECODING_TABLE_CP437).replace('\0', " "))
}

/// A text file. DOS may end one with control-Z.
pub(super) fn lines_in(bytes: &[u8]) -> String {
    text_in(bytes.split(|byte| *byte == 0x1a).next().unwrap_or_default())
}

pub(in crate::adventure::original) fn numbers_in(bytes: &[u8]) -> Vec<i64> {
    bytes.as_chunks().0.iter().map(|pair| i16::from_le_bytes(*pair).into()).collect()
}

/// One byte for each character: the nearest that the code page has.
pub(super) fn encoded(text: &str) -> impl Iterator<Item = u8> {
    text.chars().map(|c| match c {
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '–' | '—' => b'-',
        '…' => b'.',
        _ => encode_char_lossy(c, &ENCODING_TABLE_CP437),
    })
}

/// A string cut or padded to that width.
pub(super) fn padded(text: &str, width: usize) -> impl Iterator<Item = u8> {
    encoded(text).chain(std::iter::repeat(b' ')).take(width)
}

/// The nearest number that fits.
pub(super) fn short(number: i64) -> [u8; 2] {
    (number.clamp(i16::MIN.into(), i16::MAX.into()) as i16).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_page_has_its_characters_in_their_places() {
        assert_eq!(text_in(&[0x80, 0x9c, 0xb3, 0xc4, 0xe1, 0xfe]), "Ç£│─ß■");
        assert_eq!(encoded("Ç£│’aЖ").collect::<Vec<_>>(), b"\x80\x9c\xb3'a?");
    }
}
