//! What an Eamon adventure's triggers can wait for, test and do, beyond the core's own phrases.

use grond_adventure::TextCommand;
pub(super) use grond_adventure::hooks::{ENTER, HOME, MEET, SALE, SEE, SNATCH, START};
use grond_adventure::triggers::{Args, Dialect, Hook};
use grond_core::prelude::*;
use grond_core::rooms::Lamp;

use super::changes::{Change, Plan};
use super::components::{Fastening, Known, Members, Value};
use super::hall::Visit;
use super::homecoming::{self, Trip};
use super::sight::Passage;
use super::surroundings::Surroundings;
use crate::abilities::{ARMOUR_EXPERTISE, SPELLS, WEAPONS};
use crate::model::{FieldValue, Fields};

/// A pattern around the slot that names a stat. [`stat`] reads that slot.
macro_rules! with_stat {
    ($before:literal, $after:literal) => {
        concat!($before, "{hardiness|agility|charisma|armour|expertise|axe|bow|club|spear|sword|blast|heal|speed|power}", $after)
    };
}

/// `None` is hardiness, which is the maximum of a pool.
fn stat(args: &Args) -> Option<Stat> {
    let stats = [Stat::AGILITY, Stat::CHARISMA, Stat::ARMOUR, ARMOUR_EXPERTISE];
    stats.into_iter().chain(WEAPONS).chain(SPELLS).nth(args.index(0).checked_sub(1)?)
}

/// The hooks, facts and effects of Eamon's triggers.
pub fn dialect() -> Dialect {
    let mut dialect = grond_adventure::dialect();
    add_hooks(&mut dialect);
    add_facts(&mut dialect);
    add_effects(&mut dialect);
    dialect.reserve(["page"]);
    dialect
}

fn add_hooks(dialect: &mut Dialect) {
    for hook in super::commands::EamonCommand::hooks() {
        dialect.hook(hook);
    }
    dialect
        .hook(Hook::attempt(
            "cast {word}",
            "The player tries a spell, such as `cast heal`, which may yet fail.",
        ))
        .hook(Hook::attempt("blast {thing}", "A Blast spell works."))
        .hook(Hook::attempt("heal {monster}", "A Heal spell works."))
        .hook(Hook::attempt("speed", "A Speed spell works."))
        .hook(Hook::attempt(
            "power",
            "A Power spell works. Run instead of it to replace the boom.",
        ));
}

fn field(around: Surroundings, fields: Option<&Fields>, args: &Args) -> i64 {
    match around.adventure.field_names.get(args.index(0)).and_then(|name| fields?.get(name)) {
        Some(FieldValue::Number(number)) => *number,
        _ => 0,
    }
}

fn add_facts(dialect: &mut Dialect) {
    fn of_character(world: &World, read: fn(&crate::Character) -> i64) -> i64 {
        world.resource::<Visit>().character.as_ref().map_or(0, read)
    }
    dialect
        .fact(with_stat!("", " of {monster}"), "An attribute or an ability.", |world, args| {
            let around = Surroundings::of(world);
            stat(args)
                .map_or(around.health(args.thing(1)).1, |stat| around.stat(args.thing(1), stat))
                .into()
        })
        .fact("gold", "The gold in the player's purse.", |world, _| {
            of_character(world, |character| character.gold.into())
        })
        .fact("player is {male|female}", "The character's sex.", |world, args| {
            (of_character(world, |character| character.female.into()) == args.index(0) as i64)
                .into()
        })
        .fact("{monster} is armed", "It has a weapon ready.", |world, args| {
            Surroundings::of(world).readied(args.thing(0)).is_some().into()
        })
        .fact("{item} is readied", "The player has it ready.", |world, args| {
            (Surroundings::of(world).readied(Id::PLAYER) == Some(args.thing(0))).into()
        })
        .fact("{thing} is seen", "The player has been told its description.", |world, args| {
            Surroundings::of(world).is_seen(args.thing(0)).into()
        })
        .fact("{item} is locked", "It needs a key, force or a trigger to open.", |world, args| {
            world.read::<Fastening>(args.thing(0)).is_some_and(|fastening| fastening.locked).into()
        })
        .fact("value of {item}", "What it is worth.", |world, args| {
            world.read::<Value>(args.thing(0)).map_or(0, |value| value.0.into())
        })
        .fact("members of {monster}", "How many of a group are left.", |world, args| {
            Surroundings::of(world).members(args.thing(0)).into()
        })
        .fact(
            "{field} of {thing}",
            "One of your own fields, if it is a number; or else 0.",
            |world, args| {
                let around = Surroundings::of(world);
                field(
                    around,
                    around.adventure.entry(args.thing(1)).map(|entry| &entry.fields),
                    args,
                )
            },
        )
        .fact(
            "{field} in {room}",
            "One of a room's own fields, if it is a number; or else 0.",
            |world, args| {
                let around = Surroundings::of(world);
                field(
                    around,
                    around.adventure.rooms.get(args.room(1).index()).map(|room| &room.fields),
                    args,
                )
            },
        );
}

fn shift_stat(world: &mut Context, args: &Args, amount: i32) {
    let actor = args.thing(1);
    if stat(args).is_none() {
        world.raise(Grow::new(actor, Pool::HEALTH, amount));
    }
    let stat = stat(args).unwrap_or(Stat::STRENGTH);
    world.edit(actor, |stats: &mut Stats| {
        stats.set(stat, stats.base(stat).unwrap_or(0).saturating_add(amount))
    });
}

fn revive(world: &mut Context, args: &Args) {
    let (around, monster) = (Surroundings::of(world), args.thing(0));
    let Some(content) =
        around.adventure.monster(monster).filter(|_| around.attitude(monster).is_none())
    else {
        return;
    };
    let body = content.body.map(|body| Change::Move(body, Place::Nowhere));
    let plan = Plan::of(Change::Move(monster, around.here.into())).and(body);
    world.edit(monster, Actor::revive);
    world.edit(monster, |members: &mut Members| members.0 = 1);
    world.edit(monster, super::fighting::refill);
    plan.raise(world);
}

fn add_effects(dialect: &mut Dialect) {
    dialect
        .effect("show {effect}", "Tells one of the adventure's effects.", |world, args| {
            world.raise(Change::TellPassage(Passage::Effect(args.index(0))))
        })
        .effect("look around", "Tells the room again.", |world, _| world.raise(Change::LookAround))
        .effect("describe {thing} as {text}", "Gives it another description.", |world, args| {
            world.edit(args.thing(0), |known: &mut Known| {
                known.description = Some(args.text(1).to_owned())
            });
        })
        .effect(
            "reveal {item}",
            "Brings an embedded thing or a hidden door into the open.",
            |world, args| world.raise(Change::Reveal(args.thing(0))),
        )
        .effect("open {item}", "Unlocks and opens it.", |world, args| {
            world.raise(Change::SetOpen(args.thing(0), true))
        })
        .effect("close {item}", "Closes it.", |world, args| {
            world.raise(Change::SetOpen(args.thing(0), false))
        })
        .effect("lock {item}", "Closes it, and locks it as it was at first.", |world, args| {
            for face in super::changes::faces(world, args.thing(0)) {
                world.edit(face, |fastening: &mut Fastening| fastening.locked = !fastening.broken);
            }
            world.raise(Change::SetOpen(args.thing(0), false));
        })
        .effect("light {item}", "Lights a lamp that has fuel.", |world, args| {
            world.raise(Change::SetLit(args.thing(0), true))
        })
        .effect("douse {item}", "Puts a lamp out.", |world, args| {
            world.raise(Change::SetLit(args.thing(0), false))
        })
        .effect("set fuel of {item} to {number}", "Refills a lamp, or drains it.", |world, args| {
            world.edit(args.thing(0), |lamp: &mut Lamp| {
                lamp.fuel = Some(args.number(1).max(0).cast_unsigned())
            });
        })
        .effect("set value of {item} to {number}", "Changes what it is worth.", |world, args| {
            world.edit(args.thing(0), |value: &mut Value| value.0 = args.number(1));
        })
        .effect("give {number} gold", "Adds to the player's purse.", |world, args| {
            world.raise(Change::AddGold(args.number(0)))
        })
        .effect("take {number} gold", "Takes from it, down to nothing.", |world, args| {
            world.raise(Change::AddGold(args.number(0).saturating_neg()))
        })
        .effect(
            with_stat!("raise ", " of {monster} by {number}"),
            "Raises an attribute or an ability. The player takes all but armour home.",
            |world, args| {
                shift_stat(world, args, args.number(2));
            },
        )
        .effect(with_stat!("lower ", " of {monster} by {number}"), "Lowers one.", |world, args| {
            shift_stat(world, args, args.number(2).saturating_neg())
        })
        .effect("arm {monster} with {item}", "Puts a weapon in its hand, ready.", |world, args| {
            let (actor, weapon) = (args.thing(0), args.thing(1));
            Plan::of(Change::Move(weapon, Place::CarriedBy(actor)))
                .then(Change::Ready { actor, weapon })
                .raise(world);
        })
        .effect(
            "revive {monster}",
            "Brings a dead monster back, whole, in the player's room.",
            revive,
        )
        .effect(
            "deposit spare weapons",
            "Takes all but the player's ready weapon, until they go home.",
            |world, _| homecoming::deposit_spare_weapons(world),
        )
        .effect("win", "Marks the goal as met, so that coming home is a victory.", |world, _| {
            world.resource_mut::<Trip>().goal_met = true
        })
        .effect("go home", "Ends the adventure, as if the player had walked out.", |world, _| {
            world.raise(Change::GoHome)
        });
}
