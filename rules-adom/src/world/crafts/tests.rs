//! Every craft, seen to have its effect.

use grond_core::dungeon::{Enter, Furnish};

use super::DICE;
use crate::calendar::Travelled;
use crate::gear::Gear;
use crate::ground::{self, Handle};
use crate::prelude::*;
use crate::skills;
use crate::test_scene::TestScene;

fn skilled(skill: Skill, score: i32) -> TestScene {
    let mut it = TestScene::new("@.");
    it.teach(skill, score);
    it
}

/// Plays an action whose skill checks roll these.
fn rolling<const N: usize>(it: &mut TestScene, rolls: [i32; N], action: &str) -> String {
    it.force(skills::DICE, rolls);
    it.act(action)
}

#[test]
fn recipes_come_with_skill_and_from_scrolls() {
    assert!(TestScene::new("@").page("recipes").ends_with("You know no recipe."));
    let lines = |it: &TestScene| it.page("recipes").lines().count() - 1;
    assert_eq!([1, 12, 13, 100].map(|score| lines(&skilled(Skill::Alchemy, score))), [1, 1, 2, 9]);
    let mut it = skilled(Skill::Literacy, 50);
    let scroll = it.give("scroll of alchemy");
    rolling(&mut it, [1], &format!("read #{scroll}"));
    assert_eq!((skills::score(&it.world(), Skill::Alchemy), lines(&it)), (10, 2));
    assert!(it.page("recipes").contains("potion of healing: potion of water and knitleaf"));
}

#[test]
fn a_brew_is_blessed_sound_spoilt_or_explodes() {
    const BREW: &str = "apply alchemy, potion of healing";
    for (roll, pack, hurts) in [
        (5, &["blessed potion of healing"][..], false),
        (50, &["uncursed potion of healing"], false),
        (70, &[], false),
        (100, &[], true),
    ] {
        let mut it = skilled(Skill::Alchemy, 38);
        it.give_known("potion of water", |_| {});
        assert_eq!(it.refused(BREW), "You have no knitleaf that you know of.");
        it.give_known("knitleaf", |_| {});
        assert_eq!(rolling(&mut it, [roll], BREW).contains("You are burnt"), hurts);
        assert_eq!(it.pack(), pack);
    }
}

#[test]
fn appraising_gives_the_manuals_nine_grades() {
    let mut it = skilled(Skill::Appraising, 50);
    let curse = |gear: &mut Gear| gear.sanctity = Sanctity::Cursed;
    for (item, grade) in [
        (
            it.give_with("club", |it| (it.sanctity, it.broken) = (Sanctity::Cursed, true)),
            "horrible",
        ),
        (it.give_with("piece of red glass", curse), "terrible"),
        (it.give_with("long sword", curse), "poor"),
        (it.give("arrow"), "mediocre"),
        (it.give("long sword"), "fair"),
        (it.give_with("long sword", |gear| gear.hit = 2), "good"),
        (it.give("ruby"), "great"),
        (it.give_with("ruby", |gear| gear.sanctity = Sanctity::Blessed), "superb"),
        (it.give("Oathkeeper"), "amazing"),
        (it.give("potion of poison"), "poor"),
    ] {
        let verdict = rolling(&mut it, [1], &format!("apply appraising, #{item}"));
        assert!(verdict.contains(&format!("to be {grade}.")), "{verdict}");
    }
    assert!(rolling(&mut it, [90], "apply appraising, arrow").contains("cannot judge"));
}

#[test]
fn cooking_needs_a_set_and_makes_a_corpse_keep() {
    let mut it = skilled(Skill::Cooking, 50);
    it.give("corpse");
    assert_eq!(it.refused("apply cooking"), "You need a cooking set.");
    it.give("cooking set");
    rolling(&mut it, [30], "use cooking set, corpse");
    it.change(|world| world.resource_mut::<Travelled>().0 += 1_500);
    it.act("rest");
    assert_eq!(it.pack(), ["cooked corpse", "cooking set"]);
}

#[test]
fn fletchery_turns_a_log_into_arrows() {
    let mut it = skilled(Skill::Fletchery, 50);
    it.give("fletchery set");
    assert_eq!(it.refused("apply fletchery"), "You need a log. A hatchet fells a tree.");
    it.give("log");
    it.force(DICE, [3]);
    rolling(&mut it, [5], "apply fletchery, arrow");
    assert_eq!(it.pack(), ["fletchery set", "12 uncursed arrows (+1, 1d6+1)"]);
}

#[test]
fn gems_herbs_and_ingots_are_recognised_on_being_picked_up_or_examined() {
    for (skill, name) in [
        (Skill::Gemology, "ruby"),
        (Skill::Herbalism, "moonbell"),
        (Skill::Metallurgy, "mithril ingot"),
    ] {
        let mut it = skilled(skill, 50);
        it.lay(name, 0, 0);
        rolling(&mut it, [10], "take");
        assert_eq!(it.pack(), [name]);
        let mut it = skilled(skill, 50);
        let item = it.lay(name, 0, 0);
        rolling(&mut it, [90], "take");
        assert_ne!(it.pack(), [name]);
        rolling(&mut it, [10], &format!("apply {skill}, #{item}"));
        assert_eq!(it.pack(), [name]);
    }
}

#[test]
fn metallurgy_tells_more_with_a_higher_score() {
    for (score, told) in [(20, "a common metal."), (30, "be of iron."), (70, "mace (+0, 1d6+2).")] {
        let mut it = skilled(Skill::Metallurgy, score);
        _ = ["mace", "ember blade"].map(|name| it.give(name));
        assert!(rolling(&mut it, [1], "apply metallurgy, mace").ends_with(told));
        assert_eq!(it.refused("apply metallurgy, runed sword"), "You must identify it first.");
    }
}

#[test]
fn an_items_status_is_detected_on_picking_it_up_or_in_time() {
    let mut it = skilled(Skill::DetectItemStatus, 50);
    it.lay("club", 0, 0);
    rolling(&mut it, [10], "take");
    it.give_with("mace", |gear| gear.sanctity = Sanctity::Cursed);
    assert_eq!(it.pack(), ["uncursed club", "mace"]);
    while it.game.turn() < 99 {
        it.act("rest");
    }
    rolling(&mut it, [1; 4], "rest");
    assert_eq!(it.pack(), ["uncursed club", "cursed mace"]);
}

fn pick(it: &mut TestScene, bush: Id) {
    it.change(move |world| world.raise(Handle(bush, Fixture::Herbs)));
}

fn harvest(it: &TestScene) -> i32 {
    crate::gear::pack(&it.world()).map(|piece| piece.gear.count).sum()
}

#[test]
fn a_herbalist_picks_more_and_the_bush_grows_back() {
    let mut it = skilled(Skill::Herbalism, 50);
    let bush = it.change(|world| ground::erect(world, Pos::new(0, 0), Fixture::Herbs));
    it.force(skills::DICE, [30]);
    it.force(DICE, [31]);
    pick(&mut it, bush);
    pick(&mut it, bush);
    assert_eq!(harvest(&it), 2);
    it.change(|world| world.resource_mut::<Travelled>().0 += 800);
    it.force(skills::DICE, [90]);
    it.force(DICE, [31, 30]);
    pick(&mut it, bush);
    assert_eq!(harvest(&it), 3);
    assert_eq!(ground::fixture_at(&it.world(), Pos::new(0, 0)), None);
}

#[test]
fn bushes_grow_on_some_levels() {
    let mut it = TestScene::new(&format!("@{}", ".".repeat(11) + &" ............".repeat(9)));
    let mut has_bush = |key| {
        it.change(move |world| {
            let tiles = world.resource::<Level>().tiles.clone();
            world.resource_mut::<Locale>().key = key;
            world.raise(Enter::new(1, tiles).at(Pos::new(0, 0)));
            world.raise(Furnish);
        });
        let mut fixtures = it.game.world().resource::<Level>().tiles.iter();
        fixtures.any(|(pos, _)| {
            matches!(ground::fixture_at(&it.world(), pos), Some((_, Fixture::Herbs)))
        })
    };
    let fertile = (500..530).filter(|key| has_bush(*key)).count();
    assert!((4..=17).contains(&fertile), "{fertile} of 30");
}

#[test]
fn a_gardener_plants_a_seed_and_harvests_later() {
    let mut it = skilled(Skill::Gardening, 50);
    it.give("herb seed");
    assert_eq!(rolling(&mut it, [30], "use seed"), "You plant a herb bush.");
    assert_eq!(
        it.act("apply gardening"),
        "There is nothing to pick yet. Come back when it has grown."
    );
    it.change(|world| world.resource_mut::<Travelled>().0 += 800);
    it.force(DICE, [31, 30]);
    rolling(&mut it, [30], "apply gardening");
    assert_eq!((harvest(&it), it.pack()[1].as_str()), (3, "herb seed"));
}

#[test]
fn a_smith_repairs_improves_and_forges_at_a_forge() {
    let mut it = skilled(Skill::Smithing, 50);
    it.give("smith's hammer");
    let mace = it.give_with("mace", |gear| (gear.rusty, gear.broken) = (true, true));
    it.give("mithril sword");
    assert_eq!(it.refused("apply smithing"), "You must stand at a forge, which is drawn as &.");
    it.change(|world| ground::erect(world, Pos::new(0, 0), Fixture::Forge));
    it.give_known("iron ingot", |gear| gear.count = 5);
    assert_eq!(it.refused("apply smithing, mithril sword"), "You need an ingot of mithril.");
    for (roll, fate) in
        [(70, (0, 0, false)), (40, (0, 1, false)), (30, (1, 1, false)), (90, (1, 1, true))]
    {
        rolling(&mut it, [roll], "apply smithing, mace");
        let gear = it.state_of(mace);
        assert_eq!((gear.hit, gear.damage, gear.broken || gear.rusty), fate);
    }
    rolling(&mut it, [40], "use hammer, ingot, long sword");
    assert_eq!(it.pack()[3..], ["uncursed long sword (+0, 1d8)"]);
}

#[test]
fn a_known_scroll_is_written_with_ink_and_parchment() {
    let mut it = skilled(Skill::Literacy, 50);
    assert!(it.refused("apply literacy").contains("writing set"));
    it.give_with("writing set", |set| set.charges = 5);
    assert!(it.refused("use writing set").contains("parchment"));
    it.give_with("sheet of parchment", |sheets| sheets.count = 3);
    assert!(it.refused("apply literacy").contains("no scroll"));
    let mapping = it.row("scroll of magic mapping");
    it.change(move |world| crate::gear::learn_kind(world, mapping));
    // It costs 150, so it takes 2 ink, and is written at 50 + 10.
    let write = "apply literacy, scroll of magic mapping";
    assert!(rolling(&mut it, [61], write).contains("ruined"));
    assert!(rolling(&mut it, [60], write).contains("You make"));
    assert!(it.pack().contains(&"uncursed scroll of magic mapping".to_owned()));
    assert!(it.refused(write).contains("takes 2 ink, and you have 1"));
}

#[test]
fn the_ink_in_an_untried_set_is_learnt_only_by_writing() {
    let mut it = skilled(Skill::Literacy, 50);
    it.give_with("writing set", |set| set.charges = 1);
    it.give("sheet of parchment");
    let mapping = it.row("scroll of magic mapping");
    it.change(move |world| crate::gear::learn_kind(world, mapping));
    it.act("apply literacy");
    assert!(!format!("{:?}", it.game.view().prompt().unwrap()).contains("left"));
    assert!(it.act("scroll of magic mapping").contains("too little ink"));
    assert!(it.refused("apply literacy, scroll of magic mapping").contains("you have 1"));
}
