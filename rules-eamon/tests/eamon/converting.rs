//! Adventures written as TOML, which must list and play as they did.

use grond_core::document::Source;
use grond_core::game::GameBuilder;
use grond_core::prelude::*;
use grond_eamon::adventure::Adventure;
use grond_eamon::attachments;

use crate::scenario::*;

/// Remastered's JSON, with all that TOML's defaults would get wrong.
pub const AWKWARD: &str = include_str!("../fixtures/awkward.json");

fn read(text: &str, scripts: &[&str]) -> Adventure {
    let scripts: Vec<_> = scripts.iter().map(|text| Source::new("script", *text)).collect();
    Adventure::read(Source::new("test", text), &scripts).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
pub fn assert_converts(adventure: &Adventure) {
    let copy = read(&adventure.to_toml(), &[]);
    // A hint with no question is given one.
    let mut lost = adventure.lost_in(&copy);
    lost.retain(|loss| !loss.starts_with("question"));
    assert_eq!(lost, [""; 0], "{}", adventure.title());
    let [ours, theirs] = [adventure, &copy].map(|it| serde_json::to_value(it.listing()).unwrap());
    for list in ["title", "rooms", "items", "monsters", "effects"] {
        assert_eq!(ours[list], theirs[list]);
    }
}

/// The same random actions must give the same frames, hashes included.
#[track_caller]
pub fn assert_plays_alike(original: GameBuilder, toml: &str, steps: u64) {
    let mut games = [original, builder(toml)].map(|it| build(it.set("bench", "tough")));
    let mut dice = Stream::new(1, "alike");
    for step in 0..steps {
        let [ours, theirs] = games.each_mut().map(|it| serde_json::to_string(&it.frame()).unwrap());
        assert_eq!(ours, theirs, "step {step}");
        let action = games[0].view().random_action(&mut dice);
        for game in &mut games {
            match action.clone() {
                Some(action) => game.act(action).unwrap(),
                None => game.reset(step).unwrap(),
            }
        }
    }
}

#[test]
fn awkward_data_lists_and_plays_the_same() {
    let adventure = read(AWKWARD, &[]);
    assert_converts(&adventure);
    assert_plays_alike(builder(AWKWARD), &adventure.to_toml(), 500);
}

#[test]
fn repairs_are_written_out() {
    let toml = read(AWKWARD, &[]).to_toml();
    for line in ["stranded = true", "strength = 20", "hardiness = 12", "[room.hall-1]"] {
        assert!(toml.lines().any(|it| it == line), "{line} is not in:\n{toml}");
    }
}

#[test]
fn the_triggers_of_scripts_are_taken_in() {
    let first = "variables = ['a']\n[[verb]]\nname = 'hum'\n[[trigger]]\nwhen = 'hum'\n\
        do = ['add 1 to a', { if = 'a > 1', do = { choose = ['show #7', 'print \"{a}\"'] } }]";
    let second = "variables = { b = 4 }\n[[trigger]]\nwhen = 'turn'\nonce = true\nif = 'a = 3'\ndo = 'print {b}!'";
    let toml = read(AWKWARD, &[first, second]).to_toml();
    says(&mut weak(&toml), "hum; hum; hum", "4!");
    let name = |number| format!("{}{number}", attachments::SCRIPT);
    assert_plays_alike(
        builder(AWKWARD).attach(&name(1), first).attach(&name(2), second),
        &toml,
        300,
    );
}

#[test]
fn what_differs_between_two_adventures_is_named() {
    let [ours, theirs] = ["value = 1", "value = 2"]
        .map(|it| read(&house(&format!("gem = {{ {it} }}"), "", ""), &[]));
    assert_eq!(ours.lost_in(&theirs), ["value: artifact 1"]);
}

#[test]
fn only_what_lies_in_a_room_can_be_secret() {
    let text = house("gem = { in = 'player', secret = true }", "", "");
    let error = Adventure::read(Source::new("test", text), &[]).unwrap_err();
    assert!(error.message().contains("can be secret"), "{error}");
}
