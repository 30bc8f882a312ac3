//! Water, pools, hives, graves, and long work.

use super::*;
use crate::content::{Content, DraughtId, Office};
use crate::prelude::*;
use crate::world::dungeon::labour::toil_turns;
use crate::world::dungeon::water::{buoyancy, drowning};
use crate::{creature, gear};

const MINE: &str = "##### #@### #####";

fn holders(it: &TestScene, office: Office) -> usize {
    let holds = |id: &Id| it.world().species(*id).unwrap().office == Some(office);
    creature::monsters(&it.world()).into_iter().filter(holds).count()
}

fn lying(it: &TestScene, x: i32, y: i32) -> Vec<String> {
    gear::at(&it.world(), Pos::new(x, y)).map(|piece| gear::label(&it.world(), piece)).collect()
}

#[test]
fn each_turn_in_water_takes_a_check_for_swimming() {
    assert_eq!(
        [Burden::Unburdened, Burden::Burdened, Burden::VeryStrained].map(buoyancy),
        [25, 5, -35]
    );
    assert_eq!([drowning(1, 20), drowning(4, 200)], [3, 29]);
    let mut it = TestScene::new("@==.");
    it.teach(Skill::Swimming, 40);
    it.force(skills::DICE, [65, 66]);
    let hp = it.hp(YOU);
    assert!(!it.act("move e").contains("under"));
    says(it.act("rest"), "swallow water");
    assert!(it.hp(YOU) < hp);
}

#[test]
fn one_who_cannot_swim_drowns_unless_they_fly_or_breathe_water() {
    for gift in [None, Some(Trait::Flies), Some(Trait::BreathesWater)] {
        let mut it = TestScene::new("@=");
        it.change(move |world| {
            let character = world.write::<crate::character::Character>(YOU).unwrap();
            character.gained.add(gift.into_iter().collect());
            world.raise(crate::modifiers::Refresh::default());
        });
        it.act("move e");
        assert_eq!(it.game.act_text("yes").is_ok(), gift.is_none(), "only they are asked");
        (0..20).for_each(|_| _ = it.game.act_text("rest"));
        assert_eq!(it.game.outcome(), gift.is_none().then_some(Outcome::Died));
    }
}

#[test]
fn one_who_cannot_swim_is_asked_at_the_bank_and_only_there() {
    let mut it = TestScene::new("@==.");
    it.change(|world| world.raise(Grow::new(YOU, Pool::HEALTH, 100)));
    for step in ["move e", "walk e"] {
        assert_eq!(turns_for(&mut it, step), 0);
        says(it.game.view().prompt().unwrap().text, "You cannot swim.");
        assert_eq!((turns_for(&mut it, "no"), here(&it)), (0, (0, 0)));
    }
    it.act("walk e");
    assert_eq!((turns_for(&mut it, "yes"), here(&it)), (1, (1, 0)));
    assert_eq!((turns_for(&mut it, "move e"), here(&it)), (1, (2, 0)));
}

#[test]
fn changing_places_with_one_in_the_water_is_asked_about_too() {
    let mut it = TestScene::new("@=");
    let dog = it.summon("big dog", 1, 0);
    it.change(move |world| world.write::<Actor>(dog).unwrap().attitude = Attitude::Friendly);
    it.act("move e");
    assert_eq!(here(&it), (0, 0));
    says(it.act("yes"), "You splash");
}

#[test]
fn the_bot_crosses_water_only_where_it_must_and_never_lingers_in_it() {
    for (map, strokes) in [("@.==.> ..==.. ......", 0), ("##==## @.==.> ##==##", 2)] {
        let mut it = TestScene::new(map);
        let (wound, ground) = (it.hp(YOU) / 4, |it: &TestScene| it.world().tile(it.world().here()));
        it.change(move |world| world.raise(Damage::new(YOU, Pool::HEALTH, wound)));
        let (mut bot, mut wet) = (it.game.bot("smart").unwrap(), 0);
        while ground(&it) != Tile::DownStairs {
            assert!(it.game.step() < 60, "{map}");
            it.game.act(bot.choose(it.game.view()).unwrap()).unwrap();
            wet += i32::from(ground(&it) == Tile::Water);
        }
        assert_eq!(wet, strokes, "{map}");
    }
}

#[test]
fn a_step_in_water_rusts_one_thing_at_most() {
    let mut it = TestScene::new("@=");
    _ = ["chain mail", "dagger"].map(|name| it.wear(name));
    it.teach(Skill::Swimming, 99);
    it.force(DICE, [1]);
    it.force(Key::new("adom.items"), [1, 1]);
    it.act("move e");
    assert_eq!(gear::worn(&it.world()).filter(|piece| piece.gear.rusty).count(), 1);
}

#[test]
fn every_draught_can_be_drawn_and_a_pool_dries_up() {
    let mut lot = 0;
    for (_, draught) in Content::bundled().all::<DraughtId>() {
        let mut it = TestScene::new("@.. ...");
        let pool = put_up(&mut it, Fixture::Pool, 0, 0);
        let dries = lot % 4 == 0;
        it.force(
            DICE,
            [lot].into_iter().chain((!draught.last).then_some(if dries { 25 } else { 26 })),
        );
        says(it.act("handle"), &draught.says);
        assert_eq!(it.world().pos(pool).is_none(), dries || draught.last, "{}", draught.name);
        assert_eq!(holders(&it, Office::Lurker), usize::from(draught.lurker));
        lot += i32::from(draught.frequency);
    }
}

#[test]
fn a_robbed_hive_gives_honey_and_lets_out_its_swarm() {
    let mut it = TestScene::new("@.... ..... .....");
    put_up(&mut it, Fixture::Hive, 0, 0);
    it.force(DICE, [2]);
    it.act("handle");
    assert_eq!(it.pack(), ["2 honeycombs"]);
    assert!((2..=4).contains(&holders(&it, Office::Swarm)));
    assert_eq!(fixture_at(&it.world(), Pos::new(0, 0)), None);
}

#[test]
fn a_grave_is_read_by_the_literate_and_robbed_at_a_price() {
    let mut it = TestScene::new("@.. ...");
    put_up(&mut it, Fixture::Grave, 1, 0);
    says(it.act("move e"), "You stand at the grave");
    says(it.act("handle"), "cannot read");
    it.teach(Skill::Literacy, 30);
    says(it.act("handle"), "Here lies");
    it.give("pick axe");
    let alignment = it.world().resource::<Alignment>().0;
    says(it.act("use pick axe, yes"), "You dig up the grave");
    assert!(it.world().resource::<Alignment>().0 < alignment);
    assert!(!lying(&it, 1, 0).is_empty());
    assert_eq!(fixture_at(&it.world(), Pos::new(1, 0)), None);
}

#[test]
fn mining_is_quicker_with_skill_and_leaves_rocks_gems_or_ore() {
    assert_eq!([0, 60, 100].map(|score| toil_turns(score, true)), [15, 8, 3]);
    assert_eq!(toil_turns(0, false), 22);
    for (rolls, find) in [(vec![51, 2], Some("2 rocks")), (vec![4], Some("ingot")), (vec![9], None)]
    {
        let mut it = TestScene::new(MINE);
        it.teach(Skill::Mining, 60);
        says(it.refused("apply mining, e"), "pick axe");
        it.give("pick axe");
        it.force(skills::DICE, [60]);
        it.force(DICE, rolls);
        assert_eq!(turns_for(&mut it, "apply mining, e"), 8);
        assert_eq!(tile(&it, 2, 1), Tile::Floor);
        match find {
            Some(find) => says(lying(&it, 2, 1).concat(), find),
            None => assert_eq!(lying(&it, 2, 1), [""; 0]),
        }
    }
}

#[test]
fn neither_the_edge_nor_warded_rock_can_be_dug() {
    let mut it = TestScene::new(MINE);
    it.give("pick axe");
    says(it.act("use pick axe, n"), "glances off");
    work(&mut it, TileChange::Dig, 0, 1);
    work(&mut it, TileChange::Dig, 3, 1);
    it.change(|world| world.resource_mut::<Locale>().warded = true);
    work(&mut it, TileChange::Dig, 2, 1);
    assert_eq!(it.world().resource::<Level>().tiles.to_string(), "#####\n#.#.#\n#####");
}

#[test]
fn a_felled_tree_gives_the_wood_for_a_bridge() {
    let mut it = TestScene::new("&@=.");
    it.give("hatchet");
    it.teach(Skill::Woodcraft, 30);
    it.teach(Skill::BridgeBuilding, 30);
    says(it.refused("apply bridge building"), "wood");
    it.force(skills::DICE, [50]);
    it.act("apply woodcraft");
    assert_eq!((tile(&it, 0, 0), lying(&it, 0, 0)), (Tile::Floor, vec!["3 logs".to_owned()]));
    it.give_with("log", |gear| gear.count = 2);
    for (roll, said) in [(80, "will not hold"), (81, "float away"), (50, "You build")] {
        it.force(skills::DICE, [roll]);
        says(it.act("apply bridge building"), said);
    }
    assert_eq!((tile(&it, 2, 0), it.pack()), (Tile::Floor, vec!["hatchet".to_owned()]));
    assert_eq!(it.act("move e"), "You stand at the bridge.");
}

#[test]
fn long_work_is_not_begun_with_an_enemy_in_sight() {
    let mut it = TestScene::new("&@...");
    it.give("hatchet");
    it.summon("wolf", 4, 0);
    says(it.refused("use hatchet"), "enemy in sight");
}
