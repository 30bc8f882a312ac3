//! The peaceful, companions, and the skills that work on monsters.

use super::super::sizing_up::wounds;
use super::*;
use crate::content::{Condition, Skill};
use crate::creature::Slave;
use crate::mind::Post;

#[test]
fn an_assault_is_asked_about_and_turns_the_victims_fellows() {
    let mut it = scene(HALL);
    let folk = [("villager", 1), ("guard", 5), ("small dog", 6)];
    let folk = folk.map(|(name, x)| it.summon(name, x, 0));
    toughen(&mut it, folk[0]);
    let before = alignment(&it);
    it.act("attack e");
    it.act("answer no");
    assert_eq!((attitude(&it, folk[0]), it.world().turn()), (Attitude::Neutral, 0));
    it.act("attack e, yes");
    assert_eq!(
        folk.map(|id| attitude(&it, id)),
        [Attitude::Hostile, Attitude::Hostile, Attitude::Neutral]
    );
    assert!(alignment(&it) < before);
    let assaulted = alignment(&it);
    it.change(move |world| world.raise(Damage::new(folk[0], Pool::HEALTH, 9_999).by(Id::PLAYER)));
    assert_eq!(alignment(&it) - assaulted, 6 * (assaulted - before), "-300 after -50");
}

#[test]
fn a_companion_follows_and_fights_and_is_fought() {
    let mut it = scene(HALL);
    let dog = companion(&mut it, "big dog", 0, 1);
    toughen(&mut it, dog);
    (0..8).for_each(|_| _ = it.act("move e"));
    assert!(distance(&it, dog) <= 3);
    assert_eq!(it.page("companions"), "Companions\nBig dog: unhurt");
    let orc = it.summon("orc", 4, 1);
    toughen(&mut it, orc);
    wait_for(&mut it, "The big dog hits the orc");
    wait_for(&mut it, "The orc hits the big dog");
}

#[test]
fn orders_go_by_charisma_but_a_slave_always_obeys() {
    let mut it = scene(HALL);
    assert_eq!(
        it.refused("order stay"),
        "You see no companion to give an order to. An animal may be tamed with food."
    );
    let dog = companion(&mut it, "big dog", 0, 1);
    it.force(DICE, [61, 60]);
    assert!(it.act("order stay").contains("no heed"));
    assert!(it.act("order stay").contains("obeys"));
    (0..4).for_each(|_| _ = it.act("move e"));
    assert_eq!(distance(&it, dog), 4);
    it.change(move |world| world.attach(dog, Slave));
    let goat = it.summon("mountain goat", 6, 2);
    it.force(DICE, [100]);
    assert!(it.act("order attack, mountain goat").contains("obeys"));
    assert_eq!(mind::mind(&it.world(), dog).foe, Some(goat));
}

#[test]
fn a_struck_companion_may_turn_but_never_on_a_bard() {
    for (class, after) in [("fighter", Attitude::Hostile), ("bard", Attitude::Friendly)] {
        let mut it = TestScene::of("human", class, HALL);
        let dog = companion(&mut it, "big dog", 1, 0);
        it.force(combat::DICE, [100]);
        it.force(DICE, [100]);
        it.act("attack e, yes");
        assert_eq!(attitude(&it, dog), after);
    }
}

#[test]
fn only_the_peaceful_without_a_post_make_way() {
    let mut it = scene("@.");
    let villager = it.summon("villager", 1, 0);
    it.act("swap");
    assert_eq!(it.world().here(), Pos::new(1, 0));
    it.change(move |world| world.attach(villager, Post(Pos::new(0, 0))));
    assert!(it.act("swap w").contains("will not make way"));
}

#[test]
fn a_chat_gets_one_of_the_tables_lines() {
    let mut it = scene("@.");
    it.summon("big dog", 1, 0);
    assert_eq!(it.act("chat"), "The big dog: \"Woof!\"");
}

#[test]
fn food_calms_and_then_tames_and_a_gift_is_a_kindness() {
    let mut it = scene("@.");
    it.give_with("apple", |gear| gear.count = 3);
    let wolf = it.summon("wolf", 1, 0);
    it.change(move |world| world.write::<Stats>(wolf).unwrap().set(Stat::SPEED, 1));
    for (roll, after) in
        [(45, Attitude::Hostile), (44, Attitude::Neutral), (44, Attitude::Friendly)]
    {
        it.force(DICE, [roll]);
        it.act("give apple");
        assert_eq!(attitude(&it, wolf), after);
    }
    assert!(it.pack().is_empty());

    let mut it = scene("@.");
    it.summon("villager", 1, 0);
    it.give("long sword");
    let before = alignment(&it);
    it.act("give e, long sword");
    assert!(alignment(&it) > before && it.pack().is_empty());
}

#[test]
fn music_calms_and_tames_animals_alone() {
    let mut it = scene(HALL);
    it.teach(Skill::Music, 70);
    assert_eq!(it.refused("apply music"), "You need an unbroken instrument.");
    it.give("flute");
    let all = [("wolf", 0), ("small dog", 1), ("orc", 2)].map(|(name, y)| it.summon(name, 3, y));
    it.force(skills::DICE, [28]);
    it.act("use flute");
    assert_eq!(
        all.map(|id| attitude(&it, id)),
        [Attitude::Neutral, Attitude::Friendly, Attitude::Hostile]
    );
}

#[test]
fn ventriloquism_confuses_and_listening_finds_the_hidden() {
    let mut it = scene("@..#.");
    it.teach(Skill::Ventriloquism, 50);
    it.teach(Skill::Listening, 50);
    let orc = it.summon("orc", 2, 0);
    it.summon("rat", 4, 0);
    it.force(skills::DICE, [29, 28, 72]);
    assert!(it.act("apply ventriloquism, orc").contains("not fooled"));
    it.act("apply ventriloquism, orc");
    assert!(it.world().suffers(orc, Condition::Confused));
    assert!(it.act("apply listening").contains("You hear something stir to the east."));
}

#[test]
fn a_pocket_is_picked_once_and_a_bungler_is_caught() {
    let mut it = scene("@.");
    it.teach(Skill::PickPockets, 50);
    let villager = it.summon("villager", 1, 0);
    it.force(skills::DICE, [49, 49, 69, 70]);
    for words in ["You lift", "are empty", "cannot get at", "catches you"] {
        assert_eq!(attitude(&it, villager), Attitude::Neutral);
        assert!(it.act("apply pick pockets").contains(words), "{words}");
    }
    assert_eq!(attitude(&it, villager), Attitude::Hostile);
}

#[test]
fn a_whistle_brings_a_lost_companion() {
    let mut it = scene("@.#..");
    it.give("whistle");
    let dog = companion(&mut it, "small dog", 4, 0);
    it.act("use whistle");
    assert_eq!(distance(&it, dog), 1);
}

#[test]
fn a_healer_or_a_stethoscope_tells_hit_points() {
    for (class, seen) in [("fighter", "near death"), ("healer", "near death (2 of 10)")] {
        let mut it = TestScene::of("human", class, "@.");
        let goat = it.summon("mountain goat", 1, 0);
        it.change(move |world| {
            world.attach(goat, Pools::default().with(Pool::HEALTH, 10, Fatal::AtZero))
        });
        hurt(&mut it, goat, 2);
        assert_eq!(wounds(&it.world(), goat), seen);
        it.give("stethoscope");
        assert!(it.act("use stethoscope").contains("has 2 hit points left"));
    }
}
