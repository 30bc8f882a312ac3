//! A game's keys, and the terminal's own where the game leaves them free.

use grond_core::actions::{Command, KeyPress, Keys};
use grond_core::frame::Guide;

pub(crate) struct Keymap(Vec<(Keys, Command)>);

impl Keymap {
    pub(crate) fn new(guide: &Guide) -> Self {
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

    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Keys, Command)> {
        self.0.iter()
    }

    pub(crate) fn command(&self, keys: Keys) -> Option<&Command> {
        self.iter().find(|(bound, _)| *bound == keys).map(|(_, command)| command)
    }

    /// What to press for a command.
    pub(crate) fn keys_for(&self, command: &Command) -> Option<String> {
        self.iter().find(|(_, bound)| bound == command).map(|(keys, _)| spelled(*keys))
    }
}

/// Keys as they are shown to a player: `Ctrl-T`, or `w ←`.
pub(crate) fn spelled(keys: Keys) -> String {
    match keys.second() {
        Some(second) => format!("{} {second}", keys.first()),
        None => keys.first().to_string(),
    }
}
