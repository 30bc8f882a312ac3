//! A game as the page draws it. `page/play/state.d.ts` has the same shapes, which are private
//! to the two.

mod guide;
mod scene;

use grond_core::Game;
use grond_core::actions::{Choice, Entry, Prompt};
use grond_core::ending::Ending;
use grond_core::frame::{Line, Page};
use grond_core::persistence::Label;
pub(crate) use guide::guide;
pub(crate) use scene::names;
use serde_json::{Value, json};

/// `prompt` is the open question, which may be the host's.
pub(crate) fn game(game: &Game, prompt: Option<Prompt>) -> Value {
    json!({
        "step": game.step(),
        "turn": game.turn(),
        "seed": game.recipe().seed().to_string(),
        "outcome": game.outcome(),
        "cause": game.world().resource::<Ending>().cause(),
        "prompt": prompt.as_ref().map(question),
        "scene": scene::scene(&game.view().scene()),
        "actions": game.view().suggested_actions(),
    })
}

pub(crate) fn page(page: &Page) -> Value {
    json!({ "title": page.title, "lines": lines(&page.lines) })
}

/// A question without its choices, as a page.
pub(crate) fn asked(prompt: &Prompt) -> Value {
    json!({ "title": prompt.text, "lines": lines(&prompt.lines) })
}

fn lines(lines: &[Line]) -> Value {
    lines.iter().map(|line| json!(line.spans().collect::<Vec<_>>())).collect()
}

fn question(prompt: &Prompt) -> Value {
    let choice = |choice: &Choice| {
        json!({
            "key": choice.key,
            "label": choice.label,
            "action": choice.action,
            "answer": choice.action.operand(),
            "cancels": choice.cancels,
            "shortcut": choice.is_shortcut,
            "colour": choice.colour,
        })
    };
    let entry = match prompt.entry {
        None => "menu",
        Some(Entry::Number) => "number",
        Some(Entry::Direction) => "direction",
        Some(Entry::Target) => "target",
        Some(_) => "text",
    };
    json!({
        "text": prompt.text,
        "lines": lines(&prompt.lines),
        "entry": entry,
        "choices": prompt.choices.iter().map(choice).collect::<Value>(),
    })
}

/// A label, as the page's lists show it.
pub(crate) fn label_of(label: &Label) -> Value {
    let Label { title, name, status, turn, .. } = label;
    let progress = label.to_string();
    json!({ "title": title, "name": name, "status": status, "turn": turn, "progress": progress })
}
