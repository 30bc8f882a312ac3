//! Imagery!'s own hooks, facts and effects.

use grond_imagery::world::dialect;

use crate::scenario::*;

fn trigger(when: &str, steps: &[&str]) -> String {
    format!("[[trigger]]\nwhen = {when:?}\ndo = {steps:?}\n")
}

#[test]
fn a_trigger_runs_after_a_deed_but_not_after_a_foiled_one() {
    let things = "[item.anvil]\nin = 'hall'\nweight = 'fixed'\n[item.pin]\nin = 'hall'\n";
    let mut game = with(&(things.to_owned() + &trigger("get", &["print Got {it}."])));
    assert!(!play(&mut game, "get anvil").contains("Got"));
    says(&mut game, "get pin", "You take the pin.\nGot pin.");
}

#[test]
fn a_trigger_can_take_the_place_of_a_slip_and_change_a_sum() {
    let triggers = trigger("instead of go up from hall", &["move player to roof"])
        + &trigger("before donate dummy", &["set amount to 7"]);
    let mut game = with(&format!("{DUMMY}{triggers}"));
    says(&mut game, "give $100 to dummy", "for the 7 gold");
    says(&mut game, "up", "Roof");
}

#[test]
fn a_room_is_told_before_its_triggers_and_so_is_one_that_they_lead_to() {
    let triggers = trigger("enter porch", &["print Whoosh.", "move player to attic"])
        + &trigger("see attic", &["print Dusty."]);
    let told = play(&mut with(&triggers), "east");
    let order = ["Porch", "Whoosh.", "Attic", "Dusty."].map(|words| told.find(words).unwrap());
    assert!(order.is_sorted(), "{told}");
}

#[test]
fn rooms_that_send_the_player_to_each_other_end_in_an_error() {
    let triggers = trigger("enter porch", &["move player to attic"])
        + &trigger("enter attic", &["move player to porch"]);
    assert!(matches!(with(&triggers).act_text("east"), Err(grond_core::game::ActError::Fault(_))));
}

#[test]
fn effects_change_what_facts_read() {
    let things = format!(
        "{DUMMY}[item.foil]\ntype = 'weapon'\nlight = 9\nvalue = 44\n[effect]\nboom = 'Boom.'\n"
    );
    let cases = [
        ("raise dexterity of player by 2", "dexterity of player", 18),
        ("lower hp of dummy by 1", "hp of dummy", 999),
        ("make dummy asleep", "dummy is asleep", 1),
        ("make dummy hostile", "reaction of dummy", -1),
        ("set reaction of dummy to 5", "dummy is friendly", 1),
        ("grant poison for 4", "poison left", 4),
        ("take 5000 gold", "gold + level", 2),
        ("give worth of foil gold", "gold", 1044),
        ("arm player with foil", "foil is readied and foil is carried", 1),
        ("damage foil by 100", "foil is broken", 1),
        ("light foil", "foil is lit", 1),
    ];
    for (effect, fact, value) in cases {
        let mut game =
            with(&(things.clone() + &trigger("status", &[effect, &format!("print ={{{fact}}}=")])));
        says(&mut game, "status", &format!("={value}="));
    }
    let steps = ["show boom", "reveal west from hall", "look around"];
    says(&mut with(&(things + &trigger("status", &steps))), "status; west", "Boom.\nHall");
}

#[test]
fn skipping_the_monsters_spares_the_player_a_round() {
    let mut game = with(
        &(DUMMY.replace("reaction = 1", "reaction = -9") + &trigger("examine", &["skip monsters"])),
    );
    let counts =
        ["examine axe", "look"].map(|command| (play(&mut game, command), blows(&game).len()).1);
    assert_eq!(counts, [0, 1]);
}

#[test]
fn a_question_on_the_way_home_is_answered_before_the_sale() {
    let mut game =
        with("[[trigger]]\nwhen = 'home'\ndo = { ask = 'Proud?', yes = 'win', no = 'print Oh.' }");
    play(&mut game, "south; yes");
    assert_eq!(game.outcome(), None);
    play(&mut game, "yes");
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_docs_list_every_hook_fact_and_effect() {
    let docs = [
        include_str!("../../../docs/triggers.md"),
        include_str!("../../../docs/imagery-adventures.md"),
    ]
    .concat();
    let dialect = dialect();
    let phrases = dialect.facts().chain(dialect.effects()).map(|phrase| phrase.pattern);
    for pattern in dialect.hooks().map(|hook| hook.pattern).chain(phrases) {
        assert!(docs.contains(&format!("`{}`", pattern.replace('|', "\\|"))), "{pattern}");
    }
}

#[test]
fn making_a_monster_what_it_is_already_settles_its_reaction() {
    // With a friendliness of 100, a roll would add 2.
    for (attitude, reaction) in [("hostile", -1), ("neutral", 0), ("friendly", 1)] {
        let monster = DUMMY.replace("reaction = 1", &format!("reaction = {reaction}"));
        let triggers = trigger("start", &[&format!("make dummy {attitude}")])
            + &trigger("status", &["print ={reaction of dummy}="]);
        let mut game = with(&format!("{monster}friendliness = 100\n{triggers}"));
        says(&mut game, "look; look; status", &format!("={reaction}="));
    }
}

#[test]
fn nobody_dies_of_poison_on_the_road_home() {
    let (poison, sleep) = ("grant poison for 50", "grant sleep for 50");
    for triggers in [
        trigger("search", &[poison, sleep, "go home"]),
        trigger("search", &["go home"]) + &trigger("home", &[poison, sleep]),
    ] {
        let mut game = with(&triggers);
        play(&mut game, "search");
        assert_eq!((game.outcome(), field(&game, "hp")), (Some(Outcome::Left), 35));
    }
}

#[test]
fn each_renaming_and_the_words_at_the_exit_work_as_in_eamon() {
    let steps = [
        "rename here to Ruin",
        "describe here as Only ash.",
        "make each monster here neutral",
        "print ={number of neutral monsters here}=",
        "set exit message to Off you go.",
    ];
    let mut game =
        with(&(DUMMY.to_owned() + &trigger("status", &steps) + &trigger("search", &["go home"])));
    says(&mut game, "status", "=1=");
    says(&mut game, "look", "Ruin\nOnly ash.");
    says(&mut game, "search", "Off you go.");
}
