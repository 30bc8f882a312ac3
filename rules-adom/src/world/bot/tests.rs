//! What the bot does in a drawn scene.

use super::journey::terrain_drawn_as;
use super::knowledge::KnownItem;
use super::odds::Foe;
use super::usable::{Source, Usable};
use crate::content::{Effect, Family, Terrain};
use crate::ground::erect;
use crate::prelude::*;
use crate::test_scene::TestScene;
use crate::world::places::{glyph, place_name};
use crate::{gear, piety};

/// Lets the bot play so many steps, or until the game ends, and gives its actions.
fn play(it: &mut TestScene, steps: usize) -> Vec<Action> {
    let mut bot = it.game.bot("smart").unwrap();
    let step = |_| {
        let action = it.game.outcome().is_none().then(|| bot.choose(it.game.view()))??;
        it.game.act(action.clone()).unwrap();
        Some(action)
    };
    (0..steps).map_while(step).collect()
}

#[test]
fn it_prays_when_the_next_blow_could_kill() {
    let mut it = TestScene::new("@.");
    it.summon("orc", 1, 0);
    let wound = it.hp(Id::PLAYER) - 2;
    it.change(move |world| world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, wound)));
    assert_eq!(play(&mut it, 1), [Action::new("pray")]);
}

#[test]
fn it_meets_a_pack_in_a_corridor() {
    let mut it = TestScene::new("#####..... .....@.... #####.....");
    (0..3).for_each(|y| _ = it.summon("orc", 9, y));
    play(&mut it, 2);
    assert_eq!(it.world().here(), Pos::new(3, 1));
}

#[test]
fn it_never_changes_its_tactic_twice_running() {
    let mut it = TestScene::start(Game::builder().seed(1).set("class", "wizard"));
    let verbs: Vec<_> = play(&mut it, 400).iter().map(|it| it.verb() == "tactics").collect();
    assert!(verbs.contains(&true) && !verbs.windows(2).any(|pair| pair == [true, true]));
}

#[test]
fn it_takes_a_quest_and_hands_over_what_was_asked_for() {
    let mut it = TestScene::new("@.");
    it.summon("Widow Orsolya", 1, 0);
    let locket = it.give("tarnished locket");
    it.change(move |world| gear::identify(world, locket));
    play(&mut it, 10);
    assert!(it.page("quests").contains("Done: the locket."), "{}", it.page("quests"));
}

#[test]
fn it_tells_each_terrain_from_the_others_by_the_map() {
    let game = Game::builder().set("class", "fighter").add_plugins(crate::AdomPlugins).build();
    let it = TestScene { game: game.unwrap() };
    let (world, map) = (it.world(), it.game.view().scene().map.unwrap());
    let known = map.iter().filter(|(_, cell)| cell.tile.is_some());
    let told: Vec<_> =
        known.filter_map(|(pos, it)| Some((pos, terrain_drawn_as(it.glyph)?))).collect();
    assert!(told.len() > 4);
    assert!(told.iter().all(|(pos, it)| world.content().land().terrain(*pos) == Some(*it)));
    assert!(Terrain::all().all(|it| terrain_drawn_as(glyph(it)) == Some(it)));
}

#[test]
fn it_crosses_the_wilderness_to_the_town() {
    let game = Game::builder().set("class", "fighter").set("bench", "tough");
    let mut it = TestScene { game: game.add_plugins(crate::AdomPlugins).build().unwrap() };
    let mut bot = it.game.bot("smart").unwrap();
    while place_name(&it.world()) != "Terinyo" && it.game.step() < 400 {
        it.game.act(bot.choose(it.game.view()).unwrap()).unwrap();
    }
    assert_eq!(place_name(&it.world()), "Terinyo");
}

#[test]
fn it_aims_holy_harm_at_a_creature_of_chaos() {
    let mut it = TestScene::new("@...");
    let content = it.world().content().clone();
    let is_holy = |it: &Effect| matches!(it, Effect::Harm { element: Element::Holy, .. });
    let spell = content.spells.iter().find(|it| it.effects.iter().any(is_holy)).unwrap();
    let source = KnownItem::named(Id::PLAYER, Category::Wand, None);
    let (name, source) = (spell.name.as_str(), Source::Item(&source));
    let holy = Usable { name, shape: spell.shape, effects: &spell.effects, source };
    let id = it.summon("rat", 2, 0);
    let suffers = |family| {
        let species = content.monsters.iter().find(|it| it.family == family).unwrap();
        Foe { id, pos: Pos::new(2, 0), distance: 2, species, health: 1, is_asleep: false }
            .suffers(holy)
    };
    assert!(suffers(Family::Chaos) > 0 && suffers(Family::Humanoid) == 0);
}

#[test]
fn it_goes_back_for_food_that_it_had_no_room_for() {
    let mut it = TestScene::new("@...");
    let stock = it.give_with("iron ration", |it| it.count = 10);
    let ration = it.lay("apple", 3, 0);
    let mut bot = it.game.bot("smart").unwrap();
    for step in 0..super::RECONSIDER_EVERY + 10 {
        if step == 5 {
            assert_eq!(it.world().pos(ration), Some(Pos::new(3, 0)));
            it.change(move |world| world.raise(Remove::new(stock)));
        }
        // It only looks, so that no time passes.
        if bot.choose(it.game.view()) == Some(Action::with("travel", "3,0")) {
            return assert!(step > 5);
        }
    }
    panic!("it never went back");
}

/// The bot's next action, in scenes that differ only in something that the player cannot know.
#[track_caller]
fn assert_blind_to<T>(secrets: [T; 2], set_up: impl Fn(&mut TestScene, T)) {
    let [one, other] = secrets.map(|secret| {
        let mut it = TestScene::new("@....>");
        set_up(&mut it, secret);
        play(&mut it, 1)
    });
    assert_eq!(one, other);
}

fn bring_near_death(it: &mut TestScene) {
    it.summon("ogre", 1, 0);
    let wound = it.hp(Id::PLAYER) - 2;
    it.change(move |world| world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, wound)));
}

#[test]
fn it_does_not_know_what_an_item_hides() {
    assert_blind_to(["potion of extra healing", "potion of poison"], |it, name| {
        it.give(name);
        bring_near_death(it);
    });
    assert_blind_to([Sanctity::Blessed, Sanctity::Cursed], |it, sanctity| {
        it.give_with("long sword", |it| it.sanctity = sanctity);
    });
    assert_blind_to([9, -9], |it, plus| {
        it.wear("dagger");
        it.give_with("long sword", |it| it.damage = plus);
    });
    assert_blind_to([40, 0], |it, plus| {
        let dagger = it.wear("dagger");
        it.change(move |world| {
            gear::change(world, dagger, |it| (it.damage, it.knows_numbers) = (plus, false))
        });
        it.summon("ogre", 1, 0);
    });
}

#[test]
fn it_does_not_know_its_piety_within_one_mood() {
    assert_blind_to([0, 99], |it, piety| {
        it.change(move |world| {
            let side = piety::side(world);
            piety::please(world, side, piety - piety::piety(world, side));
        });
        bring_near_death(it);
    });
}

#[test]
fn it_does_not_see_through_a_mimic_or_a_hidden_trap() {
    let mut probe = TestScene::new("@...");
    let mimic = probe.summon("lesser mimic", 3, 0);
    let guise = probe.world().name(mimic).to_owned();
    assert_blind_to([true, false], |it, is_mimic| {
        _ = if is_mimic { it.summon("lesser mimic", 3, 0) } else { it.lay(&guise, 3, 0) };
    });
    assert_blind_to([true, false], |it, is_trapped| {
        if is_trapped {
            it.change(|world| _ = erect(world, Pos::new(2, 0), Fixture::Trap));
        }
    });
}
