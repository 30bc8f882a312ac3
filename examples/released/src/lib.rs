//! The tutorial, the examples and the README's program as release d2fa065 had them, and every path
//! and method that its docs named. Never edit the copies: a change that breaks one breaks a user.
#![cfg(test)]
#![expect(dead_code, reason = "each program has a `main`, and most are not called here")]

mod embedding {
    mod balance;
    mod bevy_sprites;
    mod game_master;
    mod look_ahead;
    mod smallest_loop;
}
mod names;
mod tutorial;

mod readme {
    include!("readme.rs");

    #[test]
    fn it_runs() {
        main().unwrap();
    }
}
