use grond_core::persistence::Save;
use grond_core::prelude::*;

use crate::{catalog, depth, play, start};

#[test]
fn most_characters_survive_the_first_level() {
    let survives = |seed: &u64| {
        let mut game = start(*seed, &[("start", "dungeon")]).unwrap();
        play(&mut game, |game| depth(game) > 1);
        depth(&game) > 1
    };
    let survivors = (0..12).filter(survives).count();
    assert!(survivors > 6, "{survivors} of 12");
}

#[test]
fn a_tough_character_wins_and_a_save_from_deep_in_that_game_plays_on_the_same() {
    let mut game = start(2, &[("bench", "tough")]).unwrap();
    play(&mut game, |game| depth(game) == 24);
    assert_eq!(depth(&game), 24);
    let bytes = game.save().unwrap().to_bytes();
    assert!(bytes.len() < 1_000_000, "{} bytes", bytes.len());
    let mut loaded = catalog().load(&Save::from_bytes(&bytes).unwrap()).unwrap();
    let mut bot = game.bot("smart").unwrap();
    while let Some(action) = bot.choose(game.view()).filter(|_| game.step() < 40_000) {
        game.act(action.clone()).unwrap();
        loaded.act(action).unwrap();
        assert_eq!(loaded.hash(), game.hash());
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_explorer_takes_most_ordinary_characters_to_the_third_level() {
    let reaches = |seed: &u64| {
        let builder = Game::builder().seed(*seed).set("start", "dungeon");
        let mut game = builder.add_plugins(grond_adom::AdomPlugins).build().unwrap();
        let mut bot = game.bot("explorer").unwrap();
        let is_there = |game: &Game| game.world().resource::<Level>().deepest() >= 3;
        while !is_there(&game)
            && game.step() < 5_000
            && let Some(action) = bot.choose(game.view())
        {
            game.act(action).unwrap();
        }
        is_there(&game)
    };
    assert!((0..20).filter(reaches).count() > 10);
}
