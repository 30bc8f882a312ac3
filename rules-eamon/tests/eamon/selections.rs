//! Triggers about many things or rooms at once, and the rest of what the old programs did.

use grond_core::document::Source;
use grond_core::prelude::*;
use grond_eamon::adventure::Adventure;
use grond_eamon::attachments;

use crate::dump::Dump;
use crate::scenario::*;

const ROOMS: &str = "hall = { south = 'home', north = 'yard' }\nyard = { east = 'glade' }
    glade = { east = 'thicket' }\nthicket = {}";
const FOREST: &str = "[region.forest]\nrooms = 'glade'\nnumbers = '4 to 9'\n";
const BEASTS: &str = "cat = { in = 'hall', friendliness = 'neutral' }
    dog = { in = 'hall', friendliness = 'friendly' }
    owl = { in = 'thicket', friendliness = 'neutral' }";

fn trigger(when: &str, steps: &str) -> String {
    format!("[[trigger]]\nwhen = '{when}'\ndo = [{steps}]\n")
}

fn text(artifacts: &str, triggers: &str) -> String {
    adventure(ROOMS, artifacts, BEASTS, &format!("{FOREST}{triggers}"))
}

/// A game in which `smile` takes these steps instead.
fn on_smiling(artifacts: &str, steps: &str) -> Game {
    weak(&text(artifacts, &trigger("instead of smile", steps)))
}

fn read(text: &str) -> Adventure {
    Adventure::read(Source::new("test.toml", text), &[]).unwrap_or_else(|error| panic!("{error}"))
}

fn codes(text: &str) -> Vec<&'static str> {
    read(text).check().iter().map(|finding| finding.code).collect()
}

#[test]
fn each_takes_all_that_fit_in_a_place_and_never_the_player() {
    for (who, lost) in [
        ("monster here", [1, 1, 0]),
        ("friendly monster here", [0, 1, 0]),
        ("non-friendly monster", [1, 0, 1]),
        ("monster in thicket", [0, 0, 1]),
        ("monster in forest", [0, 0, 1]),
        ("thing in rooms 1 to 3", [1, 1, 0]),
    ] {
        let mut game = on_smiling("", &format!("'hurt each {who} by 1', 'make owl neutral'"));
        play(&mut game, "smile");
        assert_eq!(
            ["cat", "dog", "owl"].map(|it| 12 - health(&game, id(&game, it))),
            lost,
            "{who}"
        );
        assert_eq!(health(&game, YOU), 13);
    }
}

#[test]
fn any_each_and_number_of_are_conditions() {
    let things = "gem = { in = 'thicket' }\nrock = { in = 'hall', type = 'scenery' }";
    for (condition, value) in [
        ("number of monsters here", 2),
        ("number of monsters", 3),
        ("number of items here", 1),
        ("number of portable artifacts here", 0),
        ("number of unvisited rooms", 3),
        ("number of worn items", 2),
        ("any item in forest", 1),
        ("any hostile monster here", 0),
        ("any monster here is friendly", 1),
        ("each monster here is friendly", 0),
        ("any monster here is not friendly", 1),
        ("each monster here is not friendly", 0),
        ("each monster here is not hostile", 1),
        ("owl is in forest", 1),
        ("player is not in rooms 2 to 4", 1),
        ("room of owl is thicket", 1),
        ("any weapon in player is readied", 1),
    ] {
        let mut game = on_smiling(things, &format!("'print {{{condition}}}'"));
        assert_eq!(play(&mut game, "smile"), value.to_string(), "{condition}");
    }
}

#[test]
fn the_dead_are_picked_only_by_that_word() {
    let steps = "'kill cat', 'print ={number of monsters}', 'revive each dead monster'";
    let mut game = on_smiling("", steps);
    says(&mut game, "smile", "=2");
    assert_eq!(actors(&game), ["cat", "dog"]);
}

#[test]
fn all_that_the_player_has_can_be_taken_and_given_back() {
    let things = "bag = { type = 'container', in = 'player' }\ngem = { in = 'bag' }";
    let triggers = trigger("smile", "'move each item in player to thicket'")
        + &trigger("wave", "'move each item in thicket to player', 'print ={gem is in bag}'");
    let mut game = weak(&text(things, &triggers));
    play(&mut game, "smile");
    assert_eq!((game.view().scene().inventory.len(), stat(&game, Stat::ARMOUR)), (0, 0));
    says(&mut game, "wave", "=1");
    assert_eq!(game.view().scene().inventory.len(), 4);
}

#[test]
fn a_random_room_or_monster_is_fair_and_keeps_to_its_set() {
    let mut game =
        on_smiling("", "'remove a random monster here', 'move player to a random room in forest'");
    let mut cats = 0;
    let glades = count(&mut game, 200, |game| {
        play(game, "smile");
        assert!(["Glade", "Thicket"].contains(&&*room(game)));
        cats += usize::from(actors(game).contains(&"dog".to_owned()));
        room(game) == "Glade"
    });
    assert_rate(glades, 200, 50.0);
    assert_rate(cats, 200, 50.0);
    assert_eq!(play(&mut on_smiling("", "'kill a random hostile monster'"), "smile"), "");
}

#[test]
fn an_each_step_has_the_member_as_it_even_after_a_wait_and_a_save() {
    let steps =
        "{ each = 'monster', if = 'it is neutral', do = { after = 2, do = 'print {it}/{other}' } },
        { pick = 'room in forest', if = 'it is not thicket', do = 'print {it}!' },
        { pick = 'hostile monster', do = 'print Some.', else = 'print None.' }";
    let mut game = weak(&text("gem = { in = 'hall' }", &trigger("instead of get gem", steps)));
    assert_eq!(play(&mut game, "get gem"), "Glade!\nNone.");
    let catalog = grond_core::Catalog::new().add_plugins(grond_eamon::EamonPlugins);
    says(&mut catalog.load(&game.save().unwrap()).unwrap(), "look; look", "cat/gem\nowl/gem");
}

#[test]
fn a_when_takes_a_region_a_destination_and_a_kind() {
    let triggers = trigger("enter forest", "'print In {it}.'")
        + &trigger("before go to forest", "'print To {destination} from {other}.'")
        + &trigger("instead of go west from rooms 3 to 4 to yard", "'print Thorns.'")
        + &trigger("instead of drop any weapon", "'print Keep the {it}.'");
    let mut game = weak(&text("gem = { in = 'player' }", &triggers));
    assert!(!play(&mut game, "n").contains("To "));
    let said = play(&mut game, "e");
    assert!(said.starts_with("To Glade from Yard.") && said.ends_with("In Glade."), "{said}");
    says(&mut game, "e; w", "To Glade from Thicket.");
    assert_eq!((play(&mut game, "w"), room(&game)), ("Thorns.".into(), "Glade".into()));
    says(&mut game, "drop sword", "Keep the");
    says(&mut game, "drop gem", "You drop");
}

#[test]
fn groups_grow_split_and_join() {
    let monsters =
        "rat = { in = 'hall', count = 5, friendliness = 'neutral' }\nstray = { name = 'mouse' }";
    let told = "'print {members of rat}/{members of stray}/{rat is here}'";
    let triggers = trigger("instead of smile", &format!("'split 2 from rat into stray', {told}"))
        + &trigger("instead of wave", "'set members of stray to members of stray * 2'");
    let mut game = weak(&house("", monsters, &triggers));
    says(&mut game, "smile", "3/2/1");
    assert_eq!(attitude(&game, "mouse"), Attitude::Neutral);
    says(&mut game, "wave; smile", "1/6/1");
    says(&mut game, "smile", "0/7/0");
}

#[test]
fn a_group_that_is_dead_or_emptied_has_no_members() {
    let rats = "rat = { in = 'hall', count = 3, friendliness = 'neutral' }\nbat = { count = 4 }";
    for (steps, told) in [
        ("'set members of rat to 0'", "0/4"),
        ("'kill rat'", "0/4"),
        ("'set members of rat to 0', 'move rat to here'", "1/4"),
    ] {
        let steps = format!("{steps}, 'print {{members of rat}}/{{members of bat}}'");
        says(&mut weak(&house("", rats, &trigger("instead of smile", &steps))), "smile", told);
    }
}

#[test]
fn check_knows_whether_anything_is_of_a_type() {
    let rooms = "hall = { south = 'home' }\nisle = { south = 'home' }";
    let with = |things, when: &str, condition: &str| {
        let script =
            format!("[[trigger]]\nwhen = '{when}'\nif = '{condition}'\ndo = 'move player to isle'");
        codes(&adventure(rooms, things, "", &script))
    };
    let [near, far] =
        ["bun = { type = 'food', in = 'hall' }", "bun = { type = 'food', in = 'isle' }"];
    for (when, condition) in [
        ("get any food", "1"),
        ("smile", "any food here"),
        ("smile", "number of food here > 0"),
        ("smile", "any food is carried"),
    ] {
        assert_eq!(
            with("", when, condition),
            ["unreachable-room", "dead-trigger"],
            "{when} {condition}"
        );
        assert_eq!(with(near, when, condition), [""; 0], "{when} {condition}");
    }
    assert!(with(far, "get any food", "1").contains(&"dead-trigger"));
    // A player brings weapons from home.
    assert_eq!(with("", "drop any weapon", "1"), [""; 0]);
}

#[test]
fn a_thing_that_is_marked_seen_is_not_described() {
    let gem = "gem = { description = 'It glitters.' }";
    assert!(
        !play(&mut on_smiling(gem, "'mark gem seen', 'move gem to here'"), "smile")
            .contains("glitters")
    );
    says(
        &mut on_smiling(gem, "'mark gem seen', 'move gem to here', 'mark gem unseen'"),
        "smile",
        "glitters",
    );
}

#[test]
fn rooms_are_renamed_and_the_words_at_the_exit_changed() {
    let steps = "'rename here to Ruin', 'describe hall as Only ash is left.',
        'set exit question to Ride off, {name}?', 'set exit message to You ride into the sunset.'";
    let mut game = on_smiling("", steps);
    says(&mut game, "smile; look", "[Ruin]\nOnly ash is left.");
    assert_eq!(room(&game), "Ruin");
    asks(&mut game, "s", "Ride off, ");
    assert!(play(&mut game, "yes").starts_with("You ride into the sunset."));
}

#[test]
fn a_number_is_asked_for_until_one_is_given() {
    let mut game = on_smiling("", "{ ask_number = 'How many?', do = 'print {amount * 2}' }");
    asks(&mut game, "smile", "How many?");
    refuses(&mut game, "lots", "whole number");
    refuses(&mut game, "99999999999999999999", "too large");
    assert_eq!(play(&mut game, "1,200"), "2400");
}

#[test]
fn a_script_gives_an_import_another_start_and_regions_which_convert() {
    let script = "start = '#2'\nregion.deep.numbers = '2 to 3'\n".to_owned()
        + &trigger("instead of smile", "'print ={player is in deep}'");
    let json = Dump::rooms(3).text();
    let imported =
        Adventure::read(Source::new("a.json", &json), &[Source::new("s", &script)]).unwrap();
    assert_eq!(imported.start().index(), 1);
    says(&mut build(builder(&json).attach(attachments::SCRIPT, &*script)), "smile", "=1");
    says(&mut weak(&imported.to_toml()), "smile", "=1");
}

#[test]
fn ids_that_are_spelt_as_the_new_words_keep_their_meaning() {
    let rooms = "hall = { south = 'home' }\ndestination = {}";
    let steps =
        "'move each to destination', 'move player to destination', 'print ={any is here}{a is a}'";
    let things = "each = {}\nany = { in = 'player' }\na = {}";
    let mut game = weak(&adventure(rooms, things, "", &trigger("smile", steps)));
    says(&mut game, "smile", "=11");
    assert_eq!(items(&game), ["each"]);
}

#[test]
fn mistakes_in_selections_and_regions_are_named() {
    for (step, words) in [
        ("kill each monstr here", "did you mean `monster`"),
        ("kill any monster here", "`any` is for conditions"),
        ("kill each item here", "`each item here` is an artifact, but this must be a monster"),
        ("kill each lit monster", "a monster cannot be `lit`"),
        ("move each item to each room", "only one `each`"),
        ("move player to a random room in forrest", "did you mean `forest`"),
        ("move player to a random room in rooms 7 to 9", "no room has a number from 7 to 9"),
        ("move player to destination", "only in a trigger that waits for `go`"),
        ("rename #1 to Bob", "could mean several"),
    ] {
        let text = text("gem = {}", &trigger("smile", &format!("'{step}'")));
        let error = Adventure::read(Source::new("", text), &[]).map(drop).expect_err(step);
        assert!(error.to_string().contains(words), "{step}: {error}");
    }
    let error = Adventure::read(Source::new("", text("forest = {}", "")), &[]).unwrap_err();
    assert!(error.to_string().contains("`forest` is already an id"), "{error}");
}

#[test]
fn check_follows_random_rooms_regions_destinations_and_each() {
    let rooms = "hall = { south = 'home' }\nisle = { south = 'home' }\nreef = { south = 'home' }";
    let with = |triggers: &str| codes(&adventure(rooms, "", "", triggers));
    assert_eq!(with(&trigger("smile", "'move player to a random room'")), [""; 0]);
    assert_eq!(with(&trigger("smile", "{ pick = 'room', do = 'move player to it' }")), [""; 0]);
    assert_eq!(
        with(&trigger("smile", "'move player to a random room in rooms 1 to 2'")),
        ["unreachable-room"]
    );
    assert!(with(&trigger("enter rooms 2 to 3", "'print Hello.'")).contains(&"dead-trigger"));
    assert_eq!(
        codes(&text("", &trigger("instead of go to forest", "'print No.'"))),
        ["unreachable-room"]
    );

    let rooms = "hall = { south = 'home', north = { to = 'yard', door = 'gate' } }\nyard = {}";
    let things = "gate = { type = 'door', key = 'key' }\nkey = { in = 'yard' }";
    assert!(codes(&adventure(rooms, things, "", "")).contains(&"unreachable-room"));
    let fetch = trigger("smile", "'move each portable item in yard to here'");
    assert_eq!(codes(&adventure(rooms, things, "", &fetch)), [""; 0]);
}

#[test]
fn trace_tells_what_was_picked() {
    let text = text(
        "",
        &trigger("smile", "'heal each monster here by 1', 'kill a random hostile monster'"),
    );
    let mut game = build(builder(&text).set("designer", "trace"));
    let said = play(&mut game, "smile");
    assert!(said.contains("Trace: `each monster here` means the cat and the dog."), "{said}");
    assert!(said.contains("Trace: `a random hostile monster` means none."), "{said}");
}

#[test]
fn the_map_draws_the_exits_that_triggers_add() {
    let rooms = "hall = { south = 'home', north = 'yard' }\nyard = {}\ncrypt = {}\nloft = {}";
    let triggers =
        trigger("smile", "'lead east from hall to crypt', 'lead north from hall to crypt'")
            + &trigger("instead of go up from yard", "'move player to loft'");
    let map = read(&adventure(rooms, "", "", &triggers)).map();
    let (text, svg) = (map.to_text(100), map.to_svg());
    assert!(text.contains("T") && text.contains("┄"), "{text}");
    for note in ["N → 3 by trigger", "▲ 4 one-way by trigger"] {
        assert!(
            svg.split(['<', '>'])
                .step_by(2)
                .collect::<Vec<_>>()
                .join(" ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .contains(note),
            "{text}"
        );
    }
    assert_eq!(svg.matches("<path class=\"added\"").count(), 2, "one is the legend's");
}

#[test]
fn steps_that_scatter_everything_keep_every_invariant() {
    let steps = [
        "move each item in player to a random room",
        "move a random portable item to player",
        "move a random monster to here",
        "move player to a random room",
        "arm a random monster with a random weapon",
        "split 1d3 from a random monster into a random dead monster",
        "split 1 from a random monster into a random monster",
        "set members of a random monster to 1d4 - 1",
        "kill a random monster",
        "make each monster here hostile",
        "mark each thing here unseen",
    ];
    let turn = trigger("turn", &format!("{{ choose = {steps:?} }}"));
    let game =
        builder(&text("axe = { type = 'weapon', in = 'yard' }", &turn)).set("bench", "tough");
    let start = move |seed| game.clone().seed(seed).build();
    grond_core::testing::Checker::new(start).cases(4).steps(100).assert();
}

#[test]
fn a_when_with_a_kind_or_a_destination_leaves_other_commands_to_be_refused() {
    let triggers = trigger("before get any weapon", "'print Hot.'")
        + &trigger("before go to forest", "'print Dark.'");
    let mut game = weak(&text("", &triggers));
    refuses(&mut game, "get xyzzy", "no such thing");
    refuses(&mut game, "w", "cannot go that way");
}

#[test]
fn no_monster_runs_to_a_room_that_a_trigger_bars() {
    for (barred, stays) in [("yard", true), ("hall", false)] {
        let bar = trigger(&format!("instead of go to {barred}"), "'print No.'");
        let mut game = tough(&house("", "imp = { in = 'hall', courage = 0 }", &bar));
        play(&mut game, "look; look; look");
        assert_eq!(actors(&game).len(), usize::from(stays), "{barred}");
    }
}

#[test]
fn selections_within_selections_end_in_an_error_and_play_goes_on() {
    let rooms: String = (0..1500).map(|it| format!("r{it} = {{}}\n")).collect();
    let step = "{ each = 'room', if = 'number of rooms = 0', do = [] }";
    let triggers = trigger("smile", step) + &trigger("wave", "'print ={number of rooms}'");
    let mut game = weak(&adventure(&rooms, "", "", &triggers));
    let error = game.act_text("smile").unwrap_err().to_string();
    assert!(error.contains("2,000,000"), "{error}");
    says(&mut game, "wave", "=1500");
}

#[test]
fn what_can_never_hold_of_the_dead_is_refused() {
    for (condition, words) in [
        ("any monster is dead", "write `any dead monster`"),
        ("any dead monster here", "leave the place out"),
        ("any undead monster", "every living monster"),
    ] {
        let text = text("", &trigger("smile", &format!("'print {{{condition}}}'")));
        let error = Adventure::read(Source::new("", text), &[]).map(drop).expect_err(condition);
        assert!(error.to_string().contains(words), "{condition}: {error}");
    }
}

#[test]
fn check_heeds_a_selections_type_and_adjectives() {
    let rooms = "hall = { south = 'home', north = { to = 'yard', door = 'gate' } }\nyard = {}";
    let things = "gate = { type = 'door', key = 'key' }\nkey = { in = 'yard' }";
    for (step, opens) in [
        ("move each treasure in yard to here", true),
        ("move each food in yard to here", false),
        ("remove each food", false),
        ("move player to a random visited room", false),
    ] {
        let codes = codes(&adventure(rooms, things, "", &trigger("smile", &format!("'{step}'"))));
        assert_eq!(codes.contains(&"unreachable-room"), !opens, "{step}");
    }
    let never = "[[trigger]]\nwhen = 'smile'\nif = 'false'\ndo = 'move player to a random room'";
    let found = read(&adventure("hall.south = 'home'\nisle = {}", "", "", never)).check();
    assert!(format!("{found:?}").contains("only a trigger leads there"), "{found:?}");
}
