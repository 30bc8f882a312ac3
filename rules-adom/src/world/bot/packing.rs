//! What is worth carrying, and using it up: by study, by trial, or for a lasting gain.

use super::Smart;
use super::fighting::{is_boost, is_hex};
use super::knowledge::KnownItem;
use super::situation::Situation;
use crate::content::{Effect, ItemKind, Shape, SpellId};
use crate::gear::Slot;
use crate::prelude::*;

/// The points of food, and the missiles, that are enough to carry.
const ENOUGH_FOOD: i32 = 9_000;
const ENOUGH_MISSILES: i32 = 40;
/// The memory of a spell under which it reads the book again.
const FADED: i32 = 70;

/// Whether an effect is a gain for good.
pub(super) const fn is_lasting(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Improve { amount: 1.., .. }
            | Effect::Potential { amount: 1.., .. }
            | Effect::Experience(_)
            | Effect::Educate
            | Effect::EnchantArmour
            | Effect::EnchantWeapon
    )
}

/// Whether the bot has a use for effects of this shape.
fn are_useful(shape: Shape, effects: &[Effect]) -> bool {
    use Effect::*;
    effects.iter().any(|effect| match (shape, effect) {
        (Shape::Caster, Heal(dice)) => dice.max() > 6,
        (Shape::Caster, Cure(it)) => matches!(it, Condition::Poisoned | Condition::Sick),
        (Shape::Caster, Grant { gift: Trait::SeesInvisible, .. } | Feed(1..)) => true,
        (Shape::Caster, Purify | Teleport | Recall | Identify | Uncurse | Repair | Restore(_)) => {
            true
        }
        (Shape::Caster, _) => is_boost(effect) || is_lasting(effect),
        _ => matches!(effect, Harm { .. } | Teleport | Calm) || is_hex(effect),
    })
}

impl Situation<'_> {
    /// Whether it has the power for spells, and can read them.
    fn is_scholar(&self) -> bool {
        self.knows(Skill::Literacy) && self.me.power.max >= 10 + 2 * self.me.level
    }

    /// Whether a spell is one that it would use, and has a fair chance to learn within so many levels.
    fn would_learn(&self, spell: SpellId, levels: i32) -> bool {
        let spell = &self.tables[spell];
        let wits = self.me.learning + self.me.level + levels;
        self.is_scholar()
            && are_useful(spell.shape, &spell.effects)
            && wits >= 12 + 2 * i32::from(spell.level)
    }

    fn is_short_of_missiles(&self) -> bool {
        let missiles =
            self.pack().filter(|it| self.kind(it).is_some_and(|it| self.is_ammunition(it)));
        missiles.map(|it| it.count * it.weight.max(2) / 2).sum::<i32>() < ENOUGH_MISSILES * 2
    }

    /// Whether it has a use for an item, or may have once it knows what it is.
    pub(super) fn has_use_for(&self, item: &KnownItem) -> bool {
        let Some(kind) = self.kind(item) else {
            return match item.category {
                Category::Scroll => self.knows(Skill::Literacy),
                Category::Book => self.is_scholar(),
                Category::Gem | Category::Tool | Category::Instrument => false,
                _ => !item.is_cursed && !item.is_spoilt,
            };
        };
        let is_legible = item.category != Category::Scroll || self.knows(Skill::Literacy);
        match (kind.purpose, kind.spell) {
            (Some(Purpose::Gold | Purpose::Key), _) => true,
            (_, Some(spell)) => self.would_learn(spell, 4),
            _ if item.is_spoilt => false,
            _ if kind.is_meal() || self.is_ammunition(kind) || self.is_asked_for(item) => true,
            _ if kind.damage.is_none() && are_useful(kind.shape, &kind.effects) => is_legible,
            _ => self.gain(item) > 0,
        }
    }

    /// Whether someone gives a reward for it.
    fn is_asked_for(&self, item: &KnownItem) -> bool {
        let goal = item.kind.map(crate::content::Goal::Bring);
        self.tables.quests.iter().any(|quest| Some(quest.goal) == goal)
    }

    /// Whether it has as many of this kind as it can use.
    pub(super) fn has_enough(&self, item: &KnownItem, kind: &ItemKind) -> bool {
        match kind.category {
            Category::Food => self.provisions() >= ENOUGH_FOOD,
            Category::Missile | Category::Rock => !self.is_short_of_missiles(),
            Category::Book | Category::Tool => {
                self.pack().filter(|it| it.kind == item.kind).count() > 1
            }
            _ => false,
        }
    }
}

impl Smart {
    /// Dresses, studies, uses what is best used at once, and tries what it does not know.
    pub(super) fn see_to_pack(&mut self, now: &Situation) -> Option<Action> {
        let is_at_ease = now.health() >= 80
            && !now.me.is_in_shop
            && !now.me.is_overland
            && now.me.conditions.iter().all(|it| it == Condition::Blessed)
            && now.scene.actors.iter().all(|it| it.attitude == Some(Attitude::Friendly));
        (self.dress(now).or_else(|| self.lift_curse(now)).or_else(|| self.improve(now))).or_else(
            || {
                is_at_ease.then(|| {
                    self.study(now).or_else(|| self.try_on(now)).or_else(|| self.try_out(now))
                })?
            },
        )
    }

    fn improve(&mut self, now: &Situation) -> Option<Action> {
        let is_due = |effect: &Effect| match effect {
            Effect::Identify => {
                now.pack().any(|it| it.kind.is_none() && it.category != Category::Gem)
            }
            Effect::Repair => now.pack().any(|it| it.slot.is_some() && it.is_damaged),
            Effect::Purify => now.me.corruptions > 0,
            Effect::EnchantWeapon => now.worn(Slot::RightHand).is_some(),
            _ => is_lasting(effect),
        };
        let mut items = now.pack().filter(|it| !it.is_cursed && !it.is_spoilt);
        items.find_map(|item| {
            now.kind(item)
                .filter(|it| it.shape == Shape::Caster && it.effects.iter().any(is_due))?;
            self.level.chore(item.id, || now.on("employ", item.id))
        })
    }

    fn study(&mut self, now: &Situation) -> Option<Action> {
        let is_faded = |spell: &SpellId| {
            let mut known = now.me.arts.iter().filter_map(|it| it.spell);
            known.find(|it| it.0 == *spell).map_or(now.would_learn(*spell, 0), |it| it.1 < FADED)
        };
        now.pack().find_map(|book| {
            now.kind(book)?.spell.filter(is_faded)?;
            self.level.chore(book.id, || now.on("read", book.id))
        })
    }

    /// Learns what an item is by using it. At the first levels, poison or an ambush could kill.
    fn try_out(&mut self, now: &Situation) -> Option<Action> {
        let mut unknown = now.pack().filter(|it| it.kind.is_none() && now.me.health.current >= 25);
        unknown.find_map(|item| {
            let aim = match item.category {
                Category::Potion | Category::Herb | Category::Scroll => "",
                Category::Book if now.is_scholar() => "",
                Category::Wand if now.scene.actors.is_empty() => ", n",
                _ => return None,
            };
            self.level.chore(item.id, || now.attempt("employ", &format!("#{}{aim}", item.id)))
        })
    }
}
