//! Stored games that catch drift.
//!
//! `GROND_BLESS=1` records the transcript again, after a deliberate change. The save and the
//! record are never made again: they stand for the files that players have.

use grond_core::persistence::Save;
use grond_imagery::{Character, GearKind, Light};

use crate::scenario::*;

#[test]
fn a_new_character_plays_the_abbey_as_before() {
    let mut game = imagery().seed(1).set("name", "Ada").set("create", "ask").build().unwrap();
    let mut transcript = game.view().messages().join("\n");
    play_out(&mut game, |game| {
        let told = game.view().messages().into_iter().chain(game.view().prompt().map(|it| it.text));
        transcript += &format!("\n> {}", game.last_action().unwrap());
        transcript.extend(told.map(|line| format!("\n{line}")));
    });
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/abbey.txt");
    if std::env::var_os("GROND_BLESS").is_some() {
        std::fs::write(path, format!("{transcript}\n")).unwrap();
    }
    assert_eq!(transcript + "\n", std::fs::read_to_string(path).unwrap());
}

#[test]
fn a_save_of_format_1_opens_and_plays_on() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.grond");
    let mut game =
        imagery().load(&Save::from_bytes(&std::fs::read(path).unwrap()).unwrap()).unwrap();
    assert_eq!((room(&game).as_str(), game.turn()), ("Cloister garden", 9));
    assert_eq!([field(&game, "gold"), field(&game, "protected")], [2000, 24]);
    says(&mut game, "inventory", "old lamp (light for 494 turns, weight 2), lit");
    play_out(&mut game, |_| {});
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_first_form_of_a_record_as_json_still_reads() {
    let json = r#"{"name":"Ada","revision":3,"standing":"ready","strength":11,"dexterity":12,"charisma":13,
        "hp":24,"xp":510,"gold":40,"bank":7,"spells":[0,100,0,0],"gear":[
        {"name":"sting","proper":false,"effect":"","value":5,"hp":9,"weight":2,"light":{"turns":8},
        "kind":{"weapon":{"bonus":15,"dice":1,"sides":8}}},
        {"name":"ring","proper":false,"effect":"","value":5,"hp":1,"weight":1,"light":"none",
        "kind":{"magic":{"power":"poison","duration":3,"charges":2}}}]}"#;
    let ada: Character = serde_json::from_str(json).unwrap();
    assert_eq!(
        (ada.gear[0].kind, ada.gear[0].light),
        (GearKind::Weapon { bonus: 15, dice: 1, sides: 8 }, Light::Turns(8))
    );
    assert_eq!((ada.dexterity, ada.xp, ada.spells[1]), (12, 510, 100));
}
