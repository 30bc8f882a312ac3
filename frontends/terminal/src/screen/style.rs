//! The look of the screen. Text reaches it through [`span`] and [`text`], which make it printable.

use grond_core::frame::{Colour, Glyph};
use grond_core::text::printable;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
pub(super) const FAINT: Style = PLAIN.add_modifier(Modifier::DIM);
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
    let mut lines = Vec::new();
    for mut rest in printable(text).split('\n') {
        loop {
            let (line, more) = rest.split_at(line_end(rest, width.into()));
            lines.push(Span::styled(line.trim_end().to_owned(), style).into());
            rest = more.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

fn line_end(text: &str, width: usize) -> usize {
    let (mut columns, mut space) = (0, None);
    for (at, c) in text.char_indices() {
        if c == ' ' && at > 0 {
            space = Some(at);
        }
        columns += c.width().unwrap_or(0);
        if columns > width && at > 0 {
            return space.unwrap_or(at);
        }
    }
    text.len()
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
    match title {
        "" => block,
        _ => block.title(span(format!(" {title} "), STRONG.fg(Color::Reset))),
    }
}

/// Keys and what they do, as many of them as fit on a line.
pub(super) fn hints(hints: &[(impl AsRef<str>, &str)], width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (key, deed) in hints {
        let hint = [span(format!(" {} ", key.as_ref()), ACCENT), span(format!("{deed} "), FAINT)];
        if line.width() + hint[0].width() + hint[1].width() <= width.into() {
            line.extend(hint);
        }
    }
    line
}

pub(super) fn glyph(glyph: Glyph) -> Span<'static> {
    let colour = match glyph.colour {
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
    };
    // Any other width would push the rest of its row out of line.
    let symbol = if glyph.symbol.width() == Some(1) { glyph.symbol } else { '?' };
    span(symbol.encode_utf8(&mut [0; 4]), PLAIN.fg(colour))
}
