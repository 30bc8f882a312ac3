//! Whole adventures from a seed and a library.

use grond_adventure::{Doors, Draft, DraftThing, Gate, Want, Wanted};
use grond_core::document::Source;
use grond_core::generation::GenerationError;

use super::{ItemEntry, LIBRARIES, Library, Monster, State};
use crate::{Gear, GearKind};

/// The most that the weapon or the armour in the first room weighs, if the library has any so light.
const PORTABLE: i32 = 55;

/// The text of a whole adventure with that many rooms. The same arguments give the same text.
///
/// Its monsters, weapons and armour are summoned from `library`, the fiercer ones farther from the
/// start. The source's name is the one that the adventure is to know it by: that of one of the
/// [`LIBRARIES`], or a file's. Triggers bar some passages until their keys are found.
///
/// ```
/// use grond_core::document::Source;
/// use grond_imagery::adventure::{LIBRARIES, random};
///
/// let (name, text) = LIBRARIES[1];
/// assert!(random(7, 20, &Source::new(name, text))?.contains("library = \"modern\""));
/// # Ok::<(), grond_core::generation::GenerationError>(())
/// ```
///
/// # Errors
///
/// If the number is outside [`Draft::ROOMS`], or the library has a mistake.
pub fn random(seed: u64, rooms: i32, library: &Source) -> Result<String, GenerationError> {
    let mut shelves = Library::default();
    shelves.read(library).map_err(|error| GenerationError::Other(error.to_string()))?;
    let era = LIBRARIES.iter().find(|(era, _)| *era == library.name()).unwrap_or(&LIBRARIES[0]).0;
    let words = include_str!("../../data/words.toml");
    let mut draft = Draft::new(seed, rooms, words, Some(era), Doors::None)?;
    let mut stock = Stock::of(&shelves);
    for want in draft.wants() {
        Furnisher { draft: &mut draft, want: &want }.furnish(&mut stock);
    }
    Ok(draft.finish(&[("game", crate::NAME), ("library", library.name())]))
}

/// A library's entries by their use, each from the least to the best or the fiercest.
struct Stock<'a> {
    monsters: Vec<&'a Monster>,
    weapons: Vec<&'a ItemEntry>,
    armour: Vec<&'a ItemEntry>,
    /// Treasure and magic.
    loot: Vec<&'a ItemEntry>,
}

impl<'a> Stock<'a> {
    fn of(library: &'a Library) -> Self {
        let items = |worth: fn(&Gear) -> Option<i64>| {
            let mut items: Vec<_> = library.items.entries.iter().collect();
            items.retain(|item| item.gear.hp > 0 && worth(&item.gear).is_some());
            items.sort_by_key(|item| worth(&item.gear));
            items
        };
        let mut monsters: Vec<_> = library.monsters.entries.iter().collect();
        monsters.retain(|monster| monster.state != State::Dead);
        monsters.sort_by_key(|it| i64::from(it.hp) * twice_mean(it.damage.0, it.damage.1));
        Self {
            monsters,
            weapons: items(|gear| match gear.kind {
                GearKind::Weapon { dice, sides, .. } => Some(twice_mean(dice, sides)),
                _ => None,
            }),
            armour: items(|gear| match gear.kind {
                GearKind::Armour { bonus } => Some(bonus.into()),
                _ => None,
            }),
            loot: items(|gear| {
                matches!(gear.kind, GearKind::Treasure | GearKind::Magic { .. })
                    .then_some(gear.value.into())
            }),
        }
    }
}

fn twice_mean(dice: i32, sides: i32) -> i64 {
    i64::from(dice) * (i64::from(sides) + 1)
}

struct Furnisher<'a> {
    draft: &'a mut Draft,
    want: &'a Want,
}

impl Furnisher<'_> {
    fn furnish(&mut self, stock: &mut Stock) {
        let depth = self.want.depth;
        match &self.want.what {
            Wanted::Lamp => self.draw("lamp", &[("light", "forever")], &[("value", 20)]),
            Wanted::Weapon => self.summon_item(&mut stock.weapons),
            Wanted::Armour => self.summon_item(&mut stock.armour),
            Wanted::Remedy => {
                let texts = [("type", "magic"), ("power", "healing")];
                self.draw("remedy", &texts, &[("charges", 4), ("value", 75)]);
            }
            Wanted::Treasure if !stock.loot.is_empty() && self.draft.stream().percent(45) => {
                self.summon_item(&mut stock.loot);
            }
            Wanted::Treasure => {
                let value = self.draft.stream().between(50, 100 + 3 * depth);
                self.draw("treasure", &[("type", "treasure")], &[("value", value)]);
            }
            Wanted::Monster if let Some(kind) = self.pick(&stock.monsters, depth / 2) => {
                let monster = self.draft.distinct(&kind.name, "monster");
                self.put("monster", &monster, &[("summon", &kind.entry.key)], &[]);
            }
            Wanted::Villain(villain) if let Some(kind) = self.pick(&stock.monsters, 70) => {
                let mut villain = villain.clone();
                villain.name = format!("{} the {}", villain.name, kind.name);
                let numbers = [("reaction", -1), ("courage", 100)];
                self.put("monster", &villain, &[("summon", &kind.entry.key)], &numbers);
            }
            Wanted::Prize(prize) => {
                self.put("item", prize, &[("type", "treasure")], &[("value", 1000)]);
            }
            Wanted::Key(gate) => self.lock(gate),
            _ => {}
        }
    }

    /// One that lies about `percent` of the way along.
    fn pick<'t, T>(&mut self, ranked: &[&'t T], percent: i32) -> Option<&'t T> {
        let percent = self.draft.stream().between(percent - 20, percent + 20).clamp(0, 99);
        ranked.get(ranked.len() * percent as usize / 100).copied()
    }

    /// No item comes twice. The first room has the best that can be carried, since a newcomer has
    /// nothing to match the library's monsters.
    fn summon_item(&mut self, ranked: &mut Vec<&ItemEntry>) {
        let portable = ranked.iter().copied().rfind(|item| item.gear.weight <= PORTABLE);
        let first = portable.filter(|_| self.want.depth == 0);
        if let Some(kind) = first.or_else(|| self.pick(ranked, self.want.depth)) {
            ranked.retain(|other| other.entry.key != kind.entry.key);
            let item = self.draft.distinct(&kind.gear.name, "item");
            self.put("item", &item, &[("summon", &kind.entry.key)], &[]);
        }
    }

    /// Imagery! has no doors, so one trigger turns the player back and another tells of the key.
    fn lock(&mut self, gate: &Gate) {
        let Gate { door, key, from, direction, to, .. } = gate;
        self.put("item", key, &[], &[]);
        let going = format!("go {} from {from}", direction.name());
        for (when, has, list) in [("instead of", "is not", "barred"), ("before", "is", "unbarred")]
        {
            let told =
                self.draft.say(list).replace("<door>", &door.name).replace("<key>", &key.name);
            let (when, step) = (format!("{when} {going}"), format!("print {told}"));
            let condition = format!("{to} is not visited and {} {has} carried", key.id);
            let keys = [("when", &*when), ("if", &condition), ("do", &step)];
            self.draft.table("[trigger]", &keys, &[]);
        }
    }

    /// An item from that list of words.
    fn draw(&mut self, list: &str, texts: &[(&str, &str)], numbers: &[(&str, i32)]) {
        let item = self.draft.thing(list);
        self.put("item", &item, texts, numbers);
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
