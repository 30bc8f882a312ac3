//! Writing scrolls, with Literacy.

use super::{Handiwork, needed, produce, toil};
use crate::content::{ItemId, ItemKind};
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear, Identification};
use crate::prelude::*;
use crate::skills;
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
    if skills::score(world, Skill::Literacy) == 0 {
        return Err(skills::unlearnt(world, Skill::Literacy).into());
    }
    if world.is_blind(Id::PLAYER) {
        return Err("You cannot see to write.".into());
    }
    let sets = gear::held(world).filter(|it| it.serves(Purpose::WritingSet) && !it.gear.broken);
    let set = sets.max_by_key(|it| (it.gear.price.is_none(), it.gear.charges));
    let set = set.ok_or("You need a writing set, and a sheet of parchment, to write a scroll.")?;
    if set.gear.price.is_some() {
        return Err("Pay for the writing set first.".into());
    }
    let sheet = needed(world, Purpose::Parchment, "You need a sheet of parchment to write on.")?;
    let is_known = |id| world.resource::<Identification>().disguise(tables, id).is_none();
    let known = tables.all::<ItemId>().filter(|(id, kind)| can_be_copied(kind) && is_known(*id));
    let scroll = words.pick(
        &format!("Write which scroll? ({} ink left)", set.gear.charges),
        "You know no scroll to copy. Read or identify one first.",
        known.map(|(id, kind)| (id, kind.name.as_str())),
        |id, name| format!("{name:30}{} ink", ink(tables[*id].price)),
    )?;
    match (ink(tables[scroll].price), set.gear.charges) {
        (needs, has) if needs > has => {
            Err(format!("That takes {needs} ink, and you have {has}. Charging refills a set.")
                .into())
        }
        _ => Ok(Write { scroll, set: set.id, sheet: sheet.id }),
    }
}

fn write(InMut(&mut Write { scroll, set, sheet }): InMut<Write>, world: &mut Context) {
    let ink = ink(world.content()[scroll].price);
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
