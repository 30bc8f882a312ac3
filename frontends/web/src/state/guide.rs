//! A game's help and keys.

use grond_core::actions::{Command, Keys};
use grond_core::controller::Keymap;
use grond_core::frame::{self, PageHelp, UnderWay, VerbHelp};
use grond_core::grid::Direction;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Guide {
    title: String,
    about: Vec<String>,
    typed: bool,
    verbs: Vec<VerbHelp>,
    pages: Vec<PageHelp>,
    keys: Vec<Binding>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Binding {
    /// One key's name, or two with a space between them.
    keys: String,
    command: Command,
    /// The action, the verb or the page's name. It may be empty.
    text: String,
    /// The direction in which it steps.
    #[cfg_attr(test, ts(type = "Way | null"))]
    way: Option<Direction>,
}

impl From<&frame::Guide> for Guide {
    fn from(guide: &frame::Guide) -> Self {
        Self {
            title: guide.title.clone(),
            about: guide.about.clone(),
            typed: guide.typed,
            verbs: guide.verbs.clone(),
            pages: guide.pages.clone(),
            keys: Keymap::new(guide).iter().filter_map(binding).collect(),
        }
    }
}

/// Redrawing is left out, since the browser does it and keeps its key for that.
fn binding((keys, command): &(Keys, Command)) -> Option<Binding> {
    let (text, way) = match command {
        Command::Redraw => return None,
        Command::Act(action) => {
            (UnderWay::without_step(action.as_str()).0, action.direction().ok())
        }
        Command::Aim(verb) | Command::Target(verb) => (verb.as_str(), None),
        Command::Page(name) => (name.as_str(), None),
        _ => ("", None),
    };
    Some(Binding { keys: keys.to_string(), command: command.clone(), text: text.to_owned(), way })
}
