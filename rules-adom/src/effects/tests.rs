//! Shapes, escapes, each effect, teleports and wishes.

use grond_core::dungeon::MapMemory;

use super::wishes::{Desire, understand};
use super::{DICE, applying, escapes};
use crate::content::*;
use crate::ground;
use crate::harm::{self, Origin, Toward};
use crate::prelude::*;
use crate::skills::Skills;
use crate::test_scene::TestScene;

const YOU: Id = Id::PLAYER;
const EAST: Toward = Toward::Direction(Direction::East);

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

fn harm(amount: &str) -> Effect {
    Effect::Harm { dice: dice(amount), element: Element::Magic }
}

fn apply_effect(it: &mut TestScene, target: Id, effect: Effect, sanctity: Sanctity) -> String {
    let origin = Origin { sanctity, ..Origin::by(YOU) };
    it.change(move |world| harm::apply_effect(world, target, &[effect], origin));
    it.game.view().messages().join(" ")
}

fn take(it: &mut TestScene, effect: Effect) -> String {
    apply_effect(it, YOU, effect, Sanctity::Uncursed)
}

fn unleash(it: &mut TestScene, from: Id, shape: Shape, toward: Toward, effect: Effect) {
    let launch = harm::launch(from, shape, toward, &[effect], Origin::by(from));
    it.change(move |world| world.raise(launch));
}

/// Which of the slow monsters on these tiles a shape hurts.
fn reached<const N: usize>(
    map: &str,
    tiles: [(i32, i32); N],
    shape: Shape,
    toward: Toward,
) -> [bool; N] {
    let mut it = TestScene::new(map);
    let before = tiles.map(|(x, y)| it.summon("zombie", x, y)).map(|id| (id, it.hp(id)));
    it.force(DICE, [100; N]);
    unleash(&mut it, YOU, shape, toward, harm("1"));
    before.map(|(id, hp)| it.hp(id) < hp)
}

#[test]
fn each_shape_reaches_whom_it_should() {
    let row = [(1, 0), (3, 0), (4, 0)];
    assert_eq!(reached("@....", row, Shape::Touch, EAST), [true, false, false]);
    assert_eq!(reached("@....", row, Shape::Bolt(3), EAST), [true, true, false]);
    assert_eq!(reached("@.#..", row, Shape::Bolt(9), EAST), [true, false, false]);
    assert_eq!(reached("@....", row, Shape::Ball(3), Toward::Nowhere), [true, true, false]);
    assert_eq!(reached("@.#..", row, Shape::Ball(9), Toward::Nowhere), [true, false, false]);
    let far = Toward::Tile(Pos::new(4, 0));
    assert_eq!(reached("@....", row, Shape::Burst(1), far), [false, true, true]);
    assert_eq!(reached("@.#..", row, Shape::Burst(1), far), [true, false, false]);
    let slant = Toward::Tile(Pos::new(2, 1));
    let map = "@.... ..... .....";
    assert_eq!(reached(map, [(2, 1), (4, 2), (4, 0)], Shape::Bolt(6), slant), [true, true, false]);
}

#[test]
fn bolts_dig_spin_and_burn() {
    let mut it = TestScene::new("###### #@##.# ######");
    unleash(&mut it, YOU, Shape::Bolt(2), EAST, Effect::Dig);
    assert_eq!([2, 3].map(|x| it.world().tile(Pos::new(x, 1))), [Tile::Floor; 2]);
    let web = |it: &TestScene| ground::fixture_at(&it.world(), Pos::new(3, 1)).map(|(_, it)| it);
    unleash(&mut it, YOU, Shape::Bolt(3), EAST, Effect::Web);
    assert_eq!(web(&it), Some(Fixture::Web));
    unleash(
        &mut it,
        YOU,
        Shape::Bolt(3),
        EAST,
        Effect::Harm { dice: dice("1"), element: Element::Fire },
    );
    assert_eq!(web(&it), None);
}

#[test]
fn a_touch_locks_and_unlocks_a_door() {
    let mut it = TestScene::new("### @/. ###");
    let door = Pos::new(1, 1);
    it.change(move |world| ground::erect(world, door, Fixture::Door));
    unleash(&mut it, YOU, Shape::Touch, EAST, Effect::Lock);
    assert!(!it.world().tile(door).is_walkable());
    unleash(&mut it, YOU, Shape::Touch, EAST, Effect::Unlock);
    assert_eq!(it.world().tile(door), Tile::OpenDoor);
}

#[test]
fn alertness_helps_much_to_dodge_and_dodge_a_little() {
    assert_eq!(
        [(90, 0), (0, 90), (100, 100)].map(|(a, d)| escapes::dodge_chance(a, d, 0)),
        [30, 9, 43]
    );
    let mut it = TestScene::new("@...");
    it.teach(Skill::Alertness, 90);
    let (imp, hp) = (it.summon("imp", 3, 0), it.hp(YOU));
    for (roll, lost) in [(20, 0), (45, 3)] {
        it.force(DICE, [roll]);
        unleash(&mut it, imp, Shape::Bolt(5), Toward::Actor(YOU), harm("3"));
        assert_eq!(it.hp(YOU), hp - lost);
    }
}

#[test]
fn a_strong_mind_resists() {
    assert_eq!(escapes::resist_chance(20, 15, 30), 57);
    assert_eq!(
        [(1, 1), (20, 5), (1, 30)].map(|(a, b)| escapes::monster_resist_chance(a, b)),
        [15, 75, 5]
    );
    let mut it = TestScene::new("@.");
    let imp = it.summon("imp", 1, 0);
    let effect = Effect::Afflict { condition: Condition::Confused, turns: dice("9") };
    for (roll, is_confused) in [(15, false), (16, true)] {
        it.force(DICE, [roll]);
        unleash(&mut it, imp, Shape::Touch, Toward::Actor(YOU), effect);
        assert_eq!(it.world().suffers(YOU, Condition::Confused), is_confused);
    }
}

#[test]
fn a_blessing_is_always_to_its_users_good() {
    assert_eq!([-1, 0, 1].map(|favour| applying::strength(10, 20, favour)), [6, 12, 18]);
    let mut it = TestScene::new("@.");
    let (ogre, hp) = (it.summon("ogre", 1, 0), it.hp(YOU));
    let full = it.hp(ogre);
    apply_effect(&mut it, YOU, harm("4"), Sanctity::Cursed);
    apply_effect(&mut it, YOU, harm("4"), Sanctity::Blessed);
    assert_eq!(it.hp(YOU), hp - 6 - 2);
    assert_eq!(
        apply_effect(&mut it, YOU, Effect::Heal(dice("4")), Sanctity::Blessed),
        "You regain 6 health."
    );
    apply_effect(&mut it, ogre, harm("4"), Sanctity::Blessed);
    assert_eq!(it.hp(ogre), full - 6);
}

#[test]
fn boosts_and_gifts_wear_off() {
    let mut it = TestScene::new("@#.");
    let rat = it.summon("rat", 2, 0);
    let pv = it.world().stat(YOU, Stat::ARMOUR);
    let state = |it: &TestScene| {
        let world = it.world();
        (
            world.stat(YOU, Stat::ARMOUR) - pv,
            world.has(YOU, Trait::Flies),
            world.has(rat, Trait::Flies),
        )
    };
    take(&mut it, Effect::Boost { bonus: Bonus::Pv, amount: 3, turns: dice("2") });
    for target in [YOU, rat] {
        let effect = Effect::Grant { gift: Trait::Flies, turns: Some(dice("2")) };
        apply_effect(&mut it, target, effect, Sanctity::Uncursed);
    }
    take(&mut it, Effect::Grant { gift: Trait::ResistsAcid, turns: None });
    assert_eq!(state(&it), (3, true, true));
    (0..4).for_each(|_| _ = it.act("rest"));
    assert_eq!(state(&it), (0, false, false));
    assert!(it.world().has(YOU, Trait::ResistsAcid));
}

#[test]
fn effects_change_the_character() {
    let mut it = TestScene::new("@.");
    let numbers = |it: &TestScene| {
        let world = it.world();
        let potential = world.character().unwrap().potentials[1];
        [world.resource::<Stomach>().0, potential, world.resource::<Skills>().iter().count() as i32]
    };
    let (before, alignment) = (numbers(&it), it.world().resource::<Alignment>().0);
    take(&mut it, Effect::Feed(-100));
    take(&mut it, Effect::Potential { attribute: Some(Attribute::Learning), amount: 2 });
    take(&mut it, Effect::Educate);
    assert_eq!(numbers(&it), [before[0] - 100, before[1] + 2, 1]);
    take(&mut it, Effect::Align(-200));
    assert!(it.world().resource::<Alignment>().0 < alignment);
    let stronger = Effect::Improve { attribute: Some(Attribute::Strength), amount: 1 };
    let scores = [Sanctity::Cursed, Sanctity::Uncursed, Sanctity::Blessed].map(|sanctity| {
        apply_effect(&mut it, YOU, stronger, sanctity);
        it.world().attribute(Attribute::Strength)
    });
    assert_eq!(scores, [10, 11, 13]);
    take(&mut it, Effect::Experience(dice("2000")));
    assert!(it.world().level(YOU) > 1);
}

#[test]
fn a_map_is_shown_and_forgotten() {
    let mut it = TestScene::new("@#............");
    let knows = |it: &TestScene| {
        [5, 13].map(|x| it.world().resource::<MapMemory>().recall(Pos::new(x, 0)).is_some())
    };
    apply_effect(&mut it, YOU, Effect::Map, Sanctity::Cursed);
    assert_eq!(knows(&it), [true, false]);
    take(&mut it, Effect::Map);
    assert_eq!(knows(&it), [true, true]);
    take(&mut it, Effect::Amnesia);
    assert_eq!(knows(&it), [false, false]);
    it.lay("dagger", 9, 0);
    it.change(|world| ground::erect(world, Pos::new(4, 0), Fixture::Trap));
    assert_eq!(take(&mut it, Effect::DetectItems), "You sense treasure.");
    assert!(it.game.view().scene().remembered.iter().any(|it| it.pos == Some(Pos::new(9, 0))));
    assert!(take(&mut it, Effect::DetectTraps).contains("You sense traps."));
}

#[test]
fn monsters_are_summoned_calmed_and_tamed() {
    let mut it = TestScene::new("@... ....");
    let orc = it.summon("ogre", 3, 0);
    for (effect, attitude) in
        [(Effect::Calm, Attitude::Neutral), (Effect::Tame, Attitude::Friendly)]
    {
        it.force(DICE, [100]);
        apply_effect(&mut it, orc, effect, Sanctity::Uncursed);
        assert_eq!(it.world().attitude(orc), Some(attitude));
    }
    let wolves = Effect::Summon { monster: Some(it.row("wolf")), count: dice("2"), friendly: true };
    take(&mut it, wolves);
    assert_eq!(crate::orders::companions(&it.world()).len(), 3);
}

#[test]
fn a_teleport_is_by_chance_or_by_choice_unless_warded() {
    let mut it = TestScene::new("@#.");
    take(&mut it, Effect::Teleport);
    assert_eq!(it.world().here(), Pos::new(2, 0));
    let mut it = TestScene::new("@#.#.#.#.");
    it.wear("ring of teleport control");
    take(&mut it, Effect::Teleport);
    it.act("answer 6,0");
    assert_eq!(it.world().here(), Pos::new(6, 0));
    take(&mut it, Effect::Teleport);
    assert!(it.act("answer 1,0").contains("in the way"));
    it.change(|world| world.resource_mut::<Locale>().warded = true);
    assert_eq!(take(&mut it, Effect::Teleport), "You flicker, but something holds fast.");
}

#[test]
fn a_wish_is_for_a_plain_kind_or_an_idea() {
    let tables = Content::bundled();
    let wish = |words| understand(tables, words);
    let item = |name| tables.named::<ItemId>(name).unwrap();
    assert_eq!(wish("a Long Sword"), Ok(Desire::One(item("long sword"))));
    assert_eq!(wish("mithril plate mails"), Ok(Desire::Several(item("mithril plate mail"))));
    assert_eq!(wish("potions of healing"), Ok(Desire::Several(item("potion of healing"))));
    assert_eq!(wish("strength"), Ok(Desire::Attribute(Attribute::Strength)));
    assert_eq!(wish("find weakness"), Ok(Desire::Skill(Skill::FindWeakness)));
    for words in ["6 blessed long swords (+6, 1d8+6)", "Oathkeeper", "wand of wishing", "é", "a "]
    {
        assert!(wish(words).is_err(), "{words}");
    }
}

#[test]
fn wishes_come_true_and_an_unclear_one_is_tried_again() {
    let mut it = TestScene::new("@... ....");
    take(&mut it, Effect::Wish);
    assert!(it.refused("answer long swrd").contains("unclear"));
    it.act("answer long swords");
    assert_eq!(it.pack(), ["3 long swords"]);
    type Measure = fn(&Context) -> i32;
    let measures: [(&str, i32, Measure); 5] = [
        ("money", 5_000, |world| world.resource::<Purse>().0),
        ("speed", 10, |world| world.stat(YOU, Stat::SPEED)),
        ("charisma", 4, |world| world.attribute(Attribute::Charisma)),
        ("courage", 40, |world| crate::skills::score(world, Skill::Courage)),
        ("friends", 3, |world| crate::orders::companions(world).len() as i32),
    ];
    for (words, gain, measure) in measures {
        let before = measure(&it.world());
        take(&mut it, Effect::Wish);
        it.act(&format!("answer {words}"));
        assert_eq!(measure(&it.world()), before + gain, "{words}");
    }
    let hp = it.hp(YOU);
    take(&mut it, Effect::Wish);
    it.act("answer health");
    assert!(it.hp(YOU) >= hp + 20);
}
