//! Healing, praying, escaping, eating and resting.

use super::Smart;
use super::fighting::is_hex;
use super::knowledge::KnownItem;
use super::odds::{self, Battle};
use super::situation::Situation;
use super::usable::Usable;
use crate::content::{Effect, Family, Shape};
use crate::prelude::*;
use crate::world::gods::FIRST_PIETY;

/// The satiation under which it eats a corpse, eats from its pack, and prays for food.
const PECKISH: i32 = 2_400;
const HUNGRY: i32 = 550;
const STARVING: i32 = 60;
/// The percentages of its hit points and of its power under which it rests.
const WEARY: i32 = 80;
const DRAINED: i32 = 55;
/// The steps that it lets pass after a prayer that it could not be sure of.
const STEPS_BETWEEN_RISKY_PRAYERS: u32 = 600;

impl Situation<'_> {
    /// The points of food in its pack.
    pub(super) fn provisions(&self) -> i32 {
        let food = |item: &KnownItem| {
            Some(self.kind(item).filter(|it| it.is_meal())?.nutrition * item.count)
        };
        self.pack().filter_map(food).sum()
    }

    /// Whether it would eat this corpse now.
    pub(super) fn would_eat(&self, corpse: &KnownItem) -> bool {
        let Some(species) = corpse.corpse.map(|it| &self.tables[it]) else { return false };
        let is_gift = |it: &Effect| match *it {
            Effect::Grant { gift, .. } => gift != Trait::Teleports,
            Effect::Improve { amount, .. } => amount > 0,
            _ => matches!(it, Effect::Heal(_) | Effect::Restore(_) | Effect::Boost { .. }),
        };
        let is_a_crime = species.race == Some(self.me.race)
            || (species.family == Family::Humanoid && species.alignment != Side::Chaotic);
        let is_desperate = self.me.satiation < HUNGRY / 2 && self.provisions() == 0;
        let appetite = if species.flesh.is_empty() { PECKISH } else { PECKISH + 1_000 };
        !corpse.is_spoilt
            && species.flesh.iter().all(is_gift)
            && (!is_a_crime || is_desperate)
            && self.me.satiation < appetite
    }

    /// The healing that best fits its wounds, of those that give at least so much.
    fn heal(&self, at_least: i32) -> Option<Action> {
        let missing = self.me.health.missing();
        let mut cures: Vec<_> =
            self.usables().filter(|it| it.healing() >= at_least.max(1)).collect();
        cures.sort_by_key(|it| (it.is_scarce(), (missing - it.healing()).abs()));
        cures.into_iter().find_map(|it| self.employ(it, ""))
    }

    fn cure(&self, condition: Condition) -> Option<Action> {
        self.is(condition).then(|| self.use_on_self(|it| *it == Effect::Cure(condition)))?
    }

    fn eat(&self) -> Option<Action> {
        let is_hungry = self.me.satiation < HUNGRY;
        let meals =
            self.pack().filter(|it| is_hungry && (!it.is_spoilt || self.me.satiation < STARVING));
        let meals = meals.filter_map(|it| Some((it, self.kind(it).filter(|it| it.is_meal())?)));
        // First what will not keep, and then what weighs most for its worth.
        let meal =
            meals.min_by_key(|(_, it)| (it.keeps.is_none(), it.nutrition / it.weight.max(1)));
        let herb = || self.use_on_self(|it| is_hungry && matches!(it, Effect::Feed(1..)));
        meal.and_then(|(it, _)| self.on("eat", it.id)).or_else(herb)
    }
}

impl Battle<'_> {
    /// Whether the next turn or two could kill.
    fn is_dire(&self) -> bool {
        let now = self.now;
        let is_in_reach = i64::from(now.me.health.current) <= self.worst_turn() * 5 / 4;
        (is_in_reach && now.health() < 49)
            || (now.health() < 25 && self.expected_loss > odds::TOO_MUCH_WHEN_WEAK)
    }

    /// Gets itself away from the enemy, or the enemy away from it.
    fn escape(&self) -> Option<Action> {
        let (now, foe) = (self.now, &self.foes[0]);
        let is_warded = now.special().is_some_and(|it| it.warded);
        let banishes = |it: &Usable| !is_warded && it.does(|it| *it == Effect::Teleport);
        let scatters =
            |it: &Usable| it.is_scarce() && it.does(|it| is_hex(it) || *it == Effect::Calm);
        let away = |it: &Effect| !is_warded && matches!(it, Effect::Teleport | Effect::Recall);
        let mut aimed = now.usables().filter(|it| it.shape != Shape::Caster && !foe.is_asleep);
        now.use_on_self(away).or_else(|| {
            aimed.find_map(|it| (banishes(&it) || scatters(&it)).then(|| self.aim(it, foe))?)
        })
    }
}

impl Smart {
    /// Whether its god will answer, to judge by their mood and by what it has asked before.
    pub(super) fn has_favour(&self, now: &Situation) -> bool {
        let reckoned = if now.me.piety > 0 { FIRST_PIETY - self.piety_spent } else { 0 };
        now.me.piety.max(reckoned) >= now.me.price_of_prayer
    }

    /// Prays if its god will answer or, in a last resort, might.
    pub(super) fn pray(&mut self, now: &Situation, is_last_resort: bool) -> Option<Action> {
        let may_hope = now.me.piety > 0
            && self.gambled.is_none_or(|last| self.steps - last > STEPS_BETWEEN_RISKY_PRAYERS);
        if !self.has_favour(now) {
            (is_last_resort && may_hope).then_some(())?;
            self.gambled = Some(self.steps);
        }
        self.piety_spent += now.me.price_of_prayer;
        now.attempt(now.me.prayer_verb, "")
    }

    /// What it does when death is near, from a fight or from an ailment.
    pub(super) fn survive(&mut self, now: &Situation, battle: Option<&Battle>) -> Option<Action> {
        let (health, most) = (now.health(), now.me.health.max);
        if let Some(battle) = battle.filter(|it| it.is_dire()) {
            let loss =
                (battle.neighbours().map(|it| battle.threat(it, 0)).sum::<i64>() / 100) as i32;
            let is_lost = battle.expected_loss * i64::from(health) / 100 > odds::BEYOND_HEALING;
            let unknown =
                || now.pack().find(|it| it.kind.is_none() && it.category == Category::Potion);
            let action = (is_lost.then(|| battle.escape()).flatten())
                .or_else(|| now.heal((2 * loss).max(most / 5)))
                .or_else(|| {
                    (battle.expected_loss > odds::WORTH_A_PRAYER).then(|| self.pray(now, false))?
                })
                .or_else(|| {
                    (battle.expected_loss > odds::WORTH_AN_ESCAPE).then(|| battle.escape())?
                })
                .or_else(|| now.heal(loss + 1))
                .or_else(|| {
                    (battle.expected_loss > odds::WORTH_A_RISKY_PRAYER)
                        .then(|| self.pray(now, true))?
                })
                .or_else(|| {
                    (battle.expected_loss > odds::WORTH_AN_UNKNOWN_POTION)
                        .then(|| now.on("drink", unknown()?.id))?
                });
            if action.is_some() {
                return action;
            }
        }
        let is_ailing =
            [Condition::Poisoned, Condition::Sick, Condition::Bleeding].map(|it| now.is(it));
        let is_failing = (is_ailing.contains(&true) || self.level.unseen > 0) && health < 22;
        ((health < 50)
            .then(|| now.cure(Condition::Poisoned).or_else(|| now.cure(Condition::Sick)))
            .flatten())
        .or_else(|| is_failing.then(|| now.heal(most / 10).or_else(|| self.pray(now, true)))?)
        .or_else(|| now.is(Condition::Muddied).then(|| now.attempt("wipe", ""))?)
        .or_else(|| {
            let is_starving = now.me.satiation < STARVING && !self.has_given_up();
            is_starving.then(|| now.eat().or_else(|| self.pray(now, true)))?
        })
    }

    /// What it does for its health when no enemy is about.
    pub(super) fn recover(&mut self, now: &Situation) -> Option<Action> {
        if let Some(art) = now.me.arts.iter().find(|it| it.is_sustained) {
            self.boosted.remove(&art.name);
            return now.attempt(art.verb, &art.name);
        }
        let needs_aid =
            now.is(Condition::Bleeding) && self.level.unseen == 0 && now.knows(Skill::FirstAid);
        (now.eat().filter(|_| !self.has_given_up()))
            .or_else(|| needs_aid.then(|| now.attempt("apply", "first aid"))?)
            .or_else(|| now.cure(Condition::Sick))
            .or_else(|| (now.health() < 70).then(|| now.cure(Condition::Poisoned))?)
            .or_else(|| now.is(Condition::Plugged).then(|| now.attempt("clean", ""))?)
            .or_else(|| (now.is_dazed() && !now.me.is_overland).then(|| Action::new("rest")))
    }

    /// Rests while it is hurt or short of power, if it can spare the food.
    pub(super) fn rest(&self, now: &Situation) -> Option<Action> {
        let is_fed = now.me.satiation + now.provisions() > HUNGRY;
        let is_drained = !now.me.arts.is_empty() && now.power() < DRAINED;
        let is_due = match is_fed {
            true => now.health() < WEARY || is_drained,
            false => now.health() < WEARY / 2 && now.me.satiation > STARVING,
        };
        let is_free = now.power() > 90 && now.health() < 60;
        let spell = || now.usables().find(|it| is_free && !it.is_scarce() && it.healing() > 0);
        let wait = || (now.health() < 60 && !self.was_attacked).then(|| Action::new("rest"));
        (is_due && !now.me.is_overland).then(|| {
            spell()
                .and_then(|it| now.employ(it, ""))
                .or_else(|| now.attempt("sleep", ""))
                .or_else(wait)
        })?
    }
}
