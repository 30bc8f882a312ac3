//! Whole adventures from a seed.

use std::ops::RangeInclusive;

use grond_adventure::{Doors, Draft, DraftThing, Want, Wanted};
use grond_core::generation::GenerationError;

/// A column of the Eamon Deluxe design manual's Appendix 4.
struct Rating {
    name: &'static str,
    hardiness: RangeInclusive<i32>,
    agility: RangeInclusive<i32>,
    courage: RangeInclusive<i32>,
    armour: RangeInclusive<i32>,
    damage: &'static [&'static str],
}

const WEAK: Rating = Rating {
    name: "weak",
    hardiness: 2..=8,
    agility: 5..=9,
    courage: 80..=90,
    armour: 0..=0,
    damage: &["1d4"],
};
const MEDIUM: Rating = Rating {
    name: "medium",
    hardiness: 9..=15,
    agility: 10..=16,
    courage: 95..=100,
    armour: 1..=1,
    damage: &["1d6", "1d8", "1d10"],
};
/// The top of the medium column.
const STRONG: Rating = Rating { hardiness: 14..=15, damage: &["1d8", "1d10"], ..MEDIUM };
const TOUGH: Rating = Rating {
    name: "tough",
    hardiness: 16..=30,
    agility: 17..=24,
    courage: 200..=200,
    armour: 2..=3,
    damage: &["1d10", "2d6"],
};

/// With fewer rooms than this, no monster is tough, so that a new character has a chance.
const ROOMS_FOR_TOUGH: i32 = 40;

/// The text of a whole adventure with that many rooms. The same arguments give the same text.
///
/// It has loops, locked doors whose keys can be reached, and a prize to bring home. Monsters grow
/// tougher with the distance from the start. Their numbers are those of the Eamon Deluxe design
/// manual's Appendix 4, and values are those of its section 4.1.
///
/// ```
/// use grond_core::document::Source;
/// use grond_eamon::adventure::{Adventure, random};
///
/// let adventure = Adventure::read(Source::new("random", random(7, 20)?), &[])?;
/// assert_eq!(adventure.graph().iter().len(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the number is outside [`Draft::ROOMS`].
pub fn random(seed: u64, rooms: i32) -> Result<String, GenerationError> {
    let words = include_str!("../../data/words.toml");
    let mut draft = Draft::new(seed, rooms, words, None, Doors::Items)?;
    for want in draft.wants() {
        Furnisher { draft: &mut draft, want: &want }.furnish(rooms >= ROOMS_FOR_TOUGH);
    }
    Ok(draft.finish(&[]))
}

struct Furnisher<'a> {
    draft: &'a mut Draft,
    want: &'a Want,
}

impl Furnisher<'_> {
    fn furnish(&mut self, may_be_tough: bool) {
        let depth = self.want.depth;
        match &self.want.what {
            Wanted::Lamp => self.draw("lamp", &[("type", "light")], 20..=30),
            Wanted::Weapon if depth == 0 || self.draft.stream().percent(depth / 2) => {
                let keys = [("type", "magic weapon"), ("class", "sword"), ("damage", "2d6")];
                let sword = self.draft.thing("magic_sword");
                let numbers = [("odds", self.roll(10..=20)), ("value", self.roll(30..=50))];
                self.put("artifact", &sword, &keys, &numbers);
            }
            Wanted::Weapon => {
                let class = self.pick(&["sword", "axe", "club", "spear"]);
                self.draw(class, &[("type", "weapon"), ("class", class)], 10..=25);
            }
            Wanted::Armour => {
                let (class, value) = match self.roll(0..=depth) {
                    ..=15 => ("leather", 75..=90),
                    16..=40 => ("shield", 25..=40),
                    _ => ("chain", 100..=130),
                };
                self.draw(class, &[("type", "wearable"), ("class", class)], value);
            }
            Wanted::Remedy => {
                let potion = self.draft.thing("remedy");
                let numbers = [("portions", self.roll(3..=5)), ("value", 50)];
                self.put("artifact", &potion, &[("type", "drink"), ("heals", "2d6")], &numbers);
            }
            Wanted::Treasure if self.draft.stream().percent(35) => {
                self.draw("gold", &[("type", "gold")], 10..=30 + depth);
            }
            Wanted::Treasure => self.draw("treasure", &[], 80..=100 + 2 * depth),
            Wanted::Monster => {
                let rating = match depth + self.roll(-20..=20) {
                    ..=50 => WEAK,
                    90.. if may_be_tough => TOUGH,
                    _ => MEDIUM,
                };
                let monster = self.draft.thing(rating.name);
                self.monster(&monster, rating);
            }
            Wanted::Villain(villain) => {
                let mut villain = villain.clone();
                villain.description = self.draft.say("villain_text");
                self.monster(&villain, if may_be_tough { TOUGH } else { STRONG });
            }
            Wanted::Prize(prize) => self.put("artifact", prize, &[], &[("value", 300)]),
            Wanted::Key(gate) => {
                self.put("artifact", &gate.key, &[], &[("value", 0)]);
                let (door, text) = (&gate.door, self.draft.say("door_text"));
                let keys = [
                    ("name", &*door.name),
                    ("description", &text),
                    ("type", "door"),
                    ("key", &gate.key.id),
                ];
                self.draft.table(&format!("artifact.{}", door.id), &keys, &[]);
            }
            _ => {}
        }
    }

    fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.draft.stream().between(*range.start(), *range.end())
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        self.draft.stream().pick(words).copied().unwrap_or_default()
    }

    /// An artifact from that list of words.
    fn draw(&mut self, list: &str, texts: &[(&str, &str)], value: RangeInclusive<i32>) {
        let (thing, value) = (self.draft.thing(list), self.roll(value));
        self.put("artifact", &thing, texts, &[("value", value)]);
    }

    fn monster(&mut self, monster: &DraftThing, rating: Rating) {
        let texts = [("rating", rating.name), ("damage", self.pick(rating.damage))];
        let numbers = [
            ("hardiness", self.roll(rating.hardiness)),
            ("agility", self.roll(rating.agility)),
            ("courage", self.roll(rating.courage)),
            ("armour", self.roll(rating.armour)),
        ];
        self.put("monster", monster, &texts, &numbers);
    }

    fn put(
        &mut self,
        sort: &str,
        thing: &DraftThing,
        texts: &[(&str, &str)],
        numbers: &[(&str, i32)],
    ) {
        let DraftThing { id, name, description, .. } = thing;
        let own = [("name", &**name), ("description", description), ("in", &self.want.room)];
        self.draft.table(&format!("{sort}.{id}"), &[&own, texts].concat(), numbers);
    }
}
