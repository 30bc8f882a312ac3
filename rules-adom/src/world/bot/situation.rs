//! One step's view of the game.

use std::collections::BTreeMap;

use grond_core::frame::{Cell, Figure};

use super::knowledge::{KnownItem, LookAtItem, Sheet};
use crate::content::{ItemId, ItemKind, Species, Tables};
use crate::gear::Slot;
use crate::prelude::*;

/// The tables' rows, by the content keys that a scene gives.
pub(super) struct RowsByKey {
    species: BTreeMap<String, SpeciesId>,
    /// An unknown item's key tells only its category.
    items: BTreeMap<String, (Category, Option<ItemId>)>,
}

impl RowsByKey {
    pub(super) fn of(tables: &Tables) -> Self {
        let species = tables.all::<SpeciesId>().map(|(id, it)| (it.name.clone(), id)).collect();
        let guises = tables.guises.iter().map(|it| (it.name.clone(), (it.category, None)));
        let looks = (tables.items.iter())
            .filter_map(|it| Some((it.looks_like.clone()?, (it.category, None))));
        let kinds =
            tables.all().map(|(id, it): (ItemId, _)| (it.name.clone(), (it.category, Some(id))));
        Self { species, items: guises.chain(looks).chain(kinds).collect() }
    }
}

/// All that the bot can see now.
pub(super) struct Situation<'a> {
    pub(super) view: View<'a>,
    pub(super) scene: &'a Scene,
    pub(super) map: &'a Grid<Cell>,
    pub(super) here: Pos,
    pub(super) me: &'a Sheet,
    pub(super) tables: &'a Tables,
    pub(super) rows: &'a RowsByKey,
}

impl<'a> Situation<'a> {
    /// The action, if it would be accepted.
    pub(super) fn attempt(&self, verb: &str, operand: &str) -> Option<Action> {
        Some(Action::with(verb, operand)).filter(|action| self.view.accepts(action))
    }

    pub(super) fn on(&self, verb: &str, thing: Id) -> Option<Action> {
        self.attempt(verb, &format!("#{thing}"))
    }

    /// The percentage of its hit points that it has.
    pub(super) fn health(&self) -> i32 {
        percent(self.me.health.current, self.me.health.max)
    }

    /// The percentage of its power points that it has.
    pub(super) fn power(&self) -> i32 {
        percent(self.me.power.current, self.me.power.max)
    }

    pub(super) fn is(&self, condition: Condition) -> bool {
        self.me.conditions.has(condition)
    }

    /// Whether it could not go where it means to.
    pub(super) fn is_dazed(&self) -> bool {
        [Condition::Confused, Condition::Stunned, Condition::Blind]
            .into_iter()
            .any(|it| self.is(it))
    }

    pub(super) fn knows(&self, skill: Skill) -> bool {
        self.me.skills.score(skill) > 0
    }

    pub(super) fn tile(&self, pos: Pos) -> Option<Tile> {
        self.map.get(pos)?.tile
    }

    pub(super) fn actor_at(&self, pos: Pos) -> Option<&'a Figure> {
        self.scene.actors.iter().find(|it| it.pos == Some(pos))
    }

    pub(super) fn species(&self, actor: &Figure) -> Option<SpeciesId> {
        self.rows.species.get(actor.key.as_str()).copied()
    }

    /// The actors in sight who take that attitude, with their species and tiles.
    pub(super) fn actors(
        &self,
        attitude: Attitude,
    ) -> impl Iterator<Item = (&'a Figure, &'a Species, Pos)> {
        let actors = self.scene.actors.iter().filter(move |it| it.attitude == Some(attitude));
        actors.filter_map(|it| Some((it, &self.tables[self.species(it)?], it.pos?)))
    }

    /// The fixtures of one kind that are seen or remembered.
    pub(super) fn fixtures(&self, fixture: Fixture) -> impl Iterator<Item = &'a Figure> {
        let all = self.scene.fixtures.iter().chain(&self.scene.remembered);
        all.filter(move |it| it.key == fixture.word())
    }

    pub(super) fn kind(&self, item: &KnownItem) -> Option<&'a ItemKind> {
        item.kind.map(|id| &self.tables[id])
    }

    /// What it carries and wears, other than a shop's goods.
    pub(super) fn pack(&self) -> impl Iterator<Item = &'a KnownItem> + Clone + use<'a> {
        self.me.pack.iter().filter(|it| it.price.is_none())
    }

    pub(super) fn worn(&self, slot: Slot) -> Option<&'a KnownItem> {
        self.me.pack.iter().find(|it| it.slot == Some(slot))
    }

    pub(super) fn is_in_sight(&self, thing: &Figure) -> bool {
        thing.pos.and_then(|pos| self.map.get(pos)).is_some_and(|cell| cell.in_sight)
    }

    /// What it can tell of something that it sees or remembers on the floor, if that is an item.
    pub(super) fn examine(&self, thing: &Figure) -> Option<KnownItem> {
        let &(category, kind) = self.rows.items.get(thing.key.as_str())?;
        let is_in_sight = self.is_in_sight(thing);
        let by_name =
            || KnownItem::named(thing.id, category, kind.map(|it| (it, self.tables[it].weight)));
        Some(
            is_in_sight
                .then(|| self.view.inquire(LookAtItem(thing.id)))
                .flatten()
                .unwrap_or_else(by_name),
        )
    }
}

fn percent(part: i32, whole: i32) -> i32 {
    (i64::from(part) * 100 / i64::from(whole.max(1))) as i32
}
