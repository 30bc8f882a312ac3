//! Artifacts. Usual values and weights follow the Eamon Deluxe design manual, 4.1 and 4.2.

use super::doors::Doors;
use super::{AMOUNT, MOST, Reader, Result, entries};
use crate::adventure::usual::a_or_some;
use crate::prelude::*;

pub(super) const KEYS: &[&str] =
    &["type", "value", "weight", "embedded", "secret", "worn", "get_all", "guard", "writing"];

/// The weights of what is fixed in place, and of what is absurd to lift.
const FIXED: i32 = -999;
const HEAVY: i32 = 999;

/// Each class, with the sides of its one die in the Main Hall's shop, and its weight.
const WEAPONS: [(&str, (WeaponClass, i32, i32)); 5] = [
    ("sword", (WeaponClass::Sword, 8, 6)),
    ("axe", (WeaponClass::Axe, 6, 9)),
    ("bow", (WeaponClass::Bow, 6, 4)),
    ("club", (WeaponClass::Club, 4, 6)),
    ("spear", (WeaponClass::Spear, 5, 6)),
];

/// Each class, with its slot, what it absorbs, its penalty, its value and its weight.
const WEARABLES: [(&str, (Slot, [i32; 4])); 14] = [
    ("clothing", (Slot::Clothing, [0, 0, 5, 2])),
    ("shield", (Slot::Shield, [1, 5, 30, 15])),
    ("leather", (Slot::Body, [1, 10, 80, 15])),
    ("chain", (Slot::Body, [2, 20, 115, 25])),
    ("plate", (Slot::Body, [5, 60, 165, 35])),
    ("exotic", (Slot::Body, [6, 60, 200, 35])),
    ("helmet", (Slot::Head, [0, 0, 15, 4])),
    ("gloves", (Slot::Hands, [0, 0, 5, 1])),
    ("ring", (Slot::Ring, [0, 0, 80, 0])),
    ("coat", (Slot::Coat, [0, 0, 10, 3])),
    ("shoes", (Slot::Shoes, [0, 0, 5, 2])),
    ("hat", (Slot::Head, [0, 0, 5, 1])),
    ("jewellery", (Slot::Ring, [0, 0, 80, 0])),
    ("underwear", (Slot::Underwear, [0, 0, 1, 1])),
];

impl Type {
    pub(super) const fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Gold | Self::Treasure | Self::Scenery | Self::User(_) => &[],
            Self::Weapon { .. } => &["class", "damage", "odds", "two_handed"],
            Self::Container => {
                &["open", "key", "sealed", "strength", "max_items", "max_weight", "on_opening"]
            }
            Self::Light => &["fuel"],
            Self::Drink | Self::Food => &["heals", "chance", "portions", "open"],
            Self::Readable => &["open"],
            Self::Door => &["open", "key", "sealed", "strength", "hidden", "twin", "as_placed"],
            Self::Bound => &["monster", "key", "sealed"],
            Self::Wearable => &["class", "absorbs", "penalty"],
            Self::Disguised => &["monster", "on_springing"],
            Self::Body => &["takeable"],
        }
    }

    fn check_keys(self, artifact: Node) -> Result<()> {
        for (key, _) in artifact.entries().into_iter().flatten() {
            let word = folded(key.str()?);
            let has_key = |kind: &Self| kind.keys().contains(&&*word);
            let mut owners = TYPES.iter().filter(|(_, kind)| has_key(kind)).peekable();
            if !has_key(&self) && owners.peek().is_some() {
                let owners = listed(owners.map(|(name, _)| format!("\"{name}\"")), "or");
                let error = key.error(format!("`{word}` is only for the `type` {owners}"));
                artifact.mark_wrong(&word);
                artifact.note(error.unless_wrong(artifact, &["type"]))?;
            }
        }
        artifact.only(&[entries::KEYS, KEYS, self.keys()].concat()).map(drop)
    }
}

impl Reader<'_> {
    pub(super) fn read_artifacts(&mut self, doors: &Doors) -> Result<Vec<Artifact>> {
        (0..self.artifacts.len())
            .map(|index| self.artifact(index, doors.rooms.get(&index).copied()))
            .collect()
    }

    /// Reads the defaults of each type as if an artifact had them, since perhaps none does.
    pub(super) fn check_defaults(&self) -> Result<()> {
        for (number, inheritance) in self.definitions.artifacts.iter().enumerate() {
            if let [own, above @ ..] = &inheritance.defaults[..] {
                let table = own.with_defaults(above);
                self.kind(table, self.definitions.types.base(number))?;
                table.number_or("value", AMOUNT, 0)?;
                weight_in(table)?;
            }
        }
        Ok(())
    }

    /// `hung_in` is the room of the exit that names it as its door.
    fn artifact(&mut self, index: usize, hung_in: Option<RoomId>) -> Result<Artifact> {
        let (section, of_type) = (self.artifacts[index], self.type_of(index));
        let (table, inherited) =
            (section.body, &self.definitions.artifacts[self.type_numbers[index]]);
        of_type.check_keys(table)?;
        let (mut kind, value, weight) = self.kind(table, of_type)?;
        let value = table.number_or("value", AMOUNT, value)?;
        let weight = match weight_in(table)? {
            Some(weight) => weight,
            // Ten coins weigh a grond, but even a hoard can be lifted.
            None if kind == ArtifactKind::Gold => (value / 10).clamp(0, 50),
            None => weight,
        };
        let place = self.place(table, &[Sort::Room, Sort::Item, Sort::Monster])?;
        let place = place.or(hung_in.map(Place::Room)).unwrap_or(Place::Nowhere);
        let is_hidden = matches!(kind, ArtifactKind::Door { hidden: true, .. });
        let refined = refined(table, place, is_hidden || of_type == Type::Scenery);
        let refined = refined.map_err(|error| error.unless_wrong(table, &["in"]));
        let place = table.recover(refined)?.unwrap_or(place);
        let secret = table.flag_or("secret", false)?;
        if secret && !matches!(place, Place::Room(_) | Place::Inside(_)) {
            let why = "only what is `in` a room or an artifact, and not embedded, can be secret";
            table
                .note(table.need("secret")?.error(why).unless_wrong(table, &["in", "embedded"]))?;
        }
        if let ArtifactKind::Container { max_weight: most, .. } = &mut kind
            && table.get("max_weight").is_none()
        {
            // Manual, 4.4.3: it holds its own weight.
            *most = Some(weight).filter(|weight| *weight > 0);
        }
        Ok(Artifact {
            entry: self.entry(section, place, |name| a_or_some(name), &inherited.fields)?,
            kind,
            value,
            weight,
            get_all: table.flag_or("get_all", true)?,
            guard: table.read("guard", |name| self.thing(name, Sort::Monster))?,
            writing: self.texts(table, "writing")?,
            secret,
        })
    }

    /// The kind, with its usual value and weight.
    fn kind(&self, table: Node, of_type: Type) -> Result<(ArtifactKind, i32, i32)> {
        let monster = || table.read("monster", |name| self.thing(name, Sort::Monster));
        Ok(match of_type {
            Type::Gold => (ArtifactKind::Gold, 10, 1),
            Type::Treasure => (ArtifactKind::Treasure, 80, 1),
            Type::Scenery => (ArtifactKind::Treasure, 0, FIXED),
            Type::User(code) => (ArtifactKind::User(code), 0, 1),
            Type::Weapon { magic } => {
                let (class, sides, weight) = class(table, &WEAPONS)?;
                let (dice, sides) = table.damage_or((1, sides))?;
                let odds = table.number_or("odds", AMOUNT, 0)?;
                let two_handed = table.flag_or("two_handed", class == WeaponClass::Bow)?;
                let kind = ArtifactKind::Weapon { class, odds, dice, sides, two_handed, magic };
                (kind, if magic { 40 } else { 15 }, weight)
            }
            Type::Container => {
                let kind = ArtifactKind::Container {
                    lock: self.lock(table)?,
                    max_items: table
                        .read("max_items", |most| most.integer(0..=MOST.unsigned_abs()))?,
                    max_weight: supply(table, "max_weight", None)?.map(u32::cast_signed),
                    on_opening: self.texts(table, "on_opening")?,
                };
                (kind, 5, 10)
            }
            Type::Light => (ArtifactKind::Light { fuel: supply(table, "fuel", None)? }, 25, 2),
            Type::Drink => {
                let fare = fare(table)?;
                (ArtifactKind::Drink(fare), if fare.heals.min() > 0 { 50 } else { 5 }, 1)
            }
            Type::Food => (ArtifactKind::Food(fare(table)?), 0, 1),
            Type::Readable => (ArtifactKind::Readable { open: table.flag_or("open", true)? }, 0, 0),
            Type::Door => {
                let (lock, hidden) = (self.lock(table)?, table.flag_or("hidden", false)?);
                (ArtifactKind::Door { lock, hidden, twin: None }, 0, FIXED)
            }
            Type::Bound => {
                (ArtifactKind::Bound { monster: monster()?, key: self.keyhole(table)? }, 0, FIXED)
            }
            Type::Wearable => {
                let (slot, [absorbs, penalty, value, weight]) = class(table, &WEARABLES)?;
                let absorbs = table.number_or("absorbs", AMOUNT, absorbs)?;
                let penalty = table.number_or("penalty", AMOUNT, penalty)?;
                (ArtifactKind::Wearable { slot, absorbs, penalty }, value, weight)
            }
            Type::Disguised => {
                let on_springing = self.texts(table, "on_springing")?;
                (ArtifactKind::Disguised { monster: monster()?, on_springing }, 0, 10)
            }
            Type::Body => {
                (ArtifactKind::Body { takeable: table.flag_or("takeable", false)? }, 0, 50)
            }
        })
    }

    fn lock(&self, table: Node) -> Result<Lock> {
        Ok(Lock {
            open: table.flag_or("open", false)?,
            key: self.keyhole(table)?,
            strength: table.read("strength", |strength| strength.integer(1..=MOST))?,
        })
    }

    fn keyhole(&self, table: Node) -> Result<Keyhole> {
        let is_sealed = table.flag_or("sealed", false)?;
        let key = table.read("key", |key| match is_sealed {
            true => Err(key.error("what is sealed has no key")),
            false => self.thing(key, Sort::Item).map(Keyhole::Key),
        })?;
        Ok(key.unwrap_or(if is_sealed { Keyhole::Sealed } else { Keyhole::None }))
    }
}

fn weight_in(table: Node) -> Result<Option<i32>> {
    table.read("weight", |weight| match weight.as_str() {
        Some(_) => weight.choice("weight", &[("fixed", FIXED), ("heavy", HEAVY)]),
        None => weight.integer(AMOUNT),
    })
}

/// A place, as `embedded` and `worn` change it.
fn refined(table: Node, place: Place, usually_embedded: bool) -> Result<Place> {
    let embedded = table.flag_or("embedded", usually_embedded && place.room().is_some())?;
    match (place, embedded, table.flag_or("worn", false)?) {
        (_, false, false) => Ok(place),
        (Place::Room(room), true, false) => Ok(Place::Embedded(room)),
        (Place::CarriedBy(wearer), false, true) => Ok(Place::WornBy(wearer)),
        (Place::CarriedBy(_), true, _) | (_, _, false) => {
            Err(table.need("embedded")?.error("only what is `in` a room can be embedded"))
        }
        _ => Err(table.need("worn")?.error("what is worn must be `in` a monster or the player")),
    }
}

/// The row that `class` picks, or else the first.
fn class<T: Copy>(table: Node, classes: &[(&str, T)]) -> Result<T> {
    Ok(table.read("class", |word| word.choice("class", classes))?.unwrap_or(classes[0].1))
}

/// A count, or `None` for "endless".
fn supply(table: Node, key: &str, default: Option<u32>) -> Result<Option<u32>> {
    let supply = table.read(key, |count| match count.as_str() {
        Some(_) => count.choice("amount", &[("endless", None)]),
        None => count.integer(0..=MOST.unsigned_abs()).map(Some),
    })?;
    Ok(supply.unwrap_or(default))
}

fn fare(table: Node) -> Result<Consumable> {
    let heals = table.read("heals", |heals| {
        let written = match heals.as_str() {
            Some(dice) => dice.to_owned(),
            None => heals.integer(AMOUNT)?.to_string(),
        };
        written.parse::<Dice>().map_err(|error| heals.error(error))
    })?;
    Ok(Consumable {
        heals: heals.unwrap_or_else(|| "0".parse().expect("a number is dice")),
        chance: table.number_or("chance", 0..=Consumable::SURE, Consumable::SURE)?,
        portions: supply(table, "portions", Some(1))?,
        open: table.flag_or("open", true)?,
    })
}
