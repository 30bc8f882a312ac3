//! Taking, dropping, wearing, eating and drinking.

use grond_core::dungeon::PutDown;

use super::*;
use crate::prelude::*;
use crate::world::items::alignment::blight;
use crate::world::items::{DICE, meals};

fn lay_heap(it: &mut TestScene, name: &str, count: i32, x: i32) -> Id {
    let item = it.lay(name, x, 0);
    it.change(move |world| gear::change(world, item, |gear| gear.count = count));
    item
}

#[test]
fn a_heap_is_taken_whole_or_in_part_and_joins_its_equals() {
    let mut it = TestScene::new("@");
    assert_eq!(it.refused("take"), "There is nothing here to pick up.");
    lay_heap(&mut it, "dagger", 5, 0);
    assert_eq!(it.act("take daggers, 2"), "You pick up 2 daggers.");
    assert_eq!(it.floor_labels(), ["3 daggers"]);
    assert_eq!(it.act("take"), "You pick up 3 daggers.");
    assert_eq!(it.pack(), ["5 daggers"]);
}

#[test]
fn grab_takes_everything_and_gather_asks_until_nothing_is_left() {
    let mut it = TestScene::new("@");
    _ = ["club", "mace"].map(|name| it.lay(name, 0, 0));
    it.act("take");
    assert_eq!(it.menu_rows(), ["( club", "( mace", "all of it"]);
    it.act("cancel");
    it.act("grab");
    assert_eq!(it.pack(), ["club", "mace"]);
    lay_heap(&mut it, "dart", 3, 0);
    _ = ["gather", "a", "2"].map(|action| it.act(action));
    assert_eq!(it.menu_rows(), ["/ dart", "all of it"]);
    it.act("a");
    assert!(it.game.view().prompt().is_none());
    assert_eq!(it.pack()[2], "3 darts");
}

#[test]
fn things_are_dropped_by_number_by_heap_and_by_sort() {
    let mut it = TestScene::new("@");
    it.give_with("dart", |gear| gear.count = 5);
    _ = ["club", "mace", "apple"].map(|name| it.give(name));
    assert_eq!(it.refused("drop darts, 6"), "`6` is not a number from 1 to 5.");
    assert_eq!(it.act("drop darts, 2"), "You drop 2 darts.");
    it.act("shed darts");
    assert_eq!(it.menu_rows().len(), 3);
    it.act("cancel");
    it.act("dump weapon");
    assert_eq!(it.pack(), ["apple"]);
    let mut floor = it.floor_labels();
    floor.sort();
    assert_eq!(floor, ["5 darts", "club", "mace"]);
}

#[test]
fn gold_leaves_the_purse_and_is_picked_up_unasked() {
    let mut it = TestScene::new("@.");
    it.set_purse(50);
    _ = ["drop", "$", "20"].map(|action| it.act(action));
    assert_eq!(it.world().resource::<Purse>().0, 30);
    it.act("move e");
    assert_eq!(it.act("move w"), "You pick up 20 gold pieces.");
    assert_eq!(it.world().resource::<Purse>().0, 50);
    assert!(it.pack().is_empty());
}

#[test]
fn auto_pickup_has_a_switch_and_leaves_a_shops_goods() {
    let mut it = TestScene::new("@..");
    it.change(|world| world.resource_mut::<Options>().auto_pickup = "(".to_owned());
    let goods = it.lay("club", 1, 0);
    it.change(move |world| gear::change(world, goods, |gear| gear.price = Some(4)));
    _ = [("mace", 1), ("apple", 1), ("whip", 2)].map(|(name, x)| it.lay(name, x, 0));
    assert_eq!(it.act("move e"), "You pick up the mace. Here: club (costs 4) and apple.");
    assert_eq!(it.act("autopickup"), "Auto-pickup is off.");
    assert_eq!(it.act("move e"), "Here: whip.");
}

#[test]
fn what_is_dropped_in_the_wilderness_is_lost() {
    let mut it = TestScene::new("@");
    let club = it.give("club");
    it.change(|world| world.resource_mut::<Locale>().wilderness = true);
    it.act("drop club, no");
    assert_eq!(it.pack(), ["club"]);
    it.act("drop club, yes");
    assert!(it.world().read::<Gear>(club).is_none());
}

#[test]
fn missiles_are_readied_on_request_and_join_those_at_the_ready() {
    let mut it = TestScene::new("@");
    it.change(|world| world.resource_mut::<Options>().fast_missile_readying = true);
    lay_heap(&mut it, "arrow", 4, 0);
    _ = ["take", "yes"].map(|action| it.act(action));
    assert_eq!(it.slot_label(Slot::Missiles).unwrap(), "4 arrows (+0, 1d6)");
    let shot = it.lay("arrow", 0, 0);
    it.change(move |world| gear::change(world, shot, |gear| gear.knows_numbers = true));
    it.act("take");
    assert_eq!(it.slot_label(Slot::Missiles).unwrap(), "5 arrows (+0, 1d6)");
}

#[test]
fn the_inventory_screen_has_a_letter_for_each_part_and_comes_back() {
    let mut it = TestScene::new("@");
    it.give("chain mail");
    it.give("apple");
    it.act("equip");
    assert_eq!(it.menu_rows().len(), 15);
    it.act("c");
    assert_eq!(it.menu_rows(), ["[ chain mail"]);
    assert_eq!(it.act("a"), "You equip the chain mail (-1, +0) [-2, +5].");
    assert_eq!(it.world().bonus(Bonus::Pv), 5);
    let row = format!("{:66}[350s]", "Body          : chain mail (-1, +0) [-2, +5]");
    assert_eq!(it.menu_rows()[2], row);
    _ = ["c", "cancel"].map(|action| it.act(action));
    assert_eq!((it.world().bonus(Bonus::Pv), it.slot_label(Slot::Body)), (0, None));
    assert!(it.game.view().prompt().is_none());
}

#[test]
fn one_of_a_heap_is_wielded_and_two_hands_displace_both() {
    let mut it = TestScene::new("@");
    it.give_known("dagger", |gear| gear.count = 2);
    it.give("halberd");
    it.act("equip dagger");
    it.act("equip left hand, dagger");
    assert_eq!(it.pack(), ["halberd"]);
    it.act("equip halberd");
    assert_eq!(it.pack(), ["2 daggers (+1, 1d4+1)"]);
    it.act("equip left hand, dagger");
    assert_eq!(it.slot_label(Slot::RightHand), None);
}

#[test]
fn a_cursed_item_sticks_and_serves_less_well() {
    let mut it = TestScene::new("@");
    it.give_with("chain mail", cursed);
    it.give("robe");
    it.act("equip chain mail");
    assert_eq!(it.world().bonus(Bonus::Pv), 3);
    assert_eq!(it.act("equip robe"), "You cannot get the chain mail off: a curse is at work!");
    assert_eq!(
        it.refused("equip body"),
        "A curse binds the chain mail to you. Prayer, holy water or a scroll can lift it."
    );
    assert_eq!([-2, 0, 1, 3, 4, 9].map(blight), [0, 0, 1, 1, 2, 3]);
}

#[test]
fn an_odd_thing_in_the_hand_is_asked_about() {
    let mut it = TestScene::new("@");
    _ = ["apple", "torch", "pick axe"].map(|name| it.give(name));
    it.act("equip right hand, apple");
    assert_eq!(it.game.view().prompt().unwrap().text, "Really wield the apple?");
    _ = ["no", "equip left hand, torch", "equip right hand, pick axe"].map(|action| it.act(action));
    assert_eq!(it.pack(), ["apple"]);
    it.change(|world| world.resource_mut::<Options>().check_item_in_hand = false);
    it.act("equip apple");
    assert_eq!(it.slot_label(Slot::RightHand).unwrap(), "apple");
}

#[test]
fn horns_hooves_and_claws_push_off_what_was_there() {
    let mut it = TestScene::new("@");
    _ = ["iron helmet", "sandals", "leather gloves", "ring of evasion"].map(|name| it.wear(name));
    it.change(|world| {
        let gifts = [Trait::Horned, Trait::Hoofed, Trait::Clawed].into_iter().collect();
        world.write::<Character>(Id::PLAYER).unwrap().gained = gifts;
        world.raise(Refresh::default());
    });
    assert_eq!(it.pack().len(), 4);
    assert_eq!(it.refused("equip sandals"), "No boots fit your hooves.");
}

#[test]
fn an_aligned_item_helps_its_side_and_hinders_the_other() {
    let sides = [Side::Lawful, Side::Neutral, Side::Chaotic];
    assert_eq!(sides.map(|owner| Side::Lawful.sympathy(owner)), [2, 0, -4]);
    let dv = |points| {
        let mut it = TestScene::new("@");
        it.change(move |world| world.resource_mut::<Alignment>().0 = points);
        it.wear("amulet of order");
        it.world().bonus(Bonus::Dv)
    };
    assert_eq!([dv(2_000) - dv(0), dv(-2_000) - dv(0)], [2, -4]);
}

fn corpse(it: &mut TestScene, name: &str) -> Id {
    let species = it.row(name);
    it.give_with("corpse", |gear| gear.corpse = Some(species))
}

fn food_in(it: &TestScene, item: Id) -> i32 {
    let world = it.world();
    meals::nutrition(
        world.content(),
        gear::piece(&world, item).unwrap(),
        crate::calendar::Date::now(&world),
    )
}

#[test]
fn food_feeds_by_its_kind_weight_status_and_cooking() {
    let mut it = TestScene::new("@");
    let items = [
        it.give("iron ration"),
        it.give_with("iron ration", blessed),
        it.give_with("iron ration", cursed),
        it.give_with("loaf of bread", |gear| gear.cooked = true),
        it.give_with("loaf of bread", |gear| gear.rots_at = Some(100)),
        corpse(&mut it, "kobold"),
    ];
    assert_eq!(items.map(|item| food_in(&it, item)), [1_500, 1_875, 750, 900, 300, 300]);
}

#[test]
fn eating_fills_the_stomach_until_it_is_too_full() {
    let mut it = TestScene::new("@");
    it.set_stomach(3_500);
    lay_heap(&mut it, "iron ration", 2, 0);
    assert!(it.act("eat iron ration").starts_with("You eat the iron ration."));
    assert!((4_990..=5_000).contains(&it.world().resource::<Stomach>().0));
    assert_eq!(
        it.refused("eat iron ration"),
        "You are too full to eat that. Keep it until you are hungry."
    );
}

#[test]
fn a_corpse_brings_its_flesh_its_rot_and_its_guilt() {
    let mut it = TestScene::new("@");
    corpse(&mut it, "salamander");
    it.act("eat salamander corpse");
    assert!(it.world().has(Id::PLAYER, Trait::ResistsFire));
    it.set_stomach(1_000);
    corpse(&mut it, "bandit");
    let before = it.world().resource::<Alignment>().0;
    assert!(it.act("eat corpse").contains("one of your own people"));
    assert!(it.world().resource::<Alignment>().0 < before);
    it.give_with("apple", |gear| gear.rots_at = Some(100));
    assert_eq!(it.pack(), ["rotting apple"]);
    it.force(DICE, [60]);
    it.act("eat apple");
    assert!(it.world().suffers(Id::PLAYER, Condition::Sick));
}

#[test]
fn a_potion_works_and_is_known_from_then_on() {
    let mut it = TestScene::new("@");
    let potion = it.give_with("potion of speed", |gear| gear.count = 2);
    assert!(it.act(&format!("drink #{potion}")).contains("You now know the potion of speed."));
    assert!(it.world().suffers(Id::PLAYER, Condition::Hasted));
    assert_eq!(it.pack(), ["potion of speed"]);
    it.give_with("potion of water", blessed);
    it.act("drink watery potion");
    assert!(it.world().suffers(Id::PLAYER, Condition::Blessed));
}

#[test]
fn a_pool_is_on_the_menu_of_drinks() {
    let mut it = TestScene::new("@");
    assert_eq!(it.refused("drink"), "You have nothing to drink.");
    it.change(|world| crate::ground::erect(world, Pos::new(0, 0), crate::content::Fixture::Pool));
    it.act("drink");
    assert_eq!(it.menu_rows(), ["0 the pool"]);
    assert_ne!(it.act("0"), "");
}

#[test]
fn a_chest_opens_to_a_key_or_to_picks() {
    let mut it = TestScene::new("@");
    it.lay("chest", 0, 0);
    assert!(it.refused("use chest").starts_with("It is locked."));
    it.give("set of thieves' picks");
    it.teach(Skill::PickLocks, 50);
    it.force(crate::skills::DICE, [90, 10]);
    assert_eq!(it.act("use chest"), "The lock of the chest holds.");
    it.act("use chest");
    let world = &it.world();
    let gold = crate::world::items::underfoot(world).filter(|it| it.serves(Purpose::Gold));
    assert!(gold.count() > 0 && !it.floor_labels().contains(&"chest".to_owned()));
    it.set_purse(0);
    _ = ["chest", "skeleton key"].map(|name| it.give(name));
    it.act("use chest");
    assert!(it.world().resource::<Purse>().0 > 0);
}

/// Notes what is consumed, and lets nothing be dropped.
struct Miser;

#[derive(Resource)]
struct Owed(Vec<i32>);

impl Plugin for Miser {
    fn name(&self) -> &'static str {
        "miser"
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.unsaved(Owed(Vec::new()));
        rules.after(|used: InMut<gear::Consumed>, mut owed: ResMut<Owed>| owed.0.push(used.price));
        rules.before(|_: InMut<PutDown>, mut intents: ResMut<Intents>| intents.cancel());
        Ok(())
    }
}

fn with_miser() -> TestScene {
    let settings = Game::builder().set("race", "human").set("class", "monk");
    TestScene::start(settings.add_plugins(Miser))
}

#[test]
fn a_shops_goods_are_billed_as_they_are_used_up() {
    let mut it = with_miser();
    let potions = it.give_with("potion of mana", |gear| (gear.count, gear.price) = (2, Some(30)));
    let wand = it.give_with("wand of knocking", |gear| (gear.charges, gear.price) = (4, Some(80)));
    it.act(&format!("drink #{potions}"));
    it.act(&format!("zap #{wand}, e"));
    assert_eq!(it.world().resource::<Owed>().0, [30, 20]);
}

#[test]
fn what_a_rule_keeps_from_being_dropped_goes_back() {
    let mut it = with_miser();
    let darts = it.give_with("dart", |gear| gear.count = 5);
    it.set_purse(9);
    it.act(&format!("drop #{darts}, 2"));
    it.act("drop gold, 4");
    assert_eq!((it.state_of(darts).count, it.world().resource::<Purse>().0), (5, 9));
}

#[test]
fn each_choice_in_a_menu_that_comes_back_takes_a_turn() {
    for (opening, choices) in
        [("equip", ["c, a", "f, a"]), ("shed", ["a", "a"]), ("gather", ["a", "a"])]
    {
        let mut it = TestScene::new("@");
        _ = ["chain mail", "club", "mace"].map(|name| it.give(name));
        _ = ["apple", "dart", "dagger"].map(|name| it.lay(name, 0, 0));
        it.act("rest");
        let turn = it.game.turn();
        it.act(opening);
        choices.iter().flat_map(|choice| choice.split(", ")).for_each(|key| _ = it.act(key));
        assert!(it.game.view().prompt().is_some(), "{opening}");
        assert_eq!(it.game.turn(), turn + 2, "{opening}");
    }
}

#[test]
fn an_artifact_turns_up_once() {
    let mut it = TestScene::new("@.");
    let both = [0, 1].map(|x| it.lay("Oathkeeper", x, 0));
    let is_artifact = |id| crate::gear::piece(&it.world(), id).unwrap().kind.artifact;
    assert_eq!(both.map(is_artifact), [true, false]);
}

#[test]
fn a_heap_answers_to_the_name_of_one_of_its_items() {
    let mut it = TestScene::new("@");
    it.give_known("potion of poison", |gear| gear.count = 3);
    it.give("silver dagger");
    it.give_with("dagger", |gear| gear.count = 3);
    for name in ["potion of poison", "potions of poison", "dagger", "daggers"] {
        it.act(&format!("drop {name}, 1"));
    }
    assert_eq!(it.pack(), ["potion of poison", "silver dagger", "dagger"]);
}
