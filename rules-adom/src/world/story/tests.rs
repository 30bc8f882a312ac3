use super::Fate;
use crate::calendar::Travelled;
use crate::ground::erect;
use crate::prelude::*;
use crate::test_scene::TestScene;

#[test]
fn the_reeve_pays_for_the_smuggler() {
    let mut it = TestScene::new("@.#.");
    it.summon("Reeve Tancred", 1, 0);
    assert!(it.act("chat e").contains("Black Ferrant"));
    assert!(it.page("quests").contains("Kill Black Ferrant"));
    let (ferrant, gold) = (it.summon("Black Ferrant", 3, 0), it.world().resource::<Purse>().0);
    it.change(move |world| world.raise(Die::because(ferrant, "a test")));
    assert!(it.page("quests").contains("Report to Reeve Tancred"));
    assert!(it.act("chat e").contains("bounty"));
    assert_eq!(it.world().resource::<Purse>().0, gold + 400);
    assert!(it.pack()[0].contains("ring of protection"));
    assert!(it.page("quests").contains("Done: the smuggler"));
}

#[test]
fn the_widow_takes_the_locket() {
    let mut it = TestScene::new("@.");
    it.summon("Widow Orsolya", 1, 0);
    it.give("tarnished locket");
    it.act("chat e");
    it.act("chat e");
    it.act("yes");
    assert_eq!(it.pack(), ["uncursed amulet of life saving"]);
}

#[test]
fn the_elder_asks_before_she_takes_an_antidote() {
    let mut it = TestScene::new("@.");
    it.summon("Maelis the elder", 1, 0);
    it.give("potion of antidote");
    let pack = it.pack();
    for action in ["chat e", "chat e", "chat e", "no"] {
        it.act(action);
        assert_eq!(it.pack(), pack);
    }
    it.act("chat e");
    assert!(it.act("yes").contains("This will do"));
    assert_eq!(it.pack(), ["3 uncursed iron rations"]);
}

#[test]
fn the_scribe_teaches_a_barbarian_to_read() {
    let mut it = TestScene::of("troll", "barbarian", "@.");
    assert!(it.refused("read").contains("In Terinyo, the village scribe teaches it."));
    it.summon("village scribe", 1, 0);
    it.change(|world| *world.resource_mut() = Purse(100));
    it.act("chat e");
    it.act("literacy");
    assert!(it.page("literacy").contains("Literacy 20"));
}

fn at_the_gate(alignment: i32) -> TestScene {
    let mut it = TestScene::new("@.#.");
    it.change(move |world| {
        *world.resource_mut() = Alignment(alignment);
        erect(world, Pos::new(0, 0), Fixture::Gate);
    });
    it
}

fn ending(mut it: TestScene, way: &str) -> (Option<Outcome>, Option<Side>) {
    it.act("handle");
    it.act(way);
    (it.game.outcome(), it.world().resource::<Fate>().0)
}

#[test]
fn anyone_can_shut_the_gate_and_only_the_chaotic_rule_it() {
    assert_eq!(ending(at_the_gate(0), "shut"), (Some(Outcome::Won), Some(Side::Lawful)));
    assert_eq!(ending(at_the_gate(-3_000), "rule"), (Some(Outcome::Won), Some(Side::Chaotic)));
    assert_eq!(ending(at_the_gate(0), "rule"), (Some(Outcome::Died), None));
}

#[test]
fn the_third_way_takes_the_sage_and_neutrality() {
    let mut untaught = at_the_gate(0);
    untaught.act("handle");
    untaught.refused("unweave");
    let taught = |alignment| {
        let mut it = at_the_gate(alignment);
        it.summon("Khelavaster", 1, 0);
        it.give("potion of extra healing");
        it.act("chat e");
        it.act("chat e");
        it.act("yes");
        it
    };
    assert_eq!(ending(taught(0), "unweave"), (Some(Outcome::Won), Some(Side::Neutral)));
    assert_eq!(ending(taught(3_000), "unweave"), (None, None));
}

#[test]
fn the_gate_waits_for_its_keepers_death() {
    let mut it = at_the_gate(0);
    it.summon("the Hollow Regent", 3, 0);
    assert!(it.act("handle").contains("must die first"));
}

#[test]
fn a_messenger_reaches_the_raven_in_half_the_time() {
    let hears = |sign| {
        let mut it = TestScene::start(Game::builder().set("sign", sign).set("bench", "tough"));
        it.change(|world| *world.resource_mut() = Travelled(50 * 120));
        it.act("up").contains("runner")
    };
    assert_eq!(["raven", "book"].map(hears), [true, false]);
}
