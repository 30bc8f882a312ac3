//! Graves: reading their stones, and robbing them. The manual gives only the symbol.

use grond_core::notice::Told;

use super::{DICE, danger, rouse};
use crate::content::{EpitaphId, Office};
use crate::gear::{self, Gear, Lay};
use crate::ground::{Erected, Handle};
use crate::prelude::*;
use crate::skills;

/// What robbing a grave does to the alignment. Ours.
const SACRILEGE: i32 = -100;
/// The percentage of graves whose tenant objects. Ours.
const HAUNTED_PERCENT: i32 = 40;

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
struct Grave {
    epitaph: Option<EpitaphId>,
}

saved!(Grave = "grave");

fn carve(InMut(new): InMut<Erected>, world: &mut Context) {
    if new.fixture == Fixture::Grave {
        let epitaph = world.content().draw(&mut new.dice, |_| 1);
        world.attach(new.id, Grave { epitaph });
    }
}

fn read(InMut(&mut Handle(id, _)): InMut<Handle>, world: &mut Context) {
    let Some(&Grave { epitaph }) = world.read(id) else { return };
    match epitaph.map(|id| &world.content()[id]) {
        None => world.say("epitaph", "The stone is worn smooth."),
        Some(_) if world.is_blind(Id::PLAYER) || skills::score(world, Skill::Literacy) == 0 => {
            world.say("epitaph", "Something is carved on the stone, but you cannot read it.");
        }
        Some(it) => {
            let text = format!("The stone reads: \"Here lies {}. {}\"", it.name, it.says);
            world.log(Told::new(text));
        }
    }
    world.cancel();
}

/// The player digs up a grave. Its goods are those of a deeper level.
pub(super) fn rob(world: &mut Context, grave: Id, pos: Pos) {
    let (content, danger) = (world.content().clone(), danger(world) + 3);
    world.say("rob_grave", "You dig up the grave.");
    world.raise(Remove::new(grave));
    world.raise(ShiftAlignment(SACRILEGE));
    for _ in 0..world.dice(DICE).die(3) {
        let dice = world.dice(DICE);
        let Some(kind) = gear::random_kind(&content, danger, None, dice) else { continue };
        let goods = Gear::found(&content, kind, danger, dice);
        let goods = gear::conjure(world, goods, Place::Nowhere);
        world.raise(Lay(goods, pos));
    }
    let is_haunted = world.dice(DICE).percent(HAUNTED_PERCENT);
    if let Some(haunt) = is_haunted.then(|| rouse(world, Office::Haunt, pos)).flatten() {
        world.log(Notice::new("haunt", "{A} rises from the earth!").of(haunt));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Grave>().after(carve).before(read);
}
