//! Doors, traps, searching, light and a game's own tiles.

use grond_core::dungeon::*;
use grond_core::generation::{Generator, RoomsAndCorridors, Stairs};
use grond_core::grid::{DistanceMap, Mask};
use grond_core::persistence::Save;
use grond_core::prelude::*;
use grond_core::testing::{Checker, MapScene};
use serde::Deserialize;

use crate::dungeon::Jabs;
use crate::toy::{assert_mentions, play, said};

pub const YOU: Id = Id::PLAYER;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Content {
    sight: Option<i32>,
    search: Option<i32>,
    items: Option<ItemKinds>,
    doors: Option<Doors>,
    traps: Option<Traps>,
    tiles: Option<Vec<TileKind>>,
    lighting: Option<Lighting>,
    hunger: Option<Hunger>,
    spawn: Option<Vec<SpawnTable>>,
    levels: Option<Advancement>,
    vendor: Option<Vendor>,
    monsters: Option<MonsterKinds>,
}

/// Generated levels that last, with each piece that the table has. The player has 50 health, and a
/// monster 1.
#[derive(Clone, Copy)]
pub struct Tabled(pub &'static str);

impl Plugin for Tabled {
    fn name(&self) -> &'static str {
        "tabled"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let it: Content = rules.table("content.toml", self.0)?;
        rules.walking().resting().stairs().lasting_levels().clearing_the_dead();
        rules.carrying().using_items().resolve(begin).resolve(travel);
        if let Some(kinds) = it.monsters {
            rules.mind("dozes", |_, _| true).hunting().monsters(kinds);
        } else {
            rules.resolve(|_: InMut<MonsterTurn>, _: &mut Context| {});
            rules.resolve(|call: InMut<Summon>, world: &mut Context| {
                world.raise(Spawn::new(call.pos, creature(call.kind.as_str(), call.attitude, 1)));
            });
        }
        rules.comfort();
        rules.draw(0, |world, scene| scene.show_level(world, Glyph::from));
        it.sight.map(|it| rules.field_of_view(it));
        it.search.map(|it| rules.searching(it));
        it.items.map(|it| rules.items(it));
        it.doors.map(|it| rules.doors(it));
        it.traps.map(|it| rules.traps(it));
        it.tiles.map(|it| rules.tiles(it));
        it.lighting.map(|it| rules.lighting(it));
        it.hunger.map(|it| rules.hunger(it));
        it.spawn.map(|it| rules.spawn_tables(it));
        it.levels.map(|it| rules.experience(it));
        it.vendor.map(|it| rules.vendor(it));
        Ok(())
    }
}

pub fn creature(name: &str, attitude: Attitude, health: i32) -> impl Bundle + use<> {
    let symbol = if name == "player" { '@' } else { 'm' };
    let outside = (Name::common(name), Look::new(name, Glyph::new(symbol, Colour::Red)));
    let pools = Pools::default().with(Pool::HEALTH, health, Fatal::AtZero);
    (outside, Actor::new(attitude), pools, Stats::default())
}

fn begin(_: InMut<Begin>, world: &mut Context) {
    world.raise(Spawn::player(creature("player", Attitude::Friendly, 50)));
    world.raise(Travel::new(1));
}

fn travel(InMut(&mut Travel { depth, .. }): InMut<Travel>, world: &mut Context) -> Result {
    let key = depth.cast_unsigned();
    if world.resource::<Levels>().has(key) {
        world.raise(Enter::again(key));
        return Ok(());
    }
    let dice = &mut world.resource::<Streams>().keyed("level", &[key.into()]);
    let tiles = RoomsAndCorridors::new().then(Stairs::both()).generate(64, 21, dice)?;
    world.raise(Enter::new(depth, tiles).kept_as(key));
    world.raise(Furnish);
    Ok(())
}

pub fn build(table: &'static str, seed: u64) -> Result<Game, BuildError> {
    Game::builder().seed(seed).add_plugins((Tabled(table), Jabs)).build()
}

/// A game on a drawn level, where `m` is a monster.
pub fn drawn(table: &'static str, drawing: &str) -> Game {
    let mut game = build(table, 1).unwrap();
    let scene = MapScene::new(drawing).with('m', || creature("mole", Attitude::Hostile, 1));
    scene.set_up(&mut game).unwrap();
    game
}

pub fn change(game: &mut Game, change: impl FnOnce(&mut Context) + Send + Sync + 'static) {
    game.apply(Then::new(change)).unwrap();
    game.apply(grond_core::turns::StepEnded::default()).unwrap();
}

pub fn health(game: &Game) -> i32 {
    Context::of(game.world()).gauge(YOU, Pool::HEALTH).unwrap().current
}

pub fn refusal(game: &mut Game, line: &str) -> String {
    game.act_text(line).unwrap_err().to_string()
}

fn rows(game: &Game) -> String {
    game.view().scene().rows().unwrap().join("\n")
}

const EAST: Pos = Pos::new(1, 0);
const DOORS: &str = r#"
    sight = 5
    search = 100
    doors = { key = "key" }
    items.key = { glyph = { symbol = "-", colour = "yellow" } }
"#;

fn before(door: Door) -> Game {
    let mut game = drawn(DOORS, "@|.");
    change(&mut game, move |world| _ = set_door(world, EAST, door));
    game
}

#[test]
fn walking_into_a_shut_door_opens_it_and_close_shuts_it() {
    let mut game = before(Door::SHUT);
    assert_eq!(rows(&game), "@+ ");
    assert!(can_open(&Context::of(game.world()), EAST));
    play(&mut game, &["e"]);
    assert_eq!((rows(&game), said(&game)), ("@/.".into(), vec!["You open the door.".into()]));
    play(&mut game, &["close"]);
    assert_eq!(rows(&game), "@+.");
}

#[test]
fn a_door_does_not_close_on_an_item() {
    let mut game = before(Door::OPEN);
    game.apply(SpawnItem::new(ItemKey::new("key"), EAST)).unwrap();
    play(&mut game, &["close"]);
    assert_eq!(said(&game), ["Something is in the doorway. It must be clear."]);
}

#[test]
fn a_lock_is_unknown_until_it_is_tried_and_uses_up_one_key() {
    let mut game = before(Door { locked: true, ..Door::SHUT });
    let may_open = |game: &Game| can_open(&Context::of(game.world()), EAST);
    assert!(may_open(&game));
    play(&mut game, &["e"]);
    assert_eq!(
        (said(&game), may_open(&game)),
        (vec!["The door is locked. You need its key.".into()], false)
    );
    assert_eq!(refusal(&mut game, "e"), "The door is locked. You need its key.");

    game.apply(SpawnItem::outfit(ItemKey::new("key")).times(2)).unwrap();
    assert!(may_open(&game));
    play(&mut game, &["e"]);
    assert_eq!(said(&game), ["You unlock the door with the key."]);
    assert_eq!((rows(&game), game.view().scene().inventory[0].count), ("@/.".into(), 1));
}

#[test]
fn a_monster_opens_only_a_door_that_is_neither_locked_nor_secret() {
    let doors =
        [Door::SHUT, Door { locked: true, ..Door::SHUT }, Door { secret: true, ..Door::SHUT }];
    let opens = doors.map(|door| {
        let mut game = before(door);
        game.apply(OpenDoor::new(Id::nth(900), EAST)).unwrap();
        door_at(&Context::of(game.world()), EAST).unwrap().open
    });
    assert_eq!(opens, [true, false, false]);
}

#[test]
fn a_secret_door_is_a_wall_until_a_search_finds_it() {
    let mut game = before(Door { secret: true, ..Door::SHUT });
    assert_eq!(
        (rows(&game), refusal(&mut game, "e")),
        ("@# ".into(), "A wall is in the way.".into())
    );
    assert_eq!(refusal(&mut game, "open"), "There is no shut door there. Stand beside one.");
    assert!(game.view().scene().fixtures.is_empty() && !can_open(&Context::of(game.world()), EAST));
    play(&mut game, &["search"]);
    assert_eq!((rows(&game), said(&game)), ("@+ ".into(), vec!["You find a secret door.".into()]));
}

const TRAPS: &str = r#"
    sight = 5
    search = 100
    [traps]
    count = "4"
    evade = 100
    monsters = 100
    kinds = [
        { name = "dart trap", says = "Thwip!", effects = [{ damage = { amount = "3" } }] },
        { name = "mine", depths = [3], wears_out = 100, effects = [{ damage = { amount = "60" } }] },
    ]
"#;

fn trapped(name: &'static str) -> Game {
    let mut game = drawn(TRAPS, "@.m");
    change(&mut game, |world| _ = set_trap(world, EAST, name).unwrap());
    game
}

#[test]
fn a_hidden_trap_applies_its_effects_and_is_known_from_then_on() {
    let mut game = trapped("dart trap");
    let is_hazard = |game: &Game| is_known_hazard(&Context::of(game.world()), EAST);
    assert_eq!((rows(&game), is_hazard(&game)), ("@.m".into(), false));
    play(&mut game, &["e"]);
    assert_eq!(said(&game), ["You set off a trap!", "Thwip!", "You lose 3 health."]);
    play(&mut game, &["w"]);
    assert_eq!((rows(&game), is_hazard(&game)), ("@^m".into(), true));
    play(&mut game, &["e"]);
    assert_eq!((said(&game), health(&game)), (vec!["You step clear of the dart trap.".into()], 47));
}

#[test]
fn a_search_finds_a_trap() {
    let mut game = trapped("dart trap");
    play(&mut game, &["search"]);
    assert_eq!((rows(&game), said(&game)), ("@^m".into(), vec!["You find the dart trap.".into()]));
}

#[test]
fn a_trap_catches_a_monster_and_may_wear_out() {
    let mut game = trapped("mine");
    let mole = Context::of(game.world()).actor_at(Pos::new(2, 0)).unwrap();
    change(&mut game, move |world| world.raise(Move::new(mole, EAST)));
    assert_eq!(rows(&game), "@..");
    assert!(!Context::of(game.world()).is_occupied(EAST));
}

#[test]
fn a_level_has_only_the_traps_of_its_depth() {
    let kinds = |game: &mut Game| {
        let world = game.world_mut();
        world.query::<&Trap>().iter(world).map(|trap| trap.kind).collect::<Vec<_>>()
    };
    let mut game = build(TRAPS, 1).unwrap();
    assert_eq!(kinds(&mut game), [0; 4]);
    let mut deep = (3..9).flat_map(|depth| {
        game.apply(Travel::new(depth)).unwrap();
        kinds(&mut game)
    });
    assert!(deep.any(|kind| kind == 1));
}

const TILES: &str = r#"
    sight = 5
    tiles = [
        { name = "lava", glyph = { symbol = "~", colour = "red" }, says = "It burns!", effects = [{ damage = { amount = "7" } }] },
        { name = "glass", glyph = { symbol = "0", colour = "cyan" }, walkable = false },
        { name = "fog", glyph = { symbol = "*", colour = "grey" }, clear = false },
    ]
"#;

fn beside(name: &'static str) -> Game {
    let mut game = drawn(TILES, "@..");
    change(&mut game, |world| {
        world.set_tile(EAST, world.resource::<OwnTiles>().named(name).unwrap());
        world.resource_mut::<MapMemory>().forget_all();
    });
    game
}

#[test]
fn own_tiles_block_the_way_and_the_view_as_their_table_says() {
    let (mut glass, mut fog) = (beside("glass"), beside("fog"));
    assert_eq!([rows(&glass), rows(&fog)], ["@0.", "@* "]);
    assert_eq!(refusal(&mut glass, "e"), "That way is blocked.");
    assert_eq!(glass.view().scene().legend[0].1, "glass");
    play(&mut fog, &["e"]);
    assert_eq!(rows(&fog), ".@.");
}

#[test]
fn a_tile_with_effects_is_a_hazard_that_hurts_on_entering() {
    let mut game = beside("lava");
    assert!(is_known_hazard(&Context::of(game.world()), EAST));
    play(&mut game, &["e"]);
    assert_eq!(said(&game), ["It burns!", "You lose 7 health."]);
    play(&mut game, &["rest"]);
    assert_eq!(health(&game), 43);
}

#[test]
fn own_tiles_are_saved_with_a_frozen_level_and_its_memory() {
    let mut game = beside("lava");
    game.apply(Travel::new(2)).unwrap();
    let save = Save::from_bytes(&game.save().unwrap().to_bytes()).unwrap();
    let mut game = Catalog::new().add_plugins((Tabled(TILES), Jabs)).load(&save).unwrap();
    game.apply(Enter::again(1).at(Pos::new(0, 0))).unwrap();
    assert_eq!(rows(&game), "@~.");
}

const LIT: &str = "sight = 1\nlighting = { lit_rooms = 0, reach = 8 }";

fn lamp(game: &mut Game, pos: Pos, radius: i32) {
    change(game, move |world| _ = world.make(pos, Stats::default().with(LIGHT, radius)));
}

#[test]
fn lit_tiles_are_seen_from_afar_as_far_as_the_reach() {
    let mut game = drawn(LIT, "@....m......");
    assert_eq!(rows(&game), "@.          ");
    lamp(&mut game, Pos::new(8, 0), 3);
    assert_eq!(rows(&game), "@.   m...   ");
}

#[test]
fn the_blind_see_no_light() {
    let mut game = drawn(LIT, "@....m");
    change(&mut game, |world| world.edit(YOU, |stats: &mut Stats| stats.set(Stat::SIGHT, 0)));
    lamp(&mut game, Pos::new(4, 0), 3);
    assert!(game.view().scene().actors.is_empty());
}

#[test]
fn a_wall_is_dark_on_the_side_away_from_the_light() {
    let mut game = drawn(LIT, "@...#..");
    lamp(&mut game, Pos::new(6, 0), 3);
    assert_eq!(rows(&game), "@.     ");
}

#[test]
fn light_that_a_monster_bears_goes_with_it() {
    let mut game = drawn(LIT, "@......m");
    let mole = Context::of(game.world()).actor_at(Pos::new(7, 0)).unwrap();
    change(&mut game, move |world| world.edit(mole, |stats: &mut Stats| stats.set(LIGHT, 1)));
    assert_eq!(rows(&game), "@.    .m");
    change(&mut game, move |world| world.raise(Move::new(mole, Pos::new(4, 0))));
    assert_eq!(rows(&game), "@. .m...");
    assert!(!game.world().resource::<Sight>().sees(Pos::new(7, 0)));
}

#[test]
fn a_lit_room_is_seen_whole() {
    let mut game =
        drawn("sight = 1\nlighting = {}", "######### #@......# #.......# #......m# #########");
    change(&mut game, |world| world.raise(Furnish));
    assert_eq!(rows(&game), "#########\n#@......#\n#.......#\n#......m#\n#########");
}

pub const EVERYTHING: &str = r#"
    sight = 2
    search = 50
    lighting = { lit_rooms = 60, darkening = 10 }
    doors = { empty = 10, open = 10, stuck = 10, secret = 30, locked = 30, key = "key" }
    traps = { count = "6", kinds = [{ name = "gate", effects = ["teleport"] }] }
    hunger = { full = 100, states = [{ below = 50, says = "Hungry.", stats = { sight = 1 } }] }
    levels = { needed = [1, 3], perks = [{ name = "brawn", stats = { strength = 1 } }] }
    vendor = { count = "3", wares = [{ item = "key" }] }
    items.key = { glyph = { symbol = "-", colour = "yellow" }, price = 4 }
    spawn = [{ count = "30", rows = [{ monster = "rat" }, { item = "key" }, { gold = "1d9" }] }]
    tiles = [
        { name = "lava", glyph = { symbol = "~", colour = "red" }, hazard = true, patches = "6", size = 12 },
        { name = "ice", glyph = { symbol = "0", colour = "cyan" }, walkable = false, patches = "6" },
    ]
"#;

#[test]
fn no_lock_secret_trap_or_tile_parts_the_stairs() {
    let (mut secret, mut locked, mut lava) = (0, 0, 0);
    for seed in 0..25 {
        let game = build(EVERYTHING, seed).unwrap();
        let world = &Context::of(game.world());
        let tiles = &world.resource::<Level>().tiles;
        let is_easy = |pos| {
            let tile = world.tile(pos);
            let is_open =
                door_at(world, pos).map_or(tile.is_walkable(), |it| !it.locked && !it.secret);
            is_open && !tile.is_hazard() && secret_at(world, pos).is_none()
        };
        let mut ways = DistanceMap::default();
        ways.compute(&Mask::from_fn(64, 21, is_easy), world.pos(YOU));
        let (down, _) = tiles.iter().find(|(_, tile)| **tile == Tile::DownStairs).unwrap();
        assert!(ways.distance(down).is_some(), "seed {seed}:\n{tiles}");
        assert_eq!(doorways(world), []);
        let doors = || tiles.iter().filter_map(|(pos, _)| door_at(world, pos));
        secret += doors().filter(|door| door.secret).count();
        locked += doors().filter(|door| door.locked).count();
        lava += tiles.iter().filter(|(_, tile)| tile.is_hazard()).count();
    }
    assert!(secret > 0 && locked > 0 && lava > 0);
}

#[test]
fn all_the_pieces_together_pass_the_checker() {
    Checker::new(|seed| build(EVERYTHING, seed)).cases(3).steps(120).assert();
}

#[test]
fn a_table_that_makes_no_sense_fails_the_build() {
    let tile = r#"{ name = "moss", glyph = { symbol = ",", colour = "green" } }"#;
    let nine = (0..9).map(|nth| tile.replace("moss", &format!("moss {nth}"))).collect::<Vec<_>>();
    for (table, words) in [
        ("doors = { locked = 5 }", "need a `key`"),
        ("doors = { open = 60, secret = 41 }", "101 percent"),
        ("doors = { open = -1 }", "0 to 100"),
        ("lighting = {}", "field_of_view"),
        (
            r#"traps = { count = "1", kinds = [{ name = "pit", depths = [3, 2] }] }"#,
            "[first, last]",
        ),
        (format!("tiles = [{tile}, {tile}]").leak(), "two tiles"),
        (format!("tiles = [{}]", nine.join(", ")).leak(), "at most 8"),
    ] {
        assert_mentions(build(table, 1).map(drop).unwrap_err(), &[words]);
    }
}
