//! Reading, zapping, dipping, and the effects that work on items.

use super::*;
use crate::content::{Condition, Effect, Skill};
use crate::harm::{self, Origin};
use crate::world::items::DICE;
use crate::{AdomCombat, AdomProgression, AdomWorld, skills};

fn apply_effect(it: &mut TestScene, effect: Effect, sanctity: Sanctity) {
    let origin = Origin { sanctity, ..Origin::default() };
    it.change(move |world| harm::apply_effect(world, Id::PLAYER, &[effect], origin));
}

#[test]
fn reading_needs_literacy_and_sight() {
    let mut it = TestScene::new("@");
    let read = format!("read #{}", it.give_with("scroll of identify", |gear| gear.count = 2));
    it.give("potion of speed");
    assert_eq!(
        it.refused(&read),
        "You have not learnt literacy. In Terinyo, the village scribe teaches it."
    );
    it.teach(Skill::Literacy, 20);
    it.force(skills::DICE, [95, 70]);
    assert!(it.act(&read).ends_with("but lose the thread."));
    it.act(&read);
    assert_eq!(it.menu_rows().len(), 2);
    assert_eq!(it.act("a"), "You identify the uncursed potion of speed.");
    it.change(|world| harm::afflict(world, Id::PLAYER, Condition::Blind, 9));
    assert_eq!(it.refused(&read), "You cannot see to read. Wait until your sight returns.");
}

#[test]
fn a_manual_teaches_and_is_kept() {
    let mut it = TestScene::new("@");
    it.teach(Skill::Literacy, 50);
    it.give("manual of bridge building");
    it.force(skills::DICE, [1]);
    it.act("employ manual");
    assert_eq!(skills::score(&it.world(), Skill::BridgeBuilding), 15);
    assert_eq!(it.pack(), ["manual of bridge building"]);
}

#[test]
fn a_wands_charges_show_once_that_very_wand_has_worked() {
    let mut it = TestScene::new("@..");
    let troll = it.summon("moss troll", 2, 0);
    let wands = it.give_with("wand of cold", |gear| (gear.count, gear.charges) = (2, 1));
    let before = it.hp(troll);
    it.act(&format!("zap #{wands}, e"));
    assert!(it.hp(troll) < before);
    assert_eq!(it.pack(), ["wand of cold", "wand of cold (0)"]);
}

#[test]
fn an_empty_wand_tells_nothing_and_a_cursed_one_may_fizzle() {
    let mut it = TestScene::new("@.");
    let wand = it.give_with("wand of trap finding", |gear| gear.charges = 0);
    let unknown = it.pack();
    it.act(&format!("zap #{wand}"));
    assert!(it.act("e").ends_with("Nothing happens."));
    it.change(move |world| {
        gear::change(world, wand, |gear| (gear.charges, gear.sanctity) = (2, Sanctity::Cursed));
    });
    it.force(DICE, [20]);
    it.act(&format!("zap #{wand}, e"));
    assert_eq!((it.pack(), it.state_of(wand).charges), (unknown, 1));
}

#[test]
fn zap_is_wave_where_the_magic_is_not_adoms() {
    struct Hedge;
    impl Plugin for Hedge {
        fn name(&self) -> &'static str {
            "hedge"
        }
        fn role(&self) -> Role {
            Role::Magic
        }
        fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
            rules.resolve(|_: InMut<Cast>| {});
            rules.verb(Verb::new("zap", |_, _| Ok(Rest::new(Id::PLAYER))));
            Ok(())
        }
    }
    let game = Game::builder().add_plugins((AdomWorld, AdomCombat, Hedge, AdomProgression));
    assert!(game.build().unwrap().guide().verbs.iter().any(|help| help.verb == "wave"));
}

#[test]
fn the_tool_at_the_ready_spends_a_charge() {
    let mut it = TestScene::new("@");
    assert_eq!(
        it.refused("tool"),
        "You have no tool at the ready. Equip one, or `use` it from your pack."
    );
    let bandages = it.wear("roll of bandages");
    it.change(|world| harm::afflict(world, Id::PLAYER, Condition::Bleeding, 9));
    it.act("tool");
    assert!(!it.world().suffers(Id::PLAYER, Condition::Bleeding));
    assert_eq!(it.state_of(bandages).charges, 3);
}

#[test]
fn water_blesses_curses_rusts_and_smears() {
    let dipped = |name, water: fn(&mut Gear)| {
        let mut it = TestScene::new("@");
        let item = it.give(name);
        it.give_with("potion of water", water);
        it.act(&format!("dip #{item}, watery potion"));
        it.pack()
    };
    assert_eq!(dipped("mace", blessed), ["blessed mace"]);
    assert_eq!(dipped("mace", cursed), ["cursed mace"]);
    assert_eq!(dipped("mace", |_| {}), ["rusty mace"]);
    assert_eq!(dipped("club", |_| {}), ["club", "watery potion"]);
    assert!(dipped("scroll of repair", |_| {}).is_empty());
}

#[test]
fn poison_coats_one_weapon_and_oil_takes_off_rust() {
    let mut it = TestScene::new("@");
    it.give_with("dagger", |gear| (gear.count, gear.rusty) = (2, true));
    let (poison, oil) = (it.give("potion of poison"), it.give("potion of oil"));
    it.act(&format!("dip dagger, #{poison}"));
    it.act(&format!("dip dagger, #{oil}"));
    assert_eq!(it.pack(), ["dagger", "rusty dagger (p)"]);
    assert_eq!(gear::pack(&it.world()).last().unwrap().gear.poison, 10);
}

#[test]
fn two_potions_explode_or_turn_to_water() {
    for (roll, pack) in [(33, &[][..]), (34, &["watery potion"])] {
        let mut it = TestScene::new("@");
        let (first, second) = (it.give("potion of mana"), it.give("potion of speed"));
        let before = it.hp(Id::PLAYER);
        it.force(DICE, [roll, 6]);
        it.act(&format!("dip #{first}, #{second}"));
        assert_eq!(it.pack(), pack);
        assert_eq!(it.hp(Id::PLAYER) < before, pack.is_empty());
    }
}

#[test]
fn a_blessed_effect_reaches_the_whole_pack() {
    let mut it = TestScene::new("@");
    it.give_with("mace", |gear| (gear.sanctity, gear.broken) = (Sanctity::Cursed, true));
    it.give_with("long sword", cursed);
    it.act("equip long sword");
    apply_effect(&mut it, Effect::Identify, Sanctity::Blessed);
    apply_effect(&mut it, Effect::Uncurse, Sanctity::Uncursed);
    assert_eq!(it.slot_label(Slot::RightHand).unwrap(), "uncursed long sword (+0, 1d8)");
    assert_eq!(it.pack(), ["cursed broken mace (-3, 1d6-1)"]);
    apply_effect(&mut it, Effect::Uncurse, Sanctity::Blessed);
    apply_effect(&mut it, Effect::Repair, Sanctity::Blessed);
    assert_eq!(it.pack(), ["uncursed mace (+0, 1d6+2)"]);
}

#[test]
fn magic_enchants_curses_rusts_and_charges() {
    let mut it = TestScene::new("@");
    let (club, helmet) = (it.wear("club"), it.wear("iron helmet"));
    apply_effect(&mut it, Effect::EnchantWeapon, Sanctity::Uncursed);
    apply_effect(&mut it, Effect::EnchantWeapon, Sanctity::Blessed);
    apply_effect(&mut it, Effect::EnchantArmour, Sanctity::Cursed);
    assert_eq!(
        (it.state_of(club).hit, it.state_of(club).damage, it.state_of(helmet).pv),
        (1, 2, -1)
    );
    apply_effect(&mut it, Effect::Rust, Sanctity::Uncursed);
    assert_eq!((it.state_of(club).rusty, it.state_of(helmet).rusty), (false, true));
    it.force(DICE, [0]);
    apply_effect(&mut it, Effect::Curse, Sanctity::Uncursed);
    assert_eq!(it.state_of(club).sanctity, Sanctity::Cursed);
    for (name, charges) in [("wand of fire", 4), ("wand of wishing", 1)] {
        let wand = it.give_with(name, |gear| gear.charges = 1);
        apply_effect(&mut it, Effect::Charge, Sanctity::Uncursed);
        it.force(DICE, [3]);
        it.act(&format!("#{wand}"));
        assert_eq!(it.state_of(wand).charges, charges);
    }
}
