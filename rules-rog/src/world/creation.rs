//! Making a character: the autoroller, the roll, and the offer to roll again.

use grond_core::actions::Entry;
use grond_core::dungeon::Travel;
use grond_core::game::{Bench, Newcomer};
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::creature::{ASPECTS, creature};

/// ROG manual: starting stats run from 4 to 18.
const LOWEST: i32 = 4;
const HIGHEST: i32 = 18;

const DICE: Key = Key::new("rog.character");
const AUTOROLL: Key = Key::new("autoroll");
const MINIMUM: Key = Key::new("minimum");
const REROLL: Key = Key::new("reroll");

/// The `min_body`, `min_mind` and `min_soul` settings, if any was given.
#[derive(Resource)]
struct SetMinimums(Option<[i32; 3]>);

/// The minimums that the player has named so far.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Autoroller(Vec<i32>);

impl Saved for Autoroller {
    const NAME: &'static str = "rog.autoroller";
}

/// A step in making the character.
#[derive(Clone, Copy)]
enum Create {
    Start,
    AskMinimum,
    TakeMinimum(i32),
    Roll([i32; 3]),
    Accept,
}

impl Intent for Create {}

/// A starting stat of at least `minimum`. The manual gives the range; 2d8+2 is our way to it.
fn roll_stat(minimum: i32, dice: &mut Stream) -> i32 {
    loop {
        let points = dice.die(8) + dice.die(8) + 2;
        if points >= minimum.min(HIGHEST) {
            return points;
        }
    }
}

/// Monsters keep pace with the player's level, so a bench character differs in points alone.
const fn bench_points(bench: Bench) -> i32 {
    match bench {
        Bench::Weak => 6,
        Bench::Medium => HIGHEST,
        Bench::Tough => 200,
    }
}

fn begin(_: InMut<Begin>, world: &mut Context) {
    let newcomer = world.resource::<Newcomer>();
    let (name, bench) =
        (Name::proper(newcomer.name.as_deref().unwrap_or("Adventurer")), newcomer.bench);
    let mut player = world.spawn((
        Id::PLAYER,
        name,
        Look::new("player", Glyph::new('@', Colour::White)),
        Actor::new(Attitude::Friendly),
        At::new(Place::Nowhere),
    ));
    if let Some(bench) = bench {
        player.insert(creature(1, [bench_points(bench); 3]));
    }
    world.raise(if bench.is_some() { Create::Accept } else { Create::Start });
}

fn create(InMut(step): InMut<Create>, world: &mut Context) {
    let (asks, set) = (world.resource::<Newcomer>().ask, world.resource::<SetMinimums>().0);
    let ask =
        |world: &mut Context, verb| world.resource_mut::<Questions>().ask(Question::new(verb));
    match *step {
        Create::Start if asks && set.is_none() => ask(world, AUTOROLL),
        Create::Start => world.raise(Create::Roll(set.unwrap_or_default())),
        Create::AskMinimum => {
            match <[i32; 3]>::try_from(world.resource::<Autoroller>().0.as_slice()) {
                Ok(minimums) => world.raise(Create::Roll(minimums)),
                Err(_) => ask(world, MINIMUM),
            }
        }
        Create::TakeMinimum(points) => {
            world.resource_mut::<Autoroller>().0.push(points);
            world.raise(Create::AskMinimum);
        }
        Create::Roll(minimums) => {
            world.resource_mut::<Autoroller>().0.clear();
            let points = minimums.map(|minimum| roll_stat(minimum, world.dice(DICE)));
            world.attach(Id::PLAYER, creature(1, points));
            if asks { ask(world, REROLL) } else { world.raise(Create::Accept) }
        }
        Create::Accept => {
            world.raise(Introduce::new(Id::PLAYER));
            world.raise(Travel::new(1));
        }
    }
}

fn yes_or_no(yes: Create, no: Create) -> impl Fn(&World, &Action) -> Result<Create, Refusal> {
    move |_, answer| Ok(if answer.operand() == "yes" { yes } else { no })
}

fn ask_minimum(world: &World, _: &Question) -> Prompt {
    let aspect = &ASPECTS[world.resource::<Autoroller>().0.len() % ASPECTS.len()];
    Prompt::typed(
        format!("Minimum {} ({LOWEST} to {HIGHEST})?", aspect.label),
        Entry::Number,
        &LOWEST.to_string(),
    )
}

/// The original rolls for ever when asked for more than 18.
fn check_minimum(_: &World, answer: &Action) -> Result<Create, Refusal> {
    match answer.number()? {
        ..0 => Err(Refusal::new("A minimum cannot be negative.")),
        points if points > HIGHEST.into() => {
            Err(Refusal::new("No starting stat is above 18. Ask for 18 or less."))
        }
        points => Ok(Create::TakeMinimum(points as i32)),
    }
}

fn ask_reroll(world: &World, _: &Question) -> Prompt {
    let points = |pool| world.read::<Pools>(Id::PLAYER).map_or(0, |pools| pools.current(pool));
    let rolled = ASPECTS.map(|aspect| format!("{} {}", aspect.label, points(aspect.pool)));
    // ROG manual: anything but `y` keeps the roll, so `no` comes first and is the default.
    Prompt::new(format!("{}. Roll again?", rolled.join(", ")))
        .choice('n', "no", "no")
        .choice('y', "yes", "yes")
}

pub(super) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    let mut minimums = None;
    for (index, key) in ["min_body", "min_mind", "min_soul"].into_iter().enumerate() {
        if let Some(points) = rules.number_setting(key, 0..=HIGHEST)? {
            minimums.get_or_insert([0; 3])[index] = points;
        }
    }
    let ask_autoroll = |_: &World, _: &Question| Prompt::yes_or_no("Use the autoroller?");
    rules
        .unsaved(SetMinimums(minimums))
        .resource::<Autoroller>()
        .verb(Verb::answer(
            AUTOROLL.as_str(),
            ask_autoroll,
            yes_or_no(Create::AskMinimum, Create::Roll([0; 3])),
        ))
        .verb(Verb::answer(MINIMUM.as_str(), ask_minimum, check_minimum))
        .verb(Verb::answer(REROLL.as_str(), ask_reroll, yes_or_no(Create::Start, Create::Accept)))
        .resolve(begin)
        .resolve(create);
    Ok(())
}
