//! Modifiers, pools and statuses.

use grond_core::ending::Ending;
use grond_core::prelude::*;
use grond_core::stats::{Afflict, Cure, Healed, Modify, StatusBegan, StatusEnded, Statuses};

use crate::toy::*;

const RING: Key = Key::new("ring");
const ALE: Key = Key::new("ale");

fn strength(game: &Game) -> i32 {
    game.world().read::<Stats>(YOU).unwrap().get(Stat::STRENGTH)
}

fn potency(game: &Game) -> Option<i32> {
    Some(game.world().read::<Statuses>(YOU)?.get(DIZZY)?.potency)
}

/// What `read` gives now, and after each of the next turns.
fn over_time<T, const N: usize>(game: &mut Game, read: fn(&Game) -> T) -> [T; N] {
    std::array::from_fn(|turn| {
        play(game, &["rest"][..turn.min(1)]);
        read(game)
    })
}

/// A player with 10 power.
fn powered(fatal: Fatal) -> Game {
    let mut game = toy();
    thing(&mut game, YOU).get_mut::<Pools>().unwrap().provide(Pool::POWER, 10, fatal);
    game
}

fn power(game: &Game) -> (i32, i32) {
    let gauge = gauge(game, YOU, Pool::POWER);
    (gauge.current, gauge.max)
}

#[test]
fn modifiers_add_up_but_a_source_counts_once_for_each_stat() {
    let mut stats = Stats::default().with(Stat::STRENGTH, 10);
    stats.modify(Stat::STRENGTH, 3, RING);
    stats.modify(Stat::STRENGTH, 4, RING);
    stats.modify(Stat::WILL, 1, RING);
    stats.modify(Stat::STRENGTH, -2, ALE);
    assert_eq!([Stat::STRENGTH, Stat::WILL].map(|stat| stats.get(stat)), [12, 1]);
    assert_eq!(stats.base(Stat::STRENGTH), Some(10));
    stats.remove_modifiers(RING);
    assert_eq!([Stat::STRENGTH, Stat::WILL].map(|stat| stats.get(stat)), [8, 0]);
}

#[test]
fn stats_saturate_and_a_level_is_at_least_1() {
    let mut stats = Stats::default().with(Stat::WILL, i32::MAX).with(Stat::LEVEL, -3);
    stats.modify(Stat::WILL, 1, RING);
    assert_eq!((stats.get(Stat::WILL), stats.level()), (i32::MAX, 1));
}

#[test]
fn each_modifier_wears_off_in_its_own_time() {
    let mut game = toy();
    raise(&mut game, Modify::new(YOU, Stat::STRENGTH, 5, RING, 3));
    raise(&mut game, Modify::new(YOU, Stat::STRENGTH, 2, ALE, 1));
    assert_eq!(over_time(&mut game, strength), [7, 5, 5, 0]);
}

#[test]
fn a_renewed_modifier_outlives_its_first_term() {
    let mut game = toy();
    raise(&mut game, Modify::new(YOU, Stat::STRENGTH, 5, RING, 1));
    raise(&mut game, Modify::new(YOU, Stat::STRENGTH, 6, RING, 3));
    assert_eq!(over_time(&mut game, strength), [6, 6, 6, 0]);
}

#[test]
fn a_pool_kills_by_its_own_rule() {
    for (fatal, damage, left, dead) in [
        (Fatal::Never, 99, 0, false),
        (Fatal::AtZero, 9, 1, false),
        (Fatal::AtZero, 10, 0, true),
        (Fatal::BelowZero, 10, 0, false),
        (Fatal::BelowZero, 11, -1, true),
        (Fatal::AtZero, -5, 10, false),
        (Fatal::AtZero, i32::MAX, 10 - i32::MAX, true),
    ] {
        let mut game = powered(fatal);
        raise(&mut game, Damage::new(YOU, Pool::POWER, damage));
        assert_eq!((power(&game).0, game.outcome().is_some()), (left, dead), "{fatal:?} {damage}");
    }
}

#[test]
fn healing_stops_at_the_maximum_and_reports_what_was_gained() {
    let mut game = powered(Fatal::Never);
    raise(&mut game, Damage::new(YOU, Pool::POWER, 3));
    raise(&mut game, Heal::new(YOU, Pool::POWER, -2));
    raise(&mut game, Heal::new(YOU, Pool::POWER, i32::MAX));
    assert_eq!(power(&game), (10, 10));
    assert_eq!(game.events().of::<Healed>().next().unwrap().amount, 3);
}

#[test]
fn spending_never_kills() {
    for (fatal, left) in [(Fatal::Never, 0), (Fatal::AtZero, 1), (Fatal::BelowZero, 0)] {
        let mut game = powered(fatal);
        raise(&mut game, Spend::new(YOU, Pool::POWER, 99));
        assert_eq!((power(&game).0, game.outcome()), (left, None));
    }
}

#[test]
fn growth_brings_its_points_and_shrinking_stops_at_1() {
    let mut game = powered(Fatal::AtZero);
    raise(&mut game, Damage::new(YOU, Pool::POWER, 4));
    for (amount, after) in [(5, (11, 15)), (-2, (11, 13)), (-4, (9, 9)), (i32::MIN, (1, 1))] {
        raise(&mut game, Grow::new(YOU, Pool::POWER, amount));
        assert_eq!(power(&game), after);
    }
}

#[test]
fn a_pool_that_the_target_lacks_is_passed_over() {
    let mut game = toy();
    raise(&mut game, Damage::new(YOU, Pool::SPIRIT, 99));
    assert_eq!((game.outcome(), game.frame().events.len()), (None, 0));
}

#[test]
fn the_cause_of_death_is_the_one_given_or_else_the_killer() {
    for (given, recorded) in [(Some("dread"), "dread"), (None, "statue")] {
        let mut game = toy();
        let mut damage = Damage::new(YOU, Pool::HEALTH, 20).by(statue(&mut game, 1, 1));
        damage.cause = given.map(Into::into);
        raise(&mut game, damage);
        assert_eq!(game.world().resource::<Ending>().cause(), Some(recorded));
    }
}

#[test]
fn a_status_lasts_its_turns_and_both_its_ends_are_events() {
    let mut game = toy();
    raise(&mut game, Afflict::new(YOU, DIZZY).lasting(2));
    assert_eq!(game.events().of::<StatusBegan>().count(), 1);
    assert_eq!(over_time(&mut game, potency), [Some(1), Some(1), None]);
    assert_eq!(game.events().of::<StatusEnded>().count(), 1);
}

#[test]
fn a_second_affliction_replaces_the_first() {
    let mut game = toy();
    raise(&mut game, Afflict::new(YOU, DIZZY).lasting(1));
    raise(&mut game, Afflict::new(YOU, DIZZY).with_potency(4));
    assert_eq!(game.events().of::<StatusBegan>().count(), 0);
    assert_eq!(over_time(&mut game, potency), [Some(4); 4]);
}

#[test]
fn a_cure_takes_the_statuss_modifiers_with_it() {
    let mut game = toy();
    raise(&mut game, Afflict::new(YOU, DIZZY));
    raise(&mut game, Modify::new(YOU, Stat::STRENGTH, -4, DIZZY.key(), 50));
    raise(&mut game, Modify::new(YOU, Stat::STRENGTH, 1, RING, 50));
    raise(&mut game, Cure::new(YOU, DIZZY));
    assert_eq!((potency(&game), strength(&game)), (None, 1));
    raise(&mut game, Cure::new(YOU, DIZZY));
    assert_eq!(game.events().of::<StatusEnded>().count(), 0);
}
