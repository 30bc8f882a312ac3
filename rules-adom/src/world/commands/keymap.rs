//! The keymap file. ADOM manual, Appendix D; `data/adom.kbd` explains its syntax, which is ours.

use std::sync::LazyLock;

use grond_core::actions::{KeyPress, Keys};
use grond_core::document::{DocumentError, Source};
use grond_core::prelude::*;
use grond_core::text::quoted;

use super::entries::{Entry, entries};

/// The standard keymap.
pub(crate) const STANDARD: &str = include_str!("../../../data/adom.kbd");

/// The commands that the frontend carries out.
const FRONTENDS: [(&str, Command); 6] = [
    ("examine", Command::Look),
    ("help", Command::Help),
    ("messages", Command::History),
    ("redraw", Command::Redraw),
    ("save", Command::Suspend),
    ("type", Command::Type),
];

/// Pages that have no standard key.
const KEYLESS_PAGES: [&str; 5] = ["achievements", "equipment", "skills", "spells", "stuff"];

/// The verbs and pages that come with a part of the rules, and go with it.
const PARTS: [(Role, &[&str]); 3] = [
    (Role::Combat, &["tactics"]),
    (Role::Magic, &["cast", "invoke", "spells"]),
    (Role::Progression, &["experience", "weapon-skills"]),
];

/// Keys, and their command. With none, they are to stay free.
pub(crate) type Bindings = Vec<(Keys, Option<Command>)>;

static BUNDLED: LazyLock<Bindings> = LazyLock::new(|| bundled(STANDARD));

/// The keys that `preset = vi` puts before the standard ones.
const VI: &str = include_str!("../../../data/vi.kbd");

fn bundled(text: &str) -> Bindings {
    let source = Source::new(crate::attachments::KEYMAP, text);
    let read = |entry: Entry| Ok((keys(entry)?, command(entry.name)));
    let bindings: Result<_, DocumentError> = entries(&source).map(|entry| read(entry?)).collect();
    bindings.unwrap_or_else(|error| panic!("a bundled keymap is wrong: {error}"))
}

fn command(text: &str) -> Option<Command> {
    let text = Action::new(&text.to_lowercase());
    let own = FRONTENDS.into_iter().find(|(word, _)| *word == text.as_str());
    Some(match (own, text.verb()) {
        (Some((_, command)), _) => command,
        (_, "nothing") => return None,
        (_, "show") => Command::Page(text.operand().to_owned()),
        (_, "play") => Command::Act(Action::new(text.operand())),
        _ => Command::Act(text),
    })
}

/// An ASCII code as the name of its key. Any other word stays as it is.
fn spelt(word: &str) -> String {
    match word.parse::<u8>() {
        _ if word.len() < 2 => word.to_owned(),
        Ok(13) => "Enter".to_owned(),
        Ok(32) => "Space".to_owned(),
        Ok(code @ 1..=26) => format!("C-{}", char::from(b'a' + code - 1)),
        Ok(code @ 33..=126) => char::from(code).to_string(),
        _ => word.strip_prefix("c-").map_or_else(|| word.to_owned(), |key| format!("C-{key}")),
    }
}

fn keys(entry: Entry) -> Result<Keys, DocumentError> {
    let words: Vec<_> = entry.value.split_whitespace().map(spelt).collect();
    let keys: Keys = words.join(" ").parse().map_err(|error| entry.wrong_value(error))?;
    let is_lost = |key: &KeyPress| matches!(key, KeyPress::Ctrl('c' | 'h' | 'i' | 'j' | 'm'));
    match [Some(keys.first()), keys.second()].into_iter().flatten().find(is_lost) {
        Some(key) => Err(entry.wrong_value(format!("{key} never reaches a game; use another key"))),
        None => Ok(keys),
    }
}

/// The verb or the page that a command needs.
fn subject(command: &Command) -> Option<&str> {
    match command {
        Command::Act(action) => Some(action.verb()),
        Command::Page(name) => Some(name),
        _ => None,
    }
}

/// Refuses a command that the game does not have.
fn vet(entry: Entry, command: &Command) -> Result<(), DocumentError> {
    let standard = || BUNDLED.iter().filter_map(|(_, command)| command.as_ref());
    let named = |pages: bool| {
        standard().filter(move |it| matches!(it, Command::Page(_)) == pages).filter_map(subject)
    };
    let is_played = Action::new(entry.name).verb().eq_ignore_ascii_case("play");
    match command {
        Command::Page(name) if !named(true).chain(KEYLESS_PAGES).any(|it| it == name) => {
            let message = format!("there is no page {}; the help lists them", quoted(name));
            Err(entry.wrong_name(message).suggest(name, named(true).chain(KEYLESS_PAGES)))
        }
        Command::Act(action) if is_played && !action.verb().is_empty() => Ok(()),
        Command::Act(action) if !named(false).any(|it| it == action.verb()) => {
            let (verb, own) = (action.verb(), FRONTENDS.map(|(word, _)| word));
            let message = format!(
                "there is no command {}; write COMMAND = KEY, or `play` before a verb that has no standard key",
                quoted(verb)
            );
            Err(entry.wrong_name(message).suggest(verb, named(false).chain(own)))
        }
        Command::Act(action)
            if matches!(action.verb(), "move" | "walk") && action.direction().is_err() =>
        {
            Err(entry.wrong_name("this needs a direction; add n, ne, e, se, s, sw, w or nw"))
        }
        _ => Ok(()),
    }
}

/// A user's bindings, and then those of any preset and the standard ones that they leave room for.
pub(crate) fn read(users: &Source) -> Result<Bindings, DocumentError> {
    read_with(users, false)
}

fn read_with(users: &Source, mut is_vi: bool) -> Result<Bindings, DocumentError> {
    let mut bindings = Bindings::new();
    for entry in entries(users) {
        let entry = entry?;
        if entry.name.eq_ignore_ascii_case("preset") {
            is_vi = entry.value.eq_ignore_ascii_case("vi");
            is_vi.then_some(()).ok_or_else(|| entry.wrong_value("the only preset is `vi`"))?;
            continue;
        }
        let binding = (keys(entry)?, command(entry.name));
        binding.1.iter().try_for_each(|command| vet(entry, command))?;
        match bindings.iter().find(|(other, _)| other.clashes_with(binding.0)) {
            None => bindings.push(binding),
            Some(same) if *same == binding => {}
            Some((other, _)) => {
                let other = quoted(&other.to_string());
                let message = format!("an earlier line has a use for {other}; remove one of them");
                return Err(entry.wrong_value(message));
            }
        }
    }
    // A user's file starts as a copy of the standard one, whose lines must not shut the preset out.
    bindings.retain(|binding| !is_vi || !BUNDLED.contains(binding));
    for binding in bundled(if is_vi { VI } else { "" }).iter().chain(&*BUNDLED) {
        if !bindings.iter().any(|(keys, _)| keys.clashes_with(binding.0)) {
            bindings.push(binding.clone());
        }
    }
    Ok(bindings)
}

/// Finds the first operand that could never work. A keymap is [read] in spite of one.
#[cfg(any(feature = "files", test))]
pub(crate) fn vet_operands(users: &Source) -> Result<(), DocumentError> {
    entries(users).try_for_each(|entry| {
        let entry = entry?;
        super::operands::vet(entry, &Action::new(&entry.name.to_lowercase()))
    })
}

/// The lines of a keymap file that gives these bindings.
pub(crate) fn write(bindings: &Bindings) -> String {
    let line = |(keys, command): &(Keys, Option<Command>)| {
        let own = FRONTENDS.into_iter().find(|(_, it)| Some(it) == command.as_ref());
        let is_standard = |verb| {
            BUNDLED.iter().any(|(_, it)| matches!(it, Some(Command::Act(it)) if it.verb() == verb))
        };
        let name = match command {
            Some(Command::Page(name)) => format!("show {name}"),
            Some(Command::Act(action)) if is_standard(action.verb()) => action.to_string(),
            Some(Command::Act(action)) => format!("play {action}"),
            _ => own.map_or("nothing", |(word, _)| word).to_owned(),
        };
        format!("{name:<20} = {keys}\n")
    };
    bindings.iter().map(line).collect()
}

/// The command as this mix of rules has it, if it does.
fn in_the_mix(command: Command, recipe: &Recipe) -> Option<Command> {
    let is_ours = |role: Role| recipe.setting(role.as_str()) == Some(crate::NAME);
    let Some(name) = subject(&command) else { return Some(command) };
    if PARTS.iter().any(|(role, names)| names.contains(&name) && !is_ours(*role)) {
        return None;
    }
    match &command {
        Command::Act(action) if crate::verb_in(recipe, name) != name => {
            Some(Command::Act(Action::with(crate::verb_in(recipe, name), action.operand())))
        }
        _ => Some(command),
    }
}

pub(super) fn install(rules: &mut Rules, is_vi: bool) -> Result<(), DocumentError> {
    let name = crate::attachments::KEYMAP;
    let users = Source::new(name, rules.attachment(name).unwrap_or_default());
    for (keys, command) in read_with(&users, is_vi)? {
        if let Some(command) = command.and_then(|command| in_the_mix(command, rules.recipe())) {
            rules.keys_if_free(keys, command);
        }
    }
    Ok(())
}
