//! Blows: the chance to hit, damage, criticals, fumbles and growth.

use grond_core::combat::Attacked;
use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_eamon::abilities::{ARMOUR_EXPERTISE, WEAPONS};
use grond_eamon::combat::{Critical, Fighter, Mishap, Training, critical, hit_chance, mishap};
use grond_eamon::progression::improved;
use grond_eamon::world::health_band;

use crate::scenario::*;

const DUMMY: &str = "dummy = { in = 'hall', hardiness = 900, agility = 11, armour = 0, courage = 200, combat = 'peaceful' }";

const fn fighter(agility: i32, armour: i32) -> Fighter {
    Fighter { agility, armour }
}

fn share(blows: &[Attacked], results: &[Blow]) -> usize {
    blows.iter().filter(|blow| results.contains(&blow.result)).count()
}

#[test]
fn a_novice_with_a_good_mace_hits_on_49_and_is_hit_on_46() {
    let (novice, monster) = (fighter(15, 2), fighter(11, 0));
    assert_eq!(
        hit_chance(novice, monster, 10, 0, Some(Training { ability: 20, hindrance: 15 })),
        49
    );
    assert_eq!(hit_chance(monster, novice, 0, 0, None), 46);
}

#[test]
fn agility_armour_odds_and_ability_count_only_up_to_their_limits() {
    let plain = fighter(10, 0);
    let trained =
        |ability, hindrance| hit_chance(plain, plain, 0, 0, Some(Training { ability, hindrance }));
    assert_eq!(hit_chance(fighter(99, 0), plain, 0, 0, None), 90);
    assert_eq!(hit_chance(plain, fighter(10, 20), 0, 0, None), 66);
    assert_eq!(hit_chance(plain, plain, 80, 0, None), 75);
    assert_eq!([trained(500, 0), trained(0, -30), trained(0, 60)], [80, 50, 5]);
}

#[test]
fn halves_round_to_the_even_number() {
    let plain = fighter(10, 0);
    assert_eq!(
        [1, 3, -1, -3].map(|odds| hit_chance(plain, plain, odds, 0, None)),
        [50, 52, 50, 48]
    );
}

#[test]
fn the_tables_of_criticals_and_fumbles_change_at_their_marks() {
    use {Critical::*, Mishap::*};
    assert_eq!(
        [1, 49, 50, 85, 86, 95, 96, 99, 100].map(|roll| critical(roll, 8)),
        [Pierces, Pierces, Sides(12), Sides(12), Sides(20), Sides(20), Sides(28), Sides(28), Maims]
    );
    assert_eq!(
        [40, 41, 80, 81, 90, 91, 95, 96].map(|roll| mishap(roll, false)),
        [Recovers, Drops, Drops, Chips, Chips, Breaks, Breaks, Backfires]
    );
    assert_eq!([80, 81, 95, 96].map(|roll| mishap(roll, true)), [Drops, Sparks, Sparks, Backfires]);
}

#[test]
fn health_is_told_in_fifths() {
    let bands = [0, 1, 19, 20, 39, 40, 60, 80, 99, 100, 150].map(|lost| health_band(lost, 100));
    assert_eq!(bands, [0, 1, 1, 2, 2, 3, 4, 5, 5, 6, 6]);
}

#[test]
fn in_play_the_chance_counts_gear_expertise_and_ability() {
    let mut game = weak(&house("", DUMMY, ""));
    let start = game.snapshot();
    // 50 + 2 × (11 − 11), 5 for a good sword, and 15 off for leather and a shield.
    play(&mut game, "attack dummy");
    assert_eq!(blows(&game)[0].chance, 40);

    game.restore(&start).unwrap();
    set_stat(&mut game, ARMOUR_EXPERTISE, 10);
    set_stat(&mut game, WEAPONS[4], 40);
    play(&mut game, "attack dummy");
    assert_eq!(blows(&game)[0].chance, 60);

    game.restore(&start).unwrap();
    play(&mut game, "remove shield; remove leather; attack dummy");
    assert_eq!(blows(&game)[0].chance, 59);
}

#[test]
fn attack_odds_replace_the_50_and_a_defence_bonus_comes_off() {
    let imp = "imp = { in = 'hall', hardiness = 99, agility = 11, armour = 0, courage = 200, attack_odds = 70, defence_bonus = 8 }";
    let mut game = weak(&house("", imp, ""));
    play(&mut game, "attack imp");
    assert_eq!(blows(&game).iter().map(|blow| blow.chance).collect::<Vec<_>>(), [32, 70]);
}

#[test]
fn the_manuals_two_monsters_hit_68_and_32_times_in_100() {
    let mut game = tough(&house(
        "",
        "nimble = { in = 'hall', agility = 20, armour = 2, hardiness = 900, damage = '1d1', courage = 200, friendliness = 'friendly' }
         armoured = { in = 'hall', agility = 15, armour = 6, hardiness = 900, damage = '1d1', courage = 200 }",
        "",
    ));
    let (nimble, armoured, mut all) = (id(&game, "nimble"), id(&game, "armoured"), Vec::new());
    count(&mut game, 400, |game| {
        for _ in 0..50 {
            if game.act_text("smile").is_ok() {
                all.extend(blows(game));
            }
        }
        true
    });
    for (pair, chance) in [((nimble, armoured), 68), ((armoured, nimble), 32)] {
        let blows: Vec<_> =
            all.iter().filter(|it| (it.actor, it.target) == pair).cloned().collect();
        let hits = share(&blows, &[Blow::Hit, Blow::Critical]);
        println!("{hits} of {} blows hit, at a chance of {chance}", blows.len());
        assert!(blows.iter().all(|blow| blow.chance == chance));
        assert_rate(hits, blows.len(), chance.into());
    }
    assert_rate(share(&all, &[Blow::Critical]), all.len(), 4.0);
    assert_eq!(share(&all, &[Blow::Fumble]), 0, "claws do not fumble");

    let by_enemy = || all.iter().filter(|blow| blow.actor == armoured);
    assert_rate(by_enemy().filter(|blow| blow.target == YOU).count(), by_enemy().count(), 50.0);
}

#[test]
fn one_blow_in_25_is_critical_and_one_a_fumble_with_the_tables_results() {
    const TRIALS: usize = 20_000;
    let mut game = weak(&house("", DUMMY, ""));
    let (sword, mut all, mut mishaps) = (id(&game, "sword"), Vec::new(), Vec::new());
    count(&mut game, TRIALS as u64, |game| {
        play(game, "attack dummy");
        all.extend(blows(game));
        let happened = |what| notice(game, what).is_some();
        let place = Space::of(game.world()).place(sword).unwrap();
        assert_eq!(happened("drop_weapon"), place.room().is_some());
        assert_eq!(happened("break_weapon"), place == Place::Nowhere);
        assert_eq!(happened("chip_weapon"), game.world().read::<Weapon>(sword).unwrap().sides == 7);
        let wound = notice(game, "hit_self").map_or(0, |it| it.amount.unwrap());
        assert_eq!(field(game, "health").max(0), (13 - wound).max(0));
        mishaps.extend(game.events().of::<Notice>().map(|notice| notice.what));
        true
    });
    let (criticals, fumbles) = (share(&all, &[Blow::Critical]), share(&all, &[Blow::Fumble]));
    println!("{criticals} criticals and {fumbles} fumbles in {TRIALS} blows");
    assert_rate(criticals, TRIALS, 4.0);
    assert_rate(fumbles, TRIALS, 4.0);
    let table = [
        ("recover", 40.0),
        ("drop_weapon", 40.0),
        ("chip_weapon", 10.0),
        ("break_weapon", 5.0),
        ("hit_self", 7.5),
    ];
    for (what, percent) in table {
        assert_rate(mishaps.iter().filter(|it| **it == what).count(), fumbles, percent);
    }
    let damage =
        |result| all.iter().filter(move |blow| blow.result == result).map(|blow| blow.damage);
    assert_eq!((damage(Blow::Hit).min(), damage(Blow::Hit).max()), (Some(1), Some(8)));
    assert!(damage(Blow::Critical).all(|damage| damage <= 28 || damage == 898));
    assert_eq!(damage(Blow::Critical).max(), Some(898));
}

#[test]
fn armour_comes_off_the_damage_and_death_comes_at_hardiness() {
    for (dice, lost) in [("2d1", 0), ("7d1", 5), ("14d1", 12), ("15d1", 13)] {
        let ogre = format!("ogre = {{ in = 'hall', damage = '{dice}', courage = 200 }}");
        let hits = count(&mut weak(&house("", &ogre, "")), 20, |game| {
            let said = play(game, "smile");
            let is_hit = blows(game)[0].result == Blow::Hit;
            if is_hit {
                assert_eq!(field(game, "health"), 13 - lost);
                assert_eq!(said.contains("bounces off"), lost == 0);
                assert_eq!(game.outcome(), (lost == 13).then_some(Outcome::Died));
            }
            is_hit
        });
        assert!(hits > 0);
    }
}

#[test]
fn attacking_needs_a_ready_weapon() {
    let mut game = weak(&house("", DUMMY, ""));
    play(&mut game, "drop sword");
    refuses(&mut game, "attack dummy", "no weapon ready");
}

#[test]
fn a_lesson_adds_2_if_the_roll_is_above_the_ability() {
    let lessons = [(20, 20), (20, 21), (-10, 1), (14, 15), (15, 99)];
    assert_eq!(lessons.map(|(ability, roll)| improved(ability, roll, 100)), [20, 22, -8, 16, 17]);
    assert_eq!([improved(14, 15, 15), improved(30, 99, 15)], [15, 30]);
}

#[test]
fn a_quarter_of_hits_are_lessons_in_weapon_and_armour() {
    let (mut hits, mut weapon, mut armour) = (0, 0, 0);
    count(&mut weak(&house("", DUMMY, "")), 4000, |game| {
        set_stat(game, WEAPONS[4], 60);
        set_stat(game, ARMOUR_EXPERTISE, 3);
        play(game, "attack dummy");
        let hit = share(&blows(game), &[Blow::Hit, Blow::Critical]);
        let learned = (stat(game, WEAPONS[4]), stat(game, ARMOUR_EXPERTISE));
        assert!(hit == 1 || learned == (60, 3));
        hits += hit;
        weapon += usize::from(learned.0 == 62);
        armour += usize::from(learned.1 == 5);
        true
    });
    assert_rate(weapon, hits, 25.0 * 0.4);
    assert_rate(armour, hits, 25.0 * 12.0 / 15.0);
}
