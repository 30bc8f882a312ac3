//! ROG's use of the allocator, which is the same on any machine.

use grond_benches::{ROG_BUDGET, rog_game_bytes, rog_step_allocations};

#[test]
fn a_steady_step_of_rog_allocates_nothing() {
    for bot in ["smart", "random"] {
        let found = rog_step_allocations(bot, 3);
        assert!(found.steps > 3_000 && found.count == 0, "{bot}: {found:?}");
    }
}

#[test]
fn a_game_of_rog_takes_under_256_kb() {
    let bytes = rog_game_bytes(3);
    assert!(bytes < ROG_BUDGET, "{bytes} bytes");
}
