//! Binding keys, and checking that the verbs that they name exist.

use super::Rules;
use crate::actions::{Binding, Command, KeyPress, Keys};
use crate::errors::BuildError;

/// What is pressed before a key that an earlier plug-in has taken.
const SPARE_PREFIX: char = '-';

impl Rules {
    /// Binds one key, as [`keys`](Self::keys) does.
    pub fn key(&mut self, key: impl Into<KeyPress>, command: Command) -> &mut Self {
        self.keys(key.into().into(), command)
    }

    /// Binds a key or two. The build fails if the command names no verb, or if they
    /// [clash](Keys::clashes_with) with some that this plug-in or one of its pieces has bound.
    /// A borrowed part never takes a world's key: if an earlier plug-in has another use for a
    /// single key, it is bound behind `-` instead.
    pub fn keys(&mut self, keys: Keys, command: Command) -> &mut Self {
        let mut own = self.guide.keys.iter().skip(self.earlier_keys);
        if let Some(rival) = own.find(|it| it.keys.clashes_with(keys))
            && (rival.keys, &rival.command) != (keys, &command)
            && !self.rebound.contains(&rival.keys)
        {
            let uses = [&rival.command, &command]
                .map(|it| verb(it).map_or(format!("{it:?}"), str::to_owned));
            self.reject(BuildError::Key { keys: keys.to_string(), uses });
        }
        self.needed_verbs.extend(verb(&command).map(str::to_owned));
        self.keys_if_free(keys, command)
    }

    /// Binds a key or two in place of whatever any piece binds there, earlier or later.
    pub fn rebind(&mut self, keys: impl Into<Keys>, command: Command) -> &mut Self {
        let keys = keys.into();
        let earlier = &self.guide.keys[..self.earlier_keys];
        self.earlier_keys -= earlier.iter().filter(|it| it.keys.clashes_with(keys)).count();
        self.guide.keys.retain(|it| !it.keys.clashes_with(keys));
        self.rebound.push(keys);
        self.keys(keys, command)
    }

    /// Binds as [`keys`](Self::keys) does, but never fails the build. It is for a player's keymap.
    pub fn keys_if_free(&mut self, keys: Keys, command: Command) -> &mut Self {
        let bound = &mut self.guide.keys;
        let rival = |keys: Keys| bound.iter().position(|other| other.keys.clashes_with(keys));
        let spare = Keys::pair(SPARE_PREFIX, keys.first());
        let free = rival(keys).map_or(Some(keys), |at| {
            let is_displaced = at < self.earlier_keys && bound[at].command != command;
            (is_displaced && keys.second().is_none() && rival(spare).is_none()).then_some(spare)
        });
        bound.extend(free.map(|keys| Binding { keys, command }));
        self
    }

    /// Has the build fail unless some plug-in adds this verb, or an alias of that name.
    pub fn needs_verb(&mut self, verb: &str) -> &mut Self {
        self.needed_verbs.push(verb.to_owned());
        self
    }
}

fn verb(command: &Command) -> Option<&str> {
    match command {
        Command::Act(action) | Command::Aim(action) | Command::Target(action) => {
            Some(action.verb())
        }
        _ => None,
    }
}
