//! Every item says what it is for, and an unknown one gives nothing away.

use super::{describe, description};
use crate::content::{Content, ItemId};
use crate::gear::{self, Gear, Identification};
use crate::prelude::*;
use crate::test_scene::TestScene;

#[test]
fn every_bundled_item_has_a_use() {
    let tables = Content::bundled();
    for kind in &tables.items {
        let text = describe(tables, kind);
        assert!(text.len() > 20 && !text.contains("no use"), "{}: {text}", kind.name);
    }
}

#[test]
fn a_description_follows_the_row() {
    let tables = Content::bundled();
    let mut kind = tables[tables.named::<ItemId>("wand of fire").unwrap()].clone();
    kind.effects = vec![crate::content::Effect::Heal("2d3".parse().unwrap())];
    kind.shape = crate::content::Shape::Bolt(4);
    kind.about = Some("It hums.".to_owned());
    assert_eq!(
        describe(tables, &kind),
        "When zapped, it heals 2d3 hit points. It reaches all along a line of 4 tiles. It hums."
    );
}

#[test]
fn unknown_items_of_a_category_all_read_alike() {
    let mut it = TestScene::new("@");
    let texts = it.change(|world| {
        let tables = world.content().clone();
        let mut texts = Vec::new();
        for (id, kind) in tables.all::<ItemId>() {
            if world.resource::<Identification>().disguise(&tables, id).is_some() {
                let item = gear::conjure(world, Gear::plain(&tables, id), world.here());
                texts.push((kind.category, description(world, item).unwrap().into_owned()));
            }
        }
        texts
    });
    assert!(texts.len() > 100);
    for (category, text) in &texts {
        assert!(text.starts_with("Unidentified. "), "{text}");
        assert!(texts.iter().all(|other| other.0 != *category || other.1 == *text));
    }
}

#[test]
fn it_shows_in_the_lists_and_on_looking_once_the_kind_is_known() {
    const USE: &str = "When read, it maps the level.";
    let mut it = TestScene::new("@.");
    let scroll = it.give("scroll of magic mapping");
    it.lay("scroll of magic mapping", 1, 0);
    for is_known in [false, true] {
        it.act("backpack");
        let row = it.game.view().prompt().unwrap().choices.remove(0);
        it.act("cancel");
        let scene = it.game.view().scene();
        for text in [
            row.note,
            scene.inventory[0].note.clone(),
            scene.items[0].note.clone(),
            it.page("inventory"),
            it.act(&format!("backpack #{scroll}")),
            it.act("look e"),
        ] {
            assert_eq!((text.contains(USE), text.contains("Unidentified")), (is_known, !is_known));
        }
        it.change(move |world| gear::identify(world, scroll));
    }
}

#[test]
fn a_description_has_the_numbers_of_the_label_once_those_are_known() {
    let mut it = TestScene::new("@");
    let mut texts = |name, knows| {
        let item = it.give_with(name, |it| (it.damage, it.dv, it.pv) = (3, 1, 2));
        it.change(move |world| {
            gear::identify(world, item);
            gear::change(world, item, |it| it.knows_numbers = knows);
            let label = gear::label(world, gear::piece(world, item).unwrap());
            format!("{label} {}", description(world, item).unwrap())
        })
    };
    for (name, knows, expected) in [
        ("long sword", true, ["1d8+3)", "for 1d8+3 damage"]),
        ("dagger", false, ["dagger Wield", "for 1d4+1 damage"]),
        (
            "ring of protection",
            true,
            ["[+1, +4]", "+1 DV (against being hit), +4 PV (against damage)."],
        ),
    ] {
        let text = texts(name, knows);
        assert!(expected.iter().all(|it| text.contains(it)), "{text}");
    }
}
