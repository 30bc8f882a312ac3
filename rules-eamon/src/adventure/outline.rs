//! An adventure in the core's words, for its survey of what a player can get to.

use grond_adventure::check::{self, Outline, Prop, Sense, Survey};
use grond_adventure::{PartSort, Reach};

use crate::prelude::*;

const GLOSSARY: &[(&str, Sense)] = &[
    ("go", Sense::Going),
    ("get", Sense::Taking),
    ("open", Sense::Opening),
    ("free", Sense::Opening),
    ("open {item}", Sense::Opening),
    ("arm {monster} with {item}", Sense::Bringing),
    ("revive {monster}", Sense::Bringing),
    ("split {number} from {monster} into {monster}", Sense::Bringing),
    ("light {item}", Sense::Lighting),
    ("set fuel of {item} to {number}", Sense::Lighting),
    ("go home", Sense::GoingHome),
    ("win", Sense::Winning),
];

impl Adventure {
    /// Follows exits, doors, keys, light and triggers from the first room. The player is taken to
    /// win every fight, and to find everything that is hidden.
    pub fn reach(&self) -> Reach {
        Survey::of(&self.outline()).reach()
    }

    pub(crate) fn outline(&self) -> Outline<'_> {
        let mut outline = Outline::new(&self.graph, self.start, &self.script);
        (outline.glossary, outline.item_noun) = (GLOSSARY, "artifact");
        (outline.has_goal, outline.is_imported) = (self.goal.is_some(), self.imported);
        let brought = [Type::Weapon { magic: false }, Type::Weapon { magic: true }, Type::Wearable];
        outline.brought_types = brought.map(Type::number).into();
        let stranded = self.graph.iter().zip(&self.rooms).filter(|(_, text)| text.stranded);
        outline.stranded = stranded.map(|((id, _), _)| id).filter(|_| !self.is_homeless).collect();
        outline.things.extend(self.artifacts.iter().enumerate().map(|(index, artifact)| {
            let (mut prop, written) = (artifact.prop(), self.types.written.get(&Id::nth(index)));
            let own = written.copied().unwrap_or_else(|| Type::of(&artifact.kind).number());
            prop.types = self.types.lineage(own).collect();
            prop
        }));
        outline.things.extend(self.monsters.iter().map(|monster| {
            let mut prop = monster.entry.prop(PartSort::Monster);
            prop.yields = monster.body;
            prop
        }));
        // Walking into an embedded door shows it, unless it is hidden.
        for (_, exit) in self.graph.iter().flat_map(|(_, room)| &room.exits) {
            if let Some(door) = exit.door.and_then(Id::index) {
                let is_hidden =
                    matches!(self.artifacts[door].kind, ArtifactKind::Door { hidden: true, .. });
                outline.things[door].needs_mention &= is_hidden;
            }
        }
        outline
    }
}

impl Entry {
    fn prop(&self, sort: PartSort) -> Prop<'_> {
        let mut prop = Prop::new(sort, self.number, &self.name, self.place);
        (prop.synonyms, prop.description) = (&self.synonyms, &self.description.body);
        prop.needs_mention = matches!(self.place, Place::Embedded(_));
        prop
    }
}

impl Artifact {
    fn prop(&self) -> Prop<'_> {
        let mut prop = self.entry.prop(PartSort::Item);
        prop.is_fixed = self.is_fixed();
        let shut = |keyhole| match keyhole {
            Keyhole::None => check::Lock::Shut,
            Keyhole::Key(key) => check::Lock::Key(key),
            Keyhole::Sealed => check::Lock::Sealed,
        };
        let lock = |Lock { open, key, strength }| {
            (if open { check::Lock::Open } else { shut(key) }, strength.is_some())
        };
        match self.kind {
            ArtifactKind::Container { lock: own, .. } => {
                (prop.lock, prop.can_be_forced) = lock(own)
            }
            ArtifactKind::Door { lock: own, hidden, twin } => {
                ((prop.lock, prop.can_be_forced), prop.twin) = (lock(own), twin);
                if hidden && own.open {
                    prop.lock = check::Lock::Shut;
                }
            }
            ArtifactKind::Bound { monster, key } => (prop.lock, prop.yields) = (shut(key), monster),
            ArtifactKind::Disguised { monster, .. } => prop.yields = monster,
            ArtifactKind::Light { fuel } => prop.gives_light = fuel != Some(0),
            _ => {}
        }
        prop
    }

    /// Whether nobody can pick it up. Eamon Deluxe design manual, 4.2 and 4.4.
    pub(crate) const fn is_fixed(&self) -> bool {
        use ArtifactKind::{Body, Bound, Door};
        matches!(self.kind, Bound { .. } | Body { takeable: false } | Door { .. })
            || matches!(self.weight, -999 | 901..)
    }
}
