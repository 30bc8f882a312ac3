//! The tests at the foot of each example, in one binary.
#![expect(dead_code, reason = "each example has a `main` that is not called here")]

#[path = "../examples/balance.rs"]
mod balance;
#[path = "../examples/bevy_sprites.rs"]
mod bevy_sprites;
#[path = "../examples/game_master.rs"]
mod game_master;
#[path = "../examples/look_ahead.rs"]
mod look_ahead;
#[path = "../examples/smallest_loop.rs"]
mod smallest_loop;
