//! What a monster from a table does before plain hunting: its own mind, its powers and its feuds.

use grond_engine::notice::Told;
use grond_engine::prelude::*;
use grond_engine::stats::Statuses;
use grond_engine::text::capitalised;

use super::hunting::{Hunter, sight_of, step_after};
use super::kinds::{MonsterKind, MonsterKinds, OfKind, Power};
use super::{DICE, OwnMinds};
use crate::aiming::{Course, Shape, Toward};
use crate::dialogue::seen_actors;
use crate::effects::{Effect, Launch};
use crate::ground::OpenDoor;

/// A friend with nobody to fight keeps within so many steps of the player.
const HEEL: i32 = 2;
/// No monster summons more to a level that has so many monsters.
const CROWD: usize = 30;

/// Takes the turn, and cancels it, unless all that is left to do is to hunt the player.
pub(super) fn take_turn(
    InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>,
    world: &mut Context,
) {
    let kinds = world.resource::<MonsterKinds>().clone();
    let Some(kind) = kinds.of(world, actor) else { return };
    let own_mind = kind.mind.and_then(|name| world.resource::<OwnMinds>().0.get(&name).cloned());
    let has_acted = own_mind.is_some_and(|mind| mind(world, actor))
        || match nearest_foe(world, &kinds, actor) {
            Some(foe) => fight(world, kind, actor, foe),
            None if world.attitude(actor) == Some(Attitude::Friendly) => heel(world, actor),
            None => kind.opens_doors && open_door(world, actor),
        };
    if has_acted {
        world.cancel();
    }
}

/// Whether two actors fight: an enemy and the player's side do, and so do hostile factions.
fn are_foes(world: &Context, kinds: &MonsterKinds, a: Id, b: Id) -> bool {
    let hates = |a, b| {
        let faction = kinds.of(world, b).and_then(|it| it.faction);
        kinds.of(world, a).zip(faction).is_some_and(|(it, faction)| it.hates.contains(&faction))
    };
    let is_ally = |id| id == Id::PLAYER || world.attitude(id) == Some(Attitude::Friendly);
    match (is_ally(a), is_ally(b)) {
        (true, true) => false,
        (true, false) => world.attitude(b) == Some(Attitude::Hostile),
        (false, true) => world.attitude(a) == Some(Attitude::Hostile),
        (false, false) => hates(a, b) || hates(b, a),
    }
}

/// The nearest foe that the actor sees; of several as near, the one with the lowest id.
fn nearest_foe(world: &Context, kinds: &MonsterKinds, actor: Id) -> Option<Id> {
    let (space, from, sight) = (world.space(), world.pos(actor)?, sight_of(world, actor));
    let foes = space.within(actor, sight).filter(|&other| {
        world.is_alive(other)
            && are_foes(world, kinds, actor, other)
            && space.visible(actor, other, sight)
    });
    foes.min_by_key(|foe| space.pos(*foe).map(|pos| pos.distance(from)))
}

/// Says whether it has acted. Blows at the player, and flight from them, are left to hunting.
fn fight(world: &mut Context, kind: &MonsterKind, actor: Id, foe: Id) -> bool {
    let was_alert = world.read(actor).is_some_and(Hunter::is_alert);
    if foe == Id::PLAYER {
        world.edit(actor, Hunter::rouse);
        if !was_alert && kind.calls_pack > 0 {
            for other in enemies_near(world, actor, kind.calls_pack.into()) {
                world.edit(other, Hunter::rouse);
            }
        }
    }
    if kind.powers.iter().any(|power| use_power(world, power, actor, foe)) {
        return true;
    }
    foe != Id::PLAYER && {
        step_after(world, actor, foe, true);
        true
    }
}

/// The player's enemies within `radius` steps of an actor: those whom its alarm reaches.
pub fn enemies_near(world: &Context, actor: Id, radius: i32) -> Vec<Id> {
    let near = world.space().within(actor, radius);
    near.filter(|id| world.attitude(*id) == Some(Attitude::Hostile)).collect()
}

/// Whether a monster at `from` can reach `to` with a shape, and neither hit an actor on the way
/// nor be caught in a burst itself.
pub fn can_reach(world: &Context, shape: Shape, from: Pos, to: Pos) -> bool {
    let (space, distance) = (world.space(), from.distance(to));
    let is_clear = |pos| space.level().is_clear(pos);
    let is_open = |pos| is_clear(pos) && world.actor_at(pos).is_none();
    match shape {
        Shape::Caster => true,
        Shape::Touch => distance <= 1,
        Shape::Bolt(range) | Shape::Shot(range) => {
            distance <= range && grond_grid::grid::sees(from, to, is_open)
        }
        Shape::Ball(radius) => distance <= radius,
        Shape::Burst(radius) => distance > radius && grond_grid::grid::sees(from, to, is_clear),
    }
}

/// A monster heals itself only when it is badly hurt, gives itself no status that it has, and calls
/// nobody into a crowd.
fn is_of_use(world: &Context, effect: &Effect, shape: Shape, actor: Id) -> bool {
    match (*effect, shape) {
        (Effect::Summon { .. }, _) => world.space().within(actor, i32::MAX).count() < CROWD,
        (Effect::Heal { pool, .. }, Shape::Caster) => {
            world.gauge(actor, pool).is_some_and(|it| it.current < it.missing())
        }
        (Effect::Status { name, .. }, Shape::Caster) => {
            world.read::<Statuses>(actor).is_none_or(|all| all.iter().all(|it| it.status != name))
        }
        _ => true,
    }
}

/// A peaceful monster that the player strikes at, or hurts, turns on them.
pub(super) fn provoke(world: &mut Context, by: Option<Id>, victim: Id) {
    if by == Some(Id::PLAYER)
        && world.attitude(victim) == Some(Attitude::Neutral)
        && world.read::<OfKind>(victim).is_some()
    {
        world.edit(victim, |actor: &mut Actor| actor.attitude = Attitude::Hostile);
    }
}

fn use_power(world: &mut Context, power: &Power, actor: Id, foe: Id) -> bool {
    let (Some(from), Some(to)) = (world.pos(actor), world.pos(foe)) else { return false };
    let toward = match power.shape {
        Shape::Caster | Shape::Ball(_) => Toward::Nowhere,
        _ => Toward::Actor(foe),
    };
    let spares_friends = || {
        let is_friend = |id: &Id| world.attitude(*id) == Some(Attitude::Friendly);
        let reached = || Course::of(world).reach(power.shape, actor, toward).actors;
        power.shape == Shape::Caster || !is_friend(&actor) || !reached().iter().any(is_friend)
    };
    let is_apt = can_reach(world, power.shape, from, to)
        && power.effects.iter().all(|effect| is_of_use(world, effect, power.shape, actor))
        && spares_friends();
    if !is_apt || !world.dice(DICE).percent(power.chance.into()) {
        return false;
    }
    if let Some(name) =
        world.read::<Name>(actor).filter(|_| seen_actors(world).any(|it| it == actor))
    {
        world.log(Told::new(format!("{} {}.", capitalised(&name.definite()), power.does)));
    }
    let launch = Launch::new(actor, power.shape, toward, &power.effects);
    let glyph = power.glyph.unwrap_or(launch.glyph);
    world.raise(launch.drawn_as(glyph));
    true
}

fn heel(world: &mut Context, actor: Id) -> bool {
    let distance =
        world.pos(actor).zip(world.pos(Id::PLAYER)).map(|(it, player)| it.distance(player));
    if distance.is_some_and(|distance| distance > HEEL) {
        step_after(world, actor, Id::PLAYER, false);
    }
    true
}

/// A hunter that has lost sight of the player opens a door beside it that is nearer to them.
fn open_door(world: &mut Context, actor: Id) -> bool {
    let (Some(from), Some(player)) = (world.pos(actor), world.pos(Id::PLAYER)) else {
        return false;
    };
    let is_ahead = |pos: &Pos| {
        world.tile(*pos) == Tile::ShutDoor && pos.distance(player) < from.distance(player)
    };
    let door = world
        .read(actor)
        .is_some_and(Hunter::is_alert)
        .then(|| crate::furnishing::neighbours(from).find(is_ahead));
    let Some(door) = door.flatten() else { return false };
    world.edit(actor, Hunter::tire);
    world.raise(OpenDoor::new(actor, door));
    true
}
