//! Verbs and names, as players type them.

use crate::scenario::*;

const THINGS: &str = "brass_key = { in = 'hall' }\niron_key = { in = 'hall' }
    coin = { in = 'hall', synonyms = 'money' }\nsecond = { name = 'coin', in = 'hall' }
    jack = { name = 'jack in the box', in = 'hall' }\ncrate = { type = 'container', in = 'hall', open = true }
    cape = { type = 'wearable', in = 'hall' }\nmace = { type = 'weapon', in = 'hall' }";

#[test]
fn verbs_go_by_any_case_synonym_start_or_end() {
    let mut game = tough(&house(THINGS, "", ""));
    let start = game.snapshot();
    for (typed, meant) in [
        ("N", "move n"),
        ("s", "move s"),
        ("go north", "move north"),
        ("i", "inventory"),
        ("l", "look"),
        ("TAKE cape", "get cape"),
        ("exa cape", "examine cape"),
        ("tory", "inventory"),
        ("a", "attack"),
        ("kill", "attack"),
        ("re", "read"),
        ("sp", "speed"),
        ("st", "status"),
    ] {
        play(&mut game, typed);
        assert_eq!(game.last_action().unwrap().as_str(), meant);
        game.restore(&start).unwrap();
    }
    refuses(&mut game, "xyzzy", "xyzzy");
}

#[test]
fn names_go_by_start_end_plural_or_synonym_but_not_by_the_middle() {
    for (typed, meant) in [
        ("the BRASS", "brass key"),
        ("ron key", "iron key"),
        ("capes", "cape"),
        ("some money", "coin"),
        ("jack in the box", "jack in the box"),
    ] {
        let mut game = weak(&house(THINGS, "", ""));
        play(&mut game, &format!("get {typed}"));
        assert!(holds(&game, meant), "{typed}");
    }
    refuses(&mut weak(&house(THINGS, "", "")), "get rat", "no such thing");
}

#[test]
fn two_names_that_fit_are_asked_about_and_no_time_passes() {
    let mut game = weak(&house(THINGS, "", ""));
    asks(&mut game, "get key", "brass key or iron key?");
    assert_eq!(game.turn(), 0);
    says(&mut game, "iron", "You take the iron key.");
    says(&mut game, "get key", "You take the brass key.");
    says(&mut game, "get coin; get coin; inventory", "a coin, a coin");
}

#[test]
fn a_missing_part_is_asked_for() {
    let mut game = weak(&house(THINGS, "", ""));
    asks(&mut game, "put", "Put what?");
    asks(&mut game, "jack in the box", "in what?");
    says(&mut game, "crate", "You put the jack in the box in the crate.");
    asks(&mut game, "go", "where?");
    play(&mut game, "n");
    assert_eq!(room(&game), "Yard");
}

#[test]
fn use_goes_by_type_and_picks_the_thing_up_first() {
    let mut game = weak(&house(THINGS, "", ""));
    says(&mut game, "use mace", "You take the mace.\nYou ready the mace.");
    says(&mut game, "use cape", "You take the cape.\nYou put on the cape.");
    says(&mut game, "use coin", "Nothing happens.");
    assert_eq!(game.turn(), 3);
}

#[test]
fn one_can_put_clothes_on_and_take_them_off() {
    let mut game = weak(&house(THINGS, "", ""));
    says(&mut game, "put on cape", "You put on the cape.");
    says(&mut game, "take off cape", "You take off the cape.");
}

#[test]
fn get_prefers_what_lies_in_sight_to_what_is_embedded_or_already_held() {
    for other in ["key = { in = 'hall', embedded = true }", "key = { in = 'player' }"] {
        let mut game = weak(&house(&format!("{other}\nbrass_key = {{ in = 'hall' }}"), "", ""));
        says(&mut game, "get key", "You take the brass key.");
    }
}

#[test]
fn a_command_for_monsters_prefers_them_and_knows_their_plural() {
    let wolves = "wolf = { name = 'grey wolf', in = 'hall', count = 3, courage = 200 }";
    for command in ["attack wolf", "attack grey wolves", "attack wolves"] {
        let mut game = tough(&house("toy = { name = 'wolf', in = 'hall' }", wolves, ""));
        play(&mut game, command);
        assert_eq!(blows(&game)[0].target, id(&game, "grey wolf"));
    }
}

#[test]
fn status_and_hints_are_free_and_other_commands_give_monsters_a_turn() {
    let hint = "[[hint]]\nquestion = 'How?'\nanswers = ['Think.', 'Run.']";
    let mut game = tough(&house("", "orc = { in = 'hall', courage = 200 }", hint));
    says(&mut game, "status; hints", "1. How?");
    says(&mut game, "hints 1", "Think.");
    says(&mut game, "hints 1", "Run.");
    refuses(&mut game, "hints 2", "from 1 to 1");
    assert_eq!(game.turn(), 0);
    for command in ["look", "inventory", "say hello", "smile", "wave"] {
        play(&mut game, command);
        assert_eq!(blows(&game).len(), 1, "{command}");
    }
}

#[test]
fn a_thing_is_listed_only_as_its_name_would_be_read() {
    // The first coin cannot be lifted, and `get off` is `remove`.
    let things = "coin = { in = 'hall', weight = 999 }\nsecond = { name = 'Coin', in = 'hall' }
        switch = { name = 'off switch', in = 'hall' }\ncape = { in = 'hall' }
        anvil = { in = 'hall', weight = 999 }";
    let game = tough(&house(things, "", ""));
    let listed = game.view().legal_actions_of("get");
    let listed: Vec<_> = listed.iter().map(|action| action.operand()).collect();
    assert_eq!(listed, ["coin", "Coin", "cape"]);
}

#[test]
fn two_names_are_not_listed_together_if_they_begin_the_names_of_others() {
    let things = "key = { in = 'hall' }\ncrate = { type = 'container', in = 'hall', open = true }
        one = { name = 'key in crate lid', in = 'hall' }\ntwo = { name = 'key in crate lock', in = 'hall' }
        cape = { in = 'hall' }";
    let mut game = tough(&house(things, "", ""));
    play(&mut game, "get key; get cape");
    let listed = game.view().legal_actions_of("put");
    assert!(listed.contains(&"put cape in crate".parse().unwrap()));
    assert!(!listed.contains(&"put key in crate".parse().unwrap()));
}
