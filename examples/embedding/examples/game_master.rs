//! A game master: between steps, it queries the world, spawns a monster and changes things.

use grond_core::prelude::*;
use grond_rog::RogPlugins;
use grond_rog::world::Species;

fn main() -> Result {
    let mut game = new_game()?;
    let dog = summon(&mut game)?;
    println!("{:?}", census(&game));

    // An intent goes through the rules, and is told like any other event.
    game.apply(Damage::new(dog, Pool::HEALTH, 2))?;
    println!("{:?}", census(&game));

    // A direct write does neither.
    game.world_mut().write::<Name>(dog).ok_or("the dog has gone")?.change("Lame dog");
    game.act_text("rest")?;
    println!("{}", game.frame().messages.join("\n"));
    Ok(())
}

fn new_game() -> Result<Game> {
    Ok(Game::builder().seed(42).add_plugins(RogPlugins).build()?)
}

/// The name and health of every actor. A query's order changes with a load, so sort by `Id`.
fn census(game: &Game) -> Vec<(&str, i32)> {
    let world = game.world();
    let Some(mut actors) = world.try_query::<(&Id, &Name, &Pools)>() else { return Vec::new() };
    let mut actors: Vec<_> = actors.iter(world).collect();
    actors.sort_by_key(|(id, ..)| **id);
    actors
        .into_iter()
        .map(|(_, name, pools)| (name.as_str(), pools.current(Pool::HEALTH)))
        .collect()
}

/// Puts a dog of level 5 beside the player.
fn summon(game: &mut Game) -> Result<Id> {
    let space = Space::of(game.world());
    let player = space.pos(Id::PLAYER).ok_or("the player is not on the map")?;
    let beside = Direction::COMPASS.map(|way| player.step(way));
    let spot = beside.into_iter().find(|&pos| space.is_free(pos)).ok_or("there is no room")?;
    let dog = Species::by_letter('d').ok_or("ROG has no dog")?;
    Ok(game.spawn((At::new(spot), dog.monster(5)))?)
}

#[test]
fn a_summoned_monster_is_counted_and_fights() -> Result {
    let mut game = new_game()?;
    let dog = summon(&mut game)?;
    game.apply(Damage::new(dog, Pool::HEALTH, 2))?;
    assert_eq!(census(&game).last(), Some(&("Dog", 6)));
    assert_eq!(game.turn(), 0);
    game.act_text("rest")?;
    assert!(game.events().of::<grond_core::combat::Attacked>().any(|blow| blow.actor == dog));
    Ok(())
}

#[test]
fn a_save_keeps_the_changes() -> Result {
    let mut game = new_game()?;
    let dog = summon(&mut game)?;
    game.world_mut().write::<Name>(dog).ok_or("the dog has gone")?.change("Lame dog");
    let loaded = Game::builder().add_plugins(RogPlugins).load(&game.save()?)?;
    assert_eq!(census(&loaded).last(), Some(&("Lame dog", 8)));
    assert_eq!(loaded.hash(), game.hash());
    Ok(())
}
