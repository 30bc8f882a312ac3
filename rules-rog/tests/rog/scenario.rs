//! Games set up from a drawing, and ways to read them.

use grond_core::prelude::*;
use grond_core::testing::MapScene;
use grond_core::things::Things;
use grond_rog::RogPlugins;
use grond_rog::world::Species;

pub const YOU: Id = Id::PLAYER;
pub const POOLS: [Pool; 3] = [Pool::HEALTH, Pool::POWER, Pool::SPIRIT];

pub fn catalog() -> Catalog {
    Catalog::new().add_plugins(RogPlugins)
}

pub fn start(seed: u64, settings: &[(&str, &str)]) -> Result<Game, BuildError> {
    let recipe = Recipe::new("rog").with_seed(seed);
    catalog().start(&settings.iter().fold(recipe, |recipe, (key, value)| recipe.set(key, value)))
}

pub fn rog(seed: u64) -> Game {
    start(seed, &[]).unwrap()
}

/// Verbs that set a scene: `hurt` takes no time, and `flurry` strikes east ten times.
struct Stagehand;

struct Hurt([i32; 3]);
struct Flurry(Id);
impl Intent for Hurt {}
impl Intent for Flurry {}

impl Plugin for Stagehand {
    fn name(&self) -> &'static str {
        "stagehand"
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let hurt = |_: &World, action: &Action| {
            let amounts: Vec<i32> = action.operand().split(' ').flat_map(str::parse).collect();
            Ok(Hurt(amounts.try_into().unwrap()))
        };
        let flurry = |world: &World, _: &Action| {
            Ok(Flurry(Space::of(world).first_along(YOU, Direction::East).unwrap()))
        };
        rules
            .verb(Verb::new("hurt", hurt).taking("BODY MIND SOUL", |_, _| {}).free())
            .verb(Verb::new("flurry", flurry).taking("", |_, _| {}))
            .resolve(|InMut(hurt): InMut<Hurt>, mut intents: ResMut<Intents>| {
                for (pool, amount) in POOLS.into_iter().zip(hurt.0) {
                    intents.raise(Damage::new(YOU, pool, amount));
                }
            })
            .resolve(|InMut(flurry): InMut<Flurry>, mut intents: ResMut<Intents>| {
                (0..10).for_each(|_| intents.raise(Attack::new(YOU, flurry.0)));
            });
        Ok(())
    }
}

/// A drawn level, with a space between its rows, and its creatures in reading order.
///
/// `@` is the player, with that `level` and those `points`. A letter is a monster of the same
/// level, and `*` a dummy that never acts, with the player's points.
pub fn drawn(drawing: &str, level: i32, points: [i32; 3]) -> (Game, Vec<Id>) {
    let mut game = Game::builder().add_plugins((RogPlugins, Stagehand)).build().unwrap();
    let look = || Look::new("dummy", Glyph::new('*', Colour::Plain));
    let dummy =
        || (Actor::new(Attitude::Hostile), Name::common("dummy"), look(), numbers(level, points));
    let mut scene = MapScene::new(drawing).with('@', || numbers(level, points)).with('*', dummy);
    for species in Species::all().iter().chain([Species::warlock()]) {
        scene = scene.with(species.letter(), move || species.monster(level));
    }
    let others = scene.set_up(&mut game).unwrap();
    (game, others)
}

pub fn numbers(level: i32, points @ [body, mind, soul]: [i32; 3]) -> (Pools, Stats) {
    let pools = POOLS.into_iter().zip(points);
    let pools =
        pools.fold(Pools::default(), |all, (pool, max)| all.with(pool, max, Fatal::BelowZero));
    let stats = Stats::default().with(Stat::STRENGTH, body).with(Stat::AGILITY, body);
    (pools, stats.with(Stat::INTELLECT, mind).with(Stat::WILL, soul).with(Stat::LEVEL, level))
}

/// Empties the level of all but the player and what `keep` picks.
pub fn clear(game: &mut Game, keep: impl Fn(Id) -> bool) {
    for (id, entity) in game.world().resource::<Things>().in_order() {
        if id != YOU && !keep(id) {
            game.world_mut().despawn(entity);
        }
    }
}

pub fn thing(game: &mut Game, id: Id) -> bevy_ecs::world::EntityWorldMut<'_> {
    let entity = game.world().resource::<Things>().entity(id).unwrap();
    game.world_mut().entity_mut(entity)
}

#[track_caller]
pub fn play(game: &mut Game, line: &str) {
    game.act_text(line).unwrap();
}

/// What `trial` finds, each time from the same position with other dice.
pub fn trials<T>(game: &mut Game, count: u64, mut trial: impl FnMut(&mut Game) -> T) -> Vec<T> {
    let position = game.snapshot();
    let found = (0..count).map(|seed| {
        game.restore(&position).unwrap();
        game.reseed(seed);
        trial(game)
    });
    let found = found.collect();
    game.restore(&position).unwrap();
    found
}

pub fn distinct<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    values.into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// The refusal of `line`, which must change nothing.
#[track_caller]
pub fn refusal(game: &mut Game, line: &str) -> String {
    let hash = game.hash();
    let refusal = game.act_text(line).unwrap_err().to_string();
    assert_eq!(game.hash(), hash);
    refusal
}

pub fn points(game: &Game, id: Id) -> [i32; 3] {
    POOLS.map(|pool| game.world().read::<Pools>(id).unwrap().current(pool))
}

pub fn maximums(game: &Game) -> [i32; 3] {
    POOLS.map(|pool| game.world().read::<Pools>(YOU).unwrap().get(pool).unwrap().max)
}

pub fn field(game: &Game, key: &str) -> i64 {
    game.view().scene().field(key).unwrap().value
}

pub fn pos(game: &Game, id: Id) -> Option<Pos> {
    Space::of(game.world()).pos(id)
}

pub fn events<E: Event>(game: &Game) -> Vec<E> {
    game.events().of().cloned().collect()
}

pub fn find(game: &Game, wanted: Tile) -> Vec<Pos> {
    let tiles = game.world().resource::<Level>().tiles.iter();
    tiles.filter(|(_, tile)| **tile == wanted).map(|(pos, _)| pos).collect()
}

/// Jumps to the stairs, and takes them `up` or `down` that many times.
pub fn take_stairs(game: &mut Game, way: &str, times: i32) {
    for _ in 0..times {
        let stairs = find(game, if way == "up" { Tile::UpStairs } else { Tile::DownStairs })[0];
        thing(game, YOU).insert(At::new(stairs));
        play(game, way);
    }
}

/// Lets a bot play one step, and says whether the game still went on.
pub fn step(game: &mut Game, bot: &mut dyn Bot) -> bool {
    bot.choose(game.view()).map(|action| game.act(action).unwrap()).is_some()
}
