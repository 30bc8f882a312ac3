//! An author's own types, fields and defaults.

use grond_core::document::Source;
use grond_eamon::adventure::Adventure;
use grond_eamon::attachments;

use crate::scenario::*;

const WANDS: &str =
    "[type.charged]\nfields = { charges = 2 }\ndefaults = { value = 200, weight = 3 }
    [type.wand]\nlike = 'charged'\ndefaults.value = 300\nlabels.charges = 'Left'\n";

fn told(artifacts: &str, more: &str, values: &str) -> String {
    let trigger = format!("{more}\n[[trigger]]\nwhen = 'instead of smile'\ndo = 'print {values}'");
    play(&mut weak(&house(artifacts, "imp = { friendliness = 'neutral' }", &trigger)), "smile")
}

#[test]
fn the_nearest_default_and_field_win() {
    let things = "a = { type = 'charged' }\nb = { type = 'wand' }\nd = {}
        c = { type = 'wand', value = 7, fields.charges = 9 }";
    assert_eq!(
        told(things, WANDS, "{value of a} {value of b} {value of c} {value of d}"),
        "200 300 7 80"
    );
    assert_eq!(told(things, WANDS, "{charges of b} {charges of c} {charges of d}"), "2 9 0");
    assert_eq!(
        told(things, WANDS, "{b is a charged}{a is a wand}{b is a treasure}{d is a wand}"),
        "1010"
    );
}

#[test]
fn eamons_own_types_monsters_and_rooms_can_be_changed() {
    let types = "[type]\nweapon.defaults.value = 99\nartifact.fields.age = 5
        monster = { defaults.hardiness = 40, fields.bounty = 6 }\nroom.fields.depth = 2";
    let things = "a = { type = 'weapon' }\nb = { type = 'magic weapon' }\nc = { type = 'scenery' }";
    let values = "{value of a} {value of b} {age of c} {health of imp} {bounty of imp} {depth in here} {c is a treasure}";
    assert_eq!(told(things, types, values), "99 99 5 40 6 2 0");
    assert_eq!(room(&weak(&house("", "", "[type.room]\ndefaults.dark = true"))), "Darkness");
}

#[test]
fn a_type_plays_as_what_it_is_like_and_a_trigger_acts_on_all_of_it() {
    let more =
        "[type.lamp]\nlike = 'light'\ndefaults.fuel = 30\nfields.wishes = 1\n[[verb]]\nname = 'rub'
        [[trigger]]\nwhen = 'rub any lamp'\nif = 'wishes of it > 0'
        do = ['set wishes of it to wishes of it - 1', 'print A genie!']";
    let things = "brass = { type = 'lamp', in = 'player' }\ntin = { type = 'lamp', in = 'player' }
        torch = { type = 'light', in = 'player' }";
    let mut game = weak(&house(things, "", more));
    let answers = ["brass", "brass", "torch", "tin"]
        .map(|it| play(&mut game, &format!("rub {it}")) == "A genie!");
    assert_eq!(answers, [true, false, false, true]);
    says(&mut game, "light tin", "You light");
}

#[test]
fn a_file_of_types_serves_an_adventure_its_walkthrough_and_its_saves() {
    let text = "definitions = 'wands.toml'\nwalkthrough = ['get rod', 's', 'yes']\n".to_owned()
        + &house("rod = { type = 'wand', in = 'hall' }", "", "");
    let source = || Source::new("a.toml", &text);
    let read = Adventure::read_with(source(), &[], |name| Ok(Source::new(name, WANDS))).unwrap();
    assert!(format!("{:?}", read.listing()).contains("300"));
    assert!(!read.check().iter().any(|finding| finding.is_error()), "{:?}", read.check());
    let missing = Adventure::read(source(), &[]).unwrap_err().to_string();
    assert!(missing.contains("cannot read `wands.toml`"), "{missing}");

    let game = build(builder(&text).attach(&format!("{}wands.toml", attachments::LIBRARY), WANDS));
    let catalog = grond_core::Catalog::new().add_plugins(grond_eamon::EamonPlugins);
    assert_eq!(catalog.load(&game.save().unwrap()).unwrap().hash(), game.hash());
}

#[test]
fn mistakes_in_types_and_directions_are_named() {
    for (lines, words) in [
        ("type.a.like = 'b'\ntype.b.like = 'a'", "like itself"),
        ("type.a.like = 'wepon'", "did you mean `weapon`"),
        ("type.weapon.like = 'gold'", "has this type already"),
        ("type.a.defaults.fuel = 3", "no key `fuel`"),
        ("type.a.defaults.in = 'hall'", "no key `in`"),
        ("type.a = { like = 'light', defaults.fuel = -1 }", "from 0 to"),
        ("type.a.labels.charge = 'C'", "no key `charge`"),
        ("type.thing = {}", "a meaning of its own"),
        ("type.wand = {}\nartifact.rod.type = 'wnad'", "did you mean `wand`"),
        ("definitions = 'wands'", ".toml file"),
        ("directions = 8", "6 or 10"),
        ("directions = 6\nroom.yard.northeast = 'hall'", "has six directions"),
    ] {
        let text = format!("title = 'T'\nroom.hall = {{}}\n{lines}");
        let error = Adventure::read(Source::new("", text), &[]).map(drop).expect_err(lines);
        assert!(error.to_string().contains(words), "{lines}: {error}");
    }
}
