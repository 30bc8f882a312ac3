//! Chests: what is in them, and opening them. ADOM manual, "Skills", Pick locks.

use super::remark;
use crate::content::Content;
use crate::gear::{self, Gear, Lay, Piece, Stow};
use crate::prelude::*;
use crate::skills;

/// How many levels more dangerous the place seems, by what its chests hold. Ours.
const RICHNESS: i32 = 2;

pub(super) struct Unlock(Id);
struct Fill(Id);

intents!(Unlock, Fill);

fn spot(
    InMut(new): InMut<Introduce>,
    (items, content): (Lookup<&Gear>, Res<Content>),
    mut intents: ResMut<Intents>,
) {
    if items.get(new.thing).is_ok_and(|gear| content[gear.kind].purpose == Some(Purpose::Chest)) {
        intents.raise(Fill(new.thing));
    }
}

/// Some gold, and one to three items. Chests do not come in heaps.
fn fill(InMut(&mut Fill(chest)): InMut<Fill>, world: &mut Context) {
    let Locale { key, danger, .. } = *world.resource();
    // A chest that is made with its level holds the same, however the player came there.
    let mark =
        world.pos(chest).map_or([chest.get(); 2], |pos| [pos.x, pos.y].map(i32::cast_unsigned));
    let dice = &mut world
        .resource::<Streams>()
        .keyed("adom.chest", &[key, mark[0], mark[1]].map(u64::from));
    let (tables, danger) = (world.content().clone(), danger + RICHNESS);
    gear::change(world, chest, |gear| gear.count = 1);
    let mut kinds = vec![tables.serving(Purpose::Gold)];
    kinds.extend((0..dice.die(3)).filter_map(|_| gear::random_kind(&tables, danger, None, dice)));
    for kind in kinds.into_iter().filter(|kind| tables[*kind].purpose != Some(Purpose::Chest)) {
        gear::conjure(world, Gear::found(&tables, kind, danger, dice), Place::Inside(chest));
    }
}

pub(super) fn unlocking(world: &Context, chest: Piece) -> Result<Unlock, Halt> {
    let has = |purpose| gear::tool(world, purpose).is_some();
    if chest.gear.price.is_some() {
        Err("You must pay for it first.".into())
    } else if has(Purpose::Key)
        || (has(Purpose::Picks) && skills::score(world, Skill::PickLocks) > 0)
    {
        Ok(Unlock(chest.id))
    } else {
        Err("It is locked. You need a key, or thieves' picks and the skill Pick locks.".into())
    }
}

fn unlock(InMut(&mut Unlock(chest)): InMut<Unlock>, world: &mut Context) {
    if gear::tool(world, Purpose::Key).is_none() && !skills::check(world, Skill::PickLocks, 0) {
        return remark(world, chest, "locked", "The lock of {one} holds.");
    }
    remark(world, chest, "unlock", "You open {one}, empty it and throw it aside.");
    let pos = world.pos(chest);
    let loot: Vec<_> = world.held_by(chest).collect();
    for item in loot {
        remark(world, item, "loot", "You find {heap}.");
        match pos {
            Some(pos) => world.raise(Lay(item, pos)),
            None => world.raise(Stow(item)),
        }
    }
    world.raise(Remove::new(chest));
}

pub(super) fn install(rules: &mut Rules) {
    rules.after(spot).resolve(fill).resolve(unlock);
}
