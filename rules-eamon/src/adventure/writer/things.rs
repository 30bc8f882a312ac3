//! Artifacts and monsters. Values, weights and ratings are always written; the rest only if it is
//! not the default.

use std::collections::HashSet;

use super::{Writer, can_number};
use crate::adventure::listing::type_name;
use crate::adventure::usual::{a_or_some, plural_of};
use grond_documents::writing::string;

use crate::prelude::*;

/// A count, or "endless".
fn supply(left: Option<impl ToString>) -> String {
    left.map_or_else(|| string("endless"), |count| count.to_string())
}

fn keyword(value: impl std::fmt::Debug) -> String {
    string(&format!("{value:?}").to_lowercase())
}

impl Writer<'_> {
    pub(super) fn artifacts(&mut self) {
        let artifacts = &self.adventure.artifacts;
        let is_numbered = can_number(artifacts.iter().map(|artifact| artifact.entry.number));
        let misplaced = self.misplaced_doors();
        for (index, artifact) in artifacts.iter().enumerate() {
            let (entry, kind) = (&artifact.entry, &artifact.kind);
            self.section("artifact", &entry.key, is_numbered.then_some(entry.number));
            self.entry(entry, a_or_some(&entry.name), false);
            let is_embedded = matches!(entry.place, Place::Embedded(_));
            let is_hidden_door = matches!(kind, ArtifactKind::Door { hidden: true, .. });
            if matches!(entry.place, Place::Room(_) | Place::Embedded(_)) {
                self.set_unless("embedded", is_embedded, is_hidden_door);
            }
            self.set_unless("secret", artifact.secret, false);
            self.set_unless("worn", matches!(entry.place, Place::WornBy(_)), false);
            self.set("type", string(&type_name(kind).replace("user type", "user")));
            self.set("value", artifact.value);
            match artifact.weight {
                -999 => self.set("weight", string("fixed")),
                999 => self.set("weight", string("heavy")),
                gronds => self.set("weight", gronds),
            }
            self.kind(artifact);
            self.set_unless("as_placed", misplaced.contains(&Id::nth(index)), false);
            self.set_unless("get_all", artifact.get_all, true);
            self.set_thing("guard", artifact.guard);
            self.set_texts("writing", &artifact.writing);
            self.set_fields(&entry.fields);
        }
    }

    /// The doors that an exit names from a room where they are not, which the reader would copy.
    fn misplaced_doors(&self) -> HashSet<Id> {
        let exits = self.adventure.graph.iter().flat_map(|(id, room)| {
            room.exits.iter().filter_map(move |(_, exit)| Some((id, exit.door?)))
        });
        let is_elsewhere = |(room, door): &(_, Id)| {
            let homes = [Place::Room(*room), Place::Embedded(*room), Place::Nowhere];
            self.adventure.entry(*door).is_some_and(|door| !homes.contains(&door.place))
        };
        exits.filter(is_elsewhere).map(|(_, door)| door).collect()
    }

    fn set_thing(&mut self, name: &str, thing: Option<Id>) {
        self.set_some(name, thing.map(|id| self.thing(id)));
    }

    /// `usual` is the article that the reader gives a common name.
    fn entry(&mut self, entry: &Entry, usual: &str, is_group: bool) {
        self.set("name", string(&entry.name));
        let usual = if entry.proper { "" } else { usual };
        self.set_unless("article", string(&entry.article), string(usual));
        let has_article = entry.article != usual && !entry.article.is_empty();
        let seems_proper = Section::looks_proper(&entry.name) && !has_article;
        if entry.proper != seems_proper || (entry.proper && is_group) {
            self.set("proper", entry.proper);
        }
        self.set_list("synonyms", entry.synonyms.iter().map(|word| string(word)));
        self.set_description(&entry.description);
        let place = match entry.place {
            Place::Room(room) | Place::Embedded(room) => string(&self.rooms[room.index()]),
            place => place.holder().map_or_else(|| string("nowhere"), |id| self.thing(id)),
        };
        self.set("in", place);
    }

    fn kind(&mut self, artifact: &Artifact) {
        match artifact.kind {
            ArtifactKind::Weapon { class, odds, dice, sides, two_handed, .. } => {
                self.set("class", keyword(class));
                self.set("damage", format_args!("\"{dice}d{sides}\""));
                self.set_unless("odds", odds, 0);
                self.set_unless("two_handed", two_handed, class == WeaponClass::Bow);
            }
            ArtifactKind::Container { lock, max_items, max_weight, ref on_opening } => {
                self.lock(lock);
                self.set_some("max_items", max_items);
                let own = Some(artifact.weight).filter(|weight| *weight > 0);
                self.set_unless("max_weight", supply(max_weight), supply(own));
                self.set_texts("on_opening", on_opening);
            }
            ArtifactKind::Light { fuel } => self.set("fuel", supply(fuel)),
            ArtifactKind::Drink(Consumable { heals, chance, portions, open })
            | ArtifactKind::Food(Consumable { heals, chance, portions, open }) => {
                let heals = heals.to_string();
                self.set("heals", if heals.contains('d') { string(&heals) } else { heals });
                self.set_unless("chance", chance, Consumable::SURE);
                self.set("portions", supply(portions));
                self.set_unless("open", open, true);
            }
            ArtifactKind::Readable { open } => self.set_unless("open", open, true),
            ArtifactKind::Door { lock, hidden, twin } => {
                self.lock(lock);
                self.set_unless("hidden", hidden, false);
                self.set_thing("twin", twin);
            }
            ArtifactKind::Bound { monster, key } => {
                self.set_thing("monster", monster);
                self.keyhole(key);
            }
            ArtifactKind::Wearable { slot, absorbs, penalty } => {
                let class = match (slot, absorbs) {
                    (Slot::Clothing, _) => "clothing",
                    (Slot::Shield, _) => "shield",
                    (Slot::Body, ..=1) => "leather",
                    (Slot::Body, 2..=4) => "chain",
                    (Slot::Body, 5) => "plate",
                    (Slot::Body, _) => "exotic",
                    (Slot::Coat, _) => "coat",
                    (Slot::Shoes, _) => "shoes",
                    (Slot::Underwear, _) => "underwear",
                    (Slot::Head, _) => "helmet",
                    (Slot::Hands, _) => "gloves",
                    (Slot::Ring, _) => "ring",
                };
                self.set("class", string(class));
                if matches!(slot, Slot::Body | Slot::Shield) || (absorbs, penalty) != (0, 0) {
                    self.set("absorbs", absorbs);
                    self.set("penalty", penalty);
                }
            }
            ArtifactKind::Disguised { monster, ref on_springing } => {
                self.set_thing("monster", monster);
                self.set_texts("on_springing", on_springing);
            }
            ArtifactKind::Body { takeable } => self.set_unless("takeable", takeable, false),
            ArtifactKind::Gold | ArtifactKind::Treasure | ArtifactKind::User(_) => {}
        }
    }

    fn lock(&mut self, lock: Lock) {
        self.set_unless("open", lock.open, false);
        self.keyhole(lock.key);
        self.set_some("strength", lock.strength);
    }

    fn keyhole(&mut self, keyhole: Keyhole) {
        match keyhole {
            Keyhole::None => {}
            Keyhole::Key(key) => self.set_thing("key", Some(key)),
            Keyhole::Sealed => self.set("sealed", true),
        }
    }

    pub(super) fn monsters(&mut self) {
        let monsters = &self.adventure.monsters;
        let is_numbered = can_number(monsters.iter().map(|monster| monster.entry.number));
        for monster in monsters {
            let entry = &monster.entry;
            self.section("monster", &entry.key, is_numbered.then_some(entry.number));
            self.entry(entry, a_or_an(&entry.name), monster.count > 1);
            self.set_unless("count", monster.count, 1);
            self.set_unless("plural", string(&monster.plural), string(&plural_of(&entry.name)));
            self.set("hardiness", monster.hardiness);
            self.set("agility", monster.agility);
            self.set("armour", monster.armour);
            self.set("courage", monster.courage);
            self.set_unless("pursues", monster.pursues, true);
            match monster.friendliness {
                Friendliness::Fixed(attitude) => self.set("friendliness", keyword(attitude)),
                Friendliness::Random(odds) => self.set("friendliness", format_args!("\"{odds}%\"")),
            }
            self.set_unless("combat", keyword(monster.combat), keyword(CombatCode::Normal));
            let weapons: Vec<_> = monster.weapons.iter().map(|id| self.thing(*id)).collect();
            match &weapons[..] {
                [weapon] => self.set("weapon", weapon),
                _ => self.set_list("weapon", weapons),
            }
            self.set_thing("wants", monster.wants);
            let is_unarmed = monster.weapons.is_empty() && monster.wants.is_none();
            self.set_unless("natural", monster.natural, is_unarmed);
            self.set("damage", format_args!("\"{}d{}\"", monster.dice, monster.sides));
            self.set_unless("attack_odds", monster.attack_odds, 50);
            self.set_unless("defence_bonus", monster.defence_bonus, 0);
            self.set_list("verbs", monster.verbs.iter().map(|verb| string(verb)));
            self.set_thing("body", monster.body);
            self.set_fields(&entry.fields);
        }
    }
}
