//! Experience points and levels. ADOM manual, "Experience and Advancement"; the numbers are ours.

use grond_core::frame::Page;

use super::DICE;
use crate::character::{Born, Earn};
use crate::content::POINT;
use crate::prelude::*;

pub(super) const MAX_LEVEL: i32 = 50;
/// The source of what levels add to hit, in another game's world.
const LEVELS: Key = Key::new("adom.levels");

/// The player's experience points.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Experience(pub(super) i32);

saved!(Experience = "experience");

/// The player goes up one level, if they have the points. `After` handlers see only those who did.
pub(super) struct Advance;

/// Once all has come of one level, there may be points for the next.
struct Review;

intents!(Advance, Review);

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
    level * (level + 2) + hit_points.max(0) / 2
}

fn needed_by_player(world: &Context, level: i32) -> i32 {
    let base =
        |it: Attribute| world.read::<Stats>(Id::PLAYER).and_then(|stats| stats.base(it.stat()));
    let sum = Attribute::all().map(|it| base(it).unwrap_or(10).clamp(1, Attribute::MAX)).sum();
    needed(level, talent_cost(sum) + world.bonus(Bonus::LevelCost))
}

fn own_level(world: &Context) -> i32 {
    world.read::<Stats>(Id::PLAYER).and_then(|stats| stats.base(Stat::LEVEL)).unwrap_or(1).max(1)
}

/// The player gained experience.
#[derive(Clone, Debug, Serialize)]
struct ExperienceGained {
    amount: i32,
}

impl Event for ExperienceGained {
    const KIND: &'static str = "experience";
}

/// The player gained a level.
#[derive(Clone, Debug, Serialize)]
struct LevelGained {
    level: i32,
}

impl Event for LevelGained {
    const KIND: &'static str = "level_up";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("You advance to level {}!", self.level))
    }
}

fn gain(world: &mut Context, amount: i32) {
    let points = &mut world.resource_mut::<Experience>().into_inner().0;
    *points = points.saturating_add(amount).max(0);
    world.log(ExperienceGained { amount });
    world.raise(Review);
}

/// A companion's kill is worth half.
fn reward(InMut(death): InMut<Die>, world: &mut Context) {
    let is_ours = |actor| actor == Id::PLAYER || world.attitude(actor) == Some(Attitude::Friendly);
    let Some(killer) = death.killer.filter(|killer| is_ours(*killer) && !is_ours(death.actor))
    else {
        return;
    };
    let hit_points = world.gauge(death.actor, Pool::HEALTH).map_or(0, |gauge| gauge.max);
    let worth = kill_worth(world.level(death.actor), hit_points);
    gain(world, if killer == Id::PLAYER { worth } else { worth / 2 });
}

fn review(_: InMut<Review>, world: &mut Context) {
    let level = own_level(world);
    let is_due = || world.resource::<Experience>().0 >= needed_by_player(world, level + 1);
    if level < MAX_LEVEL && world.is_alive(Id::PLAYER) && is_due() {
        world.raise(Advance);
        world.raise(Review);
    }
}

fn advance(_: InMut<Advance>, world: &mut Context) -> Result {
    let (level, class) = (own_level(world) + 1, world.class().map(|class| (class.hp, class.pp)));
    let stats = world.write::<Stats>(Id::PLAYER).ok_or("the player has no stats")?;
    stats.set(Stat::LEVEL, level);
    let (hp, pp) = match class {
        Some(dice) => dice,
        None => {
            stats.modify(Stat::ACCURACY, (level - 1) * POINT, LEVELS);
            (Dice::new(2, 4)?, Dice::new(1, 4)?)
        }
    };
    world.log(LevelGained { level });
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
    *world.resource_mut() = Experience(needed_by_player(world, own_level(world)));
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let (level, points) = (own_level(world), world.resource::<Experience>().0);
    let next = match level {
        MAX_LEVEL.. => "There is no higher level.".to_owned(),
        _ => {
            let needed = needed_by_player(world, level + 1);
            format!("Level {} takes {needed}: {} more.", level + 1, (needed - points).max(1))
        }
    };
    Page::new("").line(format!("You are level {level}, with {points} experience. {next}"))
}

fn draw(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    if let Some(stats) = world.read::<Stats>(Id::PLAYER) {
        scene.status.push(Field::number("xp", "XP", world.resource::<Experience>().0));
        scene.status.push(Field::number("level", "Level", stats.level()));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Experience>().event::<ExperienceGained>().draw(0, draw);
    // Before the world clears the body away.
    rules.handler(Phase::After, -100, reward).resolve(review).resolve(advance);
    rules.resolve(|InMut(&mut Earn(amount)): InMut<Earn>, world: &mut Context| gain(world, amount));
    rules.before(add_prowess).after(start);
    rules.page("experience", "The experience that your next level takes.", page);
    rules.step_invariant("experience takes no level away", |step| {
        match (own_level(&Context::of(step.before())), own_level(&Context::of(step.after()))) {
            (before, after)
                if after < before && Context::of(step.after()).character().is_some() =>
            {
                Err(format!("level {before} became level {after}"))
            }
            _ => Ok(()),
        }
    });
}
