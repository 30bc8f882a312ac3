//! How often things happen in play, against the manual's figures.

use grond_core::testing::Odds;

use crate::scenario::*;

/// Plays `commands` from one position with fresh dice each time. `outcomes` gives each thing
/// that might have happened, with its chance.
fn measure<const N: usize>(
    mut game: Game,
    commands: &[&str],
    trials: u64,
    outcomes: impl Fn(&Game) -> [(f64, bool); N],
) {
    let (start, mut odds) = (game.snapshot(), [(); N].map(|()| Odds::new()));
    for seed in 0..trials {
        game.restore(&start).unwrap();
        game.reseed(seed);
        commands.iter().for_each(|command| game.act_text(command).unwrap());
        odds.iter_mut()
            .zip(outcomes(&game))
            .for_each(|(odds, (chance, did))| odds.record(chance, did));
    }
    for (index, odds) in odds.iter().enumerate() {
        odds.check().unwrap_or_else(|error| panic!("outcome {index}: {error}"));
    }
}

#[test]
fn two_blows_in_101_are_fumbles_and_five_are_direct_hits() {
    // The chance is 48 + 15 - 10 + 10, so rolls of 5 to 63 are plain hits.
    measure(with(DUMMY), &["attack dummy"], 40_000, |game| {
        let result = blows(game)[0].result;
        [
            (2.0 / 101.0, result == Blow::Fumble),
            (1.0 / 101.0, noticed(game, "drop_weapon")),
            (5.0 / 101.0, result == Blow::Critical),
            (59.0 / 101.0, result == Blow::Hit),
        ]
    });
}

#[test]
fn the_four_reactions_follow_friendliness_and_charisma() {
    // 24 + 16 is 40%.
    measure(with("[monster.elf]\nin = 'hall'\nfriendliness = 24"), &["look"], 10_000, |game| {
        [(0.16, "joins"), (0.24, "friendly"), (0.24, "neutral"), (0.36, "mad")]
            .map(|(chance, what)| (chance, noticed(game, what)))
    });
}

#[test]
fn charisma_counts_for_nothing_in_the_dark() {
    let game = with("[monster.elf]\nin = 'cellar'\nfriendliness = 24");
    measure(game, &["down", "look"], 5000, |game| {
        [(
            0.76 * 0.76,
            game.world().read::<Actor>(Id::nth(0)).unwrap().attitude == Attitude::Hostile,
        )]
    });
}

#[test]
fn power_does_each_of_six_things_a_tenth_of_the_time() {
    measure(with(""), &["power"], 10_000, |game| {
        let outcomes =
            ["cursed", "protected", "regenerating", "poisoned", "invisible", "asleep", "no_effect"];
        outcomes.map(|what| (if what == "no_effect" { 0.4 } else { 0.1 }, noticed(game, what)))
    });
}

#[test]
fn a_coward_rolls_on_the_flee_table() {
    let mut game = with(&format!("{DUMMY}courage = 0"));
    game.apply(Damage::new(Id::nth(0), Pool::HEALTH, 500)).unwrap();
    // It may run by three exits, or stay.
    measure(game, &["attack dummy"], 5000, |game| {
        [
            (0.2, noticed(game, "berserk")),
            (0.2, noticed(game, "freeze")),
            (0.35 * 0.75, actors(game).is_empty()),
        ]
    });
}
