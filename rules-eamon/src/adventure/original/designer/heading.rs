//! `EAMON.NAME`: the title, and perhaps the number of directions and the version.

use super::records::{ascii, lines, number, unquoted};
use crate::prelude::*;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Heading {
    pub title: String,
    pub directions: Option<usize>,
    /// The whole part of the version.
    pub version: Option<u32>,
}

impl Heading {
    /// A file that was rewritten keeps the tail of its old text, which is passed over.
    pub fn read(bytes: &[u8]) -> Self {
        let bare = |line: String| one_line(unquoted(&line).map_or(&line, |(inside, _)| inside));
        let mut lines: Vec<_> = lines(bytes).take(4).map(ascii).map(bare).collect();
        lines.resize(4, String::new());
        // The first line names the program to start, which need not be the title.
        let is_title_second = lines[1].len() > 3
            && lines[1].starts_with(char::is_alphabetic)
            && !lines[0].ends_with(&lines[1])
            && directions(&lines[2]).is_some();
        let lines = &lines[usize::from(is_title_second)..];
        let (directions, version) = match (directions(&lines[1]), version(&lines[1])) {
            (None, Some(version)) if let Some(directions) = directions(&lines[2]) => {
                (Some(directions), Some(version))
            }
            (directions, _) => (directions, version(&lines[2])),
        };
        Self { title: lines[0].clone(), directions, version }
    }
}

fn directions(line: &str) -> Option<usize> {
    number(line).filter(|it| matches!(it, 6 | 10) && !line.contains('.')).map(|it| it as usize)
}

fn version(line: &str) -> Option<u32> {
    let digits = line.trim_start_matches(['V', 'v', ' ']).split(|c: char| !c.is_ascii_digit());
    digits.take(1).find_map(|whole| whole.parse().ok()).filter(|whole| (1..10).contains(whole))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_are_told_apart_by_what_they_hold() {
        for (text, directions, version) in [
            ("THE PIT|", None, None),
            ("THE PIT|10|6.0|", Some(10), Some(6)),
            ("THE PIT|6|6|E PIT|6|6|", Some(6), Some(6)),
            ("THE PIT|10|OLD PIT|10|", Some(10), None),
            ("THE PIT|T|", None, None),
            ("THE PIT|E PIT|10|", None, None),
            ("INTRO|THE PIT|6|4.0|", Some(6), Some(4)),
            ("THE PIT|7.0R|6|", Some(6), Some(7)),
            ("THE PIT|6.0|10|", Some(10), Some(6)),
        ] {
            let heading = Heading::read(text.replace('|', "\r").as_bytes());
            assert_eq!(heading, Heading { title: "THE PIT".into(), directions, version }, "{text}");
        }
    }
}
