//! Traps, pits, holes and webs.

use super::*;
use crate::content::{Condition, Setting, Skill, TrapId};
use crate::gear;
use crate::world::dungeon::hazards::{is_held, tear_chance};
use crate::world::dungeon::known_trap;
use crate::world::dungeon::searching::trap_chance;
use crate::world::dungeon::traps::{escape_chance, hidden};

const AT: Pos = Pos::new(1, 0);

fn set(it: &mut TestScene, kind: TrapId, x: i32) {
    it.change(move |world| {
        let id = erect(world, Pos::new(x, 0), Fixture::Trap);
        world.attach(id, hidden(kind));
    });
}

fn before(name: &str) -> TestScene {
    let mut it = TestScene::new("@... ....");
    let kind = it.row(name);
    set(&mut it, kind, 1);
    it
}

fn step_on(name: &str) -> TestScene {
    let mut it = before(name);
    it.force(DICE, [100, 100]);
    it.act("move e");
    it
}

fn depth(it: &TestScene) -> i32 {
    it.world().resource::<Level>().depth()
}

#[test]
fn the_odds_follow_the_attributes() {
    assert_eq!([escape_chance(10, 0, false, 90), escape_chance(10, 5, true, 0)], [10, 75]);
    assert_eq!([escape_chance(10, 0, true, 60), escape_chance(30, 0, true, 99)], [90, 98]);
    assert_eq!([trap_chance(10, 0), trap_chance(10, 20), trap_chance(1, -9)], [10, 30, 2]);
    assert_eq!([1, 10, 99].map(tear_chance), [13, 40, 95]);
}

#[test]
fn every_floor_trap_can_be_triggered() {
    let tables = crate::content::Content::bundled();
    let kinds = tables.all::<TrapId>().filter(|(_, kind)| kind.set_in.has(Setting::Floor));
    assert!(kinds.clone().count() >= 10);
    for (id, kind) in kinds {
        let mut it = TestScene::new("@... ....");
        set(&mut it, id, 0);
        says(it.act("trigger"), &kind.says);
    }
}

#[test]
fn traps_do_what_their_rows_say() {
    assert!(step_on("mud trap").world().suffers(YOU, Condition::Muddied));
    assert!(step_on("sludge trap").world().suffers(YOU, Condition::Plugged));
    assert_eq!(depth(&step_on("trap door")), 2);
    let it = step_on("arrow trap");
    assert!(it.world().gauge(YOU, Pool::HEALTH).unwrap().missing() >= 1);
    assert_eq!(gear::at(&it.world(), AT).next().unwrap().kind.name, "arrow");
    assert!(known_trap(&it.world(), AT).is_some());
}

#[test]
fn an_alarm_brings_monsters_that_had_not_noticed() {
    let mut it = TestScene::new("@..#. ...#.");
    let (kind, rat) = (it.row("alarm trap"), it.summon("giant rat", 4, 0));
    set(&mut it, kind, 0);
    assert!(crate::mind::is_unaware(&it.world(), rat));
    it.act("trigger");
    assert!(!crate::mind::is_unaware(&it.world(), rat));
}

#[test]
fn a_pit_holds_until_it_is_climbed() {
    let mut it = step_on("pit");
    it.teach(Skill::Climbing, 30);
    says(it.refused("swap e"), "get free");
    it.force(skills::DICE, [51, 50]);
    says(it.act("move e"), "slide back");
    says(it.act("apply climbing"), "climb out");
    it.act("move e");
    assert_eq!(here(&it), (2, 0));
}

#[test]
fn detect_traps_finds_what_perception_misses_and_helps_to_avoid_it() {
    let mut it = before("gas trap");
    it.force(DICE, [11]);
    assert_eq!(it.act("search"), "You search, and find nothing.");
    it.teach(Skill::DetectTraps, 60);
    it.force(skills::DICE, [60]);
    says(it.act("apply detect traps"), "You find the gas trap");
    it.force(DICE, [90]);
    says(it.act("move e"), "step clear");
}

#[test]
fn alertness_notices_a_trap_at_a_quarter_of_its_score() {
    for (roll, is_found) in [(15, true), (16, false)] {
        let mut it = before("gas trap");
        it.teach(Skill::Alertness, 60);
        it.force(skills::DICE, [roll]);
        it.act("move se");
        assert_eq!(known_trap(&it.world(), AT).is_some(), is_found);
    }
}

#[test]
fn disarming_removes_a_known_trap_and_a_botch_springs_it() {
    let mut it = before("sludge trap");
    it.teach(Skill::DisarmTraps, 42);
    says(it.refused("apply disarm traps"), "know of no trap");
    work(&mut it, TileChange::Reveal, 1, 0);
    // 42, and 10 less the trap's level, is 50.
    it.force(skills::DICE, [80, 81]);
    it.force(DICE, [100]);
    says(it.act("apply disarm traps"), "You fail");
    says(it.act("apply disarm traps"), "Sludge");
    it.force(skills::DICE, [50]);
    it.act("apply disarm traps, e");
    assert_eq!(fixture_at(&it.world(), AT), None);
}

#[test]
fn a_pit_catches_a_monster_but_not_one_that_flies() {
    for (name, is_caught) in [("wolf", true), ("cave bat", false)] {
        let mut it = before("pit");
        let monster = it.summon(name, 2, 0);
        it.force(DICE, [40]);
        it.change(move |world| world.raise(Move::new(monster, AT)));
        assert_eq!(is_held(&it.world(), monster), is_caught, "{name}");
    }
}

#[test]
fn a_web_holds_until_it_is_torn_or_burnt() {
    let mut it = TestScene::new("@...");
    put_up(&mut it, Fixture::Web, 1, 0);
    put_up(&mut it, Fixture::Web, 2, 0);
    says(it.act("move e"), "caught in a web");
    it.force(DICE, [41, 40]);
    says(it.act("move e"), "strain");
    says(it.act("move e"), "tear");
    it.act("move e");
    assert!(is_held(&it.world(), YOU));
    work(&mut it, TileChange::Burn, 2, 0);
    it.act("move e");
    assert_eq!(here(&it), (3, 0));
}

#[test]
fn a_hole_is_fallen_through_or_climbed_down() {
    for (rolls, actions, depths) in
        [(vec![51], vec!["move e"], vec![2]), (vec![50, 50], vec!["move e", "handle"], vec![1, 2])]
    {
        let mut it = TestScene::new("@..");
        it.teach(Skill::Climbing, 30);
        put_up(&mut it, Fixture::Hole, 1, 0);
        it.force(skills::DICE, rolls);
        for (action, expected) in actions.into_iter().zip(depths) {
            it.act(action);
            assert_eq!(depth(&it), expected);
        }
    }
}

#[test]
fn a_death_by_a_trap_names_it() {
    for (name, cause) in [("spiked pit", "a spiked pit"), ("arrow trap", "an arrow trap")] {
        let mut it = before(name);
        let wound = it.hp(YOU) - 1;
        it.change(move |world| world.raise(Damage::new(YOU, Pool::HEALTH, wound)));
        it.force(DICE, [100, 100]);
        it.act("move e");
        assert_eq!(it.world().resource::<grond_core::ending::Ending>().cause(), Some(cause));
    }
}
