//! Draws a game's question, and the answer as far as it has been given.

use grond_core::actions::{Action, Choice};
use grond_core::controller::{Answer, Form, prompts};
use grond_core::frame::{Colour, Scene};
use ratatui::style::Style;
use ratatui::text::Line;

use super::dialog::Dialog;
use super::style::{self, CHOSEN, FAINT, PLAIN, STRONG, span};

/// The question and the line on which its answer is typed, if it is.
pub(super) fn entry(answer: &Answer, width: u16) -> Option<Dialog> {
    let Form::Typed(typing) = answer.form() else { return None };
    let default = prompts::default_answer(answer.prompt()).map_or("", Action::operand);
    Some(Dialog::typing(typing, &answer.prompt().text, default, width))
}

/// The question as it is asked with the map in view.
pub(super) fn dialog(answer: &Answer, scene: &Scene, width: u16) -> Dialog {
    if let Some(entry) = entry(answer, width) {
        return entry;
    }
    let mut text = vec![(answer.prompt().text.as_str(), STRONG)];
    if let Form::Target(cursor) = answer.form() {
        text.extend([(" ", PLAIN), (cursor.caption(scene), PLAIN)]);
    }
    let mut lines: Vec<_> =
        answer.prompt().lines.iter().flat_map(|it| style::rich(it, width)).collect();
    lines.extend(style::wrapped(text, width));
    let is_menu = matches!(answer.form(), Form::Menu);
    let button = |(index, choice): (usize, &Choice)| {
        let escape = || if choice.cancels { "[Esc] " } else { "" }.to_owned();
        let key = choice.key.map_or_else(escape, |key| key_cap(key) + " ");
        let style = match is_menu {
            true if index == answer.selected() => CHOSEN,
            true => label_style(choice, scene),
            false => FAINT,
        };
        span(format!(" {key}{} ", choice.label), style)
    };
    let buttons = answer.listed().iter().enumerate().map(button);
    let row: Line = buttons.clone().flat_map(|button| [button, span(" ", PLAIN)]).collect();
    let mut focus = lines.len();
    if answer.listed().is_empty() {
        focus -= 1;
    } else if row.width() <= width.into() {
        lines.push(row);
    } else {
        focus += answer.selected();
        lines.extend(buttons.map(Line::from));
    }
    Dialog::asking(lines, focus, None)
}

/// The keys that answer a question, beyond those that it shows itself.
pub(super) const fn hints(answer: &Answer) -> &'static [(&'static str, &'static str)] {
    match answer.form() {
        Form::Menu | Form::Typed(_) => &[("Enter", "answer")],
        Form::Direction => &[("←↓↑→ Home End PgUp PgDn", "point")],
        Form::Target(_) => &[("Enter", "confirm"), ("Tab", "next target"), ("←↓↑→", "move")],
    }
}

/// A choice's key in brackets. A blank would look like a box to tick.
pub(super) fn key_cap(key: char) -> String {
    if key == ' ' { "[Space]".to_owned() } else { format!("[{key}]") }
}

/// How a choice's label looks while it is not selected.
pub(super) fn label_style(choice: &Choice, scene: &Scene) -> Style {
    style::coloured(if scene.preferences.plain_menus { Colour::Plain } else { choice.colour })
}
