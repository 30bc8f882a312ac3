//! Writing scrolls, with Literacy.

use super::{Handiwork, needed, produce, toil, trained};
use crate::content::{ItemId, ItemKind};
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear, Identification};
use crate::prelude::*;
use crate::world::items::alter_one;

const TURNS: i32 = 10;

struct Write {
    scroll: ItemId,
    set: Id,
    sheet: Id,
}

intents!(Write);

/// The charges of a writing set that a scroll of this price takes.
const fn ink(price: i32) -> i32 {
    1 + price / 100
}

/// What is added to the check, for a scroll that takes so much ink.
const fn ease(ink: i32) -> i32 {
    30 - 10 * ink
}

/// A recipe cannot be copied, since each scroll of it teaches another.
fn can_be_copied(kind: &ItemKind) -> bool {
    kind.category == Category::Scroll
        && kind.frequency > 0
        && !kind.artifact
        && kind.purpose.is_none()
}

fn check_write(words: &mut Words) -> Result<Write, Halt> {
    let (world, tables) = (words.world, words.world.content());
    trained(world, Skill::Literacy)?;
    if let Some(remedy) = world.remedy_for_blindness() {
        return Err(format!("You cannot see to write. {remedy}").into());
    }
    let sets = gear::held(world).filter(|it| it.serves(Purpose::WritingSet) && !it.gear.broken);
    let set =
        sets.max_by_key(|it| (it.gear.price.is_none(), it.known_charges().unwrap_or(i32::MAX)));
    let set = set.ok_or("You need a writing set, and a sheet of parchment, to write a scroll.")?;
    if set.gear.price.is_some() {
        return Err("Pay for the writing set first.".into());
    }
    let sheet = needed(world, Purpose::Parchment, "You need a sheet of parchment to write on.")?;
    let is_known = |id| world.resource::<Identification>().disguise(tables, id).is_none();
    let known = tables.all::<ItemId>().filter(|(id, kind)| can_be_copied(kind) && is_known(*id));
    let left = set.known_charges().map(|it| format!(" ({it} ink left)")).unwrap_or_default();
    let scroll = words.pick(
        &format!("Write which scroll?{left}"),
        "You know no scroll to copy. Read or identify one first.",
        known.map(|(id, kind)| (id, kind.name.as_str())),
        |id, name| format!("{name:30}{} ink", ink(tables[*id].price)),
    )?;
    match (ink(tables[scroll].price), set.known_charges()) {
        (needs, Some(has)) if needs > has => {
            Err(format!("That takes {needs} ink, and you have {has}. Charging refills a set.")
                .into())
        }
        _ => Ok(Write { scroll, set: set.id, sheet: sheet.id }),
    }
}

fn write(InMut(&mut Write { scroll, set, sheet }): InMut<Write>, world: &mut Context) {
    let ink = ink(world.content()[scroll].price);
    if world.read::<Gear>(set).is_some_and(|it| it.charges < ink) {
        alter_one(world, set, |it| it.knows_numbers = true);
        return world.say("dry", "There is too little ink for that. Charging refills a set.");
    }
    gear::use_up(world, sheet, 1);
    alter_one(world, set, |it| (it.charges, it.knows_numbers) = (it.charges - ink, true));
    let sanctity = match toil(world, Skill::Literacy, ease(ink), TURNS) {
        Handiwork::Botched | Handiwork::Failed => {
            return world.say("spoil", "You blot the sheet, and it is ruined.");
        }
        Handiwork::Sound => Sanctity::Uncursed,
        Handiwork::Masterly => Sanctity::Blessed,
    };
    produce(world, Gear { sanctity, ..Gear::plain(world.content(), scroll) });
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .means(Means::Skill(Skill::Literacy), check_write)
        .means(Means::Tool(Purpose::WritingSet), check_write)
        .means(Means::Tool(Purpose::Parchment), check_write)
        .resolve(write);
}
