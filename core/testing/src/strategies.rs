//! proptest strategies for the core's values. Each shrinks towards the small and plain.
//!
//! The rule crates have strategies for their characters and adventures.
//!
//! ```
//! use grond_core::chance::Stream;
//! use grond_core::testing::proptest::prelude::*;
//! use grond_core::testing::strategies::dice;
//!
//! proptest!(|(dice in dice(), seed: u64)| {
//!     let roll = dice.roll(&mut Stream::new(seed, "example"));
//!     prop_assert!((dice.min()..=dice.max()).contains(&roll));
//! });
//! ```

use std::ops::RangeInclusive;

use grond_engine::key::Key;
use grond_engine::stats::{Fatal, Pool, Pools, Stat, Stats};
use grond_grid::chance::Dice;
use grond_grid::grid::{Grid, Tile};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Up to three groups of up to 10d100, the later ones added or subtracted, and a bonus.
pub fn dice() -> impl Strategy<Value = Dice> {
    let group = || (1..=10, prop_oneof![4 => 1..=20, 1 => 21..=100]);
    let more = vec((select(&['+', '-']), group()), 0..=2);
    (group(), more, -20..=20).prop_map(|((count, sides), more, bonus): ((i32, i32), _, i32)| {
        let more = more.iter().map(|(sign, (count, sides))| format!("{sign}{count}d{sides}"));
        let notation = format!("{count}d{sides}{}{bonus:+}", more.collect::<String>());
        notation.parse().expect("these dice are well formed, and within the limits")
    })
}

/// Every stat that parts share, but for speed, and up to three modifiers to the attributes.
pub fn stats() -> impl Strategy<Value = Stats> {
    const ATTRIBUTES: &[Stat] =
        &[Stat::STRENGTH, Stat::AGILITY, Stat::INTELLECT, Stat::WILL, Stat::CHARISMA];
    const SOURCES: [Key; 3] = [Key::new("ring"), Key::new("curse"), Key::new("potion")];
    let others = [
        (Just(Stat::LEVEL), 1..=50),
        (Just(Stat::ARMOUR), 0..=10),
        (Just(Stat::ACCURACY), -50..=50),
        (Just(Stat::EVASION), -50..=50),
    ];
    let modifiers = vec((select(ATTRIBUTES), -30..=30), 0..=SOURCES.len());
    (vec(0..=100, ATTRIBUTES.len()), others, modifiers).prop_map(|(values, others, modifiers)| {
        let mut stats = Stats::default();
        for (stat, value) in ATTRIBUTES.iter().copied().zip(values).chain(others) {
            stats.set(stat, value);
        }
        for ((stat, amount), source) in modifiers.into_iter().zip(SOURCES) {
            stats.modify(stat, amount, source);
        }
        stats
    })
}

/// Full pools: health that is fatal to lose, and perhaps power and spirit.
pub fn pools() -> impl Strategy<Value = Pools> {
    const FATES: &[Fatal] = &[Fatal::Never, Fatal::AtZero, Fatal::BelowZero];
    let other = || proptest::option::of((1..=200, select(FATES)));
    ((1..=200, select(&FATES[1..])), other(), other()).prop_map(|(health, power, spirit)| {
        let mut pools = Pools::default();
        let all = [(Pool::HEALTH, Some(health)), (Pool::POWER, power), (Pool::SPIRIT, spirit)];
        for (pool, gauge) in all {
            gauge.into_iter().for_each(|(max, fatal)| pools.provide(pool, max, fatal));
        }
        pools
    })
}

/// Floor with scattered walls and doors, which need not be connected. Its width and its height
/// are each in `sides`.
///
/// # Panics
///
/// If `sides` is empty.
pub fn grid(sides: RangeInclusive<u8>) -> impl Strategy<Value = Grid<Tile>> {
    let most = usize::from(*sides.end());
    let tile = prop_oneof![13 => Just(Tile::Floor), 6 => Just(Tile::Wall), 1 => Just(Tile::Door)];
    // A corner of one large square, so that a map keeps its shape while its size shrinks.
    (sides.clone(), sides, vec(tile, most * most)).prop_map(move |(width, height, tiles)| {
        Grid::from_fn(width.into(), height.into(), |at| tiles[at.y as usize * most + at.x as usize])
    })
}
