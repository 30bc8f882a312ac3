//! Growing hungry, eating, and starving.

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_engine::notice::Told;
use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::bonuses::set_bonuses;
use crate::spelling::check_stats;
use crate::table::require;

/// How many pangs below 0 the stomach goes. They cost 24 times the player's health, or more.
const MOST_PANGS: i32 = 600;
/// The source of the modifiers of a [`HungerState`].
const SOURCE: Key = Key::new("core.hunger");

/// The player's points of food. A turn uses one, and below 0 they starve. Raise [`Feed`] to change it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stomach(pub i32);

impl Saved for Stomach {
    const NAME: &'static str = "core.stomach";
}

/// The points of food under which a careful player eats.
#[derive(Resource)]
struct Peckish(i32);

/// Whether the game has hunger, and it is time to eat.
pub(crate) fn is_hungry(world: &Context) -> bool {
    world.get_resource().is_some_and(|Peckish(points)| world.resource::<Stomach>().0 < *points)
}

/// Adds points to the [`Stomach`], or if negative takes them away. A meal ends starving at once.
/// [`hunger`](crate::GrowthRules::hunger) resolves it.
#[derive(Clone, Copy, Debug)]
pub struct Feed(pub i32);

/// The [`Stomach`] has passed from one [`HungerState`] to another.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HungerChanged {
    /// Whether it is fuller than before.
    pub is_fuller: bool,
}

/// The player suffers so many pangs of hunger.
struct Starve(i32);

impl Intent for Starve {}

impl Intent for Feed {
    const RESOLVED_BY: Option<&str> = Some("hunger");
}
impl Intent for HungerChanged {
    const IS_NOTICE: bool = true;
}

/// A game's hunger, as a table has it. Only `full` must be written.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hunger {
    /// The most that the stomach holds.
    pub full: i32,
    /// Each so many points below 0 cost a 25th of the player's health, and 1. The default is 10.
    #[serde(default = "usual_pang")]
    pub pang: i32,
    /// From the hungriest up.
    #[serde(default)]
    pub states: Vec<HungerState>,
    /// The points that this turn uses, which is 1 unless code sets another.
    #[serde(skip, default = "usual_appetite")]
    pub appetite: fn(&Context) -> i32,
    /// The points that a meal of so many gives, which is all unless code sets another.
    #[serde(skip, default = "usual_nutrition")]
    pub nutrition: fn(&Context, i32) -> i32,
}

/// How the player is while the [`Stomach`] is in some range.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HungerState {
    /// It holds below so many points, unless an earlier state does.
    pub below: i32,
    /// What the player is told as it begins.
    pub says: Option<String>,
    /// What it adds to their stats.
    #[serde(default)]
    pub stats: BTreeMap<Stat, i32>,
}

impl Hunger {
    /// One with these states, and the defaults.
    pub fn new(full: i32, states: Vec<HungerState>) -> Self {
        let (appetite, nutrition) = (usual_appetite(), usual_nutrition());
        Self { full, pang: usual_pang(), states, appetite, nutrition }
    }

    /// The position of the state that holds at so many points; past the last, if none does.
    #[inline]
    fn state(&self, points: i32) -> usize {
        self.states.iter().take_while(|state| state.below <= points).count()
    }
}

impl HungerState {
    /// One that says nothing, and changes no stat.
    pub const fn new(below: i32) -> Self {
        Self { below, says: None, stats: BTreeMap::new() }
    }
}

const fn usual_pang() -> i32 {
    10
}

fn usual_appetite() -> fn(&Context) -> i32 {
    |_| 1
}

fn usual_nutrition() -> fn(&Context, i32) -> i32 {
    |_, points| points
}

pub(crate) fn add_hunger(rules: &mut Rules, hunger: Hunger) {
    let full = hunger.full;
    add_digestion(rules, hunger);
    rules.before(move |_: InMut<Begin>, world: &mut Context| *world.resource_mut() = Stomach(full));
    rules.annotate(10, move |world, scene| {
        let mut food = Field::number("food", "Food", world.resource::<Stomach>().0.max(0));
        food.max = Some(full.into());
        scene.status.push(food);
    });
}

pub(crate) fn add_digestion(rules: &mut Rules, hunger: Hunger) {
    require(
        rules,
        hunger.full > 0 && hunger.pang > 0,
        "hunger's `full` and `pang` must be above 0",
    );
    let is_in_order = hunger.states.is_sorted_by(|a, b| a.below < b.below);
    require(rules, is_in_order, "put the states of hunger in order, the lowest `below` first");
    let can_be_fed = hunger.states.iter().all(|state| state.below <= hunger.full);
    require(rules, can_be_fed, "no state of hunger may have a `below` above `full`");
    check_stats(rules, hunger.states.iter().flat_map(|state| state.stats.keys()));
    let (full, shared) = (hunger.full, Arc::new(hunger.clone()));
    rules
        .resource::<Stomach>()
        .unsaved(Peckish(full / 6))
        .after(move |_: InMut<TurnPassed>, world: &mut Context| digest(world, &hunger))
        .resolve(move |InMut(meal): InMut<Feed>, world: &mut Context| feed(world, &shared, meal.0))
        .resolve(starve)
        .invariant("a stomach holds no more than it can", move |world| {
            match world.resource::<Stomach>().0 {
                points if points > full => Err(format!("it holds {points}")),
                _ => Ok(()),
            }
        });
}

#[inline]
fn digest(world: &mut Context, hunger: &Hunger) {
    let used = (hunger.appetite)(world);
    let mut stomach = world.resource_mut::<Stomach>();
    let (before, after) = (stomach.0, stomach.0.saturating_sub(used));
    // Most turns change nothing but the number.
    if used >= 0
        && after >= 0
        && !hunger.states.iter().any(|it| after < it.below && it.below <= before)
    {
        stomach.0 = after;
    } else {
        world.raise(Feed(used.saturating_neg()));
    }
}

fn feed(world: &mut Context, hunger: &Hunger, amount: i32) {
    let Stomach(old) = *world.resource();
    let new = match amount {
        1.. => old.max(0).saturating_add((hunger.nutrition)(world, amount)).min(hunger.full),
        _ => old.saturating_add(amount).max(hunger.pang.saturating_mul(-MOST_PANGS)),
    };
    *world.resource_mut() = Stomach(new);
    let (was, is) = (hunger.state(old), hunger.state(new));
    if was != is {
        pass(world, hunger.states.get(was), hunger.states.get(is));
        world.raise(HungerChanged { is_fuller: new > old });
    }
    let pangs = old.min(0) / hunger.pang - new.min(0) / hunger.pang;
    if pangs > 0 {
        world.raise(Starve(pangs));
    }
}

fn pass(world: &mut Context, from: Option<&HungerState>, to: Option<&HungerState>) {
    match to.map(|state| &state.says) {
        Some(Some(says)) => _ = world.log(Told::new(says)),
        None if from.is_some_and(|state| state.says.is_some()) => {
            world.say("hunger", "You are no longer hungry.");
        }
        _ => {}
    }
    let bonuses = to.into_iter().flat_map(|state| state.stats.clone());
    world.edit(Id::PLAYER, |stats: &mut Stats| set_bonuses(stats, SOURCE, bonuses));
}

fn starve(InMut(&mut Starve(pangs)): InMut<Starve>, world: &mut Context) {
    let Some(health) = world.gauge(Id::PLAYER, Pool::HEALTH) else { return };
    let amount = pangs.saturating_mul(1 + health.max / 25);
    world.log(
        Notice::new("starve", "Hunger wastes you for {n}.").amount(amount).coloured(Colour::HARM),
    );
    world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, amount).because("starvation"));
}
