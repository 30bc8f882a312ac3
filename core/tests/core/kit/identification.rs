use std::collections::BTreeSet;

use super::*;

#[test]
fn looks_follow_the_seed_and_no_two_kinds_share_one() {
    let looks = |seed| {
        let mut game = builder("@", |_| {}).seed(seed).build().unwrap();
        give(&mut game, &["healing", "poison"]);
        names(&game)
    };
    assert_eq!(looks(3), looks(3));
    let all: BTreeSet<_> = (0..40).map(looks).collect();
    assert_eq!(all.len(), 6, "three looks can be dealt to two kinds in six ways");
    assert!(all.iter().all(|pair| pair[0] != pair[1]));
}

#[test]
fn nothing_in_a_frame_names_an_unknown_kind() {
    let mut game = game("@", &["healing"]);
    play(&mut game, &["inventory", "a"]);
    let frame = serde_json::to_string(&game.frame()).unwrap();
    assert!(!frame.contains("healing") && !frame.contains("mends"), "{frame}");
}

#[test]
fn using_an_item_teaches_its_kind_and_no_other() {
    let mut game = game("@", &["poison", "poison", "healing"]);
    let before = names(&game);
    assert_eq!(
        told(&mut game, &[&format!("use {}", before[0])]),
        format!(
            "The {} is a potion of poison. You use the potion of poison. You lose 3 health.",
            before[0]
        )
    );
    assert_eq!(names(&game), ["potion of poison", &before[1]]);
}

#[test]
fn a_scroll_identifies_the_item_that_is_picked() {
    let mut game = game("@", &["healing", "mail", "scroll", "scroll"]);
    play(&mut game, &["use scroll"]);
    assert_eq!(asked(&game), format!("Identify what? {}", names(&game)[0]));
    play(&mut game, &["a"]);
    assert_eq!(game.view().scene().inventory[0].note, "It mends wounds.");
    assert_eq!(
        told(&mut game, &["use scroll"]),
        "You use the scroll. You know all that you carry."
    );
}

#[test]
fn a_kind_learnt_elsewhere_is_named_on_a_frozen_level_and_in_the_memory_of_it() {
    let mut game = game(".@......>", &["healing"]);
    for x in [0, 7] {
        game.apply(SpawnItem::new(ItemKey::new("healing"), Pos::new(x, 0))).unwrap();
    }
    play(&mut game, &["e", "e", "e", "e", "e", "e", "e", "down", "use potion"]);
    let mut game = builder("@", |_| {}).load(&game.save().unwrap()).unwrap();
    play(&mut game, &["up"]);
    let scene = game.view().scene();
    for figure in [&scene.items[0], &scene.remembered[0]] {
        assert_eq!((figure.name.as_str(), figure.key.as_str()), ("potion of healing", "healing"));
    }
}

#[test]
fn a_mistake_in_the_looks_is_reported() {
    assert_mentions(
        mistake("\"potion\"", "\"potoin\""),
        &["content.toml:", "`looks` has no row `potoin`"],
    );
    assert_mentions(mistake(", { name = \"ash rod\" }", ""), &["2 kinds", "`rod`, which has 1"]);
    assert_mentions(mistake("ash rod", "oak rod"), &["`oak rod` is listed twice"]);
}

#[test]
fn a_price_goes_by_the_charges_left_and_gives_no_unknown_kind_away() {
    let vending = |rules: &mut Rules| {
        let table = "count = '0'\npays = 100\nwares = []";
        let vendor = rules.table("vendor.toml", table).unwrap();
        rules.vendor(vendor);
    };
    let table = (CONTENT.replace("[items.wand]", "[items.wand]\nprice = 60"))
        .replace("[items.healing]", "[items.healing]\nprice = 30")
        .replace("[items.poison]", "[items.poison]\nprice = 10");
    let mut game = builder("@v", vending).attach("content.toml", table).build().unwrap();
    game.apply(Then::new(|world| world.attach(Id::nth(0), Trader))).unwrap();
    give(&mut game, &["wand", "healing", "poison"]);
    let prices = |game: &mut Game| {
        play(game, &["sell"]);
        let rows = game.view().prompt().unwrap().choices;
        play(game, &["cancel"]);
        let prices = rows.iter().filter_map(|row| row.label.rsplit_once(": "));
        prices.map(|(_, price)| price.to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(prices(&mut game), ["60 gold", "20 gold", "20 gold"]);
    game.apply(Then::new(|world| learn(world, ItemKey::new("healing")))).unwrap();
    play(&mut game, &["use wand, w"]);
    assert_eq!(prices(&mut game), ["30 gold", "30 gold", "20 gold"]);
    play(&mut game, &["use wand, w"]);
    assert_eq!(prices(&mut game), ["30 gold", "20 gold"]);
}
