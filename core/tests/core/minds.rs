//! Monsters from a table. Every blow here lands for the same damage.

use grond_core::dungeon::*;
use grond_core::prelude::*;

use crate::ground::{YOU, build, change, drawn, health};
use crate::toy::{assert_mentions, play};

const BESTIARY: &str = r#"
    doors = {}
    [monsters]
    orc = { glyph = { symbol = "o", colour = "red" }, health = "30", faction = "horde", hates = ["dead"], follows = true }
    ghoul = { glyph = { symbol = "g", colour = "red" }, health = "30", faction = "dead" }
    wolf = { glyph = { symbol = "w", colour = "red" }, health = "30", calls_pack = 3, stats = { sight = 3 } }
    sloth = { glyph = { symbol = "s", colour = "red" }, health = "30", mind = "dozes" }
    cat = { glyph = { symbol = "c", colour = "red" }, health = "30", swims = false, opens_doors = true }
    sniper = { glyph = { symbol = "s", colour = "red" }, health = "30", keeps_off = 3 }
    [monsters.archer]
    glyph = { symbol = "a", colour = "red" }
    health = "30"
    powers = [{ does = "shoots", chance = 100, shape = { shot = 6 }, effects = [{ damage = { amount = "4" } }] }]
    [monsters.bomb]
    glyph = { symbol = "b", colour = "red" }
    health = "30"
    powers = [{ does = "flares", chance = 100, shape = { ball = 2 }, effects = [{ damage = { amount = "4" } }] }]
    [monsters.slime]
    glyph = { symbol = "j", colour = "red" }
    health = "30"
    powers = [{ does = "splits", chance = 100, effects = [{ summon = { name = "slime" } }] }]
"#;

fn call(game: &mut Game, kind: &str, (x, y): (i32, i32), attitude: Attitude) -> Id {
    let pos = Pos::new(x, y);
    game.apply(Summon::new(MonsterKey(Key::new(kind)), pos, attitude)).unwrap();
    Context::of(game.world()).actor_at(pos).unwrap()
}

fn pos(game: &Game, actor: Id) -> Option<(i32, i32)> {
    Context::of(game.world()).pos(actor).map(|pos| (pos.x, pos.y))
}

fn is_hurt(game: &Game, actor: Id) -> bool {
    Context::of(game.world()).gauge(actor, Pool::HEALTH).unwrap().missing() > 0
}

#[test]
fn a_faction_fights_the_one_that_hates_it() {
    let mut game = drawn(BESTIARY, "@#...");
    let orc = call(&mut game, "orc", (2, 0), Attitude::Hostile);
    let ghoul = call(&mut game, "ghoul", (4, 0), Attitude::Hostile);
    play(&mut game, &["rest", "rest"]);
    assert!(is_hurt(&game, orc) && is_hurt(&game, ghoul));
}

#[test]
fn an_archer_shoots_unless_someone_is_in_the_way() {
    let mut game = drawn(BESTIARY, "@....");
    call(&mut game, "archer", (4, 0), Attitude::Hostile);
    play(&mut game, &["rest"]);
    assert_eq!(health(&game), 46);
    call(&mut game, "sloth", (2, 0), Attitude::Hostile);
    play(&mut game, &["rest"]);
    assert_eq!(health(&game), 46);
}

#[test]
fn one_that_does_not_swim_goes_round_by_a_door_unless_that_is_locked() {
    for (door, arrives) in [(Door::SHUT, true), (Door { locked: true, ..Door::SHUT }, false)] {
        let mut game = drawn(BESTIARY, "@.=..\n..=..\n.....");
        change(&mut game, move |world| _ = set_door(world, Pos::new(2, 2), door));
        let cat = call(&mut game, "cat", (4, 0), Attitude::Hostile);
        play(&mut game, &["rest"; 6]);
        assert_eq!(Context::of(game.world()).space().adjacent(cat, YOU), arrives);
    }
}

#[test]
fn a_stuck_door_holds_against_three_in_four_of_a_monsters_pulls() {
    let (mut game, at) = (drawn(BESTIARY, "@.."), Pos::new(1, 0));
    let sloth = call(&mut game, "sloth", (2, 0), Attitude::Hostile);
    change(&mut game, move |world| _ = set_door(world, at, Door { stuck: true, ..Door::SHUT }));
    grond_core::testing::force_rolls(&mut game, Key::new("core.ground"), [26, 25]);
    for tile in [Tile::ShutDoor, Tile::OpenDoor] {
        game.apply(OpenDoor::new(sloth, at)).unwrap();
        assert_eq!(Context::of(game.world()).tile(at), tile);
    }
}

#[test]
fn one_that_keeps_off_comes_no_nearer_than_that() {
    let mut game = drawn(BESTIARY, "@......");
    let sniper = call(&mut game, "sniper", (6, 0), Attitude::Hostile);
    let nearest = (0..12).map(|_| {
        play(&mut game, &["rest"]);
        pos(&game, sniper).unwrap().0
    });
    assert_eq!(nearest.min(), Some(3));
}

#[test]
fn a_wolf_that_sees_the_player_sets_its_pack_on_them() {
    let mut game = drawn(BESTIARY, "@...........");
    let wolves = [3, 6, 11].map(|x| call(&mut game, "wolf", (x, 0), Attitude::Hostile));
    play(&mut game, &["rest"]);
    assert_eq!(wolves.map(|wolf| pos(&game, wolf).unwrap().0), [2, 5, 11]);
}

#[test]
fn only_a_follower_at_the_players_heels_takes_the_stairs() {
    let mut game = drawn(BESTIARY, ".@.");
    let orc = call(&mut game, "orc", (0, 0), Attitude::Hostile);
    let wolf = call(&mut game, "wolf", (2, 0), Attitude::Hostile);
    play(&mut game, &["rest"]);
    game.apply(Travel::new(2)).unwrap();
    assert!(Context::of(game.world()).space().adjacent(orc, YOU));
    assert_eq!(pos(&game, wolf), None);
}

#[test]
fn the_player_changes_places_with_a_friend() {
    let mut game = drawn(BESTIARY, "@.");
    let friend = call(&mut game, "orc", (1, 0), Attitude::Friendly);
    play(&mut game, &["move e"]);
    assert_eq!([pos(&game, friend), pos(&game, YOU)], [Some((0, 0)), Some((1, 0))]);
    assert!(!is_hurt(&game, friend));
}

#[test]
fn a_friend_uses_no_power_that_would_reach_the_player() {
    let mut game = drawn(BESTIARY, "@..");
    call(&mut game, "bomb", (1, 0), Attitude::Friendly);
    let enemy = call(&mut game, "sloth", (2, 0), Attitude::Hostile);
    play(&mut game, &["rest"]);
    assert!(is_hurt(&game, enemy) && !is_hurt(&game, YOU));
}

#[test]
fn a_peaceful_monster_turns_on_the_player_who_hurts_it() {
    let mut game = drawn(BESTIARY, "@.");
    let orc = call(&mut game, "orc", (1, 0), Attitude::Neutral);
    play(&mut game, &["rest"]);
    assert_eq!(health(&game), 50);
    change(&mut game, move |world| world.raise(Damage::new(orc, Pool::HEALTH, 1).by(YOU)));
    play(&mut game, &["rest"]);
    assert!(health(&game) < 50);
}

#[test]
fn monsters_summon_no_more_than_a_crowd() {
    let rows = format!("@{}", format!("{}\n.", ".".repeat(19)).repeat(9));
    let mut game = drawn(BESTIARY, rows.strip_suffix("\n.").unwrap());
    call(&mut game, "slime", (7, 5), Attitude::Hostile);
    play(&mut game, &["rest"; 7]);
    assert_eq!(Context::of(game.world()).space().within(YOU, 99).count(), 30);
}

#[test]
fn a_mind_or_a_faction_that_does_not_exist_fails_the_build() {
    let error = |table| build(table, 1).unwrap_err().to_string();
    let mind = r#"monsters.a = { glyph = { symbol = "a", colour = "red" }, health = "1", mind = "dozez" }"#;
    assert_mentions(error(mind), &["`dozez`", "dozes"]);
    let faction = r#"monsters.a = { glyph = { symbol = "a", colour = "red" }, health = "1", hates = ["elves"] }"#;
    assert_mentions(error(faction), &["faction", "`elves`"]);
}

#[test]
fn a_monster_that_is_summoned_to_a_taken_tile_stands_beside_it() {
    let (mut game, taken) = (drawn(BESTIARY, "@.."), Pos::new(0, 0));
    game.apply(Summon::new(MonsterKey(Key::new("sloth")), taken, Attitude::Hostile)).unwrap();
    let world = Context::of(game.world());
    assert_eq!(world.actor_at(Pos::new(1, 0)).map(|it| world.name(it)), Some("sloth"));
}
