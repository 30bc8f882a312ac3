//! ROG's use of the allocator, which is the same on any machine.

use grond_benches::rog_step_allocations;

/// A reset drops some small buffers, which grow again in each game.
#[test]
fn rog_allocates_a_few_times_in_a_game_and_not_in_each_step() {
    let games = 3;
    let found = rog_step_allocations("smart", games);
    assert!(found.steps > 1_000 * games && found.count <= 20 * games, "{found:?}");
}
