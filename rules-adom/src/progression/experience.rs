//! Experience points and levels. ADOM manual, "Experience and Advancement"; the numbers are ours.

use grond_core::dungeon::{Advance, Experience, player_level};

use super::DICE;
use crate::character::Born;
use crate::content::POINT;
use crate::prelude::*;

pub(super) const MAX_LEVEL: i32 = 50;
/// The source of what levels add to hit, in another game's world.
const LEVELS: Key = Key::new("adom.levels");

/// The points at which a level is reached, by one for whom levels cost `percent` more.
pub(super) fn needed(level: i32, percent: i32) -> i32 {
    let gained = level.clamp(1, MAX_LEVEL) - 1;
    scaled(gained * (40 + gained * (20 + gained * 8)), percent.max(-90))
}

/// The percent more that levels cost one whose nine attributes add up to `sum`.
pub(super) fn talent_cost(sum: i32) -> i32 {
    ((sum - 90) / 4).clamp(-20, 30)
}

/// The points for killing a creature of this level, with so many hit points at most.
pub(super) fn kill_worth(level: i32, hit_points: i32) -> i32 {
    let level = level.clamp(1, 1_000);
    (6 * level * (level + 3)).saturating_add(hit_points.max(0))
}

/// What a kill is worth in another game's world, whose monsters are not matched to these levels.
fn foreign_kill_worth(level: i32, hit_points: i32) -> i32 {
    let level = level.clamp(1, 1_000);
    level * (level + 2) + hit_points.max(0) / 2
}

fn needed_by_player(world: &Context, level: i32) -> i32 {
    let base =
        |it: Attribute| world.read::<Stats>(Id::PLAYER).and_then(|stats| stats.base(it.stat()));
    let sum = Attribute::all().map(|it| base(it).unwrap_or(10).clamp(1, Attribute::MAX)).sum();
    needed(level, talent_cost(sum) + world.bonus(Bonus::LevelCost))
}

fn worth(world: &Context, actor: Id) -> i32 {
    let worth = if world.character().is_some() { kill_worth } else { foreign_kill_worth };
    worth(world.level(actor), world.gauge(actor, Pool::HEALTH).map_or(0, |gauge| gauge.max))
}

fn grow(_: InMut<Advance>, world: &mut Context) -> Result {
    let (hp, pp) = match world.class() {
        Some(class) => (class.hp, class.pp),
        None => {
            let accuracy = (player_level(world) - 1) * POINT;
            world.edit(Id::PLAYER, |stats: &mut Stats| {
                stats.modify(Stat::ACCURACY, accuracy, LEVELS)
            });
            (Dice::new(2, 4)?, Dice::new(1, 4)?)
        }
    };
    let pools = world.read::<Pools>(Id::PLAYER).cloned().unwrap_or_default();
    for (pool, _) in pools.iter() {
        let points = if pool == Pool::HEALTH { hp } else { pp }.roll(world.dice(DICE));
        world.raise(Grow::new(Id::PLAYER, pool, points.max(0)));
    }
    world.raise(Refresh::default());
    Ok(())
}

/// ADOM manual, "Weapon skills": a class's bent for fighting shows in what its levels add to hit.
fn add_prowess(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    if let Some(class) = world.class() {
        let gained = world.level(Id::PLAYER).min(MAX_LEVEL) - 1;
        modifiers.add(Bonus::Hit, class.melee * gained / 10);
        modifiers.add(Bonus::MissileHit, class.shooting * gained / 10);
    }
}

/// One who starts above the first level has the points for it.
fn start(_: InMut<Born>, world: &mut Context) {
    *world.resource_mut() = Experience(needed_by_player(world, player_level(world)));
}

pub(super) fn install(rules: &mut Rules) {
    let needed =
        |world: &Context, level| (level <= MAX_LEVEL).then(|| needed_by_player(world, level));
    rules.resource_as::<Experience>("adom.experience").experience_with(needed, worth);
    rules.handler(Phase::After, -100, grow).before(add_prowess).after(start);
    rules.step_invariant("experience takes no level away", |step| {
        match (player_level(&Context::of(step.before())), player_level(&Context::of(step.after())))
        {
            (before, after)
                if after < before && Context::of(step.after()).character().is_some() =>
            {
                Err(format!("level {before} became level {after}"))
            }
            _ => Ok(()),
        }
    });
}
