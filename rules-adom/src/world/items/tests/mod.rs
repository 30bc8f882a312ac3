//! Every command on items, seen to have its effect.

mod handling;
mod magic;
mod menus;
mod wear;

use crate::gear::{self, Gear, Slot};
use crate::prelude::*;
use crate::test_scene::TestScene;

impl TestScene {
    /// Gives an item of which the player knows all.
    pub(crate) fn give_known(&mut self, name: &str, alter: impl FnOnce(&mut Gear)) -> Id {
        let kind = self.row(name);
        self.change(move |world| gear::learn_kind(world, kind));
        self.give_with(name, |gear| {
            gear.knows_numbers = true;
            alter(gear);
        })
    }

    pub(crate) fn state_of(&self, item: Id) -> &Gear {
        self.game.world().read(item).expect("the item is gone")
    }

    fn slot_label(&self, slot: Slot) -> Option<String> {
        gear::in_slot(&self.world(), slot).map(|piece| gear::label(&self.world(), piece))
    }

    fn floor_labels(&self) -> Vec<String> {
        super::underfoot(&self.world()).map(|piece| gear::label(&self.world(), piece)).collect()
    }

    fn menu_rows(&self) -> Vec<String> {
        let choices = self.game.view().prompt().expect("nothing is asked").choices;
        choices.into_iter().filter(|it| !it.cancels && !it.is_shortcut).map(|it| it.label).collect()
    }

    fn set_purse(&mut self, coins: i32) {
        self.change(move |world| world.resource_mut::<Purse>().0 = coins);
    }

    fn set_stomach(&mut self, food: i32) {
        self.change(move |world| world.resource_mut::<Stomach>().0 = food);
    }
}

fn cursed(gear: &mut Gear) {
    gear.sanctity = Sanctity::Cursed;
}

fn blessed(gear: &mut Gear) {
    gear.sanctity = Sanctity::Blessed;
}

#[test]
fn each_category_has_the_manuals_notation() {
    let mut it = TestScene::new("@");
    for (name, label) in [
        ("bracers of defence", "bracers of defence [+3, +0]"),
        ("leather bracers", "leather bracers [+0, +0]"),
        ("kite shield", "kite shield (-1) [+3, +1]"),
        ("plate mail", "plate mail (-2, -2) [-4, +8]"),
        ("iron gauntlets", "iron gauntlets (+0, -2) [+0, +1]"),
        ("cloak of protection", "cloak of protection [+1, +2]"),
        ("girdle of the ox", "girdle of the ox [+0, +0] {St+4}"),
        ("iron helmet", "iron helmet [+0, +1]"),
        ("iron boots", "iron boots [-1, +2]"),
        ("wand of fire", "wand of fire (5)"),
        ("spear", "spear (+0, 1d8) [+1, +0]"),
        ("long bow", "long bow (+1, +1)"),
        ("mithril arrow", "mithril arrow (+2, 1d8+3)"),
        ("ring of protection", "ring of protection [+0, +2]"),
        ("potion of healing", "potion of healing"),
    ] {
        it.give_known(name, |_| {});
        assert_eq!(it.pack().last().unwrap(), label);
    }
    it.give_known("dagger", |gear| {
        (gear.sanctity, gear.knows_sanctity) = (Sanctity::Blessed, true);
        (gear.rusty, gear.poison, gear.count) = (true, 3, 2);
    });
    assert_eq!(it.pack().last().unwrap(), "2 blessed rusty daggers (+0, 1d4) (p)");
}

#[test]
fn the_pages_list_what_is_worn_carried_and_identified() {
    let mut it = TestScene::new("@");
    assert!(it.page("identified").ends_with("You have identified nothing yet."));
    it.wear("long sword");
    it.give_known("potion of water", |gear| gear.count = 2);
    it.set_purse(7);
    let squeezed = |name| it.page(name).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeezed("equipment").contains("Right hand : long sword [40s] Left hand : -"));
    assert_eq!(
        squeezed("stuff"),
        "Backpack Potion (!) 2 potions of water [8s] 8 stones in all, and 7 gold."
    );
    assert!(squeezed("identified").ends_with("potion of water watery potion"));
    assert!(it.page("equipment").lines().all(|line| line.chars().count() <= 78));
}

#[test]
fn the_backpack_takes_the_manuals_filters_and_no_time() {
    let mut it = TestScene::new("@");
    _ = ["dagger", "apple", "leather bracers"].map(|name| it.give(name));
    let turn = it.game.turn();
    it.act("backpack");
    assert_eq!(it.menu_rows().len(), 3);
    it.act(",");
    assert_eq!(it.menu_rows(), ["~ leather bracers"]);
    it.act("(");
    assert_eq!(
        it.act("a"),
        "You carry the dagger. Wield it for 1d4+1 damage, with the dagger skill. Weight in stones: 10."
    );
    assert_eq!(it.game.turn(), turn);
}

#[test]
fn the_item_commands_keep_the_invariants_when_played_at_random() {
    const VERBS: [&str; 18] = [
        "equip", "backpack", "take", "grab", "gather", "drop", "shed", "dump", "eat", "drink",
        "read", "zap", "dip", "use", "tool", "employ", "apply", "answer",
    ];
    for seed in 0..4 {
        let mut it = TestScene::new("@... ....");
        let dice = &mut Stream::new(seed, "test");
        let mut loot = dice.clone();
        it.change(move |world| {
            let tables = world.content().clone();
            for _ in 0..60 {
                let kind = gear::random_kind(&tables, 8, None, &mut loot).unwrap();
                let item =
                    gear::conjure(world, Gear::found(&tables, kind, 8, &mut loot), Place::Nowhere);
                world.raise(gear::Stow(item));
            }
            world.raise(Grow::new(Id::PLAYER, Pool::HEALTH, 1_000));
        });
        it.teach(crate::content::Skill::Literacy, 90);
        for _ in 0..150 {
            let mut legal = it.game.legal_actions();
            let is_asked = it.game.view().prompt().is_some();
            legal.retain(|action| is_asked || VERBS.contains(&action.verb()));
            let Some(action) = dice.pick(&legal).cloned() else { break };
            let played = it.game.act(action.clone()).map_err(|error| error.to_string());
            let kept = played.and(super::invariants::heaps(it.game.world()));
            assert_eq!(
                kept.and(super::invariants::slots(it.game.world())),
                Ok(()),
                "{seed}: {action}"
            );
        }
    }
}
