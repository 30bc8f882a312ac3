//! What the core itself costs in a large roguelike: 80 × 20 tiles, a field of view of radius 6,
//! turns by energy, 15 monsters that mostly idle, 80 things, 80 verbs and 40 frozen levels.

// Not in the library, which would bring its counting allocator along.
#[path = "../src/bin/compare/truce.rs"]
mod truce;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use grond_core::dungeon::{Enter, Spots};
use grond_core::generation::{Generator, RoomsAndCorridors, Stairs};
use grond_core::prelude::*;
use grond_core::turns::TurnOrder;

use crate::truce::Truce;

const LEVELS: u32 = 41;
const STEPS: usize = 1000;
const STATS: [Stat; 9] = [
    Stat::STRENGTH,
    Stat::AGILITY,
    Stat::INTELLECT,
    Stat::WILL,
    Stat::CHARISMA,
    Stat::ARMOUR,
    Stat::ACCURACY,
    Stat::EVASION,
    Stat::LEVEL,
];

struct Delve;

impl Plugin for Delve {
    fn name(&self) -> &'static str {
        "delve"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.walking().resting().field_of_view(6).lasting_levels().turn_order(TurnOrder::Energy);
        rules.resolve(begin).resolve(amble);
        for number in 2..80 {
            let refuse = |_: &World, _: &Action| Err::<Rest, _>(Refusal::new("Not now."));
            rules.verb(Verb::new(&format!("verb{number}"), refuse).optionally("[THING]"));
        }
        Ok(())
    }
}

fn begin(_: InMut<Begin>, mut intents: ResMut<Intents>) -> Result {
    let dice = &mut Stream::new(1, "levels");
    let named = |name| (Name::common(name), Look::new(name, Glyph::new('x', Colour::Plain)));
    let body = |attitude, speed| {
        let stats = STATS.into_iter().fold(Stats::default(), |stats, stat| stats.with(stat, 10));
        let pools = Pools::default().with(Pool::HEALTH, 10, Fatal::AtZero);
        (Actor::new(attitude), stats.with(Stat::SPEED, speed), pools)
    };
    intents.raise(Spawn::player((named("player"), body(Attitude::Friendly, 100))));
    for depth in 1..=LEVELS {
        let tiles = RoomsAndCorridors::new().then(Stairs::both()).generate(80, 20, dice)?;
        let mut spots = Spots::new(&tiles);
        intents.raise(Enter::new(depth as i32, tiles).kept_as(depth));
        for _ in 0..15 {
            let rat = (named("rat"), body(Attitude::Hostile, dice.between(80, 120)));
            intents.raise(Spawn::new(spots.take(dice)?, rat));
        }
        for _ in 0..64 {
            intents.raise(Spawn::new(spots.take(dice)?, (named("rock"), Item)));
        }
    }
    Ok(())
}

/// A monster takes a step in one turn of eight.
fn amble(
    turn: InMut<MonsterTurn>,
    (spatial, turns): (Spatial, Res<Turns>),
    mut intents: ResMut<Intents>,
) {
    let (space, beat) = (spatial.space(), turns.turn() as usize + turn.actor.get() as usize);
    if beat.is_multiple_of(8)
        && let Some(to) =
            space.pos(turn.actor).map(|pos| pos.step(Direction::COMPASS[beat / 8 % 8]))
        && space.is_free(to)
    {
        intents.raise(Move::new(turn.actor, to));
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut game = Game::builder().add_plugins((Delve, Truce)).build().unwrap();
    let start = game.snapshot();
    let wander = |game: &mut Game, record: &mut Vec<Action>| {
        let dice = &mut Stream::new(1, "moves");
        game.restore(&start).unwrap();
        record.clear();
        for _ in 0..STEPS {
            let action = game.view().random_action(dice).unwrap();
            record.push(action.clone());
            game.act(action).unwrap();
        }
    };
    let mut actions = Vec::new();
    wander(&mut game, &mut actions);

    let mut group = criterion.benchmark_group("dungeon/steps");
    group.throughput(Throughput::Elements(STEPS as u64));
    group.bench_function("act", |bencher| {
        bencher.iter(|| {
            game.restore(&start).unwrap();
            actions.iter().for_each(|action| game.act(action.clone()).unwrap());
        });
    });
    group.bench_function("random", |bencher| bencher.iter(|| wander(&mut game, &mut actions)));
    group.finish();

    criterion.bench_function("dungeon/snapshot", |bencher| bencher.iter(|| game.snapshot()));
    criterion.bench_function("dungeon/hash", |bencher| bencher.iter(|| black_box(&game).hash()));
    criterion.bench_function("dungeon/restore", |bencher| {
        bencher.iter(|| game.restore(&start).unwrap());
    });
    let mut keys = [1, 2].into_iter().cycle();
    criterion.bench_function("dungeon/stairs", |bencher| {
        bencher.iter(|| game.apply(Enter::again(keys.next().unwrap())).unwrap());
    });
    criterion.final_summary();
}
