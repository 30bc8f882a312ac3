//! Experience, levels, and the hit points that they bring.

use crate::prelude::*;

const DICE: Key = Key::new("imagery.progression");

/// The player's experience. It is a stat, so that Imagery!'s world can take it home.
pub const EXPERIENCE: Stat = Stat::new("imagery.experience");

/// Imagery!'s experience and levels.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageryProgression;

impl Plugin for ImageryProgression {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Progression
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.after(reward).draw(0, draw);
        rules.step_invariant("experience never falls, and each 500 of it is a level", |step| {
            let numbers = |world: &World| {
                let stats = world.read::<Stats>(Id::PLAYER)?;
                Some((stats.get(EXPERIENCE), stats.base(Stat::LEVEL).unwrap_or(1)))
            };
            match (numbers(step.before()), numbers(step.after())) {
                (Some((old, was)), Some((new, is)))
                    if new < old || is - was < level(new) - level(old) =>
                {
                    Err(format!("{old} at level {was} became {new} at level {is}"))
                }
                _ => Ok(()),
            }
        });
        Ok(())
    }
}

/// The experience for killing a monster of so many hit points. Line 3310.
pub const fn kill_worth(hp: i32) -> i32 {
    hp.saturating_mul(2)
}

/// The level that so much experience gives. A new character's is 0. Line 3320.
pub const fn level(experience: i32) -> i32 {
    experience / 500
}

fn reward(InMut(death): InMut<Die>, world: &mut Context) {
    if death.killer != Some(Id::PLAYER) || death.actor == Id::PLAYER {
        return;
    }
    let worth = kill_worth(world.gauge(death.actor, Pool::HEALTH).map_or(0, |it| it.max));
    let Some(stats) = world.write::<Stats>(Id::PLAYER) else { return };
    let before = stats.get(EXPERIENCE);
    let after = before.saturating_add(worth);
    stats.set(EXPERIENCE, after);
    let gained = level(after) - level(before);
    // Another game's world may start its characters at level 1, or have no levels.
    let reached = stats.base(Stat::LEVEL).unwrap_or(1).saturating_add(gained);
    world.log(Notice::new("experience", "You earn {n} experience.").amount(worth));
    if gained > 0 {
        world.edit(Id::PLAYER, |stats: &mut Stats| stats.set(Stat::LEVEL, reached));
        // Line 3330 rolls once, however many levels one kill is worth.
        let hp = world.dice(DICE).between(2, 8);
        world.log(Notice::new("level_up", "You rise to level {n}!").amount(reached));
        world.log(Notice::new("hp_gained", "You gain {n} hit points.").amount(hp));
        world.raise(Grow::new(Id::PLAYER, Pool::HEALTH, hp));
    }
}

fn draw(world: &World, scene: &mut Scene) {
    if let Some(stats) = world.read::<Stats>(Id::PLAYER) {
        scene.status.extend(fields(stats.get(EXPERIENCE), stats.get_or(Stat::LEVEL, 1)));
    }
}

pub(crate) fn fields(experience: i32, level: i32) -> [Field; 2] {
    [Field::number("xp", "XP", experience), Field::number("level", "Level", level)]
}
