//! What an Imagery! adventure's triggers can wait for, test and do, beyond the core's own phrases.

use grond_adventure::triggers::{Args, Dialect};

use super::trip::{self, GoHome};
use super::{blows, commands};
use crate::magic::powers::Invoke;
use crate::world::prelude::*;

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
    let spells = spells.map(|(pattern, help)| Hook::attempt(pattern, help));
    commands::hooks().chain(spells).for_each(|hook| _ = dialect.hook(hook));
    dialect.reserve(["commands", "he"]);
    add_facts(&mut dialect);
    add_effects(&mut dialect);
    dialect
}

fn add_facts(dialect: &mut Dialect) {
    grond_adventure::facts! { dialect, |world, args|
        /// An attribute. `hp` is its health when it is unhurt.
        "{strength|dexterity|charisma|hp} of {monster}" =>
            stat(args).map_or(world.wounds(args.thing(1)).1, |it| world.stat(args.thing(1), it)),
        /// Its status.
        "{monster} is {berserk|fleeing|normal|asleep|tied}" =>
            world.state(args.thing(0)) == State::WORDS[args.index(1)].1,
        /// Below 0 it is mad, at 1 a friend, and from 2 a follower.
        "reaction of {monster}" => world.mind(args.thing(0)).map_or(0, |mind| mind.reaction),
        /// The turns for which the player is still under that power.
        "{cursing|protection|regeneration|poison|invisibility|sleep|speed} left" =>
            Power::WORDS[args.index(0)].1.turns_left(world),
        /// The player's level.
        "level" => world.stat(Id::PLAYER, Stat::LEVEL),
        /// The player's money.
        "gold" => world.gold(),
        /// Its value in gold.
        "worth of {item}" => world.read::<ItemState>(args.thing(0)).map_or(0, |it| it.value),
        /// It has no hit points left.
        "{item} is broken" => world.is_broken(args.thing(0)),
        /// It is the player's ready weapon.
        "{item} is readied" => world.readied(Id::PLAYER) == Some(args.thing(0)),
    }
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

fn add_effects(dialect: &mut Dialect) {
    grond_adventure::effects! { dialect, |world, args|
        /// Settles how it stands towards the player, so that its reaction is never rolled.
        "make {monster} {hostile|neutral|friendly}" => minds::change(world, args.thing(0), |mind| {
            let attitudes = [Attitude::Hostile, Attitude::Neutral, Attitude::Friendly];
            *mind = Mind { decided: true, ..mind.heeding(attitudes[args.index(1)]) };
        }),
        /// Changes a living monster's status.
        "make {monster} {berserk|fleeing|normal|asleep|tied}" =>
            minds::set_state(world, args.thing(0), State::WORDS[args.index(1)].1),
        /// Settles its reaction, so that it is never rolled.
        "set reaction of {monster} to {number}" => minds::change(world, args.thing(0), |mind| {
            (mind.reaction, mind.decided) = (args.number(1), true);
        }),
        /// Raises an attribute for good.
        "raise {strength|dexterity|charisma|hp} of {monster} by {number}" =>
            shift(world, args, args.number(2)),
        /// Lowers one.
        "lower {strength|dexterity|charisma|hp} of {monster} by {number}" =>
            shift(world, args, args.number(2).saturating_neg()),
        /// Puts an unbroken weapon in its hand, ready.
        "arm {monster} with {item}" => blows::arm(world, args.thing(0), args.thing(1)),

        /// Lights it, if it can burn.
        "light {item}" => things::set_lit(world, args.thing(0), true),
        /// Puts it out.
        "douse {item}" => things::set_lit(world, args.thing(0), false),
        /// Adds to its hit points.
        "repair {item} by {number}" => world.edit(args.thing(0), |it: &mut ItemState| {
            it.hp = it.hp.saturating_add(args.number(1).max(0));
        }),
        /// Takes from them, and may break it.
        "damage {item} by {number}" => things::wear_down(world, args.thing(0), args.number(1)),
        /// Makes a secret exit plain.
        "reveal {direction} from {room}" =>
            commands::moving::reveal(world, args.room(1), args.direction(0)),

        /// Puts the player under that power for so many turns.
        "grant {cursing|protection|regeneration|poison|invisibility|sleep|speed} for {number}" =>
            world.raise(Invoke { power: Power::WORDS[args.index(0)].1, turns: args.number(1) }),
        /// Adds to the player's money.
        "give {number} gold" => trip::add_gold(world, args.number(0).into()),
        /// Takes from it, as far as it goes.
        "take {number} gold" => trip::add_gold(world, -i64::from(args.number(0))),
        /// Tells the text of that `[effect]`.
        "show {effect}" => world.log(PassageTold::new(Passage::Effect(args.index(0)))),
        /// Has the room told again.
        "look around" => world.resource_mut::<Trip>().looks = true,
        /// Makes coming home a victory.
        "win" => world.resource_mut::<Trip>().goal_met = true,
        /// Ends the adventure, as the exit home does.
        "go home" => world.raise(GoHome),
    }
}
