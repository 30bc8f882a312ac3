//! The Main Hall: new characters, its counters, and coming home.

use std::collections::BTreeSet;

use grond_core::prelude::*;
use grond_eamon::world::Haggle;
use grond_eamon::{Character, Kept, Standing, attachments};
use serde_json::json;

use crate::scenario::*;

/// Ada in the Hall. With charisma of 29 or more, every price is 70% of the list price.
fn visit(text: &str, charisma: i32, standing: &str) -> Game {
    let roster = json!([{
        "name": "Ada", "revision": 1, "standing": standing, "female": true,
        "hardiness": 20, "agility": 15, "charisma": charisma,
        "weapon_abilities": [5, -10, 20, 10, 0], "armour_expertise": 0, "spell_abilities": [0, 0, 0, 50],
        "gold": 10_000, "bank": 0, "weapons": [], "armour": null, "shield": null,
    }]);
    let builder = builder(text).attach(attachments::ROSTER, roster.to_string());
    build(builder.set("name", "Ada").set("create", "ask"))
}

fn hall() -> Game {
    visit(&house("", "", ""), 29, "ready")
}

fn kept(game: &Game) -> Character {
    game.events().of::<Kept>().last().unwrap().after.clone()
}

fn cost(game: &mut Game, commands: &str) -> i64 {
    let before = field(game, "gold");
    play(game, commands);
    before - field(game, "gold")
}

#[test]
fn the_price_factor_runs_from_130_to_70_percent() {
    let price = |(charisma, roll)| Haggle::new(charisma, roll).buy(1000);
    assert_eq!(
        [(1, 1), (1, 6), (12, 6), (12, 11), (24, 6), (24, 11)].map(price),
        [1300, 1300, 1013, 883, 700, 700]
    );
    assert_eq!([1, 13, 24].map(|charisma| Haggle::new(charisma, 6).loot(1000)), [769, 1013, 1050]);
    assert_eq!([1, 24].map(|charisma| Haggle::new(charisma, 6).trade_in(1000)), [192, 175]);
}

#[test]
fn a_new_character_has_3d8_in_each_and_may_roll_again_under_39() {
    let builder = builder(&house("", "", "")).attach(attachments::ROSTER, "[]");
    let mut rolled = BTreeSet::new();
    count(&mut build(builder.set("create", "ask")), 2000, |game| {
        play(game, "Ada; woman");
        let attributes = ["hardiness", "agility", "charisma"].map(|key| field(game, key));
        rolled.extend(attributes);
        let may_reroll = game.view().prompt().unwrap().text.contains("Roll again?");
        assert_eq!(may_reroll, attributes.iter().sum::<i64>() < 39);
        if may_reroll {
            play(game, "no");
        }
        let ada = kept(game);
        assert_eq!((ada.gold, ada.bank, ada.armour_expertise, ada.female), (200, 0, 0, true));
        assert_eq!((ada.weapon_abilities, ada.spell_abilities), ([5, -10, 20, 10, 0], [0; 4]));
        assert!(ada.weapons.is_empty() && ada.armour.is_none() && ada.shield.is_none());
        true
    });
    assert_eq!(rolled, (3..=24).collect());
}

#[test]
fn weapons_cost_by_kind_and_quality() {
    let mut game = hall();
    for (kind, sides, prices) in [
        ("axe", 6, [18, 14, 11]),
        ("bow", 6, [28, 22, 17]),
        ("mace", 4, [14, 11, 8]),
        ("spear", 5, [18, 14, 11]),
        ("sword", 8, [21, 17, 13]),
    ] {
        for ((quality, odds), price) in
            [("good", 10), ("fair", 0), ("poor", -10)].into_iter().zip(prices)
        {
            assert_eq!(cost(&mut game, &format!("weapons; {kind}; {quality}")), price);
            let arms = kept(&game).weapons.remove(0);
            assert_eq!(
                (arms.dice, arms.sides, arms.odds, arms.two_handed),
                (1, sides, odds, kind == "bow")
            );
            assert_eq!(cost(&mut game, "sell; 1; back"), -(price / 4));
        }
    }
    play(&mut game, &["weapons; axe; poor"; 4].join(";"));
    play(&mut game, "weapons; axe");
    refuses(&mut game, "poor", "four weapons");
}

#[test]
fn armour_is_traded_in_for_a_quarter() {
    let mut game = hall();
    play(&mut game, "armour");
    for (kind, price, figures) in
        [("leather", 70, (1, 10)), ("chain", 175 - 17, (2, 20)), ("plate", 350 - 43, (5, 60))]
    {
        assert_eq!(cost(&mut game, kind), price);
        assert_eq!(kept(&game).armour.map(|it| (it.absorbs, it.penalty)), Some(figures));
    }
    assert_eq!(cost(&mut game, "shield"), 35);
    assert_eq!(kept(&game).shield.map(|it| (it.absorbs, it.penalty)), Some((1, 5)));
}

#[test]
fn a_spell_is_bought_once_and_starts_between_25_and_75() {
    let mut abilities = BTreeSet::new();
    count(&mut hall(), 200, |game| {
        play(game, "spells");
        assert_eq!(["blast", "heal", "speed"].map(|spell| cost(game, spell)), [700, 350, 2800]);
        abilities.extend(kept(game).spell_abilities);
        refuses(game, "blast", "does not answer");
        true
    });
    assert_eq!(abilities, (25..=75).collect());
}

#[test]
fn the_witch_is_paid_either_way_and_succeeds_if_1d24_reaches_charisma() {
    assert_eq!(cost(&mut hall(), "potions; agility"), 3150);
    let worked = count(&mut visit(&house("", "", ""), 19, "ready"), 800, |game| {
        assert!(cost(game, "potions; hardiness") >= 3150);
        kept(game).hardiness == 21
    });
    assert_rate(worked, 800, 25.0);
}

#[test]
fn a_lesson_gives_1_or_2_half_the_time_and_twice_that_in_a_spell() {
    let mut game = hall();
    for (gain, percent) in [(0, 50.0), (1, 40.0), (2, 10.0)] {
        let swords = count(&mut game, 500, |game| {
            assert_eq!(cost(game, "trainers; sword"), 700);
            kept(game).weapon_abilities[4] == gain
        });
        let spells = count(&mut game, 500, |game| {
            play(game, "trainers; power");
            kept(game).spell_abilities[3] == 50 + 2 * gain
        });
        assert_rate(swords, 500, percent);
        assert_rate(spells, 500, percent);
    }
    refuses(&mut game, "blast", "does not answer");
}

#[test]
fn the_bank_keeps_gold_and_lends_none() {
    let mut game = hall();
    play(&mut game, "bank; deposit; 9990; withdraw; 40; withdraw");
    refuses(&mut game, "9951", "not that much");
    refuses(&mut game, "-1", "no loans");
    play(&mut game, "0");
    assert_eq!((kept(&game).gold, kept(&game).bank), (50, 9950));
    play(&mut game, "back; spells");
    refuses(&mut game, "heal", "cannot afford");
}

#[test]
fn one_who_is_away_is_recalled_for_a_fee_and_the_dead_stay_dead() {
    let mut game = visit(&house("", "", ""), 29, "away");
    assert_eq!(cost(&mut game, "yes"), 70);
    assert_eq!(kept(&game).standing, Standing::Ready);
    refuses(&mut visit(&house("", "", ""), 29, "dead"), "1", "dead");
}

#[test]
fn the_intro_is_told_a_page_at_a_time() {
    let text = format!("intro = ['Hello, {{name}}.', 'Farewell.']\n{}", house("", "", ""));
    let mut game = visit(&text, 29, "ready");
    assert_eq!(play(&mut game, "adventure; 1"), "Test\nHello, Ada.");
    assert_eq!(play(&mut game, "continue"), "Farewell.");
    says(&mut game, "continue", "[Hall]");
}

#[test]
fn coming_home_sells_all_but_weapons_and_worn_armour() {
    let loot = "coins = { type = 'gold', in = 'player', value = 1000, weight = 0 }
        bag = { type = 'container', in = 'player', open = true, value = 20 }\ngem = { in = 'bag', value = 200 }
        box = { type = 'container', in = 'player', value = 0 }\nlost = { in = 'box', value = 5000 }
        cape = { type = 'wearable', in = 'player', worn = true, value = 100 }
        mail = { type = 'wearable', class = 'chain', in = 'player', worn = true }
        wand = { type = 'magic weapon', in = 'player', damage = '2d7', odds = 20 }";
    let mut game = visit(&house(loot, "", ""), 29, "ready");
    asks(&mut game, "adventure; 1; s", "go home");
    play(&mut game, "no");
    assert_eq!(cost(&mut game, "s; yes"), -(1000 + 21 + 210 + 105));
    let ada = kept(&game);
    assert_eq!(
        (game.outcome(), ada.standing, ada.charisma),
        (Some(Outcome::Left), Standing::Ready, 24)
    );
    assert_eq!(ada.weapons[0].to_string(), "wand (sword, 2d7, odds +20)");
    assert_eq!(ada.armour.unwrap().name, "mail");
}

#[test]
fn the_player_picks_which_weapons_beyond_four_are_sold() {
    let weapons =
        (1..=6).map(|n| format!("w{n} = {{ type = 'weapon', in = 'player', value = {n}00 }}\n"));
    let mut game = visit(&house(&weapons.collect::<String>(), "", ""), 29, "ready");
    says(&mut game, "adventure; 1; status", "w6 (sword, 1d8, odds +0)");
    asks(&mut game, "s; yes", "keep four");
    assert_eq!(cost(&mut game, "2; 5"), -(210 + 630));
    let names: Vec<_> = kept(&game).weapons.into_iter().map(|arms| arms.name).collect();
    assert_eq!(names, ["w1", "w3", "w4", "w5"]);
}

#[test]
fn gains_come_home_up_to_their_ceilings_and_wounds_do_not() {
    let raises = ["hardiness", "agility", "sword", "expertise", "power"]
        .map(|it| format!("'raise {it} of player by 900', "));
    let script = format!(
        "[[trigger]]\nwhen = 'start'\ndo = [{}'give 1000000 gold', 'hurt player by 9']",
        raises.concat()
    );
    let mut game = visit(&house("", "", &script), 29, "ready");
    play(&mut game, "adventure; 1; s; yes");
    let ada = kept(&game);
    assert_eq!((ada.hardiness, ada.agility, ada.gold), (300, 30, 999_999));
    assert_eq!(
        (ada.weapon_abilities[4], ada.armour_expertise, ada.spell_abilities[3]),
        (122, 79, 500)
    );
}

#[test]
fn the_dead_stay_on_file_with_nothing_from_the_trip() {
    let script = "[[trigger]]\nwhen = 'say die'\ndo = ['give 50 gold', 'raise agility of player by 5', 'kill player']";
    let mut game = visit(&house("", "", script), 29, "ready");
    play(&mut game, "adventure; 1; say die");
    let ada = kept(&game);
    assert_eq!((ada.standing, ada.gold, ada.agility), (Standing::Dead, 10_000, 15));
}

#[test]
fn leave_works_only_where_there_is_no_way_home() {
    let rooms = "hall = { south = 'home', down = { to = 'pit', one_way = true } }\npit = { stranded = true }";
    let mut game = weak(&adventure(rooms, "", "", ""));
    refuses(&mut game, "leave", "You must find the way home");
    play(&mut game, "d; leave; yes");
    assert_eq!(game.outcome(), Some(Outcome::Left));
}

#[test]
fn a_hall_with_many_adventures_searches_their_titles() {
    let hall_of = |count: usize| {
        let titles: Vec<_> = (2..=count).map(|number| format!("Zoë's Cave {number}")).collect();
        let builder = builder(&house("", "", "")).attach(attachments::TITLES, titles.join("\n"));
        build(builder.set("bench", "weak").set("create", "ask"))
    };
    let answers = |game: &Game| -> Vec<String> {
        game.view().prompt().unwrap().choices.iter().map(|it| it.action.operand().into()).collect()
    };
    assert!(!answers(&hall_of(12)).contains(&"search".to_owned()));

    let mut game = hall_of(240);
    play(&mut game, "search; 23 ZOES");
    let tens = (230..240).map(|number| number.to_string());
    let expected = ["23", "123", "223"].map(String::from).into_iter().chain(tens);
    assert_eq!(
        answers(&game),
        expected.chain(["search".into(), "back".into()]).collect::<Vec<_>>()
    );
    play(&mut game, &format!("search; a{}", "ж".repeat(40)));
    assert_eq!(answers(&game), ["search", "back"]);
    play(&mut game, "search; *");
    assert_eq!(answers(&game).len(), 242);
    play(&mut game, "back; adventure; search; cave 123; 123");
    assert_eq!(game.events().of::<grond_eamon::Departed>().next().unwrap().adventure, 121);
}

#[test]
fn a_character_who_is_made_without_questions_is_of_either_sex() {
    let script = "[[trigger]]\nwhen = 'look'\nif = 'player is female'\ndo = 'print Madam.'\nelse = 'print Sir.'";
    for (key, value) in [("bench", "tough"), ("create", "auto")] {
        let start = || builder(&house("", "", script)).set(key, value);
        says(&mut build(start()), "look", "Sir.");
        says(&mut build(start().set("sex", "female")), "look", "Madam.");
    }
}
