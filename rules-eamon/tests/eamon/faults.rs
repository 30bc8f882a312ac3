//! Faults that players have met in other Eamon engines, each tested for its whole kind.

use grond_core::items::load;
use grond_core::prelude::*;

use crate::scenario::*;

const BRAVE: &str = "orc = { in = 'hall', courage = 200, combat = 'peaceful' }";
const COWARD: &str = "orc = { in = 'hall', courage = 0 }";

/// A hall whose only exit is north, through the `gate`.
fn gated(gate: &str, more: &str, monsters: &str) -> String {
    let rooms = "hall = { north = { to = 'yard', door = 'gate' } }\nyard = {}";
    adventure(rooms, &format!("gate = {{ type = 'door', {gate} }}\n{more}"), monsters, "")
}

/// Each kind of barrier, in a hall with no other exit.
fn barriers(monsters: &str) -> Vec<String> {
    let key = "key = { in = 'player' }";
    let doors = [
        "open = false",
        "key = 'key'",
        "key = 'key', embedded = true",
        "sealed = true",
        "strength = 9",
        "hidden = true",
        "hidden = true, open = true",
    ];
    let plain = "hall = { north = 'yard' }\nyard = {}";
    let scripts = [
        "when = 'instead of go north from hall'\ndo = 'print No.'",
        "when = 'before go north'\ndo = 'cancel'",
        "when = 'start'\ndo = 'block north from hall'",
    ];
    let scripted = scripts.map(|it| adventure(plain, key, monsters, &format!("[[trigger]]\n{it}")));
    let secret = "hall = { north = { to = 'yard', secret = true } }\nyard = {}";
    let doors = doors.map(|gate| gated(gate, key, monsters));
    doors.into_iter().chain(scripted).chain([adventure(secret, key, monsters, "")]).collect()
}

#[test]
fn walking_into_an_embedded_locked_door_only_shows_it() {
    for (monsters, command) in [("", "n"), ("", "enter gate"), (BRAVE, "flee n")] {
        let mut game =
            weak(&gated("key = 'key', embedded = true", "key = { in = 'player' }", monsters));
        says(&mut game, command, " gate");
        assert_eq!((room(&game).as_str(), items(&game)), ("Hall", vec!["gate".into()]));
        says(&mut game, "open gate", "You unlock the gate with the key");
        play(&mut game, command);
        assert!(room(&game) == "Yard" && holds(&game, "key"));
    }
}

#[test]
fn a_door_is_one_thing_from_both_sides() {
    let key = "key = { in = 'player' }";
    let both = "hall = { north = { to = 'yard', door = 'gate' } }\nyard = { south = { to = 'hall', door = 'gate' } }";
    let twins = "hall = { north = { to = 'yard', door = 'gate' } }\nyard = { south = { to = 'hall', door = 'back' } }";
    let gate = "gate = { type = 'door', key = 'key', strength = 1 }";
    let back = "back = { name = 'gate', type = 'door', key = 'key', strength = 1, twin = 'gate' }";
    for text in [
        gated("key = 'key', strength = 1", key, ""),
        adventure(both, &format!("{gate}\n{key}"), "", ""),
        adventure(twins, &format!("{gate}\n{back}\n{key}"), "", ""),
    ] {
        let mut game = weak(&text);
        play(&mut game, "open gate; drop key; n; close gate");
        refuses(&mut game, "s", "barred by the gate");
        says(&mut game, "open gate; s", "You open the gate.\n[Hall]");

        let mut game = weak(&text);
        play(&mut game, "attack gate; n");
        refuses(&mut game, "close gate", "too broken");
        play(&mut game, "s");
    }
}

#[test]
fn a_whole_name_is_found_beside_a_longer_one() {
    let silver = "silver_chest = { type = 'container', in = 'hall' }";
    for chest in [
        "chest = { type = 'container', max_weight = 50, in = 'hall' }",
        "chest = { type = 'container', max_weight = 50, in = 'hall', embedded = true }",
        "chest = { type = 'container', max_weight = 50, in = 'player' }",
    ] {
        for artifacts in [format!("{silver}\n{chest}"), format!("{chest}\n{silver}")] {
            let mut game = weak(&house(&artifacts, "", ""));
            says(&mut game, "open chest", "You open the chest.");
            says(&mut game, "put sword in chest", "in the chest.");
            says(&mut game, "get sword from chest; close chest", "You close the chest.");
            says(&mut game, "open silver", "You open the silver chest.");
        }
    }
    says(&mut weak(&house(silver, "", "")), "open chest", "You open the silver chest.");
}

#[test]
fn a_bag_weighs_what_is_in_it_however_things_leave_it() {
    let text = house(
        "bag = { type = 'container', in = 'player', open = true, weight = 2, max_weight = 99 }
         pouch = { type = 'container', in = 'bag', open = true, weight = 1 }
         ham = { type = 'food', in = 'pouch', weight = 82 }",
        "pal = { in = 'hall', friendliness = 'friendly' }",
        "",
    );
    for (commands, carried) in [
        ("get ham", 130),
        ("remove ham from pouch", 130),
        ("get all from bag", 130),
        ("get ham; put ham in bag", 130),
        ("drop ham", 48),
        ("eat ham", 48),
        ("drop pouch", 47),
        ("drop bag", 45),
        ("give bag to pal", 45),
        ("drop bag; get ham", 127),
        ("drop bag; get bag", 130),
    ] {
        let mut game = weak(&text);
        play(&mut game, commands);
        assert_eq!(load(game.world(), YOU), carried, "{commands}");
    }
    refuses(&mut weak(&text), "put bag in pouch", "inside itself");
}

#[test]
fn no_barrier_can_be_walked_or_fled_through() {
    for (monsters, commands) in [("", ["n", "go north"]), (BRAVE, ["flee", "flee n"])] {
        for text in barriers(monsters) {
            let mut game = tough(&text);
            for command in commands.repeat(2) {
                _ = game.act_text(command);
                assert_eq!(room(&game), "Hall", "`{command}` in {text}");
            }
        }
    }
}

#[test]
fn no_monster_runs_through_a_barrier() {
    for text in barriers(COWARD) {
        let mut game = tough(&text);
        play(&mut game, "smile; smile");
        assert_eq!(actors(&game), ["orc"], "{text}");
    }
    says(&mut tough(&gated("open = true", "", COWARD)), "smile", "flees north");
}

#[test]
fn a_hidden_way_opens_once_it_is_found() {
    let mut game = weak(&gated("hidden = true, open = true, synonyms = 'wall'", "", ""));
    play(&mut game, "look");
    refuses(&mut game, "n", "cannot go that way");
    says(&mut game, "examine wall; n", "[Yard]");

    let rooms = "hall = { north = { to = 'yard', secret = true } }\nyard = {}";
    says(&mut weak(&adventure(rooms, "", "", "")), "look; n", "[Yard]");
}

#[test]
fn the_frame_is_the_same_with_and_without_what_is_hidden() {
    let shown = |rooms: &str, artifacts: &str, monsters: &str| {
        let artifacts = format!("box = {{ type = 'container', in = 'hall' }}\n{artifacts}");
        let game = tough(&adventure(rooms, &artifacts, &format!("{BRAVE}\n{monsters}"), ""));
        (exits(&game), items(&game), actors(&game), game.legal_actions(), game.view().messages())
    };
    let secrets = "hall = { south = 'home', north = { to = 'yard', secret = true }, east = { to = 'shed', door = 'gate' } }\nyard = {}\nshed = {}";
    let hidden = "gate = { type = 'door', hidden = true, open = true }\ngem = { in = 'box' }
        ring = { in = 'orc' }\nurn = { type = 'container', in = 'hall', embedded = true, open = true }\nash = { in = 'urn' }";
    let plain = "hall = { south = 'home', west = { to = 'yard', one_way = true } }\nyard = { up = 'shed' }\nshed = {}";
    let with_west = secrets.replace("south =", "west = { to = 'yard', one_way = true }, south =");
    let (mut with, mut without) =
        (shown(&with_west, hidden, "imp = { in = 'box' }"), shown(plain, "", ""));
    // Caveats about the map come before the room.
    with.4 = with.4.split_off(with.4.len() - 2);
    without.4 = without.4.split_off(without.4.len() - 2);
    assert_eq!(with, without);
}

#[test]
fn the_dead_are_never_listed_again() {
    let script = "[[trigger]]\nwhen = 'say die'\ndo = 'kill orc'\n[[trigger]]\nwhen = 'say come'\ndo = 'move orc to here'";
    for friendliness in ["hostile", "neutral", "friendly"] {
        let orc = format!("orc = {{ in = 'hall', friendliness = '{friendliness}' }}");
        let mut game = tough(&house("", &orc, script));
        play(&mut game, "say die");
        for command in ["look", "n", "s", "say come", "smile"] {
            assert!(!play(&mut game, command).contains("orc") && actors(&game).is_empty());
        }
        refuses(&mut game, "attack orc", "Nobody here");
    }
}

#[test]
fn a_disguised_or_bound_monster_does_nothing_until_it_is_out() {
    for (kind, command) in [("disguised monster", "open lump"), ("bound monster", "free lump")] {
        let lump = format!("lump = {{ type = '{kind}', in = 'hall', monster = 'orc' }}");
        let mut game = tough(&house(&lump, COWARD, ""));
        assert!(!play(&mut game, "smile; look; n; s").contains("orc"));
        assert_eq!((field(&game, "health"), game.outcome()), (300, None::<Outcome>));
        says(&mut game, command, "The orc flees north!");
    }
}
