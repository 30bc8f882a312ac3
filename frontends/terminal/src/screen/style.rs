//! The look of the screen. Text reaches it through [`span`], [`text`] and [`wrapped`], which make
//! it printable.

use std::borrow::Cow;
use std::ops::Range;

use grond_core::frame::{self, Colour, Glyph, Tint};
use grond_core::text::printable;
use ratatui::Frame;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Padding};
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
pub(super) const FAINT: Style = PLAIN.add_modifier(Modifier::DIM);
pub(super) const INVERSE: Style = PLAIN.add_modifier(Modifier::REVERSED);
pub(super) const CHOSEN: Style = ACCENT.add_modifier(Modifier::REVERSED);
pub(super) const ACCENT: Style = STRONG.fg(Color::Cyan);
pub(super) const GOOD: Style = PLAIN.fg(Color::Green);
pub(super) const ALERT: Style = PLAIN.fg(Color::Yellow);
pub(super) const BAD: Style = PLAIN.fg(Color::Red);

/// Text on one line.
pub(super) fn span(text: impl AsRef<str>, style: Style) -> Span<'static> {
    Span::styled(printable(text.as_ref()).replace('\n', " "), style)
}

/// Text in lines of at most `width` columns, broken at spaces where it can be.
pub(super) fn text(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let text = printable(text);
    rows(&text, width)
        .into_iter()
        .map(|row| Span::styled(text[row].to_owned(), style).into())
        .collect()
}

/// Wraps pieces of text that each have a style.
pub(super) fn wrapped<'a>(
    pieces: impl IntoIterator<Item = (&'a str, Style)>,
    width: u16,
) -> Vec<Line<'static>> {
    let (mut whole, mut styles) = (String::new(), Vec::new());
    for (text, style) in pieces {
        let start = whole.len();
        whole.push_str(&printable(text));
        styles.push((start..whole.len(), style));
    }
    let line = |row: Range<usize>| {
        let part = |(piece, style): &(Range<usize>, Style)| {
            let part = piece.start.max(row.start)..piece.end.min(row.end);
            (!part.is_empty()).then(|| Span::styled(whole[part].to_owned(), *style))
        };
        styles.iter().filter_map(part).collect::<Line>()
    };
    rows(&whole, width).into_iter().map(line).collect()
}

/// Wraps a coloured line of a game.
pub(super) fn rich(line: &frame::Line, width: u16) -> Vec<Line<'static>> {
    wrapped(line.spans().map(|(text, colour)| (text, coloured(colour))), width)
}

/// The bytes of `text` that make up each row.
fn rows(text: &str, width: u16) -> Vec<Range<usize>> {
    let options = Options::new(width.into())
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    let mut end = 0;
    let locate = |row: Cow<str>| {
        let start = end + text[end..].find(&*row).expect("each row is a later part of the text");
        end = start + row.len();
        start..end
    };
    textwrap::wrap(text, options).into_iter().map(locate).collect()
}

/// The second half of `rows` beside the first, at least `gap` columns from it, if there is room.
pub(super) fn in_two_columns(
    rows: &[Line<'static>],
    width: u16,
    gap: usize,
) -> Option<Vec<Line<'static>>> {
    let (left, right) = rows.split_at(rows.len().div_ceil(2));
    let widest = |rows: &[Line]| rows.iter().map(Line::width).max().unwrap_or(0);
    let column = widest(left) + gap;
    (column + widest(right) <= width.into()).then(|| {
        let mut lines = left.to_vec();
        for (line, beside) in lines.iter_mut().zip(right) {
            line.push_span(span(" ".repeat(column - line.width()), PLAIN));
            line.extend(beside.spans.iter().cloned());
        }
        lines
    })
}

/// `text`, or as much of it as fits in `width` columns with an ellipsis.
pub(super) fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut columns = 1;
    let fits = |c: &char| {
        columns += c.width().unwrap_or(0);
        columns <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Spaces that fill `text` out to `width` columns.
pub(super) fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// A count of rows or columns, as the screen counts them.
pub(super) fn cells(count: impl TryInto<u16>) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// A frame with a title, which may be empty. It takes four columns and two rows.
pub(super) fn panel(title: &str) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(PLAIN.fg(Color::DarkGray))
        .padding(Padding::horizontal(1));
    titled(block, title)
}

/// A frame of that `width` for lines of those `widths`, and the width inside it. It goes without
/// sides if that saves a line from being wrapped.
pub(super) fn panel_for(
    mut widths: impl Iterator<Item = usize>,
    width: u16,
) -> (Block<'static>, u16) {
    let inside = width - 4;
    match widths.any(|line| line > inside.into() && line <= width.into()) {
        true => (panel("").borders(Borders::TOP | Borders::BOTTOM).padding(Padding::ZERO), width),
        false => (panel(""), inside),
    }
}

pub(super) fn titled(block: Block<'static>, title: &str) -> Block<'static> {
    match title {
        "" => block,
        _ => block.title(span(format!(" {title} "), STRONG.fg(Color::Reset))),
    }
}

/// Keys and what they do, as many of them as fit on a line.
pub(super) fn hints(hints: &[(impl AsRef<str>, &str)], width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (key, meaning) in hints {
        let hint =
            [span(format!(" {} ", key.as_ref()), ACCENT), span(format!("{meaning} "), FAINT)];
        if line.width() + hint[0].width() + hint[1].width() <= width.into() {
            line.extend(hint);
        }
    }
    line
}

/// Takes the colours out of all that has been drawn.
pub(super) fn bleach(frame: &mut Frame) {
    for cell in &mut frame.buffer_mut().content {
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}

/// Turns each colour that has been drawn into the nearest of the sixteen, or black.
pub(super) fn approximate(frame: &mut Frame) {
    let nearest = |color, black| match color {
        Color::Rgb(red, green, blue) => match Tint::Rgb(red, green, blue).nearest() {
            Colour::Plain => black,
            colour => named(colour),
        },
        color => color,
    };
    for cell in &mut frame.buffer_mut().content {
        cell.bg = nearest(cell.bg, Color::Reset);
        cell.fg =
            nearest(cell.fg, if cell.bg == Color::Reset { Color::DarkGray } else { Color::Black });
        // Two shades may have one nearest colour, which would hide the symbol.
        if cell.fg == cell.bg && cell.bg != Color::Reset {
            cell.fg = if cell.bg == Color::White { Color::Black } else { Color::White };
        }
    }
}

pub(super) const fn coloured(colour: Colour) -> Style {
    PLAIN.fg(named(colour))
}

const fn exact(tint: Tint) -> Color {
    match tint {
        Tint::Named(colour) => named(colour),
        Tint::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
    }
}

const fn named(colour: Colour) -> Color {
    match colour {
        Colour::Plain => Color::Reset,
        Colour::Red => Color::Red,
        Colour::Green => Color::Green,
        Colour::Yellow => Color::Yellow,
        Colour::Blue => Color::Blue,
        Colour::Magenta => Color::Magenta,
        Colour::Cyan => Color::Cyan,
        Colour::Grey => Color::Gray,
        Colour::DarkGrey => Color::DarkGray,
        Colour::LightRed => Color::LightRed,
        Colour::LightGreen => Color::LightGreen,
        Colour::LightYellow => Color::LightYellow,
        Colour::LightBlue => Color::LightBlue,
        Colour::LightMagenta => Color::LightMagenta,
        Colour::LightCyan => Color::LightCyan,
        Colour::White => Color::White,
    }
}

pub(super) fn glyph(glyph: Glyph) -> Span<'static> {
    // Any other width would push the rest of its row out of line.
    let symbol = if glyph.symbol.width() == Some(1) { glyph.symbol } else { '?' };
    let style = Style { bg: glyph.background.map(exact), ..PLAIN.fg(exact(glyph.tint())) };
    span(symbol.encode_utf8(&mut [0; 4]), style)
}

#[cfg(test)]
mod tests {
    use ratatui::{Terminal, backend::TestBackend};

    use super::*;

    #[test]
    fn two_shades_of_one_colour_stay_apart_without_true_colour() {
        let mut terminal = Terminal::new(TestBackend::new(1, 1)).unwrap();
        let drawn = terminal.draw(|frame| {
            let cell = &mut frame.buffer_mut().content[0];
            (cell.fg, cell.bg) = (Color::Rgb(0x30, 0x50, 0xa0), Color::Rgb(0x20, 0x38, 0x80));
            approximate(frame);
        });
        let cell = &drawn.unwrap().buffer.content[0];
        assert_ne!(cell.fg, cell.bg);
    }
}
