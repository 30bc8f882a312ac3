//! `explore`, `travel` and `sleep`, and the bot that walks as they do.

use grond_core::dungeon::*;
use grond_core::frame::UnderWay;
use grond_core::prelude::*;

use crate::ground::{YOU, build, change, drawn, health, refusal};
use crate::toy::play;

const DIM: &str = "sight = 2";

fn x(game: &Game) -> i32 {
    Context::of(game.world()).pos(YOU).unwrap().x
}

#[test]
fn explore_walks_until_all_is_seen() {
    let mut game = drawn(DIM, "@.........");
    play(&mut game, &["explore"]);
    assert_eq!((x(&game), game.step()), (7, 1));
    assert_eq!(refusal(&mut game, "explore"), "You know no way to unexplored ground.");
}

#[test]
fn explore_stops_for_an_enemy_and_does_not_start_with_one_in_sight() {
    let mut game = drawn(DIM, "@......m..");
    play(&mut game, &["explore"]);
    assert_eq!(x(&game), 5);
    assert_eq!(game.view().messages(), ["You stop, with the mole in sight."]);
    assert_eq!(refusal(&mut game, "explore"), "Not with the mole in sight.");
}

#[test]
fn a_walk_by_steps_asks_for_the_next_until_it_is_done() {
    let mut game = drawn("sight = 9", "@.>");
    let next = |game: &Game| game.events().of::<UnderWay>().next().map(|it| it.next.to_string());
    play(&mut game, &["travel > step"]);
    assert_eq!((x(&game), next(&game).as_deref()), (1, Some("travel > step")));
    play(&mut game, &["travel > step"]);
    assert_eq!((x(&game), next(&game)), (2, None));
}

#[test]
fn travel_alone_asks_where_and_then_goes_on_by_steps() {
    let mut game = drawn("sight = 9", "@..>");
    play(&mut game, &["travel step", ">"]);
    let next = game.events().of::<UnderWay>().next().map(|it| it.next.to_string());
    assert_eq!((x(&game), next.as_deref()), (1, Some("travel > step")));
}

#[test]
fn travel_goes_only_over_known_ground_and_keeps_out_of_water() {
    let mut game = drawn(DIM, "@.=...");
    assert_eq!(
        refusal(&mut game, "travel 5,0"),
        "You know no way there. The rest lies past water to the east. `travel 2,0` takes you to it."
    );
    assert_eq!(refusal(&mut game, "travel 0,0"), "You are there already.");
    assert_eq!(
        refusal(&mut game, "travel 1,0step"),
        "You know no place `1,0step`. `travel` alone lists them."
    );
    play(&mut game, &["travel 2,0"]);
    assert_eq!(x(&game), 1);
    assert_eq!(
        refusal(&mut game, "travel 3,0"),
        "The way there leads past water just east of you. Cross it by hand, if you dare."
    );
}

#[test]
fn a_walk_with_nowhere_to_go_says_what_to_do_instead() {
    let said = |table, map, line| refusal(&mut drawn(table, map), line);
    assert_eq!(said(DIM, "@.....>", "travel >"), "You know no way there. Explore first.");
    assert!(said(DIM, "@>", "explore").ends_with("`travel >` takes you to the stairs down."));
    for line in ["explore", "travel >"] {
        let told = said("sight = 2\nsearch = 50", "@.#.>", line);
        assert!(told.ends_with("Search by the walls for a secret door."), "{told}");
    }
}

#[test]
fn travel_opens_a_door_on_its_way() {
    let mut game = drawn("doors = {}", "@|..");
    change(&mut game, |world| _ = set_door(world, Pos::new(1, 0), Door::default()));
    play(&mut game, &["travel 3,0"]);
    assert_eq!(x(&game), 3);
}

#[test]
fn sleep_gives_up_after_a_hundred_turns_that_heal_nothing() {
    let mut game = drawn(DIM, "@.");
    assert_eq!(refusal(&mut game, "sleep"), "You are rested already.");
    game.apply(Damage::new(YOU, Pool::HEALTH, 3)).unwrap();
    play(&mut game, &["sleep"]);
    assert_eq!((game.turn(), health(&game)), (100, 47));
}

#[test]
fn the_explorer_finds_its_way_down_through_doors_and_secrets() {
    let mut game = build("sight = 6\nsearch = 50\ndoors = { secret = 30 }", 3).unwrap();
    let mut bot = game.bot("explorer").unwrap();
    while game.world().resource::<Level>().depth() < 3 && game.step() < 1_500 {
        game.act(bot.choose(game.view()).unwrap()).unwrap();
    }
    assert_eq!(game.world().resource::<Level>().depth(), 3);
}

#[test]
fn travel_goes_to_a_known_item_by_its_name() {
    let table = "sight = 9\nitems.key = { glyph = { symbol = '-', colour = 'yellow' } }";
    let mut game = drawn(table, "@....");
    change(&mut game, |world| world.raise(SpawnItem::new(ItemKey::new("key"), Pos::new(3, 0))));
    play(&mut game, &["travel", "key"]);
    assert_eq!(x(&game), 3);
}
