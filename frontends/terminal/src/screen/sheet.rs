//! A question that takes the whole screen: a long menu, or any while there is nothing else to see.

use std::ops::Range;

use grond_core::Game;
use grond_core::controller::{Answer, prompts};
use grond_core::frame::Scene;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::board::framed;
use super::log::Log;
use super::question::{self, key_cap, label_style};
use super::style::{self, ACCENT, CHOSEN, FAINT, PLAIN, STRONG, cells, span};

/// Eighty columns, and a frame around them.
const WIDTH: u16 = 84;
/// The columns before a label: `[a] `.
const KEY_WIDTH: u16 = 4;
/// The rows that the messages may always take, however long the menu.
const MESSAGES: u16 = 2;

type Lines = Vec<Line<'static>>;

pub(super) struct Sheet<'a> {
    pub(super) game: &'a Game,
    pub(super) scene: &'a Scene,
    pub(super) log: &'a mut Log,
    pub(super) answer: &'a Answer,
}

impl Sheet<'_> {
    /// Gives the choices that it has put on each page.
    pub(super) fn draw(self, frame: &mut Frame) -> Vec<Range<usize>> {
        let area = frame.area().centered_horizontally(Length(WIDTH));
        let (answer, prompt) = (self.answer, self.answer.prompt());
        let labels = answer.listed().iter().map(|it| it.label.width() + usize::from(KEY_WIDTH));
        let widths = prompt.lines.iter().map(|line| line.to_string().width()).chain(labels);
        let (mut panel, width) = style::panel_for(widths, area.width);

        let entry = question::entry(answer, width);
        let mut text = Vec::new();
        if entry.is_none() {
            match &*style::text(&prompt.text, area.width - 4, STRONG) {
                [_] => panel = style::titled(panel, &prompt.text),
                _ => text = style::text(&prompt.text, width, STRONG),
            }
        }
        text.extend(prompt.lines.iter().flat_map(|line| style::rich(line, width)));
        let rows = self.rows(width);
        let note = self.note(width);
        let typing = cells(entry.as_ref().map_or(note.len(), |entry| entry.lines.len()));

        // The footer and a row of messages are always there, so that a hint moves nothing.
        let room = area.height - 1;
        let all = text.len() + rows.iter().map(Vec::len).sum::<usize>();
        let most = room.saturating_sub(cells(all + 2).saturating_add(typing)).max(MESSAGES);
        let news = self.log.news(area.width, most);
        let told = cells(news.len()).max(1);
        let inside = room - told - 2;
        let typing = typing.min(inside - u16::from(all > 0));
        let mut pages = paginate(text, rows, width, (inside - typing).into());
        let height = match &*pages {
            [(only, _)] => cells(only.len()) + typing + 2,
            _ => inside + 2,
        };
        let above = ((room - height) / 2).max(told);
        let [heading, messages, body, footer, _] = Layout::vertical([
            Length(above - told),
            Length(told),
            Length(height),
            Length(1),
            Fill(1),
        ])
        .areas(area);

        let count = pages.len();
        let choices: Vec<_> = pages.iter().map(|(_, choices)| choices.clone()).collect();
        let page = answer.page_among(&choices);
        if count > 1 {
            let place = span(format!(" page {} of {count} ", page + 1), FAINT);
            panel = panel.title_bottom(place.into_right_aligned_line());
        }
        let inner = framed(frame, panel, body);
        let [list, line] = Layout::vertical([Fill(1), Length(typing)]).areas(inner);
        frame.render_widget(Paragraph::new(pages.swap_remove(page).0), list);
        match entry {
            Some(entry) => entry.draw(frame, line),
            None => frame.render_widget(Paragraph::new(note), line),
        }
        let lines = self.heading(heading.width, heading.height);
        let heading = heading.centered_vertically(Length(cells(lines.len())));
        frame.render_widget(Paragraph::new(lines).centered(), heading);
        frame.render_widget(Paragraph::new(news), messages);
        let hints = self.log.hints(footer.width);
        frame.render_widget(hints.unwrap_or_else(|| self.hints(count > 1, footer.width)), footer);
        if self.scene.preferences.plain_menus {
            style::bleach(frame);
        }
        choices
    }

    /// Until there is a map, the game gives its title, and at first says what it is about.
    fn heading(&self, width: u16, height: u16) -> Lines {
        if self.scene.map.is_some() {
            return Vec::new();
        }
        let guide = self.game.guide();
        let mut lines = vec![span(&guide.title, ACCENT).into()];
        let about = guide.about.first().filter(|_| self.game.step() == 0);
        let about = about.map(|about| style::text(about, width - 4, PLAIN));
        if let Some(about) = about.filter(|about| about.len() + 2 <= height.into()) {
            lines.push(Line::default());
            lines.extend(about);
        }
        lines
    }

    /// The selected choice's note, under a rule. It is as tall as the longest, so that the list
    /// stays where it is. With no notes it is empty.
    fn note(&self, width: u16) -> Lines {
        let wrapped = |note: &str| -> Lines {
            note.lines().flat_map(|line| style::text(line, width, PLAIN)).collect()
        };
        let mut notes: Vec<_> = self.answer.listed().iter().map(|it| wrapped(&it.note)).collect();
        let Some(tallest @ 1..) = notes.iter().map(Vec::len).max() else { return Vec::new() };
        let mut lines = notes.swap_remove(self.answer.selected());
        lines.resize(tallest, Line::default());
        lines.insert(0, span("─".repeat(width.into()), FAINT).into());
        lines
    }

    /// The lines of each choice.
    fn rows(&self, width: u16) -> Vec<Lines> {
        let mut rows = Vec::new();
        for (index, choice) in self.answer.listed().iter().enumerate() {
            let (mark, weight) =
                if index == self.answer.selected() { (CHOSEN, STRONG) } else { (ACCENT, PLAIN) };
            let style = label_style(choice, self.scene).patch(weight);
            let mut key = span(choice.key.map_or_else(|| "   ".to_owned(), key_cap), mark);
            let indent = key.width();
            let mut lines = style::text(&choice.label, width - cells(indent + 1), style);
            for line in &mut lines {
                let key = std::mem::replace(&mut key, span(" ".repeat(indent), PLAIN));
                line.spans.splice(..0, [key, span(" ", PLAIN)]);
            }
            rows.push(lines);
        }
        rows
    }

    fn hints(&self, has_pages: bool, width: u16) -> Line<'static> {
        let answer = self.answer;
        let is_typed = prompts::is_typed(answer.prompt());
        let is_free = |key| answer.prompt().choices.iter().all(|choice| choice.key != Some(key));
        let mut hints = Vec::new();
        if let Some(choice) = answer.way_out() {
            let keys = if is_free('Z') && !is_typed { "Z Esc" } else { "Esc" };
            hints.push((keys.to_owned(), choice.label.as_str()));
        }
        if has_pages {
            let keys = if is_free('+') && is_free('-') && !is_typed { "+ -" } else { "PgDn PgUp" };
            hints.push((keys.to_owned(), "page"));
        }
        let shortcuts = answer.prompt().choices.iter().filter(|choice| choice.is_shortcut);
        let shortcuts: Vec<_> =
            shortcuts.filter_map(|it| Some((it.key?.to_string(), it.label.as_str()))).collect();
        // As many as there is room for have their labels, and the rest only their keys.
        let gap = if shortcuts.len() * 4 <= width.into() { " " } else { "" };
        let labelling = |count| {
            let (labelled, rest) = shortcuts.split_at(count);
            let keys: Vec<_> = rest.iter().map(|(key, _)| key.as_str()).collect();
            let keys = (!rest.is_empty()).then(|| (keys.join(gap), ""));
            [hints.as_slice(), labelled, keys.as_slice()].concat()
        };
        let fits =
            |count: &usize| style::hints(&labelling(*count), u16::MAX).width() <= width.into();
        let mut hints = labelling((1..=shortcuts.len()).rfind(fits).unwrap_or(0));
        if is_typed {
            hints.push(("Enter".to_owned(), "answer"));
        } else if !answer.listed().is_empty() {
            let has_notes = answer.listed().iter().any(|it| !it.note.is_empty());
            hints.push(("↑ ↓ Enter".to_owned(), if has_notes { "read, and pick" } else { "pick" }));
        }
        hints.extend([("F1".to_owned(), "help"), ("Ctrl-C".to_owned(), "save and leave")]);
        style::hints(&hints, width)
    }
}

/// The lines of each page, with the choices that are on it. A short `text` heads every page, and a
/// long one comes first on pages of its own.
fn paginate(
    text: Lines,
    rows: Vec<Lines>,
    width: u16,
    height: usize,
) -> Vec<(Lines, Range<usize>)> {
    let height = height.max(1);
    let is_tall = text.len() + rows.len() > height;
    if is_tall
        && rows.iter().all(|row| row.len() == 1)
        && text.len() + rows.len().div_ceil(2) <= height
        && let Some(columns) = style::in_two_columns(&rows.concat(), width, 2)
    {
        return vec![([text, columns].concat(), 0..rows.len())];
    }
    let head = if text.len() <= height / 2 { text.as_slice() } else { &[] };
    let mut pages: Vec<_> = text.chunks(height).map(|lines| (lines.to_vec(), 0..0)).collect();
    let (mut lines, mut choices) = pages.pop().unwrap_or_default();
    for row in rows {
        if lines.len() + row.len() > height && lines.len() > head.len() {
            pages.push((std::mem::replace(&mut lines, head.to_vec()), choices.clone()));
            choices.start = choices.end;
        }
        lines.extend(row);
        choices.end += 1;
    }
    lines.truncate(height);
    pages.push((lines, choices));
    pages
}
