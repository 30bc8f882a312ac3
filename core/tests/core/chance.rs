//! Streams, dice and weighted tables.

use std::collections::{BTreeMap, BTreeSet};

use grond_core::chance::{Dice, DiceError, Stream, Table, TableError};
use proptest::prelude::*;

use crate::grid::seeded;

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn stream_with_state(state: [u64; 4]) -> serde_json::Result<Stream> {
    serde_json::from_value(serde_json::json!({ "s": state }))
}

/// Checks that outcomes come up in proportion to `weights`, to within five standard deviations.
fn assert_odds<T: Ord + std::fmt::Debug>(
    weights: &[(T, u32)],
    mut draw: impl FnMut(&mut Stream) -> T,
) {
    const DRAWS: u32 = 60_000;
    let mut stream = Stream::new(1, "odds");
    let mut counts = BTreeMap::new();
    for _ in 0..DRAWS {
        *counts.entry(draw(&mut stream)).or_insert(0.0) += 1.0;
    }
    let total: u32 = weights.iter().map(|(_, weight)| weight).sum();
    for (outcome, weight) in weights {
        let expected = f64::from(DRAWS * weight) / f64::from(total);
        let seen = counts.remove(outcome).unwrap_or(0.0);
        assert!((seen - expected).abs() <= 5.0 * expected.sqrt(), "{outcome:?} came {seen} times");
    }
    assert!(counts.is_empty(), "impossible outcomes: {counts:?}");
}

/// A golden drift test: if these change, so does every seed's game.
#[test]
fn a_seed_gives_the_same_draws_in_every_version() {
    let mut stream = Stream::new(42, "combat");
    let mut order = [1, 2, 3, 4, 5];
    stream.shuffle(&mut order);
    let draws = (
        order,
        stream.below(u32::MAX),
        stream.between(-1000, 1000),
        stream.die(20),
        dice("3d100-1d10").roll(&mut stream),
        Stream::keyed(42, "level", &[3, 1]).below(1_000_000),
    );
    assert_eq!(format!("{draws:?}"), "([5, 3, 4, 1, 2], 2996725509, 705, 16, 187, 634728)");
}

#[test]
fn a_bounded_draw_scales_the_whole_word() {
    // From this state xoshiro256++ gives (2^40 rotated left by 23) + 2^40, just over half of 2^64.
    let stream = stream_with_state([1 << 40, 1, 1, 0]).unwrap();
    assert_eq!(stream.clone().below(100), 50);
    assert_eq!(stream.clone().below(1 << 24), (1 << 23) + 1);
}

#[test]
fn a_word_that_would_bias_the_draw_is_passed_over() {
    // The first word is 0. As 2^64 leaves 1 when divided by 3, that one word is rejected.
    let mut thirds = stream_with_state([0, 1, 1, 0]).unwrap();
    let mut halves = thirds.clone();
    thirds.below(3);
    halves.below(2);
    assert_ne!(thirds, halves);
    halves.below(2);
    assert_eq!(thirds, halves);
}

#[test]
fn seed_name_and_each_key_give_a_different_stream() {
    let keys: [&[u64]; 6] = [&[], &[0], &[0, 0], &[1], &[1, 2], &[2, 1]];
    let mut firsts = BTreeSet::new();
    for seed in 0..20 {
        for name in ["", "a", "b", "ab"] {
            firsts.extend(keys.map(|keys| Stream::keyed(seed, name, keys).below(u32::MAX)));
        }
    }
    assert_eq!(firsts.len(), 20 * 4 * 6);
    assert_eq!(Stream::new(5, "a"), Stream::keyed(5, "a", &[]));
}

#[test]
fn draws_have_their_stated_odds() {
    assert_odds(&[(0, 1), (1, 1), (2, 1)], |stream| stream.below(3));
    assert_odds(&[(-1, 1), (0, 1), (1, 1)], |stream| stream.between(-1, 1));
    assert_odds(&[(true, 1), (false, 1)], |stream| stream.between(i32::MIN, i32::MAX) < 0);
    assert_odds(&[(1, 1), (2, 1), (3, 1), (4, 1)], |stream| stream.die(4));
    assert_odds(&[(true, 1), (false, 99)], |stream| stream.percent(1));
    assert_odds(&[(true, 1)], |stream| stream.percent(100) && !stream.percent(0));
    assert_odds(&[('a', 2), ('b', 1)], |stream| *stream.pick(&['a', 'b', 'a']).unwrap());
    assert_odds(&[(0, 1), (1, 2), (2, 2), (3, 1)], |stream| dice("1d3-1d2+1").roll(stream));
}

#[test]
fn every_order_is_as_likely_from_a_shuffle() {
    let orders = [b"abc", b"acb", b"bac", b"bca", b"cab", b"cba"].map(|order| (*order, 1));
    assert_odds(&orders, |stream| {
        let mut order = *b"abc";
        stream.shuffle(&mut order);
        order
    });
}

#[test]
fn degenerate_draws_give_what_is_documented() {
    let mut stream = Stream::new(0, "");
    assert_eq!(stream.below(0), 0);
    assert_eq!([stream.between(5, 5), stream.between(5, 4)], [5, 5]);
    assert_eq!(stream.between(i32::MAX, i32::MIN), i32::MAX);
    assert_eq!([1, 0, -3, i32::MIN].map(|sides| stream.die(sides)), [1, 0, 0, 0]);
    assert_eq!(stream.pick::<u8>(&[]), None);
    stream.shuffle::<u8>(&mut []);
}

#[test]
fn a_stream_is_saved_where_it_stands_and_a_dead_one_is_refused() {
    let mut stream = Stream::new(9, "loot");
    stream.die(6);
    let bytes = postcard::to_stdvec(&stream).unwrap();
    assert_eq!(postcard::from_bytes::<Stream>(&bytes).unwrap(), stream);
    assert!(stream_with_state([0; 4]).unwrap_err().to_string().contains("all zeros"));
}

#[test]
fn dice_know_their_range_and_mean() {
    for (text, shown, min, max, mean) in [
        ("3d13-9", "3d13-9", -6, 30, 12.0),
        ("2d6+1d4", "2d6+1d4", 3, 16, 9.5),
        ("1D8", "1d8", 1, 8, 4.5),
        ("d20", "1d20", 1, 20, 10.5),
        ("5", "5", 5, 5, 5.0),
        ("0d6", "0", 0, 0, 0.0),
        (" 3 - 2d4 + 1 ", "-2d4+4", -4, 2, -1.0),
        ("+d8-d4", "1d8-1d4", -3, 7, 2.0),
        ("d50000+1000000000", "1d50000+1000000000", 1_000_000_001, 1_000_050_000, 1_000_025_000.5),
    ] {
        let dice = dice(text);
        assert_eq!(
            (&*dice.to_string(), dice.min(), dice.max(), dice.mean()),
            (shown, min, max, mean)
        );
    }
}

#[test]
fn bad_notation_is_refused_with_its_place() {
    use DiceError::*;
    for (text, error) in [
        ("", ExpectedTerm { column: 1 }),
        ("2d6+", ExpectedTerm { column: 5 }),
        ("2d6+-1", ExpectedTerm { column: 5 }),
        ("2d", ExpectedSides { column: 3 }),
        ("2d-6", ExpectedSides { column: 3 }),
        ("2d6 1", Unexpected { found: '1', column: 5 }),
        ("2d6d6", Unexpected { found: 'd', column: 4 }),
        ("\u{3000}2×6", Unexpected { found: '×', column: 3 }),
        ("1+2d0", NoSides { column: 3 }),
    ] {
        assert_eq!(text.parse::<Dice>(), Err(error), "{text}");
    }
    assert_eq!(Dice::new(-1, 6), Err(NegativeCount));
    assert_eq!(Dice::new(1, -6), Err(NoSides { column: 1 }));
}

#[test]
fn dice_past_a_limit_are_refused() {
    assert_eq!(Dice::new(200, 250), Ok(dice("200d250")));
    assert!(Dice::new(i32::MAX, i32::MAX).is_err());
    for (text, column, advice) in [
        ("200d6-1d6", 7, "200 dice in all"),
        ("99999999999999999999d6", 1, "200 dice in all"),
        ("200d251", 1, "50000 faces in all (dice times sides)"),
        ("d1+d1+d1+d1+d1+d1+d1+d1+d1", 25, "8 groups of dice"),
        ("-1000000000-1", 13, "1000000000 as a bonus or penalty"),
        ("1000000000-99999999999", 12, "1000000000 as a bonus or penalty"),
    ] {
        assert_eq!(
            text.parse::<Dice>().unwrap_err().to_string(),
            format!("the term at column {column} is too much; keep to {advice}")
        );
    }
}

#[test]
fn dice_are_saved_as_their_text() {
    assert_eq!(serde_json::to_string(&dice("D6 + 1")).unwrap(), r#""1d6+1""#);
    let bytes = postcard::to_stdvec(&dice("2d6-1d4")).unwrap();
    assert_eq!(postcard::from_bytes::<Dice>(&bytes).unwrap(), dice("2d6-1d4"));
    assert!(serde_json::from_str::<Dice>(r#""2d""#).is_err());
}

#[test]
fn odds_stay_exact_beyond_any_machine_integer() {
    let odds = dice("100d100").distribution();
    assert_eq!(odds.outcomes().to_string(), format!("1{}", "0".repeat(200)));
    assert_eq!(odds.outcomes().to_u128(), None);
    // Two pips above the least go on one die in 100 ways, or on two in 100 × 99 / 2.
    let ways = [99, 100, 101, 102, 9998, 10_001, i32::MIN].map(|total| odds.ways(total).to_u128());
    assert_eq!(ways, [0, 1, 100, 5050, 5050, 0, 0].map(Some));
    let sum: f64 = odds.iter().map(|(total, _)| odds.probability(total)).sum();
    assert!((sum - 1.0).abs() < 1e-9);
    // The binomial coefficient 200 choose 100.
    assert_eq!(
        dice("200d2").distribution().ways(300).to_string(),
        "90548514656103281165404177077484163874504589675413336841320"
    );
}

#[test]
fn a_table_follows_its_weights() {
    let table = Table::new([(0, 'w'), (3, 'x'), (0, 'y'), (1, 'z'), (0, '!')]).unwrap();
    assert_odds(&[('x', 3), ('z', 1)], |stream| *table.roll(stream));
}

#[test]
fn a_table_that_cannot_be_rolled_is_refused() {
    assert_eq!(Table::<()>::new([]), Err(TableError::Empty));
    assert_eq!(Table::new([(0, ())]), Err(TableError::AllZero));
    assert_eq!(Table::new([(u32::MAX, ()), (1, ())]), Err(TableError::Overflow));
    assert!(Table::new([(u32::MAX, ())]).is_ok());
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_distribution_counts_every_way_the_dice_can_fall(
        groups in prop::collection::vec((-2..=2_i32, 1..=5_i32), 0..4),
        bonus in -9..=9_i32,
    ) {
        let (mut text, mut totals) = (bonus.to_string(), vec![bonus]);
        for (count, sides) in groups {
            text += &format!("{count:+}d{sides}");
            for _ in 0..count.abs() {
                let faces = |total| (1..=sides).map(move |face| total + count.signum() * face);
                totals = totals.into_iter().flat_map(faces).collect();
            }
        }
        let mut expected = BTreeMap::new();
        totals.iter().for_each(|&total| *expected.entry(total).or_insert(0) += 1);

        let odds = dice(&text).distribution();
        let counted = odds.iter().map(|(total, ways)| (total, ways.to_u128().unwrap()));
        prop_assert_eq!(counted.collect::<BTreeMap<_, _>>(), expected);
        prop_assert_eq!(odds.outcomes().to_u128(), Some(totals.len() as u128));
    }

    #[test]
    fn whatever_parses_comes_back_from_its_text_and_rolls_in_range(
        text in "([-+ ]{0,2}[0-9]{0,3}[dD]?[0-9]{0,4}){1,3}|\\PC{0,6}",
        seed: u64,
    ) {
        if let Ok(parsed) = text.parse::<Dice>() {
            prop_assert_eq!(dice(&parsed.to_string()), parsed);
            let roll = parsed.roll(&mut Stream::new(seed, "roll"));
            prop_assert!((parsed.min()..=parsed.max()).contains(&roll));
        }
    }
}
