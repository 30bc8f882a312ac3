//! Tests of shops, in one whose door is at 4,2 and whose keeper waits at 3,1.

use super::prices::{MAX_DISCOUNT, asked, favour, offered};
use super::trading::discount;
use super::{OpenShop, Shop, debt, shops};
use crate::gear::{self, Gear};
use crate::ground::Transport;
use crate::prelude::*;
use crate::skills;
use crate::test_scene::TestScene;

const DOOR: Pos = Pos::new(4, 2);

struct Visit {
    it: TestScene,
    keeper: Id,
}

fn outside(kind: &str) -> Visit {
    let mut it = TestScene::new("####### #...#.. #...+@. #...#.. #######");
    let kind = Some(it.row(kind));
    it.change(move |world| world.raise(OpenShop { door: DOOR, inside: Pos::new(3, 2), kind }));
    let keeper = shops(&it.world()).next().unwrap().0;
    Visit { it, keeper }
}

/// The player stands at 2,2 with this much gold, on the only goods: one item of this kind.
fn inside(kind: &str, item: &str, gold: i32) -> Visit {
    let Visit { mut it, keeper } = outside(kind);
    let goods = Gear { price: Some(1), ..Gear::plain(it.world().content(), it.row(item)) };
    it.change(move |world| {
        super::goods(world, keeper).into_iter().for_each(|id| world.raise(Remove::new(id)));
        gear::conjure(world, goods, Pos::new(2, 2));
        world.resource_mut::<Purse>().0 = gold;
    });
    for _ in 0..3 {
        it.act("move w");
    }
    Visit { it, keeper }
}

impl Visit {
    fn purse(&self) -> i32 {
        self.it.world().resource::<Purse>().0
    }

    fn till(&self) -> i32 {
        self.it.world().read::<Shop>(self.keeper).unwrap().till
    }

    fn bars_the_door(&mut self) -> bool {
        self.it.act("rest");
        self.it.world().pos(self.keeper) == Some(DOOR)
    }

    fn is_angry(&self) -> bool {
        self.it.world().attitude(self.keeper) == Some(Attitude::Hostile)
    }

    fn walk_out(&mut self) {
        for _ in 0..3 {
            self.it.act("move e");
        }
    }
}

#[test]
fn prices_follow_charisma_appearance_and_repute() {
    assert_eq!([favour(10, 10, 0, false), favour(15, 12, 10, false)], [0, 22]);
    assert_eq!(favour(8, 10, 0, true), -44);
    assert_eq!([asked(100, 0, 0), asked(100, 22, 0), asked(100, -44, 10)], [150, 128, 174]);
    assert_eq!([offered(100, 0), offered(100, 22), offered(100, -44)], [35, 46, 13]);
    assert_eq!([60, 20, 0, -1, -40, -41].map(discount), [20, 10, 5, 0, 0, -10]);
    // Fractions are dropped, so haggling may not move a small price.
    assert_eq!(asked(1, 0, 20), asked(1, 0, 0));
}

#[test]
fn no_gold_is_made_by_buying_and_selling_back() {
    for worth in 0..300 {
        assert!(asked(worth, 999, MAX_DISCOUNT) >= offered(worth, 999), "{worth}");
    }
}

#[test]
fn a_shop_is_stocked_with_its_kind_and_its_keeper_greets() {
    let Visit { mut it, keeper } = outside("potion shop");
    let goods = super::goods(&it.world(), keeper);
    assert_eq!(goods.len(), 6);
    assert!(goods.iter().all(|id| gear::piece(&it.world(), *id).unwrap().is(Category::Potion)));
    assert_eq!(it.act("move w"), "\"Welcome to my potion shop!\"");
}

#[test]
fn the_keeper_bars_the_door_until_the_bill_is_paid() {
    let mut visit = inside("weapon shop", "long sword", 100);
    let till = visit.till();
    assert!(!visit.bars_the_door());
    visit.it.act("take");
    assert!(visit.bars_the_door());
    assert_eq!(debt(&visit.it.world()), 75);
    assert!(visit.it.page("bill").contains("long sword"));
    visit.it.act("move e");
    assert!(visit.it.act("move e").contains("75 gold first"));
    visit.it.act("pay");
    assert_eq!((visit.purse(), visit.till() - till), (25, 75));
    assert_eq!(visit.it.pack(), ["long sword"]);
    assert_eq!(visit.it.page("bill"), "You owe nothing.");
    visit.it.act("move e");
    visit.it.act("move e");
    assert!(visit.it.world().here().x == 5 && !visit.is_angry());
}

#[test]
fn one_who_cannot_pay_puts_the_goods_back_and_leaves() {
    let mut visit = inside("weapon shop", "long sword", 74);
    visit.it.act("take");
    assert!(visit.it.refused("pay").contains("Put something back"));
    assert!(visit.it.refused("settle long sword").contains("costs 75"));
    visit.it.act("drop long sword");
    visit.walk_out();
    assert!(visit.it.world().here().x == 5 && !visit.is_angry());
}

#[test]
fn a_keeper_in_the_way_lets_past_one_who_owes_nothing() {
    let mut visit = inside("weapon shop", "long sword", 0);
    visit.it.act("move e");
    let keeper = visit.keeper;
    visit.it.change(move |world| world.raise(Move::new(keeper, DOOR)));
    assert!(visit.it.act("move e").contains("lets you past"));
    assert_eq!(visit.it.world().here(), DOOR);
}

#[test]
fn settle_pays_for_one_item() {
    let mut visit = inside("weapon shop", "long sword", 100);
    visit.it.give_with("dagger", |gear| gear.price = Some(12));
    visit.it.act("take");
    visit.it.act("settle dagger");
    assert_eq!((visit.purse(), debt(&visit.it.world())), (88, 75));
}

#[test]
fn what_is_eaten_is_owed_and_a_pauper_is_let_go_once() {
    let mut visit = inside("food shop", "large ration", 10);
    visit.it.act("take");
    visit.it.act("eat large ration");
    assert_eq!(debt(&visit.it.world()), 27);
    assert!(visit.bars_the_door());
    visit.it.act("pay yes");
    assert_eq!((visit.purse(), debt(&visit.it.world())), (0, 17));
    assert!(!visit.bars_the_door() && !visit.is_angry());
    visit.it.give_with("apple", |gear| gear.price = Some(3));
    visit.it.act("eat apple");
    visit.it.act("pay yes");
    assert!(visit.is_angry());
}

/// One who has eaten an apple at this price.
fn debtor(gold: i32, price: i32) -> Visit {
    let mut visit = inside("food shop", "large ration", gold);
    visit.it.give_with("apple", |gear| gear.price = Some(price));
    visit.it.act("eat apple");
    visit
}

#[test]
fn gold_that_a_debtor_drops_is_seized_as_far_as_the_debt_goes() {
    for (price, owed, lying) in [(60, 13, 0), (40, 0, 7)] {
        let mut visit = debtor(47, price);
        let till = visit.till();
        visit.it.act("drop gold, 47");
        visit.it.act("pay yes");
        let world = &visit.it.world();
        let coins = gear::at(world, world.here()).find(|piece| piece.is(Category::Gold));
        assert_eq!((debt(world), coins.map_or(0, |it| it.gear.count)), (owed, lying));
        assert_eq!((visit.till() - till, visit.is_angry()), (47 - lying, false));
    }
}

#[test]
fn a_large_debt_is_theft_after_a_warning_and_is_still_owed() {
    let mut visit = debtor(10, 61);
    visit.it.act("pay");
    assert!(visit.it.game.view().prompt().unwrap().text.contains("thief"));
    visit.it.act("yes");
    assert!(visit.is_angry());
    assert_eq!(debt(&visit.it.world()), 51);
}

#[test]
fn what_a_debtor_sells_goes_to_the_debt_first() {
    let mut visit = debtor(0, 23);
    visit.it.act("pay yes");
    // A food shop takes an axe, worth 21, only from a debtor.
    visit.it.give("battle axe");
    visit.it.act("drop battle axe");
    visit.it.act("yes");
    assert_eq!((visit.purse(), debt(&visit.it.world())), (0, 2));
    visit.it.act("take large ration");
    assert!(visit.it.refused("settle large ration").contains("old debt"));
    visit.it.act("drop large ration");
    visit.it.give("large ration");
    visit.it.act("drop large ration");
    visit.it.act("yes");
    assert_eq!((visit.purse(), debt(&visit.it.world())), (4, 0));
}

#[test]
fn a_keeper_offers_for_what_the_shop_deals_in_as_far_as_the_till_goes() {
    let mut visit = inside("weapon shop", "club", 0);
    let (till, keeper) = (visit.till(), visit.keeper);
    visit.it.give("apple");
    assert!(visit.it.act("drop apple").contains("do not deal"));
    visit.it.give("battle axe");
    visit.it.act("drop battle axe");
    visit.it.act("no");
    visit.it.act("take battle axe");
    assert_eq!((visit.purse(), debt(&visit.it.world())), (0, 0));
    visit.it.act("drop battle axe");
    visit.it.act("yes");
    assert_eq!((visit.purse(), till - visit.till()), (21, 21));
    visit.it.act("take battle axe");
    assert_eq!(debt(&visit.it.world()), 90);

    visit.it.change(move |world| world.write::<Shop>(keeper).unwrap().till = 5);
    visit.it.give("halberd");
    visit.it.act("drop halberd");
    visit.it.act("yes");
    assert_eq!((visit.purse(), visit.till()), (26, 0));
}

#[test]
fn haggling_lowers_prices_once() {
    let mut visit = inside("weapon shop", "long sword", 0);
    visit.it.teach(Skill::Haggling, 40);
    visit.it.act("take");
    visit.it.force(skills::DICE, [20]);
    visit.it.act("apply haggling");
    assert_eq!(debt(&visit.it.world()), 67);
    assert!(visit.it.refused("apply haggling").contains("no more"));
}

#[test]
fn leaving_with_goods_by_any_means_is_theft() {
    let ways: [fn(&mut Context); 2] = [
        |world| world.raise(Move::new(Id::PLAYER, Pos::new(6, 1))),
        |world| world.raise(Transport::Below),
    ];
    for (way, stays) in ways.into_iter().zip([true, false]) {
        let mut visit = inside("weapon shop", "long sword", 0);
        let alignment = visit.it.world().resource::<Alignment>().0;
        visit.it.act("take");
        visit.it.change(way);
        assert_eq!(visit.is_angry(), stays);
        assert!(visit.it.world().resource::<Alignment>().0 < alignment);
        // The bill is of this level's shops.
        let owed = if stays { 75 } else { 0 };
        assert_eq!(
            (visit.it.pack(), debt(&visit.it.world())),
            (vec!["long sword".to_owned()], owed)
        );
    }
}

#[test]
fn goods_that_are_thrown_out_go_on_the_bill() {
    let mut visit = inside("weapon shop", "long sword", 0);
    visit.it.act("take");
    let sword = gear::pack(&visit.it.world()).next().unwrap().id;
    visit.it.change(move |world| world.raise(gear::Lay(sword, Pos::new(6, 2))));
    assert_eq!(debt(&visit.it.world()), 75);
    assert_eq!(visit.it.world().read::<Gear>(sword).unwrap().price, None);
}

#[test]
fn a_dead_keepers_goods_and_gold_are_anybodys() {
    let mut visit = inside("weapon shop", "long sword", 0);
    let (keeper, till) = (visit.keeper, visit.till());
    visit.it.change(move |world| world.raise(Die::because(keeper, "a test")));
    visit.it.act("take");
    assert_eq!(visit.it.pack(), ["long sword"]);
    let world = &visit.it.world();
    let gold = gear::at(world, Pos::new(3, 1)).find(|piece| piece.is(Category::Gold));
    assert!(gold.unwrap().gear.count >= till);
}

#[test]
fn studying_an_unpaid_book_goes_on_the_bill() {
    for (wear, tab) in [(100, 100), (1, 400)] {
        let Visit { mut it, keeper } = inside("general store", "spellbook of magic missile", 0);
        it.teach(Skill::Literacy, 90);
        it.act("take");
        let book = gear::pack(&it.world()).next().unwrap().id;
        it.change(move |world| gear::change(world, book, |gear| gear.price = Some(400)));
        it.force(Key::new("adom.magic"), [1, wear]);
        it.change(move |world| world.raise(crate::magic::Study(book)));
        assert_eq!(it.world().read::<Shop>(keeper).unwrap().tab, tab);
    }
}

#[test]
fn goods_are_marked_unpaid_until_they_are_paid_for() {
    let Visit { mut it, .. } = inside("general store", "apple", 1000);
    let marks = |it: &TestScene| it.game.view().scene().inventory.last().unwrap().marks.to_string();
    it.act("take");
    assert_eq!(marks(&it), "unpaid");
    it.act("pay");
    assert_eq!(marks(&it), "");
}

#[test]
fn paying_is_suggested_until_the_goods_are_paid_for() {
    let Visit { mut it, .. } = inside("weapon shop", "dagger", 500);
    let first = |it: &TestScene| {
        it.game.view().inquire(grond_core::frame::RelevantActions).first().cloned()
    };
    it.act("take");
    assert_eq!(first(&it), Some(Action::new("pay")));
    it.act("pay");
    assert_ne!(first(&it), Some(Action::new("pay")));
}

#[test]
fn the_bot_buys_food_that_it_lacks() {
    let mut visit = inside("general store", "iron ration", 500);
    let mut bot = visit.it.game.bot("smart").unwrap();
    for _ in 0..3 {
        visit.it.game.act(bot.choose(visit.it.game.view()).unwrap()).unwrap();
    }
    assert!(visit.it.pack().concat().contains("iron ration"));
    assert!(visit.purse() < 500 && debt(&visit.it.world()) == 0);
}
