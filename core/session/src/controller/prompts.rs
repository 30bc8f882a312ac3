//! What kind of question a prompt is, and how its answers are typed.

use grond_engine::actions::{Action, Choice, Entry, Prompt};
use grond_grid::grid::Direction;
use unicode_width::UnicodeWidthStr;

/// The most choices that stand side by side, and the most columns that they take there.
const FEW: usize = 6;
const ROW_WIDTH: usize = 78;
/// The columns that a choice takes beside its label: its key, and the space around them.
const BUTTON: usize = 7;

/// Whether a question's answer is typed out.
pub const fn is_typed(prompt: &Prompt) -> bool {
    matches!(prompt.entry, Some(Entry::Number | Entry::Text))
}

/// Whether a question is too much for one line.
pub fn is_long(prompt: &Prompt) -> bool {
    let choices = &prompt.choices;
    let is_wide = choices.iter().map(|it| it.label.width() + BUTTON).sum::<usize>() > ROW_WIDTH;
    let is_list = choices.len() > FEW
        || is_wide
        || choices.iter().any(|it| it.is_shortcut || !it.note.is_empty());
    !prompt.lines.is_empty() || (prompt.entry.is_none() && is_list)
}

/// The answer that a question takes if nothing is typed, unless that only turns a page.
pub fn default_answer(prompt: &Prompt) -> Option<&Action> {
    prompt.implied_answer().filter(|answer| is_typed(prompt) || answer.operand() != "continue")
}

/// The choice whose answer is that direction.
pub fn toward(prompt: &Prompt, way: Direction) -> Option<&Choice> {
    prompt.choices.iter().find(|choice| choice.action.direction().ok() == Some(way))
}

/// `words` as an answer, with the question's verb in front if a choice tells it.
pub(super) fn answer(prompt: &Prompt, words: &str) -> Action {
    Action::with(prompt.choices.first().map_or("", |choice| choice.action.verb()), words)
}

/// Whether the choice only turns a page.
pub fn goes_on(choice: &Choice) -> bool {
    choice.action.operand() == "continue"
}

/// The shortest thing to type for a choice.
pub fn shorthand(choice: &Choice) -> String {
    // Typed lines are trimmed, so Space cannot stand for an answer.
    let key = choice.key.filter(|key| *key != ' ');
    key.map_or_else(|| choice.action.operand().to_owned(), String::from)
}
