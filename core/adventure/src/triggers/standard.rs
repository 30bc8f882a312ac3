//! The hooks, facts and effects that every game's triggers have.

use grond_engine::actions::Perform;
use grond_engine::items::{Latch, Weapon};
use grond_engine::rooms::{RoomChanges, RoomTexts};

use super::select::room_at;
use super::{Args, Dialect, Hook, ScriptRules, Subject, TriggerEvent};
use crate::context::TextContext;
use crate::prelude::*;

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

/// An actor changes how it stands towards the player.
#[derive(Clone, Copy, Debug)]
pub struct Sway {
    /// Who does.
    pub actor: Id,
    /// How it stands from now on.
    pub attitude: Attitude,
}

impl Intent for Sway {}

fn sway(InMut(&mut Sway { actor, attitude }): InMut<Sway>, world: &mut Context) {
    world.edit(actor, |it: &mut Actor| it.attitude = attitude);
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
        let strike = "One blow, by anyone. `amount` is added to its chance to hit.";
        let wound = "Health is lost. `amount` is the damage, after armour.";
        dialect
            .hook(Hook::moment("turn", "A turn has passed."))
            .hook(Hook::attempt("strike {monster} at {monster}", strike))
            .hook(Hook::attempt("fumble {monster} with {item}", "A blow goes badly wrong."))
            .hook(Hook::attempt("wound {monster} by {monster}", wound))
            .hook(Hook::attempt("death {monster} by {monster}", "Someone dies."));
        add_facts(&mut dialect);
        add_effects(&mut dialect);
        dialect
    }
}

pub(super) fn watch(rules: &mut Rules) {
    fn narrowed(amount: i64) -> i32 {
        amount.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
    let turn = |_: &TurnPassed| Some(TriggerEvent::new(hooks::TURN, Subject::None));
    let strike = |it: &Attack| {
        Some(TriggerEvent::new(hooks::STRIKE, it.actor).and(it.target).amount(it.bonus))
    };
    let wound = |it: &Damage| {
        let event = TriggerEvent::new(hooks::WOUND, it.target).and(it.source).amount(it.amount);
        (it.pool == Pool::HEALTH).then_some(event)
    };
    let death = |it: &Die| Some(TriggerEvent::new(hooks::DEATH, it.actor).and(it.killer));
    rules.resolve(sway);
    rules.watch(hooks::TURN, turn, |_, _| {});
    rules.watch(hooks::STRIKE, strike, |attack, event| {
        attack.bonus = narrowed(event.amount);
        attack.target = event.other.thing().unwrap_or(attack.target);
    });
    rules.watch(hooks::WOUND, wound, |damage, event| damage.amount = narrowed(event.amount));
    rules.watch(hooks::DEATH, death, |_, _| {});
}

fn add_facts(dialect: &mut Dialect) {
    crate::facts! { dialect, |world, args|
        /// It is in the player's room, even if carried or inside something.
        "{thing} is here" => world.is_here(args.thing(0)),
        /// It is directly in that room, pack or container.
        "{thing} is in {place}" => match world.place(args.thing(0)) {
            Some(Place::Embedded(room)) => args.place(1) == Place::Room(room),
            Some(Place::WornBy(wearer)) => args.place(1) == Place::CarriedBy(wearer),
            place => place == Some(args.place(1)),
        },
        /// It is directly in one of those rooms.
        "{thing} is in {region}" =>
            world.place(args.thing(0)).and_then(room_at).is_some_and(|it| args.has_room(1, it)),
        /// The player has it, even if worn or in a bag.
        "{item} is carried" => world.is_with_player(args.thing(0)),
        /// The player wears it.
        "{item} is worn" => world.place(args.thing(0)) == Some(Place::WornBy(Id::PLAYER)),
        /// It is open.
        "{item} is open" => world.read::<Latch>(args.thing(0)).is_some_and(|latch| latch.open),
        /// It is burning.
        "{item} is lit" => world.is_lit(args.thing(0)),
        /// It has not died.
        "{monster} is alive" => world.is_alive(args.thing(0)),
        /// It has died.
        "{monster} is dead" => !world.is_alive(args.thing(0)),
        /// How it stands towards the player.
        "{monster} is {hostile|neutral|friendly}" =>
            world.attitude(args.thing(0)) == Some(ATTITUDES[args.index(1)]),
        /// They are the same, as in `it is sword`.
        "{thing} is {thing}" => args.thing(0) == args.thing(1),
        /// They are the same, as in `destination is vault`.
        "{room} is {room}" => args.room(0) == args.room(1),
        /// It is one of those rooms, as in `destination is in forest`.
        "{room} is in {region}" => args.has_room(1, args.room(0)),
        /// The player has been there.
        "{room} is visited" => world.rooms().is_some_and(|rooms| rooms.was_visited(args.room(0))),
        /// The player cannot see.
        "in darkness" => world.rooms().is_some_and(|rooms| !rooms.can_see()),
        /// An enemy is in the room.
        "in battle" => world.space().within(Id::PLAYER, 1).any(|id| {
            world.is_alive(id) && world.attitude(id) == Some(Attitude::Hostile)
        }),
        /// The points that it has left.
        "health of {monster}" =>
            world.gauge(args.thing(0), Pool::HEALTH).map_or(0, |it| it.current),
        /// How many turns have passed.
        "turns" => world.turn().cast_signed(),
    }
}

fn add_effects(dialect: &mut Dialect) {
    crate::effects! { dialect, |world, args|
        /// Shows the text.
        "print {text}" => world.log(Told::new(args.text(0))),
        /// Puts it there. The player and monsters go only to rooms.
        "move {thing} to {place}" => put(world, args.thing(0), args.place(1)),
        /// Takes it out of play, until it is moved back.
        "remove {thing}" => put(world, args.thing(0), Place::Nowhere),
        /// Gives back health.
        "heal {monster} by {number}" =>
            world.raise(Heal::new(args.thing(0), Pool::HEALTH, args.number(1))),
        /// Takes health, whatever its armour.
        "hurt {monster} by {number}" => hurt(world, args, 0),
        /// Takes health, less its armour.
        "hit {monster} for {number}" => hurt(world, args, world.stat(args.thing(0), Stat::ARMOUR)),
        /// It dies.
        "kill {monster}" => world.raise(Die::because(args.thing(0), "misadventure")),
        /// Changes how it stands towards the player.
        "make {monster} {hostile|neutral|friendly}" => if args.thing(0) != Id::PLAYER {
            world.raise(Sway { actor: args.thing(0), attitude: ATTITUDES[args.index(1)] });
        },
        /// Gives it another name.
        "rename {thing} to {text}" =>
            world.edit(args.thing(0), |name: &mut Name| name.change(&as_name(args.text(1)))),
        /// Gives a room another name.
        "rename {room} to {text}" => if let Some(mut texts) = world.get_resource_mut::<RoomTexts>() {
            texts.set_name(args.room(0), as_name(args.text(1)));
        },
        /// Gives a room another description.
        "describe {room} as {text}" => if let Some(mut texts) = world.get_resource_mut::<RoomTexts>() {
            texts.set_description(args.room(0), args.text(1).to_owned());
        },
        /// Changes a weapon, or a monster's natural attack.
        "set {dice|sides|odds} of {thing} to {number}" =>
            world.edit(args.thing(1), |weapon: &mut Weapon| match args.index(0) {
                0 => weapon.dice = args.number(2).clamp(0, 1000),
                1 => weapon.sides = args.number(2).clamp(0, 100_000),
                _ => weapon.odds = args.number(2),
            }),
        /// The monsters do not act this turn.
        "skip monsters" => world.resource_mut::<Turns>().skip_others(),
        /// Plays a command as if the player had typed it.
        "perform {text}" => world.raise(Perform::new(Action::new(args.text(0)))),
        /// Adds an exit, or redirects one.
        "lead {direction} from {room} to {room}" =>
            lead(world, args, Some(Destination::Room(args.room(2)))),
        /// Makes an exit that leads out of the adventure.
        "lead {direction} from {room} home" => lead(world, args, Some(Destination::Home)),
        /// Walls an exit up.
        "block {direction} from {room}" => lead(world, args, None),
        /// Gives a room light of its own, or takes it away.
        "make {room} {light|dark}" => if world.rooms().is_some() {
            world.resource_mut::<RoomChanges>().set_dark(args.room(0), args.index(1) == 1);
        },
    }
}

fn as_name(text: &str) -> String {
    Action::new(&text.chars().take(MAX_NAME).collect::<String>()).as_str().to_owned()
}

fn put(world: &mut Context, thing: Id, place: Place) {
    let is_removal = thing != Id::PLAYER && place == Place::Nowhere;
    if !world.has::<Actor>(thing) || place.room().is_some() || is_removal {
        world.raise(Move::new(thing, place));
    }
}

fn hurt(world: &mut Context, args: &Args, absorbed: i32) {
    let amount = args.number(1).saturating_sub(absorbed);
    world.raise(Damage::new(args.thing(0), Pool::HEALTH, amount).because("misadventure"));
}

/// Leads an exit somewhere, with its door if it had one, or else walls it up.
fn lead(world: &mut Context, args: &Args, to: Option<Destination>) {
    let (Some(rooms), direction, room) = (world.rooms(), args.direction(0), args.room(1)) else {
        return;
    };
    let door = rooms.exit(room, direction).and_then(|exit| exit.door);
    let exit = to.map(|to| Exit { door, ..Exit::new(to) });
    world.resource_mut::<RoomChanges>().set_exit(room, direction, exit);
}
