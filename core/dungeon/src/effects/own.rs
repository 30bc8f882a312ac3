//! The kinds of effect that a game adds.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use grond_engine::prelude::*;
use grond_engine::text::ShortText;
use grond_engine::turns::StepEnded;
use serde::de::DeserializeOwned;

use super::{Affected, Apply, DICE, Effect};
use crate::dialogue::Then;

/// Says whether the effect's keys were found.
type Handler = Arc<dyn Fn(&OwnEffect, &mut Context) -> bool + Send + Sync>;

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
    /// Which of the kind's effects in the tables it is.
    number: u32,
}

impl Intent for OwnEffect {}

impl OwnEffect {
    pub(super) fn new(kind: Key, number: u32, apply: &Apply) -> Self {
        let Apply { target, source, cause, .. } = apply.clone();
        Self { kind, target, source, cause, number }
    }

    /// Rolls dice on the stream that all effects use.
    pub fn roll(&self, world: &mut Context, dice: Dice) -> i32 {
        dice.roll(world.dice(DICE))
    }

    /// Damage to its target's health, with the blame where this effect puts it.
    #[must_use = "raise the damage"]
    pub fn damage(&self, amount: i32) -> Damage {
        let mut damage = Damage::new(self.target, Pool::HEALTH, amount);
        (damage.source, damage.cause) = (self.source, self.cause.clone());
        damage
    }
}

pub(super) fn add_effect<K: DeserializeOwned + Send + Sync + 'static>(
    rules: &mut Rules,
    kind: &'static str,
    handler: impl Fn(&OwnEffect, &K, &mut Context) + Send + Sync + 'static,
) {
    let is_word = !kind.is_empty() && kind.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    let Some(key) = Key::try_new(kind).filter(|_| is_word) else {
        rules.reject(BuildError::Name { what: "kind of effect", name: kind.to_owned() });
        return;
    };
    // An `Effect` is `Copy`, so it holds only the position of its keys in this list.
    let written = Arc::new(Mutex::new(Vec::<Arc<K>>::new()));
    #[cfg(feature = "documents")]
    {
        let written = written.clone();
        grond_documents::TableRules::add_choice(rules, "Effect", kind, move |keys: K| {
            let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
            written.push(Arc::new(keys));
            written.len() as u32 - 1
        });
    }
    let handler: Handler = Arc::new(move |it, world| {
        let written = written.lock().unwrap_or_else(PoisonError::into_inner);
        let keys = written.get(it.number as usize).cloned();
        drop(written);
        keys.map(|keys| handler(it, &keys, world)).is_some()
    });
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
}

fn run(InMut(effect): InMut<OwnEffect>, world: &mut Context) -> Result {
    let handler = world.resource::<Handlers>().0.get(&effect.kind).cloned();
    world.resource_mut::<Telling>().depth += 1;
    if !handler.is_some_and(|handler| handler(effect, world)) {
        return Err(format!("the game's tables do not have this effect `{}`", effect.kind).into());
    }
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
        world.log(Affected {
            target,
            effect: Effect::damage(pool, Dice::constant(amount)),
            amount,
        });
    }
}
