//! The types of artifact: Eamon's, and those that an author defines.

use std::collections::BTreeMap;

use grond_core::prelude::*;

use super::ArtifactKind;

/// What an artifact plays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Gold,
    Treasure,
    /// Treasure that is worthless, fixed and embedded, unless it says otherwise.
    Scenery,
    Weapon {
        magic: bool,
    },
    Container,
    Light,
    Drink,
    Readable,
    Door,
    Food,
    Bound,
    Wearable,
    Disguised,
    Body,
    User(u8),
}

pub(crate) const TYPES: [(&str, Type); 18] = [
    ("gold", Type::Gold),
    ("treasure", Type::Treasure),
    ("scenery", Type::Scenery),
    ("weapon", Type::Weapon { magic: false }),
    ("magic weapon", Type::Weapon { magic: true }),
    ("container", Type::Container),
    ("light", Type::Light),
    ("drink", Type::Drink),
    ("readable", Type::Readable),
    ("door", Type::Door),
    ("food", Type::Food),
    ("bound monster", Type::Bound),
    ("wearable", Type::Wearable),
    ("disguised monster", Type::Disguised),
    ("dead body", Type::Body),
    ("user 14", Type::User(14)),
    ("user 15", Type::User(15)),
    ("user 16", Type::User(16)),
];

impl Type {
    pub(crate) const fn of(kind: &ArtifactKind) -> Self {
        match *kind {
            ArtifactKind::Gold => Self::Gold,
            ArtifactKind::Treasure => Self::Treasure,
            ArtifactKind::Weapon { magic, .. } => Self::Weapon { magic },
            ArtifactKind::Container { .. } => Self::Container,
            ArtifactKind::Light { .. } => Self::Light,
            ArtifactKind::Drink(_) => Self::Drink,
            ArtifactKind::Readable { .. } => Self::Readable,
            ArtifactKind::Door { .. } => Self::Door,
            ArtifactKind::Food(_) => Self::Food,
            ArtifactKind::Bound { .. } => Self::Bound,
            ArtifactKind::Wearable { .. } => Self::Wearable,
            ArtifactKind::Disguised { .. } => Self::Disguised,
            ArtifactKind::Body { .. } => Self::Body,
            ArtifactKind::User(code) => Self::User(code),
        }
    }

    /// Its place among [`TYPES`].
    pub(crate) fn number(self) -> usize {
        TYPES.iter().position(|(_, it)| *it == self).unwrap_or_default()
    }
}

/// An adventure's types. They are numbered from 0: first [`TYPES`], and then its author's own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Types {
    /// The name of each of the author's own, and the type that it is like. None is like itself.
    pub(crate) own: Vec<(String, usize)>,
    /// The type of each artifact whose kind does not tell it.
    pub(crate) written: BTreeMap<Id, usize>,
}

impl Types {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        TYPES.iter().map(|(name, _)| *name).chain(self.own.iter().map(|(name, _)| name.as_str()))
    }

    /// The name of an artifact's type, if that is one of the author's own.
    pub(crate) fn own_name(&self, id: Id) -> Option<&str> {
        Some(&self.own.get(self.written.get(&id)?.checked_sub(TYPES.len())?)?.0)
    }

    /// A type, the one that it is like, and so on. A magic weapon is like a weapon.
    pub(crate) fn lineage(&self, number: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(number), |number| match TYPES.get(*number) {
            Some((_, Type::Weapon { magic: true })) => Some(Type::Weapon { magic: false }.number()),
            Some(_) => None,
            None => Some(self.own.get(number - TYPES.len())?.1),
        })
    }

    /// What a type plays as.
    pub(crate) fn base(&self, number: usize) -> Type {
        self.lineage(number).find_map(|it| TYPES.get(it)).map_or(Type::Treasure, |(_, base)| *base)
    }
}
