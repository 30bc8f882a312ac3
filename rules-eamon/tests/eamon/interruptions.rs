//! Commands and homecomings that a trigger cuts into, and the ways that people phrase them.

use grond_core::prelude::*;

use crate::scenario::*;

const SACK: &str = "sack = { type = 'container', in = 'hall', open = false, max_weight = 50 }";

fn trigger(when: &str, does: &str) -> String {
    format!("[[trigger]]\nwhen = '{when}'\ndo = '{does}'")
}

#[test]
fn get_all_stops_when_a_trap_takes_the_player_away() {
    let trap = trigger("after get idol", "move player to yard");
    let mut game = weak(&house("idol = { in = 'hall' }\nruby = { in = 'hall' }", "", &trap));
    play(&mut game, "get all");
    assert!(holds(&game, "idol") && !holds(&game, "ruby"));
}

#[test]
fn all_goes_into_and_out_of_an_open_container_only() {
    let mut game = weak(&house(&format!("{SACK}\nruby = {{ in = 'hall', weight = 1 }}"), "", ""));
    refuses(&mut game, "get all from sack", "open it first");
    refuses(&mut game, "get all from moon", "no such thing");
    play(&mut game, "open sack; get ruby; put all in sack");
    assert!(!holds(&game, "ruby") && holds(&game, "sword"));
    play(&mut game, "get all from sack");
    assert!(holds(&game, "ruby") && !holds(&game, "sack"));
}

#[test]
fn everyday_phrasings_are_understood() {
    let friend = "old-tom = { name = 'Old Tom', in = 'hall', friendliness = 'friendly' }";
    let mut game = weak(&house("ruby = { in = 'player' }", friend, ""));
    says(&mut game, "take off shield", "You take off the shield.");
    says(&mut game, "put on shield", "You put on the shield.");
    says(&mut game, "give old tom the ruby", "takes the ruby");
    asks(&mut game, "give tom 5", "Give 5 gold");
}

#[test]
fn a_fault_on_the_way_home_strands_nobody_and_pays_once() {
    for hook in ["after home", "sale"] {
        let endless = trigger("before say loop", "perform say loop");
        let script = format!("{}\n{endless}", trigger(hook, "perform say loop"));
        let mut game =
            weak(&house("coins = { type = 'gold', in = 'player', value = 100 }", "", &script));
        play(&mut game, "s");
        assert!(game.act_text("yes").is_err());
        assert_eq!((game.outcome(), field(&game, "gold")), (Some(Outcome::Left), 120), "{hook}");
    }
}

#[test]
fn the_sale_names_what_goes_and_what_was_left_shut() {
    let mut game = weak(&house(SACK, "", ""));
    says(&mut game, "get sack; s; yes", "You lay out the sack (still shut");
}

#[test]
fn a_trigger_cannot_grow_a_name_without_end() {
    let mut game =
        weak(&house("ruby = { in = 'hall' }", "", &trigger("turn", "rename ruby to {ruby}{ruby}")));
    play(&mut game, &["smile"; 40].join(";"));
    assert_eq!(items(&game)[0].len(), 200);
}
