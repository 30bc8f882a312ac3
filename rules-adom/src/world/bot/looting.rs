//! Picking up, buying, selling and dropping.

use grond_core::dungeon::Goal;

use super::Smart;
use super::knowledge::KnownItem;
use super::notes::count;
use super::packing::is_lasting;
use super::situation::Situation;
use crate::content::Effect;
use crate::prelude::*;

/// The steps that it spends on fetching one item.
const PATIENCE: u32 = 40;
/// The stones that it keeps free of what is only for sale.
const RESERVE: i32 = 120;
/// The points of food under which it buys more.
const LOW_ON_FOOD: i32 = 5_000;

impl Situation<'_> {
    /// Whether an item would fetch much for its weight.
    fn is_saleable(&self, item: &KnownItem) -> bool {
        let by_kind = self.kind(item).map(|it| it.price >= 100 && it.price >= 6 * it.weight);
        !item.is_spoilt && by_kind.unwrap_or(item.category == Category::Gem)
    }

    /// How many of a heap in a shop it would buy.
    fn would_buy(&self, item: &KnownItem, price: i32) -> i32 {
        let Some(kind) = self.kind(item) else { return 0 };
        let saves = |it: &Effect| matches!(it, Effect::Heal(_) | Effect::Purify | Effect::Teleport);
        let is_worth_it = match kind.category {
            Category::Food => self.provisions() < LOW_ON_FOOD && kind.nutrition >= 15 * price,
            Category::Potion | Category::Scroll => {
                kind.effects.iter().any(|it| saves(it) || is_lasting(it))
            }
            Category::Missile | Category::Book => true,
            _ => self.gain(item) >= 3 + price / 200,
        };
        let most = if kind.category == Category::Missile { 30 } else { 2 };
        if is_worth_it { (self.me.gold / price.max(1)).min(most) } else { 0 }
    }

    /// How many of a heap on the floor it would take.
    fn would_take(&self, item: &KnownItem) -> i32 {
        let kind = self.kind(item);
        let has_use = self.has_use_for(item) && !kind.is_some_and(|it| self.has_enough(item, it));
        // It would rather be burdened than go without food, or leave a potion.
        let is_vital =
            item.weight < 5 || (item.category == Category::Food && self.provisions() < 3_000);
        let is_bare_handed = self.me.traits.has(Trait::MartialArts);
        let room = match item.category.slots().first().and_then(|it| self.worn(*it)) {
            _ if !has_use => self.me.room - RESERVE,
            _ if is_vital && !is_bare_handed => self.me.room + RESERVE,
            Some(old) if self.gain(item) > 0 => self.me.room + old.weight,
            _ => self.me.room - RESERVE / 3,
        };
        let most = match item.price {
            Some(price) if has_use => self.would_buy(item, price),
            None if has_use || self.is_saleable(item) => item.count,
            _ => 0,
        };
        let fits = if item.weight == 0 { i32::MAX } else { room / item.weight };
        most.min(item.count).min(fits)
    }

    fn drop_all(&self, item: &KnownItem) -> Option<Action> {
        self.attempt("drop", &format!("#{}, {}", item.id, item.count))
    }
}

impl Smart {
    /// Pays for what it has picked up in a shop, or puts that back.
    pub(super) fn settle_up(&mut self, now: &Situation) -> Option<Action> {
        let unpaid = now.me.pack.iter().find(|it| it.price.is_some())?;
        self.level.chore(unpaid.id, || now.attempt("pay", "")).or_else(|| now.drop_all(unpaid))
    }

    /// Offers a shop what it has no use for. Elsewhere it drops that, unless it may yet sell.
    pub(super) fn lighten(&mut self, now: &Situation) -> Option<Action> {
        let is_at_counter = now.me.is_in_shop && now.tile(now.here) == Some(Tile::Floor);
        let is_spare = |it: &&KnownItem| {
            let was_tried = it.kind.is_none() && self.tried.contains(&it.id);
            it.slot.is_none() && (!now.has_use_for(it) || (was_tried && now.me.room < 0))
        };
        let goes = |it: &&KnownItem| match now.is_saleable(it) {
            true if is_at_counter => !self.level.offered.contains(&(it.kind, it.category)),
            true => now.me.room < 0,
            false => true,
        };
        let item = now.pack().filter(is_spare).find(goes).filter(|_| !now.me.is_overland)?;
        match is_at_counter && now.is_saleable(item) {
            true => _ = self.level.offered.insert((item.kind, item.category)),
            false => _ = self.level.dropped.insert(item.id),
        }
        now.drop_all(item)
    }

    /// Walks to the nearest item that it wants, and takes it or eats it.
    pub(super) fn fetch(&mut self, now: &Situation) -> Option<Action> {
        let has_wares = || {
            let mut spare = now.pack().filter(|it| it.slot.is_none() && now.is_saleable(it));
            spare.any(|it| {
                !now.has_use_for(it) && !self.level.offered.contains(&(it.kind, it.category))
            })
        };
        let (mut wanted, mut unwanted) = (Vec::new(), Vec::new());
        for thing in now.scene.items.iter().chain(&now.scene.remembered) {
            if self.level.passed_over.contains(&thing.id) || self.level.dropped.contains(&thing.id)
            {
                continue;
            }
            let is_wanted = |it: &KnownItem| match now.kind(it).and_then(|it| it.purpose) {
                Some(Purpose::Corpse) => now.would_eat(it),
                // Any of a shop's goods marks a tile to sell from.
                _ => now.would_take(it) > 0 || (it.price.is_some() && has_wares()),
            };
            match now.examine(thing).filter(is_wanted).zip(thing.pos) {
                Some(found) => wanted.push(found),
                // From afar it cannot tell whose a corpse is, or what is for sale.
                None => unwanted.extend(now.is_in_sight(thing).then_some(thing.id)),
            }
        }
        let level = &mut self.level;
        level.passed_over.extend(unwanted);
        // It keeps to an item that it has set out for.
        let order = |(it, pos): &(KnownItem, Pos)| {
            (!level.approaches.contains_key(&it.id), pos.distance(now.here))
        };
        wanted.sort_by_key(order);
        wanted.into_iter().find_map(|(item, pos)| {
            let action = match pos == now.here {
                _ if count(&mut self.level.approaches, item.id) > PATIENCE => None,
                true if item.corpse.is_some() => now.on("eat", item.id),
                true => now.attempt("take", &format!("#{}, {}", item.id, now.would_take(&item))),
                false => self.go_to(now, Goal::Tiles(vec![pos])),
            };
            self.level.passed_over.extend(action.is_none().then_some(item.id));
            action
        })
    }
}
