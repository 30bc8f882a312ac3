//! The four spells, and the fatigue of casting them.

use std::collections::BTreeSet;

use grond_core::prelude::*;
use grond_eamon::abilities::SPELLS;
use grond_eamon::magic::{Casting, casting, rested, tired};

use crate::scenario::*;

const GOLEM: &str =
    "golem = { in = 'hall', hardiness = 99, armour = 50, courage = 200, combat = 'peaceful' }";

/// Played by one with agility 20 and every spell at 60.
fn medium(text: &str) -> Game {
    build(builder(text).set("bench", "medium"))
}

#[test]
fn the_lowest_rolls_always_work_and_the_highest_never() {
    use Casting::*;
    assert_eq!([4, 5].map(|roll| casting(roll, 1)), [Works, Fails]);
    assert_eq!([60, 61].map(|roll| casting(roll, 60)), [Works, Fails]);
    assert_eq!([94, 95, 99, 100].map(|roll| casting(roll, 500)), [Works, Fails, Fails, Overloads]);
}

#[test]
fn fatigue_halves_and_rest_gives_back_a_tenth() {
    assert_eq!([1, 60, 61].map(tired), [1, 31, 31]);
    assert_eq!([0, 1, 19, 31, 59].map(|ability| rested(ability, 60)), [0, 2, 20, 34, 60]);
}

#[test]
fn a_spell_must_be_known() {
    let mut game = weak(&house("", GOLEM, ""));
    for spell in ["blast golem", "heal", "speed", "power"] {
        refuses(&mut game, spell, "do not know");
    }
}

#[test]
fn only_a_success_tires_or_teaches_and_an_overload_lasts() {
    let (mut grown, mut overloads, mut booms) = (0, 0, 0);
    let worked = count(&mut medium(&house("", "", "")), 3000, |game| {
        play(game, "power");
        let worked = notice(game, "boom").or(notice(game, "fortune")).is_some();
        booms += usize::from(notice(game, "boom").is_some());
        grown += usize::from(stat(game, SPELLS[3]) == 62);
        if notice(game, "overload").is_some() {
            overloads += 1;
            play(game, "look; look");
            refuses(game, "power", "burned out");
            assert_eq!((field(game, "power"), stat(game, SPELLS[3])), (0, 60));
        } else {
            // Half and 1 is 31, and the same turn gives back 3.
            assert_eq!(field(game, "power"), if worked { 34 } else { 60 });
        }
        worked
    });
    assert_rate(worked, 3000, 60.0);
    assert_rate(overloads, 3000, 1.0);
    assert_rate(grown, worked, 40.0);
    assert_rate(booms, worked, 50.0);
}

#[test]
fn blast_does_2d5_through_armour() {
    let mut lost = BTreeSet::new();
    count(&mut tough(&house("", GOLEM, "")), 300, |game| {
        play(game, "blast golem");
        lost.insert(99 - health(game, id(game, "golem")))
    });
    assert_eq!(Vec::from_iter(lost), [0, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
}

#[test]
fn b_is_short_for_blast() {
    let mut game = tough(&house("", GOLEM, ""));
    play(&mut game, "b golem");
    assert_eq!(game.last_action().unwrap().as_str(), "blast golem");
}

#[test]
fn blast_breaks_a_chest_and_offends_a_friend_only_if_it_works() {
    let text = house(
        "chest = { type = 'container', in = 'hall', strength = 2 }",
        "pal = { in = 'hall', hardiness = 99, friendliness = 'friendly' }",
        "",
    );
    count(&mut medium(&text), 20, |game| {
        asks(game, "blast pal", "not your enemy");
        play(game, "yes");
        assert_eq!(attitude(game, "pal") == Attitude::Neutral, notice(game, "blast").is_some());
        _ = game.act_text("blast chest");
        let is_smashed = notice(game, "smash").is_some();
        assert_eq!(is_smashed, notice(game, "blast").is_some());
        true
    });
}

#[test]
fn heal_gives_1d12_to_the_caster_or_another() {
    let script = "[[trigger]]\nwhen = 'start'\ndo = ['hurt player by 50', 'hurt golem by 50']";
    let mut game = tough(&house("", GOLEM, script));
    for (command, who, from) in [("heal", YOU, 250), ("heal golem", id(&game, "golem"), 49)] {
        let mut gained = BTreeSet::new();
        count(&mut game, 200, |game| {
            play(game, command);
            gained.insert(health(game, who) - from)
        });
        assert_eq!(gained, (0..=12).collect());
    }
    refuses(&mut game, "heal sword", "Only the living");
}

#[test]
fn speed_doubles_agility_for_11_to_20_turns_and_recasting_adds_time() {
    let mut game = medium(&house("", "", ""));
    for (casts, range) in [(1, 11..=20), (2, 22..=40)] {
        let mut spans = BTreeSet::new();
        count(&mut game, 600, |game| {
            set_stat(game, SPELLS[2], 400);
            let start = game.turn();
            if !(0..casts).all(|_| play(game, "speed").contains("slows down")) {
                return false;
            }
            while field(game, "agility") != 20 {
                assert_eq!(field(game, "agility"), 40);
                play(game, "look");
            }
            spans.insert(game.turn() - start)
        });
        assert_eq!(spans, range.collect());
    }
}
