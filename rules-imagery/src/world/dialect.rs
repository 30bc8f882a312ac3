//! What an Imagery! adventure's triggers can wait for, test and do, beyond the core's own phrases.

use grond_adventure::triggers::{Args, Dialect, Hook};
use grond_core::prelude::*;

use super::minds::Mind;
use super::sight::{Passage, PassageTold};
use super::surroundings::Surroundings;
use super::things::{self, ItemState};
use super::trip::{self, GoHome, Trip};
use super::{blows, commands, minds};
use crate::adventure::State;
use crate::magic::Power;
use crate::magic::powers::Invoke;

/// The stat that the first slot names. `None` is `hp`, which is the maximum of a pool.
fn stat(args: &Args) -> Option<Stat> {
    [Stat::STRENGTH, Stat::AGILITY, Stat::CHARISMA].get(args.index(0)).copied()
}

/// The hooks, facts and effects of Imagery!'s triggers.
pub fn dialect() -> Dialect {
    let mut dialect = grond_adventure::dialect();
    let spells = [
        ("cast {word}", "The player tries a spell, such as `cast heal`, which may yet fail."),
        ("speed", "A Speed spell works."),
        ("heal {monster}", "A Heal spell works."),
        ("blast {monster}", "A Blast spell works."),
        ("power", "A Power spell works."),
    ];
    for hook in commands::hooks().chain(spells.map(|(pattern, help)| Hook::attempt(pattern, help)))
    {
        dialect.hook(hook);
    }
    dialect.reserve(["commands", "he"]);
    add_facts(&mut dialect);
    add_monster_effects(&mut dialect);
    add_item_effects(&mut dialect);
    add_player_effects(&mut dialect);
    dialect
}

fn add_facts(dialect: &mut Dialect) {
    let attribute = |world: &World, args: &Args| {
        let (around, id) = (Surroundings::of(world), args.thing(1));
        stat(args).map_or(around.wounds(id).1, |stat| around.stat(id, stat)).into()
    };
    let is_in_state = |world: &World, args: &Args| {
        (Surroundings::of(world).state(args.thing(0)) == State::WORDS[args.index(1)].1).into()
    };
    let reaction = |world: &World, args: &Args| {
        Surroundings::of(world).mind(args.thing(0)).map_or(0, |mind| mind.reaction.into())
    };
    let is_under =
        |world: &World, args: &Args| Power::WORDS[args.index(0)].1.turns_left(world).into();
    let worth = |world: &World, args: &Args| {
        world.read::<ItemState>(args.thing(0)).map_or(0, |it| it.value.into())
    };
    dialect
        .fact(
            "{strength|dexterity|charisma|hp} of {monster}",
            "An attribute. `hp` is its health when it is unhurt.",
            attribute,
        )
        .fact("{monster} is {berserk|fleeing|normal|asleep|tied}", "Its status.", is_in_state)
        .fact(
            "reaction of {monster}",
            "Below 0 it is mad, at 1 a friend, and from 2 a follower.",
            reaction,
        )
        .fact(
            "{cursing|protection|regeneration|poison|invisibility|sleep|speed} left",
            "The turns for which the player is still under that power.",
            is_under,
        )
        .fact("level", "The player's level.", |world, _| {
            Surroundings::of(world).stat(Id::PLAYER, Stat::LEVEL).into()
        })
        .fact("gold", "The player's money.", |world, _| trip::gold(world).into())
        .fact("worth of {item}", "Its value in gold.", worth)
        .fact("{item} is broken", "It has no hit points left.", |world, args| {
            Surroundings::of(world).is_broken(args.thing(0)).into()
        })
        .fact("{item} is readied", "It is the player's ready weapon.", |world, args| {
            (Surroundings::of(world).readied(Id::PLAYER) == Some(args.thing(0))).into()
        });
}

fn shift(world: &mut Context, args: &Args, by: i32) {
    let actor = args.thing(1);
    match stat(args) {
        Some(stat) => world.edit(actor, |stats: &mut Stats| {
            stats.set(stat, stats.base(stat).unwrap_or(0).saturating_add(by).max(0));
        }),
        None => world.raise(Grow::new(actor, Pool::HEALTH, by)),
    }
}

fn add_monster_effects(dialect: &mut Dialect) {
    let set_state = |world: &mut Context, args: &Args| {
        minds::set_state(world, args.thing(0), State::WORDS[args.index(1)].1);
    };
    let set_reaction = |world: &mut Context, args: &Args| {
        minds::change(world, args.thing(0), |mind| {
            (mind.reaction, mind.decided) = (args.number(1), true)
        });
    };
    let set_attitude = |world: &mut Context, args: &Args| {
        let attitude = [Attitude::Hostile, Attitude::Neutral, Attitude::Friendly][args.index(1)];
        minds::change(world, args.thing(0), |mind| {
            *mind = Mind { decided: true, ..mind.heeding(attitude) }
        });
    };
    dialect
        .effect(
            "make {monster} {hostile|neutral|friendly}",
            "Settles how it stands towards the player, so that its reaction is never rolled.",
            set_attitude,
        )
        .effect(
            "make {monster} {berserk|fleeing|normal|asleep|tied}",
            "Changes a living monster's status.",
            set_state,
        )
        .effect(
            "set reaction of {monster} to {number}",
            "Settles its reaction, so that it is never rolled.",
            set_reaction,
        )
        .effect(
            "raise {strength|dexterity|charisma|hp} of {monster} by {number}",
            "Raises an attribute for good.",
            |world, args| {
                shift(world, args, args.number(2));
            },
        )
        .effect(
            "lower {strength|dexterity|charisma|hp} of {monster} by {number}",
            "Lowers one.",
            |world, args| {
                shift(world, args, args.number(2).saturating_neg());
            },
        )
        .effect(
            "arm {monster} with {item}",
            "Puts an unbroken weapon in its hand, ready.",
            |world, args| {
                blows::arm(world, args.thing(0), args.thing(1));
            },
        );
}

fn add_item_effects(dialect: &mut Dialect) {
    let repair = |world: &mut Context, args: &Args| {
        world.edit(args.thing(0), |it: &mut ItemState| {
            it.hp = it.hp.saturating_add(args.number(1).max(0))
        });
    };
    dialect
        .effect("light {item}", "Lights it, if it can burn.", |world, args| {
            _ = things::set_lit(world, args.thing(0), true)
        })
        .effect("douse {item}", "Puts it out.", |world, args| {
            _ = things::set_lit(world, args.thing(0), false)
        })
        .effect("repair {item} by {number}", "Adds to its hit points.", repair)
        .effect("damage {item} by {number}", "Takes from them, and may break it.", |world, args| {
            things::wear_down(world, args.thing(0), args.number(1));
        })
        .effect("reveal {direction} from {room}", "Makes a secret exit plain.", |world, args| {
            commands::moving::reveal(world, args.room(1), args.direction(0));
        });
}

fn add_player_effects(dialect: &mut Dialect) {
    let grant = |world: &mut Context, args: &Args| {
        world.raise(Invoke { power: Power::WORDS[args.index(0)].1, turns: args.number(1) });
    };
    let pay = |world: &mut Context, args: &Args| trip::add_gold(world, args.number(0).into());
    let fine = |world: &mut Context, args: &Args| trip::add_gold(world, -i64::from(args.number(0)));
    dialect
        .effect(
            "grant {cursing|protection|regeneration|poison|invisibility|sleep|speed} for {number}",
            "Puts the player under that power for so many turns.",
            grant,
        )
        .effect("give {number} gold", "Adds to the player's money.", pay)
        .effect("take {number} gold", "Takes from it, as far as it goes.", fine)
        .effect("show {effect}", "Tells the text of that `[effect]`.", |world, args| {
            world.log(PassageTold::new(Passage::Effect(args.index(0))));
        })
        .effect("look around", "Has the room told again.", |world, _| {
            world.resource_mut::<Trip>().looks = true
        })
        .effect("win", "Makes coming home a victory.", |world, _| {
            world.resource_mut::<Trip>().goal_met = true
        })
        .effect("go home", "Ends the adventure, as the exit home does.", |world, _| {
            world.raise(GoHome)
        });
}
