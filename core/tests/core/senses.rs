//! What the player perceives and remembers: the invisible, the sensed, the hidden and the left behind.

use grond_core::dungeon::*;
use grond_core::frame::Figure;
use grond_core::grid::{FieldOfView, Mask, Radius};
use grond_core::prelude::*;
use grond_core::space::Appeared;
use grond_core::stats::Modify;

use crate::dungeon::{Sprites, after, dark, game, lit};
use crate::toy::{assert_mentions, play, said, thing};

const YOU: Id = Id::PLAYER;
const FIRST: Id = Id::nth(0);

fn give(game: &mut Game, id: Id, stat: Stat, amount: i32) {
    game.apply(Modify::new(id, stat, amount, Key::new("test"), 99)).unwrap();
}

fn look(symbol: char) -> Look {
    Look::new(&symbol.to_string(), Glyph::new(symbol, Colour::Plain))
}

fn ids(figures: &[Figure]) -> Vec<Id> {
    figures.iter().map(|figure| figure.id).collect()
}

#[test]
fn the_invisible_is_not_shown_named_or_aimed_at_without_true_sight() {
    let (mut game, mut sprites) = (game("@..o", dark), Sprites::default());
    let aim = |game: &Game| Aim::read(game.world(), &Action::with("zap", "orc")).ok();
    sprites.follow(&game);
    give(&mut game, FIRST, Stat::INVISIBILITY, 2);
    sprites.follow(&game);
    give(&mut game, YOU, Stat::TRUE_SIGHT, 1);
    for _ in 0..2 {
        assert_eq!(after(&mut game, &["rest"]), "@...");
        assert!(game.frame().events.is_empty());
    }
    play(&mut game, &["rest"]);
    assert_eq!(said(&game), ["Something hits you for 1."]);
    assert_eq!(aim(&game), None);
    assert!(game.world().resource::<Sight>().things().eq([YOU]));

    give(&mut game, YOU, Stat::TRUE_SIGHT, 2);
    sprites.follow(&game);
    assert_eq!(after(&mut game, &["rest"]), "@o..");
    assert_eq!(said(&game), ["The orc hits you for 1."]);
    assert_eq!(aim(&game), Some(Aim::At(FIRST)));
    assert!(game.world().resource::<Sight>().shows(FIRST));
}

#[test]
fn an_invisible_player_sees_themselves() {
    let mut game = game("@.", dark);
    give(&mut game, YOU, Stat::INVISIBILITY, 1);
    assert!(game.world().resource::<Sight>().shows(YOU));
}

#[test]
fn a_sense_finds_actors_through_walls_even_for_the_blind() {
    let mut game = game("@#o!oo", dark);
    give(&mut game, FIRST, Stat::INVISIBILITY, 1);
    give(&mut game, YOU, Stat::SIGHT, -3);
    give(&mut game, YOU, Stat::SENSE, 4);
    assert_eq!(after(&mut game, &[]), "@#o_o_");
    play(&mut game, &["hurt 2", "hurt 2"]);
    assert_mentions(said(&game).concat(), &["orc"]);
    give(&mut game, YOU, Stat::SENSE, 0);
    assert_eq!(after(&mut game, &[]), "@#____");
}

#[test]
fn sight_follows_its_base_value_and_its_modifiers_as_they_come_and_go() {
    let mut game = game("@........", dark);
    let reach = |game: &Game| {
        (1..9).filter(|x| game.world().resource::<Sight>().sees(Pos::new(*x, 0))).count()
    };
    game.apply(Modify::new(YOU, Stat::SIGHT, 2, Key::new("torch"), 2)).unwrap();
    assert_eq!(reach(&game), 5);
    thing(&mut game, YOU).get_mut::<Stats>().unwrap().set(Stat::SIGHT, 4);
    play(&mut game, &["rest"]);
    assert_eq!(reach(&game), 6);
    play(&mut game, &["rest"]);
    assert_eq!(reach(&game), 4);
}

#[test]
fn a_thing_without_a_look_is_hidden_until_it_gets_one() {
    for pieces in [lit as fn(&mut Rules) -> &mut Rules, dark] {
        let mut game = game("@.", pieces);
        game.spawn((Name::common("trap"), At::new(Pos::new(1, 0)))).unwrap();
        let scene = game.view().scene();
        assert!(scene.items.is_empty() && scene.fixtures.is_empty());
    }
    let mut game = game("@.", dark);
    let trap = game.spawn((Name::common("trap"), At::new(Pos::new(1, 0)))).unwrap();
    thing(&mut game, trap).insert(look('^'));
    assert_eq!(after(&mut game, &["rest"]), "@^");
    assert!(game.events().of::<Appeared>().map(|it| it.id).eq([trap]));
}

#[test]
fn fixtures_lie_under_items_in_sight_and_in_memory() {
    let mut game = game("!.@....", dark);
    let altars = [0, 1].map(|x| game.spawn((look('A'), At::new(Pos::new(x, 0)))).unwrap());
    assert_eq!(after(&mut game, &[]), "!A@..._");
    let scene = game.view().scene();
    assert_eq!((ids(&scene.items), ids(&scene.fixtures)), (vec![FIRST], altars.to_vec()));
    assert!(scene.remembered.is_empty());

    assert_eq!(after(&mut game, &["e"; 3]), "!A...@.");
    let scene = game.view().scene();
    assert_eq!(ids(&scene.remembered), [FIRST, altars[0], altars[1]]);
    assert_eq!(scene.remembered[0].name, "potion");
    assert!(scene.items.is_empty() && scene.fixtures.is_empty());
}

#[test]
fn a_memory_outlasts_the_thing_until_its_tile_is_seen_again() {
    let mut game = game("!..@..", dark);
    play(&mut game, &["e"]);
    game.apply(Remove::new(FIRST)).unwrap();
    assert_eq!(after(&mut game, &["rest"]), "!...@.");
    assert_eq!(after(&mut game, &["w", "e"]), "....@.");
}

#[test]
fn actors_and_what_was_seen_to_go_are_not_remembered() {
    let mut game = game("o!@....", |rules| {
        rules.walking().carrying().field_of_view(2).resolve(|_: InMut<MonsterTurn>| {})
    });
    game.apply(Move::new(Id::nth(1), Pos::new(6, 0))).unwrap();
    assert_eq!(after(&mut game, &["e"]), "...@.._");
    assert_eq!(after(&mut game, &["e"]), "....@.!");
}

#[test]
fn magic_can_add_to_the_memory_and_wipe_it() {
    let mut game = game("@.......", dark);
    play(&mut game, &["e"; 4]);
    let mut memory = game.world_mut().resource_mut::<MapMemory>();
    memory.note(Pos::new(0, 0), FIRST, &Name::common("gem"), &look('*'));
    assert_eq!(after(&mut game, &["rest"]), "*...@...");
    game.world_mut().resource_mut::<MapMemory>().forget_all();
    assert_eq!(after(&mut game, &["rest"]), "_...@...");
}

#[test]
fn a_view_is_up_to_date_after_any_change_restore_or_reset() {
    let mut game = game("!........ ..#...... ....@.... ......#.. .........", dark);
    let (mut dice, mut earlier) = (Stream::new(1, "changes"), game.snapshot());
    for round in 0..600 {
        let pos = Pos::new(dice.between(0, 8), dice.between(0, 4));
        let is_free = Space::of(game.world()).is_free(pos);
        match dice.below(12) {
            0 => earlier = game.snapshot(),
            1 | 2 => game.restore(&earlier).unwrap(),
            3 => game.reset(round).unwrap(),
            4 => game.world_mut().resource_mut::<MapMemory>().forget_all(),
            5 | 6 if is_free => game.apply(Move::new(FIRST, pos)).unwrap(),
            7 if is_free => game.apply(Move::new(YOU, pos)).unwrap(),
            _ if Space::of(game.world()).pos(YOU) == Some(pos) => {}
            _ => {
                let tile = if is_free { Tile::Wall } else { Tile::Floor };
                game.world_mut().resource_mut::<Level>().tiles[pos] = tile;
            }
        }
        play(&mut game, &["rest"]);

        let (world, mut view) = (game.world(), FieldOfView::new());
        let (space, tiles) = (Space::of(world), &world.resource::<Level>().tiles);
        let (sight, memory) = (world.resource::<Sight>(), world.resource::<MapMemory>());
        let clear = Mask::from_grid(tiles, |tile| tile.is_clear());
        view.compute(&clear, space.pos(YOU).unwrap(), Radius::Round(3));
        for (pos, tile) in tiles.iter() {
            assert_eq!(sight.sees(pos), view.contains(pos), "{pos} in round {round}");
            assert!(!view.contains(pos) || memory.recall(pos) == Some(*tile), "round {round}");
        }
        assert_eq!(sight.shows(FIRST), view.contains(space.pos(FIRST).unwrap()), "round {round}");
    }
}

#[test]
fn doors_water_and_trees_stop_what_they_should() {
    let mut game = game("&@=/|.", |rules| lit(rules).field_of_view(9));
    assert_eq!(game.act_text("w").unwrap_err().to_string(), "A tree is in the way.");
    assert_eq!(after(&mut game, &["e", "e"]), "&.=@|_");
    assert_eq!(game.act_text("e").unwrap_err().to_string(), "The door is shut.");
    assert_eq!(after(&mut self::game("@&.", dark), &[]), "@&_");
}

#[test]
fn a_change_by_a_rule_is_seen_after_steps_in_which_nothing_changed() {
    struct Veil;
    impl Intent for Veil {}
    fn by_context(rules: &mut Rules) -> &mut Rules {
        dark(rules)
            .verb(Verb::new("veil", |_, _| Ok(Veil)))
            .resolve(|_: InMut<Veil>, world: &mut Context| world.edit(FIRST, |it| *it = look('?')))
    }
    fn by_system(rules: &mut Rules) -> &mut Rules {
        dark(rules).verb(Verb::new("veil", |_, _| Ok(Veil))).resolve(
            |_: InMut<Veil>, mut looks: Lookup<&mut Look>| {
                *looks.get_mut(FIRST).unwrap() = look('?');
            },
        )
    }
    for rules in [by_context, by_system] {
        let mut game = game("@..!", rules);
        play(&mut game, &["rest", "move e", "rest", "veil"]);
        let appeared: Vec<_> = game.events().of::<Appeared>().map(|it| it.key.as_str()).collect();
        assert_eq!(appeared, ["?"]);
    }
}
