//! The designer's list.

use grond_adventure::{Facts, Listed, Listing};
use grond_core::rooms::Room;

use super::{Adventure, Entry, ItemEntry, Monster};
use crate::prelude::*;
use crate::{Gear, GearKind, Light};

impl Adventure {
    /// The designer's list of everything in it, with what is summoned spelled out.
    pub fn listing(&self) -> Listing {
        let effects = self.effects.iter().map(|effect| {
            let mut facts = Facts::default();
            facts.add("key", &effect.key);
            Listed::text(effect.number, None, &effect.text, facts)
        });
        let mut listing = Listing::new("Item").with_script(&self.script);
        let heading = self.heading.clone();
        listing.effects = effects.collect();
        listing.rooms = self.graph.iter().map(|(id, room)| self.list_room(id, room)).collect();
        listing.monsters = self.monsters.iter().map(|it| self.list_monster(it)).collect();
        listing.items = self.items.iter().map(|it| self.list_item(it)).collect();
        (listing.title, listing.author) = (heading.title, heading.author);
        (listing.intro, listing.goal) = (heading.intro, heading.goal);
        listing
    }

    /// The libraries that it summons from, as it names them.
    pub fn libraries(&self) -> impl Iterator<Item = &str> {
        self.libraries.iter().map(String::as_str)
    }

    fn label(&self, id: Id) -> String {
        match (self.item(id), self.monster(id)) {
            (Some(item), _) => Listed::label("item", item.entry.number, &item.gear.name),
            (_, Some(monster)) => Listed::label("monster", monster.entry.number, &monster.name),
            _ => "the player".to_owned(),
        }
    }

    fn list_room(&self, id: RoomId, room: &Room) -> Listed {
        let (text, mut facts) = (&self.rooms[id.index()], Facts::default());
        let passages = text.passages.iter().map(|(way, told)| format!("{}: {told}", way.name()));
        facts.add("start", id == self.heading.start).add("dark", room.dark);
        facts.add("on_leaving", passages.collect::<Vec<_>>()).add("key", &text.key);
        Listed::room((&self.graph, room), &text.description, facts, |_| None)
    }

    fn list_entry(&self, name: &str, entry: &Entry, mut facts: Facts) -> Listed {
        let location = match entry.place {
            Place::Room(room) if let Some(room) = self.graph.get(room) => {
                format!("in {}", Listed::label("room", room.number, &room.name))
            }
            Place::CarriedBy(holder) => format!("carried by {}", self.label(holder)),
            Place::WornBy(holder) => format!("worn by {}", self.label(holder)),
            _ => "out of play".to_owned(),
        };
        facts.add("location", location).add("summoned", &entry.summoned);
        facts.add("synonyms", &entry.synonyms).add("key", &entry.key);
        Listed::thing(entry.number, name, &entry.description, facts)
    }

    fn list_item(&self, ItemEntry { entry, gear }: &ItemEntry) -> Listed {
        let mut facts = Facts::default();
        facts.add("type", gear.kind.word());
        match gear.kind {
            GearKind::Normal | GearKind::Treasure => &mut facts,
            GearKind::Weapon { bonus, dice, sides } => {
                facts.add("bonus", bonus).add("damage", format!("{dice}d{sides}"))
            }
            GearKind::Armour { bonus } => facts.add("bonus", bonus),
            GearKind::Magic { power, duration, charges } => {
                facts.add("power", power).add("duration", duration).add("charges", charges)
            }
        };
        facts.add("value", gear.value).add("hp", gear.hp).add("weight", gear.weight);
        match gear.light {
            Light::None => &mut facts,
            Light::Turns(turns) => facts.add("light", turns),
            Light::Forever => facts.add("light", "forever"),
        };
        facts.add("immovable", gear.weight == Gear::FIXED);
        facts.add("effect", Some(&gear.effect).filter(|it| !it.is_empty()));
        self.list_entry(&gear.name, entry, facts)
    }

    fn list_monster(&self, monster: &Monster) -> Listed {
        let ((dice, sides), mut facts) = (monster.damage, Facts::default());
        let ratings = [
            ("strength", monster.strength),
            ("dexterity", monster.dexterity),
            ("friendliness", monster.friendliness),
            ("courage", monster.courage),
            ("hp", monster.hp),
            ("armour_bonus", monster.armour_bonus),
            ("weapon_bonus", monster.weapon_bonus),
            ("reaction", monster.reaction),
        ];
        ratings.into_iter().for_each(|(name, rating)| _ = facts.add(name, rating));
        facts.add("damage", format!("{dice}d{sides}")).add("status", monster.state.word());
        facts.add("attack", Some(&monster.attack).filter(|it| !it.is_empty()));
        facts.add("weapon", monster.weapon.map(|weapon| self.label(weapon)));
        self.list_entry(&monster.name, &monster.entry, facts)
    }
}
