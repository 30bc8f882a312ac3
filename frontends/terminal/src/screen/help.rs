//! The help, put together from a game's guide.

use grond_core::actions::{Action, Command};
use grond_core::frame::Guide;
use grond_core::text::capitalised;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::style::{self, ACCENT, PLAIN, STRONG, padding, span};
use crate::words;

const OWN_KEYS: [(&str, &str); 5] = [
    ("? F1", "Show this help."),
    ("Ctrl-P", "Show the messages so far."),
    (":", "Type a command."),
    ("Ctrl-L", "Draw the screen again."),
    ("Ctrl-C", "Save, and leave the program."),
];

pub(super) fn help(guide: &Guide, width: u16) -> Vec<Line<'static>> {
    let mut keys = game_keys(guide);
    keys.extend(OWN_KEYS.map(|(key, deed)| (key.to_owned(), deed.to_owned())));
    let about = guide.about.iter().flat_map(|paragraph| style::text(paragraph, width, PLAIN));
    let sections = [
        ("Keys", table(&keys, width)),
        ("Commands to type after :", table(&words::verbs(guide), width)),
        (guide.title.as_str(), about.collect()),
    ];
    let mut lines = Vec::new();
    for (heading, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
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
            Some((keys, _)) => *keys = format!("{keys} {}", binding.key),
            None => rows.push((binding.key.to_string(), deed)),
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
