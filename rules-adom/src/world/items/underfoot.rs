//! What the player steps on: telling of it, `Auto_Pickup`, and a bard's lucky finds.

use grond_core::dungeon::PickUp;
use grond_core::text::listed;

use super::damage::Soak;
use super::{DICE, ids, remark, underfoot};
use crate::gear::{self, Gear};
use crate::prelude::*;
use crate::world::dungeon::Stepped;

/// One step in this many turns up something for one who has serendipity. Ours.
const LUCKY_STEP: i32 = 800;
/// How many levels more dangerous the place seems, by what such a one finds there.
const LUCKY_DEPTH: i32 = 4;
/// The most heaps that are told by name.
const MOST_TOLD: usize = 4;

/// Whether `Auto_Pickup` has been switched off.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct HandsOff(bool);

saved!(HandsOff = "hands_off");

struct Switch;
/// The player has come to a tile on which something lies.
struct Arrived;
/// The player may stumble on something.
struct Stumble;

intents!(Switch, Arrived, Stumble);

/// The player stands on some items.
#[derive(Clone, Debug, Serialize)]
struct Underfoot {
    #[serde(flatten)]
    pos: Pos,
}

impl Event for Underfoot {
    const KIND: &'static str = "underfoot";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let world = &Context::of(narrator.world());
        let here = || gear::at(world, self.pos);
        match here().count() {
            0 => None,
            1..=MOST_TOLD => {
                Some(format!("Here: {}.", listed(here().map(|it| gear::label(world, it)), "and")))
            }
            count => Some(format!("Here: a pile of {count} different things.")),
        }
    }
}

fn step(InMut(&mut Stepped { to, tile, .. }): InMut<Stepped>, world: &mut Context) {
    if tile == Tile::Water {
        world.raise(Soak);
    }
    if world.items_at(to).next().is_some() {
        world.raise(Arrived);
    } else if world.has(Id::PLAYER, Trait::Serendipity) {
        world.raise(Stumble);
    }
}

/// ADOM manual, Appendix B, `Auto_Pickup`. It takes no time, and leaves a shop's goods alone.
fn arrive(_: InMut<Arrived>, world: &mut Context) {
    let is_off = world.resource::<HandsOff>().0;
    let symbols = if is_off { "" } else { &world.resource::<Options>().auto_pickup };
    let wanted = ids(underfoot(world), |it| {
        it.gear.price.is_none() && symbols.contains(it.kind.category.symbol())
    });
    wanted.into_iter().for_each(|item| world.raise(PickUp::new(Id::PLAYER, item)));
}

fn survey(_: InMut<Arrived>, world: &mut Context) {
    if underfoot(world).next().is_some() {
        world.log(Underfoot { pos: world.here() });
    }
}

/// ADOM manual, "The Classes", the bard.
fn stumble(_: InMut<Stumble>, world: &mut Context) {
    let Locale { wilderness, danger, .. } = *world.resource();
    let here = world.here();
    if wilderness || world.tile(here) != Tile::Floor || world.dice(DICE).die(LUCKY_STEP) > 1 {
        return;
    }
    let (tables, danger) = (world.content().clone(), danger + LUCKY_DEPTH);
    let Some(kind) = gear::random_kind(&tables, danger, None, world.dice(DICE)) else { return };
    let find = Gear::found(&tables, kind, danger, world.dice(DICE));
    let item = gear::conjure(world, find, here);
    remark(world, item, "stumble", "You stumble upon {heap}!");
}

fn switch(_: InMut<Switch>, world: &mut Context) {
    let is_off = !world.resource::<HandsOff>().0;
    world.resource_mut::<HandsOff>().0 = is_off;
    world.say("autopickup", if is_off { "Auto-pickup is off." } else { "Auto-pickup is on." });
    world.charge(0);
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .resource::<HandsOff>()
        .command("autopickup", "", "Switch auto-pickup off, or on again.", |_| Ok(Switch))
        .after(step)
        .resolve(arrive)
        .after(survey)
        .resolve(stumble)
        .resolve(switch);
}
