use grond_core::prelude::*;
use grond_rog::RogPlugins;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::builder().seed(42).add_plugins(RogPlugins).build()?;
    game.act("zap e".parse()?)?;
    let (checkpoint, hash) = (game.snapshot(), game.hash());

    let mut bot = game.bot("smart")?;
    while let Some(action) = bot.choose(game.view()) {
        game.act(action)?;
    }
    println!("{:?} after {} turns", game.outcome(), game.turn());

    game.restore(&checkpoint)?;
    assert_eq!(game.hash(), hash);
    Ok(())
}
