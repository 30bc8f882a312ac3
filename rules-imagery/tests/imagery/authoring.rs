//! Writing adventures and libraries, and the mistakes that can be made in them.

use grond_adventure::AdventureGame;
use grond_adventure::workshop::Purpose;
use grond_core::document::Source;
use grond_imagery::ImageryGame;
use grond_imagery::adventure::{Adventure, BUNDLED, Reach};
use grond_imagery::attachments;
use serde_json::{Value, json};

use crate::scenario::*;

const MINE: &str = "[monster.big_goblin]\nsummon = 'nasty goblin'\nname = 'big goblin'\nhp = 40";

pub fn listing(text: &str) -> Result<Value, String> {
    let fetch = |name: &str| match name {
        "mine.toml" => Ok(Source::new(name, MINE)),
        "bad.toml" => Ok(Source::new(name, "[item.x]\nin = 'hall'")),
        _ => Err("it is gone".to_owned()),
    };
    let read = Adventure::read(&Source::new("test.toml", text), &[], fetch);
    read.map(|it| json!(it.listing())).map_err(|error| error.to_string())
}

#[test]
fn a_summoned_thing_keeps_what_is_not_overridden() {
    let text = adventure("[monster.grub]\nsummon = 'Big Goblin'\nname = 'Grub'\ncourage = '5%'");
    let grub =
        &listing(&format!("library = ['medieval', 'mine.toml']\n{text}")).unwrap()["monsters"][0];
    assert_eq!(
        json!([grub["name"], grub["hp"], grub["courage"], grub["strength"]]),
        json!(["Grub", 40, 5, 13])
    );
}

#[test]
fn a_save_holds_the_libraries_that_it_needs() {
    let text = format!(
        "library = ['medieval', 'mine.toml']\n{}",
        adventure("[monster.g]\nsummon = 'big_goblin'\nin = 'hall'")
    );
    let game = imagery().attach(attachments::ADVENTURE, text);
    assert!(
        game.clone().build().unwrap_err().to_string().contains("attach it as `library mine.toml`")
    );
    let save = game.attach("library mine.toml", MINE).build().unwrap().save().unwrap();
    assert!(save.recipe().attachment("medieval").is_some());
    assert_eq!(actors(&imagery().load(&save).unwrap()), ["big goblin"]);
}

#[test]
fn a_mistake_is_told_with_its_place_and_its_cure() {
    let mistakes = [
        ("[monster.a]\nsummon = 'nasty gobiln'", "did you mean `nasty_goblin`"),
        ("[monster.a]\nagility = 3", "did you mean `dexterity`"),
        ("[monster.a]\nhp = 0", "from 1 to 1000000"),
        ("[monster.a]\ncourage = 101", "from 0 to 100"),
        ("[monster.a]\nstatus = 'aslep'", "did you mean `asleep`"),
        ("[monster.a]\narmour = 20", "write `armour_bonus`"),
        ("[monster.a]\nweapon = 'b'\n[item.b]", "is no weapon"),
        (
            "[monster.a]\nweapon = 'b'\n[item.b]\ntype = 'weapon'\nin = 'hall'",
            "somewhere else already",
        ),
        ("[item.a]\ndamage = '1d6'", "write `type = \"weapon\"`"),
        ("[item.a]\ntype = 'magic'", "`power` is missing"),
        ("[item.a]\ntype = 'magic'\npower = 3", "expected text"),
        ("[item.a]\nin = 'b'\n[item.b]", "must be a room or a monster"),
        ("[item.a]\nweight = -1", "from 0 to"),
        ("[artifact.a]", "did you mean `item`"),
        ("[room.a]\nup = { to = 'roof', door = 'x' }", "there is no key `door`"),
        ("[[trigger]]\nwhen = 'take'\ndo = 'win'", "did you mean `get`"),
    ];
    for (things, told) in mistakes {
        let error = listing(&adventure(things)).unwrap_err();
        assert!(
            error.starts_with("test.toml:") && error.contains(" | ") && error.contains(told),
            "{error}"
        );
    }
    let libraries = [
        ("medeival", "did you mean `medieval`"),
        ("gone.toml", "it is gone"),
        ("bad.toml", "bad.toml:2:1"),
    ];
    for (library, told) in libraries {
        let error = listing(&format!("library = '{library}'\n{}", adventure(""))).unwrap_err();
        assert!(error.contains(told), "{error}");
    }
}

#[test]
fn a_file_is_told_by_its_keys() {
    let kind = |text: &str| ImageryGame.claims(&Source::new("file", text));
    assert_eq!(
        [kind(BUNDLED[0].1), kind(MINE)],
        [Some(Purpose::Adventure), Some(Purpose::Library)]
    );
    assert_eq!([kind("title = 'A'\n[artifact.b]"), kind("[{}]")], [None; 2]);
}

#[test]
fn the_bundled_adventures_are_whole_and_use_every_power_and_status() {
    let mut used = std::collections::BTreeSet::new();
    for (&(name, text), rooms) in BUNDLED.iter().zip([25, 8, 8]) {
        let adventure =
            Adventure::read(&Source::new(name, text), &[], |_| Err(String::new())).unwrap();
        assert_eq!(adventure.reach(), Reach::new(rooms, rooms));
        let listing = json!(adventure.listing());
        for (kind, key) in [("items", "power"), ("monsters", "status")] {
            used.extend(
                listing[kind]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter_map(|it| Some(it[key].as_str()?.to_owned())),
            );
        }
    }
    assert_eq!(used.len(), 9 + 6, "{used:?}");
}

#[test]
fn the_example_in_the_docs_plays_as_it_says() {
    let docs = include_str!("../../../docs/imagery-adventures.md");
    let mut examples =
        docs.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let (example, library) = (examples.next().unwrap(), examples.next().unwrap());
    let game = imagery().attach(attachments::ADVENTURE, example).set("bench", "tough");
    let mut plain = game.clone().build().unwrap();
    play_out(&mut plain, |_| {});
    assert_eq!(plain.outcome(), Some(Outcome::Won));
    let extended =
        example.replace("library = \"medieval\"", "library = [\"medieval\", \"beasts.toml\"]");
    game.attach(attachments::ADVENTURE, extended)
        .attach("library beasts.toml", library)
        .build()
        .unwrap();
}

#[test]
fn a_small_file_cannot_summon_endless_text() {
    let library = format!("[item.tome]\ndescription = '{}'", "x".repeat(100_000));
    let read = |copies| {
        let things: String =
            (0..copies).map(|n| format!("[item.t{n}]\nsummon = 'tome'\n")).collect();
        let text =
            Source::new("test.toml", format!("library = 'big.toml'\n{}", adventure(&things)));
        Adventure::read(&text, &[], |name| Ok(Source::new(name, &library))).map(drop)
    };
    read(600).unwrap();
    assert!(read(700).unwrap_err().to_string().contains("over 64 MiB of text; summon fewer"));
}

/// Where each mistake is, as `FILE:LINE`.
fn mistakes(text: &str, library: &str) -> Vec<String> {
    let fetch = |name: &str| match name {
        "mine.toml" => Ok(Source::new(name, library)),
        _ => Err("it is gone".to_owned()),
    };
    let error = Adventure::read(&Source::new("a", text), &[], fetch).unwrap_err();
    error.into_all().map(|it| format!("{}:{}", it.file(), it.position().unwrap().0)).collect()
}

#[test]
fn the_mistakes_of_an_adventure_and_its_library_are_told_together() {
    let text = "title = 'Test'
        library = 'mine.toml'
        monster.orc = { hp = 0, weapon = 'axe' }
        item.axe = { summon = 'hatchet', damage = '1d6' }
        item.wand = { type = 'magic', power = 'levitation' }
        room.hall.north = 'celar'
        effect.bang = 7";
    let library =
        "[item.hatchet]\ntype = 'wepon'\nbonus = 5\nvalue = -1\n[monster.elf]\nagility = 3";
    let expected = ["a:3", "a:5", "a:6", "a:7", "mine.toml:2", "mine.toml:4", "mine.toml:6"];
    assert_eq!(mistakes(text, library), expected);
}

#[test]
fn a_summons_is_not_blamed_for_a_library_that_cannot_be_read() {
    let text = "title = 'Test'\nlibrary = 'gone.toml'\nroom.hall = {}\nmonster.elf.summon = 'elf'";
    assert_eq!(mistakes(text, ""), ["a:2"]);
    assert_eq!(mistakes(&text.replace("'gone.toml'", "7"), ""), ["a:2"]);
}
