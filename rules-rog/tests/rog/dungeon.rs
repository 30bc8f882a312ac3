//! The levels, the Warlock, and the way out.

use grond_core::grid::{DistanceMap, Moves};
use grond_core::prelude::*;

use crate::scenario::*;

fn tiles(game: &Game) -> Grid<Tile> {
    game.world().resource::<Level>().tiles.clone()
}

fn monster_levels(game: &Game) -> Vec<i32> {
    let level = |id| game.world().read::<Stats>(id).unwrap().level();
    game.view().scene().actors.iter().map(|monster| level(monster.id)).collect()
}

fn warlocks(game: &Game) -> Vec<Id> {
    let actors = game.view().scene().actors.into_iter();
    actors.filter(|actor| actor.glyph.unwrap().symbol == 'W').map(|actor| actor.id).collect()
}

#[test]
fn every_level_is_24_by_7_with_all_on_it_shown_and_within_reach() {
    let (mut game, mut ways) = (rog(0), DistanceMap::new(Moves::Eight));
    let mut letters = Vec::new();
    for seed in 0..40 {
        game.reset(seed).unwrap();
        for depth in 1..=26 {
            let (scene, tiles) = (game.view().scene(), tiles(&game));
            assert_eq!((tiles.width(), tiles.height(), field(&game, "depth")), (24, 7, depth));
            assert_eq!(scene.map.unwrap().map(|cell| cell.tile), tiles.map(|tile| Some(*tile)));
            let (up, down) = (find(&game, Tile::UpStairs), find(&game, Tile::DownStairs));
            assert_eq!(up, [scene.player.pos.unwrap()]);
            assert_eq!(down.len(), usize::from(depth < 26));

            ways.compute(&tiles, up.clone());
            let things: Vec<_> =
                scene.actors.iter().chain(&scene.items).flat_map(|it| it.pos).collect();
            assert!(things.iter().chain(&down).all(|pos| ways.distance(*pos).is_some()));
            assert!(
                things.iter().all(|pos| up.iter().chain(&down).all(|at| at.distance(*pos) > 1))
            );
            assert_eq!(distinct(&things).len(), things.len());
            assert_eq!(scene.actors.len() as i64, depth.min(10));
            assert_eq!(warlocks(&game).len(), usize::from(depth == 26));
            letters.extend(scene.actors.iter().map(|actor| actor.glyph.unwrap().symbol));
            take_stairs(&mut game, "down", down.len() as i32);
        }
    }
    assert_eq!(String::from_iter(distinct(letters)), "Wabcdefghijklmnopqrstuvwxyz");
}

#[test]
fn monsters_match_the_greater_of_level_and_depth_and_are_at_most_ten() {
    // The first three are the manual's examples.
    for (level, depth, count, each) in [(1, 1, 1, 1), (5, 4, 5, 5), (5, 6, 6, 6), (30, 2, 10, 30)] {
        let mut game = rog(3);
        thing(&mut game, YOU).insert(numbers(level, [10; 3]));
        take_stairs(&mut game, "down", depth - 1);
        assert_eq!(monster_levels(&game), vec![each; count]);
    }
}

#[test]
fn a_level_is_new_on_each_visit_and_climbing_ends_on_its_down_stairs() {
    let mut game = rog(1);
    let first = tiles(&game);
    take_stairs(&mut game, "down", 1);
    play(&mut game, "up");
    assert_ne!(tiles(&game), first);
    assert_eq!(find(&game, Tile::DownStairs), [pos(&game, YOU).unwrap()]);
    assert_eq!((field(&game, "depth"), game.turn()), (1, 2));
}

#[test]
fn play_does_not_change_the_maps_or_the_loot_of_a_seed() {
    let second_level = |prayers, level| {
        let mut game = start(5, &[("bench", "tough")]).unwrap();
        (0..prayers).for_each(|_| play(&mut game, "aura"));
        thing(&mut game, YOU).insert(numbers(level, [10; 3]));
        take_stairs(&mut game, "down", 1);
        let loot = game.view().scene().items.into_iter().map(|item| (item.key, item.pos));
        (tiles(&game), loot.collect::<Vec<_>>())
    };
    assert_eq!(second_level(0, 1), second_level(20, 9));
}

#[test]
fn the_player_has_the_first_move_on_a_new_level() {
    let mut game = rog(2);
    for _ in 1..26 {
        take_stairs(&mut game, "down", 1);
        let moved = events::<grond_core::space::Moved>(&game);
        assert!(moved.iter().all(|moved| moved.id == YOU));
    }
}

#[test]
fn leaving_while_the_warlock_lives_is_no_win() {
    let mut game = rog(0);
    take_stairs(&mut game, "down", 25);
    take_stairs(&mut game, "up", 25);
    assert_eq!(game.outcome(), None);
    take_stairs(&mut game, "up", 1);
    assert_eq!(game.outcome(), Some(Outcome::Left));
}

#[test]
fn the_warlock_returns_until_he_is_killed_and_then_the_way_out_wins() {
    let mut game = rog(0);
    let revisit = |game: &mut Game| ["up", "down"].map(|way| take_stairs(game, way, 1));
    take_stairs(&mut game, "down", 25);
    revisit(&mut game);
    let warlock = warlocks(&game)[0];
    assert_eq!(points(&game, warlock), [120, 140, 140]);

    clear(&mut game, |id| id == warlock);
    let here = pos(&game, YOU).unwrap();
    let is_free = |pos: &Pos| Space::of(game.world()).is_free(*pos);
    let beside = Direction::COMPASS.map(|way| here.step(way)).into_iter().find(is_free).unwrap();
    thing(&mut game, warlock).insert(At::new(beside));
    thing(&mut game, YOU).insert(numbers(26, [5000; 3]));
    while !warlocks(&game).is_empty() {
        play(&mut game, "pray");
    }
    assert_eq!(game.outcome(), None);

    revisit(&mut game);
    assert_eq!((warlocks(&game).len(), monster_levels(&game).len()), (0, 10));
    take_stairs(&mut game, "up", 26);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_ending_tells_level_experience_deepest_level_and_gold() {
    let mut game = start(1, &[("create", "auto"), ("name", "Ada"), ("bench", "tough")]).unwrap();
    take_stairs(&mut game, "down", 2);
    assert_eq!(game.view().scene().epitaph, []);
    take_stairs(&mut game, "up", 3);
    let lines: Vec<_> = game.view().scene().epitaph.iter().map(ToString::to_string).collect();
    let figures = ["Level: 1", "Experience: 0", "Deepest level: 3", "Gold: 0"];
    assert_eq!(lines[..2], ["Ada", "Left the Warlock alive"]);
    assert_eq!(lines[2..6], figures);
}
