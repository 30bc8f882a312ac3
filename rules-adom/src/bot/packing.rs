//! Eating, resting, and keeping the best of what is found.

use grond_core::frame::Figure;
use grond_core::prelude::*;

use super::chart::is_fixture;
use super::{Moment, Smart, kind_of};
use crate::content::{Category, Content, Effect, ItemId, ItemKind, Purpose};

/// The satiation under which it eats, and under which it will eat a corpse.
const PECKISH: i64 = 600;
const RAVENOUS: i64 = 400;
/// The steps that it spends on fetching one item.
const PATIENCE: u32 = 60;

fn is_remedy(kind: &ItemKind) -> bool {
    kind.effects
        .iter()
        .any(|effect| matches!(effect, Effect::Heal(_) | Effect::Cure(_) | Effect::Purify))
}

/// What a shop asks for an item, if it is a shop's.
fn price(item: &Figure) -> Option<i64> {
    item.note.split_once("(costs ")?.1.split_once(')')?.0.parse().ok()
}

impl Smart {
    fn is_better(&self, id: ItemId) -> bool {
        let tables = Content::bundled();
        let old = self.worn.get(&tables[id].category).map_or(Some(0), |old| tables[*old].worth());
        // What it cannot rate, such as a two-handed weapon, it keeps, and takes no shield with.
        let has_a_free_hand =
            self.worn.get(&Category::Weapon).is_none_or(|it| !tables[*it].two_handed);
        old.is_some()
            && tables[id].worth() > old
            && (has_a_free_hand || tables[id].category != Category::Shield)
    }

    pub(super) fn eat(&self, now: &Moment) -> Option<Action> {
        let satiation = now.number("satiation");
        let packed = || {
            now.pack()
                .filter(|(_, kind)| kind.is_meal())
                .min_by_key(|(_, kind)| kind.keeps.is_none())
        };
        let underfoot = || {
            now.scene.items.iter().find(|it| it.pos == Some(now.chart.here) && it.key == "corpse")
        };
        let meal =
            packed().map(|(item, _)| item).or_else(|| underfoot().filter(|_| satiation < RAVENOUS));
        now.on("eat", meal.filter(|_| satiation < PECKISH)?)
    }

    /// Whether an item that lies about is worth fetching.
    fn wants(&self, now: &Moment, item: &Figure) -> bool {
        let kind = kind_of(item).map(|id| (id, &Content::bundled()[id]));
        let meals = || now.pack().filter(|(_, kind)| kind.is_meal()).count();
        let is_wanted = match (kind, price(item)) {
            (Some((_, kind)), Some(price)) => {
                kind.is_meal() && meals() < 3 && price <= now.number("gold")
            }
            (None, price) => {
                price.is_none() && item.glyph.is_some_and(|it| matches!(it.symbol, '!' | '\\'))
            }
            (Some((id, kind)), None) => match kind.purpose {
                Some(Purpose::Gold | Purpose::Key) => true,
                Some(Purpose::Corpse) => meals() == 0 && now.number("satiation") < RAVENOUS,
                _ => kind.is_meal() || is_remedy(kind) || self.is_better(id),
            },
        };
        is_wanted && self.level.tries(item.id) < PATIENCE
    }

    pub(super) fn fetch(&mut self, now: &Moment) -> Option<Action> {
        if now.is("burdened") || now.is("strained") {
            return None;
        }
        let lying =
            now.scene.items.iter().chain(now.scene.remembered.iter().filter(|it| !is_fixture(it)));
        let wanted =
            lying.filter(|item| self.wants(now, item)).filter_map(|it| Some((it, it.pos?)));
        let (item, pos) = wanted.min_by_key(|(item, _)| item.id)?;
        self.level.count(item.id);
        let action = match pos == now.chart.here {
            true => now.on("take", item),
            false => now.chart.toward(|it| it == pos).and_then(|way| self.step(now, way)),
        };
        if action.is_none() {
            self.level.tries.insert(item.id, PATIENCE);
        }
        action
    }

    /// It pays for a shop's goods, or puts them back.
    fn settle_up(&mut self, now: &Moment) -> Option<Action> {
        let unpaid = now.scene.inventory.iter().find(|it| price(it).is_some())?;
        self.level.count(unpaid.id);
        // With gold to spare it pays the whole bill, and else only for this.
        let payment = match now.number("gold") / price(unpaid)?.max(1) {
            _ if self.level.tries(unpaid.id) >= PATIENCE => None,
            3.. => now.attempt("pay", ""),
            _ => now.on("settle", unpaid),
        };
        payment.or_else(|| now.on("shed", unpaid))
    }

    fn dress(&mut self, now: &Moment) -> Option<Action> {
        let tables = Content::bundled();
        let kinds = || now.scene.inventory.iter().filter_map(|it| Some((it, kind_of(it)?)));
        if self.worn.is_empty() {
            // It starts out wearing the first of each category.
            for (_, id) in kinds() {
                self.worn.entry(tables[id].category).or_insert(id);
            }
        }
        if let Some((item, id)) = kinds().find(|(_, id)| self.is_better(*id)) {
            self.worn.insert(tables[id].category, id);
            return now.on("equip", item);
        }
        let is_spare = |id: ItemId| {
            tables[id].worth().is_some() && self.worn.get(&tables[id].category) != Some(&id)
        };
        let mut spare = kinds().filter(|(_, id)| is_spare(*id) && now.number("depth") > 0);
        spare.find_map(|(item, _)| now.on("shed", item))
    }

    pub(super) fn keep_house(&mut self, now: &Moment) -> Option<Action> {
        let is_safe = now.enemies().next().is_none() && now.number("satiation") > RAVENOUS;
        let is_ailing = ["poison", "sick", "bleed"].iter().any(|state| now.is(state));
        let rest = || now.attempt(if is_ailing { "rest" } else { "recover" }, "");
        (self.settle_up(now).or_else(|| self.eat(now)).or_else(|| self.dress(now)))
            .or_else(|| now.is("bleed").then(|| now.attempt("apply", "first aid"))?)
            .or_else(|| {
                (is_safe && now.fullness("hp") < 70 && now.number("depth") > 0).then(rest)?
            })
            .or_else(|| {
                ["confus", "stun", "blind"].iter().any(|it| now.is(it)).then(|| Action::new("rest"))
            })
    }
}
