//! Fitting other people's words into boxes, and keeping them harmless.

use grond_engine::text::{capitalised, printable};
use grond_grid::grid::Direction;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthChar;

/// How much room a character takes.
pub(super) type Measure = fn(char) -> i32;

/// In a terminal's columns.
pub(super) fn columns(letter: char) -> i32 {
    letter.width().unwrap_or(0) as i32
}

/// In pixels, in 12-pixel type. An SVG cannot measure its text, so these suit the widest of the
/// usual sans-serif fonts.
pub(super) fn pixels(letter: char) -> i32 {
    match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | '\'' | '/' => 4,
        'f' | 'r' | 't' | '-' | '(' | ')' => 5,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 12,
        'a'..='z' | '0'..='9' => 7,
        _ => [0, 9, 13][columns(letter).min(2) as usize],
    }
}

pub(super) fn width(text: &str, measure: Measure) -> i32 {
    text.chars().map(measure).fold(0, i32::saturating_add)
}

/// `text` as one line that cannot steer a terminal.
pub(super) fn tame(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` as it must be written in an SVG.
pub(super) fn xml(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// A room's name without what a map says better: `You are in a cell. (N/W)` is `In a cell`.
pub(super) fn caption(name: &str) -> String {
    let is_list = |exits: &str| exits.split(['/', ',']).all(|it| it.parse::<Direction>().is_ok());
    let rest = match name.strip_suffix(')').and_then(|name| name.rsplit_once('(')) {
        Some((rest, exits)) if is_list(exits) => rest.trim_end(),
        _ => name,
    };
    let rest = ["You are ", "YOU ARE "].iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest);
    match rest.strip_suffix('.').filter(|it| !it.ends_with('.')).unwrap_or(rest) {
        short if short.is_empty() || short == name => name.to_owned(),
        short => capitalised(short),
    }
}

/// `text` in at most `most` lines, none wider than `limit`. If it is cut, it ends with `…`.
pub(super) fn wrap(text: &str, limit: i32, most: usize, measure: Measure) -> Vec<String> {
    let mut pieces = Vec::new();
    for mut word in text.split_inclusive([' ', '/', '-']) {
        while !word.is_empty() {
            let end = fitting(word, limit, measure);
            let end = if word[end..].trim().is_empty() { word.len() } else { end };
            pieces.push(Piece(&word[..end], measure));
            word = &word[end..];
        }
    }
    let joined = |line: &[Piece]| line.iter().map(|piece| piece.0).collect::<String>();
    let mut lines: Vec<_> =
        wrap_first_fit(&pieces, &[limit.into()]).into_iter().map(joined).collect();
    if lines.len() > most {
        let rest = lines.split_off(most.saturating_sub(1)).concat();
        let end = fitting(&rest, limit - measure('…'), measure);
        lines.push(format!("{}…", rest[..end].trim_end()));
    }
    lines.iter().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}

/// A word and the space after it, in units that `textwrap` cannot measure itself.
#[derive(Debug)]
struct Piece<'a>(&'a str, Measure);

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        width(self.0.trim_end(), self.1).into()
    }

    fn whitespace_width(&self) -> f64 {
        f64::from(width(self.0, self.1)) - self.width()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// How many bytes of `text` fit. One character always does.
fn fitting(text: &str, limit: i32, measure: Measure) -> usize {
    let mut used = 0;
    let overflows = |&(at, letter): &(usize, char)| {
        used += measure(letter);
        used > limit && at > 0
    };
    text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_drops_only_what_the_map_shows() {
        let names = ["You are in a cell. (N/W)", "Hall (east wing)", "Falling...", "(N)", "iPod"];
        assert_eq!(names.map(caption), ["In a cell", names[1], names[2], names[3], names[4]]);
    }

    #[test]
    fn lines_break_at_spaces_and_slashes_or_else_anywhere() {
        assert_eq!(wrap("an east/west tunnel", 9, 9, columns), ["an east/", "west", "tunnel"]);
        assert_eq!(wrap("地下の大広間です", 5, 3, columns), ["地下", "の大", "広間…"]);
    }
}
