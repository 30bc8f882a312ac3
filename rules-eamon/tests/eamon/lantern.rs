//! The bundled adventure.

use std::collections::BTreeSet;

use grond_core::document::Source;
use grond_core::game::GameBuilder;
use grond_core::prelude::*;
use grond_eamon::EamonPlugins;
use grond_eamon::adventure::{Adventure, BUNDLED};

use crate::walker::Walker;

const TO_THE_YARD: &str = "n, w, open locker, get lamp, get flask, get boathook, e, u, u";
const HELP: &str = "n, w, get turnip, e, s, e, give turnip to goat, \
    e, ring bell, tide, d, get all, ready slack water, u, w, w";
const TO_THE_BARRICADE: &str = "nw, get key, se, open door, w, get pasty, \
    light lamp, d, examine dresser, n, d";
const TO_THE_KEEPER: &str = "n, n, get kettle, get stew, e, get crank, \
    n, get lens, get padlock key, d, free keeper, u, s, e, d";
const TO_THE_LANTERN: &str = "u, u, n, u, u, open trapdoor, u, yes";
const HOME: &str = "d, d, d, s, d, d, s, s, yes";

fn set_out(builder: GameBuilder) -> Walker {
    Walker::new(builder.add_plugins(EamonPlugins).build().unwrap())
}

fn tough() -> Walker {
    set_out(Game::builder().seed(1).set("bench", "tough"))
}

fn play_through(walker: &mut Walker) -> Option<Outcome> {
    walker.walk(TO_THE_YARD).walk(HELP).walk(TO_THE_BARRICADE);
    for _ in 0..12 {
        if !walker.transcript.contains("bursts open") {
            walker.strike("barricade");
        }
    }
    walker.walk(TO_THE_KEEPER).walk(TO_THE_LANTERN).walk(HOME).game.outcome()
}

#[test]
fn the_walkthrough_wins() {
    let mut walker = tough();
    assert_eq!(play_through(&mut walker), Some(Outcome::Won), "{}", walker.transcript);
    assert!(walker.stat("gold") >= 1300);
}

#[test]
fn a_careful_new_character_usually_wins() {
    let wins =
        |seed: &u64| play_through(&mut set_out(Game::builder().seed(*seed))) == Some(Outcome::Won);
    let won = (0..20).filter(wins).count();
    assert!(won >= 15, "{won} of 20");
}

#[test]
fn a_door_is_described_from_one_side_only() {
    let mut walker = tough();
    play_through(&mut walker);
    assert_eq!(walker.transcript.matches("two inches thick").count(), 1);
}

#[test]
fn going_home_with_the_lantern_dark_is_no_victory() {
    assert_eq!(tough().walk("s, yes").game.outcome(), Some(Outcome::Left));
}

#[test]
fn the_slab_opens_to_the_riddles_answer_alone() {
    let mut walker = tough();
    let chapel = walker.walk(TO_THE_YARD).walk("e, e").room();
    assert_eq!(walker.walk("ring, the postman, open slab, d").room(), chapel);
    assert_ne!(walker.walk("toll bell, The tide!, d").room(), chapel, "{}", walker.transcript);
}

#[test]
fn every_room_can_be_reached_and_every_kind_of_thing_is_there() {
    let (name, text) = BUNDLED[0];
    let adventure = Adventure::read(Source::new(name, text), &[]).unwrap();
    assert!(adventure.reach().is_complete());

    let listed = serde_json::to_value(adventure.listing()).unwrap();
    let kinds = |section: &str, field: &str| {
        let entries = listed[section].as_array().unwrap().iter();
        entries.map(|entry| entry[field].to_string()).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(kinds("items", "type"), 17);
    assert_eq!((kinds("monsters", "friendliness"), kinds("monsters", "combat")), (4, 4));
}
