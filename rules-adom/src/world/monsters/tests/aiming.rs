//! The locked target, the line of a shot, and its range.

use super::weapons::butt;
use super::*;
use crate::options::Options;

/// One with daggers to throw, which have a range of 6.
fn thrower(map: &str) -> TestScene {
    let mut it = scene(map);
    let daggers = it.give_with("dagger", |gear| gear.count = 9);
    it.change(move |world| gear::Gear::put_on(world, Id::PLAYER, daggers, gear::Slot::Missiles));
    it
}

/// The question that a command asks, and the labels of its choices.
fn asked(it: &mut TestScene, command: &str) -> String {
    it.act(command);
    let prompt = it.game.view().prompt().unwrap();
    it.act("cancel");
    let labels = prompt.choices.iter().filter(|it| !it.cancels).map(|it| it.label.as_str());
    format!("{} {}", prompt.text, labels.collect::<Vec<_>>().join(", "))
}

#[test]
fn the_last_target_comes_first_while_it_is_alive_and_in_sight() {
    let mut it = thrower(HALL);
    butt(&mut it, "rat", 2);
    let orc = butt(&mut it, "orc", 4);
    it.act("look orc");
    assert_eq!(asked(&mut it, "shoot"), "Range 6. Aim at what? rat, orc");
    it.act("shoot orc");
    it.act("shoot s");
    let save = it.game.save().unwrap();
    it.game = Catalog::new().add_plugins(crate::AdomPlugins).load(&save).unwrap();
    assert_eq!(asked(&mut it, "shoot"), "Range 6. Aim at what? orc, rat");
    it.change(move |world| world.raise(Move::new(orc, Pos::new(9, 2))));
    it.act("rest");
    assert_eq!(asked(&mut it, "shoot"), "Range 6. Aim at what? rat");
    it.change(move |world| world.raise(Move::new(orc, Pos::new(4, 0))));
    assert_eq!(asked(&mut it, "shoot"), "Range 6. Aim at what? orc, rat");
    hurt(&mut it, orc, 0);
    assert_eq!(asked(&mut it, "shoot"), "Range 6. Aim at what? rat");
}

#[test]
fn without_auto_lock_the_first_target_is_the_players_to_pick() {
    let mut it = thrower(HALL);
    it.change(|world| world.resource_mut::<Options>().auto_lock_nearest = false);
    butt(&mut it, "orc", 4);
    assert_eq!(asked(&mut it, "shoot"), "Range 6. Aim at what? here, orc");
    it.act("shoot orc");
    assert_eq!(asked(&mut it, "shoot"), "Range 6. Aim at what? orc");
}

#[test]
fn a_weapon_flies_on_along_its_line_and_food_lands_where_it_is_aimed() {
    let mut it = thrower("@......... .......... .......... .......... .#........");
    for (aim, (x, y)) in [("1,0", (6, 0)), ("2,1", (6, 3)), ("0,1", (0, 4)), ("1,1", (4, 4))] {
        it.act(&format!("shoot {aim}"));
        assert_eq!(lying_at(&it, x, y), ["dagger"], "{aim}");
    }
    it.give("loaf of bread");
    it.act("shoot loaf of bread, 2,0");
    assert_eq!(lying_at(&it, 2, 0), ["loaf of bread"]);
}

#[test]
fn a_miss_flies_past_its_target_whoever_shoots() {
    let mut it = thrower(HALL);
    butt(&mut it, "orc", 3);
    it.force(combat::DICE, [100]);
    assert!(!it.act("shoot orc").contains("short"));
    assert_eq!(lying_at(&it, 6, 0), ["dagger"]);

    let mut it = scene("#..@=..");
    it.summon("goblin archer", 6, 0);
    it.force(combat::DICE, [100]);
    wait_for(&mut it, "lets fly");
    assert_eq!(lying_at(&it, 1, 0), ["arrow"]);
}

#[test]
fn the_peaceful_in_the_line_of_fire_are_asked_about() {
    let mut it = thrower(HALL);
    butt(&mut it, "villager", 3);
    butt(&mut it, "orc", 5);
    for shot in ["shoot 1,0", "shoot e", "shoot orc"] {
        assert_eq!(asked(&mut it, shot), "Really attack the villager? no, yes");
    }
    butt(&mut it, "rat", 2);
    assert_eq!(asked(&mut it, "shoot rat"), "Really attack the villager? no, yes");
}

#[test]
fn the_line_of_fire_is_as_long_as_archery_could_make_it() {
    for (x, is_asked) in [(7, true), (8, false)] {
        let mut it = thrower(HALL);
        it.change(|world| world.write::<Stats>(Id::PLAYER).unwrap().set(Stat::SIGHT, 9));
        butt(&mut it, "villager", x);
        it.act("shoot e");
        assert_eq!(it.game.view().prompt().is_some(), is_asked, "at {x}");
    }
}

#[test]
fn what_is_out_of_range_is_marked_and_a_shot_at_it_falls_short() {
    let mut it = thrower(HALL);
    assert!(!it.act("shoot e").contains("short"), "it was meant for nothing");
    assert!(it.act("shoot 9,0").contains("The dagger falls short."));
    assert!(!it.act("shoot 6,0").contains("short"));
    assert!(!thrower("@..#......").act("shoot 9,0").contains("short"), "the wall stops it");

    let mut it = TestScene::of("drakeling", "fighter", HALL);
    it.change(|world| world.write::<Stats>(Id::PLAYER).unwrap().modify(Stat::SIGHT, 3, DICE));
    assert_eq!(it.act("ability e"), "You spit acid. You see it touch nobody.");
    butt(&mut it, "orc", 6);
    assert_eq!(asked(&mut it, "ability"), "Range 5. Aim at what? orc (out of range)");
    for aim in ["orc", "e"] {
        assert!(it.act(&format!("ability {aim}")).contains("It falls short."), "{aim}");
    }
}

#[test]
fn a_throw_is_previewed_and_drawn_as_far_as_the_first_creature() {
    use grond_core::dungeon::{Preview, Projectile};

    let mut it = thrower(HALL);
    butt(&mut it, "orc", 3);
    let line = [1, 2, 3].map(|x| Pos::new(x, 0));
    assert_eq!(it.game.view().inquire(Preview(Action::new("shoot orc"))), line);
    it.act("shoot orc");
    assert_eq!(it.game.events().of::<Projectile>().next().unwrap().path, line);

    let mut it = TestScene::of("drakeling", "fighter", HALL);
    butt(&mut it, "orc", 3);
    it.act("ability orc");
    assert_eq!(it.game.events().of::<Projectile>().next().unwrap().path, line);
}

#[test]
fn a_throw_and_its_preview_both_pass_a_creature_on_its_free_side() {
    use grond_core::dungeon::{Preview, Projectile};

    let mut it = thrower(HALL);
    butt(&mut it, "orc", 1);
    let preview = it.game.view().inquire(Preview(Action::new("shoot 2,1")));
    assert_eq!(preview[..2], [Pos::new(1, 1), Pos::new(2, 1)]);
    it.act("shoot 2,1");
    assert_eq!(it.game.events().of::<Projectile>().next().unwrap().path[..2], preview[..2]);
}
