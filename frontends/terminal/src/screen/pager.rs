//! A long text that scrolls: the help, the history of messages, or a game's page.

use std::io;

use grond_core::controller::Key;
use grond_core::frame::Page;
use grond_core::grid::Direction;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::board::framed;
use super::log::Log;
use super::style::{self, FAINT, span};
use super::surface::Surface;

/// The widest that the text gets, since long lines are hard to read.
const WIDTH: u16 = 92;
/// The most bytes that can be searched for.
const MAX_WANTED: usize = 30;
/// The `top` that shows the end.
const END: usize = usize::MAX;

/// A text, laid out for some width.
#[derive(Default)]
pub(super) struct Text {
    pub(super) lines: Vec<Line<'static>>,
    pub(super) marks: Vec<Mark>,
}

/// A line that a key jumps to.
pub(super) struct Mark {
    pub(super) key: char,
    pub(super) name: &'static str,
    pub(super) line: usize,
}

impl From<Vec<Line<'static>>> for Text {
    fn from(lines: Vec<Line<'static>>) -> Self {
        Self { lines, marks: Vec::new() }
    }
}

#[derive(Default)]
struct Pager<'a> {
    title: &'a str,
    top: usize,
    /// The widths of the lines that had better not be wrapped.
    widths: Vec<usize>,
    /// Whether Space closes it from anywhere, and not only from its end.
    space_closes: bool,
    /// Whether `/` narrows the text to what holds a word.
    searches: bool,
}

/// The word that the text is narrowed to.
#[derive(Default)]
struct Search {
    wanted: String,
    is_typing: bool,
}

impl Search {
    /// Whether the key was for it. Esc gives the whole text back.
    fn takes(&mut self, key: Key) -> bool {
        match (key, key.char(), self.is_typing) {
            (Key::Escape, ..) if self.is_typing || !self.wanted.is_empty() => {
                *self = Self::default()
            }
            (_, Some('/'), false) => *self = Self { wanted: String::new(), is_typing: true },
            (Key::Enter, _, true) => self.is_typing = false,
            (Key::Backspace, _, true) => _ = self.wanted.pop(),
            (_, Some(letter), true) if self.wanted.len() < MAX_WANTED => self.wanted.push(letter),
            (_, Some(_), true) => {}
            _ => return false,
        }
        true
    }
}

/// `lay_out` takes a width, and the word that is searched for, which is empty at first.
pub(super) fn help(
    surface: &mut dyn Surface,
    lay_out: impl Fn(u16, &str) -> Text,
) -> io::Result<()> {
    Pager { title: "Help", searches: true, ..Pager::default() }.read(surface, lay_out)
}

/// Opens at the latest message.
pub(super) fn history(surface: &mut dyn Surface, log: &Log) -> io::Result<()> {
    let top = if log.preferences().newest_first { 0 } else { END };
    Pager { title: "Messages", top, ..Pager::default() }
        .read(surface, |width, _| log.history(width).into())
}

pub(super) fn page(surface: &mut dyn Surface, page: &Page) -> io::Result<()> {
    let widths = page.lines.iter().map(|line| line.to_string().width()).collect();
    Pager { title: &page.title, top: 0, widths, space_closes: true, searches: false }.read(
        surface,
        |width, _| {
            page.lines.iter().flat_map(|line| style::rich(line, width)).collect::<Vec<_>>().into()
        },
    )
}

impl Pager<'_> {
    /// Shows the text that `lay_out` gives for a width, until it is closed.
    fn read(
        self,
        surface: &mut dyn Surface,
        lay_out: impl Fn(u16, &str) -> Text,
    ) -> io::Result<()> {
        let (mut top, mut page, mut last_top) = (self.top, 1, 0);
        let (mut marks, mut search) = (Vec::new(), Search::default());
        loop {
            let key = surface.next_key(&mut |frame| {
                let area = frame.area().centered_horizontally(Length(WIDTH));
                let [body, footer] = Layout::vertical([Fill(1), Length(1)]).areas(area);
                let (panel, width) = style::panel_for(self.widths.iter().copied(), body.width);
                let mut text = lay_out(width, &search.wanted);
                let count = text.lines.len();
                page = usize::from(body.height - 2);
                last_top = count.saturating_sub(page);
                top = top.min(last_top);
                let bottom = (top + page).min(count);
                let mut panel = style::titled(panel, self.title);
                if count > page {
                    let place = span(format!(" {bottom} of {count} lines "), FAINT);
                    panel = panel.title_bottom(place.into_right_aligned_line());
                }
                let inner = framed(frame, panel, body);
                let lines: Vec<_> = text.lines.drain(top..bottom).collect();
                frame.render_widget(Paragraph::new(lines), inner);
                marks = text.marks;
                frame
                    .render_widget(self.hints(&marks, &search, count > page, footer.width), footer);
            })?;
            if self.searches && key.is_some_and(|key| search.takes(key)) {
                top = 0;
                continue;
            }
            let closes = |key: &Key| matches!(key, Key::Escape | Key::Enter | Key::F1);
            let Some(key) = key.filter(|key| !closes(key)) else { return Ok(()) };
            let letter = key.char().map(|c| c.to_ascii_lowercase());
            if let Some(mark) = marks.iter().find(|mark| Some(mark.key) == letter) {
                top = mark.line;
                continue;
            }
            top = match (key.char(), key.arrow()) {
                (Some('q' | '?' | 'z' | 'Z'), _) => return Ok(()),
                (Some(' '), _) if self.space_closes || top == last_top => return Ok(()),
                (Some('k' | '8'), _) | (_, Some(Direction::North)) => top.saturating_sub(1),
                (Some('j' | '2'), _) | (_, Some(Direction::South)) => top + 1,
                (Some('b' | '-'), _) | (_, Some(Direction::NorthEast)) => top.saturating_sub(page),
                (Some(' ' | '+'), _) | (_, Some(Direction::SouthEast)) => top + page,
                (_, Some(Direction::NorthWest)) => 0,
                (_, Some(Direction::SouthWest)) => END,
                _ => top,
            };
        }
    }

    fn hints(&self, marks: &[Mark], search: &Search, scrolls: bool, width: u16) -> Line<'static> {
        if search.is_typing {
            let typed = format!("Search: {}_", search.wanted);
            return style::hints(&[(&*typed, ""), ("Enter", "done"), ("Esc", "show all")], width);
        }
        let (close, turn) =
            if self.space_closes { ("Z Space Esc", "+ -") } else { ("Z Esc", "Space b") };
        let mut hints = vec![(close.to_owned(), "close")];
        if !search.wanted.is_empty() {
            hints = vec![("Z".to_owned(), "close"), ("Esc".to_owned(), "show all")];
        }
        hints.extend(self.searches.then(|| ("/".to_owned(), "search")));
        if scrolls {
            hints.push((turn.to_owned(), "page"));
            hints.extend(marks.iter().map(|mark| (mark.key.to_string(), mark.name)));
            hints.push(("↑ ↓".to_owned(), "scroll"));
        }
        style::hints(&hints, width)
    }
}
