//! Each condition, seen at work.

use grond_core::stats::Statuses;

use super::onset::{DICE, is_immune};
use crate::content::Family;
use crate::harm::afflict;
use crate::prelude::*;
use crate::skills;
use crate::test_scene::TestScene;

fn put(it: &mut TestScene, target: Id, condition: Condition, turns: i32) -> String {
    it.change(move |world| afflict(world, target, condition, turns));
    it.game.view().messages().join(" ")
}

fn turns_left(it: &TestScene, condition: Condition) -> u64 {
    let statuses = it.game.world().read::<Statuses>(Id::PLAYER).unwrap();
    statuses.get(condition.key().into()).unwrap().until.unwrap() - it.game.turn()
}

fn rest(it: &mut TestScene, turns: u64) {
    let end = it.game.turn() + turns;
    while it.game.turn() < end {
        it.act("rest");
    }
}

#[test]
fn every_condition_is_told_and_leaves_no_trace() {
    let mut it = TestScene::of("drakeling", "fighter", "@");
    let before = it.world().read::<Stats>(Id::PLAYER).cloned();
    for condition in Condition::all() {
        let told = put(&mut it, Id::PLAYER, condition, 5);
        assert!(told.to_lowercase().contains("you") && !told.contains("something"), "{told}");
        assert!(it.world().suffers(Id::PLAYER, condition), "{condition}");
        it.change(move |world| crate::harm::cure(world, Id::PLAYER, condition));
        assert_eq!(it.world().read::<Stats>(Id::PLAYER).cloned(), before, "{condition}");
    }
}

#[test]
fn bleeding_poison_and_sickness_waste_at_their_own_rates() {
    for (condition, lost) in
        [(Condition::Bleeding, 8), (Condition::Poisoned, 4), (Condition::Sick, 2)]
    {
        let mut it = TestScene::new("@");
        let full = it.hp(Id::PLAYER);
        put(&mut it, Id::PLAYER, condition, 9);
        rest(&mut it, 10);
        assert_eq!(full - it.hp(Id::PLAYER), lost, "{condition}");
        assert!(!it.world().suffers(Id::PLAYER, condition));
    }
}

#[test]
fn healing_spares_pangs_and_ends_a_sickness() {
    let mut it = TestScene::new("@");
    let full = it.hp(Id::PLAYER);
    it.teach(Skill::Healing, 60);
    it.force(skills::DICE, [60, 10]);
    put(&mut it, Id::PLAYER, Condition::Sick, 100);
    rest(&mut it, 8);
    assert!(it.hp(Id::PLAYER) == full && !it.world().suffers(Id::PLAYER, Condition::Sick));
}

#[test]
fn doses_of_poison_add_up_and_resistance_halves_them() {
    for (class, turns) in [("fighter", 20), ("healer", 10)] {
        let mut it = TestScene::of("human", class, "@");
        put(&mut it, Id::PLAYER, Condition::Poisoned, 10);
        put(&mut it, Id::PLAYER, Condition::Poisoned, 10);
        assert_eq!(turns_left(&it, Condition::Poisoned), turns);
    }
}

#[test]
fn the_unliving_and_the_resistant_are_immune() {
    assert!(is_immune(Condition::Bleeding, Family::Undead, |_| false));
    assert!(is_immune(Condition::Afraid, Family::Construct, |_| false));
    assert!(is_immune(Condition::Paralysed, Family::Humanoid, |it| it == Trait::ResistsParalysis));
    assert!(is_immune(Condition::Chilled, Family::Humanoid, |_| false));
    assert!(!is_immune(Condition::Poisoned, Family::Animal, |_| false));
    let mut it = TestScene::of("human", "mindcrafter", "@");
    assert_eq!(put(&mut it, Id::PLAYER, Condition::Confused, 5), "You shrug it off.");
}

#[test]
fn paralysis_costs_turns_and_is_not_prolonged() {
    let mut it = TestScene::new("@");
    put(&mut it, Id::PLAYER, Condition::Paralysed, 5);
    put(&mut it, Id::PLAYER, Condition::Paralysed, 50);
    let start = it.game.turn();
    assert!(it.act("rest").contains("You can move again."));
    assert_eq!(it.game.turn() - start, 5);
}

#[test]
fn a_sleeper_does_nothing_until_it_is_hurt() {
    let mut it = TestScene::new("@....");
    let rat = it.summon("giant rat", 3, 0);
    put(&mut it, rat, Condition::Asleep, 100);
    rest(&mut it, 5);
    assert_eq!(it.world().pos(rat), Some(Pos::new(3, 0)));
    it.change(move |world| world.raise(Damage::new(rat, Pool::HEALTH, 1)));
    assert!(!it.world().suffers(rat, Condition::Asleep));
}

#[test]
fn a_confused_monster_stumbles_in_place_of_striking() {
    let mut it = TestScene::new("@..");
    let rat = it.summon("giant rat", 1, 0);
    put(&mut it, rat, Condition::Confused, 100);
    let east = Direction::COMPASS.iter().position(|way| *way == Direction::East).unwrap();
    it.force(DICE, [70, east as i32]);
    while it.world().pos(rat) == Some(Pos::new(1, 0)) {
        assert!(!it.act("rest").contains("rat") && it.game.turn() < 4);
    }
    assert_eq!(it.world().pos(rat), Some(Pos::new(2, 0)));
}

#[test]
fn conditions_change_speed_defence_sight_and_luck() {
    let mut it = TestScene::new("@..");
    let rat = it.summon("rat", 2, 0);
    put(&mut it, Id::PLAYER, Condition::Hasted, 9);
    put(&mut it, Id::PLAYER, Condition::Blessed, 9);
    put(&mut it, rat, Condition::Slowed, 9);
    let world = it.world();
    assert_eq!([Id::PLAYER, rat].map(|id| world.stat(id, Stat::SPEED)), [150, 50]);
    assert_eq!((world.stat(Id::PLAYER, Stat::EVASION), world.bonus(Bonus::Luck)), (12, 5));
    let seen = |it: &TestScene| seen_actors(&it.world()).count();
    assert_eq!(seen(&it), 1);
    put(&mut it, Id::PLAYER, Condition::Blind, 9);
    assert_eq!(seen(&it), 0);
    it.change(|world| crate::harm::cure(world, Id::PLAYER, Condition::Blind));
    put(&mut it, rat, Condition::Invisible, 9);
    assert_eq!(seen(&it), 0);
}

#[test]
fn muck_stays_until_it_is_wiped_or_cleaned() {
    let mut it = TestScene::new("@");
    put(&mut it, Id::PLAYER, Condition::Muddied, 1);
    put(&mut it, Id::PLAYER, Condition::Plugged, 1);
    rest(&mut it, 3);
    assert_eq!(it.act("wipe"), "Your face is clean again.");
    assert_eq!(it.act("clean"), "Your ears are clear again.");
    assert_eq!(it.act("wipe"), "Your face is clean already.");
}
