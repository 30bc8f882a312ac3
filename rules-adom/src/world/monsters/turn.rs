//! A monster's turn. It runs more often than any other rule, so the idle leave it early.

use grond_core::dungeon::{Mind as Think, Quarry, Walker, nearest_foe};
use grond_core::turns::ACTION_COST;

use super::{DICE, powers, senses, steps};
use crate::content::Family;
use crate::creature::is_shown;
use crate::mind::{self, Beast, Mind, Post, is_failing};
use crate::prelude::*;
use crate::world::dungeon::{Held, Wriggle, flounder};
use crate::world::shops;

/// Further from the player than this, a monster with nothing to do dozes.
pub(super) const NEAR: i32 = 12;
/// A companion picks no fight further from the player than this.
const LEASH: i32 = 5;
/// The turns in which a monster regains a hit point, unless it regenerates.
const MENDING: u64 = 16;

/// The turns that a monster this far off lets pass: too few for the player to walk up unseen.
pub(super) fn nap(distance: i32) -> i32 {
    ((distance - 9) / 2).clamp(1, 6)
}

pub(super) fn take(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    let Some(thing) = world.thing(actor) else { return };
    let (Some(&mind), Some(pos), Some(&Actor { attitude, .. })) =
        (thing.get::<Mind>(), world.pos(actor), thing.get())
    else {
        return;
    };
    let post = (attitude == Attitude::Neutral).then(|| thing.get::<Post>().copied()).flatten();
    let health = thing.get::<Pools>().and_then(|pools| pools.get(Pool::HEALTH));
    let is_hurt = health.is_some_and(|health| health.missing() > 0);
    let here = world.here();
    let is_idle = mind.alert == 0 && mind.foe.is_none() && attitude != Attitude::Friendly;
    let may_doze = is_idle && !is_hurt && pos.distance(here) > NEAR;
    if may_doze && post.is_none() {
        return world.charge(ACTION_COST * nap(pos.distance(here)));
    }
    if thing.contains::<Held>() {
        return world.raise(Wriggle(actor));
    }

    let Some(&Monster { species, gifts }) = thing.get() else { return };
    let post = post.map(|post| shops::mind_door(world, actor).unwrap_or(post.0));
    if may_doze && post == Some(pos) {
        return world.charge(ACTION_COST * nap(pos.distance(here)));
    }
    let (content, is_afloat) = (world.content().clone(), world.tile(pos) == Tile::Water);
    let species = &content[species];
    let mut beast = Beast { id: actor, pos, species, gifts, attitude, is_afloat, mind };
    if is_afloat && flounder(world, actor) {
        return;
    }
    if is_hurt && (beast.has(Trait::Regenerates) || world.turn() % MENDING == MENDING - 1) {
        world.raise(Heal::new(actor, Pool::HEALTH, 1));
    }
    if attitude != Attitude::Hostile {
        (beast.mind.alert, beast.mind.is_asleep) = (0, false);
    }
    let is_awake = attitude != Attitude::Hostile || mind.alert > 0;
    match post {
        _ if mind.is_masked => lurk(world, &mut beast, here),
        Some(post) if mind.foe.is_none() => _ = steps::approach(world, &beast, post),
        _ if beast.is(Habit::Healer) && is_awake && powers::tend(world, &beast) => {}
        _ => beast.think(world, attitude),
    }
    if beast.mind != mind {
        mind::change(world, actor, |mind| *mind = beast.mind);
    }
}

/// Has the monsters of a level that the player left so many turns ago mend, and lose their track.
pub(crate) fn catch_up(world: &mut Context, turns: u64) {
    for id in crate::creature::monsters(world) {
        let points = if world.has(id, Trait::Regenerates) { turns } else { turns / MENDING };
        if points > 0 && world.gauge(id, Pool::HEALTH).is_some_and(|it| it.missing() > 0) {
            world.raise(Heal::new(id, Pool::HEALTH, points.try_into().unwrap_or(i32::MAX)));
        }
        let turns = turns.try_into().unwrap_or(u8::MAX);
        mind::change(world, id, |mind| mind.alert = mind.alert.saturating_sub(turns));
    }
}

fn lurk(world: &mut Context, beast: &mut Beast, here: Pos) {
    let is_close = beast.pos.distance(here) <= 1;
    let is_seen_through = world.has(Id::PLAYER, Trait::Unfooled) && is_shown(world, beast.id);
    if is_close || is_seen_through || beast.attitude != Attitude::Neutral {
        mind::unmask(world, beast.id);
        beast.mind.is_masked = false;
        beast.mind.rouse(here);
        if is_close && beast.attitude != Attitude::Friendly {
            beast.strike(world, Id::PLAYER);
        }
    } else if beast.is(Habit::Deceiver) && senses::can_see(world, beast, here) {
        steps::approach(world, beast, here);
    }
}

impl Think for Beast<'_> {
    const PERSISTENCE: u8 = mind::PERSISTENCE;
    const DICE: Key = DICE;

    #[inline]
    fn walker(&self) -> Walker {
        let (is_aquatic, moves) = (self.is(Habit::Aquatic), !self.is(Habit::Rooted));
        let floats = self.is_afloat || self.has(Trait::Flies) || self.has(Trait::BreathesWater);
        let mut walker = Walker::new(self.id, self.pos);
        walker.walks = moves && !(is_aquatic && self.is_afloat);
        walker.swims = moves && (is_aquatic || floats);
        walker.opens_doors = walker.walks
            && matches!(self.species.family, Family::Humanoid | Family::Giant | Family::Demon);
        walker.detour = if walker.walks { 6 } else { 0 };
        walker
    }

    fn alert(&mut self) -> &mut u8 {
        &mut self.mind.alert
    }

    fn sees_player(&mut self, world: &mut Context, pos: Pos) -> bool {
        senses::notices(world, self, pos)
    }

    fn raise_alarm(&mut self, world: &mut Context) {
        senses::raise_alarm(world, self.id);
    }

    /// It fights whoever last harmed it, or whom it was set on, for as long as they are in reach.
    fn choose_foe(&mut self, world: &mut Context, player: Option<Quarry>) -> Option<Quarry> {
        let is_friend = self.attitude == Attitude::Friendly;
        let reach = if is_friend && !self.mind.stays { senses::SIGHT } else { 1 };
        let grudge = self.mind.foe.filter(|&id| {
            world.is_alive(id) && !(is_friend && world.attitude(id) == Some(Attitude::Friendly))
        });
        let mut foe = grudge
            .and_then(|id| Some(Quarry { id, pos: world.pos(id)?, is_seen: true }))
            .filter(|foe| foe.pos.distance(self.pos) <= reach);
        // A companion that is badly hurt only defends itself.
        if is_friend && foe.is_none() && !is_failing(world, self.id) {
            let is_near = |id| world.pos(id).is_some_and(|pos| pos.distance(world.here()) <= LEASH);
            foe = nearest_foe(world, self.id, reach, |id| {
                world.attitude(id) == Some(Attitude::Hostile) && is_near(id) && is_shown(world, id)
            });
        }
        self.mind.foe = foe.map(|foe| foe.id);
        let is_torn = foe.is_some() && player.is_some_and(|it| it.pos.distance(self.pos) <= 1);
        if is_torn && world.dice(DICE).percent(50) { player } else { foe.or(player) }
    }

    fn is_afraid(&self, world: &Context) -> bool {
        let is_cowed = || self.is(Habit::Coward) && is_failing(world, self.id);
        (self.attitude == Attitude::Hostile && (self.mind.has_loot || is_cowed()))
            || world.suffers(self.id, Condition::Afraid)
    }

    /// Unless magic has frightened it, it falters one turn in four, so that it can be caught.
    fn flee(&mut self, world: &mut Context, threat: Pos) -> bool {
        (world.suffers(self.id, Condition::Afraid) || world.dice(DICE).percent(75))
            && self.walker().retreat(world, threat)
    }

    fn use_power(&mut self, world: &mut Context, foe: Quarry) -> bool {
        (foe.id == Id::PLAYER && powers::follow_nature(world, self))
            || (foe.is_seen && powers::use_one(world, self, foe))
    }

    fn keeps_off(&self) -> i32 {
        if self.is(Habit::Skirmisher) && powers::has_reach(self) { 3 } else { 0 }
    }

    fn strike(&mut self, world: &mut Context, foe: Id) {
        for _ in 0..self.species.attacks.unwrap_or(1) {
            world.raise(Attack::new(self.id, foe));
        }
    }

    fn close_in(&mut self, world: &mut Context, quarry: Quarry) {
        if quarry.id != Id::PLAYER {
            self.mind.foe = self.mind.foe.filter(|_| steps::approach(world, self, quarry.pos));
        } else if !steps::pursue(world, self, quarry) && self.attitude == Attitude::Hostile {
            // One that cannot get at the player attacks a companion beside it.
            let is_companion = |id| world.attitude(id) == Some(Attitude::Friendly);
            if let Some(companion) = nearest_foe(world, self.id, 1, is_companion) {
                self.strike(world, companion.id);
            }
        }
    }

    fn heels(&self) -> bool {
        !self.mind.stays
    }

    fn idle(&mut self, world: &mut Context) {
        match self.attitude {
            Attitude::Neutral if self.is_afraid(world) => _ = self.flee(world, world.here()),
            Attitude::Friendly => {}
            _ if self.mind.is_asleep => {}
            _ => steps::idle(world, self),
        }
    }
}
