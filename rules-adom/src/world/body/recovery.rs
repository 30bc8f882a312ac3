//! Regaining hit points and power points: by time, and by first aid. The rates are ours.

use crate::calendar::Travelled;
use crate::dialogue::{Means, MeansRules};
use crate::harm::cure;
use crate::prelude::*;
use crate::skills;

/// Rates are in these parts of a point.
const PARTS: i64 = 1_000;
/// For how many turns after the last wound first aid can mend it.
const FRESH: u64 = 10;

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Mending {
    /// The turns of travel that have been counted.
    travelled: u64,
    /// The parts of a hit point, and of a power point, gathered so far.
    parts: [i64; 2],
    /// The hit points lost in a run of wounds that has had no first aid.
    wounds: i32,
    /// The turn of the last of them.
    wounded_at: u64,
}

saved!(Mending = "mending");

struct FirstAid;

intents!(FirstAid);

/// Thousandths of a hit point in a turn.
pub(super) fn healing_rate(most: i32, toughness: i32, skill: i32, percent: i32) -> i32 {
    scaled(most.saturating_add(30 + 2 * toughness + skill), percent)
}

/// Thousandths of a power point in a turn. ADOM manual, "Concentration", gives the three steps.
pub(super) fn power_rate(most: i32, mana: i32, skill: i32) -> i32 {
    let percent = match skill {
        ..75 => 0,
        75..90 => 50,
        90..100 => 100,
        _ => 200,
    };
    scaled(most.saturating_add(20 + 2 * mana + skill), percent)
}

fn pass_time(_: InMut<TurnPassed>, world: &mut Context) {
    let travelled = world.resource::<Travelled>().0;
    let counted = world.resource::<Mending>().travelled;
    if counted != travelled {
        world.resource_mut::<Mending>().travelled = travelled;
    }
    let turns = travelled.saturating_sub(counted).saturating_add(1);
    let Some(pools) = world.read::<Pools>(Id::PLAYER) else { return };
    let pools = [(Pool::HEALTH, Skill::Healing), (Pool::POWER, Skill::Concentration)]
        .map(|(pool, skill)| (pool, skill, pools.get(pool).filter(|it| it.missing() > 0)));
    for (index, (pool, skill, gauge)) in pools.into_iter().enumerate() {
        let Some(gauge) = gauge else { continue };
        let score = skills::score(world, skill);
        let rate = match skill {
            Skill::Concentration => {
                power_rate(gauge.max, world.attribute(Attribute::Mana), score).into()
            }
            _ if world.resource::<Stomach>().0 <= 0 => 0,
            _ => {
                let toughness = world.attribute(Attribute::Toughness);
                let rate = healing_rate(gauge.max, toughness, score, world.bonus(Bonus::Healing));
                i64::from(rate) + PARTS * i64::from(world.has(Id::PLAYER, Trait::Regenerates))
            }
        };
        let parts = &mut world.resource_mut::<Mending>().into_inner().parts[index];
        let gathered = parts.saturating_add(rate.saturating_mul(turns.cast_signed()));
        *parts = gathered % PARTS;
        if gathered >= PARTS {
            world.raise(Heal::new(
                Id::PLAYER,
                pool,
                (gathered / PARTS).try_into().unwrap_or(i32::MAX),
            ));
            skills::practise(world, skill);
        }
    }
}

impl Mending {
    const fn fresh_wounds(&self, now: u64) -> i32 {
        if now.saturating_sub(self.wounded_at) <= FRESH { self.wounds } else { 0 }
    }
}

fn note_wound(InMut(damage): InMut<Damage>, world: &mut Context) {
    if (damage.target, damage.pool) == (Id::PLAYER, Pool::HEALTH) && damage.amount > 0 {
        let (now, mut mending) = (world.turn(), world.resource_mut::<Mending>());
        mending.wounds = mending.fresh_wounds(now).saturating_add(damage.amount);
        mending.wounded_at = now;
    }
}

fn check_first_aid(words: &mut Words) -> Result<FirstAid, Halt> {
    let world = words.world;
    let is_wounded = world.resource::<Mending>().fresh_wounds(world.turn()) > 0;
    let needs_it = is_wounded || world.suffers(Id::PLAYER, Condition::Bleeding);
    if needs_it {
        Ok(FirstAid)
    } else {
        Err("You have no fresh wound to tend. Rest mends old ones.".into())
    }
}

/// ADOM manual, "First aid". Each wound gets one try.
fn give_first_aid(_: InMut<FirstAid>, world: &mut Context) {
    let wounds = world.resource::<Mending>().fresh_wounds(world.turn());
    world.resource_mut::<Mending>().wounds = 0;
    if !skills::check(world, Skill::FirstAid, 10) {
        return world.say("first_aid", "You fumble with the dressing.");
    }
    let missing = world.gauge(Id::PLAYER, Pool::HEALTH).map_or(0, |it| it.missing());
    let amount =
        (wounds - wounds / 2).min(2 + skills::score(world, Skill::FirstAid) / 5).min(missing);
    let sentence = if amount > 0 {
        "You dress your wounds, and regain {n}."
    } else {
        "You dress your wounds."
    };
    world.log(Notice::new("first_aid", sentence).amount(amount));
    cure(world, Id::PLAYER, Condition::Bleeding);
    world.raise(Heal::new(Id::PLAYER, Pool::HEALTH, amount));
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Mending>().after(note_wound);
    rules.after(pass_time);
    rules.means(Means::Skill(Skill::FirstAid), check_first_aid).resolve(give_first_aid);
}
