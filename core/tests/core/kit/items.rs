use super::*;

fn armour(game: &Game) -> i32 {
    Context::of(game.world()).stat(YOU, Stat::ARMOUR)
}

fn menu(game: &mut Game) -> String {
    play(game, &["inventory"]);
    let rows = asked(game);
    play(game, &["nothing"]);
    rows.replace("Which item? ", "").replace("; nothing", "")
}

#[test]
fn equal_items_join_and_are_used_up_one_by_one() {
    let mut game = game("@.o", &["dart"]);
    assert_eq!(told(&mut game, &["drop dart"]), "You drop the dart ×3.");
    give(&mut game, &["dart"]);
    play(&mut game, &["take", "use dart, orc"]);
    let pack = game.view().scene().inventory;
    assert_eq!((pack.len(), pack[0].count, health(&game, Id::nth(0))), (1, 5, 8));
    assert_eq!(grond_core::items::load(game.world(), YOU), 10);
}

#[test]
fn a_part_of_a_stack_is_dropped_and_joins_what_lies_there() {
    let mut game = game("@", &["dart", "dart"]);
    assert_eq!(told(&mut game, &["drop dart, 2"]), "You drop the dart ×2.");
    assert_eq!(told(&mut game, &["drop dart, 1"]), "You drop the dart.");
    for count in ["0", "-1", "4", "99999999999", "some"] {
        let refusal = game.act_text(&format!("drop dart, {count}")).unwrap_err();
        assert!(refusal.to_string().contains("Give a count from 1 to 3."), "{refusal}");
    }
    assert_eq!(menu(&mut game), "dart ×3");
    assert_eq!(told(&mut game, &["drop dart, 3"]), "You drop the dart ×3.");
    assert_eq!(told(&mut game, &["take"]), "You pick up the dart ×6.");
}

#[test]
fn bonuses_add_up_across_slots_and_go_however_the_item_leaves() {
    let mut game = game("@", &["mail", "leather_coat", "sword"]);
    play(&mut game, &["wear sword", "wear mail"]);
    assert_eq!(armour(&game), 4);
    assert_eq!(
        told(&mut game, &["wear coat"]),
        "You put away the mail. You equip the leather coat."
    );
    assert_eq!(armour(&game), 2);
    play(&mut game, &["drop coat"]);
    assert_eq!(armour(&game), 1);
    let sword = carried(game.world(), &Action::new("x sword")).unwrap();
    game.apply(Remove::new(sword)).unwrap();
    assert_eq!(game.world().read::<Stats>(YOU).unwrap().modifiers(), []);
}

#[test]
fn one_of_a_stack_is_worn_stays_in_the_menu_and_joins_it_again() {
    let mut game = game("@", &["mail", "mail", "mail"]);
    play(&mut game, &["wear mail"]);
    assert_eq!(menu(&mut game), "mail ×2 (armour +3); mail (worn, armour +3)");
    play(&mut game, &["inventory", "b"]);
    assert_eq!(asked(&game), "Mail: do what? remove; drop; nothing");
    assert_eq!(game.view().prompt().unwrap().lines[0].to_string(), "Armour +3. Rings of iron.");
    play(&mut game, &["r"]);
    assert_eq!((menu(&mut game).as_str(), armour(&game)), ("mail ×3 (armour +3)", 0));
}

#[test]
fn what_cannot_be_worn_removed_or_used_is_refused() {
    let mut game = game("@", &["scroll", "mail"]);
    assert_eq!(refusal(&mut game, "wear scroll"), "You cannot wear that.");
    assert_eq!(refusal(&mut game, "remove mail"), "You wear no such thing.");
    assert_eq!(refusal(&mut game, "use mail"), "You can think of no use for that.");
    assert_eq!(refusal(&mut game, "use scroll, e"), "That needs no target.");
    play(&mut game, &["wear mail"]);
    assert_eq!(refusal(&mut game, "wear mail"), "You have that on already.");
}

#[test]
fn an_item_that_will_not_come_off_keeps_its_slot() {
    let cursed =
        |rules: &mut Rules| _ = rules.before(|_: InMut<TakeOff>, it: &mut Context| it.cancel());
    let mut game = builder("@", cursed).build().unwrap();
    give(&mut game, &["mail", "leather_coat"]);
    play(&mut game, &["wear mail", "wear coat"]);
    assert_eq!(armour(&game), 3);
}

#[test]
fn a_wielded_weapon_strikes() {
    let mut game = game("@o", &[]);
    game.apply(SpawnItem::outfit(ItemKey::new("sword"))).unwrap();
    play(&mut game, &["e"]);
    let blow = game.events().of::<grond_core::combat::Attacked>().next().unwrap();
    assert_eq!(blow.weapon, Some(game.view().scene().inventory[0].id));
}

#[test]
fn each_wand_has_its_own_charges() {
    let mut game = game("@.", &[]);
    game.apply(SpawnItem::new(ItemKey::new("wand"), Place::CarriedBy(YOU)).times(2)).unwrap();
    play(&mut game, &["use wand, e", "inventory use", "a", "e"]);
    assert_eq!((menu(&mut game).as_str(), game.turn()), ("wand (0 charges); wand (2 charges)", 2));
    assert_eq!(refusal(&mut game, "use #2, e"), "It has no charges left.");
    play(&mut game, &["use wand, e"]);
    assert_eq!(menu(&mut game), "wand (0 charges); wand (1 charge)");
}

#[test]
fn a_bot_is_told_what_is_better_and_what_is_known_to_heal() {
    let mut game = game("@", &["leather_coat", "mail", "healing", "dart"]);
    let pack = game.view().inquire(Belongings);
    assert_eq!((pack.upgrade().map(|it| it.rating), pack.best_healing()), (Some(3), None));
    assert_eq!((pack.0[3].damage, pack.0[3].shape), (2, Shape::Shot(5)));
    game.act(pack.upgrade().unwrap().to_wear.clone().unwrap()).unwrap();
    game.apply(Then::new(|world| learn(world, ItemKey::new("healing")))).unwrap();
    let pack = game.view().inquire(Belongings);
    assert_eq!((pack.upgrade(), pack.best_healing().map(|it| it.healing)), (None, Some(5)));
    game.act(pack.best_healing().unwrap().to_use.clone().unwrap()).unwrap();
    assert_eq!(names(&game), ["leather coat", "dart", "mail"]);
}

#[test]
fn a_mistake_in_a_kind_is_reported() {
    assert_mentions(
        mistake("bonuses", "bonusses"),
        &["content.toml:8:", "did you mean `bonuses`?"],
    );
    assert_mentions(
        mistake("slot = \"body\"", ""),
        &["`mail` has bonuses, a weapon or `also_fills`, but no `slot`"],
    );
    let fault = game("@", &[]).apply(SpawnItem::outfit(ItemKey::new("swrod"))).unwrap_err();
    assert_mentions(fault, &["did you mean `sword`?"]);
}

#[test]
fn an_item_that_fills_two_slots_and_what_is_in_either_replace_each_other() {
    let table = CONTENT.replace("slot = \"hand\"", "slot = \"hand\"\nalso_fills = [\"body\"]");
    let mut game = builder("@", |_| {}).attach("content.toml", table).build().unwrap();
    give(&mut game, &["mail", "sword"]);
    play(&mut game, &["wear mail"]);
    assert_eq!(told(&mut game, &["wear sword"]), "You put away the mail. You equip the sword.");
    // The sword rates 5, and the mail 3.
    assert_eq!(game.view().inquire(Belongings).upgrade(), None);
    assert_eq!(told(&mut game, &["wear mail"]), "You put away the sword. You equip the mail.");
}
