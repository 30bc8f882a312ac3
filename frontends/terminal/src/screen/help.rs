//! The help, put together from a game's guide.

use grond_core::actions::{Action, Command};
use grond_core::frame::Guide;
use grond_core::text::capitalised;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::style::{self, ACCENT, PLAIN, STRONG, padding, span};
use crate::{conversation, words};

const OWN_KEYS: [(&str, &str); 5] = [
    ("? F1", "Show this help."),
    ("Ctrl-P", "Show the messages so far."),
    (":", "Type a command."),
    ("Ctrl-L", "Draw the screen again."),
    ("Ctrl-C", "Save, and leave the program."),
];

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
pub(super) fn typed(guide: &Guide, width: u16) -> Vec<Line<'static>> {
    let keys = TYPING_KEYS.map(|(key, deed)| (key.to_owned(), deed.to_owned()));
    let tables = conversation::commands(guide).into_iter().chain([("Keys", keys.into())]);
    under_headings(tables.map(|(heading, rows)| (heading, table(&rows, width))), guide, width)
}

/// The help of a game that is played by keys.
pub(super) fn help(guide: &Guide, width: u16) -> Vec<Line<'static>> {
    let mut keys = game_keys(guide);
    keys.extend(OWN_KEYS.map(|(key, deed)| (key.to_owned(), deed.to_owned())));
    let verbs = table(&words::verbs(guide), width);
    under_headings(
        [("Keys", table(&keys, width)), ("Commands to type after :", verbs)],
        guide,
        width,
    )
}

/// The sections, and then what the game says about itself.
fn under_headings<'a>(
    sections: impl IntoIterator<Item = (&'a str, Vec<Line<'static>>)>,
    guide: &'a Guide,
    width: u16,
) -> Vec<Line<'static>> {
    let about = guide.about.iter().flat_map(|paragraph| style::text(paragraph, width, PLAIN));
    let sections = sections.into_iter().chain([(guide.title.as_str(), about.collect())]);
    let mut lines = Vec::new();
    for (heading, body) in sections.filter(|(_, body)| !body.is_empty()) {
        lines.push(span(heading, STRONG).into());
        lines.extend(body);
        lines.push(Line::default());
    }
    lines.pop();
    lines
}

/// The game's keys, with those that do the same on one row.
fn game_keys(guide: &Guide) -> Vec<(String, String)> {
    let mut rows: Vec<(String, String)> = Vec::new();
    for binding in &guide.keys {
        let deed = deed(guide, &binding.command);
        match rows.iter_mut().find(|(_, other)| *other == deed) {
            Some((keys, _)) => *keys = format!("{keys} {}", binding.keys.first()),
            None => rows.push((binding.keys.first().to_string(), deed)),
        }
    }
    rows
}

fn deed(guide: &Guide, command: &Command) -> String {
    let explained = |action: &Action| {
        let verb = guide.verbs.iter().find(|verb| verb.verb == action.as_str());
        let help = verb.map_or("", |verb| &verb.help);
        format!("{}. {help}", capitalised(action.as_str())).trim_end().to_owned()
    };
    match command {
        Command::Act(action) => match action.direction() {
            Ok(direction) => format!("{} {}.", capitalised(action.verb()), direction.name()),
            Err(_) => explained(action),
        },
        Command::Aim(action) => explained(action) + " A direction key follows.",
        Command::Target(action) => explained(action) + " A cursor picks the target.",
        Command::ClearMessages => "Clear the messages.".to_owned(),
        Command::Quit => "Save, and stop playing.".to_owned(),
        Command::Suspend => "Save, and leave the program.".to_owned(),
        _ => String::new(),
    }
}

fn table(rows: &[(String, String)], width: u16) -> Vec<Line<'static>> {
    let widest = rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
    let column = widest.min(usize::from(width / 2)) + 2;
    let mut lines = Vec::new();
    for (name, deed) in rows {
        let mut name = name.as_str();
        for mut line in style::text(deed, width.saturating_sub(style::cells(column + 2)), PLAIN) {
            line.spans.insert(0, span(format!("  {name}{}", padding(name, column)), ACCENT));
            lines.push(line);
            name = "";
        }
    }
    lines
}
