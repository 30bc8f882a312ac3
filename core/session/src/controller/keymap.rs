//! A game's keys, and the frontends' own where the game leaves them free.

use grond_engine::actions::{Action, Command, KeyPress, Keys};
use grond_engine::frame::Guide;
use grond_grid::grid::Direction;

use super::Key;

/// The keys of a game's guide, with `?`, `:`, Ctrl-P and Ctrl-L added where it leaves them free.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<(Keys, Command)>);

impl Keymap {
    /// The keys of the game that has this guide.
    pub fn new(guide: &Guide) -> Self {
        let own = [
            ('?'.into(), Command::Help),
            (KeyPress::Ctrl('p').into(), Command::History),
            (':'.into(), Command::Type),
            (Keys::pair(':', ':'), Command::Type),
            (KeyPress::Ctrl('l').into(), Command::Redraw),
        ];
        let mut bound: Vec<_> = guide.keys.iter().map(|it| (it.keys, it.command.clone())).collect();
        for (keys, command) in own {
            if !bound.iter().any(|(other, _)| other.clashes_with(keys)) {
                bound.push((keys, command));
            }
        }
        Self(bound)
    }

    /// Each key or sequence, with its command.
    pub fn iter(&self) -> impl Iterator<Item = &(Keys, Command)> {
        self.0.iter()
    }

    /// What a key or a sequence does.
    pub fn command(&self, keys: Keys) -> Option<&Command> {
        self.iter().find(|(bound, _)| *bound == keys).map(|(_, command)| command)
    }

    /// What to press for a command.
    pub fn keys_for(&self, command: &Command) -> Option<String> {
        self.iter().find(|(_, bound)| bound == command).map(|(keys, _)| spelled(*keys))
    }

    /// What to press for an action or, if it has no key of its own, to begin it.
    pub fn keys_for_action(&self, action: &Action) -> Option<String> {
        let verb = || Action::new(action.verb());
        // A walk's key takes it step by step.
        let by_steps = Action::new(&format!("{action} step"));
        let acts = [action.clone(), by_steps, verb()].map(Command::Act);
        let commands = [&acts[..], &[Command::Aim(verb())]].concat();
        commands.iter().find_map(|command| self.keys_for(command))
    }

    /// What to press for help.
    pub fn help_key(&self) -> String {
        self.keys_for(&Command::Help).unwrap_or_else(|| "F1".to_owned())
    }

    pub(super) fn is_prefix(&self, key: KeyPress) -> bool {
        self.iter().any(|(keys, _)| keys.first() == key && keys.second().is_some())
    }

    /// The direction that a key steps in or, failing that, points in.
    pub(super) fn direction(&self, key: Key) -> Option<Direction> {
        match self.command(key.press()?.into()) {
            Some(Command::Act(action)) => action.direction().ok().or(key.arrow()),
            _ => key.arrow(),
        }
    }

    /// The single key that takes one step, with its action. An arrow is preferred.
    pub(super) fn step(&self, way: Direction) -> Option<(KeyPress, &Action)> {
        let steps = self.iter().filter_map(|(keys, command)| match command {
            Command::Act(action)
                if keys.second().is_none() && action.direction().ok() == Some(way) =>
            {
                Some((keys.first(), action))
            }
            _ => None,
        });
        steps.min_by_key(|(key, _)| *key != KeyPress::Arrow(way))
    }
}

/// Keys as they are shown to a player: `Ctrl-T`, or `w ←`.
pub fn spelled(keys: Keys) -> String {
    match keys.second() {
        Some(second) => format!("{} {second}", keys.first()),
        None => keys.first().to_string(),
    }
}
