//! Weighing up a fight. Damage is in hundredths of a hit point for each of the bot's turns.

use super::knowledge::{Arms, LookAtMonster};
use super::situation::Situation;
use super::usable::Usable;
use crate::combat::{self, Stance, Tactic};
use crate::content::{Blows, Effect, Family, POINT, Shape, Species};
use crate::harm;
use crate::prelude::*;

// The expected losses, in percent of its present hit points, from which it goes to greater lengths.
/// The fight is worth power points.
pub(super) const SERIOUS: i64 = 25;
/// A pack is better met in a corridor.
pub(super) const CROWDED: i64 = 30;
/// With under a quarter of its hit points, death counts as near.
pub(super) const TOO_MUCH_WHEN_WEAK: i64 = 30;
/// With death near, it spends a prayer that is sure to be heard.
pub(super) const WORTH_A_PRAYER: i64 = 40;
/// With death near, it spends a way of escape.
pub(super) const WORTH_AN_ESCAPE: i64 = 60;
/// The fight is worth what cannot be replaced.
pub(super) const DANGEROUS: i64 = 75;
/// With death near, it risks a prayer that may anger its god.
pub(super) const WORTH_A_RISKY_PRAYER: i64 = 80;
/// It would probably lose, and runs for the stairs.
pub(super) const HOPELESS: i64 = 110;
/// With death near, even an unknown potion is better than a blow.
pub(super) const WORTH_AN_UNKNOWN_POTION: i64 = 200;
/// In percent of all its hit points: it would lose even if it were healed, so it escapes first.
pub(super) const BEYOND_HEALING: i64 = 90;

/// An enemy in sight.
pub(super) struct Foe<'a> {
    pub(super) id: Id,
    pub(super) pos: Pos,
    pub(super) distance: i32,
    pub(super) species: &'a Species,
    /// The hit points that it probably has, in hundredths.
    pub(super) health: i64,
    pub(super) is_asleep: bool,
}

/// The bot against the enemies that it heeds.
pub(super) struct Battle<'a> {
    pub(super) now: &'a Situation<'a>,
    pub(super) arms: Arms,
    /// The nearest first. There is at least one.
    pub(super) foes: Vec<Foe<'a>>,
    /// The percentage of its present hit points that winning would probably cost.
    pub(super) expected_loss: i64,
}

/// What gets through `pv` of a roll from `least` to `most`, on average, in hundredths.
fn through(least: i32, most: i32, pv: i32) -> i64 {
    let (least, most) = (i64::from(least), i64::from(most));
    let (excess, spread) = (50 * (least + most) - 100 * i64::from(pv), 35 * (most - least) + 1);
    let plain = match excess {
        _ if excess >= spread => excess,
        _ if excess <= -spread => 0,
        _ => (excess + spread).pow(2) / (4 * spread),
    };
    // Scratches and critical hits.
    plain.max(20) + (least + most).max(0)
}

/// What one attack does on average, misses included.
fn blow((hit, blows): (i32, Blows), dv: i32, pv: i32) -> i64 {
    let (least, most) = (blows.dice + blows.bonus, blows.dice * blows.sides + blows.bonus);
    through(least, most, pv) * i64::from(combat::chance(hit * POINT, dv)) / 100
}

/// The hit points that effects take from their victim, sooner or later.
fn hurt(effects: &[Effect]) -> i64 {
    let points = |effect: &Effect| match *effect {
        Effect::Harm { dice, .. } => mean(dice),
        Effect::Afflict { condition: Condition::Poisoned | Condition::Bleeding, turns } => {
            mean(turns) / 2
        }
        _ => 0,
    };
    effects.iter().map(points).map(i64::from).sum()
}

impl<'a> Foe<'a> {
    pub(super) fn all(now: &Situation<'a>) -> Vec<Self> {
        let foe = |(id, species, pos): (Id, &'a Species, Pos)| {
            let (quarters, is_asleep) = now.view.inquire(LookAtMonster(id));
            let health =
                i64::from(mean(species.hp).max(1)) * i64::from(25 * quarters + 12).min(100);
            Self { id, pos, distance: pos.distance(now.here), species, health, is_asleep }
        };
        let enemies = now.actors(Attitude::Hostile).map(|(it, species, pos)| (it.id, species, pos));
        let mut foes: Vec<_> = enemies.map(foe).collect();
        foes.sort_by_key(|it| it.distance);
        foes
    }

    pub(super) fn is(&self, habit: Habit) -> bool {
        self.species.habits.has(habit)
    }

    /// Whether it will come for the bot.
    pub(super) fn advances(&self) -> bool {
        !self.is_asleep
            && ![Habit::Rooted, Habit::Passive, Habit::Aquatic].iter().any(|it| self.is(*it))
    }

    pub(super) fn speed(&self) -> i32 {
        self.species.speed.map_or(100, i32::from)
    }

    fn attacks(&self) -> i64 {
        self.species.attacks.map_or(1, i64::from)
    }

    /// The percentage of an element's damage that it takes, before PV.
    fn weakness(&self, element: Element) -> i64 {
        let has = |gift| self.species.traits.has(gift);
        harm::suffered(100, element, (self.species.family, 0), has).into()
    }

    /// Whether a usable works on it at all.
    pub(super) fn is_open_to(&self, usable: Usable) -> bool {
        let is_mindless = matches!(self.species.family, Family::Undead | Family::Construct);
        !(is_mindless && usable.art().is_some_and(|art| art.is_mental))
    }

    /// The damage that one use of a usable does to it.
    pub(super) fn suffers(&self, usable: Usable) -> i64 {
        let damage = |effect: &Effect| match *effect {
            Effect::Harm { dice, element } if self.is_open_to(usable) => {
                let pv = if element == Element::Force { self.species.pv } else { 0 };
                i64::from(usable.roll(dice) - pv).max(0) * self.weakness(element) * 9 / 10
            }
            _ => 0,
        };
        if usable.shape == Shape::Caster { 0 } else { usable.effects.iter().map(damage).sum() }
    }
}

impl<'a> Battle<'a> {
    pub(super) fn new(now: &'a Situation<'a>, arms: Arms, foes: Vec<Foe<'a>>) -> Self {
        let mut battle = Self { now, arms, foes, expected_loss: 0 };
        // In the open, each strikes until it and all that are nearer are dead.
        let (is_sheltered, mut tenths, mut loss) = (now.is_narrow(now.here), 0, 0);
        for foe in battle.foes.iter().filter(|it| it.distance == 1 || it.advances()) {
            tenths = battle.tenths_to_kill(foe) + if is_sheltered { 0 } else { tenths * 2 / 3 };
            loss += battle.threat(foe, battle.stance(Tactic::Aggressive).dv) * tenths / 10;
        }
        battle.expected_loss = loss / i64::from(now.me.health.current.max(1));
        battle
    }

    pub(super) fn neighbours(&self) -> impl Iterator<Item = &Foe<'a>> {
        self.foes.iter().take_while(|it| it.distance == 1)
    }

    /// What a tactic would change.
    pub(super) fn stance(&self, tactic: Tactic) -> Stance {
        self.arms.stances.iter().find(|it| it.0 == tactic).map(|it| it.1).unwrap_or_default()
    }

    /// What a round of blows does to a foe, with a change of stance.
    pub(super) fn melee(&self, foe: &Foe, stance: Stance) -> i64 {
        let each = |&(hit, blows): &(i32, Blows)| {
            blow((hit + stance.hit, blows.plus(stance.damage)), foe.species.dv, foe.species.pv)
        };
        self.arms.melee.iter().map(each).sum::<i64>().max(1)
    }

    /// What the missile that is ready does to a foe within its range.
    pub(super) fn shot(&self, foe: &Foe) -> i64 {
        let shot = self.arms.shot.filter(|(_, range)| foe.distance <= *range);
        shot.map_or(0, |(shot, _)| blow(shot, foe.species.dv, foe.species.pv))
    }

    /// The tenths of a turn that it needs to kill a foe, without using anything up.
    pub(super) fn tenths_to_kill(&self, foe: &Foe) -> i64 {
        let melee = self.melee(foe, self.stance(Tactic::Aggressive)).max(self.shot(foe));
        let by_art = |usable: Usable| {
            let uses = i64::from(self.now.me.power.current / usable.art()?.cost.max(1));
            let damage = foe.suffers(usable).max(melee);
            let done = foe.health.min(damage * uses);
            Some(done * 10 / damage + (foe.health - done) * 10 / melee)
        };
        self.now.usables().filter_map(by_art).fold(foe.health * 10 / melee, i64::min) + 3
    }

    fn pv_against(&self, foe: &Foe) -> i32 {
        if foe.is(Habit::Piercing) { 0 } else { self.arms.pv }
    }

    /// The most that a foe's magic does at once, on average.
    fn magic(&self, foe: &Foe) -> i64 {
        let spells = foe.species.spells.iter().map(|it| hurt(&self.now.tables[*it].effects));
        spells.chain(foe.species.power.as_ref().map(|it| hurt(&it.effects))).max().unwrap_or(0)
    }

    /// What a foe does to the bot, if its DV were changed by so much.
    pub(super) fn threat(&self, foe: &Foe, more_dv: i32) -> i64 {
        let (hit, dv) = (i32::from(foe.species.level), self.arms.dv + more_dv);
        let touch = hurt(&foe.species.touch) * i64::from(combat::chance(hit * POINT, dv));
        let blows = blow((hit, foe.species.damage), dv, self.pv_against(foe)) + touch;
        (blows * foe.attacks() + 20 * self.magic(foe)) * i64::from(foe.speed())
            / i64::from(self.arms.speed)
    }

    /// The hit points that one bad turn could take.
    pub(super) fn worst_turn(&self) -> i64 {
        let worst = |foe: &Foe| {
            let Blows { dice, sides, bonus } = foe.species.damage;
            let blow = i64::from(dice * sides + bonus - self.pv_against(foe)).max(1);
            let blows = (blow + hurt(&foe.species.touch)) * foe.attacks();
            let is_near = foe.distance == 1 || (foe.distance == 2 && foe.speed() > self.arms.speed);
            (if is_near { blows } else { 0 }).max(self.magic(foe) * 3 / 2)
        };
        self.foes.iter().map(worst).sum()
    }
}
