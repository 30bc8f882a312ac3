//! The body's tables, and each of its rules and commands at work.

use grond_core::dungeon::Feed;
use grond_core::stats::Modify;

use super::{alignment, burden, fitness, hunger, max_points, recovery};
use crate::calendar::Travelled;
use crate::character::Alter;
use crate::content::Terrain;
use crate::creature::{self, Chat};
use crate::harm::{Hurt, afflict};
use crate::prelude::*;
use crate::skills;
use crate::test_scene::TestScene;

const DAY: u64 = 2_880;

fn raise(it: &mut TestScene, intent: impl Intent) -> String {
    it.game.apply(intent).unwrap();
    it.game.view().messages().join(" ")
}

fn stat(it: &TestScene, stat: Stat) -> i32 {
    it.world().stat(Id::PLAYER, stat)
}

fn rest(it: &mut TestScene, times: usize) {
    (0..times).for_each(|_| _ = it.act("rest"));
}

fn wound(it: &mut TestScene, amount: i32) {
    raise(it, Damage::new(Id::PLAYER, Pool::HEALTH, amount));
}

/// Moves the date on, and the player out of doors.
fn go_out(it: &mut TestScene, travelled: u64) {
    it.change(move |world| {
        *world.resource_mut() = Travelled(travelled);
        world.resource_mut::<Locale>().terrain = Some(Terrain::Plains);
        world.raise(Refresh::default());
    });
}

#[test]
fn dodge_alertness_and_athletics_follow_the_manual() {
    let scores = [0, 1, 30, 31, 50, 51, 65, 66, 75, 76, 83, 84, 90, 91, 95, 96, 99, 100];
    assert_eq!(
        scores.map(fitness::dodge_dv),
        [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 10]
    );
    assert_eq!([74, 75, 89, 90, 99, 100].map(fitness::alertness_dv), [0, 1, 1, 2, 2, 4]);
    let scores = [69, 70, 74, 75, 80, 85, 90, 95, 99, 100];
    assert_eq!(scores.map(fitness::athletics_speed), [0, 1, 1, 2, 3, 4, 5, 6, 6, 8]);

    let mut it = TestScene::new("@");
    [Skill::Dodge, Skill::Alertness, Skill::Athletics]
        .into_iter()
        .for_each(|skill| it.teach(skill, 100));
    assert_eq!((it.world().bonus(Bonus::Dv), stat(&it, Stat::SPEED)), (14, 108));
}

#[test]
fn attributes_bear_on_speed_protection_sight_and_hit_points() {
    assert_eq!([5, 7, 16, 17, 25].map(fitness::dexterity_speed), [-2, 0, 0, 1, 5]);
    assert_eq!([17, 18, 22, 99].map(fitness::toughness_pv), [0, 1, 3, 20]);
    assert_eq!([4, 10, 16].map(fitness::perception_sight), [-2, 0, 2]);
    assert_eq!(
        [(10, 1), (14, 1), (14, 11)].map(|(to, level)| max_points::maximum(20, to, level, 0)),
        [25, 27, 37]
    );
    assert_eq!(max_points::maximum(20, 10, 1, 20), 30);

    let mut it = TestScene::new("@");
    let full = it.hp(Id::PLAYER);
    let told = raise(&mut it, Alter { attribute: Attribute::Toughness, amount: 30 });
    assert_eq!(told, "Your toughness rises to 40.");
    assert_eq!((stat(&it, Stat::ARMOUR), it.hp(Id::PLAYER)), (12, full + 15));
    assert_eq!(it.world().character().unwrap().potentials[4], 40);
    assert!(it.page("achievements").contains("Your toughness went from"));
}

#[test]
fn a_passing_boost_raises_the_maximum_and_heals_nothing() {
    let mut it = TestScene::new("@");
    let full = it.hp(Id::PLAYER);
    wound(&mut it, 5);
    raise(&mut it, Modify::new(Id::PLAYER, Attribute::Toughness.stat(), 10, Key::new("test"), 2));
    let health =
        |it: &TestScene| it.world().gauge(Id::PLAYER, Pool::HEALTH).map(|it| (it.current, it.max));
    assert_eq!((health(&it), stat(&it, Stat::ARMOUR)), (Some((full - 5, full + 5)), 2));
    assert!(it.page("character").contains("  +10       -    20"), "{}", it.page("character"));
    rest(&mut it, 3);
    assert_eq!((health(&it), stat(&it, Stat::ARMOUR)), (Some((full - 5, full)), 0));
}

#[test]
fn monks_and_beastfighters_quicken() {
    for (class, speed) in [("monk", 110), ("beastfighter", 110), ("fighter", 100)] {
        let mut it = TestScene::of("human", class, "@");
        it.change(|world| world.write::<Stats>(Id::PLAYER).unwrap().set(Stat::LEVEL, 20));
        rest(&mut it, 2);
        assert_eq!(stat(&it, Stat::SPEED), speed, "{class}");
    }
}

#[test]
fn hunger_comes_by_appetite_slows_and_kills() {
    let used = |appetite| (0..100).map(|turn| hunger::digested(turn, appetite)).sum::<i32>();
    assert_eq!([0, 80, -30, -500].map(used), [100, 180, 70, 10]);

    let mut it = TestScene::new("@");
    assert_eq!(raise(&mut it, Feed(9_000)), "You are bloated.");
    assert_eq!((it.world().resource::<Stomach>().0, stat(&it, Stat::SPEED)), (6_000, 90));
    raise(&mut it, Feed(-5_400));
    assert_eq!(it.act("rest"), "You are hungry.");
    assert_eq!(raise(&mut it, Feed(-590)), "You are starving!");
    assert_eq!((stat(&it, Stat::SPEED), it.world().bonus(Bonus::Dv)), (85, -3));
    raise(&mut it, Feed(-400));
    assert_eq!(it.game.outcome(), Some(Outcome::Died));
}

#[test]
fn a_load_burdens_by_strength_and_gold_has_weight() {
    assert_eq!(burden::thresholds(10, 0), [1_000, 1_500, 2_000, 3_000]);
    assert_eq!(burden::thresholds(18, 20)[0], 1_920);
    let mut it = TestScene::new("@.");
    for (gold, burden, speed) in [
        (99_900, Burden::Unburdened, 100),
        (100_000, Burden::Burdened, 95),
        (150_000, Burden::Strained, 90),
        (200_000, Burden::VeryStrained, 80),
        (300_000, Burden::Overburdened, 60),
    ] {
        it.change(move |world| *world.resource_mut() = Purse(gold));
        rest(&mut it, 2);
        assert_eq!((*it.world().resource::<Burden>(), stat(&it, Stat::SPEED)), (burden, speed));
    }
    assert!(it.page("burden").contains("You carry 3000 stones, and are overburdened."));
    assert_eq!(it.page("wealth"), "You have 300000 gold pieces.");
}

#[test]
fn points_return_with_time() {
    assert_eq!(
        [(0, 0), (50, 0), (0, 200)]
            .map(|(skill, more)| recovery::healing_rate(20, 10, skill, more)),
        [70, 120, 210]
    );
    let rates = [0, 74, 75, 89, 90, 99, 100].map(|skill| recovery::power_rate(10, 10, skill));
    assert_eq!(rates, [50, 124, 187, 208, 280, 298, 450]);

    let regained = |race, ring: bool| {
        let mut it = TestScene::of(race, "fighter", "@");
        ring.then(|| it.wear("ring of regeneration"));
        wound(&mut it, 15);
        raise(&mut it, Spend::new(Id::PLAYER, Pool::POWER, 3));
        let before = it.hp(Id::PLAYER);
        rest(&mut it, if ring { 5 } else { 30 });
        (it.hp(Id::PLAYER) - before, it.world().gauge(Id::PLAYER, Pool::POWER).unwrap().missing())
    };
    assert_eq!([regained("human", false), regained("troll", false)], [(2, 2), (6, 2)]);
    assert_eq!(regained("human", true), (5, 3));
}

#[test]
fn first_aid_mends_only_fresh_wounds_and_stops_bleeding() {
    let mut it = TestScene::new("@");
    it.teach(Skill::FirstAid, 50);
    assert_eq!(
        it.refused("apply first aid"),
        "You have no fresh wound to tend. Rest mends old ones."
    );
    wound(&mut it, 8);
    it.change(|world| afflict(world, Id::PLAYER, Condition::Bleeding, 20));
    it.force(skills::DICE, [60]);
    assert_eq!(
        it.act("apply first aid"),
        "You dress your wounds, and regain 4. You stop bleeding."
    );
    wound(&mut it, 2);
    rest(&mut it, 12);
    it.refused("apply first aid");
}

#[test]
fn the_month_and_the_birthday_bring_luck() {
    let mut it = TestScene::new("@");
    // The game begins on day 91, and the Tree rules days 331 to 360.
    for (day, luck) in [(330, 0), (331, 2), (350, 10), (351, 2)] {
        it.change(move |world| *world.resource_mut() = Travelled((day - 91) * DAY));
        rest(&mut it, 2);
        assert_eq!(it.world().bonus(Bonus::Luck), luck, "{day}");
    }
}

#[test]
fn daylight_helps_most_eyes_and_hurts_some() {
    for (race, by_day, by_night) in [("human", 15, 5), ("dark elf", 2, 6), ("orc", 4, 5)] {
        let mut it = TestScene::of(race, "fighter", "@");
        for (turns, sight) in [(0, by_day), (DAY * 2 / 3, by_night)] {
            go_out(&mut it, turns);
            assert_eq!(5 + stat(&it, Stat::SIGHT), sight, "{race}");
        }
    }
}

#[test]
fn a_drakeling_feels_heat_cold_and_the_seasons() {
    let mut it = TestScene::of("drakeling", "fighter", "@");
    for (days, speed) in [(40, 110), (220, 90), (0, 100)] {
        go_out(&mut it, days * DAY);
        assert_eq!(stat(&it, Stat::SPEED), speed);
    }
    for (element, speed) in [(Element::Cold, 80), (Element::Fire, 120)] {
        raise(&mut it, Hurt::because(Id::PLAYER, 1, element, "a test"));
        assert_eq!(stat(&it, Stat::SPEED), speed);
    }
}

#[test]
fn a_saved_life_is_saved_once() {
    let mut it = TestScene::new("@");
    let full = it.hp(Id::PLAYER);
    it.wear("amulet of life saving");
    wound(&mut it, 999);
    assert_eq!((it.hp(Id::PLAYER), crate::gear::held(&it.world()).count()), (full, 0));
    wound(&mut it, 999);
    assert_eq!(it.game.outcome(), Some(Outcome::Died));
}

#[test]
fn a_taint_and_wanderlust_stir_now_and_then() {
    let mut it = TestScene::new("@................... ....................");
    it.change(|world| {
        let character = world.write::<Character>(Id::PLAYER).unwrap();
        character.gained = [Trait::Tainted, Trait::Teleports].into_iter().collect();
        world.raise(Refresh::default());
    });
    it.force(super::DICE, [30]);
    rest(&mut it, 51);
    // The Tree halves the 5 points.
    assert_eq!(it.world().resource::<Alignment>().0, -2);
    assert_ne!(it.world().here(), Pos::new(0, 0));
}

#[test]
fn alignment_has_eleven_bands() {
    let points = [5_000, 1_500, 1_000, 999, 50, 0, -50, -400, -1_000, -4_999, -10_000];
    let bands = ["L+", "L", "LN", "NL", "N", "N=", "N", "NC", "CN", "C", "C-"];
    assert_eq!(points.map(|points| Alignment(points).band()), bands);
}

#[test]
fn deeds_move_the_alignment_less_for_the_steadfast() {
    let sway =
        |points, side, brake| alignment::sway(points, side, |it| if it == brake { 25 } else { 0 });
    assert_eq!([100, -100].map(|it| sway(it, Side::Neutral, Bonus::Steadiness)), [75, -75]);
    assert_eq!([100, -100].map(|it| sway(it, Side::Neutral, Bonus::Lawfulness)), [100, -75]);
    assert_eq!([Side::Neutral, Side::Lawful].map(|it| sway(-100, it, Bonus::Purity)), [-100, -75]);

    let mut it = TestScene::new("@");
    it.teach(Skill::Law, 50);
    it.force(skills::DICE, [50]);
    let told = raise(&mut it, ShiftAlignment(-2_000));
    assert!(told.starts_with("You know that to be against the law. You are now chaotic."));
    raise(&mut it, ShiftAlignment(i32::MAX));
    assert_eq!(it.world().resource::<Alignment>().0, Alignment::MAX);
}

#[test]
fn skills_are_listed_marked_and_applied_by_mark() {
    let mut it = TestScene::new("@");
    [(Skill::Cooking, 20), (Skill::Dodge, 30), (Skill::FirstAid, 40)]
        .into_iter()
        .for_each(|(s, n)| it.teach(s, n));
    assert!(it.page("skills").contains("Cooking             20 (mr)"));
    it.give("cooking set");
    assert!(it.page("skills").contains("Cooking             20 (ma)"));
    assert_eq!(it.refused("apply dodge"), "That skill works by itself, when it is needed.");
    assert_eq!(
        it.refused("apply mining"),
        "You have not learnt mining. In Terinyo, the master builder teaches it."
    );
    assert!(it.refused("mark dodge, 12").contains("not a mark"));

    let turn = it.game.turn();
    assert_eq!(it.act("mark first aid, 3"), "First aid has the mark 3.");
    assert_eq!(
        (it.game.turn(), it.refused("apply 3")),
        (turn, "You have no fresh wound to tend. Rest mends old ones.".into())
    );
    it.change(|world| world.resource_mut::<Options>().sorted_skills = false);
    let keys = |it: &TestScene| {
        let choices = it.game.view().prompt().unwrap().choices.into_iter();
        choices
            .filter_map(|it| Some(format!("{} {}", it.key?, it.action.operand())))
            .collect::<Vec<_>>()
    };
    it.act("apply");
    assert_eq!(keys(&it), ["3 first aid", "a list"]);
    it.act("answer list");
    assert_eq!(keys(&it), ["a first aid", "b dodge", "c cooking"]);
}

#[test]
fn a_trainer_teaches_for_a_fee() {
    let mut it = TestScene::new("@.");
    let trainer = it.change(|world| {
        let mut all = world.content().all::<crate::content::SpeciesId>();
        let (species, _) = all.find(|(_, it)| it.teaches.contains(&Skill::Courage)).unwrap();
        drop(all);
        *world.resource_mut() = Purse(250);
        creature::summon(
            world,
            species,
            Pos::new(1, 0),
            Some(Attitude::Neutral),
            &mut Stream::new(0, ""),
        )
    });
    raise(&mut it, Chat(trainer));
    assert!(it.act("answer courage").contains("Your courage skill rises to 20."));
    raise(&mut it, Chat(trainer));
    assert_eq!(it.refused("answer courage"), "That costs 180 gold, and you have 150.");
}

#[test]
fn the_player_and_monsters_can_be_named() {
    let mut it = TestScene::new("@..");
    let rat = it.summon("rat", 2, 0);
    it.act("name rat, Whiskers");
    it.act("name me, Ada, the Bold");
    let name = |id| it.world().read::<Name>(id).unwrap().definite();
    assert_eq!([rat, Id::PLAYER].map(name), ["Whiskers", "Ada, the Bold"]);
    assert!(it.refused(&format!("name me, {}", "x".repeat(41))).contains("cannot be a name"));
}

#[test]
fn the_pages_tell_the_date_and_the_omens() {
    let mut it = TestScene::new("@");
    assert_eq!(it.page("literacy"), "You can neither read nor write.");
    it.change(|world| *world.resource_mut() = Travelled(15 * DAY + 150 - world.turn()));
    assert_eq!(
        it.page("time"),
        "Elapsed: 15 days, 01:15. It is hour 9 of day 16 of the Unicorn (Silvernight)."
    );
    let sheet = it.page("character");
    for part in
        ["100 (normal)", "day 350 (Tree)", "4 (Unicorn)", "16 (106 of the year)", "full", "Kick:"]
    {
        assert!(sheet.contains(part), "{part}: {sheet}");
    }
}

#[test]
fn fighting_practises_dodge_and_athletics() {
    let mut it = TestScene::new("@.");
    [Skill::Dodge, Skill::Athletics].into_iter().for_each(|skill| it.teach(skill, 2));
    let rat = it.summon("rat", 1, 0);
    it.change(move |world| {
        [Id::PLAYER, rat]
            .into_iter()
            .for_each(|id| world.raise(Grow::new(id, Pool::HEALTH, 1_000)));
    });
    // With Learning 10, a score of 2 rises after 6 uses.
    (0..40).for_each(|_| _ = it.act("move e"));
    let scores =
        [Skill::Dodge, Skill::Athletics].map(|skill| crate::skills::score(&it.world(), skill));
    assert!(scores.iter().all(|score| *score > 2), "{scores:?}");
}

#[test]
fn a_skill_of_few_occasions_grows_five_times_as_fast() {
    let mut it = TestScene::new("@");
    // With Learning 10, a score of 40 rises after 25 of practice.
    for (skill, score) in [(Skill::PickLocks, 41), (Skill::Stealth, 40)] {
        it.teach(skill, 40);
        it.change(move |world| (0..5).for_each(|_| crate::skills::practise(world, skill)));
        assert_eq!(crate::skills::score(&it.world(), skill), score);
    }
}

#[test]
fn a_neutral_who_moves_towards_the_middle_is_drawn_to_balance() {
    let mut it = TestScene::new("@");
    let told = [100, -60, -140, 60].map(|points| raise(&mut it, crate::character::Drift(points)));
    for (told, side) in told.iter().zip(["Law", "Balance", "Chaos", "Balance"]) {
        assert_eq!(*told, format!("You feel drawn to {side}."));
    }
}
