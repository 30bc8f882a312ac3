//! Food that rots away, and Food preservation. ADOM manual, "Skills".

use grond_core::dungeon::Enter;

use super::{ids, remark};
use crate::calendar::{Date, Travelled};
use crate::clock::ClockTick;
use crate::gear::{self, Gear};
use crate::prelude::*;
use crate::skills;

/// The fewest turns between two looks at what may have rotted.
const INTERVAL: u64 = 20;
/// Keeping food for this many turns is one practice of Food preservation.
const LESSON: u64 = 100;

/// The date of the last look.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct LastAired(u64);

saved!(LastAired = "last_aired");

/// Time has passed, and food has aged.
struct Air;
struct Rot(Id);

intents!(Air, Rot);

/// How many of `turns` leave no mark on the food of one with this score. At 100 it is two in
/// three, so food keeps three times as long. Ours.
pub(super) fn preserved(turns: u64, score: i32) -> u64 {
    turns.saturating_mul(score.unsigned_abs().into()) / 150
}

fn tick(
    _: InMut<ClockTick>,
    (turns, travelled, last): (Res<Turns>, Res<Travelled>, Res<LastAired>),
    mut intents: ResMut<Intents>,
) {
    if turns.turn().saturating_add(travelled.0).saturating_sub(last.0) >= INTERVAL {
        intents.raise(Air);
    }
}

fn preserve(_: InMut<Air>, world: &mut Context) {
    let now = Date::now(world).0;
    let last = std::mem::replace(&mut world.resource_mut::<LastAired>().0, now);
    let score = skills::score(world, Skill::FoodPreservation);
    let gain = preserved(now, score).saturating_sub(preserved(last, score));
    let food = ids(gear::held(world), |piece| piece.gear.rots_at.is_some());
    for &item in &food {
        if let Some(date) = world.write::<Gear>(item).and_then(|gear| gear.rots_at.as_mut()) {
            *date = date.saturating_add(gain);
        }
    }
    if !food.is_empty() && now / LESSON > last / LESSON {
        skills::practise(world, Skill::FoodPreservation);
    }
}

fn sweep(
    _: InMut<Air>,
    (items, now): (Query<(&Id, &Gear)>, Res<LastAired>),
    mut intents: ResMut<Intents>,
) {
    let due = items.iter().filter(|(_, gear)| gear.rots_at.is_some_and(|date| date <= now.0));
    let mut due: Vec<_> = due.map(|(id, _)| *id).collect();
    due.sort_unstable();
    due.into_iter().for_each(|item| intents.raise(Rot(item)));
}

fn rot(InMut(&mut Rot(item)): InMut<Rot>, world: &mut Context) {
    if world.place(item).and_then(Place::holder) != Some(Id::PLAYER) {
        return world.raise(Remove::new(item));
    }
    remark(world, item, "rot", "Rot has claimed {heap}.");
    gear::use_up(world, item, i32::MAX);
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<LastAired>().after(tick).resolve(preserve).after(sweep).resolve(rot);
    // Food has aged on a level while the player was away.
    rules.after(|_: InMut<Enter>, mut intents: ResMut<Intents>| intents.raise(Air));
}
