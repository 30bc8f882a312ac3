//! What players type and expect to work: bare verbs, keys, namesakes, sums and flight.

use grond_core::prelude::*;

use crate::scenario::*;

const OGRE: &str = "ogre = { in = 'hall', hardiness = 999, courage = 200 }";

#[test]
fn a_bare_attack_or_blast_means_the_only_enemy() {
    let cook = "cook = { name = 'ogre cook', in = 'hall', friendliness = 'friendly' }";
    let mut game = tough(&house("", &format!("{cook}\n{OGRE}"), ""));
    play(&mut game, "attack");
    assert_eq!((blows(&game)[0].actor, blows(&game)[0].target), (YOU, id(&game, "ogre")));
    says(&mut game, "blast", "the ogre");
    asks(&mut tough(&house("", cook, "")), "attack", "Attack what?");
}

#[test]
fn a_bare_attack_asks_among_several_enemies() {
    let monsters = format!(
        "{OGRE}\nimp = {{ in = 'hall' }}\ncat = {{ in = 'hall', friendliness = 'neutral' }}"
    );
    let mut game = tough(&house("", &monsters, ""));
    asks(&mut game, "attack", "Attack whom: ogre or imp?");
    let choices = game.view().prompt().unwrap().choices;
    assert_eq!(
        choices.iter().map(|it| it.action.operand()).collect::<Vec<_>>(),
        ["nothing", "ogre", "imp"]
    );
    play(&mut game, "imp");
    assert_eq!(blows(&game)[0].target, id(&game, "imp"));
}

#[test]
fn a_key_is_used_on_its_lock_or_its_captive() {
    let artifacts = "key = { in = 'player' }\nspoon = { in = 'player' }
        chest = { type = 'container', in = 'hall', key = 'key' }
        gate = { type = 'door', in = 'hall', key = 'key' }
        captive = { type = 'bound monster', in = 'hall', key = 'key', monster = 'elf' }";
    let mut game = weak(&house(artifacts, "elf = { friendliness = 'friendly' }", ""));
    says(&mut game, "use spoon on gate", "The spoon does not open the gate.");
    says(&mut game, "use key on gate", "You unlock the gate with the key");
    says(&mut game, "use key on captive", "You set the elf free.");
    says(&mut game, "use key", "You unlock the chest with the key");
    says(&mut game, "use key", "Nothing happens.");
}

#[test]
fn words_from_the_middle_name_a_thing_but_joining_words_do_not() {
    let rooms = "hall = { south = 'home', east = { to = 'yard', door = 'way' } }\nyard = {}";
    let artifacts =
        "way = { name = 'a secret passage east', type = 'door', hidden = true, open = true }
        bag = { name = 'bag of nails', in = 'hall', embedded = true }";
    let mut game = weak(&adventure(rooms, artifacts, "", ""));
    refuses(&mut game, "get of", "no such thing");
    refuses(&mut game, "enter passa", "no such thing");
    play(&mut game, "enter passage");
    assert_eq!(room(&game), "Yard");
}

#[test]
fn things_of_one_name_are_read_and_examined_in_turn_or_by_their_place() {
    let sign = |id, words| {
        format!(
            "{id} = {{ name = 'inscription', type = 'readable', in = 'hall', embedded = true, description = 'About {words}.', writing = '{words}' }}\n"
        )
    };
    let mut game = weak(&house(&(sign("a", "ALPHA") + &sign("b", "BETA")), "", ""));
    for words in ["ALPHA", "BETA", "ALPHA"] {
        assert!(play(&mut game, "read inscription").ends_with(words));
        assert_eq!(play(&mut game, "examine inscription"), format!("About {words}."));
    }
    assert_eq!(
        play(&mut game, "read the second inscription; read second inscription"),
        "BETA\nBETA"
    );
    refuses(&mut game, "read third inscription", "no such thing");
}

#[test]
fn flight_says_which_way() {
    for command in ["flee", "flee n"] {
        says(&mut tough(&house("", OGRE, "")), command, "You flee north!");
    }
}

#[test]
fn the_bank_and_a_gift_take_commas_and_the_bank_takes_all() {
    let mut game = build(builder(&house("", "", "")).set("create", "ask").set("bench", "tough"));
    play(&mut game, "bank; deposit; 1,000");
    assert_eq!(field(&game, "gold"), 0);
    play(&mut game, "withdraw");
    refuses(&mut game, "1,00", "such as 250 or 1,000");
    play(&mut game, "ALL");
    assert_eq!(field(&game, "gold"), 1000);

    let mut game = tough(&house("", "cat = { in = 'hall', friendliness = 'neutral' }", ""));
    asks(&mut game, "give 1,000 gold to cat", "Give 1000 gold");
}

#[test]
fn a_fierce_monster_takes_up_a_weapon_unless_its_claws_are_better() {
    for (damage, takes) in [("1d2", true), ("6d10", false)] {
        let monster = format!(
            "brute = {{ in = 'hall', combat = 'fierce', damage = '{damage}', courage = 200 }}"
        );
        let mut game =
            tough(&house("axe = { type = 'weapon', damage = '5d10', in = 'hall' }", &monster, ""));
        play(&mut game, "look");
        assert_eq!((notice(&game, "arm").is_some(), blows(&game).is_empty()), (takes, takes));
    }
}

#[test]
fn a_monster_takes_the_weapon_that_it_wants_before_a_better_one() {
    let weapons = "staff = { type = 'weapon', damage = '1d2', in = 'hall' }
        maul = { type = 'weapon', damage = '5d10', in = 'hall' }";
    let mut game =
        tough(&house(weapons, "wizard = { in = 'hall', wants = 'staff', courage = 200 }", ""));
    refuses(&mut game, "get staff", "standing over it");
    let said = play(&mut game, "look");
    assert!(said.contains("You see: a staff and a maul."), "{said}");
    assert!(said.contains("The wizard snatches up the staff."), "{said}");
}

#[test]
fn examining_a_thing_finds_what_is_secret_in_it_once() {
    let artifacts = "stone = { in = 'hall' }\nemerald = { in = 'stone', secret = true }
        box = { type = 'container', in = 'hall' }\npin = { in = 'box', secret = true }";
    let mut game = weak(&house(artifacts, "", ""));
    refuses(&mut game, "get emerald", "no such thing");
    says(&mut game, "examine stone", "You find the emerald!");
    says(&mut game, "get emerald; examine stone", "just what it seems");
    says(&mut game, "examine box; open box", "holds nothing");
    says(&mut game, "examine box; get pin from box", "You take the pin.");
}

#[test]
fn a_monster_that_changes_sides_or_dies_within_a_round_is_no_longer_a_target() {
    let monsters = "a = { name = 'ann', in = 'hall', friendliness = 'friendly', courage = 200 }
        b = { name = 'bob', in = 'hall', friendliness = 'friendly', courage = 200 }
        imp = { in = 'hall', hardiness = 999, courage = 200 }";
    for step in ["make imp neutral", "kill imp", "move imp to yard"] {
        let trigger = format!("[[trigger]]\nwhen = 'after strike a'\ndo = '{step}'");
        let mut game = tough(&house("", monsters, &trigger));
        play(&mut game, "look");
        assert_eq!(blows(&game).len(), 1, "{step}");
    }
}

#[test]
fn coats_shoes_and_underwear_are_worn_together_but_a_hat_rules_out_a_helmet() {
    let classes = ["coat", "shoes", "underwear", "jewellery", "hat", "helmet"];
    let artifacts =
        classes.map(|it| format!("{it} = {{ type = 'wearable', class = '{it}', in = 'player' }}"));
    let mut game = weak(&house(&artifacts.join("\n"), "", ""));
    play(&mut game, "wear coat; wear shoes; wear underwear; wear jewellery; wear hat");
    refuses(&mut game, "wear helmet", "Remove your hat first.");
    assert_eq!(stat(&game, Stat::ARMOUR), 2);
}
