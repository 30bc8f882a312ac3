//! Rot, rust and breakage, and what turns up by luck.

use super::*;
use crate::calendar::Travelled;
use crate::content::{Element, Material, Skill};
use crate::harm::Hurt;
use crate::world::items::damage::{Strain, frailty};
use crate::world::items::{DICE, rotting};

fn pass(it: &mut TestScene, turns: u64) -> String {
    it.change(move |world| world.resource_mut::<Travelled>().0 += turns);
    // Food is looked at when the clock chimes, each tenth turn.
    (0..11).map(|_| it.act("rest")).collect()
}

#[test]
fn a_corpse_rots_away_in_the_pack_and_on_the_floor() {
    let mut it = TestScene::new("@");
    it.give("corpse");
    it.lay("corpse", 0, 0);
    pass(&mut it, 320);
    assert_eq!(it.pack(), ["rotting corpse"]);
    assert!(pass(&mut it, 100).contains("Rot has claimed"));
    assert!(it.pack().is_empty() && it.floor_labels().is_empty());
}

#[test]
fn food_preservation_slows_rot_in_the_pack_and_never_stops_it() {
    assert_eq!([0, 75, 100].map(|score| rotting::preserved(300, score)), [0, 150, 200]);
    let mut it = TestScene::new("@");
    it.teach(Skill::FoodPreservation, 75);
    it.give("corpse");
    it.lay("corpse", 0, 0);
    pass(&mut it, 500);
    assert_eq!((it.pack(), it.floor_labels().len()), (vec!["corpse".to_owned()], 0));
    pass(&mut it, 320);
    assert!(it.pack().is_empty());
}

#[test]
fn food_rots_on_a_level_while_the_player_is_away() {
    use grond_core::dungeon::Enter;

    let mut it = TestScene::new("@");
    let origin = Pos::new(0, 0);
    let new = move |key| Enter::new(1, "..".parse().unwrap()).at(origin).kept_as(key);
    it.change(move |world| world.raise(new(900)));
    let (corpse, club) = (it.lay("corpse", 1, 0), it.lay("club", 1, 0));
    it.change(move |world| world.raise(new(901)));
    pass(&mut it, 500);
    it.change(move |world| world.raise(Enter::again(900).at(origin)));
    assert_eq!([corpse, club].map(|id| it.world().read::<Gear>(id).is_some()), [false, true]);
}

#[test]
fn the_cursed_are_damaged_more_often_and_the_blessed_less() {
    let statuses = [Sanctity::Cursed, Sanctity::Uncursed, Sanctity::Blessed];
    assert_eq!(statuses.map(|status| frailty(120, status, Material::Iron)), [360, 120, 40]);
    assert_eq!(frailty(120, Sanctity::Uncursed, Material::Adamantium), 30);
}

#[test]
fn blows_dent_a_weapon_and_then_break_it_unless_it_is_an_artifact() {
    for (name, fate) in [("mace", (-1, true)), ("Oathkeeper", (0, false))] {
        let mut it = TestScene::new("@");
        let weapon = it.wear(name);
        it.force(DICE, [1; 6]);
        (0..2).for_each(|_| it.change(move |world| world.raise(Strain(Some(weapon)))));
        assert_eq!((it.state_of(weapon).damage, it.state_of(weapon).broken), fate);
    }
}

#[test]
fn a_monsters_blows_wear_out_armour() {
    let mut it = TestScene::new("@.");
    let (mail, rat) = (it.wear("chain mail"), it.summon("rat", 1, 0));
    it.force(DICE, [1; 3]);
    for _ in 0..20 {
        let mut attack = Attack::new(rat, Id::PLAYER);
        attack.bonus = 100;
        it.change(move |world| {
            world.raise(attack);
            world.raise(Heal::new(Id::PLAYER, Pool::HEALTH, 100));
        });
    }
    assert_eq!(it.state_of(mail).pv, -1);
}

#[test]
fn fire_burns_paper_cold_bursts_glass_and_acid_rusts() {
    let mut it = TestScene::new("@");
    it.give_known("scroll of repair", |gear| gear.count = 2);
    it.give("potion of water");
    let helmet = it.wear("iron helmet");
    for element in [Element::Fire, Element::Cold, Element::Acid] {
        it.force(DICE, [0, 600]);
        it.change(move |world| world.raise(Hurt::because(Id::PLAYER, 2, element, "a test")));
    }
    it.force(DICE, [0, 601]);
    it.change(|world| world.raise(Hurt::because(Id::PLAYER, 2, Element::Fire, "a test")));
    assert_eq!(it.pack(), ["scroll of repair"]);
    assert!(it.state_of(helmet).rusty);
}

#[test]
fn water_rusts_iron() {
    let mut it = TestScene::new("@.");
    it.give("mace");
    it.force(DICE, [0, 2_500]);
    it.change(|world| {
        world.set_tile(Pos::new(1, 0), Tile::Water);
        world.raise(Move::new(Id::PLAYER, Pos::new(1, 0)));
    });
    assert_eq!(it.pack(), ["rusty mace"]);
}

#[test]
fn only_a_bard_stumbles_on_things() {
    for (class, finds) in [("bard", 1), ("fighter", 0)] {
        let mut it = TestScene::of("human", class, "@.");
        it.force(DICE, [1]);
        it.act("move e");
        assert_eq!(it.floor_labels().len(), finds);
    }
}
