//! Steps, and walk mode.

use super::*;
use crate::harm::afflict;
use crate::mind::Post;
use crate::prelude::*;
use crate::world::dungeon::moving::step_cost;

const HALL: &str = "@.................#";

fn options(it: &mut TestScene, change: fn(&mut Options)) {
    it.change(move |world| change(&mut world.resource_mut()));
}

/// A monster that stays where it is put, and is no enemy.
fn bystander(it: &mut TestScene, x: i32, y: i32) -> Id {
    let id = it.summon("big dog", x, y);
    it.change(move |world| world.attach(id, Post(Pos::new(x, y))));
    id
}

#[test]
fn a_direction_is_a_step_and_known_rock_is_refused() {
    let mut it = TestScene::new("@.# .>.");
    it.act("east");
    says(it.refused("move e"), "blocked");
    says(it.refused("move n"), "cannot go");
    says(it.act("s"), "staircase leads down");
    assert_eq!(here(&it), (1, 1));
}

#[test]
fn a_step_strikes_an_enemy_and_swaps_with_a_companion() {
    let mut it = TestScene::new("#### .@.# ####");
    let dog = it.summon("big dog", 0, 1);
    it.change(move |world| world.write::<Actor>(dog).unwrap().attitude = Attitude::Friendly);
    it.act("move w");
    assert_eq!(here(&it), (0, 1));

    let mut it = TestScene::new("@.");
    let rat = it.summon("giant rat", 1, 0);
    it.act("move e");
    let mut blows = it.game.events().of::<grond_core::combat::Attacked>();
    assert!(blows.any(|blow| (blow.actor, blow.target) == (YOU, rat)));
}

#[test]
fn a_step_into_the_peaceful_asks_first() {
    let mut it = TestScene::new("@.");
    let dog = bystander(&mut it, 1, 0);
    assert_eq!(turns_for(&mut it, "move e"), 0);
    it.act("no");
    assert_eq!(it.world().attitude(dog), Some(Attitude::Neutral));
}

#[test]
fn the_confused_stagger() {
    let mut it = TestScene::new("... .@. ...");
    it.change(|world| afflict(world, YOU, Condition::Confused, 9));
    it.force(DICE, [60, 0, 61]);
    says(it.act("move s"), "stagger");
    let astray = Pos::new(1, 1).step(Direction::COMPASS[0]);
    assert_eq!(it.world().here(), astray);
    it.act("move s");
    assert_eq!(it.world().here(), astray.step(Direction::South));
}

#[test]
fn seven_league_boots_halve_a_step_and_the_overburdened_take_none() {
    assert_eq!([-50, 0, 25, -30_000].map(step_cost), [500, 1_000, 1_250, 100]);
    let mut it = TestScene::new(HALL);
    it.change(|world| {
        world
            .resource_mut::<crate::modifiers::Modifiers>()
            .add(crate::content::Bonus::StepCost, -50)
    });
    assert_eq!((0..4).map(|_| turns_for(&mut it, "move e")).sum::<u64>(), 2);
    it.change(|world| *world.resource_mut() = Burden::Overburdened);
    says(it.refused("move e"), "too much");
}

#[test]
fn a_walk_is_one_action_that_ends_where_the_way_is_blocked() {
    let mut it = TestScene::new(HALL);
    let step = it.game.step();
    assert_eq!(turns_for(&mut it, "walk e"), 17);
    assert_eq!((here(&it), it.game.step()), ((17, 0), step + 1));
}

#[test]
fn a_walk_ends_on_items_stairs_and_fixtures_and_short_of_water() {
    let mut it = TestScene::new("@....>./....=.");
    it.lay("dagger", 3, 0);
    put_up(&mut it, Fixture::Forge, 9, 0);
    let stops = [(); 4].map(|()| {
        it.act("walk e");
        here(&it).0
    });
    assert_eq!(stops, [3, 5, 9, 11]);
}

#[test]
fn a_walk_ends_short_of_a_monster_or_when_one_is_spotted_if_careful() {
    let map = "@................. ..................";
    let mut it = TestScene::new(map);
    bystander(&mut it, 16, 1);
    let sight = it.world().read::<Stats>(YOU).unwrap().get_or(Stat::SIGHT, 5);
    it.act("walk e");
    assert!((16 - sight..=17 - sight).contains(&here(&it).0), "{:?}", here(&it));

    let mut it = TestScene::new(map);
    bystander(&mut it, 16, 1);
    options(&mut it, |options| options.walk_carefully = false);
    it.act("walk e");
    assert_eq!(here(&it), (14, 0));
}

#[test]
fn the_ill_walk_one_step_at_a_time() {
    use Condition::{Bleeding, Blind, Confused, Poisoned, Sick, Stunned};
    for ill in [Stunned, Confused, Blind, Bleeding, Sick, Poisoned] {
        let mut it = TestScene::new(HALL);
        it.change(move |world| afflict(world, YOU, ill, 50));
        it.force(DICE, [100]);
        it.act("walk e");
        assert_eq!(here(&it), (1, 0), "{ill}");
    }
}

#[test]
fn walking_and_waiting_end_when_hunger_changes() {
    for action in ["walk e", "recover"] {
        let mut it = TestScene::new(HALL);
        it.change(|world| world.resource_mut::<Stomach>().0 = 604);
        assert!(turns_for(&mut it, action) <= 15, "{action}");
        assert!(it.world().resource::<Stomach>().0 < 600);
    }
}

#[test]
fn recovery_and_persistence_set_how_long_the_player_stays() {
    let mut it = TestScene::new(HALL);
    assert_eq!([turns_for(&mut it, "recover"), turns_for(&mut it, "scour")], [50, 50]);
    options(&mut it, |options| (options.recovery, options.persistence) = (130, 7));
    assert_eq!([turns_for(&mut it, "recover"), turns_for(&mut it, "scour")], [130, 7]);
    assert_eq!(turns_for(&mut it, "rest"), 1);
}

#[test]
fn a_long_errand_is_one_step_at_any_speed() {
    for (action, speed, turns) in [("scour", 250, 48), ("recover", 50, 240)] {
        let mut it = TestScene::new(HALL);
        options(&mut it, |options| (options.recovery, options.persistence) = (120, 120));
        it.change(move |world| {
            world.write::<Stats>(YOU).unwrap().modify(Stat::SPEED, speed - 100, DICE);
        });
        it.act("rest");
        assert_eq!(turns_for(&mut it, action), turns, "{action} at {speed}");
        assert!(turns_for(&mut it, "move e") <= 2);
    }
}

#[test]
fn a_rest_that_an_enemy_in_sight_cuts_short_says_so() {
    let mut it = TestScene::new(HALL);
    it.summon("orc", 4, 0);
    assert_eq!(turns_for(&mut it, "recover"), 1);
    says(it.game.view().messages().concat(), "You stop, with the orc in sight.");
}

#[test]
fn waiting_ends_on_harm_a_change_of_load_or_a_monster_beside() {
    let disturbances: [fn(&mut TestScene); 3] = [
        |it| it.change(|world| afflict(world, YOU, Condition::Sick, 50)),
        |it| _ = it.give_with("loaf of bread", |gear| gear.rots_at = Some(0)),
        |it| {
            let dog = bystander(it, 5, 0);
            it.change(move |world| world.attach(dog, Post(Pos::new(1, 0))));
        },
    ];
    for (case, disturb) in disturbances.into_iter().enumerate() {
        let mut it = TestScene::new(HALL);
        options(&mut it, |options| options.walk_carefully = false);
        disturb(&mut it);
        assert!((2..50).contains(&turns_for(&mut it, "recover")), "case {case}");
    }
}

#[test]
fn looking_is_free_and_names_what_is_seen() {
    let mut it = TestScene::new("@.> ... ...");
    it.lay("dagger", 0, 0);
    put_up(&mut it, Fixture::Trap, 1, 0);
    assert_eq!(turns_for(&mut it, "look"), 0);
    assert!(it.act("look").starts_with("Here you see: dagger; the floor. Wield it"));
    assert_eq!(it.act("look e"), "There you see: the floor.");
    assert_eq!(it.act("look 2,0"), "There you see: a staircase down.");
}

#[test]
fn a_sleep_by_steps_regains_a_point_at_each_until_the_player_is_healed() {
    let mut it = TestScene::new(HALL);
    let whole = it.hp(YOU);
    it.change(|world| world.raise(Damage::new(YOU, Pool::HEALTH, 2)));
    it.act("sleep step");
    let next = it.game.events().of::<grond_core::frame::UnderWay>().next().unwrap().next.clone();
    assert_eq!((it.hp(YOU), next.as_str()), (whole - 1, "sleep step"));
    says(it.act("sleep step"), "You are rested.");
    assert_eq!(it.hp(YOU), whole);
}

/// A level with two ways to the stairs, all of which the player knows.
fn forked() -> TestScene {
    let mut it = TestScene::new("@..............> ####.##########. ####............");
    it.change(|world| {
        let tiles = world.resource::<Level>().tiles.clone();
        let mut memory = world.resource_mut::<grond_core::dungeon::MapMemory>();
        tiles.iter().for_each(|(pos, tile)| memory.learn(pos, *tile));
    });
    it
}

#[test]
fn travel_does_not_turn_back_for_a_companion_ahead() {
    let mut it = forked();
    let dog = it.summon("big dog", 10, 0);
    it.change(move |world| {
        world.write::<Actor>(dog).unwrap().attitude = Attitude::Friendly;
        crate::mind::change(world, dog, |mind| mind.stays = true);
    });
    it.act("travel >");
    assert_eq!(here(&it), (15, 0));
}

#[test]
fn travel_ends_when_it_only_goes_to_and_fro() {
    let mut it = forked();
    bystander(&mut it, 10, 0);
    says(it.act("travel >"), "You are getting no nearer.");
    assert!(it.game.turn() < 40, "turn {}", it.game.turn());
}

#[test]
fn nobody_sleeps_in_deep_water_or_is_advised_to() {
    let mut it = TestScene::new("@=");
    it.teach(Skill::Swimming, 100);
    it.act("move e");
    let wound = it.hp(YOU) / 2;
    it.change(move |world| world.raise(Damage::new(YOU, Pool::HEALTH, wound)));
    for action in ["sleep", "recover", "scour"] {
        says(it.refused(action), "Get ashore");
    }
    let hints = |it: &TestScene| it.game.view().inquire(grond_core::frame::RelevantActions);
    assert!(!hints(&it).contains(&Action::new("sleep")));
    says(it.game.view().scene().lines[2].to_string(), "Swimming");
    it.act("move w");
    assert!(hints(&it).contains(&Action::new("sleep")));
}

#[test]
fn a_refused_walk_names_the_remedy() {
    let mut it = TestScene::new("@..>");
    bystander(&mut it, 1, 0);
    says(it.refused("travel >"), "is in the way. Wait, or change places with `swap e`.");
    let mut it = TestScene::new("@............");
    it.change(|world| afflict(world, YOU, Condition::Muddied, 99));
    while it.game.view().accepts(&Action::new("explore")) {
        it.act("explore");
    }
    says(it.refused("explore"), "`wipe` your face");
}
