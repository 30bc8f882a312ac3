//! Combat, with every chance and sum worked out by hand.

use grond_core::combat::Attacked;

use super::arms::{archery, fists, two_weapons};
use super::blow::{chance, talent};
use super::tactics::Stance;
use super::*;
use crate::content::{Blows, WeaponSkill};
use crate::creature::{Melee, Provoke};
use crate::prelude::*;
use crate::test_scene::TestScene;
use crate::{gear, harm, skills};

const ROOM: &str = "..... ..@.. .....";

/// An enemy that has noticed the player, and has hit points to spare.
fn enemy(it: &mut TestScene, name: &str, x: i32, y: i32) -> Id {
    let id = it.summon(name, x, y);
    it.change(move |world| {
        world.raise(Grow::new(id, Pool::HEALTH, 500));
        world.raise(Provoke(id));
    });
    id
}

fn blows(it: &mut TestScene, intent: impl Intent, rolls: &[i32]) -> Vec<Attacked> {
    it.force(DICE, rolls.iter().copied());
    it.change(|world| world.raise(intent));
    it.world().resource::<Events>().of().cloned().collect()
}

/// The player's last blow of a round.
fn blow(it: &mut TestScene, target: Id, rolls: &[i32]) -> Attacked {
    blows(it, Melee(target), rolls).pop().unwrap()
}

fn odds(it: &mut TestScene, actor: Id, target: Id) -> i32 {
    blows(it, Attack::new(actor, target), &[100]).pop().unwrap().chance
}

fn set(it: &mut TestScene, actor: Id, stat: Stat, value: i32) {
    it.change(move |world| world.write::<Stats>(actor).unwrap().set(stat, value));
}

#[test]
fn a_point_is_three_in_a_hundred_and_nothing_is_sure() {
    assert_eq!([10, 15, 1, 40].map(|dv| chance(0, dv)), [70, 55, 95, 5]);
    assert_eq!([12, i32::MAX, i32::MIN].map(|hit| chance(hit, 12)), [76, 95, 5]);
}

#[test]
fn attributes_help_the_player_and_not_a_monster() {
    assert_eq!(talent(19, 14, Manner::Melee), (3, 3));
    assert_eq!(talent(19, 14, Manner::Missile(WeaponSkill::Bow)), (2, 0));
    let mut it = TestScene::new(ROOM);
    let orc = enemy(&mut it, "orc", 3, 1);
    set(&mut it, Id::PLAYER, Stat::AGILITY, 16);
    set(&mut it, orc, Stat::AGILITY, 40);
    assert_eq!([Id::PLAYER, orc].map(|id| defensive_value(&it.world(), id)), [12, 11]);
    assert_eq!(it.game.view().scene().field("dv").unwrap().value, 12);
}

#[test]
fn pv_comes_off_the_damage_and_a_critical_doubles_it_first() {
    let mut it = TestScene::new(ROOM);
    it.wear("mace");
    let ant = enemy(&mut it, "soldier ant", 3, 1);
    let hit = blow(&mut it, ant, &[55, 100, 5]);
    assert_eq!((hit.chance, hit.result, hit.damage), (55, Blow::Hit, 4));
    assert_eq!(blow(&mut it, ant, &[1, 3, 5]).damage, 11);
    assert_eq!(blow(&mut it, ant, &[56]).result, Blow::Miss);
    assert_eq!(blow(&mut it, ant, &[1, 100, 1, 21]).damage, 0);
    assert_eq!(blow(&mut it, ant, &[1, 100, 1, 20]).damage, 1, "a scratch");
    it.teach(Skill::FindWeakness, 50);
    assert_eq!(blow(&mut it, ant, &[1, 9, 5]).result, Blow::Hit);
    assert_eq!(blow(&mut it, ant, &[1, 8, 5]).result, Blow::Critical);
}

#[test]
fn slaying_blessed_and_aligned_weapons_do_more() {
    let mut it = TestScene::new(ROOM);
    let dagger = it.wear("silver dagger");
    let zombie = enemy(&mut it, "zombie", 3, 1);
    assert_eq!(blow(&mut it, zombie, &[1, 100, 3]).damage, 8);
    it.change(move |world| gear::change(world, dagger, |gear| gear.sanctity = Sanctity::Blessed));
    assert_eq!(blow(&mut it, zombie, &[1, 100, 3]).damage, 10);

    for (race, damage) in [("dwarf", 14), ("human", 12), ("orc", 8)] {
        let mut it = TestScene::of(race, "fighter", ROOM);
        it.wear("mace of the last rites");
        let rat = enemy(&mut it, "giant rat", 3, 1);
        let hit = blow(&mut it, rat, &[1, 100, 5, 5]);
        assert_eq!(hit.damage, damage, "{race}");
    }
}

#[test]
fn the_unaware_are_surprised_and_the_trusting_backstabbed() {
    let mut it = TestScene::new(ROOM);
    let orc = it.summon("orc", 3, 1);
    assert_eq!([(); 2].map(|()| odds(&mut it, Id::PLAYER, orc)), [79, 67]);

    let mut it = TestScene::new(ROOM);
    it.teach(Skill::Backstabbing, 50);
    it.force(skills::DICE, [50]);
    let guard = it.summon("guard", 3, 1);
    let hit = blow(&mut it, guard, &[1, 53]);
    assert_eq!((hit.chance, hit.result), (61, Blow::Critical));
}

#[test]
fn tactics_trade_dv_for_blows_and_take_no_time() {
    let mut it = TestScene::new(ROOM);
    let orc = enemy(&mut it, "orc", 3, 1);
    it.act("tactics berserk");
    let hit = blow(&mut it, orc, &[1, 100, 2]);
    assert_eq!((hit.chance, hit.damage, defensive_value(&it.world(), Id::PLAYER)), (85, 6, 2));
    let too_defensive = Tactic::all().map(|tactic| {
        it.act(&format!("tactics {tactic}"));
        is_too_defensive(&it.world())
    });
    assert!(too_defensive.eq([false, false, false, false, false, true, true]));
    assert_eq!(it.world().turn(), 0);
}

#[test]
fn the_skill_and_the_dragon_and_the_sword_change_tactics() {
    let stances = [(100, 0, 0), (0, 50, 0), (0, 0, 50)].map(|(score, both, gains)| {
        let Stance { hit, damage, dv } = Tactic::Berserk.stance(score, both, gains);
        (hit, damage, dv)
    });
    assert_eq!(stances, [(9, 6, -4), (9, 6, -12), (9, 6, -8)]);
}

#[test]
fn a_crowd_tells_by_the_manuals_numbers_unless_courage_holds() {
    // Four rats: the player hits DV 10 with 70, and a rat of level 1 with 73.
    for (class, own, theirs) in
        [("fighter", 64, [73, 73, 85, 85]), ("wizard", 61, [73, 91, 91, 91])]
    {
        let mut it = TestScene::of("human", class, ROOM);
        let rats = [(1, 0), (2, 0), (3, 0), (3, 1)].map(|(x, y)| enemy(&mut it, "rat", x, y));
        assert_eq!(odds(&mut it, Id::PLAYER, rats[0]), own);
        assert_eq!(rats.map(|rat| odds(&mut it, rat, Id::PLAYER)), theirs);
        it.teach(Skill::Courage, 50);
        it.force(skills::DICE, [50, 51]);
        assert_eq!([(); 2].map(|()| odds(&mut it, Id::PLAYER, rats[0])), [70, own]);
    }
    assert_eq!(crowd::hindrance(2, Manner::Missile(WeaponSkill::Bow)), -8);
}

#[test]
fn conditions_and_invisibility_spoil_the_aim() {
    for (condition, chance) in [
        (Condition::Blind, 52),
        (Condition::Stunned, 58),
        (Condition::Afraid, 58),
        (Condition::Drunk, 64),
    ] {
        let mut it = TestScene::new(ROOM);
        let rat = enemy(&mut it, "rat", 3, 1);
        it.change(move |world| harm::afflict(world, Id::PLAYER, condition, 9));
        assert_eq!(odds(&mut it, Id::PLAYER, rat), chance, "{condition}");
    }
    let mut it = TestScene::new(ROOM);
    let rat = enemy(&mut it, "rat", 3, 1);
    set(&mut it, rat, Stat::INVISIBILITY, 1);
    assert_eq!(odds(&mut it, Id::PLAYER, rat), 58);
}

#[test]
fn a_heavy_blow_cuts_or_stuns_by_the_weapon() {
    for (weapon, condition) in [("long sword", Condition::Bleeding), ("club", Condition::Stunned)] {
        let mut it = TestScene::new(ROOM);
        it.wear(weapon);
        let rat = it.summon("rat", 3, 1);
        let health = Pools::default().with(Pool::HEALTH, 15, Fatal::AtZero);
        it.change(move |world| world.attach(rat, health));
        blow(&mut it, rat, &[1, 100, 5, 20]);
        assert!(it.world().suffers(rat, condition), "{weapon}");
    }
}

#[test]
fn some_monsters_pierce_armour_and_some_rage() {
    let mut it = TestScene::new(ROOM);
    it.wear("chain mail");
    let shade = enemy(&mut it, "restless shade", 3, 1);
    let last = |it: &mut TestScene, id| {
        blows(it, Attack::new(id, Id::PLAYER), &[1, 100, 4, 100]).pop().unwrap().damage
    };
    it.change(|world| world.raise(Grow::new(Id::PLAYER, Pool::HEALTH, 100)));
    assert_eq!(last(&mut it, shade), 7);

    let mut it = TestScene::new(ROOM);
    let boar = enemy(&mut it, "wild boar", 3, 1);
    it.change(move |world| world.raise(Damage::new(boar, Pool::HEALTH, 450)));
    assert_eq!(last(&mut it, boar), 10);
}

#[test]
fn two_weapons_strike_twice_and_the_skill_adds_one_in_twenty() {
    assert_eq!([0, 19, 20, 100].map(|score| two_weapons(score, false)), [-6, -6, -5, -1]);
    assert_eq!(two_weapons(100, true), 3);
    let mut it = TestScene::new(ROOM);
    let weapons = ["long sword", "dagger"].map(|name| Some(it.wear(name)));
    it.teach(Skill::TwoWeaponCombat, 40);
    let rat = enemy(&mut it, "rat", 3, 1);
    let round = blows(&mut it, Melee(rat), &[100, 100]);
    let round: Vec<_> = round.iter().map(|it| (it.weapon, it.chance)).collect();
    assert_eq!(round, [(weapons[0], 58), (weapons[1], 61)]);
}

#[test]
fn archery_follows_the_manuals_table() {
    assert_eq!([9, 10, 20, 100].map(|it| archery(it, true)), [(0, 0), (1, 0), (2, 1), (10, 5)]);
    assert_eq!([24, 25, 40, 100].map(|it| archery(it, false)), [(0, 0), (1, 0), (1, 1), (4, 2)]);
}

#[test]
fn a_style_grows_with_level_and_a_shield_hampers_it() {
    let expected = [(1, 3, 0), (1, 8, 0), (3, 8, 10), (1, 7, 1), (3, 7, 11)];
    let styles = [(0, 0), (1, 0), (20, 0), (0, 1), (0, 20)];
    assert_eq!(styles.map(|it| fists(it.0, it.1)), expected.map(|it| Blows::new(it.0, it.1, it.2)));
    let mut it = TestScene::of("human", "monk", ROOM);
    assert_eq!((arms::melee(&it.world())[0].blows.sides, arms::martial_dv(&it.world())), (8, 1));
    it.wear("small shield");
    assert_eq!((arms::melee(&it.world())[0].blows.sides, arms::martial_dv(&it.world())), (3, 0));
}

#[test]
fn the_summary_gives_melee_kick_and_missile() {
    let mut it = TestScene::new(ROOM);
    for item in ["dagger", "long bow", "arrow"].map(|name| it.wear(name)) {
        it.change(move |world| gear::identify(world, item));
    }
    it.teach(Skill::Archery, 50);
    let lines: Vec<_> = summary(&it.world()).iter().map(ToString::to_string).collect();
    let expected = [
        "Melee:   +1 to hit, 1d4+1 damage (dagger)",
        "Kick:    -2 to hit, 1d4 damage",
        "Missile: +3 to hit, 1d6+2 damage, range 12 (arrow)",
    ];
    assert_eq!(lines, expected);
    for (page, line) in ["weapons", "kicking", "missiles"].into_iter().zip(expected) {
        assert!(it.page(page).ends_with(line));
    }
}

#[test]
fn a_condition_lowers_defence_once() {
    let mut it = TestScene::new(ROOM);
    let rat = enemy(&mut it, "rat", 3, 1);
    set(&mut it, rat, Stat::EVASION, 30);
    let before = odds(&mut it, Id::PLAYER, rat);
    let other = enemy(&mut it, "rat", 3, 0);
    set(&mut it, other, Stat::EVASION, 30);
    it.change(move |world| harm::afflict(world, other, Condition::Stunned, 9));
    // DV -4, at 3 in 100 each.
    assert_eq!(odds(&mut it, Id::PLAYER, other), before + 12);
}
