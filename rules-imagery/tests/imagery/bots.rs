//! The bots, and the invariants under generated play.

use grond_core::testing::Checker;
use grond_imagery::adventure::BUNDLED;
use grond_imagery::attachments;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::scenario::*;

fn outcomes(mut game: Game, seeds: u64) -> Vec<Option<Outcome>> {
    let outcome = |seed| {
        game.reset(seed).unwrap();
        play_out(&mut game, |_| {});
        game.outcome()
    };
    (0..seeds).map(outcome).collect()
}

#[test]
fn a_tough_character_wins_the_abbey() {
    assert_eq!(
        outcomes(imagery().set("bench", "tough").build().unwrap(), 30),
        [Some(Outcome::Won); 30]
    );
}

#[test]
fn a_new_character_survives_the_abbey_in_40_to_80_percent_of_seeds() {
    let outcomes = outcomes(imagery().build().unwrap(), 100);
    let survivors =
        outcomes.iter().filter(|it| matches!(it, Some(Outcome::Won | Outcome::Left))).count();
    assert!((40..=80).contains(&survivors) && !outcomes.contains(&None), "{survivors} of 100");
}

#[test]
fn cornered_with_no_weapon_the_smart_bot_blasts_its_way_out() {
    // A berserk slime chases it into the kitchen, where it drops both of its axes.
    let mut game = imagery().seed(31).set("bench", "medium").build().unwrap();
    play_out(&mut game, |game| {
        assert!(!game.view().messages().concat().contains("no weapon ready"));
    });
    assert!(game.outcome().is_some());
}

#[test]
fn the_other_two_adventures_can_be_won() {
    for (name, text) in &BUNDLED[1..] {
        let game = imagery().attach(attachments::ADVENTURE, *text).set("bench", "tough");
        assert!(outcomes(game.build().unwrap(), 10).contains(&Some(Outcome::Won)), "{name}");
    }
}

#[test]
fn the_smart_bot_makes_a_character_and_shops() {
    let mut game = imagery()
        .attach(attachments::ADVENTURE, adventure(""))
        .set("create", "ask")
        .build()
        .unwrap();
    play_out(&mut game, |_| {});
    assert_eq!((game.outcome(), field(&game, "gold")), (Some(Outcome::Left), 40));
}

#[test]
fn the_bundled_adventures_and_the_towne_keep_every_invariant() {
    for (_, text) in BUNDLED {
        let game = imagery().attach(attachments::ADVENTURE, *text).set("bench", "medium");
        Checker::new(|seed| game.clone().seed(seed).build()).cases(3).steps(250).assert();
    }
    let towne = imagery()
        .attach(attachments::ADVENTURE, adventure(""))
        .attach(attachments::ROSTER, "[]")
        .set("create", "ask");
    Checker::new(|seed| towne.clone().seed(seed).build()).cases(12).steps(100).assert();
}

/// Three monsters, four items and a few triggers, with numbers from the edges of their ranges.
fn things() -> impl Strategy<Value = String> {
    let number = || select(&[1, 2, 15, 40, 1_000_000][..]);
    let status = select(&["berserk", "fleeing", "normal", "asleep", "tied up", "dead"][..]);
    let monster = (select(&["hall", "attic", "cellar"][..]), status, -3..3, number(), number(), 0..100).prop_map(
        |(room, status, reaction, hp, dexterity, courage)| {
            format!("in = '{room}'\nstatus = '{status}'\nreaction = {reaction}\nhp = {hp}\ndexterity = {dexterity}\ncourage = {courage}\n")
        },
    );
    let powers = [
        "cursing",
        "protection",
        "regeneration",
        "poison",
        "invisibility",
        "sleep",
        "speed",
        "healing",
        "teleportation",
    ];
    let kind = prop_oneof![
        (select(&["weapon", "armour"][..]), number())
            .prop_map(|(kind, bonus)| format!("type = '{kind}'\nbonus = {bonus}")),
        (select(powers.to_vec()), 0..6).prop_map(|(power, turns)| format!(
            "type = 'magic'\npower = '{power}'\nduration = {turns}\ncharges = 3"
        )),
        Just("type = 'treasure'".to_owned()),
    ];
    let item = (select(&["hall", "player", "m0", "nowhere"][..]), kind, 0..6, 0..4).prop_map(
        |(place, kind, hp, light)| format!("in = '{place}'\n{kind}\nhp = {hp}\nlight = {light}\n"),
    );
    let whens = [
        "look",
        "before drop",
        "before attack",
        "before give",
        "meet",
        "before strike",
        "before death",
        "death",
        "fumble",
        "turn",
        "home",
        "start",
        "before go",
    ];
    let steps = [
        "kill m0",
        "kill player",
        "move m1 to here",
        "remove m1",
        "move i0 to m0",
        "move i1 to i0",
        "arm m0 with i0",
        "arm player with i1",
        "damage i0 by 3",
        "make m2 friendly",
        "make m1 berserk",
        "move player to cellar",
        "go home",
        "grant speed for 2",
        "make here dark",
        "perform drop axe",
    ];
    let trigger = (select(whens.to_vec()), select(steps.to_vec())).prop_map(|(when, step)| {
        format!("[[trigger]]\nwhen = '{when}'\nif = '20%'\ndo = '{step}'\n")
    });
    use prop::collection::vec;
    (vec(monster, 3), vec(item, 4), vec(trigger, 0..5)).prop_map(|(monsters, items, triggers)| {
        let monsters =
            monsters.iter().enumerate().map(|(n, body)| format!("[monster.m{n}]\n{body}"));
        let items = items.iter().enumerate().map(|(n, body)| format!("[item.i{n}]\n{body}"));
        monsters.chain(items).chain(triggers).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        max_shrink_iters: 100,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(7),
        ..ProptestConfig::with_cases(std::env::var("PROPTEST_CASES").map_or(32, |it| it.parse().unwrap()))
    })]

    #[test]
    fn any_adventure_keeps_every_invariant(things in things(), seed: u64) {
        let text = format!("library = []\n{}", adventure(&things));
        let game = builder("").attach(attachments::ADVENTURE, text);
        Checker::new(|seed| game.clone().seed(seed).build()).seed(seed).cases(1).steps(80).run()?;
    }
}
