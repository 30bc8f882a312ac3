//! What the release's docs and prelude named, at the paths that it had.
#![expect(unused_imports, reason = "importing a name is the test")]

use grond_core::prelude::{
    Action, Actor, Aim, At, Attack, Attitude, Begin, Blow, Bot, BuildError, Bundle, Cast, Catalog,
    Colour, Command, Commands, Component, Damage, Dice, Die, Direction, Event, Events, Fatal, Field,
    Finish, Frame, Game, Glyph, Grid, Grow, Heal, Id, Ids, InMut, Intent, Intents, Introduce, Item,
    Key, Level, Look, Lookup, MonsterTurn, Move, Name, Narrator, Notice, Outcome, Phase, Place,
    Plugin, Plugins, Pool, Pools, Pos, Prompt, Query, Question, Questions, ReadThings, Recipe,
    Refusal, Remove, Res, ResMut, Resource, Rest, Result, Role, Rules, Saved, Scene, Space, Spatial,
    Spawn, Spell, Spend, Stat, Stats, Stream, Streams, Tile, TurnPassed, Turns, Verb, View, With,
    Without, World, bevy_ecs,
};

mod paths {
    use grond_adom::{AdomCombat, AdomHost, AdomWorld, attach_content};
    use grond_core::adventures::workshop::Workshop;
    use grond_core::adventures::{Design, Draft, HallHost, check};
    use grond_core::adventures::check::Outline;
    use grond_core::batch::Batch;
    use grond_core::chance::{Dice, Stream, Table};
    use grond_core::dungeon::{Enter, Levels, MapMemory, Sight, Spots, Travel, Usable};
    use grond_core::game::Fault;
    use grond_core::generation::{
        Bsp, Caves, Connect, DrunkardsWalk, FloorPlan, Generator, Locks, Loops, Maze,
        RoomsAndCorridors, ScatteredWalls, Site, Stairs, Step, Vault, Warren,
    };
    use grond_core::grid::{
        DistanceMap, FieldOfView, FleeMap, Mask, Moves, Pathfinder, Radius, Terrain, line,
        line_of_sight, sees,
    };
    use grond_core::invariants::Step as CheckedStep;
    use grond_core::items::Weapon;
    use grond_core::maps::{LevelMap, RoomMap};
    use grond_core::persistence::Replay;
    use grond_core::rooms::{Layout, RoomGraph};
    use grond_core::session::{Host, Session};
    use grond_core::space::{Appeared, Moved, Removed};
    use grond_core::stats::Damaged;
    use grond_core::testing::strategies::{dice, grid, pools, stats};
    use grond_core::testing::{
        Checker, Coverage, Failure, MapScene, Odds, RoomScene, force_rolls, forced, proptest,
    };
    use grond_core::turns::TurnOrder;
    use grond_core::{Catalog, Game, GameBuilder, Key, Plugin, Recipe, Streams};
    use grond_eamon::adventure::original::{Disk, Folder};
    use grond_eamon::strategies::{adventure, character};
    use grond_eamon::{EamonCombat, EamonProgression};
    use grond_rog::strategies::{character as rog_character, species};
    use grond_rog::{RogMagic, RogProgression, RogWorld};
    use grond_terminal::{Frontend, run};
    use grond_web::{Reader, Server};
}

mod methods {
    use grond_core::adventures::Design;
    use grond_core::adventures::workshop::Workshop;
    use grond_core::batch::Batch;
    use grond_core::dungeon::Enter;
    use grond_core::generation::*;
    use grond_core::grid::*;
    use grond_core::maps::{LevelMap, RoomMap};
    use grond_core::persistence::Replay;
    use grond_core::prelude::*;
    use grond_core::rooms::{Layout, RoomGraph, RoomId};
    use grond_core::session::Session;
    use grond_core::stats::Damaged;
    use grond_core::testing::*;
    use grond_core::turns::TurnOrder;

    type Outcome = Result<(), Box<dyn std::error::Error>>;

    fn building(rules: &mut Rules, design: impl Design) -> Outcome {
        rules.lasting_levels().depths(1..=3).turn_order(TurnOrder::Energy).designer(design)?;
        rules.event::<Damaged>().resource::<Ids>().component::<Name>();
        rules.handler_if(Phase::After, 0, |_: &Move, _| true, |_: InMut<Move>| {});
        rules.invariant("few", |world| match Space::of(world).held_by(Id::PLAYER).count() {
            ..=10 => Ok(()),
            count => Err(format!("it holds {count}")),
        });
        rules.step_invariant("safe", |step| {
            let hurt = step.events().of::<Damaged>().any(|damage| damage.target == Id::PLAYER);
            _ = (step.before().read::<Pools>(Id::PLAYER), step.after(), step.action().verb());
            if hurt { Err("it hurt".into()) } else { Ok(()) }
        });
        _ = (Enter::new(1, "<".parse()?).kept_as(1), Enter::again(1), Turns::keep_busy);
        _ = [Stat::INVISIBILITY, Stat::SENSE, Stat::SPEED, Stat::TRUE_SIGHT];
        Ok(())
    }

    fn embedding(mut game: Game, catalog: &Catalog, session: Session) -> Outcome {
        let Scene { epitaph, fixtures, legend, remembered, .. } = game.view().glance();
        _ = (epitaph, fixtures, legend, remembered, game.events().reports(), game.frame());
        _ = (game.world().try_query::<(&Id, &Pools)>(), Space::is_free, Replay::from_here(&game));
        _ = game.world_mut().write::<Stats>(Id::PLAYER);
        game.apply(Heal::new(Id::PLAYER, Pool::HEALTH, 1))?;
        game.spawn((Item, At::new(Place::Nowhere)))?;
        game.reset(1)?;
        game = game.reload(catalog, [("adventure", "")])?;
        _ = (session.reloading(catalog, |recipe| Ok(recipe.clone())), LevelMap::of(game, 1)?);
        Ok(())
    }

    fn testing(mut game: Game, batch: Batch) -> Outcome {
        let checker = Checker::new(|seed| Game::builder().seed(seed).build());
        match checker.cases(1).steps(1).seed(1).replay_to("a.replay").run() {
            Ok(it) => _ = (it.games(), it.steps(), it.deepest(), it.missed_verbs(), it.missed_events()),
            Err(it) => _ = (it.invariant(), it.finding(), it.seed(), it.actions(), it.replay()),
        }
        let flyer = grond_rog::world::Species::by_letter('f').unwrap();
        MapScene::new("@.f  .#f").with('f', || flyer.monster(8)).set_up(&mut game)?;
        let scene = RoomScene::new("hall").passage("hall", Direction::Down, "cellar");
        _ = Game::builder().add_plugins((scene.with("cellar", || Item), grond_rog::RogCombat));
        force_rolls(&mut game, Key::new("rog.combat"), [1, i32::MAX]);
        let mut odds = Odds::new();
        odds.record(0.5, forced(Stream::new(0, "test"), [6, 6]).percent(50));
        _ = (batch, Batch::bench, grond_terminal::Frontend::watch);
        Ok(odds.check()?)
    }

    fn adventures(eamon: grond_eamon::adventure::Adventure, workshop: impl Workshop) {
        use grond_eamon::adventure::{Adventure, original::Folder};
        use grond_imagery::adventure as imagery;
        _ = (eamon.check(), eamon.listing(), eamon.reach(), eamon.to_toml(), eamon.warnings());
        _ = (eamon.map().to_text(80), eamon.map().to_svg(), Adventure::lost_in, Folder::append);
        _ = (grond_eamon::adventure::starter(), grond_eamon::adventure::random);
        _ = (imagery::Adventure::check, imagery::starter(), imagery::random);
        _ = grond_web::Server::new(Catalog::new()).workshop(workshop);
    }

    #[test]
    fn the_generators_of_the_docs_run() -> Outcome {
        let stream = &mut Stream::keyed(1, "level", &[1]);
        let mut map = RoomsAndCorridors::new().then(Stairs::both()).generate(80, 20, stream)?;
        let lair: Vault = "######\n+D.$$#\n######".parse()?;
        assert_eq!(lair.stamp(&mut map, &[], stream)?.marked('$').count(), 2);
        _ = (Bsp::new(), Caves::new(), DrunkardsWalk::new(), Maze::new(), ScatteredWalls::new(9));
        _ = (Connect::new(Moves::Eight), Stairs::up_only(), Vault::site, Radius::covers);
        _ = (FieldOfView::compute, DistanceMap::distance, <Mask as Terrain>::as_mask);

        let castle = Warren::new(30).floors(3).then(Locks::new(2)).then(Loops::new(25));
        let plan: FloorPlan = castle.generate(5, 4, &mut Stream::new(1, "castle"))?;
        let graph: RoomGraph = plan.graph();
        assert_eq!(plan.keys().len(), 2);
        assert!(Layout::of(&graph).spot(RoomId::nth(29)).is_some());
        Ok(())
    }
}
