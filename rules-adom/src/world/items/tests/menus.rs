//! The inventory screen, the filters, and the menus that come back.

use super::*;
use crate::content::Condition;
use crate::harm::afflict;

/// Whether each menu that comes back does so after one choice, once the scene has been set.
fn come_back(set: fn(&mut TestScene)) -> [bool; 3] {
    ["equip,c,a", "shed,a", "gather,a"].map(|actions| {
        let mut it = TestScene::new("@........");
        _ = ["chain mail", "club"].map(|name| it.give(name));
        _ = ["apple", "dagger"].map(|name| it.lay(name, 0, 0));
        it.act("rest");
        set(&mut it);
        actions.split(',').for_each(|action| _ = it.act(action));
        assert!(it.game.outcome().is_none());
        it.game.view().prompt().is_some()
    })
}

#[test]
fn no_menu_comes_back_beside_an_enemy() {
    assert_eq!(come_back(|it| _ = it.summon("rat", 1, 0)), [false; 3]);
    assert_eq!(come_back(|it| _ = it.summon("rat", 8, 0)), [true; 3]);
    assert_eq!(come_back(|it| _ = it.summon("villager", 1, 0)), [true; 3]);
}

#[test]
fn no_menu_comes_back_once_an_enemy_has_walked_up() {
    let mut it = TestScene::new("@....");
    it.give("robe");
    let rat = it.summon("rat", 4, 0);
    it.act("equip");
    while it.game.view().prompt().is_some() {
        assert!(it.world().pos(rat).unwrap().x > 1 && it.game.turn() < 50);
        it.act(if it.menu_rows().len() == 1 { "a" } else { "c" });
    }
    assert_eq!(it.world().pos(rat), Some(Pos::new(1, 0)));
}

#[test]
fn no_menu_comes_back_after_harm_from_afar() {
    let bleed = |it: &mut TestScene| {
        it.change(|world| afflict(world, Id::PLAYER, Condition::Bleeding, 50));
    };
    assert_eq!(come_back(bleed), [false; 3]);
}

#[test]
fn the_inventory_screen_shows_each_weight_and_the_whole_load() {
    let mut it = TestScene::new("@");
    it.wear("long sword");
    it.give("dagger");
    it.set_purse(300);
    it.act("equip");
    assert_eq!(it.menu_rows()[5], format!("{:67}[40s]", "Right hand    : long sword"));
    assert_eq!(it.game.view().prompt().unwrap().lines, ["Weight carried, in stones: 53".into()]);
}

#[test]
fn a_list_names_its_filter_and_what_each_key_lets_through() {
    let mut it = TestScene::new("@");
    _ = ["dagger", "apple", "leather bracers"].map(|name| it.give(name));
    let mut after = |action| {
        it.act(action);
        let prompt = it.game.view().prompt().unwrap();
        let shortcuts = prompt.choices.iter().filter(|it| it.is_shortcut);
        let keys = shortcuts.map(|it| format!(" | {} {}", it.key.unwrap(), it.label));
        prompt.text.clone() + &keys.collect::<String>()
    };
    let whole = "Your backpack | , bracers | ( weapons | % food";
    assert_eq!(after("backpack"), whole);
    assert_eq!(after("%"), "Your backpack (only food) | # all | , bracers | ( weapons");
    assert_eq!(after("only #"), whole);
}

#[test]
fn gold_is_on_offer_again_when_the_filter_is_lifted() {
    let mut it = TestScene::new("@");
    _ = ["dagger", "apple"].map(|name| it.give(name));
    it.set_purse(9);
    _ = ["drop", "%"].map(|action| it.act(action));
    assert_eq!(it.menu_rows(), ["% apple"]);
    _ = ["#", "$", "4"].map(|action| it.act(action));
    assert_eq!(it.world().resource::<Purse>().0, 5);
}

#[test]
fn a_bot_is_told_which_item_is_better_and_which_is_known_to_heal() {
    use grond_core::dungeon::Belongings;

    let mut it = TestScene::new("@");
    it.wear("dagger");
    let [sword, potion] = ["long sword", "potion of healing"].map(|name| it.give(name));
    let pack = it.game.view().inquire(Belongings);
    assert_eq!((pack.upgrade().map(|it| it.id), pack.best_healing()), (Some(sword), None));
    it.act(pack.upgrade().unwrap().to_wear.as_ref().unwrap().as_str());
    it.change(move |world| gear::identify(world, potion));
    let pack = it.game.view().inquire(Belongings);
    assert_eq!((pack.upgrade(), pack.best_healing().map(|it| it.id)), (None, Some(potion)));
    it.act(pack.best_healing().unwrap().to_use.as_ref().unwrap().as_str());
    assert_eq!(it.pack(), ["dagger"]);
}
