//! A game inside a Bevy app, which keeps its own sprites in step from the events alone.
//!
//! The game is a resource, and its `World` is apart from the app's. Each update plays one event, as
//! an animation would, and the next action waits until there are none left.

use std::collections::{BTreeMap, VecDeque};

use bevy_app::{App, Update};
use bevy_ecs::prelude::{Entity, IntoScheduleConfigs};
use grond_core::events::Report;
use grond_core::prelude::*;
use grond_core::space::{Appeared, Moved, Removed};
use grond_rog::RogPlugins;

/// What a renderer would draw.
#[derive(Component, Clone, Debug, PartialEq)]
struct Sprite {
    image: String,
    at: Pos,
}

/// The app's entity for each of the game's things.
#[derive(Resource, Default)]
struct Sprites(BTreeMap<Id, Entity>);

/// The events that are still to be shown.
#[derive(Resource)]
struct Backlog(VecDeque<Report>);

fn main() -> Result {
    let mut app = app(42)?;
    for _ in 0..500 {
        app.update();
    }
    for sprite in app.world_mut().query::<&Sprite>().iter(app.world()) {
        println!("{} at {}", sprite.image, sprite.at);
    }
    Ok(())
}

fn app(seed: u64) -> Result<App> {
    let game = Game::builder().seed(seed).add_plugins(RogPlugins).build()?;
    let mut app = App::new();
    // A new game has events already: those of setting the scene.
    app.insert_resource(Backlog(game.events().reports().collect()))
        .insert_resource(game)
        .init_resource::<Sprites>()
        .add_systems(Update, (take_turn.run_if(is_idle), animate).chain());
    Ok(app)
}

fn is_idle(backlog: Res<Backlog>) -> bool {
    backlog.0.is_empty()
}

/// A bot stands in for the keyboard.
fn take_turn(mut game: ResMut<Game>, mut backlog: ResMut<Backlog>) -> Result {
    if let Some(action) = game.bot("smart")?.choose(game.view()) {
        game.act(action)?;
        backlog.0.extend(game.events().reports());
    }
    Ok(())
}

fn animate(
    mut backlog: ResMut<Backlog>,
    mut sprites: ResMut<Sprites>,
    mut drawn: Query<&mut Sprite>,
    mut commands: Commands,
) -> Result {
    let Some(event) = backlog.0.pop_front() else { return Ok(()) };
    if let Some(Appeared { id, key, at: Some(at), .. }) = event.get() {
        let sprite = Sprite { image: format!("{key}.png"), at: *at };
        sprites.0.insert(*id, commands.spawn(sprite).id());
    } else if let Some(Moved { id, to, .. }) = event.get() {
        drawn.get_mut(sprites.0[id])?.at = *to;
    } else if let Some(Removed { id, .. }) = event.get() {
        commands.entity(sprites.0.remove(id).ok_or("only what appeared is removed")?).despawn();
    }
    Ok(())
}

#[test]
fn the_sprites_match_the_frame_whenever_the_backlog_is_empty() -> Result {
    for seed in 0..3 {
        let mut app = app(seed)?;
        for _ in 0..3000 {
            app.update();
            let world = app.world_mut();
            if !world.resource::<Backlog>().0.is_empty() {
                continue;
            }
            let scene = world.resource::<Game>().frame().scene;
            let figures: Vec<_> = [scene.actors, scene.items, vec![scene.player]].concat();
            assert_eq!(world.query::<&Sprite>().iter(world).count(), figures.len(), "seed {seed}");
            for figure in figures {
                let shown =
                    figure.pos.map(|at| Sprite { image: format!("{}.png", figure.key), at });
                let entity = world.resource::<Sprites>().0[&figure.id];
                assert_eq!(world.get(entity), shown.as_ref(), "seed {seed}");
            }
        }
        assert!(app.world().resource::<Game>().world().resource::<Level>().deepest() > 1);
    }
    Ok(())
}
