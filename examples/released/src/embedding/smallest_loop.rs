//! The smallest loop: build a game, choose an action, play it, show what happened.

use grond_core::prelude::*;
use grond_rog::RogPlugins;

fn main() -> Result {
    let game = play(42, |message| println!("{message}"))?;
    println!("{} after {} turns", Outcome::word(game.outcome()), game.turn());
    Ok(())
}

fn play(seed: u64, mut show: impl FnMut(String)) -> Result<Game> {
    let mut game = Game::builder().seed(seed).add_plugins(RogPlugins).build()?;
    let mut bot = game.bot("smart")?;
    while let Some(action) = bot.choose(game.view()) {
        game.act(action)?;
        game.frame().messages.into_iter().for_each(&mut show);
    }
    Ok(game)
}

#[test]
fn a_seed_is_played_to_the_same_end_every_time() -> Result {
    let (first, second) = (play(42, drop)?, play(42, drop)?);
    assert!(first.outcome().is_some());
    assert_eq!(first.hash(), second.hash());
    Ok(())
}
