//! Artifacts: their types, and where they start.

use super::records::Record;
use super::{Reader, Row};
use crate::adventure::usual::a_or_some;
use crate::prelude::*;

pub(super) const CONTAINER: (i64, &str) = (4, "container");
pub(super) const DOOR: (i64, &str) = (8, "door");

impl Reader<'_> {
    pub(super) fn read_artifacts(&mut self) -> Vec<Artifact> {
        let mut artifacts: Vec<_> =
            self.artifacts.rows.iter().map(|row| self.artifact(row)).collect();
        self.pair_doors(&mut artifacts);
        artifacts
    }

    fn artifact(&mut self, row: &Row) -> Artifact {
        let record = row.record;
        let weight = record.amount("weight").unwrap_or(0);
        let kind = self.kind(row, weight);
        let place = self.place(row, &kind);
        let writing = match kind {
            // These tell their effects at another moment.
            ArtifactKind::Container { .. } | ArtifactKind::Disguised { .. } => Vec::new(),
            _ => self.run_of_effects(row),
        };
        Artifact {
            entry: self.entry(row, place, a_or_some),
            kind,
            value: record.amount("value").unwrap_or(0),
            weight,
            get_all: record.flag("get_all").unwrap_or(true),
            guard: self.follow_to_monster(row, "guard_id"),
            writing,
            secret: match place {
                Place::Room(_) => record.flag("secret").unwrap_or(false),
                // What is in no container, such as a gem in a statue, is found by examining that.
                Place::Inside(holder) => holder.index().is_some_and(|at| {
                    self.artifacts.rows[at].record.number("type") != Some(CONTAINER.0)
                }),
                _ => false,
            },
        }
    }

    /// Remastered never shuts food, drink or books, so their `is_open` means nothing.
    fn kind(&mut self, row: &Row, weight: i32) -> ArtifactKind {
        let record = row.record;
        let amount = |field| record.amount(field).unwrap_or(0);
        let supply = record.amount("quantity").and_then(|quantity| u32::try_from(quantity).ok());
        let open = record.flag("closed") != Some(true);
        let chance = record.amount("chance").filter(|it| (1..Consumable::SURE).contains(it));
        let fare = || Consumable {
            heals: healing(record),
            chance: chance.unwrap_or(Consumable::SURE),
            portions: supply,
            open,
        };
        match record.number("type").unwrap_or(1) {
            0 => ArtifactKind::Gold,
            1 => ArtifactKind::Treasure,
            code @ (2 | 3) => {
                let (dice, sides) = damage(record, "dice", "sides");
                ArtifactKind::Weapon {
                    class: weapon_class(amount("weapon_type")),
                    odds: amount("weapon_odds"),
                    dice,
                    sides,
                    two_handed: amount("hands") == 2,
                    magic: code == 3,
                }
            }
            4 => ArtifactKind::Container {
                lock: self.lock(row),
                max_items: record.amount("max_items").and_then(|most| most.try_into().ok()),
                max_weight: supply.map(u32::cast_signed),
                on_opening: self.run_of_effects(row),
            },
            5 => ArtifactKind::Light { fuel: supply },
            6 => ArtifactKind::Drink(fare()),
            7 => ArtifactKind::Readable { open },
            8 => ArtifactKind::Door {
                lock: self.lock(row),
                hidden: record.flag("hidden").unwrap_or(false),
                twin: None,
            },
            9 => ArtifactKind::Food(fare()),
            10 => ArtifactKind::Bound {
                monster: self.follow_to_monster(row, "monster_id"),
                key: self.keyhole(row),
            },
            11 => ArtifactKind::Wearable {
                slot: slot(record.number("armor_type"), record.number("clothing_type")),
                absorbs: amount("armor_class"),
                penalty: amount("armor_penalty"),
            },
            12 => ArtifactKind::Disguised {
                monster: self.follow_to_monster(row, "monster_id"),
                on_springing: self.run_of_effects(row),
            },
            13 => ArtifactKind::Body {
                takeable: record.flag("takeable").unwrap_or(weight != -999 && weight <= 900),
            },
            code @ 14..=16 => ArtifactKind::User(code as u8),
            code => {
                let message = format!("{row}: there is no type {code}; it plays as treasure");
                self.warn(WarningKind::UnknownValue, message);
                ArtifactKind::Treasure
            }
        }
    }

    /// With no `key_id` at all, it opens freely, whatever its `hardiness`.
    fn lock(&mut self, row: &Row) -> Lock {
        let has_lock = row.record.number("key_id").is_some();
        Lock {
            open: row.record.flag("is_open").unwrap_or(false),
            key: self.keyhole(row),
            strength: row.record.amount("hardiness").filter(|strength| *strength > 0 && has_lock),
        }
    }

    fn keyhole(&mut self, row: &Row) -> Keyhole {
        match row.record.number("key_id").unwrap_or(0) {
            0 => Keyhole::None,
            ..0 => Keyhole::Sealed,
            _ => self
                .follow(row, "key_id", self.artifacts)
                .map_or(Keyhole::Sealed, |key| Keyhole::Key(Id::nth(key))),
        }
    }

    /// Links the two faces of each door, even if only one names the other.
    fn pair_doors(&mut self, artifacts: &mut [Artifact]) {
        for (this, row) in self.artifacts.rows.iter().enumerate() {
            let other = self.follow_to(row, "linked_door_id", DOOR).and_then(Id::index);
            let Some(other) = other else { continue };
            if let Ok([first, second]) = artifacts.get_disjoint_mut([this, other])
                && let ArtifactKind::Door { twin: first @ None, .. } = &mut first.kind
                && let ArtifactKind::Door { twin: second @ None, .. } = &mut second.kind
            {
                (*first, *second) = (Some(Id::nth(other)), Some(Id::nth(this)));
            }
        }
    }

    fn place(&mut self, row: &Row, kind: &ArtifactKind) -> Place {
        let flag = |field| row.record.flag(field).unwrap_or(false);
        // For these two, `monster_id` is who they turn into.
        let has_carrier =
            !matches!(kind, ArtifactKind::Bound { .. } | ArtifactKind::Disguised { .. });
        let place = self
            .coded_place(row)
            .or_else(|| has_carrier.then(|| self.carrier(row))?.map(Place::CarriedBy))
            .or_else(|| {
                self.follow(row, "container_id", self.artifacts)
                    .map(|at| Place::Inside(Id::nth(at)))
            });
        let is_wearable = matches!(kind, ArtifactKind::Wearable { .. });
        let is_embedded =
            flag("embedded") || matches!(kind, ArtifactKind::Door { hidden: true, .. });
        match place.unwrap_or(Place::Nowhere) {
            Place::Room(room) if is_embedded => Place::Embedded(room),
            Place::CarriedBy(wearer) if is_wearable && flag("is_worn") => Place::WornBy(wearer),
            Place::WornBy(carrier) if !is_wearable => Place::CarriedBy(carrier),
            place => place,
        }
    }

    /// `room_id` is a room, or a location code left over from Eamon Deluxe (design manual, 4.3).
    fn coded_place(&mut self, row: &Row) -> Option<Place> {
        let code = row.record.reference("room_id")?;
        let monster = |number| self.monsters.position(number).map(|at| self.monster_id(at));
        let place = match code {
            -1 => Some(Place::CarriedBy(Id::PLAYER)),
            -999 => Some(Place::WornBy(Id::PLAYER)),
            ..-1000 => monster(-(code + 1000)).map(Place::WornBy),
            -1000..0 => monster(-(code + 1)).map(Place::CarriedBy),
            _ => self.rooms.position(code).map(|room| Place::Room(RoomId::nth(room))),
        };
        if place.is_none() {
            self.drop_reference(row, "room_id", code, "room");
        }
        place
    }

    fn carrier(&mut self, row: &Row) -> Option<Id> {
        match row.record.number("monster_id")? {
            0 => Some(Id::PLAYER),
            _ => self.follow_to_monster(row, "monster_id"),
        }
    }
}

/// Dice and sides, within what a weapon may have.
pub(super) fn damage(record: &Record, dice: &str, sides: &str) -> (i32, i32) {
    let amount = |field| record.amount(field).unwrap_or(0);
    (amount(dice).clamp(0, 1000), amount(sides).clamp(0, 100_000))
}

/// Negative dice poison. A set number of points is written as that many dice of one side.
fn healing(record: &Record) -> Dice {
    let dice = record.amount("dice").unwrap_or(0);
    let sides = record.amount("sides").unwrap_or(1).max(0);
    let mean = if sides == 0 { 0 } else { i64::from(dice) * i64::from(sides + 1) / 2 };
    let rolled = (dice != 0 && sides > 1).then(|| format!("{dice}d{sides}"));
    let flat = mean.clamp(-1_000_000, 1_000_000).to_string();
    let mut readings = rolled.into_iter().chain([flat]);
    readings.find_map(|notation| notation.parse().ok()).expect("a small number is valid dice")
}

/// With a code that means nothing, it is a club: anything can be swung like one.
fn weapon_class(code: i32) -> WeaponClass {
    (1..).zip(CLASSES).find(|(its, _)| *its == code).map_or(WeaponClass::Club, |(_, class)| class)
}

/// What is no armour goes by its clothing type. Eamon Deluxe design manual, 4.4.9.
const fn slot(armour: Option<i64>, clothing: Option<i64>) -> Slot {
    match (armour, clothing) {
        (Some(0), _) => Slot::Body,
        (Some(1), _) => Slot::Shield,
        (Some(2), _) | (None, Some(4)) => Slot::Head,
        (Some(3), _) | (None, Some(3)) => Slot::Hands,
        (Some(4), _) | (None, Some(5)) => Slot::Ring,
        (None, Some(1)) => Slot::Coat,
        (None, Some(2)) => Slot::Shoes,
        (None, Some(6)) => Slot::Underwear,
        _ => Slot::Clothing,
    }
}
