//! A game's help and keys.

use grond_core::actions::{Action, Command, Keys};
use grond_core::controller::Keymap;
use grond_core::frame;
use grond_core::grid::Direction;
use serde::{Deserialize, Serialize};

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
struct VerbHelp {
    verb: String,
    operand: String,
    help: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageHelp {
    name: &'static str,
    help: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Binding {
    /// One key's name, or two with a space between them.
    keys: String,
    kind: CommandKind,
    /// The action, the verb or the page's name. It may be empty.
    text: String,
    /// The direction in which it steps.
    #[cfg_attr(test, ts(type = "Way | null"))]
    way: Option<Direction>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum CommandKind {
    Act,
    Aim,
    Target,
    Page,
    Help,
    History,
    Look,
    Type,
    Clear,
    Quit,
}

impl CommandKind {
    /// The command of a [`Binding`] that has this kind and that text.
    pub(super) fn with(self, text: String) -> Command {
        match self {
            Self::Act => Command::Act(Action::new(&text)),
            Self::Aim => Command::Aim(Action::new(&text)),
            Self::Target => Command::Target(Action::new(&text)),
            Self::Page => Command::Page(text),
            Self::Help => Command::Help,
            Self::History => Command::History,
            Self::Look => Command::Look,
            Self::Type => Command::Type,
            Self::Clear => Command::ClearMessages,
            Self::Quit => Command::Quit,
        }
    }
}

impl From<&frame::Guide> for Guide {
    fn from(guide: &frame::Guide) -> Self {
        let verb = |it: &frame::VerbHelp| VerbHelp {
            verb: it.verb.to_string(),
            operand: it.operand.to_string(),
            help: it.help.clone(),
        };
        let page = |it: &frame::PageHelp| PageHelp { name: it.name, help: it.help.clone() };
        Self {
            title: guide.title.clone(),
            about: guide.about.clone(),
            typed: guide.typed,
            verbs: guide.verbs.iter().map(verb).collect(),
            pages: guide.pages.iter().map(page).collect(),
            keys: Keymap::new(guide).iter().filter_map(binding).collect(),
        }
    }
}

/// Redrawing is left out, since the browser does it and keeps its key for that.
fn binding((keys, command): &(Keys, Command)) -> Option<Binding> {
    let (kind, text) = match command {
        Command::Act(action) => (CommandKind::Act, action.as_str()),
        Command::Aim(verb) => (CommandKind::Aim, verb.as_str()),
        Command::Target(verb) => (CommandKind::Target, verb.as_str()),
        Command::Page(name) => (CommandKind::Page, name.as_str()),
        Command::Help => (CommandKind::Help, ""),
        Command::History => (CommandKind::History, ""),
        Command::Look => (CommandKind::Look, ""),
        Command::Type => (CommandKind::Type, ""),
        Command::ClearMessages => (CommandKind::Clear, ""),
        Command::Quit | Command::Suspend => (CommandKind::Quit, ""),
        _ => return None,
    };
    let way = match command {
        Command::Act(action) => action.direction().ok(),
        _ => None,
    };
    Some(Binding { keys: keys.to_string(), kind, text: text.to_owned(), way })
}
