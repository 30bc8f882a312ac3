use grond_core::prelude::*;

use super::*;
use crate::AdomPlugins;
use crate::context::AdomContext;
use crate::test_scene::TestScene;
use crate::words::Word;

fn with(text: &str) -> Result<Game, String> {
    let builder = Game::builder().attach("content/mine.toml", format!("format = 1\n{text}"));
    builder.add_plugins(AdomPlugins).build().map_err(|error| error.to_string())
}

const YETI: &str = "[[monster]]\nname = 'yeti'\nabout = 'Tall.'\nletter = 'Y'\ncolour = 'white'\n\
    family = 'giant'\nlevel = 1\nfrequency = 5\nhp = 9\ndv = 10\ndamage = '1d4'\n";

#[test]
fn the_tables_are_as_large_as_promised() {
    let tables = Content::bundled();
    assert_eq!([tables.races.len(), tables.classes.len(), tables.signs.len()], [10, 20, 12]);
    assert!(tables.monsters.len() >= 100 && tables.items.len() >= 150 && tables.spells.len() >= 24);
    assert_eq!(Skill::ALL.len(), 41);
    for letter in "aAbBcCdDeEfFgGhHiIjkKlLmMNoOpPrRsStTuUwWxXYzZ&@[*".chars() {
        assert!(tables.monsters.iter().any(|species| species.letter == letter), "{letter}");
    }
    for category in Category::all() {
        assert!(tables.items.iter().any(|kind| kind.category == category), "{category}");
    }
}

#[test]
fn a_users_row_is_added_or_replaces_its_namesake() {
    let count = Content::bundled().monsters.len();
    let monsters = |text: &str| with(text).unwrap().world().resource::<Content>().monsters.clone();
    assert_eq!(monsters(YETI).len(), count + 1);
    let replaced = monsters(&YETI.replace("yeti", "RAT"));
    assert_eq!((replaced.len(), replaced[0].letter), (count, 'Y'));
}

#[test]
fn a_mistake_is_told_with_its_place_and_a_guess() {
    let cases = [
        ("habbits = []", "13:1: there is no key `habbits` here (did you mean `habits`?)"),
        ("habits = ['cowrad']", "13:12: there is no habit `cowrad` here (did you mean `coward`?)"),
        ("carries = ['dager']", "13:13: there is no item `dager` (did you mean `dagger`?)"),
        ("pv = 99999", "13:6: this must be from -30000 to 30000"),
        ("pack = '2d'", "13:9: expected the number of sides"),
        ("pack = '9d9'", "13:9: a pack is at most 40"),
        ("power = { does = 'x', shape = { bolt = -3 }, effects = [] }", "13:9: its shape must"),
        (
            "[[level]]\nname = 'x'\nmessage = 'x'\nsite = 'Terinyo'\ndepth = 99",
            "17:9: its site has no level",
        ),
        (
            "[[level]]\nname = 'x'\nmessage = 'x'\nsite = 'Terinyo'\ndepth = 0\nmap = '@q'",
            "18:8: 'q' at",
        ),
        ("touch = ['heal']", "13:11: `heal` needs a value"),
        ("touch = [{ harm = {} }]", "the key `dice` is missing"),
        (YETI, "14:9: this file has the monster `yeti` twice"),
    ];
    for (more, expected) in cases {
        let error = with(&format!("{YETI}{more}")).unwrap_err();
        assert!(error.starts_with("content/mine.toml:") && error.contains(expected), "{error}");
    }
}

#[test]
fn a_mistake_in_text_that_is_parsed_is_told_at_its_value() {
    let more = |line: &str| format!("{YETI}{line}");
    let land = "[[land]]\nname = 'isle'\nstart = [0, 0]\nwelcome = 'Hail.'\nmap = '.. .'";
    for (text, expected) in [
        (YETI.replace("hp = 9", "hp = '1d'"), "10:7: expected the number of sides"),
        (YETI.replace("'1d4'", "'1d4+1d6'"), "12:11: these are not damage dice"),
        (more("touch = [{ heal = '2x' }]"), "13:20: unexpected 'x'"),
        (more("touch = [{ harm = { dice = '+' } }]"), "13:29: expected dice or a number"),
        (land.to_owned(), "6:8: row 2 is not as wide as the first"),
    ] {
        let error = with(&text).unwrap_err();
        assert!(error.starts_with(&format!("content/mine.toml:{expected}")), "{error}");
    }
}

#[test]
fn damage_may_be_a_plain_number() {
    for (written, amount) in [("1", 1), ("'7'", 7), ("0", 0), ("300", 300), ("-2", -2)] {
        let game = with(&YETI.replace("'1d4'", written)).unwrap();
        let blows = Context::of(game.world()).content().monsters.last().unwrap().damage;
        assert_eq!(blows.roll(&mut Stream::new(0, "")), amount);
    }
}

#[test]
fn odd_numbers_letters_and_maps_are_played_as_the_docs_say() {
    let yeti = YETI.replace("hp = 9", "hp = '-5'\nspeed = 0").replace("'Y'", "'#'");
    let level = "[[level]]\nname = 'vault'\nsite = 'Deeps of Drakalor'\ndepth = 1\n\
        message = 'Hush.'\nmap = '<..1#>'\nlegend = [{ symbol = '1', monster = 'yeti' }]";
    let mut it = TestScene::start(Game::builder().attach("content/mine.toml", yeti + level));
    let seen = |it: &TestScene| it.game.view().scene().actors.pop().unwrap();
    let yeti = seen(&it);
    assert_eq!((it.hp(yeti.id), yeti.glyph.unwrap().symbol), (1, '#'));
    // At speed 1, it acts once in a hundred turns.
    (0..20).for_each(|_| _ = it.act("rest"));
    assert_eq!(seen(&it).pos, yeti.pos);
    assert_eq!(it.world().tile(yeti.pos.unwrap().step(Direction::East)), Tile::Wall);
}

#[test]
fn a_table_that_is_replaced_must_still_serve_the_rules() {
    let error = with("replace = ['sign']").unwrap_err();
    assert!(error.contains("twelve signs"), "{error}");
}

#[test]
fn all_the_mistakes_of_a_file_are_told_in_written_order() {
    let yeti = YETI.replace("'white'", "'whit'").replace("hp = 9", "hp = '1d'");
    let ape = YETI.replace("yeti", "ape");
    let text = format!("{yeti}carries = ['dager', 'dagger', 'rok']\n{ape}pack = '9d9'\n[[itme]]");
    let error = with(&text.replace("dv = 10\ndamage = '1d4'\nc", "dv = 10\ndamag = '1d4'\nc"));
    let error = error.unwrap_err();
    let places = error.lines().filter_map(|line| line.strip_prefix("content/mine.toml:"));
    let lines: Vec<_> = places.filter_map(|place| place.split(':').next()).collect();
    assert_eq!(lines, ["6", "10", "12", "13", "13", "25", "26"], "{error}");
}
