//! Gold and potatoes.

use grond_core::ending::Ending;
use grond_core::prelude::*;
use grond_rog::world::{GoldFound, PotatoEaten};

use crate::scenario::*;

/// Leaves only one of the level's items, of that kind, and puts it east of the player.
fn lay_out(game: &mut Game, key: &str) {
    let item = game.view().scene().items.iter().find(|item| item.key == key).unwrap().id;
    clear(game, |id| id == item);
    game.world_mut().resource_mut::<Level>().tiles = "..".parse().unwrap();
    thing(game, YOU).insert(At::new(Pos::new(0, 0)));
    thing(game, item).insert(At::new(Pos::new(1, 0)));
}

fn before_a_potato(points: i32) -> Game {
    let mut game = rog(0);
    lay_out(&mut game, "potato");
    thing(&mut game, YOU).insert(numbers(1, [points; 3]));
    game
}

#[test]
fn a_level_has_1_to_6_piles_of_gold_and_1_to_3_potatoes() {
    let counts = trials(&mut rog(0), 200, |game| {
        take_stairs(game, "down", 1);
        let map = game.view().scene().rows().unwrap().concat();
        ['$', '!'].map(|symbol| map.matches(symbol).count())
    });
    assert_eq!(distinct(counts.iter().map(|count| count[0])), [1, 2, 3, 4, 5, 6]);
    assert_eq!(distinct(counts.iter().map(|count| count[1])), [1, 2, 3]);
}

#[test]
fn gold_is_taken_once_by_stepping_on_it() {
    let mut game = rog(0);
    lay_out(&mut game, "gold");
    play(&mut game, "move e");
    assert_eq!(game.view().messages(), ["You find 10 gold!"]);
    ["move w", "move e"].into_iter().for_each(|line| play(&mut game, line));
    assert_eq!((field(&game, "gold"), game.view().scene().items.len()), (10, 0));
}

#[test]
fn a_pile_is_10_times_a_die_with_a_side_for_each_level_down() {
    let amounts = trials(&mut rog(0), 100, |game| {
        take_stairs(game, "down", 3);
        lay_out(game, "gold");
        play(game, "move e");
        events::<GoldFound>(game)[0].amount
    });
    assert_eq!(distinct(amounts), [10, 20, 30, 40]);
}

#[test]
fn three_potatoes_in_five_add_1d3_and_the_rest_do_1d6_and_take_1_for_good() {
    let eaten = trials(&mut before_a_potato(10), 1000, |game| {
        play(game, "move e");
        let PotatoEaten { stat, good, amount, .. } = events(game)[0];
        let at = ["body", "mind", "soul"].iter().position(|name| *name == stat).unwrap();
        let (mut now, mut most) = ([10; 3], [10; 3]);
        // A point has come back by the next frame.
        (now[at], most[at]) =
            if good { (10 + amount, 10 + amount) } else { (9.min(11 - amount), 9) };
        assert_eq!((points(game, YOU), maximums(game)), (now, most));
        (stat, if good { amount } else { -amount })
    });
    assert!((550..650).contains(&eaten.iter().filter(|(_, change)| *change > 0).count()));
    assert_eq!(
        distinct(eaten.iter().map(|(_, change)| *change)),
        [-6, -5, -4, -3, -2, -1, 1, 2, 3]
    );
    assert_eq!(distinct(eaten).len(), 3 * 9);
}

#[test]
fn a_potato_can_kill() {
    let causes = trials(&mut before_a_potato(4), 100, |game| {
        play(game, "move e");
        game.world().resource::<Ending>().cause().map(str::to_owned)
    });
    assert_eq!(distinct(causes), [None, Some("rotten potato".to_owned())]);
}
