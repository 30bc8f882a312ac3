//! The kinds of effect that a game adds.

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_engine::prelude::*;
use grond_engine::text::{ShortText, unknown};
use grond_engine::turns::StepEnded;
use serde::{Deserialize, Serialize};

use super::{Affected, Apply, Effect, constant};
use crate::dialogue::Then;

type Handler = Arc<dyn Fn(&OwnEffect, &mut Context) + Send + Sync>;

#[derive(Resource, Clone, Default)]
struct Handlers(BTreeMap<Key, Handler>);

/// Decides which damage is told. It bears on events alone.
#[derive(Resource, Default)]
struct Telling {
    /// How many of the game's own effects are under way.
    depth: u32,
    /// Whether the next damage is a blow's or a `damage` effect's, which tell of it themselves.
    is_told: bool,
}

/// What one of a game's own effects is written with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Parameters {
    /// Dice, which are rolled each time.
    pub amount: Option<Dice>,
    /// A duration.
    pub turns: Option<u32>,
    /// A word, such as the name of a stat.
    pub name: Option<Key>,
}

impl Parameters {
    const KEYS: [&str; 3] = ["amount", "turns", "name"];
}

/// One of a game's [own effects](super::EffectRules::effect) befalls an actor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OwnEffect {
    /// Its kind.
    pub kind: Key,
    /// Whom it befalls.
    pub target: Id,
    /// Who did it.
    pub source: Option<Id>,
    /// What did it, if no actor did.
    pub cause: Option<ShortText>,
    /// What its `amount` rolled, or 0.
    pub amount: i32,
    /// Its `turns`, or 0.
    pub turns: u32,
    /// Its `name`, or an empty key.
    pub name: Key,
}

impl Intent for OwnEffect {}

impl OwnEffect {
    pub(super) fn new(kind: Key, parameters: Parameters, amount: i32, apply: &Apply) -> Self {
        let Apply { target, source, cause, .. } = apply.clone();
        let (turns, name) =
            (parameters.turns.unwrap_or(0), parameters.name.unwrap_or(Key::new("")));
        Self { kind, target, source, cause, amount, turns, name }
    }

    /// Damage to its target's health, with the blame where this effect puts it.
    #[must_use = "raise the damage"]
    pub fn damage(&self, amount: i32) -> Damage {
        let mut damage = Damage::new(self.target, Pool::HEALTH, amount);
        (damage.source, damage.cause) = (self.source, self.cause.clone());
        damage
    }
}

pub(super) fn add_effect(
    rules: &mut Rules,
    kind: &'static str,
    keys: &'static [&'static str],
    handler: Handler,
) {
    let is_word = !kind.is_empty() && kind.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    let Some(key) = Key::try_new(kind).filter(|_| is_word) else {
        rules.reject(BuildError::Name { what: "kind of effect", name: kind.to_owned() });
        return;
    };
    if let Some(stranger) = keys.iter().find(|key| !Parameters::KEYS.contains(key)) {
        let wrong = unknown("key", stranger, Parameters::KEYS);
        rules.reject(BuildError::Content(format!("in the effect `{kind}`, {wrong}")));
    }
    let mut all: Handlers = rules.world().get_resource().cloned().unwrap_or_default();
    if all.0.is_empty() {
        rules
            .unsaved(Telling::default())
            .resolve(run)
            .handler(Phase::Before, i32::MAX, tell)
            .handler(Phase::Before, i32::MAX, |_: InMut<Attack>, world: &mut Context| {
                set_told(world, true)
            })
            .handler(Phase::After, i32::MIN, |_: InMut<Attack>, world: &mut Context| {
                set_told(world, false)
            })
            // A fault may have cut an effect short.
            .after(|_: InMut<StepEnded>, world: &mut Context| {
                *world.resource_mut() = Telling::default()
            });
    }
    if all.0.insert(key, handler).is_some() || Effect::KINDS.contains(&kind) {
        rules.reject(BuildError::Twice { what: "effect", name: kind.to_owned() });
    }
    rules.unsaved(all);
    #[cfg(feature = "documents")]
    grond_documents::TableRules::add_choice(rules, "Effect", kind, keys);
}

fn run(InMut(effect): InMut<OwnEffect>, world: &mut Context) -> Result {
    let handler = world.resource::<Handlers>().0.get(&effect.kind).cloned();
    let handler = handler.ok_or_else(|| format!("there is no effect `{}`", effect.kind))?;
    world.resource_mut::<Telling>().depth += 1;
    handler(effect, world);
    world.raise(Then::new(|world| world.resource_mut::<Telling>().depth -= 1));
    Ok(())
}

pub(super) fn set_told(world: &mut Context, is_told: bool) {
    if world.contains_resource::<Telling>() {
        world.resource_mut::<Telling>().is_told = is_told;
    }
}

fn tell(InMut(&mut Damage { target, pool, amount, .. }): InMut<Damage>, world: &mut Context) {
    let telling = world.resource_mut::<Telling>().into_inner();
    if std::mem::take(&mut telling.is_told) || telling.depth == 0 || !world.is_alive(target) {
        return;
    }
    if let Some(gauge) = world.gauge(target, pool) {
        let most = if gauge.fatal == Fatal::Never { gauge.current } else { i32::MAX };
        let amount = amount.min(most).max(0);
        world.log(Affected { target, effect: Effect::damage(pool, constant(amount)), amount });
    }
}
