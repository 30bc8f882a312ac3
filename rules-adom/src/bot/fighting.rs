//! Staying alive, and fighting.

use grond_core::frame::Figure;
use grond_core::prelude::*;

use super::{Moment, Smart};
use crate::content::{
    Category, Condition, Content, Effect, Habit, ItemKind, Shape, SpeciesId, SpellKind,
};

/// The steps that it spends on one monster that keeps its distance.
const PATIENCE: u32 = 25;
/// The steps that it spends on one monster in all.
const STUBBORNNESS: u32 = 150;
/// The steps that it lets pass between prayers.
const DECENCY: u32 = 700;

/// Whether a monster is best left alone.
fn is_harmless(monster: &Figure) -> bool {
    let tables = Content::bundled();
    tables.named::<SpeciesId>(&monster.key).is_some_and(|species| {
        [Habit::Rooted, Habit::Passive, Habit::Aquatic]
            .iter()
            .any(|it| tables[species].habits.has(*it))
    })
}

fn harms(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| matches!(effect, Effect::Harm { .. }))
}

fn heals(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| matches!(effect, Effect::Heal(_)))
}

impl Moment<'_> {
    pub(super) fn enemies(&self) -> impl Iterator<Item = (&Figure, Pos)> {
        let hostile = self.scene.actors.iter().filter(|it| it.attitude == Some(Attitude::Hostile));
        hostile.filter_map(|it| Some((it, it.pos?)))
    }

    /// Drinks, eats or reads the first thing in the pack that `helps`.
    fn take_remedy(&self, helps: impl Fn(&ItemKind) -> bool) -> Option<Action> {
        self.pack().filter(|(_, kind)| helps(kind)).find_map(|(item, kind)| match kind.category {
            Category::Potion => self.on("drink", item),
            Category::Herb => self.on("eat", item),
            Category::Scroll => self.on("read", item),
            _ => None,
        })
    }

    /// Casts the first spell that `suits` and that it has ample power for.
    fn cast(&self, aim: &str, suits: impl Fn(&SpellKind) -> bool) -> Option<Action> {
        let affords = |spell: &&SpellKind| i64::from(spell.cost) * 3 <= self.number("pp") * 2;
        let known = self.view.accepts(&Action::new("cast")).then(|| &Content::bundled().spells)?;
        let mut spells = known.iter().filter(affords).filter(|spell| suits(spell));
        spells.find_map(|spell| self.attempt("cast", &format!("{}{aim}", spell.name)))
    }
}

impl Smart {
    fn pray(&mut self, now: &Moment) -> Option<Action> {
        let prayer = now.attempt("worship", "").or_else(|| now.attempt("pray", ""));
        let prayer =
            prayer.filter(|_| self.prayed.is_none_or(|last| self.steps - last > DECENCY))?;
        self.prayed = Some(self.steps);
        Some(prayer)
    }

    pub(super) fn survive(&mut self, now: &Moment) -> Option<Action> {
        let health = now.fullness("hp");
        let cure = |condition: Condition, word| {
            now.is(word)
                .then(|| now.take_remedy(|kind| kind.effects.contains(&Effect::Cure(condition))))?
        };
        let healing = || {
            now.take_remedy(|kind| heals(&kind.effects)).or_else(|| {
                now.cast("", |spell| spell.shape == Shape::Caster && heals(&spell.effects))
            })
        };
        let is_desperate = health < 20 || now.number("satiation") < 100;
        ((health < 40).then(healing).flatten())
            .or_else(|| (health < 60).then(|| cure(Condition::Poisoned, "poison"))?)
            .or_else(|| cure(Condition::Sick, "sick"))
            .or_else(|| now.is("mud").then(|| now.attempt("wipe", ""))?)
            .or_else(|| {
                let remedy = now.take_remedy(|kind| kind.effects.contains(&Effect::Purify))?;
                (now.view.page("corruptions")?.lines.len() > 1).then_some(remedy)
            })
            .or_else(|| is_desperate.then(|| self.eat(now).or_else(|| self.pray(now)))?)
    }

    pub(super) fn fight(&mut self, now: &Moment) -> Option<Action> {
        let here = now.chart.here;
        let is_worth_it = |(monster, pos): &(&Figure, Pos)| {
            let limit = if pos.distance(here) == 1 { STUBBORNNESS } else { PATIENCE };
            self.level.tries(monster.id) < limit && !is_harmless(monster)
        };
        let (monster, pos) =
            now.enemies().filter(is_worth_it).min_by_key(|(_, pos)| pos.distance(here))?;
        self.level.count(monster.id);
        let (way, distance) = (here.direction_to(pos)?, pos.distance(here));
        let is_in_line = std::iter::successors(Some(here), |it| Some(it.step(way)))
            .nth(distance as usize)
            == Some(pos);
        let is_alone = now.scene.actors.iter().all(|it| it.attitude == Some(Attitude::Hostile));
        let reaches = |spell: &SpellKind| {
            matches!(spell.shape, Shape::Bolt(range) if range >= distance) && harms(&spell.effects)
        };
        let bolt =
            (is_in_line && is_alone).then(|| now.cast(&format!(", {way}"), reaches)).flatten();
        let wand =
            || now.scene.inventory.iter().find(|it| it.glyph.is_some_and(|it| it.symbol == '\\'));
        // A wand is for when things go badly, and once for each foe.
        let is_pressed = now.fullness("hp") < 60 && self.level.tries(monster.id) == 3;
        let zap = || {
            now.attempt(
                "zap",
                &format!("#{}, {way}", wand().filter(|_| is_pressed && is_in_line)?.id),
            )
        };
        (bolt.or_else(zap))
            .or_else(|| (distance == 1).then(|| Action::toward("move", way)))
            .or_else(|| (distance <= 5 && is_alone).then(|| now.on("shoot", monster))?)
            // The first blow goes to the one who waits.
            .or_else(|| {
                (distance == 2 && self.level.tries(monster.id) < 4).then(|| Action::new("rest"))
            })
            .or_else(|| self.step(now, now.chart.toward(|it| it == pos)?))
    }
}
