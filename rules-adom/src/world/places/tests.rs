use grond_core::grid::{DistanceMap, Moves};

use super::Whither;
use super::encounters::{self, evasion_chance, meeting_chance};
use super::travel::{Go, Journey};
use crate::calendar::Travelled;
use crate::content::{SiteId, Terrain};
use crate::ground::Transport;
use crate::prelude::*;
use crate::test_scene::TestScene;
use crate::{AdomPlugins, creature, skills};

fn on_the_road() -> TestScene {
    let settings = Game::builder().set("race", "human").set("class", "fighter");
    let mut it = TestScene { game: settings.add_plugins(AdomPlugins).build().unwrap() };
    it.force(encounters::DICE, [100; 20]);
    it
}

impl TestScene {
    pub(crate) fn go(&mut self, site: &str, depth: i32) {
        let to = Whither::Site(self.row(site), depth);
        self.change(move |world| world.raise(Go { to, by_stairs: true }));
    }

    fn put(&mut self, pos: Pos) {
        self.change(move |world| world.raise(Move::new(Id::PLAYER, pos)));
    }

    fn find(&self, tile: Tile) -> Option<Pos> {
        let mut tiles = self.game.world().resource::<Level>().tiles.iter();
        tiles.find(|(_, it)| **it == tile).map(|(pos, _)| pos)
    }

    fn place(&self) -> Whither {
        self.world().resource::<Journey>().place
    }

    fn hours(&self) -> u64 {
        self.world().resource::<Travelled>().0 / 120
    }
}

#[test]
fn the_road_leads_from_the_pass_to_terinyo() {
    let mut it = on_the_road();
    assert!(it.game.view().scene().rows().unwrap()[10].contains('o'));
    for _ in 0..3 {
        it.act("move e");
    }
    assert!(it.act("move se").contains("Terinyo"));
    assert_eq!(it.hours(), 4);
    assert!(it.act("down").contains("Smoke rises"));
    assert_eq!(it.place(), Whither::Site(it.row("Terinyo"), 0));
    it.act("up");
    assert_eq!((it.place(), it.world().here()), (Whither::Wilderness, Pos::new(7, 10)));
    assert!(!it.act("down").contains("Smoke rises"));
}

#[test]
fn walking_off_the_edge_leaves_open_ground() {
    let mut it = on_the_road();
    it.act("down");
    assert_eq!(it.place(), Whither::Country);
    it.put(Pos::new(1, 10));
    it.act("move w");
    assert_eq!((it.place(), it.world().here()), (Whither::Wilderness, Pos::new(3, 9)));
}

#[test]
fn a_forest_takes_four_hours_and_two_with_woodcraft() {
    let mut it = on_the_road();
    it.put(Pos::new(5, 14));
    it.act("move e");
    assert_eq!(it.hours(), 4);
    it.teach(Skill::Woodcraft, 50);
    it.force(skills::DICE, [1]);
    it.act("move e");
    assert_eq!(it.hours(), 6);
}

#[test]
fn a_failed_climb_leaves_you_below_the_mountain() {
    let mut it = on_the_road();
    it.put(Pos::new(1, 7));
    it.force(skills::DICE, [100]);
    assert!(it.act("move w").contains("no way up"));
    assert_eq!(it.world().here(), Pos::new(1, 7));
}

#[test]
fn an_encounter_that_is_not_evaded_is_fought_in_open_country() {
    let mut it = TestScene { game: Game::builder().add_plugins(AdomPlugins).build().unwrap() };
    it.force(encounters::DICE, [1]);
    it.act("move e");
    it.act("no");
    assert_eq!(it.place(), Whither::Country);
    assert!(!creature::monsters(&it.world()).is_empty());
    assert_eq!([true, false].map(|day| meeting_chance(Terrain::Forest, day)), [8, 12]);
    assert_eq!(evasion_chance(10, 30, 50, 0), 55);
}

#[test]
fn leaving_by_the_pass_ends_the_game() {
    let mut it = on_the_road();
    it.act("up no");
    assert_eq!(it.game.outcome(), None);
    it.act("up yes");
    assert_eq!(it.game.outcome(), Some(Outcome::Left));
}

#[test]
fn a_level_is_as_it_was_left_and_a_companion_follows() {
    let mut it = TestScene::start(Game::builder().set("class", "fighter").set("bench", "tough"));
    let stairs = it.find(Tile::DownStairs).unwrap();
    it.change(|world| {
        creature::monsters(world).iter().for_each(|id| world.raise(Remove::new(*id)))
    });
    it.put(stairs);
    let dagger = it.lay("dagger", stairs.x, stairs.y);
    let species = it.row("big dog");
    let dog = it.change(move |world| {
        let pos = room_near(world, stairs).unwrap();
        creature::summon(world, species, pos, Some(Attitude::Friendly), &mut Stream::new(0, ""))
    });
    it.act("down");
    assert_eq!(it.world().resource::<Level>().depth(), 2);
    assert_eq!(it.world().pos(dagger), None);
    assert!(it.world().pos(dog).is_some());
    it.act("up");
    assert_eq!((it.world().here(), it.world().pos(dagger)), (stairs, Some(stairs)));
}

#[test]
fn a_fall_ends_a_level_down_and_recall_at_the_entrance() {
    let mut it = TestScene::start(Game::builder());
    it.change(|world| world.raise(Transport::Below));
    assert_eq!(it.world().resource::<Locale>().danger, 2);
    it.change(|world| world.raise(Transport::Out));
    assert_eq!((it.place(), it.world().here()), (Whither::Wilderness, Pos::new(52, 11)));
}

#[test]
fn every_level_of_every_site_can_be_crossed() {
    let mut it = TestScene::start(Game::builder().seed(5).set("bench", "tough"));
    let content = it.world().content().clone();
    for (_, site) in content.all::<SiteId>() {
        for depth in site.top()..=site.depth.into() {
            it.go(&site.name, depth);
            let (world, down) = (it.world(), it.find(Tile::DownStairs));
            assert_eq!(down.is_some(), depth < site.depth.into(), "{} {depth}", site.name);
            // A door, secret or not, is a way through.
            let open = Grid::from_fn(80, 20, |pos| {
                let is_door = crate::ground::fixture_at(&world, pos).is_some();
                (world.tile(pos).is_walkable() || is_door).then_some(1)
            });
            let mut distances = DistanceMap::new(Moves::Eight);
            distances.compute(&open, [world.here()]);
            let uniques = creature::monsters(&world)
                .into_iter()
                .filter(|id| world.species(*id).unwrap().unique);
            for goal in uniques.filter_map(|id| world.pos(id)).chain(down) {
                assert!(distances.distance(goal).is_some(), "{} {depth}: {goal}", site.name);
            }
        }
    }
}

#[test]
fn survival_gathers_food_in_the_wilderness_alone() {
    let mut it = on_the_road();
    it.teach(Skill::Survival, 50);
    it.force(skills::DICE, [1]);
    assert!(it.act("apply survival").contains("gathered"));
    assert!(it.pack().iter().any(|label| label.contains("berries")), "{:?}", it.pack());
    it.act("down");
    assert!(it.refused("apply survival").contains("wilderness"));
}

#[test]
fn a_shop_in_town_is_left_by_its_door() {
    let mut it = on_the_road();
    it.go("Terinyo", 0);
    it.put(Pos::new(58, 6));
    assert_eq!(it.refused("up"), "Leave the shop first.");
}

#[test]
fn one_who_cannot_swim_does_not_try_a_river() {
    let mut it = on_the_road();
    it.change(|world| *world.resource_mut() = skills::Skills::default());
    it.put(Pos::new(37, 8));
    let refusal = "You have not learnt swimming. In Terinyo, the master builder teaches it.";
    assert_eq!([it.refused("move e"), it.refused("walk east")], [refusal; 2]);
}

#[test]
fn enemies_beside_the_player_follow_and_the_rest_mend() {
    let mut it = TestScene::start(Game::builder().set("class", "fighter").set("bench", "tough"));
    let stairs = it.find(Tile::DownStairs).unwrap();
    let clear = |world: &mut Context| {
        creature::monsters(world).iter().for_each(|id| world.raise(Remove::new(*id)));
    };
    it.change(clear);
    it.put(stairs);
    let [orc, vine] = ["orc", "strangler vine"].map(|name| {
        let pos = room_near(&it.world(), stairs).unwrap();
        let id = it.summon(name, pos.x, pos.y);
        it.change(move |world| world.raise(creature::Provoke(id)));
        id
    });
    let whole = it.hp(vine);
    it.change(move |world| world.raise(Damage::new(vine, Pool::HEALTH, 5)));
    assert!(it.act("down").contains("The orc follows you."));
    assert!(it.world().space().adjacent(orc, Id::PLAYER) && it.world().pos(vine).is_none());
    it.change(clear);
    it.change(|world| world.resource_mut::<Travelled>().0 += 3 * 16);
    it.change(|world| world.raise(grond_core::dungeon::Travel::new(1)));
    assert_eq!(it.hp(vine), whole - 2);
}

#[test]
fn no_companion_is_left_in_open_country() {
    let mut it = on_the_road();
    it.act("down");
    let dog = it.summon("big dog", 5, 5);
    it.change(move |world| crate::mind::set_attitude(world, dog, Attitude::Friendly));
    it.act("up");
    it.act("down");
    assert!(it.world().space().adjacent(dog, Id::PLAYER));
}

#[test]
fn travel_asks_for_a_known_site_and_goes_there_by_the_road() {
    let mut it = on_the_road();
    it.act("travel");
    let choices = it.game.view().prompt().unwrap().choices;
    assert!(choices.iter().any(|choice| choice.label == "Terinyo"), "{choices:?}");
    assert!(it.act("terinyo").contains("Press > to enter"));
    assert_eq!((it.world().here(), it.hours()), (Pos::new(7, 10), 4));
    assert!(it.refused("travel Deeps of Drakalor").contains("You know no place"));
}

#[test]
fn every_site_can_be_reached_without_climbing_or_swimming() {
    let mut it = on_the_road();
    it.force(encounters::DICE, [100; 400]);
    it.change(|world| {
        for (pos, &tile) in world.resource::<Level>().tiles.clone().iter() {
            world.resource_mut::<grond_core::dungeon::MapMemory>().learn(pos, tile);
        }
    });
    for site in &it.world().content().clone().sites {
        for _ in 0..8 {
            it.change(|world| world.resource_mut::<Stomach>().0 = 2_500);
            _ = it.game.act_text(&format!("travel {},{}", site.pos().x, site.pos().y));
        }
        assert_eq!(it.world().here(), site.pos(), "{}", site.name);
    }
}

#[test]
fn a_wilderness_that_was_saved_as_floor_gets_its_terrain() {
    let mut it = on_the_road();
    let rows = it.game.view().scene().rows();
    it.change(|world| {
        let tiles = &mut world.resource_mut::<Level>().into_inner().tiles;
        *tiles = tiles.map(|_| Tile::Floor);
    });
    assert_ne!(it.game.view().scene().rows(), rows);
    let loaded = Catalog::new().add_plugins(AdomPlugins).load(&it.game.save().unwrap()).unwrap();
    assert_eq!(loaded.view().scene().rows(), rows);
}

#[test]
fn a_companion_that_stays_or_cannot_walk_takes_no_stairs() {
    let mut it = TestScene::start(Game::builder().set("class", "fighter").set("bench", "tough"));
    let stairs = it.find(Tile::DownStairs).unwrap();
    it.put(stairs);
    let friends =
        [("big dog", false), ("big dog", true), ("strangler vine", false)].map(|(name, stays)| {
            let pos = room_near(&it.world(), stairs).unwrap();
            let id = it.summon(name, pos.x, pos.y);
            it.change(move |world| {
                crate::mind::set_attitude(world, id, Attitude::Friendly);
                crate::mind::change(world, id, |mind| mind.stays = stays);
            });
            id
        });
    it.act("down");
    assert_eq!(friends.map(|id| it.world().pos(id).is_some()), [true, false, false]);
}

#[test]
fn in_the_town_travel_leads_to_people_and_tells_the_way_out() {
    let mut it = on_the_road();
    it.go("Terinyo", 0);
    assert_eq!(
        it.refused("travel <"),
        "There are no stairs here. `up` leaves from any open ground."
    );
    it.change(|world| grond_core::dungeon::reveal_map(world, None));
    for _ in 0..20 {
        _ = it.game.act_text("travel elder").is_ok() || it.game.act_text("rest").is_ok();
    }
    let world = it.world();
    let elder = seen_actors(&world).find(|id| world.name(*id) == "Maelis the elder").unwrap();
    assert!(world.space().adjacent(elder, Id::PLAYER));
}
