//! Experience points, the levels that they bring, and the choice that comes with each.

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_engine::page::Page;
use grond_engine::prelude::*;
use grond_engine::turns::PlayerTurn;
use serde::{Deserialize, Serialize};

use crate::bonuses::add_bonus;
use crate::dialogue::{DialogueRules, Halt, Then, Words, ask, then};
use crate::effects::{Apply, Effect, EffectRules};
use crate::spelling::check_stats;
use crate::table::require;

/// The experience for killing an actor. One without this stat is worth its greatest health.
pub const WORTH: Stat = Stat::new("worth");

const QUESTION: &str = "perk";
/// The source of what levels add to a stat that has no base value.
const LEVELS: Key = Key::new("core.levels");

/// The player's experience points. Raise [`Earn`] to change them.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experience(pub i32);

/// How many choices the player has earned by their levels, and has yet to make.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(pub i32);

impl Saved for Experience {
    const NAME: &'static str = "core.experience";
}
impl Saved for Choices {
    const NAME: &'static str = "core.choices";
}

/// Gives the player experience points. In a game without levels, it does nothing.
#[derive(Clone, Copy, Debug)]
pub struct Earn(pub i32);

/// The player goes up one level. Handle it in `After` to give what a level brings.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Advance;

/// Asks the player for one of their [`Choices`], if they have any. Raise it once they have made one.
#[derive(Clone, Copy, Debug)]
pub struct OfferChoice;

/// Once all has come of one level, there may be points for the next.
struct Review;

impl Intent for Earn {
    const IS_NOTICE: bool = true;
}
impl Intent for Advance {}
impl Intent for OfferChoice {}
impl Intent for Review {}

/// The player gained experience.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ExperienceGained {
    /// How many points.
    pub amount: i32,
}

impl Event for ExperienceGained {
    const KIND: &'static str = "experience";
}

/// The player gained a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LevelGained {
    /// The new one.
    pub level: i32,
}

impl Event for LevelGained {
    const KIND: &'static str = "level_up";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("You advance to level {}!", self.level))
    }
}

/// A game's levels of experience, as a table has them.
///
/// | Key | Default | |
/// |---|---|---|
/// | `needed` | | the points at which each level is reached, from the second to the last |
/// | `stats`, `effects` | none | what every level adds to the player's stats, and does to them |
/// | `perks` | none | what they choose one of at each level, as often as they like |
/// | `perks.name`, `perks.about` | | its row in the menu |
/// | `perks.stats`, `perks.effects` | none | what it adds, and does |
/// | `perks.level` | 2 | the first level at which it is offered |
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advancement {
    needed: Vec<i32>,
    #[serde(default)]
    stats: BTreeMap<Stat, i32>,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    perks: Vec<Perk>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Perk {
    name: String,
    #[serde(default)]
    about: String,
    #[serde(default)]
    stats: BTreeMap<Stat, i32>,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    level: i32,
}

#[derive(Resource)]
struct Perks(Vec<Perk>);

/// The points at which the player reaches a level, if there is such a level.
pub(crate) type Needed = Arc<dyn Fn(&Context, i32) -> Option<i32> + Send + Sync>;

/// The player's level of experience, without modifiers: at least 1.
pub fn player_level(world: &Context) -> i32 {
    world.read::<Stats>(Id::PLAYER).and_then(|stats| stats.base(Stat::LEVEL)).unwrap_or(1).max(1)
}

pub(crate) fn add_advancement(rules: &mut Rules, table: Advancement) {
    let Advancement { needed, stats, effects, perks } = table;
    let rises = needed.first().is_some_and(|first| *first > 0) && needed.is_sorted_by(|a, b| a < b);
    require(rules, rises, "the experience `needed` must start above 0, and rise with each level");
    for (nth, Perk { name, .. }) in perks.iter().enumerate() {
        let is_new = perks[..nth].iter().all(|other| !other.name.eq_ignore_ascii_case(name));
        require(rules, is_new && !name.trim().is_empty(), "give each perk a name of its own");
    }
    check_stats(rules, perks.iter().flat_map(|perk| perk.stats.keys()).chain(stats.keys()));
    rules.uses_effects(perks.iter().flat_map(|perk| &perk.effects).chain(&effects));
    let needed =
        move |_: &Context, level: i32| needed.get(usize::try_from(level - 2).ok()?).copied();
    add_levels(rules, Arc::new(needed), worth);
    rules.after(move |_: InMut<Advance>, world: &mut Context| improve(world, &stats, &effects));
    if !perks.is_empty() {
        add_choices(rules, QUESTION, |world| offered(world).next().is_some());
        rules.unsaved(Perks(perks)).question(QUESTION, choose);
        rules
            .after(|_: InMut<Advance>, world: &mut Context| world.resource_mut::<Choices>().0 += 1);
    }
}

pub(crate) fn add_levels(rules: &mut Rules, needed: Needed, worth: fn(&Context, Id) -> i32) {
    let (for_page, help) = (needed.clone(), "The experience that your next level takes.");
    rules.resource::<Experience>().event::<ExperienceGained>().draw(0, draw);
    rules.page("experience", help, move |world| page(&Context::of(world), &for_page));
    // Before the world clears the body away.
    rules.handler(Phase::After, -100, move |death: InMut<Die>, world: &mut Context| {
        reward(world, &death, worth);
    });
    rules.resolve(|InMut(&mut Earn(amount)): InMut<Earn>, world: &mut Context| gain(world, amount));
    rules.resolve(advance).resolve(move |_: InMut<Review>, world: &mut Context| {
        let next = needed(world, player_level(world).saturating_add(1));
        let is_due = next.is_some_and(|next| world.resource::<Experience>().0 >= next);
        if is_due && world.is_alive(Id::PLAYER) {
            world.raise(Advance);
            world.raise(Review);
        }
    });
}

pub(crate) fn add_choices(rules: &mut Rules, question: &'static str, is_any: fn(&Context) -> bool) {
    rules.resource::<Choices>().resolve(move |_: InMut<OfferChoice>, world: &mut Context| {
        if world.resource::<Choices>().0 > 0 && is_any(world) {
            ask(world, question, ());
        }
    });
    // The question waits for the player's turn, so that it breaks into nothing.
    rules.after(|_: InMut<PlayerTurn>, world: &mut Context| {
        if world.resource::<Choices>().0 > 0 {
            world.raise(OfferChoice);
        }
    });
}

fn worth(world: &Context, actor: Id) -> i32 {
    let health = world.gauge(actor, Pool::HEALTH).map_or(0, |gauge| gauge.max);
    world.read::<Stats>(actor).map_or(health, |stats| stats.get_or(WORTH, health))
}

fn gain(world: &mut Context, amount: i32) {
    let points = &mut world.resource_mut::<Experience>().into_inner().0;
    *points = points.saturating_add(amount).max(0);
    world.log(ExperienceGained { amount });
    world.raise(Review);
}

/// A companion's kill is worth half.
fn reward(world: &mut Context, death: &Die, worth: fn(&Context, Id) -> i32) {
    let is_ours = |actor| actor == Id::PLAYER || world.attitude(actor) == Some(Attitude::Friendly);
    if let Some(killer) = death.killer.filter(|killer| is_ours(*killer) && !is_ours(death.actor)) {
        let worth = worth(world, death.actor);
        gain(world, if killer == Id::PLAYER { worth } else { worth / 2 });
    }
}

fn advance(_: InMut<Advance>, world: &mut Context) -> Result {
    let level = player_level(world).saturating_add(1);
    world.write::<Stats>(Id::PLAYER).ok_or("the player has no stats")?.set(Stat::LEVEL, level);
    world.log(LevelGained { level });
    Ok(())
}

fn improve(world: &mut Context, gains: &BTreeMap<Stat, i32>, effects: &[Effect]) {
    world.edit(Id::PLAYER, |stats: &mut Stats| {
        for (&stat, &amount) in gains {
            match stats.base(stat) {
                Some(base) => stats.set(stat, base.saturating_add(amount)),
                // A base value would replace the default of a stat such as speed or sight.
                None => add_bonus(stats, LEVELS, stat, amount),
            }
        }
    });
    effects.iter().for_each(|effect| world.raise(Apply::new(*effect, Id::PLAYER)));
}

fn offered<'a>(world: &'a Context) -> impl Iterator<Item = &'a Perk> {
    world.resource::<Perks>().0.iter().filter(move |perk| perk.level <= player_level(world))
}

fn choose(words: &mut Words) -> Result<Then, Halt> {
    let perks = offered(words.world).map(|perk| (perk, perk.name.as_str()));
    let label = |perk: &&Perk, name: &str| match perk.about.as_str() {
        "" => name.to_owned(),
        about => format!("{name} ({about})"),
    };
    words.insist();
    let perk = words.pick("Choose a perk.", "There is no perk for you.", perks, label)?.clone();
    then(move |world| {
        world.resource_mut::<Choices>().0 -= 1;
        improve(world, &perk.stats, &perk.effects);
        world.raise(OfferChoice);
    })
}

fn page(world: &Context, needed: &Needed) -> Page {
    let (level, points) = (player_level(world), world.resource::<Experience>().0);
    let next = level.saturating_add(1);
    let next = match needed(world, next) {
        Some(needed) => format!("Level {next} takes {needed}: {} more.", (needed - points).max(1)),
        None => "There is no higher level.".to_owned(),
    };
    Page::new("").line(format!("You are level {level}, with {points} experience. {next}"))
}

fn draw(world: &World, scene: &mut Scene) {
    if let Some(stats) = world.read::<Stats>(Id::PLAYER) {
        scene.status.push(Field::number("xp", "XP", world.resource::<Experience>().0));
        scene.status.push(Field::number("level", "Level", stats.level()));
    }
}
