//! Who takes a condition and for how long, and what it does to their numbers.

use grond_core::stats::{Afflict, Cure, Statuses};

use super::wording::{remedy, sentences};
use crate::content::Family;
use crate::content::POINT;
use crate::harm::cure;
use crate::prelude::*;

pub(super) const DICE: Key = Key::new("adom.conditions");
/// The longest that doses of poison add up to, in turns.
const MAX_DOSE: u32 = 60;
/// More than anyone sees.
const DARKNESS: i32 = -1_000;

/// Whether one of this family, with these traits, cannot be in a condition.
pub(super) fn is_immune(condition: Condition, family: Family, has: impl Fn(Trait) -> bool) -> bool {
    use Condition::*;
    let is_mindless = matches!(family, Family::Construct | Family::Plant | Family::Jelly);
    match condition {
        Bleeding => !family.bleeds(),
        Sick | Drunk => !family.lives(),
        Poisoned => !family.lives() || has(Trait::ImmuneToPoison),
        Confused => family == Family::Construct || has(Trait::ResistsConfusion),
        Paralysed => has(Trait::ResistsParalysis),
        Asleep | Afraid => is_mindless || !family.lives(),
        Chilled | Heated => !has(Trait::ColdBlooded),
        _ => false,
    }
}

fn admit(InMut(afflict): InMut<Afflict>, world: &mut Context) {
    use Condition::*;
    let (Some(condition), target) = (Condition::of(afflict.status), afflict.target) else { return };
    if !world.is_alive(target) {
        return world.cancel();
    }
    // One with no end is a state that a creature is found in, and needs no telling.
    let Some(mut turns) = afflict.turns else { return };
    let family = world.species(target).map_or(Family::Humanoid, |species| species.family);
    if is_immune(condition, family, |gift| world.has(target, gift)) {
        if !matches!(condition, Bleeding | Chilled | Heated) {
            world.log(Notice::new("resist", "{A} {shrug|shrugs} it off.").of(target));
        }
        return world.cancel();
    }
    let is_halved = match condition {
        Poisoned => world.has(target, Trait::ResistsPoison),
        Sick => world.has(target, Trait::ResistsSickness),
        _ => false,
    };
    if is_halved {
        turns = turns.div_ceil(2);
    }
    let old = world.read::<Statuses>(target).and_then(|all| all.get(afflict.status));
    let left = |until: u64| until.saturating_sub(world.turn()).try_into().unwrap_or(u32::MAX);
    afflict.turns = match (old.map(|old| old.until.map(left)), condition) {
        // Or a ghoul could hold its prey for ever.
        (Some(_), Paralysed | Asleep) | (Some(None), _) => return world.cancel(),
        (Some(Some(left)), Poisoned) => Some(left.saturating_add(turns).min(MAX_DOSE).max(left)),
        (Some(Some(left)), _) => Some(left.max(turns)),
        (None, Muddied | Plugged) if target == Id::PLAYER && world.character().is_some() => None,
        (None, _) => Some(turns),
    };
    match condition {
        Chilled => cure(world, target, Heated),
        Heated => cure(world, target, Chilled),
        _ => {}
    }
    if old.is_none() {
        world.log(Notice::new(condition.word(), sentences(condition)[0]).of(target));
        if let Some(remedy) =
            remedy(condition).filter(|_| target == Id::PLAYER && world.character().is_some())
        {
            world.say("remedy", remedy);
        }
    }
}

/// What a condition adds to the speed of one whose own is `speed`, and to their DV.
pub(super) const fn speed_and_dv(condition: Condition, speed: i32) -> (i32, i32) {
    use Condition::*;
    match condition {
        Slowed => (-speed / 2, -2),
        Hasted => (speed / 2, 2),
        Chilled => (-speed / 5, 0),
        Heated => (speed / 5, 0),
        Drunk => (-speed / 10, -2),
        Confused => (0, -2),
        Stunned | Blind | Muddied => (0, -4),
        Paralysed | Asleep => (0, super::HELPLESS_DV),
        Blessed => (0, 2),
        _ => (0, 0),
    }
}

/// The modifiers have the status as their source, so the core ends them with it.
fn take_hold(InMut(afflict): InMut<Afflict>, mut stats: Lookup<&mut Stats>) {
    let (Some(condition), Ok(mut stats)) =
        (Condition::of(afflict.status), stats.get_mut(afflict.target))
    else {
        return;
    };
    let (speed, dv) = speed_and_dv(condition, stats.base(Stat::SPEED).unwrap_or(100));
    let other = match condition {
        Condition::Blind | Condition::Muddied => Some((Stat::SIGHT, DARKNESS)),
        Condition::Invisible => Some((Stat::INVISIBILITY, 1)),
        Condition::Sick => Some((Stat::STRENGTH, -2)),
        _ => None,
    };
    let changes = [(Stat::SPEED, speed), (Stat::EVASION, dv * POINT)].into_iter().chain(other);
    for (stat, amount) in changes.filter(|(_, amount)| *amount != 0) {
        stats.modify(stat, amount, condition.key());
    }
}

fn let_go(InMut(cure): InMut<Cure>, world: &mut Context) {
    if let Some(condition) = Condition::of(cure.status).filter(|_| world.is_alive(cure.target)) {
        world.log(Notice::new("recover", sentences(condition)[1]).of(cure.target));
    }
}

fn add_boons(InMut(Refresh(modifiers)): InMut<Refresh>, statuses: Lookup<&Statuses>) {
    for effect in statuses.get(Id::PLAYER).into_iter().flat_map(Statuses::iter) {
        match Condition::of(effect.status) {
            Some(Condition::Blessed) => modifiers.add(Bonus::Luck, 5),
            Some(Condition::Cursed) => modifiers.add(Bonus::Luck, -5),
            Some(Condition::Bleeding | Condition::Poisoned | Condition::Sick) => {
                modifiers.add(Bonus::Healing, -100);
            }
            _ => {}
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    // Before the player's modifiers are summed anew.
    rules.before(admit).handler(Phase::After, -10, take_hold).handler(Phase::After, -10, let_go);
    rules.before(add_boons);
}
