//! What is worth wearing and wielding.

use super::Smart;
use super::knowledge::KnownItem;
use super::situation::Situation;
use crate::content::{Effect, ItemKind, WeaponSkill};
use crate::gear::Slot;
use crate::prelude::*;

/// The rating of something that it wears and still cannot name.
const UNKNOWN_RATING: i32 = 4;

/// What ten points of a bonus add to a rating.
const fn bonus_rating(bonus: Bonus) -> i32 {
    match bonus {
        Bonus::Pv => 70,
        Bonus::Damage => 60,
        Bonus::Dv | Bonus::Strength | Bonus::Dexterity | Bonus::Toughness => 30,
        Bonus::Hit | Bonus::Speed => 20,
        Bonus::Luck | Bonus::Learning | Bonus::Willpower | Bonus::Mana => 10,
        Bonus::Carrying => 1,
        Bonus::Appetite | Bonus::Corruption | Bonus::StepCost => -2,
        _ => 0,
    }
}

const fn trait_rating(gift: Trait) -> i32 {
    use Trait::*;
    match gift {
        LifeSaved => 50,
        Regenerates | Invisible => 30,
        SeesInvisible => 12,
        ResistsFire | ResistsCold | ResistsShock | ResistsPoison | ResistsConfusion | Flies => 7,
        Teleports | Tainted | Flammable => -30,
        _ => 1,
    }
}

impl Situation<'_> {
    /// How good an item is to wear. A point of PV is 7, and one of damage 6.
    fn rating(&self, item: &KnownItem) -> i32 {
        let Some(kind) = self.kind(item) else { return UNKNOWN_RATING };
        let is_in_hand = matches!(item.category, Category::Weapon | Category::Shield);
        if is_in_hand
            && [Trait::MartialArts, Trait::BeastStyle].iter().any(|it| self.me.traits.has(*it))
        {
            return -1;
        }
        let plus = item.plus;
        let touch =
            |it: &Effect| if let Effect::Harm { dice, .. } = it { 6 * mean(*dice) } else { 6 };
        let dice = kind.damage.map_or(0, |it| 3 * (it.dice * (it.sides + 1) + 2 * it.bonus));
        let blows = dice + 6 * (kind.force + plus.damage) + 2 * (kind.hit + plus.hit);
        let bonuses: i32 = kind.bonus.iter().map(|(it, points)| bonus_rating(*it) * points).sum();
        blows
            + 3 * (kind.dv + plus.dv)
            + 7 * (kind.pv + plus.pv)
            + bonuses / 10
            + kind.range / 3
            + kind.effects.iter().map(touch).sum::<i32>()
            + kind.traits.iter().map(trait_rating).sum::<i32>()
            - item.weight / 60
            - 6 * i32::from(item.is_damaged)
            - 20 * i32::from(item.is_spoilt)
    }

    fn is_two_handed(&self, item: &KnownItem) -> bool {
        self.kind(item).is_some_and(|it| it.two_handed)
    }

    /// Where it would wear an item, and the rating of what that would displace.
    fn place_for(&self, item: &KnownItem) -> Option<(Slot, i32)> {
        let rating = |slot| self.worn(slot).map_or(0, |it| self.rating(it));
        // What a shield for a free hand would probably be worth.
        let shield = 6 + self.me.level / 2;
        let are_hands_full = self.worn(Slot::RightHand).is_some_and(|it| self.is_two_handed(it));
        Some(match item.category {
            Category::Missile | Category::Rock | Category::Tool | Category::Instrument => {
                return None;
            }
            Category::Shield if are_hands_full => return None,
            Category::Shield => (Slot::LeftHand, rating(Slot::LeftHand)),
            Category::Weapon => {
                let hand = match (self.is_two_handed(item), are_hands_full) {
                    (true, false) => rating(Slot::LeftHand).max(shield),
                    (false, true) => -shield,
                    _ => 0,
                };
                (Slot::RightHand, rating(Slot::RightHand) + hand)
            }
            category => {
                category.slots().iter().map(|it| (*it, rating(*it))).min_by_key(|it| it.1)?
            }
        })
    }

    /// How much better off it would be for wearing a known item.
    pub(super) fn gain(&self, item: &KnownItem) -> i32 {
        let is_sound = self.kind(item).is_some_and(|it| it.status != Some(Sanctity::Cursed));
        let place = self.place_for(item).filter(|_| is_sound && !item.is_cursed);
        place.map_or(0, |(_, old)| self.rating(item) - old)
    }

    /// Whether it can shoot or throw such things to some effect.
    pub(super) fn is_ammunition(&self, kind: &ItemKind) -> bool {
        let launcher = self.worn(Slot::Launcher).and_then(|it| self.kind(it)?.skill);
        let is_thrown = matches!(kind.skill, Some(WeaponSkill::Thrown | WeaponSkill::Scurgar));
        matches!(kind.category, Category::Missile | Category::Rock)
            && kind.damage.is_some()
            && ((is_thrown && kind.weight < 30) || kind.skill == launcher)
    }

    fn wear(&self, item: &KnownItem, slot: Slot) -> Option<Action> {
        self.attempt("equip", &format!("{slot}, #{}", item.id))
    }

    /// Readies the best missiles that it has, once the last are gone or of no use.
    fn reload(&self) -> Option<Action> {
        let is_usable = |it: &&KnownItem| self.kind(it).is_some_and(|it| self.is_ammunition(it));
        if self.worn(Slot::Missiles).filter(is_usable).is_some() {
            return None;
        }
        let best = self.pack().filter(is_usable).max_by_key(|it| (self.rating(it), it.count))?;
        self.wear(best, Slot::Missiles)
    }
}

impl Smart {
    /// Puts on what is better, and takes off what does harm.
    pub(super) fn dress(&mut self, now: &Situation) -> Option<Action> {
        let mut spare = now.pack().filter(|it| it.slot.is_none() && now.gain(it) > 0);
        let mut harmful = now.pack().filter(|it| it.slot.is_some() && now.rating(it) < 0);
        (spare.find_map(|it| self.level.chore(it.id, || now.wear(it, now.place_for(it)?.0))))
            .or_else(|| {
                harmful.find_map(|it| {
                    self.level.chore(it.id, || now.attempt("equip", it.slot?.word()))
                })
            })
            .or_else(|| now.reload())
    }

    /// Rids itself of a cursed thing that it would take off if it could.
    pub(super) fn lift_curse(&mut self, now: &Situation) -> Option<Action> {
        let stuck = now.pack().filter(|it| it.slot.is_some() && it.is_cursed);
        let worst = stuck.min_by_key(|it| now.rating(it))?;
        let is_unbearable = now.rating(worst) < -5 && now.health() > 90 && now.me.satiation > 600;
        (self.level.chore(worst.id, || now.use_on_self(|it| *it == Effect::Uncurse))).or_else(
            || (is_unbearable && now.me.conditions.is_empty()).then(|| self.pray(now, false))?,
        )
    }

    /// Tries on something that it cannot name, if it has little to lose or can undo a curse.
    pub(super) fn try_on(&mut self, now: &Situation) -> Option<Action> {
        let can_undo =
            || now.usables().any(|it| it.does(|it| *it == Effect::Uncurse)) || self.has_favour(now);
        let unknown =
            now.pack().filter(|it| it.kind.is_none() && it.slot.is_none() && !it.is_cursed);
        let (item, action) =
            unknown.filter(|it| !self.tried.contains(&it.id)).find_map(|item| {
                let (slot, old) = now.place_for(item)?;
                (old < UNKNOWN_RATING || can_undo())
                    .then(|| Some((item.id, now.wear(item, slot)?)))?
            })?;
        self.tried.insert(item);
        Some(action)
    }
}
