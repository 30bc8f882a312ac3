//! The dungeon list: everything in an adventure, with its codes spelled out.

use std::collections::BTreeMap;

use grond_adventure::{Facts, Listed, Listing};
use serde_json::{Value, json};

use crate::prelude::*;

impl Adventure {
    /// The designer's list of everything in it.
    pub fn listing(&self) -> Listing {
        let effects = self.effects.iter().map(|effect| {
            let mut facts = Facts::default();
            facts.add("then", self.sequel(&effect.text));
            Listed::text(effect.number, None, &effect.text.body, facts)
        });
        let hints = self.hints.iter().map(|hint| {
            let mut facts = Facts::default();
            facts.add("steps", hint.answers.len());
            Listed::text(hint.number, Some(&hint.question), &hint.answers.join("\n"), facts)
        });
        let mut listing = Listing::new("Artifact").with_script(&self.script);
        (listing.title, listing.author) = (self.title.clone(), self.author.clone());
        (listing.intro, listing.goal) = (self.intro.clone(), self.goal.clone());
        let rooms = self.graph.iter().zip(super::writer::rooms::ids(self));
        listing.rooms = rooms.map(|((room, _), made_up)| self.list_room(room, &made_up)).collect();
        listing.items = (0..)
            .zip(&self.artifacts)
            .map(|(index, it)| self.list_artifact(Id::nth(index), it))
            .collect();
        listing.monsters = self.monsters.iter().map(|it| self.list_monster(it)).collect();
        (listing.effects, listing.hints) = (effects.collect(), hints.collect());
        listing
    }

    /// Chains are not written out: a long one that many texts share would swamp the list.
    fn sequel(&self, text: &Text) -> Option<String> {
        text.then.map(|sequel| format!("effect {}", self.effects[sequel.effect].number))
    }

    fn in_brief(&self, text: &Text) -> String {
        match self.sequel(text) {
            Some(sequel) if text.body.is_empty() => sequel,
            Some(sequel) => format!("{} (then {sequel})", text.body),
            None => text.body.clone(),
        }
    }

    fn room_label(&self, room: RoomId) -> String {
        self.graph.get(room).map_or(String::new(), |it| Listed::label("room", it.number, &it.name))
    }

    /// How a designer is told which thing is meant.
    pub(super) fn label(&self, id: Id) -> String {
        let kind = if self.artifact(id).is_some() { "artifact" } else { "monster" };
        self.entry(id).map_or("the player".into(), |it| Listed::label(kind, it.number, &it.name))
    }

    /// An id that `convert` would make up is left out, since the original has none to list.
    fn list_room(&self, id: RoomId, made_up_id: &str) -> Listed {
        let Some(room) = self.graph.get(id) else { return Listed::default() };
        let text = &self.rooms[id.index()];
        let passages = text.passages.iter();
        let passages =
            passages.map(|(way, told)| format!("{}: {}", way.name(), self.in_brief(told)));
        let mut facts = Facts::default();
        facts
            .add("then", self.sequel(&text.description))
            .add("start", id == self.start)
            .add("dark", room.dark)
            .add("in_the_dark", text.in_the_dark.clone())
            .add("no_way_home", text.stranded)
            .add("on_leaving", passages.collect::<Value>())
            .add("fields", fields(&text.fields))
            .add("key", text.key.as_ref().filter(|key| *key != made_up_id));
        let door = |door| Some((self.entry(door)?.number, self.label(door)));
        Listed::room((&self.graph, room), &text.description.body, facts, door)
    }

    fn list_entry(&self, entry: &Entry, mut facts: Facts) -> Listed {
        let place = match entry.place {
            Place::Room(room) => format!("in {}", self.room_label(room)),
            Place::Embedded(room) => format!("embedded in {}", self.room_label(room)),
            Place::CarriedBy(id) => format!("carried by {}", self.label(id)),
            Place::WornBy(id) => format!("worn by {}", self.label(id)),
            Place::Inside(id) => format!("inside {}", self.label(id)),
            _ => "out of play".into(),
        };
        facts
            .add("location", place)
            .add("then", self.sequel(&entry.description))
            .add("synonyms", entry.synonyms.clone())
            .add("fields", fields(&entry.fields))
            .add("key", entry.key.clone());
        Listed::thing(entry.number, &entry.name, &entry.description.body, facts)
    }

    fn list_artifact(&self, id: Id, artifact: &Artifact) -> Listed {
        let mut facts = Facts::default();
        facts.add("type", type_name(&artifact.kind)).add("own_type", self.types.own_name(id));
        self.add_kind(&mut facts, &artifact.kind);
        facts
            .add("value", artifact.value)
            .add("weight", artifact.weight)
            .add("immovable", artifact.weight == -999 || artifact.weight > 900)
            .add("found_by_look", artifact.secret)
            .add("left_by_get_all", !artifact.get_all)
            .add("guard", artifact.guard.map(|guard| self.label(guard)))
            .add("writing", self.all_in_brief(&artifact.writing));
        self.list_entry(&artifact.entry, facts)
    }

    fn all_in_brief(&self, texts: &[Text]) -> Value {
        texts.iter().map(|text| self.in_brief(text)).collect()
    }

    fn add_kind(&self, facts: &mut Facts, kind: &ArtifactKind) {
        let label = |id: &Option<Id>| id.map(|id| self.label(id));
        let supply = |left: &Option<u32>| left.map_or(json!("endless"), Value::from);
        match kind {
            ArtifactKind::Weapon { class, odds, dice, sides, two_handed, .. } => facts
                .add("class", json!(class))
                .add("damage", format!("{dice}d{sides}"))
                .add("odds", *odds)
                .add("two_handed", *two_handed),
            ArtifactKind::Container { lock, max_items, max_weight, on_opening } => self
                .add_lock(facts, *lock)
                .add("max_items", *max_items)
                .add("max_weight", *max_weight)
                .add("on_opening", self.all_in_brief(on_opening)),
            ArtifactKind::Light { fuel } => facts.add("fuel", supply(fuel)),
            ArtifactKind::Drink(Consumable { heals, chance, portions, open })
            | ArtifactKind::Food(Consumable { heals, chance, portions, open }) => facts
                .add("heals", heals.to_string())
                .add("chance", Some(chance).filter(|chance| **chance < Consumable::SURE))
                .add("portions", supply(portions))
                .add("closed", !open),
            ArtifactKind::Readable { open } => facts.add("closed", !open),
            ArtifactKind::Door { lock, hidden, twin } => {
                self.add_lock(facts, *lock).add("hidden", *hidden).add("other_side", label(twin))
            }
            ArtifactKind::Bound { monster, key } => {
                facts.add("captive", label(monster)).add("opened_by", self.opener(*key))
            }
            ArtifactKind::Wearable { slot, absorbs, penalty } => facts
                .add("slot", format!("{slot:?}").to_lowercase())
                .add("absorbs", *absorbs)
                .add("penalty", *penalty),
            ArtifactKind::Disguised { monster, on_springing } => facts
                .add("hides", label(monster))
                .add("on_springing", self.all_in_brief(on_springing)),
            ArtifactKind::Body { takeable } => facts.add("takeable", *takeable),
            ArtifactKind::Gold | ArtifactKind::Treasure | ArtifactKind::User(_) => facts,
        };
    }

    fn add_lock<'a>(&self, facts: &'a mut Facts, lock: Lock) -> &'a mut Facts {
        facts.add("open", lock.open).add("closed", !lock.open);
        facts.add("opened_by", self.opener(lock.key)).add("strength", lock.strength)
    }

    fn opener(&self, key: Keyhole) -> Option<String> {
        match key {
            Keyhole::None => None,
            Keyhole::Key(key) => Some(self.label(key)),
            Keyhole::Sealed => Some("a trigger".into()),
        }
    }

    fn list_monster(&self, monster: &Monster) -> Listed {
        let friendliness = match monster.friendliness {
            Friendliness::Fixed(attitude) => json!(attitude),
            Friendliness::Random(odds) => json!(format!("random ({odds}%)")),
        };
        let combat = match monster.combat {
            CombatCode::Normal => "normal",
            CombatCode::Plain => "normal, plainly worded",
            CombatCode::Fierce => "fights on without a weapon",
            CombatCode::Peaceful => "never fights",
        };
        let has_claws = monster.natural || monster.combat == CombatCode::Fierce;
        let mut facts = Facts::default();
        facts
            .add("count", monster.count)
            .add("hardiness", monster.hardiness)
            .add("agility", monster.agility)
            .add("armour", monster.armour)
            .add("courage", monster.courage)
            .add("never_pursues", !monster.pursues)
            .add("friendliness", friendliness)
            .add("combat", combat)
            .add("weapons", monster.weapons.iter().map(|id| self.label(*id)).collect::<Value>())
            .add("wants", monster.wants.map(|id| self.label(id)))
            .add("natural_damage", has_claws.then(|| format!("{}d{}", monster.dice, monster.sides)))
            .add("attack_odds", Some(monster.attack_odds).filter(|odds| *odds != 50))
            .add("defence_bonus", Some(monster.defence_bonus).filter(|bonus| *bonus != 0))
            .add("verbs", monster.verbs.clone())
            .add("body", monster.body.map(|body| self.label(body)));
        self.list_entry(&monster.entry, facts)
    }
}

fn fields(fields: &Fields) -> Value {
    let value = |value: &FieldValue| match value {
        FieldValue::Number(number) => json!(number),
        FieldValue::Text(text) => json!(text),
    };
    json!(fields.iter().map(|(name, field)| (name, value(field))).collect::<BTreeMap<_, _>>())
}

/// Eamon Deluxe design manual, 4.4.
pub(super) fn type_name(kind: &ArtifactKind) -> String {
    let name = match kind {
        ArtifactKind::Gold => "gold",
        ArtifactKind::Treasure => "treasure",
        ArtifactKind::Weapon { magic: false, .. } => "weapon",
        ArtifactKind::Weapon { magic: true, .. } => "magic weapon",
        ArtifactKind::Container { .. } => "container",
        ArtifactKind::Light { .. } => "light",
        ArtifactKind::Drink(_) => "drink",
        ArtifactKind::Readable { .. } => "readable",
        ArtifactKind::Door { .. } => "door",
        ArtifactKind::Food(_) => "food",
        ArtifactKind::Bound { .. } => "bound monster",
        ArtifactKind::Wearable { .. } => "wearable",
        ArtifactKind::Disguised { .. } => "disguised monster",
        ArtifactKind::Body { .. } => "dead body",
        ArtifactKind::User(code) => return format!("user type {code}"),
    };
    name.into()
}
