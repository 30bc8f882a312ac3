//! The player's blows, kicks and missiles.

use super::super::fighting::slide;
use super::*;
use crate::gear::Slot;
use crate::prelude::*;

/// A monster that stays where it is put, and outlasts the test.
pub(super) fn butt(it: &mut TestScene, name: &str, x: i32) -> Id {
    let id = it.summon(name, x, 0);
    toughen(it, id);
    it.change(move |world| world.write::<Stats>(id).unwrap().set(Stat::SPEED, 1));
    id
}

#[test]
fn poison_and_a_weapons_effects_go_with_a_wound() {
    let mut it = scene(HALL);
    let blade = it.wear("ember blade");
    it.change(move |world| gear::change(world, blade, |gear| gear.poison = 2));
    let orc = butt(&mut it, "orc", 1);
    it.force(combat::DICE, [100]);
    assert!(!it.act("attack e").contains("burnt") && !it.world().suffers(orc, Condition::Poisoned));
    it.force(combat::DICE, [1]);
    assert!(it.act("attack e").contains("burnt") && it.world().suffers(orc, Condition::Poisoned));
    assert_eq!(gear::piece(&it.world(), blade).unwrap().gear.poison, 1);
}

#[test]
fn thorns_and_a_passive_touch_punish_the_striker() {
    let mut it = scene(HALL);
    it.wear("adamantium greatsword");
    butt(&mut it, "barbed fiend", 1);
    it.force(combat::DICE, [1]);
    it.force(DICE, [2]);
    assert!(it.act("attack e").contains("You are hurt for 5."));

    let mut it = scene(HALL);
    butt(&mut it, "drifting eye", 1);
    it.force(combat::DICE, [1]);
    it.force(DICE, [1]);
    it.act("attack e");
    let began = it.game.world().resource::<Events>().of::<grond_core::stats::StatusBegan>();
    assert_eq!(began.map(|it| it.target).collect::<Vec<_>>(), [Id::PLAYER]);
}

#[test]
fn an_arrow_hits_or_flies_on_and_lands_or_breaks() {
    let mut it = scene(HALL);
    it.wear("long bow");
    let arrows = it.give_with("arrow", |gear| gear.count = 3);
    it.change(move |world| gear::Gear::put_on(world, Id::PLAYER, arrows, Slot::Missiles));
    butt(&mut it, "orc", 3);
    it.force(combat::DICE, [100]);
    it.act("shoot e");
    assert_eq!(lying_at(&it, 9, 0), ["arrow"]);
    for (fate, left) in [(25, 0), (26, 1)] {
        it.force(combat::DICE, [1, 100, 4]);
        it.force(DICE, [fate]);
        it.act("shoot orc");
        let hit = blows_by(&it, Id::PLAYER).remove(0);
        assert_eq!((hit.chance, hit.damage, lying_at(&it, 3, 0).len()), (70, 5, left));
    }
    assert_eq!(it.refused("shoot orc"), "You have nothing to throw.");
}

#[test]
fn a_throw_goes_its_range_and_one_more_for_archery() {
    let mut it = scene(HALL);
    let daggers = it.give_with("dagger", |gear| gear.count = 2);
    it.act("shoot dagger, e");
    it.teach(Skill::Archery, 10);
    it.force(skills::DICE, [10]);
    it.act("shoot");
    it.act(&format!("answer #{daggers}"));
    it.act("answer 9,0");
    assert_eq!([6, 7].map(|x| lying_at(&it, x, 0)), [["dagger"], ["dagger"]]);
}

#[test]
fn a_potion_shatters_on_the_one_it_hits() {
    let mut it = scene(HALL);
    it.wear("dart");
    let potion = it.give("potion of blindness");
    let orc = butt(&mut it, "orc", 3);
    it.force(combat::DICE, [1]);
    assert!(it.act(&format!("shoot #{potion}, orc")).contains("shatters"));
    assert!(it.world().suffers(orc, Condition::Blind) && lying_at(&it, 3, 0).is_empty());
}

#[test]
fn a_shield_counts_twice_against_missiles() {
    let mut it = scene("@=..");
    it.wear("small shield");
    let archer = it.summon("goblin archer", 3, 0);
    wait_for(&mut it, "lets fly");
    assert_eq!(blows_by(&it, archer)[0].chance, 70 + 3 * (3 - 2 - 2));
}

#[test]
fn a_kick_hurts_a_creature_and_moves_an_item() {
    assert_eq!([(10, 10), (10, 200), (99, 0)].map(|it| slide(it.0, it.1)), [3, 0, 8]);
    let mut it = scene(HALL);
    it.lay("dagger", 1, 0);
    it.act("kick e");
    assert_eq!(lying_at(&it, 4, 0), ["dagger"]);
    assert!(it.act("kick n").contains("Ouch"));
    it.wear("long sword");
    butt(&mut it, "orc", 1);
    it.force(combat::DICE, [1, 100, 4]);
    it.act("kick e");
    assert!(matches!(blows_by(&it, Id::PLAYER)[..], [Attacked { weapon: None, damage: 4, .. }]));
}

#[test]
fn a_drakeling_spits_acid_for_food() {
    assert_eq!(scene(HALL).refused("ability e"), "You have no special ability.");
    let mut it = TestScene::of("drakeling", "fighter", HALL);
    butt(&mut it, "orc", 4);
    it.change(|world| world.resource_mut::<Stomach>().0 = 350);
    it.force(crate::effects::DICE, [3, 4]);
    assert!(it.act("ability orc").contains("The orc is corroded for 7."));
    assert_eq!(it.refused("ability orc"), "You are too hungry to spit acid. Eat first.");
}

#[test]
fn a_kill_is_listed_and_may_leave_a_corpse() {
    let mut it = scene(HALL);
    assert_eq!(it.page("kills"), "You have killed nothing yet.");
    let before = alignment(&it);
    for (name, corpse) in [("rat", 40), ("rat", 41), ("orc", 41)] {
        let id = it.summon(name, 1, 0);
        it.force(DICE, [corpse]);
        it.change(move |world| world.raise(Damage::new(id, Pool::HEALTH, 99).by(Id::PLAYER)));
    }
    assert_eq!(lying_at(&it, 1, 0).iter().filter(|it| it.contains("corpse")).count(), 1);
    assert_eq!(it.page("kills"), "Monsters killed: 3\n1 orc\n2 rats");
    it.change(|world| world.resource_mut::<crate::options::Options>().compact_kill_list = true);
    assert_eq!(it.page("kills"), "Monsters killed: 3\n1 orc, 2 rats");
    assert_eq!(alignment(&it) - before, 1, "2 for the orc, which the Tree halves");
}

#[test]
fn the_venomous_poison_those_whom_they_wound() {
    let mut it = scene(HALL);
    gain(&mut it, crate::content::Trait::Venomous);
    let orc = butt(&mut it, "orc", 1);
    it.force(combat::DICE, [1]);
    it.act("attack e");
    assert!(it.world().suffers(orc, Condition::Poisoned));
}

#[test]
fn a_kick_at_a_wall_hurts_whatever_the_armour() {
    let mut it = scene(HALL);
    it.wear("chain mail");
    assert_eq!(it.act("kick n"), "Ouch! That does not give. You are hurt for 1.");
}

#[test]
fn plants_and_jellies_neither_bleed_nor_have_a_heartbeat() {
    for (name, bleeds) in [("puffball", false), ("bog ooze", false), ("dung beetle", true)] {
        let mut it = scene(HALL);
        let id = butt(&mut it, name, 1);
        it.change(move |world| crate::harm::afflict(world, id, Condition::Bleeding, 4));
        assert_eq!(it.world().suffers(id, Condition::Bleeding), bleeds, "{name}");
        it.give("stethoscope");
        assert_eq!(it.act("use stethoscope").contains("no heartbeat"), !bleeds, "{name}");
    }
}
