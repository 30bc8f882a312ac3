//! Hunger, spawn tables, levels of experience, gold and the vendor.

use grond_core::dungeon::*;
use grond_core::prelude::*;

use crate::ground::{YOU, build, change, creature, drawn, health, refusal};
use crate::toy::{assert_mentions, play, said};

fn field(game: &Game, key: &str) -> String {
    game.view().scene().field(key).unwrap().to_string()
}

fn stat(game: &Game, stat: Stat) -> i32 {
    Context::of(game.world()).stat(YOU, stat)
}

const HUNGER: &str = r#"
    items.bread = { glyph = { symbol = "%", colour = "yellow" }, effects = [{ feed = { amount = "8" } }] }
    [hunger]
    full = 10
    pang = 2
    states = [{ below = 3, says = "Weak.", stats = { strength = -2 } }, { below = 9, says = "Hungry." }]
"#;

#[test]
fn each_turn_uses_a_point_and_the_states_come_and_go() {
    let mut game = drawn(HUNGER, "@");
    play(&mut game, &["rest", "rest"]);
    assert_eq!((field(&game, "food"), said(&game)), ("Food: 8/10".into(), vec!["Hungry.".into()]));
    play(&mut game, &["rest"; 6]);
    assert_eq!((said(&game), stat(&game, Stat::STRENGTH)), (vec!["Weak.".into()], -2));

    game.apply(SpawnItem::outfit(ItemKey::new("bread"))).unwrap();
    assert_eq!(game.view().inquire(Belongings).0[0].food, 8);
    play(&mut game, &["use bread"]);
    assert_eq!((field(&game, "food"), stat(&game, Stat::STRENGTH)), ("Food: 9/10".into(), 0));
    assert_eq!(said(&game).last().unwrap(), "You are no longer hungry.");
}

#[test]
fn starving_goes_on_until_it_kills() {
    let mut game = drawn(HUNGER, "@");
    play(&mut game, &["rest"; 12]);
    // A pang costs 1 + 50 / 25, so the 17th is the last.
    assert_eq!((health(&game), field(&game, "food")), (47, "Food: 0/10".into()));
    play(&mut game, &["rest"; 32]);
    assert_eq!(game.outcome(), Some(Outcome::Died));
}

const SPAWNS: &str = r#"
    items.dart = { glyph = { symbol = ")", colour = "grey" } }
    [[spawn]]
    count = "2"
    per_depth = 50
    away = 6
    rows = [
        { monster = "rat", depths = [1, 2] },
        { monster = "wolf", depths = [3], count = "3" },
        { monster = "never", weight = 0 },
    ]
    [[spawn]]
    count = "1"
    depths = [2, 2]
    rows = [{ item = "dart", count = "5" }]
"#;

#[test]
fn spawn_tables_follow_the_depth() {
    let mut game = build(SPAWNS, 1).unwrap();
    let census = |game: &Game| {
        let scene = game.view().scene();
        let all = scene.actors.iter().chain(&scene.items);
        all.map(|it| format!("{} {}", it.count, it.name)).collect::<Vec<_>>()
    };
    assert_eq!(census(&game), ["1 rat"; 2]);
    let scene = game.view().scene();
    assert!(scene.actors.iter().all(|it| it.pos.unwrap().distance(scene.player.pos.unwrap()) > 6));
    game.apply(Travel::new(2)).unwrap();
    assert_eq!(census(&game), ["1 rat", "1 rat", "5 dart"]);
    game.apply(Travel::new(3)).unwrap();
    assert_eq!(census(&game), ["1 wolf"; 9]);
}

const LEVELS: &str = r#"
    [levels]
    needed = [5, 20]
    stats = { speed = 5 }
    effects = [{ grow = { amount = "4" } }]
    perks = [
        { name = "brawn", about = "strength +2", stats = { strength = 2 } },
        { name = "bulk", level = 3, effects = [{ grow = { amount = "10" } }] },
    ]
"#;

fn choices(game: &Game) -> Vec<String> {
    game.frame().prompt.map_or(Vec::new(), |it| it.choices.into_iter().map(|it| it.label).collect())
}

fn kill(game: &mut Game, worth: i32) {
    change(game, move |world| {
        let mole = world.make(Pos::new(1, 0), creature("mole", Attitude::Hostile, 1));
        world.edit(mole, |stats: &mut Stats| stats.set(WORTH, worth));
    });
    play(game, &["e"]);
}

#[test]
fn a_kill_is_worth_its_health_unless_a_stat_says_otherwise() {
    let mut game = drawn(LEVELS, "@m");
    play(&mut game, &["e"]);
    assert_eq!(field(&game, "xp"), "XP: 1");
    kill(&mut game, 3);
    assert_eq!([field(&game, "xp"), field(&game, "level")], ["XP: 4", "Level: 1"]);
}

#[test]
fn a_level_brings_its_growth_and_a_choice_that_cannot_be_put_off() {
    let mut game = drawn(LEVELS, "@.");
    kill(&mut game, 5);
    assert_eq!((choices(&game), health(&game)), (vec!["brawn (strength +2)".into()], 54));
    assert!(game.act_text("rest").is_err());
    play(&mut game, &["reply brawn"]);
    assert_eq!((stat(&game, Stat::STRENGTH), choices(&game)), (2, vec![]));
    assert_eq!(game.world().read::<Stats>(YOU).unwrap().get_or(Stat::SPEED, 100), 105);
}

#[test]
fn several_levels_at_once_bring_a_choice_each_up_to_the_last() {
    let mut game = drawn(LEVELS, "@.");
    kill(&mut game, 1_000);
    play(&mut game, &["reply bulk", "reply brawn"]);
    assert_eq!(
        (field(&game, "level"), health(&game), choices(&game)),
        ("Level: 3".into(), 68, vec![])
    );
}

#[test]
fn a_choice_waits_until_a_perk_is_on_offer() {
    let mut game = drawn(
        "levels = { needed = [5, 10], perks = [{ name = 'brawn', level = 3, stats = { strength = 1 } }] }",
        "@.",
    );
    kill(&mut game, 5);
    assert!(choices(&game).is_empty());
    kill(&mut game, 5);
    play(&mut game, &["reply brawn", "reply brawn"]);
    assert_eq!((stat(&game, Stat::STRENGTH), choices(&game)), (2, vec![]));
}

const SHOP: &str = r#"
    items.dart = { glyph = { symbol = ")", colour = "grey" }, price = 10, count = "3" }
    vendor = { count = "1", pays = 40, wares = [{ item = "dart" }] }
"#;

/// The vendor can stand only in the middle.
fn shop(gold: i32) -> Game {
    let mut game = drawn(SHOP, "... @.. ...");
    change(&mut game, move |world| {
        world.resource_mut::<Purse>().0 = gold;
        world.raise(Furnish);
    });
    game
}

fn darts(game: &Game) -> u32 {
    game.view().scene().inventory.iter().map(|it| it.count).sum()
}

#[test]
fn walking_into_the_vendor_opens_its_shop() {
    let mut game = shop(25);
    play(&mut game, &["e", "reply buy"]);
    assert_eq!(choices(&game), ["dart ×3: 10 gold", "cancel"]);
    play(&mut game, &["reply a"]);
    assert_eq!(said(&game), ["You buy the dart for 10 gold."]);
    assert_eq!((field(&game, "gold"), darts(&game)), ("Gold: 15".into(), 1));
}

#[test]
fn the_vendor_gives_no_credit_and_buys_for_less() {
    let mut game = shop(25);
    play(&mut game, &["buy dart", "buy dart"]);
    assert_eq!(refusal(&mut game, "buy dart"), "That costs 10 gold, and you have 5.");
    play(&mut game, &["sell dart"]);
    assert_eq!((field(&game, "gold"), darts(&game)), ("Gold: 9".into(), 1));
    assert_eq!(refusal(&mut drawn(SHOP, "@"), "buy"), "Nobody beside you will trade.");
}

#[test]
fn a_vendors_menu_takes_an_items_name() {
    let mut game = shop(10);
    play(&mut game, &["buy", "dart"]);
    assert_eq!((field(&game, "gold"), darts(&game)), ("Gold: 0".into(), 1));
}

#[test]
fn a_stat_of_ones_own_may_rhyme_with_one_of_the_librarys() {
    assert!(build("levels = { needed = [9], stats = { might = 1, fragility = 1 } }", 1).is_ok());
}

#[test]
fn gold_without_its_piece_is_a_fault_and_fails_a_build_that_declares_it() {
    let fault = drawn("", "@").apply(SpawnGold::new(Pos::new(0, 0), 3)).unwrap_err();
    assert_mentions(fault, &["SpawnGold"]);
    let declared = crate::toy::extra("test", |it| _ = it.raises::<SpawnGold>());
    assert_mentions(
        crate::toy::builder().add_plugins(declared).build().unwrap_err(),
        &["SpawnGold"],
    );
}

#[test]
fn gold_goes_into_the_purse_when_it_is_stepped_on_or_taken() {
    let mut game = drawn(SHOP, "@.");
    change(&mut game, |world| {
        [(0, 3), (1, 4)]
            .into_iter()
            .for_each(|(x, n)| world.raise(SpawnGold::new(Pos::new(x, 0), n)))
    });
    play(&mut game, &["take", "e"]);
    assert_eq!((field(&game, "gold"), darts(&game)), ("Gold: 7".into(), 0));
    assert!(game.view().scene().items.is_empty());
}

#[test]
fn a_table_that_makes_no_sense_fails_the_build() {
    let dart = r#"items.dart.glyph = { symbol = ")", colour = "grey" }"#;
    let with_dart = |rest: &str| &*format!("{dart}\n{rest}").leak();
    for (table, words) in [
        ("hunger = { full = 9, pang = 0 }", "above 0"),
        ("hunger = { full = 9, states = [{ below = 5 }, { below = 2 }] }", "in order"),
        ("levels = { needed = [9, 9] }", "rise with each level"),
        (r#"spawn = [{ count = "1", rows = [{ weight = 2 }] }]"#, "exactly one of"),
        (with_dart(r#"spawn = [{ count = "1", rows = [{ item = "drat" }] }]"#), "no row `drat`"),
        (with_dart(r#"vendor = { count = "1", wares = [{ item = "dart" }] }"#), "a `price`"),
        (with_dart("items.dart.bonuses = { strenght = 1 }"), "slip for `strength`"),
        (with_dart("items.dart.effects = [{ cure = { name = 'confusd' } }]"), "for `confused`"),
        (with_dart("items.dart.effects = [{ heal = { pool = 'helth', amount = '1' } }]"), "health"),
        (with_dart("items.dart.shape = { bolt = -1 }"), "negative size"),
        (with_dart("items.dart.breaks = 101"), "no percentage"),
        (with_dart("items.dart.effects = [{ feed = { amount = '1' } }]"), "call `rules.hunger`"),
        ("levels = { needed = [9], stats = { armor = 1 } }", "slip for `armour`"),
    ] {
        assert_mentions(build(table, 1).map(drop).unwrap_err(), &[words]);
    }
}

#[test]
fn a_kits_type_is_saved_under_the_name_that_was_registered_first() {
    let game = crate::toy::toy_with(|rules| _ = rules.resource_as::<Purse>("test.coins").gold());
    let names: Vec<_> = game.saved_types().map(|it| it.name()).collect();
    assert!(names.contains(&"test.coins") && !names.contains(&"core.purse"), "{names:?}");
}

#[test]
fn each_piece_of_ground_and_growth_works_without_the_others() {
    fn read<T: serde::de::DeserializeOwned>(text: &str) -> T {
        grond_core::document::Source::new("piece.toml", text).deserialize().unwrap()
    }
    let pieces: [fn(&mut Rules); 7] = [
        |rules| _ = rules.doors(read("")),
        |rules| _ = rules.searching(50),
        |rules| _ = rules.traps(read("count = '1'\nkinds = [{ name = 'pit' }]")),
        |rules| {
            _ = rules.tiles(vec![read("name = 'mud'\nglyph = { symbol = '~', colour = 'red' }")])
        },
        |rules| _ = rules.hunger(read("full = 9")),
        |rules| _ = rules.experience(read("needed = [1]\nperks = [{ name = 'luck' }]")),
        |rules| _ = rules.spawn_tables(vec![read("count = '1'\nrows = [{ gold = '1' }]")]),
    ];
    for piece in pieces {
        let mut game = crate::toy::toy_with(piece);
        assert_eq!(game.apply(Furnish), Ok(()));
        assert_eq!(game.audit(), Ok(()));
    }
}
