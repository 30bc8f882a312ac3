//! The hooks, facts and effects that every game's triggers have.

use bevy_ecs::prelude::World;
use grond_engine::actions::{Action, Perform};
use grond_engine::combat::{Attack, Damage, Die, Heal};
use grond_engine::game::Rules;
use grond_engine::intents::Context;
use grond_engine::intents::Intent;
use grond_engine::items::{Latch, Weapon};
use grond_engine::notice::Told;
use grond_engine::rooms::{Destination, Exit, Lamp, RoomChanges, Rooms};
use grond_engine::space::{Move, Space};
use grond_engine::stats::{Pool, Pools, Stat, Stats};
use grond_engine::things::{Actor, Attitude, Id, Name, Place, ReadThings};
use grond_engine::turns::{TurnPassed, Turns};

use super::{Args, Dialect, Hook, ScriptRules, Subject, TriggerEvent};

/// The names of the hooks that every [`Dialect`] has.
pub mod hooks {
    use grond_engine::key::Key;

    /// A turn has passed.
    pub const TURN: Key = Key::new("turn");
    /// One blow.
    pub const STRIKE: Key = Key::new("strike");
    /// A blow goes badly wrong. A combat plug-in that has fumbles watches for this one.
    pub const FUMBLE: Key = Key::new("fumble");
    /// Health is lost.
    pub const WOUND: Key = Key::new("wound");
    /// An actor dies.
    pub const DEATH: Key = Key::new("death");
}

/// The longest name that a trigger can give, in characters.
const MAX_NAME: usize = 200;
const ATTITUDES: [Attitude; 3] = [Attitude::Hostile, Attitude::Neutral, Attitude::Friendly];

impl Default for Dialect {
    /// The standard hooks, facts and effects, for a game to add its own to.
    fn default() -> Self {
        let reserved = vec!["after", "answer", "before", "instead", "mean", "wait"];
        let mut dialect =
            Self { hooks: Vec::new(), facts: Vec::new(), effects: Vec::new(), reserved };
        dialect
            .hook(Hook::moment("turn", "A turn has passed."))
            .hook(Hook::attempt(
                "strike {monster} at {monster}",
                "One blow, by anyone. `amount` is added to its chance to hit.",
            ))
            .hook(Hook::attempt("fumble {monster} with {item}", "A blow goes badly wrong."))
            .hook(Hook::attempt(
                "wound {monster} by {monster}",
                "Health is lost. `amount` is the damage, after armour.",
            ))
            .hook(Hook::attempt("death {monster} by {monster}", "Someone dies."));
        add_facts(&mut dialect);
        add_effects(&mut dialect);
        add_room_effects(&mut dialect);
        dialect
    }
}

pub(super) fn watch(rules: &mut Rules) {
    fn narrowed(amount: i64) -> i32 {
        amount.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
    rules.watch(
        hooks::TURN,
        |_: &TurnPassed| Some(TriggerEvent::new(hooks::TURN, Subject::None)),
        |_, _| {},
    );
    rules.watch(
        hooks::STRIKE,
        |attack: &Attack| {
            Some(
                TriggerEvent::new(hooks::STRIKE, attack.actor)
                    .and(attack.target)
                    .amount(attack.bonus),
            )
        },
        |attack, trigger_event| {
            attack.bonus = narrowed(trigger_event.amount);
            attack.target = trigger_event.other.thing().unwrap_or(attack.target);
        },
    );
    rules.watch(
        hooks::WOUND,
        |damage: &Damage| {
            let trigger_event = TriggerEvent::new(hooks::WOUND, damage.target)
                .and(damage.source)
                .amount(damage.amount);
            (damage.pool == Pool::HEALTH).then_some(trigger_event)
        },
        |damage, trigger_event| damage.amount = narrowed(trigger_event.amount),
    );
    rules.watch(
        hooks::DEATH,
        |death: &Die| Some(TriggerEvent::new(hooks::DEATH, death.actor).and(death.killer)),
        |_, _| {},
    );
}

fn place_of(world: &World, args: &Args) -> Option<Place> {
    Space::of(world).place(args.thing(0))
}

/// The room that a thing is in, however deep in packs and chests.
fn is_here(world: &World, thing: Id) -> bool {
    let space = Space::of(world);
    let room = |id| match space.place(id)? {
        Place::Room(room) | Place::Embedded(room) => Some(room),
        _ => None,
    };
    room(space.holders(thing).last().unwrap_or(thing))
        .is_some_and(|at| Some(at) == room(Id::PLAYER))
}

fn add_facts(dialect: &mut Dialect) {
    fn is_alive(world: &World, args: &Args) -> bool {
        world.read(args.thing(0)).is_some_and(Actor::is_alive)
    }
    dialect
        .fact(
            "{thing} is here",
            "It is in the player's room, even if carried or inside something.",
            |world, args| is_here(world, args.thing(0)).into(),
        )
        .fact(
            "{thing} is in {place}",
            "It is directly in that room, pack or container.",
            |world, args| {
                let place = place_of(world, args).map(|place| match place {
                    Place::Embedded(room) => Place::Room(room),
                    Place::WornBy(wearer) => Place::CarriedBy(wearer),
                    place => place,
                });
                (place == Some(args.place(1))).into()
            },
        )
        .fact("{item} is carried", "The player has it, even if worn or in a bag.", |world, args| {
            Space::of(world).holders(args.thing(0)).any(|holder| holder == Id::PLAYER).into()
        })
        .fact("{item} is worn", "The player wears it.", |world, args| {
            (place_of(world, args) == Some(Place::WornBy(Id::PLAYER))).into()
        })
        .fact("{item} is open", "It is open.", |world, args| {
            world.read::<Latch>(args.thing(0)).is_some_and(|latch| latch.open).into()
        })
        .fact("{item} is lit", "It is burning.", |world, args| {
            world.read::<Lamp>(args.thing(0)).is_some_and(|lamp| lamp.lit).into()
        })
        .fact("{monster} is alive", "It has not died.", |world, args| is_alive(world, args).into())
        .fact("{monster} is dead", "It has died.", |world, args| (!is_alive(world, args)).into())
        .fact(
            "{monster} is {hostile|neutral|friendly}",
            "How it stands towards the player.",
            |world, args| {
                world
                    .read::<Actor>(args.thing(0))
                    .is_some_and(|actor| actor.attitude == ATTITUDES[args.index(1)])
                    .into()
            },
        )
        .fact("{thing} is {thing}", "They are the same, as in `it is sword`.", |_, args| {
            (args.thing(0) == args.thing(1)).into()
        })
        .fact("{room} is visited", "The player has been there.", |world, args| {
            Rooms::of(world).is_some_and(|rooms| rooms.was_visited(args.room(0))).into()
        })
        .fact("in darkness", "The player cannot see.", |world, _| {
            Rooms::of(world).is_some_and(|rooms| !rooms.can_see()).into()
        })
        .fact("in battle", "An enemy is in the room.", |world, _| {
            let is_enemy = |id| {
                world
                    .read::<Actor>(id)
                    .is_some_and(|actor| actor.is_alive() && actor.attitude == Attitude::Hostile)
            };
            Space::of(world).within(Id::PLAYER, 1).any(is_enemy).into()
        })
        .fact("health of {monster}", "The points that it has left.", |world, args| {
            world.read::<Pools>(args.thing(0)).map_or(0, |pools| pools.current(Pool::HEALTH)).into()
        })
        .fact("turns", "How many turns have passed.", |world, _| {
            world.resource::<Turns>().turn().cast_signed()
        });
}

fn raise(world: &mut Context, intent: impl Intent) {
    world.raise(intent);
}

fn add_effects(dialect: &mut Dialect) {
    dialect
        .effect("print {text}", "Shows the text.", |world, args| {
            _ = world.log(Told::new(args.text(0)))
        })
        .effect(
            "move {thing} to {place}",
            "Puts it there. The player and monsters go only to rooms.",
            |world, args| {
                let (thing, place) = (args.thing(0), args.place(1));
                let is_actor = world.read::<Actor>(thing).is_some();
                if !is_actor
                    || place.room().is_some()
                    || (thing != Id::PLAYER && place == Place::Nowhere)
                {
                    raise(world, Move::new(thing, place));
                }
            },
        )
        .effect("remove {thing}", "Takes it out of play, until it is moved back.", |world, args| {
            if args.thing(0) != Id::PLAYER {
                raise(world, Move::new(args.thing(0), Place::Nowhere));
            }
        })
        .effect("heal {monster} by {number}", "Gives back health.", |world, args| {
            raise(world, Heal::new(args.thing(0), Pool::HEALTH, args.number(1)))
        })
        .effect(
            "hurt {monster} by {number}",
            "Takes health, whatever its armour.",
            |world, args| {
                raise(
                    world,
                    Damage::new(args.thing(0), Pool::HEALTH, args.number(1))
                        .because("misadventure"),
                );
            },
        )
        .effect("hit {monster} for {number}", "Takes health, less its armour.", |world, args| {
            let armour =
                world.read::<Stats>(args.thing(0)).map_or(0, |stats| stats.get(Stat::ARMOUR));
            raise(
                world,
                Damage::new(args.thing(0), Pool::HEALTH, args.number(1).saturating_sub(armour))
                    .because("misadventure"),
            );
        })
        .effect("kill {monster}", "It dies.", |world, args| {
            raise(world, Die::because(args.thing(0), "misadventure"))
        })
        .effect(
            "make {monster} {hostile|neutral|friendly}",
            "Changes how it stands towards the player.",
            |world, args| {
                if let Some(actor) =
                    world.write::<Actor>(args.thing(0)).filter(|_| args.thing(0) != Id::PLAYER)
                {
                    actor.attitude = ATTITUDES[args.index(1)];
                }
            },
        )
        .effect("rename {thing} to {text}", "Gives it another name.", |world, args| {
            if let Some(name) = world.write::<Name>(args.thing(0)) {
                let start: String = args.text(1).chars().take(MAX_NAME).collect();
                name.change(Action::new(&start).as_str());
            }
        })
        .effect(
            "set {dice|sides|odds} of {thing} to {number}",
            "Changes a weapon, or a monster's natural attack.",
            |world, args| {
                if let Some(weapon) = world.write::<Weapon>(args.thing(1)) {
                    match args.index(0) {
                        0 => weapon.dice = args.number(2).clamp(0, 1000),
                        1 => weapon.sides = args.number(2).clamp(0, 100_000),
                        _ => weapon.odds = args.number(2),
                    }
                }
            },
        )
        .effect("skip monsters", "The monsters do not act this turn.", |world, _| {
            world.resource_mut::<Turns>().skip_others()
        })
        .effect(
            "perform {text}",
            "Plays a command as if the player had typed it.",
            |world, args| {
                raise(world, Perform::new(Action::new(args.text(0))));
            },
        );
}

fn add_room_effects(dialect: &mut Dialect) {
    fn change(world: &mut Context, change: impl FnOnce(&mut RoomChanges)) {
        if let Some(changes) = world.get_resource_mut::<RoomChanges>() {
            change(changes.into_inner());
        }
    }
    /// The exit keeps its door, if it had one.
    fn lead(world: &mut Context, args: &Args, to: Destination) {
        let (direction, room) = (args.direction(0), args.room(1));
        let door = Rooms::of(world).and_then(|rooms| rooms.exit(room, direction)?.door);
        change(world, |changes| {
            changes.set_exit(room, direction, Some(Exit { door, ..Exit::new(to) }))
        });
    }
    dialect
        .effect(
            "lead {direction} from {room} to {room}",
            "Adds an exit, or redirects one.",
            |world, args| {
                lead(world, args, Destination::Room(args.room(2)));
            },
        )
        .effect(
            "lead {direction} from {room} home",
            "Makes an exit that leads out of the adventure.",
            |world, args| lead(world, args, Destination::Home),
        )
        .effect("block {direction} from {room}", "Walls an exit up.", |world, args| {
            change(world, |changes| changes.set_exit(args.room(1), args.direction(0), None));
        })
        .effect(
            "make {room} {light|dark}",
            "Gives a room light of its own, or takes it away.",
            |world, args| {
                change(world, |changes| changes.set_dark(args.room(0), args.index(1) == 1));
            },
        );
}
