//! Each type of artifact, and the commands that handle it.

use grond_core::items::load;
use grond_core::prelude::*;

use crate::scenario::*;

fn among(artifacts: &str) -> Game {
    weak(&house(artifacts, "", ""))
}

#[test]
fn one_carries_ten_gronds_for_each_point_of_hardiness() {
    let mut game = among(
        "anvil = { in = 'hall', weight = 85 }\npin = { in = 'hall', weight = 1 }
         sack = { in = 'hall', weight = -1 }",
    );
    assert_eq!(load(game.world(), YOU), 45);
    says(&mut game, "get anvil; status", "You carry 130 gronds, of 130.");
    refuses(&mut game, "get pin", "too heavy");
    play(&mut game, "get sack; get pin");
}

#[test]
fn some_things_cannot_be_taken_and_get_all_passes_them_over() {
    let mut game = tough(&house(
        "post = { in = 'hall', weight = 'fixed' }\nsofa = { in = 'hall', weight = 901 }
         corpse = { type = 'dead body', in = 'hall' }\nbait = { in = 'hall', get_all = false }
         boulder = { in = 'hall', weight = 900 }\nhead = { type = 'dead body', in = 'hall', takeable = true }
         odd = { type = 'user 14', in = 'hall' }\nmoss = { in = 'hall', embedded = true }",
        "",
        "",
    ));
    refuses(&mut game, "get post", "fixed in place");
    refuses(&mut game, "get sofa", "Nobody could lift");
    refuses(&mut game, "get corpse", "Let the dead lie");
    play(&mut game, "get all");
    assert_eq!((items(&game).join(" ").as_str(), game.turn()), ("post sofa corpse bait", 1));
    says(&mut game, "attack corpse", "nothing left");
    play(&mut game, "drop all");
    assert_eq!(game.view().scene().inventory.len(), 2, "what is worn stays on");
}

#[test]
fn the_best_usable_weapon_starts_ready_and_the_unarmed_ready_what_they_take() {
    let mut game = among(
        "pike = { type = 'weapon', damage = '2d5', in = 'player' }
         longbow = { type = 'weapon', class = 'bow', damage = '3d6', in = 'player' }",
    );
    says(&mut game, "inventory", "a pike (ready)");
    refuses(&mut game, "ready longbow", "both hands");
    says(&mut game, "drop pike; get pike", "You ready the pike.");
    play(&mut game, "remove shield; ready longbow");
    refuses(&mut game, "wear shield", "both hands");
    refuses(&mut game, "ready shield", "no weapon");
}

#[test]
fn one_suit_and_one_shield_are_worn_and_must_come_off_to_be_given_up() {
    let mut game = among(
        "plate = { type = 'wearable', class = 'plate', in = 'hall' }
         buckler = { type = 'wearable', class = 'shield', in = 'hall' }
         cape = { type = 'wearable', in = 'hall' }",
    );
    refuses(&mut game, "wear plate", "Remove your leather armour");
    refuses(&mut game, "wear buckler", "Remove your shield");
    refuses(&mut game, "drop shield", "Remove it first");
    play(&mut game, "wear cape; remove leather; wear plate");
    assert_eq!(stat(&game, Stat::ARMOUR), 6);
    assert_eq!(stat(&game, grond_eamon::abilities::ARMOUR_PENALTY), 65);
}

#[test]
fn a_container_lists_what_stays_inside_and_has_room_by_count_and_weight() {
    let mut game = among(
        "box = { type = 'container', in = 'hall', max_items = 2, max_weight = 10, on_opening = 'Creak.' }
         gem = { in = 'box', weight = 4 }\nbrick = { in = 'hall', weight = 7 }\nlog = { in = 'hall', weight = 11 }
         pin = { in = 'hall', weight = 0 }\ntack = { in = 'hall', weight = 0 }",
    );
    refuses(&mut game, "get gem", "no such thing");
    refuses(&mut game, "put pin in box", "open it first");
    says(&mut game, "open box", "Creak.\nThe box holds a gem.");
    assert!(!items(&game).contains(&"gem".to_owned()));
    refuses(&mut game, "put log in box", "will not fit");
    refuses(&mut game, "put brick in box", "full");
    refuses(&mut game, "put box in box", "inside itself");
    play(&mut game, "put pin in box");
    refuses(&mut game, "put tack in box", "full");
    play(&mut game, "remove gem from box");
    assert!(holds(&game, "gem"));
    assert!(!play(&mut game, "close box; open box").contains("Creak"));
}

#[test]
fn a_key_works_from_the_floor_is_kept_and_unlocks_for_good() {
    let mut game =
        among("box = { type = 'container', in = 'hall', key = 'key' }\nkey = { in = 'yard' }");
    says(&mut game, "open box", "do not have the key");
    assert_eq!(game.turn(), 0);
    says(&mut game, "n; get key; s; drop key; open box", "You unlock the box with the key");
    says(&mut game, "close box; get key; n; drop key; s; open box", "You open the box.");
}

#[test]
fn forcing_takes_damage_off_the_strength_and_spills_the_contents() {
    let mut game = among(
        "maul = { type = 'weapon', damage = '10d1', in = 'player' }\ngem = { in = 'box' }
         box = { type = 'container', in = 'hall', strength = 20, value = 500 }
         safe = { type = 'container', in = 'hall', sealed = true }",
    );
    says(&mut game, "open safe; attack safe", "will not open.\nThe safe is too solid");
    says(&mut game, "attack box; open box", "stuck fast");
    says(&mut game, "attack box", "bursts open");
    assert!(items(&game).contains(&"gem".to_owned()));
    refuses(&mut game, "close box", "too broken");
    refuses(&mut game, "put gem in box", "too broken");
    says(&mut game, "get box; s; yes", "nothing to buy");
}

#[test]
fn food_and_drink_heal_exactly_and_run_out() {
    let mut game = weak(&house(
        "tonic = { type = 'drink', in = 'player', heals = 3, portions = 2, open = false, value = 90 }
         bun = { type = 'food', in = 'player', heals = 9 }
         toadstool = { type = 'food', in = 'hall', heals = -10 }
         well = { type = 'drink', in = 'hall', portions = 'endless' }",
        "",
        "",
    ));
    refuses(&mut game, "drink tonic", "open it first");
    refuses(&mut game, "eat well", "cannot eat");
    refuses(&mut game, "drink bun", "cannot drink");
    for (command, left) in
        [("eat toadstool", 3), ("open tonic; drink tonic", 6), ("use tonic", 9), ("use bun", 13)]
    {
        play(&mut game, command);
        assert_eq!(field(&game, "health"), left);
    }
    refuses(&mut game, "drink tonic", "none left");
    assert!(holds(&game, "tonic") && !holds(&game, "bun"));
    says(&mut game, "drink well; drink well; s; yes", "nothing to buy");
}

#[test]
fn a_book_is_opened_and_then_read_page_by_page() {
    let mut game = among(
        "book = { type = 'readable', in = 'hall', open = false, writing = ['One.', 'Two.'] }",
    );
    refuses(&mut game, "read book", "open it first");
    says(&mut game, "open book; read book", "One.\n\nTwo.");
    refuses(&mut game, "read sword", "Nothing is written");
}

#[test]
fn a_captive_needs_the_guard_gone_and_then_the_key() {
    let mut game = weak(&house(
        "captive = { type = 'bound monster', in = 'hall', monster = 'ann', key = 'key', guard = 'jailer' }
         statue = { type = 'bound monster', in = 'hall', monster = 'bob', sealed = true }\nkey = { in = 'yard' }",
        "ann = { friendliness = 'friendly' }\nbob = {}\njailer = { in = 'hall', friendliness = 'neutral' }",
        "[[trigger]]\nwhen = 'say shoo'\ndo = 'remove jailer'",
    ));
    refuses(&mut game, "get captive", "free them first");
    says(&mut game, "free captive", "The guard will not");
    says(&mut game, "say shoo; free captive", "do not have the key");
    says(&mut game, "free statue", "no way to free");
    play(&mut game, "n; get key; s; release captive");
    assert_eq!((actors(&game), items(&game)), (vec!["ann".into()], vec!["statue".into()]));
}

#[test]
fn a_disguise_drops_when_handled_and_the_monster_strikes() {
    let text = house(
        "chest = { type = 'disguised monster', in = 'hall', monster = 'mimic', on_springing = 'Teeth!' }",
        "mimic = { hardiness = 999, courage = 200 }",
        "",
    );
    for verb in ["get", "open", "use", "drink", "read", "examine", "attack", "blast"] {
        let mut game = tough(&text);
        says(&mut game, &format!("{verb} chest"), "Teeth!");
        let mimic = id(&game, "mimic");
        assert_eq!((actors(&game).len(), items(&game).len()), (1, 0), "{verb}");
        assert_eq!(blows(&game).len(), 1 + usize::from(verb == "attack"), "{verb}");
        assert!(verb != "blast" || health(&game, mimic) < 999);
    }
}

#[test]
fn things_are_described_at_first_sight_and_named_after_that() {
    let mut game = weak(&adventure(
        "hall = { north = 'yard' }\nyard = { description = 'Cobbles.' }",
        "urn = { in = 'yard', description = 'Cracked.' }\nivy = { type = 'scenery', in = 'yard', description = 'Green.', synonyms = 'leaves' }",
        "cat = { in = 'yard', friendliness = 'neutral', description = 'Tabby.' }",
        "",
    ));
    let list = "Here with you: a cat.\nYou see: an urn.\nExits: south.";
    assert_eq!(play(&mut game, "n"), format!("[Yard]\nCobbles.\nTabby.\nCracked.\n{list}"));
    play(&mut game, "s");
    assert_eq!(play(&mut game, "n"), format!("[Yard]\n{list}"));
    assert_eq!(play(&mut game, "look"), format!("[Yard]\nCobbles.\n{list}"));
    assert_eq!(play(&mut game, "look at leaves").matches("Green.").count(), 1);
    assert_eq!((items(&game).len(), game.turn()), (2, 5));
}
