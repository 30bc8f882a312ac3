//! What an actor's turn costs as the crowd on one map grows. The game is the core alone.

use grond_core::dungeon::{Enter, Spots};
use grond_core::prelude::*;
use grond_core::turns::TurnOrder;

use crate::Bench;
use crate::clock::seconds_each;
use crate::report::{count, time};
use crate::truce::Truce;

const TILES_EACH: u32 = 8;

/// A square field on which every actor tries a step in a random direction, every turn.
struct Field {
    actors: u32,
    order: TurnOrder,
}

impl Plugin for Field {
    fn name(&self) -> &'static str {
        "field"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let actors = self.actors;
        rules.walking().resting().field_of_view(6).turn_order(self.order).resolve(wander);
        rules.resolve(move |_: InMut<Begin>, mut intents: ResMut<Intents>| {
            begin(actors, &mut intents)
        });
        Ok(())
    }
}

fn begin(actors: u32, intents: &mut Intents) -> Result {
    let creature = |name, attitude| {
        let look = Look::new(name, Glyph::new('x', Colour::Plain));
        let health = Pools::default().with(Pool::HEALTH, 10, Fatal::AtZero);
        let stats = Stats::default().with(Stat::SPEED, 100);
        (Name::common(name), look, Actor::new(attitude), stats, health)
    };
    let side = (actors * TILES_EACH).isqrt() as i32;
    let mut tiles = Grid::filled(side, side, Tile::Floor);
    tiles[Pos::new(side / 2, side / 2)] = Tile::UpStairs;
    let (mut spots, mut dice) = (Spots::new(&tiles), Stream::new(1, "crowd"));
    intents.raise(Spawn::player(creature("player", Attitude::Friendly)));
    intents.raise(Enter::new(1, tiles));
    for _ in 0..actors {
        intents.raise(Spawn::new(spots.take(&mut dice)?, creature("rat", Attitude::Neutral)));
    }
    Ok(())
}

fn wander(
    turn: InMut<MonsterTurn>,
    spatial: Spatial,
    (mut streams, mut intents): (ResMut<Streams>, ResMut<Intents>),
) {
    const WANDERING: Key = Key::new("wandering");
    let (space, way) =
        (spatial.space(), Direction::COMPASS[streams.get(WANDERING).below(8) as usize]);
    if let Some(to) = space.pos(turn.actor).map(|pos| pos.step(way))
        && space.is_free(to)
    {
        intents.raise(Move::new(turn.actor, to));
    }
}

pub fn actors(bench: &mut Bench) -> crate::Result {
    let crowds: &[u32] = bench.clock.amount(&[100, 1_000, 10_000, 100_000], &[100, 1_000]);
    let rest: Action = "rest".parse()?;
    for (name, order) in [("in fixed order", TurnOrder::Fixed), ("by energy", TurnOrder::Energy)] {
        let mut costs = Vec::new();
        for &actors in crowds {
            let mut game = Game::builder().add_plugins((Field { actors, order }, Truce)).build()?;
            game.act(rest.clone())?;
            let steps = bench.clock.amount(300_000 / actors, 1);
            let step = || seconds_each(0..steps, |_| game.act(rest.clone()).expect("it is legal"));
            costs.push(bench.clock.best(step) / f64::from(actors));
        }
        let crowds: Vec<_> = crowds.iter().map(|&actors| count(actors.into())).collect();
        let what = format!("An actor's turn {name}, among {}", crowds.join("; "));
        bench.report.growth(&what, &costs, time, 4.0);
    }
    Ok(())
}
