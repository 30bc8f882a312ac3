//! Prayer, altars, sacrifice, champions and corruption.

use grond_core::ending::Ending;

use super::corruption::corruptions;
use super::*;
use crate::character::{Corrupt, Hunger};
use crate::content::Effect;
use crate::gear::{self, Lay};
use crate::ground;
use crate::harm::{self, Origin};
use crate::piety::{piety, please};
use crate::prelude::*;
use crate::test_scene::TestScene;

const YOU: Id = Id::PLAYER;

/// A human with that alignment, and that piety with its god and none with the others.
fn follower(alignment: i32, points: i32) -> TestScene {
    let mut it = TestScene::new("@.. ...");
    it.change(move |world| {
        world.resource_mut::<Alignment>().0 = alignment;
        world.raise(ShiftAlignment(0));
    });
    it.change(move |world| {
        Side::all().for_each(|side| please(world, side, -piety(world, side)));
        please(world, side(world), points);
    });
    it
}

fn build_altar(it: &mut TestScene, x: i32, side: Side) {
    it.change(move |world| {
        let altar = ground::erect(world, Pos::new(x, 0), Fixture::Altar);
        altars::dedicate(world, altar, side);
    });
}

fn pieties(it: &TestScene) -> [i32; 3] {
    [Side::Lawful, Side::Neutral, Side::Chaotic].map(|side| piety(&it.world(), side))
}

#[test]
fn the_deity_goes_by_race_and_alignment() {
    assert_eq!(deity(&TestScene::of("orc", "fighter", "@").world()), "Gruumsh");
    assert_eq!(
        follower(2_000, 300).page("deity"),
        "You worship Aldemar (lawful), who is content with you."
    );
}

#[test]
fn prayer_mends_the_worst_trouble_and_costs_more_each_time() {
    assert_eq!([(0, 0), (3, 0), (2, 25)].map(|(n, less)| prayer::price(n, less)), [100, 250, 150]);
    let mut it = follower(0, 300);
    let full = it.hp(YOU);
    it.change(move |world| {
        world.resource_mut::<Stomach>().0 = 200;
        world.raise(Damage::new(YOU, Pool::HEALTH, full - 1));
        harm::afflict(world, YOU, Condition::Deaf, 99);
    });
    let state =
        |it: &TestScene| (it.hp(YOU), it.world().resource::<Stomach>().hunger(), pieties(it)[1]);
    it.act("pray");
    assert_eq!(state(&it), (full, Hunger::VeryHungry, 200));
    it.act("pray");
    assert_eq!(state(&it), (full, Hunger::Fed, 50));
    assert!(it.act("pray").contains("Wenna does not answer."));
    assert!(it.world().suffers(YOU, Condition::Deaf));
}

#[test]
fn anger_grows_to_an_avenger() {
    let mut it = follower(2_000, -50);
    it.change(|world| world.raise(Grow::new(YOU, Pool::HEALTH, 1_000)));
    for wrath in ["warning", "curses you", "bolt", "bolt", "avenger"] {
        assert!(it.act("pray").contains(wrath), "{wrath}");
    }
    let avenger = crate::creature::monsters(&it.world())[0];
    assert_eq!(it.world().species(avenger).unwrap().name, "sword of heaven");
}

#[test]
fn an_altar_shows_status_and_blesses_or_curses_water() {
    for (owner, water) in [(Side::Neutral, Sanctity::Blessed), (Side::Lawful, Sanctity::Cursed)] {
        let mut it = follower(0, 300);
        build_altar(&mut it, 0, owner);
        let items = [
            it.give("potion of water"),
            it.give_with("dagger", |it| it.sanctity = Sanctity::Cursed),
        ];
        it.change(move |world| {
            items.into_iter().for_each(|item| world.raise(Lay(item, world.here())))
        });
        let seen = items.map(|id| {
            gear::piece(&it.world(), id).map(|it| (it.gear.sanctity, it.gear.knows_sanctity))
        });
        assert_eq!(seen, [Some((water, true)), Some((Sanctity::Cursed, true))]);
    }
}

#[test]
fn gold_food_and_creatures_are_sacrificed() {
    let mut it = follower(0, 0);
    assert!(it.refused("sacrifice").contains("altar"));
    build_altar(&mut it, 0, Side::Neutral);
    it.change(|world| world.resource_mut::<Purse>().0 = 1_000);
    assert!(it.refused("sacrifice gold, 1001").contains("1 to 1000"));
    for step in ["sacrifice", "answer gold", "answer 600"] {
        it.act(step);
    }
    assert_eq!((it.world().resource::<Purse>().0, pieties(&it)[1]), (400, 60));
    it.give("iron ration");
    it.act("sacrifice iron ration");
    assert!(it.pack().is_empty() && pieties(&it)[1] >= 75);

    let mut it = follower(0, 0);
    build_altar(&mut it, 1, Side::Neutral);
    let zombie = it.summon("zombie", 1, 0);
    it.force(DICE, [1]);
    it.act("sacrifice creature");
    assert_eq!((it.hp(zombie), pieties(&it)[1]), (0, 60));
}

#[test]
fn another_gods_altar_converts_the_lukewarm_and_falls_to_the_devout() {
    assert_eq!(
        [Side::Lawful, Side::Neutral, Side::Chaotic].map(|it| sacrifice::pull(80, it, 900)),
        [500, -80, -500]
    );
    let offer = |points| {
        let mut it = follower(900, points);
        build_altar(&mut it, 0, Side::Lawful);
        it.change(|world| {
            world.resource_mut::<Purse>().0 = 4_000;
            world.raise(Grow::new(YOU, Pool::HEALTH, 1_000));
        });
        it.act("sacrifice gold, 4000");
        it
    };
    let it = offer(300);
    assert_eq!((deity(&it.world()), pieties(&it)), ("Aldemar", [400, -400, 0]));
    let it = offer(2_000);
    assert_eq!(altars::altar_at(&it.world(), it.world().here()).unwrap().1, Side::Neutral);
    assert_eq!((deity(&it.world()), pieties(&it)[1]), ("Wenna", 1_900));
}

#[test]
fn champions_come_from_the_manuals_bands_and_fall_with_their_side() {
    let ranks = [6_000, 2_000, 1_200, 500, 100, 0, -500, -1_200, -2_000, -6_000]
        .map(|it| champions::rank(Alignment(it)));
    assert_eq!(ranks, [2, 1, 0, 0, 0, 1, 0, 0, 1, 2]);
    let mut it = follower(-2_000, 4_000);
    it.act("pray");
    assert_eq!(champion(&it.world()), None);
    it.change(|world| world.write::<Stats>(YOU).unwrap().set(Stat::LEVEL, 8));
    assert!(it.act("pray").contains("Skarrow crowns you the Champion of Chaos!"));
    assert!(
        champion(&it.world()) == Some(Side::Chaotic) && it.world().has(YOU, Trait::ImmuneToFire)
    );
    it.change(|world| world.raise(ShiftAlignment(9_000)));
    assert!(champion(&it.world()).is_none() && !it.world().has(YOU, Trait::ImmuneToFire));
}

fn corrupt(it: &mut TestScene, points: i32) -> usize {
    it.change(move |world| world.raise(Corrupt(points)));
    corruptions(&it.world())
}

#[test]
fn corruptions_come_by_thousands_push_off_gear_and_end_the_game() {
    let mut it = TestScene::new("@.");
    ["iron helmet", "iron boots", "ring of protection", "robe"]
        .into_iter()
        .for_each(|name| _ = it.wear(name));
    assert_eq!([999, 1, 2_500].map(|points| corrupt(&mut it, points)), [0, 1, 3]);
    it.change(|world| harm::apply_effect(world, YOU, &[Effect::Purify], Origin::by(YOU)));
    assert_eq!(it.page("corruptions").lines().count(), 1 + 2 * 2);
    let all = it.world().content().corruptions.len();
    assert!(all >= 14);
    while corrupt(&mut it, 500) < all {}
    assert_eq!((it.pack().len(), gear::worn(&it.world()).count()), (3, 1));
    assert_eq!(it.world().resource::<Ending>().outcome(), None);
    corrupt(&mut it, 1_000);
    assert_eq!(it.world().resource::<Ending>().cause(), Some("corruption"));
}

#[test]
fn the_order_goes_by_seed_and_a_unicorn_is_slower_to_corrupt() {
    let first = |seed, sign: &str| {
        let mut it = TestScene::start(Game::builder().seed(seed).set("sign", sign));
        (corrupt(&mut it, 4_000), it.page("corruptions"))
    };
    let (one, other) = (first(1, "tree"), first(2, "tree"));
    assert_eq!((one.0, first(1, "unicorn").0), (4, 3));
    assert_ne!(one.1, other.1);
}

#[test]
fn a_corrupt_place_seeps_in() {
    let mut it = TestScene::new("@#");
    it.change(|world| world.resource_mut::<Locale>().corruption = 1_000);
    while it.world().turn() < 101 {
        it.act("rest");
    }
    assert_eq!(corruptions(&it.world()), 1);
}

#[test]
fn murder_earns_no_piety() {
    for (attitude, points) in [(Attitude::Hostile, true), (Attitude::Neutral, false)] {
        let mut it = follower(5_000, 0);
        let rat = it.summon("rat", 2, 0);
        it.change(move |world| {
            crate::mind::reconcile(world, rat, attitude);
            let mut blow = Damage::new(rat, Pool::HEALTH, 999);
            blow.source = Some(YOU);
            world.raise(blow);
        });
        assert_eq!(piety(&it.world(), Side::Lawful) > 0, points);
    }
}

#[test]
fn the_keys_to_pray_and_zap_work_with_no_magic() {
    let settings = Game::builder().set("magic", "none");
    let game = settings.add_plugins((crate::AdomWorld, crate::AdomCombat)).build().unwrap();
    let guide = game.guide();
    for verb in ["pray", "zap"] {
        let plays_it = |command: &Command| matches!(command, Command::Act(it) if it.verb() == verb);
        assert!(guide.verbs.iter().any(|it| it.verb == verb), "{verb}");
        assert!(guide.keys.iter().any(|it| plays_it(&it.command)), "{verb}");
    }
}

#[test]
fn a_gift_breaks_the_law_only_on_an_altar_of_chaos() {
    let is_unlawful = |side| {
        let mut it = follower(300, 0);
        it.teach(Skill::Law, 50);
        build_altar(&mut it, 0, side);
        it.change(|world| *world.resource_mut() = Purse(1_000));
        it.force(crate::skills::DICE, [1]);
        let told = it.act("sacrifice gold, 1000");
        (told.contains("against the law"), it.world().resource::<Alignment>().0)
    };
    // The Tree halves the pull of 100.
    assert_eq!([Side::Neutral, Side::Chaotic].map(is_unlawful), [(false, 250), (true, 250)]);
}

#[test]
fn gold_distracts_a_monk_until_a_god_has_it() {
    let mut it = TestScene::of("human", "monk", "@.");
    build_altar(&mut it, 0, side(&TestScene::of("human", "monk", "@").world()));
    let (dv, before) = (it.world().bonus(Bonus::Dv), piety(&it.world(), side(&it.world())));
    it.change(|world| *world.resource_mut() = Purse(499));
    assert!(!it.act("rest").contains("distracts"));
    it.change(|world| *world.resource_mut() = Purse(500));
    assert!(it.act("rest").contains("to below 500"));
    assert_eq!(it.world().bonus(Bonus::Dv), dv - 3);
    assert!(it.act("sacrifice gold, 500").contains("mind is clear"));
    assert_eq!(it.world().bonus(Bonus::Dv), dv);
    assert_eq!(piety(&it.world(), side(&it.world())), before + 100);
}

#[test]
fn chaos_warps_the_creatures_and_the_ground() {
    let mut it = TestScene::new("@.... .....");
    let (orc, reeve) = (it.summon("orc", 4, 1), it.summon("Reeve Tancred", 3, 1));
    build_altar(&mut it, 1, Side::Lawful);
    let [pool, bush] = [(0, Fixture::Pool), (2, Fixture::Herbs)]
        .map(|(x, fixture)| it.change(move |world| ground::erect(world, Pos::new(x, 0), fixture)));
    let most = |it: &TestScene| it.world().gauge(orc, Pool::HEALTH).unwrap().max;
    let before = most(&it);
    // At 34 points the chance is over 100%.
    (0..6).for_each(|_| it.change(|world| warping::spread(world, 34)));
    let name =
        |id| it.world().read::<Name>(id).map(|it| it.as_str().to_owned()).unwrap_or_default();
    assert_eq!(
        [orc, reeve, pool, bush].map(name),
        ["mutant orc", "Reeve Tancred", "foul pool", ""]
    );
    assert_eq!(most(&it), before + before / 3);
    assert_eq!(altars::altar_at(&it.world(), Pos::new(1, 0)).unwrap().1, Side::Chaotic);
    assert!(it.act("handle").contains("Chaos seeps into you."));
}
