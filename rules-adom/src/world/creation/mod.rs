//! Making the character. ADOM manual, "The Game".

mod asking;
mod bench;
mod kit;
mod life;
mod starting_skills;
pub(crate) mod story;
mod summaries;
#[cfg(test)]
mod tests;

use grond_core::game::{Bench, Newcomer};
use grond_core::text::unknown;

#[cfg(any(feature = "files", test))]
pub(crate) use self::asking::Christened;
pub(crate) use self::life::Background;
use self::life::Life;
use crate::character::{Born, Sex};
use crate::content::{ClassId, Content, RaceId, RowId, SignId, Tables};
use crate::creature;
use crate::prelude::*;
use crate::world::places::SetOut;

/// The turns of food that a character starts with.
const BREAKFAST: i32 = 2_000;

/// What is settled about the character. Fate decides the rest.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Wishes {
    name: Option<String>,
    sex: Option<Sex>,
    race: Option<RaceId>,
    class: Option<ClassId>,
    sign: Option<SignId>,
}

saved!(Wishes = "wishes");

/// Rolls a character, and starts the game.
struct Create(Wishes);

/// Equips the player, who has just been spawned.
struct Equip;

intents!(Create, Equip);

/// The row of that name, where `_` and `-` may stand for spaces.
fn row_named<I: RowId>(tables: &Tables, name: &str) -> Option<I> {
    tables.named(name).or_else(|| tables.named(&name.replace(['_', '-'], " ")))
}

fn row_setting<I: RowId>(rules: &mut Rules, key: &'static str) -> Result<Option<I>, BuildError> {
    let content = rules.world().resource::<Content>().clone();
    let read = |name: &str| {
        row_named(&content, name).ok_or_else(|| {
            let names = I::table(&content).iter().map(I::name);
            BuildError::Setting(unknown(&format!("{key} setting"), name, names))
        })
    };
    rules.offer_values(key, I::table(&content).iter().map(I::name));
    rules.setting(key).map(read).transpose()
}

/// The settings, with the configuration's variables where they are silent.
fn presets(world: &Context, settings: &Wishes) -> Wishes {
    let (tables, options) = (world.content(), world.resource::<Options>());
    let configured = || Some(Newcomer::valid_name(&options.name).ok()?.to_owned());
    Wishes {
        name: world.resource::<Newcomer>().name.clone().or_else(configured),
        sex: settings.sex.or_else(|| Sex::named(&options.sex).filter(|_| !options.fated_gender)),
        race: settings
            .race
            .or_else(|| row_named(tables, &options.race).filter(|_| !options.random_pc)),
        class: settings
            .class
            .or_else(|| row_named(tables, &options.class).filter(|_| !options.random_pc)),
        sign: settings.sign,
    }
}

fn begin(world: &mut Context, settings: &Wishes) {
    let (wishes, newcomer) = (presets(world, settings), world.resource::<Newcomer>());
    match newcomer.bench {
        Some(_) => world.raise(Create(bench::wishes(world.content(), wishes))),
        None if newcomer.ask => asking::begin(world, wishes),
        None => world.raise(Create(wishes)),
    }
}

fn create(InMut(Create(wishes)): InMut<Create>, world: &mut Context) {
    let mut life = Life::roll(world, wishes);
    if let Some(bench) = world.resource::<Newcomer>().bench {
        bench::temper(&mut life, bench, world.content());
    }
    let Life { name, character, background, alignment, skills, gold, level, health, power } = life;
    let stats = Stats::default().with(Stat::SPEED, 100).with(Stat::LEVEL, level);
    let stats = Attribute::all()
        .fold(stats, |stats, it| stats.with(it.stat(), background.attributes[it.index()]));
    let pools = Pools::default().with(Pool::HEALTH, health, Fatal::AtZero);
    let pools = pools.with(Pool::POWER, power, Fatal::Never);
    let colour = world.content()[character.class].colour;
    let look = Look::new("player", Glyph::new('@', colour));
    *world.resource_mut() = Wishes::default();
    *world.resource_mut() = alignment;
    *world.resource_mut() = skills;
    *world.resource_mut() = Purse(gold);
    *world.resource_mut() = Stomach(BREAKFAST);
    let body = (Actor::new(Attitude::Friendly), Name::proper(&name), look, stats, pools);
    world.raise(Spawn::player((body, character, background)));
    world.raise(Equip);
    world.raise(Refresh::default());
    world.raise(SetOut);
    world.raise(Born);
}

fn equip(_: InMut<Equip>, world: &mut Context) {
    let mut dice = world.resource::<Streams>().keyed("adom.kit", &[]);
    let mut things = kit::roll(world, &mut dice);
    if let Some(bench @ (Bench::Medium | Bench::Tough)) = world.resource::<Newcomer>().bench {
        bench::arm(&mut things, bench, world.content());
    }
    kit::hand_over(world, things);
}

/// One who cannot be placed waits nowhere, and follows the player onto the next map.
fn bring_companion(_: InMut<Born>, world: &mut Context) {
    let mut dice = world.resource::<Streams>().keyed("adom.companion", &[]);
    let Some(&species) = world.class().and_then(|class| dice.pick(&class.companions)) else {
        return;
    };
    let here = world.pos(Id::PLAYER).filter(|_| !world.resource::<Locale>().wilderness);
    let place = here.and_then(|here| room_near(world, here));
    let place = place.map_or(Place::Nowhere, Place::Tile);
    creature::summon(world, species, place, Some(Attitude::Friendly), &mut dice);
}

pub(crate) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    let sexes: Vec<_> = Sex::all().map(|sex| (sex.word(), sex)).collect();
    let settings = Wishes {
        name: None,
        sex: rules.choice_setting("sex", &sexes)?,
        race: row_setting(rules, "race")?,
        class: row_setting(rules, "class")?,
        sign: row_setting(rules, "sign")?,
    };
    rules.resource::<Wishes>().component::<Background>();
    rules.resolve(move |_: InMut<Begin>, world: &mut Context| begin(world, &settings));
    rules.resolve(create).resolve(equip).after(bring_companion).before(bench::add_hardiness);
    rules.page("background", "Your life before the game.", story::page);
    asking::install(rules);
    Ok(())
}
