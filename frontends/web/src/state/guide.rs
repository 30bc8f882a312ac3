//! A game's help and keys.

use grond_core::actions::{Binding, Command};
use grond_core::frame::{Guide, PageHelp, VerbHelp};
use serde_json::{Value, json};

pub(crate) fn guide(guide: &Guide) -> Value {
    let verb = |it: &VerbHelp| json!({ "verb": it.verb, "operand": it.operand, "help": it.help });
    let page = |it: &PageHelp| json!({ "name": it.name, "help": it.help });
    json!({
        "title": guide.title,
        "about": guide.about,
        "typed": guide.typed,
        "confirmsLeaving": guide.confirms_leaving,
        "verbs": guide.verbs.iter().map(verb).collect::<Value>(),
        "pages": guide.pages.iter().map(page).collect::<Value>(),
        "keys": guide.keys.iter().filter_map(binding).collect::<Value>(),
    })
}

fn binding(binding: &Binding) -> Option<Value> {
    let (kind, text) = match &binding.command {
        Command::Act(action) => ("act", action.as_str()),
        Command::Aim(verb) => ("aim", verb.as_str()),
        Command::Target(verb) => ("target", verb.as_str()),
        Command::Page(name) => ("page", name.as_str()),
        Command::Help => ("help", ""),
        Command::History => ("history", ""),
        Command::Redraw => ("redraw", ""),
        Command::Look => ("look", ""),
        Command::Type => ("type", ""),
        Command::ClearMessages => ("clear", ""),
        Command::Quit | Command::Suspend => ("quit", ""),
        _ => return None,
    };
    let way = match &binding.command {
        Command::Act(action) => action.direction().ok(),
        _ => None,
    };
    Some(json!({ "keys": binding.keys.to_string(), "kind": kind, "text": text, "way": way }))
}
