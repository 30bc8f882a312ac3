//! What follows from a move: of the player from room to room, and of things from hand to hand.

use grond_core::rooms::LampBurned;

use super::commands::{LIGHT, Nouns, Order};
use super::monsters::stands_firm;
use super::{sides, sight, spawning};
use crate::world::prelude::*;

/// The source of the modifiers that worn things give.
pub(super) const WORN: Key = Key::new("worn");

/// The player walks to the next room. Each enemy that has been seen follows if it dares.
pub(super) fn walk(world: &Context, to: RoomId, dice: &mut Stream) -> Plan {
    let pursues = |id: &Id| {
        world.is_seen(*id) && world.adventure().monster(*id).is_some_and(|monster| monster.pursues)
    };
    let enemies = world.with_attitude(Attitude::Hostile);
    let pursuers = enemies.filter(pursues).filter(|id| stands_firm(world, *id, dice));
    let chase = |id| [pursuit(world, id).into(), Change::Move(id, to.into())];
    Plan::all(pursuers.flat_map(chase)).then(Change::Move(Id::PLAYER, to.into()))
}

fn pursuit(world: &Context, id: Id) -> Notice {
    let members = world.members(id);
    let sentence =
        if members > 1 { "All {n} of them come after you!" } else { "{A} comes after you!" };
    Notice::new("pursue", sentence).of(id).amount(members)
}

/// The dead stay out of play, whatever tries to bring them back.
fn keep_the_dead_away(InMut(step): InMut<Move>, world: &mut Context) {
    if step.to != Place::Nowhere && world.read::<Actor>(step.thing).is_some_and(|it| !it.is_alive())
    {
        world.cancel();
    }
}

/// The player has come into a room, by any means.
struct Arrive {
    from: Option<RoomId>,
    to: RoomId,
}

impl Intent for Arrive {}

fn moved(InMut(&mut Move { thing, from, to, .. }): InMut<Move>, world: &mut Context) {
    sides::note_move(world, thing);
    if from == Place::Nowhere {
        super::groups::bring_back(world, thing);
    }
    if let (Id::PLAYER, Some(to)) = (thing, to.room()) {
        spawning::spawn_room(world, to);
        bring_along(world, from.room(), to).raise(world);
        return world.raise(Arrive { from: from.room(), to });
    }
    if let Some(holder) = from.holder().filter(|_| from != to) {
        world.edit(holder, |hands: &mut Hands| {
            if hands.ready.contains(&thing) {
                hands.ready.retain(|weapon| *weapon != thing);
                hands.dropped = to.room().map(|_| thing);
            }
        });
    }
    if !matches!(to, Place::CarriedBy(Id::PLAYER) | Place::WornBy(Id::PLAYER) | Place::Room(_)) {
        world.edit(thing, |lamp: &mut Lamp| lamp.lit = false);
    }
    if [from, to].contains(&Place::WornBy(Id::PLAYER)) {
        update_armour(world);
    }
}

/// Brings the player's armour and its penalty up to date with what they wear.
pub(super) fn update_armour(world: &mut Context) {
    let (absorbs, penalty) = world.worn().fold((0, 0), |(absorbs, penalty), (_, worn)| {
        (worn.absorbs.saturating_add(absorbs), worn.penalty.saturating_add(penalty))
    });
    world.edit(Id::PLAYER, |stats: &mut Stats| {
        stats.modify(Stat::ARMOUR, absorbs, WORN);
        stats.modify(ARMOUR_PENALTY, penalty, WORN);
    });
}

/// Friends follow, and lamps that are left behind go out. A door that the exits on both sides
/// name is one thing in two rooms, so it comes round to the player's side.
fn bring_along(world: &Context, from: Option<RoomId>, to: RoomId) -> Plan {
    let behind = || {
        from.filter(|from| *from != to).into_iter().flat_map(|from| world.space().things_at(from))
    };
    let friends =
        behind().filter(|id| world.side(*id) == Some(Attitude::Friendly) && world.is_seen(*id));
    let lamps = behind().filter(|id| world.is_lit(*id));

    let graph = &world.adventure().graph;
    let exits = |room| graph.get(room).into_iter().flat_map(|it| &it.exits).map(|(_, exit)| exit);
    let doors = exits(to).filter_map(|exit| {
        let (door, Destination::Room(beyond)) = (exit.door?, exit.to) else { return None };
        let this_side = match world.whereabouts(door) {
            Place::Room(at) if at == beyond => Place::Room(to),
            Place::Embedded(at) if at == beyond => Place::Embedded(to),
            _ => return None,
        };
        exits(beyond).any(|back| back.door == Some(door)).then_some(Change::Move(door, this_side))
    });
    Plan::all(friends.map(|id| Change::Move(id, to.into())))
        .and(lamps.map(|id| Change::SetLit(id, false)))
        .and(doors)
}

fn arrive(InMut(&mut Arrive { from, to }): InMut<Arrive>, world: &mut Context) {
    sight::show_room(world, false);
    let rooms = world.map();
    let is_out_of_the_dark = from.is_some_and(|from| rooms.is_dark(from)) && !rooms.is_dark(to);
    let burns_fuel = |id: &Id| {
        world.is_carried(*id) && world.read::<Lamp>(*id).is_some_and(|lamp| lamp.fuel.is_some())
    };
    let is_needless = is_out_of_the_dark && !world.enemy_is_here();
    let wasted = is_needless.then(|| rooms.shining_lamps().find(burns_fuel)).flatten();
    let offer = wasted.map(|lamp| Order::within(&LIGHT, Nouns::one(lamp)));
    Plan::of(TriggerEvent::new(hooks::ENTER, Subject::Room(to))).and(offer).raise(world);
}

fn warn_of_lamp(InMut(burned): InMut<LampBurned>, world: &mut Context) {
    let notice = match burned.left {
        0 => Notice::new("lamp_out", "{A} goes out."),
        1..=10 => Notice::new("lamp_failing", "{A} is nearly out!"),
        11..=20 => Notice::new("lamp_dim", "{A} is growing dim."),
        _ => return,
    };
    world.log(notice.of(burned.lamp).amount(burned.left));
}

pub(super) fn install(rules: &mut Rules) {
    rules.before(keep_the_dead_away).after(moved).resolve(arrive).after(warn_of_lamp);
}
