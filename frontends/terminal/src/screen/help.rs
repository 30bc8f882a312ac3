//! The help, put together from a game's guide.

use grond_core::actions::{Action, Command};
use grond_core::controller::{Keymap, spelled};
use grond_core::frame::Guide;
use grond_core::frame::UnderWay;
use grond_core::text::capitalised;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::pager::{Mark, Text};
use super::style::{self, ACCENT, PLAIN, STRONG, padding, span};
use crate::{typed_game, words};

/// The keys that no game can take.
const OWN_KEYS: [(&str, &str); 2] = [("F1", SHOW_HELP), ("Ctrl-C", SUSPEND)];
const SHOW_HELP: &str = "Show this help.";
const SUSPEND: &str = "Save, and leave the program.";
const KEYS: &str = "Keys";
/// The columns of text beyond which a paragraph stands apart.
const LONG_PARAGRAPH: usize = 150;

const TYPING_KEYS: [(&str, &str); 7] = [
    ("Tab", "Complete the line; again for the next that fits."),
    ("↑ ↓", "Bring back a command, or go through a question's answers."),
    ("PgUp PgDn", "Scroll the transcript."),
    ("Ctrl-W", "Delete a word."),
    ("Ctrl-U Esc", "Clear the line."),
    ("Ctrl-L", "Draw the screen again."),
    ("Ctrl-C", "Save, and leave the program."),
];

/// The help of a game that is played by typing.
pub(super) fn typed(guide: &Guide, width: u16, wanted: &str) -> Text {
    let keys = TYPING_KEYS.map(|(key, meaning)| (key.to_owned(), meaning.to_owned()));
    let tables = typed_game::commands(guide).into_iter().chain([(KEYS, keys.into())]);
    under_headings(tables, guide, width, wanted)
}

/// The help of a game that is played by keys.
pub(super) fn keyed(guide: &Guide, keymap: &Keymap, width: u16, wanted: &str) -> Text {
    let mut tables = vec![(KEYS, key_rows(guide, keymap))];
    let headings = keymap
        .keys_for(&Command::Type)
        .map(|keys| ["Commands", "Pages"].map(|what| format!("{what} to type after {keys}")));
    if let Some([verbs, pages]) = &headings {
        tables.extend([(verbs.as_str(), words::verbs(guide)), (pages, words::pages(guide))]);
    }
    under_headings(tables, guide, width, wanted)
}

/// The tables, and then what the game says about itself: the rows and paragraphs that hold `wanted`.
fn under_headings<'a>(
    tables: impl IntoIterator<Item = (&'a str, Vec<(String, String)>)>,
    guide: &Guide,
    width: u16,
    wanted: &str,
) -> Text {
    let wanted = wanted.trim().to_lowercase();
    let is_wanted = |text: &str| text.to_lowercase().contains(&wanted);
    let mut text = Text::default();
    let mut add = |heading: &str, mark: Option<(char, &'static str)>, body: Vec<Line<'static>>| {
        if !body.is_empty() {
            let line = text.lines.len();
            text.marks.extend(mark.map(|(key, name)| Mark { key, name, line }));
            text.lines.push(span(heading, STRONG).into());
            text.lines.extend(body);
            text.lines.push(Line::default());
        }
    };
    for (heading, mut rows) in tables {
        rows.retain(|(name, meaning)| is_wanted(name) || is_wanted(meaning));
        add(heading, (heading == KEYS).then_some(('k', "keys")), table(&rows, width));
    }
    let paragraphs = guide.about.iter().filter(|it| is_wanted(it));
    add(&guide.title, Some(('m', "rules")), about(paragraphs, width));
    if text.lines.pop().is_none() {
        text.lines.push(span("The help has no such word.", PLAIN).into());
    }
    text
}

/// Long paragraphs get room, and short ones stay together like a list.
fn about<'a>(paragraphs: impl Iterator<Item = &'a String>, width: u16) -> Vec<Line<'static>> {
    let (mut lines, mut was_long) = (Vec::new(), false);
    for paragraph in paragraphs {
        let is_long = paragraph.width() > LONG_PARAGRAPH;
        if !lines.is_empty() && (is_long || was_long) {
            lines.push(Line::default());
        }
        lines.extend(style::text(paragraph, width, PLAIN));
        was_long = is_long;
    }
    lines
}

/// All keys, with those that do the same on one row.
fn key_rows(guide: &Guide, keymap: &Keymap) -> Vec<(String, String)> {
    let bound = keymap.iter().map(|(keys, command)| (spelled(*keys), meaning(guide, command)));
    let own = OWN_KEYS.map(|(key, meaning)| (key.to_owned(), meaning.to_owned()));
    let mut rows: Vec<(Vec<String>, String)> = Vec::new();
    for (keys, meaning) in bound.chain(own) {
        match rows.iter_mut().find(|(_, other)| *other == meaning) {
            Some((all, _)) => all.push(keys),
            None => rows.push((vec![keys], meaning)),
        }
    }
    let join = |all: Vec<String>| {
        all.join(if all.iter().any(|it| it.contains(' ')) { " or " } else { " " })
    };
    rows.into_iter().map(|(all, meaning)| (join(all), meaning)).collect()
}

fn meaning(guide: &Guide, command: &Command) -> String {
    let explained = |action: &Action| {
        let verb = guide.verbs.iter().find(|verb| verb.verb == action.verb());
        let help = verb.map_or("", |verb| &verb.help);
        format!("{}. {help}", capitalised(UnderWay::without_step(action.as_str()).0))
            .trim_end()
            .to_owned()
    };
    match command {
        Command::Act(action) => match action.direction() {
            Ok(direction) => format!("{} {}.", capitalised(action.verb()), direction.name()),
            Err(_) => explained(action),
        },
        Command::Aim(action) => explained(action) + " A direction key follows.",
        Command::Target(action) => explained(action) + " A cursor picks the target.",
        Command::Page(name) => {
            let page = guide.pages.iter().find(|page| page.name == name && !page.help.is_empty());
            page.map_or_else(|| capitalised(name) + ".", |page| page.help.clone())
        }
        Command::Help => SHOW_HELP.to_owned(),
        Command::History => "Show the messages so far.".to_owned(),
        Command::Redraw => "Draw the screen again.".to_owned(),
        Command::Look => "Look around with a cursor.".to_owned(),
        Command::Type => "Type a command.".to_owned(),
        Command::ClearMessages => "Clear the messages.".to_owned(),
        Command::Quit => "Save, and stop playing.".to_owned(),
        Command::Suspend => SUSPEND.to_owned(),
        _ => String::new(),
    }
}

fn table(rows: &[(String, String)], width: u16) -> Vec<Line<'static>> {
    let widest = rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
    let column = widest.min(usize::from(width / 2)) + 2;
    let mut lines = Vec::new();
    for (name, meaning) in rows {
        let mut name = name.as_str();
        for mut line in style::text(meaning, width.saturating_sub(style::cells(column + 2)), PLAIN)
        {
            line.spans.insert(0, span(format!("  {name}{}", padding(name, column)), ACCENT));
            lines.push(line);
            name = "";
        }
    }
    lines
}
